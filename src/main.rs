//! The `banrye` program.

fn main() -> std::process::ExitCode {
    banrye::main()
}
