//! Regular files that live in memory.

use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;

/// An empty file, which is gone with its last descriptor.
pub(super) fn memory_file() -> io::Result<File> {
    Ok(rustix::fs::memfd_create("banrye", rustix::fs::MemfdFlags::CLOEXEC)?.into())
}

fn path_of(file: &File) -> String {
    format!("/proc/self/fd/{}", file.as_raw_fd())
}

/// The same file with an offset of its own, for reading only.
pub(super) fn for_reading(file: &File) -> io::Result<File> {
    File::open(path_of(file))
}

/// The same file with an offset of its own, for appending only.
pub(super) fn for_appending(file: &File) -> io::Result<File> {
    File::options().append(true).open(path_of(file))
}
