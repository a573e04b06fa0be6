//! Which of a statement's rules a draft keeps, and what it then doubts.

use super::draft::Doubt;
use super::layout::Layout;
use super::patterns::pattern;
use super::ranges::{implied, is_bounded};
use super::reading::{Reading, Said, Section};
use super::rules::{Claim, Rule, isolated};
use super::writing::{Written, write};
use crate::spec::{Expr, Spec};
use crate::words::{Text, describe as say};

/// More rules than this are not tried one by one.
const MOST_RULES: usize = 400;
/// No judge's input has more values than this.
const GREATEST_COUNT: i128 = 50_000_000;

pub(super) struct Settled {
    pub spec: Spec,
    pub doubts: Vec<Doubt>,
    /// Whether the statement leaves some values open.
    pub has_guesses: bool,
}

fn claims<'r>(rules: &[&'r Rule]) -> Vec<&'r Claim> {
    rules.iter().map(|rule| &rule.claim).collect()
}

/// The rules without the weak ones that bound what others do already.
fn needed<'r>(layout: &Layout, rules: &'r [Rule], said: &[Said]) -> Vec<&'r Rule> {
    let mut kept = Vec::from_iter(rules.iter().filter(|it| !it.is_weak));
    // One sentence's bounds stand or fall together, as "자연수" and "100 이하" do.
    let weak = Vec::from_iter(rules.iter().filter(|it| it.is_weak));
    let mut sentences = Vec::from_iter(weak.iter().map(|it| it.sentence));
    sentences.sort_unstable();
    sentences.dedup();
    for sentence in sentences {
        let intervals = implied(layout, &claims(&kept));
        let fills_a_gap = |rule: &&&Rule| match &rule.claim {
            // A story's chain that names its subject means what it says.
            Claim::AtMost(..)
                if !said[sentence].is_binding()
                    && said[sentence].chains.iter().any(|it| it.signs.len() > 1) =>
            {
                true
            }
            Claim::AtMost(low, high)
                if low
                    .slots()
                    .iter()
                    .chain(&high.slots())
                    .all(|&it| !layout.is_single(it))
                    && !low.slots().is_empty()
                    && !high.slots().is_empty()
                    && said[sentence].is_binding() =>
            {
                true
            }
            Claim::AtMost(low, high) => {
                let lacks_most =
                    isolated(low, high).is_some_and(|(column, _)| !is_bounded(intervals[column].1));
                let lacks_least =
                    isolated(high, low).is_some_and(|(column, _)| !is_bounded(intervals[column].0));
                if high.slots().is_empty() || low.slots().iter().max() > high.slots().iter().max() {
                    lacks_most
                } else {
                    lacks_least
                }
            }
            Claim::Letters(column, _) => !kept
                .iter()
                .any(|it| matches!(it.claim, Claim::Letters(own, _) if own == *column)),
            _ => true,
        };
        let own = weak.iter().filter(|it| it.sentence == sentence);
        let (mut filling, mut others): (Vec<&Rule>, Vec<&Rule>) = own.partition(fills_a_gap);
        others.retain(|other| match &other.claim {
            Claim::AtMost(Expr::Number(_), column) => filling.iter().any(
                |it| matches!(&it.claim, Claim::AtMost(own, Expr::Number(_)) if own == column),
            ),
            _ => false,
        });
        filling.append(&mut others);
        kept.extend(filling);
    }
    kept
}

/// Whether a sentence promises that an answer exists, and has no other clause.
fn only_promises_an_answer(sentence: &str) -> bool {
    let clauses = pattern!("^(?:단|또한?|이때|그리고|Also|Moreover),").replace(sentence, "");
    let has_several = pattern!("[,;]|[^다][고며] |(?i: and )").is_match(&clauses);
    !has_several && pattern!(
        "(?:답|해|방법)[은는이가] ?(?:항상 |반드시 |언제나 )?(?:존재|있)",
        "|(?i:(?:answer|solution) (?:always )?exists|there is (?:always )?(?:an answer|a solution))"
    )
    .is_match(sentence)
}

/// The description, if it reads every sample.
fn attempt(layout: &Layout, rules: &[&Rule], samples: &[String]) -> Option<(Spec, Written)> {
    [true, false].into_iter().find_map(|relates| {
        let written = write(layout, &claims(rules), relates);

        let spec = Spec::parse(&written.text).ok()?;
        let reads = |sample: &String| spec.validate(sample.as_bytes()).is_ok();
        samples.iter().all(reads).then_some((spec, written))
    })
}

impl Reading {
    fn doubt(&self, sentence: usize, reason: Text) -> Doubt {
        Doubt::new(self.said.get(sentence), reason)
    }

    /// The doubt of a sentence that the draft leaves out. Unless it only promises an answer, it may be a rule on the values.
    fn left_out(&self, sentence: usize, reason: Text) -> Doubt {
        let doubt = self.doubt(sentence, reason);
        if only_promises_an_answer(&doubt.sentence) {
            doubt
        } else {
            doubt.missing_a_rule()
        }
    }

    fn doubt_on_column(&self, column: usize, reason: Text) -> Doubt {
        let part = self.layout.columns[column].part;
        self.doubt(part.map_or(usize::MAX, |it| self.parts[it].start.0), reason)
    }

    /// A number that may be too great to count anything was more likely taken for a count by mistake.
    fn absurd_count(&self, rules: &[&Rule]) -> Option<Doubt> {
        let intervals = implied(&self.layout, &claims(rules));
        let is_absurd = |&at: &usize| {
            let most = intervals[at].1;
            is_bounded(most) && most > GREATEST_COUNT && self.layout.is_count(at)
        };
        let column = (0..intervals.len()).find(is_absurd)?;
        Some(self.doubt_on_column(column, say::unsure_layout()))
    }

    /// `None` if no description of this layout reads the samples.
    pub(super) fn settle(&self, samples: &[String]) -> Option<Settled> {
        let mut doubts = Vec::new();
        let mut rules = needed(
            &self.layout,
            &self.rules[..self.rules.len().min(MOST_RULES)],
            &self.said,
        );
        if attempt(&self.layout, &rules, samples).is_none() {
            // A graph's properties take effect only once its ends have bounds, which must not get the blame. Only a tree can be rooted.
            rules.sort_by_key(|it| match it.claim {
                Claim::Graph(_, "rooted") => 2,
                Claim::Graph(..) => 1,
                _ => 0,
            });
            let mut kept = Vec::new();
            for rule in rules {
                kept.push(rule);
                if attempt(&self.layout, &kept, samples).is_none() {
                    kept.pop();
                    if !rule.is_weak {
                        doubts.push(self.left_out(rule.sentence, say::contradicted()));
                    }
                }
            }
            rules = kept;
        }
        let (spec, mut written) = attempt(&self.layout, &rules, samples)?;
        let left_out = written
            .left_out
            .iter()
            .map(|&at| rules[at])
            .filter(|it| !it.is_weak || matches!(it.claim, Claim::SumAtMost(..)));
        let mut unused = Vec::from_iter(
            left_out
                .map(|it| it.sentence)
                .chain(self.unread.iter().copied()),
        );
        unused.extend((0..self.said.len()).filter(|&it| self.promises_more(it)));
        unused.sort_unstable();
        doubts.extend(
            unused
                .into_iter()
                .map(|it| self.left_out(it, say::unused())),
        );
        written.guessed.extend(&self.guessed);
        written.guessed.sort_unstable();
        let has_guesses = !written.guessed.is_empty();
        for column in written.guessed {
            doubts.push(self.doubt_on_column(column, say::guessed(&written.names[column])));
        }
        doubts.extend(
            rules
                .iter()
                .filter(|it| self.has_lost_a_power(it))
                .map(|it| self.doubt(it.sentence, say::lost_power())),
        );
        doubts.extend(self.absurd_count(&rules));
        doubts.dedup();
        Some(Settled {
            spec,
            doubts,
            has_guesses,
        })
    }

    /// `10^9` that is copied off a page as plain text becomes `109`.
    fn has_lost_a_power(&self, rule: &Rule) -> bool {
        let is_suspect = |expr: &Expr| {
            matches!(
                expr,
                Expr::Number(103..=109 | 1010..=1018 | 206..=218 | 231)
            )
        };
        matches!(&rule.claim, Claim::AtMost(_, most) if is_suspect(most))
            && !self.said.iter().any(|it| it.sentence.written.contains('^'))
    }

    /// Whether what is left of a sentence sounds like a promise about the input.
    pub(super) fn promises_more(&self, sentence: usize) -> bool {
        let said = &self.said[sentence];
        // "즉, …" says again what the sentence before it has said.
        if said.sentence.text.starts_with("즉,")
            && sentence > 0
            && !self.promises_more(sentence - 1)
            && self
                .rules
                .iter()
                .any(|it| it.sentence == sentence - 1 && !it.is_weak)
        {
            return false;
        }
        // A proviso is a rule, whatever its words, unless it only allows something.
        let is_a_proviso = said.is_binding()
            && said.sentence.written.starts_with("단,")
            && !pattern!("수도 있|출력|return|공백").is_match(&said.sentence.written);
        if is_a_proviso
            && self
                .rules
                .iter()
                .all(|it| it.sentence != sentence || it.is_weak)
        {
            return true;
        }
        let harmless = pattern!(
            "하나 이상의 (?:공백|빈 ?칸)|이진수 {n}|(?:공백|빈 ?칸|띄어쓰기|빈 줄|구분)[^ ]* ?(?:없|않|포함하지 않|포함되지 않)|[^.]*(?:맨 앞과 맨|앞뒤에|공백이 연속|공백으로 (?:시작|끝)|불필요한|나와있지 않은 명령|비어 ?있는 줄|빈 문자열[이은] (?:아|주어지지)|공백이 하나 이상|문제에 나와 ?있는 범위)[^.]*|[^.]*[이다으]면 [^.]*(?:뜻한다|의미한다|나타낸다)|괄호 문자열|\\[[^\\]]*\\] ?(?:의 |좌표 )?(?:형태|순으로)|추가 제한사항 없|정해져 ?있지 않|(?:생각|고려)하지 않|반드시 거쳐|홀수인지 짝수인지|약수를 구|트리가 아닌[^.]*|중복[^.]* 수 있|{c}으?로 시작(?:하지|하는 [^.]*?(?:없|주어지지)) ?않?|[^.,]*수도 있|[^ ]+ 수 있|(?:벽이|아무것도|길이|간선이) 없|갈 수 없|지나갈 수 없|이동할 수 없",
            "|(?:항상|모두|반드시) (?:양의 |자연수|영어 )?(?:정수|알파벳|  )|[^.]*마지막[^.]*제외하면 없|[^.]*경우도 있|^처음에는 항상[^.]*|괄호(?:열|로만)|표에 [^.]*|정수(?:로)?만|처리하지 않|잘못된 [^.]*|(?i:no leading zero|without (?:leading|spaces)|no spaces|(?:should|must|is) not (?:to )?be processed|not process|first and only|only line|only one (?:input )?line|exactly (?:one|{c}) (?:space|blank)|exactly {n} (?:characters|integers)|you must)"
        );
        // "보장할 수 있다" is a promise, though it ends as a mere possibility does.
        let text = pattern!("(보장|가정)할 수 있").replace_all(&said.sentence.text, "${1}한");
        let text = harmless.replace_all(&text, " ");
        // A guarantee of what has been read promises no more.
        let is_read = self
            .rules
            .iter()
            .any(|it| it.sentence == sentence && !it.is_weak)
            && !pattern!("존재|가능|답|(?i:exist|possible|answer|solution)").is_match(&text);
        let text = if is_read {
            pattern!("(?i:it(?: i|')s guaranteed that|you (?:may|can) assume)|보장")
                .replace_all(&text, " ")
                .into_owned()
        } else {
            text.into_owned()
        };
        let is_a_promise = pattern!(
            "보장|가정(?:해|하|한|합)|입력(?:은|으로|만|이)[^.]*(?:않|없|만 주어)|입력만|경우만|[들터리]만 (?:입력|주어)|경우는 (?:없|주어지지|존재하지)|주어지지 않|항상 (?:존재|가능|답|정답|유일)|(?:답|해)[은는이가] (?:항상|반드시|유일|존재함)",
            "|(?i:guarantee|(?:may|can|safely) assume|always (?:exist|possible|be)|will (?:always|never)|chosen (?:so|such) that)"
        );
        let is_a_condition = pattern!(
            "[≤<≥>≠¿]|않|없[다고으습음]|없이는|항상|반드시|무조건|언제나|유일|적어도|최소한|정확히|만족|올바른|유효|서로 다|중복|정렬|차순|소수(?:[이가 ),]|$)|최대 한 번|길이는 같|{n} ?\\| ?{n}|다르[다고며게]|(?:이상|반드시) 존재한다|떨어져|붙어져|보다 [왼오]|모두 같|아니다|아닌 |중에? ?하나|[크작]다|번 이상|배수|약수|서로소|짝수|홀수|제곱|거듭|진수|진법|형식|형태|꼴|{f}{unit} ?(?:이상|이하|미만|보다|[을를] 넘)|최대 {c}|하나 이상|하나만|개만|번만|한 ?번씩|[을를] 포함한,|삼각형 ?(?:의 )?(?:각|세) 변|로만|만으로|트리(?:이|[를가] (?:이루|된))|괄호|수식|다각형|순으로|가능한|번갈아|제외한다|[은는] 존재한다",
            "|(?i:\\b(?:no|not|never|always|only|exactly|distinct|unique|different|sorted|valid|correct|legal|well-formed|alternating|at (?:least|most)|prime|even|odd|format|tree|polygon|increasing|ascending|must|less than|greater than|divisible)\\b)"
        );
        match said.section {
            Section::Input | Section::Limits => {
                let is_of_the_output = pattern!("return|출력(?:한|해|하)|리턴|반환")
                    .is_match(&said.sentence.written)
                    && !is_a_promise.is_match(&text);
                let text = pattern!("(?:다음|아래|위|지문)[와과] 같은 (?:형식|형태)|실수 형태|(?i:following format)|(?:{n}|\\)| ) ?(?:의 |[와과] 같은 )(?:형식|형태|꼴)으?로|{n} ?(?:의 )?(?:형식|형태|꼴)").replace_all(&text, "");
                !is_of_the_output
                    && (is_a_promise.is_match(&text) || is_a_condition.is_match(&text))
            }
            Section::Legend => {
                let is_a_fact = pattern!(
                    "(?:항상|반드시|정확히|정확하게) [^.]*(?:이다|있다|존재한다|입니다|있습니다|존재합니다)\\.|하나만 존재|경우는 없|(?:절반|반)은"
                );
                let is_of_the_input = pattern!(
                    "(?:정렬(?:되어|된)|증가하는|길이가 같은) ?[^.]*주어진다|길이가 같은 두|(?:위치|존재)하지 않으며|서로 다른 [^.]*주어진다|(?:동일한|같은) [^.]*(?:없|않는)다\\.|개수는 [홀짝]수|모두 서로 다르다\\.",
                    "|(?i:is known to be|{n} (?:different|distinct) (?:integers|numbers))"
                );
                is_a_promise.is_match(&text)
                    && pattern!("입력|주어|보장[된됩]|(?i:input|given|guarantee|assume)")
                        .is_match(&text)
                    || is_of_the_input.is_match(&text)
                    || is_a_fact.is_match(&text) && !pattern!("면[ ,]|예를").is_match(&text)
            }
            Section::Output => {
                (is_a_promise.is_match(&text)
                    || pattern!("항상 [^.]*수 있다|답[은이] [^.]*넘지 않")
                        .is_match(&said.sentence.text))
                    && !pattern!("(?:으면|하면|라면),? [^.]*출력|(?i:^if )")
                        .is_match(&said.sentence.text)
            }
        }
    }
}
