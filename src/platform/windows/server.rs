//! A job that keeps running, and shares memory with banrye.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};
use std::os::windows::io::AsRawHandle;
use std::process::Stdio;
use std::ptr::{null, null_mut};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::time::Duration;

use windows_sys::Win32::System::IO::DeviceIoControl;
use windows_sys::Win32::System::Ioctl::FSCTL_SET_SPARSE;

use super::object::JobObject;
use super::running::Folder;
use crate::control::CancelToken;
use crate::error::Result;
use crate::platform::job::{Job, Reply};

/// The job reads a byte from its standard input when it is woken, writes a 1 to its standard output to
/// reply, and maps the file `exchange` in its folder. Dropping this ends it.
pub(crate) struct Server {
    /// None if it could not be started.
    object: Option<JobObject>,
    replies: Receiver<()>,
    memory: File,
    most_kb: u64,
    _folder: Folder,
}

impl Server {
    pub(crate) fn start(job: &Job, memory_bytes: u64, cancel: &CancelToken) -> Result<Server> {
        cancel.check()?;
        let folder = Folder::with_input(&[])?;
        let memory = File::options()
            .read(true)
            .write(true)
            .create_new(true)
            .open(folder.path().join("exchange"))?;
        // SAFETY: the handle is open, and this request needs no buffer. Without it, a write fills all before it with zeros.
        unsafe {
            DeviceIoControl(
                memory.as_raw_handle(),
                FSCTL_SET_SPARSE,
                null(),
                0,
                null_mut(),
                0,
                &mut 0,
                null_mut(),
            )
        };
        memory.set_len(memory_bytes)?;
        let mut object = JobObject::start(
            job,
            folder
                .command(job)
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::null()),
        )
        .ok();
        let (sender, replies) = sync_channel(1);
        if let Some(pipe) = object
            .as_mut()
            .and_then(|object| object.first.stdout.take())
        {
            // A runtime's own warnings are no replies.
            let ones = BufReader::new(pipe)
                .bytes()
                .map_while(io::Result::ok)
                .filter(|&byte| byte == 1);
            std::thread::spawn(move || ones.map(drop).try_for_each(|reply| sender.send(reply)));
        }
        Ok(Server {
            object,
            replies,
            memory,
            most_kb: job.memory_mb << 10,
            _folder: folder,
        })
    }

    /// Tells it that there is work. If it has gone, the next wait says so.
    pub(crate) fn wake(&mut self) {
        if let Some(pipe) = self
            .object
            .as_mut()
            .and_then(|object| object.first.stdin.as_mut())
        {
            _ = pipe.write_all(&[1]);
        }
    }

    pub(crate) fn wait(&mut self, patience: Duration) -> Reply {
        let reply = self.replies.recv_timeout(patience);
        self.object
            .take_if(|object| object.memory_kb() > self.most_kb);
        match reply {
            Ok(()) => Reply::Done,
            Err(RecvTimeoutError::Timeout) => Reply::NotYet,
            Err(RecvTimeoutError::Disconnected) => Reply::Gone,
        }
    }

    pub(crate) fn write_at(&self, bytes: &[u8], offset: u64) -> io::Result<()> {
        (&self.memory).seek(SeekFrom::Start(offset))?;
        (&self.memory).write_all(bytes)
    }

    pub(crate) fn read_at(&self, bytes: &mut [u8], offset: u64) -> io::Result<()> {
        (&self.memory).seek(SeekFrom::Start(offset))?;
        (&self.memory).read_exact(bytes)
    }
}
