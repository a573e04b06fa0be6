//! Finding a language's compiler and interpreter on this machine.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use super::cache::Key;
use super::language::Language;
use crate::error::{Error, ErrorKind, Result};
use crate::files::write_whole;
use crate::platform::is_executable;
use crate::words::{Text, run as say};

/// How long the answer of a version manager's shim is taken to hold.
const SHIM_MEMORY: Duration = Duration::from_secs(600);

fn on_path(name: &str) -> Option<PathBuf> {
    let runnable = |path: &PathBuf| is_executable(path);
    let found = match name.contains('/') {
        true => Some(PathBuf::from(name)).filter(runnable),
        false => env::split_paths(&env::var_os("PATH")?)
            .map(|folder| folder.join(name))
            .find(runnable),
    };
    std::path::absolute(found?).ok()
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
/// language's `locate` arguments make the tool say where it really is, which is noted in `cache`.
pub(super) fn locate(name: &str, language: &Language, cache: &Path) -> Result<PathBuf> {
    let missing = || {
        Error::new(
            ErrorKind::Toolchain,
            say::missing_tool(name, &language.name, advice(language)),
        )
    };
    let found = on_path(name).ok_or_else(missing)?;
    if language.locate.is_empty() {
        return Ok(found);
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
        .and_then(|text| on_path(text.strip_prefix(&key.name())?));
    if let Some(real) = noted {
        return Ok(real);
    }
    let answer = Command::new(&found)
        .args(&language.locate)
        .stdin(Stdio::null())
        .stderr(Stdio::null())
        .output();
    let answer = answer
        .ok()
        .filter(|answer| answer.status.success())
        .ok_or_else(missing)?
        .stdout;
    let mut real = String::from_utf8_lossy(&answer).trim().to_owned();
    if Path::new(&real).is_dir() {
        real = format!("{real}/bin/{}", name.rsplit('/').next().unwrap_or(name));
    }
    let real = on_path(&real).unwrap_or(found);
    _ = write_whole(
        &note,
        format!("{}{}", key.name(), real.display()).as_bytes(),
    );
    Ok(real)
}

/// The first line that a tool prints of its version, or else its path.
pub(super) fn version(tool: &Path) -> String {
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
        .unwrap_or_else(|| tool.display().to_string())
}

/// Text that changes when the tool is replaced or upgraded.
pub(super) fn identity(tool: &Path) -> String {
    let stamp = tool
        .metadata()
        .map(|found| (found.len(), found.modified().ok()))
        .ok();
    format!(
        "{:?} {stamp:?}",
        tool.canonicalize().unwrap_or_else(|_| tool.to_owned())
    )
}
