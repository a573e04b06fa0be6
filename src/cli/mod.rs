//! Arguments, terminal output and JSON. Nothing below this layer prints or exits.

mod arguments;
mod check;
mod console;
mod doctor;
mod drawing;
mod excerpt;
mod explain;
mod find;
mod generate;
mod import;
mod judge;
mod library;
mod list;
mod new;
mod report;
mod report_page;
mod run;
mod shell;
mod show;
mod solve;
mod target;
mod usage;
mod validate;

use std::process::ExitCode;

use arguments::Command;
use console::Console;

use crate::words::{ErrorKind, Result};

/// What a command that did its job found.
#[derive(Clone, Copy, PartialEq)]
enum Finding {
    Well = 0,
    Wrong = 1,
    Interrupted = 130,
}

impl Finding {
    fn of(well: bool) -> Finding {
        if well { Finding::Well } else { Finding::Wrong }
    }
}

/// The whole command-line program.
pub fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().collect();
    let console = Console::new(&arguments);
    let outcome = usage::parse(arguments, &console)
        .and_then(|command| command.map_or(Ok(Finding::Well), |command| dispatch(command, &console)));
    match outcome {
        Ok(finding) => ExitCode::from(finding as u8),
        Err(error) if error.kind() == ErrorKind::ClosedPipe => ExitCode::SUCCESS,
        Err(error) => {
            console.error(&error);
            ExitCode::from(if error.kind() == ErrorKind::Interrupted {
                Finding::Interrupted as u8
            } else {
                2
            })
        }
    }
}

fn dispatch(command: Command, console: &Console) -> Result<Finding> {
    match command {
        Command::List(options) => list::list(options, console),
        Command::Show(options) => show::show(options, console),
        Command::Solve(options) => solve::solve(options, console),
        Command::Validate(options) => validate::validate(options, console),
        Command::Gen(options) => generate::generate(options, console),
        Command::Check(options) => check::check(options, console),
        Command::Judge(options) => judge::judge(options, console),
        Command::Run(options) => run::run(options, console),
        Command::Find(options) => find::find(options, console),
        Command::Explain(options) => explain::explain(options, console),
        Command::New(options) => new::new(options, console),
        Command::Import(options) => import::import(options, console),
        Command::Export(options) => import::export(options, console),
        Command::Library(action) => library::library(action, console),
        Command::Doctor => doctor::doctor(console),
        Command::Completions { shell } => shell::completions(shell, console),
        Command::Man => shell::man(console),
    }
}
