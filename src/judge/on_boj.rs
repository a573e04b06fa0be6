//! Judging a BOJ problem by BOJ's clock.

use std::time::Duration;

use super::outcome::Outcome;
use crate::problem::Judgement;
use crate::run::{Language, Limits, Rules, time_of_calls, time_on_boj};
use crate::source::outline::Outline;
use crate::verdict::Verdict;
use crate::words::{Text, grouped, judge as say};

/// An estimate of more than this multiple of the limit is a time-out, and one of more than this is near it.
const WELL_PAST: f64 = 1.5;
const NEAR: f64 = 0.8;
/// A run whose system calls would take less than this share of the limit is judged by this machine's clock alone.
const NEGLIGIBLE: f64 = 0.1;

/// An estimate of a run's time on BOJ, where a system call was slow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[non_exhaustive]
pub struct OnBoj {
    /// The estimate.
    pub time_ms: u64,
    /// The time limit, with the language's extra.
    pub limit_ms: u64,
    /// How many system calls the run made.
    pub system_calls: u64,
}

impl OnBoj {
    pub(crate) fn share(&self) -> f64 {
        self.time_ms as f64 / self.limit_ms.max(1) as f64
    }

    /// What the verdict's line says of a program that has passed.
    pub(crate) fn warning(&self) -> Option<Text> {
        (self.share() > NEAR).then(|| {
            say::near_bojs_limit(
                seconds(self.time_ms),
                seconds(self.limit_ms),
                grouped(self.system_calls),
            )
        })
    }
}

fn seconds(milliseconds: u64) -> f64 {
    (milliseconds as f64 / 100.0).round() / 10.0
}

/// What a program's source adds to the system's count.
#[derive(Default)]
pub(super) struct Streams {
    /// CPython's `input()` asks for each line whether it comes from a terminal, and PyPy's does not. Only macOS counts that call.
    calls_for_each_line: bool,
    advice: Option<(usize, Text)>,
}

impl Streams {
    pub(super) fn of(outline: &Outline, language: &Language) -> Streams {
        let is_uncounted = !language.name.contains("pypy") && !cfg!(target_os = "macos");
        let advice = outline.busiest_slow_stream();
        Streams {
            calls_for_each_line: is_uncounted && outline.reads_only_by_input(),
            advice: advice
                .map(|(line, stream)| (line, say::call_each_time(line, stream.call, stream.cure))),
        }
    }

    pub(super) fn line(&self) -> Option<usize> {
        self.advice.as_ref().map(|(line, _)| *line)
    }
}

impl Outcome {
    /// Gives a passing run its estimate, and makes it a time-out if that is well past the limit.
    pub(super) fn time_by_boj<'s>(
        &mut self,
        limits: Limits,
        streams: impl FnOnce() -> &'s Streams,
    ) {
        let run = &self.execution;
        let read = &self.case.input[..self.case.input.len().min(run.bytes_read as usize)];
        let is_negligible = |calls: u64| time_of_calls(calls) < limits.time.mul_f64(NEGLIGIBLE);
        if limits.rules != Rules::Boj
            || !self.passed()
            || is_negligible(run.system_calls + read.len() as u64)
        {
            return;
        }
        let streams = streams();
        let mut system_calls = run.system_calls;
        if streams.calls_for_each_line {
            system_calls += read.iter().filter(|&&byte| byte == b'\n').count() as u64;
        }
        if is_negligible(system_calls) {
            return;
        }
        let milliseconds = |time: Duration| time.as_millis() as u64;
        let on_boj = OnBoj {
            time_ms: milliseconds(time_on_boj(run.time, system_calls)),
            limit_ms: milliseconds(limits.time),
            system_calls,
        };
        if on_boj.share() > WELL_PAST {
            let mut facts = vec![say::too_slow_on_boj(
                seconds(on_boj.time_ms),
                seconds(on_boj.limit_ms),
                grouped(system_calls),
            )];
            facts.extend(streams.advice.iter().map(|(_, advice)| advice.clone()));
            facts.push(say::bojs_tests_may_be_smaller());
            self.judgement = Judgement::failed(Verdict::TimeLimitExceeded, Text::join(&facts, " "));
        }
        self.on_boj = Some(on_boj);
    }
}
