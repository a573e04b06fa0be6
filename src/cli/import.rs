//! `import` and `export`.

use std::collections::HashSet;
use std::path::Path;

use serde_json::{Value, json};

use super::console::{Console, GOOD, NOTICE, shell_command};
use super::{Finding, arguments, target};
use crate::interop::{self, Listener};
use crate::problem::Problem;
use crate::run::process::catch_interrupts;
use crate::words::{Result, Text, cli as say};

pub(super) fn import(options: arguments::Import, console: &Console) -> Result<Finding> {
    catch_interrupts()?;
    let Some(path) = &options.path else { return listen(&options, console) };
    let draft = interop::import(path)?;
    // The problem is named after the folder that it came from, which must stay where it is.
    let holds_source = |name: &str| {
        Path::new(name)
            .canonicalize()
            .is_ok_and(|folder| path.canonicalize().is_ok_and(|it| it.starts_with(folder)))
    };
    let name = if holds_source(&draft.id) { format!("{}-problem", draft.id) } else { draft.id.clone() };
    let folder = options.into.unwrap_or_else(|| name.into());
    announce(&[draft.write(&folder, options.force, console.lang)?], &[], console)
}

/// Takes one problem, or a contest. One of a contest that cannot be written does not stop the rest.
fn listen(options: &arguments::Import, console: &Console) -> Result<Finding> {
    let listener = Listener::open(options.listen.unwrap_or_default())?;
    console.remark(&say::listening(listener.address()?));
    let (mut made, mut failed, mut names, mut expected) = (Vec::new(), Vec::new(), HashSet::new(), 1);
    while names.len() < expected {
        let draft;
        (draft, expected) = match listener.receive()? {
            Ok(received) => received,
            Err(refusal) => {
                console.remark(&say::skipped(refusal.text()));
                continue;
            }
        };
        let numbered = (2..).map(|number| format!("{}-{number}", draft.id));
        let name = [draft.id.clone()].into_iter().chain(numbered).find(|name| names.insert(name.clone()));
        let folder = match &options.into {
            Some(folder) if expected <= 1 => folder.clone(),
            folder => folder.clone().unwrap_or_default().join(name.unwrap_or_default()),
        };
        match draft.write(&folder, options.force, console.lang) {
            Ok(problem) => made.push(problem),
            Err(error) => failed.push(error),
        }
    }
    if made.is_empty()
        && let Some(error) = failed.pop()
    {
        return Err(error);
    }
    announce(&made, &failed.iter().map(|error| error.text().clone()).collect::<Vec<_>>(), console)
}

/// Tells of new problem folders, each with its notes, and of why others were skipped.
pub(super) fn announce(
    made: &[(Problem, Vec<Text>)],
    skipped: &[Text],
    console: &Console,
) -> Result<Finding> {
    let object = |(problem, notes): &(Problem, Vec<Text>)| json!({"folder": problem.handle, "title": console.say(&problem.title), "tests": problem.tests.len(), "notes": console.say_all(notes)});
    console.tell(
        || json!({"problems": made.iter().map(object).collect::<Value>(), "skipped": console.say_all(skipped)}),
        |sheet| {
 skipped.iter().for_each(|reason| sheet.line(NOTICE, &say::skipped(reason)));
            for (problem, notes) in made {
                sheet.line(GOOD, &say::folder_made(&problem.handle, problem.tests.len()));
                notes.iter().for_each(|note| sheet.line(NOTICE, note));
                match problem.check_judgeable() {
                    Ok(()) => sheet
                        .command(&say::to_judge(), &shell_command(["judge", &problem.handle, "main.cpp"])),
                    Err(error) if problem.refusal.is_some() => sheet.line(NOTICE, error.text()),
                    Err(_) => sheet.line(NOTICE, &say::fill_in(&problem.handle)),
                }
            }
        },
    )?;
    Ok(Finding::Well)
}

pub(super) fn export(options: arguments::Export, console: &Console) -> Result<Finding> {
    let problem = target::problem(&options.problem)?;
    catch_interrupts()?;
    let (tests, notes) =
        interop::export(&problem, options.to, &options.dir, options.force, &|text| console.progress(text))?;
    console.tell(
        || json!({"folder": options.dir.to_string_lossy(), "tests": tests, "notes": console.say_all(&notes)}),
        |sheet| {
            sheet.line(GOOD, &say::folder_made(options.dir.display(), tests));
            notes.iter().for_each(|note| sheet.line(NOTICE, note));
        },
    )?;
    Ok(Finding::Well)
}
