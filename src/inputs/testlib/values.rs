//! The planner's lists of numbers and of words.

use std::collections::HashSet;

use super::model::{MOST_THINGS, Role, Site};
use super::planner::{Planner, Queue, Strictness};
use super::spelling::Run;
use super::trace::Read;
use super::trees::binary_tree;
use crate::inputs::recipes::Edges;
use crate::spec::{Letters, made_distinct};

/// So many letters take about the room of one number.
const LETTERS_TO_A_NUMBER: usize = 8;

impl Planner<'_> {
    pub(super) fn list(
        &mut self,
        index: usize,
        range: (i128, i128),
        count: usize,
    ) -> Option<Queue> {
        let site = &self.model.sites[index];
        self.reach_without_sizes();
        if let Some(none) = site.childless {
            return self.children(index, range.1, count, none);
        }
        if let Some(links) = site.links {
            let vertices = usize::try_from(range.1 - range.0 + 1).ok()?;
            // Where each pair's first is a child, which has one parent, the edges are turned round.
            let turned = !links.ordered && links.connected && self.strictness.keeps(site.distinct);
            let edges = match self.recipe.edges {
                Edges::PathBack if turned => Edges::Path,
                Edges::StarBack if turned => Edges::Star,
                edges => edges,
            };
            let pairs = edges.list(vertices, count, links, &mut self.random)?;
            let (firsts, seconds) = pairs
                .into_iter()
                .map(|(u, v)| if turned { (v, u) } else { (u, v) })
                .map(|(u, v)| (range.0 + i128::from(u), range.0 + i128::from(v)))
                .unzip();
            (self.queues[index + 1], self.waits[index + 1]) = (seconds, true);
            return Some(Queue::Numbers(firsts));
        }
        if site.moves {
            return Some(Queue::Shares(self.recipe.numbers.list(
                count,
                0,
                u32::MAX.into(),
                &mut self.random,
            )));
        }
        let (low, high) = self.with_room(index, range);
        let columns = site
            .count
            .columns(&self.latest)
            .filter(|&columns| count.is_multiple_of(columns));
        let mut values = match &site.total {
            Some(total) => self.shares_of(self.latest[total.size] + total.plus, count, low, high),
            None if !site.symbols.is_empty() && !self.strictness.keeps(site.distinct) => {
                self.symbols(site, &site.symbols, count, columns)
            }
            None => self.recipe.numbers.list(count, low, high, &mut self.random),
        };
        self.follow(index, &mut values, (low, high));
        site.census.impose(
            &mut values,
            columns,
            self.strictness > Strictness::Loose,
            &mut self.random,
        );
        if self.strictness.keeps(site.distinct)
            && !made_distinct(&mut values, low, high)
            && self.strictness == Strictness::Loose
        {
            return None;
        }
        if site.rising || site.falling {
            values.sort_unstable_by(|a, b| if site.rising { a.cmp(b) } else { b.cmp(a) });
        }
        Some(Queue::Numbers(values))
    }

    /// The left children of a tree's nodes, with the right ones left for the next site.
    fn children(&mut self, index: usize, last: i128, count: usize, none: i128) -> Option<Queue> {
        let first = last + 1 - count as i128;
        let tree = binary_tree(count, self.recipe.edges, &mut self.random);
        // Each line may begin with its own node.
        let named = index
            .checked_sub(1)
            .map(|before| &self.queues[before])
            .filter(|names| names.len() == count && count > 1);
        let line = |at: usize| {
            let node = named.map_or(at as i128, |names| names[at] - first);
            let [left, right] = tree
                .get(usize::try_from(node).ok()?)?
                .map(|child| child.map_or(none, |child| first + child as i128));
            Some((left, right))
        };
        let (lefts, rights) = (0..count).map(line).collect::<Option<(Vec<_>, Vec<_>)>>()?;
        (self.queues[index + 1], self.waits[index + 1]) = (rights, true);
        Some(Queue::Numbers(lefts))
    }

    /// Numbers of `low..=high` that add up to the total, if they can.
    fn shares_of(&mut self, total: i128, count: usize, low: i128, high: i128) -> Vec<i128> {
        let mut left = total - low * count as i128;
        if self.recipe.favours_one_part()
            && (0..=high - low).contains(&left)
            && self.random.one_in(2)
        {
            let whole = self.random.below(count);
            return (0..count)
                .map(|at| low + left * i128::from(at == whole))
                .collect();
        }
        let share = |after: usize| {
            let needed = (left - (high - low) * after as i128).max(0);
            let taken = self
                .random
                .between(0, (2 * left / (after as i128 + 1)).max(0))
                .max(needed)
                .min(high - low)
                .min(left);
            left -= taken;
            low + taken
        };
        (0..count).rev().map(share).collect()
    }

    fn symbols(
        &mut self,
        site: &Site,
        symbols: &[i128],
        count: usize,
        columns: Option<usize>,
    ) -> Vec<i128> {
        let plenty = site
            .census
            .plentiful(symbols, self.strictness > Strictness::Loose);
        match columns {
            Some(columns) => self
                .recipe
                .cells
                .grid(count / columns, columns, plenty.len(), &mut self.random)
                .into_iter()
                .map(|at| plenty[at])
                .collect(),
            None => self
                .recipe
                .numbers
                .list(count, 0, plenty.len() as i128 - 1, &mut self.random)
                .into_iter()
                .map(|at| plenty[at as usize])
                .collect(),
        }
    }

    /// Moves each value to where the earlier columns of its line allow it.
    fn follow(&mut self, index: usize, values: &mut [i128], range: (i128, i128)) {
        let site = &self.model.sites[index];
        for (other, gap, _) in site
            .gaps
            .iter()
            .filter(|(_, _, holds)| self.strictness.keeps(*holds))
        {
            for (value, &earlier) in values.iter_mut().zip(&self.queues[*other]) {
                let (low, high) = gap.narrow(earlier, range);
                if !(low..=high).contains(value) {
                    *value = self.random.between(low, high);
                }
                if gap.never_zero && *value == earlier {
                    *value = if earlier < high { earlier + 1 } else { low };
                }
            }
        }
        if site.pairs_differ && self.strictness > Strictness::Loose {
            let mut seen = HashSet::new();
            for (value, &earlier) in values.iter_mut().zip(&self.queues[index - 1]) {
                let others = (0..30)
                    .map(|_| self.random.between(range.0, range.1))
                    .chain((range.0..=range.1).take(2000));
                *value = [*value]
                    .into_iter()
                    .chain(others)
                    .find(|&value| seen.insert((earlier, value)))
                    .unwrap_or(*value);
            }
        }
    }

    pub(super) fn words(
        &mut self,
        index: usize,
        read: &Read,
        count: usize,
    ) -> Option<Vec<Vec<u8>>> {
        let site = &self.model.sites[index];
        let spelling = &site.spelling;
        let run = Run::parse(&read.form);
        let is_irregular =
            run.is_none() && !read.form.is_empty() && self.strictness > Strictness::Loose;
        let are_too_few = self.strictness.keeps(site.distinct)
            && count > spelling.vocabulary.len()
            && run.is_some();
        if spelling.is_closed && !are_too_few
            || (self.strictness == Strictness::Tame || is_irregular) && spelling.length.is_none()
        {
            return self.known_words(site, count);
        }
        self.reach_without_sizes();
        let (least, most) = run.as_ref().map_or((site.seen.0, None), |run| {
            (run.least.max(site.seen.0.min(1)), run.most)
        });
        let length = match (spelling.length, site.role) {
            (Some((size, times)), _) => self.latest[size] * times,
            (None, Role::Size(size)) => match most.or(self.longest_word) {
                Some(most) if self.recipe.has_long_words() => most,
                Some(most) => {
                    // Words that must differ need letters enough.
                    let enough = match self.strictness.keeps(site.distinct) {
                        true => 2 + count.ilog(spelling.letters.len().max(2)),
                        false => 0,
                    };
                    self.size(
                        size,
                        (least.max(enough.into()).min(most), most),
                        count.div_ceil(LETTERS_TO_A_NUMBER),
                    )
                }
                // Its limit is not known, and so is not reached.
                None => site.seen.1.min(self.recipe.cap).max(least),
            },
            (None, _) if are_too_few => most.unwrap_or(site.seen.1),
            (None, _) => site.seen.1,
        };
        let length = usize::try_from(length)
            .ok()
            .filter(|&length| length.saturating_mul(count) <= 5 * MOST_THINGS as usize)?;
        // An alphabet that the examples show often enough is all that the statement is known to allow.
        let letters = run
            .map(|run| run.letters)
            .filter(|letters| {
                self.strictness == Strictness::Loose && letters.len() > 2 * spelling.letters.len()
            })
            .unwrap_or_else(|| spelling.letters.clone());
        let letters: Vec<i128> = letters.into_iter().map(i128::from).collect();
        if length == 0 || letters.is_empty() {
            return Some(vec![Vec::new(); count]);
        }
        let is_grid = spelling.length.is_some()
            && !spelling.is_balanced
            && (count == 1
                || self.strictness == Strictness::Loose
                || !self.strictness.keeps(site.distinct));
        if is_grid {
            Some(self.rows(site, &letters, count, length))
        } else {
            self.free_words(site, &letters, count, length)
        }
    }

    fn known_words(&mut self, site: &Site, count: usize) -> Option<Vec<Vec<u8>>> {
        let known: Vec<&Vec<u8>> = site
            .spelling
            .vocabulary
            .iter()
            .filter(|word| site.closing.is_none() || **word != site.spelling.closing)
            .collect();
        let last = known.len().checked_sub(1)? as i128;
        let mut places = self.recipe.numbers.list(count, 0, last, &mut self.random);
        if self.strictness.keeps(site.distinct) {
            made_distinct(&mut places, 0, last);
        }
        Some(
            places
                .into_iter()
                .map(|at| known[at as usize].clone())
                .collect(),
        )
    }

    fn rows(&mut self, site: &Site, letters: &[i128], count: usize, length: usize) -> Vec<Vec<u8>> {
        let strictly = self.strictness > Strictness::Loose;
        let mut cells = if count > 1 {
            self.symbols(site, letters, count * length, Some(length))
        } else {
            let plenty = site.census.plentiful(letters, strictly);
            self.words += 1;
            self.recipe
                .letters
                .word(self.words, length, plenty.len(), &mut self.random)
                .into_iter()
                .map(|at| plenty[at])
                .collect()
        };
        site.census.impose(
            &mut cells,
            (count > 1).then_some(length),
            strictly,
            &mut self.random,
        );
        cells
            .chunks(length)
            .map(|row| row.iter().map(|&letter| letter as u8).collect())
            .collect()
    }

    fn free_words(
        &mut self,
        site: &Site,
        letters: &[i128],
        count: usize,
        length: usize,
    ) -> Option<Vec<Vec<u8>>> {
        let spelling = &site.spelling;
        // A blank at either end of a line, or two in a row, is seldom allowed.
        let solid: Vec<u8> = letters
            .iter()
            .map(|&letter| letter as u8)
            .filter(|&letter| letter != b' ' || letters.len() == 1)
            .collect();
        let distinct = count > 1 && self.strictness.keeps(site.distinct);
        let shape = if distinct {
            Letters::Random
        } else {
            self.recipe.letters
        };
        let mut words = Vec::new();
        let mut seen = HashSet::new();
        for _ in 0..20 * count {
            self.words += 1;
            let places = if spelling.is_balanced {
                shape.brackets(length / 2, &mut self.random)
            } else {
                shape.word(self.words, length, solid.len(), &mut self.random)
            };
            let mut word: Vec<u8> = places
                .into_iter()
                .map(|at| solid[at % solid.len()])
                .collect();
            if solid.len() < letters.len() && shape == Letters::Random {
                for at in (1..length - 1).step_by(2) {
                    if self.random.one_in(3) {
                        word[at] = b' ';
                    }
                }
            }
            if let Some(&initial) = spelling.initials.first()
                && word.len() > 1
                && !spelling.initials.contains(&word[0])
            {
                word[0] = initial;
            }
            if !distinct || seen.insert(word.clone()) {
                words.push(word);
            }
            if words.len() == count {
                return Some(words);
            }
        }
        None
    }
}
