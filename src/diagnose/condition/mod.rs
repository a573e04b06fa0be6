//! When a program fails, and how its answer is wrong. It needs no source.
//!
//! | File | Job |
//! |---|---|
//! | `subjects` | The named values of an input, and its answer |
//! | `measures` | The numbers that are taken of those |
//! | `clauses` | Simple statements about a measure, and their words |
//! | `rules` | The simplest few clauses that tell failing inputs from passing ones |
//! | `flaw` | What all the wrong outputs have in common |
//! | `testing` | Holding a rule against new inputs, before it is said |

mod clauses;
mod flaw;
mod measures;
mod rules;
mod subjects;
mod testing;
#[cfg(test)]
mod tests;

pub(super) use flaw::Flaw;
pub(super) use testing::Behaviour;
