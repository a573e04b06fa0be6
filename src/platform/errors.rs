//! The two ends of an error stream of any length.

use std::collections::VecDeque;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::job::Job;

/// Bytes kept from the beginning of the error stream, and from its end.
const KEPT: usize = 16 << 10;

#[derive(Default)]
pub(super) struct Errors {
    head: Vec<u8>,
    tail: VecDeque<u8>,
    dropped: bool,
}

impl Errors {
    pub(super) fn add(&mut self, bytes: &[u8]) {
        let (head, tail) = bytes.split_at(bytes.len().min(KEPT - self.head.len()));
        self.head.extend_from_slice(head);
        self.tail.extend(tail);
        self.dropped |= self
            .tail
            .drain(..self.tail.len().saturating_sub(KEPT))
            .len()
            > 0;
    }

    /// With the message file that the job has left in its folder.
    pub(super) fn text(mut self, job: &Job, folder: &Path) -> Vec<u8> {
        if self.dropped {
            self.head.extend_from_slice("\n…\n".as_bytes());
        }
        self.head.extend(self.tail);
        let message = job.message_file.as_ref().map(|name| folder.join(name));
        if let Some(path) = message.filter(|path| path.is_file()) {
            _ = File::open(path)
                .and_then(|file| file.take(KEPT as u64).read_to_end(&mut self.head));
        }
        self.head
    }
}
