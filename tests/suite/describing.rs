//! From a statement to a counterexample: drafts, the places that lend parts, kept parts, and interactors.

use banrye::Draft;
use serde_json::json;

use crate::home::{Home, needs};

const BOUNDS: &str = "첫째 줄에 구슬의 개수 N(1 ≤ N ≤ 50)이 주어진다. 둘째 줄에 N개의 정수가 주어진다. 각 정수는 1,000 이하의 자연수이다.";
const SPEC: &str = "'N:1..50; A:1..100 * N'";

fn drafted(input: &str, sample: &str) -> Draft {
    let heading = if input.is_ascii() { "Input" } else { "입력" };
    Draft::of_statement(&format!("{heading}\n{input}"), &[sample.to_owned()]).unwrap()
}

fn with_programs() -> Home {
    let home = Home::new();
    home.write("greatest.py", program!("describing/greatest.py"))
        .write("first.py", program!("describing/first.py"))
        .write("twins.py", program!("describing/wrong_on_twins.py"));
    home
}

/// A learner's repository with one problem, a sample, and this accepted program.
fn add_hub(home: &Home, name: &str, input: &str, accepted: &str) {
    let folder = format!("{name}/백준/Silver/92001. 구슬");
    let readme = format!(
        "# [Silver I] 구슬 - 92001\n\n### 문제 설명\n\n<p>가장 무거운 구슬을 찾자.</p>\n\n### 입력\n\n<p>{input}</p>\n\n### 출력\n\n<p>무게를 출력한다.</p>\n"
    );
    home.write(&format!("{folder}/README.md"), readme)
        .write(&format!("{folder}/구슬.py"), accepted)
        .write(&format!("{folder}/input.txt"), "3\n5 1 2\n")
        .write(&format!("{folder}/output.txt"), "5\n");
    home.run(&format!("library add {name}")).says(0, &[]);
}

/// A backup of one problem, with a rejected submission and this accepted one.
fn write_backup(home: &Home, accepted: &str) {
    let page = format!(
        "<section><div id=\"problem_description\"><p>구슬</p></div></section><section><div id=\"problem_input\"><p>{BOUNDS}</p></div></section>\
         <pre class=\"sampledata\">2\n5 1\n</pre><pre class=\"sampledata\">5\n</pre>"
    );
    let about =
        json!({"title": "구슬", "timeLimit": "3 초", "memoryLimit": "128 MB", "tags": ["구현"]});
    home.write("vault/solved/92001/problem.html", page)
        .write("vault/solved/92001/problem.json", about.to_string());
    for (id, result, source) in [
        (1, "틀렸습니다", program!("describing/first.py")),
        (2, "맞았습니다!!", accepted),
    ] {
        let about = json!({"submissionId": id, "problemId": 92001, "result": result, "language": "Python\u{a0}3 / 수정", "submittedAt": "2025년 3월 2일 01:02:03"});
        home.write(
            &format!("vault/submissions/92001/{id}.json"),
            about.to_string(),
        )
        .write(&format!("vault/submissions/92001/{id}.py"), source);
    }
}

#[test]
fn usual_statements_give_their_descriptions_with_no_doubt() {
    let cases = [
        (BOUNDS, "2\n7 9\n", "N:1..50\nA:1..1000 * N"),
        (
            "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 다음 N개의 줄에 x와 y가 주어진다. (0 ≤ x, y ≤ 99) 마지막 줄에 K가 주어진다. (1 ≤ K ≤ N)",
            "2\n4 5\n7 8\n1\n",
            "N:1..9\nrepeat N { x:0..99 y:0..99 }\nK:1..N",
        ),
        (
            "첫째 줄에 정점의 개수 $N$이 주어진다. $(2 \\le N \\le 10^5)$ 다음 $N-1$개의 줄에 간선이 잇는 두 정점 $u$, $v$가 주어진다.",
            "3\n1 2\n2 3\n",
            "N:2..100000\ntree N",
        ),
        (
            "첫째 줄에 R과 C가 주어진다. (1 ≤ R, C ≤ 20) 다음 R개의 줄에 C개의 문자가 주어진다. '.'은 빈 칸, '#'은 벽이다.",
            "2 3\n.#.\n...\n",
            "R:1..20 C:1..20\ngrid R C [#.]",
        ),
        (
            "첫째 줄에 $N$이 주어진다. ($1 \\le N \\le 9$) 둘째 줄에 $X_1, X_2, \\cdots, X_N$이 주어진다. ($1 \\le X_1 < X_2 < \\cdots < X_N \\le 99$)",
            "3\n1 4 9\n",
            "N:1..9\nX:1..99 * N distinct sorted",
        ),
        (
            "Each test contains multiple test cases. The first line contains the number of test cases t (1 <= t <= 100).\nThe first line of each test case contains an integer n (1 <= n <= 1000).\n\
             The second line of each test case contains a string s of length n, consisting of lowercase letters.\nIt is guaranteed that the sum of n over all test cases does not exceed 2000.",
            "2\n3\nabc\n2\nzz\n",
            "t:1..100\nrepeat t {\n    n:1..1000\n    s:[a-z]{n}\n} where sum(n) <= 2000",
        ),
        (
            "Input is given in the following format:\n\nN\nA_1 A_2 \\ldots A_N\n\nConstraints\n- 1 \\leq N \\leq 30\n- 0 \\leq A_i \\leq 10^9",
            "2\n0 7\n",
            "N:1..30\nA:0..10^9 * N",
        ),
    ];
    for (statement, sample, spec) in cases {
        let draft = drafted(statement, sample);
        assert_eq!(
            (draft.spec.text(), &draft.doubts[..]),
            (spec, &[][..]),
            "{statement}"
        );
    }
}

#[test]
fn less_usual_phrasings_are_read_too() {
    let cases = [
        (
            "입력은 여러 개의 테스트 케이스로 이루어져 있다. 각 테스트 케이스는 한 줄이고, k가 주어진다. (1 ≤ k ≤ 99) 입력의 마지막 줄에는 0이 하나 주어진다.",
            "7\n8\n0\n",
            "repeat 1..10 { k:1..99 }\n\"0\"",
        ),
        (
            "첫째 줄에 섬의 개수 N과 다리의 개수 M이 주어진다. (2 ≤ N ≤ 9, 1 ≤ M ≤ 20) 다음 M개의 줄에 다리가 잇는 두 섬 u, v가 주어진다. (1 ≤ u < v ≤ N) 같은 다리는 두 번 주어지지 않는다.",
            "3 2\n1 2\n1 3\n",
            "N:2..9 M:1..20\nrepeat M { u:1..N-1 v:u+1..N } distinct(u, v)",
        ),
        (
            "첫째 줄에 끈의 개수가 주어진다. 이 값은 30 이하의 자연수이다. 둘째 줄에 각 끈의 정보가 주어진다. 끈의 길이는 500 이하의 자연수이다.",
            "3\n5 80 7\n",
            "N:1..30\nA:1..500 * N",
        ),
        (
            "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9) 다음 N개의 줄에 N개의 정수 $D_{i,j}$가 주어진다. ($1 \\le D_{i,j} \\le 50$, $D_{i,j} = D_{j,i}$, $D_{i,i} = 0$)",
            "2\n0 4\n4 0\n",
            "N:1..9\nmatrix N N 1..50 diagonal 0 symmetric",
        ),
        (
            "첫째 줄에 테스트 케이스의 개수 T(1 ≤ T ≤ 5)가 주어진다. 각 테스트 케이스의 첫째 줄에 단어의 수 k(1 ≤ k ≤ 9)가 주어진다. 다음 k개 줄에 단어가 하나씩 주어진다. 단어는 2 이상 6 이하의 소문자로만 이루어져 있다.",
            "2\n2\nab\ncde\n1\nfghi\n",
            "T:1..5\nrepeat T {\n    k:1..9\n    repeat k { S:[a-z]{2,6} }\n}",
        ),
        ("첫째 줄에 B가 주어진다. (B = 0 또는 1)", "1\n", "B:0..1"),
    ];
    for (statement, sample, spec) in cases {
        assert_eq!(drafted(statement, sample).spec.text(), spec, "{statement}");
    }
}

#[test]
fn phrasings_that_are_easily_misread_give_the_right_values() {
    let cases = [
        (
            "첫째 줄에 N과 M이 주어진다. (2 ≤ N ≤ 900, 1 ≤ M ≤ min(N×(N-1)/2, 300,000))",
            "3 2\n",
            "N:2..900 M:1..min((N*(N-1))/2,300000)",
        ),
        (
            "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 각 통의 부피가 주어진다. 부피는 70 이하의 자연수이고, 모든 통의 부피의 합은 200을 넘지 않는다.",
            "3\n5 8 2\n",
            "N:1..9\nA:1..70 * N where sum(A) <= 200",
        ),
        (
            "첫째 줄에 p와 q가 주어진다. (1 ≤ p, q ≤ 60) p와 q는 서로소이다.",
            "4 9\n",
            "p:1..60 q:1..60 where gcd(p, q) == 1",
        ),
        (
            "첫째 줄에 3의 배수 자연수 k가 주어진다. (3 ≤ k ≤ 90)",
            "9\n",
            "k:3..90 where k % 3 == 0",
        ),
        (
            "첫째 줄에 양의 정수 k가 주어진다. k는 int 범위이다.",
            "9\n",
            "k:1..2147483647",
        ),
        (
            "첫째 줄에 8진수가 주어진다. 이 수의 길이는 20을 넘지 않는다.",
            "17\n",
            "A:1..7\"\"A_rest:[0-7]{0,19}",
        ),
        (
            "첫째 줄에 정점의 수 N(2 ≤ N ≤ 30)이 주어진다. 다음 N-1개의 줄에 간선 p c가 주어지며, p는 c의 부모이다.",
            "3\n1 2\n2 3\n",
            "N:2..30\ntree N rooted",
        ),
        (
            "입력은 T개의 테스트 케이스로 이루어져 있다. 각 테스트 케이스는 한 줄이고, 나이 k가 주어진다. (1 ≤ T ≤ 5, 1 ≤ k ≤ 80)",
            "2\n30\n41\n",
            "T:1..5\nrepeat T { k:1..80 }",
        ),
        (
            "첫째 줄에 k가 주어진다. (1 ≤ k ≤ 10^18) k는 int 범위를 넘을 수 있다.",
            "9\n",
            "k:1..10^18",
        ),
        (
            "첫째 줄에 홀수인 자연수 p와 q가 주어진다. (1 ≤ p, q ≤ 99)",
            "3 5\n",
            "p:1..99 q:1..99 where p % 2 == 1 and q % 2 == 1",
        ),
        (
            "첫째 줄에 N(1 ≤ N ≤ 5)이 주어진다. 다음 N개의 줄에 점의 좌표 x와 y가 주어진다. (1 ≤ x, y ≤ 2)",
            "2\n1 2\n2 2\n",
            "N:1..5\nrepeat N { x:1..2 y:1..2 }",
        ),
    ];
    for (statement, sample, spec) in cases {
        assert_eq!(drafted(statement, sample).spec.text(), spec, "{statement}");
    }
    let unsampled = "입력\n첫째 줄에 줄의 길이 N이 주어진다. (1 ≤ N ≤ 40) 둘째 줄에 각 사람의 키가 주어진다. 키는 200 이하의 자연수이다.";
    let draft = Draft::of_statement(unsampled, &[]).unwrap();
    assert_eq!(draft.spec.text(), "N:1..40\nA:1..200 * N");
}

#[test]
fn a_vague_promise_of_distinct_values_gets_each_meaning_that_the_samples_allow() {
    let rows = "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 a와 b가 주어진다. (1 ≤ a ≤ 50, 1 ≤ b ≤ 90) 모든 값은 서로 다르다.";
    let narrow = drafted(rows, "2\n1 2\n3 4\n").spec;
    assert!(narrow.validate(b"2\n1 2\n1 4\n").is_err());
    let wide = drafted(rows, "2\n1 2\n1 4\n").spec;
    assert!(wide.validate(b"2\n5 6\n5 7\n").is_ok() && wide.validate(b"2\n5 6\n5 6\n").is_err());

    let roads = "첫째 줄에 도시의 수 N과 도로의 수 M이 주어진다. (2 ≤ N ≤ 9, 1 ≤ M ≤ 20) 다음 M개의 줄에 도로가 잇는 두 도시 u, v가 주어진다. 같은 도로는 두 번 주어지지 않는다.";
    let one_way = drafted(roads, "2 2\n1 2\n2 1\n");
    assert_eq!(one_way.doubts, []);
    assert!(one_way.spec.validate(b"2 2\n1 2\n1 2\n").is_err());
}

#[test]
fn what_a_description_cannot_say_leaves_a_doubt() {
    let rows =
        "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 a와 b가 주어진다. (1 ≤ a, b ≤ 50)";
    let cases = [
        (format!("{rows} 모든 값은 서로 다르다."), "2\n1 2\n3 4\n"),
        (format!("{rows} 어느 줄에서든 뺄 수 있음을 보장할 수 있다."), "2\n1 2\n3 4\n"),
        (format!("{rows} 단, 11이나 22처럼 같은 숫자로 된 수는 제외한다."), "2\n1 2\n3 4\n"),
        (format!("{rows} 모든 수는 서로소이다."), "2\n1 2\n3 5\n"),
        ("첫째 줄에 부호 없는 32비트 정수 X가 주어진다.".to_owned(), "5\n"),
        (
            "첫째 줄에 정점의 수 N(2 ≤ N ≤ 30)이 주어진다. 다음 N-1개의 줄에 간선 c p가 주어지며, p는 c의 부모이다.".to_owned(),
            "3\n2 1\n3 2\n",
        ),
    ];
    for (statement, sample) in cases {
        assert_ne!(drafted(&statement, sample).doubts, [], "{statement}");
    }
    let chosen = "The first line contains integers x and y (1 <= x, y <= 90). The inputs will be chosen so that the share is whole.";
    assert_ne!(drafted(chosen, "4 8\n").doubts, []);
    let proviso = format!("{BOUNDS} 단, 구슬은 상자에 담아 옮길 수 있다.");
    assert_ne!(drafted(&proviso, "2\n7 9\n").doubts, []);
}

#[test]
fn a_draft_has_the_blank_lines_of_its_samples() {
    let statement = "첫째 줄에 테스트 케이스의 개수 T(1 ≤ T ≤ 5)가 주어진다. 각 테스트 케이스는 빈 줄로 구분된다. 각 테스트 케이스의 첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 N개의 정수가 주어진다. 각 정수는 70 이하의 자연수이다.";
    let cases = [
        (
            "2\n\n2\n5 2\n\n1\n7\n",
            "    \"\"\n    N:1..9\n    A:1..70 * N\n",
        ),
        (
            "2\n2\n5 2\n\n1\n7\n",
            "    N:1..9\n    A:1..70 * N\n    \"\"\n",
        ),
        ("1\n\n2\n5 2\n", "    \"\"\n    N:1..9\n    A:1..70 * N\n"),
    ];
    for (sample, body) in cases {
        let draft = drafted(statement, sample);
        assert_eq!(draft.spec.text(), format!("T:1..5\nrepeat T {{\n{body}}}"));
        assert_eq!(draft.doubts, []);
    }
    let unshown = drafted(statement, "1\n2\n5 2\n");
    assert!(unshown.doubts[0].sentence.contains("빈 줄"));
}

#[test]
fn a_bound_on_the_name_of_the_answer_is_a_promise() {
    let home = Home::new();
    for (output, most) in [
        ("무게의 곱 X를 출력한다. (X ≤ 1,000,000)", json!(1_000_000)),
        ("N개의 무게를 출력한다. (N ≤ 50)", json!(null)),
    ] {
        home.write("s.txt", format!("입력\n{BOUNDS}\n출력\n{output}\n"));
        let draft = home.json(0, "describe --statement s.txt");
        assert_eq!(
            draft["greatest_answer"].to_string().trim_matches('"'),
            most.to_string()
        );
    }
}

#[test]
fn a_number_of_cases_bounds_no_value() {
    let draft = drafted(
        "첫째 줄에 테스트 케이스의 개수 T가 주어진다. 다음 T개의 줄에 정수 k가 주어진다.",
        "3\n2\n3\n1\n",
    );
    assert!(draft.spec.validate(b"1\n3\n").is_ok());
}

#[test]
fn a_promise_that_is_not_understood_narrows_the_draft_to_what_the_samples_keep() {
    let walled = drafted(
        "첫째 줄에 R과 C가 주어진다. (3 ≤ R, C ≤ 20) 다음 R개의 줄에 C개의 문자가 주어진다. '.'은 빈 칸, '#'은 벽이다. 밖으로 나갈 수 있는 입력은 주어지지 않는다.",
        "4 5\n#####\n#..##\n#.#.#\n#####\n",
    );
    assert!(walled.spec.text().contains("border") && !walled.doubts.is_empty());
    let cornered = drafted(
        "첫째 줄에 N과 M이 주어진다. (1 ≤ N, M ≤ 9) 다음 N개의 줄에 M개의 숫자로 지도가 주어진다. 0은 길, 1은 벽이다. (1, 1)과 (N, M)은 항상 길이라고 가정한다.",
        "2 4\n0110\n0010\n",
    );
    assert!(cornered.spec.validate(b"1 3\n010\n").is_ok());
    assert!(cornered.spec.validate(b"1 3\n001\n").is_err());
    let prime = drafted("첫째 줄에 P가 주어진다. (10 ≤ P ≤ 100, P는 소수)", "13\n");
    assert!(prime.spec.validate(b"97\n").is_ok() && prime.spec.validate(b"15\n").is_err());
}

#[test]
fn a_bound_that_only_the_story_gives_holds() {
    let statement = "문제\n섬이 N(2 ≤ N ≤ 40)개 있다.\n입력\n첫째 줄에 자연수 N이 주어진다.";
    let draft = Draft::of_statement(statement, &["7\n".to_owned()]).unwrap();
    assert_eq!(draft.spec.text(), "N:2..40");
}

#[test]
fn a_rule_that_only_the_story_gives_is_a_doubt() {
    let statement =
        format!("문제\n짝이 맞는 구슬을 반드시 찾을 수 있음이 보장된다.\n입력\n{BOUNDS}");
    let draft = Draft::of_statement(&statement, &["2\n7 9\n".to_owned()]).unwrap();
    assert!(draft.doubts[0].sentence.contains("짝이 맞는"));
}

#[test]
fn what_is_not_understood_is_a_doubt_that_quotes_its_sentence() {
    let promise = "항상 답이 존재하는 입력만 주어진다.";
    let doubts = drafted(&format!("{BOUNDS} {promise}"), "2\n7 9\n").doubts;
    assert_eq!(
        Vec::from_iter(doubts.iter().map(|it| it.sentence.as_str())),
        [promise]
    );
    let contradicted = drafted("첫째 줄에 N(1 ≤ N ≤ 5)이 주어진다.", "77\n");
    assert!(
        contradicted.doubts[0]
            .text()
            .get(banrye::Lang::En)
            .contains("contradicts")
    );
    assert!(contradicted.spec.validate(b"77\n").is_ok());
    let vast = format!("입력\n첫째 줄에 N({} ≤ N)이 주어진다.", i128::MAX);
    assert!(!Draft::of_statement(&vast, &[]).is_ok_and(|it| it.doubts.is_empty()));
}

#[test]
fn a_statement_that_gives_no_draft_is_refused_with_its_sentence() {
    let home = Home::new();
    home.write("none.txt", "문제\n구슬을 센다.\n")
        .write("long.txt", "입력\n".to_owned() + &"가".repeat(100_000))
        .write("s.txt", format!("입력\n{BOUNDS}\n"))
        .write(
            "in",
            (1..40)
                .map(|count| "x ".repeat(count * 7 % 23 + 1) + "\n")
                .collect::<String>(),
        );
    home.run("describe --statement none.txt")
        .says(2, &["no section headed", "구슬을 센다."]);
    home.run("describe --statement long.txt")
        .says(2, &["longer than 200,000 bytes"]);
    let unfit = home.run("describe --statement s.txt --sample in in");
    assert!(
        format!("{}{}", unfit.out, unfit.err).contains("주어진다."),
        "{unfit:?}"
    );
}

#[test]
fn a_sure_draft_is_used_unasked() {
    needs!("python3");
    let home = with_programs();
    add_hub(&home, "kim", BOUNDS, program!("describing/greatest_too.py"));
    let found = home.json(1, "find 92001 first.py");
    assert_eq!(found["input"], "2\n1 2\n");
    home.run("judge 92001 greatest.py")
        .says(0, &["drafted from the statement", "A:1..1000 * N"]);
}

#[test]
fn a_doubtful_draft_blames_only_where_two_authors_agree() {
    needs!("python3");
    let home = with_programs();
    let doubtful = format!("{BOUNDS} 항상 답이 존재하는 입력만 주어진다.");
    add_hub(
        &home,
        "kim",
        &doubtful,
        program!("describing/greatest_too.py"),
    );
    for command in ["judge 92001 twins.py", "find 92001 twins.py --runs 300"] {
        assert_ne!(home.run(command).code, 1, "{command}");
    }
    add_hub(&home, "lee", &doubtful, program!("describing/greatest.py"));
    home.run("find 92001 twins.py")
        .says(1, &["Wrong Answer", "It has doubts"]);
}

#[test]
fn agreement_is_no_proof_where_a_draft_misses_a_rule_or_the_answer_may_be_none() {
    needs!("python3");
    let home = with_programs();
    let strict = format!("{BOUNDS} 구슬은 항상 규칙에 맞게 주어짐이 보장된다.");
    add_hub(
        &home,
        "kim",
        &strict,
        program!("describing/greatest_too.py"),
    );
    add_hub(&home, "lee", &strict, program!("describing/greatest.py"));
    home.run("find 92001 twins.py --runs 300")
        .says(2, &["no verdict", "It may miss a rule", "규칙에 맞게"]);
    home.run("describe 92001 --keep").says(0, &[]);
    home.run("find 92001 twins.py").says(1, &["Wrong Answer"]);

    let home = with_programs();
    let both = format!("{BOUNDS} 모든 수는 소수이고, 항상 답이 존재한다.");
    for author in ["kim", "lee"] {
        let accepted = format!("# {author}\n{}", program!("describing/greatest.py"));
        add_hub(&home, author, &both, &accepted);
    }
    home.run("find 92001 twins.py --runs 300")
        .says(2, &["It may miss a rule"]);

    let home = with_programs();
    home.write("odd.py", program!("describing/greatest_odd_or_crash.py"));
    let promising = format!("{BOUNDS} 항상 답이 존재하는 입력만 주어진다.");
    for author in ["kim", "lee"] {
        let accepted = format!("# {author}\n{}", program!("describing/greatest_odd.py"));
        add_hub(&home, author, &promising, &accepted);
    }
    home.run("find 92001 odd.py --runs 300")
        .says(2, &["no verdict"]);
}

#[test]
fn an_input_of_a_draft_on_which_the_reference_crashes_is_passed_over() {
    needs!("python3");
    let home = with_programs();
    add_hub(&home, "kim", BOUNDS, program!("describing/greatest.py"));
    home.write("picky.py", program!("describing/greatest_of_several.py"));
    let found = home.json(1, "find 92001 first.py --ref picky.py");
    assert_eq!(found["input"], "2\n1 2\n");
    home.run("why 92001 first.py --ref picky.py")
        .says(1, &["Wrong Answer"]);
    home.run("judge 92001 greatest.py --ref picky.py")
        .says(0, &["crashes on some of the draft's inputs"]);
}

#[test]
fn a_search_says_that_the_accepted_program_hangs_on_a_draft_and_goes_on() {
    needs!("python3");
    let home = with_programs();
    let accepted = program!("describing/greatest_or_hang.py");
    add_hub(&home, "kim", BOUNDS, accepted);
    let found = home.json(
        0,
        "find 92001 greatest.py --time-limit 0.1 --time 90 --runs 60",
    );
    assert!(found["runs"].as_u64() > Some(10), "{found}");
    let notes = found["notes"].to_string();
    assert!(notes.contains("does not finish within"), "{found}");
}

#[test]
fn a_draft_of_which_inputs_were_passed_over_does_not_reach_the_limits() {
    needs!("python3");
    let few = "첫째 줄에 구슬의 개수 N(1 ≤ N ≤ 2)이 주어진다. 둘째 줄에 N개의 정수가 주어진다. 각 정수는 5 이하의 자연수이다.";
    for (accepted, is_at_limits) in [
        (program!("describing/greatest_too.py"), true),
        (program!("describing/greatest_of_several.py"), false),
    ] {
        let home = with_programs();
        add_hub(&home, "kim", few, accepted);
        home.write("kim/백준/Silver/92001. 구슬/input.txt", "2\n5 1\n");
        home.run("library update").says(0, &[]);
        let judged = home.json(0, "judge 92001 greatest.py");
        assert_eq!(judged["largest_input"]["at_limits"], is_at_limits);
        let is_told = judged["notes"].to_string().contains("crashes on some");
        assert_eq!(is_told, !is_at_limits);
        let found = home.json(0, "find 92001 greatest.py --runs 100");
        assert_eq!(found["slow_reference"], false);
    }
}

#[test]
fn a_draft_leaves_the_blanks_of_a_sample_as_they_are() {
    needs!("python3");
    let home = with_programs();
    home.write("every.py", program!("describing/every_weight.py"));
    let accepted = format!("{}print(end='')\n", program!("describing/every_weight.py"));
    add_hub(&home, "kim", BOUNDS, &accepted);
    home.write("kim/백준/Silver/92001. 구슬/input.txt", "3\n  5 1  2\n")
        .write("kim/백준/Silver/92001. 구슬/output.txt", "  5 1  2\n");
    home.run("library update").says(0, &[]);
    home.run("judge 92001 every.py").says(0, &["drafted"]);
    home.run("describe 92001 --keep").says(0, &[]);
    home.run("judge 92001 every.py").says(0, &["what you kept"]);
}

#[test]
fn a_sample_that_an_accepted_program_fails_in_the_same_way_gives_no_verdict() {
    needs!("python3");
    let home = with_programs();
    home.write("every.py", program!("describing/every_weight.py"))
        .write("least.py", program!("describing/least.py"));
    write_backup(&home, program!("describing/every_weight_too.py"));
    home.run("library add vault").says(0, &[]);
    home.run("judge 92001 every.py").says(2, &["no verdict"]);
    home.run("judge 92001 least.py").says(1, &["Wrong Answer"]);
}

#[test]
fn a_draft_that_guesses_with_no_sample_is_not_used_unasked() {
    needs!("python3");
    let home = with_programs();
    let unbounded = "첫째 줄에 구슬의 개수 N이 주어진다. 둘째 줄에 N개의 정수가 주어진다.";
    add_hub(
        &home,
        "kim",
        unbounded,
        program!("describing/greatest_too.py"),
    );
    add_hub(&home, "lee", unbounded, program!("describing/greatest.py"));
    home.run("judge 92001 twins.py").says(1, &["Wrong Answer"]);

    for name in ["kim", "lee"] {
        for file in ["input.txt", "output.txt"] {
            let sample = format!("{name}/백준/Silver/92001. 구슬/{file}");
            std::fs::remove_file(home.path(&sample)).unwrap();
        }
    }
    home.run("library update").says(0, &[]);
    home.run("judge 92001 twins.py").says(2, &["--spec"]);
    home.run("describe 92001").says(0, &["are a guess"]);
}

#[test]
fn kept_parts_serve_until_they_are_forgotten() {
    needs!("python3");
    let home = with_programs();
    home.write(
        "s.txt",
        format!("입력\n{BOUNDS}\n예제 입력 1\n2\n5 1\n예제 출력 1\n5\n"),
    );
    home.run("describe 92001 --statement s.txt --keep")
        .says(0, &["no doubt", "Kept"]);
    home.run("judge 92001 first.py")
        .says(0, &["samples only", "is all that is missing"]);
    home.run("describe 92001 --starter slow.py").says(0, &[]);
    home.run("find 92001 first.py --ref slow.py --keep")
        .says(2, &["slow.py"]);
    home.run("judge 92001 first.py")
        .says(0, &["is all that is missing"]);
    home.write("slow.py", home.read("slow.py") + "print(max(A))\n");
    home.run("find 92001 first.py --ref slow.py --keep")
        .says(1, &[]);
    std::fs::remove_file(home.path("slow.py")).unwrap();
    home.run("judge 92001 twins.py").says(1, &["what you kept"]);
    home.run("describe 92001 --forget").says(0, &[]);
    home.run("judge 92001 first.py").says(2, &["no problem"]);
}

#[test]
fn keeping_a_part_leaves_the_users_comments() {
    needs!("python3");
    let home = with_programs();
    add_hub(&home, "kim", BOUNDS, program!("describing/greatest.py"));
    let manifest = "data/banrye/kept/92001/problem.toml";
    home.write(
        manifest,
        "format = 1\n\n# From the contest's notice.\ntime_limit = 2.0  # seconds\n",
    );
    home.run("judge 92001 greatest.py --time-limit 3 --compare tokens --keep")
        .says(0, &[]);
    assert_eq!(
        home.read(manifest),
        "format = 1\n\n# From the contest's notice.\ntime_limit = 3.0  # seconds\ncompare = \"tokens\"\n"
    );

    let commented = |line: &str| format!("format = 1\n\n# Any order.\n{line} # I think\n");
    home.write(manifest, commented("compare = \"tokens\""))
        .write("same.py", program!("describing/same_tokens.py"));
    home.run("judge 92001 greatest.py --checker same.py --keep")
        .says(0, &[]);
    assert_eq!(
        home.read(manifest),
        commented("checker = \"checker/same.py\"")
    );
}

#[test]
fn a_function_is_drafted_from_its_table_and_its_limits() {
    needs!("python3");
    let home = Home::new();
    let statement = "문제 설명\n수의 배열 numbers와 한도 limit이 매개변수로 주어집니다.\n제한사항\n1 ≤ numbers의 길이 ≤ 20\nnumbers의 원소는 1 이상 50 이하인 자연수입니다.\n\
        limit은 50 이하의 자연수입니다.\n입출력 예\nnumbers\tlimit\tresult\n[1, 9]\t5\t1\n";
    home.write("s.txt", statement)
        .write("right.py", program!("describing/total.py"))
        .write("wrong.py", program!("describing/total_below.py"));
    let described = home.json(0, "describe programmers/92002 --statement s.txt --keep");
    assert_eq!(described["doubts"], json!([]));
    home.run("find programmers/92002 wrong.py --ref right.py")
        .says(1, &["[1]"]);
}

#[test]
fn a_table_of_calls_alone_gives_a_guess() {
    let table = "입출력 예\nn\tnumbers\tresult\n2\t[4, 7]\t1\n3\t[1, 5, 6]\t2\n";
    let draft = Draft::of_statement(table, &[]).unwrap();
    assert_ne!(draft.doubts, []);
}

#[test]
fn a_backup_gives_statements_samples_references_and_history() {
    needs!("python3");
    let home = with_programs();
    write_backup(&home, program!("describing/greatest_too.py"));
    home.run("library add vault --mine")
        .says(0, &["2 submissions"]);
    assert_eq!(home.listed("--progress solved --tag 구현"), ["92001"]);
    home.run("show 92001").says(0, &["3 s", "5 1"]);
    home.run("find 92001 first.py").says(1, &["Wrong Answer"]);
}

#[test]
fn a_lent_program_that_fails_the_samples_or_is_outvoted_is_passed_over() {
    needs!("python3");
    let home = with_programs();
    home.stock(92001, &[]).run("library add stock").says(0, &[]);
    add_hub(
        &home,
        "kim",
        BOUNDS,
        program!("describing/wrong_on_twins.py"),
    );
    for (folder, source) in [
        ("a", "print(0)"),
        ("b", program!("describing/greatest_too.py")),
        (
            "c",
            "input()\nprint(-min(-int(it) for it in input().split()))",
        ),
    ] {
        home.write(&format!("{folder}/week1/92001.py"), source);
        home.run(&format!("library add {folder} --accepted"))
            .says(0, &[]);
    }
    home.run("judge 92001 greatest.py").says(0, &["Accepted"]);
    home.write(
        "twins.py",
        "# mine\n".to_owned() + program!("describing/wrong_on_twins.py"),
    );
    home.run("find 92001 twins.py")
        .says(1, &["Wrong Answer", "kim:"]);
}

#[test]
fn a_filter_narrows_a_description_and_its_inputs_still_shrink() {
    needs!("python3");
    let home = with_programs();
    home.write("even.py", program!("describing/even_sum.py"));
    let found = home.json(
        1,
        &format!("find first.py --ref greatest.py --spec {SPEC} --validator even.py"),
    );
    let numbers = Vec::from_iter(
        found["input"]
            .as_str()
            .unwrap()
            .split_whitespace()
            .map(|it| it.parse::<u32>().unwrap()),
    );
    assert!(
        numbers.len() <= 4 && numbers[1..].iter().sum::<u32>() == 4,
        "{numbers:?}"
    );
}

#[test]
fn a_checker_may_assert_and_needs_no_reference() {
    needs!("python3");
    let home = with_programs();
    home.write("checker.py", program!("describing/asserting_checker.py"));
    home.run(&format!("find first.py --checker checker.py --spec {SPEC}"))
        .says(1, &["not the greatest"]);
    home.run(&format!(
        "judge greatest.py --checker checker.py --spec {SPEC}"
    ))
    .says(0, &["Accepted"]);
}

#[test]
fn an_interactor_judges_a_dialogue_and_tells_a_missing_flush() {
    needs!("python3", "gcc");
    let home = Home::new();
    home.write(
        "guess/problem.toml",
        "format = 1\ntime_limit = 1\ninput = \"N:1..15\"\ninteractor = \"interactor.py\"\n",
    )
    .write("guess/interactor.py", program!("describing/interactor.py"))
    .write("halving.py", program!("describing/halving.py"))
    .write("counting.py", program!("describing/counting.py"))
    .write("unflushed.c", program!("describing/unflushed.c"));
    home.run("judge ./guess halving.py").says(0, &["Accepted"]);
    home.run("find ./guess counting.py")
        .says(1, &["too many guesses", "1 │ 5", "> 4", "< up"]);
    home.run("judge ./guess unflushed.c")
        .says(1, &["Time Limit Exceeded", "flush"]);
    home.run("export ./guess --to kattis package").says(0, &[]);
    assert!(home.read("package/problem.yaml").contains("interactive"));
    home.run("import package --into back").says(0, &[]);
    home.run("judge ./back halving.py").says(0, &["Accepted"]);
    home.write("rude.py", "print('five', flush=True)")
        .run("judge ./guess rude.py")
        .says(2, &["the interactor", "> five"]);

    let kattis = program!("describing/interactor.py")
        .replace("exit(0)", "exit(42)")
        .replace("exit(1)", "exit(43)");
    home.write(
        "theirs/problem.yaml",
        "name: Guess\nvalidation: custom interactive\n",
    )
    .write("theirs/output_validators/guess/validate.py", kattis)
    .write("theirs/data/secret/1.in", "13\n")
    .write("theirs/data/secret/1.ans", "");
    home.run("import theirs --into again").says(0, &[]);
    home.run("judge ./again halving.py").says(0, &["Accepted"]);
    home.run("judge ./again counting.py")
        .says(1, &["Wrong Answer"]);
}

#[test]
fn a_function_in_cpp_is_a_reference_for_a_draft() {
    needs!("python3", "g++");
    let home = Home::new();
    let readme = crate::home::programmers_readme(
        92003,
        "n의 두 배를 구하세요.</p><h5>제한사항</h5><p>-9 ≤ n ≤ 9",
        ["2", "4"],
    );
    home.write("hub/프로그래머스/1/92003. 함수/README.md", readme)
        .write(
            "hub/프로그래머스/1/92003. 함수/함수.cpp",
            "int solution(int n) { return 2 * n; }\n",
        )
        .write("92003.py", "def solution(n):\n    return abs(2 * n)\n");
    home.run("library add hub").says(0, &[]);
    home.run("find 92003.py")
        .says(1, &["Wrong Answer", "solution(-1)"]);
}

#[test]
fn a_pass_on_a_kept_description_that_replaces_the_tests_solves_nothing() {
    needs!("python3");
    let home = with_programs();
    home.stock(
        92001,
        &[
            ("correct_a.py", program!("describing/greatest.py")),
            ("generator_a.py", "print(2, '1 2', sep='\\n')"),
        ],
    );
    home.run("library add stock").says(0, &[]);
    home.run("judge 92001 first.py --spec 'N:1..1; A:1..9' --keep")
        .says(0, &["does not count as solving"]);
    assert_eq!(home.listed("--progress solved"), [""; 0]);
}
