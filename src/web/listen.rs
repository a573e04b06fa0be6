//! Receiving problems from the Competitive Companion browser extension.

use std::sync::mpsc;
use std::time::Duration;

use axum::Router;
use axum::body::to_bytes;
use axum::extract::Request;
use axum::http::{Method, StatusCode, header};

use super::guard::is_oversized;
use super::server::Server;
use crate::control::CancelToken;
use crate::error::{Error, Result};
use crate::formats::{Draft, companion};
use crate::threads::join;
use crate::words::{Text, input::too_large, interop as say};

const PATIENCE: Duration = Duration::from_secs(5);

/// A problem and the size of its batch; or why a request was refused.
pub(crate) type Received = Result<(Draft, usize)>;

async fn read(request: Request) -> Result<(Draft, usize), (StatusCode, Text)> {
    let malformed = || (StatusCode::BAD_REQUEST, say::bad_request());
    // Any web page can post to the loopback address, but must then say where it is from.
    let origin = request
        .headers()
        .get(header::ORIGIN)
        .map(|origin| origin.as_bytes());
    if origin.is_some_and(|origin| origin.starts_with(b"http") || origin == b"null") {
        return Err((StatusCode::FORBIDDEN, say::from_a_web_page()));
    } else if is_oversized(request.headers(), companion::MOST_MB) {
        return Err((StatusCode::PAYLOAD_TOO_LARGE, too_large(companion::MOST_MB)));
    } else if request.method() != Method::POST {
        return Err(malformed());
    }
    let body = tokio::time::timeout(
        PATIENCE,
        to_bytes(request.into_body(), (companion::MOST_MB << 20) as usize),
    )
    .await;
    let body = body.ok().and_then(Result::ok).ok_or_else(malformed)?;
    companion::read(&body).map_err(|error| (StatusCode::BAD_REQUEST, error.text().clone()))
}

/// Hands each request to `take`, until that says that it has enough.
pub(crate) fn receive_problems(
    server: Server,
    cancel: &CancelToken,
    mut take: impl FnMut(Received) -> bool,
) -> Result<()> {
    let (sender, receiver) = mpsc::channel();
    let stop = cancel.child();
    let routes = Router::new().fallback(async move |request: Request| {
        let received = read(request).await;
        let status = received
            .as_ref()
            .map_or_else(|(status, _)| *status, |_| StatusCode::OK);
        _ = sender.send(received.map_err(|(_, reason)| Error::problem(reason)));
        status
    });
    std::thread::scope(|scope| {
        let serving = scope.spawn(|| server.run(routes, &stop));
        let has_enough = receiver.iter().any(&mut take);
        stop.cancel();
        join(serving)?;
        if has_enough {
            Ok(())
        } else {
            Err(Error::interrupted())
        }
    })
}
