//! The lines in order, each with its evidence.

use std::collections::BTreeMap;
use std::f64::consts::FRAC_1_SQRT_2;

use super::Suspect;
use super::samples::{Sample, Samples};
use super::trials::{Score, Trials};
use crate::outline::{Change, Host, Outline, Place};
use crate::words::{Text, why as say};

const MOST_LINES: usize = 5;
/// A line with less than this does not stand out. Nor does one with less than a share of the first's.
const LEAST: f64 = 0.1;
const LEAST_SHARE: f64 = 0.1;

/// What a trap that a run shows is worth, which no edit comes up to.
pub(super) const CERTAIN: f64 = 3.0;

#[derive(Default)]
struct Line {
    score: f64,
    /// Its weightiest piece of evidence, with its weight.
    reason: Option<(f64, Text)>,
}

#[derive(Default)]
pub(super) struct Ranking {
    lines: BTreeMap<usize, Line>,
    /// Whether reading or printing has been found to be the cost.
    pub blames_a_stream: bool,
}

/// How many of the samples with counts reach a point, and how many there are.
fn reaching(samples: &[Sample], point: usize) -> (usize, usize) {
    let counted = samples.iter().filter(|sample| sample.counts.is_some());
    (
        counted
            .clone()
            .filter(|sample| sample.reaches(point))
            .count(),
        counted.count(),
    )
}

/// Ochiai's measure of how well reaching a point goes with failing, as if there were as many passing
/// inputs as failing ones.
pub(super) fn suspicion(samples: &Samples, point: usize) -> f64 {
    let [failing, passing] = [&samples.failing, &samples.passing]
        .map(|kind| reaching(kind, point))
        .map(|(reached, all)| reached as f64 / all.max(1) as f64);
    if failing > 0.0 {
        failing / (failing + passing).sqrt()
    } else {
        0.0
    }
}

/// How nearly an edit mends the program, from 0 to 1.
pub(super) fn quality(score: &Score) -> f64 {
    let nearly = score.mended_share().sqrt() * score.kept_share().powi(4);
    if score.is_complete && score.broken == 0 && score.mended_share() == 1.0 {
        1.0
    } else {
        0.85 * nearly
    }
}

impl Ranking {
    pub(super) fn add(&mut self, line: usize, weight: f64, reason: Text) {
        let line = self.lines.entry(line).or_default();
        line.score += weight;
        if line
            .reason
            .as_ref()
            .is_none_or(|(heaviest, _)| weight > *heaviest)
        {
            line.reason = Some((weight, reason));
        }
    }

    pub(super) fn standing(&self, line: usize) -> f64 {
        self.lines.get(&line).map_or(0.0, |line| line.score)
    }

    /// Adds what the edits and the counts show.
    pub(super) fn weigh(&mut self, outline: &Outline, samples: &Samples, trials: &Trials) {
        let mut by_line = BTreeMap::<usize, Vec<(f64, &Score)>>::new();
        for (edit, score) in trials.edits.iter().zip(&trials.scores) {
            let is_about_all = edit.change == Change::Remedy && edit.host == Host::Whole;
            if let Some(score) = score
                .as_ref()
                .filter(|score| score.mended != 0 && !is_about_all)
            {
                by_line
                    .entry(edit.line)
                    .or_default()
                    .push((quality(score) * edit.change.weight(), score));
            }
        }
        for (line, edits) in by_line {
            let Some(&(best, score)) = edits.iter().max_by(|a, b| a.0.total_cmp(&b.0)) else {
                continue;
            };
            let mended = score.mended;
            let mends = match score.failing {
                1 => say::mends_it(),
                all if all == mended => say::mends_all(all),
                all => say::mends_some(mended, all),
            };
            let reason = match (score.passing, score.broken) {
                (0, _) => say::edit_alone(mends),
                (passing, 0) => say::edit_keeps(mends, passing),
                (passing, broken) => say::edit_breaks(mends, broken, passing),
            };
            self.add(line, best, reason);
        }
        let mut best = BTreeMap::<usize, (f64, usize)>::new();
        for (index, point) in outline
            .points
            .iter()
            .enumerate()
            .filter(|(_, point)| !matches!(point.place, Place::Entry | Place::Round))
        {
            let known = best.entry(point.line).or_default();
            *known = [*known, (suspicion(samples, index), index)]
                .into_iter()
                .max_by(|a, b| a.0.total_cmp(&b.0))
                .unwrap_or_default();
        }
        for (line, (suspicion, point)) in best
            .into_iter()
            .filter(|(_, (suspicion, _))| *suspicion > 0.0)
        {
            let ((failing, all_failing), (passing, all_passing)) = (
                reaching(&samples.failing, point),
                reaching(&samples.passing, point),
            );
            let weight = if all_passing == 0 {
                0.01
            } else {
                0.5 * (suspicion - FRAC_1_SQRT_2).max(0.0) + 0.02 * suspicion
            };
            self.add(
                line,
                weight,
                say::runs_on(failing, all_failing, passing, all_passing),
            );
        }
    }

    pub(super) fn suspects(&self) -> Vec<Suspect> {
        let mut lines: Vec<_> = self.lines.iter().collect();
        lines.sort_by(|a, b| b.1.score.total_cmp(&a.1.score));
        let least = lines.first().map_or(0.0, |(_, first)| {
            (LEAST_SHARE * first.score.min(1.5)).max(LEAST)
        });
        let suspect = |(&line, about): (&usize, &Line)| {
            Some(Suspect {
                line,
                reason: about.reason.clone()?.1,
            })
        };
        lines
            .into_iter()
            .take(MOST_LINES)
            .filter(|(_, line)| line.score >= least)
            .filter_map(suspect)
            .collect()
    }
}
