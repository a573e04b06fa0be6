//! Kattis problem packages.

mod adapters;
mod export;
mod import;
mod programs;
mod settings;

pub(crate) use export::write;
pub(crate) use import::read;
