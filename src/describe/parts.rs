//! What a statement says of the input's lines: "the next N lines each hold u and v".

use std::ops::Range;

use super::chains::{Chain, Side};
use super::formula::{Formula, Measure, Term};
use super::patterns::pattern;
use super::sentence::Sentence;

/// In tokens.
pub(super) const LONGEST_CLOSING: usize = 6;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Height {
    One,
    Counted(Formula),
    /// Several lines, of which the statement gives no count here.
    Many,
    #[default]
    Unsaid,
}

/// A name, with the words before it.
#[derive(Clone, Debug)]
pub(super) struct Declared {
    pub term: Term,
    pub phrase: String,
}

/// One line of the input, or a run of like lines, as the statement tells of it.
#[derive(Clone, Debug, Default)]
pub(super) struct Part {
    /// Its sentence and the byte in that, from which the statement speaks of it.
    pub start: (usize, usize),
    pub height: Height,
    /// The number of its first line, if the statement says it.
    pub first_line: Option<Formula>,
    pub names: Vec<Declared>,
    /// The names that its sentences bound, and that nothing has declared.
    pub bounded: Vec<Term>,
    /// Each number of things that its sentences mention.
    pub counts: Vec<Formula>,
    /// How many letters a line has, if its sentences say so.
    pub letters: Option<Formula>,
    /// The statement's forms of a query, such as `1 i v`: each one's first word, and its names.
    pub forms: Vec<(String, Vec<Term>)>,
    /// The clause that says what it holds.
    pub phrase: String,
    /// All that is said of it.
    pub words: String,
    /// Whether it only says how many lines there are in all.
    pub is_summary: bool,
    /// Whether the statement begins to speak of each test case here.
    pub opens_case: bool,
}

/// Words that point at a line.
struct Cue {
    range: Range<usize>,
    height: Height,
    first_line: Option<Formula>,
    /// Whether it only means "each line" or "the i-th line" of those in hand.
    is_each: bool,
    is_summary: bool,
}

fn gives(text: &str) -> bool {
    pattern!(
        "주어[지진져집짐 ]|입력[되된됩받을하한으]|들어[오온옵와있]|이루어|구성[되된]|포함|적혀|있[다고는습]|나타낸|나타냅|로 나타내고|담겨",
        "|(?i:contain|consist|given|follow|has |have |describ|with |there (?:is|are|will)|line[s ]*:)"
    )
    .is_match(text)
}

fn cues(sentence: &Sentence, is_declared: &dyn Fn(&Formula) -> bool) -> Vec<Cue> {
    let all = pattern!(
        "(?i)(?P<from>{f})° ?(?:줄|행)(?:부터|에서|과)는? ?(?:이후 |차례로 |총 )?(?P<to>{f})°? ?(?:줄|행)? ?(?P<ends>까지|에)",
        r"|lines? (?P<low>{f}) ?(?:\.\.|…|to|through) ?(?P<high>{f})",
        "|(?P<ordinal>{f})°(?: and (?:only|last))? ?(?:의 )?(?:줄|행|라인|line)(?P<onward> ?부터| 이후)?|^line (?P<number>{f})",
        "|(?P<count>{f}) ?(?:개의?)? ?(?:각 |각각의 )?(?:줄|라인|행에)(?P<whole>로|으로|의 입력)?",
        r"|(?P<lines>{f}) (?:[a-z-]+ )?(?:lines|rows)",
        "|(?P<next>(?:다음|마지막|이어지는|그 ?후의?|이후|아래) ?줄|(?:next|last|final|following|only|single|one|a) line\\b)(?P<many> ?부터|들)?",
        "|(?P<each>(?:각|각각의|매|한|하나의) ?(?:줄|라인)|줄마다|(?:each|every|per) (?:[a-z]+ )?line)|(?P<some>여러 ?(?:개의 )?줄|(?:following|remaining|subsequent|several|next) lines)"
    );
    let cue = |found: regex_lite::Captures| {
        let formula = |name: &str| sentence.formula(found.name(name)?.as_str());
        let has = |name: &str| found.name(name).is_some();
        let first_line = ["from", "low", "ordinal", "number"]
            .into_iter()
            .find_map(formula);
        let height = match (
            &first_line,
            formula("to").or(formula("high")),
            formula("count").or(formula("lines")),
        ) {
            // "둘째 줄부터 N 줄에 걸쳐" counts lines, and "N째 줄까지" names the last.
            (_, Some(count), _)
                if found[0].ends_with("에") && found[0].matches('°').count() == 1 =>
            {
                Height::Counted(count)
            }
            (Some(Formula::Number(first)), Some(last), _) => Height::Counted(last.plus(1 - first)),
            (_, _, Some(Formula::Number(1))) => Height::One,
            (_, _, Some(count)) => Height::Counted(count),
            _ if ["to", "high", "onward", "many", "some"]
                .into_iter()
                .any(has) =>
            {
                Height::Many
            }
            _ if has("each") => Height::Unsaid,
            _ => Height::One,
        };
        let range = found.get(0)?.range();
        let before = &sentence.text[..range.start];
        Some(Cue {
            is_each: has("each") || first_line.as_ref().is_some_and(|it| !is_declared(it)),
            is_summary: has("whole")
                || has("lines")
                    && pattern!("(?:consists?|composed|comprised) of $").is_match(before),
            range,
            height,
            first_line,
        })
    };
    all.captures_iter(&sentence.text).filter_map(cue).collect()
}

/// As between the names of "위치 X(…), Y(…)", which share their words.
fn is_only_a_joint(text: &str) -> bool {
    pattern!("^[ (),]*(?:[와과] *)?$").is_match(text)
}

/// A run of names, without a last one that counts the next words. None if the words round it show that it declares none.
fn without_used(mut terms: Vec<Term>, before: &str, after: &str) -> Option<Vec<Term>> {
    let is_used = pattern!(
        r"^ ?(?:⟩|°|개|명|번|줄|행|열|자리|가지|칸|채|장|보다|이하|이상|부터|까지|차원|×|일 |에|인 |으?로만|만으로|로 이루어진|[를을] 이루는|라|이라|이면|면|도 ",
        r"|의 (?:[^값순형]|순[^서])|[을를] (?:[^입포받의나순차공]|나[눈누])|(?:[a-z-]+ ){0,2}(?:lines|integers|numbers|characters|letters|strings|words)\b)"
    );
    // As in "C언어".
    if terms.len() == 1
        && after.starts_with(|it| ('가'..='힣').contains(&it))
        && !pattern!("^(?:[이가은는을를과와도의로으및씩]|좌표|축|값)").is_match(after)
    {
        return None;
    }
    // As in "(r, c)에 놓인".
    if before.ends_with('(') && pattern!(r"^\)(?:에|의|번|칸)").is_match(after) {
        return None;
    }
    // As in "직원 수 N명,".
    let has_a_unit = before.ends_with("수 ")
        && pattern!("^[개명](?:,|[과와] )").is_match(after)
        && !pattern!("(?:정|자연|실)수 $").is_match(before);
    let is_listed = has_a_unit
        || terms.len() > 1 && before.ends_with("정수 ") && after.starts_with("로 이루어");
    // In "정수 N, M개의 수" only the last is a count.
    if is_used.is_match(after) && !is_listed
        || pattern!("(?:길이가?|크기가|length|size) $").is_match(before)
            && after.starts_with(['인', '의'])
    {
        terms.pop();
        if !pattern!("^ ?(?:개|명|줄)").is_match(after) {
            return None;
        }
    }
    Some(terms)
}

/// The names that a clause gives the input's values, and not those that it only uses.
fn declared(sentence: &Sentence, clause: &str) -> Vec<Declared> {
    let mut names: Vec<Declared> = Vec::new();
    let mut start = 0;
    for run in pattern!(r"{n}(?:(?:{and}| )+{n})*").find_iter(clause) {
        let before = &clause[start..run.start()];
        let after = &clause[run.end()..];
        let Some(terms) = without_used(sentence.terms(run.as_str()), before, after) else {
            continue;
        };
        // Alone, `i` is a place in a list.
        let is_alone = terms.len() == 1;
        let has_counters = terms.len() > 1 || before.ends_with("정수 ");
        for term in terms {
            let is_an_acronym = is_alone
                && (term.base.chars().filter(char::is_ascii_uppercase).count() > 2
                    || pattern!("{c}$").is_match(before));
            let is_new = names.iter().all(|known| known.term.name() != term.name());
            let is_plain = term.measure == Measure::Value
                && (term.depth == 0 || !pattern!("^ ?{n}").is_match(after));
            if is_new
                && is_plain
                && !is_an_acronym
                && (has_counters || !["i", "j"].contains(&term.name().as_str()))
            {
                let phrase = if sentence.is_english {
                    format!("{before} {}", after.split(',').take(2).collect::<String>())
                } else if pattern!("^[ -]?좌표").is_match(after) {
                    format!("{before} 좌표")
                } else if is_only_a_joint(before)
                    && let Some(last) = names.last()
                {
                    last.phrase.clone()
                } else {
                    before.to_owned()
                };
                names.push(Declared { term, phrase });
            }
        }
        start = run.end();
    }
    // In "좌표 x, x_1, x_2, …" and "A의 원소 A_i" two spellings are one name.
    names
        .dedup_by(|later, earlier| later.term.base == earlier.term.base && later.term.is_element());
    names
}

pub(super) fn counts(sentence: &Sentence, text: &str) -> Vec<Formula> {
    let counted = pattern!(
        "⟨({f})⟩|({f}) ?(?:개|명|가지|칸|채|장|자리|글자|마리)|(?:길이|크기)[가는]? ?({f})(?:[인의]|이[고며다]|짜리)|(?:length|size) ({f})",
        r"|({f}) (?:[a-z-]+,? ){0,3}(?:integers|numbers|characters|letters|strings|words|digits|values|symbols)"
    );
    let is_a_bound = |found: regex_lite::Match| {
        pattern!("(?:최대|at most|up to) ?$").is_match(&text[..found.start()])
            || pattern!("^ ?(?:이[하상내]|[를을] 넘)").is_match(&text[found.end()..])
    };
    let formula = |found: regex_lite::Captures| {
        sentence.formula(found.get(0).filter(|it| !is_a_bound(*it))?.as_str())
    };
    counted.captures_iter(text).filter_map(formula).collect()
}

fn letter_count(sentence: &Sentence, text: &str) -> Option<Formula> {
    let counted = pattern!(
        "{f} ?(?:개의 )?(?:문자|글자)[로를가]|{f}자리 숫자|{f} characters",
        "|길이가? {f}[인의] (?:[^ ]+ )?(?:문자열|숫자|이진)"
    );
    sentence.formula(counted.find(text)?.as_str())
}

/// Reads the input section's sentences in order.
#[derive(Default)]
struct Reader {
    parts: Vec<Part>,
    /// Whether the statement has turned to the test cases, and no part has yet said so.
    is_case_due: bool,
    has_cases: bool,
}

impl Reader {
    fn knows(&self, term: &Term) -> bool {
        let mut names = self.parts.iter().flat_map(|part| &part.names);
        names.any(|known| known.term.name() == term.name())
    }

    fn begin(&mut self, start: (usize, usize), height: Height) {
        self.parts.push(Part {
            start,
            height,
            opens_case: std::mem::take(&mut self.is_case_due),
            ..Part::default()
        });
    }

    /// Whether a cue only says more of the part in hand. `between` stands between it and the last cue of its sentence.
    fn goes_on(&self, cue: &Cue, sentence: &Sentence, between: Option<&str>) -> bool {
        let Some(part) = self.parts.last() else {
            return false;
        };
        match between {
            _ if self.is_case_due => false,
            _ if cue.is_each => {
                !part.is_summary
                    && (between.is_some() || part.height != Height::One || part.names.is_empty())
            }
            Some(between) => {
                !gives(between)
                    && !between.contains(',')
                    && !pattern!("{n}").is_match(between)
                    && part
                        .first_line
                        .as_ref()
                        .zip(cue.first_line.as_ref())
                        .is_none()
            }
            None => {
                sentence.text.starts_with('즉')
                    || cue.first_line.is_some() && cue.first_line == part.first_line
            }
        }
    }

    fn read(&mut self, number: usize, sentence: &Sentence, chains: &[Chain]) {
        let text = &sentence.text;
        let case = pattern!(
            "각(?:각의)? ?(?:테스트 ?)?(?:케이스|Test|데이터 ?[세셋]|테스트|입력)|케이스(?:마다|별| 별|는|의 [\u{e000}-\u{e3ff}])",
            "|(?i:(?:each|every|per) (?:of the )?(?:test|case|data ?set|scenario|input))"
        );
        let is_a_preamble = pattern!(
            "(?i)^[a-z ]+ (?:multiple|several|one or more) test cases\\.",
            "|^(?:표준 )?입력(?:은|으로) (?:다음|아래)(?: 정보가|[과와] 같[^.]*) 주어진다\\.?$"
        );
        if is_a_preamble.is_match(text) {
            return;
        }
        let mut case_at = case.find(text).map(|it| it.start());
        let all = cues(sentence, &|formula| {
            formula
                .terms()
                .into_iter()
                .all(|term| !term.is_counter() || self.knows(term))
        });
        let mut done = 0;
        for (index, cue) in all.iter().enumerate() {
            let between = (index > 0).then(|| &text[all[index - 1].range.end..cue.range.start]);
            // What stands before a sentence's first cue belongs to it, as in "N과 M이 한 줄에 주어진다".
            let start = if index == 0 { 0 } else { cue.range.start };
            self.describe(sentence, done..start, chains);
            let end = all
                .get(index + 1)
                .map_or(text.len(), |next| next.range.start);
            if case_at
                .take_if(|at| *at < cue.range.start || sentence.is_english && *at < end)
                .is_some()
            {
                self.turn_to_cases();
            }
            if !self.goes_on(cue, sentence, between) {
                self.begin((number, start), Height::Unsaid);
            }
            self.take_cue(cue);
            done = start;
        }
        if case_at.is_some() && all.is_empty() {
            self.turn_to_cases();
        }
        // As in "첫 줄에 T가 주어지고, 각 테스트 케이스마다 a와 b가 주어진다".
        if let Some(at) = case_at.filter(|&at| !all.is_empty() && gives(&text[done..at]))
            && !declared(sentence, &text[at..]).is_empty()
        {
            self.describe(sentence, done..at, chains);
            self.turn_to_cases();
            self.begin((number, at), Height::Unsaid);
            done = at;
        }
        if all.is_empty() && self.opens_a_part(sentence) {
            self.begin((number, 0), Height::Unsaid);
        }
        self.describe(sentence, done..text.len(), chains);
    }

    fn turn_to_cases(&mut self) {
        self.is_case_due |= !std::mem::replace(&mut self.has_cases, true);
    }

    /// Whether a sentence that points at no line tells of a new one all the same.
    fn opens_a_part(&self, sentence: &Sentence) -> bool {
        let text = &sentence.text;
        let is_new = declared(sentence, text)
            .iter()
            .any(|it| !self.knows(&it.term));
        let says_what_comes = pattern!("주어[지진져집짐]|입력[되된됩받]|(?i:given|follow|contain)")
            .is_match(text)
            && !pattern!("않|없|경우|주어지는 (?:값|수|정수)[은는]").is_match(text);
        let comes_next =
            pattern!("^(?:그 ?다음|다음|이후|이어|그 ?후|그리고|마지막|Then|Next|Finally|After)")
                .is_match(text);
        match self.parts.last() {
            None => gives(text) && (is_new || says_what_comes),
            Some(_) if self.is_case_due => {
                gives(text) && (is_new || !pattern!("다음과|아래|follow").is_match(text))
            }
            Some(part) => {
                says_what_comes
                    && (comes_next
                        || is_new && part.height == Height::One && !part.names.is_empty())
            }
        }
    }

    fn take_cue(&mut self, cue: &Cue) {
        let Some(part) = self.parts.last_mut() else {
            return;
        };
        part.is_summary = cue.is_summary && part.names.is_empty();
        if cue.is_each {
            return;
        }
        if part.first_line.is_none() {
            part.first_line = cue.first_line.clone();
        }
        if cue.height != Height::Unsaid
            && !matches!(part.height, Height::Counted(_))
            && (part.height != Height::Many || cue.height != Height::One)
        {
            part.height = cue.height.clone();
        }
    }

    /// Adds what a stretch of a sentence says to the part in hand.
    fn describe(&mut self, sentence: &Sentence, stretch: Range<usize>, chains: &[Chain]) {
        let text = &sentence.text[stretch.clone()];
        // A Korean clause ends in its verb, and what follows only explains.
        let verb = pattern!(
            "주어[지진져집짐 ][^ ]*[다고며데요]|입력[되된됩][^ ]*[다고며]|이루어져 있으며|로 나타내고|, where|, which"
        )
        .find(text);
        let clause = verb.map_or(text, |verb| &text[..verb.end()]);
        let mut names = declared(sentence, clause);
        let is_redeclared = self
            .parts
            .last()
            .is_some_and(|part| matches!(part.height, Height::Counted(_)));
        let is_a_size = |term: &Term| {
            let single = self
                .parts
                .iter()
                .filter(|part| !matches!(part.height, Height::Counted(_)));
            single
                .flat_map(|part| &part.names)
                .any(|it| it.term == *term)
        };
        names.retain(|it| {
            !self.knows(&it.term)
                || is_redeclared && !is_a_size(&it.term)
                || it.term.is_element() && !is_a_size(&it.term)
        });
        let own_chains = chains
            .iter()
            .filter(|chain| stretch.contains(&chain.range.start));
        let mut bounded = Vec::from_iter(own_chains.flat_map(bounded_names));
        bounded.retain(|term| !self.knows(term) && !term.is_counter());
        let Some(part) = self.parts.last_mut() else {
            return;
        };
        let is_first = part.phrase.is_empty() || part.is_summary || !gives(&part.phrase);
        if is_first {
            part.phrase += clause;
        }
        if part.names.is_empty()
            && (is_first
                || gives(clause)
                    && !pattern!("[^주어지]경우|이면|라면|의미|뜻|않").is_match(clause))
        {
            part.is_summary &= names.is_empty();
            part.names = names;
        }
        for term in bounded {
            if part.bounded.iter().all(|known| known.name() != term.name()) {
                part.bounded.push(term);
            }
        }
        part.counts.extend(counts(sentence, text));
        part.letters = part.letters.take().or_else(|| letter_count(sentence, text));
        part.words += text;
    }
}

fn bounded_names(chain: &Chain) -> Vec<Term> {
    let formulas = chain.sides.iter().flat_map(|side| match side {
        Side::Formulas(formulas) => &formulas[..],
        Side::Phrase(_) => &[],
    });
    formulas.filter_map(Formula::as_term).cloned().collect()
}

/// Whether it is a line of a picture of the input, as AtCoder draws one: only names.
pub(super) fn is_a_picture(sentence: &Sentence) -> bool {
    pattern!("^ *(?:(?:{n}|⟨{f}⟩) *)+$").is_match(&sentence.text)
        && !sentence.written.contains(['≤', '<', '='])
}

/// The parts of a picture, in which `u_1 v_1`, `⋮` and `u_M v_M` are M like lines.
fn drawn(sentences: &[Sentence]) -> Vec<Part> {
    let mut parts: Vec<Part> = Vec::new();
    for (number, sentence) in sentences
        .iter()
        .enumerate()
        .filter(|(_, it)| is_a_picture(it))
    {
        let terms = sentence.terms(&pattern!("⟨.⟩").replace_all(&sentence.text, ""));
        let is_like_the_last = |part: &&mut Part| {
            let follows_dots =
                number > 0 && pattern!("^ *(?:⋮|:|…) *$").is_match(&sentences[number - 1].text);
            let is_second = terms
                .iter()
                .all(|term| term.index.starts_with('2') || term.is_element());
            let bases = part.names.iter().map(|it| &it.term.base);
            bases.eq(terms.iter().map(|it| &it.base)) && (follows_dots || is_second)
        };
        if let Some(part) = parts.last_mut().filter(is_like_the_last) {
            let last = pattern!(r"_[({]?([^ ,)}]+)").captures(&sentence.written);
            let last = Sentence::new(last.as_ref().map_or("", |it| &it[1]), false, &[]);
            part.height = last
                .formula(&last.text)
                .map_or(Height::Many, Height::Counted);
            part.names
                .iter_mut()
                .for_each(|it| it.term.index = "i".to_owned());
            continue;
        }
        let declared = |term| Declared {
            term,
            phrase: String::new(),
        };
        parts.push(Part {
            start: (number, 0),
            height: Height::One,
            names: terms.into_iter().map(declared).collect(),
            counts: counts(sentence, &sentence.text),
            ..Part::default()
        });
    }
    parts
}

/// The first line of an input that "consists of T test cases", where no sentence says that T is given.
fn untold_case_count(sentences: &[Sentence], reader: &Reader) -> Option<Part> {
    let first = sentences.first()?;
    let found = pattern!("({n}) ?개의 테스트").captures(&first.text)?;
    let term = first.terms(&found[1]).pop()?;
    (reader.parts.first()?.opens_case && !reader.knows(&term)).then(|| Part {
        height: Height::One,
        names: vec![Declared {
            term,
            phrase: first.text.clone(),
        }],
        ..Part::default()
    })
}

/// The parts in their order. Each sentence comes with its chains.
pub(super) fn read(sentences: &[Sentence], chains: &[Vec<Chain>]) -> Vec<Part> {
    let mut reader = Reader::default();
    for (number, (sentence, chains)) in sentences.iter().zip(chains).enumerate() {
        if !is_a_picture(sentence) {
            reader.read(number, sentence, chains);
        }
    }
    let picture = drawn(sentences);
    let named = |parts: &[Part]| parts.iter().map(|part| part.names.len()).sum::<usize>();
    if !picture.is_empty() && named(&picture) > named(&reader.parts) {
        return picture;
    }
    if let Some(count) = untold_case_count(sentences, &reader) {
        reader.parts.insert(0, count);
    }
    if reader.parts.iter().any(|part| !part.is_summary) {
        reader.parts.dedup_by(|next, summary| {
            if summary.is_summary {
                *summary = Part {
                    opens_case: summary.opens_case || next.opens_case,
                    ..next.clone()
                };
                return true;
            }
            false
        });
    }
    reader.parts
}

/// The form of a query that a sentence begins with.
pub(super) fn form(sentence: &Sentence) -> Option<(String, Vec<Term>)> {
    let found = pattern!("^ ?({c}|{n}|[a-z_]+)((?: {n})*) ?(?::|-|$)").captures(&sentence.text)?;
    let key = sentence
        .written
        .trim_start_matches(['$', '`'])
        .split([' ', ':', '$', '`', '\\'])
        .next()?;
    Some((key.to_owned(), sentence.terms(&found[2])))
}

/// The line that a sentence says to end the input, as in "마지막 줄에는 0이 3개 주어진다".
pub(super) fn closing_line(sentence: &Sentence) -> Option<String> {
    let said = pattern!(
        "(?:마지막|끝)[^.]*?((?:{c}|{q})(?: {c})*)[이가을를]? ?(?:({c})개 |하나 |한 개 )?(?:주어|입력|들어|있)",
        "|(?i:(?:last line|terminated by|ends with)[a-z ]*? (?:({c}) zero(?:e?s)|((?:{c}|{q})(?: {c})*)))"
    );
    if let Some(found) =
        pattern!("({c})[이가] (?:입력되|주어지)면[^.]*(?:종료|끝)").captures(&sentence.text)
    {
        return sentence.symbols(&found[1]).pop();
    }
    let found = said.captures(&sentence.text)?;
    let tokens = found
        .get(1)
        .or(found.get(4))
        .map_or(vec!["0".to_owned()], |it| sentence.symbols(it.as_str()));
    let times = found
        .get(2)
        .or(found.get(3))
        .and_then(|it| sentence.symbols(it.as_str()).pop()?.parse().ok());
    Some(vec![tokens.join(" "); times.unwrap_or(1usize).clamp(1, LONGEST_CLOSING)].join(" "))
}
