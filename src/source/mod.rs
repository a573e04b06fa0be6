//! A learner's program taken apart: its outline and edits, builds with probes, and calls of a function.
//! A validator's source is taken apart here too, for its sketch.

pub(crate) mod call;
pub(crate) mod guessing;
pub(crate) mod instrument;
pub(crate) mod outline;
mod sketch;

pub(crate) use sketch::sketch;
