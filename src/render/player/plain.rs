//! The page's text alone, for a browser with scripts off.

use super::data::{CaseReport, Hint, Listing, PageData, Played};

pub(super) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

#[derive(Default)]
struct Markup(String);

impl Markup {
    /// An element that holds this as text.
    fn element(&mut self, tag: &str, text: &str) {
        self.0 += &format!("<{tag}>{}</{tag}>", escaped(text));
    }

    fn each<'a>(&mut self, tag: &str, texts: impl IntoIterator<Item = &'a String>) {
        for text in texts {
            self.element(tag, text);
        }
    }

    fn steps<'a>(&mut self, texts: impl Iterator<Item = &'a String>) {
        self.0 += "<ol>";
        self.each("li", texts);
        self.0 += "</ol>";
    }

    fn listings(&mut self, listings: &[Listing]) {
        for Listing { excerpt, title } in listings {
            let text: String = excerpt
                .lines
                .iter()
                .map(|parts| parts.concat() + "\n")
                .collect();
            self.element("h3", title);
            self.element("pre", &text);
        }
    }

    fn hint(&mut self, hint: &Hint) {
        self.0 += "<details>";
        self.element("summary", &hint.title);
        for line in &hint.lines {
            self.element("h3", &line.line.to_string());
            self.each("pre", &line.code);
            self.each("p", &line.reasons);
        }
        self.each("pre", &hint.diff);
        self.each("p", &hint.sentences);
        self.0 += "</details>";
    }

    fn report(&mut self, report: &CaseReport) {
        self.element("h2", &report.verdict);
        self.each("p", &report.sentences);
        self.listings(&report.texts);
        report.findings.iter().for_each(|hint| self.hint(hint));
        self.each("p", &report.summary);
        self.each("p", &report.hints);
        self.listings(&report.extras);
    }

    fn played(&mut self, played: Played) {
        match played {
            Played::OwnRun(run) => self.steps(run.steps.iter().map(|step| &step.text)),
            Played::Algorithm(explanation) => {
                self.element("h2", &explanation.about);
                self.steps(explanation.steps.iter().map(|step| &step.text));
                for question in &explanation.questions {
                    self.element("h2", &question.title);
                    self.each("p", &question.paragraphs);
                }
            }
        }
    }
}

/// Markup for the same data that the script is given.
pub(super) fn markup(data: &PageData) -> String {
    let mut markup = Markup::default();
    markup.element("h1", data.title);
    markup.each("p", data.labels.get("noScript"));
    if let Some(report) = &data.report {
        markup.report(report);
    }
    if let Some(played) = data.explanation {
        markup.played(played);
    }
    markup.0
}
