//! Where a blocked point must count 0: at the start, at the end, on an edge and in a rolling row.
//!
//! Each edit asks whether a point is blocked just as the learner does elsewhere.

use itertools::{Itertools, iproduct};

use super::{Finder, Store};
use crate::source::{Family, Kind, Node, Splice, spliced};

/// A program tests its points in few ways, and each one more multiplies the edits.
const MOST_TESTS: usize = 3;

/// A condition on a point, with `ROW` and `COLUMN` for its coordinates.
struct Test(String);

pub const ROW: &str = "\u{1}";
pub const COLUMN: &str = "\u{2}";

impl Test {
    fn of(&self, row: &str, column: &str) -> String {
        self.0.replace(ROW, row).replace(COLUMN, column)
    }
}

pub fn find(finder: &mut Finder) {
    for (number, test) in tests(finder).iter().enumerate() {
        ends(finder, test);
        edges_by_test(finder, test, number);
        sums(finder, test);
    }
    edges(finder);
    rolling_rows(finder);
}

/// The conditions that may say whether a point is blocked, and their opposites.
fn tests(finder: &Finder) -> Vec<Test> {
    let source = finder.source;
    let asked = source
        .conditions()
        .into_iter()
        .flat_map(parts)
        .filter_map(|part| {
            let start = part.range().start;
            let splice = |(hole, mark): (Node, &str)| {
                Splice::new(hole.range().start - start..hole.range().end - start, mark)
            };
            let splices = holes(finder, part).into_iter().map(splice).collect_vec();
            spliced(part.text(), &splices).filter(|_| !splices.is_empty())
        });
    let mut texts = asked.collect_vec();
    // A mark says how to find it, where nothing looks for it yet or it is a count of 0.
    for (Store { element, value, .. }, [x, _]) in iproduct!(finder.stores(), finder.horse()) {
        let cell = format!("{}[{ROW}][{COLUMN}]", element.name());
        let is_asked = value.text() != "0" && texts.iter().any(|text| text.contains(&cell));
        let is_mark = matches!(element.indexes()[..], [row, _] if row.name() == x);
        if is_mark && !is_asked && value.kind() != Kind::Assignment {
            texts.push(format!("{cell} == {}", value.text()));
        }
    }
    // Those about a table come first, since they hold anywhere after it is filled.
    texts.sort_by_key(|text| !text.contains('[') || text.contains(['&', '|']));
    let both = texts
        .into_iter()
        .flat_map(|text| [source.negation(&text), text]);
    let distinct = both.unique_by(|text| text.replace(' ', ""));
    distinct.take(2 * MOST_TESTS).map(Test).collect()
}

/// Where a condition names the row and the column of a point, if it is about one.
pub fn holes<'a>(finder: &Finder, condition: Node<'a>) -> Vec<(Node<'a>, &'static str)> {
    // What is added to something is a jump, as in `x + d[k][0]`.
    let is_jump = |it: &Node| it.parent().is_some_and(|sum| sum.has_sign(&["+", "-"]));
    let elements = condition.all(Kind::Subscript).into_iter();
    let elements = elements.filter(|it| !is_jump(it)).map(Node::indexes);
    let elements = elements.filter(|indexes| indexes.len() == 2).collect_vec();
    if let [indexes] = &elements[..]
        && !indexes.iter().any(|index| index.code().contains('+'))
    {
        return vec![(indexes[0], ROW), (indexes[1], COLUMN)];
    }
    let (code, mut names) = (&finder.source.code, condition.all(Kind::Name));
    let is_of_horse = |[x, _]: [&str; 2]| names.iter().any(|name| name.text() == x);
    let is_lookup = elements.len() == 1
        || !condition.all(Kind::Call).is_empty()
        || condition.code().contains(" in ")
        || finder.horse().is_some_and(is_of_horse);
    names.retain(|name| {
        let (before, after) = (&code[..name.range().start], &code[name.range().end..]);
        let is_head = after.trim_start().starts_with(['[', '(', '.']) || before.ends_with("in ");
        !is_head && !finder.is_input(name.text())
    });
    if !is_lookup || names.iter().map(|name| name.text()).all_equal() {
        return Vec::new();
    }
    let mark = |name: Node| [COLUMN, ROW][usize::from(name.text() == names[0].text())];
    // In `free(i - 1, j)` the row is all of `i - 1`.
    let is_step = |it: &Node| pattern!(r"^\w+ *[-+] *1$").is_match(it.text());
    let hole = |&name: &Node<'a>| (name.parent().filter(is_step).unwrap_or(name), mark(name));
    names.iter().map(hole).collect()
}

/// A condition, and the conditions that it joins.
fn parts(condition: Node) -> Vec<Node> {
    let mut all = vec![condition];
    if let Some((left, "&&" | "||" | "and" | "or", right)) = condition.sides() {
        all.extend([left, right].map(Node::bare).into_iter().flat_map(parts));
    }
    all
}

fn zero_if(finder: &Finder, blocked: &str, value: &str) -> String {
    match captures!(r"^(?:!|not )\((.*)\)$", blocked) {
        Some([free]) if !free.contains('(') => finder.source.choice(free, value, "0"),
        _ => finder.source.choice(blocked, "0", value),
    }
}

fn ends(finder: &mut Finder, test: &Test) {
    for (print, values) in finder.source.prints() {
        let Some(value) = values.last().filter(|it| finder.counts.contains(it.name())) else {
            continue;
        };
        let own = value.indexes().first_chunk().map(|it| it.map(Node::text));
        let points = [own, finder.sizes(), Some(["0", "0"]), Some(["1", "1"])];
        for [row, column] in points.into_iter().flatten() {
            let mut code = zero_if(finder, &test.of(row, column), "@");
            if print.kind() != Kind::Call {
                code = format!("({code})");
            }
            finder.add("", Family::Logic, value.wrap(&code));
        }
    }
    let label = format!("starts by {}", test.0);
    for store in finder.stores() {
        if let [row, column] = store.element.indexes()[..]
            && store.value.text() == "1"
            && finder.counts.contains(store.element.name())
            && store.whole.within(Kind::Loop).is_none()
        {
            let code = zero_if(finder, &test.of(row.text(), column.text()), "@");
            finder.add(&label, Family::Logic, store.value.wrap(&code));
        }
    }
}

/// A sum that is made even on a blocked point.
fn sums(finder: &mut Finder, test: &Test) {
    for Store { whole, element, .. } in finder.sums() {
        if let ([row, column], Some(statement)) = (&element.indexes()[..], whole.statement()) {
            let free = test.of(row.text(), column.text());
            let label = format!("sums if {free}");
            finder.add(&label, Family::Logic, statement.require(&free));
        }
    }
}

fn is_fixed(finder: &Finder, index: &str) -> bool {
    index.parse::<u64>().is_ok() || finder.is_size(index)
}

/// Each `f[row][column] = 1` in a loop: its statement, the table, the indexes and the 1.
fn ones<'a>(finder: &Finder<'a>) -> Vec<(Node<'a>, &'a str, [&'a str; 2], Node<'a>)> {
    let is_count = |it: &Node| finder.counts.contains(it.text()) && it.within(Kind::Call).is_none();
    let one = |store: Store<'a>| {
        let (table, value) = (store.element.name(), store.value);
        let indexes = store.element.indexes().first_chunk::<2>()?.map(Node::text);
        let mut parts = value.children().into_iter();
        let branch = parts.find(|it| value.kind() == Kind::Choice && it.text() == "1");
        // On an edge, a test such as `!blocked` is a 1 too.
        let is_test = indexes.iter().any(|index| is_fixed(finder, index))
            && value.kind() != Kind::Assignment
            && value.text() != "0"
            && (value.text().starts_with('!') || !value.all(Kind::Name).iter().any(is_count));
        let one = branch.or((value.text() == "1" || is_test).then_some(value))?;
        let fills = finder.counts.contains(table) && store.whole.within(Kind::Loop).is_some();
        fills.then_some((store.whole.statement()?, table, indexes, one))
    };
    finder.stores().into_iter().filter_map(one).collect()
}

/// What an edge point takes from the one before it, in each way that its loop may run.
fn predecessors(finder: &Finder, statement: Node, table: &str, [i, j]: [&str; 2]) -> Vec<String> {
    let (source, [n, m]) = (finder.source, finder.sizes().unwrap_or(["", ""]));
    let [above, below] = ['-', '+'].map(|sign| format!("{table}[{i} {sign} 1][{j}]"));
    let [left, right] = ['-', '+'].map(|sign| format!("{table}[{i}][{j} {sign} 1]"));
    let along = |index: &str, first: &str, before: &str, last: &str, after: &str| {
        let from = |end: &str, next: &str| source.choice(&format!("{index} == {end}"), "1", next);
        vec![before.into(), from(first, before), from(last, after)]
    };
    let tested = statement.guard().and_then(Node::condition);
    let tested = tested.map_or("", Node::text);
    let first = captures!(r"== *(\d)", tested).map_or("0", |[number]| number);
    let on_first_row = source.choice(&format!("{j} > {first}"), &left, "1");
    let both = source.choice(&format!("{i} > {first}"), &above, &on_first_row);
    let is_tested = |index| pattern!(r"\W+").split(tested).any(|word| word == index);
    match (is_fixed(finder, i), is_fixed(finder, j)) {
        (false, true) => along(i, j, &above, n, &below),
        (true, false) => along(j, i, &left, m, &right),
        _ if !is_tested(i) => vec![above, both],
        _ if !is_tested(j) => vec![left, both],
        _ => vec![both.clone(), both],
    }
}

fn edges(finder: &mut Finder) {
    for (statement, table, indexes, one) in ones(finder) {
        for (way, value) in (0..).zip(predecessors(finder, statement, table, indexes)) {
            finder.add(&format!("edges {way}"), Family::Edge, [one.replace(&value)]);
        }
        if let Some(guard) = statement.guard().filter(|it| it.is_if_without_else()) {
            finder.add("edges cut", Family::Edge, guard.otherwise("break;"));
        }
        let loops = statement.within(Kind::Loop).into_iter();
        let stops = loops.flat_map(|it| it.replace_all(pattern!(r"\bcontinue\b"), "break"));
        finder.add("edges stop", Family::Edge, stops);
    }
}

fn edges_by_test(finder: &mut Finder, test: &Test, number: usize) {
    let source = finder.source;
    for (statement, table, [i, j], one) in ones(finder) {
        let blocked = test.of(i, j);
        let stop = statement.prepend(&(source.when(&blocked) + "break;"));
        finder.add(&format!("edges break {number}"), Family::Edge, stop);
        for (way, value) in (0..2).zip(predecessors(finder, statement, table, [i, j])) {
            let splice = one.replace(&zero_if(finder, &blocked, &value));
            finder.add(&format!("edges {way} by {number}"), Family::Edge, [splice]);
        }
    }
    // Edges that are filled before the marks are made, or never, are put right just before the sums.
    if let Some(&Store { whole, element, .. }) = finder.sums().first()
        && let Some(([n, m], outer)) = finder.sizes().zip(whole.outermost_loop())
    {
        let own = element.indexes().first_chunk().map(|it| it.map(Node::text));
        let (table, [i, j]) = (element.name(), own.unwrap_or(["i", "j"]));
        for (index, size, [row, column], before) in [
            (i, n, [i, "0"], format!("{table}[{i} - 1][0]")),
            (j, m, ["0", j], format!("{table}[0][{j} - 1]")),
        ] {
            let head = match source.is_python() {
                true => format!("for {index} in range(1, {size} + 1):"),
                false => format!("for (int {index} = 1; {index} <= {size}; {index}++)"),
            };
            let value = zero_if(finder, &test.of(row, column), &before);
            let line = outer.prepend(&format!("{head} {table}[{row}][{column}] = {value};"));
            finder.add(&format!("edge loops {number}"), Family::Logic, line);
        }
    }
}

/// A row that is used again keeps the count of the point above, unless it is set to 0.
fn rolling_rows(finder: &mut Finder) {
    for Store { whole, element, .. } in finder.sums() {
        let Some((inner, outer)) = whole.within(Kind::Loop).zip(whole.outermost_loop()) else {
            continue;
        };
        let zero = format!("{} = 0;", element.text());
        for skip in inner.all(Kind::Statement) {
            if skip.text().starts_with("continue") {
                finder.add("", Family::Logic, skip.prepend(&zero));
            }
        }
        for guard in inner.all(Kind::If) {
            if whole.is_in(guard) && guard.is_if_without_else() {
                finder.add("", Family::Logic, guard.otherwise(&zero));
            }
        }
        let starts = match element.indexes().len() {
            1 => &["[0]", "[1]"][..],
            _ => &["[0][0]", "[0][1]", "[1][1]"],
        };
        for start in starts {
            let line = format!("{}{start} = 1;", element.name());
            finder.add("", Family::Logic, outer.prepend(&line));
        }
    }
}
