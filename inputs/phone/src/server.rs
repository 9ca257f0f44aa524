//! The server's thread: it takes connections until it is dropped.

use std::net::IpAddr;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use axum::{Extension, Router};
use headlong_plugin_api::prelude::*;
use hyper::server::conn::http1;
use hyper_util::rt::TokioIo;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};
use tokio::time::{sleep, timeout};

use crate::hub::Hub;
use crate::limits::Strangers;
use crate::site;

/// How long a connection has to fetch a file or open a socket, and then again to join.
pub const TIME_TO_JOIN: Duration = Duration::from_secs(10);
/// Connections that have not joined. With a full game, this fits the 256 files that macOS allows.
const MOST_STRANGERS: usize = 128;
/// In bytes: a request here is only a few headers.
const LARGEST_REQUEST: usize = 16 * 1024;

/// A connection that has not joined. Its places are free again when it is dropped.
pub struct Stranger {
    pub ip: IpAddr,
    _places: [OwnedSemaphorePermit; 2],
}

/// Dropping this closes the port and every connection, and waits until that is done.
pub struct Server(Option<(oneshot::Sender<()>, JoinHandle<()>)>);

impl Server {
    pub fn start(listener: std::net::TcpListener, hub: Arc<Hub>) -> Result<Self> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { TcpListener::from_std(listener) })?;
        let (stop, stopped) = oneshot::channel();
        let thread = thread::Builder::new().name("phone".into()).spawn(move || {
            runtime.block_on(async {
                tokio::select! {
                    _ = stopped => {}
                    () = hub.publish() => {}
                    () = accept(listener, site::router(hub.clone())) => {}
                }
            });
        })?;
        Ok(Self(Some((stop, thread))))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.0.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

/// `axum::serve` would do this, but with no limit on connections or on how long they may say nothing.
async fn accept(listener: TcpListener, site: Router) {
    let (room, mut strangers) = (Arc::new(Semaphore::new(MOST_STRANGERS)), Strangers::default());
    // With no room, newcomers wait in the system's queue, so a class that scans at once all gets in.
    while let Ok(place) = room.clone().acquire_owned().await {
        let Ok((stream, from)) = listener.accept().await else {
            // The usual cause is too many open files, which trying again at once would not cure.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        let Some(own_place) = strangers.admit(from.ip()) else { continue };
        let stranger = Stranger { ip: from.ip(), _places: [place, own_place] };
        tokio::spawn(answer(stream, site.clone().layer(Extension(Arc::new(stranger)))));
    }
}

/// Speaks HTTP on one connection. One that becomes a WebSocket goes on in a task of its own.
async fn answer(stream: TcpStream, site: Router) {
    // Small messages must leave at once, and not wait to be sent together.
    let _ = stream.set_nodelay(true);
    let connection = http1::Builder::new()
        .max_buf_size(LARGEST_REQUEST)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(site));
    let _ = timeout(TIME_TO_JOIN, connection.with_upgrades()).await;
}
