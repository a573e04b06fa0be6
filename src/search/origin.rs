//! What made an input.

use crate::jury::InputOrigin;

/// What made the first input that a search saw fail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum MadeBy {
    /// The input description.
    Description,
    /// A generator program, with this seed.
    Generator(u64),
    /// The validator's own bounds.
    Validator,
    /// It is one of the problem's tests, or was saved earlier.
    Stored,
}

impl MadeBy {
    /// None for an input that the user gave, or that was made from another.
    pub(super) fn of(origin: InputOrigin) -> Option<MadeBy> {
        match origin {
            InputOrigin::Official | InputOrigin::Stored => Some(MadeBy::Stored),
            InputOrigin::Description => Some(MadeBy::Description),
            InputOrigin::Generator(seed) => Some(MadeBy::Generator(seed)),
            InputOrigin::Validator => Some(MadeBy::Validator),
            InputOrigin::Given | InputOrigin::Edited => None,
        }
    }
    /// What JSON and a saved counterexample call it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            MadeBy::Description => "description",
            MadeBy::Generator(_) => "generator",
            MadeBy::Validator => "validator",
            MadeBy::Stored => "stored",
        }
    }
}
