//! `a | b`: alternatives.

use crate::spec::arguments::Offer;
use crate::spec::enumeration::Walk;
use crate::spec::export::Python;
use crate::spec::expr::Interval;
use crate::spec::extent::Extent;
use crate::spec::fault::Fault;
use crate::spec::indented::WritesPython;
use crate::spec::read::{Read, Reader};
use crate::spec::slots::Slots;
use crate::spec::starter::Starter;
use crate::spec::survey::Survey;
use crate::spec::syntax::{Block, Construct};
use crate::spec::write::Writer;
use crate::words::{Text, joined};

#[derive(Clone, Debug)]
pub(crate) struct Choice(pub Vec<Block>);

fn at_line_end(reader: &Reader) -> bool {
    matches!(
        reader.rest().iter().find(|byte| !b" \t".contains(byte)),
        None | Some(b'\n' | b'\r')
    )
}

impl Construct for Choice {
    fn measure(&mut self, ranges: &[Interval]) -> Extent {
        let choice = Extent::choice(self.0.len() as u128);
        let extents = self.0.iter_mut().map(|block| block.measure(ranges));
        extents
            .reduce(Extent::either)
            .unwrap_or_default()
            .plus(choice)
    }

    /// Takes the first alternative that fits and ends where a line does, or else the first that fits.
    fn read(&self, reader: &mut Reader) -> Read {
        let mark = reader.mark();
        let mut fitting = None;
        let mut faults = Vec::new();
        for block in &self.0 {
            match block.read(reader) {
                Ok(()) if at_line_end(reader) => return Ok(()),
                Ok(()) => fitting = fitting.or(Some(block)),
                Err(fault) => faults.push(fault),
            }
            reader.rewind(&mark);
        }
        if let Some(block) = fitting {
            return block.read(reader);
        }
        let furthest = faults
            .iter()
            .map(|fault| fault.at)
            .max()
            .unwrap_or(reader.at);
        let reasons = faults
            .iter()
            .filter(|fault| fault.at == furthest)
            .map(|fault| &*fault.reason);
        Err(Fault::new(furthest, Text::join(reasons, "; ")))
    }

    fn write(&self, writer: &mut Writer) -> Option<()> {
        writer.retry(20, |writer| {
            self.0[writer.choose(self.0.len())].write(writer)
        })
    }

    fn enumerate(&self, walk: &mut Walk, after: Extent) -> Option<()> {
        let widest = self
            .0
            .iter()
            .map(|block| block.extent().most_weight)
            .max()?;
        let index = walk.decide(
            0,
            self.0.len() as i128 - 1,
            after.plus(Extent::choice(widest)),
        )?;
        self.0[index as usize].enumerate(walk, after)
    }

    fn start(&self, starter: &mut Starter) {
        starter.is_lost |= !self
            .0
            .iter()
            .all(|block| matches!(&block.items[..], [only] if only.as_line().is_some()));
        starter.line("words = input().split()");
        starter.latest = vec!["words".to_owned()];
    }

    fn export(&self, python: &mut Python) {
        for (index, block) in self.0.iter().enumerate() {
            python.nested(format_args!("def option{index}() -> None:"), |python| {
                block.export(python)
            });
        }
        let options = joined(
            (0..self.0.len()).map(|index| format!("option{index}")),
            ", ",
        );
        python.line(format_args!("reader.any_of([{options}])"));
    }

    fn survey(&self, survey: &mut Survey) {
        self.0.iter().for_each(|block| block.survey(survey));
    }

    fn offers(&self, slots: &Slots) -> Vec<Offer> {
        Offer::either(self.0.iter().map(|block| block.offers(slots)))
    }

    fn blocks(&self) -> &[Block] {
        &self.0
    }
}
