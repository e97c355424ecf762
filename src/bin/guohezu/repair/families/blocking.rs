//! Where a blocked point must count 0: at the start, at the end, on an edge and in a rolling row.
//!
//! Each edit asks whether a point is blocked just as the learner does elsewhere.

use super::{Finder, bounds};
use crate::diagnose::CONTROLLED;
use crate::source::{Family, Kind, Node, Splice, spliced};

/// A program tests its points in few ways, and each one more multiplies the edits.
const MOST_TESTS: usize = 3;

/// A condition on a point, with `ROW` and `COLUMN` for its coordinates.
struct Test(String);

const ROW: &str = "\u{1}";
const COLUMN: &str = "\u{2}";

impl Test {
    fn of(&self, row: &str, column: &str) -> String {
        self.0.replace(ROW, row).replace(COLUMN, column)
    }
}

pub fn find(finder: &mut Finder) {
    for (number, test) in tests(finder).iter().enumerate() {
        ends(finder, test);
        edges_by_test(finder, test, number);
    }
    edges(finder);
    rolling_rows(finder);
    missing_marks(finder);
}

/// The conditions that may say whether a point is blocked, and their opposites.
fn tests(finder: &Finder) -> Vec<Test> {
    let source = finder.source;
    let conditions = [source.all(Kind::If), source.all(Kind::Choice)]
        .concat()
        .into_iter()
        .filter_map(Node::condition);
    let mut texts: Vec<String> = Vec::new();
    for part in conditions.flat_map(parts) {
        let is_variable = |name: &Node| {
            let is_head = source.code[name.range().end..]
                .trim_start()
                .starts_with(['[', '(', '.'])
                || source.code[..name.range().start].ends_with("in ");
            !is_head
                && finder
                    .inputs
                    .iter()
                    .all(|input| input.text() != name.text())
        };
        let names = Vec::from_iter(part.all(Kind::Name).into_iter().filter(is_variable));
        let elements = Vec::from_iter(
            part.all(Kind::Subscript)
                .into_iter()
                .map(Node::indexes)
                .filter(|it| it.len() == 2),
        );
        let is_of_horse = finder
            .horse()
            .is_some_and(|[x, _]| part.all(Kind::Name).iter().any(|name| name.text() == x));
        let is_lookup =
            !part.all(Kind::Call).is_empty() || part.code().contains(" in ") || is_of_horse;
        let holes: Vec<(Node, &str)> = match (
            &elements[..],
            names.iter().find(|name| name.text() != names[0].text()),
        ) {
            ([indexes], _) if !indexes.iter().any(|index| index.code().contains('+')) => {
                vec![(indexes[0], ROW), (indexes[1], COLUMN)]
            }
            (_, Some(_)) if is_lookup || elements.len() == 1 => names
                .iter()
                .map(|&name| {
                    (
                        name,
                        if name.text() == names[0].text() {
                            ROW
                        } else {
                            COLUMN
                        },
                    )
                })
                .collect(),
            _ => continue,
        };
        let start = part.range().start;
        let splices = Vec::from_iter(holes.iter().map(|(hole, mark)| {
            Splice::new(hole.range().start - start..hole.range().end - start, *mark)
        }));
        texts.extend(
            spliced(part.text(), &splices)
                .filter(|text| !texts.contains(text) && !texts.contains(&source.negation(text))),
        );
    }
    // Those about a table come first, since they hold anywhere after it is filled.
    texts.sort_by_key(|text| !text.contains('[') || text.contains(['&', '|']));
    texts
        .into_iter()
        .take(MOST_TESTS)
        .flat_map(|text| [Test(source.negation(&text)), Test(text)])
        .collect()
}

/// A condition, and the conditions that it joins.
fn parts(condition: Node) -> Vec<Node> {
    let joined = condition
        .sides()
        .filter(|(_, sign, _)| ["&&", "||", "and", "or"].contains(sign));
    let inner = joined
        .into_iter()
        .flat_map(|(left, _, right)| [left, right])
        .flat_map(|side| parts(side.bare()));
    [condition].into_iter().chain(inner).collect()
}

fn zero_if(finder: &Finder, blocked: &str, value: &str) -> String {
    match captures!(r"^(?:!|not )\((.*)\)$", blocked) {
        Some([free]) if !free.contains('(') => finder.source.choice(free, value, "0"),
        _ => finder.source.choice(blocked, "0", value),
    }
}

fn ends(finder: &mut Finder, test: &Test) {
    for (print, values) in finder.source.prints() {
        let Some(value) = values
            .last()
            .filter(|value| finder.counts.contains(value.name()))
        else {
            continue;
        };
        let indexes = Vec::from_iter(value.indexes().iter().map(|index| index.text()));
        let points = indexes
            .first_chunk()
            .copied()
            .into_iter()
            .chain(finder.sizes())
            .chain([["0", "0"], ["1", "1"]]);
        for [row, column] in points.collect::<Vec<[&str; 2]>>() {
            let code = zero_if(finder, &test.of(row, column), "@");
            finder.add(
                "",
                Family::Logic,
                value.wrap(&if print.kind() == Kind::Call {
                    code
                } else {
                    format!("({code})")
                }),
            );
        }
    }
    for (store, element, _, value) in finder
        .stores()
        .into_iter()
        .filter(|&(.., value)| value.text() == "1")
    {
        if let [row, column] = element.indexes()[..]
            && finder.counts.contains(element.name())
            && store.within(Kind::Loop).is_none()
        {
            let code = zero_if(finder, &test.of(row.text(), column.text()), "@");
            finder.add(
                &format!("starts by {}", test.0),
                Family::Logic,
                value.wrap(&code),
            );
        }
    }
}

fn is_fixed(finder: &Finder, index: &str) -> bool {
    index.parse::<u64>().is_ok() || finder.sizes().is_some_and(|sizes| sizes.contains(&index))
}

/// Each `f[row][column] = 1` in a loop: its statement, the table, the indexes and the 1.
fn ones<'a>(finder: &Finder<'a>) -> Vec<(Node<'a>, &'a str, [&'a str; 2], Node<'a>)> {
    let one =
        |(store, element, _, value): (Node<'a>, Node<'a>, &str, Node<'a>)| {
            let indexes = element.indexes().first_chunk::<2>()?.map(Node::text);
            let is_count = |name: &Node| {
                finder.counts.contains(name.text()) && name.within(Kind::Call).is_none()
            };
            let is_on_edge = indexes.iter().any(|index| is_fixed(finder, index));
            let branch = value
                .children()
                .into_iter()
                .find(|it| value.kind() == Kind::Choice && it.text() == "1");
            // On an edge, a test such as `!blocked` is a 1 too.
            let is_test = is_on_edge
                && value.kind() != Kind::Assignment
                && value.text() != "0"
                && (value.text().starts_with('!') || !value.all(Kind::Name).iter().any(is_count));
            let one = branch.or((value.text() == "1" || is_test).then_some(value))?;
            (finder.counts.contains(element.name()) && store.within(Kind::Loop).is_some())
                .then_some((store.statement()?, element.name(), indexes, one))
        };
    finder.stores().into_iter().filter_map(one).collect()
}

/// What an edge point takes from the one before it, in each way that its loop may run.
fn predecessors(finder: &Finder, statement: Node, table: &str, [i, j]: [&str; 2]) -> Vec<String> {
    let (source, [n, m]) = (finder.source, finder.sizes().unwrap_or(["", ""]));
    let [above, left, below, right] = [
        format!("[{i} - 1][{j}]"),
        format!("[{i}][{j} - 1]"),
        format!("[{i} + 1][{j}]"),
        format!("[{i}][{j} + 1]"),
    ]
    .map(|at| table.to_owned() + &at);
    let along = |index: &str, first: &str, before: &str, last: &str, after: &str| {
        let (from_start, from_end) = (format!("{index} == {first}"), format!("{index} == {last}"));
        vec![
            before.into(),
            source.choice(&from_start, "1", before),
            source.choice(&from_end, "1", after),
        ]
    };
    let tested = statement
        .guard()
        .and_then(Node::condition)
        .map_or("", Node::text);
    let first = captures!(r"== *(\d)", tested).map_or("0", |[number]| number);
    match (is_fixed(finder, i), is_fixed(finder, j)) {
        (false, true) => along(i, j, &above, n, &below),
        (true, false) => along(j, i, &left, m, &right),
        _ => {
            let both = source.choice(
                &format!("{i} > {first}"),
                &above,
                &source.choice(&format!("{j} > {first}"), &left, "1"),
            );
            let is_of = |index| {
                pattern!(r"\w+")
                    .find_iter(tested)
                    .any(|word| word.as_str() == index)
            };
            let one = if is_of(i) && is_of(j) {
                both.clone()
            } else if is_of(i) {
                left
            } else {
                above
            };
            vec![one, both]
        }
    }
}

fn edges(finder: &mut Finder) {
    for (statement, table, indexes, one) in ones(finder) {
        for (way, value) in predecessors(finder, statement, table, indexes)
            .iter()
            .enumerate()
        {
            finder.add(&format!("edges {way}"), Family::Edge, [one.replace(value)]);
        }
        if let Some(guard) = statement
            .guard()
            .filter(|guard| guard.field("alternative").is_none())
        {
            let otherwise = if finder.source.is_python() {
                "else: break"
            } else {
                "else break;"
            };
            finder.add(
                "edges cut",
                Family::Edge,
                guard.wrap(&format!("@{}{otherwise}", guard.separator())),
            );
        }
        let skips = statement
            .within(Kind::Loop)
            .map_or(Vec::new(), |it| it.all(Kind::Statement));
        finder.add(
            "edges stop",
            Family::Edge,
            skips
                .into_iter()
                .flat_map(|it| Finder::replacing(it, pattern!("^continue"), "break")),
        );
    }
}

fn edges_by_test(finder: &mut Finder, test: &Test, number: usize) {
    let source = finder.source;
    for (statement, table, [i, j], one) in ones(finder) {
        let blocked = test.of(i, j);
        finder.add(
            &format!("edges break {number}"),
            Family::Edge,
            statement.prepend(&(source.when(&blocked) + "break;")),
        );
        for (way, value) in predecessors(finder, statement, table, [i, j])
            .iter()
            .enumerate()
            .take(2)
        {
            finder.add(
                &format!("edges {way} by {number}"),
                Family::Edge,
                [one.replace(&zero_if(finder, &blocked, value))],
            );
        }
    }
    // Edges that are filled before the marks are made, or never, are put right just before the sums.
    let Some(((sum, element, ..), [n, m])) = finder.sums().first().copied().zip(finder.sizes())
    else {
        return;
    };
    let Some(outer) = sum
        .ancestors()
        .filter(|node| node.kind() == Kind::Loop)
        .last()
    else {
        return;
    };
    let (table, [i, j]) = (
        element.name(),
        element
            .indexes()
            .first_chunk()
            .map_or(["i", "j"], |it| it.map(Node::text)),
    );
    let line = |index: &str, size: &str, [row, column]: [&str; 2], before: String| {
        let head = match source.is_python() {
            true => format!("for {index} in range(1, {size} + 1):"),
            false => format!("for (int {index} = 1; {index} <= {size}; {index}++)"),
        };
        format!(
            "{head} {table}[{row}][{column}] = {};",
            zero_if(finder, &test.of(row, column), &before)
        )
    };
    let lines = [
        line(i, n, [i, "0"], format!("{table}[{i} - 1][0]")),
        line(j, m, ["0", j], format!("{table}[0][{j} - 1]")),
    ];
    for line in lines {
        finder.add(
            &format!("edge loops {number}"),
            Family::Logic,
            outer.prepend(&line),
        );
    }
}

/// A row that is used again keeps the count of the point above, unless it is set to 0.
fn rolling_rows(finder: &mut Finder) {
    for (sum, element, ..) in finder.sums() {
        let (zero, Some(inner)) = (format!("{} = 0;", element.text()), sum.within(Kind::Loop))
        else {
            continue;
        };
        for skip in inner
            .all(Kind::Statement)
            .into_iter()
            .filter(|it| it.text().starts_with("continue"))
        {
            finder.add("", Family::Logic, skip.prepend(&zero));
        }
        for guard in inner
            .all(Kind::If)
            .into_iter()
            .filter(|&it| sum.is_in(it) && it.field("alternative").is_none())
        {
            let otherwise = if finder.source.is_python() {
                "else:"
            } else {
                "else"
            };
            finder.add(
                "",
                Family::Logic,
                guard.wrap(&format!("@{}{otherwise} {zero}", guard.separator())),
            );
        }
        let outer = sum
            .ancestors()
            .filter(|node| node.kind() == Kind::Loop)
            .last()
            .unwrap_or(inner);
        let starts = if element.indexes().len() == 1 {
            &["[0]", "[1]"][..]
        } else {
            &["[0][0]", "[0][1]", "[1][1]"]
        };
        for start in starts {
            finder.add(
                "",
                Family::Logic,
                outer.prepend(&format!("{}{start} = 1;", element.name())),
            );
        }
    }
}

/// The horse's own point, or a jump that is left out of a list of statements.
fn missing_marks(finder: &mut Finder) {
    let (source, Some([x, y])) = (finder.source, finder.horse()) else {
        return;
    };
    let is_mark = |(_, element, _, value): &(Node, Node, &str, Node)| {
        element.indexes().len() == 2
            && value
                .all(Kind::Name)
                .iter()
                .all(|name| !finder.counts.contains(name.text()))
    };
    let marks = finder
        .stores()
        .into_iter()
        .filter(is_mark)
        .filter(|(_, element, ..)| element.indexes()[0].code() != element.indexes()[1].code());
    let mut tables = Vec::new();
    for (store, element, _, value) in marks.collect::<Vec<_>>() {
        let is_outermost = |node: &Node| {
            node.parent().is_some_and(|it| {
                it.kind() == Kind::Block && it.parent().is_none_or(|it| it.kind() == Kind::Function)
            })
        };
        let Some(outer) = store.ancestors().find(is_outermost).filter(|_| {
            !tables.contains(&element.name()) && store.code().contains(['+', '-', 'x'])
        }) else {
            continue;
        };
        tables.push(element.name());
        for (dx, dy) in CONTROLLED
            .into_iter()
            .filter(|&jump| jump == (0, 0) || outer.kind() != Kind::Loop)
        {
            let moved = |name: &str, by: i64| {
                if by == 0 {
                    name.to_string()
                } else {
                    format!("{name} {} {}", if by < 0 { '-' } else { '+' }, by.abs())
                }
            };
            let point = [moved(x, dx), moved(y, dy)];
            let [lower, _, both] = bounds::tests(finder, &[&point[0], &point[1]]);
            for test in [lower, both] {
                let head = if test.is_empty() {
                    test
                } else {
                    source.when(&test)
                };
                finder.add(
                    "",
                    Family::Logic,
                    outer.prepend(&format!(
                        "{head}{}[{}][{}] = {};",
                        element.name(),
                        point[0],
                        point[1],
                        value.text()
                    )),
                );
            }
        }
    }
    for list in pattern!(r"[\[{]\s*([(\[{])\s*(-?\d|\w+ *[-+])").captures_iter(&source.code) {
        let Some(open) = list.get(1) else { continue };
        let close = match open.as_str() {
            "(" => ')',
            "[" => ']',
            _ => '}',
        };
        let point = if list[2].ends_with(['+', '-']) {
            format!("{x}, {y}")
        } else {
            "0, 0".into()
        };
        finder.add(
            "",
            Family::Logic,
            [Splice::at(
                open.start(),
                source.spell(&format!("{}{point}{close}, ", open.as_str())),
            )],
        );
    }
}
