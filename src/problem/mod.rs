//! What a problem is: its limits, its inputs, its answers and how outputs are checked.

mod abilities;
mod builtin;
mod catalogue;
mod compare;
mod definition;
mod folder;
mod jury;
mod manifest;
mod merging;
mod methods;
mod native;
mod overrides;
mod parts;
mod topics;

pub(crate) use abilities::Task;
pub(crate) use catalogue::built_in;
pub(crate) use compare::{Compare, Judgement, Rule};
pub use definition::Problem;
pub(crate) use jury::{Checker, Dispute, Generator, Jury, Maker, Reference, Validator};
pub(crate) use manifest::{Manifest, Words};
pub(crate) use native::{Method, Native, Query};
pub use overrides::Overrides;
pub(crate) use parts::{
    Answers, FixedTest, Inputs, Judged, Mistake, Origin, Protocol, Referee, Statement,
};
pub(crate) use topics::{Tag, Tier, Topics};
