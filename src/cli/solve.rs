//! `solve`.

use std::io::{self, Write};

use serde_json::json;

use super::console::{Console, Status};
use super::{arguments, target};
use crate::error::{Error, Result};
use crate::platform::widen_pipe;
use crate::problem::Query;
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

pub(super) fn solve(
    options: arguments::Solve,
    workspace: &Workspace,
    console: &Console,
) -> Result<Status> {
    let problem = workspace.problem(&options.given.problem)?;
    let file = options.given.file.as_deref();
    let queries = [
        ("--moves", options.moves.then_some(Query::Moves)),
        ("--count", options.count.then_some(Query::Count)),
        ("--move", options.kth_move.map(Query::Move)),
        ("--pegs", options.pegs.map(Query::Pegs)),
        ("--cards", options.cards.then_some(Query::Cards)),
    ];
    let query = queries
        .into_iter()
        .find_map(|(flag, query)| Some((flag, query?)));
    let inapplicable = |flag| Error::usage(say::flag_not_for_problem(flag, problem.id()));
    if options.method.is_some() {
        problem.method(options.method.as_deref())?;
    }
    let input = target::input(&problem, problem.solve_spec(), file, console)?;
    let Some(native) = problem.as_built_in().map(|built_in| built_in.native) else {
        if let Some((flag, _)) = query {
            return Err(inapplicable(flag));
        }
        let mut answer = Vec::new();
        workspace
            .solve(&problem, &input, None, &mut answer, &console.control)
            .map_err(target::in_file(file))?;
        if console.json {
            answer = format!(
                "{}\n",
                json!({"problem": problem.id(), "method": null, "output": String::from_utf8_lossy(&answer)})
            )
            .into();
        }
        return console.raw(&answer).map(|()| Status::Well);
    };
    let (method, numbers) = problem
        .prepare(&input, options.method.as_deref())
        .map_err(target::in_file(file))?;
    let mut out = console.stdout()?;
    if let Some((flag, query)) = query {
        let (text, object) = native
            .reply(&numbers, query)
            .ok_or_else(|| inapplicable(flag))??;
        out.write_all(
            if console.json {
                format!("{object}\n")
            } else {
                text
            }
            .as_bytes(),
        )?;
    } else if console.json {
        let mut out = Escaped(io::BufWriter::new(out));
        write!(
            out.0,
            "{{\"problem\":\"{}\",\"method\":\"{}\",\"output\":\"",
            problem.id(),
            method.name
        )?;
        native.solve(method.name, &numbers, &mut out)?;
        out.0.write_all(b"\"}\n").and_then(|()| out.flush())?;
    } else {
        widen_pipe(&out);
        native.solve(method.name, &numbers, &mut out)?;
    }
    Ok(Status::Well)
}
