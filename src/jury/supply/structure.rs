//! Which counts in an input govern which lists, which is what the shrinker cuts by.

use super::sources::Supply;
use crate::control::Cutoff;
use crate::error::Result;
use crate::inputs::Layout;
use crate::spec::{Shape, Spec};

/// Longer examples would slow every guess at a layout.
const SHORT_EXAMPLE: usize = 1 << 15;
const EXAMPLE_SEEDS: u64 = 32;
/// With fewer examples than this, the failing input is one however long it is.
const FEW_EXAMPLES: usize = 4;

/// How a problem's inputs are taken apart.
pub(crate) enum Structure<'a> {
    Described(&'a Spec),
    /// By the validator's sketch, which allows more than is valid.
    Sketched(&'a Spec),
    /// Guessed from examples, for want of a description.
    Inferred(Layout),
}

impl Structure<'_> {
    pub(crate) fn shape(&self, input: &[u8]) -> Shape {
        match self {
            Structure::Described(spec) | Structure::Sketched(spec) => {
                spec.shape(input).unwrap_or_else(|_| Shape::plain(input))
            }
            Structure::Inferred(layout) => layout.shape(input),
        }
    }

    pub(crate) fn is_inferred(&self) -> bool {
        matches!(self, Structure::Inferred(_))
    }
}

impl<'a> Supply<'a> {
    /// The structure by which this failing input is shrunk.
    pub(crate) fn structure(&mut self, failing: &[u8]) -> Result<Structure<'a>> {
        match (self.jury.problem.description(), self.jury.sketch()) {
            (Some(spec), _) => Ok(Structure::Described(spec)),
            (_, Some(sketch)) if sketch.gives(failing) => Ok(Structure::Sketched(sketch)),
            _ => self.layout(failing).map(Structure::Inferred),
        }
    }

    /// The layout of the problem's generated and stored inputs.
    pub(crate) fn layout(&mut self, failing: &[u8]) -> Result<Layout> {
        let seeds: Vec<u64> = (1..=EXAMPLE_SEEDS).collect();
        let mut examples: Vec<Vec<u8>> = self
            .generated(&seeds, Cutoff::NEVER)?
            .into_iter()
            .flatten()
            .collect();
        for test in self
            .jury
            .problem
            .inputs
            .tests
            .iter()
            .filter(|test| !test.printed)
        {
            examples.push(self.jury.fixed_input(test)?);
        }
        let mut short: Vec<&[u8]> = examples
            .iter()
            .map(Vec::as_slice)
            .filter(|it| it.len() <= SHORT_EXAMPLE)
            .collect();
        if failing.len() <= SHORT_EXAMPLE || examples.len() < FEW_EXAMPLES {
            short.push(failing);
        }
        Ok(Layout::infer(&short))
    }

    /// A text that the shrinker proposes, taken apart. None if the description shows it to be invalid.
    pub(crate) fn read_proposal(&mut self, structure: &Structure, text: &[u8]) -> Option<Shape> {
        match structure {
            Structure::Described(spec) | Structure::Sketched(spec) => spec
                .mended_shape(text)
                .ok()
                .filter(|shape| self.fits(&shape.text())),
            Structure::Inferred(layout) => Some(layout.shape(text)),
        }
    }
}
