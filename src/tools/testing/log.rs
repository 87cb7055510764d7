//! Logs what a test does to a game, so that a failed test can be saved as a recording.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use crate::input::Input;
use crate::pack::Sources;
use crate::play::{Depth, Recorder, Session, Setup};
use crate::problem::Problem;

pub enum LoggedStep {
    /// A number of consecutive ticks, and the inputs of the first of them.
    Ticks(u64, Vec<Input>),
    Line(String),
    /// The level with this index restarts.
    Restart(usize),
}

/// A log of everything that a test did to a game, so that the game can be replayed into a recording.
pub struct GameLog {
    pub sources: Sources,
    pub setup: Setup,
    pub moves: RefCell<Vec<LoggedStep>>,
}

impl GameLog {
    pub fn record(&self, path: &Path) -> Result<(), Problem> {
        let mut session = Session::start(self.sources.clone(), self.setup.clone(), Depth::Undo)?;
        session.record_with(Recorder::create(path)?);
        for step in &*self.moves.borrow() {
            match step {
                LoggedStep::Restart(index) => _ = session.go_to(*index),
                LoggedStep::Line(line) => _ = session.evaluate(line),
                LoggedStep::Ticks(count, inputs) => {
                    _ = (0..*count).try_for_each(|tick| {
                        session.game.take_output();
                        session.tick(if tick == 0 { inputs } else { &[] })
                    })
                }
            }
        }
        session.take_recorder().map_or(Ok(()), Recorder::finish)
    }
}

/// A shared reference to the log of the game that was used last.
pub type Latest = Rc<RefCell<Option<Rc<GameLog>>>>;
