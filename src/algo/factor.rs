//! Prime factors, for 29158.
//!
//! ```
//! use banrye::algo::factor;
//! assert_eq!(factor::by_trial(360), [2, 2, 2, 3, 3, 5]);
//! assert_eq!(factor::by_rho(999_999_999_989 * 999_999_999_961), [999_999_999_961, 999_999_999_989]);
//! ```

use super::montgomery::Montgomery;
use super::{Observer, gcd};

/// The largest number that [`is_prime`] and [`by_rho`] take.
pub const LIMIT: u128 = 10u128.pow(24);

/// No composite below 3.3·10^24 passes the Miller–Rabin test to all of these bases (Sorenson and
/// Webster, 2015).
const BASES: [u32; 13] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41];

#[derive(Clone, Copy)]
pub(crate) enum Event {
    /// `number` splits into `factor` and the rest, after this many divisions or steps of rho.
    Split {
        number: u128,
        factor: u128,
        work: u64,
    },
    /// This number splits no further.
    Prime { number: u128, work: u64 },
}

/// The prime factors of `number`, ascending, by trial division. O(√number).
///
/// A composite has a factor no larger than its root, so what is left past the root is prime.
pub fn by_trial(number: u64) -> Vec<u128> {
    trial(number, &mut ())
}

pub(crate) fn trial(mut number: u64, observer: &mut impl Observer<Event>) -> Vec<u128> {
    let mut primes = Vec::new();
    let mut divisor = 2;
    let mut work = 0;
    while divisor <= number / divisor {
        work += 1;
        if number.is_multiple_of(divisor) {
            observer.see(Event::Split {
                number: number.into(),
                factor: divisor.into(),
                work,
            });
            primes.push(divisor.into());
            (number, work) = (number / divisor, 0);
        } else {
            divisor += 1;
        }
    }
    if number > 1 {
        observer.see(Event::Prime {
            number: number.into(),
            work,
        });
        primes.push(number.into());
    }
    primes
}

/// Whether `number` is prime: proved, not probable. O(log number).
///
/// # Panics
/// If `number` exceeds [`LIMIT`].
pub fn is_prime(number: u128) -> bool {
    assert!(number <= LIMIT, "is_prime takes numbers up to 10^24");
    if let Some(divisor) = small_divisor(number) {
        return number == divisor;
    }
    if number < 43 * 43 {
        return number > 1;
    }
    let ring = Montgomery::new(number);
    let one = ring.enter(1);
    let twos = (number - 1).trailing_zeros();
    BASES.into_iter().all(|base| {
        let first = ring.power(ring.enter(base), (number - 1) >> twos);
        let squares =
            std::iter::successors(Some(first), |&x| Some(ring.settle(ring.multiply(x, x))));
        first == one || squares.take(twos as usize).any(|x| x == number - one)
    })
}

fn small_divisor(number: u128) -> Option<u128> {
    BASES
        .into_iter()
        .map(u128::from)
        .find(|&prime| number.is_multiple_of(prime))
}

/// The prime factors of `number`, ascending, by Pollard's rho. Expected O(number^¼).
///
/// # Panics
/// If `number` exceeds [`LIMIT`].
pub fn by_rho(number: u128) -> Vec<u128> {
    rho(number, &mut ())
}

pub(crate) fn rho(number: u128, observer: &mut impl Observer<Event>) -> Vec<u128> {
    let mut primes = Vec::new();
    let mut unsplit = Vec::from_iter((number > 1).then_some(number));
    while let Some(number) = unsplit.pop() {
        if is_prime(number) {
            observer.see(Event::Prime { number, work: 0 });
            primes.push(number);
        } else {
            let (factor, work) = divisor(number);
            observer.see(Event::Split {
                number,
                factor,
                work,
            });
            unsplit.extend([number / factor, factor]);
        }
    }
    primes.sort_unstable();
    primes
}

/// A proper divisor of a composite, and the steps of rho that it took.
///
/// Modulo a prime factor p, x → x² + c repeats within about √p steps, and then p divides the
/// difference of two terms. Brent's form multiplies the differences up, to take few gcds.
fn divisor(number: u128) -> (u128, u64) {
    const BATCH: u64 = 512;
    let root = number.isqrt();
    if let Some(divisor) = small_divisor(number).or((root * root == number).then_some(root)) {
        return (divisor, 0);
    }
    let ring = Montgomery::new(number);
    let mut shift = 0;
    let mut work = 0;
    'restart: loop {
        shift += 1;
        let next = |x| ring.multiply(x, x) + shift;
        let mut hare = 2;
        let mut lap = 1u64;
        loop {
            // The offset keeps the difference positive without changing it modulo the number.
            let tortoise = hare + 4 * number;
            hare = (0..lap).fold(hare, |x, _| next(x));
            work += lap;
            for _ in 0..lap.div_ceil(BATCH) {
                let mut behind = hare;
                let mut product = 1;
                for _ in 0..lap.min(BATCH) {
                    hare = next(hare);
                    product = ring.multiply(product, tortoise - hare);
                }
                work += lap.min(BATCH);
                if gcd(product, number) == 1 {
                    continue;
                }
                // The batch may hold every factor at once, so go through it again step by step.
                loop {
                    behind = next(behind);
                    match gcd(tortoise - behind, number) {
                        1 => {}
                        all if all == number => continue 'restart,
                        divisor => return (divisor, work),
                    }
                }
            }
            lap *= 2;
        }
    }
}
