//! A layout and its rules, as the text of a description.

use std::collections::BTreeSet;

use super::comparisons::MOST_DIGITS;
use super::layout::{Block, Field, Form, Kind, Layout, Rows};
use super::naming::names;
use super::ranges::{Ranges, USUAL_CASES};
use super::rules::{Claim, isolated, plus};
use super::symbols::{DIGITS, LOWER, UPPER};
use super::tokens::{clock, joined_numbers, letter_class, quoted};
use crate::spec::{Expr, Operator, bound_text};
use crate::words::joined;

/// A word that shows this many letters of a class is taken to have them all.
const LETTERS_OF_A_CLASS: usize = 6;

pub(super) struct Written {
    pub text: String,
    /// The name of each column.
    pub names: Vec<String>,
    /// The columns of which something was guessed.
    pub guessed: Vec<usize>,
    /// The claims, by their index, that the text does not keep.
    pub left_out: Vec<usize>,
}

struct Writer<'w> {
    layout: &'w Layout,
    claims: Vec<&'w Claim>,
    ranges: &'w Ranges,
    names: Vec<String>,
    is_kept: Vec<bool>,
    guessed: Vec<usize>,
}

/// With `relates`, a guessed bound may be another column.
pub(super) fn write(layout: &Layout, claims: &[&Claim], relates: bool) -> Written {
    let ranges = Ranges::new(layout, claims, relates);
    let all = Vec::from_iter(claims.iter().copied().chain(&ranges.guesses));
    let mut writer = Writer {
        layout,
        is_kept: vec![false; all.len()],
        claims: all,
        ranges: &ranges,
        names: names(layout),
        guessed: ranges.guessed.clone(),
    };
    let text = writer.whole();
    let left_out = (0..claims.len())
        .filter(|&at| !writer.is_kept[at])
        .collect();
    Written {
        text,
        names: writer.names,
        guessed: writer.guessed,
        left_out,
    }
}

impl Writer<'_> {
    /// What `read` makes of the claims that it takes, which are then kept.
    fn take<T>(&mut self, read: impl Fn(&Self, &Claim) -> Option<T>) -> Vec<T> {
        let mut taken = Vec::new();
        for at in 0..self.claims.len() {
            if let Some(value) = read(self, self.claims[at]) {
                self.is_kept[at] = true;
                taken.push(value);
            }
        }
        taken
    }

    fn expr(&self, expr: &Expr) -> String {
        let Expr::Binary(operator, sides) = expr else {
            return match expr {
                Expr::Name(column) if self.layout.columns[*column].is_wordy() => {
                    format!("len({})", self.names[*column])
                }
                Expr::Name(column) => self.names[*column].clone(),
                other => bound_text(other.value(&[]).unwrap_or(0), 0),
            };
        };
        let is_additive = |it: &Operator| matches!(it, Operator::Add | Operator::Subtract);
        let side = |at: usize| match &sides[at] {
            Expr::Binary(inner, _)
                if !(is_additive(operator) && (at == 0 || !is_additive(inner))) =>
            {
                format!("({})", self.expr(&sides[at]))
            }
            Expr::Number(..0 | 10_000_000..) if !is_additive(operator) || at == 1 => {
                format!("({})", self.expr(&sides[at]))
            }
            side => self.expr(side),
        };
        let sign = match operator {
            Operator::Min => {
                return format!("min({},{})", self.expr(&sides[0]), self.expr(&sides[1]));
            }
            Operator::Max => {
                return format!("max({},{})", self.expr(&sides[0]), self.expr(&sides[1]));
            }
            Operator::Add => '+',
            Operator::Subtract => '-',
            Operator::Multiply => '*',
            Operator::Divide => '/',
            _ => '^',
        };
        format!("{}{sign}{}", side(0), side(1))
    }

    /// A column's bounds that name earlier columns, and its constant one unless they imply that.
    fn limits(&mut self, column: usize, is_upper: bool) -> Vec<Expr> {
        let all = self.take(|writer, claim| {
            let Claim::AtMost(low, high) = claim else {
                return None;
            };
            let (own, limit) = if is_upper {
                isolated(low, high)?
            } else {
                isolated(high, low)?
            };
            (own == column
                && limit
                    .slots()
                    .iter()
                    .all(|&it| writer.layout.sees(column, it)))
            .then_some(limit)
        });
        let intervals = &self.ranges.intervals;
        let mut limits: Vec<Expr> = Vec::new();
        for limit in all.into_iter().filter(|it| !it.slots().is_empty()) {
            if !limits.contains(&limit) {
                limits.push(limit);
            }
        }
        // Of `x ≤ N` and `x ≤ N − 1` the second is enough.
        let step = if is_upper { -1 } else { 1 };
        let all = limits.clone();
        limits.retain(|it| !all.contains(&plus(it.clone(), step)));
        let (least, most) = intervals[column];
        let implies = |limit: &Expr| {
            if is_upper {
                limit.interval(intervals).1 <= most
            } else {
                limit.interval(intervals).0 >= least
            }
        };
        if !limits.iter().any(implies) {
            limits.push(Expr::Number(if is_upper { most } else { least }));
        }
        limits
    }

    fn bound(&mut self, column: usize, is_upper: bool) -> String {
        let operator = if is_upper {
            Operator::Min
        } else {
            Operator::Max
        };
        let limits = self.limits(column, is_upper).into_iter();
        match (
            limits.reduce(|all, next| Expr::binary(operator, all, next)),
            self.layout.columns[column].kind,
        ) {
            (Some(Expr::Number(number)), Kind::Real(decimals)) => bound_text(number, decimals),
            (limit, _) => limit.map_or(String::new(), |it| self.expr(&it)),
        }
    }

    fn letters(&mut self, at: usize) -> BTreeSet<char> {
        let stated = self.take(|_, claim| match claim {
            Claim::Letters(own, letters) if *own == at => Some(letters.clone()),
            _ => None,
        });
        let column = &self.layout.columns[at];
        let seen = BTreeSet::from_iter(
            column
                .seen
                .iter()
                .flat_map(|it| it.chars())
                .filter(|it| *it != ' '),
        );
        // "Digits" says less than "0 and 1" does, where those are all that the samples have.
        let sets = Vec::from_iter(stated.iter().map(|it| BTreeSet::from_iter(it.chars())));
        let is_outdone = |set: &&BTreeSet<char>| {
            sets.iter().any(|other| {
                other.len() < set.len() && other.is_subset(set) && other.is_superset(&seen)
            })
        };
        let mut letters = BTreeSet::from_iter(
            sets.iter()
                .filter(|set| !is_outdone(set))
                .flatten()
                .copied(),
        );
        if letters.is_empty() || !letters.is_superset(&seen) {
            self.guessed.push(at);
            let is_shown = |class: &&str| {
                seen.iter().filter(|it| class.contains(**it)).count() >= LETTERS_OF_A_CLASS
                    || seen.is_empty() && *class == LOWER
            };
            letters.extend(
                [LOWER, UPPER, DIGITS]
                    .into_iter()
                    .filter(is_shown)
                    .flat_map(str::chars),
            );
            letters.extend(seen);
        }
        letters.remove(&' ');
        letters.extend((column.kind == Kind::Text).then_some(' '));
        letters
    }

    /// What follows a field's name and its colon.
    fn value(&mut self, at: usize) -> String {
        let column = &self.layout.columns[at];
        let among = self.take(|_, claim| match claim {
            Claim::Among(own, values) if *own == at && column.is_wordy() => Some(values.clone()),
            _ => None,
        });
        let digits = self.take(|_, claim| match claim {
            Claim::Digits(own, digits) if *own == at => Some(*digits),
            _ => None,
        });
        let has_decimals = !self
            .take(|_, claim| (*claim == Claim::Decimals(at)).then_some(()))
            .is_empty();
        let base = self.take(|_, claim| match claim {
            Claim::Base(own, base) if *own == at && !digits.is_empty() => Some(*base),
            _ => None,
        });
        let (least, most) = (self.bound(at, false), self.bound(at, true));
        match (column.kind, among.first(), digits.into_iter().min()) {
            (Kind::Bool, ..) => "bool".to_owned(),
            (_, Some(values), _) => {
                self.take(|_, claim| {
                    matches!(claim, Claim::Letters(own, _) if *own == at).then_some(())
                });
                format!("({})", joined(values.iter().map(|it| quoted(it)), "|"))
            }
            (_, _, Some(digits))
                if digits > MOST_DIGITS || column.is_wordy() || !base.is_empty() =>
            {
                let name = &self.names[at];
                let last = base.first().unwrap_or(&10) - 1;
                format!("1..{last}\"\"{name}_rest:[0-{last}]{{0,{}}}", digits - 1)
            }
            (Kind::Word, ..) if let Some(clock) = clock(&column.seen, &self.names[at]) => clock,
            (Kind::Word, ..)
                if let Some(fields) = joined_numbers(&column.seen, &self.names[at]) =>
            {
                self.guessed.push(at);
                fields
            }
            (Kind::Word | Kind::Text, ..) => {
                let length = match &column.length {
                    Some(length) => self.expr(length),
                    None if least == most => least,
                    None => format!("{},{most}", if least == "0" { "1" } else { &least }),
                };
                format!("{}{{{length}}}", letter_class(&self.letters(at)))
            }
            (kind, ..) => {
                self.guessed
                    .extend((kind != Kind::Integer && !has_decimals).then_some(at));
                format!("{least}..{most}")
            }
        }
    }

    fn field(&mut self, field: &Field) -> String {
        let at = field.column();
        let value = self.value(at);
        let mut text = format!("{}:{value}", self.names[at]);
        match field {
            Field::One(_) => return text,
            Field::List(_, count) => text += &format!(" * {}", self.expr(count)),
            Field::Triangle(_) => text += " * row",
        }
        let mut orders = self.take(|_, claim| match claim {
            Claim::Distinct(columns) if *columns == [at] => Some("distinct"),
            Claim::Sorted(own, order) if *own == at => Some(*order),
            _ => None,
        });
        orders.sort_unstable();
        orders.dedup();
        joined([text.as_str()].into_iter().chain(orders), " ")
    }

    /// The conditions that can be checked once this line has been read, and no sooner.
    fn conditions(&mut self, fields: &[Field]) -> Vec<String> {
        let is_kept = self.is_kept.clone();
        self.take(|writer, claim| {
            let mut claims = writer.claims.iter().zip(&is_kept);
            let was_kept = claims.any(|(it, is_kept)| *it == claim && *is_kept);
            writer.condition(claim, fields, was_kept)
        })
    }

    /// None if the claim is no condition of this line. It is empty if the description says as much already.
    fn condition(&self, claim: &Claim, fields: &[Field], was_kept: bool) -> Option<String> {
        let is_due = |columns: &[usize]| self.ends_on(columns, fields);
        let both = |a: &Expr, b: &Expr| is_due(&[a.slots(), b.slots()].concat());
        let is_listed = |expr: &Expr| {
            fields
                .iter()
                .any(|it| matches!(it, Field::List(column, _) if *expr == Expr::Name(*column)))
        };
        let is_in_the_ranges = |low: &Expr, high: &Expr| {
            let intervals = &self.ranges.intervals;
            low.slots().is_empty() && low.interval(intervals).1 <= high.interval(intervals).0
        };
        let is_less = |a: &Expr, b: &Expr| {
            self.claims
                .contains(&&Claim::AtMost(a.clone(), plus(b.clone(), -1)))
        };
        Some(match claim {
            Claim::AtMost(low, high) if both(low, high) && is_in_the_ranges(low, high) => {
                String::new()
            }
            Claim::AtMost(low, high) if both(low, high) && !was_kept => {
                format!("{} <= {}", self.expr(low), self.expr(high))
            }
            Claim::Unequal(a, b) if both(a, b) && is_less(a, b) => String::new(),
            Claim::Unequal(a, b) if both(a, b) => format!("{} != {}", self.expr(a), self.expr(b)),
            Claim::Multiple(a, b) if both(a, b) => {
                format!("{} % {} == 0", self.expr(a), self.expr(b))
            }
            Claim::Coprime(a, b) if is_due(&[*a, *b]) => {
                format!("gcd({}, {}) == 1", self.names[*a], self.names[*b])
            }
            Claim::Remainder(at, remainder, divisor) if is_due(&[*at]) => {
                format!("{} % {divisor} == {remainder}", self.expr(&Expr::Name(*at)))
            }
            Claim::Among(at, values) if is_due(&[*at]) && !self.layout.columns[*at].is_wordy() => {
                one_of(&self.names[*at], values)
            }
            Claim::Unequal(list, Expr::Number(value)) if is_listed(list) => {
                format!("count({}, {value}) == 0", self.expr(list))
            }
            Claim::SumAtMost(list, most) if is_listed(list) => {
                format!("sum({}) <= {}", self.expr(list), self.expr(most))
            }
            _ => return None,
        })
    }

    /// Whether the last of these columns is one of the line's single values, and can see the others.
    fn ends_on(&self, columns: &[usize], fields: &[Field]) -> bool {
        columns.iter().max().is_some_and(|&last| {
            fields.contains(&Field::One(last))
                && columns
                    .iter()
                    .all(|&it| it == last || self.layout.sees(last, it))
        })
    }

    fn line(&mut self, form: &Form) -> String {
        let is_text = form
            .fields
            .iter()
            .any(|it| self.layout.columns[it.column()].kind == Kind::Text);
        let mut words = Vec::from_iter(is_text.then(|| "text".to_owned()));
        words.extend(form.key.as_deref().map(quoted));
        words.extend(form.fields.iter().map(|field| self.field(field)));
        words.join(" ") + &where_clause(self.conditions(&form.fields))
    }

    /// The bounds on sums over these columns, which a `repeat` has just ended.
    fn sums(&mut self, columns: &[usize]) -> String {
        let layout = self.layout;
        let is_kept = self.is_kept.clone();
        where_clause(self.take(|writer, claim| {
            let Claim::SumAtMost(part, most) = claim else {
                return None;
            };
            let is_inside = part
                .slots()
                .iter()
                .all(|it| columns.contains(it) && matches!(layout.place(*it).1, Field::One(_)));
            let is_new = !writer
                .claims
                .iter()
                .zip(&is_kept)
                .any(|(it, is_kept)| *it == claim && *is_kept);
            (is_inside && is_new && most.slots().iter().all(|it| !columns.contains(it)))
                .then(|| format!("sum({}) <= {}", writer.expr(part), writer.expr(most)))
        }))
    }

    /// Whether an edge's first end is always the smaller, which cannot be said of a graph.
    fn is_ordered_pair(&self, from: usize) -> bool {
        self.claims.contains(&&Claim::AtMost(
            Expr::Name(from),
            plus(Expr::Name(from + 1), -1),
        ))
    }

    fn graph(&mut self, block: &Block, count: &Expr) -> Option<String> {
        let ([form], from) = (&block.forms[..], *block.columns().first()?) else {
            return None;
        };
        self.claims
            .iter()
            .find(|it| matches!(it, Claim::Graph(own, _) if *own == from))?;
        if self.is_ordered_pair(from) && !self.claims.contains(&&Claim::Graph(from, "connected")) {
            return None;
        }
        let first = self.ranges.intervals[from].0;
        let is_the_end = |claim: &&Claim| match claim {
            Claim::AtMost(low, high) => isolated(low, high).filter(|(own, limit)| {
                *own == from + 1 && limit.slots().len() == 1 && limit.slots()[0] < from
            }),
            _ => None,
        };
        let vertices = plus(self.claims.iter().find_map(is_the_end)?.1, 1 - first);
        if !(0..=1).contains(&first) {
            return None;
        }
        let mut properties = self.take(|_, claim| match claim {
            Claim::Graph(own, property) if *own == from => Some(*property),
            Claim::Unequal(a, b) if [a.slots(), b.slots()].concat() == [from, from + 1] => {
                Some("loopless")
            }
            Claim::Distinct(columns) if columns.starts_with(&[from, from + 1]) => Some("simple"),
            _ => None,
        });
        // What relates one end to the other cannot be said of a graph.
        self.take(|_, claim| {
            let Claim::AtMost(low, high) = claim else {
                return None;
            };
            let columns = [low.slots(), high.slots()].concat();
            (columns.contains(&from) != columns.contains(&(from + 1))).then_some(())
        });
        let is_rooted = properties.contains(&"rooted");
        properties.retain(|it| *it != "rooted");
        properties.sort_unstable();
        properties.dedup();
        if properties.contains(&"simple") {
            properties.retain(|it| *it != "loopless");
        }
        let mut words = if properties.contains(&"connected") && *count == plus(vertices.clone(), -1)
        {
            let rooted = if is_rooted { " rooted" } else { "" };
            vec![format!("tree {}{rooted}", self.expr(&vertices))]
        } else {
            vec![format!(
                "graph {} {} {}",
                self.expr(&vertices),
                self.expr(count),
                properties.join(" ")
            )]
        };
        words.extend((first == 0).then(|| "from 0".to_owned()));
        if form.fields.len() > 2 {
            words.push(self.line(&Form {
                key: None,
                fields: form.fields[2..].to_vec(),
            }));
        }
        Some(words.join(" "))
    }

    fn table(&mut self, block: &Block, count: &Expr) -> Option<String> {
        let [Form { key: None, fields }] = &block.forms[..] else {
            return None;
        };
        let at = fields.first()?.column();
        let column = &self.layout.columns[at];
        let has_own_rule = |claim: &&Claim| {
            matches!(claim, Claim::Sorted(own, _) | Claim::Among(own, _) if *own == at)
                || **claim == Claim::Distinct(vec![at])
        };
        let mut text = match (&fields[..], &column.length) {
            _ if self.claims.iter().any(has_own_rule) => return None,
            ([Field::One(_)], Some(length)) => {
                let letters = letter_class(&self.letters(at));
                format!("grid {} {} {letters}", self.expr(count), self.expr(length))
            }
            ([Field::List(_, width)], _) if column.kind == Kind::Integer => {
                let range = self.value(at);
                format!("matrix {} {} {range}", self.expr(count), self.expr(width))
            }
            _ => return None,
        };
        let single = self.take(|_, claim| match claim {
            Claim::Once(own, symbol) if *own == at => Some(symbol.clone()),
            _ => None,
        });
        match (&single[..], column.is_wordy()) {
            ([], _) => {}
            (_, true) => {
                text += &format!(" once {}", letter_class(&single.concat().chars().collect()))
            }
            ([.., last], false) => text += &format!(" once {last}"),
        }
        let properties = self.take(|_, claim| match claim {
            Claim::Table(own, property) if *own == at => Some(format!(" {property}")),
            _ => None,
        });
        text.extend(BTreeSet::from_iter(properties));
        Some(self.with_corners(block, at, text))
    }

    /// A table's text, under a name by which a condition then fixes its corners, if a claim does.
    fn with_corners(&mut self, block: &Block, at: usize, text: String) -> String {
        let symbols = self.take(|_, claim| match claim {
            Claim::Corners(own, symbol) if *own == at && block.label.is_none() => {
                Some(symbol.clone())
            }
            _ => None,
        });
        let column = &self.layout.columns[at];
        let sides = Vec::from_iter(self.layout.sides(at).iter().map(|it| self.expr(it)));
        let ([symbol], [height, width]) = (&symbols[..], &sides[..]) else {
            return text;
        };
        let name = &self.names[at];
        let cell = if column.is_wordy() {
            quoted(symbol)
        } else {
            symbol.clone()
        };
        format!(
            "{name} = {text} where {name}[1][1] == {cell} and {name}[{height}][{width}] == {cell}"
        )
    }

    fn rounds(&self, rows: &Rows) -> String {
        match rows {
            Rows::Counted(count) => self.expr(count),
            _ => format!(
                "1..{}",
                USUAL_CASES.max(
                    self.layout
                        .columns
                        .iter()
                        .map(|it| it.seen.len() as i128)
                        .max()
                        .unwrap_or(0)
                        .min(10 * USUAL_CASES)
                )
            ),
        }
    }

    fn block(&mut self, block: &Block) -> String {
        let label = block
            .label
            .as_ref()
            .map_or(String::new(), |name| format!("{name} = "));
        if let Rows::Counted(count) = &block.rows
            && let Some(text) = self
                .graph(block, count)
                .or_else(|| self.table(block, count))
        {
            return label + &text;
        }
        let lines = joined(block.forms.iter().map(|form| self.line(form)), " | ");
        if block.rows == Rows::One {
            return lines;
        }
        let columns = block.columns();
        let mut orders = self.take(|writer, claim| {
            let (word, own) = match claim {
                Claim::Graph(from, "simple") if writer.is_ordered_pair(*from) => {
                    ("distinct", &[*from, from + 1][..])
                }
                Claim::Distinct(own) => ("distinct", &own[..]),
                Claim::Sorted(own, order) => (*order, std::slice::from_ref(own)),
                _ => return None,
            };
            let is_own = own
                .iter()
                .all(|it| block.forms[0].fields.contains(&Field::One(*it)))
                && block.forms.len() == 1;
            is_own.then(|| {
                format!(
                    " {word}({})",
                    joined(own.iter().map(|it| &writer.names[*it]), ", ")
                )
            })
        });
        orders.sort_unstable();
        orders.dedup();
        let counter = if block.fields().any(|it| matches!(it, Field::Triangle(_))) {
            " as row"
        } else {
            ""
        };
        format!(
            "{label}repeat {}{counter} {{ {lines} }}{}{}",
            self.rounds(&block.rows),
            orders.concat(),
            self.sums(&columns)
        )
    }

    fn whole(&mut self) -> String {
        let layout = self.layout;
        let mut lines = Vec::from_iter(layout.blocks.iter().map(|block| self.block(block)));
        if let Some((start, rows)) = &layout.cases {
            let body = joined(lines.drain(start..).map(|line| format!("    {line}\n")), "");
            let columns = Vec::from_iter(
                layout.blocks[*start..]
                    .iter()
                    .filter(|it| it.rows == Rows::One)
                    .flat_map(Block::columns),
            );
            lines.push(format!(
                "repeat {} {{\n{body}}}{}",
                self.rounds(rows),
                self.sums(&columns)
            ));
        }
        lines.extend(layout.closing.as_deref().map(quoted));
        lines.join("\n")
    }
}

fn one_of(name: &str, values: &[String]) -> String {
    format!(
        "({})",
        joined(values.iter().map(|it| format!("{name} == {it}")), " or ")
    )
}

fn where_clause(mut conditions: Vec<String>) -> String {
    let mut said = BTreeSet::from([String::new()]);
    conditions.retain(|it| said.insert(it.clone()));
    if conditions.is_empty() {
        String::new()
    } else {
        format!(" where {}", conditions.join(" and "))
    }
}
