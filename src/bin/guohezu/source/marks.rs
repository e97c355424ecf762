//! How a program marks the blocked points, and which of its code does that.

use itertools::{Itertools, chain};

use super::names::Variable;
use super::{Kind, Node, Parts, Store};

impl<'a> Parts<'a> {
    /// These three are 0 until its marks have been seen.
    pub fn shift(&self) -> i64 {
        self.marking.as_ref().map_or(0, |marking| marking.shift)
    }

    pub fn beyond(&self) -> i64 {
        self.marking.as_ref().map_or(0, |marking| marking.beyond)
    }

    pub fn beside(&self) -> i64 {
        self.marking.as_ref().map_or(0, |marking| marking.beside)
    }

    pub(super) fn derived_from_pieces(&self) -> Vec<Variable<'a>> {
        let first = self.sizes() + usize::from(!self.judge.has_horse());
        let mut derived =
            Vec::from_iter(self.inputs.iter().skip(first).map(|input| input.variable()));
        let mut flows = [self.source.assignments(), self.source.passings()].concat();
        flows.extend(self.additions());
        flows.retain(|flow| flow.0.kind() != Kind::Subscript);
        while let Some(index) = flows.iter().position(|flow| mentions(flow.1, &derived)) {
            derived.push(flows.swap_remove(index).0.variable());
        }
        derived
    }

    /// Each collection that something is put into, and the call that does it.
    fn additions(&self) -> impl Iterator<Item = (Node<'a>, Node<'a>)> {
        let calls = self
            .source
            .calls(&["add", "append", "insert", "push_back", "update"]);
        calls.filter_map(|call| Some((call.all(Kind::Name).next()?, call)))
    }

    pub fn is_of_pieces(&self, node: Node<'a>) -> bool {
        mentions(node, &self.of_pieces)
    }

    /// Whether it lies in the loops or the function that count.
    pub(super) fn is_counting(&self, node: Node<'a>) -> bool {
        let around = |core: &Node<'a>| {
            let recursion = core
                .within(Kind::Function)
                .filter(|function| function.is_recursive());
            recursion.or(core
                .loops()
                .filter(|&outer| !self.is_per_input(outer))
                .last())
        };
        self.core
            .iter()
            .filter_map(around)
            .any(|counting| node.is_in(counting))
    }

    /// The stores that mark a point of a table.
    pub fn marks(&self) -> Vec<Store<'a>> {
        let is_mark = |store: &Store<'a>| {
            let guards = store
                .whole
                .ancestors()
                .filter(|outer| outer.kind() == Kind::If);
            let mut causes = chain([store.whole], guards.filter_map(Node::condition));
            store
                .element
                .point()
                .is_some_and(|point| !point.iter().any(|&index| self.is_fixed(index)))
                && causes.any(|cause| self.is_of_pieces(cause))
                && !self.is_counting(store.whole)
        };
        self.stores().filter(is_mark).collect()
    }

    pub fn marked_tables(&self) -> Vec<&'a str> {
        self.marks()
            .iter()
            .map(|mark| mark.element.name())
            .collect()
    }

    /// By how much the end's index in its marks exceeds its sizes, going by its counting: 1 where
    /// `f[i][j]` is summed unless `g[i - 1][j - 1]`, and `f[n + 2][m + 2]` is printed.
    pub fn end_beyond_sizes(&self) -> Option<i64> {
        let offset = |element: Node| Some(element.point()?[0].base_and_offset()?.1);
        let table = self.marked_tables().pop()?;
        let mut elements = self.source.all(Kind::Subscript);
        let asked =
            elements.find(|&element| element.name() == table && self.is_counting(element))?;
        let (printed, summed) = (self.body.as_ref()?.answer?, self.sums().pop()?.element);
        Some(offset(printed)? - offset(summed)? + offset(asked)?)
    }

    /// Whether it has marks, and nothing in them could move the board by more than a jump.
    pub fn marks_near_origin(&self) -> bool {
        let places = self.marking_places();
        let mut sums = places.iter().flat_map(|place| place.operands(&["+"]));
        !places.is_empty() && sums.all(|[_, by]| by.number().is_none_or(|number| number <= 2))
    }

    /// Its marks, and whatever fills a list or a set with the horse's points.
    pub(super) fn marking_nodes(&self) -> Vec<Node<'a>> {
        let is_list =
            |node: Node| node.kind() == Kind::List || node.sort().contains("comprehension");
        let mut made = self.source.assignments();
        made.retain(|(_, value)| value.descendants().any(is_list));
        let predicates = self.predicates();
        let filled = chain(made, self.additions())
            .map(|(_, value)| value)
            .filter(|&value| {
                let is_asking = predicates.iter().any(|&function| value.is_in(function));
                self.is_of_pieces(value) && !self.is_counting(value) && !is_asking
            });
        chain(self.marks().into_iter().map(|mark| mark.whole), filled).collect()
    }

    /// Its functions that say something of a point, from the horse or from a table.
    pub fn predicates(&self) -> Vec<Node<'a>> {
        let is_predicate = |&function: &Node<'a>| {
            let looks = |node: &Node<'a>| {
                self.is_of_pieces(*node)
                    || node
                        .all(Kind::Subscript)
                        .any(|element| element.point().is_some())
            };
            function.parameters().len() >= 2
                && !function.returns().is_empty()
                && !function.reaches_any(&self.core)
                && !self.counts.contains(function.name())
                && function.reach().iter().any(looks)
        };
        self.source
            .all(Kind::Function)
            .filter(is_predicate)
            .collect()
    }

    /// For each condition in its counting, the terms that depend on the horse or call a predicate.
    pub fn askings(&self) -> Vec<Vec<Node<'a>>> {
        let predicates = self.predicates();
        let asks = |&term: &Node<'a>| {
            self.is_of_pieces(term)
                || term
                    .reach()
                    .iter()
                    .any(|reached| predicates.contains(reached))
        };
        let asking = |condition: Node<'a>| match condition.has_sign(&["&&", "and"])
            && condition.terms().iter().all(asks)
        {
            // Each may then ask about the row or the column alone.
            true => vec![condition],
            false => condition.terms().into_iter().filter(asks).collect(),
        };
        let conditions = self.source.root().conditions();
        let all = conditions
            .filter(|&condition| self.is_counting(condition))
            .map(asking);
        all.filter(|terms| !terms.is_empty()).collect()
    }

    pub(super) fn marking_places(&self) -> Vec<Node<'a>> {
        let statements = self.body.iter().flat_map(|body| &body.marking);
        let mut places = statements
            .flat_map(|statement| statement.reach())
            .collect_vec();
        places.extend(chain(self.marking_nodes(), self.predicates()));
        // Its counting may work a mark out as it goes: in a test, in a variable or a row at a time.
        let terms = self.askings().into_iter().flatten();
        places.extend(terms.filter(|term| term.kind() == Kind::Binary && term.is_formula()));
        let assignments = self.source.assignments();
        for &(target, value) in assignments
            .iter()
            .filter(|assignment| self.is_of_pieces(assignment.1))
        {
            if target.kind() == Kind::Name && self.is_counting(target) && !self.has_count(value) {
                places.push(value);
            } else if target.kind() == Kind::Subscript
                && !self.has_count(target)
                && !self.has_count(value)
            {
                places.extend(
                    target
                        .loops()
                        .find(|around| !around.reaches_any(&self.core)),
                );
            }
        }
        // The tables of jumps.
        let names = places.iter().flat_map(|place| place.all(Kind::Name));
        let used = names.map(Node::text).collect_vec();
        for (name, list) in assignments {
            let is_table = list.kind() == Kind::List && list.children().len() > 2;
            places.extend((is_table && used.contains(&name.name())).then_some(list));
        }
        places
    }
}

fn mentions<'a>(node: Node<'a>, variables: &[Variable<'a>]) -> bool {
    // The spelling is much quicker to compare than the scope is to find.
    let is_named = |named: &Node| variables.iter().any(|(name, _)| *name == named.text());
    let mut named = node.descendants().filter(is_named);
    named.any(|name| variables.contains(&name.variable()))
}
