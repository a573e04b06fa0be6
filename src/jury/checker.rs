//! Holding an output against the answer, by comparing or by the checker.

use std::sync::atomic::Ordering::Relaxed;

use super::official::{Official, Role};
use super::programs::Jury;
use super::spacing::tidied;
use crate::error::{Error, Result};
use crate::problem::{Answers, Judgement, Protocol, Referee};
use crate::run::{Ending, Execution, Request};
use crate::source::call::{difference, is_result, shown_result};
use crate::verdict::Verdict;
use crate::words::{Text, call, excerpt, problem as say};

/// The exit codes with which testlib rejects an output.
const TESTLIB_REJECTS: [i32; 5] = [1, 2, 4, 7, 8];

#[derive(Clone, Copy)]
pub(crate) struct Checker<'a> {
    jury: &'a Jury<'a>,
    /// Whether an output that may be another right answer passes, and is left for the jury to tell of.
    gives_the_benefit: bool,
}

impl<'a> Checker<'a> {
    pub(crate) fn new(jury: &'a Jury<'a>) -> Self {
        Checker {
            jury,
            gives_the_benefit: false,
        }
    }

    /// For the program that is on trial. Its caller must ask [`Jury::check_decided`] before it reports a pass.
    pub(crate) fn for_verdicts(jury: &'a Jury<'a>) -> Self {
        Checker {
            jury,
            gives_the_benefit: true,
        }
    }

    /// Whether an output is right, and no more than that.
    #[inline]
    pub(crate) fn accepts(&self, input: &[u8], expected: &[u8], output: &[u8]) -> Result<bool> {
        Ok(self.judge(input, expected, output)?.verdict == Verdict::Accepted)
    }

    /// Whether an output is right, and if not, where and why.
    pub(crate) fn check(&self, input: &[u8], expected: &[u8], output: &[u8]) -> Result<Judgement> {
        let mut judgement = self.judge(input, expected, output)?;
        let checking = &self.jury.problem.checking;
        if checking.checker.is_some() {
            judgement.difference = if expected.is_empty() {
                None
            } else {
                checking.compare.judge(expected, output).difference
            };
        } else if judgement.verdict == Verdict::WrongAnswer {
            judgement.reason = self.diagnosis(input, expected, output).or(judgement.reason);
        }
        Ok(judgement)
    }

    #[inline]
    fn judge(&self, input: &[u8], expected: &[u8], output: &[u8]) -> Result<Judgement> {
        let judgement = self.judge_strictly(input, expected, output)?;
        if judgement.verdict == Verdict::WrongAnswer
            && self.gives_the_benefit
            && self.jury.leaves_undecided(input, expected, output)?
        {
            return Ok(Judgement::RIGHT);
        }
        Ok(judgement)
    }

    /// By the rule of each stored test that has this input, or else by the problem's.
    fn compare(&self, input: &[u8], expected: &[u8], output: &[u8]) -> Result<Judgement> {
        let checking = &self.jury.problem.checking;
        if checking.compare_by_test.is_empty() {
            return Ok(checking.compare.judge(expected, output));
        }
        let hash = blake3::hash(&tidied(input));
        let own = self
            .jury
            .own_comparisons()?
            .iter()
            .filter(|(test, _)| *test == hash);
        let judgements = own.map(|(_, compare)| compare.judge(expected, output));
        let worst = judgements.max_by_key(|judgement| judgement.verdict != Verdict::Accepted);
        Ok(worst.unwrap_or_else(|| checking.compare.judge(expected, output)))
    }

    #[inline]
    fn judge_strictly(&self, input: &[u8], expected: &[u8], output: &[u8]) -> Result<Judgement> {
        // Only a dialogue can show that such a program is right.
        if self.jury.problem.is_interactive() {
            return Err(Error::usage(say::needs_a_dialogue(self.jury.problem.id())));
        }
        // A Kattis answer file is whatever its checker likes to be told, and need not be a right output.
        let checker = self.jury.problem.checking.checker.as_ref();
        let is_function = self.jury.problem.checking.function.is_some() && checker.is_none();
        if is_function && !is_result(expected) {
            return Err(self.no_result(input, expected));
        }
        let answer_is_right = checker
            .is_none_or(|checker| checker.protocol == Protocol::Testlib && !expected.is_empty());
        if answer_is_right && expected.trim_ascii_end() == output.trim_ascii_end() {
            return Ok(Judgement::RIGHT);
        }
        match self.jury.checker_program()? {
            Some((checker, referee))
                if expected.is_empty() && matches!(self.jury.problem.answers, Answers::Checked) =>
            {
                self.ask_without_answer(checker, referee, input, output)
            }
            Some((checker, referee)) => self.ask(checker, referee, input, expected, output),
            None if is_function => {
                let difference = difference(
                    expected,
                    output,
                    self.jury.problem.checking.compare.leeway(),
                );
                Ok(difference.map_or(Judgement::RIGHT, |it| {
                    Judgement::failed(Verdict::WrongAnswer, it.reason)
                }))
            }
            None => self.compare(input, expected, output),
        }
    }

    /// The error for a right answer that is no value.
    fn no_result(&self, input: &[u8], expected: &[u8]) -> Error {
        let shown = excerpt(shown_result(expected).trim_ascii());
        let is_stored = self
            .jury
            .stored_answer(input)
            .is_ok_and(|stored| stored.as_deref() == Some(expected));
        let reference = match self.jury.reference_program() {
            Ok(reference) if !is_stored => Some(&reference.program.source),
            _ => None,
        };
        match reference.and_then(|source| Some((source, source.harness.clone()?))) {
            Some((source, harness)) => {
                let line = harness.line();
                let call = harness.call_text(input).unwrap_or_default();
                Role::Reference.error(call::reference_returns_no_value(
                    &source.name,
                    line,
                    shown,
                    excerpt(call.as_bytes()),
                ))
            }
            None => Error::problem(call::answer_is_no_value(shown)),
        }
    }

    /// Why the output is wrong, in a built-in problem's own terms.
    fn diagnosis(&self, input: &[u8], expected: &[u8], output: &[u8]) -> Option<Text> {
        let problem = self.jury.problem;
        let Answers::Native(native) = problem.answers else {
            return None;
        };
        let mut numbers = Vec::new();
        problem
            .read(problem.solve_spec(), input, &mut numbers)
            .ok()?;
        native.diagnose(&numbers, expected, output)
    }

    /// It is an error if the checker turns out to look at the answer after all.
    fn ask_without_answer(
        &self,
        checker: &Official,
        referee: &Referee,
        input: &[u8],
        output: &[u8],
    ) -> Result<Judgement> {
        const NONSENSE: &[u8] = b"-987654321 x\n";
        let is_right = |judgement: &Result<Judgement>| {
            judgement
                .as_ref()
                .is_ok_and(|it| it.verdict == Verdict::Accepted)
        };
        let judgement = self.ask(checker, referee, input, &[], output);
        if is_right(&judgement) && self.jury.has_probed_checker.load(Relaxed) {
            return judgement;
        }
        let other_answer = if is_right(&judgement) {
            NONSENSE
        } else {
            output
        };
        let again = self.ask(checker, referee, input, other_answer, output);
        self.jury.cancel().check()?;
        if is_right(&again) != is_right(&judgement) {
            let error =
                Role::Reference.error(say::checker_needs_answer(&checker.program.source.name));
            _ = self.jury.reference.set(Err(error.clone()));
            return Err(error);
        }
        self.jury
            .has_probed_checker
            .fetch_or(is_right(&judgement), Relaxed);
        judgement
    }

    fn ask(
        &self,
        checker: &Official,
        referee: &Referee,
        input: &[u8],
        expected: &[u8],
        output: &[u8],
    ) -> Result<Judgement> {
        let folder = tempfile::Builder::new()
            .prefix("banrye-")
            .tempdir_in(crate::platform::temporary_folder())?;
        let file = |name: &str, text: &[u8]| {
            let path = folder.path().join(name);
            std::fs::write(&path, text)
                .map_err(Error::at(&path))
                .map(|()| path.into_os_string())
        };
        // testlib may read line ends strictly, so it sees no blanks that BOJ would ignore.
        let bare = |name, text| file(name, tidied(text).trim_ascii_end());
        let (arguments, standard_input) = match referee.protocol {
            Protocol::Testlib => (
                [
                    file("input", input)?,
                    bare("output", output)?,
                    bare("answer", expected)?,
                ],
                &[][..],
            ),
            Protocol::Kattis => (
                [
                    file("input", input)?,
                    file("answer", expected)?,
                    "./".into(),
                ],
                output,
            ),
        };
        let arguments = [&arguments[..], &referee.arguments].concat();
        let request = Request {
            arguments: &arguments,
            message_file: Some("judgemessage.txt"),
            readable: Some(folder.path()),
            ..checker.request(standard_input)
        };
        let execution = self.jury.run(&checker.program, request)?;

        judgement_of(
            checker,
            referee.protocol,
            &execution,
            input,
            say::checker_says,
        )
    }
}

/// What a checker's run says, by its protocol's exit codes.
pub(super) fn judgement_of(
    checker: &Official,
    protocol: Protocol,
    execution: &Execution,
    input: &[u8],
    rejection: fn(String) -> Text,
) -> Result<Judgement> {
    const MOST_LETTERS: usize = 600;
    let (accepts, rejects): (_, &[i32]) = match protocol {
        Protocol::Testlib => (0, &TESTLIB_REJECTS),
        Protocol::Kattis => (42, &[43]),
    };
    let said = if execution.errors.is_empty() {
        &execution.output
    } else {
        &execution.errors
    };
    let said: String = String::from_utf8_lossy(said)
        .trim()
        .chars()
        .take(MOST_LETTERS)
        .collect();
    // An interpreter leaves with 1 too, when the checker itself has crashed.
    let crashed = matches!(&execution.ending, Ending::Crashed(crash) if crash.kind != "NZEC" && crash.line.is_some());
    let said_by_assert =
        matches!(&execution.ending, Ending::Crashed(crash) if crash.kind.starts_with("Assertion"));
    match execution.code {
        Some(code) if code == accepts => Ok(Judgement::RIGHT),
        Some(code) if rejects.contains(&code) && !crashed => {
            Ok(Judgement::failed(Verdict::WrongAnswer, rejection(said)))
        }
        _ if said_by_assert => {
            let errors = String::from_utf8_lossy(&execution.errors);
            let lines = Vec::from_iter(
                errors
                    .lines()
                    .map(str::trim)
                    .filter(|line| line.to_lowercase().contains("assert")),
            );
            // A bare `assert` says no more than its own line.
            let telling = lines.iter().rev().find(|line| **line != "AssertionError");
            let said = telling.map_or("assert", |line| line.trim_start_matches("AssertionError: "));
            Ok(Judgement::failed(
                Verdict::WrongAnswer,
                rejection(String::from_iter(said.chars().take(MOST_LETTERS))),
            ))
        }
        _ => Err(checker.failure_on(execution, input)),
    }
}
