//! `explain`.

use std::path::Path;

use super::console::{Console, Status};
use super::{arguments, target};
use crate::error::Result;
use crate::files::write_whole;
use crate::problem::Problem;
use crate::render::page::title;
use crate::render::player::{self, Played};
use crate::render::sheet::PLAIN;
use crate::render::{explanation, json, steps};
use crate::words::report as say;
use crate::workspace::Workspace;

pub(super) fn explain(
    options: arguments::Explain,
    workspace: &Workspace,
    console: &Console,
) -> Result<Status> {
    let problem = workspace.problem(&options.given.problem)?;
    let file = options.given.file.as_deref();
    let method = options.method.as_deref();
    workspace.check_explainable(&problem)?;
    target::check_page(options.html.as_deref())?;
    if !workspace.has_pictures(&problem) && method.is_none() && !options.compare {
        return by_reference(&problem, file, options.html.as_deref(), workspace, console);
    }
    problem.method(method)?;
    let input = target::input(&problem, problem.solve_spec(), file, console)?;
    if options.compare {
        let costs = workspace
            .compare_methods(&problem, &input)
            .map_err(target::in_file(file))?;
        console.tell(
            || json::Comparison::new(problem.id(), &costs),
            |sheet| explanation::comparison(sheet, &costs),
        )?;
        return Ok(Status::Well);
    }
    let explained = workspace
        .explain(&problem, &input, method, console.lang)
        .map_err(target::in_file(file))?;
    if let Some(path) = &options.html {
        console.catch_interrupts()?;
        let title = title(problem.id(), console.say(problem.title()));
        let page = player::page(
            &title,
            Some(Played::Algorithm(&explained)),
            None,
            console.lang,
        );
        write_whole(path, page.as_bytes())?;
    }
    console.tell(
        || &explained,
        |sheet| match &options.html {
            Some(path) => sheet.line(PLAIN, &say::page_written(path.display())),
            None => explanation::text(sheet, &explained),
        },
    )?;
    Ok(Status::Well)
}

fn by_reference(
    problem: &Problem,
    file: Option<&Path>,
    page: Option<&Path>,
    workspace: &Workspace,
    console: &Console,
) -> Result<Status> {
    let input = target::input(problem, problem.description(), file, console)?;
    let run = workspace
        .trace_reference(problem, &input, &console.control)
        .map_err(target::in_file(file))?;
    let played = steps::of_reference(&run, console.lang);
    let title = title(problem.id(), console.say(problem.title()));
    if let Some(path) = page {
        write_whole(
            path,
            player::page(&title, Some(Played::OwnRun(&played)), None, console.lang).as_bytes(),
        )?;
    }
    console.tell(
        || json::ReferenceSteps::new(problem.id(), &played),
        |sheet| match page {
            Some(path) => sheet.line(PLAIN, &say::page_written(path.display())),
            None => steps::text(sheet, &title, &run),
        },
    )?;
    Ok(Status::Well)
}
