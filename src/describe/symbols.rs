//! Which letters a word has, and which few values a column takes.

use std::collections::BTreeSet;

use super::formula::Formula;
use super::layout::Kind;
use super::patterns::pattern;
use super::reading::{Reading, Section};
use super::rules::Claim;
use crate::spec::Expr;

pub(super) const LOWER: &str = "abcdefghijklmnopqrstuvwxyz";
pub(super) const UPPER: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub(super) const DIGITS: &str = "0123456789";

/// The classes of letters that a clause names.
fn classes(text: &str) -> String {
    let has_lower =
        pattern!("소문자|(?i:lower[ -]?case|small (?:latin |english )?letter)").is_match(text);
    let has_upper = pattern!("대문자|대[,/ ×]*소문자|(?i:upper[ -]?case|capital)").is_match(text);
    let has_both = !has_lower
        && !has_upper
        && pattern!("알파벳|영문|영어|(?i:letters|alphabet)").is_match(text);
    let has_digits = pattern!("숫자(?:[로와,]|만|들로| ?[(및또]|  )|[와과,] 숫자|자리 숫자|숫자 {f}개|{f}개의 숫자|(?i:digits(?:[,.]| and| only)|(?:and|or|of) digits)").is_match(text);
    if pattern!("이진 ?(?:문자열|수열|수)|(?i:binary string|bit-?string)").is_match(text) {
        return "01".to_owned();
    }
    let classes = [
        (has_lower || has_both, LOWER),
        (has_upper || has_both, UPPER),
        (has_digits, DIGITS),
    ];
    classes
        .iter()
        .filter(|(is_named, _)| *is_named)
        .map(|(_, letters)| *letters)
        .collect()
}

impl Reading {
    pub(super) fn read_symbols(&mut self) {
        for sentence in 0..self.said.len() {
            if self.said[sentence].section != Section::Output {
                self.read_classes(sentence);
                self.read_choices(sentence);
                self.read_decimals(sentence);
                self.read_base(sentence);
            }
        }
        for column in 0..self.layout.columns.len() {
            self.read_legend(column);
        }
    }

    /// The columns that a sentence speaks of, among those that pass a test.
    fn spoken_of(&self, sentence: usize, is_fit: impl Fn(usize) -> bool) -> Vec<usize> {
        let own = &self.said[sentence].sentence;
        let place = (sentence, own.text.len());
        let named = Vec::from_iter(
            own.terms(&own.text)
                .iter()
                .flat_map(|it| self.named(it, place)),
        );
        let is_of_all = pattern!("모든|모두|(?i:\\ball\\b)").is_match(&own.text);
        let in_hand = if is_of_all {
            Vec::new()
        } else {
            self.in_hand(place)
        };
        let mut tries = [named, in_hand, self.columns_where(|_, _| true)].into_iter();
        tries
            .find_map(|mut columns| {
                columns.retain(|&it| is_fit(it));
                (!columns.is_empty()).then_some(columns)
            })
            .unwrap_or_default()
    }

    fn read_classes(&mut self, sentence: usize) {
        let letters = self.letters_in(sentence);
        if letters.is_empty() {
            return;
        }
        let own = &self.said[sentence].sentence;
        let only = pattern!(
            "으?로만|만으로|만 (?:포함|사용|주어|있)|중 하나|(?i:(?:may assume [a-z ]*)?only)"
        )
        .find(&own.text)
        .map(|it| it.range());
        let columns = self.spoken_of(sentence, |it| {
            self.layout.columns[it].is_wordy()
                || self.is_binary_word(it, &letters)
                || self.may_be_a_word(it, &letters)
        });
        if columns.is_empty() {
            return;
        }
        // Earlier lines' words are of the same letters, unless something else is said of them.
        for column in self.columns_where(|at, it| at < columns[0] && it.is_wordy()) {
            self.add(sentence, Claim::Letters(column, letters.clone()), true);
        }
        for column in columns {
            if !self.layout.columns[column].is_wordy() {
                self.layout.columns[column].kind = Kind::Word;
            }
            self.add(sentence, Claim::Letters(column, letters.clone()), false);
            // A map of "digits" whose samples have only 0 and 1 has no others.
            let own = &self.layout.columns[column];
            let is_binary =
                !own.seen.is_empty() && own.seen.concat().chars().all(|it| "01".contains(it));
            if letters == DIGITS && is_binary && own.length.is_some() {
                self.add(sentence, Claim::Letters(column, "01".to_owned()), false);
            }
        }
        if let Some(range) = only {
            self.said[sentence].sentence.blank(range);
        }
    }

    /// The letters of which a sentence says that some words are made. It is empty if it says no such thing.
    fn letters_in(&self, sentence: usize) -> String {
        let own = &self.said[sentence].sentence;
        let mut letters = classes(&own.text);
        // "알파벳" alone says nothing of the case, where another sentence or the samples do.
        let is_caseless = letters.len() == LOWER.len() + UPPER.len()
            && !pattern!("[대소]문자|(?i:case|capital)").is_match(&own.text);
        if is_caseless
            && self.said.iter().any(|it| {
                pattern!("[대소]문자").is_match(&it.sentence.text)
                    && !pattern!("구[별분]").is_match(&it.sentence.text)
            })
            && !pattern!("{s}{and}{s}").is_match(&own.text)
        {
            return String::new();
        }
        let says_what_it_holds = pattern!(
            "이루어|구성|중 하나|만 (?:포함|사용|주어|있)|(?i:consist|contain|only|compos)"
        )
        .is_match(&own.text);
        if !says_what_it_holds && (letters.is_empty() || !self.said[sentence].is_binding()) {
            return String::new();
        }
        let listed = pattern!("(?:{q}|{s}(?:(?:{and}| ?또는 | ?혹은 | or ){s})+)")
            .find_iter(&own.text)
            .filter(|it| {
                let terms = own.terms(it.as_str());
                let names = terms
                    .iter()
                    .filter(|term| !self.named(term, (sentence, 0)).is_empty());
                2 * names.count() < terms.len().max(1)
            });
        let symbols = Vec::from_iter(
            listed
                .flat_map(|it| own.symbols(it.as_str()))
                .filter(|it| it.chars().count() == 1),
        );
        // As in "대문자 A, B, C로만".
        if symbols.len() > 1 && symbols.iter().all(|it| letters.contains(it)) {
            letters.clear();
        }
        letters.extend(symbols.iter().map(|it| it.replace('×', "*")));
        letters
    }

    /// Whether a column that no sample shows was taken for a number only for want of a word on it.
    fn may_be_a_word(&self, at: usize, letters: &str) -> bool {
        let column = &self.layout.columns[at];
        !self.is_function
            && column.seen.is_empty()
            && !self.layout.is_count(at)
            && letters.contains(|it: char| !it.is_ascii_digit())
            && !pattern!("수|번호|크기|(?i:integer|number)").is_match(&column.phrase)
            && !self.layout.columns.iter().any(|it| it.is_wordy())
    }

    /// Whether a column that looks like a number is a string of these digits.
    fn is_binary_word(&self, at: usize, letters: &str) -> bool {
        let column = &self.layout.columns[at];
        let is_spelt = column
            .seen
            .iter()
            .all(|token| token.chars().all(|it| letters.contains(it)));
        !self.is_function
            && !self.layout.is_count(at)
            && is_spelt
            && column.seen.iter().any(|it| it.len() > 2)
            && column.phrase.contains("문자열")
    }

    /// "0 또는 1", "one of 'up' and 'down'".
    fn read_choices(&mut self, sentence: usize) {
        if !self.said[sentence].is_binding() {
            return;
        }
        let own = self.said[sentence].sentence.clone();
        let lists = pattern!(
            "{s}(?:(?:{and}| ?또는 | ?혹은 |이거나 | or ){s})*(?:(?: ?또는 | ?혹은 |이거나 |,? or ){s}|{and}{s} ?(?:(?:[둘셋] )?중 ?(?:하나|한)|중[에의] 하나|(?:으?로만|만으로|으?로) (?:이루|구성)))",
            "|(?:one of|∈) ?\\(?{s}(?:(?:{and}|,? or ){s})+"
        );
        for found in lists.find_iter(&own.text) {
            let values = own.symbols(found.as_str());
            let subjects = self.subjects(&own.text, (sentence, found.start()), found.end());
            let is_named = |at: usize| {
                subjects
                    .iter()
                    .any(|it| !it.is_vague && it.expr == Expr::Name(at))
            };
            let takes_them = |at: usize| {
                let column = &self.layout.columns[at];
                let is_like =
                    values.iter().all(|it| it.parse::<i64>().is_ok()) != column.is_wordy();
                column.length.is_none()
                    && (!self.layout.is_count(at) || is_named(at))
                    && column.seen.iter().all(|it| values.contains(it))
                    && (is_like || !column.seen.is_empty())
            };
            let mut columns = Vec::from_iter(
                subjects
                    .iter()
                    .flat_map(|it| it.expr.slots())
                    .filter(|&it| takes_them(it)),
            );
            if columns.is_empty() {
                columns = self.spoken_of(sentence, |it| {
                    takes_them(it) && !self.layout.columns[it].seen.is_empty()
                });
            }
            if !columns.is_empty() {
                self.said[sentence].sentence.blank(found.range());
            }
            for column in columns {
                self.add_values(sentence, column, values.clone());
            }
        }
    }

    pub(super) fn add_values(&mut self, sentence: usize, column: usize, values: Vec<String>) {
        let numbers: Option<BTreeSet<i64>> = values.iter().map(|it| it.parse().ok()).collect();
        let ends = numbers.as_ref().and_then(|it| {
            Some((
                i128::from(*it.first()?),
                i128::from(*it.last()?),
                it.len() as i128,
            ))
        });
        match ends {
            Some((least, most, count)) if self.layout.columns[column].kind == Kind::Integer => {
                self.add(
                    sentence,
                    Claim::AtMost(Expr::Number(least), Expr::Name(column)),
                    true,
                );
                self.add(
                    sentence,
                    Claim::AtMost(Expr::Name(column), Expr::Number(most)),
                    true,
                );
                if most.saturating_sub(least) >= count {
                    self.add(sentence, Claim::Among(column, values), false);
                }
            }
            _ => self.add(sentence, Claim::Among(column, values), false),
        }
    }

    /// "8진수가 주어진다", where that is the line's only number.
    fn read_base(&mut self, sentence: usize) {
        let own = &self.said[sentence].sentence;
        let Some(found) = pattern!("(?:({c})|이)진수(?:가| {n}[이가]) 주어").captures(&own.text)
        else {
            return;
        };
        let base = match own.formula(found.get(1).map_or("", |it| it.as_str())) {
            Some(Formula::Number(base @ 2..=9)) => base,
            Some(_) => return,
            None => 2,
        };
        if let [column] = self.in_hand((sentence, own.text.len()))[..]
            && self.layout.columns[column].kind == Kind::Integer
        {
            self.add(sentence, Claim::Base(column, base), false);
        }
    }

    fn read_decimals(&mut self, sentence: usize) {
        if !self.said[sentence].is_binding() {
            return;
        }
        let own = &self.said[sentence].sentence;
        let places = pattern!(
            "소수(?:점|부)? ?(?:아래|이하)? ?(?:최대 )?(?:({c})°? ?|(첫|둘|두|셋|세|넷|네)[째°]? ?)자리|({c}) (?:digits?|places?) after|({c}) decimal"
        );
        let Some(found) = places.captures(&own.text) else {
            return;
        };
        let worded = found.get(2).and_then(|word| {
            ["첫", "둘두", "셋세", "넷네"]
                .iter()
                .position(|it| it.contains(word.as_str()))
        });
        let counted = own
            .formula(&found[0])
            .and_then(|it| it.resolved(&|_| None)?.count(&[]));
        if let Some(decimals @ 1..=18) = worded.map(|it| it + 1).or(counted) {
            for column in self.spoken_of(sentence, |it| {
                matches!(self.layout.columns[it].kind, Kind::Real(_))
            }) {
                self.layout.columns[column].kind = Kind::Real(decimals as u32);
                self.add(sentence, Claim::Decimals(column), false);
            }
        }
    }
}
