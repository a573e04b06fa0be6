//! Promises about how values stand to each other: distinct, sorted, even, a tree.

use regex_lite::Regex;

use super::patterns::pattern;
use super::reading::{Place, Reading, Section};
use super::rules::{Claim, plus};
use crate::spec::Expr;

/// Reads one kind of promise, given its words and the columns that it is said of.
type Reader = fn(&Reading, &str, Place, &[usize]) -> Vec<Claim>;

/// So many of the phrasings come first that are about a graph.
const GRAPH_PHRASINGS: usize = 4;

/// The more particular of two comes first.
fn phrasings() -> [(&'static Regex, Reader); 11] {
    [
        (
            pattern!(
                "(?:같은|동일한|중복된|중복되는) (?:간선|도로|길|관계|친구 관계|쌍|다리|통로|연결|의존성|호스)[^.]*?(?:없|않|한 번만)|(?:간선|도로|길|통로)[은는이가] (?:최대 |많아야 |많아봐야 )?(?:하나|한 개|{c}개)(?:만|이다|뿐)?|중복 간선[^.]*?(?:없|않)",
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
                "(?:항상|모두) 연결(?:되어|돼)|연결 그래프(?:임이 보장)?|연결할 수 없는 경우는 없|경로가 항상 존재|(?:임의의|모든|어떤) [^.]*?(?:(?:경로[가는]|방법이) (?:항상 )?(?:유일하게 |하나만 )*(?:존재|있)|이동할 수 있|도달할 수 있|갈 수 있)[^.]*",
                "|(?i:graph is (?:always )?connected|connected graph|possible to (?:reach|travel|get)[^.]* any other)"
            ),
            |reading, _, _, _| reading.of_graph(&["connected"]),
        ),
        (pattern!("트리|(?i:\\btree\\b)"), |reading, _, _, _| {
            reading.of_tree()
        }),
        (
            pattern!(
                "집합에 (?:포함|들어|속)|집합 {n}의 원소|고유한 번호|(?:모두 )?(?:서로 ?|모두 |각각 |전부 )(?:다[르른릅]|달라)|[은는] 다[르릅][다니며고]|같은 [^ .]+ (?:존재하지|주어지지) 않|중복[^ ]* ?(?:[^ .]+ ){0,4}?(?:않|없)|같지 않|겹치지 않|같은 경우[는도가] (?:없|주어지지 않)|같은 두 [^ .]+ 없",
                "|(?:같은|동일한) (?:[^ .]+ ){1,6}?(?:경우[는도가]|일은|수는?) ?(?:없|주어지지 않)|(?:같은|동일한) [^.]*?(?:번 이상|여러 번)[^.]*?(?:않|없)|한 ?번씩만?|순열",
                "|(?i:(?:pairwise )?(?:distinct|different|unique)\\b|permutation|no {c} [^.]*?same)"
            ),
            Reading::of_distinct,
        ),
        (
            pattern!(
                "비?(?:오름|내림)차순(?:으로)? ?(?:정렬)?|(?:증가|감소)하는 순|작은 (?:수|것)(?:부터|에서)[^.]*순서|날짜 순서|(?i:(?:non-?)?(?:in|de)creasing order|(?:a|de)scending order)"
            ),
            Reading::of_order,
        ),
        (
            pattern!(
                "(?:항상 )?(?:짝수|홀수|{c}의 배수)(?:이다|입니다|이고|이며|임|다| ?[,)]| *$|인? (?:양의 )?(?:정수 |자연수 )?{n}(?:{and}{n})*)|(?i:(?:is|are|be|an) (?:always )?(?:even|odd)\\b(?: (?:integer|number) {n})?|(?:multiple of|divisible by) {c})"
            ),
            Reading::of_remainder,
        ),
        (
            pattern!("{c}[이가] 아(?:닌|니다|니며|닙)|(?i:non-?zero)"),
            Reading::of_exception,
        ),
        (
            pattern!(
                "{n}의 배수(?:이다|입니다|이고|이며| *[,)]| *$)|(?i:(?:multiple of|divisible by) {n})"
            ),
            Reading::of_multiple,
        ),
        (
            pattern!("서로 ?소(?:[이임인다)]|$)|(?i:coprime|relatively prime)"),
            |_, _, _, columns| match *columns {
                [first, second] => vec![Claim::Coprime(first, second)],
                _ => Vec::new(),
            },
        ),
        (pattern!("대칭|(?i:symmetric)"), |_, _, _, columns| {
            columns
                .iter()
                .map(|&it| Claim::Table(it, "symmetric".to_owned()))
                .collect()
        }),
    ]
}

fn is_unequal(claim: &Claim) -> bool {
    matches!(claim, Claim::Unequal(..))
}

impl Reading {
    pub(super) fn read_promises(&mut self) {
        self.number_the_vertices();
        for sentence in 0..self.said.len() {
            for (index, (phrasing, read)) in phrasings().into_iter().enumerate() {
                let said = &self.said[sentence];
                let text = said.sentence.text.clone();
                // A story's words are seldom promises, unless they end a sentence or are about a graph.
                let is_told =
                    said.is_binding() || index < GRAPH_PHRASINGS && said.section != Section::Output;
                let is_a_fact = pattern!(
                    "(?:서로 다른 (?:양의 )?(?:정수|자연수)[^.]*(?:저장|이루어|구성)|서로 다른 {n}개|서로 다른 수가|모두 다[르른]|고유한|다르다|다릅니다|중복되지 않는다|경우는 없다|[배홀짝]수이다|배수입니다|(?i:given an (?:odd|even) (?:integer|number) {n}))"
                );
                if !is_told && (said.section == Section::Output || !is_a_fact.is_match(&text)) {
                    continue;
                }
                for found in phrasing.find_iter(&text) {
                    let place = (sentence, found.start());
                    let start = found.start()
                        + if found.as_str().starts_with(['은', '는']) {
                            '은'.len_utf8()
                        } else {
                            0
                        };
                    let subjects = self.subjects(&text, (sentence, start), found.end());
                    let mut columns =
                        Vec::from_iter(subjects.iter().flat_map(|it| it.expr.slots()));
                    if subjects.iter().all(|it| it.is_vague) && index == GRAPH_PHRASINGS {
                        columns = self.narrowed(columns, place);
                    }
                    let is_allowed = pattern!("^[^ .]* ?수도? 있|^[^ .]*(?:면|지는 않)")
                        .is_match(&text[found.end()..])
                        || pattern!("(?i)not necessarily $").is_match(&text[..start]);
                    let claims = if is_allowed {
                        Vec::new()
                    } else {
                        read(self, found.as_str(), place, &columns)
                    };
                    if self.is_of_a_whole_table(&claims) || self.is_of_all_values(&claims, &text) {
                        self.unread.push(sentence);
                    } else if !claims.is_empty() && (is_told || !claims.iter().any(is_unequal)) {
                        // A story that names two numbers may mean points.
                        self.said[sentence].sentence.blank(found.range());
                    }
                    let is_vague = subjects.iter().all(|it| it.is_vague);
                    for claim in claims {
                        self.add_promise(sentence, claim, is_vague);
                    }
                }
            }
        }
    }

    /// Of the columns that a sentence may be about, those that it names or has a word for.
    pub(super) fn narrowed(&self, columns: Vec<usize>, place: Place) -> Vec<usize> {
        let sentence = &self.said[place.0].sentence;
        let is_listed = |at: &usize| !self.layout.is_single(*at) && !self.layout.is_count(*at);
        let named = sentence
            .terms(&sentence.text)
            .into_iter()
            .flat_map(|it| self.named(&it, place));
        let called = if columns.iter().filter(|it| is_listed(it)).count() == 1 {
            Vec::new()
        } else {
            self.called(&sentence.text, place)
        };
        let tries = [
            named.filter(is_listed).collect(),
            called.into_iter().filter(is_listed).collect(),
            columns,
        ];
        tries
            .into_iter()
            .find(|it: &Vec<usize>| !it.is_empty())
            .unwrap_or_default()
    }

    /// Whether values are promised to differ in a table, which a description can say only of each row.
    fn is_of_a_whole_table(&self, claims: &[Claim]) -> bool {
        let is_in_a_table = |claim: &Claim| matches!(claim, Claim::Distinct(own) if self.layout.sizes(own[0]).len() > 1);
        !self.is_function && claims.iter().any(is_in_a_table)
    }

    /// Whether a promise is of all the values in some rows, which a description can keep only by row or by column.
    fn is_of_all_values(&self, claims: &[Claim], text: &str) -> bool {
        let is_of_rows = |claim: &Claim| match claim {
            Claim::Distinct(own) => own.len() > 1,
            Claim::Coprime(first, _) => !self.layout.is_single(*first),
            _ => false,
        };
        claims.iter().any(is_of_rows)
            && pattern!("모든 (?:값|수|정수|숫자|자연수)[은는들이가]|(?i:all (?:(?:of )?the )?(?:values|numbers|integers))").is_match(text)
    }

    fn of_exception(&self, words: &str, place: Place, subjects: &[usize]) -> Vec<Claim> {
        let excepted = self.said[place.0]
            .sentence
            .formula(words)
            .and_then(|it| it.resolved(&|_| None))
            .unwrap_or(Expr::Number(0));
        let numbers = subjects
            .iter()
            .filter(|&&it| !self.layout.columns[it].is_wordy());
        numbers
            .map(|&it| Claim::Unequal(Expr::Name(it), excepted.clone()))
            .collect()
    }

    fn of_multiple(&self, words: &str, place: Place, subjects: &[usize]) -> Vec<Claim> {
        let divisor = self.said[place.0]
            .sentence
            .formula(words)
            .and_then(|it| self.readings(&it, place).pop());
        let multiple = |&at: &usize| Some(Claim::Multiple(Expr::Name(at), divisor.clone()?));
        subjects.iter().filter_map(multiple).collect()
    }

    pub(super) fn of_distinct(&self, words: &str, place: Place, subjects: &[usize]) -> Vec<Claim> {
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
        columns.dedup();
        let Some(&first) = columns.first() else {
            return Vec::new();
        };
        let sentence = &self.said[place.0].sentence;
        let names_two = columns.len() == 2
            && pattern!("{n}{and}{n}|{c}개 (?:수|정수|정점)|번호 {c}개").is_match(&sentence.text)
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
        if let Some(from) = self.stated_edges()
            && pattern!("(?:시작|출발)[^.,]*(?:도착|끝)[^.,]* 같은 [^ ]+ 없")
                .is_match(&sentence.text)
        {
            return vec![Claim::Unequal(Expr::Name(from), Expr::Name(from + 1))];
        }
        // Whether that is said of an edge's ends or of two edges, a simple graph keeps to it.
        if self
            .stated_edges()
            .is_some_and(|from| columns.contains(&from))
            && !self.is_function
        {
            return self.of_graph(&["simple"]);
        }
        if let [a, b] = columns[..]
            && layout.sees(b, a)
            && pattern!("^서로 다른$").is_match(words)
            && pattern!("{c}개").is_match(&sentence.text)
        {
            return vec![Claim::Unequal(Expr::Name(a), Expr::Name(b))];
        }
        self.of_distinct_rows(words, &sentence.text, columns)
    }

    /// `text` is the whole sentence.
    fn of_distinct_rows(&self, words: &str, text: &str, mut columns: Vec<usize>) -> Vec<Claim> {
        let layout = &self.layout;
        if pattern!("좌표|위치|coordinate|position").is_match(text) {
            columns.truncate(2);
        }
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
        if pattern!("^(?:증가|감소|작은|날짜|(?i:in|de)creasing)").is_match(words) {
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
