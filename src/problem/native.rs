//! What a built-in problem adds to its folder, and the verdicts that a program can get.

use std::io::{self, Write};

use super::Query;
use crate::input::{Random, Style};
use crate::words::{Result, Text};

/// A verdict, as BOJ gave them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Verdict {
    /// 맞았습니다!!
    #[serde(rename = "AC")]
    Accepted,
    /// 틀렸습니다
    #[serde(rename = "WA")]
    WrongAnswer,
    /// 출력 형식이 잘못되었습니다
    #[serde(rename = "PE")]
    PresentationError,
    /// 시간 초과
    #[serde(rename = "TLE")]
    TimeLimitExceeded,
    /// 메모리 초과
    #[serde(rename = "MLE")]
    MemoryLimitExceeded,
    /// 출력 초과
    #[serde(rename = "OLE")]
    OutputLimitExceeded,
    /// 런타임 에러
    #[serde(rename = "RE")]
    RuntimeError,
    /// 컴파일 에러
    #[serde(rename = "CE")]
    CompileError,
}

impl Verdict {
    /// The verdict in BOJ's words.
    pub fn text(self) -> Text {
        use crate::words::check as say;
        match self {
            Verdict::Accepted => say::accepted(),
            Verdict::WrongAnswer => say::wrong_answer(),
            Verdict::PresentationError => say::presentation_error(),
            Verdict::TimeLimitExceeded => say::time_limit_exceeded(),
            Verdict::MemoryLimitExceeded => say::memory_limit_exceeded(),
            Verdict::OutputLimitExceeded => say::output_limit_exceeded(),
            Verdict::RuntimeError => say::runtime_error(),
            Verdict::CompileError => say::compile_error(),
        }
    }
}

pub(crate) struct Method {
    pub name: &'static str,
    pub about: fn() -> Text,
    /// The greatest number in an input that it takes.
    pub most: i128,
}

impl Method {
    pub(super) const fn new(name: &'static str, about: fn() -> Text) -> Method {
        Method { name, about, most: i128::MAX }
    }

    pub(super) const fn up_to(self, most: i128) -> Method {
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

    /// The reply to one of `solve`'s questions, as text and as JSON, if the problem has that question.
    fn reply(&self, _numbers: &[i128], _query: Query) -> Option<Result<(String, serde_json::Value)>> {
        None
    }
}
