//! Noticing that a cache entry has been damaged since it was made.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

const SEAL: &str = ".seal";
/// Up to this size an entry's contents are read, and not only its files' lengths and times.
const READ_WHOLE: u64 = 8 << 20;

/// Every file under the folder, in order, but for those of the cache's own that are named.
fn files(folder: &Path, own: &[&str], found: &mut Vec<(PathBuf, fs::Metadata)>) -> io::Result<()> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.retain(|entry| own.iter().all(|name| entry.file_name() != *name));
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        match entry.metadata()? {
            about if about.is_dir() => files(&entry.path(), &[], found)?,
            about => found.push((entry.path(), about)),
        }
    }
    Ok(())
}

fn fingerprint(folder: &Path, lock: &str) -> io::Result<blake3::Hash> {
    let mut found = Vec::new();
    files(folder, &[SEAL, lock], &mut found)?;
    let small = found.iter().map(|(_, about)| about.len()).sum::<u64>() <= READ_WHOLE;
    let mut hasher = blake3::Hasher::new();
    for (path, about) in found {
        let name = path.strip_prefix(folder).unwrap_or(&path);
        hasher.update(format!("{name:?} {} {:?}", about.len(), about.permissions()).as_bytes());
        if small {
            hasher.update_reader(fs::File::open(&path)?)?;
        } else {
            hasher.update(format!("{:?}", about.modified()?).as_bytes());
        }
    }
    Ok(hasher.finalize())
}

/// Records what the folder holds now. `lock` is the file in it that may change.
pub(super) fn seal(folder: &Path, lock: &str) -> io::Result<()> {
    fs::write(folder.join(SEAL), fingerprint(folder, lock)?.as_bytes())
}

/// Whether the folder holds what it did when it was sealed.
pub(super) fn is_intact(folder: &Path, lock: &str) -> bool {
    let sealed = fs::read(folder.join(SEAL)).unwrap_or_default();
    fingerprint(folder, lock).is_ok_and(|now| now == sealed[..])
}
