//! Arithmetic on earlier names: bounds, counts and conditions.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    Equal,
    Unequal,
    Less,
    AtMost,
    And,
    Or,
}

/// A real is held as an integer, in units of its last decimal. True is 1 and false is 0.
#[derive(Clone, Debug)]
pub(super) enum Expr {
    Number(i128),
    /// The latest value of the field with this slot.
    Name(usize),
    Binary(Operator, Box<[Expr; 2]>),
}

/// The least and the greatest that a value can be.
pub(super) type Interval = (i128, i128);

const ANYTHING: Interval = (-i128::MAX, i128::MAX);

impl Operator {
    /// `None` for an overflow, a division by zero or a negative power.
    pub(super) fn apply(self, a: i128, b: i128) -> Option<i128> {
        let value = match self {
            Operator::Add => a.checked_add(b)?,
            Operator::Subtract => a.checked_sub(b)?,
            Operator::Multiply => a.checked_mul(b)?,
            Operator::Divide => a.checked_div(b)?,
            Operator::Remainder => a.checked_rem(b)?,
            Operator::Power => a.checked_pow(b.try_into().ok()?)?,
            Operator::Min => a.min(b),
            Operator::Max => a.max(b),
            Operator::Equal => (a == b).into(),
            Operator::Unequal => (a != b).into(),
            Operator::Less => (a < b).into(),
            Operator::AtMost => (a <= b).into(),
            Operator::And => (a != 0 && b != 0).into(),
            Operator::Or => (a != 0 || b != 0).into(),
        };
        (value != i128::MIN).then_some(value)
    }
}

impl Expr {
    #[inline]
    pub(super) fn value(&self, names: &[i128]) -> Option<i128> {
        match self {
            Expr::Number(number) => Some(*number),
            Expr::Name(slot) => Some(names[*slot]),
            Expr::Binary(operator, sides) => Self::combine(*operator, sides, names),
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
    pub(super) fn count(&self, names: &[i128]) -> Option<usize> {
        self.value(names)?.try_into().ok()
    }

    /// Bounds on the value, which may be loose but are never wrong.
    pub(super) fn interval(&self, names: &[Interval]) -> Interval {
        let (operator, (a, b), (c, d)) = match self {
            Expr::Number(number) => return (*number, *number),
            Expr::Name(slot) => return names[*slot],
            Expr::Binary(operator, sides) => (
                *operator,
                sides[0].interval(names),
                sides[1].interval(names),
            ),
        };
        let reach = a.abs().max(b.abs());
        let corner = match operator {
            Operator::Add => i128::saturating_add,
            Operator::Subtract => i128::saturating_sub,
            Operator::Multiply => i128::saturating_mul,
            Operator::Min => Ord::min,
            Operator::Max => Ord::max,
            Operator::Divide if c > 0 || d < 0 => i128::saturating_div,
            Operator::Power if a >= 1 && c >= 0 => {
                |base: i128, power: i128| base.saturating_pow(power.min(128) as u32)
            }
            Operator::Divide | Operator::Remainder => return (-reach, reach),
            Operator::Power => return ANYTHING,
            _ => return (0, 1),
        };
        let corners = [corner(a, c), corner(a, d), corner(b, c), corner(b, d)]
            .map(|value| value.max(-i128::MAX));
        corners
            .into_iter()
            .fold((i128::MAX, -i128::MAX), |(low, high), value| {
                (low.min(value), high.max(value))
            })
    }

    /// The slots that the expression reads, from left to right.
    pub(super) fn slots(&self) -> Vec<usize> {
        match self {
            Expr::Number(_) => Vec::new(),
            Expr::Name(slot) => vec![*slot],
            Expr::Binary(_, sides) => sides.iter().flat_map(Expr::slots).collect(),
        }
    }
}
