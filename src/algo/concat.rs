//! 16496 and 1422: write numbers in a row to make the largest number.
//!
//! ```
//! use banrye::algo::concat;
//! assert_eq!(concat::largest_by_key(&[31, 3, 34]), "34331");
//! assert_eq!(concat::largest_by_comparing(&[0, 0]), "0");
//! assert_eq!(concat::largest_by_key(&concat::with_repeats(&[9, 10], 3)), "91010");
//! ```

use super::Observer;

pub(crate) enum Event<'a> {
    /// `left` and `right` were compared, and `swapped` says that `right` goes first.
    Compared {
        left: &'a str,
        right: &'a str,
        swapped: bool,
        /// Their indexes among all the cards.
        places: [usize; 2],
    },
    /// `number` was given its sort key.
    Keyed { number: &'a str, key: &'a str },
    /// The cards from index `start` on now stand in this order.
    Ordered { start: usize, cards: &'a [String] },
}

/// Digits of a key. Two endless repetitions that agree on |a| + |b| − gcd(|a|, |b|) digits agree
/// everywhere (Fine and Wilf), and for numbers of up to ten digits that is at most 18.
pub(crate) const KEY_DIGITS: u32 = 18;

/// The largest concatenation, by a merge sort that puts a before b when a‖b > b‖a.
/// O(n log n) comparisons.
///
/// That is a true order, because it compares a / (10^|a| − 1) with b / (10^|b| − 1).
pub fn largest_by_comparing(numbers: &[u128]) -> String {
    row(&by_comparing(numbers, &mut ()))
}

pub(crate) fn by_comparing(
    numbers: &[u128],
    observer: &mut impl for<'a> Observer<Event<'a>>,
) -> Vec<String> {
    merge_sort(numbers.iter().map(u128::to_string).collect(), 0, observer)
}

fn merge_sort(
    mut cards: Vec<String>,
    start: usize,
    observer: &mut impl for<'a> Observer<Event<'a>>,
) -> Vec<String> {
    if cards.len() < 2 {
        return cards;
    }
    let half = cards.len() / 2;
    let mut merged = Vec::with_capacity(cards.len());
    let tail = cards.split_off(half);
    let mut lefts = merge_sort(cards, start, observer).into_iter().peekable();
    let mut rights = merge_sort(tail, start + half, observer)
        .into_iter()
        .peekable();
    let mut places = [start, start + half];
    while let (Some(left), Some(right)) = (lefts.peek(), rights.peek()) {
        let swapped = right
            .bytes()
            .chain(left.bytes())
            .gt(left.bytes().chain(right.bytes()));
        observer.see(Event::Compared {
            left,
            right,
            swapped,
            places,
        });
        places[usize::from(swapped)] += 1;
        merged.extend(if swapped { rights.next() } else { lefts.next() });
    }
    merged.extend(lefts.chain(rights));
    observer.see(Event::Ordered {
        start,
        cards: &merged,
    });
    merged
}

/// The numbers in their best order, sorted as text by their digits repeated to twice the longest.
pub(crate) fn by_repeating(
    numbers: &[u128],
    observer: &mut impl for<'a> Observer<Event<'a>>,
) -> Vec<String> {
    let mut cards: Vec<String> = numbers.iter().map(u128::to_string).collect();
    let width = 2 * cards.iter().map(String::len).max().unwrap_or(0);
    cards.sort_by_cached_key(|number| {
        let key: String = number.chars().cycle().take(width).collect();
        observer.see(Event::Keyed { number, key: &key });
        std::cmp::Reverse(key)
    });
    observer.see(Event::Ordered {
        start: 0,
        cards: &cards,
    });
    cards
}

/// The largest concatenation, by sorting on one integer for each number. O(n log n).
///
/// The integer is the number's digits repeated, which orders exactly as a‖b > b‖a does.
pub fn largest_by_key(numbers: &[u32]) -> String {
    let mut digits = itoa::Buffer::new();
    let mut text = String::with_capacity(numbers.len() * 10);
    for (_, number) in by_key(numbers, &mut ()) {
        text.push_str(digits.format(number));
    }
    without_leading_zeros(text)
}

/// Each number with its key, best first.
pub(crate) fn by_key(numbers: &[u32], observer: &mut impl Observer<(u64, u32)>) -> Vec<(u64, u32)> {
    let mut keyed: Vec<(u64, u32)> = numbers
        .iter()
        .map(|&number| (key(number), number))
        .collect();
    keyed.iter().for_each(|&pair| observer.see(pair));
    keyed.sort_unstable_by_key(|&(key, _)| std::cmp::Reverse(key));
    keyed
}

fn key(number: u32) -> u64 {
    let length = number.checked_ilog10().unwrap_or(0) + 1;
    let number = u64::from(number);
    let shift = 10u64.pow(length);
    let whole = (0..KEY_DIGITS / length).fold(0, |key, _| key * shift + number);
    let spare = KEY_DIGITS % length;
    whole * 10u64.pow(spare) + number / 10u64.pow(length - spare)
}

/// `numbers`, and then the greatest of them again until there are `count`. O(count).
///
/// The greatest is the longest, and more digits beat any order of fewer.
pub fn with_repeats(numbers: &[u32], count: usize) -> Vec<u32> {
    let mut chosen = numbers.to_vec();
    if let Some(&greatest) = numbers.iter().max() {
        chosen.resize(count.max(numbers.len()), greatest);
    }
    chosen
}

/// The number that cards make side by side.
pub(crate) fn row(cards: &[String]) -> String {
    without_leading_zeros(cards.concat())
}

/// In the best order a zero leads only when every card is zero.
fn without_leading_zeros(text: String) -> String {
    if text.starts_with('0') {
        "0".to_owned()
    } else {
        text
    }
}
