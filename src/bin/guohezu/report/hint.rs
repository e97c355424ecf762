//! One sentence for each clue, which says what to change.

use super::mistake::particulars;
use crate::diagnose::Clue;
use crate::terminal::text::printable;

pub fn sentence(clue: &Clue) -> String {
    match clue {
        Clue::MissingAmpersand => tr!(
            "scanf needs & before each variable, as in scanf(\"%d\", &n).",
            "scanf 的变量前面少了 &，应写成 scanf(\"%d\", &n)。"
        ),
        Clue::WrongFormat => tr!(
            "The format does not match the variables: %d is for int, and %lld for long long.",
            "格式和变量对不上：int 用 %d，long long 用 %lld。"
        ),
        Clue::AssignmentAsTest => tr!(
            "This condition has =, which assigns. To compare, write ==.",
            "条件里写的是 =（赋值）；比较要用 ==。"
        ),
        Clue::ChainedComparison => tr!(
            "0 <= a <= n does not test a range. Write 0 <= a && a <= n.",
            "0 <= a <= n 这样连写不能判断范围，要写成 0 <= a && a <= n。"
        ),
        Clue::CommaOperator => tr!(
            "A comma here throws a value away. Write cin >> n >> m, and f[i][j].",
            "这里的逗号会丢掉一个值。读入要写成 cin >> n >> m，下标要写成 f[i][j]。"
        ),
        Clue::NoEffect => tr!(
            "This statement does nothing. To assign, write a single =.",
            "这条语句没有任何作用。赋值只用一个 =。"
        ),
        Clue::EmptyBody => tr!(
            "The ; right after this condition ends the if. Remove it.",
            "条件后面多了一个分号，if 到这里就结束了，请删掉它。"
        ),
        Clue::MissingReturn => tr!(
            "This function can end without a return. Return a value on every path, or make it void.",
            "这个函数可能没有执行 return 就结束了。每条分支都要返回值；不需要返回值就写成 void。"
        ),
        Clue::NeverSet(name) => tr!(
            "{name} may be used before it is set.",
            "{name} 可能还没赋值就被使用了。"
        ),
        Clue::Narrowing => tr!(
            "A 64-bit value is cut to an int here.",
            "这里把 64 位的值截成了 int。"
        ),
        Clue::FullWidth(mark) => {
            let mark = printable(mark);
            tr!(
                "\"{mark}\" is Chinese punctuation. Switch the keyboard to English and type it again.",
                "“{mark}”是中文（全角）符号。请切换到英文输入法，重新输入。"
            )
        }
        Clue::MissingSemicolon => tr!(
            "A ; is missing on this line, or at the end of the one before.",
            "少了分号：请检查这一行和上一行的末尾。"
        ),
        Clue::MissingHeader { name, header } => tr!(
            "{name} needs #include <{header}> and using namespace std; at the top.",
            "使用 {name} 之前，开头要写 #include <{header}> 和 using namespace std;。"
        ),
        Clue::Undeclared(name) => tr!(
            "{name} is not declared here. Check its spelling, and declare it before it is used.",
            "{name} 没有定义。请检查拼写和大小写，并且先定义再使用。"
        ),
        Clue::NameTaken(name) => tr!(
            "The name {name} is taken, most likely by the standard library. Call yours something else.",
            "{name} 这个名字已经被占用了（多半是标准库），请换一个名字。"
        ),
        Clue::Standard(standard) => {
            let name = match *standard {
                "c++2a" => "C++20".into(),
                "c++2b" => "C++23".into(),
                _ if standard.starts_with('2') => format!("Rust {standard}"),
                _ => standard.replace("gnu", "c").to_uppercase(),
            };
            tr!(
                "It compiles as {name}, but not with Luogu's default. Pick {name} when you submit; if that is not offered, change the code.",
                "程序要用 {name} 才能编译，洛谷的默认设置不行。提交时请选择 {name}；没有这个选项就要修改代码。"
            )
        }
        Clue::WindowsOnly(header) => tr!(
            "{header} exists only on Windows, and Luogu runs Linux, where it is a compile error. Remove it and what needs it, such as getch or Sleep.",
            "{header} 只有 Windows 才有，洛谷用的是 Linux，会编译错误。请删掉它，以及 getch、Sleep 等用到它的语句。"
        ),
        Clue::SecureFunction(name) => tr!(
            "{name}_s belongs to Visual Studio and Windows, and is a compile error on Luogu. Write {name}.",
            "{name}_s 是 Visual Studio 和 Windows 才有的，在洛谷上会编译错误，请改成 {name}。"
        ),
        Clue::I64Format => tr!(
            "%I64d works only on Windows, and Luogu runs Linux. Write %lld.",
            "%I64d 只在 Windows 上有效，洛谷用的是 Linux，请改成 %lld。"
        ),
        Clue::NarrowLong => tr!(
            "long has 32 bits on Windows and 64 on Luogu, so this may pass there. long long works on both.",
            "long 在 Windows 上是 32 位，在洛谷上是 64 位，所以提交后可能通过。写成 long long 则两边都对。"
        ),
        Clue::OutOfRange(detail) => {
            let detail = detail.as_ref().map(particulars).unwrap_or_default();
            let text = tr!(
                "An index falls outside its array, which may do harm on another machine. {detail}",
                "有下标越界，换一台电脑就可能出错。{detail}"
            );
            text.trim_end().into()
        }
        Clue::HorseMixed => tr!(
            "It is right whenever x equals y. Where the horse's points are marked, look for one written for the other.",
            "x 和 y 相等时程序是对的。请在标记控制点的地方，找找哪里把 x 和 y 写混了。"
        ),
        Clue::ExitCode => tr!(
            "The answers are right. End with int main() and return 0.",
            "答案都是对的。主函数要写成 int main()，并以 return 0 结束。"
        ),
        Clue::OtherLayout(layout) => {
            let wanted = match &layout[..] {
                _ if layout.contains(',') => tr!("with commas between them", "用逗号隔开"),
                _ if layout.starts_with('1') => {
                    tr!("after a count of problems", "前面还有一个数据组数")
                }
                _ => tr!("on several lines", "分成几行"),
            };
            tr!(
                "It works only if the numbers come {wanted}. The input is one line, n m x y, with spaces: in Python, n, m, x, y = map(int, input().split()).",
                "程序要求四个数{wanted}，可输入只有一行 n m x y，用空格隔开。Python 可以写 n, m, x, y = map(int, input().split())。"
            )
        }
    }
}
