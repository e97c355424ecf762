//! How large a table is, and what it holds at first.

use super::Finder;
use crate::source::{Family, Kind, Node, Splice, Syntax};

pub fn find(finder: &mut Finder) {
    sizes(finder);
    first_values(finder);
    memos(finder);
}

fn sizes(finder: &mut Finder) {
    let (source, largest) = (finder.source, finder.judge.largest);
    let of_python = pattern!(r"\] *\* *(\w+)|for +\w+ +in +range\((\w+)\) *\]");
    let of_others = pattern!(r"\[ *(\w+)|[(,] *(\w+) *[,)]");
    let holders = if source.is_python() {
        source.all(Kind::Assignment)
    } else {
        [source.all(Kind::Declaration), source.all(Kind::Assignment)].concat()
    };
    for holder in holders.into_iter().filter(|it| {
        source.is_python() || it.kind() == Kind::Declaration || it.code().contains("new ")
    }) {
        let pattern = if source.is_python() {
            of_python
        } else {
            of_others
        };
        for size in pattern
            .captures_iter(holder.code())
            .filter_map(|found| found.get(1).or(found.get(2)))
        {
            // A constant is changed where it is defined.
            let mut definitions = pattern!(r"(\w+)(?: *= *| +)(\d+)\b").captures_iter(&source.code);
            let defined = definitions
                .find(|found| &found[1] == size.as_str())
                .and_then(|found| found.get(2));
            let start = holder.range().start;
            let range = defined.map_or(start + size.start()..start + size.end(), |number| {
                number.range()
            });
            // Shorter arrays hold the horse's jumps.
            let Ok(old @ 10..) = source.code[range.clone()].parse::<u64>() else {
                continue;
            };
            for new in [largest + 10, 2 * largest + 10]
                .into_iter()
                .filter(|&new| new > old)
                .take(1 + usize::from(finder.judge.is_sparse()))
            {
                finder.add(
                    &format!("size {new}"),
                    Family::Size,
                    [Splice::new(range.clone(), new.to_string())],
                );
            }
        }
    }
}

fn first_values(finder: &mut Finder) {
    let source = finder.source;
    for rows in pattern!(r"\[(\[[^\[\]]*\] *\* *[^\[\]]+)\] *\* *(\([^()]*\)|\w+)")
        .captures_iter(&source.code)
        .filter(|_| source.is_python())
    {
        let fresh = format!(
            "[{} for _ in range({})]",
            &rows[1],
            rows[2].trim_matches(['(', ')'])
        );
        finder.add(
            "rows",
            Family::Slip,
            rows.get(0).map(|whole| Splice::new(whole.range(), fresh)),
        );
    }
    let locals = source
        .all(Kind::Declaration)
        .into_iter()
        .filter(|it| source.is_c_family() && it.within(Kind::Function).is_some());
    for (declaration, variable) in locals.flat_map(|it| {
        it.fields("declarator")
            .into_iter()
            .map(move |variable| (it, variable))
    }) {
        if variable.sort() == "array_declarator" {
            let name = variable.name();
            finder.add(
                "zero",
                Family::Zero,
                variable.wrap(if source.syntax == Syntax::C {
                    "@ = {0}"
                } else {
                    "@ = {}"
                }),
            );
            // An array whose size is read can be given no first value.
            finder.add(
                "clear",
                Family::Zero,
                [
                    declaration.append(&format!("memset({name}, 0, sizeof({name}));")),
                    memset_header(finder),
                ]
                .concat(),
            );
        } else if variable.kind() == Kind::Name
            && finder
                .inputs
                .iter()
                .all(|input| input.text() != variable.text())
        {
            finder.add("", Family::Zero, variable.wrap("@ = 0"));
        }
    }
    for call in pattern!(r"\bmalloc *\(").find_iter(&source.code) {
        finder.add(
            "calloc",
            Family::Zero,
            [Splice::new(call.range(), source.spell("calloc(1, "))],
        );
    }
}

fn memset_header(finder: &Finder) -> Vec<Splice> {
    let is_there = pattern!(r"cstring|string\.h|stdc\+\+").is_match(&finder.source.text);
    let first = finder.source.code.find("#include").filter(|_| !is_there);
    Vec::from_iter(first.map(|place| Splice::at(place, "#include <string.h>\n")))
}

/// A memo in which 0 stands for "not known" gets -1 for that.
fn memos(finder: &mut Finder) {
    let source = finder.source;
    for test in [source.all(Kind::If), source.all(Kind::Choice)]
        .concat()
        .into_iter()
        .filter_map(Node::condition)
    {
        let pattern = pattern!(r"^(!|not )? *(\w+\[.*\]) *(?:(==|!=|>) *0)?$");
        let Some(found) = pattern
            .captures(test.text())
            .filter(|_| finder.counts.contains(test.name()))
        else {
            continue;
        };
        let is_unknown =
            found.get(1).is_some() || found.get(3).is_some_and(|sign| sign.as_str() == "==");
        let (name, new) = (
            test.name(),
            test.replace(&format!(
                "{} {} -1",
                &found[2],
                if is_unknown { "==" } else { "!=" }
            )),
        );
        let filling = match (source.syntax, finder.reading()) {
            (Syntax::Python, _) => {
                let made = source
                    .all(Kind::Assignment)
                    .into_iter()
                    .find(|it| it.name() == name && it.code().contains("[0"));
                Vec::from_iter(made.and_then(|it| {
                    Finder::replacing(it, pattern!(r"\b0\b"), "-1")
                        .into_iter()
                        .next()
                }))
            }
            (Syntax::Java, Some(reading)) => reading.append(&format!(
                "for (long[] row : {name}) java.util.Arrays.fill(row, -1);"
            )),
            (_, Some(reading)) => [
                reading.append(&format!("memset({name}, -1, sizeof({name}));")),
                memset_header(finder),
            ]
            .concat(),
            (_, None) => continue,
        };
        finder.add("", Family::Memo, filling.into_iter().chain([new]));
    }
}
