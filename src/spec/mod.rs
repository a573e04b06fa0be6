//! The description language. Each construct can be read, written, enumerated, exported and passed to a function.
//!
//! | File | Job |
//! |---|---|
//! | `constructs/` | One file for each construct, with all that it does |
//! | `lexer`, `functions`, `parse`, `syntax` | From the text to those constructs |
//! | `expr`, `scope`, `slots` | Arithmetic, and the values that it names |
//! | `read`, `write`, `enumeration`, `export`, `arguments`, `survey` | What a construct does each of its jobs with |
//! | `lookahead`, `aggregates`, `distinct_rounds` | Meeting conditions without drawing again |
//! | `extent` | How much input a part can amount to |
//! | `shape` | An input as tokens, with the counts that govern its lists |

mod aggregates;
mod arguments;
mod constructs;
mod decode;
mod definition;
mod digits;
mod distinct_rounds;
mod enumeration;
mod export;
mod expr;
mod extent;
mod fault;
mod functions;
mod graph;

mod letters;
mod lexer;
mod lookahead;
mod parse;
mod random;
mod read;
mod scope;
mod shape;
mod slots;
mod survey;
mod syntax;
mod write;

pub(crate) use aggregates::made_distinct;
pub(crate) use arguments::{Offer, Sort};
pub(crate) use constructs::{Letter, Line, Order};
pub(crate) use decode::{decode, read_checked};
pub use definition::Spec;
pub(crate) use enumeration::{Decision, State, Walk};
pub(crate) use expr::Interval;
pub(crate) use extent::Extent;
pub(crate) use fault::{Fault, token_offset};
pub(crate) use graph::{Components, Edge, Rules};
pub(crate) use letters::Letters;
pub(crate) use lexer::point_at;
pub(crate) use lookahead::Lookahead;
pub(crate) use random::Random;
pub(crate) use shape::{Items, List, Shape, Size, Token, Value, render};
pub(crate) use slots::Slots;
pub(crate) use survey::{Parts, pair_in};
pub(crate) use syntax::{Block, Construct};
pub(crate) use write::{MOST_THINGS, Room, Sharing, Split, ValueSource, Words, Writer};
