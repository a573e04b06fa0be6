//! Promises about how values stand to each other: distinct, sorted, even, a tree.

use regex_lite::Regex;

use super::layout::{Field, Kind, Rows};
use super::patterns::pattern;
use super::reading::{Place, Reading, Section};
use super::rules::{Claim, plus};
use crate::spec::Expr;

/// Reads one kind of promise, given its words and the columns that it is said of.
type Reader = fn(&Reading, &str, Place, &[usize]) -> Vec<Claim>;

/// The more particular of two comes first.
fn phrasings() -> [(&'static Regex, Reader); 8] {
    [
        (
            pattern!(
                "(?:같은|동일한|중복된|중복되는) (?:간선|도로|길|관계|친구 관계|쌍|다리|통로)[^.]*?(?:없|않)|(?:간선|도로|길|통로)[은는이가] (?:최대 |많아야 )?(?:하나|한 개|{c}개)(?:만|이다|뿐)?|중복 간선[^.]*?(?:없|않)",
                "|(?i:no (?:multiple|parallel|duplicate) (?:edges|roads)|at most one (?:edge|road)|simple graph)"
            ),
            |reading, _, _, _| reading.of_graph(&["simple"]),
        ),
        (
            pattern!("자기 ?자신[^.]*?(?:없|않)|(?i:no (?:self-? ?)?loops)"),
            |reading, _, _, _| reading.of_graph(&["loopless"]),
        ),
        (
            pattern!(
                "(?:항상|모두) 연결(?:되어|돼)|연결 그래프|(?:임의의|모든|어떤) [^.]*?(?:경로가 (?:항상 )?(?:존재|있)|이동할 수 있|도달할 수 있|갈 수 있)[^.]*",
                "|(?i:graph is (?:always )?connected|connected graph|possible to (?:reach|travel|get)[^.]* any other)"
            ),
            |reading, _, _, _| reading.of_graph(&["connected"]),
        ),
        (
            pattern!("[^.]*(?:트리|(?i:\\btree\\b))[^.]*"),
            |reading, _, _, _| reading.of_tree(),
        ),
        (
            pattern!(
                "(?:모두 )?(?:서로 ?|모두 |각각 |전부 )(?:다[르른릅]|달라)|[은는] 다[르릅][다니며고]|중복[^ ]* ?(?:[^ .]+ ){0,4}?(?:않|없)|같지 않|겹치지 않|같은 경우[는도가] (?:없|주어지지 않)",
                "|(?:같은|동일한) (?:[^ .]+ ){1,6}?(?:경우[는도가]|일은|수는?) ?(?:없|주어지지 않)|(?:같은|동일한) [^.]*?(?:번 이상|여러 번)[^.]*?(?:않|없)|한 ?번씩만?|순열",
                "|(?i:(?:pairwise )?(?:distinct|different|unique)\\b|permutation|no {c} [^.]*?same)"
            ),
            Reading::of_distinct,
        ),
        (
            pattern!(
                "비?(?:오름|내림)차순|(?:증가|감소)하는 순|(?i:(?:non-?)?(?:in|de)creasing order|(?:a|de)scending order)"
            ),
            Reading::of_order,
        ),
        (
            pattern!(
                "(?:항상 )?(?:짝수|홀수|{c}의 배수)(?:이다|입니다|이고|이며|임|다| ?[,)]| *$| {n})|(?i:(?:is|are|be|an) (?:always )?(?:even|odd)\\b|(?:multiple of|divisible by) {c})"
            ),
            Reading::of_remainder,
        ),
        (pattern!("대칭|(?i:symmetric)"), |_, _, _, columns| {
            columns
                .iter()
                .map(|&it| Claim::Table(it, "symmetric"))
                .collect()
        }),
    ]
}

impl Reading {
    pub(super) fn read_promises(&mut self) {
        self.number_the_vertices();
        for sentence in 0..self.said.len() {
            for (index, (phrasing, read)) in phrasings().into_iter().enumerate() {
                let said = &self.said[sentence];
                // A story may say that it is about a tree, but its other words are seldom promises.
                if !said.is_binding() && (said.section != Section::Legend || index != 3) {
                    continue;
                }
                let text = said.sentence.text.clone();
                for found in phrasing.find_iter(&text) {
                    let place = (sentence, found.start());
                    let start = found.start()
                        + if found.as_str().starts_with(['은', '는']) {
                            '은'.len_utf8()
                        } else {
                            0
                        };
                    let subjects = self.subjects(&text, (sentence, start), found.end());
                    let columns = Vec::from_iter(subjects.iter().flat_map(|it| it.expr.slots()));
                    let is_allowed = pattern!("^[^ .]* ?수도? 있|^[^ .]*(?:면|지는 않)")
                        .is_match(&text[found.end()..])
                        || pattern!("(?i)not necessarily $").is_match(&text[..start]);
                    let claims = if is_allowed {
                        Vec::new()
                    } else {
                        read(self, found.as_str(), place, &columns)
                    };
                    if !claims.is_empty() {
                        self.said[sentence].sentence.blank(found.range());
                    }
                    for claim in claims {
                        self.add(sentence, claim, false);
                    }
                }
            }
        }
    }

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

    fn of_graph(&self, properties: &[&'static str]) -> Vec<Claim> {
        let edges = self.edges().into_iter();
        edges
            .flat_map(|from| properties.iter().map(move |it| Claim::Graph(from, it)))
            .collect()
    }

    fn of_tree(&self) -> Vec<Claim> {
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

    /// Things that a count numbers are called by those numbers, which statements take for granted.
    fn number_the_vertices(&mut self) {
        let things = pattern!(
            "정점|노드|도시|마을|섬|컴퓨터|사람|학생|건물|지점|교차로|방|역|헛간|vert|node|cit|town"
        );
        let scalars = self.layout.scalars();
        let Some(&count) = scalars
            .iter()
            .find(|&&it| things.is_match(&self.layout.columns[it].phrase))
        else {
            return;
        };
        let noun = things
            .find(&self.layout.columns[count].phrase)
            .map_or(String::new(), |it| it.as_str().to_owned());
        let edges = self
            .edges()
            .filter(|&from| self.layout.sizes(from) != [Expr::Name(count)]);
        for column in count + 1..self.layout.columns.len() {
            let own = &self.layout.columns[column];
            let Some(part) = own.part.map(|it| &self.parts[it]) else {
                continue;
            };
            let is_an_end = edges.is_some_and(|from| (from..from + 2).contains(&column))
                && pattern!("간선|연결|도로|번호|잇는|관계|edge|road|connect")
                    .is_match(&part.words);
            let is_a_number = pattern!("번호(?:를 나타내는| |$)").is_match(&own.phrase)
                && own.phrase.contains(&noun)
                || own.phrase.trim_end().ends_with(&noun) && !self.layout.is_count(column);
            if own.kind == Kind::Integer && (is_an_end || is_a_number) {
                let first = i128::from(!own.seen.iter().any(|it| it == "0"));
                let sentence = part.start.0;
                self.add(
                    sentence,
                    Claim::AtMost(Expr::Number(first), Expr::Name(column)),
                    true,
                );
                self.add(
                    sentence,
                    Claim::AtMost(Expr::Name(column), plus(Expr::Name(count), first - 1)),
                    true,
                );
            }
        }
        // N − 1 edges between N things are a tree, whatever the story calls them.
        if let Some(from) =
            edges.filter(|&from| self.layout.sizes(from) == [plus(Expr::Name(count), -1)])
            && let Some(part) = self.layout.columns[from].part
        {
            for claim in self.of_tree() {
                self.add(self.parts[part].start.0, claim, true);
            }
        }
    }

    fn of_distinct(&self, words: &str, place: Place, subjects: &[usize]) -> Vec<Claim> {
        let layout = &self.layout;
        let mut columns = if subjects.is_empty() {
            self.in_hand(place)
        } else {
            subjects.to_vec()
        };
        if columns.is_empty() {
            columns = self.columns_where(|at, _| !layout.is_single(at));
        }
        columns.retain(|&it| !layout.is_count(it));
        let Some(&first) = columns.first() else {
            return Vec::new();
        };
        let sentence = &self.said[place.0].sentence;
        let names_two = columns.len() == 2
            && pattern!("{n}{and}{n}|{c}개 (?:수|정수|정점)").is_match(&sentence.text)
            && !pattern!("쌍|좌표|위치|점|pair|point").is_match(&sentence.text.replace("정점", ""));
        if columns.iter().all(|&it| layout.is_single(it))
            || names_two && layout.sees(columns[1], first)
        {
            let pairs = columns
                .iter()
                .enumerate()
                .flat_map(|(at, a)| columns[at + 1..].iter().map(move |b| (*a, *b)));
            let of_numbers = pairs
                .filter(|(a, b)| !layout.columns[*a].is_wordy() && !layout.columns[*b].is_wordy());
            return of_numbers
                .map(|(a, b)| Claim::Unequal(Expr::Name(a), Expr::Name(b)))
                .collect();
        }
        columns.retain(|&it| !layout.is_single(it));
        let mut claims = Vec::new();
        for group in columns.chunk_by(|a, b| layout.place(*a).0 == layout.place(*b).0) {
            claims.push(Claim::Distinct(group.to_vec()));
            if let ([column], [size], true) = (
                group,
                &layout.sizes(group[0])[..],
                pattern!("순열|permutation").is_match(words),
            ) {
                let first = i128::from(!layout.columns[*column].seen.iter().any(|it| it == "0"));
                claims.push(Claim::AtMost(Expr::Number(first), Expr::Name(*column)));
                claims.push(Claim::AtMost(
                    Expr::Name(*column),
                    plus(size.clone(), first - 1),
                ));
            }
        }
        claims
    }

    fn of_order(&self, words: &str, place: Place, subjects: &[usize]) -> Vec<Claim> {
        let mut columns = if subjects.is_empty() {
            self.in_hand(place)
        } else {
            subjects.to_vec()
        };
        columns.retain(|&it| !self.layout.is_single(it) && !self.layout.columns[it].is_wordy());
        let falls = pattern!("내림|감소|(?i:decreasing|descending)").is_match(words)
            != pattern!("^비|^(?i:non)").is_match(words);
        let [column] = columns[..] else {
            return Vec::new();
        };
        let mut claims = vec![Claim::Sorted(
            column,
            if falls { "descending" } else { "sorted" },
        )];
        if pattern!("^(?:증가|감소|(?i:in|de)creasing)").is_match(words) {
            claims.push(Claim::Distinct(vec![column]));
        }
        claims
    }

    fn of_remainder(&self, words: &str, place: Place, subjects: &[usize]) -> Vec<Claim> {
        let sentence = &self.said[place.0].sentence;
        let (divisor, remainder) = match sentence
            .formula(words)
            .and_then(|it| it.resolved(&|_| None)?.value(&[]))
        {
            Some(divisor @ 1..) => (divisor, 0),
            _ => (2, pattern!("홀수|odd").is_match(words).into()),
        };
        let named = Vec::from_iter(
            sentence
                .terms(words)
                .iter()
                .flat_map(|it| self.named(it, place)),
        );
        let columns = if named.is_empty() { subjects } else { &named };
        columns
            .iter()
            .map(|&it| Claim::Remainder(it, remainder, divisor))
            .collect()
    }
}
