//! 2661: the smallest sequence of 1, 2 and 3 in which no block is followed at once by itself.
//!
//! ```
//! use banrye::algo::good_sequence;
//! assert_eq!(good_sequence::fast(8), "12131231");
//! assert_eq!(good_sequence::by_backtracking(8), "12131231");
//! assert_eq!(good_sequence::first_repeat(b"1323231"), Some((1, 2)));
//! ```

use super::Observer;
use super::squares::{Sequence, Squares};

#[derive(Clone, Copy)]
pub(crate) enum Event {
    /// This digit was appended and stays, for now.
    Keep(u8),
    /// This digit was tried, and made the last `block` digits repeat.
    Reject { digit: u8, block: usize },
    /// This digit completed a sequence, which has a repeat of `block` digits at `start`.
    BadLeaf {
        digit: u8,
        start: usize,
        block: usize,
    },
    /// No digit can follow, so the last one was taken back.
    Retreat,
}

impl Sequence for Vec<u8> {
    fn length(&self) -> usize {
        self.len()
    }

    fn add_digit(&mut self, digit: u8) -> Option<usize> {
        self.push(digit);
        repeat_at_end(self)
    }

    fn take_back(&mut self) -> u8 {
        self.pop().unwrap_or(0)
    }
}

fn repeat_at_end(digits: &[u8]) -> Option<usize> {
    let backwards = || digits.iter().rev();
    (1..=digits.len() / 2).find(|&block| {
        backwards()
            .take(block)
            .eq(backwards().skip(block).take(block))
    })
}

/// The start and the block length of the repeat that ends first, if there is one. O(n² log n).
pub fn first_repeat(digits: &[u8]) -> Option<(usize, usize)> {
    (2..=digits.len())
        .find_map(|end| repeat_at_end(&digits[..end]).map(|block| (end - 2 * block, block)))
}

/// [`first_repeat`] for text of the digits `1` to `3` alone, in O(n log n).
pub(crate) fn find_repeat(text: &[u8]) -> Option<(usize, usize)> {
    let mut sequence = Squares::with_capacity(text.len());
    (1..).zip(text).find_map(|(end, digit)| {
        sequence
            .add_digit(digit - b'0')
            .map(|block| (end - 2 * block, block))
    })
}

fn text(digits: impl IntoIterator<Item = u8>) -> String {
    digits
        .into_iter()
        .map(|digit| char::from(b'0' + digit))
        .collect()
}

/// The answer, by making whole sequences in order and checking each. O(3^n): keep `n` below 20.
pub fn by_leaves(n: usize) -> String {
    leaves(n, &mut ())
}

pub(crate) fn leaves(n: usize, observer: &mut impl Observer<Event>) -> String {
    fn fill(digits: &mut Vec<u8>, n: usize, observer: &mut impl Observer<Event>) -> bool {
        for digit in 1..=3 {
            digits.push(digit);
            if let Some((start, block)) =
                (digits.len() == n).then(|| first_repeat(digits)).flatten()
            {
                observer.see(Event::BadLeaf {
                    digit,
                    start,
                    block,
                });
            } else {
                observer.see(Event::Keep(digit));
                if digits.len() == n || fill(digits, n, observer) {
                    return true;
                }
                observer.see(Event::Retreat);
            }
            digits.pop();
        }
        false
    }
    let mut digits = Vec::with_capacity(n);
    if n > 0 {
        fill(&mut digits, n, observer);
    }
    text(digits)
}

/// The answer, by recursion that drops a sequence at its first repeat. About 2.2·n tries of
/// O(n log n) each, and `n` calls deep: keep `n` to some thousands.
///
/// The sequence was good before its last digit, so a new repeat must end there.
pub fn by_backtracking(n: usize) -> String {
    backtrack(n, &mut ())
}

pub(crate) fn backtrack(n: usize, observer: &mut impl Observer<Event>) -> String {
    fn extend(digits: &mut Vec<u8>, n: usize, observer: &mut impl Observer<Event>) -> bool {
        if digits.len() == n {
            return true;
        }
        for digit in 1..=3 {
            if let Some(block) = digits.add_digit(digit) {
                observer.see(Event::Reject { digit, block });
            } else {
                observer.see(Event::Keep(digit));
                if extend(digits, n, observer) {
                    return true;
                }
                observer.see(Event::Retreat);
            }
            digits.pop();
        }
        false
    }
    let mut digits = Vec::with_capacity(n);
    extend(&mut digits, n, observer);
    text(digits)
}

/// The same search as [`by_backtracking`], as a loop. The sequence is its own stack: the digit
/// taken back says which to try next.
pub fn by_stack(n: usize) -> String {
    stack(n, &mut ())
}

pub(crate) fn stack(n: usize, observer: &mut impl Observer<Event>) -> String {
    text(search(Vec::with_capacity(n), n, observer))
}

/// The same search as [`by_stack`], with a detector that finds repeats in amortised O(log n) a
/// digit. `n` is below 2^32.
pub fn fast(n: usize) -> String {
    detector(n, &mut ())
}

pub(crate) fn detector(n: usize, observer: &mut impl Observer<Event>) -> String {
    text(search(Squares::with_capacity(n), n, observer).digits())
}

/// Good sequences of every length exist (Thue, 1906), so the search never retreats past the start.
fn search<S: Sequence>(mut sequence: S, n: usize, observer: &mut impl Observer<Event>) -> S {
    let mut digit = 1;
    while sequence.length() < n {
        if digit > 3 {
            observer.see(Event::Retreat);
            digit = sequence.take_back() + 1;
        } else if let Some(block) = sequence.add_digit(digit) {
            observer.see(Event::Reject { digit, block });
            digit = sequence.take_back() + 1;
        } else {
            observer.see(Event::Keep(digit));
            digit = 1;
        }
    }
    sequence
}
