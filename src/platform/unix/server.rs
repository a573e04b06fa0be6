//! A job that keeps running, and shares memory with banrye.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::unix::fs::FileExt;
use std::time::Duration;

use super::scratch::scratch_file;
use super::streams::readable;
use super::warden::Warden;
use crate::control::CancelToken;
use crate::error::Result;
use crate::platform::job::{Job, Reply};

/// The job reads a byte from descriptor 3 when it is woken, writes one to 4 to reply, and maps 5.
/// Dropping this ends it.
pub(crate) struct Server {
    wake: PipeWriter,
    replies: PipeReader,
    memory: File,
    _warden: Warden,
}

impl Server {
    pub(crate) fn start(job: &Job, memory_bytes: u64, cancel: &CancelToken) -> Result<Server> {
        let (far_wake, wake) = io::pipe()?;
        let (replies, far_replies) = io::pipe()?;
        let memory = scratch_file()?;
        memory.set_len(memory_bytes)?;
        let mut warden = Warden::start(cancel)?;
        warden.begin(
            job,
            &[
                &scratch_file()?,
                &scratch_file()?,
                &far_wake,
                &far_replies,
                &memory,
            ],
        )?;
        Ok(Server {
            wake,
            replies,
            memory,
            _warden: warden,
        })
    }

    /// Tells it that there is work. If it has gone, the next wait says so.
    pub(crate) fn wake(&mut self) {
        _ = self.wake.write_all(&[1]);
    }

    pub(crate) fn wait(&mut self, patience: Duration) -> Reply {
        if !readable(&self.replies, patience) {
            return Reply::NotYet;
        }
        self.replies
            .read_exact(&mut [0])
            .map_or(Reply::Gone, |()| Reply::Done)
    }

    pub(crate) fn write_at(&self, bytes: &[u8], offset: u64) -> io::Result<()> {
        self.memory.write_all_at(bytes, offset)
    }

    pub(crate) fn read_at(&self, bytes: &mut [u8], offset: u64) -> io::Result<()> {
        self.memory.read_exact_at(bytes, offset)
    }
}
