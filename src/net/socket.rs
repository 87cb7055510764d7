//! Defines what network play needs of a platform.

use std::net::SocketAddr;

use super::link::Link;

/// A connection that carries whole messages in order, as a WebSocket does. No call but `close` blocks.
pub trait Socket {
    /// Queues a message, also while the connection is still being made.
    fn send(&mut self, message: Vec<u8>);

    /// Returns the next message, if one has come. After the last one, it fails with the reason why the connection ended.
    fn receive(&mut self) -> Result<Option<Vec<u8>>, String>;

    /// Waits a moment for the queued messages to leave, since the program is about to end.
    fn close(self: Box<Self>) {}
}

pub trait Network {
    fn connect(&self, url: &str) -> Box<dyn Socket>;

    /// Whether others can connect to this machine without a relay.
    fn can_listen(&self) -> bool;

    /// Opens one room on this machine, and returns its host's socket and its link.
    fn listen(&self, address: Option<SocketAddr>) -> Result<(Box<dyn Socket>, Link), String>;

    /// Returns the page that this program runs in, without its game.
    fn own_page(&self) -> Option<Vec<u8>> {
        None
    }
}

/// The bytes of the messages so far, without the headers of WebSocket and TCP.
#[derive(Clone, Copy, Default, serde::Serialize)]
pub struct Traffic {
    pub sent: u64,
    pub received: u64,
}
