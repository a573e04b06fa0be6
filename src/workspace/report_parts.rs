//! The parts that all reports share, from a build and a run.

use std::sync::Arc;

use super::reports::{Compilation, Run, Subject};
use crate::control::Progress;
use crate::judge::{Clues, Outcome, Submission};
use crate::problem::{Answers, Problem};
use crate::run::{Harness, Source};
use crate::source::call::{difference, shown_result};
use crate::verdict::Verdict;
use crate::words::{Text, report as say};

impl Subject {
    /// The problem's number and title, as one line.
    pub fn heading(&self) -> Text {
        let number = Text::verbatim(&self.problem);
        if self.own_problem {
            say::own_problem()
        } else if self.title == number {
            number
        } else {
            Text::join([&number, &self.title], " ")
        }
    }

    pub(super) fn of(problem: &Problem, source: &Source) -> Subject {
        Subject {
            problem: problem.id().to_owned(),
            title: problem.title().clone(),
            own_problem: problem.naming.handle.is_empty(),
            program: source.name.clone(),
            source: source.text().unwrap_or_default(),
        }
    }
}

impl Compilation {
    pub(super) fn of(submission: &Submission) -> Compilation {
        let program = &submission.program;
        Compilation {
            succeeded: true,
            fresh: program.compiled,
            messages: Text::verbatim(&program.warnings),
        }
    }

    pub(super) fn failed(messages: Text) -> Compilation {
        Compilation {
            succeeded: false,
            fresh: true,
            messages,
        }
    }
}

impl Run {
    /// A run with its clues, if it failed. Cancelling the call now costs only those.
    pub(super) fn examined(submission: &Submission, outcome: Outcome) -> Run {
        let control = submission.jury.control;
        let mut clues = Clues::default();
        if !outcome.passed() && !control.cancel.is_cancelled() {
            control.tell(Progress::Studying);
            clues = Clues::gather(submission, &outcome);
        }
        Run::with_clues(submission, outcome, clues)
    }

    pub(super) fn with_clues(submission: &Submission, outcome: Outcome, clues: Clues) -> Run {
        let crash = outcome.crash().cloned();
        let mut remarks = Vec::new();
        if let Some(finding) = &clues.sanitizer {
            remarks.push(match finding.line {
                Some(line) => say::sanitizer_at(
                    submission.program.source.file_name(),
                    line,
                    &finding.message,
                ),
                None => say::sanitizer(&finding.message),
            });
        }
        if clues.set_order {
            remarks.push(say::set_order());
        }
        remarks.extend(clues.missing_file.as_ref().map(say::missing_file));
        if crash.is_some() && outcome.case.input.windows(2).any(|pair| pair == b" \n") {
            remarks.push(say::input_ends_in_blank());
        }
        let unjudged = outcome.passed() && outcome.case.expected.is_none();
        let slow_line = if outcome.timed_out() && outcome.on_boj.is_some() {
            submission.slow_line()
        } else {
            None
        };
        let problem = submission.jury.problem;
        let is_dialogue = problem.is_interactive();
        let has_answers = !matches!(problem.answers, Answers::Checked);
        let run = Run {
            on_boj: outcome.on_boj,
            call: None,
            plain_call: None,
            verdict: (!unjudged).then_some(outcome.verdict()),
            usage: outcome.usage(),
            test: Some(outcome.case.name).filter(|name| !name.is_empty()),
            input: outcome.case.input,
            expected: outcome
                .case
                .expected
                .filter(|answer| !is_dialogue && (has_answers || !answer.is_empty())),
            is_dialogue,
            output: outcome.execution.output,
            printed: outcome.execution.printed,
            errors: outcome.execution.errors,
            reason: outcome.judgement.reason,
            remarks,
            difference: outcome.judgement.difference,
            line: crash
                .as_ref()
                .and_then(|crash| crash.line)
                .or(slow_line)
                .or_else(|| clues.sanitizer.as_ref()?.line),
            crash: crash.map(|crash| crash.kind),
            clues,
            input_file: None,
        };
        match &submission.program.source.harness {
            Some(harness) => run.of_function(harness, submission.jury.problem),
            None => run,
        }
    }

    /// The same with its call, and with both results written alike.
    fn of_function(self, harness: &Arc<dyn Harness>, problem: &Problem) -> Run {
        let answer = if self.verdict == Some(Verdict::WrongAnswer) {
            self.expected.as_deref()
        } else {
            None
        };
        let is_mistyped = answer
            .and_then(|answer| difference(answer, &self.output, problem.checking.compare.leeway()))
            .is_some_and(|it| it.is_of_type);
        let expected = self.expected.as_deref().map(shown_result);
        let output = shown_result(&self.output);
        let common = expected
            .iter()
            .flatten()
            .zip(&output)
            .take_while(|(a, b)| a == b)
            .count();
        Run {
            call: harness.clone().call_text(&self.input),
            plain_call: problem
                .checking
                .function
                .as_ref()
                .and_then(|function| function.call_for(harness, &self.input)),
            line: self.line.or(is_mistyped.then(|| harness.line())),
            difference: answer.map(|_| [common; 2]),
            expected,
            output,
            ..self
        }
    }
}
