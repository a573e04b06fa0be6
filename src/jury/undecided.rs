//! Differences that are no verdict: nothing can check the output, or the input may be one that the statement forbids.

use super::case::Case;
use super::checker::Checker;
use super::lenders::Dispute;
use super::official::{Official, Role};
use super::programs::{Jury, Undecided, lazily};
use super::supply::Supply;
use crate::error::{Error, Result};
use crate::inputs::Style;
use crate::problem::Judged;
use crate::run::{Ending, Execution};
use crate::source::call::shown_result;
use crate::threads::lock;
use crate::words::problem as say;

/// The accepted programs that are compared, and the small inputs besides the samples that they are compared on.
const MOST_PROGRAMS: usize = 4;
const DRAWS: u64 = 12;
/// How much of each text the message quotes.
const SHOWN_BYTES: usize = 300;

impl Jury<'_> {
    /// Whether an output that is not the answer may be another right one. If that stays open, it is remembered.
    pub(super) fn leaves_undecided(
        &self,
        input: &[u8],
        expected: &[u8],
        output: &[u8],
    ) -> Result<bool> {
        let Judged::Unstated(latitude) = self.problem.checking.judged else {
            let is_accepted = self.is_printed_by_an_accepted_program(input, output)?;
            if is_accepted {
                self.leave_undecided(input, expected, output);
            }
            return Ok(is_accepted);
        };
        let is_open = match self.problem.checking.function {
            Some(_) => latitude.anything,
            None => latitude.allows(expected, output),
        };
        if output.trim_ascii().is_empty() {
            return Ok(false);
        }
        match self.dispute(input, expected, output)? {
            // The judge accepted a program that prints just this.
            Dispute::Joined => return Ok(true),
            Dispute::None if !is_open && !self.accepted_programs_differ()? => return Ok(false),
            Dispute::None | Dispute::Apart => {}
        }
        self.leave_undecided(input, expected, output);
        Ok(true)
    }

    /// Where no accepted program gives a sample's answer, the sample may show only the form or the start of one.
    fn is_printed_by_an_accepted_program(&self, input: &[u8], output: &[u8]) -> Result<bool> {
        if self.problem.has_reference() || output.trim_ascii().is_empty() {
            return Ok(false);
        }
        for accepted in self.accepted_programs()? {
            let run = self.run(&accepted.program, accepted.request(input))?;
            if run.ending == Ending::Clean && run.output.trim_ascii() == output.trim_ascii() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The first few accepted programs that are not outvoted, if they build here.
    fn accepted_programs(&self) -> Result<&[Official]> {
        let built = lazily(&self.accepted_programs, || {
            let outvoted = self.outvoted()?;
            let sources = self
                .problem
                .accepted
                .iter()
                .filter(|it| !outvoted.contains(&it.name))
                .take(MOST_PROGRAMS);
            let built = Vec::from_iter(
                sources.filter_map(|source| self.build(source, Role::Reference).ok()),
            );
            self.cancel().check()?;
            Ok(built)
        });
        built.map(Vec::as_slice)
    }

    fn leave_undecided(&self, input: &[u8], expected: &[u8], output: &[u8]) {
        let mut shortest = lock(&self.undecided);
        if shortest
            .as_ref()
            .is_none_or(|it| input.len() < it.input.len())
        {
            *shortest = Some(Undecided {
                input: input.to_vec(),
                expected: expected.to_vec(),
                output: output.to_vec(),
            });
        }
    }

    /// Remembers a failure on an input that only a doubtful draft allows.
    pub(super) fn leave_unconfirmed(&self, case: &Case, run: &Execution) {
        let mut shortest = lock(&self.unconfirmed);
        if shortest
            .as_ref()
            .is_none_or(|it| case.input.len() < it.input.len())
        {
            *shortest = Some(Undecided {
                input: case.input.clone(),
                expected: case.expected.clone().unwrap_or_default(),
                output: run.output.clone(),
            });
        }
    }

    /// Whether some output was passed only because it may be right.
    pub(crate) fn has_undecided(&self) -> bool {
        lock(&self.undecided).is_some() || lock(&self.unconfirmed).is_some()
    }

    /// An error that shows such an output, if there was one. Nothing may then be said to pass.
    pub(crate) fn check_decided(&self) -> Result<()> {
        let (undecided, unconfirmed) = (lock(&self.undecided), lock(&self.unconfirmed));
        let Some(Undecided {
            input,
            expected,
            output,
        }) = unconfirmed.as_ref().or(undecided.as_ref())
        else {
            return Ok(());
        };
        let quoted = |text: &[u8]| {
            let start = String::from_utf8_lossy(&text[..text.len().min(SHOWN_BYTES)]);
            format!(
                "{}{}",
                start.trim_end(),
                if text.len() > SHOWN_BYTES { "…" } else { "" }
            )
        };
        let result = |text: &[u8]| match self.problem.checking.function {
            Some(_) => quoted(&shown_result(text)),
            None => quoted(text),
        };
        if unconfirmed.is_some()
            && let Some(drafted) = &self.problem.inputs.drafted
        {
            return Err(Error::problem(say::fails_on_doubtful_input(
                quoted(input),
                result(expected),
                result(output),
                &drafted.note,
            )));
        }
        Err(Error::problem(say::may_be_another_answer(
            self.problem.id(),
            quoted(input),
            result(expected),
            result(output),
        )))
    }

    /// Whether programs that the judge accepted differ from a sample's answer, or from one another on a small input.
    fn accepted_programs_differ(&self) -> Result<bool> {
        lazily(&self.accepted_programs_differ, || {
            let problem = self.problem;
            let programs = self.accepted_programs()?;
            let mut cases = Vec::new();
            for test in problem.inputs.tests.iter().filter(|test| test.is_sample()) {
                cases.push((self.fixed_input(test)?, test.stored_answer()?));
            }
            if programs.len() > 1 && !problem.is_drafted() {
                let drawn = (1..=DRAWS)
                    .map_while(|seed| Supply::new(self).for_seed(seed, Style::Small).ok());
                cases.extend(drawn.map(|case| (case.input, None)));
            }
            for (input, mut answer) in cases {
                for program in programs {
                    let run = self.run(&program.program, program.request(&input))?;
                    if run.ending != Ending::Clean || run.output.trim_ascii().is_empty() {
                        continue;
                    }
                    let first = answer.get_or_insert_with(|| run.output.clone());
                    if !Checker::new(self).accepts(&input, first, &run.output)? {
                        return Ok(true);
                    }
                }
            }
            Ok(false)
        })
        .copied()
    }
}
