//! Making inputs by a recipe: from the description if there is one, and otherwise from the validator.

use super::programs::Jury;
use super::validator::Validator;
use crate::error::{Error, Result};
use crate::inputs::{Attempt, Ceiling, Drawer, Learned, MOST_BYTES, Made, Recipe};
use crate::spec::Parts;

/// A size at which a sum of squares has overflowed an `int`, and a quadratic program is slow.
const MIDDLING: i128 = 100_000;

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
        Ok(match self.jury.problem.description() {
            Some(spec) => Some(spec.parts()),
            None => self.jury.learned()?.map(|learned| learned.model.parts()),
        })
    }

    /// What the description or the validator calls the numbers that an input begins with.
    pub(crate) fn leading_names(&self) -> Result<Vec<String>> {
        Ok(match self.jury.problem.description() {
            Some(spec) => spec
                .leading_numbers()
                .into_iter()
                .map(|(name, _)| name)
                .collect(),
            None => self
                .jury
                .learned()?
                .map(|learned| learned.model.leading_names())
                .unwrap_or_default(),
        })
    }

    /// None if this recipe gives no valid input. One from a validator has been accepted by its build
    /// against banrye's own header.
    pub(crate) fn make(&mut self, recipe: Recipe) -> Result<Option<Made>> {
        if !self.jury.problem.is_described() && recipe.motif.is_none() {
            return self
                .jury
                .learned()?
                .map_or(Ok(None), |learned| self.draw(learned, recipe));
        }
        let mut validator = Validator::new(self.jury);
        let made = match self.jury.sketch() {
            Some(sketch) => sketch.make(recipe, MOST_BYTES / 2, self.jury.cancel()),
            None => self
                .jury
                .problem
                .make(recipe, MOST_BYTES / 2, self.jury.cancel()),
        };
        self.jury.cancel().check()?;
        let Some(made) = made.filter(|made| validator.fits(&made.text)) else {
            return Ok(None);
        };
        Ok(validator.objection(&made.text)?.is_none().then_some(made))
    }

    fn draw(&mut self, learned: &'a Learned, recipe: Recipe) -> Result<Option<Made>> {
        let jury = self.jury;
        let Some(validator) = jury.drawing_validator()? else {
            return Ok(None);
        };
        let drawer = self.drawer.get_or_insert_with(|| {
            Drawer::new(validator, &learned.model, learned.plan.longest_word)
        });
        // It also says whether an input failed only by its length.
        let mut draw = |recipe: Recipe| {
            let attempt = drawer.persist(recipe)?;
            Ok::<_, Error>(match attempt {
                Attempt::Made(made, _) => (Some(made), false),
                attempt => (None, matches!(attempt, Attempt::TooLarge(_))),
            })
        };
        // Other values, or one size alone, may go further than random values at all sizes do.
        let is_barred = |ceiling: Ceiling| {
            let may_fit = recipe.is_lopsided()
                && !learned.plan.boundless
                && ceiling.size > learned.plan.modest;
            ceiling.is_hard && recipe.cap > ceiling.size.into() && !may_fit
        };
        let mut is_too_long = jury.known_ceiling(learned)?.is_some_and(is_barred);
        if !is_too_long {
            let made;
            (made, is_too_long) = draw(recipe)?;
            if made.is_some() || recipe.cap <= learned.plan.modest.into() {
                return Ok(made);
            }
        }
        let ceiling = jury.ceiling(learned)?;
        if recipe.cap <= ceiling.size.into() || ceiling.size == i64::MAX {
            return Ok(None);
        }
        // These values may suit the validator well past where random ones do.
        if is_too_long
            && !ceiling.is_limit
            && !learned.plan.boundless
            && i128::from(ceiling.size) < MIDDLING
            && let (Some(made), _) = draw(recipe.capped(MIDDLING))?
        {
            return Ok(Some(made));
        }
        let Some(mut made) = draw(recipe.capped(ceiling.size.into()))?.0 else {
            return Ok(None);
        };
        if learned.plan.boundless && ceiling.is_limit && made.widest == ceiling.size.into() {
            made.reached.fill(true);
        }
        Ok(Some(made))
    }
}
