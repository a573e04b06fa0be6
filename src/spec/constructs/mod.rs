//! The constructs of the language. A new one is a file here with a [`Construct`], and a line in each
//! of the two lists below.

mod among;
mod brackets;
mod cells;
mod choice;
mod field;
mod graph;
mod grid;
mod line;
mod matrix;
mod number;
mod order;
mod repeat;
mod word;

pub(crate) use choice::Choice;
pub(crate) use line::Line;

use super::arguments::Offer;
use super::description::Label;
use super::enumeration::Walk;
use super::export::Python;
use super::expr::Interval;
use super::extent::Extent;
use super::parse::Parser;
use super::read::{Read, Reader};
use super::slots::Slots;
use super::starter::Starter;
use super::survey::Survey;
use super::syntax::{Block, Construct};
use super::write::Writer;
use crate::error::Result;
use graph::Graph;
use grid::Grid;
use matrix::Matrix;
use repeat::Repeat;

/// Parses what follows a construct's word.
type Parse = fn(&mut Parser, Label) -> Result<Item>;

/// The words that open an item. One that opens with none is a line.
pub(super) const OPENERS: [(&str, Parse); 7] = [
    ("repeat", Repeat::parse),
    ("grid", Grid::parse),
    ("matrix", Matrix::parse),
    ("perm", Line::parse_permutation),
    ("tree", Graph::parse_tree),
    ("graph", Graph::parse),
    ("text", Line::parse_text),
];

macro_rules! items {
    ($($construct:ident),*) => {
        #[derive(Clone, Debug)]
        pub(crate) enum Item {
            $($construct(Box<$construct>),)*
        }

        $(impl From<$construct> for Item {
            fn from(construct: $construct) -> Item {
                Item::$construct(Box::new(construct))
            }
        })*

        impl Construct for Item {
            fn measure(&mut self, ranges: &[Interval]) -> Extent {
                match self { $(Item::$construct(it) => it.measure(ranges),)* }
            }

            #[inline]
            fn read(&self, reader: &mut Reader) -> Read {
                match self { $(Item::$construct(it) => it.read(reader),)* }
            }

            fn write(&self, writer: &mut Writer) -> Option<()> {
                match self { $(Item::$construct(it) => it.write(writer),)* }
            }

            #[inline]
            fn enumerate(&self, walk: &mut Walk, after: Extent) -> Option<()> {
                match self { $(Item::$construct(it) => it.enumerate(walk, after),)* }
            }

            fn export(&self, python: &mut Python) {
                match self { $(Item::$construct(it) => it.export(python),)* }
            }

            fn start(&self, starter: &mut Starter) {
                match self { $(Item::$construct(it) => it.start(starter),)* }
            }

            fn survey(&self, survey: &mut Survey) {
                match self { $(Item::$construct(it) => it.survey(survey),)* }
            }

            fn offers(&self, slots: &Slots) -> Vec<Offer> {
                match self { $(Item::$construct(it) => it.offers(slots),)* }
            }

            fn blocks(&self) -> &[Block] {
                match self { $(Item::$construct(it) => it.blocks(),)* }
            }
        }
    };
}

items!(Line, Repeat, Choice, Grid, Matrix, Graph);

impl Item {
    pub(crate) fn as_line(&self) -> Option<&Line> {
        match self {
            Item::Line(line) => Some(line),
            _ => None,
        }
    }

    /// Whether it runs to the end of the input, unless a closing line follows it.
    pub(super) fn is_open_ended(&self) -> bool {
        matches!(self, Item::Repeat(repeat) if repeat.is_open_ended())
    }

    /// Makes a line the end of an open-ended item. False if it is no line of fixed words.
    pub(super) fn close_with(&mut self, next: &Item) -> bool {
        match (self, next.as_line().and_then(Line::literals)) {
            (Item::Repeat(repeat), Some(words)) => repeat.close_with(words),
            _ => return false,
        }
        true
    }
}
