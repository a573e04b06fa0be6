//! Reading and writing the built-in problems' numbers.

pub(super) fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace)
        .filter(|token| !token.is_empty())
}

/// The output's one token, if that is all there is and it is made of digits.
pub(super) fn only_digits(text: &[u8]) -> Option<&[u8]> {
    Some(text.trim_ascii())
        .filter(|token| !token.is_empty() && token.iter().all(u8::is_ascii_digit))
}

/// Appends the numbers as a line.
pub(super) fn write_line<T: itoa::Integer>(
    text: &mut Vec<u8>,
    numbers: impl IntoIterator<Item = T>,
) {
    for number in numbers {
        text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
        text.push(b' ');
    }
    text.pop();
    text.push(b'\n');
}
