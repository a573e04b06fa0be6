//! Ctrl-C and its kin, and the names that BOJ gives to signals.

use crate::control::CancelToken;
use crate::error::Result;

/// From now on SIGINT, SIGTERM and SIGHUP do not end the process, but cancel this token.
pub(crate) fn cancel_on_signals(token: &CancelToken) -> Result<()> {
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        signal_hook::flag::register(signal, token.flag.clone())?;
    }
    Ok(())
}

pub(super) fn signal_name(signal: i32) -> &'static str {
    match signal {
        libc::SIGSEGV => "Segfault",
        libc::SIGFPE => "DivisionByZero",
        libc::SIGABRT => "Abort",
        // macOS sends it for much of what is a segmentation fault on Linux.
        libc::SIGBUS if cfg!(target_os = "macos") => "Segfault",
        libc::SIGBUS => "BusError",
        libc::SIGILL => "IllegalInstruction",
        libc::SIGTRAP => "Trap",
        libc::SIGXFSZ => "FileTooLarge",
        libc::SIGKILL => crate::platform::KILLED_FROM_OUTSIDE,
        _ => "Signal",
    }
}
