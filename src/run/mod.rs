//! Languages, the compile cache, limits, and the cold and warm runners.

mod build;
mod cache;
mod cold;
mod compiler;
mod crash;
pub(crate) mod folders;
mod java;
mod language;
pub(crate) mod process;
mod source;
mod texts;
mod toolchain;
mod warm;

pub(crate) use build::{Built, Flavor, Program, Workshop};
pub(crate) use cache::{Entry, Key};
pub(crate) use cold::{Cold, Ending, Execution, Limits, Request};
pub(crate) use crash::{Crash, sanitizer_finding};
pub(crate) use language::{Family, Language};
pub(crate) use source::{Source, read_toml};
pub(crate) use texts::Texts;
pub(crate) use warm::{Answers, Tier, Warm, WarmProgram};
