//! The parts that a learner gives a problem: a draft from a pasted statement, the start of a slow solution, and keeping them.

use serde::Deserialize;

use super::message::Message;
use super::site::Site;
use super::work::Program;
use crate::error::{Error, Result};
use crate::files;
use crate::problem::{FixedTest, Overrides, Problem};
use crate::render::json::PlainText;
use crate::render::site::{DraftedDescription, Saved};
use crate::spec::Spec;
use crate::words::{Lang, web as say};
use crate::workspace::{read_statement, samples_in};

#[derive(Deserialize)]
pub(super) struct Pasted {
    text: String,
    handle: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Parts {
    /// None for a problem of the learner's own.
    handle: Option<String>,
    spec: String,
    #[serde(default)]
    statement: String,
    reference: Program,
    function: Option<String>,
}

impl Parts {
    fn markdown(&self) -> Result<Option<String>> {
        (!self.statement.trim().is_empty())
            .then(|| read_statement(&self.statement))
            .transpose()
    }

    /// Without the reference.
    fn overrides(&self) -> Result<Overrides> {
        let spec = Some(&self.spec).filter(|it| !it.trim().is_empty());
        // What does not parse would be taken for a file's name.
        spec.map(|it| Spec::parse(it)).transpose()?;
        Ok(Overrides {
            spec: spec.cloned(),
            function: self.function.clone(),
            ..Overrides::default()
        })
    }

    /// Tells a problem of the learner's own what its statement adds: the order of a function's parameters, the samples
    /// that its description allows, and how outputs compare.
    fn complete(&self, mut problem: Problem) -> Result<Problem> {
        let Some(markdown) = self.markdown()? else {
            return Ok(problem);
        };
        let Ok(draft) = problem.draft_with(Some(&markdown), &[]) else {
            return Ok(problem);
        };
        problem.take_output(&draft.output, true);
        if let Some(function) = &mut problem.checking.function {
            function.parameters = draft.parameters;
        } else if problem.inputs.tests.is_empty() {
            let mut samples = samples_in(&markdown);
            samples.retain(|(input, _)| {
                problem
                    .description()
                    .is_some_and(|spec| spec.validate(input.as_bytes()).is_ok())
            });
            problem.inputs.tests = (1..)
                .zip(samples)
                .map(|(number, (input, answer))| FixedTest::sample(number, input, answer))
                .collect();
        }
        Ok(problem)
    }

    /// As a problem of the learner's own.
    pub(super) fn problem(&self, site: &Site) -> Result<Problem> {
        if self.reference.is_blank() {
            return Err(Error::usage(say::no_reference()));
        }
        self.complete(Problem::of_texts(
            self.reference.source("Reference", site)?,
            &self.spec,
            self.function.as_deref(),
        )?)
    }
}

impl Site {
    fn problem_or_blank(&self, handle: Option<&str>) -> Result<Problem> {
        handle.map_or_else(|| Ok(Problem::blank("")), |handle| self.problem_at(handle))
    }

    pub(super) fn draft_description(
        &self,
        Pasted { text, handle }: Pasted,
        lang: Lang,
    ) -> Result<Message> {
        let statement = read_statement(&text)?;
        let draft = self
            .problem_or_blank(handle.as_deref())?
            .draft_with(Some(&statement), &[])?;
        Ok(Message::of(DraftedDescription::new(&draft, lang)))
    }

    pub(super) fn starter(&self, parts: Parts, lang: Lang) -> Result<Message> {
        let problem = parts.complete(
            self.problem_or_blank(parts.handle.as_deref())?
                .with(&parts.overrides()?)?,
        )?;
        Ok(Message::of(PlainText {
            text: self.workspace.starter(&problem, lang)?.into(),
        }))
    }

    pub(super) fn keep_parts(&self, parts: Parts, _: Lang) -> Result<Message> {
        let problem = self.problem_at(parts.handle.as_deref().unwrap_or_default())?;
        let mut overrides = parts.overrides()?;
        let folder = tempfile::Builder::new()
            .prefix("banrye-")
            .tempdir_in(crate::platform::temporary_folder())?;
        if !parts.reference.is_blank() {
            let source = parts.reference.source("Reference", self)?;
            let path = folder.path().join(source.file_name());
            files::write_whole(&path, &source.bytes()?)?;
            overrides.reference = Some(path);
        } else if overrides.spec.is_none() {
            return Err(Error::usage(say::nothing_to_keep()));
        }
        self.workspace.keep_parts(&problem, &overrides)?;
        let markdown = parts.markdown()?;
        self.workspace.keep_statement(
            &problem,
            markdown.as_deref(),
            &markdown.as_deref().map(samples_in).unwrap_or_default(),
        )?;
        self.forget_catalogue();
        Ok(Message::of(Saved {}))
    }

    pub(super) fn forget_parts(&self, parts: Parts, _: Lang) -> Result<Message> {
        self.workspace
            .forget_parts(&self.problem_at(parts.handle.as_deref().unwrap_or_default())?)?;
        self.forget_catalogue();
        Ok(Message::of(Saved {}))
    }
}
