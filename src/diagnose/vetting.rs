//! The inputs that a fix must pass. How many they are never depends on the clock: a fix that there is no time to test is not offered.

use std::collections::HashSet;
use std::time::Duration;

use super::clock::Clock;
use super::inquiry::Inquiry;
use super::observer::{Observation, PATIENCE, is_right};
use crate::control::Cutoff;
use crate::error::Result;
use crate::judge::{Submission, sanitize};
use crate::jury::{Case, Supply, Wanted};
use crate::run::{Limits, Source};
use crate::source::instrument::Runs;
use crate::spec::Random;
use crate::verdict::Verdict;

/// So many steps of the enumerator.
const SMALLEST: usize = 700;
/// The failures share so many neighbours, and each gets at least one.
const NEIGHBOURS: usize = 500;
/// A fix that fails more inputs than this is wrong, even if each of them is in doubt.
const MOST_DOUBTED: usize = 2;
const BATCH: usize = 64;

/// What came of testing an edited program.
pub(crate) enum Vetted {
    /// With the number of inputs.
    Passes(u64),
    /// With the case, unless it did not compile.
    Fails(Option<Case>),
    OutOfTime,
}

/// Runs an edited source on these cases, of which the failure that was asked about is the first, judges it and searches it afresh, within a time.
pub(crate) type Vet<'a> = &'a dyn Fn(&Source, &[Case], Duration) -> Result<Vetted>;

/// All that were observed, the smallest inputs, and the neighbours of every failure. None if the time ends before they are made.
pub(super) fn cases(
    inquiry: &Inquiry,
    observations: &[Observation],
    clock: Clock,
) -> Result<Option<Vec<Case>>> {
    let mut seen = HashSet::from_iter(observations.iter().map(|it| it.case.input.clone()));
    let (failing, passing): (Vec<_>, Vec<_>) = observations.iter().partition(|it| !it.passes);
    let near = Vec::from_iter(failing.iter().map(|it| &it.case.input[..]));
    let wanted = Wanted {
        enumerated: SMALLEST,
        near: &near,
        neighbours: NEIGHBOURS.div_ceil(near.len()),
        rounds: &[],
    };
    let mut random = Random::new(inquiry.seed.wrapping_add(1));
    let made = Supply::new(inquiry.submission.jury).small_inputs(
        wanted,
        &mut seen,
        &mut random,
        Cutoff::when(&|| clock.is_up()),
    )?;
    let observed = failing.into_iter().chain(passing).map(|it| it.case.clone());
    Ok((!clock.is_up()).then(|| observed.chain(made).collect()))
}

/// Whether a program passes this case in a new process, and the sanitizers find nothing. An edit may only have moved the memory that it reads by mistake.
pub(crate) fn is_clean_on(submission: &Submission, case: &Case) -> Result<bool> {
    let outcome = submission.run_cold(case.clone(), submission.limits.time, Cutoff::NEVER)?;
    Ok(outcome.is_some_and(|outcome| outcome.passed() && sanitize(submission, &outcome).is_none()))
}

/// The first of the cases that a program fails, as a run in a new process confirms.
pub(crate) fn first_failure(submission: &Submission, cases: &[Case]) -> Result<Option<Case>> {
    let jury = submission.jury;
    let limits = Limits {
        time: PATIENCE,
        ..submission.limits
    };
    let mut runs = submission
        .warm
        .as_ref()
        .map(|warm| Runs::new(warm, limits, jury.cancel()).without_argument());
    let mut doubted = 0;
    for batch in cases.chunks(BATCH) {
        let asked = batch.iter().map(|case| (String::new(), &case.input[..]));
        let outputs = runs
            .as_mut()
            .map(|runs| runs.each(asked, Cutoff::NEVER))
            .transpose()?;
        for (index, case) in batch.iter().enumerate() {
            if is_right(
                jury,
                case,
                outputs.as_ref().and_then(|outputs| outputs.get(index)),
            )? {
                continue;
            }
            let outcome =
                submission.run_cold(case.clone(), submission.limits.time, Cutoff::NEVER)?;
            if outcome.is_some_and(|outcome| outcome.passed()) {
                continue;
            }
            doubted += 1;
            if doubted > MOST_DOUBTED
                || !case.origin.may_be_forbidden(jury.problem)
                || jury.stands(case, Verdict::WrongAnswer)?
            {
                return Ok(Some(case.clone()));
            }
        }
    }
    Ok(None)
}
