//! The verdicts that a program can get.

use crate::words::{Text, check as say};

/// A verdict, as BOJ gives them.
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
