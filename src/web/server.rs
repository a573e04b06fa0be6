//! A server on 127.0.0.1, which runs until it is cancelled.

use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::time::Duration;

use axum::Router;

use crate::control::CancelToken;
use crate::error::{Error, Result};

const TICK: Duration = Duration::from_millis(25);
/// How long answers that are on their way may take, once it is cancelled.
const GRACE: Duration = Duration::from_millis(500);

pub(crate) struct Server {
    listener: TcpListener,
    pub address: SocketAddr,
}

impl Server {
    /// Port 0 takes a free one.
    pub(crate) fn bind(port: u16) -> Result<Server> {
        let wanted = SocketAddr::from((Ipv4Addr::LOCALHOST, port));
        let listener =
            TcpListener::bind(wanted).map_err(|error| Error::from(error).within(wanted))?;
        listener.set_nonblocking(true)?;
        Ok(Server {
            address: listener.local_addr()?,
            listener,
        })
    }

    /// It returns only when all the work that it started has ended.
    pub(super) fn run(self, routes: Router, cancel: &CancelToken) -> Result<()> {
        let cancelled = |cancel: CancelToken| async move {
            while !cancel.is_cancelled() {
                tokio::time::sleep(TICK).await;
            }
        };
        tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?
            .block_on(async {
                let listener = axum::serve::ListenerExt::tap_io(
                    tokio::net::TcpListener::from_std(self.listener)?,
                    |stream| _ = stream.set_nodelay(true),
                );
                let serving = tokio::spawn(
                    axum::serve(listener, routes)
                        .with_graceful_shutdown(cancelled(cancel.clone()))
                        .into_future(),
                );
                cancelled(cancel.clone()).await;
                _ = tokio::time::timeout(GRACE, serving).await;
                Ok(())
            })
    }
}
