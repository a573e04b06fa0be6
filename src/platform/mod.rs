//! Every system call that the standard library does not make alike on all systems, and every type
//! that only one system has. `unix` and `windows` each give the names below.
//!
//! | Need | Use |
//! |---|---|
//! | Start a [`Job`] under limits, measure it and end it | [`Warden`] |
//! | Keep a job running, and share memory with it | [`Server`] |
//! | Lock a file | [`FileLock`] |
//! | Know which of those can do most | [`backend`] |

mod errors;
mod job;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub(crate) use job::{
    Backend, End, Finished, Job, KILLED_FROM_OUTSIDE, Pipes, Protections, Purpose, Reply,
};
pub(crate) use system::backend;
pub(crate) use system::files::{
    ChangeStamps, FileLock, draft_file_in, draft_folder_in, exchange_folders, expand_wildcards,
    is_executable, legal_name, make_executable, patiently,
};
pub(crate) use system::places::{places_of_tool, plain_folder, spare_home};
pub(crate) use system::probe::protections;
pub(crate) use system::server::Server;
pub(crate) use system::signal::cancel_on_signals;
pub(crate) use system::streams::{
    Stdout, plain_lines, prepare_console, system_speaks_korean, unbuffered_stdout, widen_pipe,
};
pub(crate) use system::warden::Warden;
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

/// Where programs get folders of their own.
pub(crate) fn temporary_folder() -> std::path::PathBuf {
    plain_folder(std::env::temp_dir())
}
