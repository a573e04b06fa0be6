//! Receiving problems from the Competitive Companion browser extension, on the loopback address.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::time::{Duration, Instant};

use super::companion::{self, MOST_MB};
use super::draft::Draft;
use crate::control::CancelToken;
use crate::error::{Error, Result};
use crate::platform::readable;
use crate::words::{Text, input::too_large, interop as say};

const MOST_HEAD: usize = 16 << 10;
const PATIENCE: Duration = Duration::from_secs(5);
const TICK: Duration = Duration::from_millis(50);

pub(crate) struct Listener(TcpListener);

/// An HTTP status, and the reason for the user.
type HttpError = (&'static str, Text);

impl Listener {
    pub(crate) fn open(port: u16) -> Result<Listener> {
        let address = SocketAddr::from((Ipv4Addr::LOCALHOST, port));
        TcpListener::bind(address)
            .map(Listener)
            .map_err(|error| Error::from(error).within(address))
    }

    pub(crate) fn address(&self) -> Result<SocketAddr> {
        Ok(self.0.local_addr()?)
    }

    /// Waits for one request. The inner result is the problem and the size of its batch, or why the
    /// request was refused.
    pub(crate) fn receive(&self, cancel: &CancelToken) -> Result<Result<(Draft, usize)>> {
        while !readable(&self.0, TICK) {
            cancel.check()?;
        }
        let (mut stream, _) = self.0.accept()?;
        let outcome = body(&mut stream, cancel).and_then(|body| {
            companion::read(&body).map_err(|error| ("400 Bad Request", error.text().clone()))
        });
        let status = outcome.as_ref().map_or_else(|error| error.0, |_| "200 OK");
        _ = write!(
            stream,
            "HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
        );
        cancel.check()?;
        Ok(outcome.map_err(|(_, reason)| Error::problem(reason)))
    }
}

fn body(stream: &mut TcpStream, cancel: &CancelToken) -> Result<Vec<u8>, HttpError> {
    let (started, mut bytes, mut chunk) = (Instant::now(), Vec::new(), [0; 1 << 16]);
    let incomplete = || ("400 Bad Request", say::bad_request());
    let mut span = None;
    loop {
        span = span.map_or_else(|| body_span(&bytes), |span| Ok(Some(span)))?;
        if let Some(body) = span.and_then(|(start, end)| bytes.get(start..end)) {
            return Ok(body.to_vec());
        }
        if started.elapsed() > PATIENCE || cancel.is_cancelled() {
            return Err(incomplete());
        } else if readable(stream, TICK) {
            let length = stream
                .read(&mut chunk)
                .ok()
                .filter(|&length| length > 0)
                .ok_or_else(incomplete)?;
            bytes.extend_from_slice(&chunk[..length]);
        }
    }
}

/// Where the body lies, once the head is complete.
fn body_span(bytes: &[u8]) -> Result<Option<(usize, usize)>, HttpError> {
    let mut headers = [httparse::EMPTY_HEADER; 64];
    let mut request = httparse::Request::new(&mut headers);
    let start = match request.parse(bytes) {
        Ok(httparse::Status::Complete(start)) if request.method == Some("POST") => start,
        Ok(httparse::Status::Partial) if bytes.len() <= MOST_HEAD => return Ok(None),
        _ => return Err(("400 Bad Request", say::bad_request())),
    };
    let header = |name: &str| {
        request
            .headers
            .iter()
            .find(|header| header.name.eq_ignore_ascii_case(name))
            .map(|header| header.value)
    };
    // Any web page can post to the loopback address, but must then say where it is from.
    if header("origin").is_some_and(|origin| origin.starts_with(b"http") || origin == b"null") {
        return Err(("403 Forbidden", say::from_a_web_page()));
    }
    match header("content-length")
        .and_then(|length| str::from_utf8(length).ok()?.trim().parse::<u128>().ok())
    {
        Some(length) if length > u128::from(MOST_MB << 20) => {
            Err(("413 Content Too Large", too_large(MOST_MB)))
        }
        Some(length) => Ok(Some((start, start + length as usize))),
        None => Err(("411 Length Required", say::bad_request())),
    }
}
