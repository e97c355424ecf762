//! Parsing the command line, with its help and its errors in both languages.

use std::error::Error;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction};

use crate::terminal::stop::Stop;
use crate::terminal::text::printable;

/// Adds the flags that every command has.
pub fn complete(command: clap::Command) -> clap::Command {
    let lang = Arg::new("lang").long("lang").value_name("LANG");
    let lang = lang.value_parser(["en", "zh"]).global(true);
    let lang = lang.display_order(100).help(tr!(
        "en or zh; by default, the system's language",
        "en（英文）或 zh（中文），默认跟随系统"
    ));
    let version = Arg::new("version").short('V').long("version");
    let version = version.action(ArgAction::Version);
    let version = version.help(tr!("Print the version", "显示版本"));
    localize(command.arg(lang).arg(version))
}

/// Replaces the English that clap would add to the help.
fn localize(command: clap::Command) -> clap::Command {
    let help = Arg::new("help").short('h').long("help").display_order(101);
    let help = help.action(ArgAction::Help);
    let usage = tr!("Usage: ", "用法：");
    command
        .disable_help_flag(true)
        .arg(help.help(tr!("Print this help", "显示帮助")))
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

pub fn refusal(error: clap::Error) -> Stop {
    if !error.use_stderr() {
        error.exit(); // Help or the version was asked for.
    }
    let context = |kind| error.get(kind).map(printable).unwrap_or_default();
    let arg = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    let other = context(ContextKind::PriorArg);
    let choices = context(ContextKind::ValidValue);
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
