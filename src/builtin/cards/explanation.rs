//! 29158: the factor tree, the order of the primes, and the candidates for M.

use crate::algo::{Observer, cards, concat, factor};
use crate::builtin::largest::Sorting;
use crate::explain::{Mark, Panel, StepCounter, Story, Topic, abridged};
use crate::words::{explain::cards as say, explain::the_answer, grouped};

pub(crate) const TOPIC: Topic = Topic {
    textbook: "trial",
    most: i128::MAX,
    tell,
    count,
};

/// Counts each division or step of rho, and not only each split.
struct Work<'a>(&'a mut StepCounter);

impl Observer<factor::Event> for Work<'_> {
    fn see(
        &mut self,
        (factor::Event::Split { work, .. } | factor::Event::Prime { work, .. }): factor::Event,
    ) {
        self.0.0 += work.max(1);
    }
}

impl Observer<concat::Event<'_>> for Work<'_> {
    fn see(&mut self, _: concat::Event) {
        self.0.0 += 1;
    }
}

fn play<O: Observer<factor::Event> + for<'a> Observer<concat::Event<'a>>>(
    method: &str,
    n: i128,
    observer: &mut O,
) -> cards::Game {
    if method == "trial" {
        cards::trial(n as u64, observer)
    } else {
        cards::rho(n as u128, observer)
    }
}

fn count(method: &str, numbers: &[i128], steps: &mut StepCounter) {
    play(method, numbers[0], &mut Work(steps));
}

/// Tells the factoring; the story then passes to the sort.
struct Teller<'a> {
    story: Option<&'a mut Story>,
    sorting: Option<Sorting<'a>>,
    tree: usize,
    /// The tree's leaves: each a number, its node, and whether it is known to be prime.
    leaves: Vec<(u128, usize, bool)>,
}

impl<'a> Teller<'a> {
    fn sorting(&mut self) -> Option<&mut Sorting<'a>> {
        if let Some(story) = self.story.take() {
            self.leaves.sort_unstable();
            let tree = story.figure(say::factor_tree(), self.tree, None, Vec::new());
            let sorting = self.sorting.insert(Sorting::new(
                story,
                self.leaves.iter().map(|leaf| leaf.0.to_string()).collect(),
                [2, 3],
            ));
            sorting.beside = Some(tree);
        }
        self.sorting.as_mut()
    }

    fn panels(&self, current: usize) -> Vec<Panel> {
        let Some(story) = &self.story else {
            return Vec::new();
        };
        let cell = |index: usize| {
            crate::explain::Cell(
                self.leaves[index].0.to_string(),
                if self.leaves[index].2 {
                    Mark::Good
                } else {
                    Mark::Plain
                },
            )
        };
        let row = crate::explain::window(self.leaves.len(), self.leaves.len(), 16, cell);
        vec![
            story.cells(
                crate::words::explain::ordering::cards(),
                vec![(Default::default(), row)],
            ),
            story.figure(say::factor_tree(), self.tree, Some(current), Vec::new()),
        ]
    }
}

impl Observer<factor::Event> for Teller<'_> {
    fn see(&mut self, event: factor::Event) {
        let (factor::Event::Split { number, work, .. } | factor::Event::Prime { number, work }) =
            event;
        let place = self
            .leaves
            .iter()
            .rposition(|leaf| leaf.0 == number && !leaf.2);
        let (Some(story), Some(place)) = (&mut self.story, place) else {
            return;
        };
        let node = self.leaves[place].1;
        let by_trial = story.method == "trial";
        let text = if let factor::Event::Split { factor, .. } = event {
            let parts = [factor, number / factor]
                .map(|part| (part, story.grow(self.tree, Some(node), part), false));
            self.leaves.splice(place..=place, parts);
            // The first divisor that trial division meets is prime.
            if by_trial {
                self.leaves[place].2 = true;
                story.settle(self.tree, Some(parts[0].1), Mark::Good);
            }
            match work {
                _ if by_trial => say::divided(number, factor, number / factor, grouped(work)),
                0 => say::split_at_once(number, factor, number / factor),
                _ => say::split_by_rho(number, factor, number / factor, grouped(work)),
            }
        } else {
            self.leaves[place].2 = true;
            story.settle(self.tree, Some(node), Mark::Good);
            if by_trial {
                say::prime_by_trial(number, number.isqrt())
            } else {
                say::prime_by_test(number)
            }
        };
        let panels = self.panels(node);
        if let Some(story) = &mut self.story {
            story.step(1, text, panels);
        }
    }
}

impl Observer<concat::Event<'_>> for Teller<'_> {
    fn see(&mut self, event: concat::Event) {
        if let Some(sorting) = self.sorting() {
            sorting.see(event);
        }
    }
}

/// The best pick beside its rivals: the other form's best, and the numbers just below N.
fn candidates(story: &Story, n: u128, best: u128) -> Panel {
    let power = 1 << (n - 1).ilog2();
    let mut picks: Vec<u128> = [
        best,
        power,
        power / 4 * 3,
        n - 1,
        n.saturating_sub(2),
        power / 8 * 9,
        power / 4 * 5,
    ]
    .into_iter()
    .filter(|pick| (1..n).contains(pick))
    .collect();
    picks.sort_unstable_by(|a, b| b.cmp(a));
    picks.dedup();
    let row = |&pick: &u128| {
        let number = if pick == 1 {
            "1".to_owned()
        } else {
            concat::largest_by_comparing(&factor::by_rho(pick))
        };
        (
            vec![
                pick.to_string(),
                abridged(&number, 30),
                number.len().to_string(),
            ],
            if pick == best {
                Mark::Good
            } else {
                Mark::Plain
            },
        )
    };
    story.table(
        say::candidates(),
        say::candidate_columns(),
        picks.iter().map(row).collect(),
    )
}

fn tell(story: &mut Story, numbers: &[i128]) {
    let n = numbers[0] as u128;
    let method = story.method;
    story.code(if method == "trial" {
        say::trial_code()
    } else {
        say::rho_code()
    });
    let tree = story.new_tree(false);
    let leaves = vec![(n, story.grow(tree, None, n), false)];
    let mut teller = Teller {
        story: Some(story),
        sorting: None,
        tree,
        leaves,
    };
    let panels = teller.panels(0);
    if let Some(story) = &mut teller.story {
        story.step(0, say::opening(n), panels);
    }
    let cards::Game { first, second, sum } = play(method, numbers[0], &mut teller);
    teller.sorting();
    let Some(sorting) = teller.sorting else {
        return;
    };
    let orders = sorting.orders();
    let picks = candidates(sorting.story, n, second.start);
    sorting.story.step(
        3,
        say::first_number(&first.number),
        sorting.panels(0, |_| Mark::Good, Some(orders.clone())),
    );
    sorting.story.step(
        4,
        say::picks(second.start, &second.number),
        sorting.panels(0, |_| Mark::Good, Some(picks.clone())),
    );
    let mut panels = sorting.panels(0, |_| Mark::Good, Some(orders));
    panels.push(picks);
    sorting.story.finish(
        5,
        the_answer(say::adds(&first.number, &second.number), &sum),
        panels,
        &(sum + "\n"),
    );
    let here = match first.cards[..] {
        [_] => say::nothing_to_split(n),
        _ => say::splitting_gains(n, &first.number),
    };
    sorting
        .story
        .question(say::why_split(), say::always_split(here), None);
    sorting.story.question(
        say::why_these_picks(),
        say::these_picks(n, second.start),
        None,
    );
    sorting.questions();
}
