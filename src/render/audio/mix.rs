//! Sums every voice into the stream that the sound device plays.

use std::num::NonZero;
use std::sync::mpsc::Receiver;

use super::synth::RATE;
use super::voice::{Stream, Voice};

const MOST_VOICES: usize = 24;
const BLOCK: usize = 256;
pub const CHANNELS: NonZero<u16> = NonZero::new(2).unwrap();
pub const SAMPLE_RATE: NonZero<u32> = NonZero::new(RATE).unwrap();

pub enum MixCommand {
    /// Starts a voice, which replaces any other of the same id.
    Play(Voice, Option<String>),
    Set(String, [Option<f64>; 3]),
    /// Fades a voice out over the given number of seconds.
    Stop(String, f32),
    /// Ends a loop, but not a sound that has taken its id.
    EndLoop(String),
    /// Starts a tune or silence, and fades the previous tune out over the given number of seconds.
    Music(Option<Stream>, f32),
    /// Sets the volumes of the effects and of the music.
    Volumes(f32, f32),
}

pub struct Mix {
    commands: Receiver<MixCommand>,
    voices: Vec<(Voice, Option<String>)>,
    /// The tunes that are playing, each with its gain and the gain that it loses per sample.
    tunes: Vec<(Stream, f32, f32)>,
    volumes: (f32, f32),
    /// The music's smoothed volume. It ramps toward the set volume, so that a pause does not click.
    music_volume: f32,
}

impl Mix {
    pub fn new(commands: Receiver<MixCommand>) -> Self {
        Self { commands, voices: Vec::new(), tunes: Vec::new(), volumes: (0.0, 0.0), music_volume: 0.0 }
    }

    fn find(&mut self, id: &str) -> Option<&mut Voice> {
        let found = self.voices.iter_mut().find(|(voice, own)| own.as_deref() == Some(id) && !voice.is_stopping());
        found.map(|(voice, _)| voice)
    }

    fn perform(&mut self, command: MixCommand) {
        match command {
            MixCommand::Play(voice, id) => {
                if let Some(former) = id.as_deref().and_then(|id| self.find(id)) {
                    former.stop(0.0);
                }
                // The oldest sound makes room. A loop never does, since nothing would start it again.
                let may_go = |(voice, _): &(Voice, _)| !voice.is_loop || voice.is_stopping();
                if self.voices.iter().filter(|it| may_go(it)).count() >= MOST_VOICES {
                    self.voices.iter().position(may_go).map(|oldest| self.voices.remove(oldest));
                }
                self.voices.push((voice, id));
            }
            MixCommand::Set(id, changes) => _ = self.find(&id).map(|voice| voice.set(changes)),
            MixCommand::Stop(id, fade) => _ = self.find(&id).map(|voice| voice.stop(fade)),
            MixCommand::EndLoop(id) => _ = self.find(&id).filter(|voice| voice.is_loop).map(|voice| voice.stop(0.0)),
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
        self.voices.retain(|(voice, _)| voice.is_loop && !voice.is_stopping());
    }

    /// Returns the next block of interleaved left and right samples.
    pub fn block(&mut self) -> Vec<f32> {
        self.catch_up();
        let (mut block, (effects, music)) = (vec![0.0; BLOCK], self.volumes);
        self.voices.retain_mut(|(voice, _)| voice.mix_into(&mut block, effects).is_some());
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
