//! How often a site is read, as a formula of the sizes that were read before it.

use super::trace::{Example, Kind, SiteRead, Trace};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Formula {
    Linear {
        times: i128,
        plus: i128,
    },
    Square,
    /// n (n + plus) / 2.
    Triangle {
        plus: i128,
    },
    PowerOfTwo {
        plus: i128,
    },
    /// The square of a power of two.
    PowerOfFour,
    /// Times the latest value of another site.
    Product(usize),
    /// Times those of two others.
    Volume(usize, usize),
    Sum(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Count {
    /// So often in every input.
    Fixed(usize),
    /// So often between one read of a size and the next.
    Per(usize, Formula),
    Unknown,
}

impl Count {
    /// `latest` has the last value of each site.
    pub(super) fn value(self, latest: &[i128]) -> Option<i128> {
        let (n, formula) = match self {
            Count::Fixed(count) => return Some(count as i128),
            Count::Per(size, formula) => (latest[size].max(0), formula),
            Count::Unknown => return None,
        };
        let count = match formula {
            Formula::Linear { times, plus } => times * n + plus,
            Formula::Square => n * n,
            Formula::Triangle { plus } => n * (n + plus) / 2,
            Formula::PowerOfTwo { plus } => (1 << n.min(60)) + plus,
            Formula::PowerOfFour => 1 << (2 * n.min(30)),
            Formula::Product(other) => n * latest[other],
            Formula::Volume(second, third) => (n * latest[second]).saturating_mul(latest[third]),
            Formula::Sum(other) => n + latest[other],
        };
        Some(count.max(0))
    }

    pub(super) fn scope(self) -> Option<usize> {
        match self {
            Count::Per(size, _) => Some(size),
            _ => None,
        }
    }

    pub(super) fn sizes(self) -> Vec<usize> {
        match self {
            Count::Per(size, Formula::Product(other) | Formula::Sum(other)) => vec![size, other],
            Count::Per(size, Formula::Volume(second, third)) => vec![size, second, third],
            _ => Vec::from_iter(self.scope()),
        }
    }

    /// The length of a row, if the values stand in a grid.
    pub(super) fn columns(self, latest: &[i128]) -> Option<usize> {
        match self {
            Count::Per(size, Formula::Square | Formula::Product(_) | Formula::Volume(..)) => {
                usize::try_from(latest[size]).ok()
            }
            Count::Per(size, Formula::PowerOfFour) => Some(1 << latest[size].clamp(0, 30)),
            _ => None,
        }
        .filter(|&columns| columns > 0)
    }
}

/// A stretch of an example: from one read of a site to the next, or all of it.
pub(super) struct Segment<'a> {
    /// The last value of each site, at its start.
    pub latest: Vec<i128>,
    pub steps: &'a [SiteRead],
}

impl Segment<'_> {
    pub(super) fn of(&self, site: usize) -> impl Iterator<Item = &SiteRead> {
        self.steps.iter().filter(move |step| step.site == site)
    }
}

pub(super) fn segments(
    examples: &[Example],
    sites: usize,
    scope: Option<usize>,
) -> Vec<Segment<'_>> {
    let mut all = Vec::new();
    for example in examples {
        let mut latest = vec![0; sites];
        for steps in example.chunk_by(|_, next| Some(next.site) != scope) {
            if scope.is_none_or(|scope| scope == steps[0].site) {
                latest[steps[0].site] = steps[0].value;
                all.push(Segment {
                    latest: latest.clone(),
                    steps,
                });
            }
            steps.iter().for_each(|step| latest[step.site] = step.value);
        }
    }
    all
}

fn formulas(scope: usize, earlier: &[usize]) -> Vec<Formula> {
    let linear = [1, 2, 3, 4]
        .into_iter()
        .flat_map(|times| [0, -1, 1, -2, 2].map(|plus| Formula::Linear { times, plus }));
    let alone = [
        Formula::Square,
        Formula::Triangle { plus: 1 },
        Formula::Triangle { plus: -1 },
        Formula::PowerOfTwo { plus: 0 },
        Formula::PowerOfTwo { plus: -1 },
        Formula::PowerOfTwo { plus: -2 },
        Formula::PowerOfFour,
    ];
    let others = || earlier.iter().copied().filter(move |&other| other < scope);
    let with_one = others().flat_map(|other| [Formula::Product(other), Formula::Sum(other)]);
    let with_two = others().flat_map(|second| {
        others()
            .filter(move |&third| third < second)
            .map(move |third| Formula::Volume(second, third))
    });
    linear
        .chain(alone)
        .chain(with_one)
        .chain(with_two)
        .collect()
}

/// For each site, every formula that fits all the examples, with the innermost first.
pub(super) fn fitting(trace: &Trace) -> Vec<Vec<Count>> {
    let sites = trace.sites.len();
    let numbers: Vec<usize> = (0..sites)
        .filter(|&site| matches!(trace.sites[site].kind, Kind::Number | Kind::Unbounded))
        .collect();
    let tally = |segment: &Segment| {
        let mut counts = vec![0; sites];
        segment.steps.iter().for_each(|step| counts[step.site] += 1);
        counts
    };
    let wholes: Vec<Vec<i128>> = segments(&trace.examples, sites, None)
        .iter()
        .map(tally)
        .collect();
    let mut found = vec![Vec::new(); sites];
    for &scope in numbers.iter().rev() {
        let segments = segments(&trace.examples, sites, Some(scope));
        let tallies: Vec<Vec<i128>> = segments.iter().map(tally).collect();
        let formulas = formulas(scope, &numbers);
        for site in scope + 1..sites {
            let rows = || {
                segments
                    .iter()
                    .zip(&tallies)
                    .map(|(segment, counts)| (&segment.latest, counts[site]))
            };
            let mut counts = rows().map(|(_, count)| count).filter(|&count| count > 0);
            let first = counts.next();
            if counts.all(|count| Some(count) == first) {
                continue;
            }
            // A closing line, such as "0 0", has nothing after it.
            let fits = |count: &Count| {
                rows().all(|(latest, seen)| {
                    count.value(latest) == Some(seen) || seen == 0 && latest[scope] <= 0
                })
            };
            found[site].extend(
                formulas
                    .iter()
                    .map(|&formula| Count::Per(scope, formula))
                    .filter(fits),
            );
        }
    }
    for (site, counts) in found.iter_mut().enumerate() {
        let usual = wholes.iter().map(|counts| counts[site]).max().unwrap_or(0);
        if usual == 1 || wholes.iter().all(|counts| counts[site] == usual) {
            counts.push(Count::Fixed(usual as usize));
        }
    }
    found
}
