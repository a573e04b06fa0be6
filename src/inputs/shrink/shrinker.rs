//! Making a failing input smaller, one valid step at a time, until no step still fails.

use std::collections::{BTreeSet, HashSet};
use std::hash::{BuildHasher, RandomState};

use super::removal::{Group, Labels, cut, groups};
use crate::error::{Error, Result};
use crate::spec::{Items, Shape, Token, Value, render};

/// The shrinker's view of the problem and of the program.
pub(crate) trait Trial {
    /// The candidate's shape, unless it is known at once to be invalid.
    fn read(&mut self, text: &[u8]) -> Option<Shape>;
    /// Whether the candidate is valid and the program fails on it.
    fn fails(&mut self, shape: &Shape) -> Result<bool>;
    fn time_is_up(&self) -> bool;
    /// How many values are worth trying one by one, where an input is only a few numbers.
    fn scan_length(&self) -> i128 {
        0
    }
    /// Smaller inputs that only the problem knows how to make.
    fn suggestions(&mut self, text: &[u8]) -> Vec<Vec<u8>>;
}

const FEW_NUMBERS: usize = 4;
/// Into how many pieces a list is split at most, round by round. Coarse rounds come first, so that a huge input gets
/// every kind of step before time runs out.
const EFFORTS: [usize; 3] = [4, 32, usize::MAX];
/// How many different values are each lowered in all their places at once.
const MOST_EQUAL_SETS: usize = 256;

enum Halt {
    TimeUp,
    Failed(Error),
}

type Pass<T = ()> = std::result::Result<T, Halt>;

/// Where shrinking ended.
pub(crate) struct Shrunk {
    /// The smallest failing input reached.
    pub smallest: Shape,
    /// Whether every step from it was tried, before the time ran out.
    pub finished: bool,
}

/// Every pass keeps one invariant: `best` is valid, fails, and is only replaced by something
/// [smaller](Shape::is_smaller_than). That order has no endless descent, so the passes end.
pub(crate) fn shrink(start: Shape, trial: &mut impl Trial) -> Result<Shrunk> {
    let mut shrinker = Shrinker {
        best: start,
        trial,
        tried: HashSet::new(),
        hasher: RandomState::new(),
        gains: 0,
    };
    let outcome = EFFORTS.into_iter().try_for_each(|effort| {
        loop {
            let before = shrinker.gains;
            shrinker.round(effort)?;
            if shrinker.gains == before {
                return Ok(());
            }
        }
    });
    match outcome {
        Err(Halt::Failed(error)) => Err(error),
        _ => Ok(Shrunk {
            smallest: shrinker.best,
            finished: outcome.is_ok(),
        }),
    }
}

struct Shrinker<'a, T> {
    best: Shape,
    trial: &'a mut T,
    tried: HashSet<u64>,
    hasher: RandomState,
    gains: usize,
}

impl<T: Trial> Shrinker<'_, T> {
    /// Makes the candidate the best if it is valid, smaller and failing. Like every `offer`, it says
    /// whether the candidate was taken.
    fn offer_text(&mut self, text: &[u8]) -> Pass<bool> {
        if self.trial.time_is_up() {
            return Err(Halt::TimeUp);
        }
        if !self.tried.insert(self.hasher.hash_one(text)) {
            return Ok(false);
        }
        let Some(shape) = self
            .trial
            .read(text)
            .filter(|shape| shape.is_smaller_than(&self.best))
        else {
            return Ok(false);
        };
        let fails = self.trial.fails(&shape).map_err(Halt::Failed)?;
        if fails {
            (self.best, self.gains) = (shape, self.gains + 1);
        }
        Ok(fails)
    }

    fn offer(&mut self, change: impl FnOnce(&mut [Token])) -> Pass<bool> {
        let mut tokens = self.best.tokens.clone();
        change(&mut tokens);
        self.best.mirror(&mut tokens);
        self.offer_text(&render(&tokens))
    }

    /// Offers the input with each number at these places passed through `change`.
    fn offer_numbers(&mut self, places: &[usize], change: impl Fn(i128) -> i128) -> Pass<bool> {
        self.offer(|tokens| {
            for &place in places {
                if let Some(token) = tokens.get_mut(place) {
                    token.set(change(token.units().unwrap_or(0)));
                }
            }
        })
    }

    fn round(&mut self, effort: usize) -> Pass {
        'anew: loop {
            for text in self.trial.suggestions(&self.best.text()) {
                if self.offer_text(&text)? {
                    continue 'anew;
                }
            }
            break;
        }
        self.concentrate(effort)?;
        self.cut_lists(effort)?;
        self.lower_together(effort)?;
        self.drop_digits()?;
        let places = self.free_numbers();
        if places.len() <= effort.saturating_mul(4) {
            places.iter().try_for_each(|&place| self.lower(&[place]))?;
        }
        self.lower_letters(effort)?;
        self.swap_words(effort)?;
        if effort == usize::MAX {
            self.reorder()?;
            self.trade()?;
            self.scan_upward()?;
        }
        Ok(())
    }

    fn cut_lists(&mut self, effort: usize) -> Pass {
        let mut all = groups(&self.best);
        let mut index = 0;
        while index < all.len().min(effort.saturating_mul(4)) {
            let mut chunk = all[index].units;
            while chunk > 0
                && all
                    .get(index)
                    .is_some_and(|group| group.units / chunk <= effort.min(group.most_pieces))
            {
                let mut end = all[index].units;
                while let Some(group) = all.get(index)
                    && end > 0
                {
                    end = end.min(group.units);
                    let start = end.saturating_sub(chunk);
                    if self.try_cuts(group, start, end)? {
                        all = groups(&self.best);
                    }
                    end = start;
                }
                chunk = if chunk == 3 { 2 } else { chunk / 2 };
            }
            index += 1;
        }
        Ok(())
    }

    /// Keeps a few items, and makes them as large as they go. An overflow survives that, and no plain cut.
    fn concentrate(&mut self, effort: usize) -> Pass {
        let all = groups(&self.best);
        let mut longest: Vec<&Group> = all.iter().filter(|group| group.units > 1).collect();
        longest.sort_by_key(|group| std::cmp::Reverse(group.units));
        for group in longest.into_iter().take(effort.min(8) / 4) {
            let ways = [0, 1].map(|step| group.raised(&self.best, step));
            let growing = std::iter::successors(Some(1), |kept| Some(2 * kept));
            let few =
                growing.take_while(|&kept| kept < group.units && kept <= effort.saturating_mul(16));
            for kept in few.chain((effort == usize::MAX).then_some(group.units - 1)) {
                for raised in &ways {
                    if self.offer_text(&render(&cut(
                        raised,
                        group,
                        0..group.units - kept,
                        Labels::Clamp,
                    )))? {
                        return Ok(());
                    }
                }
            }
        }
        Ok(())
    }

    fn try_cuts(&mut self, group: &Group, start: usize, end: usize) -> Pass<bool> {
        for &labels in group.ways() {
            if self.offer_text(&render(&cut(&self.best, group, start..end, labels)))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The places of the numbers that are not the length of a list.
    fn free_numbers(&self) -> Vec<usize> {
        let counts: HashSet<usize> = self
            .best
            .lists
            .iter()
            .filter_map(|list| list.count)
            .collect();
        (0..self.best.tokens.len())
            .filter(|place| self.number(*place).is_some() && !counts.contains(place))
            .collect()
    }

    fn number(&self, place: usize) -> Option<i128> {
        self.best.tokens.get(place)?.units()
    }

    /// Lowers equal numbers as one: to a small value, or by halving the gap to one.
    fn lower(&mut self, places: &[usize]) -> Pass {
        let Some(start) = self.number(places[0]) else {
            return Ok(());
        };
        let least = self.best.tokens[places[0]].least;
        let sign = start.signum();
        let small =
            (0..6)
                .map(|step| least.saturating_add(sign * step))
                .chain([0, 1, -1, start.abs()]);
        for value in small.filter(|&value| (value.abs(), value < 0) < (start.abs(), start < 0)) {
            if self.offer_numbers(places, |_| value)? && value != start.abs() {
                return Ok(());
            }
        }
        let Some(start) = self.number(places[0]) else {
            return Ok(());
        };
        let mut passes = least.abs();
        let mut fails = start.abs();
        while passes + 1 < fails {
            // Halve the number of bits while the gap is vast, and then the gap.
            let bits = |value: i128| value.max(1).ilog2();
            let middle = if bits(fails) > bits(passes) + 3 {
                1 << bits(fails).midpoint(bits(passes))
            } else {
                passes.midpoint(fails)
            };
            (passes, fails) = if self.offer_numbers(places, |_| start.signum() * middle)? {
                (passes, middle)
            } else {
                (middle, fails)
            };
        }
        // Failing is seldom monotonic, so a few other smaller values get a chance.
        let others = [3, 5, 7, 10]
            .map(|divisor| fails / divisor)
            .into_iter()
            .chain([2, 3, 4, 6, 10].map(|step| fails - step));
        for value in others.filter(|&value| value > 0) {
            self.offer_numbers(places, |_| start.signum() * value)?;
        }
        Ok(())
    }

    /// Takes the digit in one place out of several numbers at once, which keeps what they share.
    fn drop_digits(&mut self) -> Pass {
        let places = self.free_numbers();
        if !(2..=2 * FEW_NUMBERS).contains(&places.len()) {
            return Ok(());
        }
        let pairs = places.iter().flat_map(|&first| {
            places
                .iter()
                .filter(move |&&second| first < second)
                .map(move |&second| vec![first, second])
        });
        for set in [places.clone()].into_iter().chain(pairs) {
            let least = set
                .iter()
                .filter_map(|&place| self.number(place))
                .map(i128::abs)
                .min()
                .unwrap_or(0);
            for unit in (0..least.max(1).ilog10())
                .rev()
                .map(|digit| 10i128.pow(digit))
            {
                self.offer_numbers(&set, |value| value / unit / 10 * unit + value % unit)?;
            }
        }
        Ok(())
    }

    /// Steps that keep the relations between many numbers: ratios, order and equality.
    fn lower_together(&mut self, effort: usize) -> Pass {
        let places = self.free_numbers();
        let (labels, values): (Vec<usize>, Vec<usize>) = places
            .iter()
            .partition(|&&at| self.best.tokens[at].label_of.is_some());
        let listed: HashSet<usize> = (self.best.lists.iter())
            .flat_map(|list| match &list.items {
                Items::Tokens(items) => items
                    .first()
                    .zip(items.last())
                    .map_or(0..0, |(first, last)| first.start..last.end),
                _ => 0..0,
            })
            .collect();
        let in_lists: Vec<usize> = values
            .iter()
            .copied()
            .filter(|place| listed.contains(place))
            .collect();
        for set in [values, in_lists, labels] {
            if set.len() > 1 {
                self.scale_down(&set)?;
                self.flatten(&set, effort)?;
            }
        }
        let distinct: BTreeSet<i128> = places
            .iter()
            .filter_map(|&place| self.number(place))
            .collect();
        for value in distinct.into_iter().rev().take(effort.min(MOST_EQUAL_SETS)) {
            let equal: Vec<usize> = places
                .iter()
                .copied()
                .filter(|&place| self.number(place) == Some(value))
                .collect();
            if equal.len() > 1 {
                self.lower(&equal)?;
            }
        }
        Ok(())
    }

    /// Replaces these numbers by their ranks, and divides them all alike.
    fn scale_down(&mut self, set: &[usize]) -> Pass {
        let magnitudes = set
            .iter()
            .filter_map(|&place| self.number(place))
            .map(i128::abs);
        let ranks = Vec::from_iter(BTreeSet::from_iter(magnitudes.chain([0])));
        self.offer_numbers(set, |value| {
            value.signum() * ranks.partition_point(|&other| other < value.abs()) as i128
        })?;
        for divisor in [1 << 16, 10, 3, 2] {
            while self
                .offer_numbers(set, |value| value.signum() * (value.abs() / divisor).max(1))?
            {
            }
        }
        Ok(())
    }

    /// Sets ever shorter stretches of these numbers to their least, or to 1.
    fn flatten(&mut self, set: &[usize], effort: usize) -> Pass {
        let mut chunk = set.len();
        while chunk > 1 && set.len() / chunk <= effort {
            for part in set.chunks(chunk) {
                self.offer(|tokens| {
                    for &place in part {
                        if let Some(token) = tokens.get_mut(place) {
                            token.set(token.least);
                        }
                    }
                })?;
                self.offer_numbers(part, i128::signum)?;
            }
            chunk /= 2;
        }
        Ok(())
    }

    /// Lowers each letter wherever it stands, and in the last round in each place by itself.
    fn lower_letters(&mut self, effort: usize) -> Pass {
        let letters = alphabet(&self.best);
        for &letter in letters.iter().take(effort.saturating_mul(8)) {
            for small in lower_than(letter, &letters) {
                let swap = |_, other| if other == letter { small } else { other };
                if self.offer(|tokens| rewrite(tokens, swap))? {
                    break;
                }
            }
        }
        if effort < usize::MAX {
            return Ok(());
        }
        for place in 0..self.best.tokens.len() {
            let word = self.best.tokens.get(place).map(Token::letters);
            for (index, letter) in word.into_iter().flatten().enumerate() {
                for small in lower_than(letter, &letters) {
                    let one = |at, other| if at == index { small } else { other };
                    if self.offer(|tokens| rewrite(tokens.get_mut(place), one))? {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    /// Tries the other words for each token that is one of a few.
    fn swap_words(&mut self, effort: usize) -> Pass {
        for (place, words) in self
            .best
            .options
            .clone()
            .into_iter()
            .take(effort.saturating_mul(4))
        {
            for word in words.iter() {
                self.offer(|tokens| {
                    tokens
                        .get_mut(place)
                        .into_iter()
                        .for_each(|token| token.value = Value::of(word.as_bytes()))
                })?;
            }
        }
        Ok(())
    }

    /// Tries each value of each number from the least up. Failures of an input that is only a few
    /// numbers are often scattered, and halving then stops far above the first.
    fn scan_upward(&mut self) -> Pass {
        let places = self.free_numbers();
        if self.best.tokens.len() > FEW_NUMBERS {
            return Ok(());
        }
        let most = self.trial.scan_length() / places.len().max(1) as i128;
        for place in places {
            let Some(value) = self.number(place) else {
                continue;
            };
            for smaller in 0..value.abs().min(most) {
                if self.offer_numbers(&[place], |_| value.signum() * smaller)? {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Swaps neighbouring items of a list that are out of order.
    fn reorder(&mut self) -> Pass {
        for list in self.best.lists.clone() {
            let Items::Tokens(items) = list.items else {
                continue;
            };
            for pair in items
                .windows(2)
                .filter(|pair| pair[0].len() == pair[1].len())
            {
                if pair[1].end <= self.best.tokens.len() {
                    self.offer(|tokens| {
                        pair[0]
                            .clone()
                            .zip(pair[1].clone())
                            .for_each(|(a, b)| swap_values(tokens, a, b))
                    })?;
                }
            }
        }
        Ok(())
    }

    /// Steps on two nearby numbers at once: swap them, lower both, or move some of one to the other.
    fn trade(&mut self) -> Pass {
        let places = self.free_numbers();
        for (index, &first) in places.iter().enumerate() {
            for &second in places.iter().skip(index + 1).take(4) {
                let Some((a, b)) = self.number(first).zip(self.number(second)) else {
                    continue;
                };
                self.offer(|tokens| swap_values(tokens, first, second))?;
                let mut step = a.abs().min(b.abs());
                while step > 0 {
                    let toward_zero = |value: i128| value - value.signum() * step;
                    let lowered = self.offer_numbers(&[first, second], toward_zero)?;
                    let moved = self.offer(|tokens| {
                        if let Ok([from, to]) = tokens.get_disjoint_mut([first, second]) {
                            from.set(toward_zero(from.units().unwrap_or(0)));
                            to.set(
                                to.units()
                                    .map_or(0, |value| value.saturating_add(value.signum() * step)),
                            );
                        }
                    })?;
                    step /= if lowered || moved { 1 } else { 2 };
                }
            }
        }
        Ok(())
    }
}

fn swap_values(tokens: &mut [Token], a: usize, b: usize) {
    if let Ok([a, b]) = tokens.get_disjoint_mut([a, b]) {
        std::mem::swap(&mut a.value, &mut b.value);
    }
}

/// The letters in an input's words, and the least that each word may have.
fn alphabet(shape: &Shape) -> BTreeSet<char> {
    let words = shape.tokens.iter().filter(|token| token.units().is_none());
    let least = |word: &Token| char::from_u32(word.least as u32).filter(|&letter| letter != '\0');
    words
        .flat_map(|word| word.letters().into_iter().chain(least(word)))
        .collect()
}

/// The first few of an alphabet, and their successors, as far as they come before this letter.
fn lower_than(letter: char, alphabet: &BTreeSet<char>) -> BTreeSet<char> {
    let next = alphabet
        .iter()
        .take(2)
        .filter_map(|&small| char::from_u32(small as u32 + 1));
    let first = alphabet.iter().copied().take(3);
    first.chain(next).filter(|&small| small < letter).collect()
}

/// Passes each letter of these tokens, with its place in its word, through `change`.
fn rewrite<'t>(
    tokens: impl IntoIterator<Item = &'t mut Token>,
    change: impl Fn(usize, char) -> char,
) {
    for token in tokens {
        if let Value::Word(word) = &mut token.value {
            let letters = word
                .chars()
                .enumerate()
                .map(|(at, letter)| change(at, letter));
            *word = String::from_iter(letters).into();
        }
    }
}
