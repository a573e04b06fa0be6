//! Programs that are one function, as Programmers asks for. See docs/functions.md.
//!
//! | File | Job |
//! |---|---|
//! | `signature`, `types` | Finding the function in a source, with its parameters and their types |
//! | `binding` | Matching those with a description's names |
//! | `caller`, `runtime/` | The code that calls it, and the arguments that it is sent |
//! | `value` | Arguments and results as text |
//! | `compare` | Holding one result against another |

mod binding;
mod caller;
mod compare;
mod signature;
mod types;
mod value;

pub(crate) use caller::{Function, attach};
pub(crate) use compare::{Leeway, difference, is_result};
pub(crate) use signature::lacks_entry_point;
pub(crate) use value::{Value, shown_result};

/// The function's name on Programmers.
pub(crate) const USUAL_NAME: &str = "solution";
