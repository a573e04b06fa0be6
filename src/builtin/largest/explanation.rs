//! 16496 and 1422, and the part of 29158 that they share: putting numbers in their best order.

use crate::algo::Observer;
use crate::algo::concat::{self, Event, KEY_DIGITS};
use crate::explain::{Cell, Mark, Panel, StepCounter, Story, Topic, abridged, window};
use crate::words::{explain::ordering as say, explain::the_answer};

const CELLS: usize = 16;
/// The neighbours that are compared after a sort by keys, to show that it did the same.
const CHECKED_PAIRS: usize = 12;

pub(crate) const LARGEST: Topic = Topic {
    textbook: "compare",
    most: i128::MAX,
    tell: |story, numbers| tell(story, &cards(&numbers[1..]), None),
    count: |method, numbers, steps| count(method, &cards(&numbers[1..]), steps),
};

pub(crate) const WITH_REPEATS: Topic = Topic {
    textbook: "compare",
    most: i128::MAX,
    tell: |story, numbers| tell(story, &cards(&numbers[2..]), Some(numbers[1] as usize)),
    count: |method, numbers, steps| {
        count(
            method,
            &concat::with_repeats(&cards(&numbers[2..]), numbers[1] as usize),
            steps,
        )
    },
};

fn cards(numbers: &[i128]) -> Vec<u32> {
    numbers.iter().map(|&number| number as u32).collect()
}

fn widened(cards: &[u32]) -> Vec<u128> {
    cards.iter().map(|&card| card.into()).collect()
}

fn count(method: &str, cards: &[u32], steps: &mut StepCounter) {
    if method == "compare" {
        concat::by_comparing(&widened(cards), steps);
    } else {
        concat::by_key(cards, steps);
    }
}

/// Tells a sort, as it happens.
pub(crate) struct Sorting<'a> {
    pub story: &'a mut Story,
    /// The cards as they now stand.
    pub cards: Vec<String>,
    /// The pseudocode's lines for a comparison or a key, and for an ordering.
    pub lines: [usize; 2],
    /// A panel that stays beside the sort.
    pub beside: Option<Panel>,
    keys: Vec<(String, String)>,
    /// The numbers by value and as text, in descending order.
    wrong_orders: [String; 2],
}

impl<'a> Sorting<'a> {
    pub(crate) fn new(story: &'a mut Story, cards: Vec<String>, lines: [usize; 2]) -> Self {
        let mut by_value = cards.clone();
        let mut as_text = cards.clone();
        by_value.sort_by(|a, b| (b.len(), b).cmp(&(a.len(), a)));
        as_text.sort_by(|a, b| b.cmp(a));
        let wrong_orders = [by_value, as_text].map(|order| concat::row(&order));
        Sorting {
            story,
            cards,
            lines,
            beside: None,
            keys: Vec::new(),
            wrong_orders,
        }
    }

    pub(crate) fn panels(
        &self,
        focus: usize,
        mark: impl Fn(usize) -> Mark,
        more: Option<Panel>,
    ) -> Vec<Panel> {
        let row = window(self.cards.len(), focus, CELLS, |index| {
            Cell(self.cards[index].clone(), mark(index))
        });
        [
            Some(
                self.story
                    .cells(say::cards(), vec![(Default::default(), row)]),
            ),
            more,
            self.beside.clone(),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// The right order's number beside those of the two usual wrong ones.
    pub(crate) fn orders(&self) -> Panel {
        let best = concat::row(&self.cards);
        let all = [
            (say::by_joining(), &best),
            (say::by_value(), &self.wrong_orders[0]),
            (say::as_text(), &self.wrong_orders[1]),
        ];
        let row = |(name, number): (_, &String)| {
            let right = *number == best;
            (
                vec![
                    self.story.say(name),
                    abridged(number, 40),
                    if right { "✓" } else { "✗" }.to_owned(),
                ],
                if right { Mark::Good } else { Mark::Bad },
            )
        };
        self.story.table(
            say::orders(),
            say::order_columns(),
            all.into_iter().map(row).collect(),
        )
    }

    fn compare(&mut self, left: &str, right: &str, swapped: bool, [first, second]: [usize; 2]) {
        if !self.story.has_room() {
            return;
        }
        let (winner, loser) = if swapped {
            (right, left)
        } else {
            (left, right)
        };
        let tied = [left, right].concat() == [right, left].concat();
        let choice = |name, pick: &str| {
            let agrees = tied || pick == winner;
            let number = if pick == left {
                [left, right]
            } else {
                [right, left]
            }
            .concat();
            (
                vec![
                    self.story.say(name),
                    abridged(number, 40),
                    if agrees { "✓" } else { "✗" }.to_owned(),
                ],
                if agrees { Mark::Good } else { Mark::Bad },
            )
        };
        let by_value = if (left.len(), left) >= (right.len(), right) {
            left
        } else {
            right
        };
        let rows = vec![
            choice(say::by_joining(), winner),
            choice(say::by_value(), by_value),
            choice(say::as_text(), left.max(right)),
        ];
        let table = self
            .story
            .table(say::this_pair(), say::order_columns(), rows);
        let mark = |index| match index {
            at if at == first => Mark::First,
            at if at == second => Mark::Second,
            _ => Mark::Plain,
        };
        let text = if tied {
            say::tied(left, right)
        } else {
            say::compared(winner, loser)
        };
        self.story
            .step(self.lines[0], text, self.panels(first, mark, Some(table)));
    }

    fn key(&mut self, number: &str, key: &str) {
        if !self.story.has_room() {
            return;
        }
        self.keys.push((number.to_owned(), key.to_owned()));
        let last = self.keys.len() - 1;
        let row = |(index, (number, key)): (usize, &(String, String))| {
            (
                vec![number.clone(), key.clone()],
                if index == last {
                    Mark::Current
                } else {
                    Mark::Plain
                },
            )
        };
        let table = self.story.table(
            say::keys(),
            say::key_columns(),
            self.keys
                .iter()
                .enumerate()
                .skip(last.saturating_sub(7))
                .map(row)
                .collect(),
        );
        let panels = self.panels(
            last,
            |index| {
                if index == last {
                    Mark::Current
                } else {
                    Mark::Plain
                }
            },
            Some(table),
        );
        self.story
            .step(self.lines[0], say::keyed(number, key), panels);
    }

    fn order(&mut self, start: usize, cards: &[String]) {
        let span = start..start + cards.len();
        self.cards[span.clone()].clone_from_slice(cards);
        if !self.story.has_room() {
            return;
        }
        let whole = cards.len() == self.cards.len();
        let text = if self.keys.is_empty() && cards.len() > 1 {
            say::merged(start + 1, span.end)
        } else {
            say::sorted_by_key()
        };
        let panels = self.panels(
            start,
            |index| {
                if span.contains(&index) {
                    Mark::Good
                } else {
                    Mark::Plain
                }
            },
            whole.then(|| self.orders()),
        );
        self.story.step(self.lines[1], text, panels);
        if !self.keys.is_empty() {
            self.lines[0] = self.lines[1];
            for index in (1..cards.len())
                .filter(|&index| cards[index - 1] != cards[index])
                .take(CHECKED_PAIRS)
            {
                self.compare(
                    &cards[index - 1],
                    &cards[index],
                    false,
                    [start + index - 1, start + index],
                );
            }
        }
    }

    /// The questions on why this order is right.
    pub(crate) fn questions(self) {
        let repeated = |card: &'_ String| card.clone().into_bytes().into_iter().cycle();
        let needed = |pair: &[String]| {
            repeated(&pair[0])
                .zip(repeated(&pair[1]))
                .take(pair[0].len() + pair[1].len())
                .position(|(a, b)| a != b)
        };
        let hardest = self
            .cards
            .windows(2)
            .filter_map(|pair| Some((needed(pair)? + 1, pair)))
            .max_by_key(|(digits, _)| *digits);
        let here = hardest.map_or_else(say::all_keys_equal, |(digits, pair)| {
            say::digits_needed(&pair[0], &pair[1], digits)
        });
        let mut distinct = self.cards.iter().take(200).collect::<Vec<_>>();
        distinct.dedup();
        let row = |card: &&String| {
            let digits: String = repeated(card).take(20).map(char::from).collect();
            (vec![(*card).clone(), format!("0.{digits}…")], Mark::Plain)
        };
        let table = self.story.table(
            say::as_decimals(),
            say::decimal_columns(),
            distinct.iter().take(8).map(row).collect(),
        );
        self.story
            .question(say::why_a_valid_sort(), say::valid_sort(), Some(table));
        self.story
            .question(say::why_the_key(), say::the_key(here), None);
    }
}

impl Observer<Event<'_>> for Sorting<'_> {
    fn see(&mut self, event: Event) {
        match event {
            Event::Compared {
                left,
                right,
                swapped,
                places,
            } => self.compare(left, right, swapped, places),
            Event::Keyed { number, key } => self.key(number, key),
            Event::Ordered { start, cards } => self.order(start, cards),
        }
    }
}

impl Observer<(u64, u32)> for Sorting<'_> {
    fn see(&mut self, (key, number): (u64, u32)) {
        self.key(
            &number.to_string(),
            &format!("{key:0width$}", width = KEY_DIGITS as usize),
        );
    }
}

/// `choices` is 1422's N.
fn tell(story: &mut Story, given: &[u32], choices: Option<usize>) {
    let cards = concat::with_repeats(given, choices.unwrap_or(0));
    let compares = story.method == "compare";
    story.code(if choices.is_some() {
        say::repeat_code()
    } else {
        say::read_code()
    });
    story.code(if compares {
        say::compare_code()
    } else {
        say::key_code()
    });
    let mut sorting = Sorting::new(story, cards.iter().map(u32::to_string).collect(), [2, 3]);
    let extra = cards.len() - given.len();
    let greatest = given.iter().copied().max().unwrap_or(0);
    let opening = if extra > 0 {
        say::repeats(extra, greatest)
    } else {
        say::opening(cards.len())
    };
    sorting.story.step(
        0,
        opening,
        sorting.panels(
            given.len(),
            |index| {
                if index < given.len() {
                    Mark::Plain
                } else {
                    Mark::Current
                }
            },
            None,
        ),
    );
    if compares {
        concat::by_comparing(&widened(&cards), &mut sorting);
    } else {
        let order: Vec<String> = concat::by_key(&cards, &mut sorting)
            .into_iter()
            .map(|(_, card)| card.to_string())
            .collect();
        sorting.order(0, &order);
    }
    let answer = concat::row(&sorting.cards);
    let panels = sorting.panels(0, |_| Mark::Good, Some(sorting.orders()));
    let ending = if answer == "0" {
        say::all_zeros()
    } else {
        say::joined_up()
    };
    sorting.story.finish(
        4,
        the_answer(ending, abridged(&answer, 120)),
        panels,
        &(answer + "\n"),
    );
    sorting.questions();
    if choices.is_some() {
        story.question(
            say::which_to_repeat(),
            say::repeat_the_greatest(greatest),
            None,
        );
    }
}
