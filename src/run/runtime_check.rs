//! Telling a program's failure from its runtime's.

use super::builder::{Builder, Built, Flavor};
use super::cold::{Cold, Ending, Execution, Request};
use super::compiler::least_program;
use super::language::{Family, Language};
use super::limits::Limits;
use super::program::Program;
use super::source::Source;
use super::toolchain::{self, advice_on};
use crate::error::{Error, ErrorKind, Result};
use crate::words::{Text, run as say};

/// The exit code of a loader that cannot find a library.
const NOT_LOADED: i32 = 127;

impl Program {
    /// Whether a run failed with no sign that any of the program's own code ran.
    pub(crate) fn may_not_have_started(&self, run: &Execution) -> bool {
        let is_silent = run.output.is_empty() && run.printed.is_empty();
        let has_no_line = matches!(&run.ending, Ending::Crashed(crash) if crash.line.is_none());
        // The JVM complains on standard output.
        has_no_line && (self.tool.is_some() || is_silent && run.code == Some(NOT_LOADED))
    }

    /// Why a crash is this machine's doing, if it is.
    pub(super) fn crash_is_ours(&self, kind: &str, errors: &str) -> Option<Text> {
        let is_cramped = cfg!(windows)
            && self.tool_entry.is_none()
            && matches!(self.language.family, Family::Python | Family::JavaScript);
        if is_cramped && matches!(kind, "StackOverflow" | "Segfault") {
            Some(say::stack_is_small(&self.language.name))
        } else if self.shares_memory && kind == "PermissionError" && errors.contains("SemLock") {
            Some(say::no_semaphores())
        } else if errors.contains("error while loading shared libraries") {
            Some(say::cannot_start(&self.source.name, errors.trim()))
        } else {
            self.needs_a_newer_runtime(errors)
        }
    }
}

impl Builder<'_> {
    /// An error, unless the language's toolchain builds an empty program and runs it under these limits.
    pub(crate) fn check_runtime(
        &self,
        language: &Language,
        limits: Limits,
        cold: &Cold,
    ) -> Result<()> {
        let Some(text) = least_program(language.family) else {
            return Ok(());
        };
        let source =
            Source::embedded(&language.source, text.as_bytes()).in_language(&language.name);
        let said = match self.build(&source, Flavor::Judged)? {
            Built::DoesNotCompile(messages) => messages,
            Built::Ready(program) => {
                let run = cold.run(&program, Request::new(&[], limits, 1 << 16))?;
                if !matches!(run.ending, Ending::Crashed(_)) {
                    return Ok(());
                }
                Text::verbatim(String::from_utf8_lossy(&[run.output, run.errors].concat()).trim())
            }
        };
        let advice = advice_on(said.get(crate::words::Lang::En), language);
        Err(Error::new(
            ErrorKind::Toolchain,
            say::runtime_is_broken(&language.name, advice, said),
        ))
    }

    /// The version of a language's compiler or interpreter, once it has run an empty program. The error says how
    /// to install or mend it.
    pub(crate) fn working_version(&self, language: &Language) -> Result<String> {
        let tools = self.toolchain(language)?;
        let Some(tool) = tools.compiler.or(tools.interpreter) else {
            return Ok(String::new());
        };
        let path = tool.path.display().to_string();
        let version = match toolchain::version(&tool.path) {
            Some(version) => version,
            None if language.family == Family::Other => path,
            // macOS has a gcc and a javac that only offer to install the real ones.
            None => return Err(toolchain::missing(&path, language)),
        };
        self.check_runtime(
            language,
            language.limits(Limits::USUAL),
            &Cold::new(&self.cancel),
        )?;
        Ok(version)
    }
}
