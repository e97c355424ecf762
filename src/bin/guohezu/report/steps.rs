//! A numbered item for each fault, and then what is proved once they are mended.

use itertools::{Itertools, chain};

use super::{change, failure, mistake};
use crate::check::Checked;
use crate::diagnose::{Diagnosis, Finding, Goal, Proved, Setting, Step, Unmet};
use crate::run::Hint;
use crate::source::{Part, Revision, Side};
use crate::terminal::screen::{field, paragraph};
use crate::terminal::text::{excerpt, printable};

/// The edits of one step mostly have the same reason in other names.
const MOST_REASONS: usize = 2;
const INDENT: &str = "   ";

/// With `is_hint`, a step has its line in place of its edit.
pub fn items(checked: &Checked, setting: &Setting, is_hint: bool) -> Vec<String> {
    let diagnosis = &checked.diagnosis;
    let shows_edits = diagnosis.proved.is_some() && !is_hint;
    let mut items = Vec::new();
    let mut before = &Revision::new(&checked.source);
    for step in &diagnosis.steps {
        let mut lines = vec![heading(step), said(&why(step, setting))];
        if shows_edits {
            lines.extend(change::rows(before, step));
        } else {
            lines.extend(edited_lines(step).filter_map(|line| quoted(checked, line)));
        }
        items.push(lines);
        before = &step.revision;
    }
    for found in diagnosis
        .unmet
        .iter()
        .flat_map(|unmet| &unmet.causes.findings)
    {
        let [mut cause, advice] = mistake::words(found, setting);
        if !diagnosis.steps.is_empty() {
            cause = tr!(
                "Once the above is mended: {cause}",
                "改好上面的之后：{cause}"
            );
        }
        let mut lines = vec![
            title(place(found), std::slice::from_ref(found)),
            said(&cause),
        ];
        lines.extend(found.line.and_then(|line| quoted(checked, line)));
        if !is_hint && !advice.is_empty() {
            lines.push(said(&advice));
        }
        items.push(lines);
    }
    let numbered = (1..)
        .zip(items)
        .map(|(number, lines)| format!("{number}. {}\n", lines.join("\n")));
    numbered.collect()
}

/// What holds before it, unless its own reasons say as much; and those.
pub fn why(step: &Step, setting: &Setting) -> String {
    let untold = step
        .findings
        .iter()
        .filter(|found| !step.is_offered_by(found.mistake));
    let causes = untold.map(|found| mistake::words(found, setting)[0].clone());
    let reasons = step.reasons().take(MOST_REASONS).map(printable);
    let why = chain(causes, reasons).join(&tr!(" ", ""));
    if why.is_empty() {
        return tr!("This is where it goes wrong.", "问题就出在这里。");
    }
    why
}

fn edited_lines(step: &Step) -> impl Iterator<Item = u32> {
    step.edits.iter().map(|edit| edit.line).dedup()
}

/// It blames no line that is only beside new ones.
fn heading(step: &Step) -> String {
    let (line, all) = (step.line(), edited_lines(step).join(&tr!(", ", "、")));
    let spans = step.edits.iter().map(|edit| &edit.lines);
    let ends = spans.flat_map(|lines| [lines.start(), lines.end()]);
    let (first, last) = ends.minmax().into_option().expect("a step has an edit");
    let only_adds = step.edits.iter().all(|edit| edit.side != Side::Within);
    let place = match step.edits[0].side {
        _ if step.goal == Goal::Builds && edited_lines(step).count() > 1 => {
            tr!("Lines {all}", "第 {all} 行")
        }
        _ if step.is_rewrite() && first < last => {
            tr!("Lines {first} to {last}", "第 {first} 到 {last} 行")
        }
        Side::Before if only_adds => tr!("Before line {line}", "第 {line} 行前面"),
        Side::After if only_adds => tr!("After line {line}", "第 {line} 行后面"),
        _ => tr!("Line {line}", "第 {line} 行"),
    };
    if step.goal == Goal::Builds {
        return tr!("{place}: a compile error", "{place}：编译错误");
    }
    title(place, &step.findings)
}

fn place(found: &Finding) -> String {
    match (found.line, found.mistake.part) {
        (Some(line), _) => tr!("Line {line}", "第 {line} 行"),
        (_, Some(Part::Read)) => tr!("In the reading", "读入部分"),
        (_, Some(Part::Mark)) => tr!("In the marks", "标记部分"),
        (_, Some(Part::Count)) => tr!("In the counting", "递推部分"),
        (_, Some(Part::Print)) => tr!("In the printing", "输出部分"),
        (_, None) => tr!("In the program", "程序里"),
    }
}

fn title(place: String, findings: &[Finding]) -> String {
    let named = findings.iter().filter(|found| found.mistake.has_id());
    let names = named
        .map(|found| mistake::label(found.mistake))
        .join(&tr!(", ", "、"));
    if names.is_empty() {
        return place;
    }
    tr!("{place}: {names}", "{place}：{names}")
}

fn said(words: &str) -> String {
    paragraph(INDENT, words)
}

/// A line of the learner's own file, after its number.
pub fn quoted(checked: &Checked, line: u32) -> Option<String> {
    let code = checked
        .source
        .lines()
        .nth((line as usize).checked_sub(1)?)?;
    Some(format!(
        "{line:>8}    {}",
        excerpt(&code.trim().replace('\t', " "), 66)
    ))
}

pub fn hint(checked: &Checked, label: &str, hint: &Hint) -> String {
    let line = hint.line.and_then(|line| quoted(checked, line));
    chain([field(label, &hint.text.to_string())], line).join("\n")
}

/// What the runs show and no item explains.
pub fn remarks(checked: &Checked, unmet: &Unmet) -> Vec<String> {
    let label = tr!("Warning", "注意");
    let mut lines = Vec::from_iter(
        unmet
            .warnings
            .iter()
            .map(|warning| hint(checked, &label, warning)),
    );
    if !unmet.causes.suspects.is_empty() {
        let names = unmet
            .causes
            .suspects
            .iter()
            .map(|&suspect| mistake::label(suspect))
            .join(&tr!(", ", "、"));
        lines.push(paragraph(
            "",
            &tr!(
                "No input tells these apart, and it may be any of them: {names}.",
                "下面几种原因都说得通，没有哪组输入能把它们区分开：{names}。"
            ),
        ));
    }
    if let Some(line) = unmet
        .causes
        .crash_line
        .filter(|_| unmet.causes.findings.is_empty())
    {
        let stop = text!("The program stops at this line.", "程序停在这一行。");
        lines.push(hint(
            checked,
            &tr!("Where", "出错位置"),
            &stop.at(Some(line)),
        ));
        // The report's head has them only for the program as it was.
        if !checked.diagnosis.steps.is_empty() {
            lines.extend(unmet.failure.as_ref().and_then(failure::last_words));
        }
    }
    lines
}

/// What is proved with the steps, and the goal that is still not met.
pub fn conclusion(checked: &Checked) -> Option<String> {
    let Diagnosis {
        steps,
        proved,
        unmet,
        missing,
        ..
    } = &checked.diagnosis;
    let Some(Proved { reached, .. }) = proved else {
        let causes = &unmet.as_ref()?.causes;
        return if missing.contains(&Part::Mark) && causes.findings.is_empty() {
            Some(tr!(
                "It prints the same wherever the horse stands.",
                "不管马在哪里，程序的输出都一样。"
            ))
        } else if missing.contains(&Part::Print) && causes.findings.is_empty() {
            Some(tr!(
                "No input that was tried makes it print, so begin with the printing.",
                "试过的输入都没有任何输出，先看看输出写了没有。"
            ))
        } else if causes.possible().is_empty() && steps.is_empty() {
            Some(tr!("No cause was found.", "没找到原因。"))
        } else {
            causes.is_partial.then(|| {
                tr!(
                    "Something else may be wrong too. Mend this, and check again.",
                    "可能还有别的错误。先改好上面的，再检查一次。"
                )
            })
        };
    };
    let with = match steps.len() {
        1 => tr!("With this mended", "改好这一处"),
        count => tr!("With these {count} mended", "改好这 {count} 处"),
    };
    let met = match reached {
        Goal::Passes => tr!(
            "it passes every input that was tried",
            "程序就能通过测试的全部输入"
        ),
        Goal::Prints => tr!("it works out the right count", "程序就能算出正确的条数"),
        Goal::Counts => tr!("it counts rightly on small boards", "小棋盘就都能算对"),
        Goal::CountsSmall => tr!("its marks are right", "标记就对了"),
        _ if steps.iter().all(|step| step.goal == Goal::Builds) => {
            tr!("it compiles", "程序就能通过编译")
        }
        _ => tr!("it reads its input", "程序就能读入数据"),
    };
    let rest = match unmet {
        None => String::new(),
        Some(Unmet { failure: None, .. }) => tr!(
            "It then passes every input that was tried.",
            "这时程序能通过测试的全部输入。"
        ),
        Some(Unmet {
            failure: Some(run),
            part,
            ..
        }) => {
            let fault = match reached {
                _ if *part == Some(Part::Mark) => tr!("Its marks are still wrong", "但标记还不对"),
                Goal::Prints => tr!("Its output is still wrong", "但输出还不对"),
                _ => tr!("It still fails", "但还没有全对"),
            };
            let (input, then) = (run.case.on_one_line(30), failure::outcome(run));
            tr!(
                "{fault}: on {input} it then {then}.",
                "{fault}：输入 {input} 时{then}。"
            )
        }
    };
    Some(
        tr!("{with}, {met}. {rest}", "{with}，{met}。{rest}")
            .trim_end()
            .into(),
    )
}
