//! New code, as this learner would write it.

use itertools::Itertools;

use super::{Kind, Node, Source, Splice, Syntax};

/// `n`, `n + 1` or `n - 1`.
pub fn plus(term: &str, by: i64) -> String {
    match by {
        0 => term.to_owned(),
        1.. => format!("{term} + {by}"),
        _ => format!("{term} - {}", -by),
    }
}

pub(super) fn as_python(code: &str) -> String {
    code.replace("&&", "and")
        .replace("||", "or")
        .replace(';', "")
}

impl Source {
    /// Code written as for C, in the learner's language and with the learner's spaces.
    pub fn spell(&self, code: &str) -> String {
        if self.is_python() {
            return as_python(code);
        }
        let spaced = pattern!(r" ([-+*%=<>!&|?:]+) |\b(if|for) (\()|([,;]) ");
        match self.is_tight {
            true => spaced.replace_all(code, "$1$2$3$4").into(),
            false => code.into(),
        }
    }

    pub fn truths(&self) -> [&'static str; 2] {
        match self.syntax {
            Syntax::Python => ["True", "False"],
            Syntax::C => ["1", "0"],
            _ => ["true", "false"],
        }
    }

    /// Each whole word of this spelling in the code, other than a member of `std` or a header.
    pub fn renaming(&self, old: &str, new: &str) -> Vec<Splice> {
        let words = pattern!(r"\binclude *<.*>|(::)?\w+").find_iter(&self.code);
        let uses = words.filter(|word| word.as_str() == old);
        uses.map(|word| Splice::new(word.range(), new)).collect()
    }

    pub fn wide_type(&self) -> &'static str {
        self.c_or("long long", "long")
    }

    /// One spelling for C and C++, and another for the rest.
    pub fn c_or<'a>(&self, in_c: &'a str, other: &'a str) -> &'a str {
        if self.is_c_family() { in_c } else { other }
    }

    pub fn choice(&self, condition: &str, then: &str, otherwise: &str) -> String {
        match self.syntax {
            Syntax::Python => format!("{then} if {condition} else {otherwise}"),
            _ => format!("{condition} ? {then} : {otherwise}"),
        }
    }

    /// 0 where `blocked` holds, and otherwise `value`.
    pub fn zero_if(&self, blocked: &str, value: &str) -> String {
        match blocked.starts_with('!') || blocked.starts_with("not ") {
            true if self.negation(blocked).len() < blocked.len() => {
                self.choice(&self.negation(blocked), value, "0")
            }
            _ => self.choice(blocked, "0", value),
        }
    }

    pub fn negation(&self, condition: &str) -> String {
        let term = pattern!(r"^(!|not )?([\w.]+(?:\[[^\]]*\]|\([^()]*\)|\.\w+)*)$");
        let not = if self.is_python() { "not " } else { "!" };
        if let Some([left, sign, right]) =
            captures!(r"^([^&|<>=!?]+ *)([=!])=( *[-\w'.#*]+)$", condition)
            && !pattern!(r"\b(and|or|not)\b").is_match(left)
        {
            return format!("{left}{}={right}", if sign == "=" { '!' } else { '=' });
        }
        if let Some([inner]) = captures!(r"^(?:!|not )\((.*)\)$", condition)
            && is_one_group(inner)
        {
            return format!("({inner})");
        }
        match term.captures(condition) {
            Some(found) if found.get(1).is_some() => found[2].into(),
            Some(_) => format!("{not}{condition}"),
            None => format!("{not}({condition})"),
        }
    }

    /// The start of an `if` on one line, unless there is no condition.
    pub fn when(&self, condition: &str) -> String {
        match self.syntax {
            _ if condition.is_empty() => String::new(),
            Syntax::Python => format!("if {condition}: "),
            _ => format!("if ({condition}) "),
        }
    }

    /// Branches of one statement each. The last has no condition.
    pub fn branches(&self, branches: &[(&str, String)]) -> String {
        let branch = |(index, (condition, statement)): (usize, &(&str, String))| match (
            self.is_python(),
            index,
        ) {
            (true, _) if condition.is_empty() => self.block("else", statement),
            (true, 0) => self.block(&format!("if {condition}"), statement),
            (true, _) => self.block(&format!("elif {condition}"), statement),
            (false, 0) => self.when(condition) + statement,
            (false, _) => format!("else {}{statement}", self.when(condition)),
        };
        branches.iter().enumerate().map(branch).join("\n")
    }

    /// The line that includes a header of C, if the source may lack it.
    pub fn including(&self, header: &str) -> Option<Splice> {
        let names = [
            format!("<{header}.h>"),
            format!("<c{header}>"),
            "stdc++".into(),
        ];
        if !self.is_c_family() || names.iter().any(|name| self.code.contains(name)) {
            return None;
        }
        let first = self.of_sort("preproc_include").next()?;
        Some(Splice::at(
            first.range().start,
            format!("#include <{header}.h>\n"),
        ))
    }

    /// A head, and lines that are indented under it.
    pub fn block(&self, head: &str, lines: &str) -> String {
        let indents = pattern!(r"(?m)^([ \t]+)\S").captures_iter(&self.code);
        let step = indents
            .map(|found| found[1].to_owned())
            .min_by_key(String::len);
        let step = step.as_deref().unwrap_or("    ");
        let indented = lines.lines().map(|line| format!("\n{step}{line}")).join("");
        let has_own_line = self.code.lines().any(|line| line.trim() == "{");
        match self.syntax {
            Syntax::Python => format!("{head}:{indented}"),
            _ if !lines.contains('\n') || lines.starts_with("for") => format!("{head}{indented}"),
            _ if has_own_line => format!("{head}\n{{{indented}\n}}"),
            _ if self.code.contains("){") => format!("{head}{{{indented}\n}}"),
            _ => format!("{head} {{{indented}\n}}"),
        }
    }

    /// The first of these names that the source does not use yet.
    pub fn unused<'a>(&self, names: &[&'a str]) -> Option<&'a str> {
        let is_unused = |&name: &&str| self.nodes().all(|node| node.text() != name);
        names.iter().copied().find(is_unused)
    }
}

/// New loops, to stand beside this statement.
impl Node<'_> {
    /// A loop of `index` from `first` up to `size` plus `beyond`.
    pub fn count_up(self, index: &str, first: i64, size: &str, beyond: i64) -> String {
        let (start, past) = (self.loop_start(index), plus(size, beyond + 1));
        match self.source.syntax {
            Syntax::Python if first == 0 => format!("for {index} in range({past})"),
            Syntax::Python => format!("for {index} in range({first}, {past})"),
            _ if beyond == -1 => format!("{start} = {first}; {index} < {size}; {index}++)"),
            _ => format!(
                "{start} = {first}; {index} <= {}; {index}++)",
                plus(size, beyond)
            ),
        }
    }

    pub fn count_down(self, index: &str, first: &str, last: i64) -> String {
        if self.source.is_python() {
            return format!("for {index} in range({first}, {}, -1)", last - 1);
        }
        format!(
            "{} = {first}; {index} >= {last}; {index}--)",
            self.loop_start(index)
        )
    }

    /// The line that declares those of the loops' indexes that they cannot declare themselves.
    pub fn declaring(self, indexes: &[&str]) -> String {
        let names = indexes.iter().filter(|index| !self.sees(index)).join(", ");
        if names.is_empty() || !self.may_be_c90() {
            return String::new();
        }
        format!("int {names};\n")
    }

    /// Java lets no local variable hide another.
    fn loop_start(self, index: &str) -> String {
        if self.may_be_c90() || self.source.syntax == Syntax::Java && self.sees(index) {
            return format!("for ({index}");
        }
        format!("for (int {index}")
    }

    /// Dev-C++ 5 builds C so, and then no loop declares its index.
    fn may_be_c90(self) -> bool {
        self.source.syntax == Syntax::C && !self.source.all(Kind::Declaration).any(Node::is_in_head)
    }

    fn sees(self, name: &str) -> bool {
        let is_around = |declared: Node| {
            let scope = declared
                .statement()
                .filter(|statement| !statement.is_in_head())
                .and_then(Node::parent);
            scope.is_some_and(|scope| self.is_in(scope))
        };
        let mut names = self.source.all(Kind::Name);
        names.any(|other| other.text() == name && other.is_declared() && is_around(other))
    }
}

/// Whether the brackets around it are one pair, which those around `a) || (b` are not.
fn is_one_group(inner: &str) -> bool {
    let depth = inner.chars().try_fold(0u32, |depth, sign| match sign {
        '(' => Some(depth + 1),
        ')' => depth.checked_sub(1),
        _ => Some(depth),
    });
    depth.is_some()
}
