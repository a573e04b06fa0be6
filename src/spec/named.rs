//! An input's values under the names that its description gives them.

use serde_json::Value;

use super::arguments::{Offer, Sink};
use super::definition::Spec;
use super::syntax::Construct;

/// Reads the named values out of many inputs.
pub(crate) struct NamedValues<'a> {
    spec: &'a Spec,
    /// The values that it reads. A grid, a matrix or a list of edges may have an empty name.
    pub offers: Vec<Offer>,
    sink: Sink,
}

impl<'a> NamedValues<'a> {
    pub(crate) fn of(spec: &'a Spec) -> Self {
        let mut offers = Vec::<Offer>::new();
        for offer in spec.block.offers(&spec.description.slots) {
            let is_new = offers.iter().all(|known| !known.shares_values_with(&offer));
            if !offer.name().is_empty() || offer.depth > 0 && is_new {
                offers.push(offer);
            }
        }
        NamedValues {
            spec,
            sink: spec.sink(&offers),
            offers,
        }
    }

    /// One value for each offer, in as many lists as it lies deep. None if the input does not fit the description.
    pub(crate) fn read(&mut self, input: &[u8]) -> Option<Vec<Value>> {
        let mut json = Vec::new();
        self.spec
            .write_arguments(input, &mut self.sink, &mut json)
            .ok()?;
        serde_json::from_slice(&json).ok()
    }
}
