//! A problem's own programs at work, for one call.
//!
//! A [`Jury`] builds each program when it is first needed, and is shared by all threads. A thread asks a [`Supply`] for
//! inputs, and a [`Validator`], a [`Reference`] or a [`Checker`] about them, whether native code, a description or a
//! program does that job. `blame.rs` alone says whether a failure counts.
//!
//! Methods that take one input run programs cold, and can be relied on. Those that take many run them warm where they can.

mod blame;
mod case;
mod checker;
mod choosing_reference;
mod dialogue;
mod fixed;
mod generator;
mod lenders;
mod maker;
mod official;
mod programs;
mod reference;
mod running;
mod spacing;
mod stated_limits;
mod supply;
mod undecided;
mod validator;
mod validator_inputs;
mod witnesses;

pub(crate) use blame::Proof;
pub(crate) use case::{Case, InputOrigin, Scale};
pub(crate) use checker::Checker;
pub(crate) use lenders::Dispute;
pub(crate) use programs::Jury;
pub(crate) use reference::{Answer, Reference, Unfit};
pub(crate) use running::Sanitized;
pub(crate) use supply::{Coverage, RandomSource, Structure, Supply, Turn, Wanted};
pub(crate) use validator::Validator;
