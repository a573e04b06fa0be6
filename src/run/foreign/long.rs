//! Giving `long` the 64 bits that it has on BOJ. On Windows it has 32.

use super::code::{Code, offset};
use crate::run::java::tokens;

/// The libraries' names that take or give a `long`, and those for a `long long`.
const RENAMED: [(&str, &str); 13] = [
    ("atol", "atoll"),
    ("stol", "stoll"),
    ("stoul", "stoull"),
    ("strtol", "strtoll"),
    ("strtoul", "strtoull"),
    ("labs", "llabs"),
    ("lround", "llround"),
    ("LONG_MAX", "LLONG_MAX"),
    ("LONG_MIN", "LLONG_MIN"),
    ("ULONG_MAX", "ULLONG_MAX"),
    ("__builtin_popcountl", "__builtin_popcountll"),
    ("__builtin_clzl", "__builtin_clzll"),
    ("__builtin_ctzl", "__builtin_ctzll"),
];

/// What takes the place of the word at this index, if anything does.
fn widened(words: &[&str], index: usize, code: &Code) -> Option<String> {
    let word = words[index];
    let is_modifier = |word: &&&str| matches!(**word, "unsigned" | "signed" | "int" | "const");
    let before = words[..index].iter().rev().find(|word| !is_modifier(word));
    let after = words[index + 1..].iter().find(|word| !is_modifier(word));
    if word == "long" {
        let is_alone = ![before, after]
            .into_iter()
            .flatten()
            .any(|word| matches!(*word, "long" | "double"));
        return match after {
            _ if !is_alone || before == Some(&"define") => None,
            // A cast takes a type of one word.
            Some(&"(" | &"{")
                if index == 0 || !is_modifier(&&words[index - 1]) && words[index + 1] != "int" =>
            {
                Some("__INT64_TYPE__".to_owned())
            }
            _ => Some("long long".to_owned()),
        };
    }
    if word.starts_with(|first: char| first.is_ascii_digit()) {
        let is_real = before == Some(&".") || !word.starts_with("0x") && word.contains(['e', 'E']);
        let is_long = word.matches(['l', 'L']).count() == 1;
        return (is_long && !is_real).then(|| word.replace(['l', 'L'], "LL"));
    }
    let (_, new) = RENAMED.iter().find(|(old, _)| *old == word)?;
    let is_own =
        code.has_macro(word) || word.starts_with(char::is_lowercase) && code.may_declare(word);
    (!is_own).then(|| (*new).to_owned())
}

/// Text between words, which holds the string literals, with each `%ld` as `%lld`. glibc reads Microsoft's
/// `%I64d` as an `int` in a field of 64.
fn with_wide_formats(text: &str) -> String {
    let mut pieces = text.split('%');
    let mut wide = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (flags, rest) = piece.split_at(
            piece
                .find(|letter: char| !"-+#*.0123456789".contains(letter))
                .unwrap_or(piece.len()),
        );
        let is_long = rest
            .strip_prefix('l')
            .is_some_and(|kind| kind.starts_with(['d', 'i', 'u', 'x', 'X', 'o']));
        let rest = if rest.starts_with("I64") {
            &rest[1..]
        } else {
            rest
        };
        wide.extend(["%", flags, if is_long { "l" } else { "" }, rest]);
    }
    wide
}

/// A C or C++ source in which every `long` is a `long long`. Its lines stay where they are.
pub(super) fn with_wide_longs(text: &str) -> String {
    let code = Code::of(text);
    // Such a source has made it so itself.
    if code.has_macro("long") {
        return text.to_owned();
    }
    let words = tokens(text);
    let mut wide = String::new();
    let mut copied = 0;
    for (index, word) in words.iter().enumerate() {
        let at = offset(word, text);
        wide += &with_wide_formats(&text[copied..at]);
        wide += widened(&words, index, &code).as_deref().unwrap_or(word);
        copied = at + word.len();
    }
    wide + &text[copied..]
}

#[test]
fn only_what_has_32_bits_on_windows_is_widened() {
    for (source, wide) in [
        (
            "unsigned long n = 1L << 40, m = 2ul;",
            "unsigned long long n = 1LL << 40, m = 2uLL;",
        ),
        (
            r#"scanf("%ld %5lu %lld %lf", &n); x = n %ld;"#,
            r#"scanf("%lld %5llu %lld %lf", &n); x = n %ld;"#,
        ),
        (
            "x = long(y) + LONG_MAX + atol(s);",
            "x = __INT64_TYPE__(y) + LLONG_MAX + atoll(s);",
        ),
        (r#"printf("%I64d", n);"#, r#"printf("%64d", n);"#),
    ] {
        assert_eq!(with_wide_longs(source), wide);
    }
    for kept in [
        "long long int n = 1LL; long unsigned long m; long double x = 1.0L + 1e9L; puts(\"long\"); // long",
        "#define long long long\nlong n;",
        "int labs[9];",
    ] {
        assert_eq!(with_wide_longs(kept), kept);
    }
}
