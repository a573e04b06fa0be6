//! One diagnosis from start to end.

use std::time::{Duration, Instant};

use super::fixing::{Vetted, fix};
use super::ranking::Ranking;
use super::samples::Samples;
use super::steps::Steps;
use super::trials::{Prepared, Trials};
use super::{Fix, Growth, Suspect, cases, cost, traps};
use crate::control::Progress;
use crate::error::Result;
use crate::input::Recipe;
use crate::instrument::dialect_of;
use crate::judge::{Case, Outcome, SanitizerFinding, Submission};
use crate::outline::{Mismatch, Outline};
use crate::run::Source;
use crate::threads::join;
use crate::verdict::Verdict;
use crate::words::{Text, grouped, why as say};

/// More samples than this long gives would add little.
const MOST_SAMPLING: Duration = Duration::from_secs(12);

/// The share of the time that goes to finding failing and passing inputs.
const SAMPLING_PERCENT: u32 = 35;

/// What is asked about, and how hard to look.
pub(crate) struct Inquiry<'a> {
    pub submission: &'a Submission<'a>,
    pub failure: &'a Outcome,
    pub sanitizer: Option<&'a SanitizerFinding>,
    /// The recipe that first made the program fail, if one did.
    pub recipe: Option<Recipe>,
    /// For the lines, and as long again for a fix.
    pub time: Duration,
    pub seed: u64,
    pub jobs: usize,
    pub wants_steps: bool,
}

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
    pub steps: Option<Steps>,
    pub notes: Vec<Text>,
}

/// Judges an edited source and searches it afresh, within a time.
pub(crate) type Vet<'a> = &'a dyn Fn(&Source, Duration) -> Result<Vetted>;

/// A stretch of time that has begun.
#[derive(Clone, Copy)]
pub(super) struct Clock {
    started: Instant,
    length: Duration,
}

impl Clock {
    pub(super) fn start(length: Duration) -> Clock {
        Clock {
            started: Instant::now(),
            length,
        }
    }

    pub(super) fn left(self) -> Duration {
        self.length.saturating_sub(self.started.elapsed())
    }

    pub(super) fn is_up(self) -> bool {
        self.left().is_zero()
    }

    /// One that starts now, with this many hundredths of what is left.
    pub(super) fn share(self, percent: u32) -> Clock {
        Clock::start(self.left() / 100 * percent)
    }
}

impl Inquiry<'_> {
    /// It looks for a fix only if it is given a way to vet one.
    pub(crate) fn diagnose(&self, vet: Option<Vet>) -> Result<Diagnosis> {
        let jury = self.submission.jury;
        jury.control.tell(Progress::Studying);
        let (clock, mut diagnosis, mut ranking) = (
            Clock::start(self.time),
            Diagnosis::default(),
            Ranking::default(),
        );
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
            let cost = cost::study(self, outline, clock.share(80), ranking)?;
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
        diagnosis
            .notes
            .extend(samples.trouble.clone().filter(|_| !is_merely_slow));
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
            ranking.weigh(outline, &samples, &trials);
            traps::of_the_edits(self, outline, is_stale, &samples, &trials, ranking);
            diagnosis.notes.extend(is_stale.then(say::cases_pass_alone));
        }
        if self.wants_steps {
            diagnosis.steps = Steps::record(self, outline)?;
            diagnosis
                .notes
                .extend(diagnosis.steps.is_none().then(say::cannot_step));
        }
        if let Some(vet) = vet {
            match fix(self, outline, &mut trials, ranking, is_merely_slow, vet)? {
                Ok(fix) => diagnosis.fix = Some(fix),
                Err(reason) => diagnosis.notes.push(reason),
            }
        }
        Ok(())
    }

    pub(super) fn mismatch(&self) -> Mismatch {
        let token = |text: &[u8], at: usize| {
            let (before, after) = text.split_at(at.min(text.len()));
            let start = before
                .iter()
                .rposition(u8::is_ascii_whitespace)
                .map_or(0, |blank| blank + 1);
            let length = after
                .iter()
                .position(u8::is_ascii_whitespace)
                .unwrap_or(after.len());
            String::from_utf8_lossy(&text[start..before.len() + length]).into_owned()
        };
        let Outcome {
            case,
            execution,
            judgement,
        } = self.failure;
        match (judgement.difference, &case.expected) {
            (Some([in_answer, in_output]), Some(answer)) => Mismatch {
                wrong: token(&execution.output, in_output),
                right: token(answer, in_answer),
            },
            _ => Mismatch::default(),
        }
    }

    /// Whether the failing input is too small to take any sound program long, or to take it deep.
    pub(super) fn is_small(&self) -> bool {
        let input = &self.failure.case.input;
        input.len() < 300
            && input
                .split(u8::is_ascii_whitespace)
                .all(|token| token.len() <= 2 || !token.iter().all(u8::is_ascii_digit))
    }
}
