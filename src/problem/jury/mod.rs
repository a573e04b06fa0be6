//! A problem's own programs at work, for one call.
//!
//! A [`Jury`] builds each program when it is first needed, and is shared by all threads. A thread asks
//! through a type for each job: [`Generator`], [`Validator`], [`Reference`] and [`Checker`], whether
//! native code, a description or a program does that job. Methods that take one input run programs
//! cold, and can be relied on. Those that take many run them warm where they can.

mod checker;
mod fixed;
mod generator;
mod lenders;
mod maker;
mod official;
mod programs;
mod reference;
mod running;
mod spacing;
mod study;
mod undecided;
mod validator;
mod vouching;

pub(crate) use checker::Checker;
pub(crate) use generator::Generator;
pub(crate) use lenders::Dispute;
pub(crate) use maker::Maker;
pub(crate) use programs::Jury;
pub(crate) use reference::Reference;
pub(crate) use running::Sanitized;
pub(crate) use validator::Validator;
