//! Syntax trees, with the few kinds of node that C, C++, Java and Python have in common.

use std::iter::successors;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use tree_sitter::{Parser, Tree, TreeCursor};

use super::{Syntax, blank, code, line_at};

/// A longer source is mostly a library, and each variant of it would take too long to compile.
const LONGEST: usize = 16 << 10;
/// Learners' trees are up to about 40 deep. Some walks recurse, and some climb from every node.
const DEEPEST: usize = 100;

/// Whether `ONLINE_JUDGE` is defined, which is the same for all the sources of one command.
pub static IS_ON_JUDGE: AtomicBool = AtomicBool::new(true);

pub struct Source {
    pub text: String,
    /// The text without its comments, or what its strings hold.
    pub code: String,
    pub syntax: Syntax,
    /// If it is a revision: the learner's own text, and where each place of this one lies in that.
    pub(super) first_text: String,
    pub(super) first_places: Vec<usize>,
    /// Whether its writer leaves out the spaces around signs.
    pub(super) is_tight: bool,
    /// In the order of the text, each before those within it.
    entries: Vec<Entry>,
}

struct Entry {
    kind: Kind,
    sort: String,
    field: Option<String>,
    range: Range<usize>,
    parent: Option<usize>,
    /// The index of the first entry that is not within it.
    end: usize,
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    index: usize,
    pub source: &'a Source,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Name,
    String,
    List,
    Subscript,
    Call,
    Assignment,
    Binary,
    Choice,
    Parentheses,
    /// One that holds no other.
    Statement,
    Declaration,
    Parameter,
    Return,
    If,
    Loop,
    Block,
    Function,
    Other,
}

impl Kind {
    fn of(sort: &str, text: &str) -> Self {
        match sort {
            "identifier" => Self::Name,
            "string_literal" | "char_literal" | "character_literal" | "string" => Self::String,
            "initializer_list" | "array_initializer" | "list" | "tuple" | "set" => Self::List,
            "subscript_expression" | "array_access" | "subscript" => Self::Subscript,
            "call_expression" | "method_invocation" | "call" => Self::Call,
            "assignment_expression" | "assignment" | "augmented_assignment" => Self::Assignment,
            "binary_expression"
            | "binary_operator"
            | "boolean_operator"
            | "comparison_operator" => Self::Binary,
            "conditional_expression" | "ternary_expression" => Self::Choice,
            "parenthesized_expression" | "condition_clause" => Self::Parentheses,
            "expression_statement" | "break_statement" | "continue_statement" => Self::Statement,
            "declaration" | "local_variable_declaration" | "field_declaration" => Self::Declaration,
            "parameter_declaration" | "formal_parameter" => Self::Parameter,
            "return_statement" => Self::Return,
            "if_statement" if !pattern!(r"^if\b").is_match(text) => Self::Loop,
            "if_statement" | "elif_clause" => Self::If,
            "for_statement"
            | "while_statement"
            | "for_range_loop"
            | "enhanced_for_statement"
            | "do_statement" => Self::Loop,
            "compound_statement" | "block" | "translation_unit" | "module" | "class_body"
            | "program" => Self::Block,
            "function_definition" | "method_declaration" => Self::Function,
            _ => Self::Other,
        }
    }
}

impl Source {
    pub fn parse(text: &str, syntax: Syntax) -> Self {
        let mut plain = code(text, Some(syntax), true);
        if matches!(syntax, Syntax::C | Syntax::Cpp) {
            plain = with_plain_loops(without_hints(as_compiled(plain)));
        }
        let tree = tree(&plain, syntax);
        let code = code(text, Some(syntax), false);
        let count = |pattern: &regex_lite::Regex| pattern.find_iter(&code).count();
        Self {
            text: text.into(),
            first_text: String::new(),
            first_places: Vec::new(),
            is_tight: count(pattern!(r"[\w\]][-+<>=!]?=[^= ]")) > count(pattern!(r" [-+<>=!]?= ")),
            code,
            syntax,
            entries: entries(tree.walk(), text),
        }
    }

    pub fn parses(code: &str, syntax: Syntax) -> bool {
        !tree(code, syntax).root_node().has_error()
    }

    /// The bytes of this line, from 1, without its end.
    pub fn line(&self, line: u32) -> Range<usize> {
        let mut lines = self.text.split('\n');
        let start = lines
            .by_ref()
            .take((line as usize).saturating_sub(1))
            .map(|line| line.len() + 1)
            .sum();
        lines.next().map_or(0..0, |own| start..start + own.len())
    }

    /// The line of the learner's own file at which this byte lies.
    pub fn first_line(&self, place: usize) -> u32 {
        match self.first_places.get(place) {
            Some(&first) => line_at(&self.first_text, first),
            None => line_at(&self.text, place),
        }
    }

    /// Whether it is short and shallow enough to be searched.
    pub fn is_within_limits(text: &str, syntax: Syntax) -> bool {
        let is_shallow = |node: Node| node.ancestors().nth(DEEPEST).is_none();
        text.len() <= LONGEST && Self::parse(text, syntax).nodes().all(is_shallow)
    }

    pub fn root(&self) -> Node<'_> {
        Node {
            index: 0,
            source: self,
        }
    }

    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = Node<'_>> + Clone {
        self.root().descendants()
    }

    pub fn all(&self, kind: Kind) -> impl DoubleEndedIterator<Item = Node<'_>> + Clone {
        self.root().all(kind)
    }

    pub fn of_sort(&self, sort: &'static str) -> impl Iterator<Item = Node<'_>> {
        self.root().of_sort(sort)
    }

    /// The calls of the functions that have these names.
    pub fn calls<'a>(&'a self, names: &'a [&str]) -> impl Iterator<Item = Node<'a>> {
        self.all(Kind::Call)
            .filter(|call| names.contains(&call.callee()))
    }

    pub fn function(&self, name: &str) -> Option<Node<'_>> {
        self.all(Kind::Function)
            .find(|function| function.name() == name)
    }

    pub fn is_python(&self) -> bool {
        self.syntax == Syntax::Python
    }

    pub fn is_c_family(&self) -> bool {
        matches!(self.syntax, Syntax::C | Syntax::Cpp)
    }
}

fn tree(code: &str, syntax: Syntax) -> Tree {
    let grammar = match syntax {
        Syntax::Java => tree_sitter_java::LANGUAGE,
        Syntax::Python => tree_sitter_python::LANGUAGE,
        Syntax::C | Syntax::Cpp => tree_sitter_cpp::LANGUAGE,
    };
    let mut parser = Parser::new();
    parser
        .set_language(&grammar.into())
        .expect("the grammar fits the parser");
    parser
        .parse(code, None)
        .expect("parsing is never cancelled")
}

/// The named nodes. Signs and keywords are only the text between them.
fn entries(mut cursor: TreeCursor, text: &str) -> Vec<Entry> {
    let (mut entries, mut parent) = (Vec::<Entry>::new(), None);
    loop {
        let node = cursor.node();
        if node.is_named() {
            entries.push(Entry {
                kind: Kind::of(node.kind(), text.get(node.byte_range()).unwrap_or_default()),
                sort: node.kind().into(),
                field: cursor.field_name().map(String::from),
                range: text.floor_char_boundary(node.start_byte())
                    ..text.floor_char_boundary(node.end_byte()),
                parent,
                end: entries.len() + 1,
            });
            if cursor.goto_first_child() {
                parent = Some(entries.len() - 1);
                continue;
            }
        }
        while !cursor.goto_next_sibling() {
            let Some(closed) = parent else { return entries };
            cursor.goto_parent();
            (entries[closed].end, parent) = (entries.len(), entries[closed].parent);
        }
    }
}

/// With spaces for what `#ifdef` leaves out, and for the directives themselves.
pub fn as_compiled(text: String) -> String {
    let branch = pattern!(r"(?s)# *(?:if(n?)def +(\w+)|if +0).*?# *(?:endif|else)");
    let is_defined = |name: &str| match name {
        "ONLINE_JUDGE" => IS_ON_JUDGE.load(Relaxed),
        _ => text.contains(&format!("define {name}")),
    };
    let taken = branch.replace_all(&text, |found: &regex_lite::Captures| {
        let is_taken = match found.get(2) {
            Some(name) if found[1].is_empty() => is_defined(name.as_str()),
            // An include guard defines its own name.
            Some(name) => name.as_str() != "ONLINE_JUDGE" || !is_defined("ONLINE_JUDGE"),
            None => false,
        };
        if is_taken {
            found[0].to_owned()
        } else {
            blank(&found[0])
        }
    });
    let directive = pattern!(r"# *(if|else|elif|endif).*");
    directive
        .replace_all(&taken, |found: &regex_lite::Captures| blank(&found[0]))
        .into()
}

/// With spaces for each macro that stands for `register` or `inline`.
fn without_hints(text: String) -> String {
    let defined = pattern!(r"(?m)# *define +(\w+) +(?:register|inline)\s*$").captures_iter(&text);
    let names = Vec::from_iter(defined.map(|found| found.extract::<1>().1[0]));
    let hide = |word: &regex_lite::Captures| {
        if names.contains(&&word[0]) {
            blank(&word[0])
        } else {
            word[0].into()
        }
    };
    if names.is_empty() {
        return text;
    }
    pattern!(r"#.*|\w+").replace_all(&text, hide).into()
}

/// A loop that is a macro, as in `rep(i, 0, n)`, parses once its name reads `if`.
fn with_plain_loops(mut text: String) -> String {
    let defined = pattern!(r"# *define +(\w+)\([^)]*\)\s*(?:for|while)\b").captures_iter(&text);
    let names: Vec<String> = defined.map(|found| found[1].into()).collect();
    for call in pattern!(r"#.*|(\s?\b(\w+)) *\(").captures_iter(&text.clone()) {
        // A name of one letter takes the space before it too.
        let mut places = [call.get(2), call.get(1)].into_iter().flatten();
        if let Some(place) = places.find(|place| place.len() >= 2)
            && names.iter().any(|name| *name == call[2])
        {
            text.replace_range(place.range(), &format!("{:1$}", "if", place.len()));
        }
    }
    text
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> Node<'a> {
    fn entry(self) -> &'a Entry {
        &self.source.entries[self.index]
    }

    fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    pub fn kind(self) -> Kind {
        self.entry().kind
    }

    /// The grammar's own name for it.
    pub fn sort(self) -> &'a str {
        &self.entry().sort
    }

    pub fn range(self) -> Range<usize> {
        self.entry().range.clone()
    }

    pub fn text(self) -> &'a str {
        &self.source.text[self.range()]
    }

    pub fn code(self) -> &'a str {
        &self.source.code[self.range()]
    }

    pub fn line(self) -> u32 {
        line_at(&self.source.text, self.range().start)
    }

    pub fn last_line(self) -> u32 {
        self.line() + self.text().trim_end().matches('\n').count() as u32
    }

    /// Whether the grammar calls it this, within its parent.
    pub fn is_field(self, name: &str) -> bool {
        self.entry().field.as_deref() == Some(name)
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.fields(name).first().copied()
    }

    pub fn fields(self, name: &str) -> Vec<Self> {
        let children = self.children().into_iter();
        children.filter(|child| child.is_field(name)).collect()
    }

    pub fn children(self) -> Vec<Self> {
        let within = |index: usize| (index < self.entry().end).then(|| self.at(index));
        successors(within(self.index + 1), |child| within(child.entry().end)).collect()
    }

    pub fn first(self) -> Option<Self> {
        self.descendants().nth(1)
    }

    pub fn last(self) -> Option<Self> {
        self.children().pop()
    }

    /// The children of its parent, itself among them.
    pub fn siblings(self) -> impl DoubleEndedIterator<Item = Self> {
        self.parent().into_iter().flat_map(Self::children)
    }

    pub fn parent_sort(self) -> &'a str {
        self.parent().map_or("", Self::sort)
    }

    pub fn parent(self) -> Option<Self> {
        Some(self.at(self.entry().parent?))
    }

    /// Itself, and then outwards.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        successors(Some(self), |node| node.parent())
    }

    pub fn within(self, kind: Kind) -> Option<Self> {
        self.ancestors().find(|node| node.kind() == kind)
    }

    /// Itself and all within it, in the order of the text.
    pub fn descendants(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (self.index..self.entry().end).map(move |index| self.at(index))
    }

    pub fn all(self, kind: Kind) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.descendants().filter(move |node| node.kind() == kind)
    }

    pub fn of_sort(self, sort: &'static str) -> impl Iterator<Item = Self> {
        self.descendants().filter(move |node| node.sort() == sort)
    }

    /// The smallest node within it that holds these bytes.
    pub fn innermost(self, bytes: Range<usize>) -> Self {
        let entries = &self.source.entries[self.index..self.entry().end];
        let begun = entries.partition_point(|entry| entry.range.start <= bytes.start);
        let last = self.at(self.index + begun.saturating_sub(1));
        last.ancestors()
            .find(|node| node.holds(&bytes))
            .unwrap_or(self)
    }

    pub fn holds(self, bytes: &Range<usize>) -> bool {
        self.range().start <= bytes.start && bytes.end <= self.range().end
    }

    pub fn is_in(self, other: Self) -> bool {
        (other.index..other.entry().end).contains(&self.index)
    }

    pub fn is_before(self, other: Self) -> bool {
        self.index < other.index
    }
}
