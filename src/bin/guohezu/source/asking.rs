//! How a program asks whether a point is blocked, as code that can ask it of any point.

use std::ops::Range;

use itertools::{Itertools, chain};

use super::point_test::{COLUMN, ROW, Test};
use super::{Kind, Node, Parts, Splice, Store, plus, spliced};

/// A program asks in few ways, and each one more is a variant to build.
const MOST_TESTS: usize = 4;

impl<'a> Parts<'a> {
    /// The expressions by which it may tell a blocked point, as they would be written between its
    /// marking and its counting.
    pub fn tests(&self) -> Vec<Test> {
        let split = self.body.as_ref().map(|body| body.split);
        let here = split.or(self.core.first().copied());
        let Some(here) = here.filter(|_| self.judge.has_obstacles() && !self.judge.calls()) else {
            return Vec::new();
        };
        let tables = self
            .asked_elements()
            .map(|element| element.text().split('[').next());
        let functions = self
            .predicates()
            .into_iter()
            .filter(|function| function.parameters().len() == 2);
        let calls = functions.map(|function| {
            self.source
                .spell(&format!("{}({ROW}, {COLUMN})", function.name()))
        });
        let lists = self
            .source
            .root()
            .operands(&["in", "not in"])
            .filter(|[point, _]| point.kind() == Kind::List);
        let members = lists.map(|[_, list]| format!("({ROW}, {COLUMN}) in {}", list.text()));
        let others = chain!(calls, self.formulas(here), members).map(Test);
        chain(tables.flatten().map(Test::element), others)
            .unique_by(|test| test.0.replace(['!', ' '], ""))
            .take(MOST_TESTS)
            .collect()
    }

    /// The elements that it marks, that its counting looks at, and that it reads a map into.
    fn asked_elements(&self) -> impl Iterator<Item = Node<'a>> {
        let elements = |node: Node<'a>| node.all(Kind::Subscript);
        let conditions = self.source.root().conditions();
        let conditions =
            conditions.filter(|&condition| self.is_counting(condition) || self.core.is_empty());
        let reads = self
            .source
            .reads()
            .into_iter()
            .filter(|_| !self.judge.has_horse());
        chain!(
            self.marks().into_iter().map(|mark| mark.element),
            conditions
                .flat_map(elements)
                .filter(|element| element.point().is_some()),
            reads.filter_map(Node::statement).flat_map(elements),
        )
    }

    /// Each of its askings as it would be written `here`, and then any of them.
    fn formulas(&self, here: Node<'a>) -> Vec<String> {
        let written = |terms: Vec<Node<'a>>| {
            let sign = terms[0].parent()?.sides().map_or("", |(_, sign, _)| sign);
            let texts: Option<Vec<_>> = terms
                .iter()
                .map(|&term| self.template(term, here))
                .collect();
            Some(texts?.join(&self.source.spell(&format!(" {sign} "))))
        };
        let mut all = self
            .askings()
            .into_iter()
            .filter_map(written)
            .unique()
            .collect_vec();
        if all.len() > 1 {
            let or = self.source.spell(" || ");
            all.push(all.iter().map(|formula| format!("({formula})")).join(&or));
        }
        all
    }

    /// A term with holes for its point, and with what its local variables stand for written out.
    fn template(&self, term: Node<'a>, here: Node<'a>) -> Option<String> {
        let [row, column] = self.point_asked(term)?.map(|name| format!("\0{name}\0"));
        let text = self.written_out(term, here, 0)?;
        Some(text.replace(&row, ROW).replace(&column, COLUMN))
    }

    /// The variables for the row and the column that a term asks about.
    pub fn point_asked(&self, term: Node<'a>) -> Option<[String; 2]> {
        let text = self.written_out(term, term, 0)?;
        let free = text.split('\0').skip(1).step_by(2).unique();
        // The row comes first, as the outer loop's index or the first parameter.
        let first_use = |&name: &&str| {
            let mut names = self.source.all(Kind::Name);
            names.position(|other| other.text() == name && self.is_counting(other))
        };
        free.sorted_by_key(first_use).map_into().collect_array()
    }

    /// With the inputs as they are called `here`, and each free name between NULs.
    fn written_out(&self, node: Node<'a>, here: Node<'a>, depth: usize) -> Option<String> {
        const DEEPEST: usize = 3;
        let (mut splices, code) = (Vec::new(), &self.source.code);
        let (assignments, marks) = (self.source.assignments(), self.marks());
        for name in node.all(Kind::Name) {
            let (Range { start, end }, spelling) = (name.range(), name.text());
            let is_head = code[end..].trim_start().starts_with(['(', '[', '.', ':']);
            let is_local = |(target, _): &&(Node<'a>, _)| {
                target.text() == spelling && self.is_counting(*target)
            };
            let is_index = |mark: &Store| mark.element.text().contains(&format!("[{spelling}]"));
            let text = match (
                self.place_of(name),
                assignments.iter().filter(is_local).exactly_one(),
            ) {
                _ if is_head || code[..start].ends_with('.') => continue,
                (Some(place), _) => self.input_at(here, place)?.to_owned(),
                (_, Ok(&(_, value))) if self.is_of_pieces(value) && depth < DEEPEST => {
                    match self.written_out(value, here, depth + 1)? {
                        text if value.kind() == Kind::Call || name == node => text,
                        text => format!("({text})"),
                    }
                }
                _ if self.is_of_pieces(name) && !marks.iter().any(is_index) => continue,
                _ => format!("\0{spelling}\0"),
            };
            let from = node.range().start;
            splices.push(Splice::new(start - from..end - from, text));
        }
        spliced(node.text(), &splices)
    }

    /// The conditions that may hold on just the blocked points: one, if its marks have been seen.
    pub fn blocked_tests(&self) -> Vec<Test> {
        if let Some(marking) = self.marking.as_ref().filter(|_| self.judge.has_obstacles()) {
            return vec![marking.blocked.clone()];
        }
        let tests = self.tests();
        if let Some(horse) = self.core.first().and_then(|&core| self.horse_at(core))
            && tests.is_empty()
        {
            return vec![self.control(horse, 0), self.control(horse, 1)];
        }
        let both = |test: Test| [Test(self.source.negation(&test.0)), test];
        tests.into_iter().flat_map(both).collect()
    }

    /// That the horse controls the point, where its own is at `horse` plus `beside`.
    pub fn control(&self, horse: [&str; 2], beside: i64) -> Test {
        let [a, b] = [(ROW, horse[0]), (COLUMN, horse[1])]
            .map(|(index, own)| plus(&format!("{index} - {own}"), -beside));
        let [x, y] = horse.map(|own| plus(own, beside));
        Test(self.source.spell(&format!(
            "({ROW} == {x} && {COLUMN} == {y}) || ({a}) * ({a}) + ({b}) * ({b}) == 5"
        )))
    }
}
