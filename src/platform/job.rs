//! What to run under which limits, and how it ended. Nothing here depends on the system.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// More processes than this are a fork loop.
pub(super) const MOST_PROCESSES: usize = 64;

/// How programs are run and held to their limits.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[expect(dead_code, reason = "each system makes only its own")]
pub(crate) enum Backend {
    /// With memfd, pidfd, seccomp and Landlock.
    Linux,
    /// With what any Unix has.
    Portable,
    Windows,
    /// Which cannot tell processor time, so the wall clock stands for it.
    Wine,
}

/// A job's standard input and output.
pub(crate) type Pipes = (std::io::PipeReader, std::io::PipeWriter);

/// What came of waiting for a server.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reply {
    Done,
    NotYet,
    /// Its process has ended.
    Gone,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Job {
    pub argv: Vec<OsString>,
    pub environment: Vec<(String, String)>,
    pub purpose: Purpose,
    /// Processor time, over all of its processes.
    pub time: Duration,
    /// Time in which nothing of it is ready to run. Waiting for a busy processor is not idling.
    pub idle: Duration,
    pub memory_mb: u64,
    pub stack_mb: u64,
    pub output_bytes: u64,
    pub file_bytes: u64,
    /// A file in its folder whose beginning is added to its error stream, if it leaves one.
    pub message_file: Option<String>,
    /// The files and folders that it may read, besides the system's and its own. Only Linux holds it to these.
    pub readable: Vec<OsString>,
    /// The folders that it may also write in.
    pub writable: Vec<OsString>,
    /// Whether it needs named semaphores or shared memory, which Linux keeps in `/dev/shm`.
    pub shares_memory: bool,
}

/// What a job is for, which decides what it may touch.
#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Purpose {
    /// One run of a program, which may write in an empty folder of its own.
    Run,
    /// Many runs. It cannot write files, which would carry over from run to run.
    Serve,
    /// A compiler. It works in this folder, and all that it prints counts as errors.
    Compile(PathBuf),
}

impl Job {
    pub(crate) fn new(argv: Vec<OsString>, time: Duration, memory_mb: u64) -> Job {
        Job {
            argv,
            environment: Vec::new(),
            purpose: Purpose::Run,
            time,
            idle: time + Duration::from_millis(500),
            memory_mb,
            stack_mb: memory_mb.max(8),
            output_bytes: u64::MAX,
            file_bytes: u64::MAX,
            message_file: None,
            readable: Vec::new(),
            writable: Vec::new(),
            shares_memory: false,
        }
    }
}

/// How a job ended: by itself, or stopped at a limit.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum End {
    Exit(i32),
    /// The system ended it, for the reason that BOJ calls this.
    Crash(String),
    Time,
    Idle,
    /// The machine was too busy to let it run. This says nothing about the job.
    Starved,
    Memory,
    Output,
    Processes,
    CutOff,
    NotStarted(String),
    /// Its temporary folder could not be made, for this reason.
    #[cfg(unix)]
    NoFolder(String),
}

/// A job that is over, with what it used and printed.
#[derive(Serialize, Deserialize)]
pub(crate) struct Finished {
    pub end: End,
    pub time: Duration,
    pub wall: Duration,
    pub memory_kb: u64,
    /// Its reads and writes, or on macOS all of its system calls. 0 where there is no count.
    pub system_calls: u64,
    /// How far it got in its input.
    #[serde(skip)]
    pub bytes_read: u64,
    /// The beginning and the end of the error stream.
    pub errors: Vec<u8>,
    /// The output, up to the job's `output_bytes`.
    #[serde(skip)]
    pub output: Vec<u8>,
}

impl Finished {
    pub(super) fn never_ran(end: End) -> Finished {
        Finished {
            end,
            time: Duration::ZERO,
            wall: Duration::ZERO,
            memory_kb: 0,
            system_calls: 0,
            bytes_read: 0,
            errors: Vec::new(),
            output: Vec::new(),
        }
    }

    /// Notes how much it wrote. It may have passed the limit and ended between two looks.
    pub(super) fn hold_output_to(&mut self, job: &Job, written: u64) {
        if written > job.output_bytes && !matches!(self.end, End::CutOff | End::Processes) {
            self.end = End::Output;
        }
    }
}

/// The [`End::Crash`] of a job that something else on the machine killed, as when memory runs out.
pub(crate) const KILLED_FROM_OUTSIDE: &str = "Killed";

/// Which protections hold on this machine.
#[derive(Default)]
pub(crate) struct Protections {
    /// Time, memory, output and processes can be measured.
    pub limits: bool,
    /// Reads of the user's files, and writes outside a job's folder, are denied.
    pub files: bool,
    pub network: bool,
    /// Signals to other processes are denied.
    pub signals: bool,
    pub landlock_abi: Option<i64>,
}
