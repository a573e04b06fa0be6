//! A parsed description.

use std::sync::Arc;

use super::{parse, syntax};
use crate::error::Result;

/// A description of a problem's input.
///
/// ```
/// let spec = banrye::Spec::parse("N:1..5; A:-9..9 * N distinct")?;
/// assert!(spec.validate(b"2\n7 -3\n").is_ok());
/// let error = spec.validate(b"2\n7 10\n").unwrap_err();
/// assert!(error.to_string().starts_with("line 2, column 3"));
/// assert!(spec.validate(&spec.generate(1)?).is_ok());
/// # Ok::<(), banrye::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Spec(pub(crate) Arc<syntax::Description>);

impl Spec {
    /// Parses a description. An error points into it.
    pub fn parse(text: &str) -> Result<Spec> {
        parse::parse(text).map(|description| Spec(Arc::new(description)))
    }

    /// The description as it was written.
    pub fn text(&self) -> &str {
        self.0.text.trim()
    }
}
