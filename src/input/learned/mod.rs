//! Inputs from a validator: what its reads of known inputs show, and the values for new ones.
//!
//! A *site* is one call in the validator's source. A [`Trace`] holds the reads of some inputs. A
//! [`Model`] says of each site how often it is read, and what all of its values had in common. A
//! [`Planner`] gives a drawing validator the values for each site, by a recipe.

mod counts;
mod layout;
mod model;
mod pairs;
mod planner;
mod spelling;
mod trace;
mod trees;
mod values;

pub(crate) use model::Model;
pub(crate) use planner::{Care, Planner};
pub(crate) use trace::Trace;
