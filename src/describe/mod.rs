//! Drafting a description from a statement. The samples give the layout, and the statement the names and the rules.
//!
//! | Step | Files |
//! |---|---|
//! | Sentences, with their formulas taken out | `notation`, `sentence`, `atoms`, `arithmetic`, `formula`, `chains`, `patterns` |
//! | What they say of the lines | `parts` |
//! | A `layout` that reads the samples | `candidates`, `search`, `fitting`; `arguments` for a function |
//! | `rules` on its columns | `reading`, `phrases`, `comparisons`, `worded`, `promises`, `ambiguities`, `graphs`, `symbols`, `maps`, `precautions`, `usual` |
//! | The text, and its doubts | `ranges`, `naming`, `tokens`, `writing`, `settling`, `unread`, `blank_lines` |
//!
//! `draft` takes those steps, and `output` reads what is said of the answer.

mod ambiguities;
mod arguments;
mod arithmetic;
mod atoms;
mod blank_lines;
mod candidates;
mod chains;
mod comparisons;
mod draft;
mod fitting;
mod formula;
mod graphs;
mod layout;
mod maps;
mod naming;
mod notation;
mod output;
mod parts;
mod patterns;
mod phrases;
mod precautions;
mod promises;
mod ranges;
mod reading;
mod rules;
mod search;
mod sentence;
mod settling;
mod symbols;
mod tokens;
mod unread;
mod usual;
mod worded;
mod writing;

pub use draft::{Doubt, Draft};
pub(crate) use draft::{check_size, draft, read_output};
pub(crate) use output::Output;
