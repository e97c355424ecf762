//! Edits as data, and ways to make them that keep to the learner's layout.

use std::iter::zip;
use std::ops::Range;

use super::{Kind, Node};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

/// Where a splice puts its text, seen from the line at which it lies.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Within,
    Before,
    After,
}

impl Splice {
    pub fn new(range: Range<usize>, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { range, text }
    }

    pub fn at(place: usize, text: impl Into<String>) -> Self {
        Self::new(place..place, text)
    }

    pub fn side(&self) -> Side {
        if !self.range.is_empty() || !self.text.contains('\n') {
            Side::Within
        } else if self.text.starts_with('\n') {
            Side::After
        } else {
            Side::Before
        }
    }

    /// How many tokens of `text` it changes. To take something out counts as one.
    pub fn size(&self, text: &str) -> usize {
        let token = pattern!(r#""[^"\n]*"|\w+|[-+*/%<>=!&|]+|\S"#);
        let tokens = |code| Vec::from_iter(token.find_iter(code).map(|found| found.as_str()));
        let (old, new) = (tokens(&text[self.range.clone()]), tokens(&self.text));
        if new.is_empty() {
            return usize::from(!self.range.is_empty());
        } else if old.len() == new.len() {
            return zip(old, new).filter(|(old, new)| old != new).count();
        }
        old.len().max(new.len())
    }
}

/// `None` if two of them overlap.
pub fn spliced<'a>(text: &str, splices: impl IntoIterator<Item = &'a Splice>) -> Option<String> {
    let mut splices = Vec::from_iter(splices);
    splices.sort_by_key(|splice| (splice.range.start, splice.range.end));
    let (mut changed, mut from) = (String::new(), 0);
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    for splice in splices {
        changed += text.get(from..splice.range.start)?;
        changed += &splice.text.replace('\n', line_end);
        from = splice.range.end;
    }
    Some(changed + &text[from..])
}

impl Node<'_> {
    /// A comment after a macro's text lies within that node, and is kept.
    pub fn replace(self, code: &str) -> Splice {
        let own = self.part(0..self.code().trim_end().len());
        Splice::new(own, self.source.spell(code))
    }

    /// Replaces the sign between it and the operand on its right.
    pub fn with_sign(self, right: Self, sign: &str) -> Splice {
        let gap = &self.source.code[self.range().end..right.range().start];
        let start = right.range().start - gap.trim_start().len();
        Splice::new(start..start + gap.trim().len(), self.source.spell(sign))
    }

    /// Replaces this statement by others, a line each.
    pub fn replace_by_lines(self, lines: &str) -> Splice {
        match self.is_child_of(Kind::Block) || !lines.contains('\n') {
            true => self.replace(&lines.replace('\n', &self.separator())),
            false => self.replace(&format!("{{ {} }}", lines.replace('\n', " "))),
        }
    }

    /// Where a part of its text lies in the source.
    pub fn part(self, range: Range<usize>) -> Range<usize> {
        self.range().start + range.start..self.range().start + range.end
    }

    /// Puts the node for the `@` in `code`, and leaves the node itself open to other edits.
    pub fn wrap(self, code: &str) -> Vec<Splice> {
        let code = self.source.spell(code);
        let (before, after) = code.split_once('@').unwrap_or((&code, ""));
        let Range { start, end } = self.range();
        vec![Splice::at(start, before), Splice::at(end, after)]
    }

    /// Likewise, and in brackets if an operator stands beside it.
    pub fn wrap_operand(self, code: &str) -> Vec<Splice> {
        match self.is_child_of(Kind::Binary) {
            true => self.wrap(&format!("({code})")),
            false => self.wrap(code),
        }
    }

    /// What its line holds before it, and after it.
    fn around(self) -> [Range<usize>; 2] {
        let (text, Range { start, end }) = (&self.source.text, self.range());
        let first = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let rest = text[end..].find(['\r', '\n']);
        [
            first..start,
            end..rest.map_or(text.len(), |length| end + length),
        ]
    }

    /// A line end and the indent of its line, or a space if it does not begin its line.
    pub fn separator(self) -> String {
        let before = &self.source.text[self.around()[0].clone()];
        match (before.trim().is_empty(), self.source.is_python()) {
            (true, _) => format!("\n{before}"),
            (false, true) => "; ".into(),
            (false, false) => " ".into(),
        }
    }

    /// Statements before this one, a line each.
    pub fn prepend(self, lines: &str) -> Vec<Splice> {
        match self.is_child_of(Kind::Block) || self.kind() == Kind::Function {
            true => self.wrap(&format!("{lines}\n@").replace('\n', &self.separator())),
            false => self.wrap(&format!("{{ {} @ }}", lines.replace('\n', " "))),
        }
    }

    /// Statements after this one. For a function's body, that is at its start.
    pub fn append(self, lines: &str) -> Vec<Splice> {
        if let Some(first) = self.first().filter(|_| self.is_child_of(Kind::Function)) {
            return first.prepend(lines);
        } else if !self.is_child_of(Kind::Block) {
            return self.wrap(&format!("{{ @ {} }}", lines.replace('\n', " ")));
        }
        // A comment stays with its own statement.
        let [_, rest] = self.around();
        let is_last = self.source.code[rest.clone()].trim().is_empty();
        let first = self
            .siblings()
            .find(|sibling| sibling.line() == self.line());
        let separator = first.filter(|_| is_last).unwrap_or(self).separator();
        let lines = format!("\n{}", self.source.spell(lines)).replace('\n', &separator);
        let place = if is_last { rest.end } else { rest.start };
        vec![Splice::at(place, lines)]
    }

    /// For an `if` that has no `else`.
    pub fn otherwise(self, statement: &str) -> Vec<Splice> {
        let colon = if self.source.is_python() { ":" } else { "" };
        self.wrap(&format!("@{}else{colon} {statement}", self.separator()))
    }

    /// Takes this statement out, with its line if it has one to itself.
    pub fn delete(self) -> Option<Splice> {
        let is_needed = !self.is_child_of(Kind::Block)
            || self.source.is_python() && self.siblings().count() == 1;
        let ([before, after], code) = (self.around(), &self.source.code);
        // A struct's semicolon is no part of it.
        let rest = code[after.clone()].strip_prefix(';');
        let rest = rest.unwrap_or(&code[after.clone()]).trim_start();
        let line_end = self.source.text[after.end..].find('\n');
        let range = match code[before.clone()].trim().is_empty() && rest.is_empty() {
            true => before.start..after.end + line_end.map_or(0, |at| at + 1),
            false => self.range().start..after.end - rest.len(),
        };
        (!is_needed).then(|| Splice::new(range, ""))
    }

    /// Lets this statement run only under `condition`: in its own `if`, where it has one.
    pub fn require(self, condition: &str) -> Vec<Splice> {
        let own = self.guard().filter(|guard| guard.is_if_without_else());
        match own.and_then(Node::condition) {
            Some(own) => own.and(condition),
            None if self.source.is_python() => {
                self.wrap(&format!("if {condition}:{}    @", self.separator()))
            }
            // Without braces it would take the `else` for its own.
            None if self.guard().is_some() && !self.is_child_of(Kind::Block) => {
                self.wrap(&format!("{{ if ({condition}) @ }}"))
            }
            None => self.wrap(&format!("if ({condition}) @")),
        }
    }

    /// Tests `first` before this condition.
    pub fn and(self, first: &str) -> Vec<Splice> {
        match self.has_sign(&["||", "or"]) {
            true => self.wrap(&format!("{first} && (@)")),
            false => self.wrap(&format!("{first} && @")),
        }
    }
}
