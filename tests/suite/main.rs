//! banrye from the outside: its library and its command line, with real compilers.

/// The text of a file under `tests/programs`, without its last line end.
macro_rules! program {
    ($path:literal) => {
        include_str!(concat!("../programs/", $path)).trim_ascii_end()
    };
}

mod algorithms;
mod bad_input;
mod breaking;
mod cache;
mod careless;
mod client;
mod collections;
mod commands;
mod confinement;
mod coverage;
mod describing;
mod explain;
mod exports;
mod find;
mod functions;
mod home;
mod imports;
mod judge;
mod languages;
mod layers;
mod memory;
mod seeds;

mod limits;
mod lookup;
mod mistakes;
mod other_systems;
mod own_problems;
mod progress;
mod released;
mod saved;
mod serve;
mod several_answers;
mod study;
mod toolchains;

mod warm;
mod why;
mod workspace;
