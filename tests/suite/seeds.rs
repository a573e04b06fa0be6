//! `gen` prints the same bytes for a seed on every machine. They may change between releases.
//!
//! `seeds.txt` has, for each problem or description, a hash of what `gen` prints for twelve sizes and seeds.

use sha2::{Digest, Sha256};

use crate::home::Home;

fn hash_of(home: &Home, subject: &str) -> String {
    let mut hash = Sha256::new();
    for size in ["", "--size small", "--size max"] {
        for seed in [1, 2, 77, u64::MAX] {
            hash.update(
                home.run(&format!("gen {subject} {size} --seed {seed}"))
                    .says(0, &[])
                    .out,
            );
        }
    }
    format!("{:x}", hash.finalize())[..16].to_owned()
}

#[test]
fn gen_prints_the_same_bytes_on_every_machine() {
    let home = Home::new();
    let stored = include_str!("seeds.txt");
    let subjects = stored.lines().map(|line| line.split_once(' ').unwrap().1);
    let here: String = subjects
        .map(|subject| format!("{} {subject}\n", hash_of(&home, subject)))
        .collect();
    assert!(
        here == stored,
        "if drawing was changed on purpose, make this seeds.txt and raise Recipe::EDITION:\n{here}"
    );
}
