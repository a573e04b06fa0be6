//! What must hold before a program is blamed for an input that was made from a validator.
//!
//! A validator may allow what the statement forbids, such as an answer that overflows. A reference
//! was written to the statement, so on such an input it tends to crash, crawl or disagree.

use super::checker::Checker;
use super::official::{Official, Role};
use super::programs::{Jury, lazily};
use super::running::Sanitized;
use super::validator::Validator;
use crate::error::{ErrorKind, Result};
use crate::run::{Ending, Flavor, Limits, Request};
use crate::threads::join;
use crate::verdict::Verdict;

/// A reference that takes more than this share of its time shows a machine too slow to judge time by.
const MOST_SHARE: f64 = 0.5;

impl Jury<'_> {
    /// Whether a program may be given this verdict for the input, whose answer is `expected`.
    pub(crate) fn vouches_for(
        &self,
        input: &[u8],
        expected: &[u8],
        verdict: Verdict,
    ) -> Result<bool> {
        match self.try_to_vouch(input, expected, verdict) {
            Err(error) if matches!(error.kind(), ErrorKind::Validator | ErrorKind::Checker) => {
                Ok(false)
            }
            vouched => vouched,
        }
    }

    fn try_to_vouch(&self, input: &[u8], expected: &[u8], verdict: Verdict) -> Result<bool> {
        let first = self.reference_program()?;
        // A brute force is no measure of time, and its user vouches for its answers.
        if self.problem.reference_may_be_slow() {
            return Ok(Validator::new(self).last_word(input)?.is_none());
        }
        let (is_valid, is_sound) = std::thread::scope(|scope| {
            let is_valid = scope.spawn(|| {
                Validator::new(self)
                    .last_word(input)
                    .map(|objection| objection.is_none())
            });
            let is_sound = || {
                for reference in [first].into_iter().chain(self.other_references()?) {
                    if !self.agrees(
                        reference,
                        std::ptr::eq(reference, first),
                        input,
                        expected,
                        verdict,
                    )? {
                        return Ok(false);
                    }
                }
                self.is_clean(first, input)
            };
            let is_sound = is_sound();
            (join(is_valid), is_sound)
        });
        Ok(is_valid? && is_sound?)
    }

    /// Those besides the first that build here, and give the samples' answers.
    pub(super) fn other_references(&self) -> Result<&[Official]> {
        let others = lazily(&self.other_references, || {
            let first = &self.reference_program()?.program.source.name;
            let sources = self
                .problem
                .references()
                .iter()
                .filter(|source| source.name != *first);
            let built = sources
                .filter_map(|source| {
                    self.build(source, Role::Reference)
                        .and_then(|built| self.try_on_samples(built))
                        .ok()
                })
                .collect();
            self.cancel().check().map(|()| built)
        });
        others.map(Vec::as_slice)
    }

    fn agrees(
        &self,
        reference: &Official,
        is_first: bool,
        input: &[u8],
        expected: &[u8],
        verdict: Verdict,
    ) -> Result<bool> {
        let limits = reference.program.language.limits(self.problem.limits);
        let run = self.run(
            &reference.program,
            Request {
                limits,
                allowance: limits.time,
                ..reference.request(input)
            },
        )?;
        let is_about_time = verdict == Verdict::TimeLimitExceeded;
        Ok(match run.ending {
            Ending::Clean
                if is_first && is_about_time && run.time > limits.time.mul_f64(MOST_SHARE) =>
            {
                false
            }
            Ending::Clean => Checker::new(self).accepts(input, expected, &run.output)?,
            // A second reference may have been accepted under a faster interpreter than this one.
            Ending::OutOfTime => !is_first && !is_about_time,
            Ending::OutOfMemory => !is_first && verdict != Verdict::MemoryLimitExceeded,
            _ => false,
        })
    }

    /// Whether it gets through the input under the sanitizers, if it has any. Their own frames may overflow the stack.
    fn is_clean(&self, reference: &Official, input: &[u8]) -> Result<bool> {
        let limits = Limits {
            memory_mb: 4096,
            ..reference.limits
        };
        let request = Request {
            limits,
            ..reference.request(input)
        };
        Ok(
            match self.run_sanitized(&reference.program, Flavor::SanitizedReference, request)? {
                Sanitized::Clean | Sanitized::Unavailable => true,
                Sanitized::Finding(message, _) => message.contains("stack-overflow"),
                Sanitized::Unfinished => false,
            },
        )
    }
}
