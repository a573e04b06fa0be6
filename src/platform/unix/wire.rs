//! The messages between banrye and a warden, over a socket.

use std::io::{self, Read, Write};
use std::os::unix::net::UnixStream;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Set in a warden's environment, and nowhere else.
pub(super) const ROLE: &str = "BANRYE_WARDEN";
/// The role of a copy that tries the protections, in place of supervising.
pub(super) const PROBE: &str = "probe";
/// The variable that names the file which a probe tries to change.
#[cfg(target_os = "linux")]
pub(super) const TARGET: &str = "BANRYE_PROBE_TARGET";
/// This byte carries a job's files, and the job follows it.
pub(super) const BEGIN: u8 = b'b';
/// This byte ends the job in hand.
pub(super) const CUT_OFF: u8 = b'c';
/// Standard input and output, and a server's three.
pub(super) const MOST_FILES: usize = 5;

pub(super) fn send(mut socket: &UnixStream, message: &impl Serialize) -> io::Result<()> {
    let body = serde_json::to_vec(message)?;
    socket.write_all(&[&(body.len() as u32).to_le_bytes(), &body[..]].concat())
}

pub(super) fn receive<T: DeserializeOwned>(mut socket: &UnixStream) -> io::Result<T> {
    let mut length = [0; 4];
    socket.read_exact(&mut length)?;
    let mut body = vec![0; u32::from_le_bytes(length) as usize];
    socket.read_exact(&mut body)?;
    Ok(serde_json::from_slice(&body)?)
}
