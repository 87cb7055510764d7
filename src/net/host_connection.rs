//! Keeps the host connected to its room, and serves the page to browsers.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::link::Link;
use super::protocol::{ToGuest, clean_reason, encode};
use super::room::{CHUNK, CHUNKS_UNDER_WAY, Kind, MOST_GUESTS, parse};
use super::socket::{Network, Socket, Traffic};

/// A lost connection to the relay is tried again after this many seconds.
const RETRY: f64 = 1.0;

pub enum RoomEvent {
    Joined(u32),
    Message(u32, Vec<u8>),
    Left(u32),
    /// The connection is lost, and every guest with it.
    Emptied,
}

/// Makes the page for guests in a browser. It is called when the first one asks.
pub type PageMaker = Box<dyn FnOnce() -> Vec<u8>>;

pub struct HostConnection {
    pub link: Link,
    socket: Option<Box<dyn Socket>>,
    network: Rc<dyn Network>,
    pub is_open: bool,
    /// Why the room cannot be reached.
    pub failure: Option<String>,
    retry_in: f64,
    page: std::cell::LazyCell<Vec<u8>, PageMaker>,
    /// The number of the page's chunks that each browser has been sent.
    downloads: BTreeMap<u32, usize>,
    pub traffic: Traffic,
}

impl HostConnection {
    pub fn new(network: Rc<dyn Network>, socket: Box<dyn Socket>, link: Link, page: PageMaker) -> Self {
        let (is_open, failure, retry_in, downloads, traffic) = Default::default();
        let (socket, page) = (Some(socket), std::cell::LazyCell::new(page));
        Self { link, socket, network, is_open, failure, retry_in, page, downloads, traffic }
    }

    fn send_raw(&mut self, message: Vec<u8>) {
        if let Some(socket) = &mut self.socket {
            self.traffic.sent += message.len() as u64;
            socket.send(message);
        }
    }

    pub fn send(&mut self, member: u32, message: &ToGuest) {
        self.send_raw(Kind::Data.message(member, &encode(message)));
    }

    pub fn send_away(&mut self, member: u32) {
        self.send_raw(Kind::Closed.message(member, &[]));
    }

    fn send_page(&mut self, member: u32) {
        let Some(sent) = self.downloads.get_mut(&member) else { return };
        *sent += 1;
        match self.page.chunks(CHUNK).nth(*sent - 1) {
            Some(chunk) => self.send_raw(Kind::Data.message(member, chunk)),
            None => {
                self.downloads.remove(&member);
                self.send_away(member);
            }
        }
    }

    pub fn poll(&mut self, seconds: f64) -> Vec<RoomEvent> {
        self.retry_in -= seconds;
        if self.socket.is_none() && self.retry_in <= 0.0 {
            self.socket = Some(self.network.connect(&self.link.host_url()));
        }
        let mut events = Vec::new();
        while let Some(socket) = &mut self.socket {
            match socket.receive() {
                Ok(Some(message)) => events.extend(self.take(&message)),
                Ok(None) => break,
                Err(reason) => {
                    (self.socket, self.is_open, self.retry_in) = (None, false, RETRY);
                    self.failure = Some(clean_reason(&reason));
                    self.downloads.clear();
                    events.push(RoomEvent::Emptied);
                }
            }
        }
        events
    }

    fn take(&mut self, message: &[u8]) -> Option<RoomEvent> {
        self.traffic.received += message.len() as u64;
        let (kind, member, payload) = parse(message)?;
        match kind {
            Kind::Opened => (self.is_open, self.failure) = (true, None),
            Kind::Joined => return Some(RoomEvent::Joined(member)),
            Kind::PageWanted if self.downloads.len() < MOST_GUESTS => {
                self.downloads.insert(member, 0);
                (0..CHUNKS_UNDER_WAY).for_each(|_| self.send_page(member));
            }
            Kind::PageWanted => self.send_away(member),
            Kind::Data if self.downloads.contains_key(&member) => self.send_page(member),
            Kind::Data => return Some(RoomEvent::Message(member, payload.into())),
            Kind::Closed => return self.downloads.remove(&member).is_none().then_some(RoomEvent::Left(member)),
        }
        None
    }

    pub fn close(self) {
        self.socket.into_iter().for_each(Socket::close);
    }
}
