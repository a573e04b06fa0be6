//! Damaged files for every parser that we wrote. Each may be refused, but none may panic or hang.
//!
//! The damage is seeded. `BANRYE_FUZZ=500 cargo test --lib fuzz` does 500 times as much of it.

use std::io::Write;

use crate::builtin::built_in;
use crate::control::CancelToken;
use crate::inputs::tests::DESCRIPTIONS;
use crate::inputs::{Enumerator, Layout, Recipe, Style};
use crate::problem::{Compare, Problem};
use crate::spec::{Random, Spec};

const PIECES: [&str; 50] = [
    " as i",
    " distinct",
    " sorted",
    " symmetric",
    " border ",
    " once ",
    " balanced",
    " from 0",
    "text ",
    "sum(",
    "len(",
    "count(",
    "max(",
    "[1]",
    "{2}",
    " = ",
    " ",
    "\n",
    "\r",
    "\0",
    "\u{feff}",
    "가",
    "-",
    "0",
    "1",
    "9",
    ".",
    "..",
    "^",
    "*",
    "/",
    "%",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    "\"",
    ";",
    "|",
    ":",
    ",",
    "N",
    "10^38",
    "170141183460469231731687303715884105727",
    "18446744073709551616",
    " where ",
    "1e999",
    "../",
];

/// Gives `parse` damaged copies of the samples. It says whether it took one; both must happen.
fn fuzz(samples: &[impl AsRef<[u8]>], rounds: u64, mut parse: impl FnMut(&[u8]) -> bool) {
    let factor = std::env::var("BANRYE_FUZZ").map_or(1, |factor| factor.parse().unwrap());
    let mut taken = 0;
    for seed in 0..rounds * factor {
        let mut random = Random::new(seed);
        let sample = |random: &mut Random| samples[random.below(samples.len())].as_ref();
        let mut bytes = sample(&mut random).to_vec();
        for _ in 0..=random.below(3) {
            let at = random.below(bytes.len() + 1);
            let other = sample(&mut random);
            let (start, end) = (
                random.below(other.len()),
                bytes.len().min(at + random.below(3)),
            );
            let new = match random.below(6) {
                0 => vec![random.word() as u8],
                1 => other[start..other.len().min(start + random.below(24))].to_vec(),
                _ => random.pick(&PIECES).into(),
            };
            bytes.splice(at..end, new);
        }
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| parse(&bytes)));
        taken += u64::from(outcome.unwrap_or_else(|_| panic!("on \"{}\"", bytes.escape_ascii())));
    }
    assert!(taken > 0 && taken < rounds * factor, "{taken} were taken");
}

fn try_description(text: &[u8]) -> bool {
    let Ok(spec) = Spec::parse(&String::from_utf8_lossy(text)) else {
        return false;
    };
    let offers = spec.offers();
    let mut sink = spec.sink(&offers);
    spec.python_validator();
    spec.make(Recipe::plain(1).capped(5), 1 << 12, &CancelToken::new());
    let mut enumerator = Enumerator::new(&spec);
    let mut input = Vec::new();
    for step in 0..8 {
        input.clear();
        let made = match step % 4 {
            0 => spec.attempt(
                &mut Random::new(step),
                if step == 0 {
                    Style::Small
                } else {
                    Style::Mixed
                },
                &mut input,
                &CancelToken::new(),
            ),
            _ => enumerator.step(&mut input) == crate::inputs::Advance::Input,
        };
        if made && input.len() < 10_000 {
            _ = spec.write_arguments(&input, &mut sink, &mut Vec::new());
            _ = spec.mended_shape(&input[1..]);
            match spec.shape(&input) {
                Ok(shape) => enumerator.bound(shape.size()),
                // Alternatives may overlap, and the reader may then take another than the writer did.
                Err(fault) => assert!(
                    spec.text().contains('|'),
                    "{}: {fault:?}",
                    input.escape_ascii()
                ),
            }
        }
    }
    true
}

#[test]
fn descriptions() {
    fuzz(&DESCRIPTIONS, 4000, try_description);
}

#[test]
fn inputs() {
    for spec in DESCRIPTIONS.map(|text| Spec::parse(text).unwrap()) {
        let samples = [1, 2, 3].map(|seed| {
            spec.draw(&mut Random::new(seed), Style::Small, &CancelToken::new())
                .unwrap()
        });
        fuzz(&samples, 300, |input| {
            // Inferring a layout is a search of its own, so only some get one.
            if input.len() % 10 == 0 {
                Layout::infer(&[&samples[0], input]).shape(input);
            }
            spec.validate(input).is_ok() && spec.shape(&crate::spec::decode(input).unwrap()).is_ok()
        });
    }
}

#[test]
fn outputs() {
    for (_, problem) in built_in() {
        let unused = tempfile::tempdir().unwrap();
        let workspace = crate::Workspace::in_folders(crate::Folders::under(&unused));
        let control = crate::Control::default();
        let input = workspace.generate_small(&problem, 3, &control).unwrap();
        let answer = workspace
            .check(&problem, &input, b"", &control)
            .unwrap()
            .expected;
        fuzz(&[&answer], 1000, |output| {
            Compare::parse("nocase,float:1e-6")
                .unwrap()
                .judge(&answer, output);
            workspace
                .check(&problem, &input, output, &control)
                .unwrap()
                .reason
                .is_none()
        });
    }
}

#[test]
fn imports_and_folders() {
    let json = r#"{"name":"A. Sum","url":"https://www.acmicpc.net/problem/1000","timeLimit":1000,"memoryLimit":64,
        "tests":[{"input":"1 2","output":"3"}],"input":{"type":"stdin"},"batch":{"size":1}}"#;
    let kattis = "name: {en: Sum, ko: 합}\ntype: [pass-fail]\nlimits: {time_limit: 1.5, memory: 64}\nvalidator_flags: float_tolerance 1e-6\n";
    let metadata =
        "title: \"Sum\"\ntimeLimitMs: 1000\nmemoryLimitMb: 64\ncodes: {correct.cpp: cpp17}\n";
    let manifest = "format = 1\ntitle = { ko = \"합\", en = \"Sum\" }\ntime_limit = 1.5\ninput = \"N:1..9\"\ncompare = \"float:1e-6\"\n";
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, text) in [
        ("p/problem.yaml", kattis),
        ("p/data/sample/1.in", "1 2"),
        ("p/data/sample/1.ans", "3"),
    ] {
        archive
            .start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    let archive = archive.finish().unwrap().into_inner();

    fn imports(path: &std::path::Path) -> bool {
        crate::collections::import(path, &crate::CancelToken::new()).is_ok()
    }
    type Open = fn(&std::path::Path) -> bool;
    let readme = "# [level 1] 합 - 1\n<h5>입출력 예</h5><table><tr><th>a</th><th>result</th></tr><tr><td>[[1, 2.5], []]</td><td>\"a\\\"\"</td></tr></table>";
    let files: [(&str, &[u8], Open); 6] = [
        ("README.md", readme.as_bytes(), |folder| imports(folder)),
        ("task", json.as_bytes(), |folder| {
            imports(&folder.join("task"))
        }),
        ("task", &archive, |folder| imports(&folder.join("task"))),
        ("problem.yaml", kattis.as_bytes(), |folder| imports(folder)),
        ("metadata.yaml", metadata.as_bytes(), |folder| {
            crate::collections::open_folder(folder).is_ok()
        }),
        ("problem.toml", manifest.as_bytes(), |folder| {
            Problem::open(folder).is_ok()
        }),
    ];
    for (name, sample, open) in files {
        let folder = tempfile::tempdir().unwrap();
        fuzz(&[sample], 600, |bytes| {
            std::fs::write(folder.path().join(name), bytes).unwrap();
            open(folder.path())
        });
    }
}

#[test]
fn readmes() {
    let readme = "# [Silver I] Z - 1074 \n\n[문제 링크](https://example.com)\n\n### 분류\n\n재귀(recursion), 수학\n\n### 문제 설명\n\n\
        <p>2<sup>N &le; 5</sup><img src=x></p><table><tr><th>a<td>b</table><ol><li><pre>\n# 1\n</pre></ol>\n\
        <mjx-container><math><mfrac><msub><mi>a</mi><mn>1</mn></msub><msqrt><mo>,</mo></msqrt></mfrac></math></mjx-container>\n\n> 출처: x";
    let folder = tempfile::tempdir().unwrap();
    fuzz(&[readme, "# a"], 1000, |bytes| {
        std::fs::write(folder.path().join("README.md"), bytes).unwrap();
        let problem = crate::collections::hub::open(folder.path(), "1074", "hub");
        problem
            .and_then(|problem| crate::statement::of_statement(&problem.statement, crate::Lang::En))
            .is_ok()
    });
}

#[test]
fn statements() {
    let statements = [
        "입력\n첫째 줄에 N과 M이 주어진다. (1 ≤ M ≤ N(N-1)/2 ≤ 10^5) 다음 M개의 줄에 간선의 두 정점 u, v와 비용 $w_i$가 주어진다. 비용은 100 이하의 자연수이고 서로 다르다.\n예제 입력 1\n3 2\n1 2 5\n2 3 7\n",
        "Input\nThe first line has t (1 <= t <= 9), the number of test cases. Each test case has a string s of 'a' or 'b' and a real x (0.5 < x < 9).\nOutput\nWithin 10^-6.\nSample Input\n2\nab 1.5\nb 2.0\n",
        "제한사항\n1 ≤ maps의 길이 ≤ 9\nmaps의 원소는 [a, b] 형태입니다.\nn은 2의 배수입니다.\n입출력 예\nn\tmaps\tresult\n2\t[[1,2],[3,4]]\t\"x\"\n",
        "<h3>입력</h3><p>A<sub>1</sub>, …, A<sub>3</sub>이 주어진다. 마지막 줄에는 0이 주어진다.</p><h3>예제 입력</h3><pre>1 2 3\n0\n</pre>",
    ];
    fuzz(&statements, 1500, |bytes| {
        crate::Draft::of_statement(&String::from_utf8_lossy(bytes), &[]).is_ok()
    });
}
