//! Tests the samples that reach the sound device.

use std::sync::Arc;

use bytes::Bytes;
use std::rc::Rc;

use super::cues::looped;
use super::{Audio, Mix};
use crate::output::{Cue, Music, SoundLoop, Tone, Tune, Voicing, Wave};
use crate::pack::sound::Samples;
use crate::pack::{AssetKind, File, Sources, sound};

/// Returns a WAV file that holds a tenth of a second at a steady level of one half.
fn wav() -> Vec<u8> {
    let header = b"RIFF\x64\x06\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x80\x3e\0\0\x02\0\x10\0data\x40\x06\0\0";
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
        audio.play(&[Cue::Play { path: key.as_str().into(), voicing: Voicing::PLAIN, id: None }], &sources);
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
        let mut endless = looped(bytes).unwrap();
        let samples: Vec<f32> = (0..20 * 88_200).map(|_| endless.next().unwrap()).collect();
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
        audio.play(&[Cue::Play { path: "assets/a.wav".into(), voicing: Voicing::PLAIN, id: None }], &sources);
        assert!((level(&mut mix, 0.1) - 0.5_f32.tanh()).abs() < 0.01);
    }
}

#[test]
fn every_sound_of_the_platformer_is_heard() {
    let sources = crate::pack::Pack::open(Some("examples/platformer".as_ref()), &[]).unwrap().scan();
    let peaks = sources.assets(AssetKind::Sound).map(|(key, _)| {
        let (mut audio, mut mix) = Audio::new();
        audio.follow(&Music::default(), &sources, 1.0, 1.0);
        audio.play(&[Cue::Play { path: key.into(), voicing: Voicing::PLAIN, id: None }], &sources);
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
    audio.play(
        &vec![
            Cue::Play {
                path: "assets/a.wav".into(),
                voicing: Voicing { volume: 0.5, pitch: 2.0, pan: 0.0 },
                id: None
            };
            5
        ],
        &sources,
    );
    assert!((level(&mut mix, 0.1) - 0.125).abs() < 0.015);
    assert_eq!(level(&mut mix, 0.1), 0.0);
}

fn tone_rig(name: &str) -> (Audio, Mix, Sources) {
    let (mut audio, mix, sources) = rig_with("assets/a.wav", std::fs::read(format!("tests/sounds/{name}")).unwrap());
    audio.follow(&Music::default(), &sources, 1.0, 1.0);
    (audio, mix, sources)
}

fn hum(voicing: Voicing) -> [SoundLoop; 1] {
    [SoundLoop { id: "hum".into(), path: "assets/a.wav".into(), voicing, is_of_screen: false }]
}

fn peaks(mix: &mut Mix, seconds: f32) -> [f32; 2] {
    let samples = samples(mix, seconds);
    [0, 1].map(|channel| heard(&samples, channel).1)
}

#[test]
fn a_pan_turns_the_other_side_down() {
    let tone = Tone { wave: Wave::Sine, from: 440.0, to: 440.0, duration: 1.0, delay: 0.0, volume: 0.2 };
    for (pan, shares) in [(-1.0, [1.0, 0.0]), (0.0, [1.0, 1.0]), (0.5, [0.5, 1.0]), (7.0, [0.0, 1.0])] {
        let file =
            Cue::Play { path: "assets/a.wav".into(), voicing: Voicing { volume: 0.4, pitch: 1.0, pan }, id: None };
        for cue in [file, Cue::Tone(tone, pan)] {
            let (mut audio, mut mix, sources) = tone_rig("pcm.wav");
            audio.play(&[cue], &sources);
            let peaks = peaks(&mut mix, 0.1);
            assert!((0..2).all(|side| (peaks[side] - 0.2 * shares[side]).abs() < 0.01), "{pan}: {peaks:?}");
        }
    }
}

/// A sine of 440 Hz at half the full level moves by at most 0.032 from one sample to the next.
#[test]
fn a_loop_has_no_gap_or_click_while_it_repeats_changes_pauses_and_stops() {
    for name in ["pcm.wav", "tone.flac", "stereo.ogg"] {
        let ((mut audio, mut mix, sources), mut all) = (tone_rig(name), Vec::new());
        let mut play = |loops: &[SoundLoop], is_running| {
            audio.follow_loops(loops, &sources, is_running);
            let played: Vec<f32> = (0..700).flat_map(|_| mix.block()).collect();
            all.extend(played.iter().step_by(2));
            let windows = played[2000..].chunks_exact(300).map(|window| heard(window, 0).1);
            (heard(&played[2000..], 0).0.round(), windows.fold(f32::MAX, f32::min))
        };
        assert!(matches!(play(&hum(Voicing::PLAIN), true), (439.0..=441.0, 0.4..)), "{name}");
        assert!(matches!(play(&hum(Voicing { volume: 0.5, pitch: 1.5, pan: 0.0 }), true), (659.0..=661.0, 0.2..0.26)));
        assert_eq!(play(&hum(Voicing::PLAIN), false), (0.0, 0.0));
        assert!(matches!(play(&hum(Voicing::PLAIN), true), (439.0..=441.0, 0.4..)));
        assert_eq!(play(&[], true), (0.0, 0.0));
        let steepest = all.windows(2).map(|pair: &[f32]| (pair[1] - pair[0]).abs()).fold(0.0, f32::max);
        assert!(steepest < 0.07, "{name}: {steepest}");
    }
}

#[test]
fn a_loop_fades_out_over_the_time_that_stop_gives() {
    let (mut audio, mut mix, sources) = tone_rig("pcm.wav");
    audio.follow_loops(&hum(Voicing { volume: 0.4, ..Voicing::PLAIN }), &sources, true);
    samples(&mut mix, 0.1);
    audio.play(&[Cue::Stop("hum".into(), 1.0)], &sources);
    audio.follow_loops(&[], &sources, true);
    let quarters = [0; 5].map(|_| (peaks(&mut mix, 0.2554)[0] * 100.0).round());
    assert_eq!(quarters, [20.0, 15.0, 10.0, 5.0, 0.0]);
}

#[test]
fn an_id_sets_replaces_and_stops_a_sound_and_no_crowd_ends_a_loop() {
    let (mut audio, mut mix, sources) = rig();
    let play = |volume| Cue::Play {
        path: "assets/a.wav".into(),
        voicing: Voicing { volume, pitch: 0.1, pan: 0.0 },
        id: Some("a".into()),
    };
    audio.follow(&Music::default(), &sources, 1.0, 1.0);
    let mut settled = |audio: &mut Audio, cues: &[Cue]| {
        audio.play(cues, &sources);
        samples(&mut mix, 0.02);
        (level(&mut mix, 0.02) * 100.0).round()
    };
    assert_eq!(settled(&mut audio, &[play(0.4)]), 20.0);
    assert_eq!(settled(&mut audio, &[play(0.2)]), 10.0);
    assert_eq!(settled(&mut audio, &[Cue::Set("a".into(), [Some(0.1), None, None])]), 5.0);
    assert_eq!(settled(&mut audio, &[Cue::Stop("a".into(), 0.0)]), 0.0);

    audio.follow_loops(&hum(Voicing { volume: 0.2, ..Voicing::PLAIN }), &sources, true);
    let silence = Tone { wave: Wave::Sine, from: 440.0, to: 440.0, duration: 9.0, delay: 0.0, volume: 0.0 };
    assert!((0..40).all(|_| settled(&mut audio, &[Cue::Tone(silence, 0.0)]) == 10.0));
}
