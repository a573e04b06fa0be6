//! Files as people really save them: marks, UTF-16, and blanks pasted from web pages.

use std::borrow::Cow;
use std::io::Read;
use std::path::Path;

use encoding_rs::{EUC_KR, Encoding, UTF_16BE, UTF_16LE};

use super::Fault;
use crate::words::{Error, ErrorKind, Result, input as say};

/// The most bytes of an input that banrye reads.
const MOST_BYTES: usize = 128 << 20;

/// The text in UTF-8 with no byte-order mark. It may have been UTF-16 or CP949.
pub(crate) fn strip_marks(bytes: &[u8]) -> Cow<'_, [u8]> {
    let unmarked_wide = match bytes {
        [1..=127, 0] | [1..=127, 0, _, 0, ..] => Some((UTF_16LE, 0)),
        [0, 1..=127] | [0, 1..=127, 0, _, ..] => Some((UTF_16BE, 0)),
        _ => None,
    };
    let text = match Encoding::for_bom(bytes).or(unmarked_wide) {
        Some((encoding, mark)) => Some(encoding.decode_without_bom_handling(&bytes[mark..]).0),
        None if str::from_utf8(bytes).is_ok() => None,
        None => EUC_KR.decode_without_bom_handling_and_without_replacement(bytes),
    };
    match text {
        Some(Cow::Borrowed(text)) => text.as_bytes().into(),
        Some(Cow::Owned(text)) => text.into_bytes().into(),
        None => bytes.into(),
    }
}

/// An input in UTF-8, in which every kind of blank is an ASCII one. Columns stay where they were.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, [u8]> {
    // DOS ends a file with Ctrl-Z.
    let bytes = bytes.strip_suffix(b"\x1a").unwrap_or(bytes);
    if bytes.is_ascii() && !bytes[..bytes.len().min(2)].contains(&0) {
        return bytes.into();
    }
    // Windows-1252 writes a no-break space as one byte, which CP949 would misread.
    if bytes.iter().all(|&byte| (1..128).contains(&byte) || byte == 0xa0) {
        return bytes.iter().map(|&byte| if byte == 0xa0 { b' ' } else { byte }).collect();
    }
    let plain = |letter: char| match letter {
        '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '\u{2212}' => Some('-'),
        _ if letter.is_whitespace() && !letter.is_ascii() => Some(' '),
        _ => Some(letter),
    };
    String::from_utf8_lossy(&strip_marks(bytes))
        .chars()
        .filter_map(plain)
        .collect::<String>()
        .into_bytes()
        .into()
}

/// Reads an input of unknown size. `check` sees ever longer beginnings of it, so that one which is
/// already wrong is refused without reading on.
pub(crate) fn read_checked(
    mut source: impl Read,
    check: impl Fn(&[u8]) -> Result<(), Fault>,
) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for size in [1 << 16, 1 << 20, 1 << 24, MOST_BYTES + 1] {
        source.by_ref().take((size - bytes.len()) as u64).read_to_end(&mut bytes)?;
        if bytes.len() < size {
            return Ok(bytes);
        }
        // A character that was cut in two would make UTF-8 look like another encoding.
        let whole = match str::from_utf8(&bytes) {
            Err(error) if error.error_len().is_none() => error.valid_up_to(),
            _ => bytes.len(),
        };
        let text = decode(&bytes[..whole]);
        match check(&text) {
            Err(fault) if !fault.may_be_cut(&text) => return Err(fault.locate(&text)),
            _ => {}
        }
    }
    Err(Error::new(ErrorKind::Input, say::too_large(MOST_BYTES >> 20)))
}

/// A whole file of at most `most_mb` megabytes.
pub(crate) fn read_file(path: &Path, most_mb: u64) -> Result<Vec<u8>> {
    let too_large = || Error::new(ErrorKind::Input, say::too_large(most_mb)).within(path.display());
    let file = std::fs::File::open(path).map_err(Error::at(path))?;
    let size = file.metadata().map_err(Error::at(path))?.len();
    if size > most_mb << 20 {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    file.take((most_mb << 20) + 1).read_to_end(&mut bytes).map_err(Error::at(path))?;
    if bytes.len() as u64 > most_mb << 20 { Err(too_large()) } else { Ok(bytes) }
}
