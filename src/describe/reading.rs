//! A statement's sentences beside the layout of its input: which columns a name means.

use super::candidates::is_named;
use super::chains::Chain;
use super::formula::{Formula, Measure, Term};
use super::layout::{Column, Layout};
use super::parts::Part;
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
    pub(super) fn new(said: Vec<Said>, is_function: bool) -> Reading {
        Reading {
            said,
            parts: Vec::new(),
            layout: Layout::default(),
            rules: Vec::new(),
            unread: Vec::new(),
            aliases: Vec::new(),
            guessed: Vec::new(),
            vague: Vec::new(),
            is_function,
        }
    }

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
}
