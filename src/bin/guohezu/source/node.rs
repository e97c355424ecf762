//! The members of each kind of node, whatever the language calls them.

use std::iter::successors;

use itertools::Itertools;

use super::{Kind, Node};

impl<'a> Node<'a> {
    /// Without the brackets around it.
    pub fn bare(self) -> Self {
        match self.kind() {
            Kind::Parentheses => self.last().map_or(self, Self::bare),
            _ => self,
        }
    }

    /// The first name in it, as `f` in `f[i][j]`, in `f(i, j)` or in `f[30] = {}`.
    pub fn name(self) -> &'a str {
        let named = self.field("name").or(self.field("declarator"));
        let mut nodes = named.unwrap_or(self).descendants();
        let name = nodes.find(|node| ["identifier", "field_identifier"].contains(&node.sort()));
        name.map_or("", Self::text)
    }

    /// What a call calls: `pop` in `queue.pop()`.
    pub fn callee(self) -> &'a str {
        let function = self.field("function").or(self.field("name"));
        let path = function.map_or("", Self::text);
        path.rsplit(['.', ':', '>']).next().unwrap_or(path)
    }

    pub fn number(self) -> Option<i64> {
        self.bare().text().replace(' ', "").parse().ok()
    }

    /// Its text in the learner's own file, on one short line, for a sentence.
    pub fn brief(self) -> String {
        let (source, range) = (self.source, self.range());
        let text = match source
            .first_places
            .get(range.start)
            .zip(source.first_places.get(range.end))
        {
            Some((&start, &end)) => &source.first_text[start..end],
            None => self.text(),
        };
        crate::terminal::text::excerpt(&text.split_whitespace().join(" "), 40)
    }

    /// `i` and `j` in `f[i][j]`. None for any other node, or for `f[i]` within that.
    pub fn indexes(self) -> Vec<Self> {
        let is_outer = |outer: Self| {
            outer.kind() == Kind::Subscript && outer.range().start == self.range().start
        };
        let whole = Some(self).filter(|_| !self.parent().is_some_and(is_outer));
        let layers = successors(whole, |node| node.first());
        let index = |layer: Self| match layer.last()? {
            list if list.sort() == "subscript_argument_list" => list.last(),
            index => Some(index),
        };
        let layers = layers.take_while(|node| node.kind() == Kind::Subscript);
        let mut indexes: Vec<Self> = layers.filter_map(index).collect();
        indexes.reverse();
        indexes
    }

    /// Its two indexes, if it is an element of a table.
    pub fn point(self) -> Option<[Self; 2]> {
        self.indexes().try_into().ok()
    }

    pub fn arguments(self) -> Vec<Self> {
        self.field("arguments").map_or(Vec::new(), Self::children)
    }

    /// Of a function.
    pub fn parameters(self) -> Vec<Self> {
        let list = self
            .descendants()
            .find(|node| node.sort().contains("parameter"));
        let mut all = list.map_or(Vec::new(), Self::children);
        all.retain(|parameter| !["self", "void"].contains(&parameter.text()));
        all
    }

    /// The names of a function's first two, which mostly stand for a point. Those that it passes
    /// on to itself unchanged do not count.
    pub fn point_parameters(self) -> Option<[&'a str; 2]> {
        let is_passed_on = |place: usize, name: &str| {
            let is_same =
                |call: Self| call.arguments().get(place).map(|own| own.text()) == Some(name);
            self.is_recursive() && self.own_calls().all(is_same)
        };
        let names = self.parameters().into_iter().map(Self::name).enumerate();
        let changing = names.filter(|&(place, name)| !is_passed_on(place, name));
        changing.map(|(_, name)| name).next_array()
    }

    /// Each `return` in it that has a value, and that value.
    pub fn returns(self) -> Vec<(Self, Self)> {
        let with_value = |statement: Self| Some((statement, statement.last()?));
        self.all(Kind::Return).filter_map(with_value).collect()
    }

    /// The two sides of an assignment or an operator, and the sign between them.
    pub fn sides(self) -> Option<(Self, &'a str, Self)> {
        if !matches!(self.kind(), Kind::Assignment | Kind::Binary) {
            return None;
        }
        let (left, right) = (self.first()?, self.last()?);
        Some((left, left.sign_before(right)?, right))
    }

    fn sign_before(self, right: Self) -> Option<&'a str> {
        let gap = self.range().end..right.range().start;
        Some(self.source.code.get(gap)?.trim())
    }

    /// `x` and -2 in `x - 2`. Any other node is its own base, and is moved by 0.
    pub fn base_and_offset(self) -> Option<(Self, i64)> {
        Some(match self.sides() {
            Some((base, "+", by)) => (base, by.number()?),
            Some((base, "-", by)) => (base, -by.number()?),
            _ => (self, 0),
        })
    }

    /// Each operator within it, with its operands. Python's `0 <= a < n` has two.
    pub fn operations(self) -> impl Iterator<Item = (Self, &'a str, Self)> {
        self.all(Kind::Binary)
            .flat_map(|whole| whole.children().into_iter().tuple_windows())
            .filter_map(|(left, right): (Self, Self)| Some((left, left.sign_before(right)?, right)))
    }

    /// The operands of each operator within it that has one of these signs.
    pub fn operands(self, signs: &'static [&str]) -> impl Iterator<Item = [Self; 2]> {
        let wanted = self
            .operations()
            .filter(|(_, sign, _)| signs.contains(sign));
        wanted.map(|(left, _, right)| [left, right])
    }

    /// Whether it is an assignment or an operator with one of these signs.
    pub fn has_sign(self, signs: &[&str]) -> bool {
        self.sides().is_some_and(|sides| signs.contains(&sides.1))
    }

    /// The conditions that it joins with its own `&&` or `||`, or else itself.
    pub fn terms(self) -> Vec<Self> {
        let Some((left, sign @ ("&&" | "||" | "and" | "or"), right)) = self.sides() else {
            return vec![self];
        };
        match left.has_sign(&[sign]) {
            true => [left.terms(), vec![right]].concat(),
            false => vec![left, right],
        }
    }

    pub fn is_child_of(self, kind: Kind) -> bool {
        self.parent().is_some_and(|parent| parent.kind() == kind)
    }

    pub fn is_if_without_else(self) -> bool {
        self.kind() == Kind::If && self.field("alternative").is_none()
    }

    pub fn loops(self) -> impl Iterator<Item = Self> {
        self.ancestors().filter(|outer| outer.kind() == Kind::Loop)
    }

    /// What a loop or an `if` runs.
    pub fn body(self) -> Option<Self> {
        self.field("body").or(self.field("consequence"))
    }

    /// The statements of that, or of a function.
    pub fn steps(self) -> Vec<Self> {
        self.body().map_or(Vec::new(), Self::children)
    }

    /// Whether it lies in the head of a loop or of an `if`.
    pub fn is_in_head(self) -> bool {
        self.statement()
            .is_some_and(|statement| match statement.kind() {
                Kind::Loop | Kind::If => statement.body().is_some_and(|body| self.is_before(body)),
                _ => statement.is_field("initializer") || statement.is_field("init"),
            })
    }

    /// What an `if` or a choice tests.
    pub fn condition(self) -> Option<Self> {
        match self.kind() {
            Kind::Choice if self.source.is_python() => self.children().get(1).copied(),
            _ => self.field("condition"),
        }
        .map(Self::bare)
    }

    /// What the `if`s and the choices within it test.
    pub fn conditions(self) -> impl Iterator<Item = Self> {
        let tests = self
            .descendants()
            .filter(|node| matches!(node.kind(), Kind::If | Kind::Choice));
        tests.filter_map(Self::condition)
    }

    /// The statement that it is part of.
    pub fn statement(self) -> Option<Self> {
        use Kind::*;
        let kinds = [Statement, Declaration, Return, If, Loop];
        self.ancestors().find(|node| kinds.contains(&node.kind()))
    }

    /// The `if` whose whole first branch this statement is.
    pub fn guard(self) -> Option<Self> {
        let is_wrapper = |block: &Self| block.kind() == Kind::Block && block.children().len() == 1;
        let branch = self.parent().filter(is_wrapper).unwrap_or(self);
        branch
            .parent()
            .filter(|outer| outer.kind() == Kind::If && branch.is_field("consequence"))
    }

    pub fn is_recursive(self) -> bool {
        self.own_calls().next().is_some()
    }

    /// The calls that a function makes to itself.
    pub fn own_calls(self) -> impl Iterator<Item = Self> {
        let name = self.name();
        self.all(Kind::Call)
            .filter(move |call| call.callee() == name)
    }
}
