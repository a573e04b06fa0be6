//! A batch's inputs and their answers.

use std::sync::atomic::Ordering::Relaxed;

use super::{Examined, Worker};
use crate::input::{Random, Shape};
use crate::run::process::Watch;
use crate::search::batch::{Batch, Mark, Slot};
use crate::search::feed::style_at;
use crate::search::lock;
use crate::words::Result;

impl<'a> Worker<'a> {
    /// The reference's answer, cold. If it is too slow, the search is confined from then on.
    pub(in crate::search) fn answer(&mut self, input: &[u8]) -> Result<Option<Vec<u8>>> {
        if self.is_blind() {
            return Ok(None);
        }
        let answer = self.desk.answer(input)?;
        if answer.is_none() {
            lock(&self.hunt.too_slow).push(Shape::plain(input).size());
        }
        Ok(answer)
    }

    /// Whether an input is nearly as large, in both measures, as one that the reference could not do.
    pub(super) fn is_beyond_reference(&self, input: &[u8]) -> bool {
        if lock(&self.hunt.too_slow).is_empty() {
            return false;
        }
        let size = Shape::plain(input).size();
        lock(&self.hunt.too_slow)
            .iter()
            .any(|slow| size.tokens >= slow.tokens - slow.tokens / 5 && size.sum >= slow.sum / 2)
    }

    /// Fills in the batch's valid inputs. False if the watch gave up first.
    pub(super) fn make_inputs(
        &mut self,
        batch: &mut Batch,
        below: Option<&Shape>,
        draws: bool,
        watch: Watch,
    ) -> Result<bool> {
        let (hunt, problem) = (self.hunt, self.hunt.jury.problem);
        let Batch { inputs, marks, slots, listed, places, .. } = batch;
        let random_at = |slot: usize| Random::stream(hunt.search.seed, places.start + slot as u64);
        // Generators share the random places with the description, if there is one.
        let generated = |slot: usize| {
            !problem.generators.is_empty()
                && (problem.spec.is_none() || (places.start + slot as u64) % 4 == 1)
        };
        let drawn = (0..slots.len()).filter(|&slot| slots[slot] == Slot::Drawn && generated(slot));
        let seeds: Vec<u64> = if problem.generators.is_empty() {
            Vec::new()
        } else {
            drawn.map(|slot| random_at(slot).word() >> 33).collect()
        };
        let mut printed = self.desk.run_generators(&seeds, watch)?.into_iter();
        let (mut listed, mut whole) = (listed.iter(), true);
        inputs.clear();
        marks.clear();
        for (slot, &kind) in slots.iter().enumerate() {
            let start = inputs.open();
            let enumerated =
                (kind == Slot::Listed).then(|| listed.next()).flatten().filter(|text| self.desk.fits(text));
            if let Some(text) = enumerated {
                inputs.bytes.extend_from_slice(text);
            } else if kind == Slot::Drawn && generated(slot) {
                let Some(text) = printed.next().flatten() else {
                    whole = false;
                    break;
                };
                if !self.desk.fits(&text) {
                    hunt.invalid.fetch_add(1, Relaxed);
                    continue;
                }
                inputs.bytes.extend(text);
            } else {
                let (mut random, style) = (random_at(slot), style_at(places.start + slot as u64));
                let made = draws
                    && (0..8).any(|attempt| {
                        problem.attempt(&mut random, style.relaxed(attempt), &mut inputs.bytes)
                    });
                if !made || !self.desk.fits(&inputs.bytes[start..]) {
                    inputs.bytes.truncate(start);
                    continue;
                }
            }
            let text = &inputs.bytes[start..];
            if below.is_some_and(|best| !hunt.shape(text).is_smaller_than(best))
                || enumerated.is_none() && self.is_beyond_reference(text)
            {
                inputs.bytes.truncate(start);
                continue;
            }
            inputs.close();
            marks.push(Mark { slot, listed: enumerated.is_some() });
        }
        drop(listed);
        if problem.validator.is_some() {
            let valid = self.desk.validate_all(&batch.inputs, watch)?;
            whole &= valid.len() == batch.inputs.len();
            hunt.invalid.fetch_add(
                valid.iter().filter(|valid| !**valid && problem.spec.is_none()).count() as u64,
                Relaxed,
            );
            batch.retain(0, |index, _, _| valid.get(index) == Some(&true));
        }
        Ok(whole)
    }

    /// Gets an answer for each input, and drops those that the reference is too slow for.
    pub(super) fn get_answers(
        &mut self,
        batch: &mut Batch,
        watch: Watch,
        examined: &mut Examined,
    ) -> Result<bool> {
        self.answers.clear();
        while self.answers.len() < batch.inputs.len() {
            if self.is_blind() {
                self.answers.push(None);
                continue;
            }
            if watch.abandoned() {
                batch.retain(self.answers.len(), |_, _, _| false);
                return Ok(false);
            }
            self.desk.answer_more(&batch.inputs, &mut self.answers, watch)?;
            if let Some(last) =
                self.answers.len().checked_sub(1).filter(|&last| self.answers.get(last).is_none())
            {
                lock(&self.hunt.too_slow).push(Shape::plain(batch.inputs.get(last)).size());
                let listed = batch.marks[last].listed;
                (examined.gaps, examined.listed_too_slow) =
                    (examined.gaps || listed, examined.listed_too_slow || listed);
                self.answers.truncate(last);
                batch.retain(last, |index, mark, text| {
                    index > last && if mark.listed { !listed } else { !self.is_beyond_reference(text) }
                });
            }
        }
        Ok(true)
    }
}
