//! Variables as cells, each with the step that set it.

use std::collections::HashMap;

use serde_json::Value;

use super::moments::Moment;
use crate::source::outline::Outline;

/// What a runtime puts where it has left cells out.
const MORE: &str = "…";
/// What an array holds where it has not been used.
const BLANKS: [&str; 8] = ["0", "false", "False", "\\0", "[]", "0.0", "null", "\0"];

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Form {
    Single,
    Row,
    Grid,
}

#[derive(Clone, Debug)]
pub(crate) struct Cell {
    pub text: String,
    pub has_changed: bool,
    /// The index of the step that set it, if that is among the steps.
    pub set_at: Option<usize>,
}

#[derive(Clone, Debug)]
pub(crate) struct Shown {
    pub name: String,
    pub form: Form,
    pub rows: Vec<Vec<Cell>>,
}

fn table(value: &Value) -> (Form, Vec<Vec<&str>>) {
    fn row(value: &Value) -> Vec<&str> {
        let cell = |cell| Value::as_str(cell).unwrap_or("?");
        value.as_array().map_or_else(
            || vec![cell(value)],
            |cells| cells.iter().map(cell).collect(),
        )
    }
    match value.as_array() {
        Some(rows) if rows.iter().any(Value::is_array) => {
            (Form::Grid, rows.iter().map(row).collect())
        }
        Some(_) => (Form::Row, vec![row(value)]),
        None => (Form::Single, vec![row(value)]),
    }
}

pub(super) struct History {
    /// For each variable, the rows and the columns in which it is ever not blank.
    used: HashMap<usize, (usize, usize)>,
    /// For each variable of each call, its cells as they last were.
    known: HashMap<(usize, usize), Vec<Vec<Cell>>>,
}

impl History {
    pub(super) fn of(moments: &[Moment]) -> History {
        let mut used = HashMap::<usize, (usize, usize)>::new();
        for (variable, value) in moments.iter().flat_map(|moment| &moment.values) {
            let extent = used.entry(*variable).or_default();
            for (row, cells) in table(value).1.iter().enumerate() {
                if let Some(column) = cells
                    .iter()
                    .rposition(|cell| *cell != MORE && !BLANKS.contains(cell))
                {
                    *extent = (extent.0.max(row + 1), extent.1.max(column + 1));
                }
            }
        }
        History {
            used,
            known: HashMap::new(),
        }
    }

    /// A moment's variables, and what has changed in them as `a[2] = 5`.
    pub(super) fn advance(
        &mut self,
        outline: &Outline,
        moment: &Moment,
        step: usize,
    ) -> (Vec<Shown>, Vec<String>) {
        let mut shown = Vec::new();
        let mut changes = Vec::new();
        for (index, value) in &moment.values {
            let variable = &outline.variables[*index];
            let owner = moment.frames.iter().rfind(|frame| {
                variable.function.is_some()
                    && outline.points[frame.point].function == variable.function
            });
            let (form, mut rows) = table(value);
            // An array that is too long to show has as a rule been made longer than it need be.
            let (height, width) = self.used[index];
            rows.iter_mut()
                .for_each(|row| shorten(row, width + 1, MORE));
            shorten(&mut rows, height + 1, vec![MORE]);

            let before = self
                .known
                .get(&(*index, owner.map_or(usize::MAX, |frame| frame.id)));
            let is_seen = moment.skipped == 0
                && (step > 0
                    || before.is_some()
                    || variable.function.is_some()
                    || !outline.dialect.is_typed());
            let mut cell = |row: usize, column: usize, text: &str| match before
                .and_then(|before| before.get(row)?.get(column))
            {
                Some(old) if old.text == text => Cell {
                    has_changed: false,
                    ..old.clone()
                },
                _ if text == MORE || !is_seen => Cell {
                    text: text.to_owned(),
                    has_changed: false,
                    set_at: None,
                },
                _ => {
                    changes.push(match form {
                        Form::Single => format!("{} = {text}", variable.name),
                        Form::Row => format!("{}[{column}] = {text}", variable.name),
                        Form::Grid => format!("{}[{row}][{column}] = {text}", variable.name),
                    });
                    Cell {
                        text: text.to_owned(),
                        has_changed: true,
                        set_at: Some(step),
                    }
                }
            };
            let rows: Vec<Vec<Cell>> = rows
                .iter()
                .enumerate()
                .map(|(row, cells)| {
                    cells
                        .iter()
                        .enumerate()
                        .map(|(column, text)| cell(row, column, text))
                        .collect()
                })
                .collect();
            self.known.insert(
                (*index, owner.map_or(usize::MAX, |frame| frame.id)),
                rows.clone(),
            );
            shown.push(Shown {
                name: variable.name.to_owned(),
                form,
                rows,
            });
        }
        (shown, changes)
    }
}

/// Cuts a list that already ends in `more` down to `length` items and `more`.
fn shorten<Item: PartialEq>(items: &mut Vec<Item>, length: usize, more: Item) {
    if items.last() == Some(&more) && items.len() > length + 1 {
        items.truncate(length);
        items.push(more);
    }
}
