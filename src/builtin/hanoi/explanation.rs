//! 11729 and 1914: the discs, in step with the recursion tree and the call stack.

use std::io::{self, Write};

use crate::algo::Observer;
use crate::algo::hanoi::{self, Event, Move};
use crate::explain::{MOST_TEXT, Mark, Panel, StepCounter, Story, Topic, abridged};
use crate::words::{explain::hanoi as say, explain::the_answer, grouped};

/// The levels of calls that are shown. A deeper call is one step.
const LEVELS: u32 = 6;
/// 1914 prints no moves for more discs than this.
const LISTED: u32 = 20;
/// The most discs that are drawn.
const DRAWN: u32 = 100;

pub(crate) const MOVES: Topic = Topic {
    textbook: "recursive",
    most: 26,
    tell: |story, numbers| tell(story, numbers[0] as u32),
    count,
};

pub(crate) const COUNT: Topic = Topic {
    textbook: "recursive",
    most: i128::MAX,
    tell: |story, numbers| {
        if numbers[0] > LISTED.into() {
            tell_count(story, numbers[0] as u32)
        } else {
            tell(story, numbers[0] as u32)
        }
    },
    count: |method, numbers, steps| {
        if numbers[0] <= LISTED.into() {
            count(method, numbers, steps);
        }
    },
};

fn solve(
    method: &str,
    n: u32,
    out: &mut impl Write,
    observer: &mut impl Observer<Event>,
) -> io::Result<()> {
    if method == "recursive" {
        hanoi::recursive(n, 1, 3, out, observer)
    } else {
        hanoi::blocks(n, out, observer)
    }
}

fn count(method: &str, numbers: &[i128], steps: &mut StepCounter) {
    _ = solve(method, numbers[0] as u32, &mut io::sink(), steps);
}

/// Keeps the beginning of what is written to it.
struct Beginning(Vec<u8>);

impl Write for Beginning {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.extend_from_slice(
            &bytes[..bytes
                .len()
                .min((MOST_TEXT + 1).saturating_sub(self.0.len()))],
        );
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Teller<'a> {
    story: &'a mut Story,
    tree: usize,
    pegs: [Vec<u32>; 3],
    /// The calls under way, with their nodes and the moves that had been made when they began.
    calls: Vec<(Move, Option<usize>, u64)>,
    made: u64,
    /// The pegs between which a block has been written already.
    built: Vec<(u8, u8)>,
}

fn call(tower: Move) -> String {
    format!("{}: {}→{}", tower.disc, tower.from, tower.to)
}

impl Teller<'_> {
    fn panels(&self, moved: Option<u32>, current: Option<usize>) -> Vec<Panel> {
        let story = &self.story;
        let frame = |index: usize| {
            format!(
                "move({}, {}→{})",
                self.calls[index].0.disc, self.calls[index].0.from, self.calls[index].0.to
            )
        };
        vec![
            Panel::Pegs {
                title: story.say(say::pegs(grouped(self.made))),
                pegs: self.pegs.clone(),
                moved,
            },
            story.stack(say::call_stack(), self.calls.len(), frame),
            story.figure(say::recursion_tree(), self.tree, current, Vec::new()),
        ]
    }

    fn node(&self) -> Option<usize> {
        self.calls.last().and_then(|call| call.1)
    }

    /// Carries the top `discs` of one peg to another, in `moves` moves.
    fn carry(&mut self, Move { from, to, .. }: Move, discs: usize, moves: u64) {
        let source = &mut self.pegs[usize::from(from - 1)];
        let carried = source.split_off(source.len().saturating_sub(discs));
        self.pegs[usize::from(to - 1)].extend(carried);
        self.made += moves;
    }

    fn enter(&mut self, tower: Move) {
        let depth = self.calls.len() as u32;
        let node = (depth <= LEVELS).then(|| self.story.grow(self.tree, self.node(), call(tower)));
        let second = self
            .calls
            .last()
            .is_some_and(|caller| caller.0.to == tower.to);
        self.calls.push((tower, node, self.made));
        if depth < LEVELS && tower.disc > 1 {
            let text = say::enters(
                tower.disc,
                tower.from,
                tower.to,
                tower.disc - 1,
                6 - tower.from - tower.to,
            );
            self.story.step(
                [0, 2, 4][usize::from(depth > 0) + usize::from(second)],
                text,
                self.panels(None, node),
            );
        }
    }

    /// The line that calls for the top call's tower.
    fn calling_line(&self) -> usize {
        if matches!(self.calls[..], [.., caller, callee] if caller.0.to == callee.0.to) {
            4
        } else {
            2
        }
    }

    fn leave(&mut self) {
        let Some(&(tower, node, before)) = self.calls.last() else {
            return;
        };
        self.story.settle(self.tree, node, Mark::Good);
        if self.calls.len() as u32 == LEVELS + 1 {
            self.story.note(say::folded(LEVELS));
            let text = say::whole_tower(
                grouped(before + 1),
                grouped(self.made),
                tower.disc,
                tower.from,
                tower.to,
            );
            self.story.step(
                self.calling_line(),
                text,
                self.panels(Some(tower.disc), node),
            );
        }
        self.calls.pop();
    }

    fn copy(&mut self, tower: Move) {
        let before = self.made;
        let fresh = !self.built.contains(&(tower.from, tower.to));
        if fresh {
            self.built.push((tower.from, tower.to));
        }
        self.carry(tower, tower.disc as usize, (1 << tower.disc) - 1);
        if tower.disc > 0 && self.calls.len() as u32 <= LEVELS {
            let node = self.story.grow(self.tree, self.node(), call(tower));
            self.story.settle(self.tree, Some(node), Mark::Second);
            let how = if fresh {
                say::block_built()
            } else {
                say::block_reused()
            };
            let text = say::block(
                grouped(before + 1),
                grouped(self.made),
                tower.disc,
                tower.from,
                tower.to,
                how,
            );
            self.story
                .step(1, text, self.panels(Some(tower.disc), Some(node)));
        }
    }
}

impl Observer<Event> for Teller<'_> {
    fn see(&mut self, event: Event) {
        match event {
            Event::Enter(tower) => self.enter(tower),
            Event::Leave => self.leave(),
            Event::Copied(tower) => self.copy(tower),
            Event::Moved(step) => {
                self.carry(step, 1, 1);
                if self.calls.len() as u32 <= LEVELS {
                    self.story.step(
                        3,
                        say::moves(grouped(self.made), step.disc, step.from, step.to),
                        self.panels(Some(step.disc), self.node()),
                    );
                }
            }
        }
    }
}

fn tell(story: &mut Story, n: u32) {
    let method = story.method;
    story.code(if method == "recursive" {
        say::recursive_code()
    } else {
        say::blocks_code()
    });
    let tree = story.new_tree(false);
    let pegs = [(1..=n).rev().collect(), Vec::new(), Vec::new()];
    let mut teller = Teller {
        story,
        tree,
        pegs,
        calls: Vec::new(),
        made: 0,
        built: Vec::new(),
    };
    teller
        .story
        .step(0, say::opening(n), teller.panels(None, None));
    let mut moves = Beginning(Vec::new());
    _ = solve(method, n, &mut moves, &mut teller);
    let made = teller.made;
    let panels = teller.panels(None, None);
    story.finish(
        0,
        say::finished(grouped(made), n),
        panels,
        &format!("{made}\n{}", String::from_utf8_lossy(&moves.0)),
    );
    questions(story, n);
}

/// For more discs than 1914 lists the moves of: the three stages, and what each costs.
fn tell_count(story: &mut Story, n: u32) {
    story.code(say::count_code());
    story.note(say::count_only(LISTED));
    let half = abridged(hanoi::move_count(n - 1), 60);
    let all = hanoi::move_count(n);
    let scene = |story: &Story, moves: u128, moved| {
        let pegs = (n <= DRAWN).then(|| hanoi::pegs_after(n, moves)).flatten();
        pegs.map(|pegs| Panel::Pegs {
            title: story.say(say::pegs(grouped(moves))),
            pegs,
            moved,
        })
        .into_iter()
        .chain([counts(story, n)])
        .collect()
    };
    let middle = 1u128 << (n - 1).min(DRAWN);
    story.step(0, say::opening(n), scene(story, 0, None));
    story.step(
        1,
        say::stage_aside(n - 1, &half),
        scene(story, middle - 1, Some(n - 1)),
    );
    story.step(2, say::stage_bottom(n), scene(story, middle, Some(n)));
    story.step(
        3,
        say::stage_back(n - 1, &half),
        scene(story, 2 * middle - 1, Some(n - 1)),
    );
    story.finish(
        4,
        the_answer(say::stages_add(n), abridged(&all, 120)),
        scene(story, 2 * middle - 1, None),
        &(all + "\n"),
    );
    questions(story, n);
}

fn counts(story: &Story, n: u32) -> Panel {
    let row = |discs: u32| {
        let sum = format!("2 × {} + 1", abridged(hanoi::move_count(discs - 1), 20));
        (
            vec![
                discs.to_string(),
                sum,
                abridged(hanoi::move_count(discs), 31),
            ],
            if discs == n { Mark::Good } else { Mark::Plain },
        )
    };
    story.table(
        say::counts(),
        say::count_columns(),
        (1..=n.min(4))
            .chain(n.saturating_sub(1).max(5)..=n)
            .map(row)
            .collect(),
    )
}

fn questions(story: &mut Story, n: u32) {
    story.question(
        say::why_this_count(),
        say::this_count(n, abridged(hanoi::move_count(n), 60)),
        Some(counts(story, n)),
    );
    story.question(say::why_no_shorter(), say::no_shorter(), None);
}
