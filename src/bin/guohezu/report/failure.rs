//! The smallest failing run: what happened, its input and output, and the right table.

use super::verdict;
use crate::diagnose::{Diagnosis, Goal, Picture, Showing};
use crate::draw::{Scene, story, text};
use crate::run::{End, Run, Trace};
use crate::source::Part;
use crate::terminal::files::save_input;
use crate::terminal::screen::{field, paragraph};
use crate::terminal::stop::Stop;
use crate::terminal::text::{excerpt, printable};

/// A longer input goes to a file.
const INPUT_LINES: usize = 8;
/// A picture has at most this many rows of counts.
const HEIGHT: usize = 6;

pub fn what_happened(run: &Run, file_io: Option<&str>) -> String {
    let ending = ending(run, file_io);
    if run.case.earlier.is_none() {
        return ending;
    }
    tr!(
        "{ending} Its lines are two calls in one process, as LeetCode makes them, and the second is the one that is judged.",
        "{ending}输入的两行是同一个进程里的两次调用（力扣就是这样评测的），这里看的是第二次。"
    )
}

fn ending(run: &Run, file_io: Option<&str>) -> String {
    let is_unwritten = run.traces.contains(&Trace::NoAnswerFile);
    let unwritten = file_io.filter(|_| is_unwritten).map(printable);
    let mut numbers = pattern!(r"-?\d+").find_iter(&run.output);
    let has_right_number = numbers
        .next()
        .is_some_and(|number| number.as_str() == run.case.answer)
        && numbers.next().is_none();
    match (run.end, unwritten) {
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
                "On this input your program stopped with an error: {why}.",
                "你的程序在下面这组输入上异常结束了：{why}。"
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
        _ if run.output.is_empty() => {
            tr!("Your program printed nothing.", "你的程序没有任何输出。")
        }
        _ if has_right_number => tr!(
            "Your program has the right number, but not in the form that the judge wants.",
            "你的程序算对了，但输出的格式不对。"
        ),
        _ => tr!(
            "Your program gives a wrong answer on this input.",
            "你的程序在下面这组输入上算错了。"
        ),
    }
}

/// What it does, to follow "it".
pub fn outcome(run: &Run) -> String {
    let (printed, answer) = (printed(run), excerpt(&run.case.answer, 60));
    match run.end {
        End::Exited if run.output.is_empty() => tr!("prints nothing", "没有输出"),
        End::Exited if run.case.judge.calls() => tr!(
            "returns {printed}, and the count is {answer}",
            "返回 {printed}，而答案是 {answer}"
        ),
        End::Exited => tr!(
            "prints {printed}, and the count is {answer}",
            "输出 {printed}，而答案是 {answer}"
        ),
        End::Crashed(_) => tr!("stops with an error", "会运行错误"),
        End::TimedOut => tr!("runs out of time", "会超时"),
        End::Flooded => tr!("prints without end", "会不停地输出"),
        End::OutOfMemory => tr!("runs out of memory", "会超出内存限制"),
    }
}

fn printed(run: &Run) -> String {
    match excerpt(&run.output, 60) {
        nothing if nothing.is_empty() => tr!("(nothing)", "（没有输出）"),
        number
            if run
                .output
                .bytes()
                .all(|byte| byte.is_ascii_digit() || byte == b'-') =>
        {
            number
        }
        text => format!("\"{text}\""),
    }
}

pub fn counterexample(run: &Run) -> Result<Vec<String>, Stop> {
    let lines = run.case.text.lines().take(INPUT_LINES + 1);
    let mut input = Vec::from_iter(lines.map(|line| line.trim().to_owned()));
    if input.len() > INPUT_LINES || input.iter().any(|line| line.len() > 70) {
        let (first, file) = (
            printable(format_args!("{:.30}", input[0])),
            save_input(&run.case.text)?,
        );
        input = vec![tr!(
            "{first} ... (all of it is saved in {file})",
            "{first} ……（完整的输入已存入 {file}）"
        )];
    }
    let label = if run.case.judge.calls() {
        tr!("Returned", "返回值")
    } else {
        tr!("Printed", "你的输出")
    };
    let mut lines = vec![
        field(&tr!("Input", "输入"), &input.join("\n")),
        field(&label, &printed(run)),
        field(&tr!("Expected", "正确答案"), &excerpt(&run.case.answer, 60)),
    ];
    lines.extend(last_words(run));
    Ok(lines)
}

/// What the program or its language said as it crashed.
pub fn last_words(run: &Run) -> Option<String> {
    // The first line is the exit status, which has been put into words.
    let lines = run.detail.lines().skip(1);
    let said = lines.max_by_key(|line| pattern!("Error|Exception").is_match(line))?;
    Some(field(&tr!("Crash", "出错信息"), &excerpt(said, 140)))
}

/// The one picture: what the program holds beside what it should, or else the right table, if that
/// shows its first fault.
pub fn picture(run: Option<&Run>, diagnosis: &Diagnosis) -> Option<String> {
    let case = diagnosis
        .picture
        .as_ref()
        .map(|picture| &picture.case)
        .or(run.map(|run| &run.case))?;
    let mut scene = Scene::new(case.board.clone()).ok()?;
    scene.modulus = case.judge.modulus;
    // A function knows its cells only by their indexes.
    scene.origin = if case.judge.calls() {
        0
    } else {
        case.judge.origin()
    };
    let drawn = match &diagnosis.picture {
        Some(picture) => own(&mut scene, picture),
        None if has_miscounted(run?, diagnosis) => match text::corner(&scene, HEIGHT) {
            (table, false) if case.judge.has_horse() => {
                let input = case.text.trim();
                let said = tr!(
                    "Part of the table. All of it: guohezu explain {input}",
                    "这里只画了一部分，完整的表：guohezu explain {input}"
                );
                table + &paragraph("   ", &said)
            }
            (table, _) => table + &text::legend(&scene),
        },
        None => return None,
    };
    let outside = story::horses_outside(&scene).map(|said| paragraph("   ", &said) + "\n");
    Some(format!("{drawn}\n{}", String::from_iter(outside)))
}

fn has_miscounted(run: &Run, diagnosis: &Diagnosis) -> bool {
    let first = diagnosis.steps.first().map(|step| step.goal);
    run.end == End::Exited
        && pattern!(r"^\d+$").is_match(&run.output)
        && first.is_none_or(|goal| [Goal::Marks, Goal::CountsSmall].contains(&goal))
        && !diagnosis.wrong_parts().contains(&Part::Read)
}

fn own(scene: &mut Scene, picture: &Picture) -> String {
    scene.focus = picture.parting;
    let point = guohezu::Point::new(
        picture.parting.x + scene.origin,
        picture.parting.y + scene.origin,
    );
    let input = picture.case.on_one_line(20);
    if picture.showing == Showing::Marks {
        let titles = [
            tr!("Your marks", "你的标记"),
            tr!("The right marks", "正确的标记"),
        ];
        let said = tr!(
            "The input is {input}. The pawn must avoid each x. The two first differ at {point}.",
            "输入是 {input}，x 是卒不能走的点。两张图从 {point} 开始不同。"
        );
        return text::comparison(scene, &picture.cells, true, titles, HEIGHT + 2)
            + &paragraph("   ", &said);
    }
    let mut said = tr!(
        "They first differ at {point}.",
        "两张表从 {point} 开始不同。"
    );
    if picture.showing == Showing::Outputs {
        said = tr!(
            "Your counts are what it prints with each point as the end. {said}",
            "“你的表”是把每个点当作终点时程序的输出。{said}"
        );
    }
    let titles = [
        tr!("Your counts", "你的表"),
        tr!("The right counts", "正确的表"),
    ];
    let drawn = text::comparison(scene, &picture.cells, false, titles, HEIGHT);
    drawn + &text::legend(scene) + "\n" + &paragraph("   ", &said)
}
