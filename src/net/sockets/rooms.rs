//! Pairs guests with hosts by their secret, and passes their messages on without reading them.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use bytes::Bytes;

use super::http::Refusal;
use super::pump::{Receiver, Sender, queue};
use crate::net::room::{Kind, MOST_GUESTS, parse};

const MOST_ROOMS: usize = 2000;
/// A guest who leaves this many bytes unread is sent away.
const GUEST_QUEUE_BYTES: usize = 512 << 10;
pub const BUSY: &str = "503 Service Unavailable";
pub const NO_GAME: Refusal =
    ("404 Not Found", "there is no game at this link; it may have ended, or the link is incomplete");

struct Room {
    host: Sender,
    members: HashMap<u32, Sender>,
    last_id: u32,
}

/// The open rooms by their secrets. The map's keyed hash keeps the time of a look-up from telling anything of a secret.
#[derive(Clone, Default)]
pub struct Rooms(Rc<RefCell<HashMap<String, Rc<RefCell<Room>>>>>);

/// The host's hold on a room, which closes when this is dropped.
pub struct Hosting {
    rooms: Rooms,
    secret: String,
    room: Rc<RefCell<Room>>,
}

/// A guest's place in a room, which it leaves when this is dropped.
pub struct Membership {
    room: Rc<RefCell<Room>>,
    id: u32,
}

impl Rooms {
    pub fn open(&self, secret: String, host: Sender) -> Result<Hosting, Refusal> {
        let mut rooms = self.0.borrow_mut();
        if rooms.contains_key(&secret) {
            return Err(("409 Conflict", "this link has a host already"));
        } else if rooms.len() >= MOST_ROOMS {
            return Err((BUSY, "the relay has as many games as its limit, 2,000"));
        }
        host.send(Kind::Opened.message(0, &[]));
        let room = Rc::new(RefCell::new(Room { host, members: HashMap::new(), last_id: 0 }));
        rooms.insert(secret.clone(), room.clone());
        Ok(Hosting { rooms: self.clone(), secret, room })
    }

    /// Adds a member, and returns it with what the host sends it. `kind` tells the host what it has come for.
    pub fn join(&self, secret: Option<&str>, kind: Kind) -> Result<(Membership, Receiver), Refusal> {
        let shared = secret.and_then(|secret| self.0.borrow().get(secret).cloned()).ok_or(NO_GAME)?;
        let mut room = shared.borrow_mut();
        let id = room.last_id.wrapping_add(1);
        if room.members.len() >= MOST_GUESTS {
            return Err((BUSY, "this game has as many guests as its limit, 16"));
        } else if !room.host.send(kind.message(id, &[])) {
            return Err((BUSY, "the host does not answer"));
        }
        let (sender, receiver) = queue(GUEST_QUEUE_BYTES);
        room.last_id = id;
        room.members.insert(id, sender);
        Ok((Membership { room: shared.clone(), id }, receiver))
    }
}

impl Hosting {
    pub fn pass_on(&self, message: &Bytes) {
        let Some((kind, id, payload)) = parse(message) else { return };
        let members = &mut self.room.borrow_mut().members;
        if kind != Kind::Data || !members.get(&id).is_some_and(|member| member.send(message.slice_ref(payload))) {
            members.remove(&id);
        }
    }
}

impl Drop for Hosting {
    fn drop(&mut self) {
        self.room.borrow_mut().members.clear();
        self.rooms.0.borrow_mut().remove(&self.secret);
    }
}

impl Membership {
    /// Returns false if the host does not keep up.
    pub fn pass_on(&self, payload: &[u8]) -> bool {
        self.room.borrow().host.send(Kind::Data.message(self.id, payload))
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        let mut room = self.room.borrow_mut();
        room.members.remove(&self.id);
        room.host.send(Kind::Closed.message(self.id, &[]));
    }
}
