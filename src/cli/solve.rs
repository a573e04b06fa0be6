//! `solve`.

use std::io::{self, Write};

use super::console::{Console, Status};
use super::{arguments, target};
use crate::error::{Error, Result};
use crate::platform::widen_pipe;
use crate::problem::Query;
use crate::render::json;
use crate::words::cli as say;
use crate::workspace::Workspace;

/// Writes a native answer, which is digits and blanks, as the inside of a JSON string.
struct Escaped<W>(W);

impl<W: Write> Write for Escaped<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            match line.strip_suffix(b"\n") {
                Some(line) => self
                    .0
                    .write_all(line)
                    .and_then(|()| self.0.write_all(b"\\n"))?,
                None => self.0.write_all(line)?,
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// What is asked in place of the answer, with its flag.
fn query_of(options: &arguments::Solve) -> Option<(&'static str, Query)> {
    let queries = [
        ("--moves", options.moves.then_some(Query::Moves)),
        ("--count", options.count.then_some(Query::Count)),
        ("--move", options.kth_move.map(Query::Move)),
        ("--pegs", options.pegs.map(Query::Pegs)),
        ("--cards", options.cards.then_some(Query::Cards)),
    ];
    queries
        .into_iter()
        .find_map(|(flag, query)| Some((flag, query?)))
}

pub(super) fn solve(
    options: arguments::Solve,
    workspace: &Workspace,
    console: &Console,
) -> Result<Status> {
    let problem = workspace.problem(&options.given.problem)?;
    let file = options.given.file.as_deref();
    let query = query_of(&options);
    let inapplicable = |flag| Error::usage(say::flag_not_for_problem(flag, problem.id()));
    if options.method.is_some() {
        problem.method(options.method.as_deref())?;
    }
    let input = target::input(&problem, problem.solve_spec(), file, console)?;
    let method = options.method.as_deref();
    if let Some((flag, query)) = query {
        let reply = workspace
            .reply(&problem, &input, method, query)
            .map_err(target::in_file(file))?;
        let reply = reply.ok_or_else(|| inapplicable(flag))?;
        let shown = if console.json { reply.json } else { reply.text };
        console.stdout()?.write_all(shown.as_bytes())?;
        return Ok(Status::Well);
    }
    let solve = |out: &mut dyn Write| {
        workspace
            .solve(&problem, &input, method, out, &console.control)
            .map_err(target::in_file(file))
    };
    if problem.native().is_none() {
        let mut answer = Vec::new();
        solve(&mut answer)?;
        if console.json {
            answer = json::line(&json::Solved {
                problem: problem.id(),
                method: None,
                output: String::from_utf8_lossy(&answer),
            })
            .into();
        }
        console.raw(&answer)?;
    } else if console.json {
        // A built-in answer may be gigabytes, so it is written into the message as it comes.
        problem
            .prepare(&input, method)
            .map_err(target::in_file(file))?;
        let empty = json::line(&json::Solved {
            problem: problem.id(),
            method: Some(problem.method(method)?.name),
            output: "".into(),
        });
        let (before, after) = empty.split_at(empty.rfind('"').unwrap_or_default());
        let mut out = Escaped(io::BufWriter::new(console.stdout()?));
        out.0.write_all(before.as_bytes())?;
        solve(&mut out)?;
        out.0.write_all(after.as_bytes())?;
        out.flush()?;
    } else {
        let mut out = console.stdout()?;
        widen_pipe(&out);
        solve(&mut out)?;
    }
    Ok(Status::Well)
}
