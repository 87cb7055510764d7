//! Plays the host's log on a guest's machine. The log is a stranger's, as a recording is.

use std::collections::VecDeque;
use std::time::Duration;

use super::log::{Entry, LogReader, SentFile};
use super::protocol::{Phase, Position, clean_reason};
use crate::pack::Sources;
use crate::play::{Depth, Game, Session, Setup, Step};
use crate::problem::Problem;
use crate::sim::Sim;
use crate::world::WorkTime;

/// The limits on a host's pack, and on the steps that wait to be played.
const MOST_BYTES: usize = 512 << 20;
const MOST_FILES: usize = 100_000;
/// Catching up takes this much of each update, so that the window stays responsive.
const BUDGET: Duration = Duration::from_millis(30);
/// With more ticks than these to play, a guest is catching up, and shows and prints nothing of them.
const MOST_TICKS_BEHIND: u64 = 120;

enum Item {
    File(String, Option<SentFile>),
    Step(Step),
    Position(Position),
}

/// What the log asks of its guest.
pub enum Followed {
    /// A game has begun, in place of any other.
    Begun(Box<Session>),
    /// The host has gone back to its title.
    Ended,
}

#[derive(Default)]
pub struct Follower {
    pub reader: LogReader,
    /// What has arrived and is not played yet, each with its size in bytes.
    waiting: VecDeque<(Item, usize)>,
    pub waiting_ticks: u64,
    held_bytes: usize,
    sources: Sources,
    /// The last position that was played, and whether no step has followed it.
    pub position: Option<Position>,
    pub is_at_position: bool,
    /// Whether this log has begun the game that the guest shows.
    pub has_game: bool,
    /// Whether the game has been changed or paused between two ticks, so that it must be drawn anew.
    pub has_changed: bool,
}

impl Follower {
    pub fn read(&mut self, chunk: &[u8]) -> Result<(), &'static str> {
        let damaged = "the host has sent something that is no game";
        for entry in self.reader.read(chunk).ok_or(damaged)? {
            match entry {
                Entry::File(key, file) => {
                    let size = key.len() + file.as_ref().map_or(0, SentFile::size);
                    self.push(Item::File(key, file), size);
                }
                Entry::Position(position) => self.push(Item::Position(position), 0),
                Entry::Steps(json) => {
                    let steps: Vec<Step> = serde_json::from_str(&json).map_err(|_| damaged)?;
                    let size = json.len() / steps.len().max(1);
                    steps.into_iter().for_each(|step| self.push(Item::Step(step), size));
                }
            }
        }
        match self.held_bytes <= MOST_BYTES && self.sources.files.len() <= MOST_FILES {
            true => Ok(()),
            false => Err("the host's game is larger than the limit, 512 MiB in 100,000 files"),
        }
    }

    fn push(&mut self, item: Item, size: usize) {
        if let Item::Step(Step::Play(ticks, _)) = item {
            self.waiting_ticks += u64::from(ticks);
        }
        let size = size + size_of::<Item>();
        self.held_bytes += size;
        self.waiting.push_back((item, size));
    }

    pub fn is_behind(&self) -> bool {
        self.position.is_none() || self.waiting_ticks > MOST_TICKS_BEHIND
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Plays at most `ticks` of the log, and stops where a game begins or ends. It fails if the game comes out
    /// differently here.
    pub fn follow(
        &mut self,
        mut session: Option<&mut Session>,
        mut ticks: u64,
        show: &mut dyn FnMut(&Sim),
    ) -> Result<Option<Followed>, Problem> {
        let started = WorkTime::now();
        while started.elapsed() < BUDGET {
            let (is_behind, session) = (self.is_behind(), session.as_deref_mut().filter(|_| self.has_game));
            if let Some((Item::Step(Step::Play(left @ 1.., inputs)), _)) = self.waiting.front_mut() {
                let Some(fewer) = ticks.checked_sub(1) else { break };
                (ticks, *left, self.waiting_ticks, self.is_at_position) =
                    (fewer, *left - 1, self.waiting_ticks - 1, false);
                let session = session.ok_or_else(|| Problem::new("host", None, "a tick came before its game"))?;
                session.confirm(&std::mem::take(inputs), show)?;
                if is_behind {
                    session.game.take_output();
                }
                continue;
            }
            let Some((item, size)) = self.waiting.pop_front() else { break };
            self.held_bytes -= size;
            if let Some(followed) = self.take(item, session)? {
                return Ok(Some(followed));
            }
        }
        Ok(None)
    }

    fn take(&mut self, item: Item, session: Option<&mut Session>) -> Result<Option<Followed>, Problem> {
        self.is_at_position = matches!(item, Item::Position(_));
        match (item, session) {
            (Item::Position(mut position), _) => {
                if let Phase::Failed(error) = &mut position.phase {
                    *error = clean_reason(error);
                }
                self.has_changed |= self.position.as_ref().is_none_or(|last| last.phase != position.phase);
                self.position = Some(position);
            }
            (Item::File(key, file), _) => {
                let size_of = |file: &crate::pack::File| key.len() + file.bytes().map_or(0, <[u8]>::len);
                self.held_bytes -= self.sources.files.remove(&key).map_or(0, |former| size_of(&former));
                if let Some(file) = file.map(|file| file.to_file(&key)) {
                    self.held_bytes += size_of(&file);
                    self.sources.files.insert(key, file);
                }
            }
            (Item::Step(Step::Start(setup)), _) => {
                let game = Game::load(self.sources.clone(), Setup { is_online: true, ..*setup })?;
                game.begin()?;
                self.has_game = true;
                return Ok(Some(Followed::Begun(Session::of(game, Depth::Follow)?.into())));
            }
            (Item::Step(Step::End), _) => {
                self.has_game = false;
                return Ok(Some(Followed::Ended));
            }
            (Item::Step(step), Some(session)) => {
                self.has_changed |= !matches!(step, Step::Play(..) | Step::Check { .. });
                session.repeat(&step, &self.sources)?
            }
            (Item::Step(_), None) => {}
        }
        Ok(None)
    }
}
