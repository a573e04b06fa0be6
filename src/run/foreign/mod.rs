//! Making a program that was written for BOJ's Linux behave alike on another system, or saying that it may not.

mod adapt;
mod cautions;
mod code;
mod launcher;
mod long;
mod microsoft;
mod prelude;
mod refusal;
mod shim;
mod stack;
mod strictness;

pub(crate) use adapt::OWN_CODE_FENCE;
pub(super) use adapt::{adapted, without_x86_targets};
pub(crate) use cautions::Caution;
pub(super) use cautions::cautions;
pub(super) use launcher::Launcher;
pub(super) use refusal::{header_for_newer_gcc, is_no_verdict};
pub(super) use shim::Shim;
pub(super) use stack::{copy_with_stack, roomy_interpreter};
pub(super) use strictness::refused_on_boj;

/// Text that changes with what this module puts into a built program.
pub(super) fn identity() -> String {
    format!(
        "{:?}{}{:?}{}",
        stack::STACK_BYTES,
        shim::CODE,
        shim::HEADERS,
        prelude::identity()
    )
}
