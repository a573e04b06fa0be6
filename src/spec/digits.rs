//! Numbers as text, and back. A real is held as an integer, in units of its last decimal.

/// A token as a number, in units of its last allowed decimal.
#[inline]
pub(crate) fn read_number(token: &[u8], decimals: u32) -> Option<i128> {
    if decimals == 0 && (1..=18).contains(&token.len()) && token.iter().all(u8::is_ascii_digit) {
        return Some(
            token
                .iter()
                .fold(0, |value, digit| value * 10 + u64::from(digit - b'0'))
                .into(),
        );
    }
    let unsigned = token
        .strip_prefix(b"-")
        .or(token.strip_prefix(b"+"))
        .unwrap_or(token);
    let (whole, fraction) = match unsigned.iter().position(|&byte| byte == b'.') {
        Some(point) if decimals > 0 => (&unsigned[..point], &unsigned[point + 1..]),
        _ => (unsigned, &[][..]),
    };
    let mut digits = whole.iter().chain(fraction);
    if whole.is_empty()
        || fraction.len() > decimals as usize
        || !digits.clone().all(u8::is_ascii_digit)
    {
        return None;
    }
    let value = digits.try_fold(0i128, |value, digit| {
        value.checked_mul(10)?.checked_add((digit - b'0').into())
    });
    let value =
        value.and_then(|value| value.checked_mul(10i128.pow(decimals - fraction.len() as u32)));
    value.map(|value| if token[0] == b'-' { -value } else { value })
}

/// Appends a number that is held in units of its last decimal.
#[inline]
pub(crate) fn write_number(text: &mut Vec<u8>, value: i128, decimals: u32) {
    let mut digits = itoa::Buffer::new();
    match i64::try_from(value) {
        Ok(value) if decimals == 0 => text.extend_from_slice(digits.format(value).as_bytes()),
        _ if decimals == 0 => text.extend_from_slice(digits.format(value).as_bytes()),
        _ => {
            let unit = 10i128.pow(decimals);
            let sign = if value < 0 { "-" } else { "" };
            let width = decimals as usize;
            text.extend(
                format!(
                    "{sign}{}.{:0width$}",
                    value.abs() / unit,
                    value.abs() % unit
                )
                .bytes(),
            );
        }
    }
}

/// The same, with zeros in front until its whole part has `width` digits.
#[inline]
pub(crate) fn write_padded(text: &mut Vec<u8>, value: i128, decimals: u32, width: u8) {
    let first = text.len() + usize::from(value < 0);
    write_number(text, value, decimals);
    if width > 0 {
        let digits = text[first..]
            .iter()
            .take_while(|&&byte| byte != b'.')
            .count();
        text.splice(first..first, (digits..width.into()).map(|_| b'0'));
    }
}

/// A bound as people write it: `10^18` for a long power of ten.
pub(crate) fn bound_text(bound: i128, decimals: u32) -> String {
    match bound.unsigned_abs().checked_ilog10() {
        Some(power @ 7..) if decimals == 0 && 10u128.pow(power) == bound.unsigned_abs() => {
            format!("{}10^{power}", if bound < 0 { "-" } else { "" })
        }
        _ => {
            let mut text = Vec::new();
            write_number(&mut text, bound, decimals);
            String::from_utf8_lossy(&text).into_owned()
        }
    }
}
