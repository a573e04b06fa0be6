//! The collections' problems by their ids, for one call. Each collection's index is read once at most.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::definition::Workspace;
use crate::collections::{Collection, hub};
use crate::control::CancelToken;
use crate::error::{Error, Result};
use crate::problem::Problem;
use crate::words::cli::skipped;

/// A collection, and the places of its problems by their ids.
struct Indexed {
    collection: Collection,
    places: OnceLock<HashMap<String, Vec<String>>>,
}

pub(super) struct CollectionIndex<'a> {
    workspace: &'a Workspace,
    all: OnceLock<Result<Vec<Indexed>>>,
}

impl<'a> CollectionIndex<'a> {
    pub(super) fn new(workspace: &'a Workspace) -> Self {
        CollectionIndex {
            workspace,
            all: OnceLock::new(),
        }
    }

    fn all(&self) -> Result<&[Indexed]> {
        let read = || {
            let collections = self.workspace.collections()?.into_iter();
            Ok(collections
                .map(|collection| Indexed {
                    collection,
                    places: OnceLock::new(),
                })
                .collect())
        };
        self.all.get_or_init(read).as_deref().map_err(Error::clone)
    }

    fn places<'i>(&self, indexed: &'i Indexed) -> &'i HashMap<String, Vec<String>> {
        indexed.places.get_or_init(|| {
            let listings = indexed
                .collection
                .listings(&self.workspace.folders().cache, &CancelToken::new());
            let mut places: HashMap<String, Vec<String>> = HashMap::new();
            for listing in listings.unwrap_or_default() {
                places.entry(listing.id).or_default().push(listing.place);
            }
            places
        })
    }

    /// The problem as all the collections together have it. With `named`, that one must have it, and comes first.
    pub(super) fn problem(&self, id: &str, named: Option<&str>) -> Result<Option<Problem>> {
        let mut all = Vec::from_iter(self.all()?);
        all.sort_by_key(|indexed| Some(indexed.collection.name.as_str()) != named);
        let mut parts = Vec::new();
        let mut faults = Vec::new();
        for indexed in all {
            if let Some(place) = indexed.collection.plain_place(id) {
                match indexed.collection.open(&place) {
                    Ok(part) => parts.push(part),
                    // Without its limits and tests, what the others have would be another problem.
                    Err(error) if parts.is_empty() => return Err(error),
                    Err(error) => faults.push(error),
                }
            } else {
                for place in self.places(indexed).get(id).into_iter().flatten() {
                    match indexed.collection.open(place) {
                        Ok(part) => parts.push(part),
                        Err(error) => faults.push(error),
                    }
                }
            }
            if named.is_some() && parts.is_empty() {
                break;
            }
        }
        let Some(mut problem) = Problem::merged(parts) else {
            return faults.pop().map_or(Ok(None), Err);
        };
        problem
            .notes
            .extend(faults.iter().map(|fault| skipped(fault.text())));
        hub::with_latitude(problem).map(Some)
    }

    /// The ids that are this name after a site's folder, as `programmers/12947` is for `12947`.
    pub(super) fn under_other_sites(&self, name: &str) -> Result<Vec<String>> {
        let ids = self
            .all()?
            .iter()
            .flat_map(|indexed| self.places(indexed).keys());
        let mut found = Vec::from_iter(
            ids.filter(|id| id.split_once('/').is_some_and(|(_, rest)| rest == name))
                .cloned(),
        );
        found.sort();
        found.dedup();
        Ok(found)
    }
}
