//! The layout of a function's arguments, which its table of samples shows.
//!
//! Each length is a column of its own, named as the statement would speak of it.

use super::fitting::kind_of;
use super::formula::{Measure, Term};
use super::layout::{Block, Column, Field, Kind, Layout, Rows};
use super::patterns::pattern;
use super::sentence::Sentence;
use crate::source::call::Value;
use crate::spec::Expr;
use crate::words::joined;

/// Rows that are all this long at most, and alike, are tuples unless the statement bounds their length.
const WIDEST_TUPLE: usize = 3;

/// Fewer strings than this may be as long as each other by chance.
const FEWEST_MAP_ROWS: usize = 4;

/// A layout, and the calls as its inputs.
#[derive(Default)]
struct Builder {
    layout: Layout,
    inputs: Vec<String>,
}

fn items(value: &Value) -> &[Value] {
    match value {
        Value::List(items) => items,
        other => std::slice::from_ref(other),
    }
}

fn depth(value: &Value) -> usize {
    match value {
        Value::List(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}

fn token(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        other => other.json(),
    }
}

/// The error is a parameter whose values a description cannot give.
pub(super) fn layout(
    parameters: &[String],
    calls: &[Vec<Value>],
    sentences: &[&Sentence],
) -> Result<(Layout, Vec<String>), String> {
    let mut builder = Builder {
        inputs: vec![String::new(); calls.len()],
        ..Builder::default()
    };
    let values = |at: usize| Vec::from_iter(calls.iter().map(|call| &call[at]));
    let depth_of = |at: usize| values(at).into_iter().map(depth).max().unwrap_or(0);
    let mut order = Vec::from_iter(0..parameters.len());
    // Numbers come first, as they often bound the lists.
    order.sort_by_key(|&at| depth_of(at) > 0);
    for at in order {
        let name = &parameters[at];
        match depth_of(at) {
            0 => builder.scalar(name, &values(at)),
            1 => builder.list(name, &values(at)),
            2 => builder.table(name, &values(at), sentences),
            _ => return Err(name.clone()),
        }
    }
    builder.take_phrases(sentences);
    // No description has an empty word.
    let has_empty = |call: &Vec<Value>| {
        call[..parameters.len()]
            .iter()
            .flat_map(items)
            .flat_map(items)
            .any(|it| token(it).trim().is_empty())
    };
    let inputs = builder
        .inputs
        .into_iter()
        .zip(calls)
        .filter(|(_, call)| !has_empty(call));
    Ok((builder.layout, inputs.map(|(input, _)| input).collect()))
}

impl Builder {
    fn column<'v>(&mut self, term: Term, values: impl IntoIterator<Item = &'v Value>) -> usize {
        let values = Vec::from_iter(values);
        let seen = Vec::from_iter(values.iter().map(|it| token(it)));
        let kind = match values.first() {
            Some(Value::Boolean(_)) => Kind::Bool,
            Some(Value::String(_)) if seen.iter().any(|it| it.contains(' ')) => Kind::Text,
            Some(Value::String(_)) => Kind::Word,
            _ => kind_of(&seen).unwrap_or_default(),
        };
        self.layout.columns.push(Column {
            term: Some(term),
            kind,
            seen,
            ..Column::default()
        });
        self.layout.columns.len() - 1
    }

    fn length_column(&mut self, name: &str, depth: usize, lengths: &[usize]) -> usize {
        let term = Term {
            depth,
            measure: Measure::Length,
            ..Term::named(name)
        };
        let seen = lengths.iter().map(usize::to_string).collect();
        self.layout.columns.push(Column {
            term: Some(term),
            seen,
            ..Column::default()
        });
        self.layout.columns.len() - 1
    }

    /// A line with a length for each call.
    fn length(&mut self, name: &str, depth: usize, lengths: Vec<usize>) -> Expr {
        let column = self.length_column(name, depth, &lengths);
        self.add(
            Block::new(Rows::One, vec![Field::One(column)]),
            lengths.iter().map(usize::to_string),
        );
        Expr::Name(column)
    }

    fn add(&mut self, block: Block, texts: impl Iterator<Item = String>) {
        self.layout.blocks.push(block);
        for (input, text) in self.inputs.iter_mut().zip(texts) {
            *input += &format!("{text}\n");
        }
    }

    /// Gives each column the words that the statement puts before its parameter's name, as in "학생의 수 n".
    fn take_phrases(&mut self, sentences: &[&Sentence]) {
        let naming = sentences
            .iter()
            .filter(|it| pattern!("매개 ?변수|주어질 때|인자로").is_match(&it.text));
        for sentence in naming {
            for found in pattern!("([^\u{e400}-\u{e7ff}]*)({n})").captures_iter(&sentence.text) {
                let name = sentence.terms(&found[2]).pop().map(|it| it.base);
                let own = self.layout.columns.iter_mut().filter(|it| {
                    it.phrase.is_empty() && it.term.as_ref().map(|term| &term.base) == name.as_ref()
                });
                own.for_each(|column| column.phrase = found[1].to_owned());
            }
        }
    }

    fn scalar(&mut self, name: &str, values: &[&Value]) {
        let column = self.column(Term::named(name), values.iter().copied());
        self.add(
            Block::new(Rows::One, vec![Field::One(column)]),
            values.iter().map(|it| token(it)),
        );
    }

    fn list(&mut self, name: &str, values: &[&Value]) {
        let count = self.length(name, 0, values.iter().map(|it| items(it).len()).collect());
        let width = map_widths(values).map(|widths| self.length(name, 1, widths));
        let column = self.column(
            Term {
                depth: 1,
                ..Term::named(name)
            },
            values.iter().flat_map(|it| items(it)),
        );
        let label = width.as_ref().map(|_| name.to_owned());
        self.layout.columns[column].length = width;
        let (block, between) = if self.layout.columns[column].is_wordy() {
            (
                Block {
                    label,
                    ..Block::new(Rows::Counted(count), vec![Field::One(column)])
                },
                "\n",
            )
        } else {
            (Block::new(Rows::One, vec![Field::List(column, count)]), " ")
        };
        self.add(
            block,
            values
                .iter()
                .map(|it| joined(items(it).iter().map(token), between)),
        );
    }

    fn table(&mut self, name: &str, values: &[&Value], sentences: &[&Sentence]) {
        let count = self.length(name, 0, values.iter().map(|it| items(it).len()).collect());
        let rows = Vec::from_iter(values.iter().flat_map(|it| items(it)).map(items));
        let widths = Vec::from_iter(
            values
                .iter()
                .map(|it| items(it).first().map_or(0, |row| items(row).len())),
        );
        let is_ragged = values
            .iter()
            .zip(&widths)
            .any(|(it, width)| items(it).iter().any(|row| items(row).len() != *width));
        let width = rows
            .first()
            .map(|row| row.len())
            .filter(|width| rows.iter().all(|row| row.len() == *width));
        let names = width.and_then(|width| tuple_names(name, width, sentences));
        let cell = Term {
            depth: 2,
            ..Term::named(name)
        };
        let fields = match width {
            Some(width @ 1..)
                if names.is_some()
                    || width <= WIDEST_TUPLE && !has_varying_rows(name, sentences) =>
            {
                self.tuple(&cell, &rows, width, names.as_deref())
            }
            _ if is_ragged => {
                let width =
                    self.length_column(name, 1, &Vec::from_iter(rows.iter().map(|row| row.len())));
                vec![
                    Field::One(width),
                    Field::List(
                        self.column(cell, rows.iter().copied().flatten()),
                        Expr::Name(width),
                    ),
                ]
            }
            _ => {
                let width = self.length(name, 1, widths);
                vec![Field::List(
                    self.column(cell, rows.iter().copied().flatten()),
                    width,
                )]
            }
        };
        let line = |row: &Value| {
            let lead = is_ragged.then(|| items(row).len().to_string());
            joined(lead.into_iter().chain(items(row).iter().map(token)), " ")
        };
        let block = Block {
            label: Some(name.to_owned()),
            ..Block::new(Rows::Counted(count), fields)
        };
        self.add(
            block,
            values
                .iter()
                .map(|it| joined(items(it).iter().map(line), "\n")),
        );
    }

    /// A field for each place in the rows, which all have this width.
    fn tuple(
        &mut self,
        cell: &Term,
        rows: &[&[Value]],
        width: usize,
        names: Option<&[String]>,
    ) -> Vec<Field> {
        let field = |at: usize| {
            let column = self.column(
                Term {
                    index: at.to_string(),
                    ..cell.clone()
                },
                rows.iter().map(|row| &row[at]),
            );
            self.layout.columns[column].phrase = names.map_or(String::new(), |it| it[at].clone());
            Field::One(column)
        };
        (0..width).map(field).collect()
    }
}

/// The length of each call's strings, if those are the rows of a map: all as long as each other, and of few symbols.
fn map_widths(values: &[&Value]) -> Option<Vec<usize>> {
    let rows = |value: &Value| -> Option<Vec<usize>> {
        let width = |row: &Value| match row {
            Value::String(text) if !text.contains([' ', ':']) => Some(text.chars().count()),
            _ => None,
        };
        items(value).iter().map(width).collect()
    };
    let all: Vec<Vec<usize>> = values.iter().map(|it| rows(it)).collect::<Option<_>>()?;
    let is_even = all
        .iter()
        .all(|rows| rows.iter().all(|width| *width == rows[0]));
    let widths: Vec<usize> = all
        .iter()
        .map(|rows| rows.first().copied())
        .collect::<Option<_>>()?;
    (is_even && all.concat().len() >= FEWEST_MAP_ROWS && widths.iter().any(|it| *it > WIDEST_TUPLE))
        .then_some(widths)
}

fn is_about(name: &str, sentence: &Sentence) -> bool {
    sentence.written.contains(name)
}

/// What the statement calls a row's values, as in "each row is [a, b]".
fn tuple_names(name: &str, width: usize, sentences: &[&Sentence]) -> Option<Vec<String>> {
    let lists = sentences
        .iter()
        .filter(|it| is_about(name, it))
        .flat_map(|it| pattern!(r"[\[(]([^\[\]()]+)[\])]").captures_iter(&it.written));
    let mut names = lists.map(|found| {
        Vec::from_iter(
            found[1]
                .split(',')
                .map(|it| it.trim().trim_matches(['`', '"']).to_owned()),
        )
    });
    names.find(|names| {
        width > 1
            && names.len() == width
            && names.iter().all(|it| it.starts_with(char::is_alphabetic))
    })
}

/// Whether the statement speaks of a table whose width varies.
fn has_varying_rows(name: &str, sentences: &[&Sentence]) -> bool {
    let says_so = |sentence: &&&Sentence| {
        let of_rows =
            |term: &Term| term.base == name && term.depth == 1 && term.measure == Measure::Length;
        let is_bounded = sentence.terms(&sentence.text).iter().any(of_rows)
            && pattern!("[≤<]|이하").is_match(&sentence.written);
        is_bounded
            || sentence.written.contains(&format!("{name}[i][j]"))
            || pattern!("[×x*] ?[A-Za-z] ?(?:크기|행렬)|정사각|행렬|격자")
                .is_match(&sentence.written)
    };
    sentences
        .iter()
        .filter(|it| is_about(name, it))
        .any(|it| says_so(&it))
}
