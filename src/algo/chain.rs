//! 16936: order numbers so that each is the one before it divided by 3, or doubled.
//!
//! ```
//! use banrye::algo::chain;
//! assert_eq!(chain::by_valuation(&[10, 15, 5, 20]), Some(vec![15, 5, 10, 20]));
//! assert_eq!(chain::by_dfs(&[10, 15, 5, 20]), Some(vec![15, 5, 10, 20]));
//! assert_eq!(chain::by_valuation(&[2, 3]), None);
//! ```

use super::Observer;

#[derive(Clone, Copy)]
pub(crate) enum Event {
    /// The search begins anew from this number.
    Start(u128),
    /// The search appends this number.
    Push(u128),
    /// Nothing more follows this number, so the search takes it back.
    Pop(u128),
    /// This number's place has been worked out.
    Ranked(u128),
}

/// Whether `to` may follow `from`.
pub(crate) fn follows(from: u128, to: u128) -> bool {
    from.checked_mul(2) == Some(to) || to.checked_mul(3) == Some(from)
}

/// The exponents of 2 and of 3 in a positive number.
pub(crate) fn exponents(number: u128) -> (u32, u32) {
    let mut rest = number;
    let mut threes = 0;
    while rest != 0 && rest.is_multiple_of(3) {
        rest /= 3;
        threes += 1;
    }
    (number.trailing_zeros(), threes)
}

/// The exponent of 2 minus the exponent of 3.
pub(crate) fn rank(number: u128) -> i32 {
    let (twos, threes) = exponents(number);
    twos as i32 - threes as i32
}

/// The chain of these positive numbers, if they form one. O(n log n + n log max).
///
/// Either step raises the exponent of 2 minus the exponent of 3 by one, so sorting by that
/// difference gives the only order that can work.
pub fn by_valuation(numbers: &[u128]) -> Option<Vec<u128>> {
    valuation(numbers, &mut ()).ok()
}

/// The chain, or the first two neighbours in rank order that no step joins.
pub(crate) fn valuation(
    numbers: &[u128],
    observer: &mut impl Observer<Event>,
) -> Result<Vec<u128>, [u128; 2]> {
    let mut order = numbers.to_vec();
    order.sort_by_cached_key(|&number| {
        observer.see(Event::Ranked(number));
        rank(number)
    });
    match order
        .windows(2)
        .find(|pair| pair[0] == 0 || !follows(pair[0], pair[1]))
    {
        Some(pair) => Err([pair[0], pair[1]]),
        None => Ok(order),
    }
}

/// The chain of these positive numbers, by a search from every start. O(n³) if they form one, and
/// up to exponential if they do not.
///
/// No `visited` array is needed: a number cannot come back, as 2^a = 3^b only for a = b = 0.
pub fn by_dfs(numbers: &[u128]) -> Option<Vec<u128>> {
    dfs(numbers, &mut ())
}

pub(crate) fn dfs(numbers: &[u128], observer: &mut impl Observer<Event>) -> Option<Vec<u128>> {
    let mut path = Vec::with_capacity(numbers.len());
    let found = numbers.iter().any(|&start| {
        observer.see(Event::Start(start));
        extend(numbers, start, &mut path, observer)
    });
    (found || numbers.is_empty()).then_some(path)
}

fn extend(
    numbers: &[u128],
    last: u128,
    path: &mut Vec<u128>,
    observer: &mut impl Observer<Event>,
) -> bool {
    path.push(last);
    if path.len() == numbers.len() {
        return true;
    }
    let steps = [
        last.checked_mul(2),
        last.is_multiple_of(3).then_some(last / 3),
    ];
    for next in steps
        .into_iter()
        .flatten()
        .filter(|next| *next != 0 && numbers.contains(next))
    {
        observer.see(Event::Push(next));
        if extend(numbers, next, path, observer) {
            return true;
        }
    }
    observer.see(Event::Pop(last));
    path.pop();
    false
}
