//! The report on one program, made to fit a screen: what happened, why, and what to change.

use super::{hint, input, mistake, verdict};
use crate::diagnose::{Clue, Diagnosis, End, Examination, Hint, Mistake, OwnTable, Run, Trace};
use crate::draw::{Scene, story, text};
use crate::judge::Judge;
use crate::run::{Checked, CompileError, Outcome};
use crate::terminal::screen::{field, paragraph};
use crate::terminal::stop::Stop;
use crate::terminal::text::{excerpt, printable};

/// A longer input goes to a file.
const INPUT_LINES: usize = 8;

/// `file_io` is the name of the files that the program was to use.
pub fn report(checked: &Checked, judge: Judge, file_io: Option<&str>) -> Result<String, Stop> {
    let (name, verdict) = (printable(&checked.name), verdict::painted(checked));
    let mut lines = match &checked.outcome {
        Outcome::Examined(examination) => examined(checked, examination, judge, file_io)?,
        Outcome::Rejected(error) => [
            vec![tr!("{name}: {verdict}\n", "{name}：{verdict}\n")],
            rejected(checked, error),
        ]
        .concat(),
        _ => {
            let reason = verdict::reason(checked).unwrap_or_default();
            vec![tr!(
                "{name}: {verdict}; {reason}",
                "{name}：{verdict}，{reason}"
            )]
        }
    };
    lines.extend(
        checked
            .notes
            .iter()
            .map(|note| hint_fields(checked, &tr!("Note", "提示"), note)),
    );
    if file_io.is_some() && checked.examination().is_some() {
        lines.push(field(
            &tr!("Note", "提示"),
            &tr!(
                "Luogu uses no files: remove freopen before you submit there.",
                "洛谷不读写文件：提交到洛谷之前要删掉 freopen。"
            ),
        ));
    }
    Ok(lines.join("\n"))
}

fn rejected(checked: &Checked, error: &CompileError) -> Vec<String> {
    if error.message.is_empty() {
        return vec![tr!("Compiling took over a minute.", "编译超过了一分钟。")];
    }
    let mut lines = Vec::from_iter(source_line(checked, error.line));
    lines.push(field(
        &tr!("Compiler", "编译器说"),
        &excerpt(&error.first, 200),
    ));
    lines.extend(
        error
            .clue
            .as_ref()
            .map(|clue| field(&tr!("Fix", "改法"), &hint::sentence(clue))),
    );
    lines
}

fn examined(
    checked: &Checked,
    examination: &Examination,
    judge: Judge,
    file_io: Option<&str>,
) -> Result<Vec<String>, Stop> {
    let (name, verdict, rules) = (
        printable(&checked.name),
        verdict::painted(checked),
        judge.name,
    );
    let Examination {
        cases,
        failed,
        diagnosis,
        ..
    } = examination;
    let mut lines = Vec::new();
    if let Some(run) = &examination.counterexample {
        lines.push(tr!(
            "{name}: {verdict}; {failed} of {cases} inputs tried fail (--judge {rules})",
            "{name}：{verdict}，测试的 {cases} 组输入中有 {failed} 组未通过（--judge {rules}）"
        ));
        lines.push(paragraph("", &what_happened(run, diagnosis, file_io)) + "\n");
        lines.extend(counterexample(run, diagnosis)?);
        lines.push(picture(run, examination));
        lines.extend(causes(checked, run, examination, judge));
    } else {
        lines.push(tr!(
            "{name}: {verdict} on all {cases} inputs tried (--judge {rules})",
            "{name}：{verdict}，测试的 {cases} 组输入全部正确（--judge {rules}）"
        ));
    }
    lines.extend(
        diagnosis
            .hints
            .iter()
            .map(|hint| hint_fields(checked, &tr!("Warning", "注意"), hint)),
    );
    if let Some(score) = checked.score() {
        let (passed, tests) = (checked.passed_tests, checked.tests);
        lines.push(field(
            &tr!("Score", "得分"),
            &tr!(
                "{score}: {passed} of {tests} tests",
                "{score} 分：{tests} 个测试点通过 {passed} 个"
            ),
        ));
    }
    if let Some((run, mistakes)) = &examination.outside {
        let input = input::one_line(&run.case, 40);
        let causes: String = mistakes
            .iter()
            .map(|&m| format!(" {}", mistake::label(m)))
            .collect();
        lines.push(field(&tr!("Note", "提示"), &tr!(
            "It fails on {input}, which this judge never gives; --judge any would count that.{causes}",
            "输入 {input} 时会出错，不过这个评测不会给出这种输入；--judge any 则会判错。{causes}"
        )));
    }
    Ok(lines)
}

fn what_happened(run: &Run, diagnosis: &Diagnosis, file_io: Option<&str>) -> String {
    let unwritten = file_io
        .filter(|_| run.traces.contains(&Trace::NoAnswerFile))
        .map(printable);
    match (run.end, unwritten) {
        _ if diagnosis.has(Mistake::StdinNotRead) => tr!(
            "Your program does not read the judge's input, or does not answer on the screen.",
            "你的程序没有读取评测给的输入，或者没有把答案输出到屏幕。"
        ),
        (End::Exited, Some(name)) => tr!(
            "Your program did not write {name}.out.",
            "你的程序没有写出 {name}.out。"
        ),
        (End::Crashed(crash), Some(name)) => {
            let why = verdict::crash(crash);
            tr!(
                "Your program stopped with an error, and did not write {name}.out: {why}.",
                "你的程序异常结束了，没有写出 {name}.out：{why}。"
            )
        }
        (End::Crashed(crash), _) => {
            let why = verdict::crash(crash);
            tr!(
                "Your program stopped with an error: {why}.",
                "你的程序异常结束了：{why}。"
            )
        }
        (End::TimedOut, _) => tr!(
            "Your program did not finish in time.",
            "你的程序没能在时限内结束。"
        ),
        (End::Flooded, _) => tr!("Your program printed without end.", "你的程序不停地输出。"),
        _ if diagnosis.has(Mistake::AlwaysZero) => {
            tr!("Your program always prints 0.", "你的程序总是输出 0。")
        }
        _ if run.output.is_empty() => {
            tr!("Your program printed nothing.", "你的程序没有任何输出。")
        }
        _ if diagnosis.has_wrong_form && diagnosis.findings.len() == 1 => tr!(
            "Your program has the right number, but not in the form that the judge wants.",
            "你的程序算对了，但输出的格式不对。"
        ),
        _ => tr!(
            "Your program gives a wrong answer on this input.",
            "你的程序在下面这组输入上算错了。"
        ),
    }
}

fn counterexample(run: &Run, diagnosis: &Diagnosis) -> Result<Vec<String>, Stop> {
    let mut input: Vec<String> = run
        .case
        .text
        .lines()
        .take(INPUT_LINES + 1)
        .map(|line| line.trim().into())
        .collect();
    if input.len() > INPUT_LINES || input.iter().any(|line| line.len() > 60) {
        let (first, file) = (excerpt(&input[0], 30), input::save(&run.case)?);
        input = vec![tr!(
            "{first} ... (all of it is saved in {file})",
            "{first} ……（完整的输入已存入 {file}）"
        )];
    }
    let printed = match excerpt(&run.output, 60) {
        nothing if nothing.is_empty() => tr!("(nothing)", "（没有输出）"),
        number if run.output.bytes().all(|b| b.is_ascii_digit() || b == b'-') => number,
        text => format!("\"{text}\""),
    };
    let mut lines = vec![
        field(&tr!("Input", "输入"), &input.join("\n")),
        field(&tr!("Printed", "你的输出"), &printed),
        field(&tr!("Expected", "正确答案"), &excerpt(&run.case.answer, 60)),
    ];
    // Its first line is the exit status, which has been put into words.
    let said = run
        .detail
        .lines()
        .skip(1)
        .last()
        .filter(|_| !diagnosis.has(Mistake::IndexOutOfRange));
    lines.extend(said.map(|line| field(&tr!("Crash", "出错信息"), &excerpt(line, 140))));
    Ok(lines)
}

/// The right table between blank lines, where it would help.
fn picture(run: &Run, examination: &Examination) -> String {
    let Examination {
        diagnosis, table, ..
    } = examination;
    let is_beside_the_point = [Mistake::StdinNotRead, Mistake::ExtraOutput]
        .iter()
        .any(|&m| diagnosis.mistakes() == [m])
        || diagnosis.findings.is_empty()
            && table.is_none()
            && diagnosis
                .hints
                .iter()
                .any(|hint| !matches!(hint.clue, Clue::OutOfRange(_)));
    let Some(mut scene) = Scene::new(run.case.board.clone())
        .ok()
        .filter(|_| !is_beside_the_point)
    else {
        return String::new();
    };
    (scene.modulus, scene.origin) = (run.case.judge.modulus, run.case.judge.origin());
    let height = if diagnosis.findings.len() + diagnosis.hints.len() > 1 {
        3
    } else {
        6
    };
    let drawn = if let Some(OwnTable { counts, parting }) = table {
        scene.focus = *parting;
        let titles = [
            tr!("Your counts", "你的表"),
            tr!("The right counts", "正确的表"),
        ];
        text::comparison(&scene, counts, [&titles[0], &titles[1]], height) + &text::legend(&scene)
    } else {
        match text::corner(&scene, height) {
            (table, false) if run.case.judge.has_horse() => {
                let input = run.case.text.trim();
                table
                    + &paragraph(
                        "   ",
                        &tr!(
                            "Part of the table. All of it: guohezu explain {input}",
                            "这里只画了一部分，完整的表：guohezu explain {input}"
                        ),
                    )
            }
            (table, _) => table + &text::legend(&scene),
        }
    };
    let strays: String = story::stray_horses(&scene)
        .map(|sentence| paragraph("   ", &sentence) + "\n")
        .collect();
    format!("\n{drawn}\n{strays}")
}

fn causes(checked: &Checked, run: &Run, examination: &Examination, judge: Judge) -> Vec<String> {
    let Diagnosis {
        findings,
        suspects,
        hints,
        is_partial,
        crash_line,
        ..
    } = &examination.diagnosis;
    let label = tr!("Mistake", "错误");
    let fields = findings
        .iter()
        .map(|finding| mistake::fields(finding, judge, source_line(checked, finding.line)));
    let mut lines: Vec<String> = fields.collect();
    if !suspects.is_empty() {
        let names = suspects
            .iter()
            .map(|&m| mistake::label(m))
            .collect::<Vec<_>>()
            .join(&tr!(", ", "、"));
        lines.push(field(
            &label,
            &tr!(
                "No input tells these apart, and it may be any of them: {names}.",
                "下面几种原因都说得通，没有哪组输入能把它们区分开：{names}。"
            ),
        ));
    }
    if *is_partial && !findings.is_empty() {
        lines.push(field(
            &tr!("Next", "下一步"),
            &tr!(
                "Something else may be wrong too. Mend this, and check again.",
                "可能还有别的错误。先改好上面的，再检查一次。"
            ),
        ));
    } else if *is_partial
        && hints
            .iter()
            .all(|hint| matches!(hint.clue, Clue::OutOfRange(_)))
    {
        lines.push(field(
            &label,
            &tr!(
                "Unknown: no known mistakes explain every output.",
                "原因不明：已知的错误都解释不了全部输出。"
            ),
        ));
        lines.extend(source_line(checked, *crash_line));
        lines.push(field(&tr!("Next", "下一步"), &next_step(run, examination)));
    }
    lines
}

fn next_step(run: &Run, examination: &Examination) -> String {
    if let Some(OwnTable { parting, .. }) = examination.table {
        let origin = run.case.judge.origin();
        let point = guohezu::Point::new(parting.x + origin, parting.y + origin);
        return tr!(
            "Your counts are what it prints with each point as the end. They first go wrong at {point}: see how it works that one out.",
            "“你的表”是把每个点当作终点时程序的输出。两张表从 {point} 开始不同：看看程序是怎么算这个点的。"
        );
    }
    match run.end {
        _ if run.traces.contains(&Trace::NoAnswerFile) => tr!(
            "With --file-io it must open both files itself, as freopen does. Check their names letter for letter.",
            "使用 --file-io 时，程序要自己用 freopen 打开输入和输出文件，请逐字检查文件名。"
        ),
        End::TimedOut => tr!(
            "Look for a loop that never ends on this input, or one that waits for more input.",
            "检查这组输入下是否有死循环，或者程序是否在等待更多输入。"
        ),
        End::Flooded => tr!(
            "Look for printing in a loop that never ends, and remove debugging output.",
            "检查是否在死循环里输出，并删掉调试输出。"
        ),
        End::Crashed(_) if examination.diagnosis.crash_line.is_some() => tr!(
            "It stopped at that line. Work out by hand what the variables hold there.",
            "程序停在这一行。用这组输入手算一下，这时各个变量是多少。"
        ),
        End::Crashed(_) => tr!(
            "Check the indexes near the edges, that recursion ends, and that main returns 0.",
            "检查边界附近的下标、递归能否结束，以及 main 是否返回 0。"
        ),
        End::Exited if run.output.is_empty() => tr!(
            "Make sure that it prints the answer, even if that is 0.",
            "确认程序输出了答案，答案是 0 时也要输出。"
        ),
        End::Exited => tr!(
            "Print your table for this input, and find the first count that is wrong.",
            "用这组输入打印出你的递推表，找到第一个不对的数。"
        ),
    }
}

fn hint_fields(checked: &Checked, label: &str, hint: &Hint) -> String {
    let said = field(label, &hint::sentence(&hint.clue));
    source_line(checked, hint.line).map_or(said.clone(), |line| format!("{said}\n{line}"))
}

/// A line of source, under the learner's own name for the file.
fn source_line(checked: &Checked, line: Option<u32>) -> Option<String> {
    let (line, path) = (line?, std::path::Path::new(&checked.name));
    let code = checked
        .source
        .lines()
        .nth((line as usize).checked_sub(1)?)
        .unwrap_or_default()
        .trim()
        .replace('\t', " ");
    let (file, code) = (printable(path.file_name()?.display()), excerpt(&code, 68));
    let place = field(
        &tr!("Line", "位置"),
        &tr!("{file}:{line}", "{file}:{line}（第 {line} 行）"),
    );
    Some(format!("{place}\n{:10}{code}", ""))
}
