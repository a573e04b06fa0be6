//! The algorithms: pure functions that can be used, and read, on their own.
//!
//! | Module | Problems |
//! |---|---|
//! | [`chain`] | 16936 |
//! | [`stones`] | 12886 |
//! | [`cards`], [`factor`] | 29158 |
//! | [`concat`](mod@concat) | 16496, 1422, 29158 |
//! | [`good_sequence`] | 2661 |
//! | [`hanoi`] | 11729, 1914 |

pub mod cards;
pub mod chain;
pub mod concat;
pub mod factor;
pub mod good_sequence;
pub mod hanoi;
mod montgomery;
mod squares;
pub mod stones;

/// Watches an algorithm at work. `()` watches nothing, and compiles to nothing.
pub(crate) trait Observer<Event> {
    fn see(&mut self, event: Event);
}

impl<Event> Observer<Event> for () {
    #[inline(always)]
    fn see(&mut self, _: Event) {}
}

/// The greatest common divisor, by Stein's binary method. O(log(a + b)).
pub(crate) fn gcd(mut a: u128, mut b: u128) -> u128 {
    if a == 0 || b == 0 {
        return a | b;
    }
    let twos = (a | b).trailing_zeros();
    a >>= a.trailing_zeros();
    while b != 0 {
        b >>= b.trailing_zeros();
        (a, b) = (a.min(b), a.abs_diff(b));
    }
    a << twos
}
