//! The built-in problems' folders are embedded, so a change to them must rebuild the crate.

fn main() {
    println!("cargo::rerun-if-changed=problems");
    // At a fixed address, the parsers' 20,000 pointers need no relocating at every start.
    if std::env::var("TARGET").is_ok_and(|target| target.ends_with("linux-gnu")) {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
