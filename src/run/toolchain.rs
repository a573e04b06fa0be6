//! Finding a language's compiler and interpreter on this machine.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use super::cache::Key;
use super::language::Language;
use crate::error::{Error, ErrorKind, Result};
use crate::files::write_whole;
use crate::platform::{is_executable, places_of_tool};
use crate::words::{Text, run as say};

/// How long the answer of a version manager's shim is taken to hold.
const SHIM_MEMORY: Duration = Duration::from_secs(600);

fn on_path(name: &str) -> impl Iterator<Item = PathBuf> + use<> {
    places_of_tool(name)
        .into_iter()
        .filter(|path| is_executable(path))
        .filter_map(|path| std::path::absolute(path).ok())
}

pub(super) fn missing(name: &str, language: &Language) -> Error {
    Error::new(
        ErrorKind::Toolchain,
        say::missing_tool(name, &language.name, advice(language)),
    )
}

/// What to tell a user whose toolchain is missing or broken.
pub(super) fn advice(language: &Language) -> Text {
    if language.install.is_empty() {
        say::check_settings()
    } else {
        say::install_with(&language.install)
    }
}

/// The real program behind a command's first word.
///
/// A version manager puts a shim on the path, which is slow and needs the user's environment. The
/// language's `locate` arguments make the tool say where it really is, which is noted in `cache`. One
/// that cannot say, as the Store's stub for Python cannot, is passed over.
pub(super) fn locate(name: &str, language: &Language, cache: &Path) -> Result<PathBuf> {
    on_path(name)
        .find_map(|found| real_tool(found, name, language, cache))
        .ok_or_else(|| missing(name, language))
}

fn real_tool(found: PathBuf, name: &str, language: &Language, cache: &Path) -> Option<PathBuf> {
    if language.locate.is_empty() {
        return Some(found);
    }
    let mut key = Key::new("tool");
    key.add(identity(&found))
        .add(language.locate.join(" "))
        .add(
            env::current_dir()
                .unwrap_or_default()
                .as_os_str()
                .as_encoded_bytes(),
        );
    for (variable, value) in env::vars_os() {
        if [&b"PATH"[..], b"_VERSION", b"_TOOLCHAIN"]
            .iter()
            .any(|end| variable.as_encoded_bytes().ends_with(end))
        {
            key.add(value.as_encoded_bytes());
        }
    }
    // One note for each language and tool, so that the notes do not pile up.
    let note = cache
        .join("tools")
        .join(Key::new(name).add(&language.name).name());
    let fresh = note
        .metadata()
        .and_then(|found| found.modified())
        .is_ok_and(|at| at.elapsed().is_ok_and(|age| age < SHIM_MEMORY));
    let noted = fs::read_to_string(&note)
        .ok()
        .filter(|_| fresh)
        .and_then(|text| on_path(text.strip_prefix(&key.name())?).next());
    if noted.is_some() {
        return noted;
    }
    let answer = Command::new(&found)
        .args(&language.locate)
        .stdin(Stdio::null())
        .stderr(Stdio::null())
        .output();
    let answer = answer.ok().filter(|answer| answer.status.success())?.stdout;
    let mut real = String::from_utf8_lossy(&answer).trim().to_owned();
    if Path::new(&real).is_dir() {
        real = format!(
            "{real}/bin/{}",
            name.rsplit(std::path::is_separator).next().unwrap_or(name)
        );
    }
    let real = on_path(&real).next().unwrap_or(found);
    _ = write_whole(
        &note,
        format!("{}{}", key.name(), real.display()).as_bytes(),
    );
    Some(real)
}

/// Whether a C or C++ compiler is clang, which on macOS also goes by the name of gcc.
pub(super) fn is_clang(compiler: &Path) -> bool {
    let name = compiler.file_name().unwrap_or_default().to_string_lossy();
    name.contains("clang")
        || cfg!(target_os = "macos")
            && version(compiler).is_some_and(|version| version.contains("clang"))
}

/// The first line that a tool prints of its version.
pub(super) fn version(tool: &Path) -> Option<String> {
    let ask = |flag: &str| {
        let output = Command::new(tool)
            .arg(flag)
            .stdin(Stdio::null())
            .output()
            .ok()?;
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        said.lines()
            .next()
            .filter(|_| output.status.success())
            .map(str::to_owned)
    };
    ["--version", "-version", "version"]
        .into_iter()
        .find_map(ask)
}

/// Text that changes when the tool is replaced or upgraded.
pub(super) fn identity(tool: &Path) -> String {
    let stamp = tool
        .metadata()
        .map(|found| (found.len(), found.modified().ok()))
        .ok();
    format!(
        "{:?} {stamp:?}",
        dunce::canonicalize(tool).unwrap_or_else(|_| tool.to_owned())
    )
}
