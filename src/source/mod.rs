//! A learner's program taken apart: its outline and edits, builds with probes, and calls of a function.

pub(crate) mod call;
pub(crate) mod instrument;
pub(crate) mod outline;
