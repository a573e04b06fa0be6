//! A program's source file, and the local files that it includes.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;

use super::folders;
use crate::input::{line_and_column, read_file, strip_marks};
use crate::words::{Error, ErrorKind, Result, foreign, input::at, run as say};

const MOST_MB: u64 = 64;

#[derive(Clone, Debug)]
pub(crate) struct Source {
    /// What to call it: the path as the user gave it.
    pub name: String,
    /// Where it is, unless it is part of banrye.
    pub path: Option<PathBuf>,
    /// Its bytes, if it is part of banrye.
    pub embedded: &'static [u8],
    /// Overrides the language that the extension means.
    pub language: Option<String>,
    /// Where its headers may be, besides its own folder.
    pub includes: Vec<PathBuf>,
}

impl Source {
    pub(crate) fn file(path: &Path) -> Source {
        let name = path.to_string_lossy().into_owned();
        let path = Some(std::path::absolute(path).unwrap_or_else(|_| path.to_owned()));
        Source { path, ..Source::embedded(&name, &[]) }
    }

    pub(crate) fn embedded(name: &str, bytes: &'static [u8]) -> Source {
        Source { name: name.to_owned(), path: None, embedded: bytes, language: None, includes: Vec::new() }
    }

    pub(crate) fn bytes(&self) -> Result<Cow<'static, [u8]>> {
        self.path.as_ref().map_or(Ok(self.embedded.into()), |path| read_file(path, MOST_MB).map(Cow::from))
    }

    /// The source in UTF-8, whatever it was saved in. One that names its own encoding is left alone.
    pub(crate) fn text(&self) -> Result<Vec<u8>> {
        let bytes = self.bytes()?;
        let declares = |line: &[u8]| {
            line.starts_with(b"#") && line.windows(7).any(|word| word == b"coding:" || word == b"coding=")
        };
        let names_utf8 = |line: &[u8]| line.to_ascii_lowercase().windows(3).any(|word| word == b"utf");
        let declared =
            bytes.split(|&byte| byte == b'\n').take(2).any(|line| declares(line) && !names_utf8(line));
        Ok(if declared { bytes.into_owned() } else { strip_marks(&bytes).into_owned() })
    }

    /// The file's name without its folders.
    pub(crate) fn file_name(&self) -> &str {
        self.name.rsplit('/').next().unwrap_or_default()
    }

    pub(super) fn is_executable(&self) -> bool {
        let metadata = self.path.as_ref().and_then(|path| path.metadata().ok());
        metadata.is_some_and(|found| found.is_file() && found.permissions().mode() & 0o111 != 0)
    }

    /// Every file that a preprocessor line names, found beside its includer or in `folders`, and
    /// so on through those. It may hold more than the compiler reads, but not less.
    pub(crate) fn headers(&self, text: &[u8], more: &[PathBuf]) -> BTreeMap<PathBuf, Vec<u8>> {
        let own = self.path.as_deref().map(|path| folders::parent(path).to_owned());
        let (mut found, mut unread) = (BTreeMap::new(), vec![(own.clone(), named_files(text))]);
        while let Some((beside, names)) = unread.pop() {
            for folder in beside.iter().chain(&own).chain(&self.includes).chain(more) {
                for path in names.iter().filter_map(|name| folder.join(name).canonicalize().ok()) {
                    if path.is_file() && !found.contains_key(&path) {
                        let bytes = read_file(&path, MOST_MB).unwrap_or_default();
                        unread.push((path.parent().map(Path::to_owned), named_files(&bytes)));
                        found.insert(path, bytes);
                    }
                }
            }
        }
        found
    }
}

/// What stands in quotes or angle brackets on `#include` lines, and on `#define` lines, as a macro
/// may name a header.
fn named_files(text: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(text);
    let directives = text.lines().filter_map(|line| Some(line.split_once('#')?.1.trim_start()));
    let naming = directives.filter(|line| line.starts_with("include") || line.starts_with("define"));
    naming
        .filter_map(|line| line.split(['"', '<', '>']).nth(1))
        .filter(|name| !name.is_empty())
        .map(str::to_owned)
        .collect()
}

/// Parses one of banrye's TOML files, all of which are in format 1.
pub(crate) fn read_toml<T: DeserializeOwned>(bytes: &[u8], kind: ErrorKind) -> Result<T> {
    let bytes = strip_marks(bytes);
    let text = String::from_utf8_lossy(&bytes);
    let located = |error: toml::de::Error| {
        let (line, column) =
            line_and_column(text.as_bytes(), error.span().map_or(0, |span| span.start.min(text.len())));
        Error::new(kind, at(line, column, foreign(error.message())))
    };
    // The version is looked at first, as a newer file may well have keys that are unknown here.
    let table = toml::de::DeTable::parse(&text).map_err(located)?;
    let version = table.get_ref().get("format").and_then(|format| format.get_ref().as_integer());
    match version.map(|version| version.as_str()) {
        None | Some("1") => T::deserialize(toml::de::Deserializer::from(table)).map_err(located),
        Some(version) => Err(Error::new(kind, say::newer_format(version))),
    }
}
