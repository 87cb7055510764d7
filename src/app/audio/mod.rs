//! Sound. Without a device everything here does nothing, and says nothing.

mod mix;
mod synth;

use std::io::Cursor;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{Sender, channel};

use mix::{CHANNELS, Command, Mix, SAMPLE_RATE, Voice};
use rodio::Source;
use rodio::source::UniformSourceIterator;

use crate::pack::{Asset, AssetKind, Sources};
use crate::script::output::{Cue, Music, Tune};

/// More sounds than this at one moment are only noise.
const MOST_AT_ONCE: usize = 12;

/// A tune with the bytes of its file, which a save may replace.
type Playing = (Rc<Tune>, Option<Arc<[u8]>>);

#[derive(Default)]
pub struct Audio {
    commands: Option<Sender<Command>>,
    tune: Option<Playing>,
    volumes: (f32, f32),
}

fn open_device(mix: Mix) -> Option<()> {
    // ALSA would print a page about each device that it lacks.
    #[cfg(target_os = "linux")]
    let _quiet = alsa::Output::local_error_handler();
    let builder = rodio::DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(|_| {});
    let mut sink = builder.open_sink_or_fallback().ok()?;
    sink.log_on_drop(false);
    sink.mixer().add(mix);
    loop {
        std::thread::park();
    }
}

fn bytes_of(sources: &Sources, key: &str) -> Option<Arc<[u8]>> {
    let Ok(Asset::Sound(bytes)) = sources.files.get(key)?.asset(AssetKind::Sound) else { return None };
    Some(bytes.clone())
}

fn decoded(bytes: Arc<[u8]>, pitch: f32) -> Option<Voice> {
    let decoder = rodio::Decoder::new(Cursor::new(bytes)).ok()?;
    Some(Box::new(UniformSourceIterator::new(decoder.speed(pitch), CHANNELS, SAMPLE_RATE)))
}

fn looped(bytes: Arc<[u8]>) -> Voice {
    let once = move || {
        let mut samples = decoded(bytes.clone(), 1.0)?.peekable();
        samples.peek().is_some().then_some(samples)
    };
    Box::new(std::iter::from_fn(once).flatten())
}

fn in_stereo(samples: impl Iterator<Item = f32> + Send + 'static) -> Voice {
    Box::new(samples.flat_map(|sample| [sample; 2]))
}

impl Audio {
    /// The device is opened on another thread, since that can take longer than all the rest of the start.
    pub fn open() -> Self {
        let (commands, inbox) = channel();
        std::thread::spawn(move || open_device(Mix::new(inbox)));
        Self { commands: Some(commands), ..Self::default() }
    }

    fn send(&mut self, command: Command) {
        self.commands.take_if(|commands| commands.send(command).is_err());
    }

    pub fn play(&mut self, cues: &[Cue], sources: &Sources) {
        let mut played: Vec<&Cue> = Vec::new();
        for cue in cues.iter().filter(|cue| matches!(cue, Cue::Tone(_) | Cue::Play { .. })) {
            if self.commands.is_none() || played.len() == MOST_AT_ONCE || played.contains(&cue) {
                continue;
            }
            played.push(cue);
            let voice = match *cue {
                Cue::Tone(tone) => Some(in_stereo(synth::tone(tone))),
                Cue::Play { ref path, volume, pitch } => bytes_of(sources, path)
                    .and_then(|bytes| decoded(bytes, pitch as f32))
                    .map(|voice| Box::new(voice.map(move |sample| sample * volume as f32)) as Voice),
                _ => None,
            };
            voice.into_iter().for_each(|voice| self.send(Command::Play(voice)));
        }
    }

    /// Brings what is playing into line with what should be.
    pub fn follow(&mut self, music: &Music, sources: &Sources, effects_volume: f32, music_volume: f32) {
        let bytes = |tune: &Tune| if let Tune::File(key) = tune { bytes_of(sources, key) } else { None };
        let wanted = music.tune.clone().map(|tune| (tune.clone(), bytes(&tune)));
        let is_playing = match (&wanted, &self.tune) {
            (Some(a), Some(b)) => {
                a.0 == b.0 && a.1.as_ref().zip(b.1.as_ref()).is_none_or(|(a, b)| Arc::ptr_eq(a, b) || a == b)
            }
            (a, b) => a.is_none() && b.is_none(),
        };
        if !is_playing {
            let voice = wanted.as_ref().and_then(|(tune, bytes)| match &**tune {
                Tune::Song(tracks) => Some(in_stereo(synth::song(tracks))),
                Tune::File(_) => bytes.clone().map(looped),
            });
            self.send(Command::Music(voice, music.fade as f32));
        }
        self.tune = wanted;
        let volumes =
            (effects_volume, if self.tune.is_some() { music_volume * music.volume as f32 } else { self.volumes.1 });
        if std::mem::replace(&mut self.volumes, volumes) != volumes {
            self.send(Command::Volumes(volumes.0, volumes.1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pack::File;

    /// A tenth of a second at a steady level of one half.
    fn wav() -> Vec<u8> {
        let header =
            b"RIFF\x64\x06\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x80\x3e\0\0\x02\0\x10\0data\x40\x06\0\0";
        [header.as_slice(), &[0, 0x40].repeat(800)].concat()
    }

    fn rig() -> (Audio, Mix, Sources) {
        let ((commands, inbox), mut sources) = (channel(), Sources::default());
        sources.files.insert("assets/a.wav".into(), Arc::new(File::new("a.wav".into(), None, Ok(wav()), false)));
        (Audio { commands: Some(commands), ..Audio::default() }, Mix::new(inbox), sources)
    }

    /// The mean level over the next seconds.
    fn level(mix: &mut Mix, seconds: f32) -> f32 {
        let count = (seconds * 88_200.0) as usize;
        mix.take(count).sum::<f32>() / count as f32
    }

    #[test]
    fn music_loops_and_fades() {
        let (mut audio, mut mix, sources) = rig();
        audio.follow(
            &Music { tune: Some(Rc::new(Tune::File("assets/a.wav".into()))), volume: 1.0, fade: 0.0 },
            &sources,
            1.0,
            1.0,
        );
        level(&mut mix, 1.0);
        assert!((level(&mut mix, 1.0) - 0.5_f32.tanh()).abs() < 0.03);
        audio.follow(&Music { tune: None, volume: 0.0, fade: 0.5 }, &sources, 1.0, 1.0);
        assert!((0.2..0.3).contains(&level(&mut mix, 0.52)));
        assert_eq!(level(&mut mix, 0.1), 0.0);
    }

    #[test]
    fn a_file_plays_once_at_its_volume_and_pitch() {
        let (mut audio, mut mix, sources) = rig();
        audio.follow(&Music::default(), &sources, 1.0, 1.0);
        audio.play(&vec![Cue::Play { path: "assets/a.wav".into(), volume: 0.5, pitch: 2.0 }; 5], &sources);
        assert!((level(&mut mix, 0.1) - 0.125).abs() < 0.015);
        assert_eq!(level(&mut mix, 0.1), 0.0);
    }
}
