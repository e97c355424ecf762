//! The command line, with its help and its errors in both languages.

use std::error::Error;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::stop::{Stop, printable};
use crate::{check, count, data, explain, paths, why};

#[derive(Parser, Default)]
#[command(
    name = "guohezu",
    bin_name = "guohezu",
    version,
    disable_version_flag = true
)]
#[command(disable_help_subcommand = true, max_term_width = 100)]
#[command(about = tr!(
    "Count the paths of a pawn that steps down or right and avoids a horse (Luogu P1002)",
    "过河卒（洛谷 P1002）：卒只能向下或向右走，且要避开马的控制点，求路径条数"
))]
#[command(after_help = examples(&[
    "echo 6 6 3 3 | guohezu",
    "guohezu 100 100 --horse 50,33 --block 1,1",
    "guohezu --format map --input grid.txt --mod 1e9+7",
]))]
pub struct Cli {
    #[command(flatten)]
    pub count: count::Args,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = tr!("Draw the table and say why the count is what it is", "画出递推表，讲解答案的由来"))]
    #[command(after_help = examples(&[
        "guohezu explain 6 6 3 3",
        "guohezu explain 8 6 0 4 --at 3,4",
        "guohezu explain 6 6 3 3 --path DDDDDDRRRRRR --svg board.svg",
    ]))]
    Explain(explain::Args),

    #[command(about = tr!("List the paths as strings of D (down) and R (right)", "列出路径：D 表示向下，R 表示向右"))]
    #[command(after_help = examples(&[
        "guohezu paths 6 6 3 3",
        "guohezu paths 20 20 4 0 --nth 10000000000",
        "guohezu paths 20 20 4 0 --sample 3 --seed 7",
    ]))]
    Paths(paths::Args),

    #[command(about = tr!("Run a program and name its mistake", "运行一个程序，指出它错在哪里"))]
    #[command(after_help = tr!(
        "Programs are not sandboxed: they run with your rights. Check only code that you trust.\n\
         Exit status: 0 all accepted, 1 a fault found, 2 could not check.\n\n",
        "程序不在沙箱里运行，拥有和你一样的权限，请只检查可信的代码。\n\
         退出码：0 全部通过，1 发现错误，2 无法检查。\n\n"
    ) + &examples(&[
        "guohezu check my.cpp",
        "guohezu check class --judge noip --file-io pj024",
        "guohezu check --json -- pypy3 my.py",
    ]))]
    Check(check::Args),

    #[command(about = tr!("Name the mistakes that would print a number", "根据一个错误的输出，推测可能的原因"))]
    #[command(after_help = examples(&["guohezu why 20 20 4 0 --got 57050531010"]))]
    Why(why::Args),

    #[command(about = tr!("Write test data that catches every known mistake, or audit some", "生成能卡掉各种已知错误的测试数据，或检查已有数据"))]
    #[command(after_help = examples(&[
        "guohezu tests data --count 10 --seed 7",
        "guohezu tests data --audit --judge noip",
    ]))]
    Tests(data::Args),

    #[command(about = tr!("Print a shell's completion script", "输出命令行补全脚本"))]
    #[command(after_help = examples(&[
        "guohezu completions powershell | Out-String | Invoke-Expression",
        "source <(guohezu completions bash)",
    ]))]
    Completions {
        #[arg(help = tr!("bash, elvish, fish, powershell or zsh", "bash、elvish、fish、powershell 或 zsh"))]
        shell: clap_complete::Shell,
    },
}

pub fn judge_help() -> String {
    tr!(
        "Whose rules say which inputs are legal: luogu (the default), noip or any",
        "按哪个评测的规定判断输入是否合法：luogu（默认）、noip 或 any"
    )
}

fn examples(commands: &[&str]) -> String {
    tr!("Examples:", "示例：") + "\n  " + &commands.join("\n  ")
}

pub fn command() -> clap::Command {
    let lang = Arg::new("lang")
        .long("lang")
        .value_name("LANG")
        .value_parser(["en", "zh"]);
    let lang = lang.global(true).display_order(100).help(tr!(
        "en or zh; by default, the system's language",
        "en（英文）或 zh（中文），默认跟随系统"
    ));
    let version = Arg::new("version")
        .short('V')
        .long("version")
        .action(ArgAction::Version);
    let version = version.help(tr!("Print the version", "显示版本"));
    localize(Cli::command().arg(lang).arg(version))
}

/// Replaces the English that clap would add to the help.
fn localize(command: clap::Command) -> clap::Command {
    let help = Arg::new("help")
        .short('h')
        .long("help")
        .action(ArgAction::Help);
    let usage = tr!("Usage: ", "用法：");
    command
        .disable_help_flag(true)
        .arg(
            help.display_order(101)
                .help(tr!("Print this help", "显示帮助")),
        )
        .help_template(format!(
            "{{about}}\n\n{usage}{{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(tr!("Commands", "命令"))
        .mut_args(|arg| {
            let heading = match arg.is_positional() {
                true => tr!("Arguments", "参数"),
                false => tr!("Options", "选项"),
            };
            let takes_values = arg.get_action().takes_values();
            arg.help_heading(heading)
                .hide_default_value(takes_values)
                .hide_possible_values(takes_values)
        })
        .mut_subcommands(localize)
}

pub fn parse() -> Result<Cli, Stop> {
    // As a judge's solution it is started once for each test, so start-up time counts.
    if std::env::args_os().len() == 1 {
        return Ok(Cli::default());
    }
    let matches = command().try_get_matches().map_err(refusal)?;
    let cli = Cli::from_arg_matches(&matches).map_err(refusal)?;
    match matches.subcommand_name() {
        Some(name) if cli.count != count::Args::default() => Err(Stop::from(tr!(
            "the command comes first: guohezu {name} ...",
            "命令要写在最前面：guohezu {name} ..."
        ))),
        _ => Ok(cli),
    }
}

fn refusal(error: clap::Error) -> Stop {
    if !error.use_stderr() {
        error.exit(); // Help or the version was asked for.
    }
    let context = |kind| error.get(kind).map(printable).unwrap_or_default();
    let (arg, value) = (
        context(ContextKind::InvalidArg),
        context(ContextKind::InvalidValue),
    );
    let (other, choices) = (
        context(ContextKind::PriorArg),
        context(ContextKind::ValidValue),
    );
    let why = match (error.kind(), error.source()) {
        (_, Some(cause)) => tr!("{arg}: {cause}", "{arg}：{cause}"),
        (ErrorKind::UnknownArgument, _) => tr!("unexpected argument {arg}", "无法识别的参数 {arg}"),
        (ErrorKind::InvalidValue, _) if value.is_empty() => {
            tr!("{arg} needs a value", "{arg} 缺少取值")
        }
        (ErrorKind::InvalidValue, _) => tr!(
            "{arg} is one of {choices}, not {value}",
            "{arg} 只能是 {choices} 之一，不能是 {value}"
        ),
        (ErrorKind::MissingRequiredArgument, _) => tr!("{arg} is missing", "缺少 {arg}"),
        (ErrorKind::ArgumentConflict, _) if arg == other => {
            tr!("{arg} is given twice", "{arg} 重复了")
        }
        (ErrorKind::ArgumentConflict, _) => {
            tr!(
                "{arg} cannot go with {other}",
                "{arg} 不能和 {other} 同时使用"
            )
        }
        _ => tr!("cannot read the arguments {arg}", "无法理解参数 {arg}"),
    };
    Stop::from(why).advise(&match context(ContextKind::SuggestedArg) {
        similar if similar.is_empty() => tr!("see --help", "详见 --help"),
        similar => tr!("did you mean {similar}?", "是不是想用 {similar}？"),
    })
}
