//! 29158: two players split their cards into factors, and each writes the largest number.
//!
//! ```
//! use banrye::algo::cards;
//! let game = cards::by_rho(93);
//! assert_eq!((game.first.cards, game.second.start), (vec![3, 31], 64));
//! assert_eq!(game.sum, "222553");
//! ```

use dashu_int::UBig;

use super::{Observer, concat, factor};

/// One player's best play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hand {
    /// The card that the player starts with.
    pub start: u128,
    /// The cards in the end, from left to right.
    pub cards: Vec<u128>,
    /// The number that they spell.
    pub number: String,
}

/// Both players' best play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Game {
    /// The player who holds N.
    pub first: Hand,
    /// The player who picks M < N.
    pub second: Hand,
    /// The sum of their numbers, in decimal: it outgrows 128 bits.
    pub sum: String,
}

/// The best M below `n`, for `n` ≥ 2: the largest 2^k or 3·2^k. O(1).
///
/// Twos buy digits most cheaply. One 3 may fit in the room that is left, and no other prime can.
pub fn best_pick(n: u128) -> u128 {
    let power = 1 << n.saturating_sub(1).max(1).ilog2();
    if power > 1 && power / 2 * 3 < n {
        power / 2 * 3
    } else {
        power
    }
}

/// The game for `n` ≥ 2, by trial division and a key of repeated digits. O(√n).
pub fn by_trial(n: u64) -> Game {
    trial(n, &mut ())
}

/// The game for 2 ≤ `n` ≤ 10^24, by Pollard's rho and by comparing a‖b with b‖a. Expected O(n^¼).
///
/// # Panics
/// If `n` exceeds [`factor::LIMIT`].
pub fn by_rho(n: u128) -> Game {
    rho(n, &mut ())
}

pub(crate) fn trial<O>(n: u64, observer: &mut O) -> Game
where
    O: Observer<factor::Event> + for<'a> Observer<concat::Event<'a>>,
{
    let primes = factor::trial(n, observer);
    play(n.into(), concat::by_repeating(&primes, observer))
}

pub(crate) fn rho<O>(n: u128, observer: &mut O) -> Game
where
    O: Observer<factor::Event> + for<'a> Observer<concat::Event<'a>>,
{
    let primes = factor::rho(n, observer);
    play(n, concat::by_comparing(&primes, observer))
}

fn play(n: u128, first_cards: Vec<String>) -> Game {
    let first = hand(
        n,
        first_cards
            .iter()
            .filter_map(|card| card.parse().ok())
            .collect(),
    );
    let second = picked(best_pick(n));
    let value = |hand: &Hand| hand.number.parse::<UBig>().unwrap_or_default();
    Game {
        sum: (value(&first) + value(&second)).to_string(),
        first,
        second,
    }
}

/// The best play with a card of 2^k or 3·2^k.
pub(crate) fn picked(card: u128) -> Hand {
    let mut cards = Vec::from_iter(card.is_multiple_of(3).then_some(3));
    cards.extend((0..card.trailing_zeros()).map(|_| 2));
    hand(card, cards)
}

fn hand(start: u128, mut cards: Vec<u128>) -> Hand {
    if cards.is_empty() {
        cards.push(start);
    }
    let mut digits = itoa::Buffer::new();
    let number = cards
        .iter()
        .fold(String::new(), |row, &card| row + digits.format(card));
    Hand {
        start,
        cards,
        number,
    }
}
