//! 2661: the pruned search tree, each rejected digit's two equal blocks, and the true cost.

use crate::algo::Observer;
use crate::algo::good_sequence::{self, Event};
use crate::explain::{Cell, Mark, Panel, StepCounter, Story, Topic, abridged, window};
use crate::words::{explain::good_sequence as say, explain::the_answer, grouped};

/// The chart goes at least this far, and at most to the judge's limit.
const CHART_FROM: usize = 20;
const CHART_TO: usize = 80;

pub(crate) const TOPIC: Topic = Topic {
    textbook: "backtrack",
    most: 1_000_000,
    tell,
    count,
};

fn solve(method: &str, n: usize, observer: &mut impl Observer<Event>) -> String {
    match method {
        "leaf" => good_sequence::leaves(n, observer),
        "backtrack" => good_sequence::backtrack(n, observer),
        "stack" => good_sequence::stack(n, observer),
        _ => good_sequence::detector(n, observer),
    }
}

/// Counts the digits that are tried.
struct Tries<'a>(&'a mut StepCounter);

impl Observer<Event> for Tries<'_> {
    fn see(&mut self, event: Event) {
        self.0.0 += u64::from(!matches!(event, Event::Retreat));
    }
}

fn count(method: &str, numbers: &[i128], steps: &mut StepCounter) {
    solve(method, numbers[0] as usize, &mut Tries(steps));
}

/// The digits that a search without pruning tries: at each depth, every sequence up to the answer's.
fn unpruned(answer: &str) -> f64 {
    let places = answer.bytes().scan(0.0, |before, digit| {
        *before = *before * 3.0 + f64::from(digit - b'1');
        Some(*before + 1.0)
    });
    places.sum()
}

struct Teller<'a> {
    story: &'a mut Story,
    tree: usize,
    /// The digits so far, with their nodes.
    digits: Vec<(u8, Option<usize>)>,
    /// The pseudocode's lines for keeping, rejecting and retreating.
    lines: [usize; 3],
}

impl Teller<'_> {
    /// `repeat` is the start and the block length of a repeat to mark.
    fn panels(&self, repeat: Option<(usize, usize)>, last: Mark) -> Vec<Panel> {
        let story = &self.story;
        let digits = &self.digits;
        let mark = |index: usize| match repeat {
            Some((start, block)) if (start..start + block).contains(&index) => Mark::First,
            Some((start, block)) if (start..start + 2 * block).contains(&index) => Mark::Second,
            None if index + 1 == digits.len() || last == Mark::Good => last,
            _ => Mark::Plain,
        };
        let row = window(digits.len(), digits.len(), 100, |index| {
            Cell(digits[index].0.to_string(), mark(index))
        });
        vec![
            Panel::Cells {
                title: story.say(say::sequence()),
                rows: vec![(String::new(), row)],
                tight: true,
            },
            story.figure(
                say::search_tree(),
                self.tree,
                digits.last().and_then(|digit| digit.1),
                Vec::new(),
            ),
            story.stack(say::stack(), digits.len(), |index| {
                story.say(say::frame(index + 1, digits[index].0))
            }),
        ]
    }

    fn block(&self, start: usize, length: usize) -> String {
        abridged(
            self.digits[start..start + length]
                .iter()
                .map(|digit| char::from(b'0' + digit.0))
                .collect::<String>(),
            30,
        )
    }
}

impl Observer<Event> for Teller<'_> {
    fn see(&mut self, event: Event) {
        let has_room = self.story.has_room();
        let length = self.digits.len();
        let (digit, repeat) = match event {
            Event::Keep(digit) => (digit, None),
            Event::Reject { digit, block } => (digit, Some((length + 1 - 2 * block, block))),
            Event::BadLeaf {
                digit,
                start,
                block,
            } => (digit, Some((start, block))),
            Event::Retreat => {
                if let Some(&(digit, node)) = self.digits.last()
                    && has_room
                {
                    self.story.settle(self.tree, node, Mark::Faded);
                    self.story.step(
                        self.lines[2],
                        say::retreats(length, digit),
                        self.panels(None, Mark::Bad),
                    );
                }
                self.digits.pop();
                return;
            }
        };
        let node = has_room.then(|| {
            self.story.grow(
                self.tree,
                self.digits.last().map_or(Some(0), |last| last.1),
                digit,
            )
        });
        self.digits.push((digit, node));
        if let Some((start, block)) = repeat
            && has_room
        {
            self.story.settle(self.tree, node, Mark::Bad);
            self.story.step(
                self.lines[1],
                say::rejects(length + 1, digit, self.block(start, block)),
                self.panels(repeat, Mark::Bad),
            );
        } else if has_room {
            let text = if self.story.method == "leaf" {
                say::appends(length + 1, digit)
            } else {
                say::keeps(length + 1, digit)
            };
            self.story
                .step(self.lines[0], text, self.panels(None, Mark::Current));
        }
        if repeat.is_some() {
            self.digits.pop();
        }
    }
}

fn tell(story: &mut Story, numbers: &[i128]) {
    let n = numbers[0] as usize;
    let method = story.method;
    let (code, lines, last_line) = match method {
        "leaf" => (say::leaf_code(), [5, 2, 6], 3),
        "backtrack" => (say::backtrack_code(), [4, 3, 5], 1),
        "stack" => (say::stack_code(), [4, 3, 2], 5),
        _ => (say::fast_code(), [4, 3, 2], 5),
    };
    story.code(code);
    let tree = story.new_tree(true);
    story.grow(tree, None, "·");
    let mut teller = Teller {
        story,
        tree,
        digits: Vec::new(),
        lines,
    };
    teller
        .story
        .step(0, say::opening(n), teller.panels(None, Mark::Plain));
    solve(method, n, &mut teller);
    for &(_, node) in &teller.digits {
        teller.story.settle(tree, node, Mark::Good);
    }
    let answer: String = teller
        .digits
        .iter()
        .map(|digit| char::from(b'0' + digit.0))
        .collect();
    let panels = teller.panels(None, Mark::Good);
    story.finish(
        last_line,
        the_answer(say::complete(n), abridged(&answer, 120)),
        panels,
        &format!("{answer}\n"),
    );

    let measure = |length: usize| {
        let mut steps = StepCounter::default();
        let answer = solve("fast", length, &mut Tries(&mut steps));
        (steps.0 as f64, unpruned(&answer))
    };
    let (pruned, without): (Vec<f64>, Vec<f64>) =
        (1..=n.clamp(CHART_FROM, CHART_TO)).map(measure).unzip();
    let series = vec![
        (story.say(say::without_pruning()), without),
        (story.say(say::with_pruning()), pruned),
    ];
    let (tries, blind) = measure(n);
    let blind = match blind {
        ..1e12 => grouped(blind),
        ..1e300 => format!("{blind:.1e}").replace('e', "·10^"),
        _ => format!("10^{}", (n as f64 * libm::log10(3.0) - 1.0).floor()),
    };
    let cost = say::cost(
        grouped(n),
        grouped(tries),
        format_args!("{:.2}", tries / n as f64),
        blind,
    );
    story.question(
        say::what_cost(),
        cost,
        Some(Panel::Chart {
            title: story.say(say::tries()),
            series,
        }),
    );
}

#[test]
fn the_unpruned_count_is_what_the_leaf_method_tries() {
    for n in 1..=11 {
        let mut steps = StepCounter::default();
        let answer = solve("leaf", n, &mut Tries(&mut steps));
        assert_eq!(unpruned(&answer), steps.0 as f64, "N = {n}");
    }
}
