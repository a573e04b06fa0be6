//! The only rules of blame: what must be shown before a program's failure on an input counts.
//!
//! A validator may allow what the statement forbids, such as an answer that overflows. A reference
//! was written to the statement, so on such an input it tends to crash, crawl or disagree. A learner's accepted
//! program, as a reference, may be wrong where the judge's tests were weak.

use super::case::{Case, InputOrigin};
use super::checker::Checker;
use super::lenders::Dispute;
use super::official::{Official, Role};
use super::programs::{Jury, lazily};
use super::running::Sanitized;
use super::validator::Validator;
use crate::error::{ErrorKind, Result};
use crate::problem::Problem;
use crate::run::{Ending, Flavor, Limits, Request};
use crate::threads::join;
use crate::verdict::Verdict;
use crate::words::judge as say;

/// A reference that takes more than this share of its time shows a machine too slow to judge time by.
const MOST_SHARE: f64 = 0.5;

/// What must be shown before a failure on an input counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    None,
    /// The validator's build against the real `testlib.h` accepts the input. So far only banrye's own may have.
    Validity,
    /// That, and every reference agrees with the answer, in good time, and the first is clean under the sanitizers.
    Witnesses,
}

impl InputOrigin {
    /// Whether the input is known to be valid only by a validator, which may know less than the statement.
    pub(crate) fn may_be_forbidden(self, problem: &Problem) -> bool {
        match self {
            InputOrigin::Validator => true,
            InputOrigin::Edited => !problem.is_described(),
            InputOrigin::Official
            | InputOrigin::Stored
            | InputOrigin::Given
            | InputOrigin::Description
            | InputOrigin::Generator(_) => false,
        }
    }

    pub(crate) fn proof_needed(self, problem: &Problem) -> Proof {
        if self == InputOrigin::Official {
            Proof::None
        } else if self.may_be_forbidden(problem) || problem.is_borrowing() {
            Proof::Witnesses
        } else if problem.drawing_validator().is_some() {
            Proof::Validity
        } else {
            Proof::None
        }
    }
}

impl Jury<'_> {
    /// Whether a program that printed `output` for the case may be given this verdict.
    pub(crate) fn may_blame(&self, case: &Case, output: &[u8], verdict: Verdict) -> Result<bool> {
        let is_doubtful = case.origin.may_be_forbidden(self.problem);
        if self.stands(case, verdict)? {
            if is_doubtful {
                self.aside(say::made_from_validator());
            }
            return Ok(true);
        }
        let is_about_limits = matches!(
            verdict,
            Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded
        );
        let Some(expected) = &case.expected else {
            return Ok(false);
        };
        if is_doubtful || is_about_limits {
            return Ok(false);
        }
        // Where accepted programs differ, an output that is like none of theirs is wrong whichever is right.
        match self.dispute(&case.input, expected, output) {
            Err(error) if error.kind() == ErrorKind::Checker => Ok(false),
            dispute => Ok(dispute? == Dispute::Apart),
        }
    }

    /// Whether the case has the proof that it needs, for this verdict on any program.
    pub(crate) fn stands(&self, case: &Case, verdict: Verdict) -> Result<bool> {
        match case.origin.proof_needed(self.problem) {
            Proof::None => Ok(true),
            Proof::Validity => Ok(Validator::new(self).last_word(&case.input)?.is_none()),
            Proof::Witnesses if !self.problem.has_reference() => Ok(false),
            Proof::Witnesses => self.vouches_for(
                &case.input,
                case.expected.as_deref().unwrap_or_default(),
                verdict,
            ),
        }
    }

    fn vouches_for(&self, input: &[u8], expected: &[u8], verdict: Verdict) -> Result<bool> {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::{Answers, Referee};
    use crate::run::Source;
    use crate::spec::Spec;

    fn proofs(problem: &Problem) -> [Proof; 3] {
        [
            InputOrigin::Official,
            InputOrigin::Generator(1),
            InputOrigin::Edited,
        ]
        .map(|origin| origin.proof_needed(problem))
    }

    #[test]
    fn the_less_is_known_of_an_input_or_its_answer_the_more_must_be_shown() {
        let mut problem = Problem::blank("p");
        problem.inputs.validator = Some(Referee::testlib(Source::file("validator.cpp")));
        assert_eq!(
            proofs(&problem),
            [Proof::None, Proof::Validity, Proof::Witnesses]
        );
        assert_eq!(
            InputOrigin::Validator.proof_needed(&problem),
            Proof::Witnesses
        );

        problem.inputs.spec = Some(Spec::parse("N:1..9").unwrap());
        assert_eq!(proofs(&problem), [Proof::None; 3]);

        problem.answers = Answers::Reference {
            candidates: vec![Source::file("accepted.py")],
            may_be_slow: false,
            is_borrowed: true,
        };
        assert_eq!(
            proofs(&problem),
            [Proof::None, Proof::Witnesses, Proof::Witnesses]
        );
    }
}
