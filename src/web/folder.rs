//! The folder that `serve` was given. No path outside it is ever opened for a request.

use std::path::{Component, Path, PathBuf};

use serde::Deserialize;

use super::message::Message;
use super::site::{Site, Spoken};
use crate::error::{Error, Result};
use crate::files;
use crate::problem::{Overrides, Problem};
use crate::render::site::{File, FileContents, Files};
use crate::run::Source;
use crate::words::{Lang, web as say};

const MOST_LISTED: usize = 5000;

pub(super) struct Folder {
    /// With no link in it.
    pub root: PathBuf,
}

impl Folder {
    pub(super) fn open(path: &Path) -> Result<Folder> {
        files::names(path)?;
        Ok(Folder {
            root: dunce::canonicalize(path).map_err(Error::at(path))?,
        })
    }

    /// Where a path really leads, if that is inside.
    fn real(&self, path: &Path) -> Option<PathBuf> {
        dunce::canonicalize(path)
            .ok()
            .filter(|real| real.starts_with(&self.root))
    }

    fn holds(&self, path: &Path) -> bool {
        self.real(path).is_some()
    }

    /// How the page names a path, if it is inside.
    pub(super) fn relative(&self, path: &Path) -> Option<String> {
        Some(
            path.strip_prefix(&self.root)
                .ok()?
                .to_string_lossy()
                .into_owned(),
        )
    }
}

#[derive(Deserialize)]
pub(super) struct FileAsked {
    path: String,
    /// The stamp of the text that the page has.
    seen: Option<String>,
}

impl Site {
    /// The real place of a path from the page. Whether a path outside exists is not told.
    pub(super) fn inside(&self, path: &str) -> Result<PathBuf> {
        let is_plain = Path::new(path)
            .components()
            .all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        let folder = if is_plain { self.folder.as_ref() } else { None };
        let real = folder.and_then(|folder| folder.real(&folder.root.join(path)));
        real.ok_or_else(|| Error::usage(say::not_in_folder(path)))
    }

    /// Whether no file of a problem's own folder leads outside.
    pub(super) fn keeps_inside(&self, problem: &Problem) -> bool {
        let (Some(own), Some(served)) = (&problem.folder, &self.folder) else {
            return true;
        };
        // What a collection adds to it is no file of its own.
        let collections = self.workspace.collections().unwrap_or_default();
        let is_lent = |path: &PathBuf| {
            !path.starts_with(own)
                && collections
                    .iter()
                    .any(|collection| path.starts_with(&collection.path))
        };
        let tests = problem
            .inputs
            .tests
            .iter()
            .flat_map(|test| [Some(&test.input), test.answer.as_ref()])
            .flatten();
        let named = problem
            .programs()
            .chain(tests)
            .filter_map(|source| source.path.clone())
            .filter(|path| !is_lent(path));
        files::names(own)
            .unwrap_or_default()
            .iter()
            .map(|name| own.join(name))
            .chain(named)
            .all(|path| served.holds(&path))
    }

    /// A file in the folder, if it is a program.
    pub(super) fn program_at(&self, path: &str) -> Result<Source> {
        let source = Source::file(self.inside(path)?);
        let language = self.workspace.setup.settings()?.language_of(&source)?;
        let is_source =
            !language.source.is_empty() && source.path.as_deref().is_some_and(Path::is_file);
        is_source
            .then(|| Source {
                name: path.to_owned(),
                ..source
            })
            .ok_or_else(|| Error::usage(say::not_in_folder(path)))
    }

    pub(super) fn files(&self, _: Spoken, _: Lang) -> Result<Message> {
        let Some(folder) = &self.folder else {
            return Ok(Message::of(Files { files: Vec::new() }));
        };
        let mut programs = self.workspace.programs_in(&folder.root)?;
        programs.retain(|path| folder.holds(path));
        programs.sort_by_cached_key(|path| {
            std::cmp::Reverse(path.metadata().and_then(|about| about.modified()).ok())
        });
        let files = programs
            .iter()
            .filter_map(|path| folder.relative(path))
            .take(MOST_LISTED)
            .collect();
        Ok(Message::of(Files { files }))
    }

    /// A program's text, its language and the problem that its path names; or only its stamp, if the page has that.
    pub(super) fn file(&self, FileAsked { path, seen }: FileAsked, lang: Lang) -> Result<Message> {
        let source = self.program_at(&path)?;
        let text = source.text()?;
        let stamp = files::lasting_name(text.as_bytes());
        if seen.as_ref() == Some(&stamp) {
            return Ok(Message::of(File {
                stamp,
                contents: None,
            }));
        }
        let whole = Source::file(self.inside(&path)?);
        let problem = self
            .workspace
            .problem_for(&whole, None, &Overrides::default())
            .ok()
            .and_then(|problem| self.named(&problem, lang));
        let language = self.workspace.setup.settings()?.language_of(&source)?;
        let contents = Some(FileContents {
            text,
            language: language.name.clone(),
            problem,
        });
        Ok(Message::of(File { stamp, contents }))
    }
}
