//! Rules from comparisons, whether a chain's signs or a sentence's words make them.

use super::chains::{Chain, Side};
use super::formula::{Formula, Measure, Term};
use super::layout::Kind;
use super::patterns::pattern;
use super::reading::{Place, Reading};
use super::rules::{Claim, plus};
use crate::spec::{Expr, Operator};

/// A number of more digits than this is read as a word.
pub(super) const MOST_DIGITS: i128 = 36;

/// One side of a comparison.
#[derive(Clone, Debug)]
pub(super) struct Operand {
    pub expr: Expr,
    pub measure: Measure,
    /// Whether words named it, which may mean more columns than they should.
    pub is_vague: bool,
}

impl Operand {
    pub(super) fn exact(expr: Expr) -> Operand {
        Operand {
            expr,
            measure: Measure::Value,
            is_vague: false,
        }
    }

    fn column(&self) -> Option<usize> {
        match self.expr {
            Expr::Name(column) => Some(column),
            _ => None,
        }
    }
}

impl Reading {
    pub(super) fn operands(&self, formula: &Formula, place: Place) -> Vec<Operand> {
        let terms = formula.terms();
        let measure = match formula.as_term() {
            Some(term) => term.measure,
            None if terms.iter().any(|it| it.measure == Measure::Sum) => Measure::Sum,
            None => Measure::Value,
        };
        let readings = self.readings(formula, place).into_iter();
        readings
            .map(|expr| Operand {
                expr,
                measure,
                is_vague: false,
            })
            .collect()
    }

    /// What a phrase without a name measures.
    pub(super) fn operands_called(&self, phrase: &str, place: Place) -> Vec<Operand> {
        let is_length = pattern!("길이|자릿수|글자 ?수|length").is_match(phrase);
        // A road's length is its value, and only a number's own is that of its digits.
        let is_of_digits =
            pattern!("(?:^| )(?:수|숫자|정수)의 (?:최대 )?길이|자릿수").is_match(phrase);
        let operand = |at: usize| {
            let column = &self.layout.columns[at];
            let measure = match () {
                () if pattern!("의 (?:총 ?)?합|총합|(?i:sum of|total)").is_match(phrase) => {
                    Measure::Sum
                }
                () if pattern!("절[댓대]값|absolute").is_match(phrase) => Measure::Bars,
                () if is_length
                    && !self.layout.is_count(at)
                    && (column.is_wordy() || is_of_digits && !column.phrase.contains("길이")) =>
                {
                    Measure::Length
                }
                () => Measure::Value,
            };
            Operand {
                expr: Expr::Name(at),
                measure,
                is_vague: true,
            }
        };
        self.called(phrase, place)
            .into_iter()
            .map(operand)
            .collect()
    }

    /// Adds that `low` is less than `high` by at least `gap`. False if that cannot be said.
    pub(super) fn compare(
        &mut self,
        sentence: usize,
        low: &Operand,
        high: &Operand,
        gap: i128,
    ) -> bool {
        let is_weak = low.is_vague || high.is_vague;
        let Some(claims) = self.claims(low, high, gap) else {
            return false;
        };
        for claim in claims {
            self.add(sentence, claim, is_weak);
        }
        true
    }

    fn claims(&mut self, low: &Operand, high: &Operand, gap: i128) -> Option<Vec<Claim>> {
        self.take_as_real(low, high);
        self.take_as_real(high, low);
        let (least, most) = self.in_one_unit(low, high)?;
        let kind = |side: &Operand| side.column().map(|it| self.layout.columns[it].kind);
        let is_word = |side: &Operand| matches!(kind(side), Some(Kind::Word | Kind::Text));
        let (raised, lowered) = (plus(least.clone(), gap), plus(most.clone(), -gap));
        Some(match (low.measure, high.measure, low.column()) {
            _ if least.slots().is_empty() && most.slots().is_empty() => Vec::new(),
            (Measure::Sum, Measure::Sum, _) => return None,
            (Measure::Sum, ..) => vec![Claim::SumAtMost(least, lowered)],
            (_, Measure::Sum, _) => {
                return least
                    .value(&vec![2; self.layout.columns.len()])
                    .filter(|it| *it <= 1)
                    .map(|_| Vec::new());
            }
            (Measure::Length, _, Some(column)) if self.is_plain_number(column) => {
                vec![Claim::Digits(
                    column,
                    lowered.slots().is_empty().then(|| lowered.value(&[]))??,
                )]
            }
            (_, Measure::Length, _) if high.column().is_some_and(|it| self.is_plain_number(it)) => {
                return (raised == Expr::Number(1)).then(Vec::new);
            }
            (Measure::Bars, _, Some(_)) if !is_word(low) => {
                let negated = match &lowered {
                    Expr::Number(number) => Expr::Number(-number),
                    other => Expr::binary(Operator::Subtract, Expr::Number(0), other.clone()),
                };
                vec![
                    Claim::AtMost(least.clone(), lowered),
                    Claim::AtMost(negated, least),
                ]
            }
            (_, Measure::Bars, _) if !is_word(high) && raised == Expr::Number(0) => Vec::new(),
            (_, Measure::Bars, _) if !is_word(high) && raised == Expr::Number(1) => {
                vec![Claim::Unequal(most, Expr::Number(0))]
            }
            (_, Measure::Bars, _) if kind(high) == Some(Kind::Integer) && !self.is_function => {
                return None;
            }
            (Measure::Value, _, Some(column)) if long_digits(&most).is_some() => {
                vec![Claim::Digits(column, long_digits(&most)?)]
            }
            _ if [low, high].iter().any(|it| {
                is_word(it) && it.measure == Measure::Value && !it.is_vague && self.is_numeral(it)
            }) =>
            {
                return None;
            }
            _ if [&least, &most]
                .iter()
                .any(|it| it.slots().is_empty() && it.value(&[]).is_none()) =>
            {
                return None;
            }
            _ if least.slots().is_empty() => vec![Claim::AtMost(raised, most)],
            _ => vec![Claim::AtMost(least, lowered)],
        })
    }

    /// A column that is compared with a fraction is real, though a sample may show only whole values of it.
    fn take_as_real(&mut self, side: &Operand, other: &Operand) {
        if let Some(column) = side.column()
            && self.layout.columns[column].kind == Kind::Integer
            && !self.layout.is_count(column)
            && let Some(decimals) = decimals(&other.expr)
        {
            self.layout.columns[column].kind = Kind::Real(decimals);
        }
    }

    /// Both sides in units of a real's last decimal, if one is a real. None if they cannot be compared.
    fn in_one_unit(&self, low: &Operand, high: &Operand) -> Option<(Expr, Expr)> {
        let kind = |side: &Operand| side.column().map(|it| self.layout.columns[it].kind);
        let (mut least, mut most) = (low.expr.clone(), high.expr.clone());
        match (kind(low), kind(high)) {
            (Some(Kind::Real(own)), Some(Kind::Real(other))) if own == other => {}
            (Some(Kind::Real(decimals)), _) => most = scaled(&most, decimals)?,
            (_, Some(Kind::Real(decimals))) => least = scaled(&least, decimals)?,
            _ if [&least, &most]
                .iter()
                .flat_map(|it| it.slots())
                .any(|it| matches!(self.layout.columns[it].kind, Kind::Real(_) | Kind::Bool)) =>
            {
                return None;
            }
            _ => {}
        }
        Some((least, most))
    }

    /// Whether it is a number that stands for no length.
    fn is_plain_number(&self, at: usize) -> bool {
        let column = &self.layout.columns[at];
        column.kind == Kind::Integer && !self.layout.is_count(at)
    }

    /// Whether it is a word of digits, whose value may be meant and not its length.
    fn is_numeral(&self, operand: &Operand) -> bool {
        let seen = operand
            .column()
            .map_or(&[][..], |it| &self.layout.columns[it].seen);
        !seen.is_empty() && seen.iter().all(|token| token.parse::<f64>().is_ok())
    }

    pub(super) fn read_chains(&mut self) {
        for sentence in 0..self.said.len() {
            for chain in self.said[sentence].chains.clone() {
                self.define(sentence, &chain);
            }
        }
        for sentence in 0..self.said.len() {
            for chain in self.said[sentence].chains.clone() {
                let may_be_a_rule =
                    self.said[sentence].is_binding() || self.fixes_an_item(sentence, &chain);
                if !self.read_chain(sentence, &chain) && may_be_a_rule {
                    self.unread.push(sentence);
                }
            }
        }
    }

    /// Whether a story says the like of `m_1 = 0` of a list, outside an example.
    fn fixes_an_item(&self, sentence: usize, chain: &Chain) -> bool {
        let ([Side::Formulas(left), Side::Formulas(right)], ['=']) =
            (&chain.sides[..], &chain.signs[..])
        else {
            return false;
        };
        let is_listed = |term: &Term| {
            self.columns_where(|at, column| {
                !self.layout.is_single(at)
                    && column
                        .term
                        .as_ref()
                        .is_some_and(|own| own.base == term.base)
            })
        };
        let said = &self.said[sentence];
        said.chains.len() == 1
            && matches!(right[..], [Formula::Number(_)])
            && !pattern!("예를|면|(?i:example|instance|\\bif\\b)").is_match(&said.sentence.text)
            && left[0]
                .as_term()
                .is_some_and(|term| term.index == "1" && !is_listed(term).is_empty())
    }

    /// Takes `N = |S|` as a name for that.
    fn define(&mut self, sentence: usize, chain: &Chain) {
        let place = (sentence, chain.range.start);
        for (sides, _) in chain
            .sides
            .windows(2)
            .zip(&chain.signs)
            .filter(|(_, sign)| **sign == '=')
        {
            let [Side::Formulas(left), Side::Formulas(right)] = sides else {
                continue;
            };
            for (name, meaning) in [(&left[0], &right[0]), (&right[0], &left[0])] {
                if let Some(term) = name
                    .as_term()
                    .filter(|it| self.quantities(it, place).is_empty() && !it.is_counter())
                    && let [meaning] = &self.readings(meaning, place)[..]
                    && !meaning.slots().is_empty()
                {
                    self.aliases.push((term.name(), meaning.clone()));
                }
            }
        }
    }

    /// The operands at one place in a chain. `None` if any of it is unknown.
    fn side(&self, side: &Side, place: Place) -> Option<Vec<Operand>> {
        let sentence = &self.said[place.0].sentence;
        let all = match side {
            Side::Formulas(formulas) => {
                formulas.iter().map(|it| self.operands(it, place)).collect()
            }
            Side::Phrase(phrase) => match &sentence.formulas(phrase)[..] {
                [formula]
                    if pattern!("^[^가-힣]*(?:의 )?(?:값|크기|원소)? ?$").is_match(phrase) =>
                {
                    vec![self.operands(formula, place)]
                }
                [] => vec![self.operands_called(phrase, place)],
                _ => return None,
            },
        };
        (!all.iter().any(Vec::is_empty)).then(|| all.concat())
    }

    fn read_chain(&mut self, sentence: usize, chain: &Chain) -> bool {
        let place = (sentence, chain.range.start);
        if let Some(claim) = self.of_a_square_table(chain, place) {
            self.add(sentence, claim, false);
            return true;
        }
        let mut sides = Vec::from_iter(chain.sides.iter().map(|side| self.side(side, place)));
        let terms = |side: &Side| match side {
            Side::Formulas(formulas) => {
                Vec::from_iter(formulas.iter().flat_map(Formula::terms).cloned())
            }
            Side::Phrase(_) => Vec::new(),
        };
        let mut unknown = chain
            .sides
            .iter()
            .zip(&sides)
            .filter(|(_, it)| it.is_none())
            .map(|(side, _)| terms(side))
            .peekable();
        // As in `1 ≤ i ≤ N`, which only says what `i` runs over.
        let bounds_a_list = sides
            .iter()
            .flatten()
            .flatten()
            .flat_map(|it| it.expr.slots())
            .any(|it| !self.layout.is_single(it));
        if unknown.peek().is_some()
            && !bounds_a_list
            && unknown.all(|terms| !terms.is_empty() && terms.iter().all(Term::is_counter))
        {
            return true;
        }
        if !self.said[sentence].is_binding()
            && (chain.signs.contains(&'=') || chain.signs.len() < 2)
            || self.is_conditional(sentence, chain)
        {
            return false;
        }
        self.name_the_unnamed(chain, &mut sides, place);
        let mut is_whole = sides.iter().all(Option::is_some);
        for (start, end) in
            (0..sides.len()).flat_map(|start| (start + 1..sides.len()).map(move |end| (start, end)))
        {
            let (Some(left), Some(right)) = (&sides[start], &sides[end]) else {
                continue;
            };
            for (a, b) in left.iter().flat_map(|a| right.iter().map(move |b| (a, b))) {
                // In `1 ≤ A_i < A_i` the first bound says all.
                let mut between = sides[start + 1..end].iter().flatten().flatten();
                if between.any(|it| it.expr == a.expr || it.expr == b.expr) {
                    continue;
                }
                let is_said = self.relate(sentence, a, &chain.signs[start..end], b);
                is_whole &= is_said || end > start + 1;
            }
        }
        is_whole
    }

    /// `C_ij = C_ji` and `C_ii = 0`.
    fn of_a_square_table(&self, chain: &Chain, place: Place) -> Option<Claim> {
        let ([Side::Formulas(left), Side::Formulas(right)], ['=']) =
            (&chain.sides[..], &chain.signs[..])
        else {
            return None;
        };
        let indices = |formula: &Formula| {
            formula
                .as_term()
                .map(|it| format!("{}{}", it.base, it.index.replace([',', ' '], "")))
        };
        let table = self
            .named(left[0].as_term()?, place)
            .into_iter()
            .find(|&it| self.layout.sizes(it).len() == 2)?;
        let property = match &right[0] {
            Formula::Number(value) if indices(&left[0])?.ends_with("ii") => {
                format!("diagonal {value}")
            }
            other if indices(other)?.ends_with("ji") => "symmetric".to_owned(),
            _ => return None,
        };
        Some(Claim::Table(table, property))
    }

    /// A chain's one unknown name may be that of the only values on its line that have none.
    fn name_the_unnamed(
        &mut self,
        chain: &Chain,
        sides: &mut [Option<Vec<Operand>>],
        place: Place,
    ) {
        let mut unnamed = self.in_hand(place);
        if unnamed.is_empty() && self.said[place.0].is_binding() {
            unnamed = self.columns_where(|_, _| true);
        }
        unnamed.retain(|&it| self.layout.columns[it].term.is_none());
        for (side, known) in chain
            .sides
            .iter()
            .zip(sides)
            .filter(|(_, known)| known.is_none())
        {
            if let Side::Formulas(formulas) = side
                && formulas.len() == unnamed.len()
                && formulas.iter().all(|it| {
                    it.as_term()
                        .is_some_and(|term| self.quantities(term, place).is_empty())
                })
            {
                for (formula, column) in formulas.iter().zip(std::mem::take(&mut unnamed)) {
                    self.layout.columns[column].term = formula.as_term().map(|it| Term {
                        measure: Measure::Value,
                        ..it.clone()
                    });
                }
                *known = self.side(side, place);
            }
        }
    }

    /// Whether the chain is a condition, or holds only under one.
    fn is_conditional(&self, sentence: usize, chain: &Chain) -> bool {
        let text = &self.said[sentence].sentence.text;
        pattern!("^ *(?:이면|면|이라면|라면|[인일] ?(?:경우|때)|또는|or )")
            .is_match(&text[chain.range.end..])
            || pattern!("(?:이면|라면|경우에?는?|일 때|(?i:\\bif\\b)),? *$")
                .is_match(&text[..chain.range.start])
    }

    fn relate(&mut self, sentence: usize, left: &Operand, signs: &[char], right: &Operand) -> bool {
        let all_of = |allowed: &str| signs.iter().all(|sign| allowed.contains(*sign));
        let gap = signs.iter().filter(|sign| "<>".contains(**sign)).count() as i128;
        if left.expr == right.expr {
            // As in `A_i < A_(i+1)`.
            let Some(column) = left
                .column()
                .filter(|&it| !self.layout.is_single(it) && !all_of("="))
            else {
                return gap == 0;
            };
            if gap > 0 || signs == ['≠'] {
                self.add(sentence, Claim::Distinct(vec![column]), false);
            }
            if signs != ['≠'] {
                self.add(
                    sentence,
                    Claim::Sorted(
                        column,
                        if all_of("≤<") {
                            "sorted"
                        } else {
                            "descending"
                        },
                    ),
                    false,
                );
            }
            return true;
        }
        if signs == ['≠'] {
            self.add(
                sentence,
                Claim::Unequal(left.expr.clone(), right.expr.clone()),
                false,
            );
            return true;
        }
        // In `1 ≤ a ≠ b ≤ N` both bounds hold for both.
        let passes = |allowed: &str| all_of(allowed) && !all_of("≠");
        let mut is_said = passes("≤<=≠") || passes("≥>=≠");
        if passes("≤<=≠") {
            is_said &= self.compare(sentence, left, right, gap);
        }
        if passes("≥>=≠") {
            is_said &= self.compare(sentence, right, left, gap);
        }
        is_said
    }
}

/// How many decimals a constant has, if it has any.
fn decimals(expr: &Expr) -> Option<u32> {
    match expr {
        Expr::Binary(Operator::Divide, sides) if expr.slots().is_empty() => {
            let unit = sides[1].value(&[])?;
            unit.checked_ilog10()
                .filter(|&power| power > 0 && power <= 18 && 10i128.pow(power) == unit)
        }
        _ => None,
    }
}

/// A constant in units of a real's last decimal.
fn scaled(expr: &Expr, decimals: u32) -> Option<Expr> {
    let unit = 10i128.checked_pow(decimals)?;
    let value = match expr {
        Expr::Number(number) => number.checked_mul(unit)?,
        Expr::Binary(operator @ (Operator::Divide | Operator::Subtract), sides) => {
            let side = |at: usize| scaled(&sides[at], decimals)?.value(&[]);
            let left = if *operator == Operator::Divide {
                side(0)?.checked_mul(unit)?
            } else {
                side(0)?
            };
            operator.apply(left, side(1)?)?
        }
        _ => return None,
    };
    Some(Expr::Number(value))
}

/// The digits that a number below `10^k` may have, where no integer holds that.
fn long_digits(expr: &Expr) -> Option<i128> {
    let (Some(Expr::Binary(Operator::Power, sides)), _) = super::rules::split_constant(expr) else {
        return None;
    };
    match **sides {
        [Expr::Number(10), Expr::Number(power)] if power > MOST_DIGITS => Some(power),
        _ => None,
    }
}
