//! Collections that complete one another, many programs at once, and the record.

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::home::{Home, Run, needs};

const RIGHT: &str = "n = int(input())\nprint(n * (n + 1) // 2)\n";
const ALSO_RIGHT: &str = "print(sum(range(int(input()) + 1)))\n";
const WRONG: &str = "n = int(input())\nprint(n * (n + 1) // 2 if n < 7 else 0)\n";

fn readme(heading: &str, tags: &str, statement: &str) -> String {
    format!(
        "# {heading} \n\n[문제 링크](https://example.com/1) \n\n### 성능 요약\n\n메모리: 1 KB, 시간: 0 ms\n\n### 분류\n\n{tags}\n\n### 문제 설명\n\n{statement}\n\n### 입력 \n\n <p>첫째 줄에 N</p>\n"
    )
}

/// One collection with generators and no reference, and a learner's repository with statements and programs.
pub fn stocked() -> Home {
    let home = Home::new();
    for (id, is_special) in [(91001, false), (91002, true), (91003, false)] {
        let metadata = format!(
            "title: \"합 {id}\"\ntimeLimitMs: 3000\nmemoryLimitMb: 128\nisSpecialJudge: {is_special}\n"
        );
        home.write(&format!("stock/testcase/boj/{id}/metadata.yaml"), metadata)
            .write(
                &format!("stock/testcase/boj/{id}/generator_a.py"),
                "import sys\nprint(int(sys.argv[1]) % 20 + 1)",
            );
    }
    let statement = "<p>N ≤ 10<sup>5</sup>, a &lt; b<script>alert(1)</script><img src=\"http://example.com/a.png\" onerror=\"alert(2)\">\x1b[31m\
        <a href=\"javascript:alert(3)\">합</a>을 구한다.<ul><li>하나<li>둘</ul>";
    home.write(
        "hub/백준/Silver/91001. 합/README.md",
        readme(
            "[Silver II] 합 - 91001",
            "수학(math), 구현(implementation)",
            statement,
        ),
    )
    .write("hub/백준/Silver/91001. 합/합.py", RIGHT)
    .write(
        "hub/백준/Gold/91002. 여럿/README.md",
        readme(
            "[Gold V] 여럿 - 91002",
            "그리디 알고리즘(greedy)",
            "<p>여럿이다</p>",
        ),
    )
    .write("hub/백준/Gold/91002. 여럿/여럿.py", RIGHT)
    .write(
        "hub/백준/Bronze/91004. 옛날/README.md",
        "### 문제 설명\r\n\r\n<div><b>닫지 않은 <i>꼬리표\r\n",
    )
    .write("hub/백준/Bronze/91005. 깨진/README.md", "\n")
    .write(
        "hub/SWEA/D3/91001. 다른 곳/README.md",
        readme("[D3] 다른 곳 - 91001", "", "<p>다른 문제</p>"),
    );
    home.run("library add stock").says(0, &[]);
    home.run("library add hub").says(
        0,
        &[
            "have a statement: 4.",
            "had no reference and now have one: 1.",
            "91005. 깨진/README.md",
        ],
    );
    home
}

fn column(table: &Value, name: &str) -> Value {
    table["programs"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row[name].clone())
        .collect()
}

fn recorded(home: &Home) -> Vec<(String, String)> {
    let record = Connection::open(home.path("data/banrye/record.sqlite3")).unwrap();
    let health: String = record
        .query_row("PRAGMA integrity_check", [], |row| row.get(0))
        .unwrap();
    assert_eq!(health, "ok");
    let mut query = record.prepare("SELECT verdict, text FROM verdicts JOIN sources ON source = sources.id ORDER BY verdicts.id").unwrap();
    query
        .query_map([], |row| row.try_into())
        .unwrap()
        .map(Result::unwrap)
        .collect()
}

#[test]
fn a_statement_is_readable_and_harmless() {
    needs!("python3");
    let home = stocked();
    let shown = home.run("show 91001").says(
        0,
        &[
            "N ≤ 10^5, a < b",
            "- 둘",
            "Silver II",
            "Time limit 3 s",
            "generated, not the statement's",
        ],
    );
    for absent in [
        "alert",
        "example.com/a.png",
        "\x1b",
        "다른 문제",
        "메모리: 1 KB",
    ] {
        assert!(!shown.out.contains(absent), "{absent}: {}", shown.out);
    }
    let sample = home.json(0, "show 91001")["samples"][0].take();
    let number = |name: &str| {
        sample[name]
            .as_str()
            .unwrap()
            .trim()
            .parse::<u64>()
            .unwrap()
    };
    assert_eq!(
        (number("output"), &sample["generated"]),
        ((1..=number("input")).sum(), &json!(true))
    );
    home.run("show 91003").says(
        0,
        &[
            "No collection here has this problem's statement",
            "library add",
        ],
    );
    home.run("show 91004")
        .says(0, &["옛날", "닫지 않은 꼬리표", "Bronze"]);
    home.run("show swea/91001").says(0, &["다른 문제"]);
}

#[test]
fn an_accepted_program_is_a_reference_for_others_alone() {
    needs!("python3");
    let home = stocked();
    home.write("right.py", ALSO_RIGHT)
        .write("wrong.py", WRONG)
        .write("copy.py", RIGHT.replace('\n', "\r\n"));
    let whose = "hub:백준/Silver/91001. 합/합.py";
    home.run("judge 91001 right.py")
        .says(0, &["Accepted", whose]);
    home.run("find 91001 wrong.py --runs 200")
        .says(1, &["Wrong Answer", whose]);
    for itself in ["91001 copy.py", "'hub/백준/Silver/91001. 합/합.py'"] {
        home.run(&format!("judge {itself}"))
            .says(2, &["its own reference"]);
    }
    home.run("judge 91002 right.py").says(2, &["checker"]);
}

#[test]
fn where_accepted_programs_disagree_neither_is_taken_for_right() {
    needs!("python3");
    let home = stocked();
    let lend = |source: &str| {
        home.write("hub/백준/Silver/91001. 합/가.py", source)
            .run("library update")
            .says(0, &[]);
    };
    home.write("right.py", ALSO_RIGHT)
        .write("same.py", format!("{WRONG}pass"))
        .write("other.py", "print(-1)")
        .write("in", "9");
    lend(WRONG);
    for program in ["right.py", "same.py"] {
        home.run(&format!("judge 91001 {program}"))
            .says(0, &["disagree"]);
    }
    assert_eq!(
        home.json(0, "run 91001 right.py --input in")["verdict"],
        Value::Null
    );
    home.run("run 91001 other.py --input in")
        .says(1, &["Wrong Answer", "disagree"]);
    lend(&format!("print('debug')\n{RIGHT}"));
    home.run("judge 91001 other.py").says(1, &["Wrong Answer"]);
    home.run("judge 91001 right.py").says(2, &["no verdict"]);
}

#[test]
fn the_list_is_filtered_by_tag_tier_and_progress() {
    needs!("python3");
    let home = stocked();
    for (flags, ids) in [
        ("--tag 수학 910", "91001"),
        ("--tag greedy --tier gold", "91002"),
        ("--tier s2 --tier d3 910", "91001 swea/91001"),
    ] {
        assert_eq!(home.listed(flags).join(" "), ids, "{flags}");
    }
    home.run("list --tier wood").says(2, &["`wood` is no tier"]);
    home.write("91001.py", WRONG)
        .run("judge 91001.py")
        .says(1, &[]);
    assert_eq!(
        [
            home.listed("--progress tried"),
            home.listed("--progress solved")
        ],
        [vec!["91001"], vec![]]
    );
    // A pass under limits of one's own choosing solves nothing.
    home.write("91001.py", ALSO_RIGHT)
        .run("judge 91001.py --time-limit 9")
        .says(0, &[]);
    assert_eq!(home.listed("--progress solved"), [""; 0]);
    home.run("judge 91001.py").says(0, &[]);
    home.write("91001.py", WRONG)
        .run("judge 91001.py")
        .says(1, &[]);
    assert_eq!(
        [
            home.listed("--progress tried"),
            home.listed("--progress solved")
        ],
        [vec![], vec!["91001"]]
    );
}

#[test]
fn a_folder_is_a_table_in_which_no_file_stops_the_others() {
    needs!("python3");
    let home = stocked();
    home.write("group/a/91001.py", ALSO_RIGHT)
        .write("group/b/91001.py", WRONG)
        .write("group/b/91001.rb", "puts 1")
        .write("group/c/91001.py", "print(")
        .write("group/c/91003.py", RIGHT)
        .write("group/c/notes.md", "no program")
        .write("group/c/scratch.py", RIGHT);
    home.other("mkfifo", "group/c/2661.py").says(0, &[]);
    let table = home.json(1, "judge group");
    assert_eq!(
        column(&table, "verdict"),
        json!(["AC", "WA", null, "CE", null, null])
    );
    let is_told = |row: &Value| {
        row["verdict"].is_string() && row["time_ms"].is_u64() || row["reason"].is_string()
    };
    assert!(
        table["programs"].as_array().unwrap().iter().all(is_told),
        "{table}"
    );
    assert_eq!(recorded(&home).len(), 3);

    home.run("judge 91001 group/a group/c/scratch.py group/b/91001.py")
        .says(
            1,
            &[
                "Accepted: 1. Wrong: 1. Not judged: 1.",
                "judge 91001 group/b/91001.py",
            ],
        );
    home.run("judge 91001 group/a").says(0, &["Accepted: 1."]);
    home.run("judge 91001 group/a missing.py")
        .says(2, &["Accepted: 1.", "missing.py"]);
    home.run("judge group --watch")
        .says(2, &["one program at a time"]);
}

#[test]
fn the_record_outlasts_crowds_and_kills() {
    needs!("python3");
    let home = Home::new();
    home.add_problem(5.0, 64).write("a.py", "print(3)");
    let crowd = Vec::from_iter((0..8).map(|_| home.start("judge ./add a.py")));
    for child in crowd {
        assert!(!Run::of(child).says(0, &[]).out.contains("not recorded"));
    }
    assert_eq!(
        recorded(&home),
        vec![("AC".to_owned(), "print(3)".to_owned()); 8]
    );

    // A writer that dies with half of its pages on the disk.
    let dying = program!("study/record_outlasts_crowds_kills/dying.py");
    home.write("dying.py", dying)
        .other("python3", "dying.py")
        .says(9, &[]);
    assert!(home.path("data/banrye/record.sqlite3-journal").exists());
    home.write("a.py", "print(4)")
        .run("judge ./add a.py")
        .says(1, &[]);
    assert_eq!(
        recorded(&home)[7..],
        [
            ("AC".into(), "print(3)".into()),
            ("WA".into(), "print(4)".into())
        ]
    );
}

#[test]
fn a_record_that_cannot_be_written_costs_no_verdict_and_is_left_alone() {
    needs!("python3");
    let home = Home::new();
    home.add_problem(5.0, 64)
        .write("a.py", "print(3)")
        .run("judge ./add a.py")
        .says(0, &[]);
    let path = home.path("data/banrye/record.sqlite3");
    Connection::open(&path)
        .unwrap()
        .pragma_update(None, "user_version", 99)
        .unwrap();
    let newer = std::fs::read(&path).unwrap();
    for (bytes, reason) in [
        (&newer[..], "newer banrye"),
        (b"this is no database, and never was", "cannot be used"),
    ] {
        home.write("data/banrye/record.sqlite3", bytes)
            .run("judge ./add a.py")
            .says(0, &["Accepted", "not recorded", reason]);
        home.run("list").says(0, &["2661", reason]);
        assert_eq!(std::fs::read(&path).unwrap(), bytes);
    }
}
