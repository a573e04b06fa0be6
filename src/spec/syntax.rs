//! A description, parsed; and what each construct in it must be able to do.

use super::arguments::Offer;
use super::constructs::Item;
use super::enumeration::Walk;
use super::export::Python;
use super::expr::Interval;
use super::extent::Extent;
use super::read::{Read, Reader};
use super::slots::Slots;
use super::starter::Starter;
use super::survey::Survey;
use super::write::Writer;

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

    /// Writes the Python that reads it, for a learner to go on from.
    fn start(&self, starter: &mut Starter);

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
            .try_for_each(|(item, &at)| writer.at(at, |writer| item.write(writer)))
    }

    fn enumerate(&self, walk: &mut Walk, after: Extent) -> Option<()> {
        let mut items = self.items.iter().zip(&self.tails[1..]);
        items.try_for_each(|(item, tail)| item.enumerate(walk, after.plus(*tail)))
    }

    fn export(&self, python: &mut Python) {
        self.items.iter().for_each(|item| item.export(python));
    }

    fn start(&self, starter: &mut Starter) {
        self.items.iter().for_each(|item| item.start(starter));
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
