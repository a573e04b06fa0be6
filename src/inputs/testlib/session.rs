//! Talking to a validator that serves. `runtime.cpp` is the other end.
//!
//! The shared memory begins with four numbers: a code, the message's length, the text's length, and
//! the most that the text may be. The message follows. The text is in the second half. A request has no
//! message, and gives its seconds of processor time in place of that length.

use std::time::{Duration, Instant};

use crate::control::CancelToken;
use crate::error::Result;
use crate::platform::{Purpose, Reply, Server};
use crate::run::{Limits, Program};

const AREA: u64 = 128 << 20;
const MESSAGE: u64 = 32;
/// How many times its processor time a request may take on the clock.
const WAITING_FACTOR: u32 = if cfg!(unix) { 3 } else { 1 };
const TICK: Duration = Duration::from_millis(20);

/// What came of one request.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Drawn {
    /// The text that was drawn, or the record of the reads.
    Accepted(Vec<u8>),
    Rejected,
    TooLarge,
    /// The validator used up its processor time.
    Endless,
    /// It gave no answer in several times as long on the clock. The machine may only have been busy.
    Stalled,
}

pub(crate) struct Session<'a> {
    program: &'a Program,
    cancel: &'a CancelToken,
    server: Option<Server>,
}

type Answerer<'a> = dyn FnMut(&[u8]) -> Option<Vec<u8>> + 'a;

impl<'a> Session<'a> {
    pub(crate) fn new(program: &'a Program, cancel: &'a CancelToken) -> Self {
        Session {
            program,
            cancel,
            server: None,
        }
    }

    /// Has the validator check an input, and note each read.
    pub(crate) fn record(&mut self, input: &[u8], patience: Duration) -> Result<Drawn> {
        self.request(Some(input), input.len(), patience, &mut |_| None)
    }

    /// Has it write an input. `queue_for` is given a read, and gives the next values for its site, or
    /// none to give up.
    pub(crate) fn draw(
        &mut self,
        most_bytes: usize,
        patience: Duration,
        queue_for: &mut Answerer,
    ) -> Result<Drawn> {
        self.request(None, most_bytes, patience, queue_for)
    }

    fn start(&self) -> Result<Server> {
        let mut job = self.program.job(
            Limits {
                memory_mb: 3072,
                ..Limits::USUAL
            },
            &[],
        );
        job.purpose = Purpose::Serve;
        job.time = Duration::MAX;
        job.idle = Duration::MAX;
        job.file_bytes = 2 * AREA;
        job.environment
            .push(("BANRYE_SERVE".to_owned(), "1".to_owned()));
        Server::start(&job, 2 * AREA, self.cancel)
    }

    fn request(
        &mut self,
        input: Option<&[u8]>,
        most_bytes: usize,
        patience: Duration,
        queue_for: &mut Answerer,
    ) -> Result<Drawn> {
        let mut server = self.server.take().map_or_else(|| self.start(), Ok)?;
        let (code, text) = input.map_or((b'd', &[][..]), |text| (b'r', text));
        if text.len() as u64 > AREA {
            return Ok(Drawn::TooLarge);
        }
        let numbers = [
            code.into(),
            patience.as_secs(),
            text.len() as u64,
            AREA.min(most_bytes as u64),
        ];
        server.write_at(numbers.map(u64::to_ne_bytes).as_flattened(), 0)?;
        server.write_at(text, AREA)?;
        let started = Instant::now();
        loop {
            server.wake();
            loop {
                self.cancel.check()?;
                match server.wait(TICK) {
                    _ if started.elapsed() > WAITING_FACTOR * patience => {
                        return Ok(Drawn::Stalled);
                    }
                    Reply::Done => break,
                    Reply::NotYet => {}
                    Reply::Gone => return Ok(Drawn::Stalled),
                }
            }
            let mut numbers = [[0; 8]; 3];
            server.read_at(numbers.as_flattened_mut(), 0)?;
            let [code, message_length, text_length] = numbers.map(u64::from_ne_bytes);
            let read = |offset: u64, length: u64| {
                let mut bytes = vec![0; length.min(AREA - MESSAGE) as usize];
                server.read_at(&mut bytes, offset).map(|()| bytes)
            };
            let drawn = match code as u8 {
                b'?' => {
                    let queue = queue_for(&read(MESSAGE, message_length)?)
                        .filter(|queue| (queue.len() as u64) < AREA - MESSAGE)
                        .unwrap_or_default();
                    server.write_at(&queue, MESSAGE)?;
                    server.write_at(&(queue.len() as u64).to_ne_bytes(), 8)?;
                    continue;
                }
                b'y' if input.is_some() => Drawn::Accepted(read(MESSAGE, message_length)?),
                b'y' => Drawn::Accepted(read(AREA, text_length)?),
                b'>' => Drawn::TooLarge,
                b't' => Drawn::Endless,
                _ => Drawn::Rejected,
            };
            // Windows cannot fork, so there a process serves one request.
            self.server = cfg!(unix).then_some(server);
            return Ok(drawn);
        }
    }
}
