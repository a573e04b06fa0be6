//! What a Java source calls its file and its main class. BOJ takes only `Main`, in no package.

#[derive(Debug, Default, PartialEq)]
pub(super) struct Outline {
    pub package: Option<String>,
    /// The public top-level type, after which the file must be named.
    pub public: Option<String>,
    /// The class with a `main` method; `Main`, if that has one.
    pub main: Option<String>,
}

/// Names and punctuation, without comments and literals. It serves for C too.
pub(super) fn tokens(mut rest: &str) -> Vec<&str> {
    let is_name = |letter: char| letter.is_alphanumeric() || "_$".contains(letter);
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let closers = [
            ("//", "\n"),
            ("/*", "*/"),
            ("\"\"\"", "\"\"\""),
            ("\"", "\""),
            ("'", "'"),
        ];
        if let Some((opener, closer)) = closers
            .into_iter()
            .find(|(opener, _)| rest.starts_with(opener))
        {
            let mut inside = rest[opener.len()..].chars();
            while !inside.as_str().starts_with(closer)
                && let Some(letter) = inside.next()
            {
                if letter == '\\' && first != '/' {
                    inside.next();
                }
            }
            rest = inside.as_str().get(closer.len()..).unwrap_or_default();
        } else {
            let length = if is_name(first) {
                // C++ has numbers such as 1'000.
                let goes_on = |letter| is_name(letter) || letter == '\'' && first.is_ascii_digit();
                rest.find(|letter| !goes_on(letter)).unwrap_or(rest.len())
            } else {
                first.len_utf8()
            };
            if !first.is_whitespace() {
                tokens.push(&rest[..length]);
            }
            rest = &rest[length..];
        }
    }
    tokens
}

pub(super) fn outline(source: &str) -> Outline {
    let tokens = tokens(source);
    let mut outline = Outline::default();
    let mut open = Vec::new();
    let mut declared = None;
    let mut public = false;
    for at in 0..tokens.len() {
        match tokens[at..] {
            ["package", ..] if open.is_empty() => {
                outline.package = Some(
                    tokens[at + 1..]
                        .iter()
                        .copied()
                        .take_while(|&token| token != ";")
                        .collect(),
                );
            }
            ["public", ..] => public = open.is_empty(),
            ["class" | "interface" | "enum", name, ..] | ["record", name, "(" | "<", ..]
                if at == 0 || tokens[at - 1] != "." =>
            {
                declared = Some(name);
                if std::mem::take(&mut public) {
                    outline.public = Some(name.to_owned());
                }
            }
            ["{", ..] => open.push(declared.take()),
            ["}", ..] => drop(open.pop()),
            ["void", "main", "(", ..] if !open.is_empty() => {
                let name = open.iter().flatten().copied().collect::<Vec<_>>().join("$");
                if outline.main.is_none()
                    || name == "Main"
                    || outline.main.as_deref() != Some("Main")
                        && Some(&name) == outline.public.as_ref()
                {
                    outline.main = Some(name);
                }
            }
            _ => {}
        }
    }
    outline
}

#[test]
fn finds_names_past_comments_and_literals() {
    let source = r#"// package no;
        package boj.gold; /* public class No { */
        class Pair { char c = '{'; String s = "void main( \" }"; Object k = Pair.class; }
        public final class 풀이 { static class Inner { public static void main(String[] a) {} } }"#;
    let some = |name: &str| Some(name.to_owned());
    assert_eq!(
        outline(source),
        Outline {
            package: some("boj.gold"),
            public: some("풀이"),
            main: some("풀이$Inner")
        }
    );
}
