//! A parsed description, and each job that is done with the whole of it.

use std::sync::Arc;

use super::arguments::{Offer, Sink};
use super::constructs::Item;
use super::decode::decode;
use super::description::Description;
use super::export::Python;
use super::lexer::point_at;
use super::lookahead::Lookahead;
use super::parse::parse;
use super::read::{Read, Reader, Record};
use super::shape::Shape;
use super::starter::Starter;
use super::survey::{Parts, Survey};
use super::syntax::{Block, Construct};
use super::trail::Trail;
use crate::error::Result;
use crate::words::{Text, excerpt, input as say};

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
pub struct Spec {
    pub(crate) description: Arc<Description>,
    pub(crate) block: Arc<Block>,
}

impl Spec {
    /// Parses a description. An error points into it.
    pub fn parse(text: &str) -> Result<Spec> {
        let (description, block) = parse(text)?;
        Ok(Spec {
            description: Arc::new(description),
            block: Arc::new(block),
        })
    }

    /// The description as it was written.
    pub fn text(&self) -> &str {
        self.description.text.trim()
    }

    /// Checks an input, whatever its encoding and spacing. An error gives the line and the column.
    pub fn validate(&self, input: &[u8]) -> Result<()> {
        let text = decode(input)?;
        self.numbers(&text, &mut Vec::new())
            .map_err(|fault| fault.locate(&text))
    }

    /// Checks decoded text, and puts its numbers in `numbers`.
    pub(crate) fn numbers(&self, text: &[u8], numbers: &mut Vec<i128>) -> Read {
        self.read(text, numbers, None, None)
    }

    /// Checks decoded text, and gives its tokens and lists.
    pub(crate) fn shape(&self, text: &[u8]) -> Read<Shape> {
        self.recorded(text, None)
    }

    /// Whether these very bytes are among its inputs.
    pub(crate) fn gives(&self, input: &[u8]) -> bool {
        self.shape(input).is_ok_and(|shape| shape.text() == input)
    }

    /// [`Spec::shape`] for what the shrinker proposes. A number that a cut has left out of its range, or a sum
    /// that no longer meets its condition, is moved as little as it takes.
    pub(crate) fn mended_shape(&self, text: &[u8]) -> Read<Shape> {
        match self.shape(text) {
            Err(_) if self.description.is_interlinked => self.shape(
                &self
                    .recorded(text, Some(Lookahead::new(&self.description)))?
                    .text(),
            ),
            shape => shape,
        }
    }

    fn recorded(&self, text: &[u8], mending: Option<Lookahead>) -> Read<Shape> {
        let mut record = Record {
            shape: Shape::default(),
            sources: vec![None; self.description.slots.len()],
            mending,
        };
        self.read(text, &mut Vec::new(), Some(&mut record), None)?;
        Ok(record.shape)
    }

    pub(crate) fn read(
        &self,
        text: &[u8],
        numbers: &mut Vec<i128>,
        record: Option<&mut Record>,
        sink: Option<&mut Sink>,
    ) -> Read {
        numbers.clear();
        let names = &mut vec![0; self.description.slots.len()];
        let mut reader = Reader {
            description: &self.description,
            text,
            at: 0,
            start: 0,
            names,
            numbers,
            trail: Trail::default(),
            record,
            sink,
        };
        self.block.read(&mut reader)?;
        match reader.token() {
            [] => Ok(()),
            extra => Err(reader.fault(say::extra(excerpt(extra)))),
        }
    }

    /// A Kattis input validator: it exits with 42 for a valid input.
    pub(crate) fn python_validator(&self) -> String {
        Python::program(&self.description.slots, |python| self.block.export(python))
    }

    /// Python that reads its input into variables of its names.
    pub(crate) fn python_reader(&self) -> String {
        Starter::program(|starter| self.block.start(starter))
    }

    /// The values that it names. Of two with one name, the later is meant.
    pub(crate) fn offers(&self) -> Vec<Offer> {
        let mut offers = self.block.offers(&self.description.slots);
        offers.retain(|offer| offer.label.is_some());
        offers
    }

    /// The line of the description that names an offer, with a caret under the name.
    pub(crate) fn place_of(&self, offer: &Offer, reason: Text) -> Text {
        point_at(
            &self.description.text,
            offer.label.as_ref().map_or(0, |label| label.1),
            reason,
        )
    }

    pub(crate) fn sink(&self, wanted: &[Offer]) -> Sink {
        Sink::new(self.description.slots.len(), wanted)
    }

    /// Appends the arguments in an input of exact form, as one JSON list.
    pub(crate) fn write_arguments(
        &self,
        input: &[u8],
        sink: &mut Sink,
        json: &mut Vec<u8>,
    ) -> Read {
        let mut numbers = sink.reset();
        self.read(input, &mut numbers, None, Some(sink))?;
        sink.finish(numbers, json);
        Ok(())
    }

    pub(crate) fn survey(&self) -> Survey<'_> {
        let mut survey = Survey {
            slots: &self.description.slots,
            parts: Parts::default(),
            sizes: Vec::new(),
            is_repeated: false,
        };
        self.block.survey(&mut survey);
        survey.parts.sizes = survey.sizes.len();
        survey
    }

    pub(crate) fn parts(&self) -> Parts {
        self.survey().parts
    }

    /// The names and the greatest values of the numbers that an input begins with.
    pub(crate) fn leading_numbers(&self) -> Vec<(String, i128)> {
        let lines = self.block.items.iter().map_while(Item::as_line);
        let numbers = lines
            .flat_map(|line| &line.fields)
            .take_while(|field| field.bounds().is_some());
        numbers
            .map(|field| {
                (
                    field.name.clone(),
                    self.description.slots.ranges[field.slot].1,
                )
            })
            .collect()
    }
}
