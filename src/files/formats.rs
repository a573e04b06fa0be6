//! TOML, YAML and JSON. An error gives the place in the user's language, and quotes the parser.

use std::ops::Range;

use serde::de::{DeserializeOwned, IgnoredAny};
use toml_edit::{DocumentMut, TomlError};

use super::text::{line_and_column, to_text};
use crate::error::{Error, ErrorKind, Result};
use crate::words::input::{at, parser_says};
use crate::words::run::newer_format;

fn located(kind: ErrorKind, format: &str, (line, column): (usize, usize), message: &str) -> Error {
    let without_place = message
        .rsplit_once(" at line ")
        .map_or(message, |(start, _)| start);
    Error::new(kind, at(line, column, parser_says(format, without_place)))
}

fn bad_toml(kind: ErrorKind, text: &str, span: Option<Range<usize>>, message: &str) -> Error {
    let start = span.map_or(0, |span| span.start.min(text.len()));
    located(
        kind,
        "TOML",
        line_and_column(text.as_bytes(), start),
        message,
    )
}

/// Parses one of banrye's TOML files, all of which are in format 1.
pub(crate) fn read_toml<T: DeserializeOwned>(bytes: &[u8], kind: ErrorKind) -> Result<T> {
    let text = to_text(bytes).map_err(|error| error.of_kind(kind))?;
    let malformed = |error: toml::de::Error| bad_toml(kind, &text, error.span(), error.message());
    // The version is looked at first, as a newer file may well have keys that are unknown here.
    let table = toml::de::DeTable::parse(&text).map_err(malformed)?;
    let version = table
        .get_ref()
        .get("format")
        .and_then(|format| format.get_ref().as_integer());
    match version.map(|version| version.as_str()) {
        None | Some("1") => T::deserialize(toml::de::Deserializer::from(table)).map_err(malformed),
        Some(version) => Err(Error::new(kind, newer_format(version))),
    }
}

/// The same as a document that keeps its comments and its order when it is changed.
pub(crate) fn edit_toml(bytes: &[u8], kind: ErrorKind) -> Result<DocumentMut> {
    read_toml::<IgnoredAny>(bytes, kind)?;
    let text = to_text(bytes)?;
    text.parse()
        .map_err(|error: TomlError| bad_toml(kind, &text, error.span(), error.message()))
}

/// Parses a problem's YAML file, which may be empty.
pub(crate) fn read_yaml<T: DeserializeOwned + Default>(bytes: &[u8]) -> Result<T> {
    let text = to_text(bytes).map_err(|error| error.of_kind(ErrorKind::Problem))?;
    // A problem may well be called "No".
    let options = serde_saphyr::options! { strict_booleans: true, with_snippet: false };
    match serde_saphyr::from_str_with_options::<Option<T>>(&text, options) {
        Ok(parsed) => Ok(parsed.unwrap_or_default()),
        Err(error) => {
            let place = error
                .location()
                .map_or((1, 1), |at| (at.line() as usize, at.column() as usize));
            Err(located(
                ErrorKind::Problem,
                "YAML",
                place,
                &error.to_string(),
            ))
        }
    }
}

/// Parses a problem's JSON file. `format` names whose JSON it should be.
pub(crate) fn read_json<T: DeserializeOwned>(bytes: &[u8], format: &str) -> Result<T> {
    let text = to_text(bytes).map_err(|error| error.of_kind(ErrorKind::Problem))?;
    serde_json::from_str(&text).map_err(|error| {
        located(
            ErrorKind::Problem,
            format,
            (error.line(), error.column()),
            &error.to_string(),
        )
    })
}
