//! `doctor`.

use super::console::{Console, Status};
use crate::error::Result;
use crate::render::{doctor, json};
use crate::workspace::Workspace;

pub(super) fn doctor(workspace: &Workspace, console: &Console) -> Result<Status> {
    let checkup = workspace.checkup(&console.control)?;
    console.tell(
        || json::Doctor::new(&checkup),
        |sheet| doctor::text(sheet, &checkup),
    )?;
    Ok(Status::Well)
}
