//! Solved means that one's own program passed real tests, and has not been broken since.

use crate::home::{Home, boj_readme, needs};

const RIGHT: &str = "print(int(input()))";

fn home() -> Home {
    let home = Home::new();
    let generator = "import sys\nprint(int(sys.argv[1]) % 100)";
    home.stock(
        91001,
        &[
            ("correct.py", "print(input())"),
            ("generator.py", generator),
        ],
    )
    .stock(91002, &[("sample_1.in", "1\n"), ("sample_1.out", "1\n")])
    .write(
        "hub/백준/Silver/91001. 문제/README.md",
        boj_readme(91001, "그 수를 출력한다."),
    )
    .write("hub/백준/Silver/91001. 문제/문제.py", RIGHT);
    home.run("library add stock").says(0, &[]);
    home.run("library add hub").says(0, &[]);
    home
}

fn standing(home: &Home, number: &str) -> String {
    home.json(0, &format!("list {number}"))["problems"][0]["progress"]
        .as_str()
        .unwrap()
        .to_owned()
}

#[test]
fn other_peoples_programs_solve_nothing() {
    needs!("python3");
    let home = home();
    home.write("group/kim/91001.py", RIGHT)
        .run("judge group")
        .says(0, &["--mine"]);
    home.run("judge 'hub/백준/Silver/91001. 문제/문제.py'")
        .says(0, &[]);
    assert_eq!(standing(&home, "91001"), "new");
    home.run("judge group --mine").says(0, &[]);
    assert_eq!(standing(&home, "91001"), "solved");
}

#[test]
fn neither_do_the_samples() {
    needs!("python3");
    let home = home();
    home.write("91002.py", RIGHT)
        .run("judge 91002.py")
        .says(0, &[]);
    assert_eq!(standing(&home, "91002"), "tried");
}

#[test]
fn a_counterexample_takes_back_that_sources_pass_alone() {
    needs!("python3");
    let home = home();
    let generate_below = |most: u32| {
        home.write(
            "stock/testcase/boj/91001/generator.py",
            format!("import sys\nprint(int(sys.argv[1]) % {most})"),
        )
    };
    generate_below(60);
    home.write("91001.py", "print(int(input()) % 60)")
        .run("judge 91001.py")
        .says(0, &[]);
    home.run("find 91001.py --runs 100 --spec N:-9..9")
        .says(1, &[]);
    assert_eq!(standing(&home, "91001"), "solved");
    generate_below(100);
    home.run("find 91001.py --runs 100").says(1, &[]);
    assert_eq!(standing(&home, "91001"), "tried");

    home.write("91001.py", RIGHT)
        .run("judge 91001.py")
        .says(0, &[]);
    home.write("91001.py", "print(int(input()) % 60)")
        .run("find 91001.py --runs 100")
        .says(1, &[]);
    assert_eq!(standing(&home, "91001"), "solved");
}
