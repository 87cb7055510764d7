//! A voice is one sound in the mix. Its volume, pitch and pan can change while it plays.

use super::synth::RATE;
use crate::output::Voicing;

/// A stream of interleaved left and right samples.
pub type Stream = Box<dyn Iterator<Item = f32> + Send>;

/// No gain changes faster than from 0 to 1 in this many seconds, since a jump would click.
const QUICKEST_FADE: f32 = 0.008;

pub struct Voice {
    stream: Stream,
    voicing: Voicing,
    /// The two frames of the stream between which the voice is, and how far it is from the first to the second.
    frames: [[f32; 2]; 2],
    position: f64,
    /// The gain of each side, which follows the voicing.
    gains: [f32; 2],
    /// What is left of the volume while the voice fades out, and how much of it goes with each frame.
    fade: (f32, f32),
    /// Whether it repeats. A loop fades in, and waits while its volume is 0.
    pub is_loop: bool,
}

/// The middle leaves both sides as they are, so that a sound without a pan is as loud as its file.
fn gains_of(Voicing { volume, pan, .. }: Voicing) -> [f32; 2] {
    [-pan, pan].map(|side| (volume * (1.0 + side).clamp(0.0, 1.0)) as f32)
}

impl Voice {
    pub fn new(stream: Stream, voicing: Voicing, is_loop: bool) -> Self {
        let gains = if is_loop { [0.0; 2] } else { gains_of(voicing) };
        Self { stream, voicing, frames: [[0.0; 2]; 2], position: 2.0, gains, fade: (1.0, 0.0), is_loop }
    }

    pub fn set(&mut self, changes: [Option<f64>; 3]) {
        self.voicing = self.voicing.with(changes);
    }

    pub fn stop(&mut self, seconds: f32) {
        self.fade.1 = self.fade.1.max(1.0 / (seconds.max(QUICKEST_FADE) * RATE as f32));
    }

    pub fn is_stopping(&self) -> bool {
        self.fade.1 > 0.0
    }

    /// Adds the next samples to a block. Returns `None` once the voice has ended.
    pub fn mix_into(&mut self, block: &mut [f32], master: f32) -> Option<()> {
        let (wanted, step) = (gains_of(self.voicing), 1.0 / (QUICKEST_FADE * RATE as f32));
        if self.is_loop && self.gains == [0.0; 2] && wanted == [0.0; 2] {
            return (!self.is_stopping()).then_some(());
        }
        for frame in block.chunks_exact_mut(2) {
            while self.position >= 1.0 {
                self.frames = [self.frames[1], [self.stream.next()?, self.stream.next()?]];
                self.position -= 1.0;
            }
            self.fade.0 = Some(self.fade.0 - self.fade.1).filter(|left| *left > 0.0)?;
            for (side, sum) in frame.iter_mut().enumerate() {
                let [from, to] = self.frames.map(|frame| frame[side]);
                self.gains[side] = wanted[side].clamp(self.gains[side] - step, self.gains[side] + step);
                *sum += (from + (to - from) * self.position as f32) * self.gains[side] * self.fade.0 * master;
            }
            self.position += self.voicing.pitch;
        }
        Some(())
    }
}
