//! Variables as cells, each with the step that set it.

use std::collections::HashMap;

use serde_json::Value;

use super::moments::Moment;
use crate::source::outline::Outline;

/// What a runtime puts where it has left cells out.
pub(in crate::diagnose) const MORE: &str = "…";
/// What an array holds where it has not been used.
const BLANKS: [&str; 8] = ["0", "false", "False", "\\0", "[]", "0.0", "null", "\0"];

#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Form {
    Single,
    Row,
    Grid,
    /// One row, whose cells have keys.
    Map,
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
    pub keys: Vec<String>,
}

impl Form {
    fn subscripts(self, row: usize, column: usize, keys: &[String]) -> String {
        match self {
            Form::Single => String::new(),
            Form::Row => format!("[{column}]"),
            Form::Grid => format!("[{row}][{column}]"),
            Form::Map => format!("[{}]", keys[column]),
        }
    }
}

impl Cell {
    /// The cell once it holds `text`. There is no `step` if a change may have come in steps that were not recorded.
    fn after(old: Option<&Cell>, text: &str, step: Option<usize>) -> Cell {
        let (has_changed, set_at) = match old {
            Some(old) if old.text == text => (false, old.set_at),
            _ if text == MORE => (false, None),
            _ => (step.is_some(), step),
        };
        Cell {
            text: text.to_owned(),
            has_changed,
            set_at,
        }
    }
}

/// A recorded value as rows of texts.
pub(in crate::diagnose) fn table(value: &Value) -> (Form, Vec<Vec<&str>>) {
    fn row(value: &Value) -> Vec<&str> {
        let cell = |cell| Value::as_str(cell).unwrap_or("?");
        match value {
            Value::Array(cells) => cells.iter().map(cell).collect(),
            Value::Object(entries) => entries.values().map(cell).collect(),
            _ => vec![cell(value)],
        }
    }
    match value {
        Value::Array(rows) if rows.iter().any(Value::is_array) => {
            (Form::Grid, rows.iter().map(row).collect())
        }
        Value::Array(_) => (Form::Row, vec![row(value)]),
        Value::Object(_) => (Form::Map, vec![row(value)]),
        _ => (Form::Single, vec![row(value)]),
    }
}

/// How many rows and columns hold something. In an array that goes on past what was recorded, that is something other than
/// its last recorded cell holds, with which it has been filled.
fn used_part(rows: &[Vec<&str>]) -> (usize, usize) {
    let last_row = rows
        .iter()
        .rfind(|row| row[..] != [MORE])
        .filter(|row| row.last() == Some(&MORE));
    let filling = last_row.and_then(|row| row.iter().rev().nth(1));
    let is_used = |cell: &&str| *cell != MORE && !BLANKS.contains(cell) && Some(cell) != filling;
    let used = rows
        .iter()
        .enumerate()
        .filter_map(|(row, cells)| Some((row + 1, cells.iter().rposition(is_used)? + 1)));
    used.fold((0, 0), |most, (height, width)| (height, most.1.max(width)))
}

pub(super) struct History {
    /// For each variable, the rows and the columns that it ever uses.
    used: HashMap<usize, (usize, usize)>,
    /// For each variable of each call, its cells as they last were, by their subscripts.
    known: HashMap<(usize, usize), HashMap<String, Cell>>,
}

impl History {
    pub(super) fn of(moments: &[Moment]) -> History {
        let mut used = HashMap::<usize, (usize, usize)>::new();
        for (variable, value) in moments.iter().flat_map(|moment| &moment.values) {
            let (height, width) = used_part(&table(value).1);
            let most = used.entry(*variable).or_default();
            *most = (most.0.max(height), most.1.max(width));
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
            let keys = Vec::from_iter(
                value
                    .as_object()
                    .into_iter()
                    .flat_map(|entries| entries.keys().cloned()),
            );
            if form != Form::Map {
                cut_to(&mut rows, self.used[index], variable.fixed_dimensions > 0);
            }
            let key = (*index, owner.map_or(usize::MAX, |frame| frame.id));
            let before = self.known.remove(&key);
            let is_seen = moment.skipped == 0
                && (step > 0
                    || before.is_some()
                    || variable.function.is_some()
                    || !outline.dialect.is_typed());
            let known = self.known.entry(key).or_default();
            let mut cell = |row: usize, column: usize, text: &str| {
                let subscripts = form.subscripts(row, column, &keys);
                let old = before.as_ref().and_then(|before| before.get(&subscripts));
                let cell = Cell::after(old, text, is_seen.then_some(step));
                if cell.has_changed {
                    changes.push(format!("{}{subscripts} = {text}", variable.name));
                }
                known.insert(subscripts, cell.clone());
                cell
            };
            let rows = rows
                .iter()
                .enumerate()
                .map(|(row, texts)| {
                    texts
                        .iter()
                        .enumerate()
                        .map(|(column, text)| cell(row, column, text))
                        .collect()
                })
                .collect();
            shown.push(Shown {
                name: variable.name.to_owned(),
                form,
                rows,
                keys,
            });
        }
        (shown, changes)
    }
}

/// Leaves the used part and one cell more. An array that is too long to record, or has a fixed length, has as a rule been
/// made longer than it need be.
fn cut_to(rows: &mut Vec<Vec<&str>>, (height, width): (usize, usize), is_fixed: bool) {
    fn shorten<Item: PartialEq>(items: &mut Vec<Item>, length: usize, more: Item, is_fixed: bool) {
        if (is_fixed || items.last() == Some(&more)) && items.len() > length + 2 {
            items.truncate(length + 1);
            items.push(more);
        }
    }
    rows.iter_mut()
        .for_each(|row| shorten(row, width, MORE, is_fixed));
    shorten(rows, height, vec![MORE], is_fixed);
}
