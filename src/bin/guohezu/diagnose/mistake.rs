//! The known mistakes: their ids, and what to tell the learner.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mistake {
    BlockedStartCounted,
    MarkerPrinted,
    BlockedEndCounted,
    EdgePastBlock,
    HorseCellFree,
    LastLineUnmarked,
    MissingJump,
    SwappedAxes,
    BoardTooShort,
    Int32Overflow,
    ArrayTooSmall,
    TooSlow,
}

impl Mistake {
    pub fn id(self) -> &'static str {
        match self {
            Self::BlockedStartCounted => "blocked-start-counted",
            Self::MarkerPrinted => "marker-printed",
            Self::BlockedEndCounted => "blocked-end-counted",
            Self::EdgePastBlock => "edge-past-block",
            Self::HorseCellFree => "horse-cell-free",
            Self::LastLineUnmarked => "last-line-unmarked",
            Self::MissingJump => "missing-jump",
            Self::SwappedAxes => "swapped-axes",
            Self::BoardTooShort => "board-too-short",
            Self::Int32Overflow => "int32-overflow",
            Self::ArrayTooSmall => "array-too-small",
            Self::TooSlow => "too-slow",
        }
    }

    pub fn cause(self) -> String {
        match self {
            Self::BlockedStartCounted => tr!(
                "The start counts 1 even when the horse controls it.",
                "起点是马的控制点时，仍然被记成了 1。"
            ),
            Self::MarkerPrinted => tr!(
                "-1 marks the controlled points, and is printed when the end is one of them.",
                "用 -1 标记控制点，终点是控制点时把 -1 直接输出了。"
            ),
            Self::BlockedEndCounted => tr!(
                "The end is counted even when the horse controls it.",
                "终点是马的控制点时，仍然统计了到达它的路径。"
            ),
            Self::EdgePastBlock => tr!(
                "The first row or column stays 1 beyond a controlled point, where the pawn cannot go.",
                "第一行或第一列在控制点之后仍然是 1，可卒根本走不过去。"
            ),
            Self::HorseCellFree => tr!(
                "The eight jumps are marked, but the horse's own point is not.",
                "标记了马能跳到的八个点，却漏了马所在的点。"
            ),
            Self::LastLineUnmarked => tr!(
                "Controlled points on row n or column m are not marked.",
                "第 n 行或第 m 列上的控制点没有被标记。"
            ),
            Self::MissingJump => tr!(
                "One of the horse's eight jumps is missing or mistyped.",
                "马的八个跳法里，有一个漏写或写错了。"
            ),
            Self::SwappedAxes => tr!(
                "x is paired with m, and y with n.",
                "坐标弄反了：x 对应了 m，y 对应了 n。"
            ),
            Self::BoardTooShort => tr!(
                "The count never reaches the end (n,m), as when the loops stop at n-1 and m-1.",
                "路径条数没有推到终点 (n,m)，例如循环只做到了 n-1 和 m-1。"
            ),
            Self::Int32Overflow => tr!(
                "The counts overflow 32-bit integers.",
                "路径条数超出了 32 位整数的范围。"
            ),
            Self::ArrayTooSmall => tr!(
                "Small boards work and larger ones fail, as when an array is too small.",
                "小棋盘正确，大一些就出错，是数组开小了的典型表现。"
            ),
            Self::TooSlow => tr!(
                "Time runs out once there are many paths, as in recursion without a table.",
                "路径一多就超时，是没有记忆化的递归（搜索）的典型表现。"
            ),
        }
    }

    pub fn fix(self) -> String {
        match self {
            Self::BlockedStartCounted => tr!(
                "Set f[0][0] = 1 only if (0,0) is free.",
                "只有 (0,0) 不是控制点时才令 f[0][0] = 1。"
            ),
            Self::MarkerPrinted => tr!(
                "Keep the marks in an array of their own, and leave a controlled point's count at 0.",
                "另开一个数组做标记，控制点的路径条数保持为 0。"
            ),
            Self::BlockedEndCounted => tr!(
                "Test the point being entered, and not only the points it is entered from.",
                "要判断正在计算的点是不是控制点，而不只是判断它的来源。"
            ),
            Self::EdgePastBlock => tr!(
                "Use the recurrence on the edges too: f[0][j] = f[0][j-1] and f[i][0] = f[i-1][0], \
                 or 0 on a controlled point.",
                "边界也要递推：f[0][j] = f[0][j-1]，f[i][0] = f[i-1][0]，遇到控制点记 0。"
            ),
            Self::HorseCellFree => tr!(
                "Mark (x,y) too: nine points in all.",
                "把 (x,y) 也标记上，一共九个点。"
            ),
            Self::LastLineUnmarked => tr!(
                "The board includes row n and column m: test with <= n and <= m.",
                "棋盘包含第 n 行和第 m 列：判断范围时要用 <= n 和 <= m。"
            ),
            Self::MissingJump => tr!(
                "The offsets are (1,2) and (2,1), each with all four choices of sign.",
                "偏移量是 (1,2) 和 (2,1)，各配上四种正负号。"
            ),
            Self::SwappedAxes => tr!(
                "The input is n m x y: x and n index one dimension, y and m the other.",
                "输入顺序是 n m x y：x 和 n 是同一维，y 和 m 是同一维。"
            ),
            Self::BoardTooShort => tr!(
                "Loop from 0 to n and from 0 to m inclusive, and print f[n][m]. \
                 If it always prints 0, check too that the start is set to 1 and stays so.",
                "循环要从 0 到 n、从 0 到 m（含 n 和 m），最后输出 f[n][m]。\
                 如果总是输出 0，还要检查起点是否设成了 1、是否又被覆盖。"
            ),
            Self::Int32Overflow => tr!(
                "Keep and print them in 64 bits: long long and %lld in C or C++, long in Java.",
                "存储和输出都改用 64 位整数：C/C++ 用 long long 和 %lld，Java 用 long。"
            ),
            Self::ArrayTooSmall => tr!(
                "Indexes reach 20, or more with an offset or the horse's jumps: make each side 30.",
                "下标最大到 20，加上偏移或马的跳步还会更大：每一维开到 30。"
            ),
            Self::TooSlow => tr!(
                "Work out each point's count once and keep it: f[i][j] = f[i-1][j] + f[i][j-1].",
                "改用递推，每个点只算一次：f[i][j] = f[i-1][j] + f[i][j-1]。"
            ),
        }
    }
}
