//! From a path, an address or a tag to the right problem, and reading a learner's repository.

use crate::home::{Home, boj_readme, needs, programmers_readme};

const FUNCTION: &str = "def solution(n):\n    return n";
const PROGRAM: &str = "print(input())";

fn home() -> Home {
    let home = Home::new();
    for number in [1012, 1074, 2024, 12947] {
        home.stock(number, &[("sample_1.in", "1\n"), ("sample_1.out", "1\n")]);
    }
    for number in [12947, 92342] {
        home.write(
            &format!("hub/프로그래머스/1/{number}. 함수/README.md"),
            programmers_readme(number, "n을 return 합니다.", ["1", "1"]),
        );
    }
    home.write("hub/SWEA/D2/1204. 최빈수/README.md", "# [D2] 최빈수 - 1204");
    home.run("library add stock").says(0, &[]);
    home.run("library add hub").says(0, &[]);
    home
}

#[test]
fn a_path_gives_the_right_problem_or_a_question() {
    needs!("python3");
    let home = home();
    let taken_apart: String =
        unicode_normalization::UnicodeNormalization::nfd("프로그래머스/12947.py").collect();
    for (path, source, problem) in [
        ("PG_12947.py", FUNCTION, "programmers/12947"),
        ("Lv1_12947.py", FUNCTION, "programmers/12947"),
        (
            "programmers/level1/week2/day3/12947.py",
            FUNCTION,
            "programmers/12947",
        ),
        (&taken_apart, FUNCTION, "programmers/12947"),
        ("12947.py", FUNCTION, "programmers/12947"),
        ("12947.py", PROGRAM, "12947"),
        ("92342.py", FUNCTION, "programmers/92342"),
        ("PGS_92342.py", FUNCTION, "programmers/92342"),
        ("2024-03-12-1074.py", PROGRAM, "1074"),
        ("0312_1074.py", PROGRAM, "1074"),
        ("1111_1074.py", PROGRAM, "1074"),
        ("1074/src/main/python/main.py", PROGRAM, "1074"),
    ] {
        assert_eq!(
            home.write(path, source).json(0, &format!("judge {path}"))["problem"],
            problem,
            "{path}"
        );
    }
    for (path, said) in [
        (
            "1012_1074.py",
            &["1012  Problem 1012", "1074  Problem 1074"][..],
        ),
        ("study2024/z.py", &["cannot tell"]),
        ("PG_1074.py", &["programmers"]),
    ] {
        home.write(path, PROGRAM)
            .run(&format!("judge {path}"))
            .says(2, said);
    }
}

#[test]
fn a_problem_is_named_by_its_address_its_bare_number_or_a_decomposed_title() {
    let home = home();
    let title: String = unicode_normalization::UnicodeNormalization::nfd("최빈수").collect();
    for (name, id) in [
        ("https://www.acmicpc.net/problem/1074", "1074"),
        ("boj.kr/2661", "2661"),
        (
            "https://school.programmers.co.kr/learn/courses/30/lessons/12947?language=java",
            "programmers/12947",
        ),
        ("92342", "programmers/92342"),
        (&title, "swea/1204"),
    ] {
        assert_eq!(home.json(0, &format!("show {name}"))["id"], id);
    }
    home.run("show 1204").says(2, &["swea/1204  최빈수"]);
    assert_eq!(home.listed(&title), ["swea/1204"]);
}

#[test]
fn thousands_of_unknown_numbers_are_rows() {
    let home = home();
    for number in 50_000..52_000 {
        home.write(&format!("many/{number}.py"), PROGRAM);
    }
    assert_eq!(
        home.json(2, "judge many")["programs"]
            .as_array()
            .unwrap()
            .len(),
        2000
    );
}

#[test]
fn tags_go_by_their_usual_names_and_a_whole_name_is_exact() {
    let home = Home::new();
    for (number, tags) in [
        (91001, "다이나믹 프로그래밍,\u{a0}큐"),
        (91002, "우선순위 큐, 너비\u{a0}우선 탐색"),
        (91003, "깊이 우선 탐색, 희귀"),
        (91004, "희귀한 것"),
    ] {
        home.write(
            &format!("hub/백준/Gold/{number}. 문제/README.md"),
            format!("# [Gold V] 문제 - {number}\r\r### 분류\r\r{tags}\r"),
        );
    }
    home.run("library add hub").says(0, &[]);
    for (tag, ids) in [
        ("dp", "91001"),
        ("BFS", "91002"),
        ("dfs", "91003"),
        ("큐", "91001"),
        ("heap", "91002"),
        ("희귀", "91003"),
        ("'우선 탐색'", "91002 91003"),
    ] {
        assert_eq!(home.listed(&format!("--tag {tag}")).join(" "), ids, "{tag}");
    }
}

#[test]
fn a_readmes_link_says_which_problem_it_is_wherever_it_lies() {
    needs!("python3");
    let home = Home::new();
    home.write(
        "hub/백준/Bronze/91001번. 문제/README.md",
        boj_readme(91001, "그 수"),
    )
    .write("hub/solved/py/91002/README.md", boj_readme(91002, "그 수"))
    .write("hub/solved/py/91002/input1.txt", "1\n")
    .write("hub/solved/py/91002/output1.txt", "1\n")
    .write("hub/solved/py/91002/input2.txt", "2\n")
    .write("hub/solved/py/91002/output2.txt", "2\n")
    .write("hub/shared/README.md", boj_readme(91003, "그 수"))
    .write("hub/shared/다른 것.py", "print(0)")
    .write(
        "hub/week1/README.md",
        "# 목록\n\n[하나](https://boj.kr/91004) [둘](https://boj.kr/91005)",
    )
    .write(
        "hub/백준/Gold/91006. 삭제/README.md",
        "# [Gold V] 삭제 - 91006\n\n### 안내\n\n삭제된 문제입니다.\n\n### 제출 일자\n\n어제\n",
    );
    home.run("library add hub").says(0, &[]);
    assert_eq!(home.listed("910"), ["91001", "91002", "91003", "91006"]);
    assert!(home.json(0, "show 91006")["statement"].is_null());
    home.write("mine.py", "print(1)");
    assert_eq!(
        home.json(1, "judge 91002 mine.py")["failure"]["input"],
        "2\n"
    );
    // The program in the shared folder is another problem's, so it is no reference.
    home.run("judge 91003 mine.py --spec N:1..5")
        .says(2, &["no answers", "--ref"]);
}

#[test]
fn a_folder_named_pypy_runs_as_pypy() {
    needs!("pypy3", "python3");
    let home = Home::new();
    let source = "import sys\nprint(3 if sys.implementation.name == 'pypy' else 0)";
    home.add_problem(2.0, 128)
        .write("PyPy3/백준/Bronze/1. 합/합.py", source)
        .write("Python/합.py", source);
    home.run("judge ./add PyPy3").says(0, &[]);
    home.run("judge ./add Python").says(1, &[]);
}

#[test]
fn another_sites_number_is_not_bojs() {
    let home = Home::new();
    for (path, reason) in [
        ("swea_2661.py", "whose numbers are not BOJ's"),
        (
            "SWEA/D3/2661. 농작물/a.py",
            "problem swea/2661 has no reference",
        ),
        ("프로그래머스/2/2661.py", "whose numbers are not BOJ's"),
    ] {
        home.write(path, "")
            .run(&format!("judge '{path}'"))
            .says(2, &[reason]);
    }
    needs!("python3");
    home.write("boj-and-swea/2661.py", "")
        .run("judge boj-and-swea/2661.py")
        .says(1, &["2661 Good Sequences"]);
}
