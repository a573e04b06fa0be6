//! Carrying a Kattis package's programs over: its accepted submissions and its validators.

use crate::formats::archive::Files;
use crate::formats::draft::Draft;

/// The languages in which a program is looked for, the fastest first. The first three are C++.
const EXTENSIONS: [&str; 11] = [
    "cpp", "cc", "cxx", "c", "rs", "go", "java", "cs", "py", "js", "kt",
];

fn extension(name: &str) -> Option<usize> {
    let (_, end) = name.rsplit_once('.')?;
    EXTENSIONS.iter().position(|known| *known == end)
}

fn folder_of(name: &str) -> &str {
    name.rsplit_once('/').map_or("", |(folder, _)| folder)
}

/// The programs under these folders that are one source file each, the fastest language first.
pub(super) fn single_files<'a>(files: &'a Files, folders: &[&str]) -> Vec<&'a str> {
    let stands_alone = |name: &&str| {
        let Some(folder) = folders.iter().find(|folder| name.starts_with(**folder)) else {
            return false;
        };
        let in_own_folder = name[folder.len()..].contains('/') || *folder == "output_validator/";
        let is_part = |other: &String| {
            other != name
                && folder_of(name) == folder_of(other)
                && (extension(other).is_some() || other.ends_with("/run"))
        };
        !in_own_folder || !files.keys().any(is_part)
    };
    let mut found: Vec<&str> = files
        .keys()
        .map(String::as_str)
        .filter(|name| extension(name).is_some())
        .filter(stands_alone)
        .collect();
    found.sort_by_key(|name| extension(name));
    found
}

/// Copies a program, with the headers beside it, into the draft's folder `role`. Returns its path there.
pub(super) fn take(draft: &mut Draft, files: &Files, main: &str, role: &str) -> String {
    let copy_of = |name: &str| format!("{role}/{}", name.rsplit('/').next().unwrap_or_default());
    let is_header = |name: &str| {
        folder_of(name) == folder_of(main) && (name.ends_with(".h") || name.ends_with(".hpp"))
    };
    let wanted = files
        .iter()
        .filter(|(name, _)| *name == main || is_header(name));
    draft
        .files
        .extend(wanted.map(|(name, bytes)| (copy_of(name), bytes.clone())));
    if extension(main) < Some(3) {
        draft
            .manifest
            .compilers
            .insert(copy_of(main), "c++23".to_owned());
    }
    copy_of(main)
}
