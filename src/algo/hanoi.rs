//! 11729 and 1914: the Tower of Hanoi, from peg 1 to peg 3. Disc 1 is the smallest.
//!
//! ```
//! use banrye::algo::hanoi;
//! assert_eq!(hanoi::move_count(64), "18446744073709551615");
//! let middle = hanoi::kth_move(64, 1 << 63).unwrap();
//! assert_eq!((middle.disc, middle.from, middle.to), (64, 1, 3));
//! assert_eq!(hanoi::pegs_after(3, 3), Some([vec![3], vec![2, 1], vec![]]));
//!
//! let mut text = Vec::new();
//! hanoi::write_by_blocks(2, &mut text)?;
//! assert_eq!(text, b"1 2\n1 3\n2 3\n");
//! # Ok::<(), std::io::Error>(())
//! ```

use std::io::{self, Write};

use dashu_int::UBig;

use super::Observer;

/// One disc going from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// The disc, from 1 for the smallest.
    pub disc: u32,
    /// The peg that it leaves: 1, 2 or 3.
    pub from: u8,
    /// The peg that it lands on.
    pub to: u8,
}

#[derive(Clone, Copy)]
pub(crate) enum Event {
    /// A call begins, to move a tower whose bottom disc makes this move.
    Enter(Move),
    Moved(Move),
    /// The moves of the tower whose bottom disc makes this move were copied from a block.
    Copied(Move),
    Leave,
}

/// The tallest tower kept as a block: with one more move its text is 64 KiB, which fills a pipe.
const BLOCK_HEIGHT: u32 = 14;

fn line(from: u8, to: u8) -> [u8; 4] {
    [b'0' + from, b' ', b'0' + to, b'\n']
}

/// 2^n − 1 in decimal: the fewest moves for `n` discs.
pub fn move_count(n: u32) -> String {
    ((UBig::ONE << n as usize) - UBig::ONE).to_string()
}

fn exceeds_count(n: u32, k: u128) -> bool {
    k.checked_shr(n).is_some_and(|high| high != 0)
}

/// Move number `k`, counted from 1, if `n` discs take that many. O(1).
///
/// Disc d moves when k is an odd multiple of 2^(d−1), and always round the pegs in one direction.
pub fn kth_move(n: u32, k: u128) -> Option<Move> {
    if k == 0 || exceeds_count(n, k) {
        return None;
    }
    let disc = k.trailing_zeros() + 1;
    let turn = if (n - disc).is_multiple_of(2) { 2 } else { 1 };
    let earlier = (k.checked_shr(disc).unwrap_or(0) % 3) as u8;
    Some(Move {
        disc,
        from: earlier * turn % 3 + 1,
        to: (earlier + 1) * turn % 3 + 1,
    })
}

/// The discs on each peg, bottom first, after `k` moves, if `n` discs take that many. O(n).
///
/// Bit d − 1 of k says whether disc d has made its move in the current sub-tower.
pub fn pegs_after(n: u32, k: u128) -> Option<[Vec<u32>; 3]> {
    if exceeds_count(n, k) {
        return None;
    }
    let mut pegs = [Vec::new(), Vec::new(), Vec::new()];
    let mut from = 0;
    let mut via = 1;
    let mut to = 2;
    for disc in (1..=n).rev() {
        if k.checked_shr(disc - 1).unwrap_or(0) & 1 == 1 {
            pegs[to].push(disc);
            (from, via) = (via, from);
        } else {
            pegs[from].push(disc);
            (via, to) = (to, via);
        }
    }
    Some(pegs)
}

/// Writes each move as `from to` on a line, by the textbook recursion. O(2^n).
pub fn write_recursively(n: u32, out: &mut impl Write) -> io::Result<()> {
    let mut out = io::BufWriter::with_capacity(1 << 16, out);
    recursive(n, 1, 3, &mut out, &mut ())?;
    out.flush()
}

pub(crate) fn recursive(
    disc: u32,
    from: u8,
    to: u8,
    out: &mut impl Write,
    observer: &mut impl Observer<Event>,
) -> io::Result<()> {
    if disc == 0 {
        return Ok(());
    }
    let via = 6 - from - to;
    observer.see(Event::Enter(Move { disc, from, to }));
    recursive(disc - 1, from, via, out, observer)?;
    observer.see(Event::Moved(Move { disc, from, to }));
    out.write_all(&line(from, to))?;
    recursive(disc - 1, via, to, out, observer)?;
    observer.see(Event::Leave);
    Ok(())
}

/// The two trips of the discs above a tower's bottom one: out of its way, and back on top of it.
fn halves(Move { disc, from, to }: Move) -> [Move; 2] {
    let via = 6 - from - to;
    [
        Move {
            disc: disc - 1,
            from,
            to: via,
        },
        Move {
            disc: disc - 1,
            from: via,
            to,
        },
    ]
}

/// Writes the same text as [`write_recursively`], 64 KiB at a time. O(2^n) bytes, in O(1) memory.
///
/// A sub-tower's text depends only on its height and its two pegs, so six blocks hold it all.
pub fn write_by_blocks(n: u32, out: &mut impl Write) -> io::Result<()> {
    blocks(n, out, &mut ())
}

pub(crate) fn blocks(
    n: u32,
    out: &mut impl Write,
    observer: &mut impl Observer<Event>,
) -> io::Result<()> {
    if n == 0 {
        return Ok(());
    }
    // Small towers have small blocks, as building one costs more than copying it does.
    let height = n.saturating_sub(4).max(n / 2).min(BLOCK_HEIGHT);
    let mut cache = Blocks {
        height,
        texts: Default::default(),
    };
    cache.write(
        Move {
            disc: n,
            from: 1,
            to: 3,
        },
        None,
        out,
        observer,
    )
}

struct Blocks {
    height: u32,
    /// By source and target peg. Each ends in room for the move that follows the block.
    texts: [[Vec<u8>; 3]; 3],
}

impl Blocks {
    /// Writes a tower's moves, and then the move `next`.
    fn write(
        &mut self,
        tower: Move,
        next: Option<Move>,
        out: &mut impl Write,
        observer: &mut impl Observer<Event>,
    ) -> io::Result<()> {
        if tower.disc == self.height {
            observer.see(Event::Copied(tower));
            let text = &mut self.texts[usize::from(tower.from - 1)][usize::from(tower.to - 1)];
            if text.is_empty() {
                recursive(tower.disc, tower.from, tower.to, text, &mut ())?;
                text.extend([0; 4]);
            }
            let end = text.len() - 4;
            let Some(next) = next else {
                return out.write_all(&text[..end]);
            };
            text[end..].copy_from_slice(&line(next.from, next.to));
            return out.write_all(text);
        }
        let [aside, back] = halves(tower);
        observer.see(Event::Enter(tower));
        self.write(aside, Some(tower), out, observer)?;
        observer.see(Event::Moved(tower));
        self.write(back, next, out, observer)?;
        observer.see(Event::Leave);
        Ok(())
    }
}
