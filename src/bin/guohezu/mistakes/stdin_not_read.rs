use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "stdin-not-read",
    chinese_name: "没有用标准输入输出",
    words,
    propose,
    mended_by: &[Family::Files, Family::Slip],
    is_shown_by_edit: true,
    ..Mistake::PLAIN
};

fn words(_: &Setting) -> [String; 2] {
    [
        tr!(
            "The judge gives the input on standard input and reads standard output, and this program does not use them.",
            "评测时数据从标准输入（键盘）给出，答案要写到标准输出（屏幕），程序却没有这样做。"
        ),
        tr!(
            "Remove the lines that open files. Only for a contest that wants files, check with --file-io and the contest's name for them.",
            "删掉打开文件的语句，直接从键盘读入、向屏幕输出。只有比赛要求读写文件时，才用 --file-io 加文件名来检查。"
        ),
    ]
}

fn propose(evidence: &Evidence) -> Vec<Hypothesis> {
    let first = &evidence.trials[0].run;
    // A right program may keep a scratch file, and one that is given files needs them.
    if evidence.lab.file_io().is_some() || evidence.has_counted() {
        return Vec::new();
    }
    let reads_nothing = evidence.lab.unread(&first.case) == Some(Unread::All);
    let (text, syntax) = evidence.lab.source();
    let code = source::code(text, syntax, true);
    let see = |trial: &Trial| {
        if trial.run.end == End::Flooded || !reads_nothing && !trial.run.output.is_empty() {
            return None;
        }
        let file = trial.traces().find_map(|trace| match trace {
            Trace::Opened(name) | Trace::Wrote(name) => Some(name),
            _ => None,
        });
        let Some(name) = file else {
            // A crash or a hang before the reading says nothing about the reading.
            let is_cut_short =
                trial.run.end != End::Exited && !trial.traces().any(|it| *it == Trace::FileMissing);
            return (reads_nothing && !is_cut_short).then(|| Sighting::harmful(None, None));
        };
        // The source may double a path's backslashes.
        let place = code.find(name.rsplit(['/', '\\']).next()?);
        let line = place.map(|at| source::line_at(&code, at));
        let name = printable(name);
        let detail = text!("The file is {name}.", "它打开的文件是 {name}。");
        Some(Sighting::harmful(line, Some(detail)))
    };
    vec![evidence.trace(Aspect::Count, see)]
}
