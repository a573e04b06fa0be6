//! `serve`.

use super::arguments;
use super::console::{Console, Status};
use crate::error::Result;
use crate::render::json;
use crate::render::sheet::{FAINT, PLAIN};
use crate::web::{Server, Site};
use crate::words::web as say;
use crate::workspace::Workspace;

/// A browser keeps drafts by port, so the same one is used whenever it is free.
const USUAL_PORT: u16 = 16936;

pub(super) fn serve(options: arguments::Serve, console: &Console) -> Result<Status> {
    console.catch_interrupts()?;
    let server = options.port.map_or_else(
        || Server::bind(USUAL_PORT).or_else(|_| Server::bind(0)),
        Server::bind,
    )?;
    let site = Site::new(
        Workspace::new(),
        &server,
        options.folder.as_deref(),
        console.lang,
        &console.control.cancel,
    )?;
    console.tell(
        || json::Serving { url: site.url() },
        |sheet| {
            sheet.command(&say::serving(), &site.url());
            sheet.line(PLAIN, &say::keep_it_secret());
            sheet.line(FAINT, &say::how_to_stop());
            sheet.line(FAINT, &say::other_commands());
        },
    )?;
    if !options.no_open && open::that_detached(site.ticket_url()).is_err() {
        console.remark(&say::no_browser());
    }
    site.serve(server).map(|()| Status::Interrupted)
}
