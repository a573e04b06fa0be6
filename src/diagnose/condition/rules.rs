//! The simplest few clauses that tell the failing inputs from the passing ones.

use std::collections::HashMap;

use super::clauses::{Clause, Row, candidates};
use super::measures::Measures;
use crate::words::{Text, condition as say};

const MOST_CLAUSES: usize = 3;
/// So many of the best clauses are tried in pairs, and so many of the best pairs get a third.
const BEAM: usize = 120;
/// A dearer rule is too hard to read, and likely to fit only the inputs that happen to be drawn.
const MOST_COST: usize = 19;
/// A wrongly classed input weighs as much as this much of a rule's cost.
const ERROR_COST: usize = 2;
/// A rule may be wrong on this many in a hundred of the failing inputs, and of the passing ones.
const ERROR_PERCENT: usize = 3;
/// Of the inputs that it puts in one class, this many in a hundred may be of the other.
const IMPURITY_PERCENT: usize = 10;

/// Clauses that must all hold, or of which one must.
#[derive(Clone, Debug)]
pub(super) struct Rule {
    pub clauses: Vec<Clause>,
    pub needs_all: bool,
}

/// How a rule does on some inputs.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub failing: usize,
    pub passing: usize,
    /// The failing ones on which it does not hold.
    pub missed: usize,
    /// The passing ones on which it holds.
    pub false_alarms: usize,
}

impl Tally {
    pub(super) fn errors(self) -> usize {
        self.missed + self.false_alarms
    }

    pub(super) fn separates(self) -> bool {
        let is_few = |errors: usize, own: usize, other: usize| {
            100 * errors <= (ERROR_PERCENT * own).min(IMPURITY_PERCENT * other)
        };
        is_few(self.missed, self.failing, self.passing)
            && is_few(self.false_alarms, self.passing, self.failing)
    }
}

impl Rule {
    fn holds(&self, row: &Row) -> bool {
        let mut clauses = self.clauses.iter();
        if self.needs_all {
            clauses.all(|clause| clause.holds(row))
        } else {
            clauses.any(|clause| clause.holds(row))
        }
    }

    pub(super) fn tally(&self, rows: &[Row]) -> Tally {
        let count = |fails: bool, holds: bool| {
            rows.iter()
                .filter(|row| row.fails == fails && self.holds(row) == holds)
                .count()
        };
        let missed = count(true, false);
        let false_alarms = count(false, true);
        Tally {
            failing: missed + count(true, true),
            passing: false_alarms + count(false, false),
            missed,
            false_alarms,
        }
    }

    pub(super) fn text(&self, measures: &Measures) -> Text {
        let mut clauses = self.clauses.clone();
        clauses.sort_by_key(|clause| clause.measure);
        let texts = clauses.into_iter().map(|clause| clause.text(measures));
        texts
            .reduce(|first, second| {
                if self.needs_all {
                    say::both(first, second)
                } else {
                    say::either(first, second)
                }
            })
            .unwrap_or_default()
    }

    fn opposite(self) -> Rule {
        Rule {
            clauses: self.clauses.into_iter().map(Clause::opposite).collect(),
            needs_all: !self.needs_all,
        }
    }
}

/// A set of rows.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Bits(Vec<u64>);

impl Bits {
    fn of(rows: &[Row], is_in: impl Fn(&Row) -> bool) -> Bits {
        let word = |rows: &[Row]| {
            rows.iter()
                .enumerate()
                .map(|(at, row)| u64::from(is_in(row)) << at)
                .sum()
        };
        Bits(rows.chunks(u64::BITS as usize).map(word).collect())
    }

    fn and(&self, other: &Bits) -> Bits {
        Bits(self.0.iter().zip(&other.0).map(|(a, b)| a & b).collect())
    }

    fn without(&self, other: &Bits) -> Bits {
        Bits(self.0.iter().zip(&other.0).map(|(a, b)| a & !b).collect())
    }

    fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }
}

/// Clauses that all hold, with the rows on which they do.
#[derive(Clone)]
struct Conjunction {
    clauses: Vec<Clause>,
    cost: usize,
    rows: Bits,
}

/// Every clause that is worth trying on some rows. Of those that hold on the same rows it keeps the simplest.
pub(super) struct RuleSearch {
    clauses: Vec<Conjunction>,
    failing: Bits,
    passing: Bits,
}

impl RuleSearch {
    pub(super) fn new(measures: &Measures, rows: &[Row]) -> RuleSearch {
        let all = Bits::of(rows, |_| true);
        let mut clauses = Vec::<Conjunction>::new();
        let mut places = HashMap::<Bits, usize>::new();
        for clause in
            (0..measures.all.len()).flat_map(|measure| candidates(measures, measure, rows))
        {
            let holding = Bits::of(rows, |row| clause.holds(row));
            for (clause, rows) in [
                (clause.opposite(), all.without(&holding)),
                (clause, holding),
            ] {
                let new = Conjunction {
                    clauses: vec![clause],
                    cost: clause.cost(measures),
                    rows: rows.clone(),
                };
                let place = *places.entry(rows).or_insert(clauses.len());
                match clauses.get_mut(place) {
                    Some(known) if new.cost < known.cost => *known = new,
                    Some(_) => {}
                    None => clauses.push(new),
                }
            }
        }
        let failing = Bits::of(rows, |row| row.fails);
        RuleSearch {
            clauses,
            passing: all.without(&failing),
            failing,
        }
    }

    /// The rule that holds just on the failing rows, or nearly so. "One of these holds" is found as "all of their opposites
    /// hold" on the passing rows.
    pub(super) fn exact(&self) -> Option<Rule> {
        let of_failing = self.describing(&self.failing, &self.passing);
        let of_passing = self
            .describing(&self.passing, &self.failing)
            .map(|(cost, rule)| (cost, rule.opposite()));
        of_failing
            .into_iter()
            .chain(of_passing)
            .min_by_key(|(cost, _)| *cost)
            .map(|(_, rule)| rule)
    }

    /// The clause that holds on all failing rows and on the fewest passing ones.
    pub(super) fn necessary(&self) -> Option<Rule> {
        self.covering(&self.failing, &self.passing)
    }

    /// The clause that holds on no passing row and on the most failing ones.
    pub(super) fn sufficient(&self) -> Option<Rule> {
        self.covering(&self.passing, &self.failing)
            .map(Rule::opposite)
    }

    fn covering(&self, wanted: &Bits, others: &Bits) -> Option<Rule> {
        let covers = self
            .clauses
            .iter()
            .filter(|clause| wanted.without(&clause.rows).count() == 0);
        // One step of cost is worth a twentieth of the other rows.
        let best = covers.min_by_key(|clause| {
            20 * clause.rows.and(others).count() + clause.cost * others.count()
        })?;
        Some(Rule {
            clauses: best.clauses.clone(),
            needs_all: true,
        })
    }

    /// The cheapest conjunction that separates the wanted rows from the others, with its cost.
    fn describing(&self, wanted: &Bits, others: &Bits) -> Option<(usize, Rule)> {
        let tally = |it: &Conjunction| Tally {
            failing: wanted.count(),
            passing: others.count(),
            missed: wanted.without(&it.rows).count(),
            false_alarms: others.and(&it.rows).count(),
        };
        let total = |it: &Conjunction| it.cost + ERROR_COST * tally(it).errors();
        let misses_few = |it: &Conjunction| {
            Tally {
                false_alarms: 0,
                ..tally(it)
            }
            .separates()
        };
        let usable: Vec<&Conjunction> = self.clauses.iter().filter(|it| misses_few(it)).collect();
        let mut beam: Vec<Conjunction> = usable.iter().copied().cloned().collect();
        let mut best: Option<Conjunction> = None;
        for size in 1..=MOST_CLAUSES {
            beam.sort_by_cached_key(total);
            let found = beam.iter().find(|it| tally(it).separates());
            best = best.into_iter().chain(found.cloned()).min_by_key(total);
            if size == MOST_CLAUSES {
                break;
            }
            beam.truncate(BEAM);
            let extended = |first: &Conjunction| {
                let with = |second: &&Conjunction| Conjunction {
                    clauses: [&first.clauses[..], &second.clauses].concat(),
                    cost: first.cost + second.cost,
                    rows: first.rows.and(&second.rows),
                };
                usable
                    .iter()
                    .map(with)
                    .filter(|it| it.cost <= MOST_COST && misses_few(it))
                    .min_by_key(total)
            };
            beam = beam.iter().filter_map(extended).collect();
        }
        best.map(|best| {
            (
                total(&best),
                Rule {
                    clauses: best.clauses,
                    needs_all: true,
                },
            )
        })
    }
}
