//! A statement's sentences beside the layout of its input: which columns a name or a phrase means.

use super::candidates::is_named;
use super::chains::Chain;
use super::formula::{Formula, Measure, Term};
use super::layout::{Column, Kind, Layout};
use super::parts::Part;
use super::patterns::pattern;
use super::rules::{Claim, Rule};
use super::sentence::Sentence;
use crate::spec::Expr;

/// A formula with more readings than this is left alone.
const MOST_READINGS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Section {
    Input,
    Limits,
    Legend,
    Output,
}

pub(super) struct Said {
    pub sentence: Sentence,
    pub chains: Vec<Chain>,
    pub section: Section,
}

/// The input's sentences come first.
pub(super) struct Reading {
    pub said: Vec<Said>,
    pub parts: Vec<Part>,
    pub layout: Layout,
    pub rules: Vec<Rule>,
    /// The sentences with a formula that could not be used.
    pub unread: Vec<usize>,
    /// The columns with a rule that only the samples gave.
    pub guessed: Vec<usize>,
    /// The columns of each promise of distinct values that does not name them, with its sentence.
    pub vague: Vec<(usize, Vec<usize>)>,
    /// Names that the statement defines, as in "the length of S, N".
    pub aliases: Vec<(String, Expr)>,
    pub is_function: bool,
}

/// A sentence, and a byte in it.
pub(super) type Place = (usize, usize);

impl Said {
    /// Whether it stands where promises about the input do.
    pub(super) fn is_binding(&self) -> bool {
        matches!(self.section, Section::Input | Section::Limits)
    }
}

impl Reading {
    pub(super) fn add(&mut self, sentence: usize, claim: Claim, is_weak: bool) {
        let is_weak = is_weak || !self.said[sentence].is_binding();
        self.rules.push(Rule {
            claim,
            sentence,
            is_weak,
        });
    }

    pub(super) fn columns_where(&self, is_meant: impl Fn(usize, &Column) -> bool) -> Vec<usize> {
        let columns = self.layout.columns.iter().enumerate();
        columns
            .filter(|(at, column)| is_meant(*at, column))
            .map(|(at, _)| at)
            .collect()
    }

    /// All that the statement says of a column's line.
    pub(super) fn words_on(&self, column: usize) -> &str {
        let part = self.layout.columns[column].part;
        part.map_or("", |part| &self.parts[part].words)
    }

    /// The columns of the line that the statement is speaking of.
    pub(super) fn in_hand(&self, place: Place) -> Vec<usize> {
        if self.said[place.0].section != Section::Input {
            return Vec::new();
        }
        let told = self.layout.columns.iter().filter_map(|column| column.part);
        let part = told.filter(|&part| self.parts[part].start <= place).max();
        self.columns_where(|_, column| part.is_some() && column.part == part)
    }

    /// The columns that hold a name's values. `A_i` also means `A_1` and `A_2`.
    pub(super) fn named(&self, term: &Term, place: Place) -> Vec<usize> {
        let name = term.name();
        let by_term = |is_it: &dyn Fn(&Term) -> bool| {
            self.columns_where(|_, column| {
                column
                    .term
                    .as_ref()
                    .is_some_and(|own| own.measure == Measure::Value && is_it(own))
            })
        };
        // Then `a` is more likely one of those than it is `A`.
        let has_unnamed = self
            .in_hand(place)
            .iter()
            .filter(|&&it| self.layout.columns[it].term.is_none())
            .count()
            > 1;
        let tries = [
            self.columns_where(|_, column| {
                is_named(column, term)
                    && column
                        .term
                        .as_ref()
                        .is_some_and(|own| own.measure == Measure::Value)
            }),
            self.columns_where(|_, column| self.is_function && column.phrase == name),
            by_term(&|own| own.name().trim_end_matches(|it: char| it.is_ascii_digit()) == name),
            by_term(&|own| own.base == term.base && (own.is_element() || term.is_element())),
            by_term(&|own| {
                own.is_element()
                    && name.strip_prefix(&own.base).is_some_and(|rest| {
                        rest.len() <= 2 && rest.chars().all(|it| "ij".contains(it))
                    })
            }),
            by_term(&|own| {
                own.name().eq_ignore_ascii_case(&name) && !term.is_counter() && !has_unnamed
            }),
        ];
        let all = tries
            .into_iter()
            .find(|it| !it.is_empty())
            .unwrap_or_default();
        // Several lines may use one name.
        let near = Vec::from_iter(
            self.in_hand(place)
                .into_iter()
                .filter(|it| all.contains(it)),
        );
        if near.is_empty() { all } else { near }
    }

    /// What a name may stand for in a formula.
    pub(super) fn quantities(&self, term: &Term, place: Place) -> Vec<Expr> {
        let columns = self.named(term, place);
        if columns.is_empty() {
            let alias = self.aliases.iter().filter(|(name, _)| *name == term.name());
            return alias.map(|(_, it)| it.clone()).collect();
        }
        let mut all = Vec::new();
        for at in columns {
            let column = &self.layout.columns[at];
            let sizes = self.layout.sizes(at);
            let quantity = match term.measure {
                Measure::Length | Measure::Bars if self.is_function && term.depth < sizes.len() => {
                    sizes[term.depth].clone()
                }
                Measure::Length if self.is_function && !column.is_wordy() && term.depth == 1 => {
                    Expr::Number(self.layout.block_of(at).columns().len() as i128)
                }
                Measure::Length
                    if !column.is_wordy()
                        && term.depth == 0
                        && !term.is_element()
                        && !sizes.is_empty() =>
                {
                    sizes[sizes.len() - 1].clone()
                }
                _ => column.length.clone().unwrap_or(Expr::Name(at)),
            };
            if !all.contains(&quantity) {
                all.push(quantity);
            }
        }
        all
    }

    /// Each expression that a formula may stand for.
    pub(super) fn readings(&self, formula: &Formula, place: Place) -> Vec<Expr> {
        match formula {
            Formula::Number(number) => vec![Expr::Number(*number)],
            Formula::Term(term) => self.quantities(term, place),
            Formula::Binary(operator, sides) => {
                let [left, right] = [0, 1].map(|at| self.readings(&sides[at], place));
                let pairs = left.iter().flat_map(|a| {
                    right
                        .iter()
                        .map(|b| Expr::binary(*operator, a.clone(), b.clone()))
                });
                pairs.take(MOST_READINGS).collect()
            }
        }
    }

    /// The columns that words such as "각 학생의 점수" or "all the numbers" mean.
    pub(super) fn called(&self, phrase: &str, place: Place) -> Vec<usize> {
        let mut all = self.called_by_one(phrase, place);
        // As in "무게와 가격".
        if let Some(joint) = pattern!("[가-힣]{2}([과와] )")
            .captures(phrase)
            .and_then(|it| it.get(1))
            && !pattern!("같|사이|다[른르]|[다고며][ ,.]").is_match(phrase)
        {
            let has_its_word = |at: &usize| {
                let own = &self.layout.columns[*at].phrase;
                nouns(&phrase[..joint.start()])
                    .last()
                    .is_some_and(|it| own.contains(it))
            };
            all.extend(
                self.called_by_one(&phrase[..joint.start()], place)
                    .into_iter()
                    .filter(has_its_word),
            );
            all.sort_unstable();
            all.dedup();
        }
        all
    }

    fn called_by_one(&self, phrase: &str, place: Place) -> Vec<usize> {
        let nouns = nouns(phrase);
        let in_hand = self.in_hand(place);
        if self.is_about_the_line(phrase, &in_hand) {
            return in_hand;
        }
        let score = |at: usize| {
            let own = self.layout.columns[at].phrase.to_lowercase();
            let has = |noun: &&String| own.contains(noun.as_str());
            // The last noun is the head of a Korean phrase.
            nouns.iter().filter(has).count() + usize::from(nouns.last().is_some_and(|it| has(&it)))
        };
        let has_the_head = |at: usize| {
            nouns.last().is_some_and(|it| {
                self.layout.columns[at]
                    .phrase
                    .trim_end()
                    .ends_with(it.as_str())
                    || self.layout.columns[at].phrase.contains(&format!("{it}이 "))
            })
        };
        let is_a_count = pattern!("(?:개수|갯수|대수|의 수|[가-힣] 수|횟수) ?$|number of")
            .is_match(phrase)
            && !pattern!("(?:각|모든|는|두|이|진|된|인|의 각) 수 ?$").is_match(phrase);
        let is_wordy =
            pattern!("문자|단어|이름|문장|string|word|name|letter").is_match(phrase) && !is_a_count;
        let is_a_words_length = phrase.contains("길이")
            && in_hand.iter().any(|&it| self.layout.columns[it].is_wordy())
            && !in_hand.iter().any(|&it| {
                !self.layout.columns[it].is_wordy()
                    && self.layout.columns[it].phrase.contains("길이")
            });
        let is_wordy = is_wordy || is_a_words_length;
        let is_a_weight =
            pattern!("(?:길이|비용|가중치|거리|시간|용량) *$|weight|cost").is_match(phrase);
        let ends = self.ends();
        let fits = |at: usize, column: &Column| {
            let is_counted = self.layout.is_count(at);
            if is_a_weight && ends.contains(&at) {
                false
            } else if is_wordy {
                column.is_wordy()
            } else if is_a_count {
                column.kind == Kind::Integer && (!self.is_function || self.layout.is_single(at))
            } else {
                !is_counted
                    || phrase.contains("길이")
                    || phrase.contains("크기")
                    || self.layout.columns.len() == 1
            }
        };
        let fitting = self.columns_where(fits);
        let best = fitting.iter().map(|&it| score(it)).max().unwrap_or(0);
        let is_general = nouns.is_empty() || is_wordy;
        let listed = Vec::from_iter(fitting.iter().copied().filter(|&it| {
            !self.layout.is_single(it) && (in_hand.is_empty() || in_hand.contains(&it))
        }));
        let meant = match best {
            0 if is_general || in_hand.len() == 1 && !is_a_count => fitting,
            // As in "i번째 수는 사탕의 개수이다. 사탕의 개수는 …".
            0 if listed.len() == 1
                && self.words_on(listed[0]).matches(phrase.trim()).count() > 1 =>
            {
                return listed;
            }
            0 if !is_a_count && (listed.len() == 1 || phrase.contains("좌표")) => return listed,
            0 if is_a_count && self.is_function => Vec::from_iter(
                fitting
                    .into_iter()
                    .filter(|&it| self.layout.is_count(it))
                    .take(1),
            ),
            0 => Vec::new(),
            _ => {
                Vec::from_iter(fitting.into_iter().filter(|&it| {
                    score(it) == best || has_the_head(it) && !self.layout.is_single(it)
                }))
            }
        };
        let is_of_all =
            pattern!("모든|입력|(?i:\\ball\\b|every|input)").is_match(phrase) && is_general;
        let near = Vec::from_iter(meant.iter().copied().filter(|it| in_hand.contains(it)));
        if near.is_empty() && (best > 0 || is_general) || is_of_all {
            meant
        } else if best > 0 || is_wordy {
            // What earlier lines hold of the same kind may not have been bounded yet.
            Vec::from_iter(meant.into_iter().filter(|it| Some(it) <= near.last()))
        } else {
            // So may earlier lists, which the same words then mean too.
            let is_an_earlier_list = |at: &usize| {
                Some(at) < near.first()
                    && !self.layout.is_single(*at)
                    && !self.layout.is_single(near[0])
            };
            Vec::from_iter(
                meant
                    .iter()
                    .copied()
                    .filter(|it| near.contains(it) || is_an_earlier_list(it)),
            )
        }
    }

    /// Whether a phrase points back at the one value of the line in hand, as "이 값" does, or repeats the words for it.
    fn is_about_the_line(&self, phrase: &str, in_hand: &[usize]) -> bool {
        let [only] = in_hand[..] else {
            return false;
        };
        let words = self.words_on(only);
        let is_repeated = phrase.trim().contains(' ') && words.matches(phrase.trim()).count() > 1;
        pattern!("^ *이 (?:값|수|정수|숫자)$").is_match(phrase)
            || is_repeated && !self.layout.is_count(only)
    }
}

/// A phrase's words that tell one value from another, without their particles.
fn nouns(phrase: &str) -> Vec<String> {
    let is_general = pattern!(
        "^(?:각|각각|모든|모두|이|그|또|또한|단|이때|여기서|그리고|두|한|수|정수|자연수|숫자|실수|값|원소|입력|입력으|개수|갯수|길이|크기|절댓값|절대값|범위|있|들어|주어지|주어진|입력되|개|줄|항상|최대|배열|",
        "the|a|an|all|each|every|of|in|these|those|both|is|are|will|be|and|input|given|numbers?|integers?|values?|elements?|length|absolute|that|it|which|they|them|you|may|can|assume)$"
    );
    let phrase = phrase.replace("좌표값", "좌표");
    let words = pattern!("[가-힣]+|[A-Za-z]+").find_iter(&phrase);
    let stems = words.map(|word| {
        pattern!("(.)들?(?:의|은|는|이|가|을|를|에서|에|로|와|과|s)?$")
            .replace(&word.as_str().to_lowercase(), "$1")
            .into_owned()
    });
    stems
        .filter(|stem| !is_general.is_match(stem) && !["i", "thi"].contains(&stem.as_str()))
        .collect()
}
