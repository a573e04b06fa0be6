//! Folders whose paths are all ASCII. Java and MinGW's linker take paths in a code page, and so fail
//! under `C:\Users\홍길동`.

use std::path::PathBuf;
use std::sync::LazyLock;
use std::{env, fs, io};

use super::files::patiently;
use super::places::spare_home;

/// The user's own folder under `%ProgramData%`, whose path is noted in the cache.
///
/// It is made in the cache and then moved, so it keeps the permissions that shut other users out. They
/// cannot learn the name of the folder inside it, so they cannot put another in its place.
fn private_root() -> io::Result<PathBuf> {
    let cache = etcetera::choose_base_strategy().map_or_else(
        |_| spare_home(),
        |usual| etcetera::BaseStrategy::cache_dir(&usual),
    );
    let cache = cache.join("banrye");
    let shared = PathBuf::from(env::var_os("ProgramData").ok_or(io::ErrorKind::NotFound)?);
    let note = cache.join("plain-folder");
    if let Some(root) = fs::read_to_string(&note)
        .ok()
        .map(PathBuf::from)
        .filter(|root| root.is_dir())
    {
        return Ok(root);
    }
    let random_name = |prefix: &str| {
        getrandom::u64()
            .map(|number| format!("{prefix}{number:016x}"))
            .map_err(|error| io::Error::other(error.to_string()))
    };
    let outer = random_name("banrye-")?;
    let inner = random_name("")?;
    fs::create_dir_all(cache.join(&outer).join(&inner))?;
    patiently(|| fs::rename(cache.join(&outer), shared.join(&outer)))
        .inspect_err(|_| _ = fs::remove_dir_all(cache.join(&outer)))?;
    let root = shared.join(outer).join(inner);
    fs::write(note, root.as_os_str().as_encoded_bytes()).map(|()| root)
}

/// This folder if its path is ASCII, and otherwise one that stands for it, if one can be made.
pub(crate) fn plain_folder(folder: PathBuf) -> PathBuf {
    static ROOT: LazyLock<Option<PathBuf>> = LazyLock::new(|| private_root().ok());
    if folder.as_os_str().is_ascii() {
        return folder;
    }
    let name = blake3::hash(folder.as_os_str().as_encoded_bytes()).to_hex();
    let stand_in = ROOT.as_ref().map(|root| root.join(&name[..8]));
    stand_in
        .filter(|stand_in| fs::create_dir_all(stand_in).is_ok())
        .unwrap_or(folder)
}
