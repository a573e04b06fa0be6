//! banrye from the outside: its library and its command line, with real compilers.

mod algorithms;
mod bad_input;
mod cache;
mod careless;
mod collections;
mod commands;
mod explain;
mod exports;
mod find;
mod functions;
mod home;
mod imports;
mod judge;
mod languages;
mod layers;
mod left_out;
mod limits;
mod own_problems;
mod released;
mod true_claims;
mod true_verdicts;
mod warm;
mod why;
mod workspace;
