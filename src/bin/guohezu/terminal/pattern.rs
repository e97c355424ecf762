//! Regular expressions that are compiled once.

macro_rules! pattern {
    ($pattern:literal) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new($pattern).expect("the pattern is valid")
        });
        &*PATTERN
    }};
}

/// The groups of the first match, as an array.
macro_rules! captures {
    ($pattern:literal, $text:expr) => {
        pattern!($pattern)
            .captures($text)
            .map(|found| found.extract().1)
    };
}
