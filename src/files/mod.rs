//! Reading and writing files: whole, within limits, and as text.

mod formats;
mod text;

use std::fs;
use std::io::{Read, Write};
use std::path::Path;

pub(crate) use formats::{edit_toml, read_json, read_toml, read_yaml};
pub(crate) use text::{composed, line_and_column, to_text};

use crate::error::{Error, ErrorKind, Result};
use crate::platform;
use crate::words::input::too_large;

/// A whole file of at most `most_mb` megabytes.
pub(crate) fn read_file(path: &Path, most_mb: u64) -> Result<Vec<u8>> {
    let file = fs::File::open(path).map_err(Error::at(path))?;
    let size = file.metadata().map_err(Error::at(path))?.len();
    read_stream(file, size, most_mb).map_err(|error| error.within(path.display()))
}

/// The same for a stream that is known to hold at least `size` bytes.
pub(crate) fn read_stream(stream: impl Read, size: u64, most_mb: u64) -> Result<Vec<u8>> {
    let most = most_mb << 20;
    if size <= most {
        let mut bytes = Vec::with_capacity(size as usize + 1);
        if stream.take(most + 1).read_to_end(&mut bytes)? as u64 <= most {
            return Ok(bytes);
        }
    }
    Err(Error::new(ErrorKind::Input, too_large(most_mb)))
}

/// The same, as text.
pub(crate) fn read_text(path: &Path, most_mb: u64) -> Result<String> {
    let bytes = read_file(path, most_mb)?;
    Ok(to_text(&bytes)
        .map_err(|error| error.within(path.display()))?
        .into_owned())
}

/// Whether a file begins with these bytes.
pub(crate) fn starts_with(path: &Path, start: &[u8]) -> bool {
    let mut found = vec![0; start.len()];
    fs::File::open(path)
        .and_then(|mut file| file.read_exact(&mut found))
        .is_ok()
        && found == start
}

/// A short name for these bytes that every version gives alike, for naming users' data.
pub(crate) fn lasting_name(bytes: &[u8]) -> String {
    blake3::hash(bytes).to_hex()[..12].to_owned()
}

/// The folder that holds a path, which is `.` for a bare name.
pub(crate) fn parent(path: &Path) -> &Path {
    path.parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// Writes a file so that it is whole or is as it was. A device or a pipe is simply written to.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return fs::write(path, bytes);
        }
        let path = dunce::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        fs::create_dir_all(parent(&path))?;
        let mut file = platform::draft_file_in(parent(&path))?;
        file.write_all(bytes)?;
        let mut draft = file.into_temp_path();
        platform::patiently(|| fs::rename(&draft, &path))?;
        draft.disable_cleanup(true);
        Ok(())
    };
    write().map_err(Error::at(path))
}

/// The names in a folder, in order. Those that start with a dot are left out.
pub(crate) fn names(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).map_err(Error::at(folder))? {
        names.extend(
            entry
                .map_err(Error::at(folder))?
                .file_name()
                .into_string()
                .ok()
                .filter(|name| !name.starts_with('.')),
        );
    }
    names.sort_unstable();
    Ok(names)
}
