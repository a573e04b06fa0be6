//! Warm runs: one process that runs a program on many inputs. They filter; they never judge.
//!
//! Each language has a driver in this folder. All speak one protocol, over three descriptors:
//!
//! - **5** is a file of 64 MiB. It starts with four little-endian 32-bit words: the runs done, the
//!   end of the results, the runs asked for, and the most bytes of output. Then come the requests,
//!   each an argument's length, an input's length, and their bytes. The driver appends a result for
//!   each: a status, a length and the output; and it updates the first two words after each.
//! - A byte on **3** says that a batch is ready.
//! - A byte on **4** says that the driver has started, or has done all of a batch that it will.
//!
//! On Windows, 3 and 4 are the standard input and output, and 5 is the file `exchange` in the driver's folder.
//! A program's own streams are the files `dev/stdin` and `dev/stdout` there.
//!
//! A status is 0 for a clean exit, 1 for any failure, and 2 if the driver cannot undo what the
//! program does. A driver stops early after a 2, or once the results pass 16 MiB.

mod drivers;
mod program;
mod runner;

pub use program::Runner;
pub(crate) use program::WarmProgram;
pub(crate) use runner::Warm;
