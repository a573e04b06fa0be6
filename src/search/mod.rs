//! Find a failing input, then make it smallest.
//!
//! The inputs form one numbered stream ([`feed`]), which threads take in batches ([`sweep`]). The
//! failure with the lowest number wins, so the result does not depend on how many threads there are.

mod batch;
mod feed;
mod minimise;
mod sweep;
mod worker;

use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::input::{Shape, Size, Style};
use crate::judge::{Contestant, Outcome, Progress, cores};
use crate::problem::{Jury, Problem, Refusal, Verdict};
use crate::run::process::Watch;
use crate::run::{Built, Flavor, Source, Tier, WarmProgram};
use crate::words::{Error, ErrorKind, Result, Text, grouped, judge as say, problem as lacks};
use feed::Feed;
use sweep::sweep;
use worker::Worker;

/// The least time that a slow reference is given for one input.
const LEAST_PATIENCE: Duration = Duration::from_millis(250);

/// How to search.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Search {
    /// How long to look for a failure. Making one smallest may take as long again.
    pub time: Duration,
    /// Stop after this many inputs. With a fixed seed the result is then the same for any `jobs`.
    pub runs: Option<u64>,
    /// The seed of the random inputs.
    pub seed: u64,
    /// The number of threads.
    pub jobs: usize,
    /// Start a new process for every run.
    pub cold: bool,
}

/// How small a counterexample is known to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Minimal {
    /// Every smaller valid input was run, and passed.
    Proved,
    /// No shrinking step still fails.
    Local,
    /// Shrinking was not possible, or did not finish.
    No,
}

/// An input on which a program fails.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Counterexample {
    /// The input.
    pub input: Vec<u8>,
    /// The program's verdict on it.
    pub verdict: Verdict,
    /// How small it is known to be.
    pub minimal: Minimal,
}

impl Default for Search {
    fn default() -> Self {
        Search { time: Duration::from_secs(10), runs: None, seed: 1, jobs: cores(), cold: false }
    }
}

impl Search {
    /// Looks for the smallest input on which a program fails. One that does not compile is an error.
    ///
    /// ```no_run
    /// let problem = banrye::Problem::built_in("29158").unwrap();
    /// if let Some(found) = banrye::Search::default().find(&problem, "29158.py".as_ref())? {
    ///     print!("{}", String::from_utf8_lossy(&found.input));
    /// }
    /// # Ok::<(), banrye::Error>(())
    /// ```
    pub fn find(&self, problem: &Problem, program: &Path) -> Result<Option<Counterexample>> {
        let mut jury = Jury::new(problem);
        jury.warm = !self.cold;
        let entrant = Entrant::prepare(&jury, &Source::file(program))?
            .map_err(|messages| Error::new(ErrorKind::Usage, messages))?;
        let Report { failure, minimal, .. } = find(&jury, &entrant, self, &|_| {})?;
        Ok(failure.map(|failure| Counterexample {
            verdict: failure.verdict(),
            input: failure.input,
            minimal,
        }))
    }
}

/// The user's program, built to run cold and, if it can, warm.
pub(crate) struct Entrant {
    pub contestant: Contestant,
    warm: Option<Arc<WarmProgram>>,
}

impl Entrant {
    /// Builds everything that a search needs, side by side. The inner error is the compiler's.
    pub(crate) fn prepare(jury: &Jury, source: &Source) -> Result<Result<Entrant, Text>> {
        let (problem, workshop) = (jury.problem, jury.workshop()?);
        // With no reference there are still crashes and broken limits to find.
        if problem.has_reference()
            || problem
                .refusal
                .is_some_and(|why| matches!(why, Refusal::Interactive) || problem.checker.is_none())
            || !problem.has_more_inputs()
        {
            problem.check_judgeable()?;
        }
        if !problem.has_reference() && !problem.has_more_inputs() {
            return Err(Error::new(ErrorKind::Problem, lacks::no_reference(&problem.id)));
        }
        let (built, warm, assembled) = std::thread::scope(|scope| {
            let warm =
                scope.spawn(|| if jury.warm { workshop.warm(source, Flavor::Judged) } else { Ok(None) });
            let assembled = scope.spawn(|| jury.assemble());
            (workshop.build(source, Flavor::Judged), warm.join(), assembled.join())
        });
        let lost = |panic| std::panic::resume_unwind(panic);
        let built = built?;
        assembled.unwrap_or_else(lost)?;
        Ok(match built {
            Built::Ready(program) => {
                Ok(Entrant { contestant: Contestant::new(program, problem), warm: warm.unwrap_or(Ok(None))? })
            }
            Built::Refused(messages) => Err(messages),
        })
    }

    fn tier(&self) -> Tier {
        self.warm.as_ref().map_or(Tier::Cold, |warm| warm.tier())
    }
}

pub(crate) struct Report {
    pub failure: Option<Outcome>,
    pub minimal: Minimal,
    /// The size of the first failing input, in tokens.
    pub first_tokens: Option<usize>,
    /// Whether the program both failed and passed on the failing input.
    pub flaky: bool,
    /// The inputs that the program was run on, each counted once for each phase that tried it.
    pub runs: u64,
    /// How many of the smallest inputs were all tried.
    pub enumerated: u64,
    pub exhaustive: bool,
    pub elapsed: Duration,
    pub runner: Tier,
    /// Whether a warm runner was given up because a cold run disagreed with it.
    pub stepped_down: bool,
    /// The size of the smallest input that the reference was too slow for.
    pub too_slow: Option<Size>,
    /// Generated inputs that the validator rejected.
    pub invalid: u64,
    /// Whether the generator seems not to use its seed.
    pub seed_ignored: bool,
    pub interrupted: bool,
}

/// What all of a search's threads share.
struct Hunt<'a> {
    jury: &'a Jury<'a>,
    entrant: &'a Entrant,
    search: &'a Search,
    progress: Progress<'a>,
    started: Instant,
    /// How long the reference may take on one input, if it may be a brute force.
    patience: Option<Duration>,
    /// The sizes of inputs that it was too slow for.
    too_slow: Mutex<Vec<Size>>,
    /// The smallest failure seen cold. It is reported even if the search is cut short.
    best: Mutex<Option<(Shape, Outcome)>>,
    /// When confirming and shrinking must be over.
    closing_time: Mutex<Instant>,
    stepped_down: AtomicBool,
    invalid: AtomicU64,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Hunt<'_> {
    fn shape(&self, input: &[u8]) -> Shape {
        self.jury
            .problem
            .spec
            .as_ref()
            .and_then(|spec| spec.shape(input).ok())
            .unwrap_or_else(|| Shape::plain(input))
    }

    /// Whether a failure would be one on a faster machine too.
    fn is_firm(&self, failure: &Outcome) -> bool {
        failure.execution.ending != crate::run::Ending::OutOfTime
            || failure.execution.code.is_none()
            || failure.execution.time >= 2 * self.entrant.contestant.limits.time
    }

    /// Makes this the best failure, whatever the best was.
    fn adopt(&self, failure: Outcome) {
        *lock(&self.best) = Some((self.shape(&failure.input), failure));
    }

    /// Keeps a failure if it is the first, or is firm and smaller than the best.
    fn witness(&self, failure: &Outcome) {
        let (shape, mut best) = (self.shape(&failure.input), lock(&self.best));
        if best.as_ref().is_none_or(|(best, old)| {
            self.is_firm(failure) && (shape.is_smaller_than(best) || !self.is_firm(old))
        }) {
            *best = Some((shape, failure.clone()));
        }
    }

    fn time_left(&self) -> Duration {
        lock(&self.closing_time).saturating_duration_since(Instant::now())
    }

    /// Gives up the warm runner of this tier, as a cold run contradicted it.
    fn distrust(&self, tier: Tier) {
        self.stepped_down.store(true, Relaxed);
        self.entrant.warm.iter().for_each(|warm| warm.step_down(tier));
    }
}

/// How long a reference that may be a brute force gets: a few times what a small input takes it.
fn patience(jury: &Jury, search: &Search) -> Result<Option<Duration>> {
    let (problem, mut desk) = (jury.problem, jury.desk());
    let mut smallest = Vec::new();
    if let Some(spec) = &problem.spec {
        let mut enumerator = crate::input::Enumerator::new(spec);
        let found = (0..100).any(|_| enumerator.step(&mut smallest) == crate::input::Step::Input);
        if !found || !desk.fits(&smallest) || desk.validator_objects(&smallest)?.is_some() {
            smallest = desk.generate(search.seed, Style::Small)?;
        }
    } else if problem.slow_reference && !problem.generators.is_empty() {
        smallest = desk.generate(search.seed, Style::Small)?;
    }
    if !problem.slow_reference || problem.references.is_empty() || smallest.is_empty() {
        return Ok(None);
    }
    let started = Instant::now();
    desk.required_answer(&smallest)?;
    Ok(Some((4 * started.elapsed()).max(LEAST_PATIENCE).max(search.time.min(Duration::from_secs(600)) / 40)))
}

pub(crate) fn find(jury: &Jury, entrant: &Entrant, search: &Search, progress: Progress) -> Result<Report> {
    let started = Instant::now();
    let (too_slow, best, stepped_down, invalid) = Default::default();
    let closing_time = Mutex::new(started + 2 * search.time);
    let hunt = Hunt {
        jury,
        entrant,
        search,
        progress,
        started,
        patience: patience(jury, search)?,
        too_slow,
        best,
        closing_time,
        stepped_down,
        invalid,
    };
    let mut report = Report {
        failure: None,
        minimal: Minimal::No,
        first_tokens: None,
        flaky: false,
        runs: 0,
        enumerated: 0,
        exhaustive: false,
        elapsed: Duration::ZERO,
        runner: Tier::Cold,
        stepped_down: false,
        too_slow: None,
        invalid: 0,
        seed_ignored: false,
        interrupted: false,
    };
    let mut workers: Vec<Worker> = (0..search.jobs.max(1)).map(|_| Worker::new(&hunt)).collect();
    match pursue(&hunt, &mut workers, &mut report) {
        Err(error) if error.kind() == ErrorKind::Interrupted => {
            (report.interrupted, report.minimal) = (true, Minimal::No)
        }
        outcome => outcome?,
    }
    report.failure = lock(&hunt.best).take().map(|(_, failure)| failure);
    if !jury.problem.has_reference() {
        report.minimal = match &report.failure {
            None if !report.interrupted => {
                let reason =
                    say::only_limits_searched(grouped(report.runs), lacks::no_reference(&jury.problem.id));
                return Err(Error::new(ErrorKind::Problem, reason));
            }
            // A smaller input may be answered wrongly, unseen.
            Some(failure) if failure.expected.is_none() && report.minimal != Minimal::No => Minimal::Local,
            _ => Minimal::No,
        };
    }
    if report.failure.is_none() && report.runs == 0 && !report.interrupted {
        let generated = hunt.invalid.load(Relaxed) > 0;
        return Err(Error::new(
            if generated { ErrorKind::Generator } else { ErrorKind::Reference },
            say::nothing_tried(),
        ));
    }
    let elapsed = started.elapsed();
    if report.failure.is_none() && !report.interrupted && jury.problem.generators.len() == 1 {
        let inputs =
            workers[0].desk.run_generators(&[1, 2, 3, 4, 5, 6], Watch::default()).unwrap_or_default();
        report.seed_ignored = !inputs.is_empty() && inputs.iter().all(|input| *input == inputs[0]);
    }
    let too_slow = lock(&hunt.too_slow).iter().copied().min();
    let (stepped_down, invalid) = (hunt.stepped_down.load(Relaxed), hunt.invalid.load(Relaxed));
    Ok(Report { elapsed, runner: entrant.tier(), stepped_down, too_slow, invalid, ..report })
}

fn pursue(hunt: &Hunt, workers: &mut [Worker], report: &mut Report) -> Result<()> {
    let mut deadline = hunt.started + hunt.search.time;
    loop {
        let swept = sweep(hunt, workers, Feed::search(hunt)?, deadline, &mut report.runs)?;
        (report.enumerated, report.exhaustive) =
            (swept.enumerated, swept.complete && swept.failure.is_none());
        if !swept.distrusted {
            if let Some(failure) = swept.failure {
                hunt.adopt(failure);
            }
            let found = lock(&hunt.best).is_some();
            if !found || minimise::minimise(hunt, workers, swept.resume, report)? {
                return Ok(());
            }
        }
        // What the discredited runner passed is tried again, with some time for it even late on.
        deadline = deadline.max(Instant::now() + hunt.search.time / 4);
        *lock(&hunt.closing_time) =
            (deadline + hunt.search.time / 4).max(hunt.started + 2 * hunt.search.time);
        report.runs = 0;
    }
}
