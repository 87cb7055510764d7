//! Turns the scripts' cues and music into a stream of samples.

use std::rc::Rc;
use std::sync::mpsc::{Sender, channel};

use bytes::Bytes;
use rodio::conversions::{ChannelCountConverter, SampleRateConverter};
use rodio::{ChannelCount, SampleRate};

use super::mix::{CHANNELS, Mix, MixCommand, SAMPLE_RATE};
use super::synth;
use super::voice::{Stream, Voice};
use crate::output::{Cue, Music, SoundLoop, Tune, Voicing};
use crate::pack::sound::Samples;
use crate::pack::{Asset, AssetKind, Sources, sound};

/// The most sounds that one batch of cues may start. More would only be noise.
const MOST_AT_ONCE: usize = 12;
/// A looped file of up to this many samples is decoded only once, since opening it costs more than playing it.
const SHORT_LOOP: usize = 1 << 14;

/// A tune with the bytes of its file, which a save may replace.
type Playing = (Rc<Tune>, Option<Bytes>);

/// Sends sounds and music to a `Mix`. The default value is muted.
#[derive(Default)]
pub struct Audio {
    commands: Option<Sender<MixCommand>>,
    tune: Option<Playing>,
    /// The loops that the mix plays, each as it was last told and with the bytes of its file.
    loops: Vec<(SoundLoop, Option<Bytes>)>,
    volumes: (f32, f32),
}

fn bytes_of(sources: &Sources, key: &str) -> Option<Bytes> {
    let Ok(Asset::Sound(bytes)) = sources.files.get(key)?.asset(AssetKind::Sound) else { return None };
    Some(bytes.clone())
}

/// Converts samples to the mix's rate and channels.
fn converted(samples: impl Iterator<Item = f32> + Send + 'static, channels: ChannelCount, rate: SampleRate) -> Stream {
    // `UniformSourceIterator` would take the empty first packet of a Vorbis file for its end.
    let resampled = SampleRateConverter::new(samples, rate, SAMPLE_RATE, channels);
    Box::new(ChannelCountConverter::new(resampled, channels, CHANNELS))
}

fn decoded(bytes: Bytes) -> Option<Stream> {
    sound::decode(bytes).map(|Samples { channels, rate, all }| converted(all, channels, rate))
}

fn is_same_file(a: &Option<Bytes>, b: &Option<Bytes>) -> bool {
    a.as_ref().zip(b.as_ref()).is_none_or(|(a, b)| a.as_ptr() == b.as_ptr() || a == b)
}

/// Returns a sound that loops forever. The repeats are joined before they are resampled, so that the loop point is
/// seamless.
pub(super) fn looped(bytes: Bytes) -> Option<Stream> {
    let Samples { channels, rate, all } = sound::decode(bytes.clone())?;
    let start: Vec<f32> = all.take(SHORT_LOOP).collect();
    if start.len() < SHORT_LOOP {
        return Some(converted((0..start.len()).cycle().map(move |at| start[at]), channels, rate));
    }
    let once = move || {
        let mut samples = sound::decode(bytes.clone())?.all.peekable();
        samples.peek().is_some().then_some(samples)
    };
    Some(converted(std::iter::from_fn(once).flatten(), channels, rate))
}

fn in_stereo(samples: impl Iterator<Item = f32> + Send + 'static) -> Stream {
    Box::new(samples.flat_map(|sample| [sample; 2]))
}

impl Audio {
    /// Returns a new `Audio` and the mix that it plays into.
    pub fn new() -> (Self, Mix) {
        let (commands, inbox) = channel();
        (Self { commands: Some(commands), ..Self::default() }, Mix::new(inbox))
    }

    fn send(&mut self, command: MixCommand) {
        self.commands.take_if(|commands| commands.send(command).is_err());
    }

    pub fn play(&mut self, cues: &[Cue], sources: &Sources) {
        let mut started: Vec<&Cue> = Vec::new();
        for cue in cues {
            let command = match cue {
                _ if self.commands.is_none() => return,
                Cue::Set(id, changes) => MixCommand::Set(id.to_string(), *changes),
                Cue::Stop(id, fade) => MixCommand::Stop(id.to_string(), *fade as f32),
                _ if started.len() == MOST_AT_ONCE || started.contains(&cue) => continue,
                &Cue::Tone(tone, pan) => {
                    let voicing = Voicing { pan, ..Voicing::PLAIN };
                    MixCommand::Play(Voice::new(in_stereo(synth::tone(tone)), voicing, false), None)
                }
                Cue::Play { path, voicing, id } => match bytes_of(sources, path).and_then(decoded) {
                    Some(stream) => {
                        MixCommand::Play(Voice::new(stream, *voicing, false), id.as_deref().map(String::from))
                    }
                    None => continue,
                },
                _ => continue,
            };
            if let Cue::Stop(id, _) | Cue::Play { id: Some(id), .. } = cue {
                self.loops.retain(|(sound, _)| sound.id != *id);
            }
            started.extend(matches!(command, MixCommand::Play(..)).then_some(cue));
            self.send(command);
        }
    }

    /// Starts, changes and ends loops to match a game's. Unless the game `is_running`, only a screen's are heard.
    pub fn follow_loops(&mut self, wanted: &[SoundLoop], sources: &Sources, is_running: bool) {
        let mut before = std::mem::take(&mut self.loops);
        for mut sound in wanted.iter().cloned() {
            if self.commands.is_none() {
                return;
            }
            sound.voicing.volume *= f64::from(is_running || sound.is_of_screen);
            let (id, voicing, bytes) = (sound.id.to_string(), sound.voicing, bytes_of(sources, &sound.path));
            let known = before.iter().position(|(known, _)| known.id == sound.id).map(|at| before.remove(at));
            match known.filter(|(known, file)| known.path == sound.path && is_same_file(file, &bytes)) {
                Some((known, _)) if known.voicing == voicing => {}
                Some(_) => self.send(MixCommand::Set(id, [voicing.volume, voicing.pitch, voicing.pan].map(Some))),
                None => {
                    let stream = bytes.clone().and_then(looped).unwrap_or_else(|| Box::new(std::iter::empty()));
                    self.send(MixCommand::Play(Voice::new(stream, voicing, true), Some(id)));
                }
            }
            self.loops.push((sound, bytes));
        }
        before.into_iter().for_each(|(sound, _)| self.send(MixCommand::EndLoop(sound.id.to_string())));
    }

    /// Starts or stops the music and sets the volumes, so that they match the arguments.
    pub fn follow(&mut self, music: &Music, sources: &Sources, effects_volume: f32, music_volume: f32) {
        let bytes = |tune: &Tune| if let Tune::File(key) = tune { bytes_of(sources, key) } else { None };
        let wanted = music.tune.clone().map(|tune| (tune.clone(), bytes(&tune)));
        let is_playing = match (&wanted, &self.tune) {
            (Some(a), Some(b)) => a.0 == b.0 && is_same_file(&a.1, &b.1),
            (a, b) => a.is_none() && b.is_none(),
        };
        if !is_playing {
            let voice = wanted.as_ref().and_then(|(tune, bytes)| match &**tune {
                Tune::Song(tracks) => Some(in_stereo(synth::song(tracks))),
                Tune::File(_) => bytes.clone().and_then(looped),
            });
            self.send(MixCommand::Music(voice, music.fade as f32));
        }
        self.tune = wanted;
        let volumes =
            (effects_volume, if self.tune.is_some() { music_volume * music.volume as f32 } else { self.volumes.1 });
        if std::mem::replace(&mut self.volumes, volumes) != volumes {
            self.send(MixCommand::Volumes(volumes.0, volumes.1));
        }
    }
}
