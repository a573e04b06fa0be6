//! `describe`, and the drafts that stand in where a problem has a statement and nothing else.

use super::commands::shell_command;
use super::definition::Workspace;
use crate::control::Control;
use crate::describe::{self, Doubt, Draft, Output};
use crate::error::{Error, Result};
use crate::problem::{Certainty, Compare, Drafted, FixedTest, Judged, Latitude, Problem, Rule};
use crate::run::Source;
use crate::statement::{Document, as_markdown, of_statement};
use crate::words::{Lang, Text, describe as say, joined};

/// A saved page holds far more than its statement.
pub(crate) const LONGEST_PAGE_MB: u64 = 16;
/// How many doubts a report lists.
const DOUBTS_SHOWN: usize = 4;

fn markdown_of(problem: &Problem) -> Result<Option<String>> {
    of_statement(&problem.statement, Lang::Ko)
}

fn sample_inputs(problem: &Problem) -> Result<Vec<String>> {
    let samples = problem
        .inputs
        .tests
        .iter()
        .filter(|it| it.is_sample() && !it.printed && problem.checking.function.is_none());
    samples.map(|it| it.input.text()).collect()
}

/// A statement as it was saved or pasted, as Markdown.
pub(crate) fn read_statement(text: &str) -> Result<String> {
    if !text.contains("</") {
        describe::check_size(text.len())?;
    }
    Ok(as_markdown(text))
}

/// The samples that a statement shows with their answers.
pub(crate) fn samples_in(markdown: &str) -> Vec<(String, String)> {
    let document = Document::of_markdown(markdown);
    let calls = document.calls().into_iter().filter_map(|mut call| {
        let result = call.pop()?.json() + "\n";
        Some((
            format!(
                "solution({})\n",
                joined(call.iter().map(|it| it.json()), ", ")
            ),
            result,
        ))
    });
    document
        .samples
        .into_iter()
        .filter_map(|(input, answer)| Some((input, answer?)))
        .chain(calls)
        .collect()
}

impl Draft {
    /// The draft for a statement in plain text, Markdown, TeX or HTML. `samples` are inputs beside those that it shows.
    ///
    /// ```
    /// let statement = "Input\nThe first line has N (1 <= N <= 50).\nThe second line has N integers, each between 0 and 9.";
    /// let draft = banrye::Draft::of_statement(statement, &["2\n7 0\n".to_owned()])?;
    /// assert_eq!(draft.spec.text(), "N:1..50\nA:0..9 * N");
    /// assert!(draft.doubts.is_empty());
    /// # Ok::<(), banrye::Error>(())
    /// ```
    pub fn of_statement(statement: &str, samples: &[String]) -> Result<Draft> {
        describe::draft(&read_statement(statement)?, samples)
    }
}

impl Problem {
    /// The description that its statement and its samples seem to give.
    pub fn draft(&self) -> Result<Draft> {
        self.draft_with(None, &[])
    }

    /// The same with another statement, in Markdown, or with more samples.
    pub(crate) fn draft_with(&self, markdown: Option<&str>, samples: &[String]) -> Result<Draft> {
        let own = if markdown.is_none() {
            markdown_of(self)?
        } else {
            None
        };
        let markdown = markdown
            .or(own.as_deref())
            .ok_or_else(|| Error::problem(say::no_statement(self.id())))?;
        describe::draft(markdown, &[&sample_inputs(self)?, samples].concat())
    }

    /// With what its statement adds to its parts. A statement that cannot be read adds nothing.
    pub(super) fn completed_by_statement(mut self) -> Problem {
        let wants_draft = !self.can_draw()
            && self
                .inputs
                .validator
                .as_ref()
                .is_none_or(|it| it.is_filter())
            && self.inputs.tests.iter().all(FixedTest::is_sample);
        let wants_tolerance = self.checking.checker.is_none()
            && self.checking.compare == Compare::BOJ
            && self.checking.judged != Judged::ByOutput;
        let is_wanted = wants_draft || wants_tolerance || self.checking.function.is_some();
        if !is_wanted || self.checking.judged == Judged::Interactively {
            return self;
        }
        let Ok(Some(markdown)) = markdown_of(&self) else {
            return self;
        };
        if let Some(function) = &mut self.checking.function {
            function.parameters = Document::of_markdown(&markdown)
                .table
                .into_iter()
                .next()
                .unwrap_or_default();
            function.parameters.pop();
        }
        let draft = if wants_draft {
            self.draft_with(Some(&markdown), &[]).ok()
        } else {
            None
        };
        if let Some(draft) = &draft {
            self.take_output(&draft.output, wants_tolerance);
        } else if wants_tolerance && let Ok(output) = describe::read_output(&markdown) {
            self.take_output(&output, wants_tolerance);
        }
        let is_of_use = |draft: &Draft| {
            draft.parameters.is_empty() == self.checking.function.is_none()
                && !draft.is_unfounded
                && (draft.doubts.is_empty() || self.has_reference())
        };
        if let Some(draft) = draft.filter(is_of_use) {
            self.inputs.drafted = Some(Drafted {
                certainty: draft.certainty(),
                note: self.note_on(&draft),
            });
            self.inputs.spec = Some(draft.spec);
        }
        self
    }

    pub(crate) fn take_output(&mut self, output: &Output, is_open: bool) {
        self.checking.promised_most = output.most;
        if output.is_free && matches!(self.checking.judged, Judged::Unstated(_)) {
            self.checking.judged = Judged::Unstated(Latitude::ANYTHING);
        } else if is_open
            && !output.is_free
            && let Some(error) = output.tolerance
        {
            // An accepted program may itself be off by that much.
            let error = if self.is_borrowing() {
                2.0 * error
            } else {
                error
            };
            self.checking.compare = Compare {
                rule: Rule::Float {
                    absolute: error,
                    relative: error,
                },
                ignores_case: false,
            };
            self.checking.judged = Judged::ByOutput;
        }
    }

    fn note_on(&self, draft: &Draft) -> Text {
        let spec = joined(
            draft.spec.text().lines().map(|line| format!("  {line}")),
            "\n",
        );
        if draft.doubts.is_empty() {
            return say::draft_is_used(spec);
        }
        let doubts = Vec::from_iter(
            draft
                .doubts
                .iter()
                .take(DOUBTS_SHOWN)
                .map(Doubt::text)
                .map(say::listed),
        );
        let command = shell_command(["describe", &self.naming.handle, "--keep"]);
        let doubts = Text::join(&doubts, "\n");
        if draft.certainty() == Certainty::MissesARule {
            say::draft_misses_a_rule(spec, doubts, command)
        } else {
            say::draft_has_doubts(spec, doubts, command)
        }
    }

    /// Whether a slow, obvious solution is all that a search lacks.
    pub(crate) fn lacks_only_a_reference(&self) -> bool {
        !self.has_reference() && (self.can_draw() || self.drawing_validator().is_some())
    }
}

impl Workspace {
    /// The start of a slow solution in Python, which reads the input as the problem's description says.
    pub(crate) fn starter(&self, problem: &Problem, lang: Lang) -> Result<String> {
        let comment = |text: Text| format!("# {}\n", text.get(lang));
        let control = Control::default();
        let with_reference = Problem {
            answers: crate::problem::Answers::from_references(
                vec![Source::held("", Vec::new())],
                true,
            ),
            ..problem.clone()
        };
        let jury = self.jury(&with_reference, &control);
        let drafted = if problem.is_described() {
            None
        } else {
            problem.draft().ok().map(|it| it.spec)
        };
        let spec = problem.description().or(drafted.as_ref()).or(jury.sketch());
        let spec = spec.ok_or_else(|| Error::problem(say::nothing_to_start_from(problem.id())))?;
        let Some(function) = &problem.checking.function else {
            return Ok(format!(
                "{}\n{}",
                spec.python_reader(),
                comment(say::print_the_answer())
            ));
        };
        let offered = || {
            spec.offers()
                .iter()
                .map(|it| it.name().to_owned())
                .collect()
        };
        let parameters = if function.parameters.is_empty() {
            offered()
        } else {
            function.parameters.clone()
        };
        Ok(format!(
            "def {}({}):\n    {}    raise NotImplementedError\n",
            function.name(),
            parameters.join(", "),
            comment(say::return_the_answer())
        ))
    }
}
