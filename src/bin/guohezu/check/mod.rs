//! `guohezu check`: run learners' programs and name their mistakes.

mod build;
mod class;
mod examine;
mod java;
mod language;
mod outcome;
mod process;
mod program;
mod report;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use build::{Built, Subject};
use language::Language;
use outcome::Outcome;
use walkdir::WalkDir;

use crate::diagnose::Judge;
use crate::terminal::stop::{Stop, printable};
use crate::terminal::{progress, screen, values};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "PROGRAM", required_unless_present = "command", help = tr!(
        "Source files (C, C++, Rust, Go, Java, Python, JavaScript), executables, or folders of source files",
        "源程序（C、C++、Rust、Go、Java、Python、JavaScript）、可执行文件，或存放源程序的文件夹"
    ))]
    programs: Vec<PathBuf>,

    #[arg(last = true, conflicts_with = "programs", help = tr!(
        "After --, a command to run instead; no shell is used",
        "也可以在 -- 之后给出要运行的命令（不经过 shell）"
    ))]
    command: Vec<OsString>,

    #[command(flatten)]
    options: Options,

    #[arg(long, help = tr!("Print one JSON object a program", "每个程序输出一行 JSON"))]
    json: bool,
}

#[derive(clap::Args)]
struct Options {
    #[arg(long, default_value = "luogu", help = crate::commands::judge_help())]
    judge: Judge,

    #[arg(long, help = tr!("Try every legal input, not about 300", "测试全部合法输入，而不是约 300 组"))]
    all: bool,

    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = values::seconds)]
    #[arg(help = tr!("The time for one run (default 1)", "每次运行的时限（默认 1 秒）"))]
    time_limit: Duration,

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
}

pub fn run(args: &Args) -> Result<ExitCode, Stop> {
    let mut subjects =
        Vec::from_iter((!args.command.is_empty()).then(|| Subject::Command(args.command.clone())));
    for path in &args.programs {
        subjects.extend(files(path)?.into_iter().map(Subject::File));
    }
    let is_class = subjects.len() > 1 || args.programs.iter().any(|path| path.is_dir());
    let widths = subjects
        .iter()
        .map(|subject| screen::display_width(&printable(subject.name())));
    let name_width = widths.max().unwrap_or(0);

    process::catch_interrupts()?;
    // Workers nap while they wait for a process, so twice as many keep the cores busy.
    let workers = 2 * std::thread::available_parallelism().map_or(1, usize::from);
    rayon::ThreadPoolBuilder::new()
        .num_threads(workers)
        .build_global()
        .map_err(io::Error::other)?;
    let mut results = Vec::new();
    for subject in &subjects {
        let name = subject.name();
        let outcome = match check(subject, &args.options) {
            Err(Stop::Refused(why)) => Outcome::Unchecked(why),
            other => other?,
        };
        if args.json {
            writeln!(io::stdout(), "{}", outcome.json(&name, args.options.judge))?;
        } else if is_class {
            screen::show(&class::row(&name, name_width, &outcome))?;
        } else {
            screen::show(&report::report(&name, &outcome, args.options.judge)?)?;
        }
        results.push((name, outcome));
    }
    if is_class && !args.json {
        screen::show(&class::summary(&results))?;
    }
    Ok(results
        .iter()
        .map(|(_, outcome)| outcome.status())
        .fold(0, u8::max)
        .into())
}

fn check(subject: &Subject, options: &Options) -> Result<Outcome, Stop> {
    let folder = tempfile::Builder::new().prefix("guohezu-").tempdir()?;
    progress::track(&printable(subject.name()), |report| {
        Ok(match subject.build(folder.path(), options)? {
            Built::Ready(program) => {
                Outcome::Ran(examine::examine(&program, options, report)?.into())
            }
            Built::Rejected(complaint) => Outcome::CompileError(complaint),
        })
    })
}

/// A file itself, or the source files anywhere in a folder, hidden ones aside.
fn files(path: &Path) -> Result<Vec<PathBuf>, Stop> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let walk = WalkDir::new(path).sort_by_file_name().into_iter();
    let shown = walk
        .filter_entry(|e| e.depth() == 0 || !e.file_name().as_encoded_bytes().starts_with(b"."));
    let mut sources = Vec::new();
    for entry in shown {
        match entry {
            Ok(entry) if entry.path().is_dir() || Language::of(entry.path()).is_none() => {}
            Ok(entry) => sources.push(entry.into_path()),
            // It gets a row that says it could not be checked.
            Err(error) => sources.extend(error.path().map(PathBuf::from)),
        }
    }
    if sources.is_empty() {
        let (path, known) = (printable(path.display()), Language::extensions());
        return Err(tr!(
            "{path} holds no source file ({known})",
            "{path} 里没有源程序（{known}）"
        )
        .into());
    }
    Ok(sources)
}
