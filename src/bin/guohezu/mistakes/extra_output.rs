//! Something besides the count is printed.
//!
//!     cout << "answer: " << f[n][m];    →    cout << f[n][m];

use std::ops::Range;

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "extra-output",
    chinese_name: "有多余的输出",
    words,
    propose,
    part: Some(Part::Print),
    fixes,
    is_cured_by_fix: true,
    ..Mistake::PLAIN
};

fn words(_: &Setting) -> [String; 2] {
    [
        tr!(
            "It prints something besides the answer, and the judge compares all of the output.",
            "除了答案还输出了别的内容，而评测会比较全部输出。"
        ),
        tr!(
            "Print the number once and nothing else: no prompt, table, leading space or zero.",
            "只输出一次答案：不要提示语、调试用的表格，前面也不要有空格或 0。"
        ),
    ]
}

fn propose(evidence: &Evidence) -> Vec<Hypothesis> {
    let see = |trial: &Trial| {
        let spelling = &trial.reading.as_ref()?.spelling;
        let is_padded = pattern!(r"^0\d").is_match(spelling);
        (is_padded || trial.run.output != *spelling).then(|| Sighting::harmful(None, None))
    };
    vec![evidence.trace(Aspect::Form, see)]
}

fn fixes(parts: &Parts, _: Symptoms) -> Vec<Fix> {
    let prints = parts.source.prints();
    // Any of the last few may be the answer.
    let answers = prints
        .iter()
        .filter_map(|(print, values)| Some((*print, *values.last()?)));
    let mut fixes = Vec::from_iter(
        answers
            .rev()
            .take(3)
            .map(|(print, value)| alone(print, value)),
    );
    fixes.extend(prints.last().and_then(|&(print, _)| after_its_loops(print)));
    for (print, values) in prints {
        if values.is_empty() && print.within(Kind::If).is_some() {
            let why = text!(
                "When there is no path, the judge still wants a number.",
                "没有路径时，也要输出一个数。"
            );
            let words = print.all(Kind::String).next();
            fixes.push(Fix::new(why, words.map(|words| words.replace("\"0\""))));
        }
    }
    let why = text!(
        "At the end of the input scanf gives -1, which counts as true, so the loop never ends.",
        "读到末尾时 scanf 返回 -1，这也算“真”，所以循环停不下来。"
    );
    let tests = parts.source.all(Kind::Loop).filter_map(Node::condition);
    let reads = tests.filter(|test| test.callee() == "scanf");
    fixes.extend(Fix::each(&why, reads.map(|read| read.wrap("@ != EOF"))));
    fixes
}

fn after_its_loops(print: Node) -> Option<Fix> {
    let (statement, outer) = (print.statement()?, print.loops().last()?);
    let why = text!(
        "This stands inside a loop, so it prints again and again. It belongs after the loop.",
        "这条输出写在了循环里面，会反复输出。应该放到循环结束以后。"
    );
    Some(Fix::new(
        why,
        chain([statement.delete()?], outer.append(statement.text())),
    ))
}

/// All but this value must go before the output is right: other prints, prompts and labels.
fn alone(answer: Node, value: Node) -> Fix {
    let prints = Vec::from_iter(answer.source.prints().into_iter().map(|(print, _)| print));
    // A loop that only prints goes with its prints.
    let is_work = |node: Node| {
        matches!(node.kind(), Kind::Statement | Kind::Return)
            && !prints.iter().any(|print| print.parent() == Some(node))
    };
    let only_prints =
        |node: &Node| node.kind() != Kind::Function && !node.descendants().any(is_work);
    let deletions = prints.iter().filter_map(|&print| {
        let around = print.ancestors().take_while(only_prints);
        Some((print, vec![around.filter_map(Node::delete).last()?]))
    });
    let others = deletions.unique_by(|(_, cuts)| cuts.clone());
    let others = others.filter(|(_, cuts)| !cuts[0].range.contains(&answer.range().start));
    let prompts = answer.source.find("input(A)").into_iter();
    let prompts = prompts.map(|(call, [prompt])| (call, vec![prompt.replace("")]));
    let labels = labels(answer, value.range()).into_iter().flatten();
    let labels = labels
        .filter(|label| !label.is_empty())
        .map(|label| Splice::new(label, ""));
    let all = chain!(others, prompts, [(answer, labels.collect())]);
    Fix::together(all.map(|(print, cuts)| {
        let code = print.brief();
        let why = text!(
            "The judge takes all that `{code}` prints for part of the answer.",
            "评测会把 `{code}` 输出的内容全都当成答案的一部分。"
        );
        Fix::new(why, cuts)
    }))
}

/// What a print holds before its last value, and after it.
fn labels(print: Node, value: Range<usize>) -> Option<[Range<usize>; 2]> {
    Some(match print.arguments()[..] {
        [] => {
            let first = print.range().start + print.code().find("<<").unwrap_or(0);
            let last = print.source.text[..value.start].rfind("<<").unwrap_or(0);
            let rest = match print.sides() {
                Some((rest, _, ending))
                    if pattern!(r#"endl$|^["']\\n["']$"#).is_match(ending.text()) =>
                {
                    rest
                }
                _ => print,
            };
            [first..last.max(first), value.end..rest.range().end]
        }
        [format, _] if print.callee() == "printf" => {
            let parts =
                pattern!(r#"^"(.*?)%[\w.]*?[diuf](.*?)(?:\\n)?"$"#).captures(format.text())?;
            [parts.get(1)?, parts.get(2)?].map(|label| format.part(label.range()))
        }
        ref all => [
            all[0].range().start..value.start,
            value.end..all.last()?.range().end,
        ],
    })
}
