//! Choosing which edits to try, and building them: many in one program, or one alone.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::score::{Score, quality};
use crate::control::Cutoff;
use crate::diagnose::clock::Clock;
use crate::diagnose::inquiry::Inquiry;
use crate::diagnose::observer::{PATIENCE, is_right};
use crate::diagnose::ranking::Ranking;
use crate::diagnose::samples::{Sample, Samples, suspicion};
use crate::error::Result;
use crate::judge::Submission;
use crate::jury::Case;
use crate::run::{Flavor, Limits, Source, WarmProgram};
use crate::source::instrument::{Runs, Variants};
use crate::source::outline::{Change, Dialect, Edit, Host, Outline, Place};
use crate::threads::side_by_side;

/// So many edits go through the rounds together.
const TOGETHER: usize = 32;

/// The most edits with builds of their own that are tried for the lines.
fn most_alone(dialect: Dialect) -> usize {
    if dialect.is_typed() { 12 } else { 60 }
}

/// What the edits are tried for. For the lines, one that passes everything is enough.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Aim {
    Lines,
    Fix,
}

/// How many edits one build holds. Each takes gcc about a millisecond, and javac more.
fn in_one_build(dialect: Dialect) -> usize {
    if dialect == Dialect::Java { 600 } else { 1100 }
}

fn build(
    inquiry: &Inquiry,
    outline: &Outline,
    edits: &[Edit],
    chosen: &[usize],
    cutoff: Cutoff,
) -> Result<Option<Variants>> {
    let submission = inquiry.submission;
    Variants::build(
        &submission.jury.builder,
        &submission.program.source,
        outline,
        edits,
        chosen,
        cutoff,
    )
}

/// The scores of all threads, or the first error.
fn pooled(done: Vec<Result<Vec<(usize, Score)>>>) -> Result<Vec<(usize, Score)>> {
    Ok(done.into_iter().collect::<Result<Vec<_>>>()?.concat())
}

/// The first sample and those with counts, or all if none has any. One without counts may have run out of steps, and
/// an edit that is right would then spend its time on it.
fn quick_ones(samples: &[Sample]) -> Vec<&Sample> {
    let has_counts = samples.iter().any(|sample| sample.counts.is_some());
    (samples.iter().enumerate())
        .filter(|(place, sample)| *place == 0 || !has_counts || sample.counts.is_some())
        .map(|(_, sample)| sample)
        .collect()
}

/// A build of the likeliest kinds of edit, which can be made before any sample is at hand.
pub(crate) struct Prepared {
    chosen: HashSet<usize>,
    variants: Option<Variants>,
}

impl Prepared {
    pub(crate) fn new(inquiry: &Inquiry, outline: &Outline, edits: &[Edit]) -> Result<Prepared> {
        let mut chosen: Vec<usize> = (0..edits.len())
            .filter(|&index| {
                edits[index].host != Host::Whole && edits[index].change != Change::Guard
            })
            .collect();
        chosen.sort_by(|&a, &b| {
            edits[b]
                .change
                .weight()
                .total_cmp(&edits[a].change.weight())
        });
        chosen.truncate(in_one_build(outline.dialect));
        Ok(Prepared {
            variants: build(inquiry, outline, edits, &chosen, Cutoff::NEVER)?,
            chosen: chosen.into_iter().collect(),
        })
    }
}

pub(crate) struct Trials<'a, 't> {
    prepared: Option<Prepared>,
    pub(super) inquiry: &'a Inquiry<'a>,
    pub(super) outline: &'a Outline<'t>,
    samples: &'a Samples,
    pub edits: &'a [Edit],
    /// For each edit, once it has been tried.
    pub scores: Vec<Option<Score>>,
    /// For each edit that shares a build, that build.
    builds: Vec<Option<Arc<WarmProgram>>>,
    /// The edits that could matter and are still to be tried, the likeliest first.
    pub waiting: Vec<usize>,
}

impl<'a, 't> Trials<'a, 't> {
    pub(crate) fn new(
        inquiry: &'a Inquiry<'a>,
        outline: &'a Outline<'t>,
        samples: &'a Samples,
        edits: &'a [Edit],
        prepared: Option<Prepared>,
    ) -> Self {
        Trials {
            prepared,
            inquiry,
            outline,
            samples,
            edits,
            scores: vec![None; edits.len()],
            builds: vec![None; edits.len()],
            waiting: Vec::new(),
        }
    }

    /// The program with one edit.
    fn edited(&self, edit: usize) -> Source {
        self.inquiry
            .submission
            .program
            .source
            .with_text(self.edits[edit].whole(self.outline.text))
    }

    pub(super) fn may_matter(&self, edit: &Edit, sample: &Sample) -> bool {
        let is_global = self.outline.points[edit.point].place == Place::Global;
        let is_anywhere = edit.change != Change::Move || sample.counts.is_none();
        edit.host == Host::Whole && is_anywhere
            || sample.counts.is_some()
                && (is_global || edit.change == Change::Structure || sample.reaches(edit.point))
    }

    /// Tries these edits in order, each in a build of its own.
    pub(crate) fn try_cures(&mut self, cures: &[usize], clock: Clock) -> Result<()> {
        let is_due = |&index: &usize| self.scores[index].is_none();
        self.try_alone(
            &Vec::from_iter(cures.iter().copied().filter(is_due)),
            clock,
            true,
        )
    }

    /// Tries the edits but for those that are held back, the likeliest first, while there is time. Those that each need a build come last.
    pub(crate) fn try_all(
        &mut self,
        clock: Clock,
        ranking: &Ranking,
        held_back: &[usize],
    ) -> Result<()> {
        let suspicions: Vec<f64> = (0..self.outline.points.len())
            .map(|point| suspicion(self.samples, point))
            .collect();
        let promise = |edit: &Edit| {
            edit.change.weight() * (0.5 + suspicions[edit.point]) + ranking.standing(edit.line)
        };
        self.waiting = (0..self.edits.len())
            .filter(|index| self.scores[*index].is_none() && !held_back.contains(index))
            .filter(|&index| {
                self.samples
                    .failing
                    .iter()
                    .take(3)
                    .any(|sample| self.may_matter(&self.edits[index], sample))
            })
            .collect();
        self.waiting
            .sort_by(|&a, &b| promise(&self.edits[b]).total_cmp(&promise(&self.edits[a])));
        self.try_waiting(clock, Aim::Lines)
    }

    /// How many edits the lines still wait for. They need none once one has passed everything, and of those with
    /// builds of their own only the likeliest.
    pub(crate) fn untried_for_lines(&self) -> usize {
        if self.is_settled() {
            return 0;
        }
        let is_alone = |index: &usize| self.edits[*index].host == Host::Whole;
        let alone = self.waiting.iter().copied().filter(is_alone).count();
        let tried_alone = (0..self.edits.len())
            .filter(|index| is_alone(index) && self.scores[*index].is_some())
            .count();
        self.waiting.len() - alone
            + alone.min(most_alone(self.outline.dialect).saturating_sub(tried_alone))
    }

    /// Whether a likely edit has passed everything.
    pub(crate) fn is_settled(&self) -> bool {
        let passes_all =
            |score: &Option<Score>| score.as_ref().is_some_and(|score| quality(score) == 1.0);
        self.scores.iter().zip(self.edits).any(|(score, edit)| {
            edit.change.weight() >= Change::Addition.weight() && passes_all(score)
        })
    }

    /// For each point, the most that an edit of it has mended.
    fn leverage(&self) -> Vec<f64> {
        let mut most = vec![0.0f64; self.outline.points.len()];
        for (edit, score) in self.edits.iter().zip(&self.scores) {
            let mended = score.as_ref().map_or(0.0, |score| {
                score.mended_share() * (1.0 + score.kept_share())
            });
            most[edit.point] = most[edit.point].max(mended);
        }
        most
    }

    /// Goes on with those that are left.
    pub(crate) fn try_waiting(&mut self, clock: Clock, aim: Aim) -> Result<()> {
        let (mut alone, mut shared): (Vec<usize>, Vec<usize>) = self
            .waiting
            .iter()
            .partition(|&&index| self.edits[index].host == Host::Whole);
        let sharing = clock.share(if alone.is_empty() { 100 } else { 70 });
        if let Some(Prepared { chosen, variants }) = self.prepared.take() {
            shared.retain(|index| !chosen.contains(index));
            let chosen: Vec<usize> = self
                .waiting
                .iter()
                .copied()
                .filter(|index| chosen.contains(index))
                .collect();
            self.try_together(&chosen, variants, sharing)?;
        }
        // Most edits are new terms for conditions, and those go first where other edits have had an effect.
        let leverage = self.leverage();
        shared.sort_by(|&a, &b| {
            leverage[self.edits[b].point].total_cmp(&leverage[self.edits[a].point])
        });
        let is_enough = |trials: &Self| aim == Aim::Lines && trials.is_settled();
        let mut took = Duration::ZERO;
        for chosen in shared.chunks(in_one_build(self.outline.dialect)) {
            if sharing.left() <= took / 2 || is_enough(self) {
                break;
            }
            let started = Instant::now();
            let variants = build(
                self.inquiry,
                self.outline,
                self.edits,
                chosen,
                Cutoff::when(&|| sharing.is_up()),
            )?;
            self.try_together(chosen, variants, sharing)?;
            took = started.elapsed();
        }
        alone.sort_by(|&a, &b| {
            leverage[self.edits[b].point].total_cmp(&leverage[self.edits[a].point])
        });
        if aim == Aim::Lines {
            alone.truncate(most_alone(self.outline.dialect));
        }
        if !is_enough(self) {
            self.try_alone(&alone, clock, aim == Aim::Lines)?;
        }
        self.waiting.retain(|&index| self.scores[index].is_none());
        Ok(())
    }

    fn limits(&self) -> Limits {
        let limits = self.inquiry.submission.limits;
        let own = if self.inquiry.failure.timed_out() {
            Duration::ZERO
        } else {
            self.inquiry.failure.execution.time
        };
        // Java's first runs are slow, and starting it again is dear.
        let least = if self.outline.dialect == Dialect::Java {
            3 * PATIENCE
        } else {
            PATIENCE / 4
        };
        Limits {
            time: (5 * own).clamp(least, limits.time.max(least)),
            ..limits
        }
    }

    fn runs(&self, program: &Arc<WarmProgram>) -> Runs {
        Runs::new(
            program,
            self.limits(),
            self.inquiry.submission.jury.cancel(),
        )
    }

    /// The failing and the passing samples on which a shared build, with no edit chosen, does as the program does. On any
    /// other, every edit would seem to mend or to break it.
    fn faithful_samples(&self, runs: &mut Runs, clock: Clock) -> Result<[Vec<&'a Sample>; 2]> {
        let counted = |samples: &'a [Sample]| {
            samples
                .iter()
                .filter(|sample| sample.counts.is_some())
                .collect::<Vec<_>>()
        };
        let mut kinds = [
            counted(&self.samples.failing),
            counted(&self.samples.passing),
        ];
        for (kind, passes) in kinds.iter_mut().zip([false, true]) {
            let outputs = runs.each(
                kind.iter().map(|sample| {
                    (
                        Variants::argument(None, self.fuel(sample)),
                        &sample.case.input[..],
                    )
                }),
                Cutoff::when(&|| clock.is_up()),
            )?;
            let verdicts = (0..outputs.len())
                .map(|index| {
                    is_right(
                        self.inquiry.submission.jury,
                        &kind[index].case,
                        outputs.get(index),
                    )
                })
                .collect::<Result<Vec<_>>>()?;
            let mut verdicts = verdicts.into_iter();
            kind.retain(|_| verdicts.next() == Some(passes));
        }
        Ok(kinds)
    }

    fn try_together(
        &mut self,
        chosen: &[usize],
        variants: Option<Variants>,
        clock: Clock,
    ) -> Result<()> {
        let Some(Variants { program, held }) = variants else {
            return Ok(());
        };
        let mut runs = self.runs(&program);
        let kinds = self.faithful_samples(&mut runs, clock)?;
        let (held, refused): (Vec<usize>, Vec<usize>) = chosen
            .iter()
            .partition(|index| held.binary_search(index).is_ok());

        let longest = kinds[0]
            .iter()
            .take(3)
            .map(|sample| sample.case.input.len())
            .max()
            .unwrap_or(0);
        let mut groups = Vec::new();
        if !kinds[0].is_empty() {
            groups.extend(held.chunks(if longest > 1 << 16 { 2 } else { TOGETHER }));
        }
        let next = AtomicUsize::new(0);
        let first = [Some(runs)]
            .into_iter()
            .chain(std::iter::repeat_with(|| None))
            .take(self.inquiry.jobs);
        let done = side_by_side(first, |runs| {
            let mut runs = runs.unwrap_or_else(|| self.runs(&program)).of_edits();
            let mut done = Vec::new();
            while let Some(group) = groups.get(next.fetch_add(1, Relaxed))
                && !clock.is_up()
            {
                done.extend(self.go_through_rounds(&mut runs, group, &kinds, clock)?);
            }
            Ok(done)
        });
        for (index, score) in pooled(done)? {
            (self.scores[index], self.builds[index]) = (Some(score), Some(program.clone()));
        }
        refused
            .into_iter()
            .for_each(|index| self.scores[index] = Some(Score::default()));
        Ok(())
    }

    /// `needs_one` lets it stop once one of them has passed everything.
    fn try_alone(&mut self, chosen: &[usize], clock: Clock, needs_one: bool) -> Result<()> {
        let jury = self.inquiry.submission.jury;
        let kinds = [&self.samples.failing, &self.samples.passing].map(|kind| quick_ones(kind));
        let next = AtomicUsize::new(0);
        let done = side_by_side(0..self.inquiry.jobs, |_| {
            let mut done = Vec::new();
            let mut took = Duration::ZERO;
            while let Some(&index) = chosen.get(next.fetch_add(1, Relaxed))
                && clock.left() > took
            {
                let started = Instant::now();
                let built = jury.builder.warm(&self.edited(index), Flavor::Judged)?;
                // A build that has been paid for is worth its runs, however late it is.
                let clock = Clock::start(clock.left().max(started.elapsed()));
                match built {
                    Some(program) => done.extend(self.go_through_rounds(
                        &mut self.runs(&program).without_argument(),
                        &[index],
                        &kinds,
                        clock,
                    )?),
                    None => done.push((index, Score::default())),
                }
                took = started.elapsed();
                if needs_one && done.last().is_some_and(|(_, score)| quality(score) == 1.0) {
                    next.store(chosen.len(), Relaxed);
                }
            }
            Ok(done)
        });
        for (index, score) in pooled(done)? {
            self.scores[index] = Some(score);
        }
        Ok(())
    }

    /// Scores edits by the failing input alone, in a new process, as only that shows a program to be slow.
    pub(crate) fn try_on_the_slow_input(&mut self, chosen: &[usize], clock: Clock) -> Result<()> {
        let Inquiry {
            submission,
            failure,
            ..
        } = *self.inquiry;
        for &index in chosen.iter().take_while(|_| !clock.is_up()) {
            let Ok(edited) = Submission::build(submission.jury, &self.edited(index))? else {
                continue;
            };
            let outcome = edited.run_cold(
                failure.case.clone(),
                Duration::ZERO,
                Cutoff::when(&|| clock.is_up()),
            )?;
            // One that only just passes may have been lucky.
            let is_mended = outcome.is_some_and(|outcome| {
                outcome.passed() && 2 * outcome.time_for_the_judge() < edited.limits.time
            });
            self.scores[index] = Some(Score {
                failing: 1,
                mended: is_mended.into(),
                ..Score::default()
            });
        }
        Ok(())
    }

    /// Those of the edits that fail this case, as far as their shared builds show by the time.
    pub(crate) fn refuted_by(
        &self,
        case: &Case,
        edits: &[usize],
        clock: Clock,
    ) -> Result<Vec<usize>> {
        let submission = self.inquiry.submission;
        let is_late = || clock.is_up();
        let mut refuted = Vec::new();
        let mut left: Vec<(usize, &Arc<WarmProgram>)> = edits
            .iter()
            .filter_map(|&index| Some((index, self.builds[index].as_ref()?)))
            .collect();
        while let Some(&(_, program)) = left.first() {
            let alike: Vec<_> = left
                .extract_if(.., |(_, other)| Arc::ptr_eq(other, program))
                .take(256)
                .collect();
            let asked = alike.iter().map(|&(index, _)| {
                (
                    Variants::argument(Some(index), u64::from(u32::MAX)),
                    &case.input[..],
                )
            });
            let outputs = self
                .runs(program)
                .of_edits()
                .each(asked, Cutoff::when(&is_late))?;
            // With no output it may only have been slowed by its probes.
            for (at, &(index, _)) in alike.iter().enumerate().take(outputs.len()) {
                let is_shown = outputs.get(at).is_some() || case.input.len() < 1 << 10;
                if is_shown && !is_right(submission.jury, case, outputs.get(at))? {
                    refuted.push(index);
                }
            }
        }
        Ok(refuted)
    }
}
