//! `explain`, and the questions that `solve` takes about a built-in problem.

use super::definition::Workspace;
use super::judging::given_case;
use crate::builtin::{self, MethodCost};
use crate::control::Control;
use crate::diagnose::{RunSteps, steps_of_reference};
use crate::error::{Error, Result};
use crate::explain::Explanation;
use crate::problem::{Problem, Query, Reply};
use crate::run::Source;
use crate::words::{Lang, why as say};

/// A problem's reference on one input, step by step.
pub(crate) struct ReferenceRun {
    pub source: String,
    pub input: Vec<u8>,
    pub steps: RunSteps,
}

impl Workspace {
    /// Whether the problem has an explanation of its own, with pictures. Any other is explained by its reference's steps.
    pub(crate) fn has_pictures(&self, problem: &Problem) -> bool {
        builtin::check_explainable(problem).is_ok()
    }

    /// An error unless the problem is one that can be explained.
    pub(crate) fn check_explainable(&self, problem: &Problem) -> Result<()> {
        match problem.solutions() {
            [] if !self.has_pictures(problem) => {
                Err(Error::problem(say::no_solution(problem.id())))
            }
            _ => Ok(()),
        }
    }

    /// The right program that the problem is judged by.
    pub(crate) fn solution(&self, problem: &Problem, control: &Control) -> Result<Source> {
        match problem.solutions() {
            [] => Err(Error::problem(say::no_solution(problem.id()))),
            [only] => Ok(only.clone()),
            // One that fails the samples is passed over.
            _ => Ok(self
                .jury(problem, control)
                .reference_program()?
                .program
                .source
                .clone()),
        }
    }

    pub(crate) fn trace_reference(
        &self,
        problem: &Problem,
        input: &[u8],
        control: &Control,
    ) -> Result<ReferenceRun> {
        self.check_explainable(problem)?;
        let jury = self.jury(problem, control);
        let case = given_case(&jury, input)?;
        let (source, steps) = steps_of_reference(&jury, &case)?
            .ok_or_else(|| Error::problem(say::cannot_trace(problem.id())))?;
        Ok(ReferenceRun {
            source: source.text()?,
            input: case.input,
            steps,
        })
    }

    /// A method's steps on an input. By default it is the textbook's method.
    pub(crate) fn explain(
        &self,
        problem: &Problem,
        input: &[u8],
        method: Option<&str>,
        lang: Lang,
    ) -> Result<Explanation> {
        builtin::explain(problem, input, method, lang)
    }

    pub(crate) fn compare_methods(
        &self,
        problem: &Problem,
        input: &[u8],
    ) -> Result<Vec<MethodCost>> {
        builtin::compare(problem, input)
    }

    /// None if the problem has no such question.
    pub(crate) fn reply(
        &self,
        problem: &Problem,
        input: &[u8],
        method: Option<&str>,
        query: Query,
    ) -> Result<Option<Reply>> {
        let Some(native) = problem.native() else {
            return Ok(None);
        };
        let (_, numbers) = problem.prepare(input, method)?;
        native.reply(&numbers, query).transpose()
    }
}
