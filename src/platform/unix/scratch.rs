//! Regular files with no name, which are gone with their last descriptor. On Linux they live in memory.

use std::fs::{File, OpenOptions};

use crate::error::{Error, ErrorKind, Result};
use crate::words::run::temporary_folder;

fn on_disk() -> Result<tempfile::NamedTempFile> {
    let failed = |error: std::io::Error| {
        Error::new(
            ErrorKind::Io,
            temporary_folder(std::env::temp_dir().display(), error.kind()),
        )
    };
    tempfile::Builder::new()
        .prefix("banrye-")
        .tempfile()
        .map_err(failed)
}

pub(super) fn scratch_file() -> Result<File> {
    #[cfg(target_os = "linux")]
    if !super::is_portable() {
        return Ok(
            rustix::fs::memfd_create("banrye", rustix::fs::MemfdFlags::CLOEXEC)
                .map_err(std::io::Error::from)?
                .into(),
        );
    }
    Ok(on_disk()?.into_file())
}

/// One, and the same file opened again in this way, with an offset of its own.
pub(super) fn opened_twice(again: &OpenOptions) -> Result<(File, File)> {
    use std::os::fd::AsRawFd;
    if super::is_portable() {
        let (file, path) = on_disk()?.into_parts();
        return Ok((file, again.open(&path)?));
    }
    let file = scratch_file()?;
    let second = again.open(format!("/proc/self/fd/{}", file.as_raw_fd()))?;
    Ok((file, second))
}
