//! Pipes, sockets and standard output.

use std::borrow::Cow;
use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

/// Waits up to `patience` for something to read, or for the other end to close.
pub(super) fn readable(stream: &impl AsFd, patience: Duration) -> bool {
    let patience = Timespec::try_from(patience).unwrap_or_default();
    poll(&mut [PollFd::new(stream, PollFlags::IN)], Some(&patience)).is_ok_and(|ready| ready > 0)
}

pub(crate) type Stdout = File;

/// Makes the terminal take escape sequences, as any here does.
pub(crate) fn prepare_console() {}

/// Where the locale's variables say nothing.
pub(crate) fn system_speaks_korean() -> bool {
    false
}

/// A program's output with the line ends that it would have had on BOJ.
#[inline]
pub(crate) fn plain_lines(output: &[u8]) -> Cow<'_, [u8]> {
    output.into()
}

/// Standard output with no buffer in between.
pub(crate) fn unbuffered_stdout() -> io::Result<Stdout> {
    Ok(io::stdout().as_fd().try_clone_to_owned()?.into())
}

/// Lets a pipe hold more, so that its writer waits less. Anything else is left as it is.
pub(crate) fn widen_pipe(_out: &Stdout) {
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(_out, 1 << 20);
}
