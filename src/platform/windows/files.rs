//! Names, locks and stamps of files.

use std::fs::{self, File};
use std::io;
use std::os::windows::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use tempfile::{NamedTempFile, TempDir};
use windows_sys::Win32::Foundation::{
    ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION, ERROR_USER_MAPPED_FILE,
};

/// A name that this system lets a file have: `tc:11053` is `tc%3A11053`.
pub(crate) fn legal_name(name: &str) -> String {
    let legal = |letter: char| match letter {
        ..' ' | '<' | '>' | ':' | '"' | '/' | '\\' | '|' | '?' | '*' => {
            format!("%{:02X}", u32::from(letter))
        }
        _ => letter.into(),
    };
    name.chars().map(legal).collect()
}

/// What a path with `*` or `?` stands for, or itself if nothing does. Brackets are only letters, as in `[BOJ] 1000.c`.
pub(crate) fn expand_wildcards(path: PathBuf) -> Vec<PathBuf> {
    let pattern = path.to_str().filter(|text| text.contains(['*', '?']));
    let options = glob::MatchOptions {
        case_sensitive: false,
        ..Default::default()
    };
    let found = pattern.and_then(|text| glob::glob_with(&text.replace('[', "[[]"), options).ok());
    let found = Vec::from_iter(found.into_iter().flatten().flatten());
    if found.is_empty() { vec![path] } else { found }
}

/// Tries again for a few seconds while a file is held, as a virus scanner holds a new one.
pub(crate) fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let is_held = |error: &io::Error| {
        [
            ERROR_ACCESS_DENIED,
            ERROR_SHARING_VIOLATION,
            ERROR_USER_MAPPED_FILE,
        ]
        .map(|code| Some(code as i32))
        .contains(&error.raw_os_error())
    };
    for pause in (0..8).map(|step| 10 << step) {
        match attempt() {
            Err(error) if is_held(&error) => std::thread::sleep(Duration::from_millis(pause)),
            outcome => return outcome,
        }
    }
    attempt()
}

/// The Store's programs are reparse points, which only starting them follows.
pub(crate) fn is_executable(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    ["exe", "cmd", "bat"]
        .iter()
        .any(|known| ending.eq_ignore_ascii_case(known))
        && path.symlink_metadata().is_ok_and(|found| !found.is_dir())
}

/// Here that is a matter of its name.
pub(crate) fn make_executable(_: &Path) -> io::Result<()> {
    Ok(())
}

/// A temporary file that is to be renamed into place.
pub(crate) fn draft_file_in(folder: &Path) -> io::Result<NamedTempFile> {
    NamedTempFile::new_in(folder)
}

/// The same for a folder.
pub(crate) fn draft_folder_in(folder: &Path) -> io::Result<TempDir> {
    tempfile::Builder::new()
        .prefix(".banrye-")
        .tempdir_in(folder)
}

/// Windows cannot give each folder the other's name in one step.
pub(crate) fn exchange_folders(_: &Path, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// A lock that other processes see. It ends when this is dropped, or when banrye is killed.
#[derive(Debug)]
pub(crate) struct FileLock(Option<File>);

fn open(path: &Path, creates: bool) -> io::Result<File> {
    File::options()
        .read(true)
        .write(true)
        .create(creates)
        .open(path)
}

impl FileLock {
    /// Makes the file, and shares it.
    pub(crate) fn create_shared(path: &Path) -> io::Result<FileLock> {
        let file = open(path, true)?;
        file.lock_shared().map(|()| FileLock(Some(file)))
    }

    /// Waits to share a file, and marks it as just used. None if it is missing.
    pub(crate) fn share(path: &Path) -> Option<FileLock> {
        let file = open(path, false).ok()?;
        file.lock_shared().ok()?;
        _ = file.set_modified(SystemTime::now());
        Some(FileLock(Some(file)))
    }

    /// Waits to hold a folder alone. A folder cannot be locked, so a file beside it is.
    pub(crate) fn hold(folder: &Path) -> io::Result<FileLock> {
        let file = open(&folder.with_extension("lock"), true)?;
        file.lock().map(|()| FileLock(Some(file)))
    }

    /// Renames the folder that holds the locked file, whose name is `file`. No folder with an open file in
    /// it can be renamed, so the lock is let go meanwhile, and is then a shared one.
    pub(crate) fn rename_folder(&mut self, from: &Path, to: &Path, file: &str) -> io::Result<()> {
        self.0 = None;
        let renamed = patiently(|| {
            if to.exists() {
                Err(io::ErrorKind::AlreadyExists.into())
            } else {
                fs::rename(from, to)
            }
        });
        self.0 = FileLock::share(&if renamed.is_ok() { to } else { from }.join(file))
            .and_then(|lock| lock.0);
        renamed
    }

    /// Holds a file alone, or gives None at once if someone else has it.
    pub(crate) fn try_hold(path: &Path) -> io::Result<Option<FileLock>> {
        let file = open(path, false)?;
        Ok(file.try_lock().ok().map(|()| FileLock(Some(file))))
    }
}

/// Tells whether the files under one folder have changed.
pub(crate) struct ChangeStamps(PathBuf);

impl ChangeStamps {
    pub(crate) fn under(folder: &Path) -> io::Result<ChangeStamps> {
        folder.metadata().map(|_| ChangeStamps(folder.to_owned()))
    }

    /// A number that changes whenever the file or folder at this relative path does.
    pub(crate) fn of(&self, path: &str) -> Option<i128> {
        let about = self.0.join(path).metadata().ok()?;
        Some(i128::from(about.last_write_time()) ^ (i128::from(about.file_size()) << 64))
    }
}
