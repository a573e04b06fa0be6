//! What made an input.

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
