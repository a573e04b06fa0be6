//! The input language: one description gives a parser, a validator, a generator, an enumerator and
//! a shrinker.

mod cut;
mod decode;
mod draw;
mod enumerate;
mod expr;
mod extent;
mod fault;
mod generate;
mod graph;
mod greatest;
mod infer;
mod large;
mod learned;
mod lexer;
mod measure;
mod number;
mod parse;
#[cfg(test)]
mod properties;
mod python;
mod random;
mod read;
mod shape;
mod shrink;
mod spec;
mod syntax;
#[cfg(test)]
pub(crate) mod tests;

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
