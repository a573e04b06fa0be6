//! Writing a new folder whole or not at all.

use std::fs;
use std::path::{Component, Path, PathBuf};

use tempfile::TempDir;

use crate::control::CancelToken;
use crate::error::{Error, ErrorKind, Result};
use crate::words::{Text, interop as say};
use crate::{files, platform};

/// A folder that is written aside, and appears under its name only when it is finished.
pub(crate) struct NewFolder {
    pub path: PathBuf,
    aside: TempDir,
    replace: bool,
    cancel: CancelToken,
}

fn is_vacant(path: &Path) -> bool {
    path.symlink_metadata().is_err()
        || fs::read_dir(path).is_ok_and(|mut entries| entries.next().is_none())
}

impl NewFolder {
    pub(crate) fn begin(path: &Path, replace: bool, cancel: &CancelToken) -> Result<NewFolder> {
        let holds_us = || {
            std::env::current_dir().is_ok_and(|here| {
                dunce::canonicalize(path).is_ok_and(|path| here.starts_with(path))
            })
        };
        if path.file_name().is_none() || holds_us() {
            return Err(Error::new(
                ErrorKind::Usage,
                say::is_current_folder(path.display()),
            ));
        } else if !replace && !is_vacant(path) {
            return Err(Error::new(
                ErrorKind::Usage,
                say::already_there(path.display()),
            ));
        }
        let parent = files::parent(path);
        let aside = fs::create_dir_all(parent).and_then(|()| platform::draft_folder_in(parent));
        Ok(NewFolder {
            path: path.to_owned(),
            aside: aside.map_err(Error::at(parent))?,
            replace,
            cancel: cancel.clone(),
        })
    }

    /// Where the files are until it is finished.
    pub(crate) fn aside(&self) -> &Path {
        self.aside.path()
    }

    /// `name` must stay inside the folder, and be new to it.
    pub(crate) fn add(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        self.cancel.check()?;
        let path = self.aside().join(name);
        if !Path::new(name)
            .components()
            .all(|part| matches!(part, Component::Normal(_)))
            || path.exists()
        {
            return Err(Error::problem(say::bad_name(name)));
        }
        fs::create_dir_all(files::parent(&path))
            .and_then(|()| fs::write(&path, bytes))
            .map_err(Error::at(&self.path.join(name)))
    }

    /// Puts the folder in place. What was there is kept under another name, which the note gives.
    pub(crate) fn finish(self) -> Result<Option<Text>> {
        self.cancel.check()?;
        if !self.replace || is_vacant(&self.path) {
            // A rename takes the place of an empty folder, and of nothing else.
            return rename(self.aside(), &self.path)
                .map(|()| None)
                .map_err(Error::at(&self.path));
        }
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let mut spares =
            (1..).map(|number| self.path.with_file_name(format!("{name}.old{number}")));
        let old = spares
            .find(|spare| spare.symlink_metadata().is_err())
            .unwrap_or_default();
        // At every moment the name holds either all of the old or all of the new.
        let swap = || {
            rename(self.aside(), &old)?;
            platform::exchange_folders(&old, &self.path).or_else(|_| {
                rename(&old, self.aside())?;
                rename(&self.path, &old)?;
                rename(self.aside(), &self.path)
            })
        };
        swap().map_err(Error::at(&self.path))?;
        Ok(Some(say::old_kept(old.display())))
    }
}

fn rename(from: impl AsRef<Path>, to: &Path) -> std::io::Result<()> {
    platform::patiently(|| fs::rename(&from, to))
}

/// Text as one harmless part of a path.
pub(crate) fn plain_name(text: &str) -> String {
    let words = text
        .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty());
    let name: String = words
        .collect::<Vec<_>>()
        .join("-")
        .chars()
        .take(50)
        .collect();
    if name.is_empty() {
        "problem".to_owned()
    } else {
        name
    }
}
