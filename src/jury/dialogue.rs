//! A program and the problem's interactor, each reading what the other writes.

use std::ffi::OsString;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::case::Case;
use super::checker::judgement_of;
use super::official::Role;
use super::programs::Jury;
use crate::control::Cutoff;
use crate::error::{Error, ErrorKind, Result};
use crate::problem::{Judgement, Protocol};
use crate::run::{Ending, Execution, Program, Request};
use crate::threads::{join, lock};
use crate::verdict::Verdict;
use crate::words::{Text, excerpt, problem as say, report};

/// How much of a dialogue is kept.
const MOST_KEPT: usize = 1 << 20;
/// How many accepted programs are heard on an input.
const MOST_WITNESSES: usize = 1;

#[derive(Clone, Copy, PartialEq)]
enum Speaker {
    Program,
    Interactor,
}

/// What was said, with `>` before each of the program's lines and `<` before the interactor's.
#[derive(Default)]
struct Transcript {
    text: Vec<u8>,
    speaking: Option<Speaker>,
    /// Whose end came first, and so was not caused by the other's.
    first_to_end: Option<Speaker>,
}

impl Transcript {
    /// An interactor's own failure, followed by the last lines of the dialogue, which as a rule show what it choked on.
    fn after(&self, error: Error) -> Error {
        const LAST_LINES: usize = 6;
        let has_its_end = (1..MOST_KEPT).contains(&self.text.len());
        if error.kind() != ErrorKind::Checker || !has_its_end {
            return error;
        }
        let text = String::from_utf8_lossy(&self.text);
        let lines = Vec::from_iter(text.lines().map(|line| excerpt(line.as_bytes())));
        let last = Text::verbatim(lines[lines.len().saturating_sub(LAST_LINES)..].join("\n"));
        Error::new(
            error.kind(),
            Text::join([error.text(), &report::dialogue(), &last], "\n"),
        )
    }

    fn add(&mut self, speaker: Speaker, bytes: &[u8]) {
        // Nobody hears it.
        if self.first_to_end == Some(Speaker::Interactor) && speaker == Speaker::Program {
            return;
        }
        for &byte in bytes
            .iter()
            .filter(|&&byte| byte != b'\r')
            .take(MOST_KEPT.saturating_sub(self.text.len()))
        {
            if self.speaking != Some(speaker) {
                self.text.extend(self.speaking.map(|_| b'\n'));
                self.text.extend(if speaker == Speaker::Program {
                    b"> "
                } else {
                    b"< "
                });
            }
            self.text.push(byte);
            self.speaking = (byte != b'\n').then_some(speaker);
        }
    }
}

/// What the interactor `said`, if that gives the verdict. `has_rejected` is whether it did so while the program ran.
fn deciding_judgement(
    ending: &Ending,
    said: Result<Judgement>,
    has_rejected: bool,
    first_to_end: Option<Speaker>,
) -> Result<Option<Judgement>> {
    Ok(match ending {
        Ending::CutOff if !has_rejected => None,
        Ending::CutOff | Ending::Clean => Some(said?),
        // A program that reads on after a rejection crashes, which is not its mistake.
        _ if first_to_end == Some(Speaker::Interactor) => {
            Some(said?).filter(|it| it.verdict != Verdict::Accepted)
        }
        Ending::Idle => Some(Judgement::failed(
            Verdict::TimeLimitExceeded,
            say::both_wait(),
        )),
        _ => None,
    })
}

/// Passes on all that one side writes. It is still read once the other has gone, so that no signal ends it.
fn relay(
    speaker: Speaker,
    mut from: PipeReader,
    mut to: PipeWriter,
    transcript: &Mutex<Transcript>,
) {
    let mut buffer = vec![0; 1 << 16];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        lock(transcript).add(speaker, &buffer[..length]);
        _ = to.write_all(&crate::platform::plain_lines(&buffer[..length]));
    }
    lock(transcript).first_to_end.get_or_insert(speaker);
}

impl Jury<'_> {
    /// Runs a program against the interactor. Its output is then the dialogue. There is no judgement where its own
    /// ending gives the verdict.
    pub(crate) fn converse(
        &self,
        program: &Program,
        request: Request,
        case: &Case,
    ) -> Result<(Execution, Option<Judgement>)> {
        let transcript = Mutex::default();
        let has_rejected = AtomicBool::new(false);
        let is_settled = || request.cutoff.reached() || has_rejected.load(Relaxed);
        let request = Request {
            cutoff: Cutoff::when(&is_settled),
            ..request
        };
        let (program_in, to_program) = io::pipe()?;
        let (from_program, program_out) = io::pipe()?;
        let (interactor_in, to_interactor) = io::pipe()?;
        let (from_interactor, interactor_out) = io::pipe()?;
        // It must be built before the program's clock starts.
        self.checker_program()?;
        let (run, said) = std::thread::scope(|scope| {
            scope.spawn(|| relay(Speaker::Program, from_program, to_interactor, &transcript));
            scope.spawn(|| {
                relay(
                    Speaker::Interactor,
                    from_interactor,
                    to_program,
                    &transcript,
                )
            });
            let said = scope.spawn(|| {
                let said = self.run_interactor(case, (interactor_in, interactor_out));
                let was_first = lock(&transcript).first_to_end != Some(Speaker::Program);
                let rejects = said
                    .as_ref()
                    .is_ok_and(|it| it.verdict != Verdict::Accepted);
                has_rejected.store(was_first && rejects, Relaxed);
                said
            });
            (
                self.cold
                    .run_piped(program, request, (program_in, program_out)),
                join(said),
            )
        });
        let transcript = std::mem::take(&mut *lock(&transcript));
        let run = run?;
        let judgement = deciding_judgement(
            &run.ending,
            said.map_err(|error| transcript.after(error)),
            has_rejected.load(Relaxed),
            transcript.first_to_end,
        )?;
        // How it ended once it had been rejected is no part of the verdict.
        let is_rejected = judgement
            .as_ref()
            .is_some_and(|it| it.verdict == Verdict::WrongAnswer);
        let ending = if is_rejected {
            Ending::Clean
        } else {
            run.ending.clone()
        };
        Ok((
            Execution {
                ending,
                output: transcript.text,
                system_calls: 0,
                ..run
            },
            judgement,
        ))
    }

    /// Runs the interactor on these pipes, and gives what it says of the program.
    fn run_interactor(&self, case: &Case, pipes: (PipeReader, PipeWriter)) -> Result<Judgement> {
        let (interactor, referee) = self
            .checker_program()?
            .ok_or_else(|| Error::problem(say::interactive(self.problem.id())))?;
        let folder = tempfile::Builder::new()
            .prefix("banrye-")
            .tempdir_in(crate::platform::temporary_folder())?;
        let [input, answer] = ["input", "answer"].map(|name| folder.path().join(name));
        std::fs::write(&input, &case.input)?;
        std::fs::write(&answer, case.expected.as_deref().unwrap_or_default())?;
        let arguments: [OsString; 3] = match referee.protocol {
            Protocol::Testlib => [input.into(), "output".into(), answer.into()],
            Protocol::Kattis => [input.into(), answer.into(), "./".into()],
        };
        let request = Request {
            arguments: &arguments,
            message_file: Some("judgemessage.txt"),
            readable: Some(folder.path()),
            ..interactor.request(&[])
        };
        let ended = self.cold.run_piped(&interactor.program, request, pipes)?;
        judgement_of(
            interactor,
            referee.protocol,
            &ended,
            &case.input,
            say::interactor_says,
        )
    }

    /// The name of an accepted program that the interactor rejects on this case too.
    pub(super) fn also_rejected(&self, case: &Case) -> Result<Option<String>> {
        for source in self.problem.accepted.iter().take(MOST_WITNESSES) {
            let Ok(witness) = self.build(source, Role::Reference) else {
                continue;
            };
            let (_, judgement) = self.converse(&witness.program, witness.request(&[]), case)?;
            if judgement.is_none_or(|it| it.verdict != Verdict::Accepted) {
                return Ok(Some(source.file_name().to_owned()));
            }
        }
        self.cancel().check().map(|()| None)
    }
}
