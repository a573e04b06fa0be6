//! `explain`.

use serde_json::{Value, json};

use super::console::{Console, Status};
use super::{arguments, target};
use crate::error::Result;
use crate::explain::{self, Explanation};
use crate::files::write_whole;
use crate::problem::Problem;
use crate::render::page::title;
use crate::render::sheet::{FAINT, NOTICE, PLAIN, STRONG, Sheet};
use crate::words::{explain as tell, grouped, report as say};
use crate::workspace::Workspace;

pub(super) fn explain(
    options: arguments::Explain,
    workspace: &Workspace,
    console: &Console,
) -> Result<Status> {
    let problem = workspace.problem(&options.given.problem)?;
    let file = options.given.file.as_deref();
    explain::check_explainable(&problem)?;
    target::check_page(options.html.as_deref())?;
    problem.method(options.method.as_deref())?;
    let input = target::input(&problem, problem.solve_spec(), file, console)?;
    if options.compare {
        return compare(&problem, &input, console).map_err(target::in_file(file));
    }
    let explanation = explain::explain(&problem, &input, options.method.as_deref(), console.lang)
        .map_err(target::in_file(file))?;
    if let Some(path) = &options.html {
        console.catch_interrupts()?;
        write_whole(
            path,
            explain::page(
                &title(problem.id(), console.say(problem.title())),
                Some(serde_json::json!(explanation)),
                None,
                console.lang,
            )
            .as_bytes(),
        )?;
    }
    console.tell(
        || json!(explanation),
        |sheet| match &options.html {
            Some(path) => sheet.line(PLAIN, &say::page_written(path.display())),
            None => narrate(sheet, &explanation),
        },
    )?;
    Ok(Status::Well)
}

fn narrate(sheet: &mut Sheet, explanation: &Explanation) {
    let Explanation {
        problem,
        title,
        method,
        about,
        code,
        steps,
        figures,
        questions,
        notes,
        ..
    } = explanation;
    sheet.span(STRONG, &format!("{problem} {title}")).end();
    sheet.paragraph("", FAINT, &format!("{method}: {about}"));
    for note in notes {
        sheet.paragraph("", NOTICE, note);
    }
    sheet.gap();
    for (letter, line) in ('a'..).zip(code) {
        sheet.paragraph(
            &format!(
                "  {letter}  {}",
                &line[..line.len() - line.trim_start().len()]
            ),
            PLAIN,
            line.trim_start(),
        );
    }
    let digits = steps.len().to_string().len();
    for (index, step) in steps.iter().enumerate() {
        sheet.gap();
        sheet.paragraph(
            &format!(
                "{:digits$}. ({}) ",
                index + 1,
                char::from(b'a' + step.line as u8)
            ),
            PLAIN,
            &step.text,
        );
        // A figure is large, so it is drawn once, when it is complete.
        let figures = if index + 1 == steps.len() {
            &figures[..]
        } else {
            &[]
        };
        for panel in &step.panels {
            sheet.panel(panel, figures);
        }
    }
    for question in questions {
        sheet.gap();
        sheet.paragraph("", STRONG, &question.title);
        for paragraph in &question.paragraphs {
            sheet.paragraph("", PLAIN, paragraph);
            sheet.gap();
        }
        if let Some(panel) = &question.panel {
            sheet.panel(panel, figures);
        }
    }
}

fn compare(problem: &Problem, input: &[u8], console: &Console) -> Result<Status> {
    let rows = explain::compare(problem, input)?;
    let object = || {
        let methods = rows.iter().map(|(method, cost)| {
            json!({"name": method.name, "steps": cost.map(|cost| cost.0), "seconds": cost.map(|cost| cost.1.as_secs_f64())})
        });
        json!({"problem": problem.id(), "methods": methods.collect::<Value>()})
    };
    console.tell(object, |sheet| {
        let mut table = vec![
            console
                .say(&tell::compare_columns())
                .split('|')
                .map(str::to_owned)
                .collect(),
        ];
        table.extend(rows.iter().map(|(method, cost)| match cost {
            Some((steps, time)) => vec![
                method.name.to_owned(),
                grouped(steps),
                format!("{time:.1?}"),
            ],
            None => vec![
                method.name.to_owned(),
                "-".to_owned(),
                console.say(&tell::stops_at(grouped(method.most))).to_owned(),
            ],
        }));
        sheet.table("", &table);
        sheet.paragraph("", FAINT, console.say(&tell::what_a_step_is()));
    })?;
    Ok(Status::Well)
}
