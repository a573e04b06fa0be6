//! Built things on disk, by key: bounded in size, and safe for several banryes at once.
//!
//! An entry is made in a temporary folder and renamed into place. Whoever uses one holds a shared
//! lock on it, and eviction takes only those that it can lock alone, least recently used first.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::seal::{is_intact, seal};
use crate::error::{Error, Result};
use crate::platform::FileLock;

const LOCK: &str = ".lock";
const UNFINISHED: &str = ".unfinished-";

/// Everything that decides what an entry holds.
#[derive(Clone)]
pub(crate) struct Key(blake3::Hasher);

impl Key {
    pub(crate) fn new(purpose: &str) -> Key {
        let mut key = Key(blake3::Hasher::new());
        key.add(env!("CARGO_PKG_VERSION")).add(purpose);
        key
    }

    pub(crate) fn add(&mut self, part: impl AsRef<[u8]>) -> &mut Key {
        self.0
            .update(&(part.as_ref().len() as u64).to_le_bytes())
            .update(part.as_ref());
        self
    }

    pub(crate) fn name(&self) -> String {
        self.0.finalize().to_hex()[..32].to_owned()
    }
}

/// A folder in the cache, which stays as long as this does.
#[derive(Debug)]
pub(crate) struct Entry {
    pub folder: PathBuf,
    _lock: FileLock,
}

impl Entry {
    /// Writes a value into the folder of an entry that is being made.
    pub(crate) fn write_value(folder: &Path, name: &str, value: &impl Serialize) -> Result<()> {
        let json = serde_json::to_vec(value).map_err(std::io::Error::from)?;
        fs::write(folder.join(name), json).map_err(Error::at(folder))
    }

    pub(crate) fn read_value<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        let path = self.folder.join(name);
        let json = fs::read(&path).map_err(Error::at(&path))?;
        Ok(serde_json::from_slice(&json).map_err(std::io::Error::from)?)
    }
}

pub(crate) struct Cache {
    root: PathBuf,
    most_bytes: u64,
}

impl Cache {
    pub(super) fn new(root: PathBuf, most_mb: u64) -> Cache {
        Cache {
            root,
            most_bytes: most_mb.saturating_mul(1 << 20),
        }
    }

    /// The entry for this key, unless there is none or it is damaged.
    pub(crate) fn find(&self, key: &Key) -> Option<Entry> {
        let folder = self.root.join(key.name());
        let lock = FileLock::share(&folder.join(LOCK))?;
        is_intact(&folder, LOCK).then_some(Entry {
            folder,
            _lock: lock,
        })
    }

    /// The entry for this key. If there is none, `fill` makes it in an empty folder, or says why it will not.
    pub(crate) fn entry<Why>(
        &self,
        key: &Key,
        fill: impl FnOnce(&Path) -> Result<Result<(), Why>>,
    ) -> Result<Result<Entry, Why>> {
        self.entry_if(key, fill, || true)
    }

    /// The same, but what `fill` makes serves this call alone, unless `is_lasting` then says that it holds for later ones.
    pub(crate) fn entry_if<Why>(
        &self,
        key: &Key,
        fill: impl FnOnce(&Path) -> Result<Result<(), Why>>,
        is_lasting: impl FnOnce() -> bool,
    ) -> Result<Result<Entry, Why>> {
        if let Some(entry) = self.find(key) {
            return Ok(Ok(entry));
        }
        let draft = fs::create_dir_all(&self.root)
            .and_then(|()| {
                tempfile::Builder::new()
                    .prefix(UNFINISHED)
                    .tempdir_in(&self.root)
            })
            .map_err(|error| {
                Error::from(std::io::Error::from(error.kind()))
                    .within(self.root.display())
                    .movable_by("XDG_CACHE_HOME")
            })?;
        let mut lock =
            FileLock::create_shared(&draft.path().join(LOCK)).map_err(Error::at(draft.path()))?;
        if let Err(why) = fill(draft.path())? {
            return Ok(Err(why));
        }
        seal(draft.path(), LOCK).map_err(Error::at(draft.path()))?;
        let mut key = key.clone();
        if !is_lasting() {
            // Nobody asks for this key, so the entry is only evicted.
            key.add(draft.path().as_os_str().as_encoded_bytes());
        }
        let key = &key;
        let folder = self.root.join(key.name());
        if lock.rename_folder(draft.path(), &folder, LOCK).is_err() {
            // Another banrye finished the same entry first, or else a damaged one is in the way. Only
            // one at a time replaces that, lest it remove what the other has just put there.
            let _alone = FileLock::hold(&self.root).map_err(Error::at(&self.root))?;
            if let Some(entry) = self.find(key) {
                return Ok(Ok(entry));
            }
            _ = fs::remove_dir_all(&folder);
            if let Err(error) = lock.rename_folder(draft.path(), &folder, LOCK) {
                return self
                    .find(key)
                    .map(Ok)
                    .ok_or_else(|| Error::at(&folder)(error));
            }
        }
        self.evict();
        Ok(Ok(Entry {
            folder,
            _lock: lock,
        }))
    }

    /// An entry that holds one file.
    pub(crate) fn file(&self, name: &str, bytes: &[u8]) -> Result<Entry> {
        let write = |folder: &Path| {
            let path = folder.join(name);
            fs::create_dir_all(crate::files::parent(&path))
                .and_then(|()| fs::write(path, bytes))
                .map_err(Error::at(folder))
                .map(Ok)
        };
        let Ok(entry) = self.entry::<std::convert::Infallible>(Key::new(name).add(bytes), write)?;
        Ok(entry)
    }

    fn evict(&self) {
        let mut entries = Vec::new();
        for entry in fs::read_dir(&self.root).into_iter().flatten().flatten() {
            let folder = entry.path();
            let unfinished = entry
                .file_name()
                .as_encoded_bytes()
                .starts_with(UNFINISHED.as_bytes());
            let used = fs::metadata(folder.join(LOCK))
                .or_else(|_| entry.metadata())
                .and_then(|found| found.modified());
            let used = used.unwrap_or(SystemTime::UNIX_EPOCH);
            if !unfinished {
                entries.push((used, size(&folder), folder));
            } else if used
                .elapsed()
                .is_ok_and(|age| age > Duration::from_secs(60))
            {
                self.remove(&folder);
            }
        }
        entries.sort_unstable();
        let mut total: u64 = entries.iter().map(|entry| entry.1).sum();
        for (_, size, folder) in entries {
            if total > self.most_bytes && self.remove(&folder) {
                total -= size;
            }
        }
    }

    /// Removes a folder, unless it is in use.
    fn remove(&self, folder: &Path) -> bool {
        let lock = FileLock::try_hold(&folder.join(LOCK));
        if matches!(lock, Ok(None)) {
            return false;
        }
        // Moved aside first, so that nobody finds half of it.
        let aside = tempfile::Builder::new()
            .prefix(UNFINISHED)
            .tempdir_in(&self.root);
        aside.is_ok_and(|aside| {
            let evicted = aside.path().join("evicted");
            match lock {
                Ok(Some(mut lock)) => lock.rename_folder(folder, &evicted, LOCK),
                _ => fs::rename(folder, &evicted),
            }
            .is_ok()
        })
    }
}

fn size(folder: &Path) -> u64 {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter_map(|entry| {
            entry.metadata().ok().map(|found| {
                if found.is_dir() {
                    size(&entry.path())
                } else {
                    found.len()
                }
            })
        })
        .sum()
}
