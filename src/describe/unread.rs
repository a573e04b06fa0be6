//! Whether the words that no rule has taken from a sentence still sound like a promise about the input.

use super::patterns::pattern;
use super::reading::{Reading, Section};
use super::sentence::Sentence;

impl Reading {
    /// Whether what is left of a sentence sounds like a promise about the input.
    pub(super) fn promises_more(&self, sentence: usize) -> bool {
        let said = &self.said[sentence];
        let own = &said.sentence;
        // "즉, …" says again what the sentence before it has said.
        if own.text.starts_with("즉,")
            && sentence > 0
            && !self.promises_more(sentence - 1)
            && self.gave_a_rule(sentence - 1)
        {
            return false;
        }
        // A proviso is a rule, whatever its words, unless it only allows something.
        let is_a_proviso = said.is_binding()
            && own.written.starts_with("단,")
            && !pattern!("수도 있|출력|return|공백").is_match(&own.written);
        if is_a_proviso && !self.gave_a_rule(sentence) {
            return true;
        }
        let mut rest = without_harmless_words(&own.text);
        // A guarantee of what has been read promises no more.
        if self.gave_a_rule(sentence)
            && !pattern!("존재|가능|답|(?i:exist|possible|answer|solution)").is_match(&rest)
        {
            rest = pattern!("(?i:it(?: i|')s guaranteed that|you (?:may|can) assume)|보장")
                .replace_all(&rest, " ")
                .into_owned();
        }
        match said.section {
            Section::Input | Section::Limits => restricts_in_the_input(own, &rest),
            Section::Legend => restricts_in_the_story(&rest),
            Section::Output => restricts_in_the_output(own, &rest),
        }
    }

    fn gave_a_rule(&self, sentence: usize) -> bool {
        self.rules
            .iter()
            .any(|it| it.sentence == sentence && !it.is_weak)
    }
}

/// Takes out what sounds like a rule, but only allows something, explains it, or speaks of blanks.
fn without_harmless_words(text: &str) -> String {
    let harmless = pattern!(
        "하나 이상의 (?:공백|빈 ?칸)|이진수 {n}|(?:공백|빈 ?칸|띄어쓰기|빈 줄|구분)[^ ]* ?(?:없|않|포함하지 않|포함되지 않)|[^.]*(?:맨 앞과 맨|앞뒤에|공백이 연속|공백으로 (?:시작|끝)|불필요한|나와있지 않은 명령|비어 ?있는 줄|빈 문자열[이은] (?:아|주어지지)|공백이 하나 이상|문제에 나와 ?있는 범위)[^.]*|[^.]*[이다으]면 [^.]*(?:뜻한다|의미한다|나타낸다)|괄호 문자열|\\[[^\\]]*\\] ?(?:의 |좌표 )?(?:형태|순으로)|추가 제한사항 없|정해져 ?있지 않|(?:생각|고려)하지 않|반드시 거쳐|홀수인지 짝수인지|약수를 구|트리가 아닌[^.]*|중복[^.]* 수 있|{c}으?로 시작(?:하지|하는 [^.]*?(?:없|주어지지)) ?않?|[^.,]*수도 있|[^ ]+ 수 있|(?:벽이|아무것도|길이|간선이) 없|갈 수 없|지나갈 수 없|이동할 수 없",
        "|(?:항상|모두|반드시) (?:양의 |자연수|영어 )?(?:정수|알파벳|  )|[^.]*마지막[^.]*제외하면 없|[^.]*경우도 있|^처음에는 항상[^.]*|괄호(?:열|로만)|표에 [^.]*|정수(?:로)?만|처리하지 않|잘못된 [^.]*|(?i:no leading zero|without (?:leading|spaces)|no spaces|(?:should|must|is) not (?:to )?be processed|not process|first and only|only line|only one (?:input )?line|exactly (?:one|{c}) (?:space|blank)|exactly {n} (?:characters|integers)|you must)"
    );
    // "보장할 수 있다" is a promise, though it ends as a mere possibility does.
    let text = pattern!("(보장|가정)할 수 있").replace_all(text, "${1}한");
    harmless.replace_all(&text, " ").into_owned()
}

fn is_a_promise(text: &str) -> bool {
    pattern!(
        "보장|가정(?:해|하|한|합)|입력(?:은|으로|만|이)[^.]*(?:않|없|만 주어)|입력만|경우만|[들터리]만 (?:입력|주어)|경우는 (?:없|주어지지|존재하지)|주어지지 않|항상 (?:존재|가능|답|정답|유일)|(?:답|해)[은는이가] (?:항상|반드시|유일|존재함)",
        "|(?i:guarantee|(?:may|can|safely) assume|always (?:exist|possible|be)|will (?:always|never)|chosen (?:so|such) that)"
    )
    .is_match(text)
}

fn is_a_condition(text: &str) -> bool {
    pattern!(
        "[≤<≥>≠¿]|않|없[다고으습음]|없이는|항상|반드시|무조건|언제나|유일|적어도|최소한|정확히|만족|올바른|유효|서로 다|중복|정렬|차순|소수(?:[이가 ),]|$)|최대 한 번|길이는 같|{n} ?\\| ?{n}|다르[다고며게]|(?:이상|반드시) 존재한다|떨어져|붙어져|보다 [왼오]|모두 같|아니다|아닌 |중에? ?하나|[크작]다|번 이상|배수|약수|서로소|짝수|홀수|제곱|거듭|진수|진법|형식|형태|꼴|{f}{unit} ?(?:이상|이하|미만|보다|[을를] 넘)|최대 {c}|하나 이상|하나만|개만|번만|한 ?번씩|[을를] 포함한,|삼각형 ?(?:의 )?(?:각|세) 변|로만|만으로|트리(?:이|[를가] (?:이루|된))|괄호|수식|다각형|순으로|가능한|번갈아|제외한다|[은는] 존재한다",
        "|(?i:\\b(?:no|not|never|always|only|exactly|distinct|unique|different|sorted|valid|correct|legal|well-formed|alternating|at (?:least|most)|prime|even|odd|format|tree|polygon|increasing|ascending|must|less than|greater than|divisible)\\b)"
    )
    .is_match(text)
}

fn restricts_in_the_input(sentence: &Sentence, rest: &str) -> bool {
    let is_of_the_output = pattern!("return|출력(?:한|해|하)|리턴|반환")
        .is_match(&sentence.written)
        && !is_a_promise(rest);
    let shows_a_format = pattern!(
        "(?:다음|아래|위|지문)[와과] 같은 (?:형식|형태)|실수 형태|(?i:following format)|(?:{n}|\\)| ) ?(?:의 |[와과] 같은 )(?:형식|형태|꼴)으?로|{n} ?(?:의 )?(?:형식|형태|꼴)"
    );
    let rest = shows_a_format.replace_all(rest, "");
    !is_of_the_output && (is_a_promise(&rest) || is_a_condition(&rest))
}

fn restricts_in_the_story(rest: &str) -> bool {
    let is_a_fact = pattern!(
        "(?:항상|반드시|정확히|정확하게) [^.]*(?:이다|있다|존재한다|입니다|있습니다|존재합니다)\\.|하나만 존재|경우는 없|(?:절반|반)은"
    );
    let is_of_the_input = pattern!(
        "(?:정렬(?:되어|된)|증가하는|길이가 같은) ?[^.]*주어진다|길이가 같은 두|(?:위치|존재)하지 않으며|서로 다른 [^.]*주어진다|(?:동일한|같은) [^.]*(?:없|않는)다\\.|개수는 [홀짝]수|모두 서로 다르다\\.",
        "|(?i:is known to be|{n} (?:different|distinct) (?:integers|numbers))"
    );
    is_a_promise(rest)
        && pattern!("입력|주어|보장[된됩]|(?i:input|given|guarantee|assume)").is_match(rest)
        || is_of_the_input.is_match(rest)
        || is_a_fact.is_match(rest) && !pattern!("면[ ,]|예를").is_match(rest)
}

fn restricts_in_the_output(sentence: &Sentence, rest: &str) -> bool {
    let is_a_case = pattern!("(?:으면|하면|라면),? [^.]*출력|(?i:^if )").is_match(&sentence.text);
    let promises_an_answer =
        pattern!("항상 [^.]*수 있다|답[은이] [^.]*넘지 않").is_match(&sentence.text);
    !is_a_case && (is_a_promise(rest) || promises_an_answer)
}
