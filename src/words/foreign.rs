//! Korean for the messages of the TOML, YAML and JSON parsers, which speak only English.

use super::Text;

/// Longer phrases come before the words in them.
const KOREAN: [(&str, &str); 22] = [
    ("unknown field", "모르는 키"),
    ("unknown variant", "모르는 값"),
    ("missing field", "빠진 키"),
    ("duplicate field", "두 번 나온 키"),
    ("duplicate key", "두 번 나온 키"),
    ("invalid type:", "종류가 틀린 값:"),
    ("invalid value:", "틀린 값:"),
    ("string values must be quoted", "문자열은 따옴표로 감싸야 합니다"),
    ("invalid basic string", "문자열이 올바르지 않습니다"),
    ("key with no value", "키에 값이 없습니다"),
    ("unclosed array", "배열이 닫히지 않았습니다"),
    ("unclosed table", "테이블 이름이 닫히지 않았습니다"),
    ("trailing comma", "끝에 쉼표가 남았습니다"),
    ("trailing characters", "끝에 남는 글자가 있습니다"),
    ("EOF while parsing", "읽는 도중에 파일이 끝났습니다:"),
    ("expected value", "값이 와야 합니다"),
    (", expected one of", ". 쓸 수 있는 것:"),
    (", expected", ". 와야 할 것:"),
    ("a sequence", "배열"),
    ("a string", "문자열"),
    ("a boolean", "true 또는 false"),
    ("an object", "객체"),
];

/// A parser's message, without the place at its end. What it quotes is left alone.
pub(crate) fn foreign(message: &str) -> Text {
    let message = message.split(" at line ").next().unwrap_or_default();
    let pieces = message.split_inclusive(['`', '"']).enumerate().map(|(place, piece)| match place % 2 {
        0 => KOREAN.iter().fold(piece.to_owned(), |piece, (en, ko)| piece.replace(en, ko)),
        _ => piece.to_owned(),
    });
    Text::new(message.to_owned(), pieces.collect::<String>())
}

#[test]
fn a_quoted_name_is_not_translated() {
    let text = foreign("unknown field `a string`, expected one of `b`, `c` at line 3 column 1");
    assert_eq!(text.get(super::Lang::Ko), "모르는 키 `a string`. 쓸 수 있는 것: `b`, `c`");
}
