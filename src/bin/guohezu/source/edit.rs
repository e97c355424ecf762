//! Edits as data, and ways to make them that keep to the learner's layout.

use std::ops::Range;

use super::{Kind, Node, Source, Syntax, line_at};

/// What an edit means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    Widen,
    /// Whole numbers for floating point.
    Whole,
    Files,
    Print,
    /// A test of the bounds.
    Guard,
    Size,
    /// A first value for a variable.
    Zero,
    Memo,
    Edge,
    Remainder,
    /// One comparison for another.
    Comparison,
    /// Any other change to what is read, marked or summed.
    Logic,
    /// What no known mistake describes, such as the step of a loop.
    Slip,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

/// Splices that only make sense together.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Edit {
    pub family: Family,
    pub splices: Vec<Splice>,
}

impl Splice {
    pub fn new(range: Range<usize>, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { range, text }
    }

    pub fn at(place: usize, text: impl Into<String>) -> Self {
        Self::new(place..place, text)
    }
}

impl Edit {
    pub fn line(&self, source: &Source) -> u32 {
        let first = self.splices.iter().min_by_key(|splice| splice.range.start);
        let is_below = |it: &Splice| u32::from(it.text.starts_with('\n'));
        first.map_or(1, |it| line_at(&source.text, it.range.start) + is_below(it))
    }

    /// By how much it changes the length, and in how many places. Moving code counts for little.
    pub fn size(&self) -> usize {
        let [out, new] = [|it: &Splice| it.range.len(), |it: &Splice| it.text.len()]
            .map(|length| self.splices.iter().map(length).sum::<usize>());
        out.abs_diff(new) + self.splices.len()
    }
}

pub fn splices_of(edits: &[Edit]) -> impl Iterator<Item = &Splice> {
    edits.iter().flat_map(|edit| &edit.splices)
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

impl Source {
    /// Code written as for C, as this learner would write it.
    pub fn spell(&self, code: &str) -> String {
        if self.is_python() {
            let code = code.replace("&&", "and").replace("||", "or");
            return code.replace(';', "");
        }
        let is_tight = pattern!(r"[\w\]]=[\w{(]").find_iter(&self.code).count()
            > self.code.matches(" = ").count();
        let spaced = pattern!(r" ([-+*%=<>!&|?:]+) |\b(if|for) (\()|([,;]) ");
        match is_tight {
            true => spaced.replace_all(code, "$1$2$3$4").into(),
            false => code.into(),
        }
    }

    pub fn choice(&self, condition: &str, then: &str, otherwise: &str) -> String {
        match self.syntax {
            Syntax::Python => format!("{then} if {condition} else {otherwise}"),
            _ => format!("{condition} ? {then} : {otherwise}"),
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

    pub fn negation(&self, condition: &str) -> String {
        let term = pattern!(r"^(!|not )?(\w+(?:\[[^\]]*\]|\([^()]*\)|\.\w+)*)$");
        let not = if self.is_python() { "not " } else { "!" };
        if let Some([left, sign, right]) =
            captures!(r"^([^\s&|<>=!?]+ *)([=!])=( *-?\w+)$", condition)
        {
            return format!("{left}{}={right}", if sign == "=" { '!' } else { '=' });
        }
        match term.captures(condition) {
            Some(found) if found.get(1).is_some() => found[2].into(),
            Some(_) => format!("{not}{condition}"),
            None => format!("{not}({condition})"),
        }
    }
}

impl Node<'_> {
    pub fn replace(self, code: &str) -> Splice {
        Splice::new(self.range(), self.source.spell(code))
    }

    /// Replaces each match of `pattern` in its code.
    pub fn replace_all(self, pattern: &regex_lite::Regex, text: &str) -> Vec<Splice> {
        let found = pattern.find_iter(self.code());
        found
            .map(|it| Splice::new(self.part(it.range()), text))
            .collect()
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

    /// What its line holds before it, and after it.
    fn around(self) -> [Range<usize>; 2] {
        let (text, Range { start, end }) = (&self.source.text, self.range());
        let first = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let rest = text[end..].find(['\r', '\n']);
        [first..start, end..rest.map_or(text.len(), |it| end + it)]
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
        match self.is_child_of(Kind::Block) {
            true => self.wrap(&format!("{lines}\n@").replace('\n', &self.separator())),
            false => self.wrap(&format!("{{ {} @ }}", lines.replace('\n', " "))),
        }
    }

    pub fn append(self, lines: &str) -> Vec<Splice> {
        if !self.is_child_of(Kind::Block) {
            return self.wrap(&format!("{{ @ {} }}", lines.replace('\n', " ")));
        }
        // A comment stays with its own statement.
        let [_, rest] = self.around();
        let is_last = self.source.code[rest.clone()].trim().is_empty();
        let lines = format!("\n{}", self.source.spell(lines)).replace('\n', &self.separator());
        vec![Splice::at(
            if is_last { rest.end } else { rest.start },
            lines,
        )]
    }

    /// For an `if` that has no `else`.
    pub fn otherwise(self, statement: &str) -> Vec<Splice> {
        let colon = if self.source.is_python() { ":" } else { "" };
        self.wrap(&format!("@{}else{colon} {statement}", self.separator()))
    }

    /// Takes this statement out, with its line if it has one to itself.
    pub fn delete(self) -> Option<Splice> {
        let ([before, after], code) = (self.around(), &self.source.code);
        let is_needed = !self.is_child_of(Kind::Block)
            || self.source.is_python() && self.parent()?.children().len() == 1;
        let is_blank = |range: &Range<usize>| code[range.clone()].trim().is_empty();
        let line_end = self.source.text[after.end..].find('\n');
        let range = match is_blank(&before) && is_blank(&after) {
            true => before.start..after.end + line_end.map_or(0, |at| at + 1),
            false => self.range(),
        };
        (!is_needed).then(|| Splice::new(range, ""))
    }

    /// Lets this statement run only under `condition`: in its own `if`, where it has one.
    pub fn require(self, condition: &str) -> Vec<Splice> {
        let own = self.guard().filter(|it| it.is_if_without_else());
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
