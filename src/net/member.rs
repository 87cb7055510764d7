//! Holds what the host knows of one guest.

use super::exchange::Exchange;
use super::log::LogWriter;
use super::pad::Pad;
use super::protocol::{Player, ToGuest};

/// A player who has held up the game for this many frames is dropped. Frames that go well pay a little of that back.
const MOST_FRAMES_LOST: f64 = 180.0;
const REPAID_PER_FRAME: f64 = 0.25;
/// A dropped player waits this many seconds at first, and twice as long each further time.
const FIRST_WAIT: f64 = 1.0;
const LONGEST_WAIT: f64 = 16.0;

#[derive(Default)]
pub struct Member {
    pub name: String,
    /// The log, which is `None` until the guest has said hello.
    pub log: Option<LogWriter>,
    /// Its place, counted from 0. A spectator has none.
    pub place: Option<u8>,
    pub exchange: Option<Exchange>,
    pub outgoing: Vec<ToGuest>,
    /// The seconds since it was last heard.
    pub silence: f64,
    pub is_ready: bool,
    exchanges: u32,
    frames_lost: f64,
    /// The seconds until it may play again, and the wait that its last drop earned.
    wait: f64,
    last_wait: f64,
}

impl Member {
    pub fn is_playing(&self) -> bool {
        self.exchange.as_ref().is_some_and(|exchange| exchange.start.is_some())
    }

    /// Lets time pass, and brings a guest who is ready into play from `next_frame` on.
    pub fn poll(&mut self, seconds: f64, next_frame: u64) {
        (self.silence, self.wait) = (self.silence + seconds, self.wait - seconds);
        if self.is_ready && self.place.is_some() && self.exchange.is_none() && self.wait <= 0.0 {
            self.exchanges += 1;
            self.exchange = Exchange::new(self.exchanges, true).ok();
            self.outgoing.push(ToGuest::Invited(self.exchanges));
        }
        let Some(exchange) = &mut self.exchange else { return };
        exchange.poll(seconds);
        if exchange.is_running() && exchange.start.is_none() {
            exchange.start = Some(next_frame);
            self.outgoing.push(ToGuest::Begun(next_frame));
        }
    }

    /// Returns whether the next frame must wait for this player. One who keeps the others waiting is dropped.
    pub fn holds_up(&mut self) -> bool {
        let is_late = self.is_playing() && self.exchange.as_ref().is_some_and(Exchange::must_wait);
        self.frames_lost = (self.frames_lost + if is_late { 1.0 } else { -REPAID_PER_FRAME }).max(0.0);
        if self.frames_lost > MOST_FRAMES_LOST {
            self.drop_out();
        }
        is_late && self.is_playing()
    }

    pub fn advance(&mut self, host_pad: Pad) {
        let exchange = self.exchange.as_mut().filter(|exchange| exchange.start.is_some());
        if exchange.is_some_and(|exchange| exchange.advance(host_pad).is_err()) {
            self.drop_out();
        }
    }

    pub fn drop_out(&mut self) {
        self.last_wait = (2.0 * self.last_wait).clamp(FIRST_WAIT, LONGEST_WAIT);
        (self.exchange, self.is_ready, self.frames_lost, self.wait) = (None, false, 0.0, self.last_wait);
        self.outgoing.push(ToGuest::Dropped);
    }

    /// Returns its line in the roster, given its last pad.
    pub fn listed(&self, pad: &Pad) -> Player {
        let delay = self.exchange.as_ref().and_then(Exchange::delay);
        Player { name: self.name.clone(), delay, is_away: !self.is_playing() || pad.skill().is_some() }
    }
}
