//! A problem's subjects, and the names that people call them by.

/// A subject, as the README of a solved problem names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Tag {
    pub name: String,
    /// Its English short name, such as `dp`. Empty for a rare one whose README leaves it out.
    pub key: String,
}

/// The common subjects: the key, the Korean name, and other usual names.
const COMMON: [(&str, &str, &[&str]); 45] = [
    ("implementation", "구현", &[]),
    ("math", "수학", &[]),
    ("arithmetic", "사칙연산", &[]),
    ("data_structures", "자료 구조", &[]),
    ("graphs", "그래프 이론", &["graph", "그래프"]),
    ("graph_traversal", "그래프 탐색", &[]),
    ("string", "문자열", &[]),
    (
        "dp",
        "다이나믹 프로그래밍",
        &["dynamic programming", "동적 계획법", "디피"],
    ),
    (
        "bruteforcing",
        "브루트포스 알고리즘",
        &["brute force", "브루트포스", "완전 탐색", "완탐"],
    ),
    ("sorting", "정렬", &["sort"]),
    ("bfs", "너비 우선 탐색", &[]),
    ("dfs", "깊이 우선 탐색", &[]),
    ("greedy", "그리디 알고리즘", &["그리디", "탐욕법"]),
    ("backtracking", "백트래킹", &[]),
    ("geometry", "기하학", &["기하"]),
    ("number_theory", "정수론", &[]),
    ("simulation", "시뮬레이션", &[]),
    ("hash_set", "해시를 사용한 집합과 맵", &["hash", "해시"]),
    ("recursion", "재귀", &[]),
    ("stack", "스택", &[]),
    ("queue", "큐", &[]),
    ("deque", "덱", &[]),
    ("priority_queue", "우선순위 큐", &["heap", "pq", "힙"]),
    ("combinatorics", "조합론", &[]),
    ("binary_search", "이분 탐색", &["이진 탐색"]),
    ("parametric_search", "매개 변수 탐색", &[]),
    ("primality_test", "소수 판정", &["prime"]),
    ("sieve", "에라토스테네스의 체", &[]),
    ("divide_and_conquer", "분할 정복", &[]),
    ("dijkstra", "데이크스트라", &["다익스트라"]),
    ("shortest_path", "최단 경로", &[]),
    (
        "floyd_warshall",
        "플로이드–워셜",
        &["플로이드–와샬", "floyd"],
    ),
    ("bellman_ford", "벨만–포드", &[]),
    ("trees", "트리", &["tree"]),
    ("two_pointer", "두 포인터", &["투 포인터", "two pointers"]),
    ("sliding_window", "슬라이딩 윈도우", &[]),
    ("prefix_sum", "누적 합", &[]),
    ("mst", "최소 스패닝 트리", &["최소 신장 트리"]),
    (
        "disjoint_set",
        "분리 집합",
        &["union find", "dsu", "유니온 파인드"],
    ),
    ("segtree", "세그먼트 트리", &["segment tree"]),
    ("topological_sorting", "위상 정렬", &["topological sort"]),
    ("bitmask", "비트마스킹", &[]),
    ("knapsack", "배낭 문제", &[]),
    ("game_theory", "게임 이론", &[]),
    ("lis", "가장 긴 증가하는 부분 수열 문제", &[]),
];

/// A name as names are compared: in lower case, with only its letters and digits.
fn plain(name: &str) -> String {
    name.to_lowercase()
        .chars()
        .filter(|letter| letter.is_alphanumeric())
        .collect()
}

/// The key of the common subject that goes by this name.
fn common_key(name: &str) -> Option<&'static str> {
    let name = plain(name);
    let has_it = |(key, korean, others): &&(&str, &str, &[&str])| {
        [*key, *korean]
            .iter()
            .chain(*others)
            .any(|own| plain(own) == name)
    };
    COMMON.iter().find(has_it).map(|(key, ..)| *key)
}

impl Tag {
    /// From `그리디 알고리즘(greedy)`, or from the name alone.
    pub(crate) fn parse(text: &str) -> Tag {
        let is_key = |key: &str| {
            key.bytes()
                .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'_')
        };
        let (name, key) = match text
            .strip_suffix(')')
            .and_then(|text| text.rsplit_once('('))
        {
            Some((name, key)) if is_key(key) => (name.trim(), key),
            _ => {
                let is_it = |(_, korean, others): &&(&str, &str, &[&str])| {
                    *korean == text || others.contains(&text)
                };
                (
                    text.trim(),
                    COMMON.iter().find(is_it).map_or("", |(key, ..)| key),
                )
            }
        };
        Tag {
            name: name.to_owned(),
            key: key.to_owned(),
        }
    }

    /// The text that [`Tag::parse`] reads.
    pub(crate) fn written(&self) -> String {
        if self.key.is_empty() {
            self.name.clone()
        } else {
            format!("{}({})", self.name, self.key)
        }
    }
}

/// What a user has typed or chosen for a tag.
pub(crate) struct WantedTag {
    words: String,
    /// Whether those are a tag's whole name, so that a tag whose name only holds them is not meant.
    is_whole: bool,
}

impl WantedTag {
    pub(crate) fn new(text: &str) -> WantedTag {
        let key = common_key(text);
        WantedTag {
            words: plain(key.unwrap_or(text)),
            is_whole: key.is_some(),
        }
    }

    /// Takes note of the tags that there are.
    pub(crate) fn look_among<'a>(&mut self, mut tags: impl Iterator<Item = &'a Tag>) {
        self.is_whole = self.is_whole || tags.any(|tag| self.is_name_of(tag));
    }

    fn is_name_of(&self, tag: &Tag) -> bool {
        plain(&tag.key) == self.words || plain(&tag.name) == self.words
    }

    pub(crate) fn matches(&self, tag: &Tag) -> bool {
        if self.is_whole {
            self.is_name_of(tag)
        } else {
            tag.key.split('_').any(|word| word == self.words)
                || plain(&tag.name).contains(&self.words)
        }
    }
}
