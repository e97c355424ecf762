//! Bytes to text, for the library and for the command.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// Learners' files and programs hold UTF-8 or GBK. A BOM is kept, since a judge would not ignore one.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let guess = || {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, true);
        detector.guess(Some(b"cn"), Utf8Detection::Allow)
    };
    let encoding = Encoding::for_bom(bytes).map_or_else(guess, |(encoding, _)| encoding);
    encoding.decode_without_bom_handling(bytes).0
}
