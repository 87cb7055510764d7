//! Exchanges pads between the host and one player, with fortress-rollback.
//!
//! The library delivers the pads, predicts those that are late, asks for rollbacks and tells who is ahead. The state that
//! it saves and loads here is only a position in the list of frames. `Rollback` brings the game in line with that list,
//! with one snapshot where the library would ask for one in every frame.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use fortress_rollback::network::codec;
use fortress_rollback::{
    DesyncDetection, FortressError, FortressRequest, Message, NonBlockingSocket, P2PSession, PlayerHandle,
    ProtocolConfig, SessionBuilder, SessionState, SyncConfig,
};

use super::pad::Pad;
use super::room::LARGEST_GUEST_MESSAGE;
use crate::world::TICKS_PER_SECOND;

/// Nobody predicts more frames of the other than these, which are half a second.
pub const MOST_PREDICTED: usize = 60;
const MOST_INCOMING: usize = 1024;
/// The library's own time limit is set out of reach, since the host decides who has dropped out.
const NEVER: Duration = Duration::from_secs(1 << 24);

struct Config;

impl fortress_rollback::Config for Config {
    type Input = Pad;
    type State = ();
    type Address = ();
}

#[derive(Default)]
struct Packets {
    incoming: Vec<((), Message)>,
    outgoing: Vec<Vec<u8>>,
}

struct PacketSocket(Rc<RefCell<Packets>>);

impl NonBlockingSocket<()> for PacketSocket {
    fn send_to(&mut self, message: &Message, _: &()) {
        self.0.borrow_mut().outgoing.extend(codec::encode(message));
    }

    fn receive_all_messages(&mut self) -> Vec<((), Message)> {
        std::mem::take(&mut self.0.borrow_mut().incoming)
    }
}

pub struct Exchange {
    /// This tells its packets from those of an earlier exchange on the same connection.
    pub serial: u32,
    session: P2PSession<Config>,
    packets: Rc<RefCell<Packets>>,
    /// The library's clock, in microseconds.
    elapsed: Arc<AtomicU64>,
    /// The host's side is 0, and the guest's 1.
    own_side: usize,
    /// The host's number for the session's first frame, once it has begun.
    pub start: Option<u64>,
    /// Both sides' pads in the session's frames from `forgotten` on.
    frames: VecDeque<[Pad; 2]>,
    forgotten: u64,
    /// The number of frames in which nothing is predicted.
    confirmed: u64,
}

impl Exchange {
    pub fn new(serial: u32, is_host: bool) -> Result<Self, FortressError> {
        let (packets, elapsed, own_side) = (Rc::default(), Arc::<AtomicU64>::default(), usize::from(!is_host));
        let (began, micros) = (Instant::now(), elapsed.clone());
        let protocol = ProtocolConfig {
            clock: Some(Arc::new(move || began + Duration::from_micros(micros.load(Relaxed)))),
            protocol_rng_seed: Some(2 * u64::from(serial) + own_side as u64),
            ..ProtocolConfig::default()
        };
        let session = SessionBuilder::new()
            .with_num_players(2)?
            .add_local_player(own_side)?
            .add_remote_player(1 - own_side, ())?
            .with_fps(TICKS_PER_SECOND as usize)?
            .with_max_prediction_window(MOST_PREDICTED + 2)
            .with_desync_detection_mode(DesyncDetection::Off)
            .with_disconnect_timeout(NEVER)
            .with_sync_config(SyncConfig { num_sync_packets: 1, sync_timeout: None, ..SyncConfig::default() })
            .with_protocol_config(protocol)
            .start_p2p_session(PacketSocket(Rc::clone(&packets)))?;
        let (start, frames, forgotten, confirmed) = Default::default();
        Ok(Self { serial, session, packets, elapsed, own_side, start, frames, forgotten, confirmed })
    }

    pub fn receive(&mut self, packets: &[Vec<u8>]) {
        let incoming = &mut self.packets.borrow_mut().incoming;
        let decoded = packets.iter().filter_map(|packet| codec::decode_message(packet).ok());
        incoming.extend(decoded.map(|(message, _)| ((), message)).take(MOST_INCOMING - incoming.len()));
    }

    /// Returns the newest packets that fit one message. Each repeats what the other side has not acknowledged, so the
    /// older ones can be dropped.
    pub fn take_packets(&mut self) -> Vec<Vec<u8>> {
        let (mut packets, mut bytes) = (std::mem::take(&mut self.packets.borrow_mut().outgoing), 0);
        let fitting = packets.iter().rev().take_while(|packet| {
            bytes += packet.len() + 2;
            bytes < LARGEST_GUEST_MESSAGE - 16
        });
        packets.split_off(packets.len() - fitting.count())
    }

    pub fn poll(&mut self, seconds: f64) {
        self.elapsed.fetch_add((seconds * 1e6) as u64, Relaxed);
        self.session.poll_remote_clients();
        self.session.events().for_each(drop);
    }

    pub fn is_running(&self) -> bool {
        self.session.current_state() == SessionState::Running
    }

    fn received(&self) -> u64 {
        u64::try_from(i64::from(self.session.confirmed_frame().as_i32()) + 1).unwrap_or(0)
    }

    fn played(&self) -> u64 {
        self.forgotten + self.frames.len() as u64
    }

    /// Whether another frame would be too far ahead of the other side.
    pub fn must_wait(&self) -> bool {
        !self.is_running() || self.played() >= self.received() + MOST_PREDICTED as u64
    }

    /// Adds a frame with this side's pad, and corrects the earlier predictions.
    pub fn advance(&mut self, pad: Pad) -> Result<(), FortressError> {
        self.session.add_local_input(PlayerHandle::new(self.own_side), pad)?;
        let (mut next, wanted) = (self.played(), self.played() + 1);
        for request in self.session.advance_frame()? {
            match request {
                FortressRequest::SaveGameState { cell, frame } => _ = cell.save(frame, Some(()), None),
                FortressRequest::LoadGameState { frame, .. } => next = frame.as_i32().try_into().unwrap_or(0),
                FortressRequest::AdvanceFrame { inputs } => {
                    if let Some(index) = next.checked_sub(self.forgotten) {
                        self.frames.truncate(index as usize);
                        self.frames.push_back([inputs[0].0, inputs[1].0]);
                    }
                    next += 1;
                }
            }
        }
        self.confirmed = self.received().min(self.played());
        if self.played() == wanted { Ok(()) } else { Err(FortressError::PredictionThreshold) }
    }

    /// Returns the host's and the guest's pad in a frame. Here and below, frames have the host's numbers.
    pub fn pads(&self, frame: u64) -> Option<[Pad; 2]> {
        let index = frame.checked_sub(self.start?)?.checked_sub(self.forgotten)?;
        self.frames.get(usize::try_from(index).ok()?).copied()
    }

    /// Returns the first frame in which the other side's pad is not known for sure.
    pub fn first_unconfirmed(&self) -> Option<u64> {
        self.start?.checked_add(self.confirmed)
    }

    pub fn next_frame(&self) -> Option<u64> {
        self.start?.checked_add(self.played())
    }

    pub fn forget_before(&mut self, frame: u64) {
        let own = frame.saturating_sub(self.start.unwrap_or(frame)).clamp(self.forgotten, self.played());
        self.frames.drain(..(own - self.forgotten) as usize);
        self.forgotten = own;
    }

    /// Returns the factor on this side's clock that brings it level with the other's.
    pub fn pace(&self) -> f64 {
        (1.0 - 0.01 * f64::from(self.session.frames_ahead())).clamp(0.8, 1.3)
    }

    /// Returns the time of a round trip, in milliseconds.
    pub fn delay(&self) -> Option<u16> {
        let stats = self.session.network_stats(PlayerHandle::new(1 - self.own_side)).ok()?;
        Some(stats.ping.try_into().unwrap_or(u16::MAX))
    }
}
