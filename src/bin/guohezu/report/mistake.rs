//! What to tell a learner about each mistake: its name, why it is wrong and what to change.

use crate::diagnose::{Finding, Mistake, Particulars};
use crate::judge::Judge;
use crate::terminal::screen::field;
use crate::terminal::text::printable;

struct Words {
    /// In English the id is name enough.
    chinese_name: &'static str,
    cause: String,
    fix: String,
}

/// The id, with a name beside it where the reader needs one.
pub fn label(mistake: Mistake) -> String {
    let (id, name) = (super::id(mistake), words(mistake, Judge::ANY).chinese_name);
    tr!("{id}", "{name}（{id}）")
}

pub fn cause(mistake: Mistake, judge: Judge) -> String {
    words(mistake, judge).cause
}

/// The mistake, the field that shows its line, and its fix.
pub fn fields(finding: &Finding, judge: Judge, line: Option<String>) -> String {
    let Words {
        mut cause, mut fix, ..
    } = words(finding.mistake, judge);
    if let Some(own) = finding
        .particulars
        .as_ref()
        .and_then(|found| own_fix(found, judge))
    {
        (cause, fix) = (String::new(), own);
    }
    let (label, detail) = (
        label(finding.mistake),
        finding
            .particulars
            .as_ref()
            .map(particulars)
            .unwrap_or_default(),
    );
    let said = tr!("{label}: {cause} {detail}", "{label}：{cause}{detail}").replace("  ", " ");
    let fields = [
        Some(field(&tr!("Mistake", "错误"), said.trim_end())),
        line,
        Some(field(&tr!("Fix", "改法"), &fix)),
    ];
    fields.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// The fix for particulars that the mistake's own words do not fit, and which stand in for them.
fn own_fix(particulars: &Particulars, judge: Judge) -> Option<String> {
    Some(match particulars {
        Particulars::TableTooLarge if judge.is_sparse() => tr!(
            "Count with binomials, and subtract the paths by the first blocked cell that they hit.",
            "改用组合数计数，再按路径碰到的第一个障碍做容斥。"
        ),
        Particulars::TableTooLarge => tr!(
            "Do only one addition for each point, and read the input in bulk.",
            "每个点只做一次加法，并使用较快的读入方式。"
        ),
        Particulars::OblongOnly => tr!(
            "Check each loop and index: rows go with the first size, and columns with the second.",
            "逐个检查循环和下标：行对应第一个大小（n），列对应第二个（m）。"
        ),
        Particulars::EdgeFromEnd => tr!(
            "Use the recurrence on the edges too: f[n][j] = f[n][j+1] and f[i][m] = f[i+1][m], or 0 on a blocked point.",
            "边界也要递推：f[n][j] = f[n][j+1]，f[i][m] = f[i+1][m]，遇到不能走的点记 0。"
        ),
        _ => return None,
    })
}

pub fn particulars(particulars: &Particulars) -> String {
    let list = |items: Vec<String>| items.join(&tr!(", ", "、"));
    match particulars {
        Particulars::Jumps { lost, extra } => {
            let named = |offsets: &[(i64, i64)]| {
                let names = offsets.iter().map(|(dx, dy)| format!("(x{dx:+},y{dy:+})"));
                (!offsets.is_empty()).then(|| list(names.collect()))
            };
            let sentences = [
                named(lost).map(|lost| tr!("Not marked: {lost}.", "没有被标记的是 {lost}。")),
                named(extra).map(|extra| tr!("Wrongly marked: {extra}.", "多标记的是 {extra}。")),
            ];
            Vec::from_iter(sentences.into_iter().flatten()).join(&tr!(" ", ""))
        }
        Particulars::LeftFree { input, points } => {
            let points = list(points.iter().map(ToString::to_string).collect());
            tr!(
                "On {input} it leaves {points} free.",
                "输入 {input} 时，{points} 被当成了可以走的点。"
            )
        }
        Particulars::EdgeUnmarked => tr!(
            "A test of the bounds with > 0 for >= 0 does the same.",
            "判断范围时把 >= 0 写成 > 0，也会造成这个结果。"
        ),
        Particulars::EdgeFromEnd => tr!(
            "Working back from the end, it keeps the last row or column at 1 beyond a blocked point.",
            "从终点倒着推时，最后一行或最后一列越过了不能走的点，仍然是 1。"
        ),
        Particulars::OblongOnly => tr!(
            "It is right when the two sizes are equal, so somewhere one is written for the other.",
            "行数和列数相等时程序是对的，说明有地方把两者写混了。"
        ),
        Particulars::Order([a, b, c, d]) => {
            tr!(
                "It takes them as {a} {b} {c} {d}.",
                "程序是按 {a} {b} {c} {d} 的顺序读的。"
            )
        }
        Particulars::Shift { end, pieces } => {
            let moved = [
                (tr!("the end", "终点"), end),
                (tr!("the horse or the cells", "马（或障碍）"), pieces),
            ];
            let moved = moved.iter().filter(|(_, by)| **by != (0, 0));
            let moved = list(
                moved
                    .map(|(what, (x, y))| {
                        tr!("{what} by ({x:+},{y:+})", "{what}偏了 ({x:+},{y:+})")
                    })
                    .collect(),
            );
            tr!(
                "Seen from the start, it misplaces {moved}.",
                "相对于起点，{moved}。"
            )
        }
        Particulars::File(name) => {
            let name = printable(name);
            tr!("The file is {name}.", "它打开的文件是 {name}。")
        }
        Particulars::Index {
            index,
            size: Some(size),
        } => {
            let last = size.saturating_sub(1);
            tr!(
                "The index is {index}, where 0 to {last} is allowed.",
                "下标是 {index}，而允许的范围是 0 到 {last}。"
            )
        }
        Particulars::Index { index, size: None } => {
            tr!("The index is {index}.", "越界的下标是 {index}。")
        }
        Particulars::IndexWraps => tr!(
            "A negative index counts from the far end, and marks a point there.",
            "负的下标会从末尾倒着数，于是标记到了棋盘的另一头。"
        ),
        Particulars::Bound(bound) => tr!(
            "Numbers up to {bound} are safe.",
            "输入的数不超过 {bound} 时没有问题。"
        ),
        Particulars::Bits(bits) => tr!(
            "Its own have only {bits} bits.",
            "程序用的整数只有 {bits} 位。"
        ),
        Particulars::Modulus(modulus) => tr!("It uses {modulus}.", "程序用的模数是 {modulus}。"),
        Particulars::TableTooLarge => tr!(
            "Small boards work, and time runs out on large ones, as when every point is visited.",
            "小棋盘没问题，大棋盘会超时：逐点递推的次数太多了。"
        ),
    }
}

#[rustfmt::skip]
fn words(mistake: Mistake, judge: Judge) -> Words {
    let (blocked, pieces) = match judge.has_horse() {
        true => (tr!("controlled", "马的控制点"), tr!("the horse", "马")),
        false => (tr!("blocked", "障碍"), tr!("the blocked cells", "障碍")),
    };
    let (largest, roomy, modulus) = (judge.largest, judge.largest + 10, judge.modulus.unwrap_or_default());
    let (chinese_name, cause, fix) = match mistake {
        Mistake::StdinNotRead => ("没有用标准输入输出",
            tr!("The judge gives the input on standard input and reads standard output, and this program does not use them.",
                "评测时数据从标准输入（键盘）给出，答案要写到标准输出（屏幕），程序却没有这样做。"),
            tr!("Remove freopen or the file, and read with cin, scanf or input(). Only for a contest that wants files, check with --file-io and the contest's name for them.",
                "删掉 freopen 或读写文件的语句，直接用 cin、scanf 或 input() 读入。只有比赛要求读写文件时，才用 --file-io 加文件名来检查。")),
        Mistake::Uninitialized => ("变量没有初始化",
            tr!("A local variable or array is read before it is set, so it holds whatever was in memory.",
                "函数里的变量或数组还没赋值就被使用了，里面是随机的旧数据。"),
            tr!("Give it a first value, as in long long f[{roomy}][{roomy}] = {{0}}, or declare it outside main.",
                "定义时就赋初值，例如 long long f[{roomy}][{roomy}] = {{0}}，或者把它定义在 main 外面。")),
        Mistake::AlwaysZero => ("总是输出 0",
            tr!("The 1 at the start never reaches the end.", "起点的 1 没有传到终点。"),
            tr!("Check that the start is set to 1, that the loop does not overwrite it, and that the loops include the last row and column.",
                "检查三件事：起点是否设成了 1；循环是否又把它覆盖了；循环是否包含最后一行和最后一列。")),
        Mistake::HorseIgnored => ("没有避开障碍",
            tr!("It counts the paths of an empty board, as if {pieces} did not exist.", "算的是空棋盘的路径条数，{pieces}完全没起作用。"),
            tr!("Mark the {blocked} points before the loop, and let each of them count 0.", "递推之前先标记{blocked}，递推时遇到它们就记 0。")),
        Mistake::BlockedStartCounted => ("起点不能走却记成了 1",
            tr!("The start counts 1 even when it is {blocked}.", "起点是{blocked}时，仍然被记成了 1。"),
            tr!("Set the start to 1 only if it is free.", "只有起点能走时，才把它设成 1。")),
        Mistake::MarkerPrinted => ("输出了标记",
            tr!("-1 marks the {blocked} points, and is printed when the end is one of them.", "用 -1 标记{blocked}，终点正好被标记时把 -1 直接输出了。"),
            tr!("Keep the marks in an array of their own, and leave a {blocked} point's count at 0.", "另开一个数组做标记，{blocked}的路径条数保持为 0。")),
        Mistake::BlockedEndCounted => ("终点不能走却照样统计",
            tr!("The end is counted even when it is {blocked}.", "终点是{blocked}时，仍然统计了到达它的路径。"),
            tr!("Test the point being entered, and not only the points it is entered from.", "要判断正在计算的点能不能走，而不只是判断它的来源。")),
        Mistake::EdgePastBlock => ("边界没有截断",
            tr!("The first row or column stays 1 beyond a {blocked} point, where the pawn cannot go.", "第一行或第一列在{blocked}之后仍然是 1，可卒根本走不过去。"),
            tr!("Use the recurrence on the edges too: f[0][j] = f[0][j-1] and f[i][0] = f[i-1][0], or 0 on a {blocked} point.",
                "边界也要递推：f[0][j] = f[0][j-1]，f[i][0] = f[i-1][0]，遇到{blocked}记 0。")),
        Mistake::HorseCellFree => ("漏了马所在的点",
            tr!("The horse's jumps are marked, but its own point is not.", "标记了马能跳到的点，却漏了马所在的点。"),
            tr!("Mark (x,y) too: nine points in all.", "把 (x,y) 也标记上，一共九个点。")),
        Mistake::LastLineUnmarked => ("最后一行或一列漏标",
            tr!("The {blocked} points on the last row or column are not marked.", "最后一行或最后一列上的{blocked}没有被标记。"),
            tr!("The board includes its last row and column: test with <= n and <= m.", "棋盘包含最后一行和最后一列：判断范围时要用 <= n 和 <= m。")),
        Mistake::MissingJump => ("马的跳法不全",
            tr!("Some of the horse's eight jumps are missing or mistyped.", "马的八个跳法里，有的漏写或写错了。"),
            tr!("The offsets are (1,2) and (2,1), each with all four choices of sign.", "偏移量是 (1,2) 和 (2,1)，各配上四种正负号。")),
        Mistake::WrongGuard => ("范围判断写错",
            tr!("On some boards a controlled point is not marked, as when the test of the bounds is wrong.", "在某些棋盘上，有控制点没被标记，多半是判断范围的条件写错了。"),
            tr!("Test each of the nine points (a,b) by itself: 0 <= a && a <= n && 0 <= b && b <= m.", "九个点 (a,b) 要逐个判断：0 <= a && a <= n && 0 <= b && b <= m。")),
        Mistake::SwappedAxes => ("行和列弄反了",
            tr!("Rows and columns are swapped for {pieces}, or for the size.", "{pieces}的坐标（或棋盘的大小）把行和列弄反了。"),
            tr!("The first number of a pair is the row and goes with the first size; the second is the column.", "每对数里，第一个是行，对应第一个大小（x 对应 n）；第二个是列（y 对应 m）。")),
        Mistake::InputOrder => ("读入顺序不对",
            tr!("The four numbers are read in another order.", "四个数的读入顺序和题目不一样。"),
            tr!("Read the end first and then the horse: n m x y.", "先读终点，再读马的位置：n m x y。")),
        Mistake::BoardTooShort => ("没有算到终点",
            tr!("It prints the count of a point just before the end.", "输出的是终点前面一个点的路径条数。"),
            tr!("Let the loops include the last row and column, and print the end. If the start is moved, move the end too.",
                "循环要包含最后一行和最后一列，并输出终点的值。如果起点加了偏移，终点也要加。")),
        Mistake::OffsetMismatch => ("偏移量不一致",
            tr!("Some coordinates are shifted and others are not.", "有的坐标加了偏移，有的没加。"),
            tr!("Shift the start, the end and {pieces} all by the same amount.", "起点、终点和{pieces}的坐标要加上同样的偏移。")),
        Mistake::CellsUnsorted => ("障碍没有排序",
            tr!("It is right only if the cells come in order, and they need not.", "障碍按顺序给出时才正确，但输入不保证有序。"),
            tr!("Sort the cells by row, and by column within a row, before the sums.", "先把障碍按行排序，行相同的按列排序，再做容斥。")),
        Mistake::Int32Overflow => ("int 溢出",
            tr!("The numbers overflow 32-bit integers.", "数值超出了 32 位整数（int）的范围。"),
            tr!("Use 64 bits to keep, return and print them: long long and %lld in C or C++, long in Java, int64 in Pascal.",
                "数组、函数返回值和输出都改用 64 位整数：C/C++ 用 long long 和 %lld，Java 用 long，Pascal 用 int64。")),
        Mistake::Int64Overflow => ("long long 溢出",
            tr!("The counts overflow 64-bit integers.", "路径条数超出了 64 位整数（long long）的范围。"),
            tr!("At this size, and with no modulus, the answer needs big integers.", "这个规模下又不取模，答案要用高精度。")),
        Mistake::FloatRounding => ("用了浮点数",
            tr!("It counts or prints in floating point, which rounds or adds a decimal point.", "用浮点数计算或输出，会丢掉精度或多出小数点。"),
            tr!("Use whole numbers throughout: long long for double, and // for / in Python.", "全程使用整数：把 double 换成 long long；Python 的除法用 //。")),
        Mistake::ModulusLate => ("取模太晚",
            tr!("It takes the remainder only at the end, or not at all, so the numbers grow too large.", "只在最后取模，或者没有取模，数变得太大了。"),
            tr!("Take the remainder by {modulus} after every addition and every multiplication.", "每做一次加法或乘法，就对 {modulus} 取一次模。")),
        Mistake::WrongModulus if judge.modulus.is_none() => ("模数不对",
            tr!("It takes a remainder, and this problem has no modulus.", "程序取了模，可这道题不需要取模。"),
            tr!("Print the whole count.", "去掉取模，输出完整的路径条数。")),
        Mistake::WrongModulus => ("模数不对",
            tr!("It takes the remainder by another number than the problem's.", "取模用的数和题目要求的不一样。"),
            tr!("The modulus is {modulus}.", "模数应为 {modulus}。")),
        Mistake::NegativeRemainder => ("余数是负的",
            tr!("After a subtraction the remainder is negative, and stays so.", "做完减法再取模，得到的是负数。"),
            tr!("Subtract as ((a - b) % P + P) % P.", "减法要写成 ((a - b) % P + P) % P。")),
        Mistake::IndexOutOfRange => ("下标越界",
            tr!("An index falls outside its array.", "下标跑到了数组外面。"),
            if judge.has_horse() {
                tr!("Test an index before using it. The horse's jumps, and the horse itself, may be off the board, and row 0 has no row above.",
                    "先判断范围，再使用下标。马跳到的点、甚至马自己都可能在棋盘外；第 0 行的上面、第 0 列的左边也没有点。")
            } else {
                tr!("Test an index before using it. The first row has no row above, and the input counts from 1.",
                    "先判断范围，再使用下标。第一行的上面、第一列的左边没有格子；输入的坐标从 1 开始。")
            }),
        Mistake::ArrayTooSmall => ("数组开小了",
            tr!("Small boards work, and larger ones do not fit in an array.", "小棋盘正确，大一些的棋盘数组就装不下了。"),
            if judge.is_sparse() {
                tr!("Size each array for the problem's limits. Sides reach {largest}, too many for a table of the board.",
                    "按题目的数据范围开数组。边长最大 {largest}，不能给整个棋盘开表。")
            } else {
                tr!("Indexes reach {largest}, or a little more with an offset: make each side {roomy}.",
                    "下标最大到 {largest}，加上偏移还会更大：每一维开到 {roomy}。")
            }),
        Mistake::FactorialsTooShort => ("阶乘表太短",
            tr!("It fails once the height and the width add up to more than its table of factorials holds.", "行数加列数一旦超过阶乘表的长度，就出错了。"),
            tr!("A path has H + W - 2 steps: size and fill the factorials up to twice {largest}.", "一条路径有 H + W - 2 步：阶乘表要开到并算到 {largest} 的两倍。")),
        Mistake::TooSlow => ("算法太慢",
            tr!("Time runs out once there are many paths, as in recursion without a table.", "路径一多就超时，是没有记忆化的递归（搜索）的典型表现。"),
            tr!("Work out each point's count once and keep it: f[i][j] = f[i-1][j] + f[i][j-1].", "改用递推，每个点只算一次：f[i][j] = f[i-1][j] + f[i][j-1]。")),
        Mistake::MemoZero => ("记忆化把 0 当成没算过",
            tr!("Time runs out only where many points count 0: the memo takes 0 for \"not worked out yet\", and searches them again.",
                "只有大片的点都是 0 时才超时：记忆化把 0 当成了“还没算过”，于是反复搜索。"),
            tr!("Fill the memo with -1 at first, or keep a second array that says what is known.", "先把记忆化数组全部设成 -1，或者另开一个数组记录算没算过。")),
        Mistake::ExtraOutput => ("有多余的输出",
            tr!("It prints something besides the answer, and the judge compares all of the output.", "除了答案还输出了别的内容，而评测会比较全部输出。"),
            tr!("Print the number once and nothing else: no prompt, table, leading space or zero.", "只输出一次答案：不要提示语、调试用的表格，前面也不要有空格或 0。")),
    };
    Words { chinese_name, cause, fix }
}
