//! Where a program reads, what it reads into, and where it prints.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::{Kind, Node, Source};

const READERS: &str = "scanf scanf_s getchar gets fgets getline input read readline readlines \
                       readLine next nextInt nextLong nextLine nextToken";
const PRINTERS: [&str; 7] = [
    "printf", "fprintf", "puts", "putchar", "print", "println", "write",
];

impl Source {
    /// Each expression that reads.
    pub fn reads(&self) -> Vec<Node<'_>> {
        let is_reader = |name: &str| READERS.split_whitespace().any(|reader| reader == name);
        // A search of its own may be called `next`. A reader calls itself only for a pack of arguments.
        let is_search = |name: &str| {
            self.function(name)
                .is_some_and(|own| own.is_recursive() && !own.code().contains("..."))
        };
        let reads = |node: &Node| match node.kind() {
            Kind::Call => is_reader(node.callee()) && !is_search(node.callee()),
            _ => node.has_sign(&[">>"]) && node.name().ends_with("in"),
        };
        // A contestant's template has readers that are never called.
        let is_idle = |function: Node| {
            let name = function.name();
            self.is_c_family() && name != "main" && self.renaming(name, "").len() == 1
        };
        let is_live = |read: &Node| !read.within(Kind::Function).is_some_and(is_idle);
        self.nodes().filter(reads).filter(is_live).collect()
    }

    /// The variables that it reads into, in order.
    pub fn inputs(&self) -> Vec<Node<'_>> {
        let mut reads = self.reads();
        // A function of its own that reads is as good as the library's.
        let mut readers = Vec::new();
        for call in self
            .all(Kind::Call)
            .filter(|call| !call.is_child_of(Kind::Statement))
        {
            let function = self.function(call.callee());
            if function.is_some_and(|function| function.parameters().is_empty())
                && call.reaches_any(&reads)
            {
                readers.extend(function);
                reads.push(call);
            }
        }
        let targets = reads.iter().flat_map(|read| match read.sides() {
            Some((.., target)) => vec![target],
            None if read.callee().starts_with("scanf") || read.is_child_of(Kind::Statement) => {
                read.arguments()
            }
            None => Vec::new(),
        });
        let mut inputs = targets.filter_map(scalar).collect_vec();
        // A line or a list of words is only on its way to the variables.
        let mut lines: Vec<&str> = Vec::new();
        for (target, value) in self.assignments() {
            let code = value.code();
            let is_read = reads.iter().any(|read| read.is_in(value)) || code.ends_with("nval");
            let is_of_line = value
                .all(Kind::Name)
                .any(|name| lines.contains(&name.text()));
            let is_number = pattern!(r"^(\(int\)|int\(|read\(\)|[\w.]*(Int|Long|valueOf)\()");
            if target.parent_sort().contains("pattern") || is_number.is_match(code) {
                let is_once = !value.is_in_head() && value.within(Kind::Loop).is_none();
                inputs.extend(scalar(target).filter(|_| is_read || is_of_line && is_once));
            } else if is_read || is_of_line && pattern!("split|Tokenizer").is_match(code) {
                lines.push(target.name());
            }
        }
        inputs.retain(|input| !readers.iter().any(|&reader| input.is_in(reader)));
        inputs.sort_by_key(|name| name.range().start);
        match inputs.is_empty() {
            true => self.numbered_elements(&lines),
            false => inputs,
        }
    }

    /// `a[0]`, `a[1]` and so on, of a list that is used just as it was read.
    fn numbered_elements(&self, lists: &[&str]) -> Vec<Node<'_>> {
        let mut numbered = BTreeMap::new();
        for (element, [list, index]) in self.find("A[K]") {
            if let Some(index) = index.number().filter(|_| lists.contains(&list.text())) {
                numbered.entry(index).or_insert(element);
            }
        }
        numbered.into_values().collect()
    }

    /// Each expression that prints, with the values that it prints.
    pub fn prints(&self) -> Vec<(Node<'_>, Vec<Node<'_>>)> {
        let is_print = |node: &Node| match node.kind() {
            Kind::Call => {
                PRINTERS.contains(&node.callee())
                    && !pattern!(r"\b(std)?err\b").is_match(node.code())
            }
            _ => {
                node.has_sign(&["<<"])
                    && !node.is_child_of(Kind::Binary)
                    && node.name().ends_with("out")
            }
        };
        let prints = self.nodes().filter(is_print);
        prints.map(|node| (node, printed(node))).collect()
    }
}

/// `n`, `end.x` or `end[0]`, without its `&`; but no cell of a map.
fn scalar(target: Node<'_>) -> Option<Node<'_>> {
    let target = target
        .like("&A")
        .filter(|_| target.source.is_c_family())
        .map_or(target, |[operand]| operand);
    let is_plain = |node: &Node| {
        node.kind() != Kind::String && node.indexes().iter().all(|index| index.number().is_some())
    };
    Some(target).filter(|node| is_plain(node) && node.kind() != Kind::Binary)
}

/// The values among what `print` prints.
fn printed(print: Node<'_>) -> Vec<Node<'_>> {
    let (mut stack, mut values) = match print.kind() {
        Kind::Call => (print.arguments(), Vec::new()),
        _ => (vec![print], Vec::new()),
    };
    while let Some(node) = stack.pop() {
        let has_words = node.code().contains('"');
        if node.has_sign(&["<<"]) || node.has_sign(&["+", "%"]) && has_words {
            stack.extend(node.children());
        } else if node.kind() == Kind::Call && node.code().starts_with('"') {
            stack.extend(node.arguments());
        } else if node.kind() == Kind::String {
            stack.extend(node.of_sort("interpolation").filter_map(Node::first));
        } else if node.sort() != "keyword_argument"
            && !pattern!(r"^(std::)?(\w*out|endl|fixed|set\w+\(.*)$").is_match(node.text())
        {
            values.insert(0, node);
        }
    }
    values
}
