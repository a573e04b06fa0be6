//! The built-in problems: a folder for each, with its native code and its explanation.

mod cards;
mod catalogue;
mod chain;
mod explaining;
mod good_sequence;
mod hanoi;
mod largest;
mod stones;
mod text;

pub(crate) use catalogue::built_in;
pub(crate) use explaining::{MethodCost, check_explainable, compare, explain};
