use super::*;
pub(super) fn explain(_: arguments::Explain, _: &Console) -> Result<Finding> { todo!() }
pub(super) fn write_report(_: &std::path::Path, _: &target::Target, _: Option<&report::Case>, _: &[crate::Text], _: &Console) -> Result<()> { todo!() }
