//! `guohezu paths`: list the paths, find the k-th, or draw some at random.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::ExitCode;

use guohezu::{Board, Count};

use super::boards;
use crate::terminal::stop::{Stop, note};
use crate::terminal::{progress, screen, values};

const SMALL_BOARD_STEPS: u64 = 100;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    board: boards::Args,

    #[arg(long, value_name = "K", value_parser = values::number, group = "which", help = tr!(
        "Stop after K paths; at a terminal the default is a screenful",
        "最多列出 K 条；在终端里默认列出一屏"
    ))]
    limit: Option<u64>,

    #[arg(long, value_name = "K", value_parser = values::count, group = "which", help = tr!(
        "Only the K-th path, from 1; K may have any size",
        "只给出第 K 条路径（从 1 开始），K 可以任意大"
    ))]
    nth: Option<Count>,

    #[arg(long, value_name = "K", value_parser = values::number, group = "which", help = tr!(
        "Draw K paths, each uniformly at random",
        "等概率地随机抽取 K 条路径（可能重复）"
    ))]
    sample: Option<u64>,

    #[arg(long, value_name = "S", value_parser = values::seed, help = tr!(
        "The seed for --sample (default 0)",
        "--sample 的随机种子（默认 0）"
    ))]
    seed: Option<u64>,
}

pub fn run(args: &Args) -> Result<ExitCode, Stop> {
    let board = args.board.only()?;
    if args.seed.is_some() && args.sample.is_none() {
        note(&tr!(
            "--seed does nothing without --sample",
            "没有 --sample 时，--seed 不起作用"
        ));
    }
    let ranking = || {
        progress::track(&tr!("Counting", "正在计算"), |report| {
            board.ranking_with_progress(report)
        })
    };
    if let Some(k) = &args.nth {
        let ranking = ranking()?;
        let path = ranking.nth(k).ok_or_else(|| {
            let total = ranking.total();
            tr!(
                "--nth counts from 1, and the number of paths is {total}",
                "--nth 从 1 开始计数，而路径条数是 {total}"
            )
        })?;
        print([path], 1)?;
    } else if let Some(wanted) = args.sample {
        if print(ranking()?.samples(args.seed.unwrap_or(0)), wanted)? < wanted {
            return Err(tr!("there is no path to draw", "没有路径可供抽取").into());
        }
    } else {
        list(&board, args.limit)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn list(board: &Board, limit: Option<u64>) -> Result<(), Stop> {
    let mut paths = board.paths()?;
    if limit.is_some() || !io::stdout().is_terminal() {
        return print(paths, limit.unwrap_or(u64::MAX)).map(drop);
    }
    let steps = board.end().x + board.end().y;
    let lines_each = steps.div_ceil(screen::width() as u64).max(1);
    let fitting = screen::height().saturating_sub(4) as u64 / lines_each;
    let shown = print(paths.by_ref(), fitting.max(1))?;
    if shown == 0 {
        note(&tr!(
            "there is no path; `guohezu explain` says why",
            "没有路径；原因可用 `guohezu explain` 查看"
        ));
    } else if paths.next().is_some() {
        // On a large board the number would be slow to find, and too long to read.
        let rest = match steps {
            ..=SMALL_BOARD_STEPS => {
                let rest = board.count()?.saturating_sub(shown);
                tr!("{rest} more", "还有 {rest} 条")
            }
            _ => tr!("there are more", "还有更多"),
        };
        note(&tr!(
            "{rest}; --limit K shows K, and a pipe or a file gets all",
            "{rest}；--limit K 可列出 K 条，输出到管道或文件则列出全部"
        ));
    }
    Ok(())
}

/// Returns how many were printed.
fn print(paths: impl IntoIterator<Item = String>, limit: u64) -> Result<u64, Stop> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut printed = 0;
    for (number, path) in (1..=limit).zip(paths) {
        writeln!(out, "{path}")?;
        printed = number;
    }
    out.flush()?;
    Ok(printed)
}
