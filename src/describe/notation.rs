//! One spelling for mathematics, whether it was written in TeX, with Unicode's signs or in words.
//!
//! Afterwards a number has no separators, a power is `10^(5)` or `10^5`, and `°` follows an ordinal.

use regex_lite::Captures;

use super::patterns::pattern;

/// The longer of two comes first.
const SIGNS: [(&str, &str); 34] = [
    ("<=", "≤"),
    ("=<", "≤"),
    (">=", "≥"),
    ("!=", "≠"),
    ("==", "="),
    ("⩽", "≤"),
    ("≦", "≤"),
    ("⩾", "≥"),
    ("≧", "≥"),
    ("＜", "<"),
    ("−", "-"),
    ("–", "-"),
    ("**", ""),
    ("*", "×"),
    ("⋅⋅⋅", "…"),
    ("···", "…"),
    ("⋅", "×"),
    ("·", "×"),
    ("⋯", "…"),
    ("...", "…"),
    (". . .", "…"),
    ("∼", "~"),
    ("α", "alpha"),
    ("β", "beta"),
    ("θ", "theta"),
    ("λ", "lambda"),
    ("°", ""),
    ("$", ""),
    ("`", ""),
    ("\u{a0}", " "),
    ("\u{202f}", " "),
    ("\u{2009}", " "),
    ("\u{200b}", ""),
    ("\t", " "),
];
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const KOREAN_COUNTS: [&str; 9] = [
    "두", "세", "네", "다섯", "여섯", "일곱", "여덟", "아홉", "열",
];
const ENGLISH_COUNTS: [&str; 9] = [
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
];
const ORDINALS: [&str; 7] = [
    "첫|first",
    "둘|두|second",
    "셋|세|third",
    "넷|네|fourth",
    "다섯|fifth",
    "여섯|sixth",
    "일곱|seventh",
];

pub(super) fn plain(text: &str) -> String {
    let text = text.replace(|letter| ('\u{e000}'..='\u{f8ff}').contains(&letter), "");
    let text = SIGNS
        .iter()
        .fold(without_tex(&text), |text, (written, plain)| {
            text.replace(written, plain)
        });
    let text = pattern!("[⁰¹²³⁴⁵⁶⁷⁸⁹]+").replace_all(&text, |found: &Captures| {
        let digit = |raised| RAISED.chars().position(|it| it == raised).unwrap_or(0);
        format!("^{}", crate::words::joined(found[0].chars().map(digit), ""))
    });
    // A product of two subscripted names.
    let text = pattern!(r"(_[a-z]) ?([A-Z]_[a-z] ?≤)").replace_all(&text, "$1×$2");
    let text = pattern!(" {2,}").replace_all(&text, " ");
    let text = pattern!(r"(\(|, ) ?- (\d)").replace_all(&text, "$1-$2");
    // As Programmers writes "길이 : 100 이하" and "길이 (= N)".
    let text = pattern!(r"([가-힣A-Za-z]) ?: (-?\d[\d,]*[억만]? ?(?:이상|이하|보다))")
        .replace_all(&text, "$1 는 $2");
    let text = pattern!(r"\( ?= ?(\w+) ?\)").replace_all(&text, "= $1");
    let text = pattern!(r"([A-Za-z\]]) (의 (?:길이|원소))").replace_all(&text, "$1$2");
    let text = pattern!("의 (?:각 )?원소는 길이가 ").replace_all(&text, "의 원소의 길이는 ");
    with_letter_classes(&with_counting_words(&with_plain_numbers(&text)))
}

fn without_tex(text: &str) -> String {
    if !text.contains(['\\', '{']) {
        return text.to_owned();
    }
    let text =
        pattern!(r"\\(?:text|math|operatorname)[a-z]*\s*\{([^{}]*)\}").replace_all(text, "$1");
    let text =
        pattern!(r"\\[dtc]?frac\s*\{([^{}]*)\}\s*\{([^{}]*)\}").replace_all(&text, "($1)/($2)");
    let text = pattern!(r"([_^])\s*\{([^{}]*)\}").replace_all(&text, "$1($2)");
    let text = pattern!(r"\{([^{}]*)\\over([^{}]*)\}").replace_all(&text, "($1)/($2)");
    let command = |found: &Captures| match &found[1] {
        "le" | "leq" | "leqslant" | "leqq" => "≤",
        "ge" | "geq" | "geqslant" | "geqq" => "≥",
        "lt" => "<",
        "gt" => ">",
        "ne" | "neq" => "≠",
        "times" | "cdot" => "×",
        "dots" | "ldots" | "cdots" | "dotsc" => "…",
        "vdots" => "⋮",
        "min" => "min",
        "max" => "max",
        "sum" => "∑",
        "in" => "∈",
        "ell" => "l",
        "alpha" => "alpha",
        "beta" => "beta",
        "theta" => "theta",
        "lambda" => "lambda",
        "vert" | "lvert" | "rvert" | "mid" | "|" => "|",
        "lfloor" | "{" => "(",
        "rfloor" | "}" => ")",
        "," | ";" | ":" | " " | "quad" | "qquad" | "\\" => " ",
        "left" | "right" | "displaystyle" | "limits" | "(" | ")" | "[" | "]" | "!" => "",
        "#" => "#",
        "_" => "_",
        "%" => "%",
        // Some other mathematics, which must not be taken for what is round it.
        _ => "¿",
    };
    pattern!(r"\\([A-Za-z]+|.)")
        .replace_all(&text, command)
        .replace(['{', '}'], "")
}

fn with_plain_numbers(text: &str) -> String {
    // TeX's unbreakable space.
    let text = &pattern!(r"(\d)~(000)").replace_all(text, "$1$2");
    let grouped = |found: &Captures| {
        let (before, digits, after) = (&found[1], &found[2], &found[3]);
        let follows_a_sign = before.contains(['≤', '<']);
        let (start, last) = digits.split_at(digits.len() - 3);
        let bare = |digits: &str| digits.replace([',', ' '], "");
        if let Some((first, second)) = digits
            .rsplit_once(", ")
            .filter(|(_, it)| it.contains(',') && !it.starts_with('0'))
        {
            // As in `min(N/2, 300,000)`.
            format!("{before}{}, {}{after}", bare(first), bare(second))
        } else if last.starts_with('0') {
            format!("{before}{}{after}", bare(digits))
        } else if follows_a_sign && !after.is_empty() {
            // As in `N ≤ 100, 200 ≤ M`.
            format!("{before}{}, {last}{after}", bare(start))
        } else if digits.contains(", ") && !follows_a_sign {
            found[0].to_owned()
        } else {
            format!("{before}{}{after}", bare(digits))
        }
    };
    let text = pattern!(r"([≤<] ?-?|^|[^\w.^])(\d{1,3}(?:(?:, ?| )\d{3})+)\b( ?[≤<]|)")
        .replace_all(text, grouped);
    let text = pattern!(r"\b(\d+)[eE]\+?(\d+)\b").replace_all(&text, "$1×10^$2");
    let text = pattern!(r"(\d) ?[xX] ?(10\^)").replace_all(&text, "$1×$2");
    let text = pattern!(r"(\d) ?(?:cm|mm|km|kg|ml|㎝)").replace_all(&text, "$1");
    let scaled = |found: &Captures| {
        let zeros = |letter| match letter {
            '십' => 1,
            '백' => 2,
            '천' => 3,
            '만' => 4,
            '억' => 8,
            '조' => 12,
            _ => 0,
        };
        let count = match found[2].trim() {
            "thousand" => 3,
            "million" => 6,
            "billion" => 9,
            scale => scale.chars().map(zeros).sum(),
        };
        let lead = found[1].trim().replace("one", "");
        let lead = if lead.is_empty() { " 1" } else { &lead };
        format!("{lead}{}{}", "0".repeat(count), &found[3])
    };
    pattern!(
        r"(\d+| |\bone)([십백천]?[만억조]|[백천]| thousand| million| billion)",
        r"( ?(?:[을를] 넘|보다|이하|이상|미만|이내|이다|입니다|까지|개|명|[.,)]|$)| [a-z])"
    )
    .replace_all(&text, scaled)
    .into_owned()
}

/// "세 정수" is `3개 정수`, and "the first line" is `the 1° line`.
fn with_counting_words(text: &str) -> String {
    let ordinal = |found: &Captures| {
        let word = found[1].to_lowercase();
        let is_it = |names: &&str| names.split('|').any(|name| name == word);
        format!(
            "{}° {}",
            ORDINALS.iter().position(is_it).unwrap_or(0) + 1,
            &found[2]
        )
    };
    let text = pattern!(
        "(?i)(첫|둘|두|셋|세|넷|네|다섯|여섯|일곱|first|second|third|fourth|fifth|sixth|seventh)",
        "(?: ?째| ?번 ?째|) ?(?:input )?(째 줄|줄|행|라인|line|and)"
    )
    .replace_all(text, |found: &Captures| {
        let is_a_count = KOREAN_COUNTS.contains(&&found[1]) && !found[0].contains('째');
        if is_a_count {
            found[0].to_owned()
        } else {
            ordinal(found)
        }
    });
    let text = pattern!(r" ?번 ?째|(?:\^|-)\(?(?:st|nd|rd|th)\b\)?").replace_all(&text, "°");
    let text = pattern!(r"(\d|\b[ijk])(?:st|nd|rd|th)\b").replace_all(&text, "$1°");
    let text = pattern!("(^|[ (])(두|세|네|다섯|여섯|일곱|여덟|아홉|열) ?(개|줄|정수|자연수|양의|음이|실수|숫자|문자열|단어|수[ 가는와])")
        .replace_all(&text, |found: &Captures| {
            let count = KOREAN_COUNTS.iter().position(|it| *it == &found[2]).unwrap_or(0) + 2;
            let unit = if ["개", "줄"].contains(&&found[3]) { "" } else { "개 " };
            format!("{}{count}{unit}{}", &found[1], &found[3])
        });
    pattern!(r"(?i)\b(two|three|four|five|six|seven|eight|nine|ten)\b")
        .replace_all(&text, |found: &Captures| {
            let is_it = |word: &&str| word.eq_ignore_ascii_case(&found[1]);
            (ENGLISH_COUNTS.iter().position(is_it).unwrap_or(0) + 2).to_string()
        })
        .into_owned()
}

/// `'a'부터 'z'까지` is 소문자, which is what most statements call it.
fn with_letter_classes(text: &str) -> String {
    let class = |found: &Captures| match (&found[1], &found[2]) {
        ("a", "z") => " 소문자 ".to_owned(),
        ("A", "Z") => " 대문자 ".to_owned(),
        ("0", "9") if found[0].contains(['\'', '‘', '-']) => " 숫자 ".to_owned(),
        _ => found[0].to_owned(),
    };
    pattern!(r#"['‘"“]?\b([aA0])['’"”]? ?(?:-|~|부터|에서|to|through|…|\.\.) ?['‘"“]?([zZ9])\b['’"”]?(?:까지의?)?"#)
        .replace_all(text, class)
        .into_owned()
}

#[test]
fn every_spelling_of_a_bound_reads_alike() {
    for (written, read) in [
        (r"$1 \le N \leq 2\times 10^{5}$", "1 ≤ N ≤ 2× 10^(5)"),
        (r"\(N \le 100\,000\)", "N ≤ 100000"),
        ("1 <= N <= 1,000,000", "1 ≤ N ≤ 1000000"),
        ("N ≤ 2, 147, 483, 647", "N ≤ 2147483647"),
        ("N ≤ 100, 200 ≤ M", "N ≤ 100, 200 ≤ M"),
        ("100, 200, 300", "100, 200, 300"),
        ("min(N/2, 300,000)", "min(N/2, 300000)"),
        ("10억 이하", "1000000000 이하"),
        ("최대 백만이다", "최대 1000000이다"),
        ("1만 주어진다", "1만 주어진다"),
        ("10⁹", "10^9"),
        ("둘째 줄부터 두 줄에 세 정수", "2° 줄부터 2줄에 3개 정수"),
        (
            "The first line has two integers",
            "The 1° line has 2 integers",
        ),
    ] {
        assert_eq!(plain(written), read);
    }
}
