//! Reading the input and printing the answer.

use std::ops::Range;

use itertools::{Itertools, chain};

use super::Finder;
use crate::source::{Family, Kind, Node, Splice};

pub fn find(finder: &mut Finder) {
    match finder.file_io {
        Some(stem) => contest_files(finder, stem),
        None => no_files(finder),
    }
    prints(finder);
    reading(finder);
    four_numbers(finder);
}

fn contest_files(finder: &mut Finder, stem: &str) {
    let calls = pattern!(r#"(// *)?freopen *\( *"([^"]*)"[^;]*std(in|out)"#);
    for call in calls.captures_iter(&finder.source.text) {
        let name = format!("{stem}.{}", &call[3]);
        let uncomment = call.get(1).map(|marks| Splice::new(marks.range(), ""));
        let rename = call.get(2).map(|old| Splice::new(old.range(), name));
        finder.add("files", Family::Slip, chain(uncomment, rename));
    }
}

fn no_files(finder: &mut Finder) {
    let source = finder.source;
    let redirects = pattern!(r"^(std::)?freopen\b|^sys\.std(in|out) *= *open|^System\.set(In|Out)");
    for statement in [source.all(Kind::Statement), source.all(Kind::Declaration)].concat() {
        if redirects.is_match(statement.code()) {
            finder.add("files", Family::Files, statement.delete());
        } else if let Some([way]) = captures!(r"^(?:std::)?(i|o)fstream\b", statement.code()) {
            let is_use = |it: &Node| it.text() == statement.name() && !it.is_in(statement);
            let splice = |used: Node| match source.code[used.range().end..].starts_with('.') {
                true => used.statement()?.delete(),
                false => Some(used.replace(if way == "i" { "cin" } else { "cout" })),
            };
            let uses = source.all(Kind::Name).into_iter().filter(is_use);
            let splices = chain(statement.delete(), uses.filter_map(splice));
            finder.add("files", Family::Files, splices);
        }
    }
}

/// Any of the last few prints may be the answer. All else must go before the output is right.
fn prints(finder: &mut Finder) {
    let prints = finder.source.prints();
    let is_print = |step: &Node| prints.iter().any(|(it, _)| it.parent() == Some(*step));
    let only_prints = |node: &Node| {
        let steps = [node.all(Kind::Statement), node.all(Kind::Return)].concat();
        node.kind() != Kind::Function && !steps.is_empty() && steps.iter().all(is_print)
    };
    // A loop that only prints goes with its prints.
    let deletions = prints.iter().filter_map(|(print, _)| {
        let around = print.ancestors().skip(1).take_while(only_prints);
        around.filter_map(Node::delete).last()
    });
    // Words in place of a count of 0.
    let is_words = |it: &&(Node, Vec<Node>)| it.1.is_empty() && it.0.within(Kind::If).is_some();
    for (print, _) in prints.iter().filter(is_words) {
        let words = print.all(Kind::String).into_iter().take(1);
        finder.add("", Family::Print, words.map(|it| it.replace("\"0\"")));
    }
    let calls = finder.source.all(Kind::Call).into_iter();
    let prompts = calls
        .filter(|it| it.name() == "input")
        .flat_map(Node::arguments);
    let deletions = chain(deletions, prompts.map(|it| it.replace(""))).collect_vec();
    let answers = prints
        .iter()
        .filter_map(|(print, values)| Some((*print, values.last()?)));
    for (number, (answer, value)) in answers.rev().take(3).enumerate() {
        let (label, start) = (format!("answer {number}"), answer.range().start);
        for splice in deletions.iter().filter(|it| !it.range.contains(&start)) {
            finder.add(&label, Family::Print, [splice.clone()]);
        }
        let cuts = labels(answer, value.range()).into_iter().flatten();
        finder.add(&label, Family::Print, cuts.map(|cut| Splice::new(cut, "")));
    }
}

/// What a print holds before its last value, and after it.
fn labels(print: Node, value: Range<usize>) -> Option<[Range<usize>; 2]> {
    let Range { start, end } = print.range();
    Some(match print.arguments()[..] {
        [] => {
            let first = start + print.code().find("<<").unwrap_or(0);
            let last = print.source.text[..value.start].rfind("<<").unwrap_or(0);
            let line_end = pattern!(r#"\s*<<\s*((std::)?endl|["']\\n["'])$"#).find(print.text());
            let end = line_end.map_or(end, |it| start + it.start());
            [first..last.max(first), value.end..end.max(value.end)]
        }
        [format, _] if print.code().contains("printf") => {
            let parts =
                pattern!(r#"^"(.*?)%[\w.]*?[diuf](.*?)(?:\\n)?"$"#).captures(format.text())?;
            [parts.get(1)?, parts.get(2)?].map(|it| format.part(it.range()))
        }
        ref all => [
            all[0].range().start..value.start,
            value.end..all.last()?.range().end,
        ],
    })
}

fn reading(finder: &mut Finder) {
    let source = finder.source;
    for call in source.all(Kind::Call) {
        let (arguments, function) = (call.arguments(), call.field("function"));
        if call.name() == "scanf"
            && let Some((format, targets)) = arguments.split_first()
        {
            let bare = targets.iter().filter(|target| target.kind() == Kind::Name);
            finder.add("", Family::Slip, bare.flat_map(|target| target.wrap("&@")));
            for (old, new) in [(",", " "), ("%d", "%lld"), ("%lld", "%d")] {
                let splice = Splice::new(format.range(), format.text().replace(old, new));
                finder.add("", Family::Slip, [splice]);
            }
            if call.within(Kind::Loop).and_then(Node::condition) == Some(call) {
                finder.add("", Family::Print, call.wrap("@ != EOF"));
            }
        } else if function.is_some_and(|it| it.text().ends_with(".split")) {
            finder.add("", Family::Slip, arguments.iter().map(|it| it.replace("")));
        }
    }
    for statement in source.all(Kind::Statement) {
        if statement.code().contains("cin") {
            let splices = statement.replace_all(pattern!(" *, *"), &source.spell(" >> "));
            finder.add("", Family::Slip, splices);
        }
    }
}

/// Their order, and in Python their lines.
fn four_numbers(finder: &mut Finder) {
    let (Some(_), Some(&four)) = (finder.horse(), finder.inputs.first_chunk::<4>()) else {
        return;
    };
    let [n, m, x, y] = four.map(Node::text);
    for order in [
        [x, y, n, m],
        [n, x, m, y],
        [n, m, y, x],
        [m, n, x, y],
        [m, n, y, x],
        [y, x, m, n],
    ] {
        let splices = four.iter().zip(order).map(|(old, new)| old.replace(new));
        finder.add("", Family::Logic, splices);
    }
    if finder.source.is_python()
        && let Some((first, last)) = four[0].statement().zip(four[3].statement())
    {
        let line = format!("{n}, {m}, {x}, {y} = map(int, input().split())");
        let splice = Splice::new(first.range().start..last.range().end, line);
        finder.add("", Family::Slip, [splice]);
    }
}
