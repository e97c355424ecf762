//! What a command line means when it names no subcommand: `guohezu my.cpp` is `check`.

use std::ffi::OsString;
use std::path::Path;

use clap::Command;

use crate::run::Language;
use crate::terminal::stop::Stop;
use crate::terminal::text::printable;
use crate::terminal::values;

/// `words` begin with our own name.
pub fn expand(mut words: Vec<OsString>, command: &Command) -> Result<Vec<OsString>, Stop> {
    let names = Vec::from_iter(command.get_subcommands().map(Command::get_name));
    let check = command.find_subcommand("check").expect("it is a command");
    let switches = check
        .get_arguments()
        .filter(|option| !option.get_action().takes_values());
    let switches =
        Vec::from_iter(switches.filter_map(|switch| Some(format!("--{}", switch.get_long()?))));
    let is_operand = |pair: &&[OsString]| {
        let [before, word] = [0, 1].map(|index| pair[index].to_string_lossy().into_owned());
        let is_value =
            before.starts_with("--") && !before.contains('=') && !switches.contains(&before);
        !word.starts_with('-') && !is_value
    };
    let Some(first) = words.windows(2).find(is_operand).map(|pair| &pair[1]) else {
        return Ok(words);
    };
    let (path, text) = (Path::new(first), first.to_string_lossy());
    if names.contains(&&*text) || values::numbers(&text).is_ok() {
        return Ok(words);
    }
    let has = |flag: &str| {
        words
            .iter()
            .any(|word| word.to_string_lossy().split('=').next() == Some(flag))
    };
    if path.is_file() && ["--format", "--horse", "--block"].into_iter().any(has) {
        let file = printable(&text);
        return Err(Stop::from(tr!(
            "to count the board in a file, write --input {file}",
            "要计算文件里的棋盘，请写成 --input {file}"
        )));
    } else if path.exists() || Language::of(path).is_some() {
        let own_judge = (!has("--judge") && !has("--data")).then_some("--own-judge");
        words.splice(
            1..1,
            ["check"].into_iter().chain(own_judge).map(OsString::from),
        );
        return Ok(words);
    }
    let distance = |name: &&str| strsim::damerau_levenshtein(name, &text.to_lowercase());
    let word = printable(&text);
    let nearest = names.iter().copied().min_by_key(distance);
    match nearest.filter(|name| distance(name) <= 2) {
        Some(name) => Err(Stop::from(tr!(
            "{word} is not a command; did you mean {name}?",
            "没有 {word} 这个命令；是不是想用 {name}？"
        ))),
        None if text.starts_with(char::is_alphabetic) => Err(Stop::from(tr!(
            "{word} is neither a command nor a file; see --help",
            "{word} 既不是命令，也不是文件；详见 --help"
        ))),
        None => Ok(words),
    }
}
