//! Languages, the compile cache, limits, and the cold and warm runners.

mod builder;
mod cache;
mod cold;
mod compiler;
mod crash;
mod foreign;
mod harness;
mod header;
mod java;
mod language;
mod limits;
mod program;
mod python;
mod reader;
mod seal;
mod settings;
mod setup;
mod source;
mod texts;
mod toolchain;
mod warm;

pub(crate) use builder::{Builder, Built, Flavor};
pub(crate) use cache::{Entry, Key};
pub(crate) use cold::{Cold, Ending, Execution, Request};
pub(crate) use crash::{Crash, sanitizer_finding};
pub(crate) use harness::{Arguments, Harness, MARKER_CLOSING, MARKER_OPENING};
pub(crate) use language::{Family, Language};
pub(crate) use limits::{Limits, Rules};
pub(crate) use program::Program;
pub(crate) use python::HASH_SEEDS;
pub(crate) use reader::{Drawn, Session};
pub(crate) use setup::Setup;
pub use source::Source;
pub(crate) use texts::{Outputs, Texts};
pub use warm::Runner;
pub(crate) use warm::{Warm, WarmProgram};
