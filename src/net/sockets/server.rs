//! Serves rooms. A relay opens one for any host that asks, and a host's own server has only that host's.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bytes::Bytes;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use super::http::{PAGE_HEAD, Refusal, Request, finish, read_request, refusal_text};
use super::pump::{LONGEST_CLOSE, LONGEST_SILENCE, Receiver, Sender, close, pump, queue, runtime};
use super::rooms::{BUSY, NO_GAME, Rooms};
use crate::net::room::{Kind, LARGEST_GUEST_MESSAGE, LARGEST_HOST_MESSAGE};
use crate::problem::io_reason;

const MOST_OWN_CONNECTIONS: usize = 256;
const MOST_RELAY_CONNECTIONS: usize = 10_000;
const HOST_QUEUE_BYTES: usize = 1 << 20;
/// These rates are in bytes a second. Each message counts as `MESSAGE_COST` more than it holds.
const GUEST_RATE: f64 = (256 << 10) as f64;
const HOST_RATE: f64 = (4 << 20) as f64;
const MESSAGE_COST: usize = 256;
/// This many seconds' worth may come at once, as it does after a stall.
const BURST: f64 = 2.0;

/// A token bucket.
struct RateLimit {
    rate: f64,
    /// The seconds' worth that has been used, as of `at`.
    used: f64,
    at: Instant,
}

impl RateLimit {
    fn new(rate: f64) -> Self {
        Self { rate, used: 0.0, at: Instant::now() }
    }

    /// Counts a message, and returns how much too early it has come.
    fn excess(&mut self, message: &[u8]) -> Option<Duration> {
        let passed = std::mem::replace(&mut self.at, Instant::now()).elapsed().as_secs_f64();
        self.used = (self.used - passed).max(0.0) + (message.len() + MESSAGE_COST) as f64 / self.rate;
        Duration::try_from_secs_f64(self.used - BURST).ok()
    }
}

/// Returns a listener, and its address with the port that it got.
pub fn bind(address: SocketAddr) -> Result<(std::net::TcpListener, SocketAddr), String> {
    let bound = std::net::TcpListener::bind(address).and_then(|listener| {
        listener.set_nonblocking(true)?;
        listener.local_addr().map(|address| (listener, address))
    });
    bound.map_err(|error| format!("cannot listen on {address}: {}", io_reason(&error)))
}

async fn serve_page(mut stream: TcpStream, rooms: &Rooms, request: Request) {
    let (member, mut chunks) = match rooms.join(request.secret.as_deref(), Kind::PageWanted) {
        Ok(joined) => joined,
        Err(refusal) => return finish(stream, refusal_text(refusal).as_bytes()).await,
    };
    let mut head = PAGE_HEAD.as_bytes();
    while let Ok(Some((chunk, _permit))) = timeout(LONGEST_SILENCE, chunks.recv()).await {
        let bytes = [std::mem::take(&mut head), &chunk].concat();
        if !matches!(timeout(LONGEST_SILENCE, stream.write_all(&bytes)).await, Ok(Ok(()))) || !member.pass_on(&[]) {
            return;
        }
    }
    drop(member);
    let last = if head.is_empty() { String::new() } else { refusal_text((BUSY, "the host does not answer")) };
    finish(stream, last.as_bytes()).await;
}

/// A refusal comes after the upgrade, since a page cannot read the status of a failed one.
async fn serve_socket(stream: TcpStream, rooms: &Rooms, request: Request, is_relay: bool) {
    let (secret, is_host) = (request.secret.clone(), request.is_for_host);
    let largest = if is_host { LARGEST_HOST_MESSAGE } else { LARGEST_GUEST_MESSAGE };
    let Some(mut socket) = request.upgrade(stream, largest).await else { return };
    let mut limit = RateLimit::new(if is_host { HOST_RATE } else { GUEST_RATE });
    let served = async {
        if is_host {
            let (sender, mut receiver) = queue(HOST_QUEUE_BYTES);
            let hosting = rooms.open(secret.filter(|_| is_relay).ok_or(NO_GAME)?, sender)?;
            let take = async |message: Bytes| {
                hosting.pass_on(&message);
                // A host's downloads are slowed down, where a guest would be refused.
                if let Some(excess) = limit.excess(&message) {
                    sleep(excess).await;
                }
                Ok(())
            };
            return Ok(pump(&mut socket, &mut receiver, take).await);
        }
        let (member, mut receiver) = rooms.join(secret.as_deref(), Kind::Joined)?;
        let take = async |message: Bytes| match limit.excess(&message) {
            Some(_) => Err("more was sent than the limit, 256 KiB or 1,000 messages a second"),
            None if message.is_empty() || member.pass_on(&message) => Ok(()),
            None => Err("the host does not answer"),
        };
        Ok(pump(&mut socket, &mut receiver, take).await)
    };
    let reason = served.await.unwrap_or_else(|(_, reason): Refusal| reason.into());
    close(socket, &reason).await;
}

async fn accept(listener: std::net::TcpListener, rooms: Rooms, free: Arc<Semaphore>, is_relay: bool) -> std::io::Error {
    let listener = match TcpListener::from_std(listener) {
        Ok(listener) => listener,
        Err(error) => return error,
    };
    loop {
        let Ok((mut stream, _)) = listener.accept().await else {
            // The process may be out of files until a connection ends.
            sleep(Duration::from_millis(50)).await;
            continue;
        };
        let Ok(permit) = free.clone().try_acquire_owned() else {
            let refusal = refusal_text((BUSY, "the server has as many connections as its limit"));
            _ = stream.into_std().map(|mut stream| std::io::Write::write(&mut stream, refusal.as_bytes()));
            continue;
        };
        let rooms = rooms.clone();
        tokio::task::spawn_local(async move {
            _ = stream.set_nodelay(true);
            match read_request(&mut stream).await {
                Ok(request) if request.key.is_some() => serve_socket(stream, &rooms, request, is_relay).await,
                Ok(request) => serve_page(stream, &rooms, request).await,
                Err(refusal) => finish(stream, refusal_text(refusal).as_bytes()).await,
            }
            drop(permit);
        });
    }
}

/// Serves one room for as long as its host sends, and then gives the last messages a moment to leave.
pub async fn serve_own_room(listener: std::net::TcpListener, secret: String, mut from_host: Receiver, to_host: Sender) {
    let (rooms, free) = (Rooms::default(), Arc::new(Semaphore::new(MOST_OWN_CONNECTIONS)));
    let Ok(hosting) = rooms.open(secret, to_host) else { return };
    let passing_on = async move {
        while let Some((message, _)) = from_host.recv().await {
            hosting.pass_on(&message);
        }
    };
    tokio::select! {
        _ = accept(listener, rooms.clone(), free.clone(), false) => {}
        () = passing_on => {}
    }
    _ = timeout(LONGEST_CLOSE, free.acquire_many(MOST_OWN_CONNECTIONS as u32)).await;
}

/// Runs a relay on this thread. It returns only if it fails, with the reason.
pub fn run_relay(address: SocketAddr, on_listening: impl FnOnce(SocketAddr)) -> String {
    let (listener, bound) = match bind(address) {
        Ok(both) => both,
        Err(reason) => return reason,
    };
    on_listening(bound);
    let serving = accept(listener, Rooms::default(), Semaphore::new(MOST_RELAY_CONNECTIONS).into(), true);
    io_reason(&runtime().map_or_else(|error| error, |runtime| tokio::task::LocalSet::new().block_on(&runtime, serving)))
}
