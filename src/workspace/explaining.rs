//! `explain`, and the questions that `solve` takes about a built-in problem.

use super::definition::Workspace;
use crate::builtin::{self, MethodCost};
use crate::error::Result;
use crate::explain::Explanation;
use crate::problem::{Problem, Query, Reply};
use crate::words::Lang;

impl Workspace {
    /// An error unless the problem is one that can be explained.
    pub(crate) fn check_explainable(&self, problem: &Problem) -> Result<()> {
        builtin::check_explainable(problem)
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
