//! Linux and macOS.
//!
//! Programs are not children of banrye but of a *warden*: a fresh copy of the running executable,
//! which takes over before `main`. It is small, so a program is not charged for banrye's memory. It
//! outlives banrye just long enough to clean up.
//!
//! The portable back end does without all that is in `confine`, and keeps its scratch files on disk.
#![allow(unsafe_code)]

#[cfg(target_os = "linux")]
mod confine;
pub(super) mod files;
#[cfg(target_os = "linux")]
mod footprint;
pub(super) mod places;
pub(super) mod probe;
#[cfg_attr(target_os = "linux", path = "processes_linux.rs")]
#[cfg_attr(target_os = "macos", path = "processes_macos.rs")]
mod processes;
mod scratch;
pub(super) mod server;
pub(super) mod signal;
pub(super) mod streams;
mod supervisor;
mod tree;
pub(super) mod warden;
mod wire;

use std::sync::LazyLock;

use super::job::Backend;

/// `BANRYE_BACKEND=portable` chooses that one on any Linux.
pub(crate) fn backend() -> Backend {
    static CHOSEN: LazyLock<Backend> = LazyLock::new(|| {
        #[cfg(target_os = "linux")]
        if std::env::var_os("BANRYE_BACKEND").is_none_or(|name| name != "portable")
            && confine::is_offered()
        {
            return Backend::Linux;
        }
        Backend::Portable
    });
    *CHOSEN
}

fn is_portable() -> bool {
    backend() == Backend::Portable
}
