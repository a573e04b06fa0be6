//! The collections that the user has added: `libraries.toml` in their data, and clones beside it.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::{Deserialize, Serialize};

use super::collection::Collection;
use super::git::git;
use crate::control::Control;
use crate::error::{Error, ErrorKind, Result};
use crate::files::{read_file, read_toml, write_whole};
use crate::folders::Folders;
use crate::formats::{NewFolder, plain_name};
use crate::platform::FileLock;
use crate::words::{Text, interop as say};

#[derive(Serialize, Deserialize)]
struct File {
    format: u32,
    #[serde(default, rename = "library")]
    collections: Vec<Collection>,
}

pub(crate) struct Registry<'a>(pub &'a Folders);

impl Registry<'_> {
    fn path(&self) -> PathBuf {
        self.0.data.join("libraries.toml")
    }

    fn clones(&self) -> PathBuf {
        self.0.data.join("libraries")
    }

    /// In the order in which they were added, which is the order in which they are searched.
    pub(crate) fn all(&self) -> Result<Vec<Collection>> {
        let path = self.path();
        if !path.exists() {
            return Ok(Vec::new());
        }
        let file: Result<File> = read_toml(&read_file(&path, 1)?, ErrorKind::Settings);
        Ok(file
            .map_err(|error| error.within(path.display()))?
            .collections)
    }

    pub(crate) fn named(&self, name: &str) -> Result<Collection> {
        let found = self
            .all()?
            .into_iter()
            .find(|collection| collection.name == name);
        found.ok_or_else(|| Error::usage(say::no_such_library(name)))
    }

    /// Changes the list, one banrye at a time.
    fn change<T>(&self, edit: impl FnOnce(&mut Vec<Collection>) -> Result<T>) -> Result<T> {
        let data = &self.0.data;
        let _lock = fs::create_dir_all(data)
            .and_then(|()| FileLock::hold(data))
            .map_err(Error::at(data))?;
        let mut collections = self.all()?;
        let result = edit(&mut collections)?;
        let text = toml::to_string(&File {
            format: 1,
            collections,
        })
        .map_err(|error| Error::usage(Text::verbatim(error)))?;
        write_whole(&self.path(), text.as_bytes()).map(|()| result)
    }

    /// Adds a folder, which is read where it is; or a git repository, which is cloned.
    pub(crate) fn add(
        &self,
        source: &str,
        name: Option<&str>,
        accepted: bool,
        control: &Control,
    ) -> Result<Collection> {
        let is_url = is_repository(source);
        let path = if is_url {
            PathBuf::from(source)
        } else {
            fs::read_dir(source)
                .and_then(|_| dunce::canonicalize(source))
                .map_err(Error::at(Path::new(source)))?
        };
        let own_name = path.file_name().unwrap_or_default().to_string_lossy();
        let name = name.map_or_else(
            || plain_name(own_name.trim_end_matches(".git")),
            str::to_owned,
        );
        if name != plain_name(&name) {
            return Err(Error::usage(say::bad_library_name(&name)));
        }
        self.change(|collections| {
            if let Some(other) = collections.iter().find(|other| other.path == path) {
                return Err(Error::usage(say::folder_already_added(
                    &other.name,
                    path.display(),
                )));
            }
            if let Some(other) = collections.iter().find(|other| other.name == name) {
                return Err(Error::usage(say::library_exists(
                    &name,
                    other.path.display(),
                )));
            }
            let collection = if is_url {
                self.clone_repository(source, name, accepted, control)?
            } else {
                let collection = Collection {
                    name,
                    path,
                    url: None,
                    accepted,
                };
                self.check_has_problems(&collection, source, control)?;
                collection
            };
            collections.push(collection.clone());
            Ok(collection)
        })
    }

    fn clone_repository(
        &self,
        url: &str,
        name: String,
        accepted: bool,
        control: &Control,
    ) -> Result<Collection> {
        let folder = NewFolder::begin(&self.clones().join(&name), true, &control.cancel)?;
        let aside = Collection {
            name,
            path: folder.aside().to_owned(),
            url: Some(url.to_owned()),
            accepted,
        };
        let words = [
            "clone",
            "--progress",
            "--depth=1",
            "--config=core.autocrlf=false",
            "--config=core.longpaths=true",
            "--",
            url,
        ]
        .map(OsStr::new);
        git(Command::new("git").args(words).arg(&aside.path), control)?;
        self.check_has_problems(&aside, url, control)?;
        aside.forget_index(&self.0.cache);
        let path = folder.path.clone();
        folder.finish()?;
        Ok(Collection { path, ..aside })
    }

    fn check_has_problems(
        &self,
        collection: &Collection,
        source: &str,
        control: &Control,
    ) -> Result<()> {
        let listings = collection.listings(&self.0.cache, &control.cancel);
        if listings.as_ref().is_ok_and(|listings| !listings.is_empty()) {
            return Ok(());
        }
        collection.forget_index(&self.0.cache);
        listings.and(Err(Error::problem(say::no_problems_in(source))))
    }

    /// Brings a clone up to date, and has the collection read anew.
    pub(crate) fn update(&self, collection: &Collection, control: &Control) -> Result<()> {
        if collection.url.is_some() {
            let inside = |words: &[&str]| {
                git(
                    Command::new("git")
                        .arg("-C")
                        .arg(&collection.path)
                        .args(words),
                    control,
                )
            };
            inside(&["fetch", "--progress", "--depth=1", "origin", "HEAD"])?;
            inside(&["reset", "--quiet", "--keep", "FETCH_HEAD"])?;
        }
        collection.forget_index(&self.0.cache);
        Ok(())
    }

    pub(crate) fn remove(&self, name: &str) -> Result<Collection> {
        let removed = self.change(|collections| {
            let index = collections
                .iter()
                .position(|collection| collection.name == name);
            Ok(collections.remove(index.ok_or_else(|| Error::usage(say::no_such_library(name)))?))
        })?;
        removed.forget_index(&self.0.cache);
        if removed.url.is_some() && removed.path.starts_with(self.clones()) && removed.path.exists()
        {
            fs::remove_dir_all(&removed.path).map_err(Error::at(&removed.path))?;
        }
        Ok(removed)
    }
}

/// Whether this is for git to clone: an address, or a bare repository's folder.
fn is_repository(source: &str) -> bool {
    let path = Path::new(source);
    let is_bare = path.join("HEAD").is_file() && path.join("objects").is_dir();
    let is_address = source.contains("://") || source.contains('@') && source.contains(':');
    is_bare || is_address && !path.exists()
}
