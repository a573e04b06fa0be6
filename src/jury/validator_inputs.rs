//! What is learned of a problem's validator: found out once, and kept in the cache.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::generator::Generator;
use super::official::Role;
use super::programs::{Jury, Lazy, lazily};
use crate::control::Cutoff;
use crate::error::Result;
use crate::inputs::{
    Ceiling, Drawer, DrawingValidator, LONGEST_EXAMPLE, Learned, Model, Recipe, SizeSearch, learn,
};
use crate::run::{Entry, Key};
use crate::source::sketch;
use crate::spec::Spec;
use crate::words::problem as say;

const FINDING: &str = "finding.json";
const EXAMPLE_SEEDS: u64 = 40;

impl Jury<'_> {
    /// The validator's sketch, if it has one and a reference can speak against its inputs.
    pub(crate) fn sketch(&self) -> Option<&Spec> {
        let read = || {
            let problem = self.problem;
            if !problem.has_reference() || problem.checking.function.is_some() {
                return None;
            }
            let sketch = sketch(&problem.drawing_validator()?.source.text().ok()?)?;
            let mut samples = problem.inputs.tests.iter().filter(|test| test.is_sample());
            let reads_them = samples.all(|test| {
                test.input
                    .bytes()
                    .is_ok_and(|input| sketch.validate(&input).is_ok())
            });
            reads_them.then_some(sketch)
        };
        self.sketch.get_or_init(read).as_ref()
    }

    /// A description that allows every valid input: the problem's own, or else its validator's sketch.
    pub(crate) fn listing(&self) -> Option<&Spec> {
        self.problem.description().or_else(|| self.sketch())
    }
    /// None if there is no validator that can draw. That too is kept in the cache.
    pub(super) fn learned(&self) -> Result<Option<&Learned>> {
        let learned = lazily(&self.learned, || {
            let Some(referee) = self.problem.drawing_validator() else {
                return Ok(None);
            };
            let examples = self.examples()?;
            let source = referee.source.text()?;
            let mut key = Key::new("what a validator reads");
            key.add(Recipe::EDITION);
            key.add(&source)
                .add(self.builder.toolchain_of(&referee.source));
            examples.iter().for_each(|example| _ = key.add(example));

            let learn = || match self.drawing_validator()? {
                Some(validator) => learn(validator, &examples),
                None => Ok(None),
            };
            let mut model = None;
            let plan = self.remembered(&key, || {
                model = learn()?;
                model.as_ref().map_or(Ok(None), |model| {
                    self.size_search(model, None, &source)?.plan()
                })
            })?;
            let Some(plan) = plan else { return Ok(None) };
            let model = model.map_or_else(learn, |model| Ok(Some(model)))?;
            Ok(model.map(|model| Learned {
                model,
                plan,
                source,
                identity: key.name(),
                ceiling: Lazy::new(),
            }))
        });
        learned.map(Option::as_ref)
    }

    /// Finding it may take several draws of the largest size.
    pub(super) fn ceiling(&self, learned: &Learned) -> Result<Ceiling> {
        let find = || {
            self.size_search(&learned.model, learned.plan.longest_word, &learned.source)?
                .ceiling(learned.plan)
        };
        lazily(&learned.ceiling, || {
            self.remembered(&learned.ceiling_key(), find)
        })
        .copied()
    }

    /// The same, if that costs nothing or cannot be done without.
    pub(super) fn known_ceiling(&self, learned: &Learned) -> Result<Option<Ceiling>> {
        let is_known = learned.plan.boundless
            || learned.ceiling.get().is_some()
            || self
                .builder
                .setup
                .cache()?
                .find(&learned.ceiling_key())
                .is_some();
        is_known.then(|| self.ceiling(learned)).transpose()
    }

    fn remembered<T: Serialize + DeserializeOwned>(
        &self,
        key: &Key,
        find: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        self.cache_entry(key, |folder| Entry::write_value(folder, FINDING, &find()?))?
            .read_value(FINDING)
    }

    fn examples(&self) -> Result<Vec<Vec<u8>>> {
        let stored = self
            .problem
            .inputs
            .tests
            .iter()
            .filter(|test| !test.printed);
        let mut examples = stored
            .map(|test| self.fixed_input(test))
            .collect::<Result<Vec<_>>>()?;
        if !self.problem.inputs.generators.is_empty() {
            let seeds = Vec::from_iter(1..=EXAMPLE_SEEDS);
            examples.extend(
                Generator::new(self)
                    .run_each(&seeds, Cutoff::NEVER)?
                    .into_iter()
                    .flatten(),
            );
        }
        examples.sort_by_key(Vec::len);
        let short = examples.partition_point(|example| example.len() <= LONGEST_EXAMPLE);
        examples.truncate(short.max(6));
        examples.retain(|example| example.len() <= 32 * LONGEST_EXAMPLE);
        Ok(examples)
    }

    /// None if the validator cannot be built against banrye's own header.
    pub(super) fn drawing_validator(&self) -> Result<Option<DrawingValidator<'_>>> {
        Ok(self.reader()?.map(|reader| DrawingValidator {
            program: &reader.program,
            cancel: self.cancel(),
            stalled: &self.stalled,
        }))
    }

    fn size_search<'a>(
        &'a self,
        model: &'a Model,
        longest_word: Option<i64>,
        source: &str,
    ) -> Result<SizeSearch<'a>> {
        let validator = self
            .drawing_validator()?
            .ok_or_else(|| Role::Validator.error(say::validator_cannot_draw()))?;
        Ok(SizeSearch::new(
            Drawer::new(validator, model, longest_word),
            source,
        ))
    }
}
