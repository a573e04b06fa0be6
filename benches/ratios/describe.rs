//! Drafting a description, and adding a backup.

use serde_json::json;

use crate::bench::{Bench, Target, in_turns, ms, row};

const STATEMENT: &str = "첫째 줄에 도시의 수 N과 도로의 수 M이 주어진다. (2 ≤ N ≤ 100,000, 1 ≤ M ≤ 200,000) 둘째 줄부터 M개의 줄에 도로가 잇는 두 도시 u, v와 \
    길이 w가 주어진다. (1 ≤ u, v ≤ N) 길이는 1,000 이하의 자연수이다. 같은 도로가 여러 번 주어지는 경우는 없다. 마지막 줄에 출발하는 도시 S가 주어진다. (1 ≤ S ≤ N)";
const PROBLEMS: u32 = 1000;
const SUBMISSIONS_EACH: u32 = 3;
/// About those of a real backup's page and of its picture of that.
const PAGE_BYTES: usize = 30_000;
const PICTURE_BYTES: u32 = 150_000;

fn write_backup(bench: &Bench) {
    let round_it = "<li><a href=\"/problemset\">문제</a></li>\n".repeat(PAGE_BYTES / 45);
    let page = format!(
        "{round_it}<section><div id=\"problem_input\"><p>{STATEMENT}</p></div></section><pre class=\"sampledata\">2 1\n1 2 3\n1\n</pre><pre class=\"sampledata\">3\n</pre>"
    );
    let picture =
        Vec::from_iter((0..PICTURE_BYTES).map(|at| (at.wrapping_mul(2_654_435_761) >> 24) as u8));
    for id in 30_000..30_000 + PROBLEMS {
        let about = json!({"title": "도로", "timeLimit": "1 초", "memoryLimit": "256 MB", "tags": ["그래프 이론"]});
        bench
            .write(
                &format!("vault/solved/{id}/problem.json"),
                about.to_string(),
            )
            .write(&format!("vault/solved/{id}/problem.html"), &page)
            .write(&format!("vault/solved/{id}/problem.png"), &picture);
        for number in 0..SUBMISSIONS_EACH {
            let about = json!({"submissionId": number, "problemId": id, "result": if number == 0 { "틀렸습니다" } else { "맞았습니다!!" }});
            bench
                .write(
                    &format!("vault/submissions/{id}/{number}.json"),
                    about.to_string(),
                )
                .write(
                    &format!("vault/submissions/{id}/{number}.cpp"),
                    bench.read("maze.cpp"),
                );
        }
    }
}

pub fn describe(bench: &Bench) {
    let compare = |work, beside: &str, (ours, theirs): (f64, f64), most| {
        row(
            work,
            &ms(ours),
            &format!("{beside}: {}", ms(theirs)),
            (ours / theirs, "×"),
            Target::AtMost(most),
        );
    };
    bench.write(
        "statement.txt",
        format!("입력\n{STATEMENT}\n예제 입력 1\n3 2\n1 2 5\n2 3 7\n1\n"),
    );
    assert_eq!(
        bench.json("describe --statement statement.txt")["doubts"],
        json!([])
    );
    let drafting = in_turns(
        11,
        || bench.run("banrye describe --statement statement.txt"),
        || drop(bench.build("maze.cpp")),
    );
    compare("`describe`", "compiling a C++ program", drafting, 0.1);
    write_backup(bench);
    let add = || {
        bench.run("banrye library add vault");
        bench.run("banrye library remove vault");
    };
    compare(
        "Adding a backup of 3,000 submissions",
        "`grep -r`",
        in_turns(11, add, || bench.drain("grep -r 30777 vault")),
        2.0,
    );
}
