//! `show`: a problem's statement and samples.

use super::definition::Workspace;
use crate::control::Control;
use crate::error::{ErrorKind, Result};
use crate::inputs::Style;
use crate::jury::{Reference, Supply};
use crate::problem::{Problem, Task};
use crate::run::Source;
use crate::statement::of_statement;
use crate::words::{Lang, Text, study as say};

/// A generated input that is longer makes no sample.
const LONGEST_SAMPLE: usize = 1 << 12;

pub(crate) struct Sample {
    pub input: String,
    pub answer: Option<String>,
    pub is_generated: bool,
}

/// A problem, with the files that are shown read.
pub(crate) struct Shown<'a> {
    pub problem: &'a Problem,
    /// As Markdown.
    pub statement: Option<String>,
    pub samples: Vec<Sample>,
    /// Why it cannot be judged.
    pub refusal: Option<Text>,
    pub notes: Vec<Text>,
}

impl Workspace {
    pub(crate) fn show<'a>(&self, problem: &'a Problem, lang: Lang) -> Result<Shown<'a>> {
        let mut samples = Vec::new();
        for test in problem.inputs.tests.iter().filter(|test| test.is_sample()) {
            samples.push(Sample {
                input: test.input.text()?,
                answer: test.answer.as_ref().map(Source::text).transpose()?,
                is_generated: false,
            });
        }
        let statement = of_statement(&problem.statement, lang)?;
        let lack = if problem.is_collections() {
            say::no_statement()
        } else {
            say::no_own_statement()
        };
        let lender = match problem.references() {
            [first, ..] if problem.is_borrowing() && problem.can(Task::Judge) => {
                Some(crate::words::problem::reference_is_borrowed(&first.name))
            }
            _ => None,
        };
        Ok(Shown {
            notes: statement
                .is_none()
                .then_some(lack)
                .into_iter()
                .chain(lender)
                .chain(problem.notes.clone())
                .collect(),
            refusal: problem
                .require(Task::Judge)
                .err()
                .map(|error| error.text().clone()),
            problem,
            statement,
            samples,
        })
    }
}

impl Shown<'_> {
    /// Whether [`Workspace::generated_sample`] is worth asking.
    pub(crate) fn wants_a_sample(&self) -> bool {
        self.samples.is_empty() && self.problem.can(Task::Generate)
    }
}

impl Workspace {
    /// A small input, with its answer if there is a reference. The inner error says why there is none.
    pub(crate) fn generated_sample(
        &self,
        problem: &Problem,
        control: &Control,
    ) -> Result<Result<Sample, Text>> {
        let jury = self.jury(problem, control);
        let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
        let input = match Supply::new(&jury)
            .for_seed(1, Style::Small)
            .map(|case| case.input)
        {
            Err(error) if error.kind() == ErrorKind::Interrupted => return Err(error),
            Err(error) => return Ok(Err(say::no_sample_made(error.text().first_line()))),
            Ok(input) if input.len() > LONGEST_SAMPLE => {
                return Ok(Err(say::no_sample_made(say::only_long_inputs())));
            }
            Ok(input) => input,
        };
        let answer = problem
            .has_reference()
            .then(|| Reference::new(&jury).answer(&input).ok().flatten());
        control.cancel.check()?;
        Ok(Ok(Sample {
            input: text(input),
            answer: answer.flatten().map(text),
            is_generated: true,
        }))
    }
}
