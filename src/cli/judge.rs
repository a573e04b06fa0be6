//! `judge`, on one program or on many.

use std::path::PathBuf;

use super::console::{Console, Status};
use super::watch::{Saved, watch};
use super::{arguments, target};
use crate::error::{Error, Result};
use crate::platform::expand_wildcards;
use crate::problem::Problem;
use crate::record::Author;
use crate::render::sheet::FAINT;
use crate::render::{group, json, table, text};
use crate::run::Source;
use crate::verdict::Verdict;
use crate::words::study as say;
use crate::workspace::{Many, Workspace, shell_command};

pub(super) fn judge(
    mut options: arguments::Judge,
    workspace: &Workspace,
    console: &Console,
) -> Result<Status> {
    options.target.names = options
        .target
        .names
        .into_iter()
        .flat_map(expand_wildcards)
        .collect();
    let page = options.html.as_deref();
    target::check_page(page)?;
    console.catch_interrupts()?;
    // The first word names the problem, unless it is alone or is itself a program.
    let (named, paths) = match &options.target.names[..] {
        [first, rest @ ..] if !rest.is_empty() && !first.is_file() => {
            (Some(first.to_string_lossy()), rest)
        }
        all => (None, all),
    };
    if paths.len() > 1 || paths.iter().any(|path| path.is_dir()) {
        return many(&options, named.as_deref(), paths, workspace, console);
    }
    let once = |workspace: &Workspace, problem: &Problem, program: &Source| {
        let author = if options.mine {
            Author::User
        } else {
            workspace.author_of(program)
        };
        let known = options.verdict.map(Into::into);
        let report = workspace.judge_as(author, problem, program, known, &console.control)?;
        target::write_page(page, (&report).into(), workspace, problem, console)?;
        console.tell(
            || json::Judged::new(&report, console.lang),
            |sheet| text::judged(sheet, &report, page),
        )?;
        Ok(Status::of(report.verdict == Verdict::Accepted))
    };
    if options.watch {
        return watch(&options.target, Saved::Watched, console, once);
    }
    let (problem, program) = options.target.resolve(workspace)?;
    once(workspace, &problem, &program)
}

/// Those that are named, and those in the folders that are.
fn programs_at(
    paths: &[PathBuf],
    options: &arguments::Judge,
    workspace: &Workspace,
) -> Result<Vec<Source>> {
    let mut programs = Vec::new();
    for path in paths {
        let found = if path.is_dir() {
            workspace.programs_in(path)?
        } else {
            vec![path.clone()]
        };
        if found.is_empty() {
            return Err(Error::usage(say::no_programs(path.display())));
        }
        programs.extend(found.into_iter().map(|path| Source {
            language: options.target.compiler.clone(),
            ..Source::file(path)
        }));
    }
    Ok(programs)
}

fn many(
    options: &arguments::Judge,
    named: Option<&str>,
    paths: &[PathBuf],
    workspace: &Workspace,
    console: &Console,
) -> Result<Status> {
    let for_one = [
        ("--watch", options.watch),
        ("--keep", options.target.keep),
        ("--forget", options.target.forget),
        ("--verdict", options.verdict.is_some()),
    ];
    if let Some((flag, _)) = for_one.into_iter().find(|&(_, is_given)| is_given) {
        return Err(Error::usage(say::one_program_only(flag)));
    }
    let programs = programs_at(paths, options, workspace)?;
    let parts = options.target.parts.overrides();
    let author = if options.mine {
        Author::User
    } else {
        Author::Other
    };
    let many = Many {
        named,
        parts: &parts,
        author,
        keeps_reports: options.html.is_some(),
    };
    let rows = workspace.judge_many(&programs, many, &console.control)?;
    if let Some(path) = &options.html {
        crate::files::write_whole(path, group::html(&rows, console.lang).as_bytes())?;
    }
    let wrong = rows.iter().find(|row| {
        row.judged
            .as_ref()
            .is_ok_and(|judged| judged.verdict != Verdict::Accepted)
    });
    let flags = parts.flags();
    let again = wrong.map(|row| {
        shell_command(
            ["judge"]
                .into_iter()
                .chain(named)
                .chain([row.file.as_str()])
                .chain(flags.iter().map(String::as_str)),
        )
    });
    console.tell(
        || json::Table::new(&rows, console.lang),
        |sheet| {
            table::text(sheet, &rows, programs.len(), again.as_deref());
            if let Some(path) = &options.html {
                sheet.line(FAINT, &say::table_written(path.display()));
            }
            if !options.mine {
                sheet.line(FAINT, &say::not_counted());
            }
        },
    )?;
    Ok(match wrong {
        _ if console.control.cancel.is_cancelled() => Status::Interrupted,
        Some(_) => Status::Wrong,
        None if rows.iter().any(|row| row.judged.is_err()) => Status::Failed,
        None => Status::Well,
    })
}
