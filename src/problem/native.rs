//! What a built-in problem adds to its folder.

use std::io::{self, Write};

use crate::error::Result;
use crate::inputs::Style;
use crate::spec::Random;
use crate::words::Text;

pub(crate) struct Method {
    pub name: &'static str,
    pub about: fn() -> Text,
    /// The greatest number in an input that it takes.
    pub most: i128,
}

impl Method {
    pub(crate) const fn new(name: &'static str, about: fn() -> Text) -> Method {
        Method {
            name,
            about,
            most: i128::MAX,
        }
    }

    pub(crate) const fn up_to(self, most: i128) -> Method {
        Method { most, ..self }
    }
}

/// A built-in problem's code. `numbers` are all those of an input that fits the description.
pub(crate) trait Native: Sync {
    /// The default first.
    fn methods(&self) -> &'static [Method];

    fn solve(&self, method: &str, numbers: &[i128], out: &mut dyn Write) -> io::Result<()>;

    /// Why an output that differs from the answer is wrong, in the problem's own terms.
    fn diagnose(&self, numbers: &[i128], expected: &[u8], output: &[u8]) -> Option<Text>;

    /// What the description cannot say: the index of a number that makes the input invalid, and why.
    fn objection(&self, _numbers: &[i128]) -> Option<(usize, Text)> {
        None
    }

    /// May append an input of a kind that the description would seldom give.
    fn steer(&self, _random: &mut Random, _style: Style, _text: &mut Vec<u8>) -> bool {
        false
    }

    /// Smaller inputs that keep what [`Native::objection`] asks for.
    fn suggestions(&self, _numbers: &[i128]) -> Vec<Vec<u8>> {
        Vec::new()
    }

    /// The reply to one of `solve`'s questions, if the problem has that question.
    fn reply(&self, _numbers: &[i128], _query: Query) -> Option<Result<Reply>> {
        None
    }
}

/// What `solve` can be asked besides the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    Moves,
    Count,
    Move(u128),
    Pegs(u128),
    Cards,
}

/// The answer to a [`Query`], as text and as JSON. Each ends its line.
pub(crate) struct Reply {
    pub text: String,
    pub json: String,
}

impl Reply {
    pub(crate) fn new(text: String, message: impl serde::Serialize) -> Reply {
        Reply {
            text,
            json: serde_json::to_string(&message).unwrap_or_default() + "\n",
        }
    }
}
