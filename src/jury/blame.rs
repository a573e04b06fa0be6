//! The only rules of blame: what must be shown before a program's failure on an input counts.
//!
//! A validator may allow what the statement forbids, such as an answer that overflows, and a collection's generator
//! may print it. A learner's accepted program, as a reference, may be wrong where the judge's tests were weak.
//! `witnesses.rs` looks for the signs of those.

use super::case::{Case, InputOrigin};
use super::lenders::Dispute;
use super::programs::Jury;
use super::reference::Unfit;
use super::validator::Validator;
use crate::error::{Error, ErrorKind, Result};
use crate::problem::{Certainty, Problem};
use crate::run::Execution;
use crate::threads::lock;
use crate::verdict::Verdict;
use crate::words::{Text, describe, judge as say};

/// What must be shown before a failure on an input counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    None,
    /// The validator's build against the real `testlib.h` accepts the input. So far only banrye's own may have.
    Validity,
    /// That, and no witness speaks against the input or its answer.
    Witnesses,
}

impl InputOrigin {
    /// Whether the input is known to be valid only by a validator or a draft, which may know less than the statement.
    pub(crate) fn may_be_forbidden(self, problem: &Problem) -> bool {
        match self {
            InputOrigin::Validator => true,
            InputOrigin::Description | InputOrigin::Edited if problem.is_drafted() => {
                problem.has_reference()
            }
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
        } else if self.may_be_forbidden(problem)
            || problem.is_borrowing()
            || problem.is_collections() && problem.has_reference()
        {
            Proof::Witnesses
        } else if problem.drawing_validator().is_some() {
            Proof::Validity
        } else {
            Proof::None
        }
    }
}

/// Where an input has no answer, most programs print the value that theirs began with.
fn may_mean_no_answer(answer: &[u8]) -> bool {
    let mut words = answer.split(u8::is_ascii_whitespace);
    words.all(|word| matches!(word, b"" | b"0" | b"-1"))
}

impl Jury<'_> {
    /// Whether a program that ran so on the case may be given this verdict.
    pub(crate) fn may_blame(&self, case: &Case, run: &Execution, verdict: Verdict) -> Result<bool> {
        let is_doubtful = case.origin.may_be_forbidden(self.problem);
        if case.origin.proof_needed(self.problem) == Proof::Witnesses
            && let Some(doubt) = self.doubt_on_run(case, run, verdict)?
        {
            self.note_doubt(doubt);
            return Ok(false);
        }
        if self.stands(case, verdict)? {
            if !self.is_confirmed(case)? {
                self.leave_unconfirmed(case, run);
                return Ok(false);
            }
            if is_doubtful && !self.problem.is_described() {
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
        // Accepted programs differ on a description's input most often because the statement forbids it.
        if is_doubtful
            || is_about_limits
            || !self.problem.is_borrowing()
            || self.problem.is_described()
        {
            return Ok(false);
        }
        // Where accepted programs differ, an output that is like none of theirs is wrong whichever is right.
        match self.dispute(&case.input, expected, &run.output) {
            Err(error) if error.kind() == ErrorKind::Checker => Ok(false),
            dispute => Ok(dispute? == Dispute::Apart),
        }
    }

    /// On an input of a doubtful draft, accepted programs by two authors must agree on a true answer.
    fn is_confirmed(&self, case: &Case) -> Result<bool> {
        let is_drafted = matches!(case.origin, InputOrigin::Description | InputOrigin::Edited);
        Ok(match self.problem.certainty() {
            _ if !is_drafted => true,
            Certainty::Sure => true,
            Certainty::Doubtful => {
                !case.expected.as_deref().is_some_and(may_mean_no_answer)
                    && self.authors_who_agree(case)? >= 2
            }
            Certainty::MissesARule => false,
        })
    }

    /// Whether the case has the proof that it needs, for this verdict on any program.
    pub(crate) fn stands(&self, case: &Case, verdict: Verdict) -> Result<bool> {
        let doubt = match case.origin.proof_needed(self.problem) {
            Proof::None => None,
            Proof::Validity => Validator::new(self)
                .last_word(&case.input)?
                .map(|_| say::doubt_invalid()),
            Proof::Witnesses if !self.problem.has_reference() => return Ok(false),
            Proof::Witnesses => self.doubt_on(case, verdict)?,
        };
        let stands = doubt.is_none();
        doubt.into_iter().for_each(|doubt| self.note_doubt(doubt));
        Ok(stands)
    }

    /// Whether an error speaks against the input, and not against the problem's own program. On an input that the
    /// statement forbids, the reference may crash, and the checker may refuse the reference's own answer.
    pub(crate) fn passes_over(&self, error: &Error, origin: InputOrigin) -> bool {
        if !origin.may_be_forbidden(self.problem) {
            return false;
        }
        if error.kind() == ErrorKind::Reference {
            self.note_unfit(Unfit::Crash);
        }
        matches!(error.kind(), ErrorKind::Reference | ErrorKind::Checker)
    }

    /// Records that the reference failed on a made input. If a draft allows that input, the report says so.
    pub(crate) fn note_unfit(&self, sign: Unfit) {
        lock(&self.unfit).insert(sign);
        if !self.problem.is_drafted() {
            return;
        }
        match sign {
            Unfit::Crash => self.note(describe::crashes_on_some_drafts()),
            Unfit::Hang => self.note(describe::hangs_on_some_drafts()),
            Unfit::Silence => self.note(say::tests_left_out()),
        }
    }

    /// The same for a failure in making the tests, which the report tells of for any problem.
    pub(crate) fn note_unfit_test(&self, sign: Unfit) {
        self.note_unfit(sign);
        if !self.problem.is_drafted() {
            self.note(say::tests_left_out());
        }
    }

    pub(crate) fn unfit_so_far(&self) -> Vec<Unfit> {
        Vec::from_iter(lock(&self.unfit).iter().copied())
    }

    /// Has the report say why failures were set aside.
    pub(crate) fn tell_doubts(&self) {
        for doubt in lock(&self.doubts).drain(..) {
            self.aside(doubt);
        }
    }

    fn note_doubt(&self, doubt: Text) {
        /// More would say the same of other inputs.
        const MOST_DOUBTS: usize = 2;
        let mut doubts = lock(&self.doubts);
        if doubts.len() < MOST_DOUBTS && !doubts.contains(&doubt) {
            doubts.push(doubt);
        }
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
