//! What the edits and the coverage of failing and passing inputs say against each line.

use std::collections::BTreeMap;
use std::f64::consts::FRAC_1_SQRT_2;

use super::ranking::Ranking;
use super::samples::{Samples, reaching, suspicion};
use super::trials::{Score, Trials, quality};
use crate::source::outline::{Change, Host, Outline, Place};
use crate::words::{Text, why as say};

/// The suspicion of a line that every input reaches, which says nothing.
const NEUTRAL: f64 = FRAC_1_SQRT_2;
/// Coverage is weaker evidence than an edit that mends the program, so its suspicion counts for half.
const COVERAGE_WEIGHT: f64 = 0.5;
/// Among lines that are no more than neutral, suspicion only breaks ties.
const TIE_BREAK_WEIGHT: f64 = 0.02;
/// With no passing input to compare with, being reached only puts a line ahead of those that are not.
const REACHED_WEIGHT: f64 = 0.01;

/// Adds each line's best edit.
pub(super) fn weigh_edits(trials: &Trials, ranking: &mut Ranking) {
    let mut best = BTreeMap::<usize, (f64, &Score)>::new();
    for (edit, score) in trials.edits.iter().zip(&trials.scores) {
        let Some(score) = score else { continue };
        let is_about_all = edit.change == Change::Remedy && edit.host == Host::Whole;
        if score.mended == 0 || is_about_all {
            continue;
        }
        let weight = quality(score) * edit.change.weight();
        if best
            .get(&edit.line)
            .is_none_or(|(known, _)| weight >= *known)
        {
            best.insert(edit.line, (weight, score));
        }
    }
    for (line, (weight, score)) in best {
        ranking.add(line, weight, what_it_does(score));
    }
}

fn what_it_does(score: &Score) -> Text {
    let mends = match score.failing {
        1 => say::mends_it(),
        all if all == score.mended => say::mends_all(all),
        all => say::mends_some(score.mended, all),
    };
    match (score.passing, score.broken) {
        (0, _) => say::edit_alone(mends),
        (passing, 0) => say::edit_keeps(mends, passing),
        (passing, broken) => say::edit_breaks(mends, broken, passing),
    }
}

/// Adds how well reaching each line goes with failing.
pub(super) fn weigh_coverage(outline: &Outline, samples: &Samples, ranking: &mut Ranking) {
    let mut most_suspect = BTreeMap::<usize, (f64, usize)>::new();
    for (index, point) in outline.points.iter().enumerate() {
        let suspicion = suspicion(samples, index);
        if suspicion == 0.0 || matches!(point.place, Place::Entry | Place::Round) {
            continue;
        }
        if most_suspect
            .get(&point.line)
            .is_none_or(|(known, _)| suspicion >= *known)
        {
            most_suspect.insert(point.line, (suspicion, index));
        }
    }
    for (line, (suspicion, point)) in most_suspect {
        let (failing, all_failing) = reaching(&samples.failing, point);
        let (passing, all_passing) = reaching(&samples.passing, point);
        let weight = if all_passing == 0 {
            REACHED_WEIGHT
        } else {
            COVERAGE_WEIGHT * (suspicion - NEUTRAL).max(0.0) + TIE_BREAK_WEIGHT * suspicion
        };
        ranking.add(
            line,
            weight,
            say::runs_on(failing, all_failing, passing, all_passing),
        );
    }
}
