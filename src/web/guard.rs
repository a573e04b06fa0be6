//! Who may ask. The server runs code, so only a page that it served itself, with its token, may reach it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};

use crate::error::Result;
use crate::words::{Lang, Text, input::too_large, web as say};

pub(super) const MOST_BODY_MB: u64 = 4;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const HEADERS: [(&str, &str); 5] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub(super) struct Guard {
    port: u16,
    pub token: String,
    /// Opens the page once. It goes on the browser's command line, which other users of the machine can read.
    pub ticket: String,
    is_ticket_used: AtomicBool,
}

fn secret() -> Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| std::io::Error::other(error.to_string()))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

/// Hashes compare in constant time.
fn is_same(given: &str, secret: &str) -> bool {
    blake3::hash(given.as_bytes()) == blake3::hash(secret.as_bytes())
}

/// Whether a request says that its body is larger than this.
pub(super) fn is_oversized(headers: &HeaderMap, most_mb: u64) -> bool {
    let length = headers
        .get(header::CONTENT_LENGTH)
        .and_then(|length| length.to_str().ok()?.parse::<u64>().ok());
    length.is_some_and(|length| length > most_mb << 20)
}

/// The reader's language is not known yet, so it is in both.
fn refusal(status: StatusCode, reason: &Text) -> Response {
    (
        status,
        format!("{}\n{}\n", reason.get(Lang::Ko), reason.get(Lang::En)),
    )
        .into_response()
}

impl Guard {
    pub(super) fn new(port: u16) -> Result<Guard> {
        Ok(Guard {
            port,
            token: secret()?,
            ticket: secret()?,
            is_ticket_used: AtomicBool::new(false),
        })
    }

    /// The answer to a request that goes no further.
    fn stop(&self, request: &Request) -> Option<Response> {
        let all = |name: HeaderName| {
            request
                .headers()
                .get_all(name)
                .into_iter()
                .map(|value| value.to_str().unwrap_or_default())
        };
        // A name of someone else's that leads to 127.0.0.1 would make their page this one's origin.
        let hosts: Vec<&str> = all(header::HOST).collect();
        let is_ours = |host: &str| {
            ["127.0.0.1", "localhost"]
                .iter()
                .any(|name| host == format!("{name}:{}", self.port))
        };
        let is_the_origin =
            |host| all(header::ORIGIN).all(|origin| origin.strip_prefix("http://") == Some(host));
        if !matches!(hosts[..], [host] if is_ours(host) && is_the_origin(host)) {
            return Some(refusal(StatusCode::FORBIDDEN, &say::other_origin()));
        }
        let has = |name: &str, secret: &str| {
            request
                .uri()
                .query()
                .unwrap_or_default()
                .split('&')
                .any(|pair| {
                    pair.strip_prefix(name)
                        .is_some_and(|given| is_same(given, secret))
                })
        };
        if has("token=", &self.token) {
            is_oversized(request.headers(), MOST_BODY_MB)
                .then(|| refusal(StatusCode::PAYLOAD_TOO_LARGE, &too_large(MOST_BODY_MB)))
        } else if has("ticket=", &self.ticket) && !self.is_ticket_used.swap(true, Relaxed) {
            Some(Redirect::to(&format!("/?token={}", self.token)).into_response())
        } else {
            Some(refusal(StatusCode::FORBIDDEN, &say::needs_token()))
        }
    }
}

pub(super) async fn guard(
    State(guard): State<Arc<Guard>>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = match guard.stop(&request) {
        Some(response) => response,
        None => next.run(request).await,
    };
    response.headers_mut().extend(HEADERS.map(|(name, value)| {
        (
            HeaderName::from_static(name),
            HeaderValue::from_static(value),
        )
    }));
    response
}

#[test]
fn a_ticket_opens_the_page_once() {
    let guard = Guard::new(1).unwrap();
    let request = Request::builder()
        .uri(format!("/?ticket={}", guard.ticket))
        .header("host", "127.0.0.1:1")
        .body(().into())
        .unwrap();
    let answers = [(); 2].map(|()| guard.stop(&request).unwrap());
    assert_eq!(
        answers[0].headers()["location"],
        format!("/?token={}", guard.token)
    );
    assert_eq!(answers[1].status(), StatusCode::FORBIDDEN);
}
