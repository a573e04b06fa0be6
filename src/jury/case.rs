//! An input to run a program on, with what made it.

use serde::{Deserialize, Serialize};

use crate::inputs::Recipe;

/// The most output that is kept when there is no answer to measure it by.
const UNCHECKED_OUTPUT: usize = 16 << 20;

/// What made an input. `blame.rs` says how far each can be trusted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum InputOrigin {
    /// One of the problem's tests, stored with its answer.
    Official,
    /// A test with no answer, a saved counterexample, or the input on which `judge` last failed the program.
    Stored,
    /// The user's own.
    #[default]
    Given,
    Description,
    /// A generator program, with this seed.
    Generator(u64),
    /// The validator's own bounds.
    Validator,
    /// Made from another input, by shrinking or changing it.
    Edited,
}

/// The recipe of an input, by which it can be made again at another size.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scale {
    pub recipe: Recipe,
    /// The greatest size in the input.
    pub widest: i128,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Case {
    /// Empty for one that a search made.
    pub name: String,
    pub input: Vec<u8>,
    /// None until the reference is asked; or if it is too slow for this input, or there is none.
    pub expected: Option<Vec<u8>>,
    pub origin: InputOrigin,
    pub scale: Option<Scale>,
}

impl Case {
    pub(crate) fn new(input: impl Into<Vec<u8>>, origin: InputOrigin) -> Case {
        Case {
            input: input.into(),
            origin,
            ..Case::default()
        }
    }

    pub(crate) fn named(self, name: impl Into<String>) -> Case {
        Case {
            name: name.into(),
            ..self
        }
    }

    pub(crate) fn answered(self, expected: Option<Vec<u8>>) -> Case {
        Case { expected, ..self }
    }

    /// The most bytes that a program may print for it.
    pub(crate) fn output_limit(&self) -> usize {
        self.expected
            .as_ref()
            .map_or(UNCHECKED_OUTPUT, |expected| 2 * expected.len() + (1 << 20))
    }
}
