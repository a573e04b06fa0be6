//! A cold run: a new process under the limits, as a judge starts it. Every verdict comes from one.

use std::ffi::OsString;
use std::os::unix::fs::FileExt;
use std::time::Duration;

use super::process::{End, Warden, Watch, memory_file, reopen};
use super::{Crash, Program};
use crate::words::{Error, ErrorKind, Result, run as say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    /// Processor time.
    pub time: Duration,
    pub memory_mb: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Clean,
    Crashed(Crash),
    OutOfTime,
    /// It spent too long asleep or waiting.
    Idle,
    OutOfMemory,
    TooMuchOutput,
    /// The caller lost interest. This says nothing about the program.
    Abandoned,
}

#[derive(Clone, Debug)]
pub(crate) struct Execution {
    pub ending: Ending,
    pub output: Vec<u8>,
    /// The beginning and the end of the error stream.
    pub errors: Vec<u8>,
    /// The exit code, if it exited.
    pub code: Option<i32>,
    pub time: Duration,
    pub wall: Duration,
    pub memory_kb: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub input: &'a [u8],
    pub arguments: &'a [OsString],
    pub limits: Limits,
    /// When it is stopped, if that is to be later than at its time limit.
    pub allowance: Duration,
    pub output_bytes: usize,
    pub watch: Watch<'a>,
}

impl<'a> Request<'a> {
    pub(crate) fn new(input: &'a [u8], limits: Limits, output_bytes: usize) -> Self {
        Request {
            input,
            arguments: &[],
            limits,
            allowance: limits.time,
            output_bytes,
            watch: Watch::default(),
        }
    }
}

/// Runs programs cold, one at a time.
#[derive(Default)]
pub(crate) struct Cold {
    warden: Option<Warden>,
}

impl Cold {
    pub(crate) fn run(&mut self, program: &Program, request: Request) -> Result<Execution> {
        let first = self.once(program, request)?;
        // Sharing a core slows a program even in processor time, so a close call is heard again.
        let crowded = first.wall > first.time.mul_f64(1.2) + Duration::from_millis(20);
        let close = first.time < request.limits.time.mul_f64(1.15);
        if first.ending == Ending::OutOfTime && first.code == Some(0) && close && crowded {
            return self.once(program, request);
        }
        Ok(first)
    }

    fn once(&mut self, program: &Program, request: Request) -> Result<Execution> {
        let mut job = program.job(request.limits, &[]);
        job.argv.extend_from_slice(request.arguments);
        // A little past the limit, to tell a program that just misses it from one that never ends.
        job.time = request.allowance.max(request.limits.time.mul_f64(1.15));
        job.output_bytes = request.output_bytes as u64;
        job.file_bytes = job.output_bytes + (64 << 20);
        let (input, output) = (memory_file()?, memory_file()?);
        input.write_all_at(request.input, 0)?;
        let mut warden = self.warden.take().map_or_else(Warden::start, Ok)?;
        warden.begin(&job, &[&reopen(&input, false)?, &reopen(&output, true)?])?;
        let report = warden.finish(request.watch)?;
        self.warden = Some(warden);

        let written = output.metadata()?.len();
        let mut text = vec![0; written.min(job.output_bytes) as usize];
        output.read_exact_at(&mut text, 0)?;
        let errors = String::from_utf8_lossy(&report.errors);
        let ending = match report.end {
            End::NotStarted(reason) => {
                return Err(Error::new(
                    ErrorKind::Toolchain,
                    say::cannot_start(job.argv[0].display(), reason),
                ));
            }
            End::Cancelled => Ending::Abandoned,
            End::Processes => Ending::Crashed(Crash::of_kind("TooManyProcesses")),
            End::Output => Ending::TooMuchOutput,
            _ if written > job.output_bytes => Ending::TooMuchOutput,
            End::Memory => Ending::OutOfMemory,
            _ if report.memory_kb > request.limits.memory_mb << 10 => Ending::OutOfMemory,
            End::Time => Ending::OutOfTime,
            _ if report.time > request.limits.time => Ending::OutOfTime,
            End::Idle => Ending::Idle,
            End::Exit(0) => Ending::Clean,
            _ if Crash::is_out_of_memory(&errors) => Ending::OutOfMemory,
            End::Exit(_) | End::Signal(_) => Ending::Crashed(Crash::diagnose(program, &report.end, &errors)),
        };
        let code = if let End::Exit(code) = report.end { Some(code) } else { None };
        let errors = match str::from_utf8(&report.errors) {
            Ok(errors) => program.in_users_terms(errors).into_bytes(),
            Err(_) => report.errors,
        };
        Ok(Execution {
            ending,
            output: text,
            errors,
            code,
            time: report.time,
            wall: report.wall,
            memory_kb: report.memory_kb,
        })
    }
}
