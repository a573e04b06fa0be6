//! Holding a function's result against the right one, as values.

use super::value::Value;
use crate::words::{Text, call as say, excerpt};

/// How far a result may be from the right one.
#[derive(Clone, Copy)]
pub(crate) struct Leeway {
    /// The absolute and the relative error of any number, if the problem states them.
    pub errors: Option<(f64, f64)>,
    pub ignores_case: bool,
}

/// The error of a real where none is stated: enough for another order of adding, and no more.
const USUAL_ERROR: f64 = 1e-9;

/// The relative error of a real where the right result is a whole number.
const WHOLE_ERROR: f64 = 1e-14;

/// How two results differ.
pub(crate) struct Difference {
    pub reason: Text,
    /// Whether the result is another kind of thing altogether.
    pub is_of_type: bool,
}

/// Whether an output is a value that a function may return.
#[inline]
pub(crate) fn is_result(output: &[u8]) -> bool {
    fn is_proper(value: &Value) -> bool {
        match value {
            Value::Other(_) => false,
            Value::List(items) => items.iter().all(is_proper),
            _ => true,
        }
    }
    !output.is_empty()
        && output
            .iter()
            .all(|byte| byte.is_ascii_digit() || b"-[], \n".contains(byte))
        || is_proper(&Value::of_result(output))
}

/// None if the result is right.
pub(crate) fn difference(expected: &[u8], output: &[u8], leeway: Leeway) -> Option<Difference> {
    if output.is_empty() {
        return Some(Difference {
            reason: say::never_returned(),
            is_of_type: true,
        });
    }
    differs(
        &Value::of_result(expected),
        &Value::of_result(output),
        &mut Vec::new(),
        leeway,
    )
}

fn kind(value: &Value) -> Text {
    match value {
        Value::Integer(_) => say::an_integer(),
        Value::Real(_) => say::a_real(),
        Value::Boolean(_) => say::a_boolean(),
        Value::String(_) => say::a_string(),
        Value::List(_) => say::a_list(),
        Value::Other(_) => say::no_value(),
    }
}

/// `path` holds the indices that lead to these two.
fn differs(
    expected: &Value,
    actual: &Value,
    path: &mut Vec<usize>,
    leeway: Leeway,
) -> Option<Difference> {
    let place = |path: &[usize]| match path {
        [] => say::the_result(),
        _ => say::item_of_result(
            path.iter()
                .map(|index| format!("[{index}]"))
                .collect::<String>(),
        ),
    };
    let shown = |value: &Value| excerpt(value.json().as_bytes());
    let is_same = match (expected, actual) {
        (Value::List(wanted), Value::List(found)) => {
            for (index, (wanted, found)) in wanted.iter().zip(found).enumerate() {
                path.push(index);
                if let Some(difference) = differs(wanted, found, path, leeway) {
                    return Some(difference);
                }
                path.pop();
            }
            return (wanted.len() != found.len()).then(|| Difference {
                reason: say::other_length(place(path), wanted.len(), found.len()),
                is_of_type: false,
            });
        }
        (Value::Integer(a), Value::Integer(b)) if leeway.errors.is_none() => a == b,
        (Value::Integer(a) | Value::Real(a), Value::Integer(b) | Value::Real(b)) => {
            a == b || are_close(a, b, leeway)
        }
        (Value::String(a), Value::String(b)) => {
            a == b || leeway.ignores_case && a.eq_ignore_ascii_case(b)
        }
        (Value::Boolean(a), Value::Boolean(b)) => a == b,
        (_, Value::Other(name)) if name == "null" && path.is_empty() => {
            return Some(Difference {
                reason: say::returned_nothing(kind(expected)),
                is_of_type: true,
            });
        }
        _ => {
            return Some(Difference {
                reason: say::wrong_type(place(path), kind(expected), kind(actual), shown(actual)),
                is_of_type: true,
            });
        }
    };
    (!is_same).then(|| Difference {
        reason: say::other_value(place(path), shown(expected), shown(actual)),
        is_of_type: false,
    })
}

fn are_close(expected: &str, actual: &str, leeway: Leeway) -> bool {
    let (Ok(a), Ok(b)) = (expected.parse::<f64>(), actual.parse::<f64>()) else {
        return false;
    };
    let exactly = |text: &str, value: f64| {
        text.parse::<i128>()
            .ok()
            .or((value.fract() == 0.0 && value.abs() < 1e38).then_some(value as i128))
    };
    match (leeway.errors, exactly(expected, a), exactly(actual, b)) {
        (Some((absolute, relative)), ..) => (a - b).abs() <= absolute.max(relative * a.abs()),
        // A relative error would pass a large whole number that is off by one.
        (None, Some(a), Some(b)) => a == b,
        // Nor may it hide a fraction that `/` left where `//` was meant.
        (None, Some(_), None) => (a - b).abs() <= (WHOLE_ERROR * a.abs()).clamp(USUAL_ERROR, 0.25),
        (None, ..) => (a - b).abs() <= (USUAL_ERROR * a.abs()).clamp(USUAL_ERROR, 0.25),
    }
}
