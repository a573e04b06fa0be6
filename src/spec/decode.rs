//! Inputs as people really save them: in any encoding, and with blanks pasted from web pages.

use std::borrow::Cow;
use std::io::Read;

use super::fault::Fault;
use crate::error::{Error, ErrorKind, Result};
use crate::files::to_text;
use crate::words::input as say;

/// The most bytes of an input that banrye reads.
const MOST_BYTES: usize = 128 << 20;

/// An input in UTF-8, in which every kind of blank is an ASCII one. Columns stay where they were.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, [u8]>> {
    // DOS ends a file with Ctrl-Z.
    let text = to_text(bytes.strip_suffix(b"\x1a").unwrap_or(bytes))?;
    let plain = |letter: char| match letter {
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '\u{2212}' => Some('-'),
        _ if letter.is_whitespace() && !letter.is_ascii() => Some(' '),
        _ => Some(letter),
    };
    Ok(match text {
        Cow::Borrowed(text) if text.is_ascii() => text.as_bytes().into(),
        text => text
            .chars()
            .filter_map(plain)
            .collect::<String>()
            .into_bytes()
            .into(),
    })
}

/// Reads an input of unknown size. `check` sees ever longer beginnings of it, so that one which is
/// already wrong is refused without reading on.
pub(crate) fn read_checked(
    mut source: impl Read,
    check: impl Fn(&[u8]) -> Result<(), Fault>,
) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for size in [1 << 16, 1 << 20, 1 << 24, MOST_BYTES + 1] {
        source
            .by_ref()
            .take((size - bytes.len()) as u64)
            .read_to_end(&mut bytes)?;
        if bytes.len() < size {
            return Ok(bytes);
        }
        // A character that was cut in two would make UTF-8 look like another encoding.
        let whole = match str::from_utf8(&bytes) {
            Err(error) if error.error_len().is_none() => error.valid_up_to(),
            _ => bytes.len(),
        };
        let text = decode(&bytes[..whole])?;
        match check(&text) {
            Err(fault) if !fault.may_be_cut(&text) => return Err(fault.locate(&text)),
            _ => {}
        }
    }
    Err(Error::new(
        ErrorKind::Input,
        say::too_large(MOST_BYTES >> 20),
    ))
}
