//! One valid input from a description, by whichever means finds it.

use super::enumerate::{Enumerator, Step};
use super::generate::{MOST_BYTES, Style};
use super::random::Random;
use super::spec::Spec;
use crate::error::{Error, ErrorKind, Result};
use crate::words::input as say;

impl Spec {
    /// A valid input. The same seed gives the same bytes on every machine.
    pub fn generate(&self, seed: u64) -> Result<Vec<u8>> {
        self.draw(&mut Random::new(seed), Style::Mixed)
    }

    /// Like [`Spec::attempt`], but it keeps trying, and at last takes the smallest input there is.
    pub(crate) fn draw(&self, random: &mut Random, style: Style) -> Result<Vec<u8>> {
        if self.is_too_large() {
            return Err(Error::new(
                ErrorKind::Spec,
                say::smallest_too_large(MOST_BYTES >> 20),
            ));
        }
        let mut text = Vec::new();
        for attempt in 0..60 {
            text.clear();
            if self.attempt(random, style.relaxed(attempt), &mut text) {
                return Ok(text);
            }
        }
        let mut enumerator = Enumerator::new(self);
        for _ in 0..20_000 {
            text.clear();
            match enumerator.step(&mut text) {
                Step::Input => return Ok(text),
                Step::Working => {}
                Step::Done => return Err(Error::new(ErrorKind::Spec, say::unsatisfiable())),
            }
        }
        Err(Error::new(ErrorKind::Spec, say::none_found()))
    }
}
