//! Reading the input and printing the answer.

use std::ops::Range;

use super::Finder;
use crate::source::{Family, Kind, Node, Splice};

pub fn find(finder: &mut Finder) {
    files(finder);
    prints(finder);
    reading(finder);
}

fn files(finder: &mut Finder) {
    let source = finder.source;
    if let Some(stem) = finder.file_io {
        for call in
            pattern!(r#"(// *)?freopen *\( *"([^"]*)"[^;]*std(in|out)"#).captures_iter(&source.text)
        {
            let uncomment = call.get(1).map(|marks| Splice::new(marks.range(), ""));
            let rename = call
                .get(2)
                .map(|name| Splice::new(name.range(), format!("{stem}.{}", &call[3])));
            finder.add("files", Family::Slip, uncomment.into_iter().chain(rename));
        }
        return;
    }
    for statement in [source.all(Kind::Statement), source.all(Kind::Declaration)].concat() {
        if pattern!(r"^(std::)?freopen\b|^sys\.std(in|out) *= *open|^System\.set(In|Out)")
            .is_match(statement.code())
        {
            finder.add("files", Family::Files, statement.delete());
        } else if let Some([direction]) = captures!(r"^(?:std::)?(i|o)fstream\b", statement.code())
        {
            let (name, standard) = (
                statement.name(),
                if direction == "i" { "cin" } else { "cout" },
            );
            let mut splices = Vec::from_iter(statement.delete());
            for used in source
                .all(Kind::Name)
                .into_iter()
                .filter(|it| it.text() == name && !it.is_in(statement))
            {
                let is_method = source.code[used.range().end..].starts_with('.');
                splices.extend(if is_method {
                    used.statement().and_then(Node::delete)
                } else {
                    Some(used.replace(standard))
                });
            }
            finder.add("files", Family::Files, splices);
        }
    }
}

/// Any of the last few prints may be the answer. All else must go before the output is right.
fn prints(finder: &mut Finder) {
    let prints = finder.source.prints();
    let only_prints = |node: &Node| {
        let steps = [node.all(Kind::Statement), node.all(Kind::Return)].concat();
        let is_print = |step: &Node| {
            prints
                .iter()
                .any(|(print, _)| print.parent() == Some(*step))
        };
        node.kind() != Kind::Function && !steps.is_empty() && steps.iter().all(is_print)
    };
    // A loop that only prints goes with its prints.
    let deletion = |print: Node| {
        Vec::from_iter(
            print
                .ancestors()
                .skip(1)
                .take_while(only_prints)
                .filter_map(Node::delete),
        )
        .pop()
    };
    let answers = prints.iter().filter(|(_, values)| !values.is_empty());
    let asks = finder
        .source
        .all(Kind::Call)
        .into_iter()
        .filter(|call| call.name() == "input");
    let prompts = Vec::from_iter(
        asks.flat_map(Node::arguments)
            .map(|prompt| prompt.replace("")),
    );
    for (number, (answer, values)) in answers.rev().take(3).enumerate() {
        let label = format!("answer {number}");
        let others = prints.iter().filter_map(|&(print, _)| deletion(print));
        for splice in others
            .filter(|splice| !splice.range.contains(&answer.range().start))
            .chain(prompts.clone())
        {
            finder.add(&label, Family::Print, [splice]);
        }
        finder.add(
            &label,
            Family::Print,
            unlabelled(*answer, values[values.len() - 1].range())
                .into_iter()
                .flatten(),
        );
    }
}

/// Leaves a print only its last value.
fn unlabelled(print: Node, value: Range<usize>) -> Option<[Splice; 2]> {
    let (text, whole) = (&print.source.text, print.range());
    let cuts = match print.arguments()[..] {
        [] => {
            let start = whole.start + print.code().find("<<").unwrap_or(0);
            let end = pattern!(r#"\s*<<\s*((std::)?endl|["']\\n["'])$"#)
                .find(print.text())
                .map_or(whole.end, |it| whole.start + it.start());
            [
                start..text[..value.start].rfind("<<").unwrap_or(start).max(start),
                value.end..end.max(value.end),
            ]
        }
        [format, _] if print.code().contains("printf") => {
            let found = pattern!(r"%[\w.]*?[diuf]").find(format.text())?;
            let end = format.range().end
                - if format.text().ends_with("\\n\"") {
                    3
                } else {
                    1
                };
            let start = format.range().start;
            [
                start + 1..start + found.start(),
                start + found.end()..end.max(start + found.end()),
            ]
        }
        ref all => [
            all[0].range().start..value.start,
            value.end..all[all.len() - 1].range().end,
        ],
    };
    Some(cuts.map(|cut| Splice::new(cut, "")))
}

fn reading(finder: &mut Finder) {
    let source = finder.source;
    for call in source.all(Kind::Call) {
        let arguments = call.arguments();
        if call.name() == "scanf"
            && let Some((format, targets)) = arguments.split_first()
        {
            let bare = targets.iter().filter(|target| target.kind() == Kind::Name);
            finder.add("", Family::Slip, bare.flat_map(|target| target.wrap("&@")));
            for plain in [
                format.text().replace(',', " "),
                format.text().replace("%d", "%lld"),
                format.text().replace("%lld", "%d"),
            ] {
                finder.add("", Family::Slip, [Splice::new(format.range(), plain)]);
            }
            if call.within(Kind::Loop).and_then(Node::condition) == Some(call) {
                finder.add("", Family::Print, call.wrap("@ != EOF"));
            }
        } else if call
            .field("function")
            .is_some_and(|it| it.text().ends_with(".split"))
        {
            finder.add(
                "",
                Family::Slip,
                arguments.iter().map(|separator| separator.replace("")),
            );
        }
    }
    for statement in source
        .all(Kind::Statement)
        .into_iter()
        .filter(|it| it.code().contains("cin"))
    {
        finder.add(
            "",
            Family::Slip,
            Finder::replacing(statement, pattern!(" *, *"), &source.spell(" >> ")),
        );
    }
    let Some(four) = finder
        .inputs
        .first_chunk::<4>()
        .copied()
        .filter(|_| finder.judge.has_horse())
    else {
        return;
    };
    for order in [
        [2, 3, 0, 1],
        [0, 2, 1, 3],
        [0, 1, 3, 2],
        [1, 0, 2, 3],
        [1, 0, 3, 2],
        [3, 2, 1, 0],
    ] {
        finder.add(
            "",
            Family::Logic,
            (0..4).map(|place| four[place].replace(four[order[place]].text())),
        );
    }
    let lines = Vec::from_iter(four.iter().filter_map(|name| name.statement()));
    if source.is_python()
        && let [first, .., last] = lines[..]
    {
        let line = format!(
            "{} = map(int, input().split())",
            four.map(Node::text).join(", ")
        );
        finder.add(
            "",
            Family::Slip,
            [Splice::new(first.range().start..last.range().end, line)],
        );
    }
}
