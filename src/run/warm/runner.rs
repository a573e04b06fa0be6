//! banrye's side of the drivers' protocol.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::program::{Runner, WarmProgram};
use crate::control::{CancelToken, Cutoff};
use crate::error::Result;
use crate::platform::{Purpose, Reply, Server, plain_lines};
use crate::run::harness::bare_result;
use crate::run::{Arguments, Harness, Limits, Outputs, Texts};

const EXCHANGE_BYTES: u64 = 64 << 20;
const HEADER_BYTES: usize = 16;
/// A batch holds up to this much input, and a larger input is left to a cold run.
const MOST_INPUT: usize = 4 << 20;
const MOST_OUTPUT: usize = 16 << 20;
const START_UP: Duration = Duration::from_secs(30);
const TICK: Duration = Duration::from_millis(10);

const CLEAN: u32 = 0;
const UNSUPPORTED: u32 = 2;

/// What each request holds.
#[derive(Clone, Copy, PartialEq)]
enum Requests {
    Inputs,
    Arguments,
    Both,
}

/// One thread's warm runner for one program. Its process starts when needed, and again if it dies.
pub(crate) struct Warm {
    program: Arc<WarmProgram>,
    limits: Limits,
    requests: Requests,
    keeps_its_runner: bool,
    cancel: CancelToken,
    server: Option<(Runner, Server)>,
    buffer: Vec<u8>,
    /// Present if the program is a function.
    arguments: Option<Arguments>,
}

impl Warm {
    /// A run that takes longer than `limits.time` is given up, and left to a cold run.
    pub(crate) fn new(program: Arc<WarmProgram>, limits: Limits, cancel: &CancelToken) -> Warm {
        Warm {
            arguments: program
                .program
                .source
                .harness
                .clone()
                .map(Harness::arguments),
            program,
            limits,
            requests: Requests::Inputs,
            keeps_its_runner: false,
            cancel: cancel.clone(),
            server: None,
            buffer: Vec::new(),
        }
    }

    /// Makes each request the program's argument, as a generator takes its seed.
    pub(crate) fn by_argument(self) -> Warm {
        Warm {
            requests: Requests::Arguments,
            ..self
        }
    }

    /// Makes each request the program's input, as it is at first.
    pub(crate) fn by_input(self) -> Warm {
        Warm {
            requests: Requests::Inputs,
            ..self
        }
    }

    /// Makes each request's first line the program's argument, of up to 24 bytes, and the rest its input.
    pub(crate) fn with_arguments(self) -> Warm {
        Warm {
            requests: Requests::Both,
            ..self
        }
    }

    /// From now on a run that the driver cannot undo has failed, and is no reason to give the runner up.
    pub(crate) fn keep_runner(&mut self) {
        self.keeps_its_runner = true;
    }

    /// Runs some of the requests, from the first that has no output on, and appends their outputs.
    /// It appends at least one unless the cutoff is reached. Returns the runner that ran them.
    pub(crate) fn advance(
        &mut self,
        requests: &Texts,
        outputs: &mut Outputs,
        cutoff: Cutoff,
    ) -> Result<Runner> {
        let first = outputs.len();
        let mut runner = Runner::Cold;
        while outputs.len() == first && first < requests.len() && !cutoff.reached() {
            runner = self.program.runner();
            if runner == Runner::Cold || requests.get(first).len() > MOST_INPUT {
                outputs.push(None);
                return Ok(Runner::Cold);
            }
            let server = match self.server.take() {
                Some((kind, server)) if kind == runner => Some(server),
                _ => self.start(runner, cutoff)?,
            };
            match server {
                Some(server) => self.exchange(runner, server, requests, outputs, cutoff)?,
                None if cutoff.reached() => {}
                None => self.program.step_down(runner),
            }
        }
        Ok(runner)
    }

    /// None if the driver declines the program, or does not start in time.
    fn start(&self, runner: Runner, cutoff: Cutoff) -> Result<Option<Server>> {
        let mut job = self
            .program
            .job(runner, self.limits, self.requests != Requests::Inputs);
        job.purpose = Purpose::Serve;
        job.time = Duration::MAX;
        job.idle = Duration::MAX;
        job.file_bytes = EXCHANGE_BYTES;
        job.memory_mb = 2 * job.memory_mb + 256;
        let mut server = Server::start(&job, EXCHANGE_BYTES, &self.cancel)?;
        let started = Instant::now();
        loop {
            match server.wait(TICK) {
                Reply::Done => return Ok(Some(server)),
                Reply::NotYet if started.elapsed() < START_UP && !cutoff.reached() => {
                    self.cancel.check()?
                }
                _ => return Ok(None),
            }
        }
    }

    /// Sends one batch and reads what comes of it. The server is kept if it is still of use.
    fn exchange(
        &mut self,
        runner: Runner,
        mut server: Server,
        requests: &Texts,
        outputs: &mut Outputs,
        cutoff: Cutoff,
    ) -> Result<()> {
        let first = outputs.len();
        let count = self.pack(requests, first);
        let results = self.buffer.len();
        server.write_at(&self.buffer, 0)?;
        server.wake();
        let alive = self.wait(&mut server, cutoff)? == Reply::Done;

        let (done, end) = position(&server)?;
        self.buffer
            .resize(end.min(EXCHANGE_BYTES as usize).saturating_sub(results), 0);
        server.read_at(&mut self.buffer, results as u64)?;
        let mut rest = &self.buffer[..];
        while outputs.len() - first < done.min(count) {
            let Some((status, output, after)) = split_result(rest) else {
                break;
            };
            let output = &*plain_lines(output);
            if status == UNSUPPORTED && self.keeps_its_runner {
                outputs.push(None);
                return Ok(());
            }
            if status == UNSUPPORTED {
                self.program.step_down(runner);
                return Ok(());
            }
            match self
                .arguments
                .as_ref()
                .map_or(Some(output), |_| bare_result(output))
            {
                _ if status != CLEAN => outputs.push(None),
                Some(answer) => outputs.push(Some(answer)),
                None => outputs.push(Some(&self.program.program.parted(output.to_vec()).0)),
            }
            rest = after;
        }
        // The server died or hung in the next run. That run gets no output, and so is run cold.
        if outputs.len() - first < count && (!alive || outputs.len() == first) && !cutoff.reached()
        {
            outputs.push(None);
        }
        self.server = alive.then_some((runner, server));
        Ok(())
    }

    /// Fills the buffer with the header and the requests from `first` on that fit. Returns how many.
    fn pack(&mut self, requests: &Texts, first: usize) -> usize {
        self.buffer.clear();
        self.buffer.resize(HEADER_BYTES, 0);
        let mut count = 0;
        for request in (first..requests.len()).map(|index| requests.get(index)) {
            if count > 0 && self.buffer.len() + request.len() > MOST_INPUT {
                break;
            }
            let (argument, input) = match self.requests {
                Requests::Inputs => (&[][..], request),
                Requests::Arguments => (request, &[][..]),
                Requests::Both => {
                    let mut parts = request.splitn(2, |&byte| byte == b'\n');
                    (
                        parts.next().unwrap_or_default(),
                        parts.next().unwrap_or_default(),
                    )
                }
            };
            let lengths = self.buffer.len();
            self.buffer
                .extend_from_slice(&u64::to_le_bytes(argument.len() as u64));
            self.buffer.extend_from_slice(argument);
            let start = self.buffer.len();
            match &mut self.arguments {
                // With none the run fails, and the cold run that follows says why.
                Some(arguments) => _ = arguments(input, &mut self.buffer),
                None => self.buffer.extend_from_slice(input),
            }
            let length = (self.buffer.len() - start) as u32;
            self.buffer[lengths + 4..lengths + 8].copy_from_slice(&length.to_le_bytes());
            count += 1;
        }
        let header = [0, self.buffer.len(), count, MOST_OUTPUT];
        for (word, value) in self.buffer.chunks_mut(4).zip(header) {
            word.copy_from_slice(&(value as u32).to_le_bytes());
        }
        count
    }

    /// Waits for the batch. It gives `NotYet` if one run outlasts the time limit, or at the cutoff.
    fn wait(&self, server: &mut Server, cutoff: Cutoff) -> Result<Reply> {
        let mut seen = 0;
        let mut since = Instant::now();
        loop {
            let reply = server.wait(TICK);
            if reply != Reply::NotYet {
                return Ok(reply);
            }
            self.cancel.check()?;
            let (done, _) = position(server)?;
            if done != seen {
                seen = done;
                since = Instant::now();
            }
            if since.elapsed() >= self.limits.time || cutoff.reached() {
                return Ok(Reply::NotYet);
            }
        }
    }
}

/// A result's status and output, and the bytes after it.
fn split_result(bytes: &[u8]) -> Option<(u32, &[u8], &[u8])> {
    let (status, bytes) = bytes.split_first_chunk()?;
    let (length, bytes) = bytes.split_first_chunk()?;
    let (output, rest) = bytes.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    Some((u32::from_le_bytes(*status), output, rest))
}

/// The runs done, and the end of their results.
fn position(server: &Server) -> Result<(usize, usize)> {
    let mut words = [0; 8];
    server.read_at(&mut words, 0)?;
    let both = u64::from_le_bytes(words);
    Ok((both as u32 as usize, (both >> 32) as usize))
}
