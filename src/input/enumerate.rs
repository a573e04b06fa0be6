//! Every valid input, once, in order of weight (see [`Extent`]).
//!
//! An input is a path of decisions, each of which adds its magnitude to the weight. The enumerator
//! goes through the paths of one weight like an odometer, walking the description once for each,
//! and prunes those that must end too light or too heavy. The lightest of the too-heavy ones gives
//! the next weight, so gaps are jumped. With a bound it skips what cannot be smaller than that.

use super::expr::Expr;
use super::extent::Extent;
use super::measure::Measure;
use super::number::write_number;
use super::shape::Size;
use super::syntax::{Block, Description, Field, Graph, Grid, Item, Kind, Line};
use super::syntax::{closes, end_line, write_letter};
use super::{Random, Spec};

/// Dead ends that one step walks into before it hands control back.
const DEAD_ENDS: usize = 48;
/// The most decisions in one input. An enumeration that meets a longer one is not complete.
const MOST_DECISIONS: usize = 1 << 14;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// An input was appended.
    Input,
    /// None yet: ask again.
    Working,
    /// There are no more.
    Done,
}

#[derive(Clone, Copy)]
struct Decision {
    value: i128,
    /// The value to take next at this weight.
    next: Option<i128>,
}

#[derive(Clone)]
pub(crate) struct Enumerator {
    spec: Spec,
    state: State,
    done: bool,
}

#[derive(Clone)]
struct State {
    weight: u128,
    next_weight: Option<u128>,
    path: Vec<Decision>,
    names: Vec<i128>,
    bound: Option<Size>,
    /// The most that each name can be, if the input is to stay within the bound's tokens.
    caps: Vec<i128>,
    /// Whether an input was passed over for its length.
    skipped: bool,
}

impl Enumerator {
    pub(crate) fn new(spec: &Spec) -> Self {
        let (weight, slots) = (spec.0.block.tails[0].least_weight, spec.0.ranges.len());
        let (names, caps) = (vec![0; slots], vec![i128::MAX; slots]);
        let state = State {
            weight,
            next_weight: None,
            path: Vec::new(),
            names,
            bound: None,
            caps,
            skipped: false,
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
            &self.spec.0,
            &self.spec.0.block,
            bound.tokens as u64,
            &mut self.state.caps,
        );
    }

    /// Whether it is soon clear that no input is left within this bound.
    pub(crate) fn has_none_within(mut self, bound: Size) -> bool {
        self.bound(bound);
        (0..4)
            .map(|_| self.step(&mut Vec::new()))
            .find(|step| *step != Step::Working)
            == Some(Step::Done)
    }

    /// Appends the next input, if it finds one soon.
    pub(crate) fn step(&mut self, text: &mut Vec<u8>) -> Step {
        let start = text.len();
        for _ in 0..DEAD_ENDS {
            if self.done {
                return if self.state.skipped {
                    Step::Working
                } else {
                    Step::Done
                };
            }
            let mut walk = Walk::new(&mut self.state, text, None);
            let found = walk.block(&self.spec.0.block, Extent::default()).is_some() && walk.lands();
            let depth = walk.depth;
            self.advance(depth);
            if found {
                return Step::Input;
            }
            text.truncate(start);
        }
        Step::Working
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
            let mut walk = Walk::new(&mut state, &mut text, Some(&mut random));
            walk.from_ends = Some(probe as i128 * 4 / PROBES as i128);
            if walk.block(&self.spec.0.block, Extent::default()).is_some() && !found.contains(&text)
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
        let (mut random, mut text, mut total) = (Random::new(0), Vec::new(), 0.0);
        for _ in 0..PROBES {
            text.clear();
            let mut walk = Walk::new(&mut state, &mut text, Some(&mut random));
            // A path that is given up among very many still says that there are very many.
            if walk.block(&self.spec.0.block, Extent::default()).is_some() || walk.options > 1e15 {
                total += walk.options;
            }
        }
        total / f64::from(PROBES)
    }
}

/// Finds for each size the value past which the block that holds it must exceed `tokens`.
fn cap_sizes(description: &Description, block: &Block, tokens: u64, caps: &mut [i128]) {
    for item in &block.items {
        match item {
            Item::Line(line) => {
                for field in line
                    .fields
                    .iter()
                    .filter(|field| description.is_size[field.slot])
                {
                    let mut copy = block.clone();
                    let (mut fits, mut unknown) = description.ranges[field.slot];
                    while fits < unknown {
                        let middle = fits.midpoint(unknown).max(fits + 1);
                        let mut measure = Measure {
                            ranges: description.ranges.clone(),
                            floor: Some((field.slot, middle)),
                        };
                        (fits, unknown) = if measure.block(&mut copy).least_tokens > tokens {
                            (fits, middle - 1)
                        } else {
                            (middle, unknown)
                        };
                    }
                    caps[field.slot] = fits;
                }
            }
            Item::Repeat { body, .. } | Item::Cases { body, .. } => {
                cap_sizes(description, body, tokens, caps)
            }
            Item::Choice(blocks) => blocks
                .iter()
                .for_each(|body| cap_sizes(description, body, tokens, caps)),
            Item::Grid(_) | Item::Graph(_) => {}
        }
    }
}

/// The first of `low..=high` from `from` on, in the order 0, 1, −1, 2, −2, …
#[inline]
fn first_from(from: i128, low: i128, high: i128) -> Option<i128> {
    let positive = Some(
        if from < 0 {
            from.checked_neg()?.saturating_add(1)
        } else {
            from
        }
        .max(low),
    )
    .filter(|&value| value <= high);
    if low >= 0 {
        return positive;
    }
    let negative = Some((-from.abs().max(1)).min(high)).filter(|&value| value >= low);
    match (positive, negative) {
        (Some(positive), Some(negative)) if -negative < positive => Some(negative),
        _ => positive.or(negative),
    }
}

/// One walk through the description. Each method takes the extent of all that follows it.
struct Walk<'a> {
    state: &'a mut State,
    text: &'a mut Vec<u8>,
    /// Present when the walk is a random probe.
    random: Option<&'a mut Random>,
    /// If set, a probe's values are at most this far from an end of their range.
    from_ends: Option<i128>,
    options: f64,
    depth: usize,
    weight: u128,
    tokens: u64,
    sum: u128,
}

impl<'a> Walk<'a> {
    fn new(state: &'a mut State, text: &'a mut Vec<u8>, random: Option<&'a mut Random>) -> Self {
        Walk {
            state,
            text,
            random,
            from_ends: None,
            options: 1.0,
            depth: 0,
            weight: 0,
            tokens: 0,
            sum: 0,
        }
    }

    #[inline]
    fn postpone(&mut self, weight: u128) {
        self.state.next_weight = Some(
            self.state
                .next_weight
                .map_or(weight, |next| next.min(weight)),
        );
    }

    /// Whether the finished input has the weight at hand.
    fn lands(&mut self) -> bool {
        if self.weight > self.state.weight {
            self.postpone(self.weight);
        }
        self.weight == self.state.weight
    }

    /// Decides on a value in `low..=high`.
    #[inline]
    fn decide(&mut self, low: i128, high: i128, rest: Extent) -> Option<i128> {
        if self.depth >= MOST_DECISIONS {
            (self.state.skipped, self.options) = (true, f64::INFINITY);
            return None;
        }
        if let Some(random) = &mut self.random {
            (low <= high && self.options <= 1e15).then_some(())?;
            (self.options, self.depth) = (
                self.options * (high.abs_diff(low) as f64 + 1.0),
                self.depth + 1,
            );
            let Some(reach) = self.from_ends else {
                return Some(random.between(low, high));
            };
            let offset = random.between(0, reach.min(high.saturating_sub(low)));
            return Some(if random.one_in(2) {
                low + offset
            } else {
                high - offset
            });
        }
        let floor = self.weight.saturating_add(rest.least_weight);
        let room = self
            .state
            .weight
            .checked_sub(floor)
            .map_or(-1, |room| room.min(i128::MAX as u128 - 1) as i128);
        if let Some(heavy) = first_from(room + 1, low, high) {
            self.postpone(floor.saturating_add(heavy.unsigned_abs()));
        }
        let (low, high) = (low.max(-room), high.min(room));
        let needed = self
            .state
            .weight
            .saturating_sub(self.weight.saturating_add(rest.most_weight));
        let path = &mut self.state.path;
        let planned = path.get(self.depth).map(|decision| decision.value);
        let value = first_from(planned.unwrap_or(needed.try_into().ok()?), low, high)
            .filter(|_| room >= 0)?;
        let decision = Decision {
            value,
            next: first_from(if value > 0 { -value } else { 1 - value }, low, high),
        };
        if planned == Some(value) {
            path[self.depth] = decision;
        } else {
            path.truncate(self.depth);
            path.push(decision);
        }
        (self.depth, self.weight) = (self.depth + 1, self.weight + value.unsigned_abs());
        Some(value)
    }

    /// Starts a token, and returns the greatest whole magnitude that the bound leaves it.
    #[inline]
    fn open_token(&mut self, rest: Extent) -> Option<i128> {
        (self.tokens, self.weight) = (self.tokens + 1, self.weight + 1);
        let Some(bound) = self.state.bound else {
            return Some(i128::MAX);
        };
        match self
            .tokens
            .saturating_add(rest.least_tokens)
            .cmp(&(bound.tokens as u64))
        {
            std::cmp::Ordering::Less => Some(i128::MAX),
            std::cmp::Ordering::Equal => Some(
                bound
                    .sum
                    .checked_sub(self.sum.saturating_add(rest.least_sum))?
                    .try_into()
                    .unwrap_or(i128::MAX),
            ),
            std::cmp::Ordering::Greater => None,
        }
    }

    #[inline]
    fn number(&mut self, (low, high): (i128, i128), decimals: u32, rest: Extent) -> Option<i128> {
        let (mut most, unit) = (self.open_token(rest)?, 10i128.pow(decimals));
        if decimals > 0 {
            most = most.saturating_mul(unit).saturating_add(unit - 1);
        }
        let value = self.decide(low.max(-most), high.min(most), rest)?;
        self.sum = self
            .sum
            .saturating_add(if decimals > 0 { value / unit } else { value }.unsigned_abs());
        write_number(self.text, value, decimals);
        self.text.push(b' ');
        Some(value)
    }

    fn literal(&mut self, word: &str, rest: Extent) -> Option<()> {
        self.open_token(rest)?;
        self.sum = self.sum.saturating_add(Extent::literal(word).least_sum);
        self.text.extend(word.bytes().chain([b' ']));
        Some(())
    }

    /// Writes a word, of which `allow` may refuse any letter.
    fn word(
        &mut self,
        letters: &[char],
        (low, high): (i128, i128),
        rest: Extent,
        mut allow: impl FnMut(char) -> bool,
    ) -> Option<()> {
        let (high, place) = (
            high.min(self.open_token(rest)?),
            Extent::choice(letters.len() as u128 - 1),
        );
        let length = self.decide(
            low.max(1),
            high,
            rest.plus(place.times(high.try_into().unwrap_or(usize::MAX))),
        )?;
        self.sum = self.sum.saturating_add(length as u128);
        for left in (0..usize::try_from(length).unwrap_or(usize::MAX)).rev() {
            let letter = letters
                [self.decide(0, letters.len() as i128 - 1, rest.plus(place.times(left)))? as usize];
            allow(letter).then(|| write_letter(self.text, letter))?;
        }
        self.text.push(b' ');
        Some(())
    }

    #[inline]
    fn range(&self, low: &Expr, high: &Expr) -> Option<(i128, i128)> {
        Some((
            low.value(&self.state.names)?,
            high.value(&self.state.names)?,
        ))
    }

    fn count(&mut self, expr: &Expr) -> Option<usize> {
        let count = expr.value(&self.state.names).filter(|&count| count >= 0)?;
        self.within_reach(count)
    }

    fn within_reach(&mut self, count: i128) -> Option<usize> {
        if count > MOST_DECISIONS as i128 {
            (self.state.skipped, self.options) = (true, f64::INFINITY);
            return None;
        }
        Some(count as usize)
    }

    fn block(&mut self, block: &Block, after: Extent) -> Option<()> {
        block
            .items
            .iter()
            .zip(&block.tails[1..])
            .try_for_each(|(item, tail)| {
                let rest = after.plus(*tail);
                match item {
                    Item::Line(line) => self.line(line, rest),
                    Item::Repeat { times, body } => {
                        (0..self.count(times)?).rev().try_for_each(|left| {
                            self.block(body, rest.plus(body.tails[0].times(left)))
                        })
                    }
                    Item::Cases {
                        least,
                        most,
                        body,
                        closing,
                    } => self.cases(self.range(least, most)?, body, closing, rest),
                    Item::Choice(blocks) => {
                        let widest = blocks
                            .iter()
                            .map(|block| block.tails[0].most_weight)
                            .max()?;
                        let index = self.decide(
                            0,
                            blocks.len() as i128 - 1,
                            rest.plus(Extent::choice(widest)),
                        )?;
                        self.block(&blocks[index as usize], rest)
                    }
                    Item::Grid(grid) => self.grid(grid, rest),
                    Item::Graph(graph) => self.graph(graph, rest),
                }
            })
    }

    fn cases(
        &mut self,
        (least, mut most): (i128, i128),
        body: &Block,
        closing: &[String],
        after: Extent,
    ) -> Option<()> {
        let rest = closing
            .iter()
            .map(|word| Extent::literal(word))
            .fold(after, Extent::plus);
        if let Some(room) = self
            .state
            .bound
            .and_then(|bound| (bound.tokens as u64).checked_div(body.tails[0].least_tokens))
        {
            most = most.min(room.into());
        }
        let widest = body.tails[0]
            .times(most.try_into().unwrap_or(usize::MAX))
            .most_weight;
        let count = self.decide(least.max(0), most, rest.plus(Extent::choice(widest)))?;
        let mut starts = Vec::new();
        for left in (0..self.within_reach(count)?).rev() {
            let start = self.text.len();
            starts.push(start);
            self.block(body, rest.plus(body.tails[0].times(left)))?;
            (!closes(&self.text[start..], closing)).then_some(())?;
        }
        closing
            .iter()
            .try_for_each(|word| self.literal(word, after))?;
        if !closing.is_empty() {
            end_line(self.text);
        }
        (!starts
            .iter()
            .any(|&start| closes(&self.text[start..], closing)))
        .then_some(())
    }

    fn line(&mut self, line: &Line, after: Extent) -> Option<()> {
        for (field, tail) in line.fields.iter().zip(&line.tails[1..]) {
            match &field.count {
                None => {
                    self.state.names[field.slot] =
                        self.scalar(field, i128::MIN, after.plus(*tail))?
                }
                Some(count) => self.list(field, count, after.plus(*tail))?,
            }
        }
        end_line(self.text);
        line.holds(&self.state.names).then_some(())
    }

    #[inline]
    fn scalar(&mut self, field: &Field, at_least: i128, rest: Extent) -> Option<i128> {
        match &field.kind {
            Kind::Number {
                low,
                high,
                decimals,
            } => {
                let (low, high) = self.range(low, high)?;
                self.number(
                    (low.max(at_least), high.min(self.state.caps[field.slot])),
                    *decimals,
                    rest,
                )
            }
            Kind::Word { letters, low, high } => self
                .word(letters, self.range(low, high)?, rest, |_| true)
                .map(|()| 0),
            Kind::Literal(word) => self.literal(word, rest).map(|()| 0),
        }
    }

    fn list(&mut self, field: &Field, count: &Expr, after: Extent) -> Option<()> {
        let (first, mut previous, mut at_least) = (self.text.len(), self.text.len(), i128::MIN);
        let is_word = matches!(field.kind, Kind::Word { .. });
        for left in (0..self.count(count)?).rev() {
            let start = self.text.len();
            let value = self.scalar(field, at_least, after.plus(field.each.times(left)))?;
            let (before, token) = self.text.split_at(start);
            if field.distinct
                && before[first..]
                    .split_inclusive(|&byte| byte == b' ')
                    .any(|other| other == token)
                || field.sorted && is_word && &before[previous..] > token
            {
                return None;
            }
            previous = start;
            if field.sorted && !is_word {
                at_least = value;
            }
        }
        Some(())
    }

    fn grid(&mut self, grid: &Grid, after: Extent) -> Option<()> {
        let (rows, columns) = (
            self.count(&grid.rows)?,
            grid.columns.value(&self.state.names)?,
        );
        let (row, mut unused) = (
            Extent::word((columns, columns), grid.letters.len()),
            grid.once.clone(),
        );
        for left in (0..rows).rev() {
            self.word(
                &grid.letters,
                (columns, columns),
                after.plus(row.times(left)),
                |letter| {
                    !grid.once.contains(&letter)
                        || unused.extract_if(.., |other| *other == letter).count() == 1
                },
            )?;
            end_line(self.text);
        }
        unused.is_empty().then_some(())
    }

    fn graph(&mut self, graph: &Graph, after: Extent) -> Option<()> {
        let (vertices, count) = (
            graph.vertices.count(&self.state.names)?,
            self.count(&graph.edges)?,
        );
        graph.rules.allow(vertices, count).then_some(())?;
        let (range, weights) = ((1, vertices as i128), graph.weights.tails[0]);
        let (vertex, mut edges) = (Extent::number(range, 0), Vec::new());
        for left in (0..count).rev() {
            let rest = after.plus(vertex.times(2).plus(weights).times(left));
            let u = self.number(range, 0, rest.plus(weights).plus(vertex))?;
            let v = self.number(range, 0, rest.plus(weights))?;
            edges.push((u as usize - 1, v as usize - 1));
            if edges.len() < 16 || left == 0 {
                graph
                    .rules
                    .breach(vertices, &edges, left == 0)
                    .is_none()
                    .then_some(())?;
            }
            self.line(&graph.weights, rest)?;
        }
        Some(())
    }
}
