//! One cold run of the user's program, and its verdict.

use std::time::Duration;

use crate::problem::{Desk, Judgement, Problem, Verdict};
use crate::run::process::Watch;
use crate::run::{Ending, Execution, Limits, Program, Request};
use crate::words::{Result, Text, judge as say};

/// The most output that is kept when there is no answer to measure it by.
const UNCHECKED_OUTPUT: usize = 16 << 20;

/// The user's program, with the limits that its language gets.
pub(crate) struct Contestant {
    pub program: Program,
    pub limits: Limits,
}

#[derive(Clone)]
pub(crate) struct Outcome {
    pub name: String,
    pub input: Vec<u8>,
    /// None if the reference is too slow for this input, or there is no reference.
    pub expected: Option<Vec<u8>>,
    pub execution: Execution,
    pub judgement: Judgement,
}

impl Outcome {
    pub(crate) fn verdict(&self) -> Verdict {
        self.judgement.verdict
    }

    pub(super) fn forget_texts(&mut self) {
        (self.input, self.expected, self.execution.output, self.execution.errors) = Default::default();
    }
}

impl Contestant {
    pub(crate) fn new(program: Program, problem: &Problem) -> Contestant {
        Contestant { limits: program.language.limits(problem.limits), program }
    }

    /// Runs it on one input. It is stopped after `allowance`, which is at least its time limit.
    /// There is no outcome if the watch gave up.
    pub(crate) fn try_cold(
        &self,
        desk: &mut Desk,
        name: &str,
        input: Vec<u8>,
        expected: Option<Vec<u8>>,
        allowance: Duration,
        watch: Watch,
    ) -> Result<Option<Outcome>> {
        let output_bytes =
            expected.as_ref().map_or(UNCHECKED_OUTPUT, |expected| 2 * expected.len() + (1 << 20));
        let request = Request { watch, allowance, ..Request::new(&input, self.limits, output_bytes) };
        let execution = desk.cold.run(&self.program, request)?;
        let failed = |verdict, reason| Judgement { verdict, reason: Some(reason), difference: None };
        let seconds = (self.limits.time.as_secs_f64() * 1000.0).round() / 1000.0;
        let judgement = match (&execution.ending, &expected) {
            (Ending::Abandoned, _) => return Ok(None),
            (Ending::OutOfTime, _) => failed(Verdict::TimeLimitExceeded, say::too_slow(seconds)),
            (Ending::Idle, _) => failed(Verdict::TimeLimitExceeded, say::idle(seconds)),
            (Ending::OutOfMemory, _) => {
                failed(Verdict::MemoryLimitExceeded, say::too_much_memory(self.limits.memory_mb))
            }
            (Ending::Crashed(crash), _) => {
                let mut facts = vec![say::crash_meaning(&crash.kind, execution.code)];
                facts.extend(crash.line.map(|line| say::crashed_at(self.program.source.file_name(), line)));
                failed(Verdict::RuntimeError, Text::join(&facts, " "))
            }
            (Ending::Clean | Ending::TooMuchOutput, None) => Judgement::RIGHT,
            (Ending::TooMuchOutput, Some(expected)) => Judgement {
                difference: crate::problem::Compare::Tokens.judge(expected, &execution.output).difference,
                ..failed(Verdict::OutputLimitExceeded, say::too_much_output(output_bytes, expected.len()))
            },
            (Ending::Clean, Some(expected)) => desk.check(&input, expected, &execution.output)?,
        };
        Ok(Some(Outcome { name: name.to_owned(), input, expected, execution, judgement }))
    }
}
