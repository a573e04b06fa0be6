//! A description, parsed; and what each construct in it must be able to do.

use super::arguments::Offer;
use super::constructs::Item;
use super::enumeration::Walk;
use super::export::Python;
use super::expr::{Expr, Interval};
use super::extent::Extent;
use super::lookahead::Guide;
use super::read::{Read, Reader};
use super::slots::Slots;
use super::survey::Survey;
use super::write::Writer;

#[derive(Debug)]
pub(crate) struct Description {
    pub text: String,
    pub block: Block,
    pub slots: Slots,
    pub guides: Vec<Guide>,
    /// Whether taking a part out of an input can put a later number out of its range.
    pub is_interlinked: bool,
}

/// One kind of item in a block. Each is a file in `constructs/`, which also parses it.
pub(crate) trait Construct {
    /// How much input it can amount to. It keeps what [`Construct::enumerate`] needs of that.
    fn measure(&mut self, ranges: &[Interval]) -> Extent;

    /// Checks its part of an input, and tells the shrinker what may be taken out of it.
    fn read(&self, reader: &mut Reader) -> Read;

    /// Writes its part of a random or a shaped input. None at a dead end.
    fn write(&self, writer: &mut Writer) -> Option<()>;

    /// Writes its part of the enumerator's next input. `after` is the extent of all that follows it.
    fn enumerate(&self, walk: &mut Walk, after: Extent) -> Option<()>;

    /// Writes the Python that validates it.
    fn export(&self, python: &mut Python);

    /// Notes what it is made of, so that only the recipes that shape those parts are tried.
    fn survey(&self, survey: &mut Survey);

    /// What it can give a function as arguments.
    fn offers(&self, slots: &Slots) -> Vec<Offer>;

    fn blocks(&self) -> &[Block] {
        &[]
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Block {
    pub items: Vec<Item>,
    /// Each item's offset in the description.
    pub places: Vec<usize>,
    /// What the items from each index on can amount to, with one more entry for the end.
    pub tails: Vec<Extent>,
}

impl Block {
    pub(crate) fn extent(&self) -> Extent {
        self.tails[0]
    }
}

impl Construct for Block {
    fn measure(&mut self, ranges: &[Interval]) -> Extent {
        self.tails = Extent::tails(self.items.iter_mut().map(|item| item.measure(ranges)));
        self.extent()
    }

    fn read(&self, reader: &mut Reader) -> Read {
        self.items.iter().try_for_each(|item| item.read(reader))
    }

    fn write(&self, writer: &mut Writer) -> Option<()> {
        self.items
            .iter()
            .zip(&self.places)
            .try_for_each(|(item, &at)| writer.item(item, at))
    }

    fn enumerate(&self, walk: &mut Walk, after: Extent) -> Option<()> {
        let mut items = self.items.iter().zip(&self.tails[1..]);
        items.try_for_each(|(item, tail)| item.enumerate(walk, after.plus(*tail)))
    }

    fn export(&self, python: &mut Python) {
        self.items.iter().for_each(|item| item.export(python));
    }

    fn survey(&self, survey: &mut Survey) {
        self.items.iter().for_each(|item| item.survey(survey));
    }

    fn offers(&self, slots: &Slots) -> Vec<Offer> {
        self.items
            .iter()
            .flat_map(|item| item.offers(slots))
            .collect()
    }
}

/// What follows a `where`.
#[derive(Clone, Debug)]
pub(crate) struct Condition {
    pub expr: Expr,
    pub text: String,
    /// Its offset in the description.
    pub at: usize,
}

impl Condition {
    #[inline]
    pub(crate) fn holds(&self, names: &[i128]) -> bool {
        self.expr.value(names) == Some(1)
    }
}

/// The name that `name = …` gives an item, and its offset in the description.
pub(crate) type Label = Option<(String, usize)>;

pub(crate) fn write_letter(text: &mut Vec<u8>, letter: char) {
    text.extend_from_slice(letter.encode_utf8(&mut [0; 4]).as_bytes());
}

/// Takes back the space that every token is written with.
#[inline]
pub(crate) fn join(text: &mut Vec<u8>) {
    text.pop_if(|last| *last == b' ');
}

#[inline]
pub(crate) fn end_line(text: &mut Vec<u8>) {
    join(text);
    text.push(b'\n');
}
