//! `explain`, and the pages that `judge` and `find` write.

use std::path::Path;

use serde_json::{Value, json};

use super::console::{Console, FAINT, NOTICE, PLAIN, STRONG, Sheet, visible};
use super::excerpt::Excerpt;
use super::report::Case;
use super::target::{self, Target};
use super::{Finding, arguments};
use crate::explain::{self, Explanation};
use crate::problem::Problem;
use crate::run::folders::write_whole;
use crate::words::{Result, Text, cli as say, explain as tell, grouped};

pub(super) fn explain(options: arguments::Explain, console: &Console) -> Result<Finding> {
    let (problem, file) = (target::problem(&options.given.problem)?, options.given.file.as_deref());
    explain::check_explainable(&problem)?;
    problem.method(options.method.as_deref())?;
    let input = target::input(&problem, problem.solve_spec.as_ref(), file)?;
    if options.compare {
        return compare(&problem, &input, console).map_err(target::in_file(file));
    }
    let explanation = explain::explain(&problem, &input, options.method.as_deref(), console.lang)
        .map_err(target::in_file(file))?;
    if let Some(path) = &options.html {
        crate::run::process::catch_interrupts()?;
        write_whole(
            path,
            explain::page(&title(&problem, console), Some(&explanation), None, console.lang).as_bytes(),
        )?;
    }
    console.tell(
        || json!(explanation),
        |sheet| match &options.html {
            Some(path) => sheet.line(PLAIN, &say::page_written(path.display())),
            None => narrate(sheet, &explanation),
        },
    )?;
    Ok(Finding::Well)
}

fn title(problem: &Problem, console: &Console) -> String {
    let title = console.say(&problem.title);
    visible(if title == problem.id { title.to_owned() } else { format!("{} {title}", problem.id) }.as_bytes())
}

fn narrate(sheet: &mut Sheet, explanation: &Explanation) {
    let Explanation { problem, title, method, about, code, steps, figures, questions, notes, .. } =
        explanation;
    sheet.span(STRONG, &format!("{problem} {title}")).end();
    sheet.paragraph("", FAINT, &format!("{method}: {about}"));
    notes.iter().for_each(|note| sheet.paragraph("", NOTICE, note));
    sheet.gap();
    for (letter, line) in ('a'..).zip(code) {
        sheet.paragraph(
            &format!("  {letter}  {}", &line[..line.len() - line.trim_start().len()]),
            PLAIN,
            line.trim_start(),
        );
    }
    let digits = steps.len().to_string().len();
    for (index, step) in steps.iter().enumerate() {
        sheet.gap();
        sheet.paragraph(
            &format!("{:digits$}. ({}) ", index + 1, char::from(b'a' + step.line as u8)),
            PLAIN,
            &step.text,
        );
        // A figure is large, so it is drawn once, when it is complete.
        let figures = if index + 1 == steps.len() { &figures[..] } else { &[] };
        step.panels.iter().for_each(|panel| sheet.panel(panel, figures));
    }
    for question in questions {
        sheet.gap();
        sheet.paragraph("", STRONG, &question.title);
        for paragraph in &question.paragraphs {
            sheet.paragraph("", PLAIN, paragraph);
            sheet.gap();
        }
        question.panel.iter().for_each(|panel| sheet.panel(panel, figures));
    }
}

fn compare(problem: &Problem, input: &[u8], console: &Console) -> Result<Finding> {
    let rows = explain::compare(problem, input)?;
    let object = || {
        let methods = rows.iter().map(|(method, cost)| {
            json!({"name": method.name, "steps": cost.map(|cost| cost.0), "seconds": cost.map(|cost| cost.1.as_secs_f64())})
        });
        json!({"problem": problem.id, "methods": methods.collect::<Value>()})
    };
    console.tell(object, |sheet| {
        let mut table = vec![console.say(&tell::compare_columns()).split('|').map(str::to_owned).collect()];
        table.extend(rows.iter().map(|(method, cost)| match cost {
            Some((steps, time)) => vec![method.name.to_owned(), grouped(steps), format!("{time:.1?}")],
            None => vec![
                method.name.to_owned(),
                "-".to_owned(),
                console.say(&tell::stops_at(grouped(method.most))).to_owned(),
            ],
        }));
        sheet.table("", &table);
        sheet.paragraph("", FAINT, console.say(&tell::what_a_step_is()));
    })?;
    Ok(Finding::Well)
}

/// The page for a verdict: the failing run if there is one, and the right algorithm on its input.
/// `summary` is a heading for when there is none, and then how the judging or the search went.
pub(super) fn write_report(
    path: &Path,
    target: &Target,
    case: Option<&Case>,
    summary: &[Text],
    console: &Console,
) -> Result<()> {
    const LINES: usize = 200;
    let listing = |title: Text, text: &[u8], mark: Option<usize>, lines: usize| {
        let mut listing = json!(Excerpt::of(text, mark, lines, 240));
        listing["title"] = console.say(&title).into();
        listing
    };
    let said =
        |texts: &[Text]| texts.iter().map(|text| visible(console.say(text).as_bytes())).collect::<Value>();
    let (mut texts, mut extras, mut explanation, mut hints) = (Vec::new(), Vec::new(), None, &[][..]);
    let (mut verdict, mut sentences) = (summary[0].clone(), summary[1..].to_vec());
    if let Some(case) = case {
        let (outcome, difference) = (case.outcome, case.outcome.judgement.difference);
        (verdict, hints) = (outcome.verdict().text(), &case.clues.hints);
        sentences = [case.reasons(), sentences].concat();
        texts.push(listing(say::input(), &outcome.input, None, LINES));
        texts.extend(
            outcome
                .expected
                .as_ref()
                .map(|expected| listing(say::expected(), expected, difference.map(|at| at[0]), LINES)),
        );
        texts.push(listing(say::actual(), &outcome.execution.output, difference.map(|at| at[1]), LINES));
        extras.extend(
            (!outcome.execution.errors.is_empty())
                .then(|| listing(say::error_stream(), &outcome.execution.errors, None, LINES)),
        );
        explanation = explain::explain(&target.problem, &outcome.input, None, console.lang).ok();
    }
    let source = String::from_utf8(target.source.text()?).unwrap_or_default().replace('\t', "    ");
    let line = case
        .and_then(Case::line)
        .map(|line| source.split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum());
    extras.extend((!source.is_empty()).then(|| listing(say::source(), source.as_bytes(), line, 2 * LINES)));
    let report = json!({
        "verdict": console.say(&verdict), "accepted": case.is_none(),
        "program": visible(target.source.name.as_bytes()), "sentences": said(&sentences), "hints": said(hints), "texts": texts, "extras": extras,
    });
    write_whole(
        path,
        explain::page(&title(&target.problem, console), explanation.as_ref(), Some(report), console.lang)
            .as_bytes(),
    )
}
