//! A Programmers problem, from the README that BaekjoonHub writes: its title, and the samples in its table.

use crate::error::{Error, Result};
use crate::formats::Draft;
use crate::problem::{Latitude, Manifest};
use crate::source::call::{Function, USUAL_NAME, Value};
use crate::statement::{Element, Node, Readme, column_values, html};
use crate::words::{excerpt, interop as say};

/// What Programmers gives any language, unless a problem tests efficiency.
const SECONDS: f64 = 10.0;
const MEMORY_MB: u64 = 2048;

type Rows = Vec<Vec<String>>;

pub(super) fn is_readme(text: &str) -> bool {
    text.contains("programmers.co.kr") || text.contains("입출력 예")
}

pub(super) fn read(text: &str) -> Result<Draft> {
    let text = &crate::statement::with_plain_lines(text);
    let readme = Readme::read(text).unwrap_or_default();
    let page = html::parse(text);
    let title = readme.title.unwrap_or_default();
    let number = readme.number.unwrap_or(title);
    let manifest = Manifest {
        url: readme.link().map(str::to_owned),
        several_answers: Latitude::of_function(&page.text()).anything,
        time_limit: Some(SECONDS),
        memory_limit: Some(MEMORY_MB),
        language_extras: Some(false),
        function: Some(USUAL_NAME.to_owned()),
        ..Manifest::titled(title)
    };
    let mut draft = Draft::new(number, manifest);
    let function = Function::named(USUAL_NAME).map_err(Error::problem)?;
    let rows = samples(&page).ok_or_else(|| Error::problem(say::no_sample_table()))?;
    let columns: Vec<Vec<Result<Value, &str>>> = (0..rows[0].len())
        .map(|column| column_values(rows.iter().map(|row| row[column].as_str()).collect()))
        .collect();
    for index in 0..rows.len() {
        match columns
            .iter()
            .map(|column| column[index].clone())
            .collect::<Result<Vec<Value>, &str>>()
            .as_deref()
        {
            Ok([arguments @ .., result]) => {
                _ = draft.add_test(
                    &format!("sample_{}", index + 1),
                    function.call_of(arguments).into_bytes(),
                    Some((result.json() + "\n").into_bytes()),
                )
            }
            Ok([]) => {}
            Err(cell) => draft
                .notes
                .push(say::sample_left_out(index + 1, excerpt(cell.as_bytes()))),
        }
    }
    if draft.files.is_empty() {
        return Err(Error::problem(draft.notes.swap_remove(0)));
    }
    draft.notes.push(say::programmers_samples_only());
    Ok(draft)
}

/// The rows of the tables that follow the heading of the samples: each the arguments, and then the result.
fn samples(page: &Element) -> Option<Rows> {
    let mut rows = Rows::new();
    let mut is_next = false;
    for node in &page.children {
        match node {
            Node::Element(table) if table.tag == "table" && is_next => rows.extend(rows_of(table)),
            _ if node.text().trim().is_empty() => {}
            _ if !rows.is_empty() => break,
            _ => {
                let text = node.text();
                let last = text.trim().lines().next_back().unwrap_or_default();
                is_next = last.chars().count() < 20
                    && (last.contains("입출력") || last.contains("Example"))
                    && !last.contains("설명");
            }
        }
    }
    let width = rows.first()?.len();
    rows.retain(|row| row.len() == width);
    if width > 0 { Some(rows) } else { None }
}

fn rows_of(table: &Element) -> Rows {
    let cells = |row: &Element| {
        row.all(&["th", "td"])
            .into_iter()
            .map(|cell| cell.text().trim().to_owned())
            .collect()
    };
    let mut rows: Rows = table.all(&["tr"]).into_iter().map(cells).collect();
    let heading = if rows.is_empty() {
        Vec::new()
    } else {
        rows.remove(0)
    };
    // A few old problems give each sample a table of its own, with a row for each parameter.
    if heading == ["매개변수", "값"] {
        return vec![rows.into_iter().filter_map(|mut row| row.pop()).collect()];
    }
    rows
}
