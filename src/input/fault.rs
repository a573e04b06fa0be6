//! A fault in an input, and its place.

use crate::error::{Error, ErrorKind};
use crate::files::line_and_column;
use crate::words::{Text, input as say};

/// What is wrong with an input, and at which byte.
#[derive(Debug)]
pub(crate) struct Fault {
    pub at: usize,
    pub reason: Box<Text>,
}

impl Fault {
    pub(crate) fn new(at: usize, reason: Text) -> Self {
        Fault {
            at,
            reason: Box::new(reason),
        }
    }

    pub(crate) fn locate(self, text: &[u8]) -> Error {
        let (line, column) = line_and_column(text, self.at);
        Error::new(ErrorKind::Input, say::at(line, column, *self.reason))
    }

    /// Whether more text could mend the fault, if `text` is only a beginning.
    pub(super) fn may_be_cut(&self, text: &[u8]) -> bool {
        let rest = text[self.at..].trim_ascii_start();
        rest.len() < 64 && !rest.iter().any(u8::is_ascii_whitespace)
    }
}

/// Where the token with this index begins.
pub(crate) fn token_offset(text: &[u8], index: usize) -> usize {
    let starts = |&at: &usize| {
        !text[at].is_ascii_whitespace() && (at == 0 || text[at - 1].is_ascii_whitespace())
    };
    (0..text.len())
        .filter(starts)
        .nth(index)
        .unwrap_or(text.len())
}
