//! Telling a runtime's markers from the program's own output.

use crate::run::{MARKER_CLOSING as CLOSING, MARKER_OPENING as OPENING};

pub(super) struct Marker<'a> {
    pub tag: u8,
    pub text: &'a [u8],
    /// How much the program had printed by then.
    pub printed: usize,
}

impl Marker<'_> {
    /// The numbers that its text begins with. Those that it lacks are 0.
    pub(super) fn numbers<const N: usize>(&self) -> [i64; N] {
        let mut words = self.text.split(|&byte| byte == b' ');
        [(); N].map(|()| {
            words
                .next()
                .and_then(|word| str::from_utf8(word).ok()?.parse().ok())
                .unwrap_or(0)
        })
    }
}

/// The program's own output, and the markers.
pub(super) fn parted(mut mixed: &[u8]) -> (Vec<u8>, Vec<Marker<'_>>) {
    let mut output = Vec::new();
    let mut markers = Vec::new();
    while let Some(start) = mixed.windows(2).position(|pair| pair == OPENING) {
        output.extend_from_slice(&mixed[..start]);
        let rest = &mixed[start + 2..];
        let end = rest
            .iter()
            .position(|&byte| byte == CLOSING)
            .unwrap_or(rest.len());
        if let Some((&tag, text)) = rest[..end].split_first() {
            markers.push(Marker {
                tag,
                text,
                printed: output.len(),
            });
        }
        mixed = rest.get(end + 1..).unwrap_or_default();
    }
    output.extend_from_slice(mixed);
    (output, markers)
}
