//! Asking a problem for inputs, answers and judgements, whether native code or a program gives them.

mod answers;
mod checks;
mod inputs;

use std::time::Duration;

use super::jury::{MOST_OUTPUT, Official};
use super::{Jury, Problem};
use crate::run::process::Watch;
use crate::run::{Answers, Cold, Execution, Limits, Request, Texts, Warm};
use crate::words::{ErrorKind, Result, Text, problem as say};

/// One thread's runners for a jury's programs. The methods that take one input run them cold, and
/// so can be relied on; those that take many run them warm where they can.
pub(crate) struct Desk<'a> {
    jury: &'a Jury<'a>,
    problem: &'a Problem,
    pub cold: Cold,
    /// How long the reference may take, if less than its generous limit.
    pub patience: Option<Duration>,
    warm: Vec<(&'a Official, Warm)>,
    numbers: Vec<i128>,
    scratch: Vec<u8>,
}

/// Text with no blanks at the ends of its lines, and one line end after the last.
fn tidied(text: &[u8]) -> Vec<u8> {
    let text = text.trim_ascii_end();
    let line_end = if text.contains(&b'\n') { b'\n' } else { b'\r' };
    let lines = text.split(|&byte| byte == line_end).filter(|_| !text.is_empty());
    lines.flat_map(|line| line.trim_ascii_end().iter().copied().chain([b'\n'])).collect()
}

fn on_input(input: &[u8]) -> Text {
    let shown = String::from_utf8_lossy(&input[..input.len().min(300)]);
    say::on_input(format_args!("{}{}", shown.trim_end(), if input.len() > 300 { "…" } else { "" }))
}

impl<'a> Desk<'a> {
    pub(super) fn new(jury: &'a Jury<'a>) -> Self {
        let (warm, numbers, scratch) = Default::default();
        Desk { jury, problem: jury.problem, cold: Cold::default(), patience: None, warm, numbers, scratch }
    }

    fn limits(&self, official: &Official) -> Limits {
        let limits = self.jury.limits(&official.program);
        Limits {
            time: self.patience.filter(|_| official.role == ErrorKind::Reference).unwrap_or(limits.time),
            ..limits
        }
    }

    fn run(
        &mut self,
        official: &Official,
        input: &[u8],
        arguments: &[std::ffi::OsString],
    ) -> Result<Execution> {
        let request = Request { arguments, ..Request::new(input, self.limits(official), MOST_OUTPUT) };
        self.cold.run(&official.program, request)
    }

    /// Runs some more of the requests warm. Each gets no output if the program cannot run warm.
    fn advance(
        &mut self,
        official: &'a Official,
        requests: &Texts,
        outputs: &mut Answers,
        watch: Watch,
    ) -> Result<()> {
        let Some(program) = &official.warm else {
            outputs.push(None);
            return Ok(());
        };
        let index =
            self.warm.iter().position(|(known, _)| std::ptr::eq(*known, official)).unwrap_or(self.warm.len());
        if index == self.warm.len() {
            self.warm.push((
                official,
                Warm::new(program.clone(), self.limits(official), official.role == ErrorKind::Generator),
            ));
        }
        self.warm[index].1.advance(requests, outputs, watch).map(drop)
    }
}
