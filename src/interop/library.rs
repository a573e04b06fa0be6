//! The collections that the user has added: `libraries.toml` in their data, and clones beside it.

use std::fs::{self, File};
use std::path::{Component, Path, PathBuf};
use std::process::{Command, Stdio};

use serde::{Deserialize, Serialize};

use super::collection::{self, is_problem};
use super::draft::plain_name;
use super::{Listing, NewFolder, index};
use crate::input::read_file;
use crate::problem::Problem;
use crate::run::process::check_interrupt;
use crate::run::{Key, folders, read_toml};
use crate::words::{Error, ErrorKind, Result, Text, interop as say};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Library {
    pub name: String,
    pub path: PathBuf,
    /// Where it was cloned from, if it was. Only such a copy is banrye's to update and to delete.
    pub url: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Registry {
    format: u32,
    #[serde(default)]
    library: Vec<Library>,
}

fn registry() -> PathBuf {
    folders::data().join("libraries.toml")
}

fn usage(reason: Text) -> Error {
    Error::new(ErrorKind::Usage, reason)
}

/// In the order in which they were added, which is the order in which they are searched.
pub(crate) fn all() -> Result<Vec<Library>> {
    let path = registry();
    if !path.exists() {
        return Ok(Vec::new());
    }
    let registry: Registry = read_toml(&read_file(&path, 1)?, ErrorKind::Settings)
        .map_err(|error| error.within(path.display()))?;
    Ok(registry.library)
}

/// Changes the registry, one banrye at a time.
fn change<T>(edit: impl FnOnce(&mut Vec<Library>) -> Result<T>) -> Result<T> {
    let data = folders::data();
    let lock = fs::create_dir_all(&data).and_then(|()| File::open(&data)).map_err(Error::at(&data))?;
    lock.lock().map_err(Error::at(&data))?;
    let mut library = all()?;
    let result = edit(&mut library)?;
    let text =
        toml::to_string(&Registry { format: 1, library }).map_err(|error| usage(Text::verbatim(error)))?;
    folders::write_whole(&registry(), text.as_bytes()).map(|()| result)
}

pub(crate) fn named(name: &str) -> Result<Library> {
    all()?.into_iter().find(|library| library.name == name).ok_or_else(|| usage(say::no_such_library(name)))
}

fn git(arguments: &[&std::ffi::OsStr]) -> Result<()> {
    let output = Command::new("git").args(arguments).stdin(Stdio::null()).output();
    check_interrupt()?;
    let output = output.map_err(|_| Error::new(ErrorKind::Toolchain, say::needs_git()))?;
    let failed =
        || Error::new(ErrorKind::Io, say::git_failed(String::from_utf8_lossy(&output.stderr).trim()));
    output.status.success().then_some(()).ok_or_else(failed)
}

/// Adds a folder, which is read where it is; or a git repository, which is cloned.
pub(crate) fn add(source: &str, name: Option<&str>) -> Result<Library> {
    let is_bare = Path::new(source).join("HEAD").is_file() && Path::new(source).join("objects").is_dir();
    let is_url = is_bare
        || !Path::new(source).exists()
            && (source.contains("://") || source.contains('@') && source.contains(':'));
    let path = if is_url {
        PathBuf::from(source)
    } else {
        fs::read_dir(source).and_then(|_| fs::canonicalize(source)).map_err(Error::at(Path::new(source)))?
    };
    let own_name = path.file_name().unwrap_or_default().to_string_lossy();
    let name = name.map_or_else(|| plain_name(own_name.trim_end_matches(".git")), str::to_owned);
    if name != plain_name(&name) {
        return Err(usage(say::bad_library_name(&name)));
    }
    change(|libraries| {
        if let Some(other) = libraries.iter().find(|other| other.path == path) {
            return Err(usage(say::folder_already_added(&other.name, path.display())));
        } else if let Some(other) = libraries.iter().find(|other| other.name == name) {
            return Err(usage(say::library_exists(&name, other.path.display())));
        }
        let mut library =
            Library { name: name.clone(), path: path.clone(), url: is_url.then(|| source.to_owned()) };
        let clone = is_url
            .then(|| NewFolder::begin(&folders::data().join("libraries").join(&name), true))
            .transpose()?;
        if let Some(clone) = &clone {
            library.path = clone.aside().to_owned();
            git(&[
                "clone".as_ref(),
                "--quiet".as_ref(),
                "--depth=1".as_ref(),
                "--".as_ref(),
                source.as_ref(),
                clone.aside().as_ref(),
            ])?;
        }
        let empty = library.listings().map(|listings| listings.is_empty());
        if clone.is_some() || !matches!(empty, Ok(false)) {
            index::forget(&library);
        }
        if empty? {
            return Err(Error::new(ErrorKind::Problem, say::no_problems_in(source)));
        }
        if let Some(clone) = clone {
            library.path = clone.path.clone();
            clone.finish()?;
        }
        libraries.push(library.clone());
        Ok(library)
    })
}

pub(crate) fn remove(name: &str) -> Result<Library> {
    let library = change(|libraries| {
        let index = libraries
            .iter()
            .position(|library| library.name == name)
            .ok_or_else(|| usage(say::no_such_library(name)))?;
        Ok(libraries.remove(index))
    })?;
    index::forget(&library);
    if library.url.is_some()
        && library.path.starts_with(folders::data().join("libraries"))
        && library.path.exists()
    {
        fs::remove_dir_all(&library.path).map_err(Error::at(&library.path))?;
    }
    Ok(library)
}

/// A folder that the user named: banrye's own format, or a collection's.
pub(crate) fn open_folder(folder: &Path) -> Result<Problem> {
    let names = folders::names(folder)?;
    if !is_problem(&names) || names.iter().any(|name| name == "problem.toml") {
        return Problem::open(folder);
    }
    let real = folder.canonicalize().map_err(Error::at(folder))?;
    let id = real.file_name().unwrap_or_default().to_string_lossy();
    let shelf = format!("{id}-{}", Key::lasting(real.as_os_str().as_encoded_bytes()));
    Ok(Problem { handle: folder.to_string_lossy().into_owned(), shelf, ..collection::open(&real, &id)? })
}

impl Library {
    /// The folder under which its problems are.
    pub(super) fn root(&self) -> PathBuf {
        Some(self.path.join("testcase")).filter(|inner| inner.is_dir()).unwrap_or_else(|| self.path.clone())
    }

    /// Brings a clone up to date, and reads the collection anew.
    pub(crate) fn update(&self) -> Result<()> {
        if self.url.is_some() {
            for step in [
                &["fetch", "--quiet", "--depth=1", "origin", "HEAD"][..],
                &["reset", "--quiet", "--keep", "FETCH_HEAD"],
            ] {
                git(&["-C".as_ref(), self.path.as_os_str()]
                    .into_iter()
                    .chain(step.iter().map(AsRef::as_ref))
                    .collect::<Vec<_>>())?;
            }
        }
        index::forget(self);
        Ok(())
    }

    pub(crate) fn listings(&self) -> Result<Vec<Listing>> {
        index::listings(self)
    }

    /// The problem with this number, or at this place.
    pub(crate) fn open(&self, id: &str) -> Result<Option<Problem>> {
        if id.is_empty() || !Path::new(id).components().all(|part| matches!(part, Component::Normal(_))) {
            return Ok(None);
        }
        let root = self.root();
        let holds_problem = |folder: &PathBuf| folders::names(folder).is_ok_and(|names| is_problem(&names));
        let others = || {
            folders::names(&root).unwrap_or_default().into_iter().filter(|name| name.parse::<u64>().is_err())
        };
        let place =
            [format!("boj/{id}"), id.to_owned()].into_iter().find(|place| holds_problem(&root.join(place)));
        let place = place.or_else(|| {
            others().map(|kind| format!("{kind}/{id}")).find(|place| holds_problem(&root.join(place)))
        });
        let Some(place) = place else { return Ok(None) };
        let (id, problem) =
            (index::id_of(&place), collection::open(&root.join(&place), index::id_of(&place))?);
        Ok(Some(Problem {
            handle: format!("{}:{id}", self.name),
            shelf: format!("{}:{}", self.name, id.replace('/', "-")),
            ..problem
        }))
    }
}

impl Listing {
    pub(crate) fn id(&self) -> &str {
        index::id_of(&self.place)
    }
}
