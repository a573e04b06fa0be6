//! The built-in problems' folders are embedded, so a change to them must rebuild the crate.

fn main() {
    println!("cargo::rerun-if-changed=problems");
}
