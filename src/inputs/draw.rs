//! One valid input from a description, by whichever means finds it.

use super::enumerate::{Advance, Enumerator};
use super::recipes::{MOST_BYTES, Style};
use crate::control::CancelToken;
use crate::error::{Error, ErrorKind, Result};
use crate::spec::{Random, Spec, point_at};
use crate::words::{Text, input as say};

/// The draws, and then the enumerator's steps, after which a description is given up.
const MOST_ATTEMPTS: u32 = 60;
const MOST_STEPS: usize = 20_000;
/// How many small draws are looked at, to say where they get stuck.
const STUCK_DRAWS: u64 = 16;

impl Spec {
    /// A valid input. The same seed gives the same bytes on every machine.
    pub fn generate(&self, seed: u64) -> Result<Vec<u8>> {
        self.draw(&mut Random::new(seed), Style::Mixed, &CancelToken::new())
    }

    /// Like [`Spec::attempt`], but it keeps trying, and at last takes the smallest input there is.
    pub(crate) fn draw(
        &self,
        random: &mut Random,
        style: Style,
        cancel: &CancelToken,
    ) -> Result<Vec<u8>> {
        let too_large = || Error::new(ErrorKind::Spec, say::smallest_too_large(MOST_BYTES >> 20));
        if self.is_too_large() {
            return Err(too_large());
        }
        let mut text = Vec::new();
        for attempt in 0..MOST_ATTEMPTS {
            text.clear();
            let is_drawn = self.attempt(random, style.relaxed(attempt), &mut text, cancel);
            cancel.check()?;
            if is_drawn {
                return Ok(text);
            }
            if attempt == 0
                && self
                    .small_dead_end(0, cancel)
                    .is_some_and(|end| end.is_too_long)
            {
                return Err(too_large());
            }
        }
        let mut enumerator = Enumerator::new(self);
        for _ in 0..MOST_STEPS {
            cancel.check()?;
            text.clear();
            match enumerator.step(&mut text) {
                Advance::Input => return Ok(text),
                Advance::Working => {}
                Advance::Done => return Err(self.stuck(say::unsatisfiable(), cancel)),
            }
        }
        Err(self.stuck(say::none_found(), cancel))
    }

    /// An error that points at the furthest place that small draws get to.
    fn stuck(&self, reason: Text, cancel: &CancelToken) -> Error {
        let dead_end = |seed| self.small_dead_end(seed, cancel)?.at;
        let text = match (0..STUCK_DRAWS).filter_map(dead_end).max() {
            Some(at) => point_at(&self.description.text, at, reason),
            None => reason,
        };
        Error::new(ErrorKind::Spec, text)
    }
}
