//! Built things on disk, by key: bounded in size, and safe for several banryes at once.
//!
//! An entry is made in a temporary folder and renamed into place. Whoever uses one holds a shared
//! lock on it, and eviction takes only those that it can lock alone, least recently used first.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use crate::words::{Error, Result};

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
        self.0.update(&(part.as_ref().len() as u64).to_le_bytes()).update(part.as_ref());
        self
    }

    /// A short name for these bytes that every version gives alike, for naming users' data.
    pub(crate) fn lasting(bytes: &[u8]) -> String {
        blake3::hash(bytes).to_hex()[..12].to_owned()
    }

    pub(crate) fn name(&self) -> String {
        self.0.finalize().to_hex()[..32].to_owned()
    }
}

/// A folder in the cache, which stays as long as this does.
#[derive(Debug)]
pub(crate) struct Entry {
    pub folder: PathBuf,
    _lock: File,
}

pub(crate) struct Cache {
    root: PathBuf,
    most_bytes: u64,
}

impl Cache {
    pub(super) fn new(most_mb: u64) -> Cache {
        Cache { root: super::folders::cache().join("builds"), most_bytes: most_mb.saturating_mul(1 << 20) }
    }

    pub(crate) fn find(&self, key: &Key) -> Option<Entry> {
        use std::os::unix::fs::MetadataExt;
        let folder = self.root.join(key.name());
        let lock = File::open(folder.join(LOCK)).ok()?;
        lock.lock_shared().ok()?;
        // It may have been evicted while we waited.
        (fs::metadata(folder.join(LOCK)).ok()?.ino() == lock.metadata().ok()?.ino()).then_some(())?;
        _ = lock.set_modified(SystemTime::now());
        Some(Entry { folder, _lock: lock })
    }

    /// The entry for this key. If there is none, `fill` makes it in an empty folder, or refuses to.
    pub(crate) fn entry<Refusal>(
        &self,
        key: &Key,
        fill: impl FnOnce(&Path) -> Result<Result<(), Refusal>>,
    ) -> Result<Result<Entry, Refusal>> {
        if let Some(entry) = self.find(key) {
            return Ok(Ok(entry));
        }
        fs::create_dir_all(&self.root).map_err(Error::at(&self.root))?;
        let draft = tempfile::Builder::new()
            .prefix(UNFINISHED)
            .tempdir_in(&self.root)
            .map_err(Error::at(&self.root))?;
        let lock = File::create(draft.path().join(LOCK)).map_err(Error::at(draft.path()))?;
        lock.lock_shared().map_err(Error::at(draft.path()))?;
        if let Err(refusal) = fill(draft.path())? {
            return Ok(Err(refusal));
        }
        let folder = self.root.join(key.name());
        if fs::rename(draft.path(), &folder).is_err() {
            // Another banrye finished the same entry first, or else a damaged one is in the way.
            if let Some(entry) = self.find(key) {
                return Ok(Ok(entry));
            }
            _ = fs::remove_dir_all(&folder);
            fs::rename(draft.path(), &folder).map_err(Error::at(&folder))?;
        }
        self.evict();
        Ok(Ok(Entry { folder, _lock: lock }))
    }

    /// An entry that holds one file.
    pub(crate) fn file(&self, name: &str, bytes: &[u8]) -> Result<Entry> {
        let write = |folder: &Path| fs::write(folder.join(name), bytes).map_err(Error::at(folder)).map(Ok);
        let Ok(entry) = self.entry::<std::convert::Infallible>(Key::new(name).add(bytes), write)?;
        Ok(entry)
    }

    fn evict(&self) {
        let mut entries = Vec::new();
        for entry in fs::read_dir(&self.root).into_iter().flatten().flatten() {
            let (folder, unfinished) =
                (entry.path(), entry.file_name().as_encoded_bytes().starts_with(UNFINISHED.as_bytes()));
            let used = fs::metadata(folder.join(LOCK))
                .or_else(|_| entry.metadata())
                .and_then(|found| found.modified());
            let used = used.unwrap_or(SystemTime::UNIX_EPOCH);
            if !unfinished {
                entries.push((used, size(&folder), folder));
            } else if used.elapsed().is_ok_and(|age| age > Duration::from_secs(60)) {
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
        let lock = File::open(folder.join(LOCK));
        if lock.as_ref().is_ok_and(|lock| lock.try_lock().is_err()) {
            return false;
        }
        // Moved aside first, so that nobody finds half of it.
        let aside = tempfile::Builder::new().prefix(UNFINISHED).tempdir_in(&self.root);
        aside.is_ok_and(|aside| fs::rename(folder, aside.path().join("evicted")).is_ok())
    }
}

fn size(folder: &Path) -> u64 {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter_map(|entry| {
            entry.metadata().ok().map(|found| if found.is_dir() { size(&entry.path()) } else { found.len() })
        })
        .sum()
}
