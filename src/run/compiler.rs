//! Running a compiler, and telling a fault of the source from one of the toolchain.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::foreign;
use super::language::{Family, Language};
use super::toolchain::{DENIED, advice, advice_on};
use crate::control::{CancelToken, Cutoff};
use crate::error::{Error, ErrorKind, Result};
use crate::platform::{End, Job, KILLED_FROM_OUTSIDE, Purpose, Warden, temporary_folder};
use crate::words::{Text, error::full, run as say};

const COMPILER_MEMORY_MB: u64 = 3072;
/// What BOJ's gcc only warns of in C, and gcc 14 and clang 16 take for errors.
const ONCE_WARNINGS: [&str; 8] = [
    "incompatible-function-pointer-types",
    "return-type",
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
    "return-mismatch",
    "declaration-missing-parameter-type",
];

/// The C++ standards that a gcc is tried with, if it is too old for the one that is asked for.
const OLDER_STANDARDS: [&str; 4] = [
    "-std=gnu++2a",
    "-std=gnu++17",
    "-std=gnu++14",
    "-std=gnu++11",
];

/// Why a source did not compile.
pub(super) struct CompileError {
    /// The limit at which the compiler was stopped, if it was.
    pub stopped: Option<Text>,
    pub messages: String,
}

/// One run of a compiler.
pub(super) struct Compiler<'a> {
    pub argv: Vec<OsString>,
    pub language: &'a Language,
    /// Where it finds the source, and leaves what it builds.
    pub folder: &'a Path,
    /// What it may read besides.
    pub readable: Vec<PathBuf>,
    /// The JDK, for a compiler that is a script which starts one.
    pub base: Option<&'a Path>,
    pub seconds: f64,
    pub cancel: &'a CancelToken,
}

fn lacks_the_standard(messages: &str) -> bool {
    messages
        .lines()
        .any(|line| line.contains("unrecognized command") && line.contains("-std=gnu++"))
}

/// Whether gcc or clang says that it cannot find a header.
pub(super) fn lacks_a_header(messages: &str) -> bool {
    ["No such file", "no include path", "file not found"]
        .iter()
        .any(|sign| messages.contains(sign))
}

/// A program that any sound toolchain of the family builds and runs.
pub(super) fn least_program(family: Family) -> Option<&'static str> {
    Some(match family {
        Family::C => "#include <stdio.h>\nint main(void) { return 0; }\n",
        Family::Cpp => "#include <cstdio>\nint main() {}\n",
        Family::Rust => "fn main() {}\n",
        Family::Java => "class Main { public static void main(String[] words) {} }\n",
        Family::Kotlin => "fun main() {}\n",
        Family::Go => "package main\nfunc main() {}\n",
        Family::CSharp => "class P { static void Main() {} }\n",
        Family::Python | Family::JavaScript => "",
        Family::Other => return None,
    })
}

impl Compiler<'_> {
    fn broken(&self, messages: &str) -> Error {
        let reason = say::incomplete_tool(
            self.argv[0].display(),
            advice_on(messages, self.language),
            messages.trim(),
        );
        Error::new(ErrorKind::Toolchain, reason)
    }

    fn killed(&self) -> Error {
        Error::new(
            ErrorKind::Io,
            say::killed_from_outside(self.argv[0].display()),
        )
    }

    /// [`Compiler::run`] for the source `file`. An error that does not point into the source is held
    /// against it only if the same command can build the least program.
    pub(super) fn run_on_source(&self, file: &str) -> Result<Result<String, CompileError>> {
        let mut outcome = self.run()?;
        let mut argv = self.argv.clone();
        while let Err(CompileError { messages, .. }) = &outcome
            && let Some(header) = foreign::header_for_newer_gcc(messages, &self.source(file))
            && !argv.contains(&header.into())
        {
            argv.extend(["-include".into(), header.into()]);
            outcome = self.run_as(argv.clone())?;
        }
        if let Err(CompileError { messages, .. }) = &outcome {
            if messages
                .lines()
                .any(|line| line.contains("boost/") && lacks_a_header(line))
            {
                let install = match std::env::consts::OS {
                    "windows" => r"C:\msys64\usr\bin\pacman -S mingw-w64-ucrt-x86_64-boost",
                    "macos" => "brew install boost",
                    _ => "sudo apt install libboost-dev",
                };
                return Err(Error::new(ErrorKind::Toolchain, say::needs_boost(install)));
            }
            if self.language.is_c_or_cpp()
                && let Some(reason) = foreign::is_no_verdict(messages, Path::new(&self.argv[0]))
            {
                return Err(Error::new(ErrorKind::Toolchain, reason));
            }
            if self.language.family == Family::CSharp
                && messages.contains("CS1525")
                && self.source(file).contains(';')
                && !self.source(file).contains("Main")
            {
                return Err(Error::new(ErrorKind::Toolchain, say::needs_main_method()));
            }
        }
        if let Err(CompileError {
            stopped: None,
            messages,
        }) = &outcome
            && (!messages.contains(file) || lacks_a_header(messages) || messages.contains(DENIED))
            && let Some(least) = least_program(self.language.family)
        {
            fs::write(self.folder.join(file), least).map_err(Error::at(self.folder))?;
            if let Err(CompileError {
                stopped: None,
                messages,
            }) = self.run()?
            {
                return Err(self.broken(&messages));
            }
        }
        Ok(outcome)
    }

    fn source(&self, file: &str) -> String {
        fs::read_to_string(self.folder.join(file)).unwrap_or_default()
    }

    /// The compiler's warnings, or its errors. The outer error is a fault of the toolchain.
    pub(super) fn run(&self) -> Result<Result<String, CompileError>> {
        let outcome = self.run_as(self.argv.clone())?;
        let Err(CompileError { messages, .. }) = &outcome else {
            return Ok(outcome);
        };
        if lacks_the_standard(messages) {
            return self.run_with_older_standard();
        }
        let is_error = |name: &&str| {
            messages
                .lines()
                .any(|line| line.contains("error: ") && line.ends_with(&format!("{name}]")))
        };
        let lenient: Vec<_> = ONCE_WARNINGS
            .into_iter()
            .filter(is_error)
            .map(|name| format!("-Wno-error={name}").into())
            .collect();
        if self.language.family == Family::C && !lenient.is_empty() {
            self.run_as([self.argv.clone(), lenient].concat())
        } else {
            Ok(outcome)
        }
    }

    /// An error here may be at a feature that the compiler lacks, so it is no verdict.
    fn run_with_older_standard(&self) -> Result<Result<String, CompileError>> {
        let mut said = String::new();
        for standard in OLDER_STANDARDS {
            let replaced = |word: &OsString| {
                if word.as_encoded_bytes().starts_with(b"-std=") {
                    standard.into()
                } else {
                    word.clone()
                }
            };
            match self.run_as(self.argv.iter().map(replaced).collect())? {
                Ok(warnings) => return Ok(Ok(warnings)),
                Err(CompileError { messages, .. }) => said = messages,
            }
            if !lacks_the_standard(&said) {
                break;
            }
        }
        Err(Error::new(
            ErrorKind::Toolchain,
            say::too_old(&self.language.name, advice(self.language), said.trim_end()),
        ))
    }

    fn job(&self, argv: Vec<OsString>) -> Job {
        let time = Duration::from_secs_f64(self.seconds);
        let inherited = ["PATH", "HOME", "JAVA_HOME", "CONDA_PREFIX"]
            .into_iter()
            .filter_map(|name| Some((name.to_owned(), std::env::var(name).ok()?)));
        let mut environment = self.language.variables();
        environment.extend(inherited);
        // It could not write to its own cache, and banrye has one.
        environment.push(("CCACHE_DISABLE".to_owned(), "1".to_owned()));
        if let (Family::Kotlin, Some(jdk)) = (self.language.family, self.base) {
            environment.push(("JAVA_HOME".to_owned(), jdk.to_string_lossy().into_owned()));
        }
        Job {
            environment,
            purpose: Purpose::Compile(self.folder.to_owned()),
            readable: self.readable.iter().map(Into::into).collect(),
            writable: self.language.caches.iter().map(Into::into).collect(),
            idle: time,
            stack_mb: 64,
            file_bytes: 2 << 30,
            ..Job::new(argv, time, COMPILER_MEMORY_MB)
        }
    }

    fn run_as(&self, argv: Vec<OsString>) -> Result<Result<String, CompileError>> {
        for cache in &self.language.caches {
            fs::create_dir_all(cache).map_err(Error::at(cache))?;
        }
        let finished = Warden::start(self.cancel)?.run(&self.job(argv), &[], Cutoff::NEVER)?;
        let messages = String::from_utf8_lossy(&finished.errors).into_owned();
        if messages.contains("No space left on device") {
            // A compiler writes to both, and names the file that it could not write.
            let temporary = temporary_folder();
            if messages.contains(&*temporary.join("banrye-").to_string_lossy()) {
                return Err(Error::new(
                    ErrorKind::Io,
                    say::temporary_folder(temporary.display(), full()),
                ));
            }
            return Err(Error::at(self.folder)(
                std::io::ErrorKind::StorageFull.into(),
            ));
        }
        // gcc is there, but not the part of it that compiles this language, or its static libraries.
        let incomplete = [
            "cannot execute 'cc1",
            "cannot execute ‘cc1",
            "ld: cannot find -l",
            "linker `cc` not found",
        ];
        let stopped = match finished.end {
            End::Exit(0) => return Ok(Ok(messages)),
            End::NotStarted(reason) => {
                return Err(Error::new(
                    ErrorKind::Toolchain,
                    say::cannot_start(self.argv[0].display(), reason),
                ));
            }
            // A wrapper script's ways of saying that it could not start the real tool.
            End::Exit(126 | 127) => return Err(self.broken(&messages)),
            _ if incomplete.iter().any(|sign| messages.contains(sign)) => {
                return Err(self.broken(&messages));
            }
            End::Starved => return Err(Error::new(ErrorKind::Io, say::machine_too_busy())),
            End::Crash(kind) if kind == KILLED_FROM_OUTSIDE => return Err(self.killed()),
            _ if messages.contains("Killed signal terminated program") => return Err(self.killed()),
            End::Time | End::Idle => Some(say::compile_too_slow(self.seconds)),
            End::Memory => Some(say::compile_too_large(COMPILER_MEMORY_MB)),
            _ => None,
        };
        Ok(Err(CompileError { stopped, messages }))
    }
}
