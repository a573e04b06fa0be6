//! Cold runs of any program, with the machine's failures told from the program's.

use std::convert::Infallible;
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;

use super::programs::Jury;
use crate::error::Result;
use crate::run::{
    Built, Ending, Entry, Execution, Flavor, Key, Program, Request, Sanitizers, sanitizer_finding,
};
use crate::threads::lock;

/// What a run under the sanitizers showed.
pub(crate) enum Sanitized {
    Clean,
    /// In the sanitizer's words, with the line.
    Finding(String, Option<usize>),
    /// It did not get to its end, so its silence shows nothing.
    Unfinished,
    /// The language or the compiler has none.
    Unavailable,
}

impl Jury<'_> {
    /// Runs a program in a new process. It is an error if the fault is its runtime's.
    pub(crate) fn run(&self, program: &Program, request: Request) -> Result<Execution> {
        let mut run = self.cold.run(program, request)?;
        if program.may_not_have_started(&run) {
            let mut sound = lock(&self.sound_runtimes);
            if !sound.contains(&program.language.name) {
                self.builder
                    .check_runtime(&program.language, request.limits, &self.cold)?;
                sound.push(program.language.name.clone());
            }
        }
        if run.ending == Ending::Idle {
            self.note_stall();
        }
        if self
            .builder
            .held_too_much(program, request, &run, &self.cold)?
        {
            run.ending = Ending::OutOfMemory;
        }
        Ok(run)
    }

    pub(super) fn note_stall(&self) {
        self.stalled.store(true, Relaxed);
    }

    /// Whether what has been found out so far would be the same on an idle machine, and so may be cached.
    pub(crate) fn has_not_stalled(&self) -> bool {
        !self.stalled.load(Relaxed)
    }

    /// The entry for this key, which `fill` makes if the cache has none. One made after a stall is not kept.
    pub(crate) fn cache_entry(
        &self,
        key: &Key,
        fill: impl FnOnce(&Path) -> Result<()>,
    ) -> Result<Entry> {
        let Ok(entry) = self.builder.setup.cache()?.entry_if::<Infallible>(
            key,
            |folder| fill(folder).map(Ok),
            || self.has_not_stalled(),
        )?;
        Ok(entry)
    }

    /// Runs a C or C++ program under the sanitizers, in the build that `flavor` makes of them.
    pub(crate) fn run_sanitized(
        &self,
        program: &Program,
        flavor: fn(Sanitizers) -> Flavor,
        request: Request,
    ) -> Result<Sanitized> {
        if !program.language.is_c_or_cpp() {
            return Ok(Sanitized::Unavailable);
        }
        let run_with = |sanitizers| -> Result<Sanitized> {
            let Built::Ready(sanitized) =
                self.builder.build(&program.source, flavor(sanitizers))?
            else {
                return Ok(Sanitized::Unavailable);
            };
            let run = self.cold.run(&sanitized, request)?;
            let errors = String::from_utf8_lossy(&run.errors);
            Ok(
                match sanitizer_finding(&errors, program.source.file_name()) {
                    Some((message, line)) => Sanitized::Finding(message, line),
                    None if run.code.is_some() && !errors.contains("Sanitizer") => Sanitized::Clean,
                    None => Sanitized::Unfinished,
                },
            )
        };
        if !self.address_sanitizer_hangs.load(Relaxed) {
            match run_with(Sanitizers::All)? {
                Sanitized::Unfinished => {}
                shown => return Ok(shown),
            }
        }
        match run_with(Sanitizers::UndefinedBehaviour)? {
            Sanitized::Unfinished | Sanitized::Unavailable => Ok(Sanitized::Unfinished),
            shown => {
                self.address_sanitizer_hangs.store(true, Relaxed);
                Ok(shown)
            }
        }
    }
}
