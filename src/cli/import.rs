//! `import` and `export`.

use std::collections::HashSet;

use super::arguments;
use super::console::{Console, Status};
use crate::error::Result;
use crate::problem::Task;
use crate::render::json;
use crate::render::sheet::{GOOD, NOTICE};
use crate::web::{Server, receive_problems};
use crate::words::{Text, cli as say};
use crate::workspace::{Exported, Imported, Workspace, shell_command};

pub(super) fn import(
    options: arguments::Import,
    workspace: &Workspace,
    console: &Console,
) -> Result<Status> {
    console.catch_interrupts()?;
    let Some(path) = &options.path else {
        return listen(&options, console);
    };
    let made = workspace.import(
        path,
        options.into.as_deref(),
        options.force,
        console.lang,
        &console.control,
    )?;
    announce(&[made], &[], console)
}

/// Takes one problem, or a contest. One of a contest that cannot be written does not stop the rest.
fn listen(options: &arguments::Import, console: &Console) -> Result<Status> {
    let server = Server::bind(options.listen.unwrap_or_default())?;
    console.remark(&say::listening(server.address));
    let mut made = Vec::new();
    let mut failed = Vec::new();
    let mut names = HashSet::new();
    receive_problems(server, &console.control.cancel, |received| {
        let (draft, expected) = match received {
            Ok(received) => received,
            Err(refusal) => {
                console.remark(&say::skipped(refusal.text()));
                return false;
            }
        };
        let numbered = (2..).map(|number| format!("{}-{number}", draft.id));
        let name = [draft.id.clone()]
            .into_iter()
            .chain(numbered)
            .find(|name| names.insert(name.clone()));
        let folder = match &options.into {
            Some(folder) if expected <= 1 => folder.clone(),
            folder => folder
                .clone()
                .unwrap_or_default()
                .join(name.unwrap_or_default()),
        };
        match Imported::write(
            draft,
            &folder,
            options.force,
            console.lang,
            &console.control,
        ) {
            Ok(problem) => made.push(problem),
            Err(error) => failed.push(error),
        }
        names.len() >= expected
    })?;
    if made.is_empty()
        && let Some(error) = failed.pop()
    {
        return Err(error);
    }
    announce(
        &made,
        &failed
            .iter()
            .map(|error| error.text().clone())
            .collect::<Vec<_>>(),
        console,
    )
}

/// Tells of new problem folders, each with its notes, and of why others were skipped.
pub(super) fn announce(made: &[Imported], skipped: &[Text], console: &Console) -> Result<Status> {
    console.tell(
        || json::Imports::new(made, skipped, console.lang),
        |sheet| {
            for reason in skipped {
                sheet.line(NOTICE, &say::skipped(reason));
            }
            for Imported { problem, notes } in made {
                let folder = &problem.naming.handle;
                sheet.line(GOOD, &say::folder_made(folder, problem.inputs.tests.len()));
                for note in notes {
                    sheet.line(NOTICE, note);
                }
                match problem.require(Task::Run) {
                    Err(error) => sheet.line(NOTICE, error.text()),
                    Ok(()) if problem.can(Task::Judge) => {
                        sheet.command(
                            &say::to_judge(),
                            &shell_command([
                                "judge",
                                folder,
                                if problem.checking.function.is_some() {
                                    "solution.py"
                                } else {
                                    "main.cpp"
                                },
                            ]),
                        );
                    }
                    Ok(()) => sheet.line(NOTICE, &say::fill_in(folder)),
                }
            }
        },
    )?;
    Ok(Status::Well)
}

pub(super) fn export(
    options: arguments::Export,
    workspace: &Workspace,
    console: &Console,
) -> Result<Status> {
    let problem = workspace.problem(&options.problem)?;
    console.catch_interrupts()?;
    let Exported { tests, notes } = workspace.export(
        &problem,
        options.to,
        &options.dir,
        options.force,
        &console.control,
    )?;
    console.tell(
        || json::Exported::new(&options.dir, tests, &notes, console.lang),
        |sheet| {
            sheet.line(GOOD, &say::folder_made(options.dir.display(), tests));
            for note in &notes {
                sheet.line(NOTICE, note);
            }
        },
    )?;
    Ok(Status::Well)
}
