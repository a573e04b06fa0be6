//! The input language: one description gives a parser, a validator, a generator, an enumerator and
//! a shrinker.

mod cut;
mod decode;
mod enumerate;
mod expr;
mod extent;
mod generate;
mod graph;
mod infer;
mod lexer;
mod parse;
mod python;
mod random;
mod read;
mod shape;
mod shrink;
mod summit;
mod syntax;
#[cfg(test)]
pub(crate) mod tests;

use std::sync::Arc;

pub(crate) use decode::{decode, read_checked, read_file, strip_marks};
pub(crate) use enumerate::{Enumerator, Step};
pub(crate) use generate::Style;
pub(crate) use infer::Layout;
pub(crate) use random::Random;
pub(crate) use read::{Fault, line_and_column, token_offset};
pub(crate) use shape::{Shape, Size};
pub(crate) use shrink::{Trial, shrink};

use crate::words::{Error, ErrorKind, Result, input as say};

/// A description of a problem's input.
///
/// ```
/// let spec = banrye::Spec::parse("N:1..5; A:-9..9 * N distinct")?;
/// assert!(spec.validate(b"2\n7 -3\n").is_ok());
/// let error = spec.validate(b"2\n7 10\n").unwrap_err();
/// assert!(error.to_string().starts_with("line 2, column 3"));
/// assert!(spec.validate(&spec.generate(1)?).is_ok());
/// # Ok::<(), banrye::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Spec(Arc<syntax::Description>);

impl Spec {
    /// Parses a description. An error points into it.
    pub fn parse(text: &str) -> Result<Spec> {
        parse::parse(text).map(|description| Spec(Arc::new(description)))
    }

    /// The description as it was written.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// Checks an input, whatever its encoding and spacing. An error gives the line and the column.
    pub fn validate(&self, input: &[u8]) -> Result<()> {
        let text = decode(input);
        self.numbers(&text, &mut Vec::new()).map_err(|fault| fault.locate(&text))
    }

    /// A valid input. The same seed gives the same bytes on every machine.
    pub fn generate(&self, seed: u64) -> Result<Vec<u8>> {
        self.draw(&mut Random::new(seed), Style::Mixed)
    }

    /// Like [`Spec::attempt`], but it keeps trying, and at last takes the smallest input there is.
    pub(crate) fn draw(&self, random: &mut Random, style: Style) -> Result<Vec<u8>> {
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
