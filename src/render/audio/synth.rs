//! Makes the samples of tones and songs.

use crate::output::{Tone, Track, Wave};

pub const RATE: u32 = 44_100;
const ATTACK: f64 = 0.004;

fn samples_in(seconds: f64) -> u64 {
    (seconds * f64::from(RATE)).round() as u64
}

/// A tone's samples, from its start and without its delay.
struct Note {
    tone: Tone,
    at: u64,
    phase: f64,
    noise: u32,
    /// The wave after a low-pass filter, which softens its corners.
    smoothed: f64,
}

impl Note {
    fn new(tone: Tone) -> Self {
        Self { tone, at: 0, phase: 0.0, noise: 0x9e37_79b9, smoothed: 0.0 }
    }
}

impl Iterator for Note {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let (tone, seconds) = (&self.tone, self.at as f64 / f64::from(RATE));
        if self.at >= samples_in(tone.duration) {
            return None;
        }
        self.at += 1;
        let progress = seconds / tone.duration;
        let hertz = if tone.to == tone.from { tone.from } else { tone.from * (tone.to / tone.from).powf(progress) };
        let before = self.phase;
        self.phase = (before + hertz / f64::from(RATE)).fract();
        let level = match tone.wave {
            Wave::Sine => (self.phase * std::f64::consts::TAU).sin(),
            Wave::Triangle => 4.0 * (self.phase - 0.5).abs() - 1.0,
            Wave::Square => 0.7_f64.copysign(0.5 - self.phase),
            Wave::Saw => 1.6 * self.phase - 0.8,
            Wave::Noise => {
                if (before * 4.0) as u8 != (self.phase * 4.0) as u8 {
                    self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                }
                f64::from(self.noise >> 16) / 32_768.0 - 1.0
            }
        };
        self.smoothed += (level - self.smoothed) * 0.5;
        Some((self.smoothed * tone.volume * (seconds / ATTACK).min(1.0) * (1.0 - progress).powf(1.3)) as f32)
    }
}

pub fn tone(tone: Tone) -> impl Iterator<Item = f32> + Send {
    std::iter::repeat_n(0.0, samples_in(tone.delay) as usize).chain(Note::new(tone))
}

/// Loops a track forever. Each note's start is rounded separately, so that tracks of any length stay in sync.
fn looped(track: Track) -> impl Iterator<Item = f32> + Send {
    let (mut played, mut sounding) = (0, None::<Note>);
    (0..).map(move |now: u64| {
        if let Some(next) = track.notes.get(played % track.notes.len().max(1))
            && now >= samples_in((played / track.notes.len()) as f64 * track.length + next.delay)
        {
            (played, sounding) = (played + 1, Some(Note::new(*next)));
        }
        sounding.as_mut().and_then(Note::next).unwrap_or(0.0)
    })
}

pub fn song(tracks: &[Track]) -> impl Iterator<Item = f32> + Send + use<> {
    let mut tracks: Vec<_> = tracks.iter().cloned().map(looped).collect();
    std::iter::repeat_with(move || tracks.iter_mut().filter_map(Iterator::next).sum())
}

#[cfg(test)]
mod tests {
    use super::*;

    const A: Tone = Tone { wave: Wave::Sine, from: 440.0, to: 440.0, duration: 1.0, delay: 0.0, volume: 0.5 };

    #[test]
    fn a_tone_has_its_pitch_length_and_no_click() {
        let samples: Vec<f32> = tone(A).collect();
        assert_eq!(samples.len(), RATE as usize);
        assert!(samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count().abs_diff(440) <= 1);
        assert!(samples[0].abs() < 1e-3 && samples[samples.len() - 1].abs() < 1e-3);
        assert!((0.45..=0.5).contains(&samples.iter().copied().fold(0.0, f32::max)));
    }

    #[test]
    fn a_song_repeats_with_its_rests() {
        let track = Track { notes: vec![Tone { duration: 0.25, ..A }], length: 0.5 };
        let samples: Vec<f32> = song(&[track, Track { notes: Vec::new(), length: 0.0 }]).take(RATE as usize).collect();
        let (first, second) = samples.split_at(RATE as usize / 2);
        assert_eq!(first, second);
        assert!(
            first[1000..1100].iter().any(|sample| *sample > 0.3) && first[12_000..].iter().all(|sample| *sample == 0.0)
        );
    }
}
