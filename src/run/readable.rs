//! The files outside the system's folders that a toolchain needs. A program and its compiler may read no others.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::language::Language;
use super::toolchain::Tool;
use crate::files;
use crate::platform::is_executable;

/// Where a tool's files are in a folder that holds the user's own too, such as `~/.local`.
const TOOL_FOLDERS: [&str; 5] = ["bin", "lib", "lib64", "libexec", "include"];
/// A wrapper script is a few lines. A longer script is the tool itself.
const MOST_WRAPPER_BYTES: u64 = 4096;

/// The user's home, with no link in its path.
pub(super) fn home() -> Option<PathBuf> {
    dunce::canonicalize(env::home_dir()?).ok()
}

/// Those of a tool's installation, and of whatever it starts if it is a wrapper script.
pub(super) fn of_tool(tool: &Tool) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for program in started_by(&tool.path).iter().chain([&tool.path]) {
        let real = dunce::canonicalize(program).ok();
        paths.extend(
            real.iter()
                .chain([program])
                .flat_map(|path| installed_with(path)),
        );
    }
    paths.extend(tool.base.iter().flat_map(|base| installation(base)));
    paths.sort();
    paths.dedup();
    paths
}

/// Those of a language's compiler, which has been located already.
pub(super) fn of_compiler(compiler: impl AsRef<Path>, language: &Language) -> Vec<PathBuf> {
    let tool = Tool {
        path: compiler.as_ref().to_owned(),
        base: None,
    };
    [of_tool(&tool), of_settings(language)].concat()
}

/// Those of an executable that is judged as it is. A script also gets its interpreter, and the programs that it names or lies beside.
pub(super) fn of_executable(path: &Path) -> Vec<PathBuf> {
    let text = script(path).unwrap_or_default();
    let interpreter = paths_in(text.lines().next().unwrap_or_default());
    let tools = interpreter.into_iter().filter(|path| is_executable(path));
    let mut paths = Vec::from_iter(tools.flat_map(|path| of_tool(&Tool { path, base: None })));
    if !text.is_empty() {
        let folder = files::parent(path);
        let beside = files::names(folder)
            .unwrap_or_default()
            .into_iter()
            .map(|name| folder.join(name));
        paths.extend(
            beside
                .chain(paths_in(&text))
                .filter(|file| is_a_program(file)),
        );
    }
    paths.push(path.to_owned());
    paths
}

/// Whether a file is named as code that a script may run, and is no link to something else.
fn is_a_program(file: &Path) -> bool {
    let is_named_as_one = |end: &OsStr| {
        ["py", "js", "sh", "rb", "pl", "jar", "class"]
            .iter()
            .any(|known| end == *known)
    };
    file.symlink_metadata().is_ok_and(|about| about.is_file())
        && file.extension().is_some_and(is_named_as_one)
}

/// Those that the user's settings name for a language.
pub(super) fn of_settings(language: &Language) -> Vec<PathBuf> {
    let words = language
        .compile
        .iter()
        .chain(&language.run)
        .chain(language.environment.values());
    let mut paths = Vec::from_iter(words.flat_map(|word| paths_in(word)));
    paths.extend(language.reads.iter().map(PathBuf::from));
    paths
}

/// The absolute paths in a word such as `-I/opt/lib` or `/a.jar:/b.jar`, or in a line of such words.
pub(super) fn paths_in(text: &str) -> Vec<PathBuf> {
    let without_flag = |word: &str| match word.find('/') {
        Some(slash) if word.starts_with('-') => PathBuf::from(&word[slash..]),
        _ => PathBuf::from(word),
    };
    let words = text
        .split([' ', '\n', ':', '=', ',', '!', '"', '\''])
        .chain([text]);
    let is_a_place =
        |path: &PathBuf| path.is_absolute() && path.parent().is_some() && path.exists();
    words.map(without_flag).filter(is_a_place).collect()
}

fn script(path: &Path) -> Option<String> {
    if !files::starts_with(path, b"#!") {
        return None;
    }
    files::read_text(path, 1).ok()
}

/// The programs that a wrapper script names by their whole paths.
fn started_by(tool: &Path) -> Vec<PathBuf> {
    if !tool
        .metadata()
        .is_ok_and(|about| about.len() <= MOST_WRAPPER_BYTES)
    {
        return Vec::new();
    }
    let home = env::home_dir().unwrap_or_default();
    let mut text = script(tool).unwrap_or_default();
    for name in ["${HOME}", "$HOME", "~"] {
        text = text.replace(name, &home.to_string_lossy());
    }
    paths_in(&text)
        .into_iter()
        .filter(|path| is_executable(path))
        .collect()
}

fn installed_with(program: &Path) -> Vec<PathBuf> {
    let folder = files::parent(program);
    let is_in_bin = folder.ends_with("bin") || folder.ends_with("shims");
    let mut paths = installation(if is_in_bin {
        files::parent(folder)
    } else {
        folder
    });
    paths.push(program.to_owned());
    paths
}

/// An installation's folder; or only its tools' part, if the folder is not the installation's alone.
fn installation(folder: &Path) -> Vec<PathBuf> {
    let folder = dunce::canonicalize(folder).unwrap_or_else(|_| folder.to_owned());
    // In conda's environments and under Homebrew, a tool uses libraries from all over the tree.
    let is_tree =
        |above: &&Path| above.join("conda-meta").is_dir() || above.join("Cellar").is_dir();
    let folder = folder.ancestors().find(is_tree).unwrap_or(&folder);
    let is_shared = folder.parent().is_none()
        || folder.ends_with(".local")
        || home().is_some_and(|home| home.starts_with(folder));
    if is_shared {
        TOOL_FOLDERS.map(|name| folder.join(name)).into()
    } else {
        vec![folder.to_owned()]
    }
}
