//! `explain`.

use std::path::Path;

use serde_json::{Value, json};

use super::console::{Console, FAINT, NOTICE, PLAIN, STRONG, Sheet, visible};
use super::{Finding, arguments, target};
use crate::explain::{self, Explanation};
use crate::problem::Problem;
use crate::run::folders::write_whole;
use crate::words::{Result, cli as say, explain as tell, grouped};

pub(super) fn explain(options: arguments::Explain, console: &Console) -> Result<Finding> {
    let (problem, file) = (target::problem(&options.given.problem)?, options.given.file.as_deref());
    explain::check_explainable(&problem)?;
    check_page(options.html.as_deref())?;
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

/// `--html` with its file forgotten takes the next word, which is the user's input or source. So a
/// file with anything in it is replaced only if it is named as a page, or begins as one.
pub(super) fn check_page(path: Option<&Path>) -> Result<()> {
    let Some(path) = path else { return Ok(()) };
    let is_named =
        path.extension().is_some_and(|end| ["html", "htm"].iter().any(|it| end.eq_ignore_ascii_case(it)));
    let begins_as_one = || {
        let mut start = [0; 15];
        std::fs::File::open(path)
            .and_then(|mut file| std::io::Read::read_exact(&mut file, &mut start))
            .is_ok()
            && &start == b"<!doctype html>"
    };
    let holds_work = path.metadata().is_ok_and(|about| about.is_file() && about.len() > 0);
    if holds_work && !is_named && !begins_as_one() {
        return Err(target::usage(say::not_a_page(path.display())));
    }
    Ok(())
}

pub(super) fn title(problem: &Problem, console: &Console) -> String {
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
