//! Every valid input, once, in order of weight (see [`Extent`]).
//!
//! An input is a path of decisions, each of which adds its magnitude to the weight. The enumerator
//! goes through the paths of one weight like an odometer, walking the description once for each,
//! and prunes those that must end too light or too heavy. The lightest of the too-heavy ones gives
//! the next weight, so gaps are jumped. With a bound it skips what cannot be smaller than that.

use crate::spec::{
    Block, Construct, Decision, Extent, Lookahead, Random, Size, Slots, Spec, State, Walk,
};

/// Dead ends that one step walks into before it hands control back.
const DEAD_ENDS: usize = 48;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Advance {
    /// An input was appended.
    Input,
    /// None yet: ask again.
    Working,
    /// There are no more.
    Done,
}

#[derive(Clone)]
pub(crate) struct Enumerator {
    spec: Spec,
    state: State,
    done: bool,
}

impl Enumerator {
    pub(crate) fn new(spec: &Spec) -> Self {
        let weight = spec.block.tails[0].least_weight;
        let slots = spec.description.slots.len();
        let names = vec![0; slots];
        let caps = vec![i128::MAX; slots];
        let state = State {
            weight,
            next_weight: None,
            path: Vec::new(),
            names,
            bound: None,
            caps,
            skipped: false,
            lookahead: Lookahead::new(&spec.description),
        };
        Enumerator {
            spec: spec.clone(),
            state,
            done: false,
        }
    }

    /// From now on, passes over most inputs larger than this. It never passes over any other.
    pub(crate) fn bound(&mut self, bound: Size) {
        self.state.bound = Some(bound);
        cap_sizes(
            &self.spec.description.slots,
            &self.spec.block,
            bound.tokens as u64,
            &mut self.state.caps,
        );
    }

    /// Whether it is soon clear that no input is left within this bound.
    pub(crate) fn has_none_within(mut self, bound: Size) -> bool {
        self.bound(bound);
        (0..4)
            .map(|_| self.step(&mut Vec::new()))
            .find(|step| *step != Advance::Working)
            == Some(Advance::Done)
    }

    /// Appends the next input, if it finds one soon.
    pub(crate) fn step(&mut self, text: &mut Vec<u8>) -> Advance {
        let start = text.len();
        for _ in 0..DEAD_ENDS {
            if self.done {
                return if self.state.skipped {
                    Advance::Working
                } else {
                    Advance::Done
                };
            }
            let mut walk = Walk::new(&self.spec.description, &mut self.state, text, None);
            let found = self
                .spec
                .block
                .enumerate(&mut walk, Extent::default())
                .is_some()
                && walk.lands();
            let depth = walk.depth;
            self.advance(depth);
            if found {
                return Advance::Input;
            }
            text.truncate(start);
        }
        Advance::Working
    }

    fn advance(&mut self, depth: usize) {
        let state = &mut self.state;
        state.path.truncate(depth);
        while let Some(last) = state.path.pop() {
            if let Some(value) = last.next {
                return state.path.push(Decision { value, next: None });
            }
        }
        match state.next_weight.take() {
            Some(weight) => state.weight = weight,
            None => self.done = true,
        }
    }

    /// Up to `most` inputs whose every number, length and letter is at one end of its range, or next
    /// to it where a condition asks for that. They are for problems that are small enough to enumerate.
    pub(crate) fn corners(&self, most: usize) -> Vec<Vec<u8>> {
        const PROBES: usize = 600;
        let mut state = Enumerator::new(&self.spec).state;
        let mut random = Random::new(0);
        let mut found = Vec::new();
        for probe in 0..PROBES {
            let mut text = Vec::new();
            let mut walk = Walk::new(
                &self.spec.description,
                &mut state,
                &mut text,
                Some(&mut random),
            );
            walk.from_ends = Some(probe as i128 * 4 / PROBES as i128);
            if self
                .spec
                .block
                .enumerate(&mut walk, Extent::default())
                .is_some()
                && !found.contains(&text)
            {
                found.push(text);
            }
        }
        // The longest first, and among those the earliest, which are the nearest to the ends.
        found.truncate(4 * most);
        let mut rest = found.split_off(found.len().min(most / 2));
        rest.sort_by_key(|text| std::cmp::Reverse(text.len()));
        found.into_iter().chain(rest).take(most).collect()
    }

    /// About how many inputs there are within the bound, by Knuth's method: the mean, over random
    /// paths, of the product of the options along the way.
    pub(crate) fn estimate(&self) -> f64 {
        const PROBES: u32 = 200;
        let State { bound, caps, .. } = &self.state;
        let mut state = State {
            bound: *bound,
            caps: caps.clone(),
            ..Enumerator::new(&self.spec).state
        };
        let mut random = Random::new(0);
        let mut text = Vec::new();
        let mut total = 0.0;
        for _ in 0..PROBES {
            text.clear();
            let mut walk = Walk::new(
                &self.spec.description,
                &mut state,
                &mut text,
                Some(&mut random),
            );
            // A path that is given up among very many still says that there are very many.
            if self
                .spec
                .block
                .enumerate(&mut walk, Extent::default())
                .is_some()
                || walk.options > 1e15
            {
                total += walk.options;
            }
        }
        total / f64::from(PROBES)
    }
}

/// Finds for each size the value past which the block that holds it must exceed `tokens`.
fn cap_sizes(slots: &Slots, block: &Block, tokens: u64, caps: &mut [i128]) {
    for item in &block.items {
        let fields = item.as_line().into_iter().flat_map(|line| &line.fields);
        for field in fields.filter(|field| field.bounds().is_some() && slots[field.slot].is_size) {
            let mut copy = block.clone();
            let (mut fits, mut unknown) = slots.ranges[field.slot];
            while fits < unknown {
                let middle = fits.midpoint(unknown).max(fits + 1);
                (fits, unknown) = if copy
                    .measure(&slots.ranges_with_floor(field.slot, middle))
                    .least_tokens
                    > tokens
                {
                    (fits, middle - 1)
                } else {
                    (middle, unknown)
                };
            }
            caps[field.slot] = fits;
        }
        item.blocks()
            .iter()
            .for_each(|inner| cap_sizes(slots, inner, tokens, caps));
    }
}
