//! What a description is made of, so that only the recipes that shape those parts are tried.

use super::slots::Slots;

/// What a description is made of.
pub(crate) struct Survey<'a> {
    pub slots: &'a Slots,
    pub parts: Parts,
    /// The slots of its sizes.
    pub sizes: Vec<usize>,
    pub is_repeated: bool,
}

impl Survey<'_> {
    pub(crate) fn word(&mut self, slot: usize) {
        self.parts.words = true;
        self.sizes.push(slot);
    }
}

/// What an input is made of. A recipe that differs only in what it lacks is passed over.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Parts {
    /// How many of its numbers and lengths decide how large it is.
    pub sizes: usize,
    pub lists: bool,
    pub pairs: bool,
    pub words: bool,
    pub grids: bool,
}
