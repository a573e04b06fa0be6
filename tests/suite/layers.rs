//! The rules of docs/architecture.md that the compiler does not keep.

use std::path::{Path, PathBuf};

/// From the top. A module may use those of later layers, and no other of its own.
const LAYERS: [&[&str]; 18] = [
    &["cli"],
    &["web"],
    &["render"],
    &["workspace"],
    &["search", "diagnose", "collections", "builtin", "record"],
    &["formats", "explain", "describe"],
    &["judge"],
    &["jury"],
    &["statement"],
    &["problem"],
    &["source"],
    &["inputs"],
    &["spec", "run", "algo"],
    &["files", "folders"],
    &["platform"],
    &["control"],
    &["error", "verdict", "threads"],
    &["words"],
];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let all = paths.flat_map(|path| {
        if path.is_dir() {
            sources(&path)
        } else {
            vec![path]
        }
    });
    all.filter(|path| path.extension().is_some_and(|end| end == "rs"))
        .collect()
}

/// Each file of the library but its tests and its root, as its top module, its path and its code.
fn library() -> Vec<(String, PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let file = |path: PathBuf| {
        let top = path
            .strip_prefix(&root)
            .unwrap()
            .iter()
            .next()
            .unwrap()
            .to_str()
            .unwrap()
            .replace(".rs", "");
        let text = std::fs::read_to_string(&path).unwrap();
        let text = text
            .split("#[test]")
            .next()
            .unwrap()
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap();
        let code: String = text
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect();
        (top, path, code)
    };
    let is_left_out = |path: &PathBuf| {
        ["lib.rs", "main.rs", "fuzz.rs", "tests.rs"]
            .iter()
            .any(|name| path.ends_with(name))
    };
    sources(&root)
        .into_iter()
        .filter(|path| !is_left_out(path))
        .map(file)
        .collect()
}

#[test]
fn imports_go_down_only() {
    let layer = |module: &str| LAYERS.iter().position(|layer| layer.contains(&module));
    for (top, path, code) in library() {
        for rest in code.split("crate::").skip(1) {
            let named = match rest.strip_prefix('{') {
                Some(list) => list
                    .split('}')
                    .next()
                    .unwrap()
                    .split(',')
                    .map(str::trim)
                    .collect(),
                None => vec![
                    rest.split(|letter: char| !letter.is_alphanumeric())
                        .next()
                        .unwrap(),
                ],
            };
            for used in named {
                assert!(
                    used == top || layer(used) > layer(&top) && layer(&top).is_some(),
                    "{path:?} uses {used}"
                );
            }
        }
    }
}

#[test]
fn only_the_platform_knows_the_system() {
    for (top, path, code) in library() {
        for sign in [
            "libc::",
            "rustix",
            "landlock::",
            "signal_hook",
            "os::unix",
            "os::fd",
            "/proc/",
            "unsafe ",
        ] {
            assert!(
                top == "platform" || !code.contains(sign),
                "{path:?} has {sign}"
            );
        }
    }
}
