//! `guohezu check`: run learners' programs and name their mistakes.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use itertools::Itertools;

use super::rules;
use crate::check::{self, Checked, Choice, Outcome, Plan, choose_tests};
use crate::class::{Entry, Roster};
use crate::judge::archive::Archive;
use crate::judge::data::Test;
use crate::judge::{Case, Judge};
use crate::report::program::Style;
use crate::report::{class, csv, data, error, feedback, json, program, verdict};
use crate::run::{self, Cache, Language, Settings, Subject};
use crate::terminal::files::{Output, has_extension, note_written};
use crate::terminal::stop::{Stop, note};
use crate::terminal::text::{decode, printable};
use crate::terminal::{progress, screen, values};

/// Without `--data`, a score is by what `tests` writes when given no flags but the rules.
const SCORED_TESTS: usize = 10;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "PROGRAM", required_unless_present = "command", help = tr!(
        "Source files (C, C++, Pascal, Rust, Go, Java, Python, JavaScript), executables, or folders of source files",
        "源程序（C、C++、Pascal、Rust、Go、Java、Python、JavaScript）、可执行文件，或存放源程序的文件夹"
    ))]
    programs: Vec<PathBuf>,

    #[arg(last = true, conflicts_with = "programs", help = tr!(
        "After --, a command to run instead; no shell is used",
        "也可以在 -- 之后给出要运行的命令（不经过 shell）"
    ))]
    command: Vec<OsString>,

    #[command(flatten)]
    rules: rules::Args,

    #[arg(long, help = tr!("Try every legal input, not a few hundred", "测试全部合法输入，而不只是几百组"))]
    all: bool,

    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    #[arg(help = tr!("The time for one run; by default the judge's, 1 or 2", "每次运行的时限，默认按题目的规定（1 或 2 秒）"))]
    time_limit: Option<Duration>,

    #[arg(long, value_name = "MB", value_parser = values::megabytes)]
    #[arg(help = tr!("The memory for one run; by default the judge's", "每次运行的内存限制（MB），默认按题目的规定"))]
    memory_limit: Option<u64>,

    #[arg(long, value_name = "NAME", value_parser = values::file_stem, help = tr!(
        "The program reads NAME.in and writes NAME.out",
        "程序从 NAME.in 读入，输出到 NAME.out"
    ))]
    file_io: Option<String>,

    #[arg(long, help = tr!(
        "Build C and C++ with the address and undefined-behaviour sanitizers",
        "编译 C/C++ 时开启越界和未定义行为检测（sanitizer）"
    ))]
    sanitize: bool,

    #[arg(long, value_name = "NAME", value_parser = values::file_stem, conflicts_with = "command", help = tr!(
        "Each folder within PROGRAM is a pupil, whose program is NAME.cpp or the like",
        "PROGRAM 里的每个文件夹是一名学生，其程序名为 NAME.cpp 等"
    ))]
    task: Option<String>,

    #[arg(long, value_name = "DIR", help = tr!(
        "Score by the tests in this folder or .zip, not by the ten that `tests` writes",
        "用这个文件夹（或 .zip）里的测试点评分，而不是 tests 命令生成的十个"
    ))]
    data: Option<PathBuf>,

    #[arg(long, value_name = "FILE", help = tr!("Write the scores as a spreadsheet", "把成绩写成电子表格"))]
    csv: Option<PathBuf>,

    #[arg(long, value_name = "DIR", help = tr!("Write each full report into this folder", "把每个人的完整报告写入这个文件夹"))]
    feedback: Option<PathBuf>,

    #[arg(long, conflicts_with = "no_repair", help = tr!(
        "Give each fault's line and reason, and withhold the change",
        "只给出行号和原因，不给改法，留给学生自己思考"
    ))]
    hint: bool,

    #[arg(long, help = tr!("Name the mistakes only, which is quicker", "只指出错误，不寻找改法（更快）"))]
    no_repair: bool,

    /// Set by `guohezu FILE`, since a file that is dropped on the exe can be given no `--judge`.
    #[arg(long, hide = true)]
    own_judge: bool,

    #[arg(long, help = tr!("Print one JSON object a program", "每个程序输出一行 JSON"))]
    json: bool,
}

pub fn run(args: &Args) -> Result<ExitCode, Stop> {
    let entries = args.entries()?;
    let is_class = entries.len() > 1 || args.programs.iter().any(|path| path.is_dir());
    run::prepare()?;
    crate::source::IS_ON_JUDGE.store(args.file_io.is_none(), Relaxed);
    let guess = (args.own_judge && !is_class).then(|| guess(&entries[0].subject).into());
    run_under(args, guess, &entries, is_class)
}

/// The limits are part of a build, so the first build is for the judge that the text suggests.
fn guess(subject: &Subject) -> Judge {
    let read = || {
        let Subject::File(path) = subject else {
            return None;
        };
        check::judge_of(&decode(&run::read_source(path).ok()?), subject.language()?)
    };
    read().unwrap_or(Judge::ALL[0])
}

/// `choice` is for one program that was given no judge.
fn run_under(
    args: &Args,
    choice: Option<Choice>,
    entries: &[Entry],
    is_class: bool,
) -> Result<ExitCode, Stop> {
    let judge = match &choice {
        Some(choice) => args.rules.applied_to(choice.judge)?,
        None => args.rules.judge()?,
    };
    let (directed, further) = (judge.directed(), args.further_cases(judge)?);
    if directed.is_empty() {
        return Err(rules::too_few_inputs(judge, 0));
    }
    let mut inputs: Vec<PathBuf> = entries.iter().flat_map(Entry::files).collect();
    let tests = args.scored_tests(judge, is_class, &mut inputs)?;
    let sheet = args
        .csv
        .as_ref()
        .map(|path| Output::new(path, &["csv"], &inputs));
    let sheet = sheet.transpose()?;
    let feedback = match &args.feedback {
        Some(folder) => feedback::files(folder, entries, &inputs)?,
        None => Vec::new(),
    };
    let is_detailed = !is_class || args.feedback.is_some();
    let plan = Plan {
        judge,
        is_guess: choice
            .as_ref()
            .is_some_and(|choice| !choice.has_tried_kin()),
        directed: &directed,
        cases: if args.all { &further } else { &directed },
        tests: &tests,
        is_detailed,
        wants_repair: is_detailed && !args.no_repair,
    };

    let width = |entry: &Entry| screen::display_width(&printable(entry.name()));
    let name_width = entries.iter().map(width).fold(0, usize::max);
    let settings = args.settings(entries, judge)?;
    let mut results: Vec<Checked> = Vec::new();
    let style = Style {
        judge,
        file_io: args.file_io.as_deref(),
        is_hint: args.hint,
    };
    let (is_head_shown, mut other_choice) = (AtomicBool::new(false), None);
    let show_head = |checked: &Checked| {
        if is_head_shown.swap(true, Relaxed) {
            return Ok(());
        }
        let choice = checked.choice.as_ref().or(choice.as_ref());
        if let Some(said) = choice.and_then(verdict::choice) {
            screen::show(&said)?;
        }
        screen::show(&program::head(checked, style)?)
    };
    // A failure to print here comes again, and is reported, with the rest.
    let on_verdict = |checked: &Checked| _ = (!is_class && !args.json).then(|| show_head(checked));
    args.check_all(entries, plan, &settings, on_verdict, |checked| {
        other_choice = (checked.choice.clone()).filter(|choice| choice.judge.name != judge.name);
        if other_choice.is_some() {
            return Ok(());
        }
        match &checked.outcome {
            _ if args.json => screen::show(&json::object(&checked, style)?)?,
            _ if is_class => screen::show(&class::row(&checked, name_width))?,
            Outcome::Unchecked(why) => return Err(error::message(why).into()),
            _ => {
                show_head(&checked)?;
                let tail = program::tail(&checked, style);
                tail.iter().try_for_each(|line| screen::show(line))?;
            }
        }
        results.push(checked);
        Ok(())
    })?;
    if other_choice.is_some() {
        return run_under(args, other_choice, entries, is_class);
    } else if is_class && !args.json {
        screen::show(&class::summary(&results, judge, args.feedback.is_some()))?;
    }
    if !settings.is_confined && args.command.is_empty() {
        note(&tr!(
            "this system cannot confine programs, so they could write wherever you can",
            "这个系统无法限制程序写文件，所以程序拥有和你一样的写入权限"
        ));
    }
    for (file, checked) in feedback.iter().zip(&results) {
        let report = program::report(checked, style)?;
        file.write(&feedback::text(&report))?;
    }
    if let Some(sheet) = sheet {
        sheet.write(&csv::sheet(&results)?)?;
    }
    args.csv.iter().chain(&args.feedback).for_each(note_written);
    // Without it the next check is only slower.
    let _ = settings.cache.fill_later();
    Ok(results.iter().map(Checked::status).fold(0, u8::max).into())
}

impl Args {
    fn entries(&self) -> Result<Vec<Entry>, Stop> {
        // The folder for feedback is the coach's unless a pupil's work is in it.
        let is_work = |path: &Path| Roster::could_be_hand_in(path) && !feedback::is_report(path);
        let is_own = |folder: &&PathBuf| {
            fs::read_dir(folder).is_ok_and(|all| !all.flatten().any(|entry| is_work(&entry.path())))
        };
        let own = Vec::from_iter(self.feedback.iter().filter(is_own).chain(&self.data));
        let is_coachs = &|path: &Path| {
            let is_it = |own| same_file::is_same_file(own, path).unwrap_or(false);
            feedback::is_report(path) || own.iter().any(is_it)
        };
        let roster = Roster { is_coachs };
        let entries = match &self.task {
            _ if !self.command.is_empty() => {
                vec![Entry::new(Subject::Command(self.command.clone()), None)]
            }
            Some(task) => {
                let classes = self.programs.iter().map(|class| roster.pupils(class, task));
                classes.flatten_ok().try_collect()?
            }
            None => roster.hand_ins(&self.programs)?,
        };
        let can_sanitize =
            |entry: &Entry| entry.subject.language().is_some_and(Language::is_c_family);
        if self.sanitize && !entries.iter().all(can_sanitize) {
            note(&tr!(
                "--sanitize applies only to C and C++ source",
                "--sanitize 只对 C 和 C++ 源程序起作用"
            ));
        }
        Ok(entries)
    }

    fn further_cases(&self, judge: Judge) -> Result<Vec<Case>, Stop> {
        let (name, most) = (judge.name, Judge::LARGEST_DOMAIN);
        match judge.domain() {
            _ if !self.all => Ok(Vec::new()),
            Some(cases) => Ok(Vec::from_iter(BTreeSet::from_iter(cases))),
            None if judge.has_domain() => Err(Stop::from(tr!(
                "--all would run too many inputs; it needs --max {most} or less",
                "--all 要运行的输入太多；只能在 --max 不超过 {most} 时使用"
            ))),
            None => Err(Stop::from(tr!(
                "--all does not apply to --judge {name}: any cell may be blocked, so its inputs are far too many",
                "--all 不适用于 --judge {name}：每个格子都可能是障碍，输入多到无法穷举"
            ))),
        }
    }

    /// Empty if no score is shown. The files that are read go into `inputs`.
    fn scored_tests(
        &self,
        judge: Judge,
        is_class: bool,
        inputs: &mut Vec<PathBuf>,
    ) -> Result<Vec<Case>, Stop> {
        let Some(folder) = &self.data else {
            let is_scored = is_class || self.json || self.csv.is_some();
            let tests = is_scored.then(|| choose_tests(SCORED_TESTS, judge, 0));
            return Ok(tests.unwrap_or_default());
        };
        let tests = super::tests::read(folder, judge)?;
        let files = Archive::open(folder)?.files.into_iter();
        inputs.extend(files.filter(|path| has_extension(path, &["in", "out", "ans"])));
        if let Some(why) = data::other_format(folder, &tests, judge) {
            return Err(why.into());
        }
        let advice = tr!(
            "the data is at fault, so nothing was checked",
            "测试数据有误，没有检查任何程序"
        );
        let refuse =
            |path: PathBuf, fault| Stop::from(data::fault(&path, &fault, judge)).advise(&advice);
        let case = |Test { path, case }| case.map_err(|fault| refuse(path, fault));
        tests.into_iter().map(case).collect()
    }

    fn settings(&self, entries: &[Entry], judge: Judge) -> Result<Settings, Stop> {
        let own_time = Duration::from_secs(judge.seconds);
        let memory_limit = self.memory_limit.unwrap_or(judge.megabytes) << 20;
        Ok(Settings {
            judge,
            time_limit: self.time_limit.unwrap_or(own_time),
            memory_limit,
            is_confined: self.command.is_empty() && run::confinement::works(),
            file_io: self.file_io.clone(),
            sanitize: self.sanitize,
            workers: (run::most_at_once(memory_limit) / entries.len()).max(1),
            cache: Cache::lasting(),
        })
    }

    /// Checks a program on each core, and hands over the results in order.
    fn check_all(
        &self,
        entries: &[Entry],
        plan: Plan,
        settings: &Settings,
        on_verdict: impl Fn(&Checked) + Sync,
        mut take: impl FnMut(Checked) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        progress::track(&tr!("Checking", "正在检查"), |report| {
            let done = AtomicUsize::new(0);
            let within = |share| _ = (entries.len() == 1).then(|| report(share));
            let on_verdict = |checked: &Checked| progress::aside(|| on_verdict(checked));
            let check = |entry: &Entry| {
                let mut checked = Checked::new(entry.subject.name());
                match entry.absence.clone() {
                    Some(absence) => checked.outcome = Outcome::Missing(absence),
                    None => {
                        checked =
                            check::check(&entry.subject, settings, plan, &within, &on_verdict)?
                    }
                }
                if entry.pupil.is_some() {
                    checked.near_miss = check::near_miss(&checked, settings, plan.tests);
                }
                report((done.fetch_add(1, Relaxed) + 1) as f64 / entries.len() as f64);
                checked.pupil.clone_from(&entry.pupil);
                checked.latest.clone_from(&entry.latest);
                checked.notes.splice(..0, entry.note.clone());
                Ok::<_, Stop>(checked)
            };
            let at_once = run::most_at_once(settings.memory_limit) / settings.workers;
            run::in_order(entries, at_once, check, |checked| {
                progress::aside(|| take(checked?)).map(|()| true)
            })
        })
    }
}
