//! A folder of problem folders.

use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::index::Listing;
use super::testcase::is_problem;
use super::{accepted, index};
use crate::control::CancelToken;
use crate::error::Result;
use crate::files;
use crate::problem::Problem;
use crate::words::{Text, cli};

/// A collection of problems that the user has added.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Collection {
    /// What comes before the colon in `name:1260`.
    pub name: String,
    /// Its folder.
    pub path: PathBuf,
    /// Where it was cloned from, if it was. Only such a copy is banrye's to update and to delete.
    pub url: Option<String>,
    /// Whether it is a plain folder of accepted programs, which are named by their problems' numbers.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub accepted: bool,
}

impl Collection {
    /// What is said once it has been removed.
    pub(crate) fn removal_text(&self) -> Text {
        match self.url {
            Some(_) => cli::clone_removed(&self.name),
            None => cli::library_removed(&self.name, self.path.display()),
        }
    }

    /// The folder under which its problems are.
    fn root(&self) -> PathBuf {
        Some(self.path.join("testcase"))
            .filter(|inner| inner.is_dir())
            .unwrap_or_else(|| self.path.clone())
    }

    /// Every problem, by way of an index in the `cache` folder.
    pub(crate) fn listings(&self, cache: &Path, cancel: &CancelToken) -> Result<Vec<Listing>> {
        if self.accepted {
            return accepted::listings(&self.path, cancel);
        }
        index::listings(&self.root(), &index::path(cache, &self.path), cancel)
    }

    pub(super) fn forget_index(&self, cache: &Path) {
        _ = std::fs::remove_file(index::path(cache, &self.path));
    }

    /// The folder, from its root, of the problem with this number or at this place, if no index is needed to tell.
    pub(crate) fn plain_place(&self, id: &str) -> Option<String> {
        if self.accepted
            || id.is_empty()
            || !Path::new(id)
                .components()
                .all(|part| matches!(part, Component::Normal(_)))
        {
            return None;
        }
        let root = self.root();
        let holds_problem =
            |place: &String| files::names(&root.join(place)).is_ok_and(|names| is_problem(&names));
        [format!("boj/{id}"), id.to_owned()]
            .into_iter()
            .find(holds_problem)
    }

    /// What the folder at this place has of its problem.
    pub(crate) fn open(&self, place: &str) -> Result<Problem> {
        if self.accepted {
            return accepted::open(&self.path, place, &self.name);
        }
        index::open(&self.root(), place, &self.name)
    }
}
