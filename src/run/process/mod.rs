//! The process layer: all of banrye's platform code, for Linux.
//!
//! Programs are not children of banrye but of a *warden*: a fresh copy of the running executable,
//! which takes over before `main`. Being small, it passes on no memory to be charged to them. Being
//! their subreaper, it finds every descendant. And it outlives banrye just long enough to clean up.

#![allow(unsafe_code)]

mod confine;
mod signal;
mod tree;
mod warden;

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IoSlice, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::net::{SendAncillaryBuffer, SendAncillaryMessage, SendFlags, sendmsg};
use serde::{Deserialize, Serialize};

pub(crate) use confine::protections;
pub(crate) use signal::{catch_interrupts, check_interrupt, interrupted, signal_name};

use crate::words::{Error, Result};

/// Set in a warden's environment, and nowhere else.
const ROLE: &str = "BANRYE_WARDEN";
const BEGIN: u8 = b'b';
const CANCEL: u8 = b'c';
/// Standard input and output, and a warm runner's three.
const MOST_FILES: usize = 5;

#[derive(Serialize, Deserialize)]
pub(super) struct Job {
    pub argv: Vec<OsString>,
    pub environment: Vec<(String, String)>,
    /// Processor time, over all of its processes.
    pub time: Duration,
    /// Time in which nothing of it is ready to run. Waiting for a busy processor is not idling.
    pub idle: Duration,
    pub memory_mb: u64,
    pub stack_mb: u64,
    pub output_bytes: u64,
    pub file_bytes: u64,
    /// A compiler works in this folder, is not confined, and has both streams in the report.
    pub compiling_in: Option<PathBuf>,
    /// A warm runner cannot write files, which would carry over from run to run.
    pub warm: bool,
}

impl Job {
    pub(super) fn new(argv: Vec<OsString>, time: Duration, memory_mb: u64) -> Job {
        let (idle, stack_mb) = (time + Duration::from_millis(500), memory_mb.max(8));
        let (output_bytes, file_bytes) = (u64::MAX, u64::MAX);
        Job {
            argv,
            environment: Vec::new(),
            time,
            idle,
            memory_mb,
            stack_mb,
            output_bytes,
            file_bytes,
            compiling_in: None,
            warm: false,
        }
    }
}

/// How a job ended: by itself, or stopped at a limit.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum End {
    Exit(i32),
    Signal(i32),
    Time,
    Idle,
    Memory,
    Output,
    Processes,
    Cancelled,
    NotStarted(String),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Report {
    pub end: End,
    pub time: Duration,
    pub wall: Duration,
    pub memory_kb: u64,
    pub errors: Vec<u8>,
}

/// Asked from time to time during a wait whether the result is still wanted.
#[derive(Clone, Copy, Default)]
pub(crate) struct Watch<'a>(pub Option<&'a dyn Fn() -> bool>);

impl Watch<'_> {
    pub(crate) fn abandoned(self) -> bool {
        self.0.is_some_and(|abandoned| abandoned())
    }
}

/// banrye's end of a warden. Dropping it ends the warden, its job and its folder.
pub(super) struct Warden {
    socket: UnixStream,
    process: Child,
}

impl Warden {
    pub(super) fn start() -> Result<Warden> {
        warden::link();
        let (socket, far_end) = UnixStream::pair()?;
        // Its own group keeps a terminal's Ctrl-C from it, so that it lives to clean up.
        let mut command = Command::new("/proc/self/exe");
        command
            .arg0("banrye-warden")
            .env(ROLE, "1")
            .stdin(OwnedFd::from(far_end))
            .stdout(Stdio::null())
            .process_group(0);
        Ok(Warden { socket, process: command.spawn()? })
    }

    /// `files` become the job's descriptors 0, 1, 3, 4 and 5.
    pub(super) fn begin(&mut self, job: &Job, files: &[&dyn AsFd]) -> Result<()> {
        check_interrupt()?;
        let files: Vec<BorrowedFd> = files.iter().map(|file| file.as_fd()).collect();
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(MOST_FILES))];
        let mut control = SendAncillaryBuffer::new(&mut space);
        control.push(SendAncillaryMessage::ScmRights(&files));
        let mut tell = || {
            sendmsg(&self.socket, &[IoSlice::new(&[BEGIN])], &mut control, SendFlags::NOSIGNAL)?;
            send(&self.socket, job)
        };
        tell().map_err(lost)
    }

    pub(super) fn cancel(&mut self) -> Result<Report> {
        self.socket.write_all(&[CANCEL]).and_then(|()| receive(&self.socket)).map_err(lost)
    }

    pub(super) fn finish(&mut self, watch: Watch) -> Result<Report> {
        while !readable(&self.socket, Duration::from_millis(10)) {
            check_interrupt()?;
            if watch.abandoned() {
                return self.cancel();
            }
        }
        check_interrupt()?;
        receive(&self.socket).map_err(lost)
    }
}

impl Drop for Warden {
    fn drop(&mut self) {
        _ = self.socket.shutdown(std::net::Shutdown::Both);
        _ = self.process.wait();
    }
}

fn lost(error: io::Error) -> Error {
    check_interrupt()
        .err()
        .unwrap_or_else(|| Error::new(crate::ErrorKind::Io, crate::words::run::warden_lost(error)))
}

fn send(mut socket: &UnixStream, message: &impl Serialize) -> io::Result<()> {
    let body = serde_json::to_vec(message)?;
    socket.write_all(&[&(body.len() as u32).to_le_bytes(), &body[..]].concat())
}

fn receive<T: serde::de::DeserializeOwned>(mut socket: &UnixStream) -> io::Result<T> {
    let mut length = [0; 4];
    socket.read_exact(&mut length)?;
    let mut body = vec![0; u32::from_le_bytes(length) as usize];
    socket.read_exact(&mut body)?;
    Ok(serde_json::from_slice(&body)?)
}

/// Waits up to `patience` for something to read, or for the other end to close.
pub(crate) fn readable(file: &impl AsFd, patience: Duration) -> bool {
    let patience = Timespec::try_from(patience).unwrap_or_default();
    poll(&mut [PollFd::new(file, PollFlags::IN)], Some(&patience)).is_ok_and(|ready| ready > 0)
}

/// A regular file that lives in memory, and is gone with its last descriptor.
pub(crate) fn memory_file() -> io::Result<File> {
    Ok(rustix::fs::memfd_create("banrye", rustix::fs::MemfdFlags::CLOEXEC)?.into())
}

/// The same file with an offset of its own: for reading only, or for appending only.
pub(super) fn reopen(file: &File, append: bool) -> io::Result<File> {
    File::options().read(!append).append(append).open(format!("/proc/self/fd/{}", file.as_raw_fd()))
}

/// Lets a pipe hold more, so that its writer waits less. Anything else is left as it is.
pub(crate) fn widen_pipe(file: &impl AsFd) {
    _ = rustix::pipe::fcntl_setpipe_size(file, 1 << 20);
}
