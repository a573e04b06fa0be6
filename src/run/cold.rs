//! A cold run: a new process under the limits, as a judge starts it. Every verdict comes from one.

use std::ffi::OsString;
use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

use super::crash::Crash;
use super::harness::{MOST_PRINTED, without_calling_code};
use super::limits::Limits;
use super::program::Program;
use crate::control::{CancelToken, Cutoff};
use crate::error::{Error, ErrorKind, Result};
use crate::platform::{End, Finished, Job, KILLED_FROM_OUTSIDE, Pipes, Warden};
use crate::threads::lock;
use crate::words::run as say;

/// A run that takes less than this multiple of its limit has only just missed it.
const CLOSE_CALL: f64 = 1.15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Clean,
    Crashed(Crash),
    OutOfTime,
    /// It spent too long asleep or waiting.
    Idle,
    OutOfMemory,
    TooMuchOutput,
    /// The request's cutoff was reached. This says nothing about the program.
    CutOff,
}

#[derive(Clone, Debug)]
pub(crate) struct Execution {
    pub ending: Ending,
    /// A function's is its result.
    pub output: Vec<u8>,
    /// What a function printed.
    pub printed: Vec<u8>,
    /// The beginning and the end of the error stream.
    pub errors: Vec<u8>,
    /// The exit code, if it exited.
    pub code: Option<i32>,
    pub time: Duration,
    pub wall: Duration,
    pub memory_kb: u64,
    /// As far as the system counts them.
    pub system_calls: u64,
    pub bytes_read: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct Request<'a> {
    pub input: &'a [u8],
    pub arguments: &'a [OsString],
    pub limits: Limits,
    /// When it is stopped, if that is to be later than at its time limit.
    pub allowance: Duration,
    pub output_bytes: usize,
    pub cutoff: Cutoff<'a>,
    /// In place of the settings' `PYTHONHASHSEED`.
    pub hash_seed: Option<u32>,
    /// A file that it may leave in its folder, to be read as part of its error stream.
    pub message_file: Option<&'a str>,
    /// More of its environment.
    pub variables: &'a [(&'a str, String)],
    /// One more file or folder that it may read.
    pub readable: Option<&'a Path>,
}

impl<'a> Request<'a> {
    pub(crate) fn new(input: &'a [u8], limits: Limits, output_bytes: usize) -> Self {
        Request {
            input,
            arguments: &[],
            limits,
            allowance: limits.time,
            output_bytes,
            cutoff: Cutoff::NEVER,
            hash_seed: None,
            message_file: None,
            variables: &[],
            readable: None,
        }
    }
}

/// Runs programs cold, for any number of threads at once.
pub(crate) struct Cold {
    /// Starting a warden takes as long as a small test, so they are kept.
    idle: Mutex<Vec<Warden>>,
    cancel: CancelToken,
}

impl Cold {
    pub(crate) fn new(cancel: &CancelToken) -> Cold {
        Cold {
            idle: Mutex::default(),
            cancel: cancel.clone(),
        }
    }

    pub(crate) fn run(&self, program: &Program, request: Request) -> Result<Execution> {
        let first = self.once(program, request, None)?;
        // Sharing a core slows a program even in processor time, so a close call is run again.
        let shared_a_core = first.wall > first.time.mul_f64(1.2) + Duration::from_millis(20);
        let close = first.time < request.limits.time.mul_f64(CLOSE_CALL);
        if first.ending == Ending::OutOfTime && first.code == Some(0) && close && shared_a_core {
            return self.once(program, request, None);
        }
        // Elsewhere a virus scanner may hold up a new program's first start.
        if first.ending == Ending::Idle && !cfg!(target_os = "linux") {
            return self.once(program, request, None);
        }
        Ok(first)
    }

    /// A run that reads one pipe and writes another, in place of the request's input and of an output.
    pub(crate) fn run_piped(
        &self,
        program: &Program,
        request: Request,
        pipes: Pipes,
    ) -> Result<Execution> {
        self.once(program, request, Some(pipes))
    }

    fn once(&self, program: &Program, request: Request, pipes: Option<Pipes>) -> Result<Execution> {
        let mut job = job_of(program, &request);
        let mut arguments = Vec::new();
        let mut input = request.input;
        if let Some(harness) = &program.source.harness {
            harness.clone().arguments()(input, &mut arguments)?;
            input = &arguments;
            job.output_bytes += MOST_PRINTED as u64;
        }
        job.file_bytes = job.output_bytes + (64 << 20);

        let idle = lock(&self.idle).pop();
        let mut warden = idle.map_or_else(|| Warden::start(&self.cancel), Ok)?;
        let mut finished = match pipes {
            Some(pipes) => warden.run_piped(&job, pipes, request.cutoff)?,
            None => warden.run(&job, input, request.cutoff)?,
        };
        lock(&self.idle).push(warden);

        check_it_ran(&finished.end, program, &job.argv[0])?;
        if program.source.harness.is_some() {
            finished.errors = without_calling_code(
                &String::from_utf8_lossy(&finished.errors),
                &program.file,
                program.own_lines,
            )
            .into_bytes();
        }
        let (output, printed) = program.parted(std::mem::take(&mut finished.output));
        let ending = ending(program, &finished, request.limits);
        if let Ending::Crashed(crash) = &ending
            && let Some(reason) =
                program.crash_is_ours(&crash.kind, &String::from_utf8_lossy(&finished.errors))
        {
            return Err(Error::new(ErrorKind::Toolchain, reason));
        }
        Ok(Execution {
            ending,
            output,
            printed,
            errors: match str::from_utf8(&finished.errors) {
                Ok(errors) => program.in_users_terms(errors).into_bytes(),
                Err(_) => finished.errors,
            },
            code: if let End::Exit(code) = finished.end {
                Some(code)
            } else {
                None
            },
            time: finished.time,
            wall: finished.wall,
            memory_kb: finished.memory_kb,
            system_calls: finished.system_calls,
            bytes_read: finished.bytes_read,
        })
    }
}

fn job_of(program: &Program, request: &Request) -> Job {
    let mut job = program.job(request.limits, &[]);
    job.argv.extend_from_slice(request.arguments);
    job.environment.extend(
        request
            .hash_seed
            .map(|seed| ("PYTHONHASHSEED".to_owned(), seed.to_string())),
    );
    job.environment.extend(
        request
            .variables
            .iter()
            .map(|(name, value)| ((*name).to_owned(), value.clone())),
    );
    job.readable.extend(request.readable.map(Into::into));
    job.message_file = request.message_file.map(str::to_owned);
    // A little past the limit, to tell a program that just misses it from one that never ends.
    job.time = request
        .allowance
        .max(request.limits.time.mul_f64(CLOSE_CALL));
    job.output_bytes = request.output_bytes as u64;
    job
}

/// An error if the machine, and not the program, decided how a run ended.
fn check_it_ran(end: &End, program: &Program, command: &OsString) -> Result<()> {
    /// How Windows refuses a program that is not signed, under Smart App Control.
    const BLOCKED: &str = "os error 4551";
    let (kind, reason) = match end {
        End::NotStarted(reason) if reason.contains(BLOCKED) => (
            ErrorKind::Toolchain,
            say::blocked_by_windows(command.display()),
        ),
        End::NotStarted(reason) => (
            ErrorKind::Toolchain,
            say::cannot_start(command.display(), reason),
        ),
        End::Starved => (ErrorKind::Io, say::machine_too_busy()),
        End::Crash(kind) if kind == KILLED_FROM_OUTSIDE => (
            ErrorKind::Io,
            say::killed_from_outside(&program.source.name),
        ),
        _ => return Ok(()),
    };
    Err(Error::new(kind, reason))
}

/// The first thing that went wrong, in the order in which one fault causes another.
fn ending(program: &Program, finished: &Finished, limits: Limits) -> Ending {
    let errors = String::from_utf8_lossy(&finished.errors);
    match finished.end {
        End::CutOff => Ending::CutOff,
        End::Processes => Ending::Crashed(Crash::of_kind("TooManyProcesses")),
        End::Output => Ending::TooMuchOutput,
        End::Memory => Ending::OutOfMemory,
        _ if finished.memory_kb > program.language.most_resident_mb(limits.memory_mb) << 10 => {
            Ending::OutOfMemory
        }
        End::Time => Ending::OutOfTime,
        _ if finished.time > limits.time => Ending::OutOfTime,
        End::Idle => Ending::Idle,
        End::Exit(0) => Ending::Clean,
        _ if Crash::is_out_of_memory(&errors) => Ending::OutOfMemory,
        _ => Ending::Crashed(Crash::diagnose(program, &finished.end, &errors)),
    }
}
