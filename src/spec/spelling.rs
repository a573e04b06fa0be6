//! How tokens and lines are put together.

/// Whether a field touches its neighbours, with no space between.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Joins {
    pub before: bool,
    pub after: bool,
}

impl Joins {
    pub(crate) const NONE: Joins = Joins {
        before: false,
        after: false,
    };
}

pub(crate) fn write_letter(text: &mut Vec<u8>, letter: char) {
    text.extend_from_slice(letter.encode_utf8(&mut [0; 4]).as_bytes());
}

/// Takes back the space that every token is written with.
#[inline]
pub(crate) fn join(text: &mut Vec<u8>) {
    text.pop_if(|last| *last == b' ');
}

#[inline]
pub(crate) fn end_line(text: &mut Vec<u8>) {
    join(text);
    text.push(b'\n');
}
