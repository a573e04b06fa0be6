use super::sketch;

fn sketched(body: &str) -> Option<String> {
    let source = format!(
        "const int MOST = 1e3;\nint main() {{ registerValidation(); {body} inf.readEof(); }}"
    );
    sketch(&source).map(|spec| spec.text().to_owned())
}

const COUNT: &str = "int n = inf.readInt(1, MOST); inf.readEoln();";

#[test]
fn reads_become_fields_and_loops_become_lists_or_rounds() {
    for (rest, wanted) in [
        (
            "inf.readInts(n, -n, 2 * n); inf.readEoln();",
            "v3:(0-n)..(2*n) * n",
        ),
        (
            "for (int i = 0; i < n; i++) { if (i) inf.readSpace(); inf.readInt(0, i); } inf.readEoln();",
            "v4:0..(i3_+(-1)) * n as i3_",
        ),
        (
            "for (int i = 1; i <= n; ++i) { inf.readInt(0, 1); if (i < n) inf.readSpace(); else inf.readEoln(); }",
            "v4:0..1 * n",
        ),
        (
            r#"for (int i = 0; i < n; i++) inf.readLine(format("[.#]{%d}", n));"#,
            r"repeat n { v4:[\.\#]{n} }",
        ),
        (
            r#"string s = inf.readToken("[a-c]+"); ensure((int)s.size() == n); inf.readEoln();"#,
            "s:[abc]{n}",
        ),
        (
            r#"inf.readInts(n, 1, 9, "A_i"); inf.readEoln(); inf.readToken("[ab]", "A"); inf.readEoln();"#,
            "A:1..9 * n; A2:[ab]{1}",
        ),
        (
            "int k = inf.readInt(); ensure(0 < k && k <= n); inf.readEoln();",
            "k:1..n",
        ),
        (
            "while (true) { int a = inf.readInt(0, 9); inf.readEoln(); if (a == 0) break; }",
            r#"repeat 0..100000 { a:0..9 }; "0""#,
        ),
    ] {
        assert_eq!(
            sketched(&format!("{COUNT} {rest}")),
            Some(format!("n:1..1000; {wanted}")),
            "{rest}"
        );
    }
}

#[test]
fn a_bound_that_changes_is_widened_and_never_guessed() {
    let rest = "int last = 5; for (int i = 0; i < n; i++) { last = inf.readInt(last, 9); inf.readEoln(); }";
    assert_eq!(
        sketched(&format!("{COUNT} {rest}")).unwrap(),
        "n:1..1000; repeat n { last:(-2147483648)..9 }"
    );
}

#[test]
fn a_read_that_may_not_happen_or_an_odd_blank_gives_no_sketch() {
    for rest in [
        "if (n > 5) { inf.readInt(1, 9); inf.readEoln(); }",
        "int k = n > 5 ? inf.readInt(1, 9) : 0; inf.readEoln();",
        "for (int i = 0; i < n; i++) { if (i == 3) break; inf.readInt(1, 9); inf.readEoln(); }",
        "for (int i = 0; i < n; i++) { inf.readInt(1, 9); inf.readEoln(); i++; }",
        "n--; for (int i = 0; i < n; i++) { inf.readInt(1, 9); inf.readEoln(); }",
        "inf.readInt(1, 9); inf.readSpace(); inf.readEoln();",
        "inf.readInt(1, 9); inf.readSpace(); inf.readInts(n - 1, 1, 9); inf.readEoln();",
        "for (int i = 0; i < n; i++) { inf.readInt(1, 9); if (i % 5) inf.readSpace(); else inf.readEoln(); }",
        r#"inf.readLine("[a-z]*");"#,
        r#"int k = inf.readInt(0, 3); inf.readEoln(); inf.readLine(format("[ab]{%d}", k));"#,
        "for (int i = 0; i < n; i++) { inf.readInt(1, 9); if (i < n) inf.readSpace(); } inf.readEoln();",
        "for (int i = 0; i < n; i++) { inf.readInt(1, 9); if (i == 2) inf.readEoln(); else inf.readSpace(); }",
        "for (int i = 0; i < n; i++) { inf.readInt(1, 9); if (i > 0) inf.readSpace(); } inf.readEoln();",
        "int m = n; for (int d = 0; m > 0; m /= 10) {} inf.readInts(m, 1, 9); inf.readEoln();",
        "auto next = [&] { return inf.readInt(1, 9); }; next(); inf.readEoln();",
    ] {
        assert_eq!(sketched(&format!("{COUNT} {rest}")), None, "{rest}");
    }
}
