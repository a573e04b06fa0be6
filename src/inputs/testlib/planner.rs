//! Answering a drawing validator: which values each site gets next.

use super::counts::Count;
use super::model::{Holds, MOST_THINGS, Model, Role, Site};
use super::spelling::Run;
use super::trace::{Kind, Read};
use crate::inputs::recipes::{Made, Recipe};
use crate::spec::Random;

/// The flags of a queue's first byte, as `runtime.cpp` has them.
const RELATIVE: u8 = 1;
const ENDLESS: u8 = 2;
/// After so many queues a site's last one is played again and again, which spares a round trip each.
const MOST_QUEUES: usize = 3000;
/// What the inner sizes of a list of lists come to, together.
const INNER_THINGS: i128 = 300_000;
/// Validators give this bound to a number of cases that the statement leaves open.
const MADE_UP_CASES: i128 = 100_000;
/// How many cases an input gets, if their number is left open.
const OPEN_CASES: i128 = 10;

/// How closely a new input follows the examples.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub(crate) enum Strictness {
    /// In what chance would not have given them.
    Loose,
    /// In everything that they have in common.
    Strict,
    /// And with no value greater than theirs.
    Tame,
}

impl Strictness {
    /// From the least.
    pub(crate) const ALL: [Strictness; 3] =
        [Strictness::Loose, Strictness::Strict, Strictness::Tame];

    pub(super) fn keeps(self, property: Holds) -> bool {
        property == Holds::Surely || property == Holds::Perhaps && self > Strictness::Loose
    }
}

pub(super) enum Queue {
    Numbers(Vec<i128>),
    /// Shares of a range that moves, in units of 2^-32.
    Shares(Vec<i128>),
    Words(Vec<Vec<u8>>),
}

/// The choices for one input.
pub(crate) struct Planner<'a> {
    pub(super) model: &'a Model,
    pub(super) recipe: Recipe,
    pub(super) strictness: Strictness,
    /// The length of a word whose read does not state its limit, if that has been found.
    pub(super) longest_word: Option<i128>,
    pub(super) random: Random,
    /// The last queue of numbers that each site got.
    pub(super) queues: Vec<Vec<i128>>,
    /// The last value on each of those.
    pub(super) latest: Vec<i128>,
    /// Whether a site's queue has been made with the previous site's, and waits to be asked for.
    pub(super) waits: Vec<bool>,
    asked: Vec<usize>,
    pub(super) words: usize,
    reached: Vec<bool>,
    widest: i128,
    /// The bytes of all the queues so far.
    spent: usize,
    /// Whether a size was so far from its bound that the bound is no limit at all.
    boundless: bool,
    /// Whether some value was kept below its limit, so that the input is at none.
    held_back: bool,
}

impl<'a> Planner<'a> {
    pub(crate) fn new(
        model: &'a Model,
        recipe: Recipe,
        strictness: Strictness,
        longest_word: Option<i128>,
    ) -> Self {
        let sites = model.sites.len();
        Planner {
            model,
            recipe,
            strictness,
            longest_word,
            random: Random::new(recipe.seed),
            queues: vec![Vec::new(); sites],
            latest: vec![0; sites],
            waits: vec![false; sites],
            asked: vec![0; sites],
            words: 0,
            reached: vec![false; model.sizes.max(1)],
            widest: 0,
            spent: 0,
            boundless: false,
            held_back: false,
        }
    }

    /// The greatest size so far.
    pub(crate) fn widest(&self) -> i128 {
        self.widest
    }

    /// The bytes of all the queues so far, as a measure of the work done.
    pub(crate) fn spent(&self) -> usize {
        self.spent
    }

    /// Whether some size has no bound that an input could reach, so that its limit is stated elsewhere.
    pub(crate) fn met_boundless_size(&self) -> bool {
        self.boundless
    }

    pub(crate) fn made(self, text: Vec<u8>) -> Made {
        Made {
            text,
            reached: self
                .reached
                .iter()
                .map(|&reached| reached && !self.held_back)
                .collect(),
            widest: self.widest,
        }
    }

    /// The queue for the read that a validator describes. None if the recipe cannot be kept to.
    pub(crate) fn queue(&mut self, record: &[u8]) -> Option<Vec<u8>> {
        let read = Read::parse(record)?;
        let (queue, flags) = match self
            .model
            .sites
            .iter()
            .position(|site| site.read.key == read.key)
        {
            Some(index) => {
                self.asked[index] += 1;
                let queue = self.planned(index, &read)?;
                if let Queue::Numbers(values) = &queue {
                    self.latest[index] = *values.last()?;
                    self.queues[index].clone_from(values);
                }
                (
                    queue,
                    if self.asked[index] > MOST_QUEUES {
                        ENDLESS
                    } else {
                        0
                    },
                )
            }
            None => (self.blind(&read)?, 0),
        };
        let numbers = |values: Vec<i128>| {
            values
                .into_iter()
                .flat_map(|value| (value as i64).to_ne_bytes())
        };
        let bytes: Vec<u8> = match queue {
            Queue::Numbers(values) => [flags].into_iter().chain(numbers(values)).collect(),
            Queue::Shares(values) => [flags | RELATIVE]
                .into_iter()
                .chain(numbers(values))
                .collect(),
            Queue::Words(words) => [flags]
                .into_iter()
                .chain(
                    words
                        .into_iter()
                        .flat_map(|word| word.into_iter().chain([0])),
                )
                .collect(),
        };
        self.spent += bytes.len();
        Some(bytes)
    }

    /// One small value, for a site that no example has.
    fn blind(&mut self, read: &Read) -> Option<Queue> {
        if !read.is_text() {
            let near = 0.clamp(read.low, read.high);
            let reach = self.recipe.cap.min(100);
            let least = if read.kind == Kind::Unbounded {
                1
            } else {
                read.low.max(near - reach)
            };
            return Some(Queue::Numbers(vec![
                self.random.between(least, read.high.min(near + reach)),
            ]));
        }
        if read.kind == Kind::Decimal {
            return Some(Queue::Words(vec![
                self.random.between(1, 9).to_string().into_bytes(),
            ]));
        }
        let word = match Run::parse(&read.form) {
            Some(run) => {
                let length = self.random.between(
                    run.least.max(1),
                    run.most.unwrap_or(i128::MAX).min(run.least + 5).max(1),
                );
                (0..length)
                    .map(|_| self.random.pick(&run.letters))
                    .collect()
            }
            None => self
                .random
                .pick(&read.form.split(|&byte| byte == b'|').collect::<Vec<_>>())
                .to_vec(),
        };
        Some(Queue::Words(vec![word]))
    }

    fn planned(&mut self, index: usize, read: &Read) -> Option<Queue> {
        let site = &self.model.sites[index];
        if std::mem::take(&mut self.waits[index]) {
            return Some(Queue::Numbers(std::mem::take(&mut self.queues[index])));
        }
        if let Some(closing) = site.closing
            && self.asked[index] as i128 > self.open_cases()
        {
            let word = || site.spelling.closing.clone();
            return Some(if read.is_text() {
                Queue::Words(vec![word()])
            } else {
                Queue::Numbers(vec![closing])
            });
        }
        let count = self.count(site).clamp(1, MOST_THINGS) as usize;
        if read.is_text() {
            return self.words(index, read, count).map(Queue::Words);
        }
        let range = self.range(site, read);
        self.held_back |=
            site.role == Role::Value && self.is_tamed(site, read) && range.1 + 1 < read.high;
        let value = match site.role {
            Role::Cases => self.cases(range),
            Role::Size(size) => self.size(size, self.narrowed(site, range), count),
            Role::Value if count == 1 => self.single(index, range),
            Role::Value => return self.list(index, range, count),
        };
        Some(Queue::Numbers(vec![value]))
    }

    fn count(&self, site: &Site) -> i128 {
        // A read in one branch comes at most as often as the one that chose the branch.
        let branching = || {
            self.queues
                .iter()
                .map(Vec::len)
                .max()
                .unwrap_or(1)
                .min(self.widest as usize) as i128
        };
        let is_in_each_case = site.closing.is_some()
            || site.count == Count::Unknown
                && self.model.sites.iter().any(|other| other.closing.is_some());
        site.count
            .value(&self.latest)
            .unwrap_or_else(|| if is_in_each_case { 1 } else { branching() })
    }

    fn open_cases(&self) -> i128 {
        match self.model.sizes {
            0 => OPEN_CASES.min(self.recipe.cap),
            _ if self.recipe.cap <= 100 => 1 + i128::from(self.recipe.seed % 3),
            _ => 1,
        }
    }

    fn cases(&mut self, (low, high): (i128, i128)) -> i128 {
        let is_open = self.model.sizes > 0 || high == MADE_UP_CASES || high > MOST_THINGS;
        let cases = if is_open {
            self.open_cases()
        } else {
            self.recipe.cap
        }
        .clamp(low, high);
        self.widest = self.widest.max(cases);
        cases
    }

    /// Whether a read keeps to the values of the examples.
    fn is_tamed(&self, site: &Site, read: &Read) -> bool {
        let has_fixed_bounds = !site.moves && site.links.is_none() && read.high == site.read.high;
        self.strictness == Strictness::Tame && has_fixed_bounds || read.kind == Kind::Unbounded
    }

    /// The bounds of a read, less what it is known not to take.
    fn range(&self, site: &Site, read: &Read) -> (i128, i128) {
        let (mut low, mut high) = match site.role {
            Role::Value if self.is_tamed(site, read) => (
                site.seen.0.clamp(read.low, read.high),
                site.seen.1.clamp(read.low, read.high),
            ),
            Role::Size(_) | Role::Cases if read.kind == Kind::Unbounded => (site.seen.0, read.high),
            _ => (read.low, read.high),
        };
        low += i128::from(site.closing == Some(low) && low < high);
        high -= i128::from(site.closing == Some(high) && low < high);
        (low, high)
    }

    /// What the earlier numbers leave of a range.
    pub(super) fn narrowed(&self, site: &Site, range: (i128, i128)) -> (i128, i128) {
        let kept = site.gaps.iter().filter(|(_, _, holds)| {
            self.strictness.keeps(*holds)
                && (site.role == Role::Value || self.strictness > Strictness::Loose)
        });
        kept.fold(range, |range, (other, gap, _)| {
            gap.narrow(self.latest[*other], range)
        })
    }

    /// `count` is how many such sizes there are to be.
    pub(super) fn size(&mut self, index: usize, (low, high): (i128, i128), count: usize) -> i128 {
        self.boundless |= high > MOST_THINGS;
        let room = if count > 1 {
            (INNER_THINGS / count as i128).max(3)
        } else {
            MOST_THINGS
        };
        let size = self
            .recipe
            .size(index, low, high.min(room).max(low), &mut self.random);
        // One that must be odd or even can come no nearer.
        self.reached[index] |= size == high || size == high - 1 && high >= 100;
        self.widest = self.widest.max(size);
        size
    }

    fn single(&mut self, index: usize, range: (i128, i128)) -> i128 {
        let site = &self.model.sites[index];
        if let Some(total) = self.model.sites[index..]
            .iter()
            .filter_map(|site| site.total.as_ref())
            .find(|total| total.sites.contains(&index))
        {
            let left = self.latest[total.size] + total.plus
                - self.latest[*total.sites.start()..index]
                    .iter()
                    .sum::<i128>();
            let any = self.random.between(0, left.max(0));
            let parts = total.sites.end() + 1 - index;
            return if parts == 1 {
                left
            } else if self.recipe.favours_one_part() && !self.random.one_in(4) {
                left * i128::from(self.random.one_in(parts))
            } else {
                self.random.pick(&[0, 0, any, any, left])
            };
        }
        let (low, high) = self.narrowed(site, self.with_room(index, range));
        let mut value = self.recipe.single(low, high, &mut self.random);
        if let Some(&symbol) = site
            .symbols
            .iter()
            .filter(|&&symbol| Some(symbol) != site.closing)
            .min_by_key(|&&symbol| symbol.abs_diff(value))
        {
            value = symbol;
        }
        let is_shunned = |value: i128| {
            site.gaps.iter().any(|(other, gap, holds)| {
                gap.never_zero && self.strictness.keeps(*holds) && self.latest[*other] == value
            })
        };
        if is_shunned(value) {
            value = if value > low { low } else { high };
        }
        // With no sizes, the limit is the first number's.
        let leads = self.model.sizes == 0
            && self
                .model
                .sites
                .iter()
                .position(|site| site.role == Role::Value)
                == Some(index);
        self.reached[0] |= leads && value >= range.1 - 1;
        value
    }

    /// A range that leaves room for the next site, if that must lie above or below this one.
    pub(super) fn with_room(&self, index: usize, (low, high): (i128, i128)) -> (i128, i128) {
        let later = self.model.sites[index + 1..]
            .iter()
            .filter(|site| site.read.high == self.model.sites[index].read.high);
        let gaps = later
            .flat_map(|site| &site.gaps)
            .filter(|(other, _, holds)| *other == index && self.strictness.keeps(*holds));
        gaps.fold((low, high), |(low, high), (_, gap, _)| {
            match (gap.least, gap.most) {
                (Some(1), _) if low < high => (low, high - 1),
                (_, Some(-1)) if low < high => (low + 1, high),
                _ => (low, high),
            }
        })
    }

    /// Notes that a problem with no sizes has been given a list or a word at its greatest.
    pub(super) fn reach_without_sizes(&mut self) {
        self.reached[0] |= self.model.sizes == 0 && self.strictness < Strictness::Tame;
    }
}
