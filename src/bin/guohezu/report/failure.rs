//! The smallest failing run: what happened, its input and output, and the right table.

use super::verdict;
use crate::check::{Examination, OwnTable};
use crate::diagnose::Diagnosis;
use crate::draw::{Scene, story, text};
use crate::mistakes::{always_zero, extra_output, index_out_of_range, stdin_not_read};
use crate::run::{End, Run, Trace};
use crate::terminal::files::save_input;
use crate::terminal::screen::{field, paragraph};
use crate::terminal::stop::Stop;
use crate::terminal::text::{excerpt, printable};

/// A longer input goes to a file.
const INPUT_LINES: usize = 8;

pub fn what_happened(run: &Run, diagnosis: &Diagnosis, file_io: Option<&str>) -> String {
    let is_unwritten = run.traces.contains(&Trace::NoAnswerFile);
    let unwritten = file_io.filter(|_| is_unwritten).map(printable);
    match (run.end, unwritten) {
        _ if diagnosis.has(&stdin_not_read::MISTAKE) => tr!(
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
        (End::Flooded, _) => tr!(
            "Your program wrote without end, to the screen or to files.",
            "你的程序不停地输出（或写文件）。"
        ),
        (End::OutOfMemory, _) => tr!(
            "Your program used more memory than the judge allows.",
            "你的程序用的内存超过了限制。"
        ),
        _ if diagnosis.has(&always_zero::MISTAKE) => {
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

pub fn counterexample(run: &Run, diagnosis: &Diagnosis) -> Result<Vec<String>, Stop> {
    let lines = run.case.text.lines().take(INPUT_LINES + 1);
    let mut input = Vec::from_iter(lines.map(|line| line.trim().to_owned()));
    if input.len() > INPUT_LINES || input.iter().any(|line| line.len() > 60) {
        let (first, file) = (excerpt(&input[0], 30), save_input(&run.case.text)?);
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
    let said = run.detail.lines().skip(1).last();
    let said = said.filter(|_| !diagnosis.has(&index_out_of_range::MISTAKE));
    lines.extend(said.map(|line| field(&tr!("Crash", "出错信息"), &excerpt(line, 140))));
    Ok(lines)
}

/// The right table between blank lines, where it would help.
pub fn picture(run: &Run, examination: &Examination) -> String {
    let (diagnosis, table) = (&examination.diagnosis, &examination.table);
    let is_beside_the_point = match &diagnosis.findings[..] {
        [] => table.is_none() && !examination.warnings.is_empty(),
        [only] => {
            !only.mistake.has_id()
                || [&stdin_not_read::MISTAKE, &extra_output::MISTAKE].contains(&only.mistake)
        }
        _ => false,
    };
    let (Ok(mut scene), false) = (Scene::new(run.case.board.clone()), is_beside_the_point) else {
        return String::new();
    };
    (scene.modulus, scene.origin) = (run.case.judge.modulus, run.case.judge.origin());
    let is_crowded = diagnosis.findings.len() + examination.hints().len() > 1;
    let height = if is_crowded { 3 } else { 6 };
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
                let said = tr!(
                    "Part of the table. All of it: guohezu explain {input}",
                    "这里只画了一部分，完整的表：guohezu explain {input}"
                );
                table + &paragraph("   ", &said)
            }
            (table, _) => table + &text::legend(&scene),
        }
    };
    let strays = story::stray_horses(&scene).map(|it| paragraph("   ", &it) + "\n");
    format!("\n{drawn}\n{}", String::from_iter(strays))
}
