//! Telling the valid inputs.

use std::time::Duration;

use super::official::Batches;
use super::programs::Jury;
use super::spacing::{ended, tidied, without_blank_lines};
use crate::control::Cutoff;
use crate::error::{Error, ErrorKind, Result};
use crate::problem::Protocol;
use crate::run::{Ending, Limits, Outputs, Request, Texts};
use crate::spec::{Shape, decode};
use crate::words::{Lang, Text, problem as say};

/// Whether testlib says only that a space or a line end is missing or is too many.
fn is_about_blanks(reason: &Text) -> bool {
    let signs = [
        "Expected EOLN",
        "Expected EOF",
        "Unexpected white-space",
        "Unexpected character",
        "Expected a space",
    ];
    signs.iter().any(|sign| reason.get(Lang::En).contains(sign))
}

/// An input is valid if the description, the problem's native code and its validator all allow it.
pub(crate) struct Validator<'a> {
    jury: &'a Jury<'a>,
    batches: Option<Batches>,
    numbers: Vec<i128>,
    /// How many inputs it has refused warm. None once a cold run has accepted one of them.
    refused: Option<u64>,
}

impl<'a> Validator<'a> {
    pub(crate) fn new(jury: &'a Jury<'a>) -> Self {
        Validator {
            jury,
            batches: None,
            numbers: Vec::new(),
            refused: Some(0),
        }
    }

    /// An input as a person saved it, in the exact form that a program expects. If it is invalid,
    /// the error is of kind `Input`.
    pub(crate) fn admit(&mut self, input: &[u8]) -> Result<Vec<u8>> {
        let text = decode(input)?;
        let problem = self.jury.problem;
        // A call gives the arguments themselves, so a description has no say in it.
        if let Some(function) = &problem.checking.function {
            let is_call = match problem.description() {
                Some(_) => function.is_called_by(&text) && !self.fits(&text),
                None => problem.inputs.validator.is_none(),
            };
            if is_call {
                return function.exact_call(&text);
            }
        }
        let mut forms = match problem.description() {
            Some(spec) => {
                let read = problem
                    .read(Some(spec), &text, &mut self.numbers)
                    .and_then(|()| spec.shape(&text));
                vec![read.map_err(|fault| fault.locate(&text))?.text()]
            }
            // Blanks may be part of such an input, so only the validator can say which are too many.
            None => {
                let squeezed = Shape::plain(&tidied(&text)).text();
                let dense = without_blank_lines(&squeezed);
                vec![tidied(&text), input.to_vec(), squeezed, dense]
            }
        };
        forms.dedup();
        let mut reasons = Vec::new();
        for form in forms {
            match self.objection(&form)? {
                None => return Ok(form),
                Some(reason) => reasons.push(reason),
            }
        }
        // The user is told of the input as it was given, unless that is only about its blanks.
        if !problem.is_described() {
            let given = String::from_utf8_lossy(&text).replace("\r\n", "\n");
            reasons.splice(..0, self.objection(&ended(given.into_bytes()))?);
        }
        let telling = reasons
            .iter()
            .find(|reason| !is_about_blanks(reason))
            .or(reasons.last());
        Err(Error::new(
            ErrorKind::Input,
            telling.cloned().unwrap_or_default(),
        ))
    }

    /// [`Validator::admit`] for a stored input. With no description to give its exact form, it stays
    /// as it is if the validator takes it so.
    pub(crate) fn admit_stored(&mut self, input: Vec<u8>) -> Result<Vec<u8>> {
        if !self.jury.problem.is_described() && self.objection(&input)?.is_none() {
            return Ok(input);
        }
        self.admit(&input)
    }

    /// Whether the description and the native code allow these bytes. It starts no program.
    #[inline]
    pub(crate) fn fits(&mut self, text: &[u8]) -> bool {
        let problem = self.jury.problem;
        problem
            .read(problem.description(), text, &mut self.numbers)
            .is_ok()
    }

    /// Why the validator program rejects these exact bytes, if there is one and it does.
    pub(crate) fn objection(&self, text: &[u8]) -> Result<Option<Text>> {
        if let Some(reader) = self.jury.screener()? {
            let limits = Limits {
                time: Duration::from_secs(10),
                memory_mb: 2048,
                ..Limits::USUAL
            };
            if self
                .jury
                .run(&reader.program, Request::new(text, limits, 1 << 20))?
                .ending
                == Ending::Clean
            {
                return Ok(None);
            }
        }
        self.last_word(text)
    }

    /// The same, from the build against the real `testlib.h` if there is one.
    pub(crate) fn last_word(&self, text: &[u8]) -> Result<Option<Text>> {
        let Some((validator, referee)) = self.jury.validator_for(text.len())? else {
            return Ok(None);
        };
        let execution = self.jury.run(
            &validator.program,
            Request {
                arguments: &referee.arguments,
                ..validator.request(text)
            },
        )?;
        let valid = if referee.protocol == Protocol::Kattis {
            42
        } else {
            0
        };
        match execution.ending {
            Ending::Clean | Ending::Crashed(_) if execution.code == Some(valid) => Ok(None),
            Ending::Clean | Ending::Crashed(_) => {
                let said = String::from_utf8_lossy(&execution.errors);
                Ok(Some(say::validator_rejects(
                    said.trim().lines().next_back().unwrap_or_default(),
                )))
            }
            _ => Err(validator.failure_on(&execution, text)),
        }
    }

    /// Whether the validator program accepts each input. The list ends early at the cutoff.
    pub(crate) fn accepts_each(&mut self, inputs: &Texts, cutoff: Cutoff) -> Result<Vec<bool>> {
        let jury = self.jury;
        let validator = match (jury.screener()?, &jury.problem.inputs.validator) {
            (Some(reader), Some(referee)) => Some((reader, referee)),
            _ => jury.validator_program()?,
        };
        let Some((validator, referee)) = validator else {
            return Ok(vec![true; inputs.len()]);
        };
        let mut outputs = Outputs::default();
        let mut valid = Vec::new();
        while valid.len() < inputs.len() && !cutoff.reached() {
            // A warm runner passes no arguments, and takes Kattis's exit code 42 for a failure.
            let mut is_warm = referee.protocol == Protocol::Testlib && referee.arguments.is_empty();
            if is_warm {
                let start = || validator.batches(validator.limits, jury.cancel());
                is_warm =
                    self.batches
                        .get_or_insert_with(start)
                        .advance(inputs, &mut outputs, cutoff)?;
            } else {
                outputs.push(None);
            }
            for index in valid.len()..outputs.len() {
                let is_accepted = outputs.get(index).is_some();
                valid.push(is_accepted || self.accepts_after_all(inputs.get(index), is_warm)?);
            }
        }
        Ok(valid)
    }

    /// For an input that gave no clean run. An enumerator may offer a thousand invalid inputs for each valid one, so a
    /// warm refusal of a short input is believed, but for a sample of them.
    fn accepts_after_all(&mut self, input: &[u8], ran_warm: bool) -> Result<bool> {
        const FIRST_AUDITS: u64 = 4;
        const SHORT: usize = 1 << 12;
        if let Some(refused) = &mut self.refused
            && ran_warm
            && input.len() <= SHORT
        {
            *refused += 1;
            if *refused > FIRST_AUDITS && !refused.is_power_of_two() {
                return Ok(false);
            }
        }
        // The reader's refusal costs an input and blames nobody, so the real validator is not built for it.
        let is_valid = match self.jury.screener()? {
            Some(reader) => {
                self.jury
                    .run(&reader.program, reader.request(input))?
                    .ending
                    == Ending::Clean
            }
            None => self.last_word(input)?.is_none(),
        };
        if is_valid && ran_warm {
            self.refused = None;
        }
        Ok(is_valid)
    }
}
