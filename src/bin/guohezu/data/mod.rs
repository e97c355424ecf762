//! `guohezu tests`: write a problem's test data, or audit it.

mod audit;

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::diagnose::{Case, Judge, choose_tests, coverage};
use crate::terminal::screen::{paragraph, show};
use crate::terminal::stop::{Stop, printable};
use crate::terminal::values;

const MAX_TESTS: u64 = 1000;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "DIR", help = tr!("The folder of 1.in, 1.out, ...", "存放 1.in、1.out…… 的文件夹"))]
    folder: PathBuf,

    #[arg(long, value_name = "K", default_value = "10", value_parser = values::number)]
    #[arg(help = tr!("How many tests to write (default 10)", "生成多少个测试点（默认 10）"))]
    count: u64,

    #[arg(long, value_name = "S", default_value = "0", value_parser = values::seed)]
    #[arg(help = tr!("The same seed writes the same tests (default 0)", "随机种子，相同的种子生成相同的数据（默认 0）"))]
    seed: u64,

    #[arg(long, default_value = "luogu", help = crate::commands::judge_help())]
    judge: Judge,

    #[arg(long, conflicts_with_all = ["count", "seed"], help = tr!(
        "Write nothing; report illegal inputs, wrong answers and the mistakes that would pass",
        "不写文件，只检查已有数据：不合法的输入、错误的答案，以及能蒙混过关的错误"
    ))]
    audit: bool,
}

pub fn run(args: &Args) -> Result<ExitCode, Stop> {
    if args.audit {
        return audit::run(&args.folder, args.judge);
    }
    if !(1..=MAX_TESTS).contains(&args.count) {
        return Err(tr!(
            "--count must be from 1 to {MAX_TESTS}",
            "--count 应在 1 到 {MAX_TESTS} 之间"
        )
        .into());
    }
    let cases = choose_tests(args.count as usize, args.judge, args.seed);
    let tests: Vec<(String, Case)> = (1..)
        .map(|number: u64| number.to_string())
        .zip(cases)
        .collect();
    write(&args.folder, &tests)?;
    for (name, case) in &tests {
        show(&format!("{name:>4}.in  {case:11}  {}", case.expected()))?;
    }
    show_coverage(&tests, args.judge)?;
    Ok(ExitCode::SUCCESS)
}

/// Writes every file or none, and never over one that exists.
fn write(folder: &Path, tests: &[(String, Case)]) -> Result<(), Stop> {
    fs::create_dir_all(folder).map_err(|error| Stop::file(folder, &error))?;
    let mut written = Vec::new();
    for (name, case) in tests {
        for (extension, text) in [
            ("in", case.to_string()),
            ("out", case.expected().to_string()),
        ] {
            let path = folder.join(name).with_extension(extension);
            let result = File::create_new(&path).and_then(|mut file| {
                written.push(path.clone());
                writeln!(file, "{text}")
            });
            if let Err(error) = result {
                written.iter().try_for_each(fs::remove_file)?;
                return Err(Stop::file(&path, &error)
                    .advise(&tr!("nothing was written", "没有写入任何文件")));
            }
        }
    }
    Ok(())
}

/// Says which tests catch each mistake, and returns whether all are caught.
fn show_coverage(tests: &[(String, Case)], judge: Judge) -> Result<bool, Stop> {
    let cases: Vec<Case> = tests.iter().map(|&(_, case)| case).collect();
    let covers = coverage(&cases, judge);
    show(&tr!(
        "\nMistake                Caught by",
        "\n错误                   能卡掉它的测试点"
    ))?;
    for cover in &covers {
        let mut names: Vec<String> = cover
            .caught_by
            .iter()
            .map(|&i| printable(&tests[i].0))
            .collect();
        match (names.is_empty(), cover.is_complete) {
            (true, _) => names.push(tr!("none: it would pass", "无：这种错误能通过")),
            (_, false) => names.push(tr!(
                "(some forms of it would pass)",
                "（它的某些写法仍能通过）"
            )),
            _ => {}
        }
        show(&paragraph(
            &format!("{:23}", cover.mistake.id()),
            &names.join(" "),
        ))?;
    }
    Ok(covers.iter().all(|cover| cover.is_complete))
}
