//! `describe`.

use std::path::{Path, PathBuf};

use super::arguments::Describe;
use super::console::{Console, Status};
use crate::describe::Draft;
use crate::error::{Error, Result};
use crate::files::{self, read_stream, read_text};
use crate::problem::{Overrides, Problem};
use crate::render::json;
use crate::render::sheet::{GOOD, NOTICE, PLAIN, STRONG, Sheet};
use crate::source::call::USUAL_NAME;
use crate::words::{Text, describe as say};
use crate::workspace::{LONGEST_PAGE_MB, Workspace, read_statement, samples_in, shell_command};

pub(super) fn describe(
    options: Describe,
    workspace: &Workspace,
    console: &Console,
) -> Result<Status> {
    let problem = match &options.problem {
        Some(name) if options.statement.is_some() || options.forget => {
            workspace.problem_to_keep_for(name)?
        }
        Some(name) => workspace.problem(name)?,
        None => Problem::blank(""),
    };
    if options.forget {
        return forget(&problem, workspace, console);
    }
    if let (Some(path), None, false) = (&options.starter, &options.statement, options.keep) {
        let written = write_starter(path, &problem, workspace, console)?;
        console.tell(
            || json::Started { file: path },
            |sheet| sheet.line(PLAIN, &written),
        )?;
        return Ok(Status::Well);
    }
    let markdown = options.statement.as_deref().map(statement).transpose()?;
    let mut samples = read_samples(&options.sample)?;
    let draft = problem.draft_with(
        markdown.as_deref(),
        &Vec::from_iter(samples.iter().map(|(input, _)| input.clone())),
    )?;
    let parts = parts_of(&draft, markdown.is_some());
    let mut done = Vec::new();
    if options.keep {
        samples.extend(markdown.as_deref().map(samples_in).unwrap_or_default());
        workspace.keep_parts(&problem, &parts)?;
        workspace.keep_statement(&problem, markdown.as_deref(), &samples)?;
        done.push(say::kept(problem.id()));
    }
    if let Some(path) = &options.starter {
        let mut described = problem.clone().with(&parts)?;
        described
            .checking
            .function
            .iter_mut()
            .for_each(|it| it.parameters.clone_from(&draft.parameters));
        done.push(write_starter(path, &described, workspace, console)?);
    }
    let may_keep = !options.keep && !draft.doubts.is_empty() && options.statement.is_none();
    console.tell(
        || json::Described::new(&draft, console.lang),
        |sheet| {
            text(sheet, &draft);
            done.iter().for_each(|words| sheet.line(GOOD, words));
            if may_keep {
                sheet.command(
                    &say::to_keep(),
                    &shell_command(["describe", &problem.naming.handle, "--keep"]),
                );
            }
        },
    )?;
    Ok(Status::Well)
}

/// The parts that a draft gives a problem. A statement that the problem has already has set how outputs compare.
fn parts_of(draft: &Draft, is_new_statement: bool) -> Overrides {
    let tolerance = if is_new_statement {
        draft.output.tolerance
    } else {
        None
    };
    Overrides {
        spec: Some(draft.spec.text().to_owned()),
        function: (!draft.parameters.is_empty()).then(|| USUAL_NAME.to_owned()),
        compare: tolerance.map(|error| format!("float:{error:e}")),
        ..Overrides::default()
    }
}

fn forget(problem: &Problem, workspace: &Workspace, console: &Console) -> Result<Status> {
    let forgotten = workspace.forget_parts(problem)?;
    let words = if forgotten {
        say::forgotten(problem.id())
    } else {
        say::nothing_was_kept(problem.id())
    };
    console.tell(
        || json::Forgotten { forgotten },
        |sheet| sheet.line(PLAIN, &words),
    )?;
    Ok(Status::Well)
}

/// From the files of each input and its answer, in turn.
fn read_samples(paths: &[PathBuf]) -> Result<Vec<(String, String)>> {
    let read = |path: &PathBuf| read_text(path, LONGEST_PAGE_MB);
    paths
        .chunks_exact(2)
        .map(|pair| Ok((read(&pair[0])?, read(&pair[1])?)))
        .collect()
}

fn statement(path: &Path) -> Result<String> {
    if path == Path::new("-") {
        return read_statement(&files::to_text(&read_stream(
            std::io::stdin().lock(),
            0,
            LONGEST_PAGE_MB,
        )?)?);
    }
    read_statement(&read_text(path, LONGEST_PAGE_MB)?).map_err(|error| error.within(path.display()))
}

/// Returns what to tell the user.
fn write_starter(
    path: &Path,
    problem: &Problem,
    workspace: &Workspace,
    console: &Console,
) -> Result<Text> {
    if path.exists() {
        return Err(Error::usage(say::file_exists(path.display())));
    }
    files::write_whole(path, workspace.starter(problem, console.lang)?.as_bytes())?;
    Ok(say::starter_written(path.display()))
}

fn text(sheet: &mut Sheet, draft: &Draft) {
    for line in draft.spec.text().lines() {
        sheet.span(PLAIN, line).end();
    }
    sheet.gap();
    if draft.doubts.is_empty() {
        sheet.line(GOOD, &say::no_doubt());
    } else {
        sheet.line(STRONG, &say::doubts());
    }
    let lang = sheet.lang;
    for doubt in &draft.doubts {
        sheet.paragraph("  - ", NOTICE, doubt.text().get(lang));
    }
    draft
        .output
        .remarks()
        .iter()
        .for_each(|it| sheet.line(PLAIN, it));
}
