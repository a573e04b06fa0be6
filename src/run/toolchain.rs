//! Finding a language's compiler and interpreter on this machine.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs};

use super::cache::Key;
use super::language::{Family, Language};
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

/// What a tool says of a file that it may not read.
pub(super) const DENIED: &str = "Permission denied";

/// The same for a toolchain that has failed with these messages.
pub(super) fn advice_on(messages: &str, language: &Language) -> Text {
    if messages.contains(DENIED) {
        say::let_it_read(&language.name)
    } else {
        advice(language)
    }
}

/// A compiler or an interpreter.
#[derive(Clone, Debug)]
pub(super) struct Tool {
    pub path: PathBuf,
    /// The installation that it runs on, where that may lie elsewhere: a JDK, or a virtual environment's Python.
    pub base: Option<PathBuf>,
}

/// The tools that a language's two commands start. A command may be empty, or start what was built.
#[derive(Clone, Debug)]
pub(super) struct Toolchain {
    pub compiler: Option<Tool>,
    pub interpreter: Option<Tool>,
}

impl Toolchain {
    pub(super) fn of(language: &Language, cache: &Path) -> Result<Toolchain> {
        let tool_of = |command: &[String]| {
            let name = command.first().filter(|word| !word.contains('{'));
            name.map(|name| locate(name, language, cache)).transpose()
        };
        let compiler = tool_of(&language.compile)?;
        // The `java` on the path may be a shim, or too old for what this compiler builds.
        let jdk = compiler.as_ref().and_then(|compiler| compiler.base.clone());
        let interpreter = if let Some(jdk) = jdk
            && language.run[0] == "java"
            && let Some(path) = in_bin(&jdk, "java")
        {
            Some(Tool {
                path,
                base: Some(jdk),
            })
        } else {
            tool_of(&language.run)?
        };
        Ok(Toolchain {
            compiler,
            interpreter,
        })
    }
}

fn in_bin(folder: &Path, name: &str) -> Option<PathBuf> {
    let name = name.rsplit(std::path::is_separator).next()?;
    on_path(&folder.join("bin").join(name).to_string_lossy()).next()
}

/// The real program behind a command's first word.
///
/// A version manager puts a shim on the path, which is slow, and needs the user's environment and files. So
/// the tool is asked where it really is, and the answer is noted in `cache`. One that cannot answer the
/// language's `locate` arguments, as the Store's stub for Python cannot, is passed over.
pub(super) fn locate(name: &str, language: &Language, cache: &Path) -> Result<Tool> {
    let real_tool = |found: PathBuf| {
        let noted = |ask: &dyn Fn() -> Option<Tool>| noted(&found, name, language, cache, ask);
        let asked = match language.family {
            _ if !language.locate.is_empty() => {
                return noted(&|| ask_by_locate(&found, name, language));
            }
            Family::Java | Family::Kotlin => {
                in_a_jdk(&found).or_else(|| noted(&|| ask_the_jvm(&found, name)))
            }
            Family::C | Family::Cpp if crate::files::parent(&found).ends_with("shims") => {
                noted(&|| ask_gcc(&found))
            }
            _ => None,
        };
        asked.or(Some(Tool {
            path: found,
            base: None,
        }))
    };
    on_path(name)
        .find_map(real_tool)
        .ok_or_else(|| missing(name, language))
}

/// What `ask` says, or said a short while ago in the same surroundings.
fn noted(
    found: &Path,
    name: &str,
    language: &Language,
    cache: &Path,
    ask: &dyn Fn() -> Option<Tool>,
) -> Option<Tool> {
    let mut key = Key::new("tool");
    let here = env::current_dir().unwrap_or_default();
    key.add(found.as_os_str().as_encoded_bytes())
        .add(identity(found))
        .add(language.locate.join(" "))
        .add(here.as_os_str().as_encoded_bytes());
    for (variable, value) in env::vars_os() {
        let chooses_a_tool = [
            &b"PATH"[..],
            b"HOME",
            b"_PREFIX",
            b"_VERSION",
            b"_TOOLCHAIN",
        ];
        if chooses_a_tool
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
    let read = || {
        let age = note.metadata().ok()?.modified().ok()?.elapsed().ok()?;
        if age > SHIM_MEMORY {
            return None;
        }
        let text = fs::read_to_string(&note).ok()?;
        let mut lines = text.strip_prefix(&key.name())?.lines();
        Some(Tool {
            path: on_path(lines.next()?).next()?,
            base: lines.next().map(PathBuf::from),
        })
    };
    read().or_else(|| {
        let tool = ask()?;
        let base = tool.base.clone().unwrap_or_default();
        _ = write_whole(
            &note,
            format!("{}{}\n{}", key.name(), tool.path.display(), base.display()).as_bytes(),
        );
        Some(tool)
    })
}

/// What a tool prints on its two streams, if it succeeds. It runs as it would in the user's shell.
fn ask(tool: &Path, arguments: &[impl AsRef<std::ffi::OsStr>]) -> Option<[String; 2]> {
    let answer = Command::new(tool)
        .args(arguments)
        .stdin(Stdio::null())
        .output()
        .ok()?;
    let text = |bytes: Vec<u8>| String::from_utf8_lossy(&bytes).into_owned();
    answer
        .status
        .success()
        .then(|| [answer.stdout, answer.stderr].map(text))
}

/// The tool prints its own path, or the folder whose `bin` holds it; and on a second line perhaps its base.
fn ask_by_locate(found: &Path, name: &str, language: &Language) -> Option<Tool> {
    let [said, _] = ask(found, &language.locate)?;
    let mut lines = said.lines().map(str::trim);
    let first = lines.next().unwrap_or_default();
    let real = if Path::new(first).is_dir() {
        in_bin(Path::new(first), name)
    } else {
        on_path(first).next()
    };
    Some(Tool {
        path: real.unwrap_or_else(|| found.to_owned()),
        base: lines.next().map(PathBuf::from),
    })
}

/// A JDK's own tool needs no asking. Every JDK has a file `release`.
fn in_a_jdk(found: &Path) -> Option<Tool> {
    let path = dunce::canonicalize(found).ok()?;
    let jdk = path.parent()?.parent()?.to_owned();
    jdk.join("release").is_file().then_some(Tool {
        path,
        base: Some(jdk),
    })
}

/// `javac` and `kotlinc` run on a JVM, which can tell where it is and what it was to run.
fn ask_the_jvm(found: &Path, name: &str) -> Option<Tool> {
    let [_, said] = ask(
        found,
        &["-J-XshowSettings:properties", "-J--dry-run", "-version"],
    )
    .or_else(|| ask(found, &["-J-XshowSettings:properties", "-version"]))?;
    let property = |name: &str| {
        let value = |line: &str| {
            Some(PathBuf::from(
                line.trim().strip_prefix(name)?.strip_prefix(" = ")?,
            ))
        };
        said.lines().find_map(value)
    };
    let mut jdk = property("java.home")?;
    // Java 8 keeps its runtime inside the JDK.
    if jdk.ends_with("jre") {
        jdk.pop();
    }
    let beside_its_jar = || in_bin(property("java.class.path")?.parent()?.parent()?, name);
    let real = in_bin(&jdk, name).or_else(beside_its_jar);
    Some(Tool {
        path: real.unwrap_or_else(|| found.to_owned()),
        base: Some(jdk),
    })
}

fn ask_gcc(found: &Path) -> Option<Tool> {
    let [_, said] = ask(found, &["-v"])?;
    let real = said
        .lines()
        .find_map(|line| line.strip_prefix("COLLECT_GCC="))?;
    Some(Tool {
        path: on_path(real).next()?,
        base: None,
    })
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
    let first_line = |flag: &str| Some(ask(tool, &[flag])?.concat().lines().next()?.to_owned());
    ["--version", "-version", "version"]
        .into_iter()
        .find_map(first_line)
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
