//! `import` and `export`.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::console::{Console, GOOD, NOTICE, shell_command};
use super::{Finding, arguments, target};
use crate::interop::{self, Draft, Listener};
use crate::problem::Problem;
use crate::run::process::catch_interrupts;
use crate::words::{Result, Text, cli as say};

pub(super) fn import(options: arguments::Import, console: &Console) -> Result<Finding> {
    catch_interrupts()?;
    let write = |draft: Draft, among_others: bool| {
        let folder = match &options.into {
            Some(folder) if among_others => folder.join(&draft.id),
            folder => folder.clone().unwrap_or_else(|| PathBuf::from(&draft.id)),
        };
        draft.write(&folder, options.force, console.lang)
    };
    if let Some(path) = &options.path {
        return announce(&[write(interop::import(path)?, false)?], console);
    }
    let listener = Listener::open(options.listen.unwrap_or_default())?;
    console.remark(&say::listening(listener.address()?));
    let (mut made, mut expected) = (Vec::new(), 1);
    while made.len() < expected {
        match listener.receive()? {
            Ok((draft, batch)) => {
                expected = batch;
                made.push(write(draft, batch > 1)?);
            }
            Err(refusal) => console.remark(&say::skipped(refusal.text())),
        }
    }
    announce(&made, console)
}

/// Tells of new problem folders, each with its notes.
pub(super) fn announce(made: &[(Problem, Vec<Text>)], console: &Console) -> Result<Finding> {
    let object = |(problem, notes): &(Problem, Vec<Text>)| json!({"folder": problem.handle, "title": console.say(&problem.title), "tests": problem.tests.len(), "notes": console.say_all(notes)});
    console.tell(
        || json!({"problems": made.iter().map(object).collect::<Value>()}),
        |sheet| {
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
