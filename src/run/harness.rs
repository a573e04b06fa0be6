//! Running a function as a program: code after the user's own calls it, and prints its result.
//!
//! That code reads the arguments as one JSON list. It prints the bytes 1E 03, the result in JSON, and a
//! line end, so that the result can be told from whatever the function itself prints.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use crate::error::Result;

const RESULT: &[u8] = b"\x1e\x03";
/// What an instrumented build's own messages begin and end with.
pub(crate) const MARKER_OPENING: &[u8] = b"\x1e\x02";
pub(crate) const MARKER_CLOSING: u8 = 0x1f;
/// How much a function may print besides its result.
pub(super) const MOST_PRINTED: usize = 64 << 20;

/// Appends the arguments that an input stands for.
pub(crate) type Arguments = Box<dyn FnMut(&[u8], &mut Vec<u8>) -> Result<()> + Send>;

pub(crate) trait Harness: Debug + Send + Sync + RefUnwindSafe {
    /// The source with the calling code after it. The user's lines keep their numbers.
    fn wrap(&self, text: &str) -> String;

    /// In Java, the class whose `main` makes the call.
    fn class(&self) -> String;

    /// For one thread.
    fn arguments(self: Arc<Self>) -> Arguments;

    /// The line that the function begins on.
    fn line(&self) -> usize;

    /// The call that an input stands for, as the source's language writes it.
    fn call_text(self: Arc<Self>, input: &[u8]) -> Option<String>;
}

fn find_last(text: &[u8], wanted: &[u8]) -> Option<usize> {
    text.windows(wanted.len()).rposition(|part| part == wanted)
}

/// The result in an output that holds nothing else.
#[inline]
pub(super) fn bare_result(output: &[u8]) -> Option<&[u8]> {
    output
        .strip_prefix(RESULT)
        .filter(|result| result.iter().position(|&byte| byte < b' ') == result.len().checked_sub(1))
}

/// An output's result, and what the function printed. With `keeps_markers`, an instrumented build's
/// messages go before the result.
pub(super) fn parted(output: &[u8], keeps_markers: bool) -> (Vec<u8>, Vec<u8>) {
    let mut result = Vec::new();
    let mut printed = Vec::with_capacity(output.len());
    let mut pieces = output.split_inclusive(|&byte| byte == MARKER_CLOSING && keeps_markers);
    pieces.by_ref().for_each(|piece| {
        let (own, marker) = match find_last(piece, MARKER_OPENING) {
            Some(opening) if keeps_markers => piece.split_at(opening),
            _ => piece.split_at(piece.len()),
        };
        printed.extend_from_slice(own);
        result.extend_from_slice(marker);
    });
    if let Some(start) = find_last(&printed, RESULT) {
        let end = printed[start..]
            .iter()
            .position(|&byte| byte == b'\n')
            .map_or(printed.len(), |at| start + at + 1);
        result.extend(printed.drain(start..end).skip(RESULT.len()));
    }
    (result, printed)
}

/// A stack trace without the frames of the calling code, which lie past the source's own lines.
pub(super) fn without_calling_code(errors: &str, file: &str, own_lines: usize) -> String {
    let mut is_ours = false;
    let is_kept = |line: &&str| {
        match super::crash::source_lines(line, file).next() {
            Some(number) => is_ours = number > own_lines,
            // Python quotes a frame's line under it.
            None => is_ours &= line.starts_with("    ") && !line.trim_start().starts_with("at "),
        }
        !is_ours
    };
    errors.split_inclusive('\n').filter(is_kept).collect()
}
