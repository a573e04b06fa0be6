//! Which leads are traps: those that a run shows, and those whose cure mends the failures and breaks nothing.

use super::scene::{Lead, Scene, Urgency};
use super::{COSTLY_TRAPS, TRAPS};
use crate::diagnose::Trap;
use crate::diagnose::trials::{Score, quality};
use crate::source::outline::Edit;

/// A cure that breaks nothing confirms its trap if it mends this share of the failures. The program may have other mistakes too.
const LEAST_MENDED: f64 = 0.3;
const FEWEST_MENDED: usize = 3;
const MOST_TRAPS: usize = 2;

struct Listed {
    kind: &'static str,
    lead: Lead,
    /// Its cures' places among the edits.
    cures: Vec<usize>,
}

fn mends(score: &Score) -> bool {
    let is_ample =
        score.mended == score.failing || score.is_complete && score.mended >= FEWEST_MENDED;
    score.broken == 0 && is_ample && score.mended_share() >= LEAST_MENDED
}

/// All the leads in a program.
pub(in crate::diagnose) struct Leads(Vec<Listed>);

impl Leads {
    /// Also gives the cures that are not yet among the scene's edits, which are to follow those.
    pub(in crate::diagnose) fn find(scene: &Scene) -> (Leads, Vec<Edit>) {
        let mut new = Vec::<Edit>::new();
        let mut listed = Vec::new();
        let is_relevant = |(kind, _): &(&str, _)| {
            !scene.signs.is_costly || scene.signs.is_small || COSTLY_TRAPS.contains(kind)
        };
        for (kind, find) in TRAPS.into_iter().filter(is_relevant) {
            for mut lead in find(scene) {
                let mut place = |edit: Edit| {
                    let known = scene
                        .edits
                        .iter()
                        .chain(&new)
                        .position(|other| other.is_same_as(&edit));
                    known.unwrap_or_else(|| {
                        new.push(edit);
                        scene.edits.len() + new.len() - 1
                    })
                };
                let cures = std::mem::take(&mut lead.edits)
                    .into_iter()
                    .map(&mut place)
                    .collect();
                listed.push(Listed { kind, lead, cures });
            }
        }
        (Leads(listed), new)
    }

    fn cures(&self, is_wanted: impl Fn(&Lead) -> bool) -> Vec<usize> {
        let mut cures = Vec::new();
        for &cure in self
            .0
            .iter()
            .filter(|it| is_wanted(&it.lead))
            .flat_map(|it| &it.cures)
        {
            if !cures.contains(&cure) {
                cures.push(cure);
            }
        }
        cures
    }

    /// Those of the traps that a run shows come first.
    pub(in crate::diagnose) fn urgent_cures(&self) -> Vec<usize> {
        [self.shown_cures(), self.unshown_cures()].concat()
    }

    pub(in crate::diagnose) fn unshown_cures(&self) -> Vec<usize> {
        self.cures(|lead| !lead.is_shown && lead.urgency == Urgency::First)
    }

    pub(in crate::diagnose) fn shown_cures(&self) -> Vec<usize> {
        self.cures(|lead| lead.is_shown)
    }

    pub(in crate::diagnose) fn last_resorts(&self) -> Vec<usize> {
        self.cures(|lead| lead.urgency == Urgency::LastResort)
    }

    /// The best confirmed lead of each kind, the surest first. Each comes with how nearly its cure mends the program.
    pub(in crate::diagnose) fn confirmed(&self, scores: &[Option<Score>]) -> Vec<(Trap, f64)> {
        let mut found = Vec::new();
        for Listed { kind, lead, cures } in self
            .0
            .iter()
            .filter(|it| it.lead.urgency != Urgency::LastResort)
        {
            let scores = cures.iter().filter_map(|&cure| scores[cure].as_ref());
            let mending = scores.filter(|score| mends(score));
            let best = mending.map(quality).max_by(f64::total_cmp);
            if best.is_some() || lead.is_shown {
                let trap = Trap {
                    kind,
                    line: lead.line,
                    why: lead.why.clone(),
                    cure: lead.cure.clone(),
                    explains_all: best == Some(1.0),
                };
                found.push((trap, best.unwrap_or(0.0), lead.is_shown));
            }
        }
        found.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut traps = Vec::<(Trap, f64)>::new();
        for (trap, quality, is_shown) in found {
            // Once one cure mends everything, another that mends a part only does so by chance.
            let is_explained = !is_shown && traps.iter().any(|(_, other)| *other == 1.0);
            if !is_explained
                && traps
                    .iter()
                    .all(|(known, _)| known.kind != trap.kind && known.line != trap.line)
            {
                traps.push((trap, quality));
            }
        }
        traps.truncate(MOST_TRAPS);
        traps
    }
}
