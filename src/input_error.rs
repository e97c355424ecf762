use std::fmt;

use crate::Lang;
use crate::lang::say;
use crate::limits::{LINE_MIB, LISTED_CELLS, MAP_CELLS, MAP_ROWS, TITLE_LINES};

/// What is wrong with a piece of input. Quoted input is shortened and safe to print.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are named in full")]
pub enum InputError {
    /// Reading failed, for the system's reason.
    Unreadable(String),
    /// Binary data, or text in another encoding.
    NotText,
    /// A line is longer than 16 MiB.
    LineTooLong,
    /// More than 100 leading lines begin with a letter.
    TitleTooLong,
    /// There is no board, or only a title.
    Empty { title: Option<String> },
    /// A number is negative.
    Negative(String),
    /// A number has a fractional part or an exponent.
    Fraction(String),
    /// A word stands where a number should.
    NotANumber(String),
    /// A number is above 10^18.
    TooLarge(String),
    /// Digits may be grouped in thousands, or may be separate numbers.
    Grouped(String),
    /// A problem or a header has too few or too many numbers.
    NumberCount { found: usize },
    /// A size or a cell is 0 where counting starts from 1.
    Zero,
    /// A listed cell lies outside the size in the header.
    CellOffBoard { row: u64, column: u64 },
    /// The number of listed cells differs from the header's.
    CellCount { declared: u64, is_more: bool },
    /// The number of rows differs from the header's.
    RowCount { declared: u64, is_more: bool },
    /// A row's length differs from the header's, or from the first row's.
    RowLength { found: u64, expected: u64 },
    /// A character stands for no kind of cell.
    UnknownCell(String),
    /// The brackets of a matrix are not one pair around a pair for each row.
    Brackets,
    /// A list or a map has more cells than the limit.
    TooManyCells,
    /// A field between others is empty, or one that may stand for a cell or a number is.
    EmptyField(String),
    /// Commas may begin fractions, or may part numbers.
    DecimalCommas(String),
    /// The cells of a row are not all parted alike, so it may be several rows.
    MixedSeparators(String),
    /// A line begins with a letter, but may hold data.
    TitleOrData(String),
    /// A title names the numbers, and not plainly in the format's order.
    HeaderOrder(String),
    /// The first line of a matrix may be its size, or a row.
    SizeOrRow(String),
    /// A second sample follows, in a format that holds one board.
    SecondBoard,
    /// A name is that of no format.
    UnknownFormat(String),
}

/// The start of some input, in quotes, with control characters escaped.
pub(crate) fn quoted(text: &str) -> String {
    let mut rest = text.chars();
    let start: String = rest.by_ref().take(30).collect();
    format!("{:?}", start + rest.next().map_or("", |_| "..."))
}

impl InputError {
    /// Says why `word` is not a whole number.
    pub(crate) fn not_a_number(word: &str) -> Self {
        let unsigned = word.trim_start_matches(['-', '−', '–', '—']);
        let is_numeric = |c: char| c.is_ascii_digit() || ".。/eE+-".contains(c);
        if !unsigned.chars().all(is_numeric) || !unsigned.contains(|c: char| c.is_ascii_digit()) {
            Self::NotANumber(quoted(word))
        } else if unsigned != word {
            Self::Negative(quoted(word))
        } else {
            Self::Fraction(quoted(word))
        }
    }

    /// The cause as a phrase in `lang`.
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::Unreadable(why) => say!(lang, "cannot read: {why}", "无法读取：{why}"),
            Self::NotText => say!(
                lang,
                "this is not UTF-8, UTF-16 or GBK text (save it as UTF-8)",
                "这不是 UTF-8、UTF-16 或 GBK 文本（请另存为 UTF-8）"
            ),
            Self::LineTooLong => say!(
                lang,
                "the line is longer than the limit of {LINE_MIB} MiB",
                "这一行超过了 {LINE_MIB} MiB 的上限"
            ),
            Self::TitleTooLong => say!(
                lang,
                "more than {TITLE_LINES} lines begin with a letter, too many for a title",
                "以文字开头的行超过 {TITLE_LINES} 行，不像是标题"
            ),
            Self::Empty { title: None } => say!(lang, "the input is empty", "输入为空"),
            Self::Empty { title: Some(title) } => say!(
                lang,
                "{title} begins with a letter, so it is a title, and nothing follows it",
                "{title} 以文字开头，被当作标题，而它后面没有数据"
            ),
            Self::Negative(word) => say!(lang, "{word} is negative", "{word} 是负数"),
            Self::Fraction(word) => say!(
                lang,
                "{word} is not a whole number in plain digits",
                "{word} 不是只用数字写出的整数"
            ),
            Self::NotANumber(word) => say!(lang, "{word} is not a number", "{word} 不是数字"),
            Self::TooLarge(word) => say!(
                lang,
                "{word} is above the limit of 10^18",
                "{word} 超过了 10^18 的上限"
            ),
            Self::Grouped(text) => say!(
                lang,
                "{text} may have thousands separators (drop them, and put spaces between numbers)",
                "{text} 可能含有千位分隔符（请去掉它们，并用空格分隔各数）"
            ),
            Self::NumberCount { found: 1 } => say!(lang, "found 1 number", "读到 1 个数"),
            Self::NumberCount { found } => say!(lang, "found {found} numbers", "读到 {found} 个数"),
            Self::Zero => say!(
                lang,
                "found a 0, but this format counts from 1",
                "出现了 0，但这种格式从 1 开始计数"
            ),
            Self::CellOffBoard { row, column } => say!(
                lang,
                "the cell in row {row}, column {column} is outside the size in the header",
                "第 {row} 行第 {column} 列的格子超出了首行给出的大小"
            ),
            Self::CellCount { declared, is_more } => {
                let body = body(*is_more, lang);
                say!(
                    lang,
                    "the header gives {declared} as the number of cells, but {body}",
                    "首行说有 {declared} 个障碍，但{body}"
                )
            }
            Self::RowCount { declared, is_more } => {
                let body = body(*is_more, lang);
                say!(
                    lang,
                    "the header gives {declared} as the number of rows, but {body}",
                    "首行说有 {declared} 行，但{body}"
                )
            }
            Self::RowLength { found, expected } => say!(
                lang,
                "the row's length is {found}, but the header or the first row makes it {expected}",
                "这一行有 {found} 格，但按首行应有 {expected} 格"
            ),
            Self::UnknownCell(text) => say!(lang, "{text} is not a cell", "无法识别的格子 {text}"),
            Self::EmptyField(text) => say!(
                lang,
                "{text} has an empty field (fill it in)",
                "{text} 里有空着的字段（请把它填上）"
            ),
            Self::DecimalCommas(text) => say!(
                lang,
                "{text} may have decimal commas (write whole numbers, with spaces between)",
                "{text} 里的逗号可能是小数点（请只写整数，并用空格分隔）"
            ),
            Self::MixedSeparators(text) => say!(
                lang,
                "{text} may be one row or several (put each on its own line, with one kind of separator)",
                "{text} 可能是一行，也可能是几行（请每行单独写一行，并只用一种分隔符）"
            ),
            Self::TitleOrData(text) => say!(
                lang,
                "{text} may be a title, or data (put data on a line of its own, or remove the line)",
                "{text} 可能是标题，也可能是数据（请把数据单独写一行，或删掉这一行）"
            ),
            Self::HeaderOrder(text) => say!(
                lang,
                "the title {text} may name the numbers in another order (check that, then remove it)",
                "标题 {text} 给出的顺序可能和这种格式不同（请核对顺序，然后删掉这一行）"
            ),
            Self::SizeOrRow(text) => say!(
                lang,
                "{text} may be the size or a row (write the matrix in brackets)",
                "{text} 可能是大小，也可能是一行格子（请把矩阵写在方括号里）"
            ),
            Self::SecondBoard => say!(
                lang,
                "a second board begins, and this format holds one",
                "这里开始了第二个棋盘，而这种格式只能有一个"
            ),
            Self::UnknownFormat(name) => {
                say!(lang, "{name} is not a format", "没有 {name} 这种格式")
            }
            Self::Brackets => say!(
                lang,
                "the brackets do not enclose one list of rows",
                "括号没有恰好括出一个二维数组"
            ),
            Self::TooManyCells => say!(
                lang,
                "past the limit: {LISTED_CELLS} listed cells, or a map of {MAP_ROWS} rows \
                 and {MAP_CELLS} cells",
                "超过上限：最多列出 {LISTED_CELLS} 个障碍，地图最多 {MAP_ROWS} 行、{MAP_CELLS} 格"
            ),
        }
    }
}

fn body(is_more: bool, lang: Lang) -> String {
    if is_more {
        say!(lang, "more follow", "后面还有更多")
    } else {
        say!(lang, "the input ends early", "输入提前结束了")
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for InputError {}
