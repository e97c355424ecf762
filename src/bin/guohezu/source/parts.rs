//! The four parts of a solution: it reads, marks, counts and prints.

use std::collections::BTreeSet;

use itertools::chain;

use super::names::Variable;
use super::{Kind, Node, Source, Splice, Syntax, Test};
use crate::judge::Judge;

/// An id is the name in small letters, and scripts rely on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    Read,
    Mark,
    Count,
    Print,
}

impl Part {
    pub const ALL: [Self; 4] = [Self::Read, Self::Mark, Self::Count, Self::Print];
}

pub struct Parts<'a> {
    pub source: &'a Source,
    pub judge: Judge,
    /// The function that the judge calls, if it calls one.
    pub called: Option<Node<'a>>,
    /// The variables that it reads into, in order, or that function's sizes.
    pub inputs: Vec<Node<'a>>,
    /// Those, and the parameters that they are passed to, each with its place in the input.
    aliases: Vec<(Variable<'a>, usize)>,
    /// The variables whose values come from the horse, or from a blocked cell.
    pub(super) of_pieces: Vec<Variable<'a>>,
    /// The variables and functions through which a count reaches the output.
    pub counts: BTreeSet<&'a str>,
    /// The sums, the recursive calls and the uses of a queue: what its counting turns on.
    pub core: Vec<Node<'a>>,
    pub body: Option<Body<'a>>,
    /// How it marks a point, once that has been seen in its runs.
    pub marking: Option<Marking>,
}

/// The block whose statements mark and then count.
pub struct Body<'a> {
    pub block: Node<'a>,
    pub marking: Vec<Node<'a>>,
    pub counting: Vec<Node<'a>>,
    /// The statement after which the marks are complete, and counting begins. If a function
    /// counts from its first statement, it is the block.
    pub split: Node<'a>,
    /// The value that it prints or returns in the end.
    pub answer: Option<Node<'a>>,
}

/// What a program's runs show of its marks.
#[derive(Clone)]
pub struct Marking {
    /// It holds on the points that the program takes to be blocked.
    pub blocked: Test,
    /// The index of the first row and column.
    pub shift: i64,
    /// By how much the index of the last exceeds the program's own size.
    pub beyond: i64,
    /// By how much the index of the horse's own point exceeds the program's own numbers for it.
    pub beside: i64,
}

impl Marking {
    /// A function that is called makes no marks. Its first parameter is the grid, if there is one.
    pub(super) fn given(function: Node) -> Option<Self> {
        let Test(cell) = Test::element(function.parameters().first()?.name());
        Some(Self {
            blocked: Test(function.source.spell(&format!("{cell} == 1"))),
            shift: 0,
            beyond: -1,
            beside: 0,
        })
    }
}

/// An assignment to an element.
#[derive(Clone, Copy)]
pub struct Store<'a> {
    pub whole: Node<'a>,
    pub element: Node<'a>,
    pub sign: &'a str,
    /// In `a[0] = a[1] = 1`, the 1.
    pub value: Node<'a>,
}

impl Store<'_> {
    /// Whether it makes one count of others.
    pub fn is_sum(&self) -> bool {
        let (table, depth) = (self.element.name(), self.element.indexes().len());
        let mut terms = self.value.all(Kind::Subscript);
        terms.any(|term| term.name() == table && term.indexes().len() == depth)
    }
}

impl<'a> Parts<'a> {
    pub fn of(source: &'a Source, judge: Judge) -> Self {
        let called = source.called_by(judge);
        let inputs = called.map_or_else(|| source.inputs(), |function| function.given_sizes(judge));
        let mut parts = Self {
            called,
            counts: source.counts(&inputs, called),
            aliases: source.aliases(&inputs),
            source,
            judge,
            inputs,
            of_pieces: Vec::new(),
            core: Vec::new(),
            body: None,
            marking: called.and_then(Marking::given),
        };
        let takes = source.calls(&["pop", "popleft", "poll", "pop_front"]);
        let calls = source.all(Kind::Function).flat_map(Node::own_calls);
        parts.core = chain!(parts.sums().into_iter().map(|sum| sum.whole), calls, takes).collect();
        parts.of_pieces = parts.derived_from_pieces();
        parts.body = parts.find_body();
        parts
    }

    /// The place in the input of the number that this holds.
    pub fn place_of(&self, node: Node<'a>) -> Option<usize> {
        let mut alike = self.aliases.iter().filter(|alias| alias.0.0 == node.text());
        alike
            .find(|alias| alias.0 == node.variable())
            .map(|alias| alias.1)
    }

    /// What the number at this place in the input is called at `node`.
    pub fn input_at(&self, node: Node<'a>, place: usize) -> Option<&'a str> {
        let is_seen = |((_, scope), own): &&(Variable, usize)| *own == place && node.is_in(*scope);
        self.aliases
            .iter()
            .rfind(is_seen)
            .map(|&((name, _), _)| name)
    }

    pub fn sizes_at(&self, node: Node<'a>) -> Option<[&'a str; 2]> {
        Some([
            self.input_at(node, 0)?,
            self.input_at(node, self.sizes() - 1)?,
        ])
    }

    pub fn horse_at(&self, node: Node<'a>) -> Option<[&'a str; 2]> {
        Some([self.input_at(node, 2)?, self.input_at(node, 3)?]).filter(|_| self.judge.has_horse())
    }

    /// How many numbers give the size.
    pub fn sizes(&self) -> usize {
        2 - usize::from(self.judge.is_square)
    }

    pub fn is_size(&self, node: Node<'a>) -> bool {
        self.place_of(node)
            .is_some_and(|place| place < self.sizes())
    }

    /// Whether an index names the first or the last row or column, whatever the input.
    pub fn is_fixed(&self, index: Node<'a>) -> bool {
        index.all(Kind::Name).all(|name| self.is_size(name)) || self.is_size(index)
    }

    /// The statement after which the sizes, and the horse, are known.
    pub fn reading(&self) -> Option<Node<'a>> {
        let count = self.sizes() + 2 * usize::from(self.judge.has_horse());
        self.inputs.get(count - 1)?.statement()
    }

    /// Whether this loop goes round once for each input, as `while (cin >> n)` does.
    pub(super) fn is_per_input(&self, around: Node) -> bool {
        self.inputs.first().is_some_and(|first| first.is_in(around))
    }

    /// The edit that lets a called function return a `long`, which Java does not narrow by itself.
    pub fn narrowed_answer(&self) -> Vec<Splice> {
        let is_needed = self.called.is_some() && self.source.syntax == Syntax::Java;
        match self.body.as_ref().and_then(|body| body.answer) {
            Some(answer) if is_needed && answer.kind() == Kind::Binary => answer.wrap("(int) (@)"),
            Some(answer) if is_needed => answer.wrap("(int) @"),
            _ => Vec::new(),
        }
    }

    /// Its function that returns a count by calling itself.
    pub fn recursion(&self) -> Option<Node<'a>> {
        let mut functions = self.source.all(Kind::Function);
        functions.find(|function| function.is_recursive() && self.counts.contains(function.name()))
    }

    /// Whether it names something that holds a count.
    pub fn has_count(&self, node: Node) -> bool {
        node.all(Kind::Name)
            .any(|name| self.counts.contains(name.text()))
    }

    pub fn stores(&self) -> impl Iterator<Item = Store<'a>> + use<'a> {
        self.source.all(Kind::Assignment).filter_map(|whole| {
            let (element, sign, mut value) = whole.sides()?;
            while let Some((_, "=", inner)) = value.sides() {
                value = inner;
            }
            (element.kind() == Kind::Subscript).then_some(Store {
                whole,
                element,
                sign,
                value,
            })
        })
    }

    /// The stores that add up counts, from their own table or from variables that took them.
    pub fn sums(&self) -> Vec<Store<'a>> {
        let adds_counts = |store: &Store| {
            let mut sums = store.value.operands(&["+"]);
            self.counts.contains(store.element.name())
                && sums.any(|[a, b]| self.has_count(a) && self.has_count(b))
        };
        self.stores()
            .filter(|store| store.is_sum() || adds_counts(store))
            .collect()
    }

    /// The last value printed outside any loop of its own, and its print.
    pub fn printed(&self) -> Option<(Node<'a>, Node<'a>)> {
        let mut prints = self.source.prints();
        prints.retain(|(print, _)| print.loops().all(|around| self.is_per_input(around)));
        prints.into_iter().rev().find_map(|(print, values)| {
            Some((
                print,
                values.into_iter().rfind(|value| self.has_count(*value))?,
            ))
        })
    }
}
