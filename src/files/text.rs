//! From the bytes of a file that a person saved to its text. A program's output never comes here.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use unicode_normalization::UnicodeNormalization;

use crate::error::{Error, ErrorKind, Result};
use crate::words::input as say;

/// The text, by its byte-order mark or in the encoding that is likeliest in Korea. One that holds a NUL is no
/// text, and is an error.
pub(crate) fn to_text(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector
        .guess(Some(b"kr"), Utf8Detection::Allow)
        .decode(bytes);
    if let Some(at) = text.find('\0') {
        let (line, column) = line_and_column(text.as_bytes(), at);
        return Err(Error::new(
            ErrorKind::Input,
            say::at(line, column, say::nul_byte()),
        ));
    }
    Ok(text)
}

/// A name with its letters composed. macOS stores Hangul taken apart.
pub(crate) fn composed(name: &str) -> String {
    if name.is_ascii() {
        name.to_owned()
    } else {
        name.nfc().collect()
    }
}

/// The place of the byte `at`, both from 1. A column is a character.
pub(crate) fn line_and_column(text: &[u8], at: usize) -> (usize, usize) {
    let ends_line = |&index: &usize| {
        text[index] == b'\n' || text[index] == b'\r' && text.get(index + 1) != Some(&b'\n')
    };
    let (line, start) = (0..at)
        .filter(ends_line)
        .fold((1, 0), |(line, _), index| (line + 1, index + 1));
    (
        line,
        1 + text[start..at]
            .iter()
            .filter(|&&byte| byte & 0xc0 != 0x80)
            .count(),
    )
}

#[test]
fn short_korean_files_are_read_as_they_were_written() {
    for text in [
        "합",
        "# 풀이\nprint('예')",
        "3\n가 나 다\n",
        "// 똠방각하\nint n;",
        "1\u{3000}2",
    ] {
        assert_eq!(to_text(&encoding_rs::EUC_KR.encode(text).0).unwrap(), text);
    }
}
