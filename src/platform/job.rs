//! What to run under which limits, and how it ended. Nothing here depends on the system.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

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
}

/// What a job is for, which decides what it may touch.
#[derive(PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Purpose {
    /// One run of a program, which may write in an empty folder of its own.
    Run,
    /// Many runs. It cannot write files, which would carry over from run to run.
    Serve,
    /// A compiler. It works in this folder, is not confined, and all that it prints counts as errors.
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
        }
    }
}

/// How a job ended: by itself, or stopped at a limit.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum End {
    Exit(i32),
    /// The system ended it, for the reason that BOJ called this.
    Crash(String),
    Time,
    Idle,
    Memory,
    Output,
    Processes,
    CutOff,
    NotStarted(String),
    /// Its temporary folder could not be made, for this reason.
    NoFolder(String),
}

/// A job that is over, with what it used and printed.
#[derive(Serialize, Deserialize)]
pub(crate) struct Finished {
    pub end: End,
    pub time: Duration,
    pub wall: Duration,
    pub memory_kb: u64,
    /// The beginning and the end of the error stream.
    pub errors: Vec<u8>,
    /// The output, up to the job's `output_bytes`.
    #[serde(skip)]
    pub output: Vec<u8>,
}

/// Which protections hold on this machine.
pub(crate) struct Protections {
    /// Time, memory, output and processes can be measured.
    pub limits: bool,
    /// Writes outside a job's folder are denied.
    pub files: bool,
    pub network: bool,
    /// Signals to other processes are denied.
    pub signals: bool,
    pub landlock_abi: Option<i64>,
}
