//! Where in a solution marking ends and counting begins.

use itertools::chain;

use super::{Body, Kind, Node, Parts};

impl<'a> Parts<'a> {
    pub(super) fn find_body(&self) -> Option<Body<'a>> {
        let marks = self.marking_nodes();
        // Counting cannot begin before these have run, and is done only after the goal has.
        let mut anchors = [self.source.reads(), self.inputs.clone()].concat();
        anchors.retain(|anchor| anchor.kind() != Kind::Subscript);
        // A parameter is known before any statement runs.
        anchors.retain(|anchor| self.called.is_none() || anchor.statement().is_some());
        anchors.extend(&marks);
        let goal = match &self.core[..] {
            [] => Vec::from_iter(self.printed().map(|(print, _)| print)),
            core => core.to_vec(),
        };
        let after_anchors =
            |steps: &[Node]| Some(steps.iter().rposition(|step| step.reaches_any(&anchors))? + 1);

        // The innermost block that marks and counts in different statements, once for each input.
        let suits = |&block: &Node<'a>| {
            let steps = steps_of(block);
            let counts = |from| goal.is_empty() || any_reaches(&steps[from..], &goal);
            !self.inputs.is_empty()
                && block.loops().all(|around| self.is_per_input(around))
                && marks.iter().all(|&mark| any_reaches(&steps, &[mark]))
                && after_anchors(&steps).is_some_and(counts)
        };
        let blocks = self.source.all(Kind::Block).filter(suits);
        let given = self.called.and_then(Node::body);
        let block = given.or_else(|| blocks.min_by_key(|block| block.reach().len()))?;

        let (steps, answer) = (steps_of(block), self.answer_of(block));
        let from = after_anchors(&steps).unwrap_or(0);
        let idle = steps[from..]
            .iter()
            .take_while(|&&step| self.is_idle(step, &goal));
        let (before, rest) = steps.split_at(from + idle.count());
        let is_work = |step: &Node<'a>| {
            step.kind() == Kind::Loop || self.has_count(*step) || step.reach().len() > 1
        };
        let end = steps
            .iter()
            .position(|&step| answer.is_some_and(|answer| answer.is_in(step)));
        let end = end.or(steps.iter().rposition(is_work).map(|last| last + 1));
        let late = &rest[..end.unwrap_or(0).saturating_sub(before.len())];
        let early = before.iter().filter(|&&step| {
            self.has_only_counts(step) && !self.is_idle(step, &goal) && !step.reaches_any(&anchors)
        });
        // In Python, what is defined in between runs in its turn too.
        let prelude = block
            .children()
            .into_iter()
            .take_while(|step| Some(step) != rest.first());
        Some(Body {
            block,
            marking: steps
                .iter()
                .copied()
                .filter(|step| step.reaches_any(&marks))
                .collect(),
            counting: chain(early, late).copied().collect(),
            split: prelude.last().or(given)?,
            answer,
        })
    }

    fn answer_of(&self, block: Node<'a>) -> Option<Node<'a>> {
        let returned = block.returns().pop();
        let returned = returned.filter(|&(statement, value)| {
            statement.parent() == Some(block) && self.has_count(value)
        });
        let printed = self.printed().filter(|(print, _)| print.is_in(block));
        returned.or(printed).map(|(_, value)| value)
    }

    /// Whether it only declares something, shows the marks, works on the horse, or moves the inputs as `n += 2` does.
    fn is_idle(&self, step: Node<'a>, goal: &[Node]) -> bool {
        let binds = step.first().and_then(|first| first.like("A = B"));
        let declares = step.kind() == Kind::Declaration
            || binds.is_some_and(|[target, _]| target.is_declared());
        let prints = self.source.prints();
        let shows = step.kind() == Kind::Loop && prints.iter().any(|(print, _)| print.is_in(step));
        let mut names = step.all(Kind::Name);
        let is_horse = |name: Node<'a>| self.place_of(name).is_some() && !self.is_size(name);
        let marks =
            self.judge.has_horse() && !self.has_count(step) && step.all(Kind::Name).any(is_horse);
        (declares || shows || marks) && !step.reaches_any(goal)
            || step.kind() == Kind::Statement && names.all(|name| self.place_of(name).is_some())
    }

    /// Whether it names a count, and no table that holds both counts and marks.
    fn has_only_counts(&self, step: Node<'a>) -> bool {
        let mut shared = self.marked_tables();
        shared.retain(|table| self.counts.contains(table));
        self.has_count(step)
            && !step
                .all(Kind::Name)
                .any(|name| shared.contains(&name.text()))
    }
}

fn steps_of(block: Node<'_>) -> Vec<Node<'_>> {
    let children = block.children().into_iter();
    children.filter(|child| !child.is_definition()).collect()
}

fn any_reaches(steps: &[Node], targets: &[Node]) -> bool {
    steps.iter().any(|step| step.reaches_any(targets))
}
