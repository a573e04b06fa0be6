//! Where a user's files and tools are.

use std::env;
use std::path::{Path, PathBuf};

pub(crate) use super::plain::plain_folder;

/// Where installers put a tool without putting it on the path: a variable, a folder under it, and what
/// holds the tool in that folder or in one inside it.
const INSTALLED: [(&str, &str, &str); 20] = [
    ("JAVA_HOME", "", "bin"),
    ("LOCALAPPDATA", r"Programs\Python", ""),
    ("LOCALAPPDATA", r"Programs\Eclipse Adoptium", "bin"),
    ("SystemDrive", r"\msys64\ucrt64", "bin"),
    ("SystemDrive", r"\msys64\mingw64", "bin"),
    ("SystemDrive", r"\mingw64", "bin"),
    ("SystemDrive", r"\w64devkit", "bin"),
    ("SystemDrive", r"\TDM-GCC-64", "bin"),
    ("SystemDrive", r"\MinGW", "bin"),
    ("ProgramFiles", "CodeBlocks", "bin"),
    ("ProgramFiles(x86)", r"Embarcadero\Dev-Cpp", "bin"),
    ("ProgramFiles", "nodejs", ""),
    ("ProgramFiles", "Mono", "bin"),
    ("ProgramFiles(x86)", "Mono", "bin"),
    ("ProgramFiles", "Eclipse Adoptium", "bin"),
    ("ProgramFiles", "Microsoft", "bin"),
    ("ProgramFiles", "Java", "bin"),
    ("ProgramFiles", "Zulu", "bin"),
    ("USERPROFILE", ".jdks", "bin"),
    ("USERPROFILE", "anaconda3", ""),
];

/// For a user with no home.
pub(crate) fn spare_home() -> PathBuf {
    env::temp_dir()
}

/// The path's folders, and then the installers', with later versions first.
fn folders() -> Vec<PathBuf> {
    let mut all: Vec<PathBuf> = env::var_os("PATH")
        .iter()
        .flat_map(env::split_paths)
        .collect();
    for (variable, under, inner) in INSTALLED {
        let Some(root) = env::var_os(variable).map(|base| Path::new(&base).join(under)) else {
            continue;
        };
        let mut versions: Vec<_> = root
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
            .collect();
        versions.sort_by_key(|path| std::cmp::Reverse((path.as_os_str().len(), path.clone())));
        all.extend(
            [root]
                .into_iter()
                .chain(versions)
                .map(|folder| folder.join(inner)),
        );
    }
    all
}

/// Where a command of this name may be, the likeliest first.
pub(crate) fn places_of_tool(name: &str) -> Vec<PathBuf> {
    let endings = |path: PathBuf| {
        [".exe", ".cmd", ".bat", ""]
            .map(|ending| PathBuf::from(format!("{}{ending}", path.display())))
    };
    let mut folders = folders();
    let names = match name {
        _ if name.contains(std::path::is_separator) => return endings(name.into()).into(),
        // `python3` is as a rule the Store's stub, which only offers to install it.
        "python3" => vec!["py", "python", name],
        // The first `java` on the path is often an old runtime, which cannot run what `javac` builds.
        "java" => {
            folders.sort_by_cached_key(|folder| !folder.join("javac.exe").exists());
            vec![name]
        }
        _ => vec![name],
    };
    names
        .into_iter()
        .flat_map(|name| {
            folders
                .iter()
                .flat_map(move |folder| endings(folder.join(name)))
        })
        .collect()
}
