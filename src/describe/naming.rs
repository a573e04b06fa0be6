//! A name for each column: the statement's own, or else a usual letter.

use super::formula::Measure;
use super::layout::Layout;

pub(super) fn names(layout: &Layout) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for (at, column) in layout.columns.iter().enumerate() {
        let is_a_name = |text: &str| {
            text.starts_with(|it: char| it.is_ascii_alphabetic())
                && text
                    .chars()
                    .all(|it| it.is_ascii_alphanumeric() || it == '_')
        };
        let base = match &column.term {
            Some(term) if term.measure == Measure::Length && layout.is_count(at) => format!(
                "{}_{}",
                term.base,
                if term.depth == 0 { "len" } else { "width" }
            ),
            Some(_) if layout.block_of(at).label.is_some() && is_a_name(&column.phrase) => {
                column.phrase.clone()
            }
            Some(term) if layout.block_of(at).label.is_some() => format!(
                "{}_{}",
                term.base,
                if term.index.is_empty() {
                    "item"
                } else {
                    &term.index
                }
            ),
            Some(term) => term.name(),
            None if layout.counts_cases(at) => "T".to_owned(),
            None if layout.is_count(at) => "N".to_owned(),
            None if column.is_wordy() => "S".to_owned(),
            None => "A".to_owned(),
        };
        let is_taken = |name: &String| {
            names.contains(name)
                || column.term.is_none()
                    && layout
                        .columns
                        .iter()
                        .any(|it| it.term.as_ref().is_some_and(|term| term.name() == *name))
        };
        let numbered = (2..).map(|number| format!("{base}{number}"));
        let free = std::iter::once(base.clone())
            .chain(numbered)
            .find(|it| !is_taken(it));
        names.extend(free);
    }
    names
}
