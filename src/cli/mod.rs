//! Arguments, terminal output and JSON. Nothing below this layer prints or exits.

mod arguments;
mod check;
mod console;
mod describe;
mod doctor;
mod explain;
mod find;
mod generate;
mod import;
mod judge;
mod library;
mod list;
mod new;
mod run;
mod serve;
mod shell;
mod show;
mod solve;
mod target;
mod usage;
mod validate;
mod watch;
mod why;

use std::io::IsTerminal;
use std::process::ExitCode;

use crate::error::{ErrorKind, Result};
use crate::workspace::Workspace;
use arguments::Command;
use console::{Console, Status};

/// The whole command-line program.
pub fn main() -> ExitCode {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    // A double click gives no arguments, and a terminal of its own.
    if arguments.len() == 1 && std::io::stdin().is_terminal() && std::io::stdout().is_terminal() {
        arguments.push("serve".into());
    }
    let console = Console::new(&arguments);
    let outcome = usage::parse(arguments, &console).and_then(|command| {
        command.map_or(Ok(Status::Well), |command| dispatch(command, &console))
    });
    match outcome {
        Ok(status) => ExitCode::from(status as u8),
        Err(error) if error.kind() == ErrorKind::ClosedPipe => ExitCode::SUCCESS,
        Err(error) => {
            console.error(&error);
            ExitCode::from(if error.kind() == ErrorKind::Interrupted {
                Status::Interrupted as u8
            } else {
                Status::Failed as u8
            })
        }
    }
}

fn dispatch(command: Command, console: &Console) -> Result<Status> {
    let workspace = &Workspace::new();
    match command {
        Command::List(options) => list::list(options, workspace, console),
        Command::Show(options) => show::show(options, workspace, console),
        Command::Solve(options) => solve::solve(options, workspace, console),
        Command::Validate(options) => validate::validate(options, workspace, console),
        Command::Gen(options) => generate::generate(options, workspace, console),
        Command::Check(options) => check::check(options, workspace, console),
        Command::Judge(options) => judge::judge(options, workspace, console),
        Command::Run(options) => run::run(options, workspace, console),
        Command::Find(options) => find::find(options, workspace, console),
        Command::Why(options) => why::why(options, workspace, console),
        Command::Explain(options) => explain::explain(options, workspace, console),
        Command::Describe(options) => describe::describe(options, workspace, console),
        Command::New(options) => new::new(options, workspace, console),
        Command::Import(options) => import::import(options, workspace, console),
        Command::Export(options) => import::export(options, workspace, console),
        Command::Library(action) => library::library(action, workspace, console),
        Command::Serve(options) => serve::serve(options, console),
        Command::Doctor => doctor::doctor(workspace, console),
        Command::Completions { shell } => shell::completions(shell, console),
        Command::Man => shell::man(console),
    }
}
