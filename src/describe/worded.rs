//! Bounds that are said in words: "N은 100 이하의 자연수이다", "each is at most 100".

use std::ops::Range;

use regex_lite::Regex;

use super::comparisons::Operand;
use super::formula::{Formula, Measure};
use super::layout::Kind;
use super::patterns::pattern;
use super::reading::{Place, Reading};
use super::rules::Claim;
use crate::spec::Expr;

#[derive(Clone, Copy, PartialEq)]
enum Relation {
    /// With the least gap.
    Below(i128),
    Above(i128),
    Between,
    Exactly,
    /// It is said without a number, as "positive" is.
    AtLeast(i128),
    /// It is said by the name of a type.
    FitsAnInt,
}

/// The longer of two comes first.
fn phrasings() -> [(&'static Regex, Relation); 10] {
    [
        (
            pattern!(
                "{n}형? (?:범위|자료형)|{c} ?(?:비트|-bit) (?:부호 ?있는 |signed )?(?:정수|integer)"
            ),
            Relation::FitsAnInt,
        ),
        (
            pattern!(
                "{f}{unit} ?(?:부터|에서|~|과|와) ?{f}{unit} ?(?:까지|사이|범위)|{c}{unit} ?~ ?{f}{unit}",
                r"|(?i:(?:between|from|in the range(?: of| from)?) \[?{f} ?(?:and|to|through|…|\.\.|,|-) ?{f}\]?)|\[{c}, ?{f}\]"
            ),
            Relation::Between,
        ),
        (
            pattern!(
                "(?:{n}{and})+{n}보다 (?:작거나 같|크지 ?않)|{f}{unit} ?(?:이하|이내|보다는? ?(?:항상 )?(?:작거나 같|같거나 작|적거나 같|짧거나 같|크지 ?않|많지 않|길지 않)|[을를이가]? ?(?:넘지|넘어가지|초과하지|넘기지)는? ?(?:않|못)|[을를] 넘을 수 없|[와과] 같거나 작)",
                "|(?:최대|많아야|길어야|최[댓대]값[은이]) ?{f}{unit}",
                "|(?i:(?:at most|up to|(?:no|not|never)(?: be)? (?:more|greater|larger|longer|bigger) than|(?:not|never) exceed(?:s|ing)?|(?:less|smaller) than or equal to|maximum of) {f}|{f} or (?:less|fewer))"
            ),
            Relation::Below(0),
        ),
        (
            pattern!(
                "{f}{unit} ?(?:이상|보다는? ?(?:항상 )?(?:크거나 같|같거나 [크큰]|많거나 같|길거나 같|작지 ?않)|[와과] 같거나 크)|(?:최소|적어도|최[솟소]값[은이]) ?{f}{unit}(?: ?이상)?",
                "|(?i:(?:at least|(?:no|not) (?:less|smaller|fewer) than|(?:greater|larger) than or equal to) {f})"
            ),
            Relation::Above(0),
        ),
        (
            pattern!(
                "{f}{unit} ?(?:미만|보다는? ?(?:항상 )?[작적짧])|(?i:(?:less|smaller|fewer|shorter) than {f})"
            ),
            Relation::Below(1),
        ),
        (
            pattern!(
                "{f}{unit} ?(?:초과|보다는? ?(?:항상 )?[크큰많길긴])|(?i:(?:greater|larger|more) than {f})"
            ),
            Relation::Above(1),
        ),
        (
            pattern!(
                "음이? 아닌|음수가 아[니닌]|{c} ?(?:또는|이거나|과) ?(?:양의 ?정수|자연수|양수)|(?:양의 ?정수|자연수|양수) ?(?:또는|이거나) {c}|(?i:non-? ?negative)"
            ),
            Relation::AtLeast(0),
        ),
        (
            pattern!("자연수|양의 ?(?:정수|실수)|양수|(?i:positive|natural number)"),
            Relation::AtLeast(1),
        ),
        (
            pattern!("{f}(?:의 길이)?[와과] (?:같[습다고으]|동일)"),
            Relation::Exactly,
        ),
        (
            pattern!(
                "(?:길이[는가]|은|는) (?:항상 |모두 )?{f} ?(?:이다|입니다|이고|이며|다\\.|로 (?:고정|일정))|길이[가]? {c}인"
            ),
            Relation::Exactly,
        ),
    ]
}

fn names_an_int(formula: &Formula) -> bool {
    *formula == Formula::Number(32) || formula.as_term().is_some_and(|it| it.base == "int")
}

/// Whether a sentence that names `int` means another type, or says that a value may not fit it.
fn is_of_another_type(sentence: &str) -> bool {
    pattern!(
        "부호[가는]? ?없|넘[을는]|넘어[갈간설선]|초과[할한]|벗어[날난]|보다 [클크큰]|아[닐니닌]|(?:들어가|담기|담을 수|표현할 수)지? ?[않없]",
        "|(?i:unsigned|short|long |uint|(?:may|might|can|could) (?:exceed|overflow|not|be (?:larger|greater|beyond))|not fit)"
    )
    .is_match(sentence)
}

impl Reading {
    pub(super) fn read_worded_bounds(&mut self) {
        for sentence in 0..self.said.len() {
            let said = &self.said[sentence];
            if !pattern!("{f}|자연수|양|음|positive|negative").is_match(&said.sentence.text)
                || !said.is_binding() && !self.may_bound(sentence)
            {
                continue;
            }
            let text = said.sentence.text.clone();
            let mut found: Vec<(Range<usize>, Relation)> = Vec::new();
            for (phrasing, relation) in phrasings() {
                for range in phrasing.find_iter(&text).map(|it| it.range()) {
                    if found
                        .iter()
                        .all(|(known, _)| known.end <= range.start || range.end <= known.start)
                    {
                        found.push((range, relation));
                    }
                }
            }
            // A bound's own name must not be taken for the subject of the next.
            let mut bare = text.clone();
            for (range, _) in found
                .iter()
                .filter(|(_, relation)| *relation != Relation::Exactly)
            {
                bare.replace_range(range.clone(), &" ".repeat(range.len()));
            }
            for (range, relation) in found {
                let formulas = self.said[sentence].sentence.formulas(&text[range.clone()]);
                let limit = text[range.clone()]
                    .char_indices()
                    .find(|(_, it)| pattern!("{f}").is_match(&it.to_string()));
                let start = range.start
                    + if relation == Relation::Exactly {
                        limit.map_or(0, |(at, _)| at)
                    } else {
                        0
                    };
                let subjects = self.subjects_of_bound(
                    &bare,
                    &text[range.clone()],
                    (sentence, start),
                    range.end,
                );
                let is_conditional = pattern!(
                    "^[^ ]*(?:면|[인일을은는] (?:경우|때))|^[^ ]* (?:경우|때)|^ (?:차례|순서)"
                )
                .is_match(&text[range.end..]);
                let is_an_example = !self.said[sentence].is_binding()
                    && relation == Relation::Between
                    && formulas.iter().all(|it| it.terms().is_empty())
                    && subjects.iter().any(|it| it.is_vague);
                if !is_conditional
                    && !is_an_example
                    && !subjects.is_empty()
                    && self.bound((sentence, start), &subjects, relation, &formulas)
                    && !pattern!("(?:{c}|{q})의 개수|순간").is_match(&text[..range.start])
                {
                    self.said[sentence].sentence.blank(range);
                }
            }
        }
    }

    /// Whether a sentence outside the input's section may be a bound, and is no rule of the story.
    fn may_bound(&self, sentence: usize) -> bool {
        let text = &self.said[sentence].sentence.text;
        pattern!("{n}|길이|개수").is_match(text)
            && !pattern!("면[ ,]|경우|출력|예를|(?i:\\bif\\b|print|example)").is_match(text)
    }

    fn subjects_of_bound(&self, bare: &str, words: &str, place: Place, end: usize) -> Vec<Operand> {
        let mut subjects = self.subjects(bare, place, end);
        let before = &bare[..place.1];
        let counts_letters = pattern!(
            "^ *(?:characters|letters|digits|개의 (?:문자|글자)",
            "|의 (?:영어 |알파벳 )?[대소]문자)"
        );
        let follows_a_length = pattern!("길이[가는은]? *(?:[,고며] *)?$").is_match(before)
            && subjects.iter().all(|it| it.is_vague || self.is_function);
        let is_an_arguments_length = self.is_function
            && pattern!("길이[가는]? ").is_match(before)
            && subjects.iter().all(|it| it.measure == Measure::Value);
        let is_length = pattern!("글자|자리|{f} ?문?자").is_match(words)
            || counts_letters.is_match(&bare[end..])
            || follows_a_length
            || is_an_arguments_length;
        let is_of_digits = !follows_a_length || self.is_function;
        let is_magnitude = pattern!("절[댓대]값[이은 ]").is_match(&bare[..place.1])
            || pattern!("absolute value").is_match(bare);
        let counts_things = pattern!("{f} ?(?:개|줄|대)").is_match(words) && !is_length;
        let is_of_the_list = pattern!("^[^.,]{0,24}배열").is_match(&bare[end..]);
        for subject in &mut subjects {
            let Expr::Name(column) = subject.expr else {
                continue;
            };
            let is_a_lists_length = is_length
                && self.is_function
                && (is_of_the_list || !self.layout.columns[column].is_wordy())
                && subject.measure == Measure::Value;
            if (counts_things || is_a_lists_length)
                && (self.is_function || !self.layout.columns[column].phrase.contains("수"))
                && let Some(size) = self.layout.sizes(column).first()
            {
                subject.expr = size.clone();
            } else if is_length
                && subject.measure == Measure::Value
                && !self.layout.is_count(column)
                && (self.layout.columns[column].is_wordy()
                    || is_of_digits && !self.layout.columns[column].phrase.contains("길이"))
            {
                subject.measure = Measure::Length;
            } else if is_magnitude && subject.measure == Measure::Value {
                subject.measure = Measure::Bars;
            }
        }
        // Words on a value say nothing of a word's length.
        subjects.retain(|it| match it.expr {
            Expr::Name(column) if it.measure == Measure::Value => {
                self.is_function || !self.layout.columns[column].is_wordy()
            }
            _ => true,
        });
        subjects
    }

    /// What the words that begin at this place and end at `end` are said of.
    pub(super) fn subjects(&self, text: &str, place: Place, end: usize) -> Vec<Operand> {
        let sentence = &self.said[place.0].sentence;
        let of_names = |names: &str| {
            Vec::from_iter(
                sentence
                    .formulas(names)
                    .iter()
                    .flat_map(|it| self.operands(it, place)),
            )
        };
        let (before, after) = (&text[..place.1], &text[end..]);
        let modified = pattern!(
            "^(?: |[은는의인고한진된]|이루어진|구성된|로만?|으로만?|{c}개의?)*(?:(?:정수|자연수|실수|수|숫자|문자열|단어|수열|배열),? *)?(?:⟨.⟩)?({n}(?:(?:{and}| )+{n})*)(?: *[가이을를,.(]| *$|  )",
            "|^ *(?:[a-z-]+ )?(?:integers?|numbers?),? (?:⟨.⟩)?({n}(?:{and}{n})*)"
        );
        if let Some(names) = modified
            .captures(after)
            .and_then(|found| found.get(1).or(found.get(2)))
        {
            return of_names(names.as_str());
        }
        let topic = if sentence.is_english {
            pattern!(
                r"(?:^|, |; |\(| and | where | that )([^,;()]*?(?:{n}{and})*{n}?) (?:is|are|will|has|have|does|do|can|may|must|lies?|contains?|consists?)\b"
            )
        } else {
            pattern!(
                "((?:{f}{and})*{f}|(?:[^ ,.()]+ ){0,3}[^ ,.()]*[^에하있없되지않넘내 ,.()])(?: *\\([^()]*\\)| +)?(?:은|는|[이가] 모두)(?:[ ,]|$)"
            )
        };
        let topics = Vec::from_iter(topic.captures_iter(before).filter_map(|found| found.get(1)));
        for topic in topics.iter().rev().take(2) {
            let phrase = pattern!("^.*(?:[고며데] |에는 )").replace(topic.as_str(), "");
            let named =
                pattern!("((?:{f}{and})*{f})(?:의? (?:값|크기|범위|절[댓대]값|좌표)| 배열|(?: values)? (?:over|across|in|for) all [a-z ]+)?$")
                    .captures(&phrase);
            let subjects = match named {
                Some(names) if !pattern!("{c}$").is_match(&phrase) => of_names(&names[1]),
                _ if pattern!("줄$|(?i:line)").is_match(&phrase) => break,
                _ => self.phrase_with_names(&phrase, place),
            };
            if !subjects.is_empty() {
                return subjects;
            }
            // A length that follows its owner, as in "S는 소문자로 이루어져 있고, 길이는 …".
            if !pattern!("^ *(?:그 |각 )?(?:길이|값|크기|절[댓대]값)$").is_match(&phrase)
            {
                return Vec::new();
            }
        }
        if let Some(names) = pattern!("({n}(?:{and}{n})*)(?: *[(,]|[이가]) *$").captures(before) {
            return of_names(&names[1]);
        }
        let in_hand = self.in_hand(place).into_iter();
        in_hand
            .map(|column| Operand {
                is_vague: true,
                ..Operand::exact(Expr::Name(column))
            })
            .collect()
    }

    /// A phrase such as "배열 A에 담긴 수" means that name's values.
    fn phrase_with_names(&self, phrase: &str, place: Place) -> Vec<Operand> {
        let sentence = &self.said[place.0].sentence;
        let is_length = pattern!("(?:길이|크기|개수)$").is_match(phrase);
        if self.is_function
            && let Some(mut term) = sentence
                .terms(phrase)
                .into_iter()
                .find(|it| !self.named(it, place).is_empty())
        {
            if is_length {
                term.measure = Measure::Length;
            }
            return self.operands(&Formula::Term(term), place);
        }
        let called = self.operands_called(phrase, place);
        let is_only_a_length = pattern!("^ *(?:그 |각 )?길이$").is_match(phrase);
        if is_only_a_length && self.is_function {
            Vec::new()
        } else {
            called
        }
    }

    fn bound(
        &mut self,
        place: Place,
        subjects: &[Operand],
        relation: Relation,
        formulas: &[Formula],
    ) -> bool {
        let limit = |at: usize| {
            formulas
                .get(at)
                .map_or(Vec::new(), |it| self.operands(it, place))
        };
        let (least, most, gap) = match relation {
            Relation::Below(gap) => (
                Vec::new(),
                (0..formulas.len()).flat_map(limit).collect(),
                gap,
            ),
            Relation::Above(gap) => (limit(0), Vec::new(), gap),
            Relation::Between => (limit(0), limit(1), 0),
            Relation::Exactly => (limit(0), limit(0), 0),
            Relation::FitsAnInt
                if formulas.iter().any(names_an_int)
                    && !is_of_another_type(&self.said[place.0].sentence.written) =>
            {
                let end = |number: i32| vec![Operand::exact(Expr::Number(number.into()))];
                (end(-i32::MAX), end(i32::MAX), 0)
            }
            Relation::FitsAnInt => return false,
            Relation::AtLeast(gap) => (vec![Operand::exact(Expr::Number(0))], Vec::new(), gap),
        };
        let mut is_said = !least.is_empty() || !most.is_empty();
        for subject in subjects {
            if let (Relation::AtLeast(gap), Expr::Name(column)) = (relation, &subject.expr) {
                // It is the number that is positive, and not its length or its sum.
                if matches!(
                    self.layout.columns[*column].kind,
                    Kind::Integer | Kind::Real(_)
                ) {
                    self.add(
                        place.0,
                        Claim::AtMost(Expr::Number(gap), subject.expr.clone()),
                        subject.is_vague,
                    );
                }
                continue;
            }
            for low in least.iter().filter(|it| it.expr != subject.expr) {
                is_said &= self.compare(place.0, low, subject, gap);
            }
            for high in most.iter().filter(|it| it.expr != subject.expr) {
                is_said &= self.compare(place.0, subject, high, gap);
            }
        }
        is_said
    }
}
