//! What a grid and a matrix share: `symmetric`, `diagonal`, `border`, `once`, and a condition on the cells.
//!
//! A cell is a number here. In a grid that is its letter's place in the alphabet.

use crate::error::Result;
use crate::spec::aggregates::Fitting;
use crate::spec::description::{Condition, Label};
use crate::spec::enumeration::Walk;
use crate::spec::export::{Python, expr};
use crate::spec::expr::{Expr, Interval, Operator};
use crate::spec::indented::WritesPython;
use crate::spec::parse::Parser;
use crate::spec::scope::{Binding, Each};
use crate::spec::slots::{NEVER, Origin};
use crate::spec::write::Writer;
use crate::words::{Text, input as say, joined};

/// A value that appears once goes in the first free cell one time in this many, and as often in the last.
const CORNER_ODDS: usize = 6;

#[derive(Clone, Debug)]
pub(super) struct Table {
    pub label: Label,
    /// The slot that stands for its cells.
    pub slot: usize,
    /// Marks one row, for a function's arguments.
    pub row: usize,
    pub rows: Expr,
    pub columns: Expr,
    pub rules: Rules<Expr>,
    pub condition: Option<Condition>,
}

/// Each list is empty where its word is not given.
#[derive(Clone, Debug)]
pub(super) struct Rules<T> {
    pub is_symmetric: bool,
    /// The values that a cell there may have.
    pub diagonal: Vec<T>,
    pub border: Vec<T>,
    /// Those that appear exactly once.
    pub once: Vec<T>,
}

impl<T> Rules<T> {
    /// `values` parses what follows a word.
    pub(super) fn parse(
        parser: &mut Parser,
        mut values: impl FnMut(&mut Parser) -> Result<Vec<T>>,
    ) -> Result<Rules<T>> {
        let mut rules = Rules {
            is_symmetric: false,
            diagonal: Vec::new(),
            border: Vec::new(),
            once: Vec::new(),
        };
        loop {
            match ["symmetric", "diagonal", "border", "once"]
                .into_iter()
                .find(|word| parser.lexer.keyword(word))
            {
                Some("symmetric") => rules.is_symmetric = true,
                Some("diagonal") => rules.diagonal.extend(values(parser)?),
                Some("border") => rules.border.extend(values(parser)?),
                Some(_) => rules.once.extend(values(parser)?),
                None => return Ok(rules),
            }
        }
    }

    pub(super) fn values(&self) -> impl Iterator<Item = &T> {
        self.diagonal.iter().chain(&self.border).chain(&self.once)
    }

    pub(super) fn map<U>(&self, mut change: impl FnMut(&T) -> Option<U>) -> Option<Rules<U>> {
        let mut all = |values: &[T]| values.iter().map(&mut change).collect::<Option<Vec<U>>>();
        Some(Rules {
            is_symmetric: self.is_symmetric,
            diagonal: all(&self.diagonal)?,
            border: all(&self.border)?,
            once: all(&self.once)?,
        })
    }
}

impl Table {
    /// Parses the condition too. `bounds` are those of a cell that no rule is about.
    pub(super) fn new(
        parser: &mut Parser,
        label: Label,
        [rows, columns]: [Expr; 2],
        bounds: [Expr; 2],
        rules: Rules<Expr>,
        each: Each,
    ) -> Result<Table> {
        let at = parser.lexer.at;
        if rules.is_symmetric && rows != columns {
            parser.imply(
                Expr::binary(Operator::Equal, rows.clone(), columns.clone()),
                at,
            );
        }
        let [mut low, mut high] = bounds;
        if matches!(each, Each::Number(_)) {
            for value in rules.values() {
                low = parser.lexer.binary(Operator::Min, low, value.clone())?;
                high = parser.lexer.binary(Operator::Max, high, value.clone())?;
            }
        }
        let slots = &mut parser.lexer.slots;
        let slot = slots.add(Origin::Between(low, high), NEVER);
        let row = slots.add_marker();
        slots.make_list(
            slot,
            Expr::binary(Operator::Multiply, rows.clone(), columns.clone()),
            at,
            false,
        );
        if let Some((name, _)) = &label {
            parser.lexer.scope.push(Binding {
                name: name.clone(),
                many: Some((slot, each)),
                length: Some(rows.clone()),
                width: Some(columns.clone()),
                ..Binding::default()
            });
        }
        Ok(Table {
            label,
            slot,
            row,
            rows,
            columns,
            rules,
            condition: parser.condition()?,
        })
    }

    /// None if a rule has no value.
    pub(super) fn plan(&self, rows: usize, columns: usize, names: &[i128]) -> Option<Plan> {
        let mut rules = self.rules.map(|value| value.value(names))?;
        rules.once.sort_unstable();
        rules.once.dedup();
        Some(Plan {
            rows,
            columns,
            rules,
        })
    }

    /// Tries `draw`'s cells, with the rules laid over them, until they meet the condition. `plain` are
    /// the values of a cell that no rule is about, but for those in `reserved`.
    pub(super) fn write(
        &self,
        writer: &mut Writer,
        plain: Interval,
        reserved: &[i128],
        draw: impl Fn(&mut Writer, &Plan) -> Option<Vec<i128>>,
        spell: impl Fn(&mut Writer, &[i128]),
    ) -> Option<()> {
        let (rows, columns) = (writer.count(&self.rows)?, writer.count(&self.columns)?);
        writer.fits(rows * columns <= writer.room.bytes)?;
        let plan = self
            .plan(rows, columns, &writer.names)
            .filter(|plan| plan.is_possible() && (rows == 0 || columns > 0))?;
        let write = |writer: &mut Writer| {
            let mut cells = draw(writer, &plan)?;
            plan.impose(&mut cells, writer)?;
            if !writer.description.slots.tallies(self.slot).is_empty() {
                let range = |(at, &cell)| {
                    if plan.fixed(at).is_some() || plan.rules.once.contains(&cell) {
                        (cell, cell)
                    } else {
                        plain
                    }
                };
                let ranges = cells.iter().enumerate().map(range).collect();
                let reserved = [reserved, &plan.rules.once].concat();
                let (mut view, random) = writer.view();
                let fitted = Fitting {
                    values: &mut cells,
                    ranges,
                    is_distinct: false,
                    reserved,
                }
                .fit(self.slot, &mut view, random);
                writer.blame_condition(fitted)?;
                plan.mirror(&mut cells);
                let mut checker = plan.checker();
                if !cells
                    .iter()
                    .all(|&cell| checker.take(cell, !plan.rules.once.contains(&cell)).is_ok())
                {
                    return None;
                }
                writer
                    .description
                    .slots
                    .total(self.slot, &cells, &mut writer.names)?;
            }
            writer.check(self.condition.as_ref())?;
            cells
                .iter()
                .for_each(|&cell| writer.trail.push(self.slot, cell));
            cells
                .chunks(columns.max(1))
                .for_each(|row| spell(writer, row));
            Some(())
        };
        match self.condition {
            Some(_) => writer.retry(200, write),
            None => write(writer),
        }
    }

    /// Ends a walk through the cells. None if they break a rule or the condition.
    pub(super) fn close(&self, walk: &mut Walk, checker: &Checker) -> Option<()> {
        checker.finish().ok()?;
        walk.description
            .slots
            .total(self.slot, &checker.cells, walk.names())?;
        walk.check(self.condition.as_ref())
    }

    /// Writes the Python for `cells`, an expression that reads the rows. `is_plain` tests a `cell`.
    pub(super) fn export(&self, python: &mut Python, row: &str, is_plain: &str) {
        let list = |values: &[Expr]| format!("[{}]", joined(values.iter().map(expr), ", "));
        let Rules {
            is_symmetric,
            diagonal,
            border,
            once,
        } = &self.rules;
        python.line(format_args!(
            "rows = [reader.row({row}) for _ in times({})]",
            expr(&self.rows)
        ));
        python.line(format_args!(
            "check_table(rows, lambda cell: {is_plain}, {}, {}, {}, {})",
            u8::from(*is_symmetric),
            list(diagonal),
            list(border),
            list(once)
        ));
        python.total(self.slot, "[cell for row in rows for cell in row]");
        python.check(self.condition.as_ref());
    }
}

/// A table's rules, for one input.
pub(super) struct Plan {
    pub rows: usize,
    pub columns: usize,
    pub rules: Rules<i128>,
}

/// The rule that a cell breaks.
pub(super) enum Breach {
    Diagonal,
    Border,
    Asymmetric,
    /// Its value is for the border or the diagonal alone.
    Misplaced,
    Once(i128),
}

impl Plan {
    pub(super) fn is_square_if_symmetric(&self) -> bool {
        !self.rules.is_symmetric || self.rows == self.columns
    }

    fn is_possible(&self) -> bool {
        self.is_square_if_symmetric() && self.rules.once.len() <= self.rows * self.columns
    }

    fn is_on_diagonal(&self, at: usize) -> bool {
        !self.rules.diagonal.is_empty() && at / self.columns == at % self.columns
    }

    fn is_on_border(&self, at: usize) -> bool {
        !self.rules.border.is_empty()
            && ([0, self.rows - 1].contains(&(at / self.columns))
                || [0, self.columns - 1].contains(&(at % self.columns)))
    }

    /// The values that a rule leaves the cell at this place, if one is about it.
    pub(super) fn fixed(&self, at: usize) -> Option<Vec<i128>> {
        let Rules {
            diagonal, border, ..
        } = &self.rules;
        match (self.is_on_diagonal(at), self.is_on_border(at)) {
            (true, true) => Some(
                diagonal
                    .iter()
                    .copied()
                    .filter(|value| border.contains(value))
                    .collect(),
            ),
            (true, false) => Some(diagonal.clone()),
            (false, true) => Some(border.clone()),
            (false, false) => None,
        }
    }

    /// The place of the cell that this one must equal.
    pub(super) fn twin(&self, at: usize) -> Option<usize> {
        self.rules
            .is_symmetric
            .then(|| at % self.columns * self.columns + at / self.columns)
            .filter(|&twin| twin != at)
    }

    fn mirror(&self, cells: &mut [i128]) {
        if self.rules.is_symmetric {
            for at in 0..cells.len() {
                cells[at] = cells[self.twin(at).map_or(at, |twin| twin.min(at))];
            }
        }
    }

    /// Lays the rules over cells that have none of the values which appear once.
    fn impose(&self, cells: &mut [i128], writer: &mut Writer) -> Option<()> {
        let once = &self.rules.once;
        for (at, cell) in cells.iter_mut().enumerate() {
            if let Some(mut values) = self.fixed(at).filter(|values| !values.contains(cell)) {
                values.retain(|value| !once.contains(value));
                *cell = *values.get(writer.random.below(values.len()))?;
            }
        }
        self.mirror(cells);
        for (number, value) in once.iter().enumerate() {
            let is_free = |at: usize| {
                !once.contains(&cells[at])
                    && self.twin(at).is_none()
                    && self.fixed(at).is_none_or(|values| values.contains(value))
            };
            if !(0..cells.len()).any(is_free) {
                return None;
            }
            let mut free = (0..cells.len()).filter(|&at| is_free(at));
            let place = match (
                writer.habits.uses_far_corners,
                writer.random.below(CORNER_ODDS),
            ) {
                (true, _) if number.is_multiple_of(2) => free.next(),
                (true, _) | (false, 0) => free.next_back(),
                (false, 1) => free.next(),
                (false, _) => std::iter::repeat_with(|| writer.random.below(cells.len()))
                    .find(|&at| is_free(at)),
            }?;
            cells[place] = *value;
        }
        Some(())
    }

    pub(super) fn checker(&self) -> Checker<'_> {
        Checker {
            plan: self,
            cells: Vec::new(),
            unseen: self.rules.once.clone(),
        }
    }
}

/// Holds one cell after another to the rules.
pub(super) struct Checker<'a> {
    plan: &'a Plan,
    pub cells: Vec<i128>,
    unseen: Vec<i128>,
}

impl Checker<'_> {
    /// `is_plain` says whether the value may stand in a cell that no rule is about.
    pub(super) fn take(&mut self, cell: i128, is_plain: bool) -> Result<(), Breach> {
        let plan = self.plan;
        let at = self.cells.len();
        let Rules {
            diagonal,
            border,
            once,
            ..
        } = &plan.rules;
        let is_on_diagonal = plan.is_on_diagonal(at);
        let is_on_border = plan.is_on_border(at);
        self.cells.push(cell);
        if is_on_diagonal && !diagonal.contains(&cell) {
            Err(Breach::Diagonal)
        } else if is_on_border && !border.contains(&cell) {
            Err(Breach::Border)
        } else if plan
            .twin(at)
            .and_then(|twin| self.cells.get(twin))
            .is_some_and(|&twin| twin != cell)
        {
            Err(Breach::Asymmetric)
        } else if once.contains(&cell) {
            let place = self
                .unseen
                .iter()
                .position(|&value| value == cell)
                .ok_or(Breach::Once(cell))?;
            self.unseen.remove(place);
            Ok(())
        } else if is_plain || is_on_diagonal || is_on_border {
            Ok(())
        } else {
            Err(Breach::Misplaced)
        }
    }

    pub(super) fn finish(&self) -> Result<(), Breach> {
        self.unseen
            .first()
            .map_or(Ok(()), |&value| Err(Breach::Once(value)))
    }

    /// `show` writes a value as the input does.
    pub(super) fn reason(&self, breach: &Breach, show: impl Fn(i128) -> String) -> Text {
        let all = |values: &[i128]| joined(values.iter().map(|&value| show(value)), ", ");
        let at = self.cells.len().saturating_sub(1);
        match breach {
            Breach::Diagonal => say::on_diagonal(all(&self.plan.rules.diagonal)),
            Breach::Border => say::on_border(all(&self.plan.rules.border)),
            Breach::Asymmetric => {
                say::asymmetric(at % self.plan.columns + 1, at / self.plan.columns + 1)
            }
            Breach::Misplaced => say::misplaced(show(self.cells[at])),
            Breach::Once(value) => say::only_once(show(*value)),
        }
    }
}
