//! The files of a package, from a folder or a ZIP archive, within limits on their size and number.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use crate::control::CancelToken;
use crate::error::{Error, Result};
use crate::files;
use crate::files::read_file;
use crate::words::{Text, input::too_large, interop as say};

/// The most megabytes of one file that is imported, and of all of them.
const MOST_FILE_MB: u64 = 64;
const MOST_TOTAL_MB: u64 = 512;

const MOST_FILES: usize = 10_000;
const MOST_DEPTH: usize = 16;

/// By path within the package, with `/` between the parts.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

fn check_sizes<'a>(sizes: impl ExactSizeIterator<Item = (&'a str, u64)>) -> Result<()> {
    let count = sizes.len();
    let mut total = 0u64;
    for (name, size) in sizes {
        total = total.saturating_add(size);
        if size > MOST_FILE_MB << 20 {
            return Err(Error::problem(too_large(MOST_FILE_MB)).within(name));
        }
    }
    if count > MOST_FILES || total > MOST_TOTAL_MB << 20 {
        Err(Error::problem(say::package_too_large(
            MOST_TOTAL_MB,
            MOST_FILES,
        )))
    } else {
        Ok(())
    }
}

pub(crate) fn folder(root: &Path) -> Result<Files> {
    let real_root = dunce::canonicalize(root).map_err(Error::at(root))?;
    let mut found = Vec::new();
    let mut unread = vec![String::new()];
    let mut seen = 0;
    while let Some(prefix) = unread.pop() {
        // The one hidden file that belongs to a package.
        let hidden = Some(".timelimit".to_owned())
            .filter(|name| prefix.is_empty() && root.join(name).exists());
        for name in files::names(&root.join(&prefix))?
            .into_iter()
            .chain(hidden)
            .map(|name| format!("{prefix}{name}"))
        {
            let real = dunce::canonicalize(root.join(&name))
                .ok()
                .filter(|real| real.starts_with(&real_root));
            let about = real
                .and_then(|real| fs::metadata(real).ok())
                .ok_or_else(|| Error::problem(say::link_leads_out(&name)))?;
            seen += 1;
            if seen > 2 * MOST_FILES || name.matches('/').count() > MOST_DEPTH {
                return Err(Error::problem(say::package_too_large(
                    MOST_TOTAL_MB,
                    MOST_FILES,
                )));
            } else if about.is_dir() {
                unread.push(name + "/");
            } else if about.is_file() {
                found.push((name, about.len()));
            }
        }
    }
    check_sizes(found.iter().map(|(name, size)| (name.as_str(), *size)))?;
    found
        .into_iter()
        .map(|(name, _)| Ok((name.clone(), read_file(&root.join(name), MOST_FILE_MB)?)))
        .collect()
}

pub(crate) fn zip(path: &Path, cancel: &CancelToken) -> Result<Files> {
    let damaged =
        |error: &dyn std::error::Error| Error::problem(say::bad_archive(Text::verbatim(error)));
    let file = File::open(path)?;
    if file.metadata()?.len() > MOST_TOTAL_MB << 20 {
        return Err(Error::problem(too_large(MOST_TOTAL_MB)));
    }
    let mut archive =
        zip::ZipArchive::new(std::io::BufReader::new(file)).map_err(|error| damaged(&error))?;
    let mut listed = Vec::new();
    for index in 0..archive.len().min(MOST_FILES + 1) {
        let entry = archive
            .by_index_raw(index)
            .map_err(|error| damaged(&error))?;
        let name = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
        if name.starts_with('/') || name.split('/').any(|part| part == "..") {
            return Err(Error::problem(say::bad_name(name)));
        }
        listed.push((name, entry.size(), entry.is_symlink()));
    }
    check_sizes(listed.iter().map(|(name, size, _)| (name.as_str(), *size)))?;
    let mut files = Files::new();
    let mut links = Vec::new();
    for (index, (name, size, is_link)) in listed
        .into_iter()
        .enumerate()
        .filter(|(_, (name, ..))| !name.ends_with('/'))
    {
        cancel.check()?;
        // An entry that is longer than it claims is cut there, and then fails the comparison below.
        let entry = archive.by_index(index).map_err(|error| damaged(&error))?;
        let mut bytes = Vec::new();
        entry
            .take(size + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| damaged(&error).within(&name))?;
        if bytes.len() as u64 != size {
            return Err(Error::problem(say::bad_archive(&name)));
        } else if is_link {
            links.push((name, String::from_utf8_lossy(&bytes).into_owned()));
        } else {
            files.insert(name, bytes);
        }
    }
    for (name, target) in links {
        copy_linked(&mut files, name, &target)?;
    }

    package_in(files)
}

/// Puts a copy of its target in a link's place.
fn copy_linked(files: &mut Files, name: String, target: &str) -> Result<()> {
    let mut parts: Vec<&str> = name.split('/').collect();
    parts.pop();
    for part in target.split('/').filter(|part| *part != ".") {
        if part != ".." || parts.pop().is_none() {
            parts.push(part);
        }
    }
    let bytes = files
        .get(&parts.join("/"))
        .cloned()
        .ok_or_else(|| Error::problem(say::link_leads_out(&name)))?;
    files.insert(name, bytes);
    check_sizes(
        files
            .iter()
            .map(|(name, bytes)| (name.as_str(), bytes.len() as u64)),
    )
}

/// The package may be the archive itself, or one folder in it.
fn package_in(files: Files) -> Result<Files> {
    let manifest = files
        .keys()
        .filter_map(|name| name.strip_suffix("problem.yaml"))
        .filter(|root| root.is_empty() || root.ends_with('/'));
    let root = manifest
        .min_by_key(|root| root.len())
        .ok_or_else(|| Error::problem(say::not_a_package()))?
        .to_owned();
    Ok(files
        .into_iter()
        .filter_map(|(name, bytes)| Some((name.strip_prefix(&root)?.to_owned(), bytes)))
        .collect())
}
