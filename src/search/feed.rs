//! The stream of inputs: which kind stands at each place. A place's input depends only on the seed.

use std::collections::VecDeque;

use super::Hunt;
use super::batch::{Batch, Slot, Special};
use crate::input::{Enumerator, Shape, Step, Style};
use crate::judge::saved;
use crate::words::Result;

/// A problem with at most about this many inputs is only enumerated.
const FEW: f64 = 4096.0;
/// One with at most about this many can be exhausted in hours, so enumeration is favoured late on.
const EXHAUSTIBLE: f64 = 1e10;
/// The places before this hold only small inputs, so that a simple mistake is found at once.
const GENTLE: u64 = 256;
/// The places at which the mix of kinds takes a step toward its long-run one.
const STEPS: [u64; 2] = [1 << 13, 1 << 20];
/// Once enumeration is favoured, kinds alternate in multiples of this many places. Small inputs
/// in a row touch little memory, so a warm runner has little to put back between them.
const STRETCH: u64 = 128;
const LARGEST: u64 = 6;

pub(super) struct Feed {
    place: u64,
    /// The place at which the stream ends.
    pub end: u64,
    enumerator: Option<Enumerator>,
    /// Whether the enumerator has listed all that there is.
    pub listed_all: bool,
    /// How many of every 32 places are the enumerator's, before and after each of the steps.
    shares: [u64; 3],
    /// Whether random inputs fill the other places.
    pub draws: bool,
    specials: VecDeque<Special>,
    next_special: u64,
    /// The largest inputs go on coming, ever more rarely, if there is a description to draw them by.
    largest: Option<u64>,
    /// Only inputs smaller than this are run.
    pub below: Option<Shape>,
}

/// Random inputs start small, and grow to any size over the gentle places.
pub(super) fn style_at(place: u64) -> Style {
    match place {
        ..GENTLE => Style::Within { length: 3 + place as u32 / 16, bits: 3 + place as u32 / 12 },
        _ => Style::Mixed,
    }
}

impl Feed {
    fn new(enumerator: Option<Enumerator>, draws: bool, end: u64) -> Feed {
        let (specials, shares) = (VecDeque::new(), [32; 3]);
        Feed {
            place: 0,
            end,
            enumerator,
            listed_all: false,
            shares,
            draws,
            specials,
            next_special: 0,
            largest: None,
            below: None,
        }
    }

    /// Saved counterexamples; then small, random and boundary inputs in turn, with the problem's
    /// fixed tests and the largest inputs among them.
    pub(super) fn search(hunt: &Hunt) -> Result<Feed> {
        let problem = hunt.jury.problem;
        let enumerator = problem.spec.as_ref().map(Enumerator::new);
        let inputs = enumerator.as_ref().map_or(f64::INFINITY, Enumerator::estimate);
        let draws = problem.spec.is_some() || !problem.generators.is_empty();
        let mut feed = Feed::new(enumerator, draws, hunt.search.runs.unwrap_or(u64::MAX));
        // An estimate of nothing means that the probes met only dead ends.
        let few = inputs > 0.0 && inputs <= FEW;
        feed.shares = match inputs {
            _ if few => [32; 3],
            ..=EXHAUSTIBLE => [16, 24, 31],
            _ => [16, 16, 8],
        };
        for test in saved::tests(hunt.jury)? {
            feed.specials.push_back(Special::Saved(test.name.clone(), test.input()?));
        }
        let mut fixed: Vec<usize> =
            (0..problem.tests.len()).filter(|_| !few || problem.native.is_none()).collect();
        fixed.sort_by_key(|&index| problem.tests[index].printed);
        let largest = if few { 2 } else { LARGEST } * u64::from(problem.spec.is_some());
        feed.specials.extend((0..largest.min(1)).map(Special::Largest));
        feed.specials.extend(fixed.into_iter().map(Special::Fixed).chain((1..largest).map(Special::Largest)));
        feed.largest = (largest == LARGEST).then_some(LARGEST);
        feed.next_special = if problem.spec.is_some() { GENTLE } else { 0 };
        Ok(feed)
    }

    /// Every input smaller than `best`, from where the enumerator stands.
    pub(super) fn proof(enumerator: Enumerator, best: Shape, places: u64) -> Feed {
        Feed { below: Some(best), ..Feed::new(Some(enumerator), false, places) }
    }

    /// Generated inputs smaller than `best`.
    pub(super) fn smaller_draws(best: Shape, places: u64) -> Feed {
        Feed { below: Some(best), ..Feed::new(None, true, places) }
    }

    /// The enumerator has reached inputs that the reference cannot do.
    pub(super) fn stop_listing(&mut self) {
        self.enumerator = None;
    }

    /// Brings the special inputs forward, for a search that would not reach them in time.
    pub(super) fn hurry(&mut self) {
        if !self.specials.is_empty() {
            self.next_special = 0;
        }
    }

    fn is_dry(&self) -> bool {
        self.listed_all || self.enumerator.is_none() && !self.draws
    }

    fn is_enumerators_turn(&self) -> bool {
        match self.shares[STEPS.partition_point(|&step| step <= self.place)] {
            share @ 17.. => self.place / STRETCH % 32 < share,
            share => self.place < 16 || (self.place * share) % 32 < share,
        }
    }

    fn special_is_due(&self) -> bool {
        let waiting = !self.specials.is_empty() || self.largest.is_some() && !self.is_dry();
        waiting
            && (self.place >= self.next_special
                || self.is_dry()
                || matches!(self.specials.front(), Some(Special::Saved(..))))
    }

    /// Fills the batch with the next places, up to `size` of them. False if there are none.
    pub(super) fn claim(&mut self, size: usize, batch: &mut Batch) -> bool {
        batch.slots.clear();
        batch.listed.clear();
        batch.enumerator.clone_from(&self.enumerator);
        (batch.places, batch.special) = (self.place..self.place, None);
        while batch.slots.len() < size && self.place < self.end && !self.is_dry() && !self.special_is_due() {
            let its_turn = self.is_enumerators_turn();
            let slot = match self
                .enumerator
                .as_mut()
                .filter(|_| its_turn)
                .map(|enumerator| enumerator.step(&mut batch.listed.bytes))
            {
                None => Slot::Drawn,
                Some(Step::Working) => Slot::Stepped,
                Some(Step::Input) => {
                    batch.listed.close();
                    Slot::Listed
                }
                Some(Step::Done) => {
                    self.listed_all = true;
                    break;
                }
            };
            batch.slots.push(slot);
            self.place += 1;
        }
        if batch.slots.is_empty() && self.place < self.end && self.special_is_due() {
            batch.special = self.specials.pop_front().or_else(|| {
                self.largest.as_mut().map(|next| Special::Largest(std::mem::replace(next, *next + 1)))
            });
            self.place += 1;
            if !matches!(batch.special, Some(Special::Saved(..))) {
                self.next_special = if self.specials.is_empty() {
                    self.place + self.place / 2 + GENTLE
                } else {
                    self.place + 2
                };
            }
        }
        batch.places.end = self.place;
        !batch.places.is_empty()
    }
}
