//! The `banrye` program.

#[cfg(target_os = "linux")]
#[path = "platform/unix/logarithm.rs"]
mod logarithm;

fn main() -> std::process::ExitCode {
    banrye::main()
}
