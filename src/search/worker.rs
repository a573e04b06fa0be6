//! One thread of a search. It runs the program warm, confirms failures cold, and audits passes cold.

use std::time::{Duration, Instant};

use super::batch::{Batch, Special};
use super::feeder::Feeder;
use super::pacing::Pacing;
use super::rules::{self, Standing, WarmResult};
use super::runners::WarmRunner;
use super::shared::Shared;
use super::stream::Scope;
use crate::control::Cutoff;
use crate::error::Result;
use crate::judge::Outcome;
use crate::jury::{Case, Checker, InputOrigin};
use crate::run::{Outputs, Runner, Texts};
use crate::threads::lock;

/// Audits beyond the fixed ones may take this long at the start, and then this share of the time.
const AUDIT_GRANT: Duration = Duration::from_millis(12);
const AUDIT_SHARE: f64 = 0.02;
/// Before this place any pass may get such an audit. Later, only the last of a batch does.
const EARLY_PLACES: u64 = 64;
/// The longest fixed test that a slow-starting program takes warm.
const SHORT_TEST: usize = 4096;

pub(super) struct Worker<'a> {
    pub shared: &'a Shared<'a>,
    pub feeder: Feeder<'a>,
    pub pacing: Pacing,
    warm: Option<Box<dyn WarmRunner + 'a>>,
    /// The program's warm outputs for the batch in hand.
    outputs: Outputs,
    /// The time that it has spent on audits.
    audited: Duration,
    /// The runs in its batches so far, and the time that the program took for them.
    timed_runs: u64,
    run_time: Duration,
    /// The inputs that the warm runner got right, and those that passed cold after it gave no output.
    answered: u64,
    declined: u64,
}

/// How a batch ended.
#[derive(Default)]
pub(super) enum BatchEnd {
    /// All of it was run, and nothing failed firmly.
    #[default]
    Passed,
    /// A cutoff was reached.
    Unfinished,
    /// The input in this slot failed, cold.
    Failed(usize, Box<Outcome>),
    /// A cold run contradicted the warm runner.
    Discredited,
}

/// What came of a batch.
#[derive(Default)]
pub(super) struct Examined {
    pub end: BatchEnd,
    pub runs: u64,
    /// The enumerated inputs that passed, up to the first gap.
    pub enumerated: u64,
    /// Whether an enumerated input was passed over, or is not known to pass.
    pub gaps: bool,
    /// Whether the enumerator has reached inputs that the reference cannot answer.
    pub ends_listing: bool,
    pub saw_marginal: bool,
    /// The time that went on audits.
    pub auditing: Duration,
}

/// When a batch is given up.
#[derive(Clone, Copy)]
pub(super) struct Cutoffs<'a> {
    /// The time is up, or an earlier place has failed. This ends warm work.
    pub late: Cutoff<'a>,
    /// An earlier place has failed. Only this ends a cold run, which may be about to give a verdict.
    pub overtaken: Cutoff<'a>,
}

/// What a warm run says of one input on its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Probe {
    Passes,
    Fails,
    /// Only a cold run can tell.
    Unknown,
    /// The input is invalid, or too much for the reference.
    Unfit,
}

impl<'a> Worker<'a> {
    pub(super) fn new(shared: &'a Shared<'a>) -> Self {
        Worker {
            shared,
            feeder: Feeder::new(shared),
            pacing: Pacing::for_search(shared.options),
            warm: shared
                .runners
                .warm_runner(rules::warm_patience(shared.runners.limits())),
            outputs: Outputs::default(),
            audited: Duration::ZERO,
            timed_runs: 0,
            run_time: Duration::ZERO,
            answered: 0,
            declined: 0,
        }
    }

    /// About how many runs it makes in a second.
    pub(super) fn rate(&self) -> f64 {
        (self.timed_runs + 10) as f64 / (self.run_time.as_secs_f64() + 0.001)
    }

    pub(super) fn examine(
        &mut self,
        batch: &mut Batch,
        scope: &Scope,
        cutoffs: Cutoffs,
    ) -> Result<Examined> {
        let mut examined = Examined::default();
        if let Some(special) = &batch.special {
            let begun = Instant::now();
            examined.end = self.run_special(special, cutoffs.overtaken, &mut examined)?;
            self.pacing.note_special(begun.elapsed());
            return Ok(examined);
        }
        let begun = Instant::now();
        let shortfall = self.feeder.fill(batch, scope, cutoffs.late)?;
        examined.ends_listing = shortfall.ends_listing;
        examined.gaps = shortfall.ends_listing || shortfall.listed_unanswered;
        let started = Instant::now();
        examined.end = match self.run_batch(batch, cutoffs, &mut examined)? {
            BatchEnd::Passed if shortfall.cut_off => BatchEnd::Unfinished,
            end => end,
        };
        let is_warm = self.shared.runners.current() != Runner::Cold;
        self.pacing.note_batch(
            batch.slots.len(),
            begun.elapsed().saturating_sub(examined.auditing),
            is_warm,
        );
        // Not timed: a first batch, which includes starting the runner, or one with a failure's cold run.
        if matches!(examined.end, BatchEnd::Passed) && batch.slots.len() > 1 {
            self.timed_runs += examined.runs;
            self.run_time += started.elapsed().saturating_sub(examined.auditing);
        }
        Ok(examined)
    }

    fn run_special(
        &mut self,
        special: &Special,
        cutoff: Cutoff,
        examined: &mut Examined,
    ) -> Result<BatchEnd> {
        if let Special::Shaped(number) = special {
            let outcome = self.run_shaped(*number, cutoff)?;
            examined.runs = outcome.is_some().into();
            return outcome.map_or(Ok(BatchEnd::Passed), |cold| {
                self.end_special(cold, examined)
            });
        }
        let Some(mut case) = self.feeder.special_case(special)? else {
            return Ok(BatchEnd::Passed);
        };
        if case.expected.is_none() {
            let is_short_test =
                matches!(special, Special::Fixed(_)) && case.input.len() <= SHORT_TEST;
            if is_short_test
                && (self.shared.runners.starts_slowly() || self.pacing.slow_start().is_some())
                && self.probe(&case.input)? == Probe::Passes
            {
                examined.runs = 1;
                return Ok(BatchEnd::Passed);
            }
            if !self.shared.is_beyond_reference(&case.input) {
                let Some(answered) = self.feeder.answered(case)? else {
                    return Ok(BatchEnd::Passed);
                };
                case = answered;
            }
        }
        let Some(cold) = self.run_cold(case, cutoff)? else {
            return Ok(BatchEnd::Unfinished);
        };
        examined.runs = 1;
        if self.shared.is_set_aside(&cold)? {
            return Ok(BatchEnd::Passed);
        }
        self.end_special(cold, examined)
    }

    fn end_special(&mut self, cold: Outcome, examined: &mut Examined) -> Result<BatchEnd> {
        self.pacing.note_cold_special();
        // Shrinking and proving are about to rest on the warm runner, so it must see this failure too.
        let runner = self.shared.runners.current();
        let hidden = rules::discredits(WarmResult::Right, &cold, self.shared.runners.limits())
            && runner != Runner::Cold
            && cold.case.expected.is_some()
            && self.shared.problem.has_reference()
            && self.probe(&cold.case.input)? == Probe::Passes;
        let end = self.record(cold, 0, examined);
        if hidden {
            self.shared.discredit(runner);
            return Ok(BatchEnd::Discredited);
        }
        Ok(end.unwrap_or(BatchEnd::Passed))
    }

    fn run_batch(
        &mut self,
        batch: &Batch,
        cutoffs: Cutoffs,
        examined: &mut Examined,
    ) -> Result<BatchEnd> {
        let mut runner = Runner::Cold;
        self.outputs.clear();
        for (index, mark) in batch.marks.iter().enumerate() {
            if index == self.outputs.len() {
                runner = self.advance(&batch.inputs, cutoffs.late)?;
                if index == self.outputs.len() {
                    return Ok(BatchEnd::Unfinished);
                }
            }
            let input = batch.inputs.get(index);
            let warm = match self.warm_result(input, index) {
                Err(error) if self.shared.jury.passes_over(&error, mark.origin) => {
                    examined.gaps |= mark.listed;
                    continue;
                }
                warm => warm?,
            };
            let place = batch.places.start + mark.slot as u64;
            if warm != WarmResult::Right || self.audit_is_due(place, index + 1 == batch.marks.len())
            {
                let started = Instant::now();
                let cold = match runner {
                    Runner::Cold => {
                        self.run_unfiltered(input, mark.origin, index, cutoffs.overtaken)?
                    }
                    _ => self.confirm(input, mark.origin, cutoffs.overtaken)?,
                };
                if warm == WarmResult::Right {
                    self.note_audit(started.elapsed(), cold.as_ref(), examined);
                }
                let Some(cold) = cold else {
                    if cutoffs.overtaken.reached() {
                        return Ok(BatchEnd::Unfinished);
                    }
                    examined.gaps |= mark.listed && warm != WarmResult::Right;
                    continue;
                };
                if self.shared.is_set_aside(&cold)? {
                    examined.gaps |= mark.listed;
                    continue;
                }
                let discredited = self.hold_against(runner, warm, &cold);
                let end = self.record(cold, mark.slot, examined);
                if discredited {
                    self.shared.discredit(runner);
                    return Ok(BatchEnd::Discredited);
                }
                if let Some(end) = end {
                    examined.runs += 1;
                    return Ok(end);
                }
            }
            examined.runs += 1;
            self.answered += u64::from(warm == WarmResult::Right);
            examined.enumerated += u64::from(mark.listed && !examined.gaps);
        }
        Ok(BatchEnd::Passed)
    }

    fn note_audit(&mut self, took: Duration, cold: Option<&Outcome>, examined: &mut Examined) {
        self.audited += took;
        examined.auditing += took;
        if let Some(cold) = cold {
            self.pacing.note_audit(cold.execution.wall);
        }
    }

    /// Whether a cold run discredits the runner's result. One that the runner only declined is counted against it.
    fn hold_against(&mut self, runner: Runner, warm: WarmResult, cold: &Outcome) -> bool {
        if runner == Runner::Cold {
            return false;
        }
        let is_discredited = rules::discredits(warm, cold, self.shared.runners.limits());
        if warm == WarmResult::NoOutput && cold.passed() {
            self.note_declined(runner);
        }
        is_discredited
    }

    fn note_declined(&mut self, runner: Runner) {
        self.declined += 1;
        if rules::is_useless(self.declined, self.answered) {
            self.shared.runners.step_down(runner);
            self.declined = 0;
        }
    }

    /// Gets the program's outputs for some more of the inputs, unless the cutoff is reached.
    fn advance(&mut self, inputs: &Texts, cutoff: Cutoff) -> Result<Runner> {
        match &mut self.warm {
            Some(warm) => return warm.advance(inputs, &mut self.outputs, cutoff),
            None if cutoff.reached() => {}
            None => self.outputs.push(None),
        }
        Ok(Runner::Cold)
    }

    fn warm_result(&self, input: &[u8], index: usize) -> Result<WarmResult> {
        let Some(output) = self.outputs.get(index) else {
            return Ok(WarmResult::NoOutput);
        };
        // With no reference there is no answer, and any output passes.
        let Some(expected) = self.feeder.answers.get(index) else {
            return Ok(WarmResult::Right);
        };
        let right = Checker::for_verdicts(self.shared.jury).accepts(input, expected, output)?;
        Ok(if right {
            WarmResult::Right
        } else {
            WarmResult::Wrong
        })
    }

    fn audit_is_due(&self, place: u64, ends_batch: bool) -> bool {
        let has_time =
            || self.audited < AUDIT_GRANT + self.shared.started.elapsed().mul_f64(AUDIT_SHARE);
        rules::is_audited(place) || (ends_batch || place < EARLY_PLACES) && has_time()
    }

    /// Takes note of a cold outcome, and gives the end of the batch if it is one.
    fn record(&self, cold: Outcome, slot: usize, examined: &mut Examined) -> Option<BatchEnd> {
        match self.shared.standing(&cold) {
            Standing::Passes => None,
            Standing::Marginal => {
                self.shared.consider(&cold);
                examined.saw_marginal = true;
                examined.gaps = true;
                None
            }
            Standing::Fails => {
                self.shared.consider(&cold);
                Some(BatchEnd::Failed(slot, Box::new(cold)))
            }
        }
    }

    /// One cold run of the program. If there is time, it gets enough to show that a time-out is firm.
    pub(super) fn run_cold(&self, case: Case, cutoff: Cutoff) -> Result<Option<Outcome>> {
        let limits = self.shared.runners.limits();
        let allowance = self
            .shared
            .closing()
            .time_left()
            .clamp(limits.time, rules::firm_time(limits));
        let outcome = self.shared.runners.run_cold(case, allowance, cutoff)?;
        if let Some(outcome) = &outcome
            && outcome.passed()
        {
            lock(&self.shared.nearest).consider(outcome);
        }
        Ok(outcome)
    }

    /// Runs the validator, the reference and the program, each in a new process. None if the input is
    /// not fit to judge by, or the cutoff is reached.
    pub(super) fn confirm(
        &mut self,
        input: &[u8],
        origin: InputOrigin,
        cutoff: Cutoff,
    ) -> Result<Option<Outcome>> {
        self.feeder
            .cold_case(input, origin)?
            .map_or(Ok(None), |case| self.run_cold(case, cutoff))
    }

    /// Runs a program that has no warm runner, against the batch's answer. The validator and the
    /// reference may have run warm, so before it is blamed they run again cold.
    fn run_unfiltered(
        &mut self,
        input: &[u8],
        origin: InputOrigin,
        index: usize,
        cutoff: Cutoff,
    ) -> Result<Option<Outcome>> {
        let expected = self.feeder.answers.get(index).map(<[u8]>::to_vec);
        match self.run_cold(Case::new(input, origin).answered(expected), cutoff)? {
            Some(failure) if !failure.passed() && self.shared.jury.warm => {
                match self.feeder.cold_case(input, origin)? {
                    Some(case) if case.expected == failure.case.expected => Ok(Some(failure)),
                    Some(case) => self.run_cold(case, Cutoff::NEVER),
                    None => Ok(None),
                }
            }
            outcome => Ok(outcome),
        }
    }

    pub(super) fn probe(&mut self, input: &[u8]) -> Result<Probe> {
        let mut inputs = Texts::default();
        inputs.push(input);
        if !self.feeder.answer_warm(&inputs)? {
            return Ok(Probe::Unfit);
        }
        self.outputs.clear();
        let started = Instant::now();
        let runner = self.advance(&inputs, Cutoff::NEVER)?;
        let quick = !rules::may_have_given_up(started.elapsed(), self.shared.runners.limits());
        Ok(match self.warm_result(input, 0)? {
            WarmResult::Right => Probe::Passes,
            WarmResult::NoOutput if runner == Runner::Cold || !quick => Probe::Unknown,
            WarmResult::NoOutput | WarmResult::Wrong => Probe::Fails,
        })
    }
}
