//! The sources of inputs, and which of them serves a request.

use crate::control::Cutoff;
use crate::error::Result;
use crate::inputs::{Advance, Enumerator, Made, Recipe, Style};
use crate::jury::case::{Case, InputOrigin, Scale};
use crate::jury::generator::Generator;
use crate::jury::maker::Maker;
use crate::jury::programs::Jury;
use crate::jury::reference::Reference;
use crate::jury::validator::Validator;
use crate::problem::FixedTest;
use crate::run::Texts;
use crate::spec::{Parts, Random};

/// The dead ends after which a random input is given up.
const MOST_ATTEMPTS: u32 = 8;
/// The enumerator's steps within which its first input is looked for.
const FIRST_STEPS: usize = 100;

/// One thread's supply. It starts no program until it must.
pub(crate) struct Supply<'a> {
    pub(super) jury: &'a Jury<'a>,
    pub(super) generator: Generator<'a>,
    pub(super) validator: Validator<'a>,
    pub(super) maker: Maker<'a>,
    /// For small inputs by the thousand.
    pub(super) hasty_reference: Option<Reference<'a>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RandomSource {
    Description,
    Generator,
    Validator,
}

/// Which of the slower sources may have this input, where a problem has several.
#[derive(Clone, Copy, Default)]
pub(crate) struct Turn {
    pub generator: bool,
    pub validator: bool,
}

impl<'a> Supply<'a> {
    pub(crate) fn new(jury: &'a Jury<'a>) -> Self {
        Supply {
            jury,
            generator: Generator::new(jury),
            validator: Validator::new(jury),
            maker: Maker::new(jury),
            hasty_reference: None,
        }
    }

    /// Whether recipes may be tried. A validator follows them only where a reference can speak against its inputs.
    pub(crate) fn may_follow_recipes(&self) -> bool {
        let problem = self.jury.problem;
        problem.is_described() || problem.drawing_validator().is_some() && problem.has_reference()
    }

    /// The source of a random input.
    #[inline]
    pub(crate) fn random_source(&self, turn: Turn) -> RandomSource {
        let problem = self.jury.problem;
        let has_generators = !problem.inputs.generators.is_empty();
        if problem.is_described() {
            return if has_generators && turn.generator {
                RandomSource::Generator
            } else {
                RandomSource::Description
            };
        }
        match (has_generators, self.may_follow_recipes()) {
            (true, true) if turn.validator => RandomSource::Validator,
            (true, _) => RandomSource::Generator,
            (false, true) => RandomSource::Validator,
            (false, false) => RandomSource::Description,
        }
    }

    /// Whether there are any random inputs. To know, a validator may have to be built.
    pub(crate) fn has_random_inputs(&self) -> Result<bool> {
        let problem = self.jury.problem;
        Ok(problem.can_draw() || problem.has_reference() && self.parts()?.is_some())
    }

    /// Whether the description and the native code allow these bytes. It starts no program.
    #[inline]
    pub(crate) fn fits(&mut self, input: &[u8]) -> bool {
        self.validator.fits(input)
    }

    /// Whether the validator program, if there is one, accepts these bytes in a cold run.
    pub(crate) fn passes_validator(&self, input: &[u8]) -> Result<bool> {
        Ok(self.validator.objection(input)?.is_none())
    }

    /// The same for many, run warm. The list ends early at the cutoff.
    pub(crate) fn each_passes_validator(
        &mut self,
        inputs: &Texts,
        cutoff: Cutoff,
    ) -> Result<Vec<bool>> {
        self.validator.accepts_each(inputs, cutoff)
    }

    pub(crate) fn is_valid(&mut self, input: &[u8]) -> Result<bool> {
        Ok(self.fits(input) && self.passes_validator(input)?)
    }

    /// A stored test, with its answer if that is stored too. None if it is not fit to judge by.
    pub(crate) fn stored(&self, test: &FixedTest) -> Result<Option<Case>> {
        let Some(input) = self.jury.fixed_test(test)? else {
            return Ok(None);
        };
        let expected = test.stored_answer()?;
        let origin = if expected.is_some() {
            InputOrigin::Official
        } else {
            InputOrigin::Stored
        };
        Ok(Some(
            Case::new(input, origin)
                .named(&test.name)
                .answered(expected),
        ))
    }

    /// Every valid input in turn, if they can be listed. They are not yet validated.
    pub(crate) fn enumerator(&self) -> Option<Enumerator> {
        self.jury.listing().map(Enumerator::new)
    }

    /// That of the inputs which are enumerated, or made by a recipe.
    pub(crate) fn made_origin(&self) -> InputOrigin {
        if self.jury.problem.is_described() {
            InputOrigin::Description
        } else {
            InputOrigin::Validator
        }
    }

    /// Up to so many inputs whose values are all at the ends of their ranges.
    pub(crate) fn corners(&mut self, most: usize) -> Result<Vec<Case>> {
        let inputs = self.enumerator().map(|enumerator| enumerator.corners(most));
        self.valid_ones(inputs.unwrap_or_default())
    }

    pub(super) fn valid_ones(&mut self, described: Vec<Vec<u8>>) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        for input in described {
            if self.is_valid(&input)? {
                cases.push(Case::new(input, self.made_origin()));
            }
        }
        Ok(cases)
    }

    /// The description's smallest input, or else a small random one.
    pub(crate) fn smallest(&mut self, seed: u64) -> Result<Case> {
        if let Some(mut enumerator) = self.enumerator() {
            let mut first = Vec::new();
            let is_found = (0..FIRST_STEPS).any(|_| enumerator.step(&mut first) == Advance::Input);
            if is_found && self.is_valid(&first)? {
                return Ok(Case::new(first, self.made_origin()));
            }
        }
        self.for_seed(seed, Style::Small)
    }

    /// Appends a random input that fits the description. False if none was found.
    pub(crate) fn append_described(
        &mut self,
        random: &mut Random,
        style: Style,
        text: &mut Vec<u8>,
    ) -> bool {
        let start = text.len();
        let jury = self.jury;
        let is_drawn = (0..MOST_ATTEMPTS).any(|attempt| {
            jury.problem
                .attempt(random, style.relaxed(attempt), text, jury.cancel())
        });
        is_drawn && self.fits(&text[start..])
    }

    /// What the generators print for these seeds, not yet validated. Those not reached by the cutoff give none.
    pub(crate) fn generated(
        &mut self,
        seeds: &[u64],
        cutoff: Cutoff,
    ) -> Result<Vec<Option<Vec<u8>>>> {
        self.generator.run_each(seeds, cutoff)
    }

    /// What the problem's inputs are made of. None if no recipe can make one.
    pub(crate) fn parts(&self) -> Result<Option<Parts>> {
        self.maker.parts()
    }

    /// The names of the numbers that an input begins with.
    pub(crate) fn leading_names(&self) -> Result<Vec<String>> {
        self.maker.leading_names()
    }

    /// A recipe's input, with the limits that it reaches. None if the recipe gives no valid one.
    pub(crate) fn make(&mut self, recipe: Recipe) -> Result<Option<Made>> {
        self.maker.make(recipe)
    }

    /// That input as a case, which knows its recipe.
    pub(crate) fn case_of(&self, recipe: Recipe, made: Made) -> Case {
        Case {
            scale: Some(Scale {
                recipe,
                widest: made.widest,
            }),
            ..Case::new(made.text, self.made_origin())
        }
    }

    /// An input of any shape, with sizes of at most `most`.
    pub(crate) fn by_any_recipe(
        &mut self,
        most: i128,
        random: &mut Random,
    ) -> Result<Option<Case>> {
        let Some(parts) = self.parts()? else {
            return Ok(None);
        };
        let recipe = Recipe::mixed(parts, most, random);
        Ok(self.make(recipe)?.map(|made| self.case_of(recipe, made)))
    }
}
