//! Reports as the page that `--html` writes: the failing run, and the right algorithm on its input.

use super::excerpt::Excerpt;
use super::player::data::{CaseReport, Hint, Listing, Played};
use super::sheet::visible;
use super::{player, texts};
use crate::verdict::Verdict;
use crate::words::{Lang, Text, report as say};
use crate::workspace::{Claim, Compilation, FindReport, JudgeReport, Run, RunReport, Subject};

/// The most lines of one text that a page holds, and the bytes that they share.
const LINES: usize = 2000;
const TEXT_BYTES: usize = 500_000;

/// What the pages of `judge`, `find` and `why` have in common.
pub(crate) struct Page<'a> {
    subject: &'a Subject,
    compilation: &'a Compilation,
    heading: Text,
    /// What is established, and the notes.
    summary: Vec<Text>,
    /// How the search ran.
    details: &'a [Text],
    pub failure: Option<&'a Run>,
    /// The line of the source to mark.
    line: Option<usize>,
    is_accepted: bool,
    /// More texts, to go beside the failing run's.
    pub(super) beside: Vec<(Text, &'a [u8])>,

    pub(super) findings: Vec<Hint>,
}

impl<'a> From<&'a JudgeReport> for Page<'a> {
    fn from(report: &'a JudgeReport) -> Self {
        Page {
            subject: &report.subject,
            compilation: &report.compilation,
            heading: report.verdict.text(),
            is_accepted: report.verdict == Verdict::Accepted,
            summary: report
                .compilation
                .succeeded
                .then_some(&report.summary)
                .into_iter()
                .chain(&report.notes)
                .cloned()
                .collect(),
            details: &[],
            line: report.failure.as_ref().and_then(|run| run.line),
            beside: Vec::new(),
            findings: Vec::new(),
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
            is_accepted: verdict.is_none(),
            summary: [&report.summary[..], &report.notes].concat(),
            details: &report.details,
            line: report.failure.as_ref().and_then(|run| run.line),
            beside: report
                .unchecked
                .iter()
                .flat_map(texts::unchecked)
                .map(|it| (it.title, it.text))
                .collect(),
            findings: Vec::new(),
            failure: report.failure.as_ref(),
        }
    }
}

impl<'a> From<&'a RunReport> for Page<'a> {
    fn from(report: &'a RunReport) -> Self {
        let run = report.run.as_ref();
        let verdict = run.map_or(Some(Verdict::CompileError), |run| run.verdict);
        Page {
            subject: &report.subject,
            compilation: &report.compilation,
            heading: match verdict {
                Some(verdict) => verdict.text(),
                None if report.invalid.is_some() => say::ran_on_invalid(""),
                None => say::unjudged(""),
            },
            is_accepted: verdict.is_none_or(|verdict| verdict == Verdict::Accepted),
            summary: run
                .map(|run| super::text::usage(run.usage))
                .into_iter()
                .chain(report.notes.clone())
                .collect(),
            details: &[],
            line: run.and_then(|run| run.line),
            beside: Vec::new(),
            findings: Vec::new(),
            failure: run,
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
    pub(crate) fn is_compiled(&self) -> bool {
        self.compilation.succeeded
    }

    /// The line of the source that the failure or the compiler points at.
    pub(crate) fn marked_line(&self) -> Option<usize> {
        let of_compiler = || super::compile_error::line_of(self.compilation.messages.get(Lang::En));
        if self.is_compiled() {
            self.line
        } else {
            of_compiler()
        }
    }

    pub(crate) fn html(&self, explanation: Option<Played>, lang: Lang) -> String {
        // A learner's own run has the source in its player.
        let report = self.data(!matches!(explanation, Some(Played::OwnRun(_))), lang);
        player::page(
            &visible(self.subject.heading().get(lang).as_bytes()),
            explanation,
            Some(report),
            lang,
        )
    }

    pub(crate) fn data(&self, with_source: bool, lang: Lang) -> CaseReport {
        let listing = |title: Text, text: &[u8], mark: Option<usize>, lines: usize| {
            let held = text.split(|&byte| byte == b'\n').take(lines).count();
            Listing {
                excerpt: Excerpt::of(text, mark, lines, TEXT_BYTES / held),
                title: title.get(lang).to_owned(),
            }
        };
        let said = |texts: &[Text]| {
            texts
                .iter()
                .map(|text| visible(text.get(lang).as_bytes()))
                .collect()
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
            texts.extend(
                texts::texts(run)
                    .into_iter()
                    .map(|it| listing(it.title, it.text, it.mark, LINES)),
            );
            if !run.errors.is_empty() {
                extras.push(listing(say::error_stream(), &run.errors, None, LINES));
            }
        }

        texts.extend(
            self.beside
                .iter()
                .map(|(title, text)| listing(title.clone(), text, None, LINES)),
        );

        let source = self.subject.source.replace('\t', "    ");
        if with_source && !source.is_empty() {
            let start_of = |line: usize| {
                source
                    .split_inclusive('\n')
                    .take(line.saturating_sub(1))
                    .map(str::len)
                    .sum()
            };
            let mark = self.marked_line().map(start_of);
            extras.push(listing(say::source(), source.as_bytes(), mark, 2 * LINES));
        }
        CaseReport {
            verdict: self.heading.get(lang).to_owned(),
            accepted: self.is_accepted,
            program: visible(self.subject.program.as_bytes()),
            sentences: said(&sentences),
            summary: said(&self.summary),
            details: said(self.details),
            hints: said(self.failure.map_or(&[], |run| &run.clues.hints)),
            texts,
            findings: self.findings.clone(),
            extras,
        }
    }
}
