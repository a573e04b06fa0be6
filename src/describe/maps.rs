//! A map's symbols: those that the statement explains, as in "0은 빈 칸, 1은 벽", and those that stand once.

use std::collections::BTreeSet;

use super::layout::Rows;
use super::patterns::pattern;
use super::reading::{Reading, Said, Section};
use super::rules::{Claim, Rule};

/// A word of more symbols than this has no symbol that stands once.
const MOST_SYMBOLS: usize = 10;

impl Reading {
    pub(super) fn read_legend(&mut self, at: usize) {
        let column = &self.layout.columns[at];
        let is_told = |rule: &Rule| {
            matches!(rule.claim, Claim::Letters(own, _) | Claim::Among(own, _) if own == at)
                && !rule.is_weak
        };
        if !self.is_a_map(at) && self.layout.block_of(at).rows == Rows::One
            || self.rules.iter().any(is_told) && column.length.is_none()
        {
            return;
        }
        let seen: BTreeSet<String> = if column.is_wordy() {
            column.seen.concat().chars().map(String::from).collect()
        } else {
            column.seen.iter().cloned().collect()
        };
        // Only a map's symbols are explained in the story. Its other numbers are those of examples.
        let Some((sentence, mut symbols)) = [false, self.is_a_map(at)]
            .into_iter()
            .find_map(|with_story| self.legend(at, &seen, with_story))
        else {
            return;
        };
        if column.is_wordy() {
            // A symbol that no sample has, and no quotation marks, is more likely a name.
            symbols.retain(|it| seen.is_empty() || seen.contains(it) || self.is_quoted(it));
            self.add(
                sentence,
                Claim::Letters(at, String::from_iter(symbols)),
                false,
            );
        } else {
            self.add_values(sentence, at, Vec::from_iter(symbols));
        }
    }

    fn is_a_map(&self, at: usize) -> bool {
        self.layout.sizes(at).len() > 1 || self.layout.columns[at].is_wordy()
    }

    fn is_quoted(&self, symbol: &String) -> bool {
        let quotes = |Said { sentence, .. }: &Said| {
            pattern!("{q}")
                .find_iter(&sentence.text)
                .any(|it| sentence.symbols(it.as_str()).contains(symbol))
        };
        self.said.iter().any(quotes)
    }

    /// The first sentence that explains a column's symbols, and all of those, if they cover the samples'.
    fn legend(
        &self,
        at: usize,
        seen: &BTreeSet<String>,
        with_story: bool,
    ) -> Option<(usize, BTreeSet<String>)> {
        let is_wordy = self.layout.columns[at].is_wordy();
        let mut symbols = BTreeSet::new();
        let mut first = None;
        let is_heard = |(_, said): &(usize, &Said)| {
            said.is_binding() || with_story && said.section == Section::Legend
        };
        for (sentence, _) in self.said.iter().enumerate().filter(is_heard) {
            let mut told = self.explained_in(sentence, seen);
            told.retain(|it| {
                if is_wordy {
                    it.chars().count() == 1
                } else {
                    it.parse::<i8>().is_ok()
                }
            });
            let opens_it =
                seen.is_empty() && self.is_a_map(at) && told.len() > 1 && first.is_none();
            let adds_one = told.len() == 1 && first.is_some() && !with_story && !is_wordy;
            if told.iter().any(|it| seen.contains(it)) || opens_it || adds_one {
                first = first.or(Some(sentence));
                symbols.extend(told);
            }
        }
        if symbols.len() < 2 || !symbols.is_superset(seen) {
            return None;
        }
        Some((first?, symbols))
    }

    /// The symbols of which a sentence says what they mean.
    fn explained_in(&self, sentence: usize, seen: &BTreeSet<String>) -> Vec<String> {
        let explained = pattern!(
            r"({s}|[.#*@×+-])(?: ?(?:은|는|이면|면|이라면|라면|[인일] ?(?:경우|때)|으?로[ ,]|이다|:|\(|이고|이며)|,? (?:denot|repre|mean|indic|for|if|is))",
            r"|(?:은|는|면|by|as|with) ({s}|[.#*@×])|({q})"
        );
        let own = &self.said[sentence].sentence;
        let found = explained
            .captures_iter(&own.text)
            .filter_map(|it| it.iter().skip(1).flatten().next())
            .filter(|it| !pattern!("^ ?(?:개|명|보다|이[상하])").is_match(&own.text[it.end()..]))
            .map(|it| it.as_str());
        let is_no_name = |piece: &&str| {
            own.terms(piece).iter().all(|term| {
                self.named(term, (sentence, 0)).is_empty() && !term.is_counter()
                    || seen.contains(&term.base)
            })
        };
        let symbol = |piece: &str| {
            own.symbols(piece)
                .pop()
                .unwrap_or_else(|| piece.to_owned())
                .replace('×', "*")
        };
        found.filter(is_no_name).map(symbol).collect()
    }

    /// A symbol that stands once in each sample's map, as a start does, does so in every map.
    pub(super) fn read_single_symbols(&mut self, samples: usize) {
        for at in 0..self.layout.columns.len() {
            let column = &self.layout.columns[at];
            let is_a_map = self.layout.sides(at).len() == 2;
            let cells = Vec::from_iter(column.seen.iter().flat_map(|it| {
                if column.is_wordy() {
                    it.chars().map(String::from).collect()
                } else {
                    vec![it.clone()]
                }
            }));
            let symbols = BTreeSet::from_iter(&cells);
            let maps = match &self.layout.cases {
                Some((start, _)) => self.layout.blocks[*start]
                    .columns()
                    .first()
                    .map_or(0, |&it| self.layout.columns[it].seen.len()),
                None => samples,
            };
            let has_many_letters = |rule: &Rule| match &rule.claim {
                Claim::Letters(own, letters) => *own == at && letters.len() > MOST_SYMBOLS,
                _ => false,
            };
            if !is_a_map
                || symbols.len() > MOST_SYMBOLS
                || symbols.len() < 3
                || cells.len() < 3 * maps * symbols.len() / 2
                || self.rules.iter().any(has_many_letters)
            {
                continue;
            }
            let single = Vec::from_iter(
                symbols
                    .into_iter()
                    .filter(|symbol| cells.iter().filter(|it| it == symbol).count() == maps)
                    .cloned(),
            );
            let Some(part) = column.part else { continue };
            let says_so = pattern!(
                "(?:하나|한 ?(?:개|번|칸|명)|{c}(?:개|번))씩?(?:만|이다|뿐| ?주어| 있| 존재| 등장)|(?i:exactly (?:one|once))"
            );
            let found = self
                .said
                .iter()
                .enumerate()
                .filter(|(_, said)| said.is_binding())
                .find_map(|(sentence, said)| {
                    Some((sentence, says_so.find(&said.sentence.text)?.range()))
                });
            if single.is_empty() || found.is_none() && !self.layout.columns[at].is_wordy() {
                continue;
            }
            let sentence = found
                .as_ref()
                .map_or(self.parts[part].start.0, |(sentence, _)| *sentence);
            let is_said = found.is_some();
            match found {
                Some((_, range)) => self.said[sentence].sentence.blank(range),
                None => self.unread.push(sentence),
            }
            for symbol in single {
                self.add(sentence, Claim::Once(at, symbol), !is_said);
            }
        }
    }
}
