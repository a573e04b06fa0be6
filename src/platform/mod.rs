//! Every system call that the standard library does not make alike on all systems, and every type
//! that only one system has. Another system needs another folder beside `linux`, with these names.
//!
//! | Need | Use |
//! |---|---|
//! | Start a [`Job`] under limits, measure it and end it | [`Warden`] |
//! | Keep a job running, and share memory with it | [`Server`] |
//! | Lock a file | [`FileLock`] |

mod job;
mod linux;

pub(crate) use job::{End, Finished, Job, Purpose};
pub(crate) use linux::files::{
    ChangeStamps, FileLock, draft_file_in, draft_folder_in, exchange_folders, home_folder,
    is_executable, make_executable,
};
pub(crate) use linux::probe::protections;
pub(crate) use linux::server::{Reply, Server};
pub(crate) use linux::signal::cancel_on_signals;
pub(crate) use linux::streams::{unbuffered_stdout, widen_pipe};
pub(crate) use linux::warden::Warden;
