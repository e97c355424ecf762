//! Where C and C++ fare differently on Windows and on the judge, which is Linux. No run on one
//! can show what the other would do, so these few words are looked for in the source.

/// The source with its comments blanked, and its lines where they were.
pub fn without_comments(source: &str) -> String {
    let blank = |found: &regex_lite::Captures| match &found[0] {
        text if text.starts_with('"') => text.to_owned(),
        text => text.replace(|c| c != '\n', ""),
    };
    pattern!(r#""(?:\\.|[^"\\\n])*"|//.*|(?s:/\*.*?\*/)"#)
        .replace_all(source, blank)
        .into()
}
