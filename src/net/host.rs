//! Hosts a game. The host seats its guests, gathers their pads into frames, and tells them what has been played.
//!
//! In each update its caller polls it, plays the ticks that `next_tick` confirms, has it predict the rest, and then has it
//! publish. Frames go on while the game is paused, and then become no ticks.

use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

use super::controller::Controller;
use super::host_connection::{HostConnection, RoomEvent};
use super::log::{Entry, Log};
use super::member::Member;
use super::pad::{PLACES, Pad, Pads, answer_in, inputs_of};
use super::protocol::{
    HEARTBEAT, LONGEST_SILENCE, Phase, Player, Position, Roster, ToGuest, ToHost, clean_name, decode, version,
};
use super::rollback::{FrameClock, Rollback};
use super::room::MOST_GUESTS;
use crate::input::Input;
use crate::play::{Change, Session, Step};
use crate::problem::Problem;
use crate::sim::Sim;

/// Confirming a tick costs a rollback. While the prediction holds, the host therefore waits for this many.
const FRAMES_PER_BATCH: u64 = 6;
/// A guest has this many seconds to say hello.
const LONGEST_HELLO: f64 = 5.0;
/// After this many seconds of silence, a newcomer may take a player's place. It is most likely the same person.
const SILENCE_TO_YIELD: f64 = 2.0;

/// Something that has happened to the guest with this name.
#[derive(Debug, PartialEq)]
pub enum News {
    Joined(String),
    Left(String),
    Differed(String),
}

pub struct Host {
    pub connection: HostConnection,
    name: String,
    members: BTreeMap<u32, Member>,
    log: Log,
    pub clock: FrameClock,
    /// The frames from `first_frame` on, which have not become ticks yet.
    frames: VecDeque<Pads>,
    first_frame: u64,
    rollback: Rollback,
    /// The last position that the guests were told.
    told: Option<Position>,
    roster_due_in: f64,
    has_game: bool,
    news: Vec<News>,
}

impl Host {
    pub fn new(connection: HostConnection, name: &str) -> Self {
        let (members, log, clock, frames, first_frame, rollback, told, roster_due_in, has_game, news) =
            Default::default();
        let name = clean_name(name);
        Self {
            connection,
            name,
            members,
            log,
            clock,
            frames,
            first_frame,
            rollback,
            told,
            roster_due_in,
            has_game,
            news,
        }
    }

    fn next_frame(&self) -> u64 {
        self.first_frame + self.frames.len() as u64
    }

    pub fn unconfirmed_frames(&self) -> u64 {
        self.frames.len() as u64
    }

    /// Takes the guests' messages, and adds the frames that are due. `speed` is the game's.
    pub fn poll(&mut self, seconds: f64, speed: f64, controller: &mut Controller) {
        for event in self.connection.poll(seconds) {
            match event {
                RoomEvent::Joined(id) if self.members.len() < MOST_GUESTS => {
                    _ = self.members.insert(id, Member::default())
                }
                RoomEvent::Joined(id) => self.connection.send_away(id),
                RoomEvent::Message(id, bytes) => self.take(id, &bytes),
                RoomEvent::Left(id) => self.remove(id),
                RoomEvent::Emptied => {
                    Vec::from_iter(self.members.keys().copied()).into_iter().for_each(|id| self.remove(id))
                }
            }
        }
        let (next_frame, mut silent) = (self.next_frame(), Vec::new());
        for (id, member) in &mut self.members {
            member.poll(seconds, next_frame);
            let longest = if member.log.is_some() { LONGEST_SILENCE } else { LONGEST_HELLO };
            silent.extend((member.silence > longest).then_some(*id));
        }
        silent.into_iter().for_each(|id| self.send_away(id));
        self.roster_due_in -= seconds;
        for _ in 0..self.clock.advance(seconds * speed) {
            if self.members.values_mut().map(Member::holds_up).filter(|is_late| *is_late).count() == 0 {
                self.add_frame(controller.next_pad());
            }
        }
    }

    fn add_frame(&mut self, own: Pad) {
        self.frames.push_back(std::array::from_fn(|place| if place == 0 { own } else { Pad::vacant() }));
        for member in self.members.values_mut() {
            member.advance(own);
            let Some((place, exchange)) = member.place.zip(member.exchange.as_mut()) else { continue };
            exchange.forget_before(self.first_frame);
            for (frame, pads) in (self.first_frame..).zip(&mut self.frames) {
                exchange.pads(frame).into_iter().for_each(|[_, pad]| pads[usize::from(place)] = pad);
            }
        }
    }

    fn remove(&mut self, id: u32) {
        let member = self.members.remove(&id).filter(|member| member.log.is_some());
        self.news.extend(member.map(|member| News::Left(member.name)));
    }

    fn send_away(&mut self, id: u32) {
        self.connection.send_away(id);
        self.remove(id);
    }

    fn take(&mut self, id: u32, bytes: &[u8]) {
        let Some(member) = self.members.get_mut(&id) else { return };
        member.silence = 0.0;
        match (decode(bytes), &mut member.log) {
            (Some(ToHost::Hello { version: theirs, name, place }), None) if theirs == version() => {
                self.seat(id, &name, place)
            }
            (Some(ToHost::Hello { .. }), None) => {
                let reason = format!(
                    "the host has Hotbrick {}, and all must have the same; a browser gets it from the link",
                    version()
                );
                self.connection.send(id, &ToGuest::Refused(reason));
                self.send_away(id);
            }
            (Some(ToHost::Received(chunks)), Some(log)) => log.note_received(chunks),
            (Some(ToHost::Ready), Some(_)) => member.is_ready = true,
            (Some(ToHost::Packets(serial, packets)), Some(_)) => {
                member.exchange.iter_mut().filter(|it| it.serial == serial).for_each(|it| it.receive(&packets))
            }
            (Some(ToHost::Differs), Some(_)) => {
                self.news.extend(self.members.remove(&id).map(|member| News::Differed(member.name)));
                self.connection.send_away(id);
            }
            _ => self.send_away(id),
        }
    }

    fn seat(&mut self, id: u32, name: &str, wanted: Option<u8>) {
        let holds = |member: &Member, place| member.place == Some(place) && member.silence < SILENCE_TO_YIELD;
        let is_free =
            |place: &u8| (1..PLACES as u8).contains(place) && !self.members.values().any(|it| holds(it, *place));
        let place = wanted.into_iter().chain(1..PLACES as u8).find(is_free);
        for former in self.members.values_mut().filter(|member| place.is_some() && member.place == place) {
            former.place = None;
            former.drop_out();
        }
        let Some(member) = self.members.get_mut(&id) else { return };
        (member.name, member.place, member.log) = (clean_name(name), place, Some(self.log.writer()));
        self.news.push(News::Joined(member.name.clone()));
        (self.told, self.roster_due_in) = (None, 0.0);
    }

    fn confirmed_frames(&self) -> u64 {
        let exchanges = self.members.values().filter_map(|member| member.exchange.as_ref()?.first_unconfirmed());
        exchanges.fold(self.next_frame(), u64::min).saturating_sub(self.first_frame)
    }

    fn pop_frame(&mut self) -> Option<Pads> {
        let pads = (self.confirmed_frames() > 0).then(|| self.frames.pop_front())??;
        self.first_frame += 1;
        Some(std::mem::replace(&mut self.rollback.confirmed, pads))
    }

    /// Returns the inputs of the next confirmed tick, for `Session::confirm`. With `waits_for_answer`, no tick is played
    /// while a choice is open that a person could answer.
    pub fn next_tick(&mut self, session: &mut Session, waits_for_answer: bool) -> Option<Vec<Input>> {
        if self.confirmed_frames() < FRAMES_PER_BATCH && self.rollback.holds(session, &self.frames) {
            return None;
        }
        loop {
            let (before, pads) = (self.pop_frame()?, &self.rollback.confirmed);
            session.roll_back();
            let game = &session.game;
            let has_person = pads[..game.players().into()].iter().any(|pad| pad.skill().is_none());
            if !(waits_for_answer && has_person && game.sim().choice().is_some() && answer_in(game, pads).is_none()) {
                return Some(inputs_of(game, &before, pads));
            }
        }
    }

    /// Shows the frames that are not confirmed yet, but at most this many.
    pub fn predict(&mut self, session: &mut Session, most: u64, show: &mut dyn FnMut(&Sim)) -> Result<(), Problem> {
        let count = most.min(self.frames.len() as u64) as usize;
        self.rollback.predict(session, &self.frames.make_contiguous()[..count], show)
    }

    /// Sends the guests what has happened. `session` is `None` while no game is on.
    pub fn publish(&mut self, session: Option<&mut Session>, phase: Phase) {
        while phase != Phase::Playing && self.pop_frame().is_some() {}
        let had_game = std::mem::replace(&mut self.has_game, session.is_some());
        let ending = || Vec::from_iter(had_game.then_some(Change::Step(Step::End)));
        let mut entries = self.log.add(session.map_or_else(ending, Session::take_changes));
        let is_told = |told: &Position| told.phase == phase && told.frame + FRAMES_PER_BATCH > self.first_frame;
        if !entries.is_empty() || !self.told.as_ref().is_some_and(is_told) {
            let position = Position { frame: self.first_frame, pads: self.rollback.confirmed, phase };
            entries.push(Rc::new(Entry::Position(self.told.insert(position).clone())));
        }
        let roster = (self.roster_due_in <= 0.0).then(|| self.roster());
        self.roster_due_in = if roster.is_some() { HEARTBEAT } else { self.roster_due_in };
        for (id, member) in &mut self.members {
            let Some(log) = &mut member.log else { continue };
            entries.iter().for_each(|entry| log.push(entry.clone()));
            let roster = roster.clone().map(|roster| ToGuest::Roster(Roster { own_place: member.place, ..roster }));
            let packets =
                member.exchange.as_mut().map(|it| (it.serial, it.take_packets())).filter(|it| !it.1.is_empty());
            let messages = roster.into_iter().chain(member.outgoing.drain(..));
            let messages = messages.chain(packets.map(|(serial, packets)| ToGuest::Packets(serial, packets)));
            let chunks = std::iter::from_fn(|| log.next_chunk()).map(ToGuest::Log);
            messages.chain(chunks).for_each(|message| self.connection.send(*id, &message));
        }
    }

    pub fn roster(&self) -> Roster {
        let (mut roster, pads) = (Roster { own_place: Some(0), ..Roster::default() }, &self.rollback.confirmed);
        roster.players[0] = Some(Player { name: self.name.clone(), delay: None, is_away: pads[0].skill().is_some() });
        for member in self.members.values().filter(|member| member.log.is_some()) {
            match member.place.map(usize::from) {
                Some(place) => roster.players[place] = Some(member.listed(&pads[place])),
                None => roster.spectators += 1,
            }
        }
        roster
    }

    /// Returns the number of players whose pads have begun to arrive, counting the host.
    pub fn players_in(&self) -> usize {
        let is_in = |it: &&Member| it.exchange.as_ref().is_some_and(|it| it.first_unconfirmed() > it.start);
        1 + self.members.values().filter(is_in).count()
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// Tells the guests that the host is leaving, and returns the connection, which has yet to deliver that.
    pub fn leave(mut self) -> HostConnection {
        self.members.keys().for_each(|id| self.connection.send(*id, &ToGuest::Goodbye));
        self.connection
    }
}
