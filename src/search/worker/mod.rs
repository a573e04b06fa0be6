//! One thread of a search: it makes a batch's inputs, gets their answers, runs the program warm,
//! confirms failures cold, and audits passes cold.

mod supply;

use std::time::{Duration, Instant};

use super::Hunt;
use super::batch::{Batch, Special};
use crate::input::{Random, Shape, Style};
use crate::judge::Outcome;
use crate::problem::{Desk, Verdict};
use crate::run::process::Watch;
use crate::run::{Answers, Family, Limits, Texts, Tier, Warm};
use crate::words::{ErrorKind, Result};

/// A warm run that takes longer than this is left to a cold one, which can time it truly.
const WARM_PATIENCE: Duration = Duration::from_secs(1);
/// Audits may take this long at the start, and then this share of the time.
const AUDIT_GRANT: Duration = Duration::from_millis(12);
const AUDIT_SHARE: f64 = 0.02;

/// The time limit of a warm run.
fn warm_time(hunt: &Hunt) -> Duration {
    hunt.entrant.contestant.limits.time.min(WARM_PATIENCE)
}

pub(super) struct Worker<'a> {
    hunt: &'a Hunt<'a>,
    pub desk: Desk<'a>,
    warm: Option<Warm>,
    answers: Answers,
    outputs: Answers,
    audited: Duration,
    /// The runs in its batches so far, and the time that the program took for them.
    pace: (u64, Duration),
}

/// What came of a batch.
#[derive(Default)]
pub(super) struct Examined {
    pub runs: u64,
    pub enumerated: u64,
    /// Whether all of it was run, and passed.
    pub whole: bool,
    /// Whether an enumerated input was passed over.
    pub gaps: bool,
    pub listed_too_slow: bool,
    /// Whether a run was over the time limit, though by less than the limit again.
    pub marginal: bool,
    pub distrusted: bool,
    /// With its slot in the batch.
    pub failure: Option<(usize, Outcome)>,
    pub auditing: Duration,
}

/// What a warm run says of one input.
#[derive(PartialEq)]
pub(super) enum Warmly {
    Passes,
    Fails,
    Unknown,
}

impl<'a> Worker<'a> {
    pub(super) fn new(hunt: &'a Hunt<'a>) -> Self {
        let limits = Limits { time: warm_time(hunt), ..hunt.entrant.contestant.limits };
        let mut desk = hunt.jury.desk();
        desk.patience = hunt.patience;
        let warm = hunt.entrant.warm.clone().map(|program| Warm::new(program, limits, false));
        Worker {
            hunt,
            desk,
            warm,
            answers: Answers::default(),
            outputs: Answers::default(),
            audited: Duration::ZERO,
            pace: Default::default(),
        }
    }

    /// `late` ends warm work; only `overtaken` ends a cold run, which may be about to give a verdict.
    pub(super) fn examine(
        &mut self,
        batch: &mut Batch,
        below: Option<&Shape>,
        draws: bool,
        late: Watch,
        overtaken: Watch,
    ) -> Result<Examined> {
        let mut examined = Examined::default();
        if let Some(special) = batch.special.take() {
            examined.whole = self.special(&special, overtaken, &mut examined)?;
            batch.special = Some(special);
            return Ok(examined);
        }
        let made = self.make_inputs(batch, below, draws, late)?;
        let answered = self.get_answers(batch, late, &mut examined)?;
        let started = Instant::now();
        examined.whole = self.run(batch, late, overtaken, &mut examined)? && made && answered;
        // The first batch starts the runner, and one that fails waits for a cold run.
        if examined.whole && batch.slots.len() > 1 {
            self.pace = (
                self.pace.0 + examined.runs,
                self.pace.1 + started.elapsed().saturating_sub(examined.auditing),
            );
        }
        Ok(examined)
    }

    /// About how many runs it makes in a second.
    pub(super) fn rate(&self) -> f64 {
        (self.pace.0 + 10) as f64 / (self.pace.1.as_secs_f64() + 0.001)
    }

    fn special(&mut self, special: &Special, watch: Watch, examined: &mut Examined) -> Result<bool> {
        let (hunt, problem) = (self.hunt, self.hunt.jury.problem);
        let (name, input, stated) = match special {
            Special::Saved(name, input) => (name.as_str(), Some(input.clone()), None),
            Special::Fixed(index) => {
                let test = &problem.tests[*index];
                (
                    test.name.as_str(),
                    self.desk.fixed_test(test)?,
                    test.answer.as_ref().map(|answer| answer.text()).transpose()?,
                )
            }
            Special::Largest(number) => {
                let style = if number % 3 == 0 { Style::Largest } else { Style::Extreme };
                match self.desk.generate(Random::stream(hunt.search.seed, !number).word(), style) {
                    Err(error) if matches!(error.kind(), ErrorKind::Spec | ErrorKind::Generator) => {
                        ("", None, None)
                    }
                    input => ("", Some(input?), None),
                }
            }
        };
        let Some(input) = input else { return Ok(true) };
        // These start slowly, and their heaps are capped, so a warm run shows what a cold one would.
        let family = hunt.entrant.contestant.program.language.family;
        if matches!((special, family), (Special::Fixed(_), Family::Java | Family::JavaScript))
            && stated.is_none()
            && input.len() <= 4096
            && self.try_warm(&input)? == Some(Warmly::Passes)
        {
            examined.runs = 1;
            return Ok(true);
        }
        let expected = match stated {
            None if self.is_beyond_reference(&input) => None,
            None => self.answer(&input)?,
            stated => stated,
        };
        let Some(outcome) = self.cold(name, input, expected, watch)? else { return Ok(false) };
        examined.runs = 1;
        Ok(self.note(outcome, 0, examined))
    }

    /// Whether there is no reference, so that any output passes.
    fn is_blind(&self) -> bool {
        !self.hunt.jury.problem.has_reference()
    }

    fn accepts(&mut self, input: &[u8], index: usize) -> Result<bool> {
        match (self.outputs.get(index), self.answers.get(index)) {
            (Some(output), Some(expected)) => self.desk.accepts(input, expected, output),
            (output, _) => Ok(output.is_some() && self.is_blind()),
        }
    }

    /// One cold run, given time enough to tell a firm time-out from a marginal one if there is any.
    pub(super) fn cold(
        &mut self,
        name: &str,
        input: Vec<u8>,
        expected: Option<Vec<u8>>,
        watch: Watch,
    ) -> Result<Option<Outcome>> {
        let contestant = &self.hunt.entrant.contestant;
        let allowance = self.hunt.time_left().clamp(contestant.limits.time, 2 * contestant.limits.time);
        contestant.try_cold(&mut self.desk, name, input, expected, allowance, watch)
    }

    /// The whole of a test again, with nothing warm about it. None if the input is not to be judged by.
    pub(super) fn confirm(&mut self, input: &[u8], watch: Watch) -> Result<Option<Outcome>> {
        if self.desk.validator_objects(input)?.is_some() {
            return Ok(None);
        }
        match self.answer(input)? {
            None if !self.is_blind() => Ok(None),
            expected => self.cold("", input.to_vec(), expected, watch),
        }
    }

    /// Notes a cold outcome, and says whether the search goes on.
    fn note(&self, outcome: Outcome, slot: usize, examined: &mut Examined) -> bool {
        if outcome.verdict() == Verdict::Accepted {
            return true;
        }
        self.hunt.witness(&outcome);
        examined.marginal = !self.hunt.is_firm(&outcome);
        examined.gaps |= examined.marginal;
        examined.failure = (!examined.marginal).then_some((slot, outcome));
        examined.marginal
    }

    /// Runs the program on the inputs. True if it passed them all.
    fn run(&mut self, batch: &Batch, late: Watch, overtaken: Watch, examined: &mut Examined) -> Result<bool> {
        let Batch { inputs, marks, places, .. } = batch;
        let mut tier = Tier::Cold;
        self.outputs.clear();
        for (index, mark) in marks.iter().enumerate() {
            if index == self.outputs.len() {
                match &mut self.warm {
                    Some(warm) => tier = warm.advance(inputs, &mut self.outputs, late)?,
                    None if late.abandoned() => {}
                    None => self.outputs.push(None),
                }
                if index == self.outputs.len() {
                    return Ok(false);
                }
            }
            let input = inputs.get(index);
            let passed = self.accepts(input, index)?;
            // Beyond the audits that there is time for, a few are made at fixed places.
            let place = places.start + mark.slot as u64;
            let fixed_audit =
                place >= 3 && (place + 1).is_power_of_two() && (place + 1).trailing_zeros() % 3 == 2;
            let spare_audit = (index + 1 == marks.len() || place < 64)
                && self.audited < AUDIT_GRANT + self.hunt.started.elapsed().mul_f64(AUDIT_SHARE);
            if !passed || fixed_audit || spare_audit {
                let (answered, started) = (self.outputs.get(index).is_some(), Instant::now());
                let outcome = match tier {
                    Tier::Cold => {
                        self.cold("", input.to_vec(), self.answers.get(index).map(<[u8]>::to_vec), overtaken)?
                    }
                    _ => self.confirm(input, overtaken)?,
                };
                if passed {
                    self.audited += started.elapsed();
                    examined.auditing += started.elapsed();
                }
                let outcome = match outcome {
                    // The reference's warm answer is not to be relied on for a verdict either.
                    Some(outcome) if tier == Tier::Cold && self.blames_the_answer(&outcome) => {
                        self.recheck(outcome)?
                    }
                    outcome => outcome,
                };
                let Some(outcome) = outcome else {
                    if overtaken.abandoned() {
                        return Ok(false);
                    }
                    examined.gaps |= mark.listed && !passed;
                    continue;
                };
                if tier != Tier::Cold && self.contradicts(passed, answered, &outcome) {
                    self.note(outcome, mark.slot, examined);
                    self.hunt.distrust(tier);
                    examined.distrusted = true;
                    return Ok(false);
                }
                if !self.note(outcome, mark.slot, examined) {
                    examined.runs += 1;
                    return Ok(false);
                }
            }
            examined.runs += 1;
            examined.enumerated += u64::from(mark.listed && !examined.gaps);
        }
        Ok(true)
    }

    fn blames_the_answer(&self, outcome: &Outcome) -> bool {
        outcome.verdict() != Verdict::Accepted
            && self.hunt.jury.warm
            && self.hunt.jury.problem.native.is_none()
    }

    /// A cold failure, held against the validator and the reference run cold.
    fn recheck(&mut self, failure: Outcome) -> Result<Option<Outcome>> {
        if self.desk.validator_objects(&failure.input)?.is_none()
            && self.answer(&failure.input)? == failure.expected
        {
            return Ok(Some(failure));
        }
        self.confirm(&failure.input, Watch::default())
    }

    /// Whether a cold outcome shows that the warm runner gets this program wrong.
    fn contradicts(&self, passed_warm: bool, answered_warm: bool, cold: &Outcome) -> bool {
        match cold.verdict() {
            // A warm runner also declines what is long or large, and that is no fault of it.
            Verdict::Accepted => {
                let demanding = cold.execution.wall > warm_time(self.hunt) / 4
                    || cold.input.len().max(cold.execution.output.len()) > 1 << 20;
                !passed_warm && (answered_warm || !demanding)
            }
            Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded => false,
            _ => passed_warm,
        }
    }

    /// What a warm run makes of one input on its own. None if the input is not to be judged by.
    pub(super) fn try_warm(&mut self, input: &[u8]) -> Result<Option<Warmly>> {
        let mut inputs = Texts::default();
        inputs.push(input);
        self.answers.clear();
        self.outputs.clear();
        if self.desk.validate_all(&inputs, Watch::default())? != [true] {
            return Ok(None);
        }
        if self.is_blind() {
            self.answers.push(None);
        } else {
            self.desk.answer_more(&inputs, &mut self.answers, Watch::default())?;
            if self.answers.get(0).is_none() {
                return Ok(None);
            }
        }
        let (Some(warm), started) = (&mut self.warm, Instant::now()) else {
            return Ok(Some(Warmly::Unknown));
        };
        let tier = warm.advance(&inputs, &mut self.outputs, Watch::default())?;
        let quick = started.elapsed() < warm_time(self.hunt) / 2;
        let passed = self.accepts(input, 0)?;
        Ok(Some(match self.outputs.get(0) {
            _ if passed => Warmly::Passes,
            None if tier == Tier::Cold || !quick => Warmly::Unknown,
            _ => Warmly::Fails,
        }))
    }
}
