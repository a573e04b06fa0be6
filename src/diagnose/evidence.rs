//! What the edits and the coverage of failing and passing inputs say against each line.

use std::collections::BTreeMap;
use std::f64::consts::FRAC_1_SQRT_2;

use super::condition::Flaw;
use super::flips::WrongTurn;
use super::inquiry::Inquiry;
use super::origin::lines_of_the_output;
use super::ranking::Ranking;
use super::samples::{Samples, reaching, suspicion};
use super::trials::{Score, Trials, quality};
use crate::source::outline::{Change, Host, Outline, Place, Point, ancestors};
use crate::words::{Text, why as say};

/// The suspicion of a line that every input reaches, which says nothing.
const NEUTRAL: f64 = FRAC_1_SQRT_2;
/// Coverage is weaker evidence than an edit that mends the program, so its suspicion counts for half.
const COVERAGE_WEIGHT: f64 = 0.5;
/// Among lines that are no more than neutral, suspicion only breaks ties.
const TIE_BREAK_WEIGHT: f64 = 0.02;
/// With no passing input to compare with, being reached only puts a line ahead of those that are not.
const REACHED_WEIGHT: f64 = 0.01;
pub(super) const CRASH_WEIGHT: f64 = 0.45;
/// That of a line which is known only to decide what is printed, and how.
const PRINTING_WEIGHT: f64 = 0.3;
/// A condition may turn wrongly on a value that an earlier line got wrong, so this is less than any mending edit's.
const TURN_WEIGHT: f64 = 0.22;
const MOST_TURNS: usize = 2;
/// An edit is worth a sentence if it mends this share of the failing inputs, and keeps this share of the passing ones.
const MOSTLY: f64 = 0.5;
const KEPT: f64 = 0.9;
/// Coverage is, if all the failing inputs reach a line and no more than one in so many passing ones do.
const RARELY: usize = 5;

/// Adds each line's best edit.
pub(super) fn weigh_edits(trials: &Trials, turns: &[WrongTurn], ranking: &mut Ranking) {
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
    let is_settled = trials.is_settled();
    for (line, (weight, score)) in best {
        // Beside an edit that mends everything, one that mends a part is weak evidence.
        let is_outdone = is_settled && quality(score) < 1.0;
        // A wrong turn tells a learner more than that some change mends a part.
        let turns_wrongly =
            quality(score) < 1.0 && turns.iter().any(|it| it.line == line && it.is_certain);
        match what_it_does(score) {
            Some(_) if turns_wrongly && !is_outdone => {
                ranking.add(line, weight, say::always_turns_wrongly())
            }
            Some(reason) if !is_outdone => ranking.add(line, weight, reason),
            _ => ranking.add_quietly(line, weight),
        }
    }
}

/// None if that is too little to tell a learner.
fn what_it_does(score: &Score) -> Option<Text> {
    match (score.failing, score.broken) {
        _ if score.mended_share() < MOSTLY || score.kept_share() < KEPT => None,
        (1, 0) => Some(say::mends_it()),
        (all, 0) if all == score.mended => Some(say::mends_all()),
        (_, 0) => Some(say::mends_most()),
        _ => Some(say::mends_and_breaks()),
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
        if failing == all_failing && all_passing >= RARELY && RARELY * passing <= all_passing {
            ranking.add(
                line,
                weight,
                if passing == 0 {
                    say::runs_only_on_failing()
                } else {
                    say::runs_mostly_on_failing()
                },
            );
        } else {
            ranking.add_quietly(line, weight);
        }
    }
}

/// Has the edits of a condition that turns wrongly tried early, and puts its line ahead of like ones.
pub(super) fn weigh_turns(turns: &[WrongTurn], ranking: &mut Ranking) {
    for turn in turns {
        ranking.add_quietly(turn.line, TURN_WEIGHT * turn.share.powi(2));
    }
}

/// Gives the likeliest of those conditions their reason, unless an edit has given a better one.
pub(super) fn name_turns(mut turns: Vec<WrongTurn>, ranking: &mut Ranking) {
    turns.sort_by(|a, b| {
        ranking
            .standing(b.line)
            .total_cmp(&ranking.standing(a.line))
    });
    for turn in turns.into_iter().take(MOST_TURNS) {
        let reason = if turn.is_certain {
            say::always_turns_wrongly()
        } else {
            say::often_turns_wrongly()
        };
        ranking.add(turn.line, 0.0, reason);
    }
}

/// Where nothing else stands out, adds the few lines that work out the output.
pub(super) fn weigh_origin(outline: &Outline, samples: &Samples, ranking: &mut Ranking) {
    if ranking.suspects().is_empty() {
        for (line, reason) in lines_of_the_output(outline, &samples.failing[0]) {
            ranking.add(line, PRINTING_WEIGHT, reason);
        }
    }
}

/// Adds the line of the crash, or of the sanitizer's finding. It is often only where an earlier mistake shows, so an edit that
/// mends everything may outweigh it.
pub(super) fn weigh_crash(inquiry: &Inquiry, ranking: &mut Ranking) {
    let crash = inquiry
        .failure
        .crash()
        .and_then(|crash| Some((crash.line?, say::stops_here(&crash.kind))));
    let finding = inquiry
        .sanitizer
        .and_then(|finding| Some((finding.line?, say::sanitizer_here(&finding.message))));
    if let Some((line @ 1.., reason)) = finding.or(crash) {
        ranking.add(line, CRASH_WEIGHT, reason);
    }
}

/// Where nothing is printed, adds the condition that keeps the program from its printing.
pub(super) fn weigh_silence<'t>(outline: &Outline<'t>, samples: &Samples, ranking: &mut Ranking) {
    let own = &samples.failing[0];
    let output = own
        .counts
        .as_ref()
        .and_then(|counts| counts.output.as_deref());
    if !output.is_some_and(|output| output.trim_ascii().is_empty()) {
        return;
    }
    let reached_tests = outline
        .points
        .iter()
        .enumerate()
        .filter(|(index, point)| point.place == Place::Condition && own.reaches(*index));
    let guards_printing = |point: &&Point<'t>| {
        let statement =
            ancestors(point.node).find(|outer| outer.child_by_field_name("condition").is_some());
        statement.is_some_and(|it| it.kind() == "if_statement" && outline.has_printing(it))
    };
    if let Some(test) = reached_tests.map(|(_, point)| point).rfind(guards_printing) {
        ranking.add(test.line, PRINTING_WEIGHT, say::keeps_from_printing());
    }
}

/// Where only the form of the output is wrong, adds the one line that prints it.
pub(super) fn weigh_form(
    outline: &Outline,
    samples: &Samples,
    flaw: Option<&Flaw>,
    ranking: &mut Ranking,
) {
    let printing = outline
        .points
        .iter()
        .enumerate()
        .filter(|(index, point)| outline.prints(point) && samples.failing[0].reaches(*index));
    if let ([(_, only)], Some(Flaw::OtherSpacing | Flaw::OtherCase | Flaw::OtherSpelling)) =
        (&Vec::from_iter(printing)[..], flaw)
    {
        ranking.add(only.line, PRINTING_WEIGHT, say::prints_in_another_form());
    }
}
