//! One valid input from a description, by whichever means finds it.

use super::enumerate::{Enumerator, Step};
use super::generate::{MOST_BYTES, Style};
use super::lexer::point_at;
use super::random::Random;
use super::spec::Spec;
use crate::error::{Error, ErrorKind, Result};
use crate::words::{Text, input as say};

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
                Step::Done => return Err(self.stuck(say::unsatisfiable())),
            }
        }
        Err(self.stuck(say::none_found()))
    }

    /// An error that points at the furthest place that small draws get to.
    fn stuck(&self, reason: Text) -> Error {
        let dead_end = |seed| {
            self.write(
                &mut Random::new(seed),
                Style::Small,
                i128::MAX,
                &mut Vec::new(),
            )
            .err()?
            .at
        };
        let text = match (0..16).filter_map(dead_end).max() {
            Some(at) => point_at(&self.0.text, at, reason),
            None => reason,
        };
        Error::new(ErrorKind::Spec, text)
    }
}
