//! `matrix N M 1..9`: lines of numbers.

use super::Item;
use super::cells::{Plan, Rules, Table};
use crate::error::Result;
use crate::spec::arguments::{Offer, Sort};
use crate::spec::description::Label;
use crate::spec::digits::bound_text;
use crate::spec::digits::read_number;
use crate::spec::enumeration::Walk;
use crate::spec::export::{Python, expr};
use crate::spec::expr::{Expr, Interval};
use crate::spec::extent::Extent;
use crate::spec::indented::WritesPython;
use crate::spec::parse::Parser;
use crate::spec::read::{Read, Reader};
use crate::spec::scope::Each;
use crate::spec::shape::Items;
use crate::spec::slots::Slots;
use crate::spec::spelling::end_line;
use crate::spec::starter::Starter;
use crate::spec::survey::Survey;
use crate::spec::syntax::Construct;
use crate::spec::write::Writer;
use crate::words::input as say;

#[derive(Clone, Debug)]
pub(crate) struct Matrix {
    table: Table,
    /// The bounds of a cell that no rule is about.
    low: Expr,
    high: Expr,
    decimals: u32,
}

impl Matrix {
    pub(super) fn parse(parser: &mut Parser, label: Label) -> Result<Item> {
        let sizes = [parser.size()?, parser.size()?];
        parser.lexer.blanks();
        let (low, high, decimals) = parser.range()?;
        let rules = Rules::parse(parser, |parser| {
            let at = parser.lexer.at;
            let value = parser.lexer.arithmetic()?;
            Ok(vec![parser.lexer.in_units(value, decimals, at)?])
        })?;
        let table = Table::new(
            parser,
            label,
            sizes,
            [low.clone(), high.clone()],
            rules,
            Each::Number(decimals),
        )?;
        Ok(Matrix {
            table,
            low,
            high,
            decimals,
        }
        .into())
    }

    fn read_rows(&self, plan: &Plan, reader: &mut Reader) -> Read {
        let table = &self.table;
        let first = reader.position();
        let plain = reader.range(&self.low, &self.high)?;
        let mut checker = plan.checker();
        let show = |cell| bound_text(cell, self.decimals);
        for row in 1..=plan.rows {
            reader.tell(|sink| sink.open(table.row));
            for column in 1..=plan.columns {
                let special = read_number(reader.token(), self.decimals)
                    .filter(|cell| plan.rules.values().any(|value| value == cell));
                let range = special
                    .filter(|cell| !(plain.0..=plain.1).contains(cell))
                    .map_or(plain, |cell| (cell, cell));
                let cell = reader.number(range, &self.high, self.decimals, || {
                    say::matrix_cell(row, column)
                })?;
                let twin = plan.twin(checker.cells.len());
                checker
                    .take(cell, range == plain)
                    .map_err(|breach| reader.fault(checker.reason(&breach, show)))?;
                reader
                    .last_kept()
                    .into_iter()
                    .for_each(|token| token.twin = twin.map(|twin| (first + twin) as u32));
                reader.trail.push(table.slot, cell);
                reader.tell(|sink| sink.number(table.slot, cell, self.decimals));
            }
            reader.tell(|sink| sink.close(table.row));
            reader.end_line();
        }
        checker
            .finish()
            .map_err(|breach| reader.fault(checker.reason(&breach, show)))?;
        reader.total(table.slot, &checker.cells)
    }
}

/// The least range that holds these values.
fn hull(values: impl IntoIterator<Item = i128>) -> Option<Interval> {
    values
        .into_iter()
        .map(|value| (value, value))
        .reduce(|all, one| (all.0.min(one.0), all.1.max(one.1)))
}

/// A matrix with few values is a map, and is shaped as a grid is.
fn draw_cells(plan: &Plan, (low, high): Interval, writer: &mut Writer) -> Vec<i128> {
    const MOST_KINDS_IN_A_MAP: u128 = 4;
    let spread = high.abs_diff(low);
    if spread >= MOST_KINDS_IN_A_MAP {
        return writer.draw_list(plan.rows * plan.columns, (low, high));
    }
    let places = writer.provider.cells(
        plan.rows,
        plan.columns,
        spread as usize + 1,
        writer.context(),
    );
    places
        .into_iter()
        .map(|place| low + i128::from(place))
        .collect()
}

impl Construct for Matrix {
    fn measure(&mut self, ranges: &[Interval]) -> Extent {
        let table = &self.table;
        Extent::number(ranges[table.slot], self.decimals)
            .repeated(table.columns.interval(ranges))
            .repeated(table.rows.interval(ranges))
    }

    fn read(&self, reader: &mut Reader) -> Read {
        let table = &self.table;
        let before = reader.at;
        let first = reader.position();
        let (rows, columns) = (reader.count(&table.rows)?, reader.count(&table.columns)?);
        let plan = reader.valued(table.plan(rows, columns, reader.names))?;
        if !plan.is_square_if_symmetric() {
            return Err(reader.fault(say::not_square()));
        } else if columns == 0 && rows > 0 {
            return Err(reader.fault(say::no_columns()));
        }
        reader.bracketed(table.slot, |reader| self.read_rows(&plan, reader))?;
        reader.keep_list(Some(&table.rows), || {
            Items::Tokens(
                (0..rows)
                    .map(|row| first + row * columns..first + (row + 1) * columns)
                    .collect(),
            )
        });
        reader.keep_list(Some(&table.columns), || Items::Columns {
            cells: first..first + rows * columns,
            columns,
        });
        reader.check(table.condition.as_ref(), before, |condition| {
            say::condition_fails_from_here(condition)
        })
    }

    fn write(&self, writer: &mut Writer) -> Option<()> {
        let (low, high) = writer.range(&self.low, &self.high)?;
        let draw = |writer: &mut Writer, plan: &Plan| {
            writer.fits(plan.rows * plan.columns <= writer.room.things)?;
            // They are drawn from a range that is as much shorter, and then step over the values that appear once.
            let skipped: Vec<i128> = plan
                .rules
                .once
                .iter()
                .copied()
                .filter(|value| (low..=high).contains(value))
                .collect();
            let top = Some(high - skipped.len() as i128).filter(|&top| top >= low)?;
            let mut cells = draw_cells(plan, (low, top), writer);
            for value in skipped {
                cells
                    .iter_mut()
                    .filter(|cell| **cell >= value)
                    .for_each(|cell| *cell += 1);
            }
            Some(cells)
        };
        self.table
            .write(writer, (low, high), &[], draw, |writer, row| {
                row.iter()
                    .for_each(|&cell| writer.number(cell, self.decimals));
                end_line(writer.text);
            })
    }

    fn enumerate(&self, walk: &mut Walk, after: Extent) -> Option<()> {
        let table = &self.table;
        let (rows, columns) = (walk.count(&table.rows)?, walk.count(&table.columns)?);
        let cells = walk.within_reach((rows * columns) as i128)?;
        if columns == 0 && rows != 0 {
            return None;
        }
        let plan = table
            .plan(rows, columns, walk.names())
            .filter(Plan::is_square_if_symmetric)?;
        let (low, high) = walk.range(&self.low, &self.high)?;
        let free = hull(
            [low, high]
                .into_iter()
                .chain(plan.rules.once.iter().copied()),
        )?;
        let ranges = (0..cells)
            .map(|at| plan.fixed(at).map_or(Some(free), hull))
            .collect::<Option<Vec<_>>>()?;
        let tails = Extent::tails(
            ranges
                .iter()
                .map(|&range| Extent::number(range, self.decimals)),
        );
        let mut checker = plan.checker();
        for (at, range) in ranges.into_iter().enumerate() {
            let twin = plan.twin(at).and_then(|twin| checker.cells.get(twin));
            let cell = walk.number(
                twin.map_or(range, |&cell| (cell, cell)),
                self.decimals,
                after.plus(tails[at + 1]),
            )?;
            checker.take(cell, (low..=high).contains(&cell)).ok()?;
            walk.trail.push(table.slot, cell);
            if (at + 1) % columns == 0 {
                end_line(walk.text);
            }
        }
        table.close(walk, &checker)
    }

    fn start(&self, starter: &mut Starter) {
        let name = starter.collection(self.table.slot, self.table.label.as_ref(), "table");
        let rows = starter.count(&self.table.rows);
        let kind = if self.decimals == 0 { "int" } else { "float" };
        starter.line(format_args!(
            "{name} = [list(map({kind}, input().split())) for _ in range({rows})]"
        ));
    }

    fn export(&self, python: &mut Python) {
        let row = format!(
            "[reader.number({}, -(10**39), 10**39, {}) for _ in times({})]",
            self.table.slot,
            self.decimals,
            expr(&self.table.columns)
        );
        self.table.export(
            python,
            &row,
            &format!("{} <= cell <= {}", expr(&self.low), expr(&self.high)),
        );
    }

    fn survey(&self, survey: &mut Survey) {
        (survey.parts.lists, survey.parts.grids) = (true, true);
    }

    fn offers(&self, slots: &Slots) -> Vec<Offer> {
        let Table {
            slot, row, label, ..
        } = &self.table;
        vec![
            Offer::new(*slot, Sort::number(slots.ranges[*slot], self.decimals))
                .in_list(*row)
                .in_list(*slot)
                .labelled(label),
        ]
    }
}
