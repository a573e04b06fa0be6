//! Which columns a phrase means, where a sentence calls them by words and not by name.

use super::layout::{Column, Kind};
use super::patterns::pattern;
use super::reading::{Place, Reading};

/// A phrase, and what its words say of the values that it means.
struct Phrase<'a> {
    text: &'a str,
    nouns: Vec<String>,
    is_a_count: bool,
    /// Whether it speaks of words, or of their length.
    is_wordy: bool,
}

impl Phrase<'_> {
    /// Whether it could mean any values of its kind.
    fn is_general(&self) -> bool {
        self.nouns.is_empty() || self.is_wordy
    }

    /// How many of its nouns a column's own words have. The last is the head of a Korean phrase, and counts twice.
    fn score(&self, column: &Column) -> usize {
        let own = column.phrase.to_lowercase();
        let has = |noun: &&String| own.contains(noun.as_str());
        self.nouns.iter().filter(has).count()
            + self.nouns.last().iter().copied().filter(has).count()
    }

    fn shares_its_head(&self, column: &Column) -> bool {
        self.nouns.last().is_some_and(|head| {
            column.phrase.trim_end().ends_with(head.as_str())
                || column.phrase.contains(&format!("{head}이 "))
        })
    }
}

impl Reading {
    /// The columns that words such as "각 학생의 점수" or "all the numbers" mean.
    pub(super) fn called(&self, phrase: &str, place: Place) -> Vec<usize> {
        let mut all = self.called_by_one(phrase, place);
        // As in "무게와 가격".
        if let Some(joint) = pattern!("[가-힣]{2}([과와] )")
            .captures(phrase)
            .and_then(|it| it.get(1))
            && !pattern!("같|사이|다[른르]|[다고며][ ,.]").is_match(phrase)
        {
            let has_its_word = |at: &usize| {
                let own = &self.layout.columns[*at].phrase;
                nouns(&phrase[..joint.start()])
                    .last()
                    .is_some_and(|it| own.contains(it))
            };
            all.extend(
                self.called_by_one(&phrase[..joint.start()], place)
                    .into_iter()
                    .filter(has_its_word),
            );
            all.sort_unstable();
            all.dedup();
        }
        all
    }

    fn called_by_one(&self, text: &str, place: Place) -> Vec<usize> {
        let in_hand = self.in_hand(place);
        if self.is_about_the_line(text, &in_hand) {
            return in_hand;
        }
        let phrase = self.phrase(text, &in_hand);
        let mut fitting = self.of_its_kind(&phrase);
        let score = |at: usize| phrase.score(&self.layout.columns[at]);
        let best = fitting.iter().map(|&it| score(it)).max().unwrap_or(0);
        if best > 0 {
            fitting.retain(|&it| {
                score(it) == best
                    || phrase.shares_its_head(&self.layout.columns[it])
                        && !self.layout.is_single(it)
            });
        } else if !phrase.is_general() && (in_hand.len() != 1 || phrase.is_a_count) {
            if let Some(lists) = self.lists_meant(&phrase, &fitting, &in_hand) {
                return lists;
            }
            // With no word in common, only a function's first count can be meant.
            fitting.retain(|&it| phrase.is_a_count && self.is_function && self.layout.is_count(it));
            fitting.truncate(1);
        }
        self.nearest(fitting, &phrase, &in_hand, best > 0)
    }

    fn phrase<'a>(&self, text: &'a str, in_hand: &[usize]) -> Phrase<'a> {
        let is_a_count = pattern!("(?:개수|갯수|대수|의 수|[가-힣] 수|횟수) ?$|number of")
            .is_match(text)
            && !pattern!("(?:각|모든|는|두|이|진|된|인|의 각) 수 ?$").is_match(text);
        let speaks_of_words =
            pattern!("문자|단어|이름|문장|string|word|name|letter").is_match(text) && !is_a_count;
        let columns = || in_hand.iter().map(|&it| &self.layout.columns[it]);
        let is_a_words_length = text.contains("길이")
            && columns().any(Column::is_wordy)
            && !columns().any(|it| !it.is_wordy() && it.phrase.contains("길이"));
        Phrase {
            text,
            nouns: nouns(text),
            is_a_count,
            is_wordy: speaks_of_words || is_a_words_length,
        }
    }

    /// The columns that hold the kind of value that the phrase speaks of.
    fn of_its_kind(&self, phrase: &Phrase) -> Vec<usize> {
        let text = phrase.text;
        let is_a_weight =
            pattern!("(?:길이|비용|가중치|거리|시간|용량) *$|weight|cost").is_match(text);
        let ends = self.ends();
        self.columns_where(|at, column| {
            if is_a_weight && ends.contains(&at) {
                false
            } else if phrase.is_wordy {
                column.is_wordy()
            } else if phrase.is_a_count {
                column.kind == Kind::Integer && (!self.is_function || self.layout.is_single(at))
            } else {
                !self.layout.is_count(at)
                    || text.contains("길이")
                    || text.contains("크기")
                    || self.layout.columns.len() == 1
            }
        })
    }

    /// The lists in hand, if a phrase that shares no word with any column can only mean those.
    fn lists_meant(
        &self,
        phrase: &Phrase,
        fitting: &[usize],
        in_hand: &[usize],
    ) -> Option<Vec<usize>> {
        let lists = Vec::from_iter(fitting.iter().copied().filter(|&it| {
            !self.layout.is_single(it) && (in_hand.is_empty() || in_hand.contains(&it))
        }));
        // As in "i번째 수는 사탕의 개수이다. 사탕의 개수는 …".
        let is_repeated =
            lists.len() == 1 && self.words_on(lists[0]).matches(phrase.text.trim()).count() > 1;
        let has_no_rival = !phrase.is_a_count && (lists.len() == 1 || phrase.text.contains("좌표"));
        (is_repeated || has_no_rival).then_some(lists)
    }

    /// Of the columns that a phrase may mean, those that it does where it stands.
    fn nearest(
        &self,
        mut meant: Vec<usize>,
        phrase: &Phrase,
        in_hand: &[usize],
        shares_words: bool,
    ) -> Vec<usize> {
        let is_of_all = phrase.is_general()
            && pattern!("모든|입력|(?i:\\ball\\b|every|input)").is_match(phrase.text);
        let near = Vec::from_iter(meant.iter().copied().filter(|it| in_hand.contains(it)));
        if is_of_all || near.is_empty() && (shares_words || phrase.is_general()) {
            return meant;
        }
        if shares_words || phrase.is_wordy {
            // What earlier lines hold of the same kind may not have been bounded yet.
            meant.retain(|it| Some(it) <= near.last());
        } else {
            // So may earlier lists, which the same words then mean too.
            let is_an_earlier_list = |at: &usize| {
                Some(at) < near.first()
                    && !self.layout.is_single(*at)
                    && !self.layout.is_single(near[0])
            };
            meant.retain(|it| near.contains(it) || is_an_earlier_list(it));
        }
        meant
    }

    /// Whether a phrase points back at the one value of the line in hand, as "이 값" does, or repeats the words for it.
    fn is_about_the_line(&self, phrase: &str, in_hand: &[usize]) -> bool {
        let [only] = in_hand[..] else {
            return false;
        };
        let words = self.words_on(only);
        let is_repeated = phrase.trim().contains(' ') && words.matches(phrase.trim()).count() > 1;
        pattern!("^ *이 (?:값|수|정수|숫자)$").is_match(phrase)
            || is_repeated && !self.layout.is_count(only)
    }
}

/// A phrase's words that tell one value from another, without their particles.
fn nouns(phrase: &str) -> Vec<String> {
    let is_general = pattern!(
        "^(?:각|각각|모든|모두|이|그|또|또한|단|이때|여기서|그리고|두|한|수|정수|자연수|숫자|실수|값|원소|입력|입력으|개수|갯수|길이|크기|절댓값|절대값|범위|있|들어|주어지|주어진|입력되|개|줄|항상|최대|배열|",
        "the|a|an|all|each|every|of|in|these|those|both|is|are|will|be|and|input|given|numbers?|integers?|values?|elements?|length|absolute|that|it|which|they|them|you|may|can|assume)$"
    );
    let phrase = phrase.replace("좌표값", "좌표");
    let words = pattern!("[가-힣]+|[A-Za-z]+").find_iter(&phrase);
    let stems = words.map(|word| {
        pattern!("(.)들?(?:의|은|는|이|가|을|를|에서|에|로|와|과|s)?$")
            .replace(&word.as_str().to_lowercase(), "$1")
            .into_owned()
    });
    stems
        .filter(|stem| !is_general.is_match(stem) && !["i", "thi"].contains(&stem.as_str()))
        .collect()
}
