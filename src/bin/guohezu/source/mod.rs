//! Learners' source text: its syntax tree, the parts of a solution in it, and edits as data.

mod asking;
mod body;
mod called;
mod edit;
mod extent;
mod inputs;
mod marks;
mod names;
mod node;
mod parts;
mod pattern;
mod point_test;
mod probe;
mod revision;
mod style;
mod subscripts;
#[cfg(test)]
mod tests;
mod tree;

pub use edit::{Side, Splice, spliced};
pub use parts::{Body, Marking, Part, Parts, Store};
pub use point_test::Test;
pub use probe::{Dump, LARGEST_DUMPED};
pub use revision::Revision;
pub use style::plus;
pub use tree::{IS_ON_JUDGE, Kind, Node, Source, as_compiled};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Syntax {
    C,
    Cpp,
    Java,
    Python,
}

/// The text with spaces for its comments and, unless they are kept, for what its strings hold.
/// Every byte stays where it was. It needs no tree, so it serves for text that does not compile.
pub fn code(text: &str, syntax: Option<Syntax>, keeps_strings: bool) -> String {
    let prose = match syntax {
        Some(Syntax::Python) => {
            pattern!(r#"(?s:""".*?"""|'''.*?''')|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#.*"#)
        }
        _ => pattern!(r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|//.*|(?s:/\*.*?\*/)"#),
    };

    let replace = |found: &regex_lite::Captures| match &found[0] {
        comment if !comment.starts_with(['"', '\'']) => blank(comment),
        string if keeps_strings => string.to_owned(),
        string => format!("\"{}\"", blank(&string[1..string.len() - 1])),
    };
    prose.replace_all(text, replace).into()
}

/// Spaces for every byte but the line ends.
pub fn blank(text: &str) -> String {
    let space = |byte| if byte == b'\n' { '\n' } else { ' ' };
    text.bytes().map(space).collect()
}

/// The line of this byte, from 1.
pub fn line_at(text: &str, byte: usize) -> u32 {
    1 + memchr::memchr_iter(b'\n', &text.as_bytes()[..byte]).count() as u32
}
