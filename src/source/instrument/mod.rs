//! A learner's program with probes in it. Such a build gives evidence, and never a verdict.
//!
//! | File | Job |
//! |---|---|
//! | `probes` | Putting a call at each point of an outline, and a runtime beside it |
//! | `counting`, `watches` | How often each point is reached, what one flipped test does, and where arithmetic goes wrong |
//! | `variants` | Many edits in one build |
//! | `profile` | Where the time or the memory goes |
//! | `trace` | Each step, with its variables |
//! | `runs` | Building such a source, and running it on many inputs |
//!
//! A runtime is told what to do by one argument, which is numbers with commas between them. It answers
//! with *markers* among the program's own output: the bytes 1E 02, a letter, some text, and 1F. So what
//! it has said survives a crash, and needs no channel that a warm runner lacks.

mod counting;
mod markers;
mod probes;
mod profile;
mod runs;
mod trace;
mod variants;
mod watches;

pub(crate) use counting::{Counted, Counter, Counts};
pub(crate) use probes::dialect_of;
pub(crate) use profile::{Meter, Profile, Profiled};
pub(crate) use runs::Runs;
pub(crate) use trace::{Event, Recording, Sampling, Traced};
pub(crate) use variants::Variants;
pub(crate) use watches::Watch;
