//! The edits that are worth trying on a source. None knows how it will be tried.

mod blocking;
mod bounds;
mod numbers;
mod statements;
mod storage;
mod streams;
mod tokens;

use std::collections::{BTreeMap, BTreeSet};

pub use tokens::tokens;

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
    let (counts, inputs) = (source.counts(), source.inputs());
    let mut finder = Finder {
        source,
        judge,
        file_io,
        counts,
        inputs,
        groups: BTreeMap::new(),
    };
    for find in [
        streams::find,
        numbers::find,
        storage::find,
        bounds::find,
        blocking::find,
        statements::find,
    ] {
        find(&mut finder);
    }
    let mut proposals: Vec<Proposal> = Vec::new();
    for (label, group) in finder.groups {
        let alone = group.iter().map(|edit| vec![edit.clone()]);
        for proposal in alone.chain((!label.is_empty()).then(|| group.clone())) {
            proposals.extend((!proposals.contains(&proposal)).then_some(proposal));
        }
    }
    proposals
}

impl<'a> Finder<'a> {
    /// With no label, it is tried only alone.
    fn add(&mut self, label: &str, family: Family, splices: impl IntoIterator<Item = Splice>) {
        let splices: Vec<Splice> = splices
            .into_iter()
            .filter(|it| self.source.text[it.range.clone()] != it.text)
            .collect();
        let (edit, group) = (
            Edit { family, splices },
            self.groups.entry(label.into()).or_default(),
        );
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
        let last = if self.judge.has_horse() {
            3
        } else {
            usize::from(!self.judge.is_square)
        };
        self.inputs.get(last)?.statement()
    }

    /// Each assignment to an element: the whole, the element, the sign and the value.
    fn stores(&self) -> Vec<(Node<'a>, Node<'a>, &'a str, Node<'a>)> {
        let store = |node: Node<'a>| {
            node.sides()
                .map(|(left, sign, right)| (node, left, sign, right))
        };
        let all = self
            .source
            .all(Kind::Assignment)
            .into_iter()
            .filter_map(store);
        all.filter(|(_, left, ..)| left.kind() == Kind::Subscript)
            .collect()
    }

    /// The stores that add up counts.
    fn sums(&self) -> Vec<(Node<'a>, Node<'a>, &'a str, Node<'a>)> {
        let adds = |sign: &str, value: Node| {
            let terms = value
                .all(Kind::Name)
                .into_iter()
                .filter(|name| self.counts.contains(name.text()));
            terms.count() + usize::from(sign == "+=") >= 2
        };
        self.stores()
            .into_iter()
            .filter(|&(_, left, sign, right)| {
                self.counts.contains(left.name()) && adds(sign, right)
            })
            .collect()
    }

    /// The splices for each match of `pattern` in the code of `node`.
    fn replacing(node: Node, pattern: &regex_lite::Regex, text: &str) -> Vec<Splice> {
        let start = node.range().start;
        pattern
            .find_iter(node.code())
            .map(|found| Splice::new(start + found.start()..start + found.end(), text))
            .collect()
    }
}
