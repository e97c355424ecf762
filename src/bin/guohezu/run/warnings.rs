//! GCC's and Clang's warnings, in a learner's words.

use itertools::Itertools;

use crate::terminal::lang::Text;
use crate::terminal::text::printable;

/// Something to tell the learner that is no proved cause.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Hint {
    pub text: Text,
    pub line: Option<u32>,
}

impl Text {
    pub fn at(self, line: Option<u32>) -> Hint {
        Hint { text: self, line }
    }
}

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
    let warning = |line| {
        let [number, said] = captures!(r"^(?:watched/)?main\.\w+:(\d+):\d+: warning: (.*)", line)?;
        let (kind, text) = explain(said)?;
        let hint = text.at(number.parse().ok());
        Some(Warning { kind, hint })
    };
    let warnings = message.lines().filter_map(warning);
    let firsts = warnings.unique_by(|warning| warning.hint.text.clone());
    firsts.sorted_by_key(|warning| warning.kind).collect()
}

#[rustfmt::skip]
fn explain(said: &str) -> Option<(WarningKind, Text)> {
    use WarningKind::*;
    macro_rules! says { ($pattern:literal) => { pattern!($pattern).is_match(said) } }
    Some(if says!(r"^format .*type '[^']*\*'.* has type '[^'*\[]*'") {
        (Slip, text!("scanf needs & before each variable, as in scanf(\"%d\", &n).",
                     "scanf 的变量前面少了 &，应写成 scanf(\"%d\", &n)。"))
    } else if says!("^format .*type '.* has type '")
        || !cfg!(windows) && says!("expects a matching|too many arguments for format") {
        (Format, text!("The format does not match the variables: %d is for int, and %lld for long long.",
                       "格式和变量对不上：int 用 %d，long long 用 %lld。"))
    } else if says!("operand of comma .*has no effect") {
        (Slip, text!("A comma here throws a value away. Write cin >> n >> m, and f[i][j].",
                     "这里的逗号会丢掉一个值。读入要写成 cin >> n >> m，下标要写成 f[i][j]。"))
    } else if says!("assignment (used as truth value|as a condition)") {
        (Slip, text!("This condition has =, which assigns. To compare, write ==.",
                     "条件里写的是 =（赋值）；比较要用 ==。"))
    } else if says!("their mathematical meaning|expression of type 'bool' is always|chained comparison") {
        (Slip, text!("0 <= a <= n does not test a range. Write 0 <= a && a <= n.",
                     "0 <= a <= n 这样连写不能判断范围，要写成 0 <= a && a <= n。"))
    } else if says!("statement (has|with) no effect|value computed is not used|comparison result unused") {
        (Slip, text!("This statement does nothing. To assign, write a single =.",
                     "这条语句没有任何作用。赋值只用一个 =。"))
    } else if says!("(around|has) empty body") {
        (Slip, text!("The ; right after this condition ends the if. Remove it.",
                     "条件后面多了一个分号，if 到这里就结束了，请删掉它。"))
    } else if says!("no return statement|control reaches end of non-void|does not return a value") {
        (MissingReturn, text!("This function can end without a return. Return a value on every path, or make it void.",
                              "这个函数可能没有执行 return 就结束了。每条分支都要返回值；不需要返回值就写成 void。"))
    } else if says!(r"-W(implicit-function-declaration|implicit-int|int-conversion|incompatible-pointer-types)\]|'return' with (a|no) value") {
        let said = printable(said.split(" [-W").next()?);
        (Outdated, text!("Luogu builds C with GCC 15, for which this is a compile error: {said}. Include each function's header, and give everything its type.",
                         "洛谷用 GCC 15 编译 C，这里会编译错误：{said}。用到的函数都要包含头文件，类型也要写全、写对。"))
    } else {
        let [name] = captures!(r"'\*?([a-zA-Z_]\w*)[^']*' (?:is|may be) (?:used )?uninitialized", said)?;
        (NeverSet, text!("{name} may be used before it is set.", "{name} 可能还没赋值就被使用了。"))
    })
}
