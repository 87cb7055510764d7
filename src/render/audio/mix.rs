//! Sums every voice into the stream that the sound device plays.

use std::num::NonZero;
use std::sync::mpsc::Receiver;

use super::synth::RATE;

const MOST_VOICES: usize = 24;
const BLOCK: usize = 256;
pub const CHANNELS: NonZero<u16> = NonZero::new(2).unwrap();
pub const SAMPLE_RATE: NonZero<u32> = NonZero::new(RATE).unwrap();

/// A stream of interleaved left and right samples.
pub type Voice = Box<dyn Iterator<Item = f32> + Send>;

pub enum MixCommand {
    Play(Voice),
    /// Starts a tune or silence, and fades the previous tune out over the given number of seconds.
    Music(Option<Voice>, f32),
    /// Sets the volumes of the effects and of the music.
    Volumes(f32, f32),
}

pub struct Mix {
    commands: Receiver<MixCommand>,
    voices: Vec<Voice>,
    /// The tunes that are playing, each with its gain and the gain that it loses per sample.
    tunes: Vec<(Voice, f32, f32)>,
    volumes: (f32, f32),
    /// The music's smoothed volume. It ramps toward the set volume, so that a pause does not click.
    music_volume: f32,
}

impl Mix {
    pub fn new(commands: Receiver<MixCommand>) -> Self {
        Self { commands, voices: Vec::new(), tunes: Vec::new(), volumes: (0.0, 0.0), music_volume: 0.0 }
    }

    fn perform(&mut self, command: MixCommand) {
        match command {
            MixCommand::Play(voice) => {
                self.voices.drain(..self.voices.len().saturating_sub(MOST_VOICES - 1));
                self.voices.push(voice);
            }
            MixCommand::Music(tune, fade) => {
                self.tunes.drain(..self.tunes.len().saturating_sub(2));
                self.tunes
                    .iter_mut()
                    .for_each(|(.., loss)| *loss = loss.max(1.0 / (fade.max(0.01) * 2.0 * RATE as f32)));
                self.tunes.extend(tune.map(|tune| (tune, 1.0, 0.0)));
            }
            MixCommand::Volumes(effects, music) => self.volumes = (effects, music),
        }
    }

    fn catch_up(&mut self) {
        while let Ok(command) = self.commands.try_recv() {
            self.perform(command);
        }
    }

    /// Drops the pending sound effects. Call it while nothing consumes the samples, so that the effects do not all play
    /// late.
    pub fn drop_effects(&mut self) {
        self.catch_up();
        self.voices.clear();
    }

    /// Returns the next block of interleaved left and right samples.
    pub fn block(&mut self) -> Vec<f32> {
        self.catch_up();
        let (mut block, (effects, music)) = (vec![0.0; BLOCK], self.volumes);
        self.voices.retain_mut(|voice| {
            block.iter_mut().zip(voice).map(|(sum, sample)| *sum += sample * effects).count() == BLOCK
        });
        self.music_volume += (music - self.music_volume).clamp(-0.02, 0.02);
        // A tune is paused while the volume is 0.
        for (tune, gain, loss) in self.tunes.iter_mut().filter(|(.., loss)| self.music_volume > 0.0 || *loss > 0.0) {
            for (sum, sample) in block.iter_mut().zip(tune) {
                *gain = (*gain - *loss).max(0.0);
                *sum += sample * *gain * self.music_volume;
            }
        }
        self.tunes.retain(|(_, gain, _)| *gain > 0.0);
        block.iter_mut().for_each(|sum| *sum = if sum.is_finite() { sum.tanh() } else { 0.0 });
        block
    }
}
