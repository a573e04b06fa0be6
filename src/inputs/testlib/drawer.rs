//! Having a validator draw one input by a recipe.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::model::Model;
use super::planner::{Planner, Strictness};
use super::session::{Drawn, Session};
use crate::control::CancelToken;
use crate::error::Result;
use crate::inputs::{MOST_BYTES, Made, Recipe};
use crate::run::Program;

/// A rejected recipe is drawn again with up to so many other seeds, while their queues stay within so many bytes.
const OTHER_SEEDS: u64 = 12;

const RETRY_BYTES: usize = 16 << 20;

/// Recipes up to this size are drawn by the thousand, so one that fails is not worth more tries.
const SMALL: i128 = 40;

const PATIENCE: Duration = Duration::from_secs(15);

/// Far more processor time than a small input takes.
pub(super) const SMALL_PATIENCE: Duration = Duration::from_secs(3);
/// About what a validator draws in a second.
const BYTES_A_SECOND: usize = 32 << 20;

/// A validator that is built against banrye's own header.
#[derive(Clone, Copy)]
pub(crate) struct DrawingValidator<'a> {
    pub program: &'a Program,
    pub cancel: &'a CancelToken,
    /// Set when a wait for it runs out, as on a busy machine.
    pub stalled: &'a AtomicBool,
}

impl DrawingValidator<'_> {
    pub(super) fn note_stall(self) {
        self.stalled.store(true, Relaxed);
    }
}

/// What came of one draw.
pub(crate) enum Attempt {
    /// With whether one of its sizes has no real bound.
    Made(Made, bool),
    Rejected {
        widest: i128,
        spent: usize,
    },
    TooLarge(i128),
    Stalled,
}

/// One thread's session with a [`DrawingValidator`].
pub(crate) struct Drawer<'a> {
    pub session: Session<'a>,
    pub model: &'a Model,
    pub longest_word: Option<i128>,
    /// The processor time that one draw may take.
    pub patience: Duration,
    /// About how many bytes it has drawn, or could have in the time that it took.
    pub work: usize,
    validator: DrawingValidator<'a>,
}

impl<'a> Drawer<'a> {
    pub(crate) fn new(
        validator: DrawingValidator<'a>,
        model: &'a Model,
        longest_word: Option<i64>,
    ) -> Self {
        Drawer {
            session: Session::new(validator.program, validator.cancel),
            model,
            longest_word: longest_word.map(i128::from),
            patience: PATIENCE,
            work: 0,
            validator,
        }
    }

    /// A recipe's input, as strictly as it takes. A condition that the examples do not show may
    /// still be met by chance, so a large one that is rejected gets other seeds too.
    pub(crate) fn persist(&mut self, recipe: Recipe) -> Result<Attempt> {
        let mut last = Attempt::Stalled;
        let mut wasted = 0;
        let reseeded = (1..=OTHER_SEEDS).map(|step| (step, Strictness::Strict));
        for (step, strictness) in Strictness::ALL
            .map(|strictness| (0, strictness))
            .into_iter()
            .chain(reseeded)
        {
            if step > 0 && (recipe.cap <= SMALL || wasted > RETRY_BYTES) {
                break;
            }
            last = self.attempt(recipe.reseeded(step), strictness, MOST_BYTES)?;
            let Attempt::Rejected { spent, .. } = last else {
                break;
            };
            wasted += spent;
        }
        Ok(last)
    }

    pub(crate) fn attempt(
        &mut self,
        recipe: Recipe,
        strictness: Strictness,
        most_bytes: usize,
    ) -> Result<Attempt> {
        let mut planner = Planner::new(self.model, recipe, strictness, self.longest_word);
        let drawn = self
            .session
            .draw(most_bytes, self.patience, &mut |read| planner.queue(read))?;
        let boundless = planner.met_boundless_size();
        self.work += match &drawn {
            Drawn::Accepted(text) => text.len(),
            Drawn::Rejected => planner.spent(),
            Drawn::TooLarge => most_bytes,
            Drawn::Endless | Drawn::Stalled => self.patience.as_secs() as usize * BYTES_A_SECOND,
        };
        if drawn == Drawn::Stalled {
            self.validator.note_stall();
        }
        Ok(match drawn {
            Drawn::Accepted(text) => Attempt::Made(planner.made(text), boundless),
            Drawn::Rejected => Attempt::Rejected {
                widest: planner.widest(),
                spent: planner.spent(),
            },
            Drawn::TooLarge => Attempt::TooLarge(planner.widest()),
            Drawn::Endless | Drawn::Stalled => Attempt::Stalled,
        })
    }
}
