//! Inputs from a validator: what its reads of known inputs show, and the values for new ones.
//!
//! A *site* is one call in the validator's source. A [`Trace`] holds the reads of some inputs. A
//! [`Model`] says of each site how often it is read, and what all of its values had in common. A
//! [`Planner`] gives a drawing validator the values for each site, by a recipe.

mod census;
mod counts;
mod drawer;
mod header;
mod learning;
mod model;
mod pairs;
mod planner;
mod session;
mod sizes;
mod spelling;
mod trace;
mod trees;
mod values;

pub(crate) use drawer::{Attempt, Drawer, DrawingValidator};
pub(crate) use header::OWN_TESTLIB;
pub(crate) use learning::{LONGEST_EXAMPLE, Learned, learn};
pub(crate) use model::Model;
pub(crate) use sizes::{Ceiling, SizeSearch};
