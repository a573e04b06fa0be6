//! What one run did with each of its variables.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::diagnose::steps::Form;
use crate::diagnose::steps::moments::{Moment, moments};
use crate::diagnose::steps::values::{MORE, table};
use crate::source::instrument::Recording;
use crate::source::outline::{Outline, Place};

/// A row and a column. A list has the row 0, and so has a map, whose columns are its keys if they are integers.
pub(super) type Index = (i64, i64);

/// A value that a variable or a cell took.
#[derive(Clone, Debug)]
pub(super) struct Setting {
    /// As any of the languages would write it.
    pub value: String,
    /// As its own language does.
    pub text: String,
    /// The moment's index.
    pub at: usize,
    /// None if no line was seen to set it.
    pub line: Option<usize>,
}

#[derive(Default)]
pub(super) struct Life {
    /// 0 for a single value, 1 for a list, 2 for a grid.
    pub dimensions: usize,
    /// As they end.
    pub cells: BTreeMap<Index, Setting>,
    /// The values with which it was filled.
    pub fillings: BTreeSet<String>,
    /// For a single value: those that were worked out for it, up to the first that was not recorded.
    pub history: Vec<Setting>,
    pub has_gap_in_history: bool,
    /// False if it may have changed after it was last recorded.
    pub is_final: bool,
    /// Whether anything but reading the input, or filling it, has changed it.
    pub is_computed: bool,
    last_seen: usize,
}

pub(super) struct Run {
    /// By the variable's index.
    pub lives: BTreeMap<usize, Life>,
    moments: Vec<Moment>,
}

/// What the statement at a point does.
struct Deed<'t> {
    written: Vec<&'t str>,
    reads_input: bool,
    /// Whether it names nothing but what it writes.
    is_constant: bool,
}

fn normalised(text: &str) -> String {
    match text {
        "true" | "True" => "1",
        "false" | "False" | "\\0" => "0",
        _ => text.strip_suffix(".0").unwrap_or(text).trim_matches('\''),
    }
    .to_owned()
}

pub(super) fn cells_of(value: &Value) -> (usize, Vec<(Index, &str)>) {
    let (form, rows) = table(value);
    let mut cells = Vec::new();
    let keys = Vec::from_iter(
        value
            .as_object()
            .into_iter()
            .flat_map(|entries| entries.keys()),
    );
    for (row, texts) in (0..).zip(rows) {
        for (column, text) in texts
            .into_iter()
            .enumerate()
            .filter(|(_, text)| !text.contains(MORE) && *text != "?")
        {
            let column = keys
                .get(column)
                .map_or(Some(column as i64), |key| key.parse().ok());
            cells.extend(column.map(|column| ((row, column), text)));
        }
    }
    let dimensions = match form {
        Form::Single => 0,
        Form::Row | Form::Map => 1,
        Form::Grid => 2,
    };
    (dimensions, cells)
}

impl Run {
    pub(super) fn of(outline: &Outline, recording: &Recording) -> Run {
        let deeds = Vec::from_iter(outline.points.iter().map(|point| {
            let written = if matches!(point.place, Place::Entry | Place::Round) {
                Vec::new()
            } else {
                outline.written_in(point.node)
            };
            Deed {
                written,
                reads_input: point.place != Place::Entry && outline.reads_input(point.node),
                is_constant: outline.sets_a_constant(point.node),
            }
        }));
        let moments = moments(outline, recording);
        let mut lives = BTreeMap::<usize, Life>::new();
        let mut last_gap = 0;
        for (at, moment) in moments.iter().enumerate() {
            if moment.skipped > 0 {
                last_gap = at;
            }
            for (variable, value) in &moment.values {
                let life = lives.entry(*variable).or_default();
                let deed = &deeds[moment.point];
                let is_seen =
                    life.cells.is_empty() && moment.skipped == 0 || last_gap <= life.last_seen;
                let is_its_doing =
                    is_seen && deed.written.contains(&outline.variables[*variable].name);
                life.take(
                    value,
                    at,
                    is_its_doing.then(|| outline.points[moment.point].line),
                    deed,
                );
            }
        }
        let ends_in_a_gap = recording
            .events
            .last()
            .is_none_or(|last| last.values.is_none());
        for life in lives.values_mut() {
            life.is_final = !ends_in_a_gap && last_gap <= life.last_seen;
        }
        Run { lives, moments }
    }

    /// A variable's cells at a moment.
    pub(super) fn cells_at(&self, variable: usize, at: usize) -> BTreeMap<Index, &str> {
        let value = self.moments[..=at.min(self.moments.len() - 1)]
            .iter()
            .rev()
            .find_map(|moment| moment.values.iter().find(|(other, _)| *other == variable));
        value
            .map(|(_, value)| cells_of(value).1)
            .into_iter()
            .flatten()
            .collect()
    }
}

impl Life {
    fn take(&mut self, value: &Value, at: usize, line: Option<usize>, deed: &Deed) {
        let (dimensions, cells) = cells_of(value);
        let is_new = self.cells.is_empty();
        (self.dimensions, self.last_seen) = (dimensions, at);
        if self.cells.len() > cells.len() {
            self.cells
                .retain(|index, _| cells.iter().any(|(other, _)| other == index));
        }
        let all = cells.len();
        let changed = Vec::from_iter(cells.into_iter().filter(|(index, text)| {
            self.cells
                .get(index)
                .is_none_or(|known| known.text != *text)
        }));
        let Some(&(_, first)) = changed.first() else {
            return;
        };
        let is_filling = dimensions > 0
            && !deed.reads_input
            && (changed.len() > 1 || is_new && all == 1)
            && changed.iter().all(|(_, text)| *text == first);
        if is_filling && (line.is_some() || is_new) {
            self.fillings.insert(normalised(first));
        }
        self.is_computed |= !is_filling
            && !deed.reads_input
            && (line.is_some() && !deed.is_constant || line.is_none() && !is_new);
        for (index, text) in changed {
            let setting = Setting {
                value: normalised(text),
                text: text.to_owned(),
                at,
                line,
            };
            self.has_gap_in_history |= line.is_none() && !is_new;
            if dimensions == 0 && line.is_some() && !deed.is_constant && !self.has_gap_in_history {
                self.history.push(setting.clone());
            }
            self.cells.insert(index, setting);
        }
    }
}

/// Where a pair of variables parts on the failing input.
pub(super) struct Parting {
    /// The learner's variable, and the cell of it.
    pub variable: usize,
    pub index: Index,
    pub yours: Setting,
    pub right: Setting,
    /// Whether the learner's cell still has the value that it was filled with.
    pub is_never_set: bool,
    /// For a list or a grid, the reference's cells as it set that one, under the learner's indices.
    pub right_cells: BTreeMap<Index, String>,
}

/// What comes of pairing two variables.
pub(super) enum Pairing {
    /// They are not the same thing, as far as the passing inputs show.
    Unrelated,
    /// They agree on the failing input too.
    Agree,
    Part(Box<Parting>),
}

/// One program's runs, and one of its variables.
#[derive(Clone, Copy)]
pub(super) struct Side<'a> {
    /// The failing input's run is the first.
    pub runs: &'a [Run],
    pub variable: usize,
}

impl<'a> Side<'a> {
    pub(super) fn life(self, run: usize) -> Option<&'a Life> {
        self.runs[run].lives.get(&self.variable)
    }

    pub(super) fn lives(self) -> impl Iterator<Item = &'a Life> {
        (0..self.runs.len()).filter_map(move |run| self.life(run))
    }

    pub(super) fn is_computed(self) -> bool {
        self.lives().any(|life| life.is_computed)
    }
}
