//! Other people's text: decoded, shortened and made safe to show.

use std::fmt::Display;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Learners' sources, their compilers and their programs write UTF-8 or GBK. A BOM is kept,
/// since a judge would not ignore one.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let encoding = encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let encoding = encoding.unwrap_or_else(|| detector.guess(Some(b"cn"), Utf8Detection::Allow));
    encoding.decode_without_bom_handling(bytes).0.into_owned()
}

/// Someone else's text, with control characters escaped so that a terminal only shows them.
pub fn printable(text: impl Display) -> String {
    let escape = |c: char| match c {
        '\\' | '"' | '\'' | '\u{3000}' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    text.to_string().chars().map(escape).collect()
}

/// The start of someone else's text, printable and at most `width` columns wide.
pub fn excerpt(text: &str, width: usize) -> String {
    let start = printable(format_args!("{text:.*}", width + 1));
    console::truncate_str(&start, width, "...").into()
}
