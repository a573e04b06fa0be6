//! One thread's source of valid inputs and their answers.

use std::sync::atomic::Ordering::Relaxed;

use super::batch::{Batch, Mark, Slot, Special};
use super::origin::MadeBy;
use super::shared::Shared;
use super::stream::{Scope, is_validators_turn, style_at};
use crate::control::Cutoff;
use crate::error::{ErrorKind, Result};
use crate::input::{Random, Recipe, Style};
use crate::judge::Case;
use crate::problem::{Generator, Maker, Reference, Validator};
use crate::run::{Outputs, Texts};

/// With both a description and generators, the generators get one random place in this many.
const GENERATORS_TURN: u64 = 4;
/// The greatest size in a validator's input for an ordinary place is one of these.
const SMALL_SIZES: [i128; 8] = [7, 7, 7, 7, 7, 7, 7, 31];
/// The dead ends after which a random place is left empty.
const MOST_ATTEMPTS: u32 = 8;

pub(super) struct Supply<'a> {
    shared: &'a Shared<'a>,
    pub generator: Generator<'a>,
    pub validator: Validator<'a>,
    pub maker: Maker<'a>,
    reference: Reference<'a>,
    /// The answers to the batch in hand, in order. With no reference, each is none.
    pub answers: Outputs,
}

/// What a batch lacks, once it is supplied.
#[derive(Default)]
pub(super) struct Shortfall {
    /// The cutoff was reached, so its last inputs are missing.
    pub cut_off: bool,
    /// The reference was too slow for an enumerated input, so the enumerated ones from there are missing.
    pub listed_too_slow: bool,
}

impl<'a> Supply<'a> {
    pub(super) fn new(shared: &'a Shared<'a>) -> Self {
        Supply {
            shared,
            generator: Generator::new(shared.jury),
            validator: Validator::new(shared.jury),
            maker: Maker::new(shared.jury),
            reference: Reference::new(shared.jury).with_patience(shared.patience),
            answers: Outputs::default(),
        }
    }

    /// The reference's answer, from a cold run. None if there is no reference, or it is too slow.
    pub(super) fn answer(&mut self, input: &[u8]) -> Result<Option<Vec<u8>>> {
        if !self.shared.problem.has_reference() {
            return Ok(None);
        }
        let answer = self.reference.answer(input)?;
        match answer {
            Some(_) => self.shared.note_answered([input].into_iter()),
            None => self.shared.note_too_slow(input),
        }
        Ok(answer)
    }

    /// Runs the validator and the reference on an input, each in a new process. None if the input is
    /// invalid or too much for the reference, so that nothing may be judged by it.
    pub(super) fn cold_case(&mut self, input: &[u8]) -> Result<Option<Case>> {
        if self.validator.objection(input)?.is_some() {
            return Ok(None);
        }
        let expected = self.answer(input)?;
        let fit = expected.is_some() || !self.shared.problem.has_reference();
        Ok(fit.then(|| Case::unnamed(input, expected)))
    }

    /// The same, run warm, for the one input in `inputs`. Says whether it is fit to judge by, and
    /// leaves its answer in `answers`.
    pub(super) fn answer_warm(&mut self, inputs: &Texts) -> Result<bool> {
        self.answers.clear();
        if self.validator.accepts_each(inputs, Cutoff::NEVER)? != [true] {
            return Ok(false);
        }
        if !self.shared.problem.has_reference() {
            self.answers.push(None);
            return Ok(true);
        }
        self.reference
            .answer_more(inputs, &mut self.answers, Cutoff::NEVER)?;
        Ok(self.answers.get(0).is_some())
    }

    /// The reference's warm answer to a made input, for choosing among inputs. None if it gives none.
    pub(super) fn glance(&mut self, input: &[u8]) -> Result<Option<&[u8]>> {
        if !self.shared.problem.has_reference() || self.shared.is_beyond_reference(input) {
            return Ok(None);
        }
        let mut inputs = Texts::default();
        inputs.push(input);
        self.answers.clear();
        match self
            .reference
            .answer_more(&inputs, &mut self.answers, Cutoff::NEVER)
        {
            Err(error) if error.kind() == ErrorKind::Reference => Ok(None),
            answered => answered.map(|()| self.answers.get(0)),
        }
    }

    /// A special's input, with its answer only if that is stored. None if it has no valid input.
    pub(super) fn special_case(&self, special: &Special) -> Result<Option<Case>> {
        let shared = self.shared;
        match special {
            Special::Given(case) => Ok(Some(case.clone())),
            Special::Shaped(_) => Ok(None),
            Special::Fixed(index) => {
                let test = &shared.problem.inputs.tests[*index];
                let expected = test.stored_answer()?;
                Ok(shared.jury.fixed_test(test)?.map(|input| Case {
                    name: test.name.clone(),
                    input,
                    expected,
                }))
            }
            Special::Largest(number) => {
                let style = if number % 3 == 0 {
                    Style::Largest
                } else {
                    Style::Extreme
                };
                match self
                    .generator
                    .generate(Random::stream(shared.options.seed, !number).word(), style)
                {
                    Err(error)
                        if matches!(error.kind(), ErrorKind::Spec | ErrorKind::Generator) =>
                    {
                        Ok(None)
                    }
                    input => Ok(Some(Case {
                        input: input?,
                        ..Case::default()
                    })),
                }
            }
        }
    }

    /// Gives the batch its valid inputs, and puts their answers in `answers`.
    pub(super) fn fill(
        &mut self,
        batch: &mut Batch,
        scope: &Scope,
        cutoff: Cutoff,
    ) -> Result<Shortfall> {
        let mut shortfall = Shortfall::default();
        self.make_inputs(batch, scope, cutoff, &mut shortfall)?;
        self.drop_invalid(batch, cutoff, &mut shortfall)?;
        self.get_answers(batch, cutoff, &mut shortfall)?;
        // Enumerated inputs grow, so the last stands for them all.
        let last_listed = batch.marks.iter().rposition(|mark| mark.listed);
        let telling = (0..batch.marks.len())
            .filter(|&index| !batch.marks[index].listed)
            .chain(last_listed);
        self.shared
            .note_answered(telling.map(|index| batch.inputs.get(index)));
        Ok(shortfall)
    }

    fn random_at(&self, place: u64) -> Random {
        Random::stream(self.shared.options.seed, place)
    }

    /// Whether a random input at this place comes from a generator program.
    fn is_generated(&self, place: u64) -> bool {
        let inputs = &self.shared.problem.inputs;
        !inputs.generators.is_empty()
            && (inputs.spec.is_none() || place % GENERATORS_TURN == 1)
            && !self.is_from_validator(place)
    }

    fn is_from_validator(&self, place: u64) -> bool {
        let problem = self.shared.problem;
        problem.drawing_validator().is_some()
            && problem.has_reference()
            && (!problem.can_draw() || is_validators_turn(place))
    }

    /// Appends the validator's small input for this place. False if it gives none.
    fn draw_from_validator(&mut self, place: u64, text: &mut Vec<u8>) -> Result<bool> {
        let Some(parts) = self.maker.parts()? else {
            return Ok(false);
        };
        let mut random = self.random_at(place);
        let recipe = Recipe::mixed(parts, random.pick(&SMALL_SIZES), &mut random);
        Ok(self
            .maker
            .make(recipe)?
            .map(|made| text.extend(made.text))
            .is_some())
    }

    /// Appends the description's random input for this place. False if it has no valid one.
    fn draw(&mut self, place: u64, text: &mut Vec<u8>) -> bool {
        let start = text.len();
        let mut random = self.random_at(place);
        let style = style_at(place);
        (0..MOST_ATTEMPTS).any(|attempt| {
            self.shared.problem.attempt(
                &mut random,
                style.relaxed(attempt),
                text,
                self.shared.jury.cancel(),
            )
        }) && self.validator.fits(&text[start..])
    }

    fn make_inputs(
        &mut self,
        batch: &mut Batch,
        scope: &Scope,
        cutoff: Cutoff,
        shortfall: &mut Shortfall,
    ) -> Result<()> {
        let shared = self.shared;
        let Batch {
            inputs,
            marks,
            slots,
            listed,
            places,
            ..
        } = batch;
        let generated = places
            .clone()
            .zip(&*slots)
            .filter(|&(place, &slot)| slot == Slot::Drawn && self.is_generated(place));
        let seeds: Vec<u64> = generated
            .map(|(place, _)| self.random_at(place).seed())
            .collect();
        let mut printed = self.generator.run_each(&seeds, cutoff)?.into_iter();
        let mut listed = listed.iter();
        inputs.clear();
        marks.clear();
        for (slot, (place, &kind)) in places.clone().zip(&*slots).enumerate() {
            let start = inputs.open();
            let enumerated = if kind == Slot::Listed {
                listed.next()
            } else {
                None
            };
            let enumerated = enumerated.filter(|text| self.validator.fits(text));
            let made = if let Some(text) = enumerated {
                inputs.bytes.extend_from_slice(text);
                true
            } else if kind == Slot::Drawn && self.is_generated(place) {
                let Some(text) = printed.next().flatten() else {
                    shortfall.cut_off = true;
                    break;
                };
                inputs.bytes.extend_from_slice(&text);
                let fits = self.validator.fits(&text);
                shared.invalid.fetch_add(u64::from(!fits), Relaxed);
                fits
            } else if self.is_from_validator(place) {
                scope.draws && self.draw_from_validator(place, &mut inputs.bytes)?
            } else {
                scope.draws && self.draw(place, &mut inputs.bytes)
            };

            let text = &inputs.bytes[start..];
            let wanted = made
                && scope
                    .below
                    .as_ref()
                    .is_none_or(|best| shared.shape(text).is_smaller_than(best))
                && (enumerated.is_some() || !shared.is_beyond_reference(text));
            if wanted {
                inputs.close();
                marks.push(Mark {
                    slot,
                    listed: enumerated.is_some(),
                    made_by: match enumerated {
                        None if self.is_from_validator(place) => MadeBy::Validator,
                        None if kind == Slot::Drawn && self.is_generated(place) => {
                            MadeBy::Generator(self.random_at(place).seed())
                        }
                        _ => MadeBy::Description,
                    },
                });
            } else {
                inputs.bytes.truncate(start);
            }
        }
        Ok(())
    }

    fn drop_invalid(
        &mut self,
        batch: &mut Batch,
        cutoff: Cutoff,
        shortfall: &mut Shortfall,
    ) -> Result<()> {
        let inputs = &self.shared.problem.inputs;
        if inputs.validator.is_none() {
            return Ok(());
        }
        let valid = self.validator.accepts_each(&batch.inputs, cutoff)?;
        shortfall.cut_off |= valid.len() < batch.inputs.len();
        // A description may be wider than the validator on purpose, so its rejects are no one's fault.
        if inputs.spec.is_none() {
            self.shared.invalid.fetch_add(
                valid.iter().filter(|&&valid| !valid).count() as u64,
                Relaxed,
            );
        }
        batch.retain(0, |index, _, _| valid.get(index) == Some(&true));
        Ok(())
    }

    /// Gets an answer for each input, and drops those that the reference is too slow for.
    fn get_answers(
        &mut self,
        batch: &mut Batch,
        cutoff: Cutoff,
        shortfall: &mut Shortfall,
    ) -> Result<()> {
        let shared = self.shared;
        self.answers.clear();
        while self.answers.len() < batch.inputs.len() {
            if !shared.problem.has_reference() {
                self.answers.push(None);
                continue;
            }
            if cutoff.reached() {
                batch.retain(self.answers.len(), |_, _, _| false);
                shortfall.cut_off = true;
                break;
            }
            match self
                .reference
                .answer_more(&batch.inputs, &mut self.answers, cutoff)
            {
                // If the reference cannot do an input from the validator, it is the input that is to blame.
                Err(error)
                    if error.kind() == ErrorKind::Reference
                        && batch.marks[self.answers.len()].is_unproven() =>
                {
                    let unfit = self.answers.len();
                    batch.retain(unfit, |index, _, _| index != unfit);
                    continue;
                }
                answered => answered?,
            }
            let last = self.answers.len().checked_sub(1);
            if let Some(slow) = last.filter(|&last| self.answers.get(last).is_none()) {
                shared.note_too_slow(batch.inputs.get(slow));
                let was_listed = batch.marks[slow].listed;
                shortfall.listed_too_slow |= was_listed;
                self.answers.truncate(slow);
                batch.retain(slow, |index, mark, text| {
                    let hopeless = if mark.listed {
                        was_listed
                    } else {
                        shared.is_beyond_reference(text)
                    };
                    index > slow && !hopeless
                });
            }
        }
        Ok(())
    }
}
