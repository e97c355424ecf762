//! GCC's and Clang's warnings, in a learner's words.

use super::Hint;
use crate::terminal::lang::Text;
use crate::terminal::text::printable;

#[derive(Clone)]
pub struct Warning {
    pub kind: WarningKind,
    pub hint: Hint,
}

/// The most telling first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum WarningKind {
    /// The code cannot mean what its writer did.
    Slip,
    Format,
    MissingReturn,
    /// GCC 15 makes it an error.
    Outdated,
    NeverSet,
}

/// The first of each sort about the copy of the source.
pub(super) fn read(message: &str) -> Vec<Warning> {
    let mut warnings: Vec<Warning> = Vec::new();
    for line in message.lines() {
        if let Some([number, said]) =
            captures!(r"^(?:watched/)?main\.\w+:(\d+):\d+: warning: (.*)", line)
            && let Some((kind, text)) = explain(said)
            && warnings.iter().all(|known| known.hint.text != text)
        {
            warnings.push(Warning {
                kind,
                hint: Hint {
                    text,
                    line: number.parse().ok(),
                },
            });
        }
    }
    warnings.sort_by_key(|warning| warning.kind);
    warnings
}

fn explain(said: &str) -> Option<(WarningKind, Text)> {
    use WarningKind::*;
    let has = |words: &[&str]| words.iter().any(|word| said.contains(word));
    let types = captures!(r"^format .*type '([^']*)'.* has type '([^']*)'", said);
    let unset = captures!(
        r"'\*?([a-zA-Z_]\w*)[^']*' (?:is|may be) (?:used )?uninitialized",
        said
    );
    Some(
        if types.is_some_and(|[wanted, given]| wanted.ends_with('*') && !given.contains(['*', '[']))
        {
            (
                Slip,
                text!(
                    "scanf needs & before each variable, as in scanf(\"%d\", &n).",
                    "scanf 的变量前面少了 &，应写成 scanf(\"%d\", &n)。"
                ),
            )
        } else if types.is_some()
            || has(&["expects a matching", "too many arguments for format"]) && !cfg!(windows)
        {
            (
                Format,
                text!(
                    "The format does not match the variables: %d is for int, and %lld for long long.",
                    "格式和变量对不上：int 用 %d，long long 用 %lld。"
                ),
            )
        } else if pattern!("operand of comma .*has no effect").is_match(said) {
            (
                Slip,
                text!(
                    "A comma here throws a value away. Write cin >> n >> m, and f[i][j].",
                    "这里的逗号会丢掉一个值。读入要写成 cin >> n >> m，下标要写成 f[i][j]。"
                ),
            )
        } else if has(&[
            "assignment used as truth value",
            "assignment as a condition",
        ]) {
            (
                Slip,
                text!(
                    "This condition has =, which assigns. To compare, write ==.",
                    "条件里写的是 =（赋值）；比较要用 ==。"
                ),
            )
        } else if has(&["do not have their mathematical meaning", "expression of type 'bool' is always", "chained comparison"]) {
            (
                Slip,
                text!(
                    "0 <= a <= n does not test a range. Write 0 <= a && a <= n.",
                    "0 <= a <= n 这样连写不能判断范围，要写成 0 <= a && a <= n。"
                ),
            )
        } else if pattern!(
            "statement (has|with) no effect|value computed is not used|comparison result unused"
        )
        .is_match(said)
        {
            (
                Slip,
                text!(
                    "This statement does nothing. To assign, write a single =.",
                    "这条语句没有任何作用。赋值只用一个 =。"
                ),
            )
        } else if has(&["around empty body", "has empty body"]) {
            (
                Slip,
                text!(
                    "The ; right after this condition ends the if. Remove it.",
                    "条件后面多了一个分号，if 到这里就结束了，请删掉它。"
                ),
            )
        } else if has(&[
            "no return statement",
            "control reaches end of non-void",
            "does not return a value",
        ]) {
            (
                MissingReturn,
                text!(
                    "This function can end without a return. Return a value on every path, or make it void.",
                    "这个函数可能没有执行 return 就结束了。每条分支都要返回值；不需要返回值就写成 void。"
                ),
            )
        } else if pattern!(r"-W(implicit-function-declaration|implicit-int|int-conversion|incompatible-pointer-types)\]|'return' with (a|no) value").is_match(said) {
        let said = printable(said.split(" [-W").next().unwrap_or(said));
        (Outdated, text!(
            "Luogu builds C with GCC 15, for which this is a compile error: {said}. Include each function's header, and give everything its type.",
            "洛谷用 GCC 15 编译 C，这里会编译错误：{said}。用到的函数都要包含头文件，类型也要写全、写对。"
        ))
    } else if let Some([name]) = unset {
            (
                NeverSet,
                text!(
                    "{name} may be used before it is set.",
                    "{name} 可能还没赋值就被使用了。"
                ),
            )
        } else {
            return None;
        },
    )
}
