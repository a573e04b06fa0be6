//! 16936: the search with its pushes and pops, and the chain as a path on the grid of exponents.

use crate::algo::Observer;
use crate::algo::chain::{self, Event, exponents, rank};
use crate::explain::{Cell, Mark, Panel, Point, StepCounter, Story, Topic, abridged, window};
use crate::words::{explain::chain as say, explain::the_answer, joined};

/// With more numbers than this, each start that fails is one step.
const UNFOLDED: usize = 16;
const CELLS: usize = 12;

pub(crate) const TOPIC: Topic = Topic {
    textbook: "dfs",
    most: i128::MAX,
    tell,
    count,
};

fn values(numbers: &[i128]) -> Vec<u128> {
    numbers[1..].iter().map(|&number| number as u128).collect()
}

fn count(method: &str, numbers: &[i128], steps: &mut StepCounter) {
    if method == "dfs" {
        chain::dfs(&values(numbers), steps);
    } else {
        _ = chain::valuation(&values(numbers), steps);
    }
}

struct Teller<'a> {
    story: &'a mut Story,
    numbers: &'a [u128],
    grid: usize,
    tree: Option<usize>,
    /// The numbers on the search's stack, with their nodes.
    path: Vec<(u128, Option<usize>)>,
    /// The start that works, which is never folded.
    first: u128,
    ranked: usize,
    longest: usize,
}

impl Teller<'_> {
    fn index(&self, number: u128) -> usize {
        self.numbers
            .iter()
            .position(|&other| other == number)
            .unwrap_or(0)
    }

    fn panels(&self, focus: u128, mark: Mark) -> Vec<Panel> {
        let story = &self.story;
        let path = &self.path;
        let mark_of = |number: u128| match path.iter().any(|step| step.0 == number) {
            _ if number == focus => mark,
            true => Mark::Good,
            false => Mark::Plain,
        };
        let cell = |number: u128| Cell(abridged(number, 20), mark_of(number));
        let given = window(self.numbers.len(), self.index(focus), CELLS, |index| {
            cell(self.numbers[index])
        });
        let chain = window(path.len(), path.len(), CELLS, |index| cell(path[index].0));
        let on_grid = path.iter().map(|step| self.index(step.0)).collect();
        let mut panels = vec![
            story.cells(
                say::numbers(),
                vec![(say::given(), given), (say::chain(), chain)],
            ),
            story.figure(say::grid(), self.grid, Some(self.index(focus)), on_grid),
        ];
        panels.extend(self.tree.map(|tree| {
            story.figure(
                say::search(),
                tree,
                path.last().and_then(|step| step.1),
                Vec::new(),
            )
        }));
        panels
    }

    fn is_folded(&self) -> bool {
        self.numbers.len() > UNFOLDED
            && self.path.first().is_some_and(|start| start.0 != self.first)
    }

    fn push(&mut self, number: u128) {
        let (before, parent) = self.path.last().copied().unzip();
        self.path.push((number, None));
        self.longest = if before.is_some() {
            self.longest.max(self.path.len())
        } else {
            1
        };
        if self.is_folded() {
            // A folded start is one step, and one node.
            if let (Some(tree), [start]) = (self.tree, &mut self.path[..]) {
                start.1 = Some(self.story.grow(tree, None, number));
            }
            return;
        }
        if !self.story.has_room() {
            return;
        }
        let node = self
            .tree
            .map(|tree| self.story.grow(tree, parent.flatten(), number));
        if let Some(last) = self.path.last_mut() {
            last.1 = node;
        }
        let (line, text) = match before {
            None => (1, say::start(number)),
            Some(before) if number > before => (4, say::doubles(before, number)),
            Some(before) => (5, say::divides(before, number)),
        };
        self.story
            .step(line, text, self.panels(number, Mark::Current));
    }

    fn pop(&mut self, number: u128) {
        let folded = self.is_folded();
        let came_back = self.longest > self.path.len();
        if (!folded || self.path.len() == 1) && self.story.has_room() {
            let text = match (folded, came_back, number.is_multiple_of(3)) {
                (true, ..) => say::start_fails(number, self.longest, self.numbers.len()),
                (_, true, _) => say::nothing_else(number),
                (_, _, true) => say::dead_end(number, number.saturating_mul(2), number / 3),
                _ => say::dead_end_indivisible(number, number.saturating_mul(2)),
            };
            self.story.settle(
                self.tree.unwrap_or(0),
                self.path.last().and_then(|step| step.1),
                Mark::Bad,
            );
            self.story.step(6, text, self.panels(number, Mark::Bad));
        }
        if folded {
            self.story.note(say::folded(UNFOLDED));
        }
        self.path.pop();
    }

    fn rank(&mut self, number: u128) {
        self.ranked += 1;
        let row = |&other: &u128| {
            let (twos, threes) = exponents(other);
            (
                vec![
                    abridged(other, 20),
                    twos.to_string(),
                    threes.to_string(),
                    rank(other).to_string(),
                ],
                if other == number {
                    Mark::Current
                } else {
                    Mark::Plain
                },
            )
        };
        let rows = self.numbers[self.ranked.saturating_sub(8)..self.ranked]
            .iter()
            .map(row)
            .collect();
        let mut panels = self.panels(number, Mark::Current);
        let (twos, threes) = exponents(number);
        panels.push(self.story.table(say::ranks(), say::rank_columns(), rows));
        self.story
            .step(1, say::ranked(number, twos, threes, rank(number)), panels);
    }
}

impl Observer<Event> for Teller<'_> {
    fn see(&mut self, event: Event) {
        match event {
            Event::Start(number) | Event::Push(number) => self.push(number),
            Event::Pop(number) => self.pop(number),
            Event::Ranked(number) => self.rank(number),
        }
    }
}

fn tell(story: &mut Story, numbers: &[i128]) {
    let numbers = values(numbers);
    let searches = story.method == "dfs";
    story.code(if searches {
        say::dfs_code()
    } else {
        say::valuation_code()
    });
    let grid = story.new_plot(
        [say::twos(), say::threes()],
        numbers.len() <= UNFOLDED,
        numbers.iter().copied().map(point_of).collect(),
    );
    let tree = searches.then(|| story.new_tree(true));
    let first = numbers
        .iter()
        .copied()
        .min_by_key(|&number| rank(number))
        .unwrap_or(0);
    let mut teller = Teller {
        story,
        numbers: &numbers,
        grid,
        tree,
        path: Vec::new(),
        first,
        ranked: 0,
        longest: 0,
    };
    teller.story.step(
        0,
        say::opening(numbers.len()),
        teller
            .panels(0, Mark::Plain)
            .into_iter()
            .map(unfocused)
            .collect(),
    );
    if searches {
        chain::dfs(&numbers, &mut teller);
    } else {
        for number in chain::valuation(&numbers, &mut teller).unwrap_or_default() {
            teller.path.push((number, None));
            teller.story.step(
                2,
                say::placed(number, rank(number), teller.path.len()),
                teller.panels(number, Mark::Current),
            );
        }
    }
    for &(_, node) in &teller.path {
        teller.story.settle(tree.unwrap_or(0), node, Mark::Good);
    }
    let answer = joined(teller.path.iter().map(|step| step.0), " ");
    let last = teller.path.last().map_or(0, |step| step.0);
    let panels = teller.panels(last, Mark::Good);
    story.finish(
        3,
        the_answer(say::complete(numbers.len()), abridged(&answer, 120)),
        panels,
        &(answer + "\n"),
    );

    ask(story, &numbers, first, last);
}

fn point_of(number: u128) -> Point {
    let (twos, threes) = exponents(number);
    Point {
        x: twos.into(),
        y: threes.into(),
        label: abridged(number, 9),
        from: None,
        mark: Mark::Plain,
    }
}

/// `first` and `last` are the ends of the answer.
fn ask(story: &mut Story, numbers: &[u128], first: u128, last: u128) {
    story.question(say::why_no_visited(), say::no_visited(), None);
    story.question(
        say::why_unique(),
        say::unique(first, rank(first), last, rank(last)),
        None,
    );
    ask_about_overflow(story, numbers);
}

/// Shows what an `int` makes of the numbers. If all of them fit, they are scaled up until some do not.
fn ask_about_overflow(story: &mut Story, numbers: &[u128]) {
    let overflows = |number: &&u128| number.saturating_mul(2) > i32::MAX as u128;
    let overflowing = numbers.iter().filter(overflows).count();
    let numbers: Vec<u128> = numbers
        .iter()
        .map(|number| number << if overflowing == 0 { 29 } else { 0 })
        .collect();
    let shown = numbers
        .iter()
        .filter(overflows)
        .take(6)
        .chain(numbers.iter().filter(|number| !overflows(number)))
        .take(6);
    let row = |&number: &u128| {
        let cells = vec![
            abridged(number, 20),
            (number as i32).to_string(),
            (number as i32).wrapping_mul(2).to_string(),
        ];
        (
            cells,
            if overflows(&&number) {
                Mark::Bad
            } else {
                Mark::Plain
            },
        )
    };
    let table = story.table(
        say::in_an_int(),
        say::int_columns(),
        shown.map(row).collect(),
    );
    let here = if overflowing == 0 {
        say::all_fit()
    } else {
        say::some_overflow(overflowing)
    };
    story.question(say::what_int_does(), say::int_overflows(here), Some(table));
}

fn unfocused(mut panel: Panel) -> Panel {
    if let Panel::Figure { current, .. } = &mut panel {
        *current = None;
    }
    panel
}
