//! A program that has been built, and the job that runs it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::cache::Entry;
use super::foreign::{Caution, Launcher};
use super::harness;
use super::language::Language;
use super::limits::{Limits, Rules};
use super::source::Source;
use crate::platform::Job;
use crate::verdict::Verdict;
use crate::words::Text;

/// The stack that BOJ gives to Node.
const BOJ_STACK_MB: u64 = 64;

/// macOS gives just under 64 MB, and Node must stop short of that to report an overflow.
const MACOS_STACK_MB: u64 = 62;

/// What a compiler's output is called.
pub(super) const BUILT: &str = if cfg!(windows) { "Main.exe" } else { "Main" };

#[derive(Clone, Debug)]
pub(crate) struct Program {
    pub source: Source,
    pub language: Arc<Language>,
    /// The compiler's warnings.
    pub warnings: String,
    /// What BOJ does not allow, and the verdict that it gives for that.
    pub refusals: Vec<(Verdict, Text)>,
    /// What may go otherwise on this system than on BOJ's.
    pub cautions: Vec<Caution>,
    /// Whether what it prints may depend on Python's hash seed.
    pub may_use_hash_order: bool,
    /// False if it came from the cache.
    pub compiled: bool,
    /// What the source is called in messages from the compiler and from the program.
    pub(super) file: String,
    pub(super) class: String,
    /// How many lines it has before any code that calls its function.
    pub(super) own_lines: usize,
    /// The interpreter, if the language has one.
    pub(super) tool: Option<PathBuf>,
    pub(super) entry: Option<Arc<Entry>>,
    /// What holds the interpreter, if that is a copy.
    pub(super) tool_entry: Option<Arc<Entry>>,
    pub(super) launcher: Option<Arc<Launcher>>,
    /// For a Python program on trial: what keeps installed packages from it, on BOJ's problems.
    pub(super) package_guard: Option<Arc<Entry>>,
    /// What its toolchain needs to read.
    pub(super) readable: Vec<PathBuf>,
    /// Whether it may ask for named semaphores or shared memory.
    pub(super) shares_memory: bool,
}

impl Program {
    pub(super) fn folder(&self) -> &Path {
        self.entry
            .as_ref()
            .map_or(Path::new("/"), |entry| &entry.folder)
    }

    pub(super) fn source_path(&self) -> PathBuf {
        match (&self.entry, &self.source.path) {
            (None, Some(path)) => path.clone(),
            _ => self.folder().join(&self.file),
        }
    }

    /// Whether it asks for deep recursion of a Python that has a fixed limit for calls that pass through C.
    pub(crate) fn may_meet_fixed_recursion_limit(&self) -> bool {
        let has_limit = |version: String| {
            ["Python 3.12.", "Python 3.13."]
                .iter()
                .any(|start| version.starts_with(start))
        };
        self.source
            .text()
            .is_ok_and(|text| text.contains("setrecursionlimit") && text.contains("cache"))
            && self
                .tool
                .as_deref()
                .and_then(super::toolchain::version)
                .is_some_and(has_limit)
    }

    /// Whether the built program holds this text, which the preprocessor may have taken out.
    pub(crate) fn was_built_with(&self, text: &str) -> bool {
        let built = std::fs::read(self.folder().join(BUILT)).unwrap_or_default();
        let wanted = [text.as_bytes(), b"\0"].concat();
        built.windows(wanted.len()).any(|bytes| bytes == wanted)
    }

    /// A compiler's or a program's messages, with the user's name for the source in place of ours.
    pub(crate) fn in_users_terms(&self, messages: &str) -> String {
        match self.entry {
            Some(_) => messages
                .replace(&*self.source_path().to_string_lossy(), &self.file)
                .replace(&self.file, self.source.file_name()),
            None => messages.to_owned(),
        }
    }

    /// An output's answer, and what else the program printed if it is a function.
    pub(super) fn parted(&self, output: Vec<u8>) -> (Vec<u8>, Vec<u8>) {
        match self.source.harness {
            Some(_) => harness::parted(&output, self.source.replacement.is_some()),
            None => (output, Vec::new()),
        }
    }

    /// The job that runs it. `places` come before the usual meanings of the `{names}` in the command.
    pub(crate) fn job(&self, limits: Limits, places: &[(&str, String)]) -> Job {
        let folder = self.folder().to_string_lossy();
        let memory = limits.memory_mb;
        // The heap holds as much live data as the limit, and no more. See docs/languages.md.
        let young = Language::young_mb(memory);
        let stack = if cfg!(target_os = "macos") {
            MACOS_STACK_MB
        } else if limits.rules == Rules::Boj {
            BOJ_STACK_MB
        } else {
            (memory / 2).clamp(BOJ_STACK_MB, 1024)
        };
        let usual = [
            (
                "{source}",
                self.source_path().to_string_lossy().into_owned(),
            ),
            (
                "{program}",
                self.folder().join(BUILT).to_string_lossy().into_owned(),
            ),
            ("{folder}", folder.into_owned()),
            ("{class}", self.class.clone()),
            ("{memory_mb}", memory.to_string()),
            ("{heap_mb}", (memory + young).to_string()),
            ("{young_mb}", young.to_string()),
            ("{start_mb}", (young + young.min(memory)).to_string()),
            ("{semi_mb}", (young / 3).to_string()),
            ("{stack_kb}", (stack << 10).to_string()),
        ];
        let mut argv = fill(&self.language.run, &[places, &usual].concat());
        if let Some(tool) = &self.tool {
            argv[0] = tool.into();
        }
        let script = self.language.run.iter().position(|word| word == "{source}");
        if let Some((launcher, at)) = self.launcher.as_ref().zip(script) {
            argv.splice(at..at, launcher.words());
        }
        let mut environment = self.language.variables();
        let package_guard = if limits.rules == Rules::Boj {
            self.package_guard.as_deref()
        } else {
            None
        };
        if let Some(guard) = package_guard {
            environment.push((
                "PYTHONPATH".to_owned(),
                guard.folder.to_string_lossy().into_owned(),
            ));
        }
        let launcher = self.launcher.as_ref().map(|launcher| &launcher.entry);
        let entries = [self.entry.as_deref(), launcher, package_guard]
            .into_iter()
            .flatten();
        Job {
            environment,
            readable: entries
                .map(|entry| &entry.folder)
                .chain(&self.readable)
                .map(Into::into)
                .collect(),
            shares_memory: self.shares_memory,
            ..Job::new(argv, limits.time, self.language.most_resident_mb(memory))
        }
    }
}

/// A command with each `{name}` replaced.
pub(super) fn fill(words: &[String], places: &[(&str, String)]) -> Vec<OsString> {
    words
        .iter()
        .map(|word| {
            places
                .iter()
                .fold(word.clone(), |word, (name, value)| {
                    word.replace(name, value)
                })
                .into()
        })
        .collect()
}
