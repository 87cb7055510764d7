//! Joins a host's game, as a player or as a spectator.
//!
//! In each update its caller polls it, has it follow the host's log and predict what comes after, and then has it send.

use std::rc::Rc;

use super::controller::Controller;
use super::exchange::{Exchange, MOST_PREDICTED};
use super::follower::{Followed, Follower};
use super::link::Link;
use super::pad::{PLACES, Pads};
use super::protocol::{
    HEARTBEAT, LONGEST_SILENCE, Phase, Roster, ToGuest, ToHost, clean_name, clean_reason, decode, encode, version,
};
use super::rollback::{FrameClock, Rollback};
use super::room::CHUNKS_UNDER_WAY;
use super::socket::{Network, Socket, Traffic};
use crate::play::Session;
use crate::problem::Problem;
use crate::sim::Sim;

/// A lost connection is tried again this often, in seconds, until `LONGEST_SILENCE` has passed.
const RETRY: f64 = 0.5;
/// A guest whose game comes out differently more often than this gives up. Each minute in step forgives once.
const MOST_DIFFERENCES: f64 = 3.0;
/// A spectator stays this many ticks behind the log, which arrives in bursts.
const SPECTATOR_RESERVE: u64 = 18;
/// The host's messages wait in the socket beyond this many in one update.
const MOST_MESSAGES: usize = 4096;

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    HostLeft,
    /// The guest could not join or go on, for this reason.
    Failed(String),
}

/// What lasts for one connection.
struct Connection {
    socket: Box<dyn Socket>,
    exchange: Option<Exchange>,
    silence: f64,
    heartbeat_in: f64,
    /// Whether the host has been told that the guest is ready, and of how many chunks.
    is_ready: bool,
    acknowledged: u64,
}

pub struct Guest {
    network: Rc<dyn Network>,
    link: Link,
    name: String,
    connection: Option<Connection>,
    follower: Follower,
    rollback: Rollback,
    pub clock: FrameClock,
    frames_due: u64,
    pub roster: Roster,
    has_been_in: bool,
    /// The seconds since the connection was lost, until the host is heard again.
    lost_for: Option<f64>,
    retry_in: f64,
    differences: f64,
    ending: Option<Ending>,
    pub traffic: Traffic,
}

impl Guest {
    pub fn new(network: Rc<dyn Network>, link: Link, name: &str) -> Self {
        let (connection, follower, rollback, clock, frames_due, roster, has_been_in) = Default::default();
        let ((lost_for, retry_in, differences, ending, traffic), name) = (Default::default(), name.into());
        Self {
            network,
            link,
            name,
            connection,
            follower,
            rollback,
            clock,
            frames_due,
            roster,
            has_been_in,
            lost_for,
            retry_in,
            differences,
            ending,
            traffic,
        }
    }

    /// Returns how it has ended, once all of the log that arrived has been played.
    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref().filter(|ending| **ending != Ending::HostLeft || self.follower.is_done())
    }

    /// Returns whether the game must be drawn anew although no tick was played.
    pub fn take_has_changed(&mut self) -> bool {
        std::mem::take(&mut self.follower.has_changed)
    }

    pub fn has_been_in(&self) -> bool {
        self.has_been_in
    }

    pub fn is_reconnecting(&self) -> bool {
        self.lost_for.is_some()
            || self.connection.as_ref().is_some_and(|connection| connection.silence > 4.0 * HEARTBEAT)
    }

    /// Returns what the host's game is doing, or `None` while the guest is catching up with it.
    pub fn phase(&self) -> Option<&Phase> {
        self.follower.position.as_ref().filter(|_| !self.follower.is_behind()).map(|position| &position.phase)
    }

    fn exchange(&self) -> Option<&Exchange> {
        self.connection.as_ref()?.exchange.as_ref().filter(|exchange| exchange.start.is_some())
    }

    /// Whether the guest's pads count.
    pub fn is_playing(&self) -> bool {
        self.exchange().is_some()
    }

    pub fn unconfirmed_frames(&self) -> u64 {
        let both = self.exchange().and_then(Exchange::next_frame).zip(self.follower.position.as_ref());
        both.map_or(0, |(next, position)| next.saturating_sub(position.frame))
    }

    fn tell(&mut self, message: &ToHost) {
        if let Some(connection) = &mut self.connection {
            let bytes = encode(message);
            self.traffic.sent += bytes.len() as u64;
            connection.socket.send(bytes);
        }
    }

    fn connect(&mut self) {
        let socket = self.network.connect(&self.link.guest_url());
        let (exchange, silence, heartbeat_in, is_ready, acknowledged) = Default::default();
        self.connection = Some(Connection { socket, exchange, silence, heartbeat_in, is_ready, acknowledged });
        self.follower = Follower::default();
        self.tell(&ToHost::Hello { version: version(), name: self.name.clone(), place: self.roster.own_place });
    }

    fn end(&mut self, ending: Ending) {
        self.connection = None;
        self.ending.get_or_insert(ending);
    }

    fn lose_connection(&mut self, reason: &str) {
        (self.connection, self.retry_in) = (None, RETRY);
        if !self.has_been_in {
            self.end(Ending::Failed(clean_reason(reason)));
        } else if *self.lost_for.get_or_insert(0.0) > LONGEST_SILENCE {
            self.end(Ending::Failed("the host has left, or cannot be reached".into()));
        }
    }

    /// Takes the host's messages, and adds the frames that are due. `speed` is the game's.
    pub fn poll(&mut self, seconds: f64, speed: f64, controller: &mut Controller) {
        (self.retry_in, self.differences) = (self.retry_in - seconds, (self.differences - seconds / 60.0).max(0.0));
        self.lost_for.iter_mut().for_each(|lost_for| *lost_for += seconds);
        if self.connection.is_none() && self.ending.is_none() && self.retry_in <= 0.0 {
            self.connect();
        }
        for _ in 0..MOST_MESSAGES {
            match self.connection.as_mut().map_or(Ok(None), |connection| connection.socket.receive()) {
                Ok(Some(bytes)) => self.take(&bytes).unwrap_or_else(|reason| self.end(Ending::Failed(reason))),
                Ok(None) => break,
                Err(reason) => self.lose_connection(&reason),
            }
        }
        self.frames_due = self.clock.advance(seconds * speed * self.exchange().map_or(1.0, Exchange::pace));
        let Some(connection) = &mut self.connection else { return };
        (connection.silence, connection.heartbeat_in) =
            (connection.silence + seconds, connection.heartbeat_in - seconds);
        let mut is_broken = connection.silence > LONGEST_SILENCE;
        if let Some(exchange) = &mut connection.exchange {
            exchange.poll(seconds);
            for _ in 0..self.frames_due {
                is_broken |= exchange.start.is_some()
                    && !exchange.must_wait()
                    && exchange.advance(controller.next_pad()).is_err();
            }
        }
        if is_broken {
            self.lose_connection("the host does not answer");
        }
    }

    fn take(&mut self, bytes: &[u8]) -> Result<(), String> {
        let Some(connection) = &mut self.connection else { return Ok(()) };
        (connection.silence, self.lost_for, self.has_been_in) = (0.0, None, true);
        self.traffic.received += bytes.len() as u64;
        match decode(bytes).ok_or("the host has sent something that is no game")? {
            ToGuest::Refused(reason) => return Err(clean_reason(&reason)),
            ToGuest::Log(chunk) => self.follower.read(&chunk)?,
            ToGuest::Roster(mut roster) => {
                roster.players.iter_mut().flatten().for_each(|player| player.name = clean_name(&player.name));
                roster.own_place.take_if(|place| !(1..PLACES as u8).contains(place));
                self.roster = roster;
            }
            ToGuest::Invited(serial) => connection.exchange = Exchange::new(serial, false).ok(),
            ToGuest::Begun(frame) => connection.exchange.iter_mut().for_each(|exchange| exchange.start = Some(frame)),
            ToGuest::Packets(serial, packets) => {
                connection.exchange.iter_mut().filter(|it| it.serial == serial).for_each(|it| it.receive(&packets))
            }
            ToGuest::Dropped => (connection.exchange, connection.is_ready) = (None, false),
            ToGuest::Goodbye => self.end(Ending::HostLeft),
        }
        Ok(())
    }

    /// Plays the log on the guest's session, and stops where a game begins or ends. If the game comes out differently
    /// here, it fails, and asks for the log anew.
    pub fn follow(
        &mut self,
        session: Option<&mut Session>,
        show: &mut dyn FnMut(&Sim),
    ) -> Result<Option<Followed>, Problem> {
        let ticks = match self.follower.waiting_ticks.saturating_sub(SPECTATOR_RESERVE) {
            _ if self.is_playing() || self.follower.is_behind() || self.ending.is_some() => u64::MAX,
            excess => std::mem::take(&mut self.frames_due) + excess.div_ceil(8),
        };
        self.follower.follow(session, ticks, show).inspect_err(|problem| {
            self.tell(&ToHost::Differs);
            (self.follower, self.differences) = (Follower::default(), self.differences + 1.0);
            self.lose_connection("");
            if self.differences > MOST_DIFFERENCES || self.ending.is_some() {
                self.ending =
                    Some(Ending::Failed(clean_reason(&format!("the game comes out differently here: {problem}"))));
            }
        })
    }

    /// Shows the frames that the log does not cover yet. The other guests are taken to hold what they last did.
    pub fn predict(&mut self, session: &mut Session, show: &mut dyn FnMut(&Sim)) -> Result<(), Problem> {
        let Follower { position: Some(position), is_at_position: true, has_game: true, .. } = &self.follower else {
            return Ok(());
        };
        let count = if position.phase == Phase::Playing { self.unconfirmed_frames() } else { 0 };
        let pads_in = |frame| {
            let mut pads: Pads = position.pads;
            if let Some(([host, own], place)) = self.exchange().and_then(|it| it.pads(frame)).zip(self.roster.own_place)
            {
                (pads[0], pads[usize::from(place)]) = (host, own);
            }
            pads
        };
        let frames: Vec<_> =
            (0..count.min(2 * MOST_PREDICTED as u64)).map(|ahead| pads_in(position.frame + ahead)).collect();
        self.rollback.confirmed = position.pads;
        self.rollback.predict(session, &frames, show)
    }

    pub fn send(&mut self) {
        let Some(connection) = &mut self.connection else { return };
        let (chunks, mut messages) = (self.follower.reader.chunks, Vec::new());
        // A download goes on only as its chunks are acknowledged.
        if connection.heartbeat_in <= 0.0 || chunks >= connection.acknowledged + CHUNKS_UNDER_WAY as u64 / 2 {
            (connection.heartbeat_in, connection.acknowledged) = (HEARTBEAT, chunks);
            messages.push(ToHost::Received(chunks));
        }
        if !self.follower.is_behind() && !std::mem::replace(&mut connection.is_ready, true) {
            messages.push(ToHost::Ready);
        }
        if let Some(exchange) = &mut connection.exchange {
            exchange.forget_before(self.follower.position.as_ref().map_or(0, |position| position.frame));
            let packets = Some(exchange.take_packets()).filter(|packets| !packets.is_empty());
            messages.extend(packets.map(|packets| ToHost::Packets(exchange.serial, packets)));
        }
        messages.iter().for_each(|message| self.tell(message));
    }
}
