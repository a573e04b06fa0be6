//! One diagnosis from start to end.

use std::time::Duration;

use super::clock::Clock;
use super::fixing::{Vet, fix};
use super::inquiry::Inquiry;
use super::ranking::Ranking;
use super::samples::Samples;
use super::steps::RunSteps;
use super::trials::{Prepared, Trials};
use super::{Fix, Growth, Suspect, cases, cost, evidence, traps};
use crate::control::Progress;
use crate::error::Result;
use crate::jury::Case;
use crate::source::instrument::dialect_of;
use crate::source::outline::Outline;
use crate::threads::join;
use crate::verdict::Verdict;
use crate::words::{Text, grouped, why as say};

/// More samples than this long gives would add little.
const MOST_SAMPLING: Duration = Duration::from_secs(12);

/// The share of the time that goes to finding failing and passing inputs.
const SAMPLING_PERCENT: u32 = 35;

#[derive(Default)]
pub(crate) struct Diagnosis {
    pub lines: Vec<Suspect>,
    /// Whether the program's lines could be compared, so that finding none says something.
    pub is_examined: bool,
    /// Whether the time ended with edits still to be tried.
    pub is_cut_short: bool,
    /// The passing input that is most like the failing one.
    pub nearest: Option<Case>,
    pub growth: Option<Growth>,
    pub fix: Option<Fix>,
    pub steps: Option<RunSteps>,
    pub notes: Vec<Text>,
}

impl Inquiry<'_> {
    /// It looks for a fix only if it is given a way to vet one.
    pub(crate) fn diagnose(&self, vet: Option<Vet>) -> Result<Diagnosis> {
        let jury = self.submission.jury;
        jury.control.tell(Progress::Studying);
        let clock = Clock::start(self.time);
        let mut diagnosis = Diagnosis::default();
        let mut ranking = Ranking::default();
        traps::of_the_run(self, &mut ranking);
        match self.submission.parsed() {
            Some(parsed) => {
                self.look_inside(&parsed.outline(), clock, vet, &mut ranking, &mut diagnosis)?
            }
            None => {
                let language = &self.submission.program.language;
                diagnosis.notes.push(match dialect_of(language) {
                    Some(_) => say::cannot_parse(),
                    None => say::other_language(&language.name),
                });
                if self.failure.timed_out() {
                    diagnosis.growth = super::growth::measure(self, clock)?.growth;
                }
            }
        }
        diagnosis.lines = ranking.suspects();
        jury.cancel().check()?;
        Ok(diagnosis)
    }

    fn look_inside(
        &self,
        outline: &Outline,
        clock: Clock,
        vet: Option<Vet>,
        ranking: &mut Ranking,
        diagnosis: &mut Diagnosis,
    ) -> Result<()> {
        let is_costly = matches!(
            self.failure.verdict(),
            Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded
        );
        let mut is_merely_slow = false;
        if is_costly {
            let cost = cost::measure(self, outline, clock.share(80), ranking)?;
            is_merely_slow = !cost.is_endless && !self.is_small() || cost.growth.is_some();
            diagnosis.growth = cost.growth;
        }
        let edits = outline.edits(&self.mismatch());
        // The first builds are not counted against the time, or a slow compiler would leave none for the edits.
        let left = clock.left();
        let (sampled, prepared) = std::thread::scope(|scope| {
            let prepared = scope.spawn(|| {
                (!is_merely_slow)
                    .then(|| Prepared::new(self, outline, &edits))
                    .transpose()
            });
            let most = if is_merely_slow {
                MOST_SAMPLING / 6
            } else {
                MOST_SAMPLING
            };
            (
                Samples::gather(self, (left / 100 * SAMPLING_PERCENT).min(most)),
                join(prepared),
            )
        });
        let (samples, sampling_time) = sampled?;
        let clock = Clock::start(left.saturating_sub(sampling_time).max(left / 2));
        if !is_merely_slow {
            diagnosis.notes.extend(samples.trouble.clone());
        }
        diagnosis.is_examined = samples.trouble.is_none();
        diagnosis.nearest = samples.nearest_passing(self)?;
        traps::of_the_counts(self, outline, &samples, ranking);

        let mut trials = Trials::new(self, outline, &samples, &edits, prepared?);
        if !is_merely_slow {
            let is_stale = cases::each_passes_alone(self, clock.share(20))?;
            trials.try_all(clock, ranking)?;
            let untried = trials.untried_for_lines();
            if untried > 0 && diagnosis.is_examined {
                diagnosis.is_cut_short = true;
                diagnosis.notes.push(say::unfinished(grouped(untried)));
            }
            evidence::weigh_edits(&trials, ranking);
            evidence::weigh_coverage(outline, &samples, ranking);
            traps::of_the_edits(self, outline, is_stale, &samples, &trials, ranking);
            if is_stale {
                diagnosis.notes.push(say::cases_pass_alone());
            }
        }
        if self.wants_steps {
            diagnosis.steps = RunSteps::record(self, outline)?;
            if diagnosis.steps.is_none() {
                diagnosis.notes.push(say::cannot_step());
            }
        }
        if let Some(vet) = vet {
            match fix(self, outline, &mut trials, ranking, is_merely_slow, vet)? {
                Ok(fix) => diagnosis.fix = Some(fix),
                Err(reason) => diagnosis.notes.push(reason),
            }
        }
        Ok(())
    }
}
