//! What each small edit does to the failing and the passing inputs.

mod building;
mod rounds;
mod score;

pub(crate) use building::{Aim, Prepared, Trials};
pub(crate) use score::{Score, quality};
