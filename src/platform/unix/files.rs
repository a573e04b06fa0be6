//! Permissions, locks and stamps of files.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::Path;
use std::time::SystemTime;

use rustix::fs::{AtFlags, CWD, RenameFlags, renameat_with, statat};
use tempfile::{NamedTempFile, TempDir};

/// A name that this system lets a file have.
pub(crate) fn legal_name(name: &str) -> String {
    name.to_owned()
}

/// Here the shell has done so.
pub(crate) fn expand_wildcards(path: std::path::PathBuf) -> Vec<std::path::PathBuf> {
    vec![path]
}

/// Here no other program's reading keeps a file from being renamed or written.
pub(crate) fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    attempt()
}

pub(crate) fn is_executable(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|found| found.is_file() && found.mode() & 0o111 != 0)
}

pub(crate) fn make_executable(path: &Path) -> io::Result<()> {
    fs::set_permissions(path, Permissions::from_mode(0o755))
}

/// A temporary file with the permissions of an ordinary one, as it is to be renamed into place.
pub(crate) fn draft_file_in(folder: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new()
        .permissions(Permissions::from_mode(0o666))
        .tempfile_in(folder)
}

/// The same for a folder.
pub(crate) fn draft_folder_in(folder: &Path) -> io::Result<TempDir> {
    tempfile::Builder::new()
        .prefix(".banrye-")
        .permissions(Permissions::from_mode(0o777))
        .tempdir_in(folder)
}

/// Gives each folder the other's name in one step. Some file systems cannot.
pub(crate) fn exchange_folders(first: &Path, second: &Path) -> io::Result<()> {
    Ok(renameat_with(
        CWD,
        first,
        CWD,
        second,
        RenameFlags::EXCHANGE,
    )?)
}

/// A lock that other processes see. It ends when this is dropped, or when banrye is killed.
#[derive(Debug)]
pub(crate) struct FileLock(File);

impl FileLock {
    /// Makes the file, and shares it.
    pub(crate) fn create_shared(path: &Path) -> io::Result<FileLock> {
        let file = File::create(path)?;
        file.lock_shared().map(|()| FileLock(file))
    }

    /// Waits to share a file, and marks it as just used. None if it is missing, or was removed meanwhile.
    pub(crate) fn share(path: &Path) -> Option<FileLock> {
        let file = File::open(path).ok()?;
        file.lock_shared().ok()?;
        if fs::metadata(path).ok()?.ino() != file.metadata().ok()?.ino() {
            return None;
        }
        _ = file.set_modified(SystemTime::now());
        Some(FileLock(file))
    }

    /// Waits to hold a file or a folder alone.
    pub(crate) fn hold(path: &Path) -> io::Result<FileLock> {
        let file = File::open(path)?;
        file.lock().map(|()| FileLock(file))
    }

    /// Renames the folder that holds the locked file, whose name is `_file`.
    pub(crate) fn rename_folder(&mut self, from: &Path, to: &Path, _file: &str) -> io::Result<()> {
        fs::rename(from, to)
    }

    /// Holds a file alone, or gives None at once if someone else has it.
    pub(crate) fn try_hold(path: &Path) -> io::Result<Option<FileLock>> {
        let file = File::open(path)?;
        Ok(file.try_lock().ok().map(|()| FileLock(file)))
    }
}

impl Drop for FileLock {
    fn drop(&mut self) {
        // Closing would not be enough while a child that another thread is starting has a copy.
        _ = self.0.unlock();
    }
}

/// Tells whether the files under one folder have changed, with one system call for each.
pub(crate) struct ChangeStamps(File);

impl ChangeStamps {
    pub(crate) fn under(folder: &Path) -> io::Result<ChangeStamps> {
        File::open(folder).map(ChangeStamps)
    }

    /// A number that changes whenever the file or folder at this relative path does.
    pub(crate) fn of(&self, path: &str) -> Option<i128> {
        let about = statat(&self.0, path, AtFlags::empty()).ok()?;
        let changed = i128::from(about.st_ctime) * 1_000_000_000 + i128::from(about.st_ctime_nsec);
        Some(changed ^ (i128::from(about.st_size) << 64))
    }
}
