//! What a diagnosis is asked about.

use std::time::Duration;

use crate::inputs::Recipe;
use crate::judge::{Outcome, SanitizerFinding, Submission};
use crate::source::outline::Mismatch;
use crate::verdict::Verdict;

/// An input of fewer bytes gives no sound program much work, unless a number in it is large.
pub(super) const SMALL_INPUT: usize = 300;

/// What is asked about, and how hard to look.
#[derive(Clone, Copy)]
pub(crate) struct Inquiry<'a> {
    pub submission: &'a Submission<'a>,
    pub failure: &'a Outcome,
    pub sanitizer: Option<&'a SanitizerFinding>,
    /// The recipe that first made the program fail, if one did.
    pub recipe: Option<Recipe>,
    /// For the lines, and as long again for a fix.
    pub time: Duration,
    pub seed: u64,
    pub jobs: usize,
    pub wants_steps: bool,
    /// Whether the program is the learner's with one edit made, for which a second is wanted.
    pub has_first_edit: bool,
}

impl Inquiry<'_> {
    pub(super) fn mismatch(&self) -> Mismatch {
        let token = |text: &[u8], at: usize| {
            let (before, after) = text.split_at(at.min(text.len()));
            let start = before
                .iter()
                .rposition(u8::is_ascii_whitespace)
                .map_or(0, |blank| blank + 1);
            let length = after
                .iter()
                .position(u8::is_ascii_whitespace)
                .unwrap_or(after.len());
            String::from_utf8_lossy(&text[start..before.len() + length]).into_owned()
        };
        let Outcome {
            case,
            execution,
            judgement,
            ..
        } = self.failure;
        match (judgement.difference, &case.expected) {
            (Some([in_answer, in_output]), Some(answer)) => Mismatch {
                wrong: token(&execution.output, in_output),
                right: token(answer, in_answer),
            },
            _ => Mismatch::default(),
        }
    }

    /// Whether it ran out of time or memory.
    pub(super) fn is_costly(&self) -> bool {
        matches!(
            self.failure.verdict(),
            Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded
        )
    }

    /// Whether it had to be stopped, though the input is small.
    pub(super) fn hangs(&self) -> bool {
        (self.is_costly() || self.failure.verdict() == Verdict::OutputLimitExceeded)
            && self.is_small()
    }

    /// Whether the failing input is too small to take any sound program long, or to take it deep.
    pub(super) fn is_small(&self) -> bool {
        let input = &self.failure.case.input;
        input.len() < SMALL_INPUT
            && input
                .split(u8::is_ascii_whitespace)
                .all(|token| token.len() <= 2 || !token.iter().all(u8::is_ascii_digit))
    }
}
