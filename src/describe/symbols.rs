//! Which letters a word has, and which few values a column takes.

use std::collections::BTreeSet;

use super::layout::{Kind, Rows};
use super::patterns::pattern;
use super::reading::{Reading, Section};
use super::rules::Claim;
use crate::spec::Expr;

pub(super) const LOWER: &str = "abcdefghijklmnopqrstuvwxyz";
pub(super) const UPPER: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub(super) const DIGITS: &str = "0123456789";
/// A word of more symbols than this has no symbol that stands once.
const MOST_SYMBOLS: usize = 10;

/// The classes of letters that a clause names.
fn classes(text: &str) -> String {
    let has_lower =
        pattern!("소문자|(?i:lower[ -]?case|small (?:latin |english )?letter)").is_match(text);
    let has_upper = pattern!("대문자|대[,/ ×]*소문자|(?i:upper[ -]?case|capital)").is_match(text);
    let has_both = !has_lower
        && !has_upper
        && pattern!("알파벳|영문|영어|(?i:letters|alphabet)").is_match(text);
    let has_digits = pattern!("숫자(?:[로와,]|만|들로| ?[(및또]|  )|[와과,] 숫자|(?i:digits(?:[,.]| and| only)|(?:and|or|of) digits)").is_match(text);
    if pattern!("이진 ?(?:문자열|수열)|(?i:binary string)").is_match(text) {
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
        let own = &self.said[sentence].sentence;
        let mut letters = classes(&own.text);
        // "알파벳" alone says nothing of the case, where another sentence or the samples do.
        let is_caseless = letters.len() == LOWER.len() + UPPER.len()
            && !pattern!("[대소]문자|(?i:case|capital)").is_match(&own.text);
        if is_caseless
            && self
                .said
                .iter()
                .any(|it| pattern!("[대소]문자").is_match(&it.sentence.text))
            && !pattern!("{s}{and}{s}").is_match(&own.text)
        {
            return;
        }
        let says_what_it_holds =
            pattern!("이루어|구성|만 (?:포함|사용|주어|있)|(?i:consist|contain|only|compos)")
                .is_match(&own.text);
        if !says_what_it_holds && (letters.is_empty() || !self.said[sentence].is_binding()) {
            return;
        }
        let listed = pattern!("(?:{q}|{s}(?:(?:{and}| ?또는 | or ){s})+)")
            .find_iter(&own.text)
            .filter(|it| {
                own.terms(it.as_str())
                    .iter()
                    .all(|term| self.named(term, (sentence, 0)).is_empty())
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
        let only =
            pattern!("으?로만|만으로|만 (?:포함|사용|주어|있)|(?i:(?:may assume [a-z ]*)?only)")
                .find(&own.text)
                .map(|it| it.range());
        let columns = self.spoken_of(sentence, |it| {
            self.layout.columns[it].is_wordy() || self.is_binary_word(it, &letters)
        });
        if letters.is_empty() || columns.is_empty() {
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
        }
        if let Some(range) = only {
            self.said[sentence].sentence.blank(range);
        }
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
        let own = self.said[sentence].sentence.clone();
        let lists = pattern!(
            "{s}(?:(?:{and}| ?또는 | ?혹은 |이거나 | or ){s})*(?:(?: ?또는 | ?혹은 |이거나 |,? or ){s}|{and}{s} ?(?:중 ?(?:하나|한)|중에 하나|(?:으?로만|만으로|으?로) (?:이루|구성)))",
            "|(?:one of|∈) ?\\(?{s}(?:(?:{and}|,? or ){s})+"
        );
        for found in lists
            .find_iter(&own.text)
            .filter(|_| self.said[sentence].is_binding())
            .collect::<Vec<_>>()
        {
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

    fn add_values(&mut self, sentence: usize, column: usize, values: Vec<String>) {
        let numbers: Option<BTreeSet<i64>> = values.iter().map(|it| it.parse().ok()).collect();
        let ends = numbers.as_ref().and_then(|it| {
            Some((
                i128::from(*it.first()?),
                i128::from(*it.last()?),
                it.len() as i128,
            ))
        });
        match ends.filter(|_| self.layout.columns[column].kind == Kind::Integer) {
            Some((least, most, count)) => {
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
                if most - least >= count {
                    self.add(sentence, Claim::Among(column, values), false);
                }
            }
            None => self.add(sentence, Claim::Among(column, values), false),
        }
    }

    fn read_decimals(&mut self, sentence: usize) {
        let own = &self.said[sentence].sentence;
        let places = pattern!(
            "소수(?:점|부)? ?(?:아래|이하)? ?(?:최대 )?(?:({c})°? ?|(첫|둘|두|셋|세|넷|네)[째°]? ?)자리|({c}) (?:digits?|places?) after|({c}) decimal"
        );
        let Some(found) = places
            .captures(&own.text)
            .filter(|_| self.said[sentence].is_binding())
        else {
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

    /// "0은 빈 칸, 1은 벽": a map's symbols are those that the statement explains.
    fn read_legend(&mut self, at: usize) {
        let column = &self.layout.columns[at];
        let is_a_map = self.layout.sizes(at).len() > 1 || column.is_wordy();
        if !is_a_map && self.layout.block_of(at).rows == Rows::One
            || self.rules.iter().any(|it| {
                matches!(it.claim, Claim::Letters(own, _) | Claim::Among(own, _) if own == at)
                    && !it.is_weak
            }) && column.length.is_none()
        {
            return;
        }
        let seen: BTreeSet<String> = if column.is_wordy() {
            column
                .seen
                .iter()
                .flat_map(|it| it.chars())
                .map(String::from)
                .collect()
        } else {
            column.seen.iter().cloned().collect()
        };
        let explained = pattern!(
            r"({s}|[.#*@×+-])(?: ?(?:은|는|이면|면|이라면|라면|[인일] ?(?:경우|때)|으?로[ ,]|이다|:|\(|이고|이며)|,? (?:denot|repre|mean|indic|for|if|is))|(?:은|는|면|by|as|with) ({s}|[.#*@×])|({q})"
        );
        for sections in [
            &[Section::Input, Section::Limits][..],
            &[Section::Input, Section::Limits, Section::Legend],
        ] {
            let mut symbols = BTreeSet::new();
            let mut first = None;
            for (sentence, said) in self
                .said
                .iter()
                .enumerate()
                .filter(|(_, it)| sections.contains(&it.section))
            {
                let own = &said.sentence;
                let found = explained
                    .captures_iter(&own.text)
                    .filter_map(|it| it.iter().skip(1).flatten().next());
                let named = found.filter(|it| {
                    own.terms(it.as_str()).iter().all(|term| {
                        self.named(term, (sentence, 0)).is_empty() && !term.is_counter()
                            || seen.contains(&term.base)
                    })
                });
                let mut told = Vec::from_iter(named.map(|it| {
                    own.symbols(it.as_str())
                        .pop()
                        .unwrap_or_else(|| it.as_str().to_owned())
                        .replace('×', "*")
                }));
                told.retain(|it| {
                    if column.is_wordy() {
                        it.chars().count() == 1
                    } else {
                        it.parse::<i8>().is_ok()
                    }
                });
                if told.iter().any(|it| seen.contains(it))
                    || seen.is_empty() && is_a_map && told.len() > 1 && first.is_none()
                    || told.len() == 1
                        && first.is_some()
                        && sections.len() == 2
                        && !column.is_wordy()
                {
                    first = first.or(Some(sentence));
                    symbols.extend(told);
                }
            }
            if let Some(sentence) =
                first.filter(|_| symbols.len() > 1 && symbols.is_superset(&seen))
            {
                if column.is_wordy() {
                    // A symbol that no sample has, and no quotation marks, is more likely a name.
                    let is_quoted = |symbol: &String| {
                        self.said.iter().any(|it| {
                            it.sentence
                                .symbols(&String::from_iter(
                                    pattern!("{q}")
                                        .find_iter(&it.sentence.text)
                                        .map(|it| it.as_str()),
                                ))
                                .contains(symbol)
                        })
                    };
                    symbols.retain(|it| seen.is_empty() || seen.contains(it) || is_quoted(it));
                    self.add(
                        sentence,
                        Claim::Letters(at, String::from_iter(symbols)),
                        false,
                    );
                } else {
                    self.add_values(sentence, at, Vec::from_iter(symbols));
                }
                break;
            }
        }
    }

    /// A symbol that stands once in each sample's map, as a start does, does so in every map.
    pub(super) fn read_single_symbols(&mut self, samples: usize) {
        for at in 0..self.layout.columns.len() {
            let column = &self.layout.columns[at];
            let is_a_map = self.layout.sizes(at).len() + usize::from(column.length.is_some()) == 2;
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
            if !is_a_map
                || symbols.len() > MOST_SYMBOLS
                || symbols.len() < 3
                || cells.len() < 3 * maps * symbols.len() / 2
|| self.rules.iter().any(|it| matches!(&it.claim, Claim::Letters(own, letters) if *own == at && letters.len() > MOST_SYMBOLS))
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
            let found = self.said.iter().enumerate().find_map(|(sentence, said)| {
                Some((
                    sentence,
                    says_so
                        .find(&said.sentence.text)
                        .filter(|_| said.is_binding())?
                        .range(),
                ))
            });
            if single.is_empty() || found.is_none() && !self.layout.columns[at].is_wordy() {
                continue;
            }
            let sentence = found
                .as_ref()
                .map_or(self.parts[part].start.0, |(sentence, _)| *sentence);
            match found {
                Some((_, range)) => self.said[sentence].sentence.blank(range),
                None => self.unread.push(sentence),
            }
            for symbol in single {
                self.add(sentence, Claim::Once(at, symbol), false);
            }
        }
    }
}
