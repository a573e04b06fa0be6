//! Keeps the warden's code from counting as a program's memory.
//!
//! The peak that Linux reports includes what a process held between `fork` and `exec`. There it runs a
//! dozen scattered bits of the warden, and for each Linux may map the whole block (folio) in which it
//! caches that part of the file, up to 2 MB. That alone can pass a limit of 4 MB. Linux does not do so
//! for a block that is larger than the mapping.

use std::ops::Range;

/// Just under a block of 32 pages. Smaller pieces gain nothing, as any fault may map 16.
const PAGES_A_PIECE: usize = 31;

/// Cuts this process's read-only mappings of files into small pieces.
pub(super) fn split_mapped_files() {
    let piece = PAGES_A_PIECE * rustix::param::page_size();
    let maps = std::fs::read("/proc/self/maps").unwrap_or_default();
    for mapping in String::from_utf8_lossy(&maps)
        .lines()
        .filter_map(read_only_file)
    {
        // Neighbours stay apart only if they differ, so every other piece is left out of core dumps.
        for start in mapping.clone().skip(piece).step_by(2 * piece) {
            let length = piece.min(mapping.end - start);
            // SAFETY: this advice changes neither the memory nor the access to it.
            unsafe { libc::madvise(start as *mut libc::c_void, length, libc::MADV_DONTDUMP) };
        }
    }
}

/// The addresses in a line of `maps`, if it is of a file that is not written to.
fn read_only_file(line: &str) -> Option<Range<usize>> {
    let (addresses, rest) = line.split_once(' ')?;
    let (start, end) = addresses.split_once('-')?;
    let address = |digits| usize::from_str_radix(digits, 16).ok();
    (rest.starts_with("r-") && rest.contains(" /")).then_some(address(start)?..address(end)?)
}
