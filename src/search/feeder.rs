//! Filling one thread's batches with inputs from the supply, and with their answers.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::batch::{Batch, Content, Mark, Special};
use super::shared::Shared;
use super::stream::{Scope, style_at, turn_at};
use crate::control::Cutoff;
use crate::error::{ErrorKind, Result};
use crate::jury::{Answer, Case, InputOrigin, RandomSource, Reference, Supply, Unfit};
use crate::run::{Outputs, Texts};
use crate::spec::Random;

/// The greatest size in a validator's input for an ordinary place is one of these.
const SMALL_SIZES: [i128; 8] = [7, 7, 7, 7, 7, 7, 7, 31];
/// A draft that makes an accepted program hang once is likely to do so often, so later inputs get only this long.
const PATIENCE_AFTER_A_HANG: Duration = Duration::from_millis(250);

pub(super) struct Feeder<'a> {
    shared: &'a Shared<'a>,
    pub supply: Supply<'a>,
    /// For warm runs.
    reference: Reference<'a>,
    /// The answers to the batch in hand, in order. With no reference, each is none.
    pub answers: Outputs,
}

/// What a batch lacks, once it is supplied.
#[derive(Default)]
pub(super) struct Shortfall {
    /// The cutoff was reached, so its last inputs are missing.
    pub cut_off: bool,
    /// The reference was too slow for an enumerated input, or crashed on a draft's, so the enumerated ones from there are missing.
    pub ends_listing: bool,
    /// It failed on an enumerated input, which is missing.
    pub listed_unanswered: bool,
}

impl<'a> Feeder<'a> {
    pub(super) fn new(shared: &'a Shared<'a>) -> Self {
        Feeder {
            shared,
            supply: Supply::new(shared.jury),
            reference: Reference::new(shared.jury)
                .with_patience(shared.patience.or(shared.hangs_after)),
            answers: Outputs::default(),
        }
    }

    /// The case with the reference's answer from a cold run, if there is a reference and it is not too slow.
    /// None if the reference shows the input to be unfit.
    pub(super) fn answered(&self, case: Case) -> Result<Option<Case>> {
        let shared = self.shared;
        if !shared.problem.has_reference() {
            return Ok(Some(case));
        }
        let mut reference = Reference::new(shared.jury).with_patience(shared.patience);
        match reference.answer_for(&case.input, case.origin)? {
            Answer::Given(answer) => {
                shared.note_answered([&case.input[..]].into_iter());
                Ok(Some(case.answered(Some(answer))))
            }
            Answer::Lacking => {
                // An accepted program that fails where there is a draft says more of the input than of its size.
                if shared.patience.is_some() || !shared.problem.is_drafted() {
                    shared.note_too_slow(&case.input);
                }
                Ok(Some(case))
            }
            Answer::Unfit(_) => Ok(None),
        }
    }

    /// Runs the validator and the reference on an input, each in a new process. None if the input is
    /// invalid or too much for the reference, so that nothing may be judged by it.
    pub(super) fn cold_case(&mut self, input: &[u8], origin: InputOrigin) -> Result<Option<Case>> {
        if !self.supply.passes_validator(input)? {
            return Ok(None);
        }
        let case = self.answered(Case::new(input, origin))?;
        Ok(case.filter(|case| case.expected.is_some() || !self.shared.problem.has_reference()))
    }

    /// The same, run warm, for the one input in `inputs`. Says whether it is fit to judge by, and
    /// leaves its answer in `answers`.
    pub(super) fn answer_warm(&mut self, inputs: &Texts) -> Result<bool> {
        self.answers.clear();
        if self.supply.each_passes_validator(inputs, Cutoff::NEVER)? != [true] {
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

    pub(super) fn is_valid_warm(&mut self, input: &[u8]) -> Result<bool> {
        let mut inputs = Texts::default();
        inputs.push(input);
        Ok(self.supply.fits(input)
            && self.supply.each_passes_validator(&inputs, Cutoff::NEVER)? == [true])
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
    pub(super) fn special_case(&mut self, special: &Special) -> Result<Option<Case>> {
        let shared = self.shared;
        match special {
            Special::Given(case) => Ok(Some(case.clone())),
            Special::Shaped(_) => Ok(None),
            Special::Fixed(index) => self.supply.stored(&shared.problem.inputs.tests[*index]),
            Special::Styled(style) => match self.supply.for_seed(shared.options.seed, *style) {
                Err(error)
                    if matches!(
                        error.kind(),
                        ErrorKind::Spec | ErrorKind::Generator | ErrorKind::Validator
                    ) =>
                {
                    Ok(None)
                }
                case => case.map(Some),
            },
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

    fn source_at(&self, place: u64) -> RandomSource {
        self.supply.random_source(turn_at(place))
    }

    /// Whether the batch's generator programs are run for this place.
    fn is_generated(&self, place: u64, slot: Content) -> bool {
        slot == Content::Drawn && self.source_at(place) == RandomSource::Generator
    }

    /// Appends a random input from the description or the validator, and says which. None if it gives none.
    fn draw(&mut self, place: u64, text: &mut Vec<u8>) -> Result<Option<InputOrigin>> {
        let mut random = self.random_at(place);
        if self.source_at(place) != RandomSource::Validator {
            let is_drawn = self
                .supply
                .append_described(&mut random, style_at(place), text);
            return Ok(is_drawn.then_some(InputOrigin::Description));
        }
        let most = random.pick(&SMALL_SIZES);
        let Some(case) = self.supply.by_any_recipe(most, &mut random)? else {
            return Ok(None);
        };
        text.extend(case.input);
        Ok(Some(case.origin))
    }

    /// What the generators print for those of these places that are theirs, with each seed.
    fn generated(
        &mut self,
        places: impl Iterator<Item = (u64, Content)>,
        cutoff: Cutoff,
    ) -> Result<Vec<(Option<Vec<u8>>, u64)>> {
        let theirs = places.filter(|&(place, slot)| self.is_generated(place, slot));
        let seeds: Vec<u64> = theirs
            .map(|(place, _)| self.random_at(place).seed())
            .collect();
        Ok(self
            .supply
            .generated(&seeds, cutoff)?
            .into_iter()
            .zip(seeds)
            .collect())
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
        let mut printed = self
            .generated(places.clone().zip(slots.iter().copied()), cutoff)?
            .into_iter();
        let mut listed = listed.iter();
        inputs.clear();
        marks.clear();
        for (slot, (place, &kind)) in places.clone().zip(&*slots).enumerate() {
            let start = inputs.open();
            let enumerated = if kind == Content::Listed {
                listed.next()
            } else {
                None
            };
            let enumerated = enumerated.filter(|text| self.supply.fits(text));
            let origin = if let Some(text) = enumerated {
                inputs.bytes.extend_from_slice(text);
                Some(self.supply.made_origin())
            } else if self.is_generated(place, kind) {
                let Some((Some(text), seed)) = printed.next() else {
                    shortfall.cut_off = true;
                    break;
                };
                inputs.bytes.extend_from_slice(&text);
                let fits = self.supply.fits(&text);
                shared.invalid.fetch_add(u64::from(!fits), Relaxed);
                fits.then_some(InputOrigin::Generator(seed))
            } else if scope.draws {
                self.draw(place, &mut inputs.bytes)?
            } else {
                None
            };

            let text = &inputs.bytes[start..];
            let is_small_enough = || {
                scope
                    .below
                    .as_ref()
                    .is_none_or(|best| shared.shape(text).is_smaller_than(best))
            };
            let listed = enumerated.is_some();
            match origin {
                Some(origin)
                    if is_small_enough() && (listed || !shared.is_beyond_reference(text)) =>
                {
                    inputs.close();
                    marks.push(Mark {
                        slot,
                        listed,
                        origin,
                    });
                }
                _ => inputs.bytes.truncate(start),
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
        let problem = self.shared.problem;
        if problem.inputs.validator.is_none() {
            return Ok(());
        }
        let valid = self.supply.each_passes_validator(&batch.inputs, cutoff)?;
        shortfall.cut_off |= valid.len() < batch.inputs.len();
        // A description may be wider than the validator on purpose, so its rejects are no one's fault.
        if !problem.is_described() {
            let marks = valid.iter().zip(&batch.marks);
            let rejects = marks
                .filter(|(valid, mark)| !**valid && !mark.listed)
                .count();
            self.shared.invalid.fetch_add(rejects as u64, Relaxed);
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
                Err(error)
                    if batch
                        .marks
                        .get(self.answers.len())
                        .is_some_and(|mark| shared.jury.passes_over(&error, mark.origin)) =>
                {
                    let unfit = self.answers.len();
                    shortfall.listed_unanswered |= batch.marks[unfit].listed;
                    // A draft that allows too small a size lists thousands of such inputs in a row.
                    let ends_listing = batch.marks[unfit].listed && shared.problem.is_drafted();
                    shortfall.ends_listing |= ends_listing;
                    batch.retain(unfit, |index, mark, _| {
                        index != unfit && !(ends_listing && mark.listed)
                    });
                    continue;
                }
                answered => answered?,
            }
            let last = self.answers.len().checked_sub(1);
            if let Some(slow) = last.filter(|&last| self.answers.get(last).is_none()) {
                // Unless it is a brute force, a reference that hangs says more of the input than of its size.
                if shared.patience.is_some()
                    || !batch.marks[slow].origin.may_be_forbidden(shared.problem)
                {
                    shared.note_too_slow(batch.inputs.get(slow));
                }
                if shared.hangs_after.is_some() && self.reference.has_hung() {
                    shared.jury.note_unfit(Unfit::Hang);
                    self.reference =
                        Reference::new(shared.jury).with_patience(Some(PATIENCE_AFTER_A_HANG));
                }
                let was_listed = batch.marks[slow].listed;
                shortfall.ends_listing |= was_listed;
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
