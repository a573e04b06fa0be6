//! `explain`.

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
