//! The edits that are worth trying on a source. None knows how it will be tried.

mod blocking;
mod bounds;
mod distances;
mod marks;
mod numbers;
mod statements;
mod storage;
mod streams;
mod tokens;

use std::collections::{BTreeMap, BTreeSet};

pub use tokens::tokens;

use itertools::Itertools;

use crate::judge::Judge;
use crate::source::{Edit, Family, Kind, Node, Source, Splice};

/// Edits that are tried together.
pub type Proposal = Vec<Edit>;

/// A source, what is known of it, and the edits found so far.
struct Finder<'a> {
    source: &'a Source,
    judge: Judge,
    file_io: Option<&'a str>,
    counts: BTreeSet<&'a str>,
    inputs: Vec<Node<'a>>,
    /// By a label. A fault is often made in several places, so each group is also tried whole.
    groups: BTreeMap<String, Vec<Edit>>,
}

/// The edits that have a meaning.
pub fn meaningful(source: &Source, judge: Judge, file_io: Option<&str>) -> Vec<Proposal> {
    let mut finder = Finder {
        source,
        judge,
        file_io,
        counts: source.counts(),
        inputs: source.inputs(),
        groups: BTreeMap::new(),
    };
    streams::find(&mut finder);
    numbers::find(&mut finder);
    storage::find(&mut finder);
    bounds::find(&mut finder);
    blocking::find(&mut finder);
    marks::find(&mut finder);
    distances::find(&mut finder);
    statements::find(&mut finder);
    let mut proposals: Vec<Proposal> = Vec::new();
    for (label, group) in finder.groups {
        proposals.extend(group.iter().map(|edit| vec![edit.clone()]));
        proposals.extend((!label.is_empty()).then_some(group));
    }
    proposals.into_iter().unique().collect()
}

/// An assignment to an element.
#[derive(Clone, Copy)]
struct Store<'a> {
    whole: Node<'a>,
    element: Node<'a>,
    sign: &'a str,
    value: Node<'a>,
}

impl Store<'_> {
    /// Whether each index is a number or a loop's own, as when a table is filled.
    fn is_counted_through(&self) -> bool {
        let loops = self.whole.ancestors().filter(|it| it.kind() == Kind::Loop);
        let counters = Vec::from_iter(loops.filter_map(|it| Some(it.children().first()?.name())));
        let is_plain =
            |it: &Node| counters.contains(&it.text()) || it.text().parse::<u64>().is_ok();
        self.element.indexes().iter().all(is_plain)
    }
}

impl<'a> Finder<'a> {
    /// With no label, it is tried only alone.
    fn add(&mut self, label: &str, family: Family, splices: impl IntoIterator<Item = Splice>) {
        let is_change = |it: &Splice| self.source.text[it.range.clone()] != it.text;
        let splices = splices.into_iter().filter(is_change).collect();
        let edit = Edit { family, splices };
        let group = self.groups.entry(label.into()).or_default();
        if !edit.splices.is_empty() && !group.contains(&edit) {
            group.push(edit);
        }
    }

    /// The learner's names for the two sizes.
    fn sizes(&self) -> Option<[&'a str; 2]> {
        let second = usize::from(!self.judge.is_square);
        Some([self.inputs.first()?.text(), self.inputs.get(second)?.text()])
    }

    fn horse(&self) -> Option<[&'a str; 2]> {
        let names = [self.inputs.get(2)?.text(), self.inputs.get(3)?.text()];
        self.judge.has_horse().then_some(names)
    }

    /// The statement after which the sizes, and the horse, are known.
    fn reading(&self) -> Option<Node<'a>> {
        let second = usize::from(!self.judge.is_square);
        let last = if self.judge.has_horse() { 3 } else { second };
        self.inputs.get(last)?.statement()
    }

    fn is_input(&self, name: &str) -> bool {
        self.inputs.iter().any(|input| input.text() == name)
    }

    fn is_size(&self, name: &str) -> bool {
        self.sizes().is_some_and(|sizes| sizes.contains(&name))
    }

    /// How often it names something that holds a count.
    fn counts_in(&self, node: Node) -> usize {
        let names = node.all(Kind::Name).into_iter();
        names.filter(|it| self.counts.contains(it.text())).count()
    }

    fn stores(&self) -> Vec<Store<'a>> {
        let store = |whole: Node<'a>| {
            let (element, sign, value) = whole.sides()?;
            (element.kind() == Kind::Subscript).then_some(Store {
                whole,
                element,
                sign,
                value,
            })
        };
        let assignments = self.source.all(Kind::Assignment);
        assignments.into_iter().filter_map(store).collect()
    }

    /// The stores that add up counts.
    fn sums(&self) -> Vec<Store<'a>> {
        let is_sum = |it: &Store| {
            let terms = self.counts_in(it.value) + usize::from(it.sign == "+=");
            self.counts.contains(it.element.name()) && terms >= 2
        };
        self.stores().into_iter().filter(is_sum).collect()
    }
}
