//! What the examples show of each site.

use std::collections::{BTreeSet, HashSet};

use super::census::{Census, EVIDENCE, Sample};
use super::counts::{Count, Segment, fitting, segments};
use super::pairs::{Gap, Pairs, links};
use super::spelling::{Run, Spelling};
use super::trace::{Example, Kind, Read, SiteRead, Trace};
use super::trees::childless_mark;
use crate::inputs::recipes::Links;
use crate::spec::Parts;

pub(super) const MOST_THINGS: i128 = crate::spec::MOST_THINGS as i128;

/// A range of at most this many values is a set of symbols.
const SYMBOLS: i128 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Value,
    /// It decides how much follows. This is its index among those that do.
    Size(usize),
    /// The number of test cases.
    Cases,
}

/// How sure it is that a property is a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Holds {
    No,
    /// In every example, as it might by chance.
    Perhaps,
    Surely,
}

/// Values that add up to a size.
#[derive(Clone, Debug)]
pub(super) struct Total {
    pub size: usize,
    pub plus: i128,
    /// The sites whose values make it up.
    pub sites: std::ops::RangeInclusive<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Site {
    pub read: Read,
    pub count: Count,
    pub role: Role,
    /// The least and the greatest value, or length, of the examples.
    pub seen: (i128, i128),
    /// Whether its bounds change within a list.
    pub moves: bool,
    pub distinct: Holds,
    pub rising: bool,
    pub falling: bool,
    /// The value that ends the input's cases, where their number is not stated.
    pub closing: Option<i128>,
    /// Its only values, if they are few.
    pub symbols: Vec<i128>,
    pub census: Census,
    pub spelling: Spelling,
    /// If it and the next site are the ends of edges.
    pub links: Option<Links>,
    /// If it and the next site are the children of a binary tree's nodes, what stands for none.
    pub childless: Option<i128>,
    /// How it lies to earlier sites that are read as often as it is.
    pub gaps: Vec<(usize, Gap, Holds)>,
    /// Whether no pair of the previous site's value and its own comes twice.
    pub pairs_differ: bool,
    pub total: Option<Total>,
}

#[derive(Debug, Default)]
pub(crate) struct Model {
    pub(super) sites: Vec<Site>,
    pub(super) sizes: usize,
}

impl Model {
    pub(crate) fn learn(trace: &Trace) -> Model {
        let fitting = fitting(trace);
        // Inputs that were drawn blindly show how sizes work, but may break the statement's promises.
        let trusted = if trace.genuine >= EVIDENCE {
            &trace.examples[..trace.genuine]
        } else {
            &trace.examples
        };
        let counts: Vec<Count> = fitting
            .iter()
            .map(|all| all.first().copied().unwrap_or(Count::Unknown))
            .collect();
        let learn = |site: usize| {
            let is_seen = trusted.iter().flatten().any(|step| step.site == site);
            Study::new(
                trace,
                if is_seen { trusted } else { &trace.examples },
                &counts,
                site,
            )
            .site()
        };
        let mut model = Model {
            sites: (0..trace.sites.len()).map(learn).collect(),
            sizes: 0,
        };

        let mut sizes: HashSet<usize> = fitting
            .iter()
            .flatten()
            .flat_map(|count| count.sizes())
            .collect();
        for (index, site) in model.sites.iter().enumerate() {
            sizes.extend(site.spelling.length.map(|(size, _)| size));
            let has_own_length = site.read.kind == Kind::Word
                && !site.spelling.is_closed
                && site.spelling.length.is_none()
                && site.seen.0 < site.seen.1;
            if has_own_length {
                sizes.insert(index);
            }
            sizes.extend(
                labelled(trace, index)
                    .filter(|&size| site.links.is_some() && trace.sites[size].high <= MOST_THINGS),
            );
        }
        for (_, site) in model
            .sites
            .iter_mut()
            .enumerate()
            .filter(|(index, _)| sizes.contains(index))
        {
            site.role = if site.count == Count::Fixed(1) && counts_cases(&site.read) {
                Role::Cases
            } else {
                Role::Size(model.sizes)
            };
            model.sizes += usize::from(site.role != Role::Cases);
        }
        model
    }

    /// The names of the reads that an input begins with.
    pub(crate) fn leading_names(&self) -> Vec<String> {
        let single = self
            .sites
            .iter()
            .take_while(|site| site.count == Count::Fixed(1));
        single.map(|site| site.read.name().to_owned()).collect()
    }

    /// Whether there are words whose read does not say how long they may be.
    pub(crate) fn has_open_words(&self) -> bool {
        let is_open =
            |site: &Site| Run::parse(&site.read.form).is_none_or(|run| run.most.is_none());
        self.sites
            .iter()
            .any(|site| site.read.is_text() && site.role != Role::Value && is_open(site))
    }

    pub(crate) fn parts(&self) -> Parts {
        let any = |holds: &dyn Fn(&Site) -> bool| self.sites.iter().any(holds);
        Parts {
            sizes: self.sizes,
            lists: any(&|site| {
                !site.read.is_text() && site.role == Role::Value && site.count.scope().is_some()
            }),
            pairs: any(&|site| site.links.is_some()),
            words: any(&|site| site.read.is_text()),
            grids: any(&|site| {
                site.spelling.length.is_some()
                    || site.count.columns(&vec![1; self.sites.len()]).is_some()
            }),
        }
    }
}

fn counts_cases(read: &Read) -> bool {
    let name = read.name().to_lowercase();
    !read.is_text()
        && (["t", "tc"].contains(&name.as_str())
            || ["test", "case", "dataset", "scenario"]
                .iter()
                .any(|word| name.contains(word)))
}

/// Every read of a site, with the latest value of each site before it.
fn each_read(
    examples: &[Example],
    sites: usize,
    site: usize,
    mut visit: impl FnMut(&SiteRead, &[i128]),
) {
    for example in examples {
        let mut latest = vec![0; sites];
        for step in example {
            if step.site == site {
                visit(step, &latest);
            }
            latest[step.site] = step.value;
        }
    }
}

/// The earlier site whose value, in every example, stands so to the reads of this one.
fn governor(trace: &Trace, site: usize, fits: impl Fn(&SiteRead, i128) -> bool) -> Option<usize> {
    let mut candidates: Vec<usize> = (0..site)
        .filter(|&other| matches!(trace.sites[other].kind, Kind::Number | Kind::Unbounded))
        .collect();
    each_read(&trace.examples, trace.sites.len(), site, |step, latest| {
        candidates.retain(|&other| fits(step, latest[other]))
    });
    candidates.pop()
}

/// The size whose things this site's values name.
fn labelled(trace: &Trace, site: usize) -> Option<usize> {
    governor(trace, site, |step, size| {
        (size - 1..=size).contains(&step.high)
    })
}

/// The lists of one site, to learn from.
struct Study<'a> {
    trace: &'a Trace,
    examples: &'a [Example],
    counts: &'a [Count],
    site: usize,
    segments: Vec<Segment<'a>>,
}

impl<'a> Study<'a> {
    fn new(trace: &'a Trace, examples: &'a [Example], counts: &'a [Count], site: usize) -> Self {
        let mut segments = segments(examples, counts.len(), counts[site].scope());
        segments.retain(|segment| segment.of(site).next().is_some());
        Study {
            trace,
            examples,
            counts,
            site,
            segments,
        }
    }

    fn steps(&self) -> impl Iterator<Item = &'a SiteRead> {
        self.examples
            .iter()
            .flatten()
            .filter(|step| step.site == self.site)
    }

    fn lists(&self) -> Vec<Vec<&SiteRead>> {
        self.segments
            .iter()
            .map(|segment| segment.of(self.site).collect())
            .collect()
    }

    fn site(&self) -> Site {
        let read = self.trace.sites[self.site].clone();
        let count = self.counts[self.site];
        let values = || self.steps().map(|step| step.value);
        let seen = (values().min().unwrap_or(0), values().max().unwrap_or(0));
        let lists = self.lists();
        let neighbours = || {
            lists
                .iter()
                .flat_map(|list| list.windows(2))
                .map(|pair| (pair[0], pair[1]))
        };
        let is_sorted = |holds: fn(&i128, &i128) -> bool| {
            !read.is_text()
                && neighbours().filter(|(a, b)| a.value != b.value).count() >= EVIDENCE
                && neighbours().all(|(a, b)| holds(&a.value, &b.value))
        };
        let has_few_symbols = read.kind == Kind::Symbol
            || self
                .steps()
                .all(|step| (step.low, step.high) == (read.low, read.high))
                && read.high - read.low < SYMBOLS;
        let spelling = if read.is_text() {
            self.spelling()
        } else {
            Spelling::default()
        };
        let census = Census::learn(&self.samples(&spelling), has_few_symbols);
        let is_well_seen =
            read.kind == Kind::Symbol || values().count() as i128 >= 8 * (read.high - read.low + 1);
        let has_symbols = has_few_symbols && is_well_seen && !read.is_text();
        let symbols = if has_symbols {
            values().collect()
        } else {
            BTreeSet::new()
        };
        Site {
            count,
            role: Role::Value,
            seen,
            moves: neighbours().any(|(a, b)| (a.low, a.high) != (b.low, b.high))
                && count.scope().is_some(),
            distinct: self.distinct(&lists, seen),
            rising: is_sorted(i128::le),
            falling: is_sorted(i128::ge),
            closing: if count == Count::Unknown {
                self.closing(&lists)
            } else {
                None
            },
            symbols: symbols.into_iter().collect(),
            census,
            spelling,
            links: self.links(),
            childless: self.childless(self.site),
            gaps: self.gaps(),
            pairs_differ: self.site > 0
                && self.is_beside(self.site - 1)
                && self
                    .pairs(self.site - 1, self.site)
                    .iter()
                    .all(|pairs| pairs.has_no_repeats(false)),
            total: self.total(),
            read,
        }
    }

    fn spelling(&self) -> Spelling {
        let mut spelling =
            Spelling::learn(&self.steps().map(|step| &step.text[..]).collect::<Vec<_>>());
        let has_lengths = self.steps().any(|step| {
            self.steps()
                .next()
                .is_some_and(|first| first.value != step.value)
        });
        let by = |times: i128| {
            governor(self.trace, self.site, |step, size| {
                step.value == times * size
            })
            .map(|size| (size, times))
        };
        spelling.length = if has_lengths {
            by(1).or_else(|| by(2))
        } else {
            None
        };
        // Where a pattern allows any letters at any length, a gap among the examples' is their maker's habit.
        let is_free = Run::parse(&self.trace.sites[self.site].form)
            .is_some_and(|run| run.letters.iter().all(u8::is_ascii_alphabetic));
        spelling.is_closed =
            spelling.is_closed && spelling.length.is_none() && (spelling.are_commands || !is_free)
                || self.trace.sites[self.site].kind == Kind::Decimal;
        spelling
    }

    /// Its lists; or, for rows of letters, the letters of each grid.
    fn samples(&self, spelling: &Spelling) -> Vec<Sample> {
        let sample = |segment: &Segment| {
            let steps = || segment.of(self.site);
            match spelling.length {
                Some(_) => (
                    steps()
                        .flat_map(|step| step.text.iter().map(|&letter| letter.into()))
                        .collect(),
                    steps()
                        .nth(1)
                        .map(|step| step.text.len())
                        .filter(|&columns| columns > 0),
                ),
                None => (
                    steps().map(|step| step.value).collect(),
                    self.counts[self.site].columns(&segment.latest),
                ),
            }
        };
        self.segments.iter().map(sample).collect()
    }

    fn distinct(&self, lists: &[Vec<&SiteRead>], seen: (i128, i128)) -> Holds {
        if lists.iter().any(|list| {
            list.iter()
                .map(|step| &step.text)
                .collect::<HashSet<_>>()
                .len()
                < list.len()
        }) {
            return Holds::No;
        }
        let kinds = |list: &[&SiteRead]| {
            if self.trace.sites[self.site].is_text() {
                100
            } else {
                (list[0].high - list[0].low).min(seen.1 - seen.0) + 1
            }
        };
        let expected_repeats: f64 = lists
            .iter()
            .map(|list| (list.len() * (list.len() - 1) / 2) as f64 / kinds(list) as f64)
            .sum();
        if expected_repeats >= 4.0 {
            Holds::Surely
        } else {
            Holds::Perhaps
        }
    }

    /// The value that every example's last read has, if nothing but the like follows it.
    fn closing(&self, lists: &[Vec<&SiteRead>]) -> Option<i128> {
        let last = lists.first()?.last()?;
        let is_at_the_end = |example: &Example| {
            example
                .iter()
                .rev()
                .take(8)
                .any(|step| step.site == self.site)
        };
        let closes = lists
            .iter()
            .all(|list| list.last().is_some_and(|step| step.text == last.text))
            && self.examples.iter().all(is_at_the_end);
        closes.then_some(last.value)
    }

    /// Whether the other is a number that is read just as often.
    fn is_beside(&self, other: usize) -> bool {
        let is_number =
            |site: usize| matches!(self.trace.sites[site].kind, Kind::Number | Kind::Unbounded);
        let alternate = |example: &Example| {
            let both: Vec<usize> = example
                .iter()
                .map(|step| step.site)
                .filter(|&site| site == other || site == self.site)
                .collect();
            both.chunks(2)
                .all(|pair| pair == [other.min(self.site), other.max(self.site)])
        };
        other < self.counts.len()
            && is_number(other)
            && is_number(self.site)
            && self.examples.iter().all(alternate)
    }

    fn pairs(&self, first: usize, second: usize) -> Vec<Pairs> {
        self.segments
            .iter()
            .filter_map(|segment| Pairs::of(segment, first, second))
            .collect()
    }

    fn childless(&self, left: usize) -> Option<i128> {
        let are_columns = left + 1 < self.counts.len()
            && self.counts[left].scope().is_some()
            && self.counts[left] == self.counts[left + 1];
        are_columns
            .then(|| childless_mark(&self.pairs(left, left + 1)))
            .flatten()
    }

    fn links(&self) -> Option<Links> {
        if self.childless(self.site).is_some() || self.childless(self.site + 1).is_some() {
            return None;
        }
        let size = labelled(self.trace, self.site)?;
        let is_pair = self.is_beside(self.site + 1)
            && labelled(self.trace, self.site + 1) == Some(size)
            && self.counts[self.site] != Count::Fixed(1);
        is_pair.then(|| links(&self.pairs(self.site, self.site + 1)))
    }

    fn gaps(&self) -> Vec<(usize, Gap, Holds)> {
        let is_list = self.counts[self.site].scope().is_some();
        let gap = |other: usize| {
            let pairs = self.pairs(other, self.site);
            let differences: Vec<i128> = pairs
                .iter()
                .flat_map(|list| &list.pairs)
                .map(|(earlier, own)| own - earlier)
                .collect();
            let have_one_range = self.trace.sites[other].high == self.trace.sites[self.site].high;
            let holds =
                if have_one_range && differences.len() >= 20 && (is_list || other + 1 == self.site)
                {
                    Holds::Surely
                } else {
                    Holds::Perhaps
                };
            Some((other, Gap::learn(&differences)?, holds))
        };
        (0..self.site)
            .filter(|&other| self.is_beside(other))
            .filter_map(gap)
            .collect()
    }

    /// Whether its list, or it and the numbers just before it, always add up to about a size.
    fn total(&self) -> Option<Total> {
        if self.segments.len() < EVIDENCE || self.trace.sites[self.site].is_text() {
            return None;
        }
        let is_list =
            self.counts[self.site].scope().is_some() || self.counts[self.site] != Count::Fixed(1);
        let firsts: Vec<usize> = if is_list {
            vec![self.site]
        } else {
            (0..self.site)
                .rev()
                .take_while(|&other| self.is_beside(other))
                .collect()
        };
        let mut ways = firsts
            .into_iter()
            .flat_map(|first| (0..first).map(move |size| (size, first..=self.site)));
        ways.find_map(|(size, sites)| {
            let excess = |segment: &Segment| {
                let sum: i128 = segment
                    .steps
                    .iter()
                    .filter(|step| sites.contains(&step.site))
                    .map(|step| step.value)
                    .sum();
                sum - segment
                    .of(size)
                    .next()
                    .map_or(segment.latest[size], |step| step.value)
            };
            let plus = excess(&self.segments[0]);
            (plus.abs() <= 1 && self.segments.iter().all(|segment| excess(segment) == plus))
                .then_some(Total { size, plus, sites })
        })
    }
}
