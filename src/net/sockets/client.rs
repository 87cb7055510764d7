//! Connects a game to a room, over the network or within this program.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::{Arc, OnceLock, mpsc};

use tokio::sync::mpsc::error::TryRecvError;
use tokio::time::timeout;
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::Error;

use super::pump::{LONGEST_CLOSE, LONGEST_HANDSHAKE, Receiver, Sender, close, config, pump, queue, runtime};
use super::server::{bind, serve_own_room};
use crate::net::link::{Link, Relay};
use crate::net::room::LARGEST_HOST_MESSAGE;
use crate::net::socket::{Network, Socket};
use crate::problem::io_reason;

const QUEUE_BYTES: usize = 8 << 20;

pub struct Sockets;

/// The game's end of a connection whose other end is a thread.
struct ThreadSocket {
    /// This is `None` once a message has not fitted, which ends the connection.
    outgoing: Option<Sender>,
    incoming: Receiver,
    reason: Arc<OnceLock<String>>,
    /// Nothing is ever sent here. It only tells when the thread has ended.
    ended: mpsc::Receiver<()>,
}

impl ThreadSocket {
    /// Runs `work` on a new thread. It must set the reason before it drops the sender.
    fn spawn(work: impl AsyncFnOnce(Receiver, Sender, &OnceLock<String>) + Send + 'static) -> Box<dyn Socket> {
        let ((outgoing, from_game), (to_game, incoming)) = (queue(QUEUE_BYTES), queue(QUEUE_BYTES));
        let ((is_alive, ended), reason) = (mpsc::channel(), Arc::new(OnceLock::new()));
        let shared = reason.clone();
        _ = std::thread::Builder::new().name("network".into()).spawn(move || {
            if let Ok(runtime) = runtime() {
                tokio::task::LocalSet::new().block_on(&runtime, work(from_game, to_game, &shared));
                // A look-up of a name cannot be cancelled, and is not waited for.
                runtime.shutdown_background();
            }
            drop(is_alive);
        });
        Box::new(Self { outgoing: Some(outgoing), incoming, reason, ended })
    }
}

impl Socket for ThreadSocket {
    fn send(&mut self, message: Vec<u8>) {
        self.outgoing.take_if(|outgoing| !outgoing.send(message));
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        match self.incoming.try_recv() {
            Ok((message, _)) => Ok(Some(message.into())),
            Err(TryRecvError::Empty) => Ok(None),
            Err(TryRecvError::Disconnected) => Err(self.reason.get().map_or("the connection was cut", |it| it).into()),
        }
    }

    fn close(mut self: Box<Self>) {
        self.outgoing = None;
        _ = self.ended.recv_timeout(LONGEST_CLOSE);
    }
}

/// Returns the address by which other machines on the local network reach this one.
fn local_address() -> IpAddr {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter(|it| it.is_oper_up());
    let usable = all.map(|it| it.ip()).filter_map(|ip| if let IpAddr::V4(ip) = ip { Some(ip) } else { None });
    // Home networks are in 192.168 or 10, and the bridges of virtual machines mostly in 172.
    let rank = |ip: &Ipv4Addr| (!ip.is_private(), ip.octets()[0] != 192, ip.octets()[0] != 10);
    usable.filter(|ip| !ip.is_loopback() && !ip.is_link_local()).min_by_key(rank).unwrap_or(Ipv4Addr::LOCALHOST).into()
}

impl Network for Sockets {
    fn connect(&self, url: &str) -> Box<dyn Socket> {
        let url = url.to_owned();
        ThreadSocket::spawn(async move |mut from_game, to_game, reason| {
            let connecting = connect_async_with_config(url, config(LARGEST_HOST_MESSAGE), true);
            let failure = match timeout(LONGEST_HANDSHAKE, connecting).await {
                Ok(Ok((mut socket, _))) => {
                    let take = async |message: bytes::Bytes| {
                        if message.is_empty() || to_game.send(message) {
                            Ok(())
                        } else {
                            Err("the game has fallen behind")
                        }
                    };
                    _ = reason.set(pump(&mut socket, &mut from_game, take).await);
                    drop(to_game);
                    return close(socket, "").await;
                }
                Ok(Err(Error::Io(error))) => io_reason(&error),
                Ok(Err(Error::Http(response))) => format!("the server answered {}", response.status()),
                Ok(Err(error)) => error.to_string(),
                Err(_) => "nothing answered in 5 seconds".into(),
            };
            _ = reason.set(format!("cannot connect: {failure}"));
        })
    }

    fn can_listen(&self) -> bool {
        true
    }

    fn listen(&self, address: Option<SocketAddr>) -> Result<(Box<dyn Socket>, Link), String> {
        let (listener, mut bound) = bind(address.unwrap_or((Ipv4Addr::UNSPECIFIED, 0).into()))?;
        if bound.ip().is_unspecified() {
            bound.set_ip(local_address());
        }
        let link = Relay::from(bound).new_link()?;
        let secret = link.secret.clone();
        let serve = async move |from_game, to_game, _: &_| serve_own_room(listener, secret, from_game, to_game).await;
        Ok((ThreadSocket::spawn(serve), link))
    }
}
