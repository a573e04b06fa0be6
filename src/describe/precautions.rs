//! Narrowing a draft by what a sentence that was not understood may have meant. The doubt of that sentence stays, and a
//! sample that contradicts a precaution drops it.

use std::collections::BTreeSet;

use super::candidates::speaks_of_cases;
use super::layout::{Column, Field, Kind};
use super::patterns::pattern;
use super::ranges::is_bounded;
use super::reading::{Reading, Said, Section};
use super::rules::{Claim, Rule, plus};
use crate::spec::Expr;

/// Fewer values than this may be in order by chance.
const TELLING_VALUES: usize = 4;
/// Seven values in a random order rise all the way once in 5,040 times.
const TELLING_RISES: usize = 6;
/// Words are a few fixed ones if the samples have at most this many, and repeat them.
const MOST_FIXED_WORDS: usize = 6;
const RICH_MAP_SYMBOLS: std::ops::RangeInclusive<usize> = 3..=8;

/// Whether two columns are called as the ends of an interval are.
fn are_ends(first: &Column, second: &Column) -> bool {
    let letter = |column: &Column| column.term.as_ref().map(|it| it.base.to_lowercase());
    let letters = letter(first).zip(letter(second));
    first.phrase.contains("시작") && pattern!("끝|종료").is_match(&second.phrase)
        || letters
            .is_some_and(|(first, second)| matches!((&*first, &*second), ("s", "e") | ("l", "r")))
}

impl Reading {
    pub(super) fn take_precautions(&mut self) {
        for sentence in 0..self.said.len() {
            if self.said[sentence].section != Section::Output && self.promises_more(sentence) {
                for claim in self.precautions_for(sentence) {
                    self.add(sentence, claim, true);
                }
            }
        }
        for column in 0..self.layout.columns.len() {
            let sentence = self.layout.columns[column]
                .part
                .map_or(0, |part| self.parts[part].start.0);
            for claim in self.habits_of_samples(column) {
                self.add(sentence, claim, false);
                self.guessed.push(column);
            }
            if self.is_a_relation(column) {
                for claim in self.of_a_relation(column) {
                    self.add(sentence, claim, true);
                }
                self.guessed.push(column);
            }
            if self.is_a_rich_map(column) {
                self.guessed.push(column);
            }
            if let Some(words) = self.fixed_words(column) {
                self.add(sentence, Claim::Among(column, words), true);
                self.guessed.push(column);
            }
        }
    }

    fn precautions_for(&self, sentence: usize) -> Vec<Claim> {
        let text = &self.said[sentence].sentence.text;
        let place = (sentence, text.len());
        let mut listed = self.in_hand(place);
        listed.retain(|&it| !self.layout.is_single(it) && !self.layout.is_count(it));
        let mut claims = Vec::new();
        if pattern!(
            "같은 (?:[^형]|$)|다르[다고며]|중복|동일|겹|다시|한 ?번|(?i:same|twice|distinct|unique)"
        )
        .is_match(text)
        {
            claims.extend(self.of_distinct("", place, &self.narrowed(listed.clone(), place)));
            if !listed.is_empty() {
                claims.extend(self.narrower_meanings(&listed, &self.intervals()));
            }
        }
        if self.stated_edges().is_some()
            && pattern!("경로|연결|[갈할] 수 있|(?i:reach|path|connect|possible)").is_match(text)
        {
            claims.extend(self.of_graph(&["connected"]));
        }
        claims.extend(self.among_powers(sentence));
        listed.retain(|&it| self.layout.columns[it].kind == Kind::Integer);
        if let Some(&first) = listed.first()
            && self.layout.columns[first].seen.len() >= TELLING_VALUES
            && !self.is_ordered(first)
            && pattern!("순서|순으로|정렬|(?i:order|sorted)").is_match(text)
        {
            claims.push(Claim::Sorted(first, "sorted"));
        }
        if pattern!("보다 (?:항상 )?(?:작|크|앞|뒤)|(?i:less than|greater than|before)")
            .is_match(text)
        {
            let mut meant = self.called(text, place);
            meant.retain(|it| listed.contains(it));
            if let [first, second, ..] = if meant.len() > 1 {
                &meant[..]
            } else {
                &listed[..]
            } && matches!(self.layout.place(*first).1, Field::One(_))
            {
                claims.push(Claim::AtMost(
                    Expr::Name(*first),
                    plus(Expr::Name(*second), -1),
                ));
            }
        }
        claims
    }

    /// What holds of a column in every sample, and is a rule more often than it is chance.
    fn habits_of_samples(&self, at: usize) -> Vec<Claim> {
        let columns = &self.layout.columns;
        if let Some(twin) = (0..at).find(|&it| self.are_as_long(it, at)) {
            let claims = vec![
                Claim::AtMost(Expr::Name(twin), Expr::Name(at)),
                Claim::AtMost(Expr::Name(at), Expr::Name(twin)),
            ];
            return Vec::from_iter(
                claims
                    .into_iter()
                    .filter(|claim| self.rules.iter().all(|it| it.claim != *claim)),
            );
        }
        if self.is_a_permutation_in_samples(at) {
            let size = self.layout.sizes(at).remove(0);
            return vec![
                Claim::AtMost(Expr::Number(1), Expr::Name(at)),
                Claim::AtMost(Expr::Name(at), size),
                Claim::Distinct(vec![at]),
            ];
        }
        if self.is_rising_in_samples(at) {
            return vec![Claim::Sorted(at, "sorted")];
        }
        let is_an_interval = at > 0
            && self.layout.sees(at, at - 1)
            && are_ends(&columns[at - 1], &columns[at])
            && (!self.layout.is_single(at) || !columns[at].seen.is_empty());
        let is_related = self.rules.iter().any(|it| match &it.claim {
            Claim::AtMost(low, high) => low.slots() == [at.wrapping_sub(1)] && high.slots() == [at],
            _ => false,
        });
        let number = |token: &String| token.parse::<i128>().ok();
        if is_an_interval
            && !is_related
            && self.stated_edges() != Some(at - 1)
            && columns[at - 1]
                .seen
                .iter()
                .map(number)
                .le(columns[at].seen.iter().map(number))
        {
            return vec![Claim::AtMost(Expr::Name(at - 1), Expr::Name(at))];
        }
        Vec::new()
    }

    /// Whether two lengths are equal in every sample, and too often for chance: those of two arguments, or of two words on a line.
    fn are_as_long(&self, first: usize, second: usize) -> bool {
        let layout = &self.layout;
        let [one, other] = [first, second].map(|it| &layout.columns[it]);
        let lengths =
            |column: &Column| Vec::from_iter(column.seen.iter().map(|it| it.chars().count()));
        if one.is_wordy() && other.is_wordy() {
            let own = lengths(other);
            return layout.sees(second, first)
                && other.length.is_none()
                && own == lengths(one)
                && own.len() >= TELLING_VALUES
                && own.iter().any(|it| *it != own[0]);
        }
        let varies = other.seen.iter().any(|it| *it != other.seen[0]);
        let is_open = || !is_bounded(self.intervals()[second].1);
        self.is_function
            && layout.is_count(second)
            && layout.is_single(first)
            && one.seen == other.seen
            && (varies && layout.is_count(first) || is_open())
    }

    /// Whether the first values of some rows are positions, which rise through a long sample though the statement gives no order.
    fn is_rising_in_samples(&self, at: usize) -> bool {
        let column = &self.layout.columns[at];
        let values = Vec::from_iter(column.seen.iter().filter_map(|it| it.parse::<i128>().ok()));
        let rises = values.windows(2).filter(|pair| pair[0] < pair[1]).count();
        let is_counting = values
            .windows(2)
            .all(|pair| pair[1].saturating_sub(pair[0]) <= 1);
        self.layout.block_of(at).columns().len() > 1
            && self.layout.block_of(at).columns()[0] == at
            && at > 0
            && !speaks_of_cases(&self.layout.columns[0].phrase)
            && self.stated_edges() != Some(at)
            && rises >= TELLING_RISES
            && rises + 1 == values.len()
            && !is_counting
            && !self.is_ordered(at)
    }

    fn is_ordered(&self, at: usize) -> bool {
        let orders_it = |rule: &Rule| matches!(rule.claim, Claim::Sorted(own, _) if own == at);
        self.rules.iter().any(orders_it)
    }

    /// Whether a list has each of the numbers up to its length in every sample, and the statement allows it no others.
    fn is_a_permutation_in_samples(&self, at: usize) -> bool {
        let [Expr::Name(size)] = self.layout.sizes(at)[..] else {
            return false;
        };
        let mut values = self.layout.columns[at]
            .seen
            .iter()
            .map(|it| it.parse::<usize>().ok());
        let is_whole = |size: &String| {
            let size = size.parse().unwrap_or(0);
            let own = BTreeSet::from_iter(values.by_ref().take(size).flatten());
            own.into_iter().eq(1..=size)
        };
        let intervals = self.intervals();
        let is_distinct = |rule: &Rule| rule.claim == Claim::Distinct(vec![at]);
        let seen = self.layout.columns[at].seen.len();
        let is_telling = if is_bounded(intervals[at].1) {
            intervals[at].1 == intervals[size].1
                && seen > TELLING_RISES
                && !self.rules.iter().any(is_distinct)
        } else {
            seen >= TELLING_VALUES
        };
        is_telling && self.layout.columns[size].seen.iter().all(is_whole)
    }

    /// A square table that says who is whose friend or neighbour has rules on its halves and its diagonal, which statements leave unsaid.
    fn is_a_relation(&self, at: usize) -> bool {
        let words = self.words_on(at);
        let has_a_rule = self
            .rules
            .iter()
            .any(|it| matches!(it.claim, Claim::Table(own, _) if own == at));
        matches!(&self.layout.sides(at)[..], [rows, columns] if rows == columns)
            && !has_a_rule
            && pattern!("친구|인접 ?행렬|(?i:friend|adjacency)").is_match(words)
    }

    /// A map with more than open cells and walls nearly always has rules on where the others stand, which only the story gives.
    fn is_a_rich_map(&self, at: usize) -> bool {
        let column = &self.layout.columns[at];
        let symbols = if column.is_wordy() {
            BTreeSet::from_iter(column.seen.concat().chars()).len()
        } else {
            BTreeSet::from_iter(&column.seen).len()
        };
        let words = self.words_on(at);
        let is_a_picture = pattern!("{c}[은는] [^.]*나타").is_match(words);
        let is_told = |rule: &Rule| match &rule.claim {
            Claim::Letters(own, letters) => {
                *own == at && RICH_MAP_SYMBOLS.contains(&letters.chars().count().max(symbols))
            }
            Claim::AtMost(Expr::Name(own), Expr::Number(most)) => {
                *own == at
                    && (rule.is_weak || is_a_picture)
                    && RICH_MAP_SYMBOLS.contains(&(*most as usize).saturating_add(1))
            }
            _ => false,
        };
        let has_a_rule = self
            .rules
            .iter()
            .any(|it| matches!(it.claim, Claim::Once(own, _) if own == at));
        self.layout.sides(at).len() == 2 && !has_a_rule && self.rules.iter().any(is_told)
    }

    /// The few words that a column has in the samples, if the statement says nothing of its letters.
    fn fixed_words(&self, at: usize) -> Option<Vec<String>> {
        let column = &self.layout.columns[at];
        let is_told = self.rules.iter().any(
            |it| matches!(it.claim, Claim::Letters(own, _) | Claim::Among(own, _) if own == at),
        );
        let mut words = column.seen.clone();
        words.sort();
        words.dedup();
        let are_few = words.len() <= MOST_FIXED_WORDS
            && column.seen.len() >= TELLING_VALUES.max(words.len() * 2);
        // The statement lists them, in words that were not understood.
        let is_listed = |word: &String| {
            let names_it = |said: &Said| {
                let mut tokens = said
                    .sentence
                    .written
                    .split(|it: char| !it.is_ascii_alphanumeric());
                said.is_binding()
                    && !said.sentence.written.contains("예를")
                    && tokens.any(|it| it == word)
            };
            word.len() > 1 && self.said.iter().any(names_it)
        };
        let are_listed = words.len() > 1 && words.iter().all(is_listed);
        let are_plain = words
            .iter()
            .all(|it| !it.contains(['"', '\\']) && it.parse::<u64>().is_err());
        (column.kind == Kind::Word
            && column.length.is_none()
            && !is_told
            && (are_few || are_listed)
            && are_plain)
            .then_some(words)
    }
}
