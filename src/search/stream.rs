//! The stream of inputs: which kind stands at each place. A place's input depends only on the seed.

use std::collections::VecDeque;

use super::batch::{Batch, Content, Special};
use super::options::Search;
use crate::error::Result;
use crate::inputs::{Advance, Enumerator, Style};
use crate::jury::{Case, Supply, Turn};
use crate::problem::Problem;
use crate::spec::Shape;

/// A problem with at most about this many inputs is only enumerated.
const FEW: f64 = 4096.0;
/// One with at most about this many can be exhausted in hours, so enumeration is favoured late on.
const EXHAUSTIBLE: f64 = 1e10;
/// The places before this hold only small inputs, so that a simple mistake is found at once.
const GENTLE: u64 = 256;
/// The places at which the middle and the late part of the stream begin.
const MIDDLE: u64 = 1 << 13;
const LATE: u64 = 1 << 20;
/// The places are shared out in rounds of this many.
const ROUND: u64 = 32;
/// Where the enumerator has most of the places, each turn lasts this long. Small inputs in a row
/// touch little memory, so a warm runner has little to put back between them.
const STRETCH: u64 = 128;
/// Beside a description, generators get one random place in this many. Beside them, a validator gets one in these.
const GENERATORS_TURN: u64 = 4;
const VALIDATORS_EARLY_TURN: u64 = 3;
const VALIDATORS_LATE_TURN: u64 = 64;

/// The ordinary places between one fixed test and the next.
const SPECIALS_GAP: u64 = 2;

/// The listed recipes and the first steered turns come to no more than this.
const LISTED_RECIPES: u64 = 24;

/// How many places of each round are the enumerator's, in each part of the stream.
#[derive(Clone, Copy)]
struct Shares {
    early: u64,
    middle: u64,
    late: u64,
}

impl Shares {
    const ALL: Shares = Shares {
        early: ROUND,
        middle: ROUND,
        late: ROUND,
    };
    const TO_EXHAUST: Shares = Shares {
        early: 16,
        middle: 24,
        late: 31,
    };
    const TO_EXPLORE: Shares = Shares {
        early: 16,
        middle: 16,
        late: 8,
    };

    fn is_enumerators(self, place: u64) -> bool {
        let share = match place {
            ..MIDDLE => self.early,
            MIDDLE..LATE => self.middle,
            LATE.. => self.late,
        };
        if share > ROUND / 2 {
            place / STRETCH % ROUND < share
        } else {
            // The very smallest come first; after them its places are spread evenly.
            place < ROUND / 2 || place * share % ROUND < share
        }
    }
}

/// Which inputs a stream's batches hold.
#[derive(Clone)]
pub(super) struct Scope {
    /// Whether random inputs fill the places that the enumerator does not.
    pub draws: bool,
    /// Only inputs smaller than this are run.
    pub below: Option<Shape>,
}

pub(super) struct Stream {
    pub scope: Scope,
    place: u64,
    /// The place at which it ends, if it does.
    end: Option<u64>,
    enumerator: Option<Enumerator>,
    /// Whether the enumerator has listed all that there is.
    pub listed_all: bool,
    shares: Shares,
    favours_listing: bool,
    /// Whether large inputs come one after another, with few small ones between.
    is_about_limits: bool,
    specials: VecDeque<Special>,
    /// How many of them come before anything else.
    at_once: usize,
    /// The place from which the next special is due.
    next_special: u64,
    /// The number of the next input by a recipe, and the place from which it is due.
    next_shaped: Option<(u64, u64)>,
}

/// Which of the slower sources may have this place. A validator is the slowest, so its turns grow rare.
pub(super) fn turn_at(place: u64) -> Turn {
    let validators_turn = if place < MIDDLE {
        VALIDATORS_EARLY_TURN
    } else {
        VALIDATORS_LATE_TURN
    };
    Turn {
        generator: place % GENERATORS_TURN == 1,
        validator: place >= GENTLE && place % validators_turn == 2,
    }
}

/// Random inputs start small, and grow to any size over the gentle places.
pub(super) fn style_at(place: u64) -> Style {
    match place {
        ..GENTLE => Style::Within {
            length: 3 + place as u32 / 16,
            bits: 3 + place as u32 / 12,
        },
        _ => Style::Mixed,
    }
}

impl Stream {
    fn new(enumerator: Option<Enumerator>, scope: Scope, end: Option<u64>) -> Stream {
        Stream {
            scope,
            place: 0,
            end,
            enumerator,
            listed_all: false,
            shares: Shares::ALL,
            favours_listing: false,
            is_about_limits: false,
            specials: VecDeque::new(),
            at_once: 0,
            next_special: 0,

            next_shaped: None,
        }
    }

    /// Earlier failures and the samples; then small, random and boundary inputs in turn, with the problem's
    /// fixed tests and the largest inputs among them.
    pub(super) fn search(
        problem: &Problem,
        supply: &Supply,
        saved: &[Case],
        options: &Search,
    ) -> Result<Stream> {
        let draws = supply.has_random_inputs()?;
        let enumerator = supply.enumerator();

        let inputs = enumerator
            .as_ref()
            .map_or(f64::INFINITY, Enumerator::estimate);
        // An estimate of nothing means that the probes met only dead ends.
        let few = inputs > 0.0 && inputs <= FEW;
        let mut stream = Stream::new(enumerator, Scope { draws, below: None }, options.runs);
        stream.is_about_limits = options.is_about_limits();
        stream.shares = match inputs {
            _ if few => Shares::ALL,
            ..=EXHAUSTIBLE => Shares::TO_EXHAUST,
            _ => Shares::TO_EXPLORE,
        };

        let tests = &problem.inputs.tests;
        let (samples, mut fixed): (Vec<_>, Vec<_>) =
            (0..tests.len()).partition(|&index| tests[index].is_sample());
        fixed.sort_by_key(|&index| tests[index].printed);
        // Samples are small, and a program that fails one needs no more searching.
        stream
            .specials
            .extend(saved.iter().cloned().map(Special::Given));
        stream
            .specials
            .extend(samples.into_iter().map(Special::Fixed));
        stream.at_once = stream.specials.len();
        stream
            .specials
            .extend(fixed.into_iter().map(Special::Fixed));
        if few {
            // The enumerator gives every shape, but it gives the largest inputs last.
            stream
                .specials
                .extend([Style::Largest, Style::Extreme].map(Special::Styled));
        } else if supply.may_follow_recipes() {
            stream.next_shaped = Some((0, GENTLE));
        }
        stream.next_special = if problem.is_described() { GENTLE } else { 0 };
        if stream.is_about_limits {
            stream.hurry();
        }
        Ok(stream)
    }

    /// These inputs alone, each run cold.
    pub(super) fn of(cases: impl IntoIterator<Item = Case>) -> Stream {
        let mut stream = Stream::new(
            None,
            Scope {
                draws: false,
                below: None,
            },
            None,
        );
        stream
            .specials
            .extend(cases.into_iter().map(Special::Given));
        stream
    }

    /// Every input smaller than `best`, from where the enumerator stands.
    pub(super) fn proof(enumerator: Enumerator, best: Shape, end: Option<u64>) -> Stream {
        Stream::new(
            Some(enumerator),
            Scope {
                draws: false,
                below: Some(best),
            },
            end,
        )
    }

    /// A description's smallest inputs and its random ones in turn, whatever their size.
    pub(super) fn described(enumerator: Enumerator, places: u64) -> Stream {
        Stream {
            shares: Shares::TO_EXPLORE,
            ..Stream::new(
                Some(enumerator),
                Scope {
                    draws: true,
                    below: None,
                },
                Some(places),
            )
        }
    }

    /// Generated inputs smaller than `best`.
    pub(super) fn smaller_draws(best: Shape, places: u64) -> Stream {
        Stream::new(
            None,
            Scope {
                draws: true,
                below: Some(best),
            },
            Some(places),
        )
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
        if let Some((..LISTED_RECIPES, due)) = &mut self.next_shaped {
            *due = 0;
        }
    }

    /// For a while, gives the enumerator the places of a search that is still near its beginning. Its
    /// inputs are as a rule far quicker to run than drawn ones.
    pub(super) fn favour_listing(&mut self, favours: bool) {
        self.favours_listing = favours;
    }

    /// Whether some of the first small inputs are still to come.
    pub(super) fn is_at_its_start(&self) -> bool {
        self.place < GENTLE
    }

    fn has_ended(&self) -> bool {
        self.end.is_some_and(|end| self.place >= end)
    }

    /// Whether only special inputs are left.
    fn is_dry(&self) -> bool {
        self.listed_all || self.enumerator.is_none() && !self.scope.draws
    }

    fn shaped_is_due(&self) -> bool {
        self.at_once == 0
            && !self.is_dry()
            && self.next_shaped.is_some_and(|(_, due)| self.place >= due)
    }

    fn take_shaped(&mut self) -> Option<Special> {
        let (number, _) = self.next_shaped?;
        self.place += 1;
        let gap = if self.is_about_limits {
            SPECIALS_GAP
        } else if number < LISTED_RECIPES {
            self.place / 3
        } else {
            self.place / 16
        };
        self.next_shaped = Some((number + 1, self.place + gap));
        Some(Special::Shaped(number))
    }

    fn special_is_due(&self) -> bool {
        !self.specials.is_empty()
            && (self.at_once > 0 || self.place >= self.next_special || self.is_dry())
    }

    /// Fills the batch with the next places: up to `size` ordinary ones, or one special. It is left
    /// with no places if the stream has ended. With `defers`, specials wait, but for those that come first.
    pub(super) fn claim(&mut self, size: usize, defers: bool, batch: &mut Batch) {
        let defers = defers && self.at_once == 0;
        batch.slots.clear();
        batch.listed.clear();
        batch.enumerator.clone_from(&self.enumerator);
        batch.special = None;
        batch.places.start = self.place;
        while batch.slots.len() < size
            && !self.has_ended()
            && !self.is_dry()
            && (defers || !self.special_is_due() && !self.shaped_is_due())
        {
            let is_its_turn = self.shares.is_enumerators(self.place)
                || self.favours_listing && self.place < MIDDLE;
            let enumerator = if is_its_turn {
                self.enumerator.as_mut()
            } else {
                None
            };
            let slot = match enumerator.map(|enumerator| enumerator.step(&mut batch.listed.bytes)) {
                None => Content::Drawn,
                Some(Advance::Working) => Content::Stepped,
                Some(Advance::Input) => {
                    batch.listed.close();
                    Content::Listed
                }
                Some(Advance::Done) => {
                    self.listed_all = true;
                    break;
                }
            };
            batch.slots.push(slot);
            self.place += 1;
        }
        if batch.slots.is_empty() && !self.has_ended() && self.special_is_due() {
            batch.special = self.take_special();
        } else if batch.slots.is_empty() && !self.has_ended() && self.shaped_is_due() {
            batch.special = self.take_shaped();
        }
        batch.places.end = self.place;
    }

    fn take_special(&mut self) -> Option<Special> {
        let special = self.specials.pop_front()?;
        self.place += 1;
        if self.at_once > 0 {
            self.at_once -= 1;
        } else {
            self.next_special = self.place + SPECIALS_GAP;
        }
        Some(special)
    }
}
