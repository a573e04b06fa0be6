//! Where banrye keeps things, by the XDG convention, and how it writes files whole.

use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::words::{Error, Result};

fn base(variable: &str, in_home: &str) -> PathBuf {
    let chosen = env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    let home = || {
        env::home_dir()
            .unwrap_or_else(|| env::temp_dir().join(format!("banrye-{}", rustix::process::getuid().as_raw())))
    };
    chosen.unwrap_or_else(|| home().join(in_home)).join("banrye")
}

pub(crate) fn cache() -> PathBuf {
    base("XDG_CACHE_HOME", ".cache")
}

pub(crate) fn data() -> PathBuf {
    base("XDG_DATA_HOME", ".local/share")
}

pub(crate) fn settings() -> PathBuf {
    base("XDG_CONFIG_HOME", ".config").join("settings.toml")
}

/// The folder that holds a path, which is `.` for a bare name.
pub(crate) fn parent(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Writes a file so that it is whole or is as it was. A device or a pipe is simply written to.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
            return fs::write(path, bytes);
        }
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        fs::create_dir_all(parent(&path))?;
        let mut file = tempfile::Builder::new()
            .permissions(fs::Permissions::from_mode(0o666))
            .tempfile_in(parent(&path))?;
        file.write_all(bytes)?;
        file.persist(path).map(drop).map_err(|error| error.error)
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
