//! 12886: three piles moving, and the search spreading over the plane of states.

use crate::algo::Observer;
use crate::algo::stones::{self, Event, Move, common_divisor, state};
use crate::explain::{Cell, Figure, Mark, Panel, Point, StepCounter, Story, Topic};
use crate::words::{Text, explain::stones as say, explain::the_answer, grouped, joined};

/// The states that get a step each. After them, each step is a whole distance from the start.
const UNFOLDED: usize = 24;
/// About the most states that the plane shows. Of more, it shows a sample.
const MOST_POINTS: usize = 8000;

pub(crate) const TOPIC: Topic = Topic {
    textbook: "bfs",
    most: i128::MAX,
    tell,
    count,
};

fn groups(numbers: &[i128]) -> [u64; 3] {
    [0, 1, 2].map(|index| numbers[index] as u64)
}

fn count(method: &str, numbers: &[i128], steps: &mut StepCounter) {
    if method == "bfs" {
        stones::bfs(groups(numbers), steps);
    }
}

fn written(groups: [u64; 3]) -> String {
    format!("({})", joined(groups, ", "))
}

/// The states in the order found, each with its parent and its distance; and how many were visited.
#[derive(Default)]
struct Record {
    states: Vec<([u64; 3], usize, usize)>,
    visited: usize,
}

impl Observer<Event> for Record {
    fn see(&mut self, event: Event) {
        match event {
            Event::Visit(index) => self.visited = index + 1,
            Event::Reach(step) => self.states.push((
                step.groups,
                self.visited - 1,
                self.states[self.visited - 1].2 + 1,
            )),
        }
    }
}

struct Teller<'a> {
    story: &'a mut Story,
    plane: usize,
    /// The states that are on the plane, in its order.
    plotted: Vec<(u64, u64)>,
}

impl Teller<'_> {
    /// Puts a state on the plane if it is not there, and returns its place.
    fn plot(&mut self, groups: [u64; 3], from: Option<usize>, mark: Mark) -> Option<usize> {
        let Figure::Plot { points, .. } = &mut self.story.explanation.figures[self.plane] else {
            return None;
        };
        let (small, middle) = state(groups);
        points.push(Point {
            x: small as f64,
            y: middle as f64,
            label: joined(groups, " "),
            from,
            mark,
        });
        self.plotted.push((small, middle));
        Some(points.len() - 1)
    }

    fn place(&self, groups: [u64; 3]) -> Option<usize> {
        self.plotted
            .iter()
            .position(|&other| other == state(groups))
    }

    fn panels(&self, groups: [u64; 3], step: Option<Move>, path: Vec<usize>) -> Vec<Panel> {
        let sum: f32 = groups.iter().map(|&group| group as f32).sum();
        let mark = |index| match step {
            _ if groups == [groups[0]; 3] => Mark::Good,
            Some(step) if step.to == index => Mark::First,
            Some(step) if step.from == index => Mark::Second,
            _ => Mark::Plain,
        };
        let piles = [0, 1, 2].map(|index| {
            (
                Cell(groups[index].to_string(), mark(index)),
                groups[index] as f32 / sum,
            )
        });
        vec![
            Panel::Piles {
                title: self.story.say(say::piles()),
                piles,
            },
            self.story
                .figure(say::plane(), self.plane, self.place(groups), path),
        ]
    }

    fn search(&mut self, start: [u64; 3]) -> Option<Vec<Move>> {
        let mut record = Record {
            states: vec![(start, 0, 0)],
            visited: 0,
        };
        let moves = stones::bfs(start, &mut record);
        let states = &record.states;
        let stride = states.len().div_ceil(MOST_POINTS);
        // The place on the plane of each state that is there.
        let mut places = vec![Some(self.plotted.len() - 1)];
        let mut next = 0;
        let mut found = 1;
        while next < record.visited {
            let distance = states[next].2;
            let end = if next < UNFOLDED {
                next + 1
            } else {
                states[..record.visited].partition_point(|state| state.2 <= distance)
            };
            let reached =
                &states[found..found + states[found..].partition_point(|state| state.1 < end)];
            (next, found) = (end, found + reached.len());
            if !self.story.has_room() {
                continue;
            }
            for (index, &(groups, parent, _)) in reached.iter().enumerate() {
                let is_shown = end <= UNFOLDED || index % stride == 0 || index + 1 == reached.len();
                places.push(if is_shown {
                    self.plot(groups, places[parent], Mark::Plain)
                } else {
                    None
                });
            }
            let groups = states[end - 1].0;
            let (line, text) = match reached {
                _ if groups == [groups[0]; 3] => {
                    (3, say::visits_the_goal(written(groups), distance))
                }
                _ if end > UNFOLDED => (
                    5,
                    say::visits_a_ring(distance, grouped(reached.len()), grouped(found)),
                ),
                [] => (4, say::visits_in_vain(written(groups))),
                _ => (
                    5,
                    say::visits(
                        written(groups),
                        joined(reached.iter().map(|state| written(state.0)), ", "),
                    ),
                ),
            };
            self.story
                .step(line, text, self.panels(groups, None, Vec::new()));
        }
        if record.visited > UNFOLDED {
            self.story.note(say::folded(UNFOLDED));
        }
        if states.len() > MOST_POINTS {
            self.story.note(say::plane_cut(stride));
        }
        if moves.is_none() {
            self.story.step(
                6,
                say::exhausted(grouped(states.len())),
                self.panels(start, None, Vec::new()),
            );
        }
        moves
    }

    fn reason(&mut self, start: [u64; 3]) -> Option<Vec<Move>> {
        let sum = start.iter().sum::<u64>();
        let divisor = common_divisor(start);
        let moves = stones::moves(start);
        self.story.step(
            1,
            say::divides(divisor, sum, sum / divisor),
            self.panels(start, None, Vec::new()),
        );
        let twos = (sum / divisor).trailing_zeros();
        let verdict = if stones::by_formula(start) {
            say::has_the_form(sum / divisor, twos)
        } else {
            say::lacks_the_form(sum / divisor, (sum / divisor) >> twos)
        };
        self.story
            .step(2, verdict, self.panels(start, None, Vec::new()));
        moves
    }
}

fn why_impossible(sum: u64, divisor: u64) -> Text {
    if !sum.is_multiple_of(3) {
        return say::sum_forbids(sum);
    }
    let odd_part = |number: u64| number >> number.trailing_zeros();
    say::gcd_forbids(sum / 3, divisor, odd_part(sum / 3), odd_part(divisor))
}

fn tell(story: &mut Story, numbers: &[i128]) {
    let start = groups(numbers);
    let searches = story.method == "bfs";
    let sum = start.iter().sum::<u64>();
    let divisor = common_divisor(start);
    story.code(if searches {
        say::bfs_code()
    } else {
        say::formula_code()
    });
    let plane = story.new_plot([say::smallest(), say::middle()], false, Vec::new());
    let mut teller = Teller {
        story,
        plane,
        plotted: Vec::new(),
    };
    if sum.is_multiple_of(3) && start != [start[0]; 3] {
        teller.plot([sum / 3; 3], None, Mark::Good);
    }
    teller.plot(start, None, Mark::First);
    teller.story.step(
        0,
        say::opening(written(start), sum),
        teller.panels(start, None, Vec::new()),
    );
    let moves = if searches {
        teller.search(start)
    } else {
        teller.reason(start)
    };
    let mut groups = start;
    let mut path = Vec::from_iter(teller.place(start));
    for (number, &step) in (1..).zip(moves.iter().flatten()) {
        let place = teller
            .place(step.groups)
            .or_else(|| teller.plot(step.groups, None, Mark::Plain));
        path.extend(place);
        let text = say::moved(
            number,
            groups[step.to],
            groups[step.from],
            written(step.groups),
            common_divisor(step.groups),
        );
        groups = step.groups;
        teller
            .story
            .step(3, text, teller.panels(groups, Some(step), path.clone()));
    }
    let panels = teller.panels(groups, None, path);
    let impossible = moves.is_none().then(|| why_impossible(sum, divisor));
    let (line, ending, answer) = match &moves {
        Some(moves) => (3, say::equal(moves.len()), "1"),
        None => (
            if searches { 6 } else { 4 },
            Text::join([&say::never_equal()].into_iter().chain(&impossible), " "),
            "0",
        ),
    };
    story.finish(
        line,
        the_answer(ending, answer),
        panels,
        &format!("{answer}\n"),
    );

    ask_questions(story, sum, divisor, impossible);
}

fn ask_questions(story: &mut Story, sum: u64, divisor: u64, impossible: Option<Text>) {
    story.question(say::why_two_dimensions(), say::two_dimensions(sum), None);
    story.question(
        say::can_mathematics(),
        say::mathematics(sum, divisor, sum / divisor),
        None,
    );
    story.question(
        say::why_impossible(),
        impossible.unwrap_or_else(say::not_impossible_here),
        None,
    );
}
