//! How an output may differ from the answer and still be right, where nothing says whether a problem has a special
//! judge. Such a difference is no verdict.

/// What a statement leaves open. Real numbers that are close, and other ways to a "YES", are always open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Latitude {
    /// Any output may be right.
    pub anything: bool,
    /// The lines after the first may show one of several ways to that first line's result.
    after_first_line: bool,
    order: bool,
    case: bool,
}

/// The widest tolerance that statements give, absolutely or relatively.
const WIDEST_TOLERANCE: f64 = 1e-2;

// Each list is matched against a sentence in lower case, with no spaces.
const OF_OUTPUT: &str = "출력|return|리턴|반환|정답|print|output|answer|accept";
const FREE_CHOICE: &str = "아무거나|아무것|아무순서|임의의순서|임의로|어느것을|어느답|어떤것을|어떤순서|순서는상관|순서와상관|순서에상관|순서상관|순서에관계|순서와관계|순서와무관|\
    그중하나|그중한|중하나만|하나만출력|anyofthe|anyone|anyorder|anysuch|anyvalid|anysolution|printany|outputany|arbitrary|chosen";
const TOLERANCE: &str = "오차|relativeerror|absoluteerror|mustbewithin|tolerance";
const SEVERAL: &str = "여러개|여러가지|여럿|두개이상|둘이상|multipleanswers|multiplesolutions|severalanswers|severalsolutions|morethanone";
/// "One of the possible answers" has a word of each of these, and none of the third.
const POSSIBLE: &str = "가능한|만족하는|될수있는|답중|possible|valid|satisf";
const ONE_OF_THEM: &str =
    "중하나|중한가지|중한개|을하나|를하나|을한가지|를한가지|을한개|를한개|oneof";
const COUNTING: &str = "개수|갯수|의수|numberof";
const TIE_BREAK: &str = "가장|사전|작은|큰|먼저|빠른|앞서|최소|최대|모두|순서대로|차순|-1|smallest|largest|lexicograph|first|lowest|highest|minim|maxim|all";
const STATED_ORDER: &str = "차순|사전|정렬|순서|순으로|차례|order|sorted|increasing|respectively";
const LATER_LINES: &str = "둘째줄|두번째줄|다음|secondline|nextline|following|then";

fn has_any(text: &str, words: &str) -> bool {
    words.split('|').any(|word| text.contains(word))
}

fn squeezed(text: &str) -> String {
    text.to_lowercase().split_whitespace().collect()
}

impl Latitude {
    pub(crate) const ANYTHING: Latitude = Latitude {
        anything: true,
        after_first_line: false,
        order: false,
        case: false,
    };

    /// That of a function's statement, which is plain text. It only says when there are several right results.
    pub(crate) fn of_function(statement: &str) -> Latitude {
        let frees = |sentence: &str| {
            let wants_one = has_any(sentence, POSSIBLE)
                && has_any(sentence, ONE_OF_THEM)
                && !has_any(sentence, COUNTING);
            let has_several =
                (wants_one || has_any(sentence, SEVERAL)) && !has_any(sentence, TIE_BREAK);
            has_any(sentence, OF_OUTPUT) && (has_any(sentence, FREE_CHOICE) || has_several)
        };
        Latitude {
            anything: statement
                .split(['.', '\n'])
                .any(|sentence| frees(&squeezed(sentence))),
            ..Latitude::default()
        }
    }

    /// That of a whole statement, and of its part about the output.
    pub(crate) fn of_statement(statement: &str, output: &str) -> Latitude {
        let words = squeezed(output);
        let has_both_cases = output.contains("YES") && output.contains("yes");
        Latitude {
            anything: Latitude::of_function(statement).anything
                || has_any(&words, TOLERANCE)
                || has_any(&words, FREE_CHOICE),
            after_first_line: has_any(&words, LATER_LINES),
            order: !output.is_empty() && !has_any(&words, STATED_ORDER),
            case: has_both_cases || has_any(&words, "대소문자|anycase|insensitive"),
        }
    }

    /// Whether an output that is not the answer may be right too.
    pub(crate) fn allows(self, expected: &[u8], output: &[u8]) -> bool {
        let mut wanted = tokens(expected);
        let mut given = tokens(output);
        if given.is_empty() {
            return false;
        }
        let is_alike = |(a, b): (&&[u8], &&[u8])| {
            a == b || self.case && a.eq_ignore_ascii_case(b) || are_close(a, b, WIDEST_TOLERANCE)
        };
        let first_line = |text| tokens(lines(text).next().unwrap_or_default());
        let shows_a_way = lines(expected).count() > 1 && lines(output).count() > 1;
        if self.anything
            || wanted.len() == given.len() && wanted.iter().zip(&given).all(is_alike)
            || self.after_first_line && shows_a_way && first_line(expected) == first_line(output)
            || is_another_way_to_yes(&wanted, &given)
        {
            return true;
        }
        wanted.sort_unstable();
        given.sort_unstable();
        self.order && wanted == given
    }
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.trim_ascii().split(|&byte| byte == b'\n')
}

pub(super) fn tokens(text: &[u8]) -> Vec<&[u8]> {
    text.split(u8::is_ascii_whitespace)
        .filter(|token| !token.is_empty())
        .collect()
}

/// The value of a token that has a decimal point.
pub(super) fn real(token: &[u8]) -> Option<f64> {
    if token.contains(&b'.') {
        number(token)
    } else {
        None
    }
}

fn number(token: &[u8]) -> Option<f64> {
    str::from_utf8(token).ok()?.parse().ok()
}

/// Whether two tokens are numbers within this error, and not both whole.
fn are_close(a: &[u8], b: &[u8], error: f64) -> bool {
    let is_close = number(a)
        .zip(number(b))
        .is_some_and(|(a, b)| (a - b).abs() <= error * a.abs().max(1.0));
    is_close && (real(a).is_some() || real(b).is_some())
}

/// Whether two outputs differ only as numbers do that were worked out with a few digits less.
pub(crate) fn differ_by_rounding(expected: &[u8], output: &[u8]) -> bool {
    let wanted = tokens(expected);
    let given = tokens(output);
    // Past 2^53 a `double` loses a whole number's last digits.
    let is_near = |(a, b): (&&[u8], &&[u8])| {
        let has_lost_digits = number(a)
            .zip(number(b))
            .is_some_and(|(a, b)| (a - b).abs() <= a.abs() * 1e-9);
        a == b || has_lost_digits || are_close(a, b, WIDEST_TOLERANCE)
    };
    wanted.len() == given.len() && wanted.iter().zip(&given).all(is_near)
}

pub(super) fn is_yes_or_no(token: &[u8]) -> bool {
    token.eq_ignore_ascii_case(b"yes") || token.eq_ignore_ascii_case(b"no")
}

/// Whether both say yes and no alike, and differ in what follows a yes.
fn is_another_way_to_yes(wanted: &[&[u8]], given: &[&[u8]]) -> bool {
    let decisions = |tokens: &[&[u8]]| {
        Vec::from_iter(
            tokens
                .iter()
                .filter(|token| is_yes_or_no(token))
                .map(|token| token.to_ascii_lowercase()),
        )
    };
    let said = decisions(wanted);
    said.iter().any(|token| token == b"yes")
        && said.len() < wanted.len().min(given.len())
        && said == decisions(given)
}

#[test]
fn only_a_difference_that_the_statement_leaves_open_is_allowed() {
    for (about_output, expected, output, is_open) in [
        ("합을 출력한다.", "5", "6", false),
        ("답이 여러 개이면 아무거나 출력한다.", "5", "6", true),
        ("답이 여러 개이면 아무거나 출력한다.", "5", "", false),
        ("답이 여러 개이면 가장 작은 것을 출력한다.", "5", "6", false),
        (
            "최댓값이 둘 이상이면 그 중 한 곳을 출력한다.",
            "1 2",
            "2 2",
            true,
        ),
        (
            "첫째 줄에 길이를, 둘째 줄에 그 수열을 출력한다.",
            "2\n1 3",
            "2\n2 3",
            true,
        ),
        (
            "첫째 줄에 길이를, 둘째 줄에 그 수열을 출력한다.",
            "2\n1 3",
            "1\n3",
            false,
        ),
        ("고른 수를 한 줄에 하나씩 출력한다.", "1\n2", "2\n1", true),
        ("고른 수를 오름차순으로 출력한다.", "1\n2", "2\n1", false),
        ("YES 또는 yes를 출력한다.", "YES", "yes", true),
        ("YES 또는 NO를 출력한다.", "YES", "Yes", false),
        ("넓이를 출력한다.", "0.333", "0.3333333", true),
        ("넓이를 출력한다.", "0.333", "0.5", false),
        ("넓이를 출력한다.", "1000000", "1000001", false),
        (
            "Print YES and a split, or NO.",
            "YES\n1 3\nNO",
            "YES\n2 2\nNO",
            true,
        ),
        (
            "Print YES and a split, or NO.",
            "YES\n1 3\nNO",
            "NO\nNO",
            false,
        ),
    ] {
        let latitude = Latitude::of_statement(about_output, about_output);
        assert_eq!(
            latitude.allows(expected.as_bytes(), output.as_bytes()),
            is_open,
            "{about_output} {output}"
        );
    }
}
