//! Making inputs by a recipe: from the description if there is one, and otherwise from the validator.

use std::time::Duration;

use super::programs::Jury;
use super::study::{Ceiling, Study};
use super::validator::Validator;
use crate::error::Result;
use crate::input::{Care, MOST_BYTES, Made, Model, Parts, Planner, Recipe};
use crate::run::{Drawn, Program, Session};

/// A rejected recipe is drawn again with up to so many other seeds, while their tapes stay within so many bytes.
const OTHER_SEEDS: u64 = 12;
const RETRY_BYTES: usize = 16 << 20;
/// Recipes up to this size are drawn by the thousand, so one that fails is not worth more tries.
const SMALL: i128 = 40;
const PATIENCE: Duration = Duration::from_secs(15);
/// About what a validator draws in a second.
const BYTES_A_SECOND: usize = 32 << 20;

/// What came of one draw.
pub(super) enum Attempt {
    /// With whether one of its sizes has no real bound.
    Made(Made, bool),
    Rejected {
        widest: i128,
        spent: usize,
    },
    TooLarge(i128),
    Stalled,
}

/// A validator that draws.
pub(super) struct Drawer<'a> {
    pub session: Session<'a>,
    pub model: &'a Model,
    pub longest_word: Option<i128>,
    /// The processor time that one draw may take.
    pub patience: Duration,
    /// About how many bytes it has drawn, or could have in the time that it took.
    pub work: usize,
    jury: &'a Jury<'a>,
}

impl<'a> Drawer<'a> {
    pub(super) fn new(
        reader: &'a Program,
        jury: &'a Jury<'a>,
        model: &'a Model,
        longest_word: Option<i64>,
    ) -> Self {
        Drawer {
            session: Session::new(reader, jury.cancel()),
            model,
            longest_word: longest_word.map(i128::from),
            patience: PATIENCE,
            work: 0,
            jury,
        }
    }

    /// A recipe's input, with as much care as it takes. A condition that the examples do not show may
    /// still be met by chance, so a large one that is rejected gets other seeds too.
    pub(super) fn persist(&mut self, recipe: Recipe) -> Result<Attempt> {
        let (mut last, mut wasted) = (Attempt::Stalled, 0);
        let reseeded = (1..=OTHER_SEEDS).map(|step| (step, Care::Strict));
        for (step, care) in Care::ALL.map(|care| (0, care)).into_iter().chain(reseeded) {
            if step > 0 && (recipe.cap <= SMALL || wasted > RETRY_BYTES) {
                break;
            }
            last = self.attempt(recipe.reseeded(step), care, MOST_BYTES)?;
            let Attempt::Rejected { spent, .. } = last else {
                break;
            };
            wasted += spent;
        }
        Ok(last)
    }

    pub(super) fn attempt(
        &mut self,
        recipe: Recipe,
        care: Care,
        most_bytes: usize,
    ) -> Result<Attempt> {
        let mut planner = Planner::new(self.model, recipe, care, self.longest_word);
        let drawn = self
            .session
            .draw(most_bytes, self.patience, &mut |read| planner.tape(read))?;
        let boundless = planner.met_boundless_size();
        self.work += match &drawn {
            Drawn::Accepted(text) => text.len(),
            Drawn::Rejected => planner.spent(),
            Drawn::TooLarge => most_bytes,
            Drawn::Endless | Drawn::Stalled => self.patience.as_secs() as usize * BYTES_A_SECOND,
        };
        if drawn == Drawn::Stalled {
            self.jury.note_stall();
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

/// One thread's maker. It starts nothing until it is asked.
pub(crate) struct Maker<'a> {
    jury: &'a Jury<'a>,
    drawer: Option<Drawer<'a>>,
}

impl<'a> Maker<'a> {
    pub(crate) fn new(jury: &'a Jury<'a>) -> Self {
        Maker { jury, drawer: None }
    }

    /// What the problem's inputs are made of. None if none can be made.
    pub(crate) fn parts(&self) -> Result<Option<Parts>> {
        Ok(match &self.jury.problem.inputs.spec {
            Some(spec) => Some(spec.parts()),
            None => self.jury.study()?.map(|study| study.model.parts()),
        })
    }

    /// What the description or the validator calls the numbers that an input begins with.
    pub(crate) fn leading_names(&self) -> Result<Vec<String>> {
        Ok(match &self.jury.problem.inputs.spec {
            Some(spec) => spec
                .leading_numbers()
                .into_iter()
                .map(|(name, _)| name)
                .collect(),
            None => self
                .jury
                .study()?
                .map(|study| study.model.leading_names())
                .unwrap_or_default(),
        })
    }

    /// None if this recipe gives no valid input. One from a validator has been accepted by its build
    /// against banrye's own header.
    pub(crate) fn make(&mut self, recipe: Recipe) -> Result<Option<Made>> {
        let Some(spec) = &self.jury.problem.inputs.spec else {
            return self
                .jury
                .study()?
                .map_or(Ok(None), |study| self.draw(study, recipe));
        };
        let mut validator = Validator::new(self.jury);
        let made = spec.make(recipe, MOST_BYTES / 2, self.jury.cancel());
        self.jury.cancel().check()?;
        let Some(made) = made.filter(|made| validator.fits(&made.text)) else {
            return Ok(None);
        };
        Ok(validator.objection(&made.text)?.is_none().then_some(made))
    }

    fn draw(&mut self, study: &'a Study, recipe: Recipe) -> Result<Option<Made>> {
        let jury = self.jury;
        let Some(reader) = jury.reader()? else {
            return Ok(None);
        };
        let drawer = self.drawer.get_or_insert_with(|| {
            Drawer::new(reader, jury, &study.model, study.plan.longest_word)
        });
        let mut draw = |recipe: Recipe| {
            drawer.persist(recipe).map(|attempt| match attempt {
                Attempt::Made(made, _) => Some(made),
                _ => None,
            })
        };
        // Other values, or one size alone, may go further than random values at all sizes do.
        let is_barred = |ceiling: Ceiling| {
            let may_fit =
                recipe.is_lopsided() && !study.plan.boundless && ceiling.size > study.plan.modest;
            ceiling.is_hard && recipe.cap > ceiling.size.into() && !may_fit
        };
        if !jury.known_ceiling(study)?.is_some_and(is_barred) {
            let made = draw(recipe)?;
            if made.is_some() || recipe.cap <= study.plan.modest.into() {
                return Ok(made);
            }
        }
        let ceiling = jury.ceiling(study)?;
        if recipe.cap <= ceiling.size.into() || ceiling.size == i64::MAX {
            return Ok(None);
        }
        draw(recipe.capped(ceiling.size.into())).map(|made| {
            let mut made = made?;
            if study.plan.boundless && ceiling.is_limit && made.widest == ceiling.size.into() {
                made.reached.fill(true);
            }
            Some(made)
        })
    }
}
