//! Arithmetic on earlier names: bounds, counts and conditions.

use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    Gcd,
    Equal,
    Unequal,
    Less,
    AtMost,
    And,
    Or,
}

/// A real is held as an integer, in units of its last decimal. True is 1 and false is 0.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Expr {
    Number(i128),
    /// The latest value of the field with this slot.
    Name(usize),
    Binary(Operator, Box<[Expr; 2]>),
    Element(Box<Element>),
}

/// `A[i]` or `G[r][c]`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Element {
    /// The slot that says where the values are kept, among the names.
    pub kept: usize,
    /// Each index, from 1, and the greatest that it may be.
    pub indices: Vec<[Expr; 2]>,
    /// Present if the values are places in it. An element is then its letter's code.
    pub alphabet: Option<Arc<[char]>>,
    pub range: Interval,
}

impl Element {
    fn value(&self, names: &[i128]) -> Option<i128> {
        let place = self
            .indices
            .iter()
            .try_fold(0usize, |place, [index, size]| {
                let index = index.count(names)?.checked_sub(1)?;
                let size = size.count(names)?;
                if index >= size {
                    return None;
                }
                place.checked_mul(size)?.checked_add(index)
            })?;
        let value = *names.get(usize::try_from(names[self.kept]).ok()?.checked_add(place)?)?;
        self.alphabet.as_ref().map_or(Some(value), |alphabet| {
            alphabet
                .get(usize::try_from(value).ok()?)
                .map(|&letter| u32::from(letter).into())
        })
    }
}

/// The least and the greatest that a value can be.
pub(crate) type Interval = (i128, i128);

const ANYTHING: Interval = (-i128::MAX, i128::MAX);

impl Operator {
    /// `None` for an overflow, a division by zero or a negative power.
    pub(crate) fn apply(self, a: i128, b: i128) -> Option<i128> {
        let value = match self {
            Operator::Add => a.checked_add(b)?,
            Operator::Subtract => a.checked_sub(b)?,
            Operator::Multiply => a.checked_mul(b)?,
            Operator::Divide => a.checked_div(b)?,
            Operator::Remainder => a.checked_rem(b)?,
            Operator::Power => a.checked_pow(b.try_into().ok()?)?,
            Operator::Min => a.min(b),
            Operator::Max => a.max(b),
            Operator::Gcd => {
                std::iter::successors(Some((a.abs(), b.abs())), |&(a, b)| {
                    Some((b, a.checked_rem(b)?))
                })
                .last()?
                .0
            }
            Operator::Equal => (a == b).into(),
            Operator::Unequal => (a != b).into(),
            Operator::Less => (a < b).into(),
            Operator::AtMost => (a <= b).into(),
            Operator::And => (a != 0 && b != 0).into(),
            Operator::Or => (a != 0 || b != 0).into(),
        };
        (value != i128::MIN).then_some(value)
    }

    /// Bounds on the result, which may be loose but are never wrong.
    pub(crate) fn interval(self, (a, b): Interval, (c, d): Interval) -> Interval {
        if let Some(value) = (a == b && c == d).then(|| self.apply(a, c)).flatten() {
            return (value, value);
        }
        let reach = a.abs().max(b.abs());
        let corner = match self {
            Operator::Add => {
                return (
                    a.saturating_add(c).max(-i128::MAX),
                    b.saturating_add(d).max(-i128::MAX),
                );
            }
            Operator::Subtract => i128::saturating_sub,
            Operator::Multiply => i128::saturating_mul,
            Operator::Min | Operator::And => Ord::min,
            Operator::Max | Operator::Or => Ord::max,
            Operator::Divide if c.min(d) > 0 || c.max(d) < 0 => i128::saturating_div,
            Operator::Power if a.min(b) >= 0 && c.min(d) >= 0 && (a >= 1 || c >= 1) => {
                |base: i128, power: i128| base.saturating_pow(power.min(128) as u32)
            }
            Operator::Divide | Operator::Remainder => return (-reach, reach),
            Operator::Power => return ANYTHING,
            Operator::Gcd if a > 0 && c > 0 => return (1, b.min(d)),
            Operator::Gcd => return (0, reach.max(c.abs()).max(d.abs())),
            Operator::Less => return ((b < c).into(), (a < d).into()),
            Operator::AtMost => return ((b <= c).into(), (a <= d).into()),
            Operator::Equal => return (0, (a <= d && c <= b).into()),
            Operator::Unequal => return ((b < c || d < a).into(), 1),
        };
        let corners = [corner(a, c), corner(a, d), corner(b, c), corner(b, d)]
            .map(|value| value.max(-i128::MAX));
        corners
            .into_iter()
            .fold((i128::MAX, -i128::MAX), |(low, high), value| {
                (low.min(value), high.max(value))
            })
    }
}

impl Expr {
    pub(crate) fn binary(operator: Operator, left: Expr, right: Expr) -> Expr {
        Expr::Binary(operator, Box::new([left, right]))
    }

    #[inline]
    pub(crate) fn value(&self, names: &[i128]) -> Option<i128> {
        match self {
            Expr::Number(number) => Some(*number),
            Expr::Name(slot) => Some(names[*slot]),
            Expr::Binary(operator, sides) => Self::combine(*operator, sides, names),
            Expr::Element(element) => element.value(names),
        }
    }

    fn combine(operator: Operator, [left, right]: &[Expr; 2], names: &[i128]) -> Option<i128> {
        match (operator, left.value(names)?) {
            (Operator::And, 0) => Some(0),
            (Operator::Or, 1) => Some(1),
            (_, left) => operator.apply(left, right.value(names)?),
        }
    }

    /// The value as a number of things.
    pub(crate) fn count(&self, names: &[i128]) -> Option<usize> {
        self.value(names)?.try_into().ok()
    }

    /// Bounds on the value, which may be loose but are never wrong.
    pub(crate) fn interval(&self, names: &[Interval]) -> Interval {
        match self {
            Expr::Number(number) => (*number, *number),
            Expr::Name(slot) => names[*slot],
            Expr::Element(element) => element.range,
            Expr::Binary(operator, sides) => {
                operator.interval(sides[0].interval(names), sides[1].interval(names))
            }
        }
    }

    /// How many operators and indices it has.
    pub(crate) fn size(&self) -> usize {
        match self {
            Expr::Number(_) | Expr::Name(_) => 0,
            Expr::Binary(_, sides) => 1 + sides.iter().map(Expr::size).sum::<usize>(),
            Expr::Element(element) => {
                1 + element
                    .indices
                    .iter()
                    .flatten()
                    .map(Expr::size)
                    .sum::<usize>()
            }
        }
    }

    /// The slots that the expression reads, from left to right.
    pub(crate) fn slots(&self) -> Vec<usize> {
        match self {
            Expr::Number(_) => Vec::new(),
            Expr::Name(slot) => vec![*slot],
            Expr::Element(element) => element
                .indices
                .iter()
                .flatten()
                .flat_map(Expr::slots)
                .chain([element.kept])
                .collect(),
            Expr::Binary(_, sides) => sides.iter().flat_map(Expr::slots).collect(),
        }
    }
}
