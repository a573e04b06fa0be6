//! `explain`, in the terminal, as JSON and on a page in a real browser.

use banrye::Problem;
use unicode_width::UnicodeWidthStr;

use crate::home::{BUILT_IN, Home, can_use, in_checkout, needs};

#[test]
fn every_trace_ends_in_the_answer() {
    let home = Home::new();
    for id in BUILT_IN {
        let problem = Problem::built_in(id).unwrap();
        for (method, seed) in problem
            .methods()
            .into_iter()
            .flat_map(|method| (0..16).map(move |seed| (method, seed)))
        {
            let input = if method == "leaf" {
                (seed % 11 + 1).to_string().into()
            } else {
                problem.generate(seed).unwrap()
            };
            let mut answer = Vec::new();
            problem.solve(&input, Some(method), &mut answer).unwrap();
            let trace = home
                .feed(&format!("explain {id} --method {method} --json"), &input)
                .says(0, &[])
                .json();
            let steps = trace["steps"].as_array().unwrap();
            let last = steps.last().unwrap()["answer"].as_str().unwrap();
            assert_eq!(
                last.as_bytes(),
                &answer[..answer.len().min(20_000)],
                "{id} {method} {seed}"
            );
            assert_eq!(trace["answer_cut"], answer.len() > 20_000);
            assert!(
                steps
                    .iter()
                    .all(|step| trace["code"][step["line"].as_u64().unwrap() as usize].is_string())
            );
        }
    }
}

#[test]
fn the_terminal_keeps_within_80_columns() {
    let home = Home::new();
    for id in BUILT_IN {
        for (size, method) in ["small", "max"].into_iter().flat_map(|size| {
            Problem::built_in(id)
                .unwrap()
                .methods()
                .into_iter()
                .map(move |method| (size, method))
        }) {
            let input = if method == "leaf" {
                "7".to_owned()
            } else {
                home.run(&format!("gen {id} --size {size}")).out
            };
            for lang in ["ko", "en"] {
                let text = home
                    .feed(
                        &format!("explain {id} --method {method} --lang {lang}"),
                        &input,
                    )
                    .says(0, &["1. ("])
                    .out;
                assert_eq!(
                    text.lines()
                        .find(|line| line.width() > 80 || line.contains('‹')),
                    None,
                    "{id} {method} {lang}"
                );
            }
        }
    }
}

#[test]
fn the_largest_inputs_give_small_pages_that_say_what_is_left_out() {
    let home = Home::new();
    let mut inputs = BUILT_IN
        .map(|id| (id, home.run(&format!("gen {id} --size max")).out))
        .to_vec();
    inputs.extend(
        [
            ("12886", "500 499 498"),
            ("1914", "20"),
            ("29158", "549755813888"),
        ]
        .map(|(id, input)| (id, input.to_owned())),
    );
    for (id, input) in inputs {
        for method in Problem::built_in(id)
            .unwrap()
            .methods()
            .into_iter()
            .filter(|method| *method != "leaf")
        {
            home.feed(
                &format!("explain {id} --method {method} --html page.html --lang ko"),
                &input,
            )
            .says(0, &["page.html"]);
            assert!(home.read("page.html").len() < 2_000_000, "{id} {method}");
        }
    }
    assert_ne!(
        home.feed("explain 11729 --json", "20").json()["notes"][0],
        serde_json::Value::Null
    );
    home.feed("explain 2661 --method leaf", "14")
        .says(0, &["600"]);
}

#[test]
fn equal_cards_are_lit_where_they_stand() {
    let steps = Home::new()
        .feed("explain 16496 --json", "6\n3 30 3 30 3 34")
        .json()["steps"]
        .clone();
    let lit = |step: &serde_json::Value| {
        let cells = step["panels"][0]["rows"][0][1].as_array()?;
        let place = |mark| cells.iter().position(|cell| cell[1] == mark);
        place("first").zip(place("second"))
    };
    let pairs: Vec<_> = steps.as_array().unwrap().iter().filter_map(lit).collect();
    assert_eq!(pairs[..5], [(1, 2), (0, 1), (4, 5), (3, 4), (3, 5)]);
}

#[test]
fn every_step_of_a_long_search_shows_something_new() {
    let home = Home::new();
    let chain: Vec<String> = (0..80)
        .rev()
        .map(|step| (2u128.pow(step / 2 + step % 2) * 3u128.pow(40 - step / 2)).to_string())
        .collect();
    for (id, input, panel) in [
        ("12886", "499 500 498".to_owned(), 1),
        ("16936", format!("40\n{}", chain[..40].join(" ")), 2),
    ] {
        let steps = home.feed(&format!("explain {id} --json"), input).json()["steps"].clone();
        let shown = |step: usize| steps[step]["panels"][panel]["shown"].as_u64().unwrap();
        assert!((25..36).all(|step| shown(step + 1) > shown(step)), "{id}");
    }
    home.feed("explain 12886", "1 1 7")
        .says(0, &["never be equal. Equal groups would hold 3"]);
}

#[test]
fn compare_counts_each_methods_steps() {
    let methods = Home::new()
        .feed("explain 2661 --compare --json", "80")
        .json()["methods"]
        .clone();
    let steps: Vec<_> = methods
        .as_array()
        .unwrap()
        .iter()
        .map(|method| method["steps"].as_u64())
        .collect();
    assert_eq!(steps, [Some(168), None, Some(168), Some(168)]);
}

#[test]
fn pages_work_in_a_browser() {
    needs!("node", "chromium", "python3");
    let driver =
        std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("node_modules/playwright-core");
    if !can_use("playwright-core, which `npm ci` installs,", driver.is_dir()) {
        return;
    }
    let home = Home::new();
    let inputs = [
        "2 3\n9\n10",
        "4",
        "8",
        "3",
        "10 15 35",
        "3\n3 31 34",
        "6\n4 8 6 3 12 9",
        "93",
    ];
    for (id, input) in BUILT_IN.into_iter().zip(inputs) {
        for (method, lang) in Problem::built_in(id)
            .unwrap()
            .methods()
            .into_iter()
            .zip(["ko", "en"].into_iter().cycle())
        {
            home.feed(
                &format!(
                    "explain {id} --method {method} --lang {lang} --html pages/{id}-{method}.html"
                ),
                input,
            )
            .says(0, &[]);
        }
    }
    home.feed("explain 11729 --html pages/11729-largest.html", "20")
        .says(0, &[]);
    let chain: Vec<String> = (0..16)
        .map(|twos| (1_000_000_007u64 << twos).to_string())
        .collect();
    for (name, arguments, input) in [
        ("long-labels", "16936", format!("16\n{}", chain.join(" "))),
        (
            "close-ticks",
            "12886",
            "999999999999 1000000000000 999999999998".to_owned(),
        ),
    ] {
        home.feed(
            &format!("explain {arguments} --html pages/{name}.html"),
            input,
        )
        .says(0, &[]);
    }
    let name = "<img src=x onerror=alert(1)>.py";
    home.write(
        name,
        "# <!-- </script><script>alert(2)</script>\nprint('</script><b>bold</b>')",
    );
    home.run(&format!(
        "find 2661 '{name}' --runs 9 --html pages/report-find.html"
    ))
    .says(1, &[]);
    home.run(&format!(
        "judge 2661 '{name}' --html pages/report-judge.html"
    ))
    .says(1, &[]);
    home.write(name, "print('</script><b>bold</b>'")
        .run(&format!("judge 2661 '{name}' --html pages/refusal.html"))
        .says(1, &[]);
    let chromium = crate::home::on_path("chromium").unwrap();
    let arguments = format!(
        "{} '{}' pages",
        in_checkout("tests/browser/pages.mjs"),
        chromium.display()
    );
    home.other("node", &arguments).says(0, &["24 pages work"]);
}

#[test]
fn a_page_never_replaces_an_input_or_a_source() {
    let home = Home::new();
    home.write("in", "3\n").write("11729.py", "print(7)");
    home.run("explain 11729 in --html in")
        .says(2, &["would overwrite"]);
    home.run("judge 11729.py --html 11729.py")
        .says(2, &["would overwrite"]);
    home.run("find 11729.py --html in")
        .says(2, &["would overwrite"]);
    assert_eq!(
        (home.read("in"), home.read("11729.py")),
        ("3\n".into(), "print(7)".into())
    );
    for page in ["a.html", "a.html", "page", "page"] {
        home.run(&format!("explain 11729 in --html {page}"))
            .says(0, &[page]);
    }
}
