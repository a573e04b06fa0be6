//! `show`.

use serde_json::{Value, json};

use super::arguments;
use super::console::{Console, Status};
use super::render::sheet::{FAINT, NOTICE, PLAIN, STRONG, Sheet, padded};
use crate::error::{Error, Result};
use crate::input::Spec;
use crate::problem::{Method, Problem, Task};
use crate::run::Source;
use crate::words::{Lang, cli as say, grouped, joined};
use crate::workspace::Workspace;

const SAMPLE_LINES: usize = 30;

/// A problem, with the files that are shown read.
struct Shown<'a> {
    problem: &'a Problem,
    statement: Option<String>,
    /// Each input, and its answer.
    samples: Vec<(String, Option<String>)>,
    /// Why it cannot be judged.
    refusal: Option<Error>,
}

pub(super) fn show(
    options: arguments::Show,
    workspace: &Workspace,
    console: &Console,
) -> Result<Status> {
    let problem = &workspace.problem(&options.problem)?;
    let mut samples = Vec::new();
    for test in problem.inputs.tests.iter().filter(|test| test.is_sample()) {
        samples.push((
            test.input.text()?,
            test.answer.as_ref().map(Source::text).transpose()?,
        ));
    }
    let statement = problem.statement.text(console.lang)?;
    let shown = Shown {
        problem,
        statement,
        samples,
        refusal: problem.require(Task::Judge).err(),
    };
    console.tell(|| shown.json(console.lang), |sheet| shown.print(sheet))?;
    Ok(Status::Well)
}

/// The greatest number that a method takes, if it stops short of the others.
fn reach(method: &Method) -> Option<u64> {
    (method.most < i128::MAX).then_some(method.most as u64)
}

impl Shown<'_> {
    fn judge_input(&self) -> Option<&str> {
        self.problem.inputs.spec.as_ref().map(Spec::text)
    }

    fn solve_input(&self) -> Option<&str> {
        self.problem
            .as_built_in()
            .map(|built_in| built_in.solve_spec.text())
    }

    fn programs(&self) -> Vec<&str> {
        self.problem.programs().map(Source::file_name).collect()
    }

    fn json(&self, lang: Lang) -> Value {
        let problem = self.problem;
        let sample =
            |(input, answer): &(String, Option<String>)| json!({"input": input, "output": answer});
        let method = |method: &Method| json!({"name": method.name, "about": (method.about)().get(lang), "up_to": reach(method)});
        json!({
            "id": problem.id(),
            "title": problem.title().get(lang),
            "url": problem.statement.link,
            "statement": self.statement,
            "time_limit_ms": problem.limits.time.as_millis() as u64,
            "memory_limit_mb": problem.limits.memory_mb,
            "input": self.judge_input(),
            "solve_input": self.solve_input(),
            "compare": problem.checking.compare.name(),
            "programs": self.programs(),
            "samples": self.samples.iter().map(sample).collect::<Value>(),
            "methods": problem.all_methods().iter().map(method).collect::<Value>(),
            "refused": self.refusal.as_ref().map(|error| error.text().get(lang)),
        })
    }

    fn print(&self, sheet: &mut Sheet) {
        let (problem, lang) = (self.problem, sheet.lang);
        sheet
            .span(
                STRONG,
                &format!("{}  {}", problem.id(), problem.title().get(lang)),
            )
            .end();
        sheet.line(
            FAINT,
            &say::limits(problem.limits.time.as_secs_f64(), problem.limits.memory_mb),
        );
        if let Some(link) = &problem.statement.link {
            sheet.span(FAINT, link).end();
        }
        if let Some(error) = &self.refusal {
            sheet.line(NOTICE, error.text());
        }
        sheet.gap();
        print_markdown(sheet, self.statement.as_deref().unwrap_or_default());
        for (number, (input, answer)) in (1..).zip(&self.samples) {
            sheet.excerpt(
                &say::sample_input(number),
                input.as_bytes(),
                None,
                SAMPLE_LINES,
            );
            if let Some(answer) = answer {
                sheet.excerpt(
                    &say::sample_output(number),
                    answer.as_bytes(),
                    None,
                    SAMPLE_LINES,
                );
            }
        }
        let method = |method: &Method| {
            let reach = reach(method)
                .map(|most| say::up_to(grouped(most)))
                .unwrap_or_default();
            format!(
                "{} {}{}",
                padded(method.name, 10),
                (method.about)().get(lang),
                reach.get(lang)
            )
        };
        sheet.messages(
            &say::judge_input(),
            self.judge_input().unwrap_or_default().as_bytes(),
        );
        sheet.messages(
            &say::solve_input(),
            self.solve_input().unwrap_or_default().as_bytes(),
        );
        sheet.messages(
            &say::methods(),
            joined(problem.all_methods().iter().map(method), "\n").as_bytes(),
        );
        sheet.messages(&say::programs(), self.programs().join("\n").as_bytes());
    }
}

/// Headings, list items and paragraphs.
fn print_markdown(sheet: &mut Sheet, text: &str) {
    for line in text.lines() {
        if line.trim().is_empty() {
            sheet.gap();
        } else if let Some(item) = line.strip_prefix("- ") {
            sheet.paragraph("- ", PLAIN, item);
        } else {
            let style = if line.starts_with('#') { STRONG } else { PLAIN };
            sheet.paragraph("", style, line.trim_start_matches(['#', ' ']));
        }
    }
}
