//! Ctrl-C and its kin, and the names that BOJ gave to signals.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use crate::words::{Error, Result};

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// From now on SIGINT, SIGTERM and SIGHUP only set a flag, which every wait looks at.
pub(crate) fn catch_interrupts() -> Result<()> {
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP] {
        signal_hook::flag::register(signal, INTERRUPTED.clone())?;
    }
    Ok(())
}

pub(crate) fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

pub(crate) fn check_interrupt() -> Result<()> {
    if interrupted() { Err(Error::interrupted()) } else { Ok(()) }
}

pub(crate) fn signal_name(signal: i32) -> &'static str {
    match signal {
        libc::SIGSEGV => "Segfault",
        libc::SIGFPE => "DivisionByZero",
        libc::SIGABRT => "Abort",
        libc::SIGBUS => "BusError",
        libc::SIGILL | libc::SIGTRAP => "IllegalInstruction",
        libc::SIGXFSZ => "FileTooLarge",
        _ => "Killed",
    }
}
