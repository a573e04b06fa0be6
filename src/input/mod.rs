//! The input language: one description gives a parser, a validator, a generator, an enumerator and
//! a shrinker.
//!
//! | File | Job |
//! |---|---|
//! | `constructs/` | One file for each construct, with all that it does |
//! | `lexer`, `functions`, `parse`, `syntax` | From the text to those constructs |
//! | `expr`, `slots` | Arithmetic, and the values that it names |
//! | `read`, `write`, `walk`, `python`, `arguments` | What a construct is read, written, enumerated, exported and passed with |
//! | `generate`, `large/` | What written values are like: by chance, or by a recipe |
//! | `outlook`, `fit`, `unused`, `greatest` | Meeting conditions without drawing again |
//! | `enumerate`, `extent` | Every input in turn |
//! | `shape`, `shrink`, `cut`, `infer` | Making an input smaller |
//! | `learned/` | Inputs from a validator, for want of a description |

mod arguments;
mod constructs;
mod cut;
mod decode;
mod digits;
mod draw;
mod enumerate;
mod expr;
mod extent;
mod fault;
mod fit;
mod functions;
mod generate;
mod graph;
mod greatest;
mod infer;
mod large;
mod learned;
mod lexer;
mod outlook;
mod parse;
#[cfg(test)]
mod properties;
mod python;
mod random;
mod read;
mod shape;
mod shrink;
mod slots;
mod spec;
mod syntax;
#[cfg(test)]
pub(crate) mod tests;
mod unused;
mod walk;
mod write;

pub(crate) use arguments::{Offer, Sort};
pub(crate) use decode::{decode, read_checked};
pub(crate) use enumerate::{Enumerator, Step};
pub(crate) use fault::{Fault, token_offset};
pub(crate) use generate::{MOST_BYTES, Style};
pub(crate) use infer::Layout;
pub(crate) use large::{Made, Parts, Recipe};
pub(crate) use learned::{Care, Model, Planner, Trace};
pub(crate) use random::Random;
pub(crate) use shape::{Shape, Size};
pub(crate) use shrink::{Shrunk, Trial, shrink};
pub use spec::Spec;
