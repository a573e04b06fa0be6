//! An answer to the page.

use serde::Serialize;

use crate::error::Error;
use crate::render::json;
use crate::render::sheet::visible;
use crate::render::wording::for_page;
use crate::words::Lang;

/// One line of JSON, written already, so that it borrows nothing.
pub(super) struct Message(pub String);

impl Message {
    pub(super) fn of(message: impl Serialize) -> Message {
        Message(json::line(&message))
    }

    pub(super) fn failure(error: &Error, lang: Lang) -> Message {
        Message::of(json::Failure::new(
            error,
            for_page(&visible(error.text().get(lang).as_bytes())),
        ))
    }
}

impl axum::response::IntoResponse for Message {
    fn into_response(self) -> axum::response::Response {
        (
            [(axum::http::header::CONTENT_TYPE, "application/json")],
            self.0,
        )
            .into_response()
    }
}
