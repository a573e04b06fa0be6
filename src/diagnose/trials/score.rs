//! What one edit did to the failing and the passing inputs.

/// What one edit did.
#[derive(Clone, Default)]
pub(crate) struct Score {
    /// The failing samples that it was tried on.
    pub failing: usize,
    /// How many of those it mended.
    pub mended: usize,
    /// The passing samples that it was tried on.
    pub passing: usize,
    /// Of those, the ones that never reach it, and so say nothing for it.
    pub out_of_reach: usize,
    pub broken: usize,
    /// Whether it has failed on an input that is surely valid.
    pub is_refuted: bool,
    /// Whether a run of it has crashed, or run out of steps.
    pub has_crashed: bool,
    /// Whether it has been through all the rounds.
    pub is_complete: bool,
}

impl Score {
    pub(in crate::diagnose) fn mended_share(&self) -> f64 {
        self.mended as f64 / self.failing.max(1) as f64
    }

    pub(in crate::diagnose) fn kept_share(&self) -> f64 {
        1.0 - self.broken as f64 / (self.passing - self.out_of_reach).max(1) as f64
    }

    /// Whether it passed everything, but perhaps for one input that may be invalid.
    pub(in crate::diagnose) fn is_nearly_perfect(&self) -> bool {
        self.is_complete && !self.is_refuted && self.failing - self.mended + self.broken <= 1
    }

    /// Adds the result on one sample. `is_sure` is whether that is surely valid.
    pub(super) fn count(&mut self, was_failing: bool, passes: bool, is_sure: bool) {
        self.is_refuted |= !passes && is_sure;
        if was_failing {
            self.failing += 1;
            self.mended += usize::from(passes);
        } else {
            self.passing += 1;
            self.broken += usize::from(!passes);
        }
    }

    pub(super) fn goes_on_to(&self, round: usize) -> bool {
        match round {
            0 => true,
            // A crash or an endless loop costs far more than a run that ends.
            1 => !self.has_crashed,
            2 => self.mended != 0,
            3 => self.mended != 0 && self.broken <= 2,
            _ => self.mended_share() >= 0.3 && self.kept_share() >= 0.9,
        }
    }
}

/// Breaking a passing input says more against an edit than mending a failing one says for it.
const BREAKING_WEIGHT: i32 = 4;
/// The most that an edit gets unless it is seen to mend everything, so that one which does always comes first.
const BEST_PARTIAL: f64 = 0.85;

/// How nearly an edit mends the program, from 0 to 1.
pub(crate) fn quality(score: &Score) -> f64 {
    if score.is_complete && score.broken == 0 && score.mended_share() == 1.0 {
        return 1.0;
    }
    BEST_PARTIAL * score.mended_share().sqrt() * score.kept_share().powi(BREAKING_WEIGHT)
}

#[test]
fn an_edit_gets_no_credit_for_passing_inputs_that_never_reach_it() {
    let score = Score {
        passing: 100,
        out_of_reach: 96,
        broken: 4,
        ..Score::default()
    };
    assert_eq!(score.kept_share(), 0.0);
}
