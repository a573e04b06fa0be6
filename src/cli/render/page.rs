//! Reports as the page that `--html` writes: the failing run, and the right algorithm on its input.

use serde_json::{Value, json};

use super::excerpt::Excerpt;
use super::sheet::visible;
use crate::explain::{self, Explanation};
use crate::verdict::Verdict;
use crate::words::{Lang, Text, report as say};
use crate::workspace::{Claim, Compilation, FindReport, JudgeReport, Run, Subject};

const LINES: usize = 200;
const LINE_BYTES: usize = 240;

/// What the pages of `judge` and `find` have in common.
pub(crate) struct Page<'a> {
    subject: &'a Subject,
    compilation: &'a Compilation,
    heading: Text,
    summary: Vec<Text>,
    pub failure: Option<&'a Run>,
}

impl<'a> From<&'a JudgeReport> for Page<'a> {
    fn from(report: &'a JudgeReport) -> Self {
        Page {
            subject: &report.subject,
            compilation: &report.compilation,
            heading: report.verdict.text(),
            summary: Vec::from_iter(report.compilation.succeeded.then(|| report.summary.clone())),
            failure: report.failure.as_ref(),
        }
    }
}

impl<'a> From<&'a FindReport> for Page<'a> {
    fn from(report: &'a FindReport) -> Self {
        let verdict = match report.claim {
            Claim::DoesNotCompile => Some(Verdict::CompileError),
            _ => report.failure.as_ref().and_then(|run| run.verdict),
        };
        Page {
            subject: &report.subject,
            compilation: &report.compilation,
            heading: verdict.map_or_else(say::none_found, Verdict::text),
            summary: [&report.summary[..], &report.details].concat(),
            failure: report.failure.as_ref(),
        }
    }
}

/// A problem's number and title, or just the one if they are the same.
pub(crate) fn title(id: &str, title: &str) -> String {
    visible(
        if title == id {
            title.to_owned()
        } else {
            format!("{id} {title}")
        }
        .as_bytes(),
    )
}

impl Page<'_> {
    pub(crate) fn html(&self, explanation: Option<&Explanation>, lang: Lang) -> String {
        let listing = |title: Text, text: &[u8], mark: Option<usize>, lines: usize| {
            let mut listing = json!(Excerpt::of(text, mark, lines, LINE_BYTES));
            listing["title"] = title.get(lang).into();
            listing
        };
        let said = |texts: &[Text]| {
            texts
                .iter()
                .map(|text| visible(text.get(lang).as_bytes()))
                .collect::<Value>()
        };

        let mut texts = Vec::new();
        let mut extras = Vec::new();
        let mut sentences = Vec::new();
        if !self.compilation.succeeded {
            extras.push(listing(
                say::compiler_says(),
                self.compilation.messages.get(lang).as_bytes(),
                None,
                LINES,
            ));
        }
        if let Some(run) = self.failure {
            sentences.extend(run.reason.iter().chain(&run.remarks).cloned());
            texts.push(listing(say::input(), &run.input, None, LINES));
            if let Some(expected) = &run.expected {
                texts.push(listing(
                    say::expected(),
                    expected,
                    run.difference.map(|at| at[0]),
                    LINES,
                ));
            }
            texts.push(listing(
                say::actual(),
                &run.output,
                run.difference.map(|at| at[1]),
                LINES,
            ));
            if !run.errors.is_empty() {
                extras.push(listing(say::error_stream(), &run.errors, None, LINES));
            }
        }
        sentences.extend_from_slice(&self.summary);

        let source = self.subject.source.replace('\t', "    ");
        if !source.is_empty() {
            let start_of = |line: usize| {
                source
                    .split_inclusive('\n')
                    .take(line.saturating_sub(1))
                    .map(str::len)
                    .sum()
            };
            let mark = self.failure.and_then(|run| run.line).map(start_of);
            extras.push(listing(say::source(), source.as_bytes(), mark, 2 * LINES));
        }
        let report = json!({
            "verdict": self.heading.get(lang),
            "accepted": self.compilation.succeeded && self.failure.is_none(),
            "program": visible(self.subject.program.as_bytes()),
            "sentences": said(&sentences),
            "hints": said(self.failure.map_or(&[], |run| &run.clues.hints)),
            "texts": texts,
            "extras": extras,
        });
        explain::page(
            &title(&self.subject.problem, self.subject.title.get(lang)),
            explanation,
            Some(report),
            lang,
        )
    }
}
