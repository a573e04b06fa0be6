//! 12886: make three groups of stones equal. A move takes two groups X < Y to 2X and Y − X.
//!
//! ```
//! use banrye::algo::stones;
//! assert!(stones::by_formula([1, 2, 9]));
//! assert!(!stones::by_bfs([1, 1, 7]));
//! let moves = stones::shortest_moves([1, 2, 9]).unwrap();
//! assert_eq!(moves.last().unwrap().groups, [4, 4, 4]);
//! ```

use super::{Observer, gcd};

/// One move: the group at index `to` doubles, at the cost of the group at index `from`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The larger group's index, from 0.
    pub from: usize,
    /// The smaller group's index, from 0.
    pub to: usize,
    /// The three groups after the move.
    pub groups: [u64; 3],
}

#[derive(Clone, Copy)]
pub(crate) enum Event {
    /// The search takes this state, numbered in order of discovery, from the queue.
    Visit(usize),
    /// A move from the state being visited reaches a new one.
    Reach(Move),
}

const PAIRS: [(usize, usize); 3] = [(0, 1), (0, 2), (1, 2)];

/// The move between two groups, unless they are equal.
fn between(mut groups: [u64; 3], (i, j): (usize, usize)) -> Option<Move> {
    let (to, from) = if groups[i] < groups[j] {
        (i, j)
    } else {
        (j, i)
    };
    (groups[i] != groups[j]).then(|| {
        groups[from] -= groups[to];
        groups[to] *= 2;
        Move { from, to, groups }
    })
}

pub(crate) fn common_divisor(groups: [u64; 3]) -> u64 {
    groups
        .into_iter()
        .fold(0, |divisor, group| gcd(divisor, group.into())) as u64
}

/// Whether three groups, each of 1 to 10^18 stones, can be made equal. O(log(a + b + c)).
///
/// They can exactly when sum / gcd is 3·2^k: no move gives the gcd a new odd factor, and
/// [`moves`] shows that twos can always be gained.
pub fn by_formula(groups: [u64; 3]) -> bool {
    let sum: u128 = groups.into_iter().map(u128::from).sum();
    let divisor = common_divisor(groups);
    let third = (sum / 3) as u64;
    sum.is_multiple_of(3)
        && !groups.contains(&0)
        && third.is_multiple_of(divisor)
        && (third / divisor).is_power_of_two()
}

/// Moves that make groups of 1 to 10^18 stones equal, if any do. At most 2·log₂(sum) moves, which
/// is not always the fewest.
///
/// In units of the gcd, two groups are odd. A move between them makes all three even, and so
/// doubles the gcd. If those two are equal, a move with the third group first sets them apart.
pub fn moves(mut groups: [u64; 3]) -> Option<Vec<Move>> {
    if !by_formula(groups) {
        return None;
    }
    let mut moves = Vec::new();
    while groups != [groups[0]; 3] {
        let unit = common_divisor(groups);
        let both_odd = |&(i, j): &(usize, usize)| (groups[i] / unit) & (groups[j] / unit) & 1 == 1;
        let (i, j) = PAIRS.into_iter().find(both_odd)?;
        let step = between(groups, (i, j)).or_else(|| between(groups, (i, 3 - i - j)))?;
        groups = step.groups;
        moves.push(step);
    }
    Some(moves)
}

/// Whether the groups can be made equal, by breadth-first search. O(sum²) time and bits, so keep
/// the sum to some tens of thousands.
pub fn by_bfs(groups: [u64; 3]) -> bool {
    shortest_moves(groups).is_some()
}

/// The fewest moves that make the groups equal, if any do. It costs what [`by_bfs`] does.
pub fn shortest_moves(groups: [u64; 3]) -> Option<Vec<Move>> {
    bfs(groups, &mut ())
}

/// A state is its smallest and its middle group: the sum never changes, so they give the third.
pub(crate) fn state(mut groups: [u64; 3]) -> (u64, u64) {
    groups.sort_unstable();
    (groups[0], groups[1])
}

pub(crate) fn bfs(start: [u64; 3], observer: &mut impl Observer<Event>) -> Option<Vec<Move>> {
    let sum = start.iter().sum::<u64>() as usize;
    let width = sum / 2 + 1;
    let mut seen = vec![0u64; ((sum / 3 + 1) * width).div_ceil(64)];
    let mut is_new = |groups| {
        let (small, middle) = state(groups);
        let cell = small as usize * width + middle as usize;
        let before = seen[cell / 64];
        seen[cell / 64] |= 1 << (cell % 64);
        before != seen[cell / 64]
    };
    is_new(start);
    // The queue keeps what it has served, with each state's parent, to read the path back.
    let mut queue = vec![(
        0,
        Move {
            from: 0,
            to: 0,
            groups: start,
        },
    )];
    let mut head = 0;
    while let Some(&(_, Move { groups, .. })) = queue.get(head) {
        observer.see(Event::Visit(head));
        if groups == [groups[0]; 3] {
            let ancestors = std::iter::successors(Some(head), |&at| Some(queue[at].0));
            let mut path: Vec<Move> = ancestors
                .take_while(|&at| at != 0)
                .map(|at| queue[at].1)
                .collect();
            path.reverse();
            return Some(path);
        }
        for step in PAIRS.into_iter().filter_map(|pair| between(groups, pair)) {
            if is_new(step.groups) {
                observer.see(Event::Reach(step));
                queue.push((head, step));
            }
        }
        head += 1;
    }
    None
}
