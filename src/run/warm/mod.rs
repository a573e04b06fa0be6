//! Warm runs: one process that runs a program on many inputs. They filter; they never judge.
//!
//! Each language has a driver in this folder. All speak one protocol, over three descriptors:
//!
//! - **5** is a file of 64 MiB. It starts with four little-endian 32-bit words: the runs done, the
//!   end of the results, the runs asked for, and the most bytes of output. Then come the requests,
//!   each an argument's length, an input's length, and their bytes. The driver appends a result for
//!   each: a status, a length and the output; and it updates the first two words after each.
//! - A byte on **3** says that a batch is ready.
//! - A byte on **4** says that the driver has started, or has done all of a batch that it will.
//!
//! A status is 0 for a clean exit, 1 for any failure, and 2 if the driver cannot undo what the
//! program does. A driver stops early after a 2, or once the results pass 16 MiB.

mod prepare;

use std::fs::File;
use std::io::{PipeReader, PipeWriter, Read, Write};
use std::os::unix::fs::FileExt;
use std::sync::Arc;
use std::time::{Duration, Instant};

pub(crate) use prepare::{Tier, WarmProgram};

use super::process::{Warden, Watch, check_interrupt, memory_file, readable};
use super::{Limits, Texts};
use crate::words::Result;

const EXCHANGE_BYTES: u64 = 64 << 20;
const HEADER_BYTES: usize = 16;
/// A batch holds up to this much input, and a larger input is left to a cold run.
const MOST_INPUT: usize = 4 << 20;
const MOST_OUTPUT: usize = 16 << 20;
const START_UP: Duration = Duration::from_secs(30);

/// The outputs of a batch, in order. A run that did not end cleanly has none.
#[derive(Default)]
pub(crate) struct Answers {
    texts: Texts,
    clean: Vec<bool>,
}

impl Answers {
    pub(crate) fn clear(&mut self) {
        self.texts.clear();
        self.clean.clear();
    }

    pub(crate) fn len(&self) -> usize {
        self.clean.len()
    }

    pub(crate) fn truncate(&mut self, length: usize) {
        self.texts.truncate(length);
        self.clean.truncate(length);
    }

    pub(crate) fn bytes(&self) -> usize {
        self.texts.bytes.len()
    }

    #[inline]
    pub(crate) fn get(&self, index: usize) -> Option<&[u8]> {
        self.clean[index].then(|| self.texts.get(index))
    }

    pub(crate) fn push(&mut self, output: Option<&[u8]>) {
        self.texts.push(output.unwrap_or_default());
        self.clean.push(output.is_some());
    }
}

/// One thread's warm runner for one program. Its process starts when needed, and again if it dies.
pub(crate) struct Warm {
    program: Arc<WarmProgram>,
    limits: Limits,
    /// Whether each request is an argument, and not an input.
    by_argument: bool,
    server: Option<Server>,
    buffer: Vec<u8>,
}

struct Server {
    tier: Tier,
    go: PipeWriter,
    done: PipeReader,
    exchange: File,
    _warden: Warden,
}

impl Warm {
    /// A run that takes longer than `limits.time` is given up, and left to a cold run.
    pub(crate) fn new(program: Arc<WarmProgram>, limits: Limits, by_argument: bool) -> Warm {
        Warm { program, limits, by_argument, server: None, buffer: Vec::new() }
    }

    /// Runs some of the requests, from the first that has no answer on, and appends their answers.
    /// It makes progress unless the watch gives up. Returns the tier that ran them.
    pub(crate) fn advance(&mut self, requests: &Texts, answers: &mut Answers, watch: Watch) -> Result<Tier> {
        let (first, mut tier) = (answers.len(), Tier::Cold);
        while answers.len() == first && first < requests.len() && !watch.abandoned() {
            tier = self.program.tier();
            if tier == Tier::Cold || requests.get(first).len() > MOST_INPUT {
                answers.push(None);
                return Ok(Tier::Cold);
            }
            let server = match self.server.take().filter(|server| server.tier == tier) {
                Some(server) => Some(server),
                None => self.start(tier, watch)?,
            };
            match server {
                Some(server) => self.server = self.exchange(server, requests, answers, watch)?,
                None if watch.abandoned() => {}
                None => self.program.step_down(tier),
            }
        }
        Ok(tier)
    }

    fn start(&self, tier: Tier, watch: Watch) -> Result<Option<Server>> {
        let mut job = self.program.job(tier, self.limits, self.by_argument);
        (job.time, job.idle, job.warm, job.file_bytes) = (Duration::MAX, Duration::MAX, true, EXCHANGE_BYTES);
        job.memory_mb = 2 * job.memory_mb + 256;
        let ((go_end, go), (mut done, done_end), exchange) =
            (std::io::pipe()?, std::io::pipe()?, memory_file()?);
        exchange.set_len(EXCHANGE_BYTES)?;
        let mut warden = Warden::start()?;
        warden.begin(&job, &[&memory_file()?, &memory_file()?, &go_end, &done_end, &exchange])?;
        drop((go_end, done_end));
        let started = Instant::now();
        while !readable(&done, Duration::from_millis(10)) {
            check_interrupt()?;
            if started.elapsed() > START_UP || watch.abandoned() {
                return Ok(None);
            }
        }
        Ok(done.read_exact(&mut [0]).ok().map(|()| Server { tier, go, done, exchange, _warden: warden }))
    }

    /// Sends one batch and reads what comes of it. Returns the server if it is still of use.
    fn exchange(
        &mut self,
        mut server: Server,
        requests: &Texts,
        answers: &mut Answers,
        watch: Watch,
    ) -> Result<Option<Server>> {
        self.buffer.clear();
        self.buffer.resize(HEADER_BYTES, 0);
        let mut count = 0;
        for request in (answers.len()..requests.len()).map(|index| requests.get(index)) {
            if count > 0 && self.buffer.len() + request.len() > MOST_INPUT {
                break;
            }
            let lengths = if self.by_argument { request.len() as u64 } else { (request.len() as u64) << 32 };
            self.buffer.extend_from_slice(&lengths.to_le_bytes());
            self.buffer.extend_from_slice(request);
            count += 1;
        }
        let results = self.buffer.len();
        for (word, value) in self.buffer.chunks_mut(4).zip([0, results, count, MOST_OUTPUT]) {
            word.copy_from_slice(&(value as u32).to_le_bytes());
        }
        server.exchange.write_all_at(&self.buffer, 0)?;
        let mut alive = server.go.write_all(&[1]).is_ok();
        let (mut seen, mut since) = (0, Instant::now());
        while alive && !readable(&server.done, Duration::from_millis(10)) {
            check_interrupt()?;
            let (done, _) = server.progress()?;
            if done != seen {
                (seen, since) = (done, Instant::now());
            }
            alive = since.elapsed() < self.limits.time && !watch.abandoned();
        }
        alive = alive && server.done.read_exact(&mut [0]).is_ok();

        let (done, end) = server.progress()?;
        self.buffer.resize(end.min(EXCHANGE_BYTES as usize).saturating_sub(results), 0);
        server.exchange.read_exact_at(&mut self.buffer, results as u64)?;
        let (mut rest, first) = (&self.buffer[..], answers.len());
        while answers.len() - first < done.min(count) {
            let Some((status, output, after)) = split_result(rest) else { break };
            if status == 2 {
                self.program.step_down(server.tier);
                return Ok(None);
            }
            answers.push((status == 0).then_some(output));
            rest = after;
        }
        // The run in hand took the server with it. That costs the one run, which goes cold.
        if answers.len() - first < count && (!alive || answers.len() == first) && !watch.abandoned() {
            answers.push(None);
        }
        Ok(alive.then_some(server))
    }
}

fn split_result(bytes: &[u8]) -> Option<(u32, &[u8], &[u8])> {
    let (status, bytes) = bytes.split_first_chunk()?;
    let (length, bytes) = bytes.split_first_chunk()?;
    let (output, rest) = bytes.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    Some((u32::from_le_bytes(*status), output, rest))
}

impl Server {
    /// The runs done, and the end of their results.
    fn progress(&self) -> Result<(usize, usize)> {
        let mut words = [0; 8];
        self.exchange.read_exact_at(&mut words, 0)?;
        let both = u64::from_le_bytes(words);
        Ok((both as u32 as usize, (both >> 32) as usize))
    }
}
