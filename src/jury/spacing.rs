//! Tidying the blanks of inputs and outputs.

/// Text with no blanks at the ends of its lines, and one line end after the last.
pub(super) fn tidied(text: &[u8]) -> Vec<u8> {
    let text = text.trim_ascii_end();
    if text.is_empty() {
        return Vec::new();
    }
    let line_end = if text.contains(&b'\n') { b'\n' } else { b'\r' };
    text.split(|&byte| byte == line_end)
        .flat_map(|line| line.trim_ascii_end().iter().copied().chain([b'\n']))
        .collect()
}

/// Text whose last line has its line end.
pub(super) fn ended(mut text: Vec<u8>) -> Vec<u8> {
    if text.last().is_some_and(|&last| last != b'\n') {
        text.push(b'\n');
    }
    text
}

pub(super) fn without_blank_lines(text: &[u8]) -> Vec<u8> {
    text.split_inclusive(|&byte| byte == b'\n')
        .filter(|line| line != b"\n")
        .flatten()
        .copied()
        .collect()
}
