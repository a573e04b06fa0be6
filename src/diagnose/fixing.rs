//! The first edit, or pair of edits, that a tutor would write and that stands up to every test.

use super::clock::Clock;
use super::condition::Behaviour;
use super::inquiry::Inquiry;
use super::observer::{Observation, Observer, spread};
use super::ranking::Ranking;
use super::traps::Leads;
use super::trials::{Aim, Trials, quality};
use super::vetting::{self, Vet, Vetted};
use crate::control::Cutoff;
use crate::error::Result;
use crate::judge::Submission;
use crate::jury::Case;
use crate::run::Source;
use crate::source::outline::{Change, Outline};

/// So many edits that mend a part are each given a second.
const MOST_FIRST_EDITS: usize = 3;
/// The program with a first edit is observed on so many inputs.
const SECOND_OBSERVATIONS: usize = 400;
/// How much a line's standing counts beside an edit's own promise.
const STANDING_WEIGHT: f64 = 0.2;

/// A source that has stood up to every test.
pub(super) struct Mended {
    pub source: String,
    /// How many it passed.
    pub inputs: u64,
    /// That of its edit, or of the first of two. None for a guard that answers one case, which would hide any mistake.
    pub line: Option<usize>,
}

pub(super) enum Fixing {
    Found(Mended),
    NoneFound,
    OutOfTime,
}

/// What a search for a fix starts from.
pub(super) struct Fixer<'a, 't> {
    pub inquiry: &'a Inquiry<'a>,
    pub outline: &'a Outline<'t>,
    pub observations: &'a [Observation],
    pub leads: &'a Leads,
    pub ranking: &'a Ranking,
    pub vet: Vet<'a>,
    pub clock: Clock,
    /// Made when they are first needed.
    pub cases: Option<Vec<Case>>,
    /// The edits that are no fix, each with the case that showed it if it came to that.
    pub refuted: Vec<(usize, Option<Case>)>,
}

impl Fixer<'_, '_> {
    /// For a program that is only slow, no small input tells a cure from any other edit.
    pub(super) fn by_cures(&mut self, trials: &Trials, cures: &[usize]) -> Result<Fixing> {
        for &cure in cures {
            match self.try_edit(trials, cure)? {
                Fixing::NoneFound => {}
                ended => return Ok(ended),
            }
        }
        Ok(Fixing::NoneFound)
    }

    pub(super) fn by_edits(&mut self, trials: &mut Trials) -> Result<Fixing> {
        let mut fixing = self.by_one_edit(trials)?;
        if matches!(fixing, Fixing::NoneFound) {
            trials.try_waiting(self.clock.share(25), Aim::Fix)?;
            trials.try_cures(&self.leads.last_resorts(), self.clock.share(40))?;
            fixing = self.by_one_edit(trials)?;
        }
        if !matches!(fixing, Fixing::NoneFound) {
            return Ok(fixing);
        }
        if !self.inquiry.has_first_edit {
            for first in self.first_edits(trials) {
                match self.by_second_edit(trials, first)? {
                    Fixing::NoneFound if !self.clock.is_up() => {}
                    Fixing::Found(mended) => {
                        let line = mended.line.and(self.line_of(trials, first));
                        return Ok(Fixing::Found(Mended { line, ..mended }));
                    }
                    _ => return Ok(Fixing::OutOfTime),
                }
            }
        }
        Ok(if trials.waiting.is_empty() {
            Fixing::NoneFound
        } else {
            Fixing::OutOfTime
        })
    }

    fn by_one_edit(&mut self, trials: &Trials) -> Result<Fixing> {
        let mut left = self.ranked(trials, |index| {
            trials.scores[index]
                .as_ref()
                .is_some_and(|score| score.is_nearly_perfect())
        });
        left.retain(|index| self.refuted.iter().all(|(other, _)| other != index));
        while !left.is_empty() {
            match self.try_edit(trials, left.remove(0))? {
                Fixing::NoneFound => {}
                ended => return Ok(ended),
            }
            // What has broken one edit is likely to break those like it, and is cheap to try on them.
            if let Some((_, Some(case))) = self.refuted.last().cloned() {
                let alike = trials.refuted_by(&case, &left, self.clock.share(15))?;
                left.retain(|index| !alike.contains(index));
                self.refuted
                    .extend(alike.into_iter().map(|index| (index, None)));
            }
        }
        Ok(Fixing::NoneFound)
    }

    fn try_edit(&mut self, trials: &Trials, index: usize) -> Result<Fixing> {
        let Some(source) = self.outline.as_a_fix(&trials.edits[index]) else {
            self.refuted.push((index, None));
            return Ok(Fixing::NoneFound);
        };
        if self.cases.is_none() {
            self.cases = vetting::cases(self.inquiry, self.observations, self.clock)?;
        }
        let Some(cases) = &self.cases else {
            return Ok(Fixing::OutOfTime);
        };
        if self.clock.is_up() {
            return Ok(Fixing::OutOfTime);
        }
        // Judging a slow program takes long, and one that has been begun is worth finishing.
        let time = self.clock.left() + self.inquiry.time;
        let edited = self
            .inquiry
            .submission
            .program
            .source
            .with_text(source.clone());
        Ok(match (self.vet)(&edited, cases, time)? {
            Vetted::Passes(inputs) => Fixing::Found(Mended {
                source,
                inputs,
                line: self.line_of(trials, index),
            }),
            Vetted::OutOfTime => Fixing::OutOfTime,
            Vetted::Fails(case) => {
                self.refuted.push((index, case));
                Fixing::NoneFound
            }
        })
    }

    fn line_of(&self, trials: &Trials, index: usize) -> Option<usize> {
        (!self.leads.last_resorts().contains(&index)).then(|| trials.edits[index].line)
    }

    /// The chosen ones among the tried edits, the likeliest first.
    fn ranked(&self, trials: &Trials, is_chosen: impl Fn(usize) -> bool) -> Vec<usize> {
        let held_back = self.leads.last_resorts();
        let promise = |index: usize| {
            let edit = &trials.edits[index];
            if held_back.contains(&index) {
                return 0.0;
            }
            trials.scores[index].as_ref().map_or(0.0, quality) * edit.change.weight()
                + STANDING_WEIGHT * self.ranking.standing(edit.line)
        };
        let mut chosen = Vec::from_iter((0..trials.edits.len()).filter(|&index| is_chosen(index)));
        chosen.sort_by(|&a, &b| promise(b).total_cmp(&promise(a)));
        chosen
    }

    /// Edits that mend some failures and break nothing, and the cures of traps that a run has shown. No two are on one line.
    fn first_edits(&self, trials: &Trials) -> Vec<usize> {
        let shown = self.leads.shown_cures();
        let held_back = self.leads.last_resorts();
        let is_a_step = |index: usize| {
            let is_plausible =
                !matches!(trials.edits[index].change, Change::Override | Change::Guard)
                    && !held_back.contains(&index);
            trials.scores[index].as_ref().is_some_and(|score| {
                is_plausible && score.broken == 0 && (score.mended > 0 || shown.contains(&index))
            })
        };
        let mut firsts = Vec::<usize>::new();
        for index in self.ranked(trials, is_a_step) {
            let edit = &trials.edits[index];
            if firsts.len() < MOST_FIRST_EDITS
                && firsts
                    .iter()
                    .all(|&other| trials.edits[other].line != edit.line)
                && self.outline.as_a_fix(edit).is_some()
            {
                firsts.push(index);
            }
        }
        firsts
    }

    /// Diagnoses the program with its first edit made, on a failure that is left.
    fn by_second_edit(&self, trials: &Trials, first: usize) -> Result<Fixing> {
        let original = self.inquiry.submission;
        let edited = original.program.source.with_text(
            self.outline
                .as_a_fix(&trials.edits[first])
                .unwrap_or_default(),
        );
        let Ok(submission) = Submission::build_for_search(original.jury, &edited)? else {
            return Ok(Fixing::NoneFound);
        };
        let refuting = self
            .refuted
            .iter()
            .filter(|(index, _)| *index == first)
            .filter_map(|(_, case)| case.clone());
        let observed = spread(
            Vec::from_iter(self.observations.iter().map(|it| it.case.clone())),
            SECOND_OBSERVATIONS,
        );
        let asked = Inquiry {
            submission: &submission,
            sanitizer: None,
            has_first_edit: true,
            wants_steps: false,
            ..*self.inquiry
        };
        let mut observations = Observer::new(&asked)
            .observe(refuting.chain(observed).collect(), self.clock.share(15))?;
        observations.sort_by_key(|it| (it.passes, it.case.input.len()));
        let Some(left) = observations.first().filter(|it| !it.passes) else {
            return Ok(Fixing::NoneFound);
        };
        let outcome = submission.run_cold(
            left.case.clone(),
            submission.limits.time,
            Cutoff::when(&|| self.clock.is_up()),
        )?;
        let asked_about = std::slice::from_ref(&self.inquiry.failure.case);
        let vet = |source: &Source, cases: &[Case], time| {
            (self.vet)(source, &[asked_about, cases].concat(), time)
        };
        match outcome.filter(|outcome| !outcome.passed()) {
            Some(failure) => Inquiry {
                failure: &failure,
                time: self.clock.left(),
                ..asked
            }
            .second_edit(
                &Behaviour {
                    observations,
                    ..Behaviour::default()
                },
                &vet,
            ),
            None => Ok(Fixing::NoneFound),
        }
    }
}
