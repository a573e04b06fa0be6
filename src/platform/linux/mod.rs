//! Linux.
//!
//! Programs are not children of banrye but of a *warden*: a fresh copy of the running executable,
//! which takes over before `main`. It is small, so a program is not charged for banrye's memory. It is
//! a subreaper, so it finds every descendant. It outlives banrye just long enough to clean up.
#![allow(unsafe_code)]

mod confine;
pub(super) mod files;
mod memory;
pub(super) mod probe;
pub(super) mod server;
pub(super) mod signal;
pub(super) mod streams;
mod supervisor;
mod tree;
pub(super) mod warden;
mod wire;
