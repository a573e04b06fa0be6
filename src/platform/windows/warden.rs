//! Running a job to its end, under its limits.

use std::fs::File;
use std::io::{self, Read};
use std::time::{Duration, Instant};

use super::backend;
use super::object::JobObject;
use super::running::Folder;
use super::signal::end_of;
use super::streams::plain_lines;
use crate::control::{CancelToken, Cutoff};
use crate::error::Result;
use crate::platform::errors::Errors;
use crate::platform::job::{Backend, End, Finished, Job, MOST_PROCESSES, Pipes, Purpose};

const TICK: Duration = Duration::from_millis(8);
/// Windows counts processor time in steps of 16 ms. A job that gains none in this long was idle.
const STILL: Duration = Duration::from_millis(250);

/// Runs jobs, one at a time.
pub(crate) struct Warden(CancelToken);

fn keep_errors(mut pipe: io::PipeReader) -> Errors {
    let mut errors = Errors::default();
    let mut buffer = vec![0; 1 << 16];
    while let Ok(length @ 1..) = pipe.read(&mut buffer) {
        errors.add(&buffer[..length]);
    }
    errors
}

impl Warden {
    pub(crate) fn start(cancel: &CancelToken) -> Result<Warden> {
        Ok(Warden(cancel.clone()))
    }

    /// Runs a job to its end, or to the cutoff.
    pub(crate) fn run(&mut self, job: &Job, input: &[u8], cutoff: Cutoff) -> Result<Finished> {
        self.0.check()?;
        let folder = Folder::with_input(input)?;
        let output = File::open(folder.stream("stdout"))?;
        let (errors, error_end) = io::pipe()?;
        let mut input_file = File::open(folder.stream("stdin"))?;
        let mut command = folder.command(job);
        command
            .stdin(input_file.try_clone()?)
            .stderr(error_end.try_clone()?);
        match job.purpose {
            Purpose::Compile(_) => command.stdout(error_end.try_clone()?),
            _ => command.stdout(
                File::options()
                    .read(true)
                    .append(true)
                    .open(folder.stream("stdout"))?,
            ),
        };
        let mut object = match JobObject::start(job, &mut command) {
            Ok(object) => object,
            Err(error) => return Ok(Finished::never_ran(End::NotStarted(error.to_string()))),
        };
        // The pipe ends only when the job holds its last writer.
        drop((command, error_end));
        let errors = std::thread::spawn(|| keep_errors(errors));
        let mut finished = self.supervise(job, &mut object, &output, cutoff)?;
        finished.system_calls = object.reads_and_writes();
        object.end_all();
        finished.bytes_read = io::Seek::stream_position(&mut input_file)?;
        finished.errors =
            plain_lines(&errors.join().unwrap_or_default().text(job, folder.path())).into_owned();

        // Each line end has grown by a byte.
        let mut bytes = Vec::new();
        output
            .take(job.output_bytes.saturating_mul(2).saturating_add(1))
            .read_to_end(&mut bytes)?;
        finished.output = plain_lines(&bytes).into_owned();
        finished.hold_output_to(job, finished.output.len() as u64);
        finished
            .output
            .truncate(usize::try_from(job.output_bytes).unwrap_or(usize::MAX));
        Ok(finished)
    }

    /// The same for a job that reads one pipe and writes another. Both are closed when it ends.
    pub(crate) fn run_piped(
        &mut self,
        job: &Job,
        (input, output): Pipes,
        cutoff: Cutoff,
    ) -> Result<Finished> {
        self.0.check()?;
        let folder = Folder::with_input(&[])?;
        let (errors, error_end) = io::pipe()?;
        // Kept until the job is over, so that the other side learns of its end no sooner.
        let _held = output.try_clone()?;
        let mut command = folder.command(job);
        command.stdin(input).stdout(output).stderr(error_end);
        let mut object = match JobObject::start(job, &mut command) {
            Ok(object) => object,
            Err(error) => return Ok(Finished::never_ran(End::NotStarted(error.to_string()))),
        };
        drop(command);
        let errors = std::thread::spawn(|| keep_errors(errors));
        let mut finished = self.supervise(
            job,
            &mut object,
            &File::open(folder.stream("stdout"))?,
            cutoff,
        )?;
        object.end_all();
        finished.errors =
            plain_lines(&errors.join().unwrap_or_default().text(job, folder.path())).into_owned();
        Ok(finished)
    }

    /// Waits until the job's first process ends, or the job breaks a limit.
    fn supervise(
        &self,
        job: &Job,
        object: &mut JobObject,
        output: &File,
        cutoff: Cutoff,
    ) -> Result<Finished> {
        let started = Instant::now();
        let is_timed_by_wall = backend() == Backend::Wine;
        let mut finished = Finished::never_ran(End::CutOff);
        let mut idle = Duration::ZERO;
        let mut looked = Instant::now();
        let mut time_then = Duration::ZERO;
        loop {
            let has_ended = object.ends_within(TICK);
            self.0.check()?;
            let (time, processes) = object.account();
            finished.wall = started.elapsed();
            finished.time = if is_timed_by_wall {
                finished.wall
            } else {
                time
            };
            finished.memory_kb = finished.memory_kb.max(object.memory_kb());
            if has_ended {
                finished.end = end_of(object.first.wait()?);
                return Ok(finished);
            }
            if looked.elapsed() >= STILL {
                idle += if finished.time == time_then {
                    STILL
                } else {
                    Duration::ZERO
                };
                (looked, time_then) = (Instant::now(), finished.time);
            }
            let breaches = [
                (cutoff.reached(), End::CutOff),
                (processes > MOST_PROCESSES, End::Processes),
                (finished.memory_kb > job.memory_mb << 10, End::Memory),
                (output.metadata()?.len() / 2 > job.output_bytes, End::Output),
                (finished.time > job.time, End::Time),
                (idle > job.idle, End::Idle),
                (finished.wall / 20 > job.idle, End::Starved),
            ];
            if let Some((_, end)) = breaches.into_iter().find(|(broken, _)| *broken) {
                return Ok(Finished { end, ..finished });
            }
        }
    }
}
