//! Running a compiler, and telling a fault of the source from one of the toolchain.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::time::Duration;

use super::build::environment;
use super::process::{End, Job, Warden, Watch};
use super::toolchain::advice;
use super::{Family, Language};
use crate::words::{Error, ErrorKind, Result, Text, run as say};

const COMPILER_MEMORY_MB: u64 = 3072;

/// Why the compiler was stopped, if it was; and its errors.
type Refusal = (Option<Text>, String);

/// A program that any sound toolchain of the family builds.
fn least_program(family: Family) -> Option<&'static str> {
    Some(match family {
        Family::C | Family::Cpp => "#include <stdio.h>\nint main(void) { return 0; }\n",
        Family::Rust => "fn main() {}\n",
        Family::Java => "class Main {}\n",
        Family::Kotlin => "fun main() {}\n",
        Family::Go => "package main\nfunc main() {}\n",
        Family::Python | Family::JavaScript => "",
        Family::Other => return None,
    })
}

fn broken(tool: &OsString, language: &Language, messages: &str) -> Error {
    Error::new(
        ErrorKind::Toolchain,
        say::incomplete_tool(tool.to_string_lossy(), advice(language), messages.trim()),
    )
}

/// [`compile`] for the source `file`. A refusal that does not point into the source stands only if
/// the same command can build the least program.
pub(super) fn compile_source(
    argv: Vec<OsString>,
    language: &Language,
    folder: &Path,
    file: &str,
    seconds: f64,
) -> Result<Result<String, Refusal>> {
    let outcome = compile(argv.clone(), language, folder, seconds)?;
    if let Err((None, messages)) = &outcome
        && (!messages.contains(file) || messages.contains("No such file"))
        && let Some(least) = least_program(language.family)
    {
        fs::write(folder.join(file), least).map_err(Error::at(folder))?;
        if let Err((None, messages)) = compile(argv.clone(), language, folder, seconds)? {
            return Err(broken(&argv[0], language, &messages));
        }
    }
    Ok(outcome)
}

/// The compiler's warnings, or its refusal.
pub(super) fn compile(
    argv: Vec<OsString>,
    language: &Language,
    folder: &Path,
    seconds: f64,
) -> Result<Result<String, Refusal>> {
    let tool = argv[0].clone();
    let mut job = Job::new(argv, Duration::from_secs_f64(seconds), COMPILER_MEMORY_MB);
    job.environment = environment(language);
    job.environment.extend(
        ["PATH", "HOME", "JAVA_HOME", "CONDA_PREFIX"]
            .into_iter()
            .filter_map(|name| Some((name.to_owned(), std::env::var(name).ok()?))),
    );
    (job.idle, job.stack_mb, job.file_bytes, job.compiling_in) =
        (job.time, 64, 2 << 30, Some(folder.to_owned()));
    let mut warden = Warden::start()?;
    let nothing = fs::File::open("/dev/null")?;
    warden.begin(&job, &[&nothing, &nothing])?;
    let report = warden.finish(Watch::default())?;
    let messages = String::from_utf8_lossy(&report.errors).into_owned();
    if messages.contains("No space left on device") {
        return Err(Error::at(folder)(std::io::ErrorKind::StorageFull.into()));
    }
    // gcc is there, but not the part of it that compiles this language, or its static libraries.
    let incomplete =
        ["cannot execute 'cc1", "cannot execute ‘cc1", "ld: cannot find -l", "linker `cc` not found"];
    Ok(match report.end {
        End::Exit(0) => Ok(messages),
        End::NotStarted(reason) => {
            return Err(Error::new(ErrorKind::Toolchain, say::cannot_start(tool.to_string_lossy(), reason)));
        }
        // A wrapper script's ways of saying that it could not start the real tool.
        End::Exit(126 | 127) => return Err(broken(&tool, language, &messages)),
        _ if incomplete.iter().any(|sign| messages.contains(sign)) => {
            return Err(broken(&tool, language, &messages));
        }
        End::Time | End::Idle => Err((Some(say::compile_too_slow(seconds)), messages)),
        End::Memory => Err((Some(say::compile_too_large(COMPILER_MEMORY_MB)), messages)),
        _ => Err((None, messages)),
    })
}
