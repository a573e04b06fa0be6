//! `grid N M [.#]`: lines of letters.

use std::sync::Arc;

use super::Item;
use super::cells::{Plan, Rules, Table};
use super::word::{check_word, places_of};
use crate::error::Result;
use crate::spec::arguments::{Offer, Sort};
use crate::spec::description::Label;
use crate::spec::enumeration::Walk;
use crate::spec::export::{Python, expr, literal};
use crate::spec::expr::{Expr, Interval};
use crate::spec::extent::Extent;
use crate::spec::fault::Fault;
use crate::spec::indented::WritesPython;
use crate::spec::parse::Parser;
use crate::spec::read::{Read, Reader};
use crate::spec::scope::Each;
use crate::spec::shape::Items;
use crate::spec::slots::Slots;
use crate::spec::spelling::{end_line, write_letter};
use crate::spec::starter::Starter;
use crate::spec::survey::Survey;
use crate::spec::syntax::Construct;
use crate::spec::write::Writer;
use crate::words::input as say;

#[derive(Clone, Debug)]
pub(crate) struct Grid {
    table: Table,
    /// Every letter that may appear, in ascending order.
    alphabet: Arc<[char]>,
    /// The places in it of those that may appear anywhere, any number of times.
    plain: Vec<i128>,
}

impl Grid {
    pub(super) fn parse(parser: &mut Parser, label: Label) -> Result<Item> {
        let sizes = [parser.size()?, parser.size()?];
        parser.lexer.blanks();
        let own = parser.lexer.letters(false)?;
        let rules = Rules::parse(parser, |parser| parser.lexer.letter_or_quoted())?;
        let mut alphabet: Vec<char> = own.iter().chain(rules.values()).copied().collect();
        alphabet.sort_unstable();
        alphabet.dedup();
        if alphabet.len() > usize::from(u16::MAX) {
            return Err(parser.lexer.error(say::bad_letters()));
        }
        let place = |letter: &char| alphabet.partition_point(|other| other < letter) as i128;
        let plain = own
            .iter()
            .filter(|letter| !rules.once.contains(letter))
            .map(place)
            .collect();
        let rules = rules
            .map(|letter| Some(Expr::Number(place(letter))))
            .ok_or_else(|| parser.lexer.error(say::bad_letters()))?;
        let bounds = [0, alphabet.len() as i128 - 1].map(Expr::Number);
        let alphabet = Arc::<[char]>::from(alphabet);
        let table = Table::new(
            parser,
            label,
            sizes,
            bounds,
            rules,
            Each::Letter(alphabet.clone()),
        )?;
        Ok(Grid {
            table,
            alphabet,
            plain,
        }
        .into())
    }

    fn is_plain(&self, cell: i128) -> bool {
        self.plain.binary_search(&cell).is_ok()
    }

    /// Whether any of its letters may stand anywhere, and nothing counts them.
    fn is_free(&self, reader: &Reader) -> bool {
        let Table { rules, slot, .. } = &self.table;
        !rules.is_symmetric
            && rules.values().next().is_none()
            && reader.description.slots.tallies(*slot).is_empty()
            && reader.trail.listeners == 0
    }

    fn read_rows(&self, plan: &Plan, reader: &mut Reader) -> Read {
        let slot = self.table.slot;
        let width = plan.columns as i128;
        let is_free = self.is_free(reader);
        let mut checker = plan.checker();
        let show = |cell: i128| self.alphabet[cell as usize].to_string();
        for row in 1..=plan.rows {
            let word = reader.token();
            check_word(word, &self.alphabet, (width.max(1), width), reader, || {
                say::grid_row(row)
            })?;
            reader.end_line();
            reader.tell(|sink| sink.string(slot, word));
            if is_free {
                continue;
            }
            for (cell, (offset, _)) in places_of(word, &self.alphabet)
                .into_iter()
                .zip(String::from_utf8_lossy(word).char_indices())
            {
                reader.trail.push(slot, cell.into());
                checker
                    .take(cell.into(), self.is_plain(cell.into()))
                    .map_err(|breach| {
                        Fault::new(reader.start + offset, checker.reason(&breach, show))
                    })?;
            }
        }
        checker
            .finish()
            .map_err(|breach| reader.fault(checker.reason(&breach, show)))?;
        reader.total(slot, &checker.cells)
    }
}

impl Construct for Grid {
    fn measure(&mut self, ranges: &[Interval]) -> Extent {
        let (narrowest, widest) = self.table.columns.interval(ranges);
        Extent::word((narrowest.max(1), widest), self.alphabet.len())
            .repeated(self.table.rows.interval(ranges))
    }

    fn read(&self, reader: &mut Reader) -> Read {
        let table = &self.table;
        let before = reader.at;
        let first = reader.position();
        let (rows, columns) = (
            reader.count(&table.rows)?,
            reader.value(&table.columns)?.try_into().unwrap_or(0),
        );
        let plan = reader.valued(table.plan(rows, columns, reader.names))?;
        if !plan.is_square_if_symmetric() {
            return Err(reader.fault(say::not_square()));
        }
        reader.bracketed(table.slot, |reader| self.read_rows(&plan, reader))?;
        reader.keep_list(Some(&table.rows), || {
            Items::Tokens((first..first + rows).map(|at| at..at + 1).collect())
        });
        reader.keep_list(Some(&table.columns), || Items::Letters(first..first + rows));
        if let Some(record) = reader.record.as_mut()
            && table.rules.is_symmetric
        {
            record.shape.mirrors.push(first..first + rows);
        }
        reader.check(table.condition.as_ref(), before, |condition| {
            say::condition_fails_from_here(condition)
        })
    }

    fn write(&self, writer: &mut Writer) -> Option<()> {
        let range = (0, self.alphabet.len() as i128 - 1);
        let reserved: Vec<i128> = (0..=range.1).filter(|&cell| !self.is_plain(cell)).collect();
        let draw = |writer: &mut Writer, plan: &Plan| {
            let is_filled =
                !self.plain.is_empty() || plan.rows * plan.columns == plan.rules.once.len();
            if !is_filled {
                return None;
            }
            let letters = writer.provider.cells(
                plan.rows,
                plan.columns,
                self.plain.len().max(1),
                writer.context(),
            );
            Some(
                letters
                    .into_iter()
                    .map(|place| self.plain.get(usize::from(place)).copied().unwrap_or(-1))
                    .collect(),
            )
        };
        self.table
            .write(writer, range, &reserved, draw, |writer, row| {
                row.iter()
                    .for_each(|&cell| write_letter(writer.text, self.alphabet[cell as usize]));
                writer.text.push(b'\n');
            })
    }

    fn enumerate(&self, walk: &mut Walk, after: Extent) -> Option<()> {
        let table = &self.table;
        let rows = walk.count(&table.rows)?;
        let width = table.columns.value(walk.names())?;
        let plan = table
            .plan(rows, width.try_into().unwrap_or(0), walk.names())
            .filter(Plan::is_square_if_symmetric)?;
        let row = Extent::word((width.max(1), width), self.alphabet.len());
        let mut checker = plan.checker();
        for left in (0..rows).rev() {
            walk.word(
                &self.alphabet,
                (width.max(1), width),
                after.plus(row.times(left)),
                |cell, _| {
                    checker
                        .take(cell.into(), self.is_plain(cell.into()))
                        .is_ok()
                },
            )?;
            end_line(walk.text);
        }
        checker
            .cells
            .iter()
            .for_each(|&cell| walk.trail.push(table.slot, cell));
        table.close(walk, &checker)
    }

    fn start(&self, starter: &mut Starter) {
        let name = starter.collection(self.table.slot, self.table.label.as_ref(), "grid");
        let rows = starter.count(&self.table.rows);
        starter.line(format_args!(
            "{name} = [input().strip() for _ in range({rows})]"
        ));
    }

    fn export(&self, python: &mut Python) {
        let row = format!(
            "reader.letters({}, {}, {})",
            self.table.slot,
            literal(String::from_iter(&*self.alphabet)),
            expr(&self.table.columns)
        );
        let plain: Vec<u16> = self.plain.iter().map(|&place| place as u16).collect();
        self.table
            .export(python, &row, &format!("cell in {}", literal(plain)));
    }

    fn survey(&self, survey: &mut Survey) {
        survey.parts.grids = true;
    }

    fn offers(&self, _: &Slots) -> Vec<Offer> {
        vec![
            Offer::new(self.table.slot, Sort::String)
                .in_list(self.table.slot)
                .labelled(&self.table.label),
        ]
    }
}
