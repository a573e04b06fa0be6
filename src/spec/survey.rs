//! What a description is made of, so that only the recipes that shape those parts are tried.

use super::constructs::{Field, Item, Line};
use super::definition::Spec;
use super::slots::Slots;
use super::syntax::Construct;
use super::write::MOST_THINGS;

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

    /// Notes a repeated line with two numbers that name the same things, whose count is then a size.
    pub(crate) fn pairs_in(&mut self, line: &Line) {
        let ranges = &self.slots.ranges;
        let alone = |slot: usize| {
            Vec::from_iter(
                (0..ranges.len()).map(|other| if other == slot { ranges[slot].1 } else { 0 }),
            )
        };
        let mut named = line
            .fields
            .iter()
            .filter_map(Field::bounds)
            .flat_map(|(_, high)| high.slots());
        let vertices = named.find(|&slot| {
            self.is_repeated
                && ranges[slot].1 <= MOST_THINGS as i128
                && pair_in(line, &alone(slot)).is_some()
        });
        if let Some(vertices) = vertices {
            self.parts.pairs = true;
            if !self.sizes.contains(&vertices) && !self.slots[vertices].is_index {
                self.sizes.push(vertices);
            }
        }
    }
}

/// The place of the first of two numbers in a row that range over the same things.
pub(crate) fn pair_in(line: &Line, names: &[i128]) -> Option<usize> {
    let top = |field: &Field| {
        let (_, high) = field.bounds()?;
        if !field.is_integer() {
            return None;
        }
        high.value(names)
            .filter(|&top| Some(top) != high.value(&vec![0; names.len()]))
    };
    line.fields
        .windows(2)
        .position(|pair| top(&pair[0]).is_some() && top(&pair[0]) == top(&pair[1]))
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

impl Spec {
    pub(crate) fn survey(&self) -> Survey<'_> {
        let mut survey = Survey {
            slots: &self.0.slots,
            parts: Parts::default(),
            sizes: Vec::new(),
            is_repeated: false,
        };
        self.0.block.survey(&mut survey);
        survey.parts.sizes = survey.sizes.len();
        survey
    }

    pub(crate) fn parts(&self) -> Parts {
        self.survey().parts
    }

    /// The names and the greatest values of the numbers that an input begins with.
    pub(crate) fn leading_numbers(&self) -> Vec<(String, i128)> {
        let lines = self.0.block.items.iter().map_while(Item::as_line);
        let numbers = lines
            .flat_map(|line| &line.fields)
            .take_while(|field| field.bounds().is_some());
        numbers
            .map(|field| (field.name.clone(), self.0.slots.ranges[field.slot].1))
            .collect()
    }
}
