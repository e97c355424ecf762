//! Which code belongs to which part.

use std::ops::Range;

use itertools::chain;

use super::{Kind, Node, Part, Parts};

impl<'a> Parts<'a> {
    /// The statements and functions of one part.
    pub fn nodes_of(&self, part: Part) -> Vec<Node<'a>> {
        // A function that is called does nothing but count.
        match self.called {
            Some(function) if part == Part::Count => return function.reach(),
            Some(_) => return Vec::new(),
            None => {}
        }
        match (part, &self.body) {
            (Part::Read, _) => chain(self.source.reads(), self.inputs.clone())
                .filter_map(Node::statement)
                .filter(|statement| statement.body().is_none())
                .collect(),
            (Part::Mark, _) => self.marking_places(),
            (Part::Count, Some(body)) => {
                let reached = chain(&body.counting, &body.answer).flat_map(|node| node.reach());
                let marking = self.marking_places();
                reached.filter(|node| !marking.contains(node)).collect()
            }
            (Part::Count, None) => {
                let around = |core: &Node<'a>| core.loops().last().or(core.within(Kind::Function));
                self.core.iter().filter_map(around).collect()
            }
            (Part::Print, _) => self
                .source
                .prints()
                .into_iter()
                .map(|print| print.0)
                .collect(),
        }
    }

    /// Tells the part in which some bytes lie: that of the smallest of their nodes around them.
    pub fn locator(&self) -> impl Fn(Range<usize>) -> Option<Part> + use<'a> {
        let mut all = Vec::new();
        for read in self.nodes_of(Part::Read) {
            let only_reads = |around: &Node| around.range().end == read.range().end;
            all.extend(
                read.loops()
                    .filter(only_reads)
                    .map(|node| (Part::Read, node)),
            );
        }
        for part in Part::ALL {
            all.extend(self.nodes_of(part).into_iter().map(|node| (part, node)));
        }
        // A table's declaration belongs with its use.
        let marked = self.marked_tables();
        for declared in self
            .source
            .all(Kind::Name)
            .filter(|name| name.is_declared())
        {
            let name = declared.text();
            let part = match (marked.contains(&name), self.counts.contains(name)) {
                (true, false) => Part::Mark,
                (false, true) => Part::Count,
                _ => continue,
            };
            let wider = [Kind::Declaration, Kind::Function, Kind::Block, Kind::Loop];
            let is_own = |outer: &Node| outer.name() == name && !wider.contains(&outer.kind());
            all.extend(
                declared
                    .ancestors()
                    .take_while(is_own)
                    .last()
                    .map(|node| (part, node)),
            );
        }
        move |bytes| {
            let around = all.iter().filter(|(_, node)| node.holds(&bytes));
            Some(around.min_by_key(|(_, node)| node.range().len())?.0)
        }
    }
}
