//! A stretch of the stream of inputs, in one thread's hands.

use std::ops::Range;

use crate::inputs::{Enumerator, Style};
use crate::jury::{Case, InputOrigin};
use crate::run::Texts;

/// An input that is tried on its own, and as a rule cold.
#[derive(Clone, Debug)]
pub(super) enum Special {
    /// One that is given whole: a saved counterexample, `judge`'s last failure, or a corner.
    Given(Case),
    /// The problem's fixed test with this index.
    Fixed(usize),
    /// An input in a large style, for time and memory.
    Styled(Style),
    /// An input by a recipe, or a climb through several.
    Shaped(u64),
}

/// What one place in the stream holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Content {
    /// The enumerator's next input.
    Listed,
    /// The enumerator took a step and found nothing yet.
    Stepped,
    Drawn,
}

#[derive(Clone, Copy)]
pub(super) struct Mark {
    /// Its place in the batch.
    pub slot: usize,
    /// Whether the enumerator gave it.
    pub listed: bool,
    pub origin: InputOrigin,
}

#[derive(Default)]
pub(super) struct Batch {
    pub places: Range<u64>,
    pub special: Option<Special>,
    pub slots: Vec<Content>,
    pub listed: Texts,
    /// The enumerator as it was before this batch.
    pub enumerator: Option<Enumerator>,
    /// The inputs to run, and where each came from.
    pub inputs: Texts,
    pub marks: Vec<Mark>,
}

impl Batch {
    /// Drops the inputs from `first` on that are not wanted.
    pub(super) fn retain(
        &mut self,
        first: usize,
        mut wanted: impl FnMut(usize, Mark, &[u8]) -> bool,
    ) {
        let inputs = std::mem::take(&mut self.inputs);
        let marks = std::mem::take(&mut self.marks);
        for (index, (input, mark)) in inputs.iter().zip(marks).enumerate() {
            if index < first || wanted(index, mark, input) {
                self.inputs.push(input);
                self.marks.push(mark);
            }
        }
    }

    /// The enumerator as it was just after the input in this slot.
    pub(super) fn enumerator_after(&self, slot: usize) -> Option<Enumerator> {
        let mut enumerator = self.enumerator.clone()?;
        let mut text = Vec::new();
        for _ in self
            .slots
            .iter()
            .take(slot + 1)
            .filter(|&&slot| slot != Content::Drawn)
        {
            enumerator.step(&mut text);
        }
        Some(enumerator)
    }
}
