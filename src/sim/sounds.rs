//! Keeps the music and the sound loops that should be playing.

use std::rc::Rc;

use super::state::Sim;
use crate::output::{Music, SoundLoop, Tune};

const MOST_LOOPS: usize = 32;

impl Sim {
    /// Plays a tune. If that tune is already playing, it continues without restarting.
    pub fn play_music(&mut self, tune: Tune, volume: f64) {
        let tune = self.state.music.tune.take().filter(|playing| **playing == tune).unwrap_or_else(|| Rc::new(tune));
        self.state.music = Music { tune: Some(tune), volume, fade: 0.5 };
    }

    pub fn stop_music(&mut self, fade: f64) {
        if self.music.tune.is_some() {
            self.state.music = Music { tune: None, volume: 0.0, fade };
        }
    }

    pub fn start_loop(&mut self, new: SoundLoop) -> Result<(), &'static str> {
        self.stop_loop(&new.id);
        if self.loops.len() == MOST_LOOPS {
            return Err("more sounds would loop at once than the limit, 32; give each an `id`, and stop it");
        }
        self.state.loops.push(new);
        Ok(())
    }

    /// Changes the voicing of a loop, and returns whether there is one with this id.
    pub fn set_loop(&mut self, id: &str, changes: [Option<f64>; 3]) -> bool {
        let found = self.state.loops.iter_mut().find(|sound| &*sound.id == id);
        found.map(|sound| sound.voicing = sound.voicing.with(changes)).is_some()
    }

    pub fn stop_loop(&mut self, id: &str) {
        self.state.loops.retain(|sound| &*sound.id != id);
    }
}
