//! How one token is written in a description.

use std::collections::BTreeSet;

use super::patterns::pattern;
use super::symbols::{DIGITS, LOWER, UPPER};

pub(super) fn quoted(word: &str) -> String {
    format!("\"{word}\"")
}

/// The fields after a name for a time of day, if all these tokens are that.
pub(super) fn clock(seen: &[String], name: &str) -> Option<String> {
    let length = seen.first()?.len();
    let is_a_time = |token: &String| {
        token.len() == length && pattern!(r"^(?:[01]\d|2[0-3])(?::[0-5]\d){1,2}$").is_match(token)
    };
    let later_parts = ["minute", "second"].iter().take(length / 3);
    let later_parts =
        String::from_iter(later_parts.map(|part| format!("\":\"{name}_{part}:0..59{{2}}")));
    seen.iter()
        .all(is_a_time)
        .then(|| format!("0..23{{2}}{later_parts}"))
}

pub(super) fn letter_class(letters: &BTreeSet<char>) -> String {
    let mut rest = letters.clone();
    let mut text = String::new();
    for (class, short) in [(LOWER, "a-z"), (UPPER, "A-Z"), (DIGITS, "0-9")] {
        if class.chars().all(|it| rest.contains(&it)) {
            rest.retain(|it| !class.contains(*it));
            text += short;
        }
    }
    for letter in rest {
        text.extend("\\]-^".contains(letter).then_some('\\'));
        text.push(letter);
    }
    format!("[{text}]")
}

/// The fields after a name for tokens such as `3/4` or `2020/08/30`, if all are numbers with the same signs between them.
/// Each number gets the range that these show.
pub(super) fn joined_numbers(seen: &[String], name: &str) -> Option<String> {
    let signs = |token: &str| String::from_iter(token.chars().filter(|it| !it.is_ascii_digit()));
    let first = signs(seen.first()?);
    let is_alike = |token: &String| {
        pattern!(r"^\d{1,9}(?:[-+/:,]\d{1,9})+$").is_match(token) && signs(token) == first
    };
    if !seen.iter().all(is_alike) {
        return None;
    }
    let rows = Vec::from_iter(
        seen.iter()
            .map(|token| Vec::from_iter(token.split(|it: char| !it.is_ascii_digit()))),
    );
    let range = |place: usize| {
        let values = rows.iter().filter_map(|row| row[place].parse::<u32>().ok());
        let width = rows[0][place].len();
        let is_padded = width > 1
            && rows.iter().all(|row| row[place].len() == width)
            && rows.iter().any(|row| row[place].starts_with('0'));
        let digits = if is_padded {
            format!("{{{width}}}")
        } else {
            String::new()
        };
        Some(format!(
            "{}..{}{digits}",
            values.clone().min()?,
            values.max()?
        ))
    };
    let mut text = range(0)?;
    for (place, sign) in (1..).zip(first.chars()) {
        text += &format!("\"{sign}\"{name}_{}:{}", place + 1, range(place)?);
    }
    Some(text)
}

#[test]
fn numbers_with_the_same_signs_between_them_become_fields() {
    let fields =
        |seen: &[&str]| joined_numbers(&Vec::from_iter(seen.iter().map(|it| it.to_string())), "D");
    assert_eq!(
        fields(&["2020/08", "1999/11"]).unwrap(),
        r#"1999..2020"/"D_2:8..11{2}"#
    );
    assert_eq!(fields(&["1/2", "1:2"]), None);
}
