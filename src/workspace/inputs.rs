//! `solve`, `validate`, `gen` and `check`: the calls that run no program of the user's.

use std::io::Write;

use super::definition::Workspace;
use super::reports::CheckReport;
use crate::control::Control;
use crate::error::{Error, Result};
use crate::inputs::Style;
use crate::jury::{Checker, Jury, Reference, Supply, Validator};
use crate::problem::{Problem, Task};
use crate::spec::{Fault, decode};
use crate::verdict::Verdict;
use crate::words::{Text, check, input, problem as say};

impl Workspace {
    /// Writes the answer, by a built-in method or else by the reference solution.
    pub fn solve(
        &self,
        problem: &Problem,
        input: &[u8],
        method: Option<&str>,
        out: &mut dyn Write,
        control: &Control,
    ) -> Result<()> {
        if let Some(native) = problem.native() {
            let (method, numbers) = problem.prepare(input, method)?;
            return Ok(native.solve(method.name, &numbers, out)?);
        }
        if method.is_some() {
            return Err(Error::usage(say::no_methods(problem.id())));
        }
        let jury = self.jury(problem, control);
        let input = Validator::new(&jury).admit(input)?;
        Ok(out.write_all(&Reference::new(&jury).required_answer(&input)?)?)
    }

    /// Checks that an input is within the judge's limits. If not, the error is of kind `Input`.
    pub fn validate(&self, problem: &Problem, input: &[u8], control: &Control) -> Result<()> {
        problem.require(Task::Validate)?;
        Validator::new(&self.jury(problem, control))
            .admit(input)
            .map(drop)
    }

    /// The same, and that it is in its exact form, byte for byte.
    pub fn validate_strictly(
        &self,
        problem: &Problem,
        input: &[u8],
        control: &Control,
    ) -> Result<()> {
        problem.require(Task::Validate)?;
        let exact = Validator::new(&self.jury(problem, control)).admit_stored(input.to_vec())?;
        let Some(at) = (0..exact.len().max(input.len())).find(|&at| exact.get(at) != input.get(at))
        else {
            return Ok(());
        };
        Err(Fault::new(
            at,
            input::not_exact(name_of(exact.get(at)), name_of(input.get(at))),
        )
        .locate(input))
    }

    /// A valid input. The same seed gives the same bytes on every machine.
    pub fn generate(&self, problem: &Problem, seed: u64, control: &Control) -> Result<Vec<u8>> {
        self.generate_in(Style::Mixed, problem, seed, control)
    }

    /// The same, short enough for a person to follow.
    pub fn generate_small(
        &self,
        problem: &Problem,
        seed: u64,
        control: &Control,
    ) -> Result<Vec<u8>> {
        self.generate_in(Style::Small, problem, seed, control)
    }

    /// The same, as large as the problem allows.
    pub fn generate_largest(
        &self,
        problem: &Problem,
        seed: u64,
        control: &Control,
    ) -> Result<Vec<u8>> {
        self.generate_in(Style::Largest, problem, seed, control)
    }

    fn generate_in(
        &self,
        style: Style,
        problem: &Problem,
        seed: u64,
        control: &Control,
    ) -> Result<Vec<u8>> {
        Ok(Supply::new(&self.jury(problem, control))
            .for_seed(seed, style)?
            .input)
    }

    /// Says whether an output is right for an input. The output is compared as the bytes that it is.
    pub fn check(
        &self,
        problem: &Problem,
        input: &[u8],
        output: &[u8],
        control: &Control,
    ) -> Result<CheckReport> {
        problem.require(Task::Judge)?;
        self.with_jury(problem, control, |jury| {
            Workspace::check_with(jury, input, output)
        })
    }

    fn check_with(jury: &Jury, input: &[u8], output: &[u8]) -> Result<CheckReport> {
        let problem = jury.problem;
        // A built-in problem's outputs are checked as far as it is solved, past the judge's limits.
        let input = match problem.native() {
            Some(_) => decode(input)?.into_owned(),
            None => Validator::new(jury).admit(input)?,
        };
        let stored = if problem.has_reference() {
            None
        } else {
            jury.stored_answer(&input)?
        };
        let expected = stored.map_or_else(|| Reference::new(jury).required_answer(&input), Ok)?;
        let mut judgement = Checker::for_verdicts(jury).check(&input, &expected, output)?;
        jury.check_decided()?;
        if judgement.verdict != Verdict::Accepted
            && encoding_rs::Encoding::for_bom(output).is_some()
        {
            judgement.reason = Some(check::output_is_marked());
        }
        Ok(CheckReport {
            verdict: judgement.verdict,
            reason: judgement.reason,
            expected,
            difference: judgement.difference,
        })
    }
}

fn name_of(byte: Option<&u8>) -> Text {
    match byte {
        None => input::the_end(),
        Some(b' ') => input::a_space(),
        Some(b'\n') => input::a_line_end(),
        Some(&byte) if byte.is_ascii_graphic() => {
            Text::verbatim(format_args!("`{}`", char::from(byte)))
        }
        Some(byte) => input::a_byte(format_args!("{byte:#04x}")),
    }
}
