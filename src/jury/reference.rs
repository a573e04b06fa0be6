//! Right answers, from native code or the reference.

use std::io::Write;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::case::InputOrigin;
use super::official::{Batches, MOST_OUTPUT, Official};
use super::programs::Jury;
use crate::control::Cutoff;
use crate::error::{Error, ErrorKind, Result};
use crate::problem::{Answers, Native};
use crate::run::{Ending, Limits, Outputs, Request, Texts};
use crate::words::problem as say;

pub(crate) struct Reference<'a> {
    jury: &'a Jury<'a>,
    /// How long it may take on one input, if less than its generous limit.
    patience: Option<Duration>,
    batches: Option<Batches>,
    has_hung: bool,
    numbers: Vec<i128>,
    answer: Vec<u8>,
}

/// What the reference makes of an input that may become a test.
pub(crate) enum Answer {
    Given(Vec<u8>),
    /// It gives none. The input can still show crashes and broken limits.
    Lacking,
    /// The statement most likely forbids the input, so it is no test.
    Unfit(Unfit),
}

/// How the reference showed an input to be unfit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Unfit {
    Crash,
    /// It ran out of time, memory or output, and it is no brute force.
    Hang,
    Silence,
}

/// How one run of the reference ended.
enum Asked {
    Answer(Vec<u8>),
    Crashed(Error),
    /// It ran out of time, memory or output, as a brute force does on a large input.
    TooMuch(Error),
}

impl<'a> Reference<'a> {
    pub(crate) fn new(jury: &'a Jury<'a>) -> Self {
        Reference {
            jury,
            patience: None,
            batches: None,
            has_hung: false,
            numbers: Vec::new(),
            answer: Vec::new(),
        }
    }

    /// One that gets no longer than the problem gives its language.
    pub(crate) fn within_limits(jury: &'a Jury<'a>) -> Result<Self> {
        Ok(Reference::new(jury).with_patience(Reference::time_limit(jury)?))
    }

    /// What the problem gives the reference's language. None if the reference is no program.
    pub(crate) fn time_limit(jury: &Jury) -> Result<Option<Duration>> {
        if matches!(jury.problem.answers, Answers::Native(_) | Answers::Checked) {
            return Ok(None);
        }
        let language = &jury.reference_program()?.program.language;
        Ok(Some(language.limits(jury.problem.limits).time))
    }

    pub(crate) fn with_patience(self, patience: Option<Duration>) -> Self {
        Reference { patience, ..self }
    }

    /// The right answer, unless the input is too much for the reference, or a borrowed one crashes on it.
    pub(crate) fn answer(&mut self, input: &[u8]) -> Result<Option<Vec<u8>>> {
        let asked = self.ask(input)?;
        self.answer_in(asked)
    }

    fn answer_in(&self, asked: Asked) -> Result<Option<Vec<u8>>> {
        match asked {
            Asked::Answer(answer) => Ok(Some(answer)),
            Asked::Crashed(error) if !self.jury.problem.is_borrowing() => Err(error),
            Asked::Crashed(_) => {
                self.jury.note_unfit(Unfit::Crash);
                Ok(None)
            }
            Asked::TooMuch(_) => Ok(None),
        }
    }

    /// The same, but where the statement may forbid the input, the reference's failure is held against the input.
    pub(crate) fn answer_for(&mut self, input: &[u8], origin: InputOrigin) -> Result<Answer> {
        let problem = self.jury.problem;
        if !origin.may_be_forbidden(problem) {
            return Ok(self.answer(input)?.map_or(Answer::Lacking, Answer::Given));
        }
        let sign = match self.ask(input)? {
            Asked::Answer(answer) => return Ok(Answer::Given(answer)),
            Asked::TooMuch(_) if problem.reference_may_be_slow() => return Ok(Answer::Lacking),
            Asked::TooMuch(_) => Unfit::Hang,
            Asked::Crashed(_) => Unfit::Crash,
        };
        self.jury.note_unfit(sign);
        Ok(Answer::Unfit(sign))
    }

    /// The same for an input by a recipe. It is long, so a program that prints nothing for it has also failed.
    pub(crate) fn answer_by_recipe(&mut self, input: &[u8], origin: InputOrigin) -> Result<Answer> {
        let problem = self.jury.problem;
        let must_print = origin.may_be_forbidden(problem) && !problem.references().is_empty();
        Ok(match self.answer_for(input, origin)? {
            Answer::Given(answer) if must_print && answer.trim_ascii().is_empty() => {
                self.jury.note_unfit(Unfit::Silence);
                Answer::Unfit(Unfit::Silence)
            }
            answer => answer,
        })
    }

    pub(crate) fn required_answer(&mut self, input: &[u8]) -> Result<Vec<u8>> {
        match self.ask(input)? {
            Asked::Answer(answer) => Ok(answer),
            Asked::Crashed(error) | Asked::TooMuch(error) => Err(error),
        }
    }

    /// Appends the answers to some more of the inputs. It stops after one that is too much for the
    /// reference, which gets none.
    pub(crate) fn answer_more(
        &mut self,
        inputs: &Texts,
        answers: &mut Outputs,
        cutoff: Cutoff,
    ) -> Result<()> {
        let jury = self.jury;
        if let Answers::Native(native) = jury.problem.answers {
            let before = answers.bytes();
            while answers.len() < inputs.len() && answers.bytes() - before < 1 << 20 {
                self.solve_natively(native, inputs.get(answers.len()))?;
                answers.push(Some(&self.answer));
            }
            return Ok(());
        }
        if matches!(jury.problem.answers, Answers::Checked) {
            (answers.len()..inputs.len()).for_each(|_| answers.push(Some(&[])));
            return Ok(());
        }
        let reference = jury.reference_program()?;
        let limits = self.limits(reference);
        let first = answers.len();
        let started = Instant::now();
        let batches = self
            .batches
            .get_or_insert_with(|| reference.batches(limits, jury.cancel()));
        batches.advance(inputs, answers, cutoff)?;
        if let Some(index) = (first..answers.len()).find(|&index| answers.get(index).is_none()) {
            // It has had its time warm, and would only take that again cold.
            let timed_out = reference.warm.is_some()
                && index + 1 == answers.len()
                && self.patience.is_some_and(|most| started.elapsed() > most);
            answers.truncate(index);
            let answer = if timed_out {
                self.has_hung = true;
                None
            } else {
                let asked = self.ask(inputs.get(index))?;
                self.has_hung |= matches!(asked, Asked::TooMuch(_));
                self.answer_in(asked)?
            };
            answers.push(answer.as_deref());
        }
        Ok(())
    }

    /// Whether an input of `answer_more` has taken too much time, memory or output.
    pub(crate) fn has_hung(&self) -> bool {
        self.has_hung
    }

    fn limits(&self, reference: &Official) -> Limits {
        Limits {
            time: self.patience.unwrap_or(reference.limits.time),
            ..reference.limits
        }
    }

    fn ask(&mut self, input: &[u8]) -> Result<Asked> {
        if let Answers::Native(native) = self.jury.problem.answers {
            self.solve_natively(native, input)?;
            return Ok(Asked::Answer(std::mem::take(&mut self.answer)));
        }
        if matches!(self.jury.problem.answers, Answers::Checked) {
            return Ok(Asked::Answer(Vec::new()));
        }
        let reference = self.jury.reference_program()?;
        let request = Request::new(input, self.limits(reference), MOST_OUTPUT);
        let execution = self.jury.run(&reference.program, request)?;
        match execution.ending {
            Ending::Clean => Ok(Asked::Answer(execution.output)),
            Ending::Crashed(_) => Ok(Asked::Crashed(reference.failure_on(&execution, input))),
            _ => Ok(Asked::TooMuch(reference.failure_on(&execution, input))),
        }
    }

    /// Leaves the answer in `self.answer`.
    fn solve_natively(&mut self, native: &dyn Native, input: &[u8]) -> Result<()> {
        let problem = self.jury.problem;
        problem
            .read(problem.solve_spec(), input, &mut self.numbers)
            .map_err(|fault| fault.locate(input))?;
        self.answer.clear();
        let solved = native.solve(
            native.methods()[0].name,
            &self.numbers,
            &mut Bounded(&mut self.answer),
        );
        solved.map_err(|_| Error::new(ErrorKind::Input, say::answer_too_long(MOST_OUTPUT >> 20)))
    }
}

/// A buffer that refuses to grow past the most that an answer may be.
struct Bounded<'a>(&'a mut Vec<u8>);

impl Write for Bounded<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        if self.0.len() + bytes.len() > MOST_OUTPUT {
            Ok(0)
        } else {
            self.0.write(bytes)
        }
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}
