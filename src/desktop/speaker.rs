//! Plays the mix on the default audio device, and reopens the stream when that device appears, disappears or changes.
//! Without a device, the game is silent and reports no error.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use rodio::cpal;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{ErrorKind, SupportedBufferSize};

use crate::render::audio::{CHANNELS, Mix, SAMPLE_RATE};

/// A sound waits about this long in the device's buffer.
const BUFFERED: Duration = Duration::from_millis(10);
const CHECK_INTERVAL: Duration = Duration::from_millis(500);
/// A stream that has read no samples for this many checks counts as dead, even if it has reported no error.
const MOST_IDLE_CHECKS: u32 = 6;

/// The source that feeds the mix to one output stream.
struct MixSource {
    mix: Arc<Mutex<Mix>>,
    block: std::vec::IntoIter<f32>,
    idle_checks: Arc<AtomicU32>,
}

impl Iterator for MixSource {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.block.len() == 0 {
            _ = self.idle_checks.fetch_update(Relaxed, Relaxed, |checks| (checks < MOST_IDLE_CHECKS).then_some(0));
            self.block = self.mix.lock().ok()?.block().into_iter();
        }
        self.block.next()
    }
}

impl rodio::Source for MixSource {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> rodio::ChannelCount {
        CHANNELS
    }

    fn sample_rate(&self) -> rodio::SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

struct Speaker<Stream> {
    mix: Arc<Mutex<Mix>>,
    /// The open stream, its device's name, and the number of checks since it last read samples.
    playing: Option<(Stream, String, Arc<AtomicU32>)>,
}

impl<Stream> Speaker<Stream> {
    /// Opens a stream on the default device, unless a live one plays there.
    fn check_device(&mut self, device: Option<String>, open: impl FnOnce(MixSource) -> Option<Stream>) {
        self.playing.take_if(|(_, name, idle)| {
            Some(&*name) != device.as_ref() || idle.fetch_add(1, Relaxed) >= MOST_IDLE_CHECKS
        });
        if self.playing.is_none() {
            _ = self.mix.lock().map(|mut mix| mix.drop_effects());
            let idle_checks = Arc::new(AtomicU32::new(0));
            let source =
                MixSource { mix: self.mix.clone(), block: Default::default(), idle_checks: idle_checks.clone() };
            self.playing = device.and_then(|name| Some((open(source)?, name, idle_checks)));
        }
    }
}

fn open(device: cpal::Device, source: MixSource) -> Option<rodio::MixerDeviceSink> {
    let idle_checks = source.idle_checks.clone();
    let on_error = move |error: cpal::Error| {
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied) {
            idle_checks.store(MOST_IDLE_CHECKS, Relaxed);
        }
    };
    // The device holds two periods. rodio's own are 50 ms long, which a player hears as lag.
    let config = device.default_output_config().ok()?;
    let least = if let SupportedBufferSize::Range { min, .. } = config.buffer_size() { *min } else { 0 };
    let period = ((config.sample_rate() as f32 * BUFFERED.as_secs_f32() / 2.0) as u32).next_power_of_two().max(least);
    let builder = rodio::DeviceSinkBuilder::from_device(device).ok()?.with_error_callback(on_error);
    let mut sink = builder.with_buffer_size(cpal::BufferSize::Fixed(period)).open_sink_or_fallback().ok()?;
    sink.log_on_drop(false);
    sink.mixer().add(source);
    Some(sink)
}

/// Starts playback on another thread, since opening a device can take longer than all the rest of startup.
pub fn start(mix: Mix) {
    std::thread::spawn(move || {
        let mut speaker = Speaker { mix: Arc::new(Mutex::new(mix)), playing: None };
        loop {
            // ALSA would print a page of errors about each missing device.
            #[cfg(target_os = "linux")]
            let _quiet = alsa::Output::local_error_handler();
            let device = cpal::default_host().default_output_device();
            let name = device.as_ref().map(|device| device.id().map(|id| id.to_string()).unwrap_or_default());
            speaker.check_device(name, |source| open(device?, source));
            std::thread::sleep(CHECK_INTERVAL);
        }
    });
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::output::{Music, Tone, Track, Tune, Wave};
    use crate::pack::Sources;
    use crate::render::audio::Audio;

    #[test]
    fn the_music_follows_the_default_device_and_outlives_a_dead_stream() {
        let (mut audio, mix) = Audio::new();
        let note = Tone { wave: Wave::Square, from: 440.0, to: 440.0, duration: 9.0, delay: 0.0, volume: 0.5 };
        let tune = Some(Rc::new(Tune::Song(vec![Track { notes: vec![note], length: 9.0 }])));
        audio.follow(&Music { tune, volume: 1.0, fade: 0.0 }, &Sources::default(), 1.0, 1.0);
        let mut speaker = Speaker { mix: Arc::new(Mutex::new(mix)), playing: None };
        let mut check_device = |device: Option<&str>, listens: bool| {
            let mut has_opened = false;
            speaker.check_device(device.map(String::from), |source| Some(source).inspect(|_| has_opened = true));
            let source = speaker.playing.as_mut().filter(|_| listens);
            (has_opened, source.is_some_and(|(source, ..)| source.take(20_000).any(|sample| sample > 0.1)))
        };
        assert_eq!(check_device(None, true), (false, false));
        assert_eq!([0, 1].map(|_| check_device(Some("speakers"), true)), [(true, true), (false, true)]);
        assert_eq!(check_device(Some("headphones"), true), (true, true));
        assert_eq!((0..=MOST_IDLE_CHECKS).filter(|_| check_device(Some("headphones"), false).0).count(), 1);
        assert_eq!(check_device(Some("headphones"), true), (false, true));
    }
}
