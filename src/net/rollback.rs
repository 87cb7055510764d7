//! Keeps a session's prediction in line with the best that is known of the coming frames.

use super::pad::{Pad, Pads, inputs_of};
use crate::play::Session;
use crate::problem::Problem;
use crate::sim::Sim;
use crate::world::DT;

/// Counts the frames that are due as time passes.
#[derive(Default)]
pub struct FrameClock(f64);

impl FrameClock {
    pub fn advance(&mut self, seconds: f64) -> u64 {
        let passed = self.0 + seconds / DT;
        self.0 = passed.fract();
        passed as u64
    }

    /// Returns the share of the next frame that has passed.
    pub fn fraction(&self) -> f64 {
        self.0
    }
}

pub struct Rollback {
    /// The pads of the last confirmed frame.
    pub confirmed: Pads,
    /// The pads with which the predicted ticks were played.
    predicted: Vec<Pads>,
}

impl Default for Rollback {
    fn default() -> Self {
        Self { confirmed: [Pad::vacant(); _], predicted: Vec::new() }
    }
}

impl Rollback {
    /// Whether the session shows a prediction that these frames bear out.
    pub fn holds<'a>(&'a self, session: &Session, frames: impl IntoIterator<Item = &'a Pads>) -> bool {
        let count = session.predicted_ticks();
        count > 0 && count == self.predicted.len() && frames.into_iter().take(count).eq(&self.predicted)
    }

    /// Plays the frames that follow the confirmed ones, as far as they can be predicted. `show` gets each tick that has
    /// not been shown before.
    pub fn predict(
        &mut self,
        session: &mut Session,
        frames: &[Pads],
        show: &mut dyn FnMut(&Sim),
    ) -> Result<(), Problem> {
        if !self.holds(session, frames) {
            session.roll_back();
            self.predicted.clear();
        }
        for pads in &frames[self.predicted.len()..] {
            let before = self.predicted.last().unwrap_or(&self.confirmed);
            if !session.predict(inputs_of(&session.game, before, pads), show)? {
                break;
            }
            self.predicted.push(*pads);
        }
        Ok(())
    }
}
