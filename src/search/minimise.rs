//! From a failure to the smallest one: shrink it, then run all that is smaller if there is time.

use std::time::{Duration, Instant};

use super::feed::Feed;
use super::sweep::sweep;
use super::worker::{Warmly, Worker};
use super::{Hunt, Minimal, Report, lock};
use crate::input::{Enumerator, Layout, Shape, Trial, shrink};
use crate::judge::Outcome;
use crate::problem::Verdict;
use crate::run::Tier;
use crate::run::process::{Watch, check_interrupt, interrupted};
use crate::words::{ErrorKind, Result, grouped, judge as say};

/// When the smaller inputs are too many to run, this many of the very smallest are tried anyway.
const NEARBY: u64 = 4000;
/// With no way to check an input, this many more are generated, in the hope of a smaller failure.
const MORE_DRAWS: u64 = 2000;
/// The time that those two may take, unless the search is to be repeatable.
const BEST_EFFORT: Duration = Duration::from_millis(1200);
/// What shrinking and proving get when the search has no time limit. A time-out is not repeatable
/// anyway, and gets a twelfth of it.
const LEAST_GRACE: Duration = Duration::from_secs(120);
/// The time for running the result again, to see whether it always fails.
const RERUNS: Duration = Duration::from_millis(40);

fn best(hunt: &Hunt) -> Option<(Shape, Outcome)> {
    lock(&hunt.best).clone()
}

/// False if a warm runner was caught out on the way, so that the search must start again.
pub(super) fn minimise(
    hunt: &Hunt,
    workers: &mut [Worker],
    mut resume: Option<Enumerator>,
    report: &mut Report,
) -> Result<bool> {
    let problem = hunt.jury.problem;
    let timed_out = best(hunt).is_some_and(|(_, failure)| failure.verdict() == Verdict::TimeLimitExceeded);
    let grace = match hunt.search.time.as_secs() {
        ..=86_400 => hunt.search.time,
        _ => hunt.started.elapsed().max(if timed_out { LEAST_GRACE / 12 } else { LEAST_GRACE }),
    };
    let closing_time = (*lock(&hunt.closing_time)).min(Instant::now() + grace);
    *lock(&hunt.closing_time) = closing_time;
    let soon = || {
        if hunt.search.runs.is_some() { closing_time } else { closing_time.min(Instant::now() + BEST_EFFORT) }
    };
    report.first_tokens = best(hunt).map(|(shape, _)| shape.size().tokens);
    report.exhaustive = false;
    while let Some((shape, failure)) = best(hunt) {
        report.minimal = Minimal::No;
        if problem.spec.is_none() && problem.validator.is_none() {
            let draws =
                Feed::smaller_draws(shape, if problem.generators.is_empty() { 0 } else { MORE_DRAWS });
            let swept = sweep(hunt, workers, draws, soon(), &mut report.runs)?;
            match swept.failure {
                _ if swept.distrusted => return Ok(false),
                Some(failure) => hunt.adopt(failure),
                None => break,
            }
            continue;
        }
        let unlisted = |enumerator: &Enumerator| enumerator.clone().has_none_within(shape.size());
        let settled =
            failure.verdict() != Verdict::TimeLimitExceeded && resume.as_ref().is_some_and(unlisted);
        if !settled && !shrink_best(hunt, &mut workers[0], failure, report)? {
            return Ok(false);
        }
        let Some(((shape, failure), spec)) = best(hunt).zip(problem.spec.as_ref()) else { break };
        if failure.verdict() == Verdict::TimeLimitExceeded {
            break;
        }
        let mut enumerator = resume.take().unwrap_or_else(|| Enumerator::new(spec));
        enumerator.bound(shape.size());
        let affordable = hunt.search.runs.map_or_else(
            || workers[0].rate() * workers.len() as f64 * hunt.time_left().as_secs_f64(),
            |runs| runs.max(1 << 20) as f64,
        );
        let (places, deadline) =
            if enumerator.estimate() <= affordable { (u64::MAX, closing_time) } else { (NEARBY, soon()) };
        let swept = sweep(hunt, workers, Feed::proof(enumerator, shape, places), deadline, &mut report.runs)?;
        match swept.failure {
            _ if swept.distrusted => return Ok(false),
            Some(failure) => hunt.adopt(failure),
            None => {
                report.minimal = if swept.complete { Minimal::Proved } else { report.minimal };
                break;
            }
        }
        resume = swept.resume;
    }
    if let Some((_, failure)) = best(hunt) {
        report.flaky = is_flaky(hunt, &mut workers[0], &failure)?;
    }
    if report.flaky {
        report.minimal = Minimal::No;
    }
    Ok(true)
}

/// Whether the program passes, cold, an input that it has failed cold.
fn is_flaky(hunt: &Hunt, worker: &mut Worker, failure: &Outcome) -> Result<bool> {
    if failure.verdict() == Verdict::TimeLimitExceeded
        || failure.execution.wall > hunt.time_left() + Duration::from_secs(1)
    {
        return Ok(false);
    }
    // Warm runs are cheap, so they look first; cold ones then get longer if there is any doubt.
    let (started, mut doubt) = (
        Instant::now(),
        hunt.stepped_down.load(std::sync::atomic::Ordering::Relaxed) || hunt.entrant.tier() == Tier::Cold,
    );
    for _ in (0..64).take_while(|&tries| {
        started.elapsed() < if tries < 24 { 10 * RERUNS } else { RERUNS }
            && failure.expected.is_some()
            && failure.verdict() != Verdict::MemoryLimitExceeded
    }) {
        doubt = doubt || worker.try_warm(&failure.input)? != Some(Warmly::Fails);
    }
    let until = Instant::now() + if doubt { 20 * RERUNS } else { RERUNS / 4 };
    for _ in 0..24 {
        let again = worker.cold("", failure.input.clone(), failure.expected.clone(), Watch::default())?;
        if again.is_some_and(|again| again.verdict() == Verdict::Accepted) {
            return Ok(true);
        } else if Instant::now() > until {
            break;
        }
    }
    Ok(false)
}

/// Shrinks the best failure, and confirms the result cold. False if the two disagree.
fn shrink_best(hunt: &Hunt, worker: &mut Worker, failure: Outcome, report: &mut Report) -> Result<bool> {
    let layout =
        hunt.jury.problem.spec.is_none().then(|| infer_layout(hunt, worker, &failure.input)).transpose()?;
    let start =
        layout.as_ref().map_or_else(|| hunt.shape(&failure.input), |layout| layout.shape(&failure.input));
    let tier = hunt.entrant.tier();
    let mut trial = Shrinking {
        hunt,
        worker,
        layout,
        verdict: failure.verdict(),
        runs: &mut report.runs,
        unconfirmed: false,
        cut_short: false,
    };
    let (smallest, finished) = shrink(start, &mut trial)?;
    let Shrinking { worker, unconfirmed, cut_short, .. } = trial;
    check_interrupt()?;
    report.minimal = if finished && !cut_short { Minimal::Local } else { Minimal::No };
    if !unconfirmed {
        return Ok(true);
    }
    match worker.confirm(&smallest.text(), Watch::default())? {
        Some(outcome) if outcome.verdict() != Verdict::Accepted => hunt.adopt(outcome),
        Some(_) => {
            hunt.distrust(tier);
            return Ok(false);
        }
        None => report.minimal = Minimal::No,
    }
    Ok(true)
}

fn infer_layout(hunt: &Hunt, worker: &mut Worker, failing: &[u8]) -> Result<Layout> {
    const SHORT: usize = 1 << 15;
    let problem = hunt.jury.problem;
    let seeds: Vec<u64> = (1..=32).filter(|_| !problem.generators.is_empty()).collect();
    let mut examples: Vec<Vec<u8>> =
        worker.desk.run_generators(&seeds, Watch::default())?.into_iter().flatten().collect();
    for test in problem.tests.iter().filter(|test| !test.printed) {
        examples.push(worker.desk.fixed_input(test)?);
    }
    let short = examples.iter().map(Vec::as_slice).filter(|example| example.len() <= SHORT);
    // A long failing input would slow every guess, and only has to fit the result.
    Ok(Layout::infer(
        &short
            .chain(Some(failing).filter(|failing| failing.len() <= SHORT || examples.len() < 4))
            .collect::<Vec<_>>(),
    ))
}

struct Shrinking<'a, 'b> {
    hunt: &'a Hunt<'a>,
    worker: &'a mut Worker<'b>,
    layout: Option<Layout>,
    /// The verdict on the smallest failure so far.
    verdict: Verdict,
    runs: &'a mut u64,
    /// Whether that failure has been seen only warm.
    unconfirmed: bool,
    /// Whether some step could not be tried in full.
    cut_short: bool,
}

impl Shrinking<'_, '_> {
    fn attempt(&mut self, input: &[u8]) -> Result<bool> {
        // Time and memory show only cold.
        if !matches!(self.verdict, Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded) {
            let Some(warmly) = self.worker.try_warm(input)? else { return Ok(false) };
            if warmly != Warmly::Unknown {
                *self.runs += 1;
                self.unconfirmed |= warmly == Warmly::Fails;
                return Ok(warmly == Warmly::Fails);
            }
        }
        if self.worker.desk.validator_objects(input)?.is_some() {
            return Ok(false);
        }
        let (hunt, expected) = (self.hunt, self.worker.answer(input)?);
        let out_of_time = || hunt.time_left().is_zero();
        let Some(outcome) = self.worker.cold("", input.to_vec(), expected, Watch(Some(&out_of_time)))? else {
            self.cut_short = true;
            return Ok(false);
        };
        *self.runs += 1;
        // A time-out counts only at twice the limit, and never replaces a failure of another kind.
        let slow = outcome.verdict() == Verdict::TimeLimitExceeded;
        let firm = outcome.execution.time >= 2 * hunt.entrant.contestant.limits.time
            || outcome.execution.ending == crate::run::Ending::Idle;
        let fails = outcome.verdict() != Verdict::Accepted
            && (!slow || firm && self.verdict == Verdict::TimeLimitExceeded);
        self.cut_short |= slow && firm && !fails;
        if fails {
            (self.verdict, self.unconfirmed) = (outcome.verdict(), false);
            hunt.adopt(outcome);
        }
        Ok(fails)
    }
}

impl Trial for Shrinking<'_, '_> {
    fn read(&mut self, text: &[u8]) -> Option<Shape> {
        match &self.layout {
            Some(layout) => Some(layout.shape(text)),
            None => {
                self.hunt.jury.problem.spec.as_ref()?.shape(text).ok().filter(|_| self.worker.desk.fits(text))
            }
        }
    }

    fn fails(&mut self, shape: &Shape) -> Result<bool> {
        (self.hunt.progress)(say::shrinking(grouped(shape.size().tokens), grouped(*self.runs)));
        match self.attempt(&shape.text()) {
            // A validator seldom knows all that the statement promises. If the reference cannot do a
            // made-up input, it is the input that is to blame.
            Err(error)
                if matches!(error.kind(), ErrorKind::Reference | ErrorKind::Checker)
                    && self.layout.is_some() =>
            {
                Ok(false)
            }
            outcome => outcome,
        }
    }

    fn time_is_up(&self) -> bool {
        let needed = if self.verdict == Verdict::TimeLimitExceeded {
            2 * self.hunt.entrant.contestant.limits.time
        } else {
            Duration::ZERO
        };
        self.hunt.time_left() <= needed || interrupted()
    }

    fn suggestions(&mut self, text: &[u8]) -> Vec<Vec<u8>> {
        let (problem, mut numbers) = (self.hunt.jury.problem, Vec::new());
        let native =
            problem.native.filter(|_| problem.read(problem.spec.as_ref(), text, &mut numbers).is_ok());
        native.map(|native| native.suggestions(&numbers)).unwrap_or_default()
    }
}
