//! Simulates a room and the lines that lead to it, with delay, stalls and cuts.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::net::SocketAddr;
use std::rc::Rc;

use crate::net::link::{Link, Relay};
use crate::net::room::{Kind, LARGEST_GUEST_MESSAGE, LARGEST_HOST_MESSAGE, parse};
use crate::net::socket::{Network, Socket};

/// Messages, each with the time at which it arrives.
type Queue = VecDeque<(f64, Vec<u8>)>;

/// One guest's connection. Its index is its id in the room.
#[derive(Default)]
pub struct Line {
    up: Queue,
    down: Queue,
    /// The time that a message takes one way, in seconds.
    pub delay: f64,
    pub stalled_until: f64,
    is_closed: bool,
    has_left: bool,
    is_forgotten: bool,
}

#[derive(Default)]
pub struct Room {
    pub now: f64,
    /// The delay of new lines.
    pub delay: f64,
    pub lines: Vec<Line>,
    to_host: VecDeque<Vec<u8>>,
    has_host: bool,
    /// Every message that the guests and the host have sent, if they are being kept.
    pub tapped: Option<[Vec<Vec<u8>>; 2]>,
}

#[derive(Clone, Default)]
pub struct Simulated(pub Rc<RefCell<Room>>);

struct End(Simulated, Option<usize>);

impl Simulated {
    pub fn with_round_trip(seconds: f64) -> Self {
        Self(Rc::new(RefCell::new(Room { delay: seconds / 2.0, ..Room::default() })))
    }

    pub fn pass(&self, seconds: f64) {
        let room = &mut *self.0.borrow_mut();
        room.now += seconds;
        for (id, line) in (0..).zip(&mut room.lines).filter(|(_, line)| line.stalled_until <= room.now) {
            while line.up.front().is_some_and(|(at, _)| *at <= room.now) {
                room.to_host.push_back(Kind::Data.message(id, &line.up.pop_front().unwrap().1));
            }
            if line.has_left && line.up.is_empty() && !std::mem::replace(&mut line.is_forgotten, true) {
                room.to_host.push_back(Kind::Closed.message(id, &[]));
            }
        }
    }

    pub fn stall(&self, line: usize, seconds: f64) {
        let room = &mut *self.0.borrow_mut();
        room.lines[line].stalled_until = room.now + seconds;
    }

    /// Ends a line, and loses what is under way on it.
    pub fn cut(&self, line: usize) {
        self.0.borrow_mut().lines[line] = Line { is_closed: true, has_left: true, ..Line::default() };
    }

    /// Gives a guest a message that its host has not sent.
    pub fn inject(&self, line: usize, message: Vec<u8>) {
        self.0.borrow_mut().lines[line].down.push_back((0.0, message));
    }
}

impl Network for Simulated {
    fn connect(&self, _: &str) -> Box<dyn Socket> {
        let room = &mut *self.0.borrow_mut();
        room.to_host.push_back(Kind::Joined.message(room.lines.len() as u32, &[]));
        room.lines.push(Line { delay: room.delay, is_closed: !room.has_host, ..Line::default() });
        Box::new(End(self.clone(), Some(room.lines.len() - 1)))
    }

    fn can_listen(&self) -> bool {
        true
    }

    fn listen(&self, _: Option<SocketAddr>) -> Result<(Box<dyn Socket>, Link), String> {
        let room = &mut *self.0.borrow_mut();
        (room.has_host, room.to_host) = (true, [Kind::Opened.message(0, &[])].into());
        Ok((
            Box::new(End(self.clone(), None)),
            format!("{}/{}", Relay::from(SocketAddr::from(([192, 168, 1, 5], 4747))), "7".repeat(32)).parse()?,
        ))
    }
}

impl Socket for End {
    fn send(&mut self, message: Vec<u8>) {
        let room = &mut *self.0.0.borrow_mut();
        assert!(message.len() <= if self.1.is_some() { LARGEST_GUEST_MESSAGE } else { LARGEST_HOST_MESSAGE });
        let (kind, id, payload) =
            self.1.map_or_else(|| parse(&message).unwrap(), |id| (Kind::Data, id as u32, &message));
        let line = &mut room.lines[id as usize];
        line.is_closed |= kind == Kind::Closed;
        if !line.is_closed {
            if self.1.is_some() { &mut line.up } else { &mut line.down }
                .push_back((room.now + line.delay, payload.into()));
            room.tapped.iter_mut().for_each(|tapped| tapped[usize::from(self.1.is_none())].push(payload.into()));
        }
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        let room = &mut *self.0.0.borrow_mut();
        let Some(line) = self.1.map(|id| &mut room.lines[id]) else { return Ok(room.to_host.pop_front()) };
        match line.down.front() {
            Some((at, _)) if at.max(line.stalled_until) <= room.now => Ok(line.down.pop_front().map(|(_, it)| it)),
            None if line.is_closed => Err("the line was cut".into()),
            _ => Ok(None),
        }
    }
}

impl Drop for End {
    fn drop(&mut self) {
        let room = &mut *self.0.0.borrow_mut();
        match self.1 {
            Some(id) => room.lines[id].has_left = true,
            None => {
                room.has_host = false;
                room.lines.iter_mut().for_each(|line| line.is_closed = true);
            }
        }
    }
}
