//! banrye's end of a warden.

use std::fs::File;
use std::io::{self, IoSlice, Seek, Write};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::fs::FileExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use rustix::net::{SendAncillaryBuffer, SendAncillaryMessage, SendFlags, sendmsg};

use super::processes::own_executable;
use super::scratch::opened_twice;
use super::streams::readable;
use super::supervisor;
use super::wire::{BEGIN, CUT_OFF, MOST_FILES, ROLE, receive, send};
use crate::control::{CancelToken, Cutoff};
use crate::error::{Error, ErrorKind, Result};
use crate::platform::job::{End, Finished, Job, Pipes};
use crate::words::run::{temporary_folder, warden_lost};

/// How often a wait looks at its token and its cutoff.
const TICK: Duration = Duration::from_millis(10);

/// macOS has no such flag; there the standard library's sockets never raise the signal.
#[cfg(target_os = "linux")]
const WITHOUT_SIGPIPE: SendFlags = SendFlags::NOSIGNAL;
#[cfg(not(target_os = "linux"))]
const WITHOUT_SIGPIPE: SendFlags = SendFlags::empty();

/// Runs jobs, one at a time. Dropping it ends its job, with every process and file that the job made.
pub(crate) struct Warden {
    socket: UnixStream,
    process: Child,
    cancel: CancelToken,
}

impl Warden {
    pub(crate) fn start(cancel: &CancelToken) -> Result<Warden> {
        supervisor::link();
        if cfg!(target_os = "macos") {
            // The usual 256 open files are too few for a search on many cores.
            _ = supervisor::limit(rustix::process::Resource::Nofile, 10_240);
        }
        let (socket, far_end) = UnixStream::pair()?;
        // Its own group keeps a terminal's Ctrl-C from it, so that it lives to clean up.
        let mut command = Command::new(own_executable()?);
        command
            .arg0("banrye-warden")
            .env(ROLE, "1")
            .stdin(OwnedFd::from(far_end))
            .stdout(Stdio::null())
            .process_group(0);
        Ok(Warden {
            socket,
            process: command.spawn()?,
            cancel: cancel.clone(),
        })
    }

    /// Runs a job to its end, or to the cutoff. After an error the warden is of no more use.
    pub(crate) fn run(&mut self, job: &Job, input: &[u8], cutoff: Cutoff) -> Result<Finished> {
        let (input_file, for_reading) = opened_twice(File::options().read(true))?;
        let (output_file, for_appending) = opened_twice(File::options().append(true))?;
        input_file.write_all_at(input, 0)?;
        self.begin(job, &[&for_reading, &for_appending])?;
        let mut finished = self.wait(cutoff)?;
        finished.bytes_read = (&for_reading).stream_position()?;
        let written = output_file.metadata()?.len();
        finished.output = vec![0; written.min(job.output_bytes) as usize];
        output_file.read_exact_at(&mut finished.output, 0)?;
        finished.hold_output_to(job, written);
        Ok(finished)
    }

    /// The same for a job that reads one pipe and writes another. Both are closed when it ends.
    pub(crate) fn run_piped(
        &mut self,
        job: &Job,
        (input, output): Pipes,
        cutoff: Cutoff,
    ) -> Result<Finished> {
        self.begin(job, &[&input, &output])?;
        drop((input, output));
        self.wait(cutoff)
    }

    /// Starts a job. `files` become its descriptors 0, 1, 3, 4 and 5.
    pub(super) fn begin(&mut self, job: &Job, files: &[&dyn AsFd]) -> Result<()> {
        self.cancel.check()?;
        let files: Vec<BorrowedFd> = files.iter().map(|file| file.as_fd()).collect();
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(MOST_FILES))];
        let mut control = SendAncillaryBuffer::new(&mut space);
        control.push(SendAncillaryMessage::ScmRights(&files));
        let mut tell = || {
            sendmsg(
                &self.socket,
                &[IoSlice::new(&[BEGIN])],
                &mut control,
                WITHOUT_SIGPIPE,
            )?;
            send(&self.socket, job)
        };
        tell().map_err(|error| self.lost(error))
    }

    fn wait(&mut self, cutoff: Cutoff) -> Result<Finished> {
        while !readable(&self.socket, TICK) {
            self.cancel.check()?;
            if cutoff.reached() {
                self.socket
                    .write_all(&[CUT_OFF])
                    .map_err(|error| self.lost(error))?;
                break;
            }
        }
        self.cancel.check()?;
        let finished: Finished = receive(&self.socket).map_err(|error| self.lost(error))?;
        if let End::NoFolder(reason) = &finished.end {
            return Err(Error::new(
                ErrorKind::Io,
                temporary_folder(std::env::temp_dir().display(), reason),
            ));
        }
        Ok(finished)
    }

    fn lost(&self, error: io::Error) -> Error {
        self.cancel
            .check()
            .err()
            .unwrap_or_else(|| Error::new(ErrorKind::Io, warden_lost(error)))
    }
}

impl Drop for Warden {
    fn drop(&mut self) {
        _ = self.socket.shutdown(std::net::Shutdown::Both);
        _ = self.process.wait();
    }
}
