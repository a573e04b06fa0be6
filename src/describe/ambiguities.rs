//! A promise that values differ seldom says which. The draft then keeps its widest meaning as a rule, and each
//! narrower one that the samples and the ranges allow.

use super::candidates::speaks_of_cases;
use super::layout::{Column, Field, Kind, Rows};
use super::patterns::pattern;
use super::ranges::is_bounded;
use super::reading::Reading;
use super::rules::Claim;
use crate::spec::{Expr, Interval};

impl Reading {
    /// `is_vague` if the promise does not name its values.
    pub(super) fn add_promise(&mut self, sentence: usize, claim: Claim, is_vague: bool) {
        let wider = match &claim {
            // An edge may come again the other way round.
            Claim::Graph(from, "simple") => Some(vec![*from, from + 1]),
            Claim::Distinct(columns) if is_vague && columns.len() == 1 => {
                Some(self.row_of(columns[0])).filter(|row| row.len() > 1)
            }
            _ => None,
        };
        if let Claim::Distinct(columns) = &claim
            && is_vague
        {
            self.vague.push((sentence, columns.clone()));
        }
        self.add(sentence, claim, wider.is_some());
        if let Some(columns) = wider {
            self.add(sentence, Claim::Distinct(columns), false);
        }
    }

    /// This needs the bounds, so it comes after them.
    pub(super) fn take_narrower_meanings(&mut self) {
        let intervals = self.intervals();
        for (sentence, columns) in std::mem::take(&mut self.vague) {
            for claim in self.narrower_meanings(&columns, &intervals) {
                self.add(sentence, claim, true);
            }
        }
        if let Some(claim) = self.of_places(&intervals) {
            self.add(0, claim, true);
        }
    }

    /// The values that stand one each on a column's line.
    fn row_of(&self, column: usize) -> Vec<usize> {
        match &self.layout.block_of(column).forms[..] {
            [form] if form.fields.iter().all(|it| matches!(it, Field::One(_))) => {
                form.fields.iter().map(Field::column).collect()
            }
            _ => vec![column],
        }
    }

    /// Whether a column and the next are a point's coordinates.
    fn is_a_point(&self, first: usize) -> bool {
        let base = |column: &Column| column.term.as_ref().map(|it| it.base.to_lowercase());
        let Some([x, y]) = self.layout.columns.get(first..first + 2) else {
            return false;
        };
        let are_axes = matches!(
            (base(x).as_deref(), base(y).as_deref()),
            (Some("x"), Some("y")) | (Some("y"), Some("x")) | (Some("r"), Some("c"))
        );
        self.layout.sees(first + 1, first) && (are_axes || y.phrase.contains("좌표"))
    }

    /// Whether a column's longest list can have a value of its own in each place.
    fn has_room(&self, column: usize, intervals: &[Interval]) -> bool {
        let [size] = &self.layout.sizes(column)[..] else {
            return false;
        };
        let (least, most) = intervals[column];
        self.layout.columns[column].is_wordy()
            || is_bounded(most)
                && most.saturating_sub(least.max(-most))
                    >= size.interval(intervals).1.saturating_sub(1)
    }

    pub(super) fn narrower_meanings(
        &self,
        columns: &[usize],
        intervals: &[Interval],
    ) -> Vec<Claim> {
        let layout = &self.layout;
        let own = &layout.columns[columns[0]];
        if self.is_a_point(columns[0]) {
            return Vec::new();
        }
        // It may be said of another list of the same kind too.
        let is_alike = |at: usize, column: &Column| {
            [at, columns[0]]
                .iter()
                .all(|&it| self.row_of(it).len() == 1)
                && column.kind == own.kind
                && (column.is_wordy()
                    || layout.sizes(at) == layout.sizes(columns[0])
                    || intervals[at] == intervals[columns[0]]
                        && layout.block_of(at).rows != Rows::One)
        };
        let mut alone = [columns, &self.columns_where(is_alike)].concat();
        alone.retain(|&it| {
            self.has_room(it, intervals)
                || columns.len() == 1 && intervals[it] == intervals[columns[0]]
        });
        let mut claims = Vec::from_iter(alone.into_iter().map(|it| Claim::Distinct(vec![it])));
        for (at, &first) in columns.iter().enumerate() {
            let is_its_like = |second: &&usize| {
                layout.columns[first].kind == Kind::Integer
                    && intervals[first] == intervals[**second]
            };
            let likes = columns[at + 1..].iter().filter(is_its_like);
            claims.extend(likes.map(|&it| Claim::Unequal(Expr::Name(first), Expr::Name(it))));
        }
        claims
    }

    /// Things on a board or a plane stand each in its own place, unless the statement says that they need not.
    fn of_places(&self, intervals: &[Interval]) -> Option<Claim> {
        let may_share = pattern!(
            "(?:같|겹[칠쳐]|중복|여러)[^.]*(?: 수도? 있|가능|허용)|(?i:(?:may|can|might) (?:coincide|share|overlap|be (?:equal|the same|repeated))|not necessarily)"
        );
        let width = |at: usize| {
            intervals[at]
                .1
                .saturating_sub(intervals[at].0)
                .saturating_add(1)
        };
        let has_room = |at: usize| match &self.layout.sizes(at)[..] {
            [size] => width(at).saturating_mul(width(at + 1)) >= size.interval(intervals).1,
            _ => false,
        };
        let is_a_place = |at: usize| {
            let has_a_head = at > 1 || !speaks_of_cases(&self.layout.columns[0].phrase);
            self.is_a_point(at)
                && self.row_of(at) == [at, at + 1]
                && has_room(at)
                && has_a_head
                && pattern!("위치|좌표|(?i:coordinate|position|locat)").is_match(self.words_on(at))
        };
        let at = (0..self.layout.columns.len()).find(|&it| is_a_place(it))?;
        let is_allowed = self
            .said
            .iter()
            .any(|it| may_share.is_match(&it.sentence.written));
        (!is_allowed).then(|| Claim::Distinct(vec![at, at + 1]))
    }
}
