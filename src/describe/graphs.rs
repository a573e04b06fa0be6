//! Rows that are a graph's edges, and what statements take for granted of them.

use std::ops::Range;

use super::layout::{Column, Field, Kind, Rows};
use super::patterns::pattern;
use super::reading::Reading;
use super::rules::{Claim, plus};
use crate::spec::Expr;

impl Reading {
    /// The first column of the first rows that begin with two integers, where a single number comes before them.
    pub(super) fn edges(&self) -> Option<usize> {
        let is_integer = |column: &usize| self.layout.columns[*column].kind == Kind::Integer;
        let is_cases = |count: &Expr| {
            *count == Expr::Name(0)
                && super::candidates::speaks_of_cases(&self.layout.columns[0].phrase)
        };
        self.layout
            .blocks
            .iter()
            .find_map(|block| match (&block.rows, &block.forms[..]) {
                (Rows::Counted(count), [form]) if !is_cases(count) => match &form.fields[..] {
                    [Field::One(from), Field::One(to), ..]
                        if is_integer(from) && is_integer(to) =>
                    {
                        Some(*from)
                    }
                    _ => None,
                },
                _ => None,
            })
    }

    pub(super) fn of_graph(&self, properties: &[&'static str]) -> Vec<Claim> {
        let edges = self.edges().into_iter();
        edges
            .flat_map(|from| properties.iter().map(move |it| Claim::Graph(from, it)))
            .collect()
    }

    pub(super) fn of_tree(&self) -> Vec<Claim> {
        let is_one_less = |from: usize| {
            self.is_function
                || self
                    .layout
                    .scalars()
                    .into_iter()
                    .any(|it| self.layout.sizes(from) == [plus(Expr::Name(it), -1)])
        };
        if self.edges().is_some_and(is_one_less) {
            self.of_graph(&["connected", "simple"])
        } else {
            Vec::new()
        }
    }

    /// The same, if the statement speaks of those rows as it does of edges.
    pub(super) fn stated_edges(&self) -> Option<usize> {
        let joins = pattern!(
            "간선|연결|길의|도로|잇는|이어[져진]|관계|복도|통로|양방향|정점|두 도시|도착 도시|버스의|비교한|의존|edge|road|connect"
        );
        self.edges()
            .filter(|&from| joins.is_match(self.words_on(from)))
    }

    /// The columns of the two ends of those. It is empty if there are none.
    pub(super) fn ends(&self) -> Range<usize> {
        self.stated_edges().map_or(0..0, |from| from..from + 2)
    }

    /// The column that counts the vertices, or other things that have numbers; and what those are called.
    fn numbered_things(&self) -> Option<(usize, &str)> {
        let things = pattern!(
            "정점|노드|지역|도시|마을|섬|컴퓨터|학생|건물|지점|교차로|정거장|헛간|vert|node|cit|town"
        );
        let mut scalars = self.layout.scalars();
        scalars.retain(|&it| !self.layout.counts_cases(it));
        let called =
            |&at: &usize| Some((at, things.find(&self.layout.columns[at].phrase)?.as_str()));
        let before_edges = |from: usize| {
            let is_other = |at: &usize| *at < from && self.layout.sizes(from) != [Expr::Name(*at)];
            Some((scalars.iter().copied().find(is_other)?, "정점"))
        };
        let has_numbers = |&at: &usize| {
            let counted = pattern!("([가-힣]+?)들?의 (?:개수|수)[가를 ]")
                .captures(&self.layout.columns[at].phrase)?;
            let noun = counted.get(1)?.as_str();
            let numbers_them = |other: usize, column: &Column| {
                let phrase = column.phrase.replace(' ', "");
                self.layout.sizes(other) != [Expr::Name(at)]
                    && [format!("{noun}번호"), format!("{noun}의번호")]
                        .iter()
                        .any(|it| phrase.contains(it))
            };
            (!self.columns_where(numbers_them).is_empty()).then_some((at, noun))
        };
        scalars
            .iter()
            .find_map(called)
            .or_else(|| scalars.iter().find_map(has_numbers))
            .or_else(|| before_edges(self.stated_edges()?))
    }

    /// Things that a count numbers are called by those numbers.
    pub(super) fn number_the_vertices(&mut self) {
        let Some((count, noun)) = self
            .numbered_things()
            .map(|(count, noun)| (count, noun.to_owned()))
        else {
            return;
        };
        let edges = self
            .stated_edges()
            .filter(|&from| self.layout.sizes(from) != [Expr::Name(count)]);
        let has_zero = |column: usize| self.layout.columns[column].seen.iter().any(|it| it == "0");
        let first = i128::from(!edges.is_some_and(|from| has_zero(from) || has_zero(from + 1)));
        let ends = self.ends();
        let mut claims = Vec::new();
        for (at, column) in self.layout.columns.iter().enumerate().skip(count + 1) {
            let is_a_number = pattern!("번호(?:를 나타내는|[가는를]? |$)").is_match(&column.phrase)
                && column.phrase.contains(&noun)
                || column.phrase.trim_end().ends_with(&noun);
            if column.kind == Kind::Integer
                && !self.layout.is_count(at)
                && (edges.is_some() && ends.contains(&at) || is_a_number)
            {
                claims.push((at, Claim::AtMost(Expr::Number(first), Expr::Name(at))));
                claims.push((
                    at,
                    Claim::AtMost(Expr::Name(at), plus(Expr::Name(count), first - 1)),
                ));
            }
        }
        if let Some(from) = edges {
            // N − 1 edges between N things are a tree, whatever the story calls them.
            claims.extend(self.of_tree().into_iter().map(|claim| (from, claim)));
            if self.words_on(from).contains("부모") && !self.of_tree().is_empty() {
                claims.push((from, Claim::Graph(from, "rooted")));
            }
            // Things that were compared have an order, which no cycle keeps to.
            let words = self.words_on(from);
            if pattern!("비교한").is_match(words) {
                claims.extend(
                    self.of_graph(&["directed", "acyclic", "simple"])
                        .into_iter()
                        .map(|claim| (from, claim)),
                );
            }
            // Few statements rule out a loop, and few judges' tests have one unless the statement says so.
            let allows_loops =
                pattern!("같을 수|자기 ?자신[^.]*있|(?i:may be (?:equal|the same)|loops are)");
            if !self
                .said
                .iter()
                .any(|it| allows_loops.is_match(&it.sentence.text))
            {
                claims.push((from, Claim::Unequal(Expr::Name(from), Expr::Name(from + 1))));
            }
        }
        for (column, claim) in claims {
            let sentence = self.layout.columns[column]
                .part
                .map_or(0, |part| self.parts[part].start.0);
            // If a sample has its parents another way, the draft must own that it cannot say so.
            let is_weak = !matches!(claim, Claim::Graph(_, "rooted"));
            self.add(sentence, claim, is_weak);
        }
    }
}
