//! Turns the scripts' cues and music into a stream of samples.

use std::rc::Rc;
use std::sync::mpsc::{Sender, channel};

use bytes::Bytes;
use rodio::conversions::{ChannelCountConverter, SampleRateConverter};
use rodio::{ChannelCount, SampleRate};

use super::mix::{CHANNELS, Mix, MixCommand, SAMPLE_RATE, Voice};
use super::synth;
use crate::output::{Cue, Music, Tune};
use crate::pack::sound::Samples;
use crate::pack::{Asset, AssetKind, Sources, sound};

/// The most sounds that one batch of cues may start. More would only be noise.
const MOST_AT_ONCE: usize = 12;

/// A tune with the bytes of its file, which a save may replace.
type Playing = (Rc<Tune>, Option<Bytes>);

/// Sends sounds and music to a `Mix`. The default value is muted.
#[derive(Default)]
pub struct Audio {
    commands: Option<Sender<MixCommand>>,
    tune: Option<Playing>,
    volumes: (f32, f32),
}

fn bytes_of(sources: &Sources, key: &str) -> Option<Bytes> {
    let Ok(Asset::Sound(bytes)) = sources.files.get(key)?.asset(AssetKind::Sound) else { return None };
    Some(bytes.clone())
}

/// Converts samples to the mix's rate and channels.
fn converted(samples: impl Iterator<Item = f32> + Send + 'static, channels: ChannelCount, rate: SampleRate) -> Voice {
    // `UniformSourceIterator` would take the empty first packet of a Vorbis file for its end.
    let resampled = SampleRateConverter::new(samples, rate, SAMPLE_RATE, channels);
    Box::new(ChannelCountConverter::new(resampled, channels, CHANNELS))
}

fn decoded(bytes: Bytes, pitch: f32) -> Option<Voice> {
    let Samples { channels, rate, all } = sound::decode(bytes)?;
    Some(converted(all, channels, SampleRate::new((rate.get() as f32 * pitch) as u32).unwrap_or(SampleRate::MIN)))
}

/// Returns a sound that loops forever. The repeats are joined before they are resampled, so that the loop point is
/// seamless.
fn looped(bytes: Bytes) -> Option<Voice> {
    let Samples { channels, rate, .. } = sound::decode(bytes.clone())?;
    let once = move || {
        let mut samples = sound::decode(bytes.clone())?.all.peekable();
        samples.peek().is_some().then_some(samples)
    };
    Some(converted(std::iter::from_fn(once).flatten(), channels, rate))
}

fn in_stereo(samples: impl Iterator<Item = f32> + Send + 'static) -> Voice {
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
            if let Some(voice) = voice {
                self.send(MixCommand::Play(voice));
            }
        }
    }

    /// Starts or stops the music and sets the volumes, so that they match the arguments.
    pub fn follow(&mut self, music: &Music, sources: &Sources, effects_volume: f32, music_volume: f32) {
        let bytes = |tune: &Tune| if let Tune::File(key) = tune { bytes_of(sources, key) } else { None };
        let wanted = music.tune.clone().map(|tune| (tune.clone(), bytes(&tune)));
        let is_playing = match (&wanted, &self.tune) {
            (Some(a), Some(b)) => {
                a.0 == b.0 && a.1.as_ref().zip(b.1.as_ref()).is_none_or(|(a, b)| a.as_ptr() == b.as_ptr() || a == b)
            }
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

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::pack::File;

    /// Returns a WAV file that holds a tenth of a second at a steady level of one half.
    fn wav() -> Vec<u8> {
        let header =
            b"RIFF\x64\x06\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x80\x3e\0\0\x02\0\x10\0data\x40\x06\0\0";
        [header.as_slice(), &[0, 0x40].repeat(800)].concat()
    }

    fn rig_with(key: &str, bytes: Vec<u8>) -> (Audio, Mix, Sources) {
        let ((audio, mix), mut sources) = (Audio::new(), Sources::default());
        sources.files.insert(key.into(), Arc::new(File::new(key.into(), None, Ok(bytes.into()), false)));
        (audio, mix, sources)
    }

    fn rig() -> (Audio, Mix, Sources) {
        rig_with("assets/a.wav", wav())
    }

    fn samples(mix: &mut Mix, seconds: f32) -> Vec<f32> {
        std::iter::repeat_with(|| mix.block()).flatten().take((seconds * 88_200.0) as usize).collect()
    }

    /// Returns the mean level over the next `seconds`.
    fn level(mix: &mut Mix, seconds: f32) -> f32 {
        samples(mix, seconds).iter().sum::<f32>() / (seconds * 88_200.0)
    }

    /// Returns the pitch and the peak level of the left or the right channel.
    fn heard(samples: &[f32], channel: usize) -> (f32, f32) {
        let own: Vec<f32> = samples.iter().skip(channel).step_by(2).copied().collect();
        let rises = own.windows(2).filter(|pair| pair[0] < 0.1 && pair[1] >= 0.1).count();
        (rises as f32 * 44_100.0 / own.len() as f32, own.into_iter().fold(0.0, f32::max))
    }

    /// Each file is a quarter of a second of 440 Hz at half the full level.
    #[test]
    fn every_format_is_heard_as_an_effect_and_as_looping_music() {
        let files: Vec<_> = std::fs::read_dir("tests/sounds").unwrap().map(|entry| entry.unwrap().path()).collect();
        assert_eq!(files.len(), 8);
        for path in files {
            let key = format!("assets/{}", path.file_name().unwrap().display());
            let (mut audio, mut mix, sources) = rig_with(&key, std::fs::read(&path).unwrap());
            audio.follow(&Music::default(), &sources, 1.0, 1.0);
            audio.play(&[Cue::Play { path: key.as_str().into(), volume: 1.0, pitch: 1.0 }], &sources);
            let once = samples(&mut mix, 0.5);
            for (hertz, peak) in [0, 1].map(|channel| heard(&once[4410..17_640], channel)) {
                assert!((hertz - 440.0).abs() < 10.0 && (0.4..0.55).contains(&peak), "{key}: {hertz} Hz at {peak}");
            }
            assert_eq!(heard(&once[35_280..], 0), (0.0, 0.0), "{key}");
            let tune = Some(Rc::new(Tune::File(key.as_str().into())));
            audio.follow(&Music { tune, volume: 1.0, fade: 0.0 }, &sources, 1.0, 1.0);
            let (hertz, peak) = heard(&samples(&mut mix, 3.0)[88_200..], 0);
            assert!((340.0..450.0).contains(&hertz) && peak > 0.4, "{key} as music: {hertz} Hz at {peak}");
        }
    }

    #[test]
    fn a_loop_is_as_long_as_its_file() {
        for name in ["mono.ogg", "stereo.ogg", "tone.flac", "pcm.wav"] {
            let bytes = Bytes::from(std::fs::read(format!("tests/sounds/{name}")).unwrap());
            let Samples { channels, rate, all } = sound::decode(bytes.clone()).unwrap();
            assert!((all.count() / usize::from(channels.get())).abs_diff(rate.get() as usize / 4) <= 1, "{name}");
            let samples: Vec<f32> = looped(bytes).unwrap().take(20 * 88_200).collect();
            assert!((heard(&samples, 0).0 - 440.0).abs() < 0.2, "{name}: {:?}", heard(&samples, 0));
        }
    }

    #[test]
    fn a_wav_with_a_padded_format_or_a_wrong_size_is_heard() {
        let (plain, size) = (wav(), |bytes: u32| bytes.to_le_bytes());
        let padded = [b"RIFF", &size(1640)[..], b"WAVEfmt ", &size(20), &plain[20..36], &[0; 4], &plain[36..]].concat();
        for bytes in
            [padded, [b"RIFF", &size(1628)[..], &plain[8..]].concat(), [b"RIFF", &size(0)[..], &plain[8..]].concat()]
        {
            let (mut audio, mut mix, sources) = rig_with("assets/a.wav", bytes);
            audio.follow(&Music::default(), &sources, 1.0, 1.0);
            audio.play(&[Cue::Play { path: "assets/a.wav".into(), volume: 1.0, pitch: 1.0 }], &sources);
            assert!((level(&mut mix, 0.1) - 0.5_f32.tanh()).abs() < 0.01);
        }
    }

    #[test]
    fn every_sound_of_the_platformer_is_heard() {
        let sources = crate::pack::Pack::open(Some("examples/platformer".as_ref()), &[]).unwrap().scan();
        let peaks = sources.assets(AssetKind::Sound).map(|(key, _)| {
            let (mut audio, mut mix) = Audio::new();
            audio.follow(&Music::default(), &sources, 1.0, 1.0);
            audio.play(&[Cue::Play { path: key.into(), volume: 1.0, pitch: 1.0 }], &sources);
            heard(&samples(&mut mix, 0.5), 0).1 > 0.1
        });
        assert_eq!(peaks.collect::<Vec<_>>(), [true; 4]);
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
