//! A search from start to end: sweep, minimise, and start again whenever a runner is discredited.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::deadline::Deadline;
use super::flaky::is_flaky;
use super::minimise::minimise;
use super::nearest::Nearest;
use super::options::{Minimal, Search};
use super::origin::MadeBy;
use super::runners::Runners;
use super::shared::Shared;
use super::shrinking::Minimised;
use super::stream::Stream;
use super::sweep::{SweepEnd, Workers};
use crate::control::Cutoff;
use crate::error::{Error, ErrorKind, Result};
use crate::inputs::Recipe;
use crate::judge::Outcome;
use crate::jury::{Case, Jury, Reference, Supply};
use crate::run::Runner;
use crate::spec::Size;
use crate::threads::lock;
use crate::words::{grouped, judge as say, problem::no_reference};

/// A reference that may be a brute force gets a fortieth of the search's time for one input, within
/// these bounds; or four times what its smallest input takes, if that is more.
const LEAST_PATIENCE: Duration = Duration::from_millis(250);
const MOST_PATIENCE: Duration = Duration::from_secs(15);

/// What a search has established.
pub(crate) enum Conclusion {
    /// Every valid input was run, and passed.
    AllPass,
    NoneFound,
    Fails(Box<Outcome>, Minimal),
    /// The program both failed and passed this input.
    Flaky(Box<Outcome>),
}

pub(crate) struct Findings {
    pub conclusion: Conclusion,
    /// The size of the first failing input, in tokens.
    pub first_tokens: Option<usize>,
    pub runs: u64,
    /// How many of the smallest inputs were all tried.
    pub enumerated: u64,
    pub elapsed: Duration,
    pub runner: Runner,
    /// Whether a warm runner was given up because a cold run disagreed with it.
    pub stepped_down: bool,
    /// If the reference was too slow for some inputs, the size up to which it answered.
    pub confined_to: Option<Size>,
    /// Generated inputs that the validator rejected.
    pub invalid: u64,
    /// Whether the generator seems not to use its seed.
    pub seed_ignored: bool,
    pub interrupted: bool,
    /// The recipe of the first failing input, if it came from one.
    pub recipe: Option<Recipe>,
    pub made_by: Option<MadeBy>,
    /// A smaller failure that is not known to be valid.
    pub unchecked: Option<Outcome>,
    pub nearest: Nearest,
}

impl Findings {
    /// Those of some runs in new processes, with no search.
    pub(crate) fn of_runs(runs: u64, failure: Option<Outcome>) -> Findings {
        Findings {
            conclusion: failure.map_or(Conclusion::NoneFound, |failure| {
                Conclusion::Fails(Box::new(failure), Minimal::No)
            }),
            first_tokens: None,
            runs,
            enumerated: 0,
            elapsed: Duration::ZERO,
            runner: Runner::Cold,
            stepped_down: false,
            confined_to: None,
            invalid: 0,
            seed_ignored: false,
            interrupted: false,
            recipe: None,
            made_by: None,
            unchecked: None,
            nearest: Nearest::default(),
        }
    }
}

/// What is known of the stream so far, kept outside the search so that it survives a cancellation.
#[derive(Default)]
struct SoFar {
    enumerated: u64,
    first_tokens: Option<usize>,
    made_by: Option<MadeBy>,
    recipe: Option<Recipe>,
}

/// Looks for the smallest input on which a program fails, starting with the `saved` ones. If it is
/// cancelled, it gives the best so far.
pub(crate) fn search(
    jury: &Jury,
    runners: &dyn Runners,
    options: &Search,
    saved: &[Case],
) -> Result<Findings> {
    let mut shared = Shared::new(jury, runners, options);
    shared.patience = patience(jury, options)?;
    if shared.patience.is_none() && jury.problem.is_drafted() && jury.problem.has_reference() {
        shared.hangs_after = Reference::time_limit(jury)?;
    }
    let mut workers = Workers::new(&shared);
    let mut so_far = SoFar::default();
    let (mut conclusion, interrupted) =
        match within_time(&shared, || conclude(&mut workers, saved, &mut so_far)) {
            Err(error) if error.kind() == ErrorKind::Interrupted => {
                let best = shared
                    .best()
                    .map(|best| Conclusion::Fails(Box::new(best.outcome), Minimal::No));
                (
                    best.unwrap_or(Conclusion::NoneFound),
                    jury.control.cancel.is_cancelled(),
                )
            }
            conclusion => (conclusion?, false),
        };
    let elapsed = shared.started.elapsed();

    let found_nothing =
        matches!(conclusion, Conclusion::AllPass | Conclusion::NoneFound) && !interrupted;
    if found_nothing {
        check_means_something(&workers)?;
    }
    // With no reference, a smaller input may be answered wrongly, unseen.
    if let Conclusion::Fails(failure, minimal) = &mut conclusion
        && !jury.problem.has_reference()
    {
        let shrunk = failure.case.expected.is_none() && *minimal != Minimal::No;
        *minimal = if shrunk { Minimal::Local } else { Minimal::No };
    }
    let unchecked = match conclusion {
        Conclusion::Fails(..) => lock(&shared.unchecked).take(),
        _ => None,
    };
    Ok(Findings {
        conclusion,
        unchecked,
        nearest: std::mem::take(&mut lock(&shared.nearest)),
        made_by: so_far.made_by,
        first_tokens: so_far.first_tokens,
        runs: workers.runs,
        enumerated: so_far.enumerated,
        elapsed,
        runner: runners.current(),
        stepped_down: shared.stepped_down(),
        confined_to: shared.confined_to(),
        invalid: shared.invalid.load(Relaxed),
        seed_ignored: found_nothing && ignores_its_seed(&mut workers),
        interrupted,
        recipe: so_far.recipe,
    })
}

/// Does the work, which ends in an error of kind `Interrupted` if it outlasts the search's last moment.
fn within_time<T>(shared: &Shared, work: impl FnOnce() -> T) -> T {
    let (working, done) = mpsc::channel::<()>();
    let result = std::thread::scope(|scope| {
        scope.spawn(move || {
            while done.recv_timeout(Duration::from_millis(100)) == Err(RecvTimeoutError::Timeout) {
                if shared.last_moment().has_passed() {
                    shared.jury.cancel().cancel();
                }
            }
        });
        let _working = working;
        work()
    });
    shared.jury.cancel().reset();
    result
}

fn conclude(workers: &mut Workers, saved: &[Case], so_far: &mut SoFar) -> Result<Conclusion> {
    let shared = workers.shared;
    let options = shared.options;
    let mut deadline = Deadline::after(shared.started, options.time_limit());
    let last_closing = shared.closing();
    loop {
        if let Some(conclusion) = attempt(workers, saved, deadline, so_far)? {
            return Ok(conclusion);
        }
        // What the discredited runner passed is tried again, with some time for that even late on.
        deadline = deadline.max(Deadline::from_now(options.time / 4));
        shared.close_at(last_closing.max(deadline.later_by(options.time / 4)));
        workers.runs = 0;
    }
}

/// The whole search with the present runner. None if that runner is discredited on the way.
fn attempt(
    workers: &mut Workers,
    saved: &[Case],
    deadline: Deadline,
    so_far: &mut SoFar,
) -> Result<Option<Conclusion>> {
    let shared = workers.shared;
    let stream = Stream::search(
        shared.problem,
        &workers.all[0].feeder.supply,
        saved,
        shared.options,
    )?;
    // What a warm runner got wrong shows most at the extremes, which a slower one may never reach.
    let corners = if shared.stepped_down() {
        run_corners(workers)?
    } else {
        SweepEnd::AllPassed
    };
    let (mut end, enumerated) = match corners {
        SweepEnd::AllPassed => workers.sweep(stream, deadline)?,
        end => (end, 0),
    };
    so_far.enumerated = enumerated;
    if matches!(end, SweepEnd::AllPassed) && shared.runners.current() != Runner::Cold {
        end = run_corners(workers)?;
    }
    let (if_no_failure, resume) = match end {
        SweepEnd::Discredited => return Ok(None),
        SweepEnd::AllPassed if enumerated > 0 => (Conclusion::AllPass, None),
        SweepEnd::AllPassed | SweepEnd::NoneFailed => (Conclusion::NoneFound, None),
        SweepEnd::Failed(outcome, resume) => {
            shared.adopt(*outcome);
            (Conclusion::NoneFound, resume.map(|resume| *resume))
        }
    };
    // Even where the sweep met none, a marginal failure or one from an earlier attempt stands.
    let Some(first) = shared.best() else {
        return Ok(Some(if_no_failure));
    };
    so_far.first_tokens = Some(first.shape.size().tokens);
    so_far.made_by = MadeBy::of(first.outcome.case.origin);
    so_far.recipe = first.outcome.case.scale.map(|scale| scale.recipe);
    let Minimised::Minimal(minimal) = minimise(workers, &first, resume)? else {
        return Ok(None);
    };
    let failure = Box::new(shared.best().unwrap_or(first).outcome);
    // A generator's input stays its own when the enumerator comes upon what it was shrunk to.
    if !matches!(so_far.made_by, Some(MadeBy::Generator(_))) || !shared.problem.can_validate() {
        so_far.made_by = MadeBy::of(failure.case.origin).or(so_far.made_by);
    }
    Ok(Some(if is_flaky(shared, &mut workers.all[0], &failure)? {
        Conclusion::Flaky(failure)
    } else {
        Conclusion::Fails(failure, minimal)
    }))
}

/// Runs the extreme inputs cold, before all inputs are said to pass. They take the most stack, time
/// and memory, which is where a warm run differs from a cold one.
fn run_corners(workers: &mut Workers) -> Result<SweepEnd> {
    const CORNERS: usize = 12;
    let cases = workers.all[0].feeder.supply.corners(CORNERS)?;
    let runs = workers.runs;
    let (end, _) = workers.sweep(Stream::of(cases), Deadline::Never)?;
    // They were all counted once already.
    workers.runs = runs;
    Ok(if matches!(end, SweepEnd::NoneFailed) {
        SweepEnd::AllPassed
    } else {
        end
    })
}

/// An error if finding nothing says nothing: no answer could be checked, or no input could be tried.
fn check_means_something(workers: &Workers) -> Result<()> {
    let problem = workers.shared.problem;
    if !problem.has_reference() {
        return Err(Error::problem(say::only_limits_searched(
            grouped(workers.runs),
            no_reference(problem.id()),
        )));
    }
    let had_time =
        !Deadline::after(workers.shared.started, workers.shared.options.time_limit()).has_passed();
    if workers.runs == 0
        && (had_time
            || workers.shared.invalid.load(Relaxed) > 0
            || workers.shared.confined_to().is_some())
    {
        let any_invalid = workers.shared.invalid.load(Relaxed) > 0;
        return Err(Error::new(
            if any_invalid {
                ErrorKind::Generator
            } else {
                ErrorKind::Reference
            },
            say::nothing_tried(),
        ));
    }
    Ok(())
}

/// Whether the problem's one generator prints the same input for several seeds.
fn ignores_its_seed(workers: &mut Workers) -> bool {
    if workers.shared.problem.inputs.generators.len() != 1 {
        return false;
    }
    let inputs = workers.all[0]
        .feeder
        .supply
        .generated(&[1, 2, 3, 4, 5, 6], Cutoff::NEVER);
    inputs.is_ok_and(|inputs| inputs.iter().all(|input| *input == inputs[0]))
}

/// How long the reference gets for one input, if it may be a brute force. It is an error if the
/// description has no valid input, or the reference cannot do even a small one.
fn patience(jury: &Jury, options: &Search) -> Result<Option<Duration>> {
    let problem = jury.problem;
    let may_be_slow = problem.reference_may_be_slow();
    let has_small_inputs = problem.is_described() || may_be_slow && problem.can_draw();
    if !has_small_inputs {
        return Ok(None);
    }
    let small = Supply::new(jury).smallest(options.seed)?;
    if !may_be_slow {
        return Ok(None);
    }
    let started = Instant::now();
    match Reference::new(jury).required_answer(&small.input) {
        Err(error) if problem.has_sample() && jury.passes_over(&error, small.origin) => {}
        answer => drop(answer?),
    }
    Ok(Some(
        (options.time / 40)
            .clamp(LEAST_PATIENCE, MOST_PATIENCE)
            .max(4 * started.elapsed()),
    ))
}
