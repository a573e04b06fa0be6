//! From the bytes of a file that a person saved to its text. A program's output never comes here.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8};

use crate::error::{Error, ErrorKind, Result};
use crate::words::input as say;

/// The text, by its byte-order mark, as UTF-8, or in the encoding that `chardetng` finds likeliest.
/// With NUL bytes and no mark it is not text, and is an error.
pub(crate) fn to_text(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let encoding = match Encoding::for_bom(bytes) {
        Some((marked, _)) => marked,
        None if bytes.contains(&0) => return Err(nul_byte(bytes)),
        None if str::from_utf8(bytes).is_ok() => UTF_8,
        None => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(Some(region(bytes)), Utf8Detection::Deny)
        }
    };
    Ok(encoding.decode(bytes).0)
}

/// The country's domain that the detector goes by in a short file. Told of Korea it answers CP949
/// whatever the bytes, so text that cannot be Korean, or whose only other letter is the no-break space
/// of Windows-1252, is said to be from Britain.
fn region(bytes: &[u8]) -> &'static [u8] {
    let (_, malformed) = EUC_KR.decode_without_bom_handling(bytes);
    if malformed || bytes.iter().all(|&byte| byte.is_ascii() || byte == 0xa0) {
        b"uk"
    } else {
        b"kr"
    }
}

fn nul_byte(bytes: &[u8]) -> Error {
    let (line, column) =
        line_and_column(bytes, bytes.iter().take_while(|&&byte| byte != 0).count());
    Error::new(ErrorKind::Input, say::at(line, column, say::nul_byte()))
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
fn short_korean_files_and_pasted_blanks_are_read_as_they_were_written() {
    for text in [
        "합",
        "# 풀이\nprint('예')",
        "3\n가 나 다\n",
        "// 똠방각하\nint n;",
        "1\u{3000}2",
    ] {
        assert_eq!(to_text(&encoding_rs::EUC_KR.encode(text).0).unwrap(), text);
    }
    for text in [
        "3\n3\u{a0}30\u{a0}34\n",
        "1\u{a0}2\u{a0}3",
        "1\u{a0}2\u{a0}3\u{a0}4\u{a0}5\n",
        "7\u{a0}",
        "3\u{a0}\u{a0}30",
        "ab\u{a0}cd",
        "-1\u{a0}-2",
    ] {
        assert_eq!(
            to_text(&encoding_rs::WINDOWS_1252.encode(text).0).unwrap(),
            text
        );
    }
}
