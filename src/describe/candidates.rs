//! The blocks that a part of the statement may mean, each at a cost: the further from its words, the dearer.

use super::fitting::{Fit, kind_of};
use super::formula::{Formula, Term};
use super::layout::{Block, Column, Field, Form, Kind, Layout, Rows};
use super::parts::{Declared, Height, Part};
use super::patterns::pattern;
use crate::spec::{Expr, Operator};

pub(super) type Cost = i32;
pub(super) const STATED: Cost = 0;
/// The statement hints at it.
pub(super) const LIKELY: Cost = 1;
/// The statement is silent.
pub(super) const POSSIBLE: Cost = 2;
pub(super) const UNLIKELY: Cost = 3;
/// The statement seems to say otherwise.
pub(super) const CONTRARY: Cost = 5;

/// More unnamed values on a line are a list.
const MOST_UNNAMED: usize = 4;
const MOST_FIELDS: usize = 12;
const MOST_FORMS: usize = 10;

pub(super) struct Candidate {
    pub cost: Cost,
    pub block: Block,
    /// Those that it adds.
    pub columns: Vec<Column>,
    /// How many of the part's names are left for further lines.
    pub names_left: usize,
}

/// A part, and the layout that it is to continue.
pub(super) struct Situation<'s> {
    pub layout: &'s Layout,
    pub part: &'s Part,
    pub index: Option<usize>,
    /// Whether the statement tells of no later line.
    pub is_last: bool,
    /// Those of its names that no line has yet.
    pub names: &'s [Declared],
    /// Each sample, read as far as the layout goes.
    pub fits: &'s [Fit<'s>],
    /// Whether the statement says that the input goes on to its end or to a closing line.
    pub is_open_ended: bool,
}

/// Whether these words introduce the number of test cases.
pub(super) fn speaks_of_cases(phrase: &str) -> bool {
    pattern!("테스트|케이스|입력 데이터의 수|데이터 ?[세셋]|(?i:test|case|data ?set|scenario)")
        .is_match(phrase)
}

/// Whether its words or its name are those of a number of things.
pub(super) fn may_count(column: &Column) -> bool {
    let is_n = |term: &Term| term.name().eq_ignore_ascii_case("n");
    column.term.as_ref().is_some_and(is_n)
        || pattern!("개수|갯수|의 수|횟수|길이|크기|[가-힣] 수|마릿수|number of|length|size")
            .is_match(&column.phrase)
}

pub(super) fn is_named(column: &Column, term: &Term) -> bool {
    column
        .term
        .as_ref()
        .is_some_and(|own| own.name() == term.name())
}

impl Situation<'_> {
    pub(super) fn candidates(&self) -> Vec<Candidate> {
        let mut all = Vec::new();
        for (rows_cost, rows) in self.heights() {
            let mut own = self.of_fields(&rows);
            own.extend(self.of_lists(&rows));
            own.extend(self.of_words(&rows));
            own.extend(self.of_queries(&rows));
            for mut candidate in own {
                candidate.cost += rows_cost;
                all.push(candidate);
            }
        }
        all.sort_by_key(|it| it.cost);
        all
    }

    fn line(&self) -> Option<&[&str]> {
        self.fits
            .iter()
            .find_map(|fit| fit.rest.first())
            .map(Vec::as_slice)
    }

    fn count(&self, formula: &Formula) -> Option<Expr> {
        let scalars = self.layout.scalars();
        let named = |is_it: &dyn Fn(&Column) -> bool| {
            scalars
                .iter()
                .rev()
                .copied()
                .find(|&it| is_it(&self.layout.columns[it]))
        };
        formula.resolved(&|term| {
            let loosely = |column: &Column| {
                column
                    .term
                    .as_ref()
                    .is_some_and(|own| own.name().eq_ignore_ascii_case(&term.name()))
            };
            named(&|column| is_named(column, term))
                .or(named(&loosely))
                .map(Expr::Name)
        })
    }

    /// The numbers of things that the part mentions.
    fn stated_counts(&self) -> Vec<Expr> {
        let counts = self.part.counts.iter().filter_map(|it| self.count(it));
        counts.filter(|it| *it != Expr::Number(1)).collect()
    }

    /// Each count that a list or a run of lines may have.
    fn counts(&self) -> Vec<(Cost, Expr)> {
        let mut all = Vec::from_iter(self.stated_counts().into_iter().map(|it| (STATED, it)));
        let mut scalars = self.layout.scalars();
        scalars.retain(|&it| !self.layout.counts_cases(it));
        for scalar in scalars.into_iter().rev() {
            let cost = if may_count(&self.layout.columns[scalar]) {
                LIKELY
            } else {
                POSSIBLE
            } + Cost::from(self.layout.is_count(scalar));
            all.push((cost, Expr::Name(scalar)));
            for (operator, number) in [
                (Operator::Subtract, 1),
                (Operator::Add, 1),
                (Operator::Multiply, 2),
            ] {
                all.push((
                    cost + UNLIKELY,
                    Expr::binary(operator, Expr::Name(scalar), Expr::Number(number)),
                ));
            }
        }
        cheapest(all)
    }

    fn heights(&self) -> Vec<(Cost, Rows)> {
        let columns = &self.layout.columns;
        let follows_case_count = self.layout.cases.is_none()
            && columns.len() == 1
            && (self.part.opens_case || speaks_of_cases(&columns[0].phrase));
        let stated = match &self.part.height {
            Height::Counted(count) => self.count(count),
            _ => None,
        };
        let is_one_by_one = stated == Some(Expr::Number(self.part.names.len() as i128))
            || self.names.len() < self.part.names.len();
        let says_each_line = pattern!("줄에 하나씩|줄마다|각 줄|줄에 걸쳐|per line|(?i:each line)")
            .is_match(&self.part.words);
        let (one, other) = match &self.part.height {
            _ if is_one_by_one => (STATED - 1, CONTRARY),
            Height::One if says_each_line => (LIKELY, LIKELY),
            Height::One => (STATED, UNLIKELY),
            Height::Counted(_) if stated.is_some() => (CONTRARY, UNLIKELY),
            Height::Unsaid if !says_each_line => (STATED, LIKELY),
            _ => (POSSIBLE, STATED),
        };
        let mut all = vec![(
            one + if follows_case_count { UNLIKELY } else { STATED },
            Rows::One,
        )];
        all.extend(stated.map(|count| (STATED, Rows::Counted(count))));
        if follows_case_count {
            // A test case that has a first line has a second.
            let has_more = self.part.first_line == Some(Formula::Number(1))
                && self.part.opens_case
                && !self.is_last;
            let cost = if has_more { POSSIBLE } else { STATED };
            all.push((cost, Rows::Counted(Expr::Name(0))));
        }
        all.extend(
            self.counts()
                .into_iter()
                .map(|(cost, count)| (cost + other, Rows::Counted(count))),
        );
        if self.layout.cases.is_none() {
            all.push((
                if self.is_open_ended { STATED } else { CONTRARY },
                Rows::Open,
            ));
            let left = self
                .fits
                .first()
                .map(|fit| fit.rest.len() as i128)
                .filter(|&left| left > 1);
            all.extend(left.map(|left| (UNLIKELY + other, Rows::Counted(Expr::Number(left)))));
        }
        // The number of test cases counts nothing inside one.
        if let Some((_, cases)) = &self.layout.cases {
            all.retain(|(_, rows)| rows != cases);
        }
        cheapest(all)
    }

    /// `width` columns, under the part's names as far as those go.
    fn columns(&self, width: usize) -> Vec<Column> {
        let last_clause = pattern!("^.*(?:있고|있으며|되며), ").replace(&self.part.phrase, "");
        let pieces = Vec::from_iter(pattern!("(?:,|[와과]| and) ").split(&last_clause));
        let column = |at: usize| {
            let bounded = if self.names.is_empty() && self.part.bounded.len() == width {
                self.part.bounded.get(at)
            } else {
                None
            };
            let phrase = match self.names.get(at) {
                Some(name) => &name.phrase,
                None if pieces.len() >= width && width > 1 => pieces[pieces.len() - width + at],
                None => self.part.phrase.as_str(),
            };
            let token = self
                .line()
                .and_then(|line| line.get(at))
                .map(|it| it.to_string());
            Column {
                term: self.names.get(at).map(|it| &it.term).or(bounded).cloned(),
                phrase: phrase.to_owned(),
                part: self.index,
                kind: kind_of(token.as_slice()).unwrap_or_else(|| said_kind(phrase)),
                ..Column::default()
            }
        };
        (0..width).map(column).collect()
    }

    fn candidate(
        &self,
        cost: Cost,
        rows: &Rows,
        columns: Vec<Column>,
        last: impl FnOnce(usize) -> Field,
    ) -> Candidate {
        let first = self.layout.columns.len();
        let mut fields = Vec::from_iter((first..first + columns.len() - 1).map(Field::One));
        fields.push(last(first + columns.len() - 1));
        Candidate {
            cost,
            block: Block::new(rows.clone(), fields),
            columns,
            names_left: 0,
        }
    }

    /// Whether the part's rows are those of a map or a matrix.
    fn is_a_table(&self, rows: &Rows) -> bool {
        let says_so = pattern!(
            "행렬|지도|의 (?:초기 )?상태|격자|게임판|보드|배열|표에|각 [방칸]|{n}° 줄(?:의|에서) {n}°|(?i:matrix|grid|\\bmap\\b)"
        );
        matches!(rows, Rows::Counted(_))
            && self.names.len() <= 1
            && says_so.is_match(&self.part.words)
    }

    fn sounds_like_a_list(&self) -> bool {
        !self.layout.scalars().is_empty()
            && pattern!("각 |순열|수열|순서|차례|수들|배열").is_match(&self.part.phrase)
    }

    /// What it costs for a table with these rows to be this wide.
    fn width_cost(&self, rows: &Rows, width: &Expr) -> Option<Cost> {
        let (Rows::Counted(Expr::Name(height)), Expr::Name(width)) = (rows, width) else {
            return None;
        };
        let [first, second] = [height, width].map(|&at| &self.layout.columns[at]);
        let names = String::from_iter(
            [first, second]
                .iter()
                .flat_map(|it| &it.term)
                .map(Term::name),
        );
        let is_a_side =
            pattern!("크기|가로|세로|[행열]|너비|높이|폭|(?i:width|height|column|row|size)")
                .is_match(&second.phrase)
                || pattern!("(?i)^(?:nm|mn|rc|cr|hw|wh|xy|yx)$").is_match(&names)
                    && !pattern!("개수|횟수|의 수").is_match(&second.phrase);
        match height.abs_diff(*width) {
            _ if !self.is_a_table(rows) => None,
            0 => Some(LIKELY),
            1 if is_a_side => Some(STATED),
            _ => None,
        }
    }

    /// The counts in the part that its rows do not account for.
    fn spare_counts(&self, rows: &Rows) -> Vec<Expr> {
        let mut counts = self.stated_counts();
        counts.retain(|count| *rows != Rows::Counted(count.clone()) && !count.slots().is_empty());
        counts
    }

    /// How many values a line has that no sample shows and no sentence counts or names.
    fn unstated_width(&self, rows: &Rows) -> usize {
        if let (Rows::Open, Some(closing)) = (rows, &self.layout.closing) {
            return closing.split(' ').count();
        }
        // As in "시작 시간과 끝나는 시간이 주어진다".
        let joints = pattern!("[가-힣]{2}[과와] [^같동]").find_iter(&self.part.phrase);
        1 + joints.count()
    }

    /// A line of a fixed number of values.
    fn of_fields(&self, rows: &Rows) -> Vec<Candidate> {
        let stated = self
            .stated_counts()
            .into_iter()
            .find_map(|it| it.slots().is_empty().then(|| it.count(&[]))?);
        let named = self.names.len();
        let width = match self.line() {
            Some(line) => line.len(),
            None if named > 0 => named,
            None => stated.unwrap_or_else(|| self.unstated_width(rows)).max(1),
        };
        let has_spare = !self.spare_counts(rows).is_empty();
        let is_a_list = named == 1
            && (self.names[0].term.is_element() && *rows == Rows::One
                || self.names[0].term.depth > 1)
            || named == 0
                && self.fits.is_empty()
                && *rows == Rows::One
                && self.sounds_like_a_list();
        let listed = if named <= 1 && (has_spare || is_a_list || self.is_a_table(rows)) {
            POSSIBLE
        } else {
            STATED
        };
        if width > MOST_FIELDS || named == 1 && width > 1 || named == 0 && width > MOST_UNNAMED {
            let cost = if stated == Some(width) {
                STATED
            } else {
                UNLIKELY
            };
            let mut all = vec![self.candidate(cost + listed, rows, self.columns(1), |it| {
                Field::List(it, Expr::Number(width as i128))
            })];
            if width <= MOST_UNNAMED {
                all.push(self.candidate(POSSIBLE + listed, rows, self.columns(width), Field::One));
            }
            return all;
        }
        let cost = match named {
            0 if width == 1 || stated == Some(width) || self.part.bounded.len() == width => STATED,
            0 => LIKELY,
            _ if named == width => STATED,
            _ => POSSIBLE,
        };
        let mut all = vec![self.candidate(cost + listed, rows, self.columns(width), Field::One)];
        if named > width {
            all.push(Candidate {
                names_left: named - width,
                ..self.candidate(LIKELY, rows, self.columns(width), Field::One)
            });
        }
        all
    }

    fn of_lists(&self, rows: &Rows) -> Vec<Candidate> {
        let named = self.names.len();
        let mut all = Vec::new();
        for (cost, count) in self
            .counts()
            .into_iter()
            .filter(|(_, count)| !count.slots().is_empty())
        {
            // A count that the rows use is no evidence of a square.
            let is_used = *rows == Rows::Counted(count.clone())
                && self
                    .part
                    .counts
                    .iter()
                    .filter(|it| self.count(it).as_ref() == Some(&count))
                    .count()
                    < 2;
            let cost = if is_used { POSSIBLE } else { cost };
            let cost = match self.width_cost(rows, &count) {
                Some(own) => own.min(cost),
                None if self.is_a_table(rows) && cost > STATED => UNLIKELY,
                // Only a sample would show rows of a width that the statement does not give.
                None if *rows != Rows::One && cost > STATED && self.fits.is_empty() => {
                    cost + POSSIBLE
                }
                None => cost,
            };
            // It is seldom by chance that a line has as many values as an earlier number says.
            let is_shown = named <= 1 && self.line().is_some_and(|line| line.len() > 1);
            let cost = STATED.max(cost - Cost::from(is_shown));
            let list = |cost| {
                self.candidate(cost, rows, self.columns(1), |it| {
                    Field::List(it, count.clone())
                })
            };
            all.push(list(cost + if named > 1 { UNLIKELY } else { STATED }));
            if named > 1 && *rows == Rows::One {
                all.push(Candidate {
                    names_left: named - 1,
                    ..list(cost + LIKELY)
                });
            }
        }
        if matches!(rows, Rows::Counted(_)) {
            all.push(self.candidate(UNLIKELY, rows, self.columns(1), Field::Triangle));
        }
        // The count stands on the line itself.
        for leading in 1..=3 {
            for at in 0..leading {
                let is_stated = self.names.get(at).is_some_and(|name| {
                    self.part
                        .counts
                        .iter()
                        .any(|it| it.as_term() == Some(&name.term))
                });
                let cost = if is_stated && (leading..=leading + 1).contains(&named) {
                    STATED
                } else {
                    UNLIKELY + leading as Cost - 1
                };
                let count = Expr::Name(self.layout.columns.len() + at);
                all.push(self.candidate(cost, rows, self.columns(leading + 1), |it| {
                    Field::List(it, count)
                }));
            }
        }
        all
    }

    /// A line of text, or one word whose length is counted.
    fn of_words(&self, rows: &Rows) -> Vec<Candidate> {
        let words = &self.part.words;
        let of_kind = |cost, kind, length| {
            let columns = Vec::from_iter(self.columns(1).into_iter().map(|it| Column {
                kind,
                length: Option::clone(&length),
                ..it
            }));
            self.candidate(cost, rows, columns, Field::One)
        };
        let has_spaces = pattern!("문장|띄어쓰기|공백[으이을만]?로?만? ?(?:이루|구성|포함)|공백(?:,|과) |, 공백|(?i:sentence|and spaces|or spaces|spaces,|text)").is_match(words)
            && !pattern!("띄어쓰기(?:로 구분| 없)|공백[이은을]? ?(?:없|포함하지|포함되지|포함되어 있지)").is_match(words);
        let has_letters = self.line().is_none_or(|line| {
            kind_of(&Vec::from_iter(line.iter().map(|it| it.to_string()))) == Some(Kind::Word)
        });
        let is_spaced = self
            .fits
            .iter()
            .any(|fit| fit.rest.iter().any(|line| line.len() > 1));
        let has_symbols = pattern!("(?:[.#]|{q}) ?[은는]|° 문자").is_match(words)
            && !pattern!("공백으로|빈 ?칸을 사이").is_match(words);
        let mut all = Vec::new();
        if self.names.len() <= 1 && (has_letters || has_spaces) {
            let cost = if has_spaces && has_letters && (is_spaced || self.fits.is_empty()) {
                STATED - 1
            } else {
                UNLIKELY + 1
            };
            all.push(of_kind(cost, Kind::Text, None));
        }
        for (cost, count) in self.counts() {
            let is_sure = match self.line() {
                Some([token]) => {
                    token.len() > 1 && has_letters
                        || token.len() > 3
                        || token.len() > 1 && self.spare_counts(rows).contains(&count)
                }
                Some(_) => continue,
                None if let Some(letters) = &self.part.letters => {
                    self.count(letters).as_ref() == Some(&count)
                }
                None if has_symbols && self.width_cost(rows, &count) == Some(STATED) => true,
                None => {
                    cost == STATED
                        && self.spare_counts(rows).contains(&count)
                        && pattern!("문자|글자|공백 없이|붙어|string|character").is_match(words)
                }
            };
            let is_simple = matches!(count, Expr::Name(_)) && *rows != Rows::One;
            // Letters that happen to be as many as an earlier number is great are better evidence than its words.
            let cost = if !is_sure {
                cost + POSSIBLE
            } else if cost == STATED {
                STATED - 2
            } else if is_simple || cost == LIKELY {
                STATED - 1
            } else {
                cost
            };
            let is_free = pattern!("길이[는가]|length").is_match(words) && cost > STATED - 2;
            all.push(of_kind(
                cost + if is_free { POSSIBLE } else { STATED },
                Kind::Word,
                Some(count),
            ));
        }
        all
    }

    /// Lines that each begin with one of a few words, which says how many values follow.
    fn of_queries(&self, rows: &Rows) -> Option<Candidate> {
        let mut lines = Vec::new();
        for fit in self.fits {
            let count = match rows {
                Rows::One => return None,
                Rows::Counted(count) => count.count(&fit.values)?,
                Rows::Open => fit.rest.len(),
            };
            lines.extend(fit.rest.get(..count)?);
        }
        lines.sort_by_key(|line| line[0]);
        lines.dedup_by_key(|line| line[0]);
        let is_uniform = lines.iter().all(|line| line.len() == lines[0].len());
        let is_keyed = self
            .part
            .forms
            .iter()
            .filter(|(key, _)| lines.iter().any(|line| line[0] == key))
            .count()
            > 1;
        let may_be_queries = is_keyed
            || pattern!("쿼리|명령|연산|질의|작업|종류|(?i:quer|command|operation|type)")
                .is_match(&self.part.words)
            || lines.iter().all(|line| line[0].parse::<i64>().is_err());
        if !may_be_queries
            || is_uniform && (!is_keyed || self.names.len() == lines.first()?.len())
            || lines.len() > MOST_FORMS
            || lines.iter().any(|line| line.len() > MOST_FIELDS)
        {
            return None;
        }
        let mut block = Block {
            rows: rows.clone(),
            ..Block::default()
        };
        let mut columns = Vec::new();
        for line in lines {
            let stated = self
                .part
                .forms
                .iter()
                .find(|(key, names)| key == line[0] && names.len() + 1 == line.len());
            let first = self.layout.columns.len() + columns.len();
            let term = |at: usize| stated.map(|(_, names)| names[at].clone());
            columns.extend((0..line.len() - 1).map(|at| Column {
                term: term(at),
                part: self.index,
                ..Column::default()
            }));
            block.forms.push(Form {
                key: Some(line[0].to_owned()),
                fields: (first..first + line.len() - 1).map(Field::One).collect(),
            });
        }
        Some(Candidate {
            cost: if is_keyed { STATED - 1 } else { UNLIKELY + 1 },
            block,
            columns,
            names_left: 0,
        })
    }
}

/// What a value is by the words that introduce it.
fn said_kind(phrase: &str) -> Kind {
    if pattern!("개수|갯수|길이|의 수|정수|자연수|number of|length|integer").is_match(phrase)
    {
        Kind::Integer
    } else if pattern!("문자|단어|이름|문장|알파벳|string|word|name|letter|character")
        .is_match(phrase)
    {
        Kind::Word
    } else if pattern!("실수|real|decimal|floating").is_match(phrase) {
        Kind::Real(2)
    } else {
        Kind::Integer
    }
}

/// Each choice once, at its least cost.
fn cheapest<T: PartialEq>(mut all: Vec<(Cost, T)>) -> Vec<(Cost, T)> {
    all.sort_by_key(|(cost, _)| *cost);
    let mut kept: Vec<(Cost, T)> = Vec::new();
    for (cost, choice) in all {
        if kept.iter().all(|(_, known)| *known != choice) {
            kept.push((cost, choice));
        }
    }
    kept
}
