//! One cold run of the user's program, and its verdict.

use std::time::Duration;

use super::on_boj::OnBoj;
use crate::error::Result;
use crate::jury::{Case, Checker};
use crate::problem::{Compare, Judgement};
use crate::run::{Crash, Ending, Execution, Limits};
use crate::verdict::Verdict;
use crate::words::{Text, judge as say};

/// What one run took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Usage {
    /// Processor time, over all of its processes. The time limit is on this.
    pub time: Duration,
    /// Time on the clock.
    pub wall: Duration,
    /// The most resident memory.
    pub memory_kb: u64,
}

#[derive(Clone)]
pub(crate) struct Outcome {
    pub case: Case,
    pub execution: Execution,
    pub judgement: Judgement,
    /// Present if its system calls would have mattered on BOJ.
    pub on_boj: Option<OnBoj>,
}

impl Outcome {
    /// Gives a run its verdict, unless it was cut off. With no answer, any output passes.
    /// `file` is the program's name, for the line of a crash.
    pub(crate) fn judge(
        case: Case,
        execution: Execution,
        limits: Limits,
        file: &str,
        checker: Checker,
    ) -> Result<Option<Outcome>> {
        let failed = Judgement::failed;
        let seconds = (limits.time.as_secs_f64() * 1000.0).round() / 1000.0;
        let judgement = match (&execution.ending, &case.expected) {
            (Ending::CutOff, _) => return Ok(None),
            (Ending::OutOfTime, _) => failed(Verdict::TimeLimitExceeded, say::too_slow(seconds)),
            (Ending::Idle, _) => failed(Verdict::TimeLimitExceeded, say::idle(seconds)),
            (Ending::OutOfMemory, _) => failed(
                Verdict::MemoryLimitExceeded,
                say::too_much_memory(limits.memory_mb),
            ),
            (Ending::Crashed(crash), _) => {
                let mut facts = vec![say::crash_meaning(&crash.kind, execution.code)];
                facts.extend(crash.line.map(|line| say::crashed_at(file, line)));
                failed(Verdict::RuntimeError, Text::join(&facts, " "))
            }
            (Ending::Clean | Ending::TooMuchOutput, None) => Judgement::RIGHT,
            (Ending::TooMuchOutput, Some(expected)) => Judgement {
                difference: Compare::TOKENS
                    .judge(expected, &execution.output)
                    .difference,
                ..failed(
                    Verdict::OutputLimitExceeded,
                    say::too_much_output(case.output_limit(), expected.len()),
                )
            },
            (Ending::Clean, Some(expected)) => {
                checker.check(&case.input, expected, &execution.output)?
            }
        };
        Ok(Some(Outcome {
            case,
            execution,
            judgement,
            on_boj: None,
        }))
    }

    pub(crate) fn verdict(&self) -> Verdict {
        self.judgement.verdict
    }

    pub(crate) fn passed(&self) -> bool {
        self.verdict() == Verdict::Accepted
    }

    pub(crate) fn timed_out(&self) -> bool {
        self.verdict() == Verdict::TimeLimitExceeded
    }

    pub(crate) fn crash(&self) -> Option<&Crash> {
        if let Ending::Crashed(crash) = &self.execution.ending {
            Some(crash)
        } else {
            None
        }
    }

    /// By BOJ's clock, where that has a say.
    pub(crate) fn time_for_the_judge(&self) -> Duration {
        self.on_boj.map_or(self.execution.time, |on_boj| {
            Duration::from_millis(on_boj.time_ms)
        })
    }

    pub(crate) fn usage(&self) -> Usage {
        Usage {
            time: self.execution.time,
            wall: self.execution.wall,
            memory_kb: self.execution.memory_kb,
        }
    }
}
