//! A fault in an input, and its place.

use crate::error::{Error, ErrorKind};
use crate::files::line_and_column;
use crate::words::{Text, input as say};

/// What is wrong with an input, and at which byte.
#[derive(Debug)]
pub(crate) struct Fault {
    pub at: usize,
    pub reason: Box<Text>,
    /// Where the last token that it rests on begins or ends.
    reached: usize,
}

impl Fault {
    pub(crate) fn new(at: usize, reason: Text) -> Self {
        Fault {
            at,
            reason: Box::new(reason),
            reached: at,
        }
    }

    /// The same, as a fault of all the text up to this offset.
    pub(crate) fn reaching(self, reached: usize) -> Self {
        Fault { reached, ..self }
    }

    pub(crate) fn locate(self, text: &[u8]) -> Error {
        let (line, column) = line_and_column(text, self.at);
        Error::new(ErrorKind::Input, say::at(line, column, *self.reason))
    }

    /// Whether more text could mend the fault, if `text` is only a beginning.
    pub(crate) fn may_be_cut(&self, text: &[u8]) -> bool {
        text[self.reached.max(self.at)..].trim_ascii_start().len() < 64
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
