//! The description language. Each construct can be read, written, enumerated, exported and passed to a function.
//!
//! | File | Job |
//! |---|---|
//! | `constructs/` | One file for each construct, with all that it does |
//! | `lexer`, `functions`, `parse`, `syntax` | From the text to those constructs |
//! | `description`, `expr`, `scope`, `slots` | Conditions, arithmetic, and the values that they name |
//! | `definition` | [`Spec`], which starts each job on the whole |
//! | `read`, `write`, `enumeration`, `export`, `starter`, `arguments`, `survey` | What a construct does each of its jobs with |
//! | `provider`, `columns` | Where the writer's values come from |
//! | `lookahead`, `aggregates`, `distinct_rounds` | Meeting conditions without drawing again |
//! | `extent` | How much input a part can amount to |
//! | `named` | An input's values by their names |
//! | `shape` | An input as tokens, with the counts that govern its lists |

mod aggregates;
mod arguments;
mod columns;
mod constructs;
mod decode;
mod definition;
mod description;
mod digits;
mod distinct_rounds;
mod enumeration;
mod export;
mod expr;
mod extent;
mod fault;
mod functions;
mod graph;
mod indented;
mod letters;
mod lexer;
mod lookahead;
mod named;
mod parse;
mod provider;
mod random;
mod read;
mod scope;
mod shape;
mod slots;
mod spelling;
mod starter;
mod survey;
mod syntax;
mod trail;
mod write;

pub(crate) use aggregates::made_distinct;
pub(crate) use arguments::{Offer, Sort};

pub(crate) use decode::{decode, read_checked};
pub use definition::Spec;
pub(crate) use digits::bound_text;
pub(crate) use enumeration::{Decision, State, Walk};
pub(crate) use expr::{Expr, Interval, Operator};
pub(crate) use extent::Extent;
pub(crate) use fault::{Fault, token_offset};
pub(crate) use graph::{Components, Edge, Rules};
pub(crate) use letters::{Letter, Letters};
pub(crate) use lexer::point_at;
pub(crate) use lookahead::Lookahead;
pub(crate) use named::NamedValues;
pub(crate) use provider::{Context, Habits, Provider, Role, Sharing, Split};
pub(crate) use random::Random;
pub(crate) use shape::{Items, List, Shape, Size, Token, Value, render};
pub(crate) use slots::Slots;
pub(crate) use survey::Parts;
pub(crate) use syntax::{Block, Construct};
pub(crate) use write::{MOST_THINGS, Room, Writer};
