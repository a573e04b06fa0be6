//! A program's source file, and the local files that it includes.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::harness::Harness;
use crate::error::{Error, ErrorKind, Result};
use crate::files::{self, read_file, to_text};

const MOST_MB: u64 = 64;

/// A program's source file.
///
/// ```
/// let source = banrye::Source::file("2661.py").in_language("pypy");
/// ```
#[derive(Clone, Debug)]
pub struct Source {
    /// What to call it: the path as the user gave it.
    pub(crate) name: String,
    /// Where it is, if it is a file.
    pub(crate) path: Option<PathBuf>,
    /// Its bytes, if it is no file.
    pub(crate) embedded: Cow<'static, [u8]>,
    /// What is built in place of its own text, if it has been edited or instrumented.
    pub(crate) replacement: Option<Arc<str>>,
    /// Overrides the language that the extension means.
    pub(crate) language: Option<String>,
    /// Where its headers may be, besides its own folder.
    pub(crate) includes: Vec<PathBuf>,
    /// What makes a program of it, if it is a function.
    pub(crate) harness: Option<Arc<dyn Harness>>,
}

impl Source {
    /// The file at this path, in the language that its extension means. It is read when it is used.
    pub fn file(path: impl AsRef<Path>) -> Source {
        let path = path.as_ref();
        let name = path.to_string_lossy().into_owned();
        let path = Some(std::path::absolute(path).unwrap_or_else(|_| path.to_owned()));
        Source {
            path,
            ..Source::embedded(&name, &[])
        }
    }

    /// The same file in a language that the settings name, such as `pypy` or `c++20`.
    pub fn in_language(self, language: &str) -> Source {
        Source {
            language: Some(language.to_owned()),
            ..self
        }
    }

    pub(crate) fn embedded(name: &str, bytes: &'static [u8]) -> Source {
        Source {
            name: name.to_owned(),
            path: None,
            embedded: bytes.into(),
            replacement: None,
            language: None,
            includes: Vec::new(),
            harness: None,
        }
    }

    /// One that was pasted, or taken out of another file.
    pub(crate) fn held(name: &str, bytes: Vec<u8>) -> Source {
        Source {
            embedded: bytes.into(),
            ..Source::embedded(name, &[])
        }
    }

    /// A source in the same place and language, with this text. The file is left as it is.
    pub(crate) fn with_text(&self, text: String) -> Source {
        Source {
            replacement: Some(text.into()),
            ..self.clone()
        }
    }

    pub(crate) fn bytes(&self) -> Result<Cow<'static, [u8]>> {
        if let Some(text) = &self.replacement {
            return Ok(text.as_bytes().to_vec().into());
        }
        self.path.as_ref().map_or_else(
            || Ok(self.embedded.clone()),
            |path| read_file(path, MOST_MB).map(Cow::from),
        )
    }

    /// An error that says why, unless it can be read.
    pub(crate) fn check_readable(&self) -> Result<()> {
        let Some(path) = self.path.as_ref().filter(|path| !path.is_file()) else {
            return Ok(());
        };
        let read =
            std::fs::File::open(path).and_then(|mut file| std::io::Read::read(&mut file, &mut [0]));
        read.map(drop).map_err(Error::at(Path::new(&self.name)))
    }

    /// Its text, whatever it was saved in.
    pub(crate) fn text(&self) -> Result<String> {
        Ok(to_text(&self.bytes()?)
            .map_err(|error| error.of_kind(ErrorKind::Io).within(&self.name))?
            .into_owned())
    }

    /// The file's name without its folders.
    pub(crate) fn file_name(&self) -> &str {
        self.name
            .rsplit(std::path::is_separator)
            .next()
            .unwrap_or_default()
    }

    pub(super) fn is_executable(&self) -> bool {
        self.path
            .as_deref()
            .is_some_and(crate::platform::is_executable)
    }

    /// Whether it includes a file that exists, and is no header that it may have.
    pub(super) fn includes_a_barred_file(&self) -> bool {
        let (Some(path), Ok(text)) = (&self.path, self.bytes()) else {
            return false;
        };
        let allowed = self.headers(&text, &[]);
        named_files(&text)
            .iter()
            .filter_map(|name| dunce::canonicalize(files::parent(path).join(name)).ok())
            .any(|file| file.is_file() && !allowed.contains_key(&file))
    }

    /// The headers that it includes from its own folder or under that, each with its path from there.
    pub(crate) fn headers_beside(&self, bytes: &[u8]) -> Vec<(String, Vec<u8>)> {
        let folder = self
            .path
            .as_deref()
            .and_then(|path| dunce::canonicalize(crate::files::parent(path)).ok())
            .unwrap_or_default();
        let placed = |(header, bytes): (PathBuf, Vec<u8>)| {
            Some((
                header
                    .strip_prefix(&folder)
                    .ok()?
                    .to_string_lossy()
                    .into_owned(),
                bytes,
            ))
        };
        self.headers(bytes, &[])
            .into_iter()
            .filter_map(placed)
            .collect()
    }

    /// Every header that a preprocessor line names, found beside its includer or in `more`, and so on
    /// through those. It may hold more than the compiler reads. On Linux the compiler can read no other.
    pub(crate) fn headers(&self, text: &[u8], more: &[PathBuf]) -> BTreeMap<PathBuf, Vec<u8>> {
        let own = self
            .path
            .as_deref()
            .and_then(|path| dunce::canonicalize(files::parent(path)).ok());
        let roots = own.iter().chain(&self.includes).chain(more);
        let roots = Vec::from_iter(roots.filter_map(|root| dunce::canonicalize(root).ok()));
        let home = super::readable::home().unwrap_or_default();
        let mut found = BTreeMap::new();
        let mut unread = vec![(own, named_files(text))];
        while let Some((beside, names)) = unread.pop() {
            for folder in beside.iter().chain(&roots) {
                for name in &names {
                    let Ok(path) = dunce::canonicalize(folder.join(name)) else {
                        continue;
                    };
                    let is_linked = !name.contains("..") && links_to_a_header(&path, &home);
                    let is_header = path.is_file()
                        && (is_linked || roots.iter().any(|root| is_header_of(&path, root, &home)));
                    if is_header && !found.contains_key(&path) {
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

/// Whether a program in the folder `root` may include this file: it is named as a header is, and is part of the
/// same project. Otherwise someone else's program could have any of the user's files read.
fn is_header_of(file: &Path, root: &Path, home: &Path) -> bool {
    let Some(project) = root.ancestors().find(|above| file.starts_with(above)) else {
        return false;
    };
    let mut inner = file.strip_prefix(project).into_iter().flat_map(Path::iter);
    let is_hidden = inner.any(|name| name.as_encoded_bytes().starts_with(b"."));
    let enters_the_home = file.starts_with(home) && home.starts_with(project) && root != home;
    // As `atcoder/all` is.
    let is_bare = file.extension().is_none() && project == root && root != home;
    (has_a_headers_extension(file) || is_bare) && !is_hidden && !enters_the_home
}

fn has_a_headers_extension(file: &Path) -> bool {
    const EXTENSIONS: [&str; 16] = [
        "h", "hh", "hpp", "hxx", "h++", "c", "cc", "cpp", "cxx", "inc", "inl", "ipp", "tcc", "tpp",
        "txx", "def",
    ];
    let end = file.extension().unwrap_or_default();
    EXTENSIONS
        .iter()
        .any(|known| end.eq_ignore_ascii_case(known))
}

/// Whether a link beside a source may lead to this file, wherever it lies.
fn links_to_a_header(target: &Path, home: &Path) -> bool {
    let mut in_the_home = target.strip_prefix(home).into_iter().flat_map(Path::iter);
    has_a_headers_extension(target)
        && !in_the_home.any(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// What stands in quotes or angle brackets on `#include` lines, and on `#define` lines, as a macro
/// may name a header.
fn named_files(text: &[u8]) -> Vec<String> {
    let text = String::from_utf8_lossy(text);
    let directives = text
        .lines()
        .filter_map(|line| Some(line.split_once('#')?.1.trim_start()));
    let naming =
        directives.filter(|line| line.starts_with("include") || line.starts_with("define"));
    naming
        .filter_map(|line| line.split(['"', '<', '>']).nth(1))
        .filter(|name| !name.is_empty() && !Path::new(name).has_root())
        .map(str::to_owned)
        .collect()
}
