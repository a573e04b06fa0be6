//! Pipes, sockets and standard output.

use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

/// Waits up to `patience` for something to read, or for the other end to close.
pub(crate) fn readable(stream: &impl AsFd, patience: Duration) -> bool {
    let patience = Timespec::try_from(patience).unwrap_or_default();
    poll(&mut [PollFd::new(stream, PollFlags::IN)], Some(&patience)).is_ok_and(|ready| ready > 0)
}

/// Standard output with no buffer in between.
pub(crate) fn unbuffered_stdout() -> io::Result<File> {
    Ok(io::stdout().as_fd().try_clone_to_owned()?.into())
}

/// Lets a pipe hold more, so that its writer waits less. Anything else is left as it is.
pub(crate) fn widen_pipe(file: &File) {
    _ = rustix::pipe::fcntl_setpipe_size(file, 1 << 20);
}
