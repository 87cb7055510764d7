//! Writes a film as an MP4 with sound, through the user's ffmpeg.
//!
//! ffmpeg has only one standard input. It gets the pictures there, while the sound goes into a temporary file, and a
//! second run joins the two.

use std::fs::File;
use std::io;
use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use super::frames::{FrameRenderer, size_for};
use crate::app::film::Film;
use crate::files;
use crate::problem::{Problem, ShownPath, printable};
use crate::render::audio::{Audio, CHANNELS, Mix, SAMPLE_RATE};

const FRAME_RATE: u32 = 60;
const USUAL_SIDE: f64 = 1280.0;
/// These settings give the pixel format that every player shows, and name the colour space so that none guesses it.
const PICTURE_FORMAT: &str = "-vf scale=out_color_matrix=bt709 -pix_fmt yuv420p -colorspace bt709 -color_primaries bt709 \
    -color_trc iec61966-2-1";
const NO_FFMPEG: &str =
    "an MP4 needs ffmpeg, which is not on the PATH. Install it, or ask for a .gif, which needs nothing";

/// Starts ffmpeg in `folder`. The arguments name only our own files there, so they can be split at spaces.
fn start_ffmpeg(folder: &Path, arguments: &str) -> io::Result<Child> {
    let mut command = Command::new("ffmpeg");
    command.args(["-loglevel", "error"]).args(arguments.split(' ')).current_dir(folder);
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(File::create(folder.join("log"))?).spawn()
}

fn wait_for(mut ffmpeg: Child, folder: &Path) -> io::Result<()> {
    let status = ffmpeg.wait()?;
    let log = String::from_utf8_lossy(&files::read(&folder.join("log"), 1 << 20)?).into_owned();
    match status.success() {
        true => Ok(()),
        false => Err(io::Error::other(format!("ffmpeg has failed with {status}: {}", printable(log.trim())))),
    }
}

/// The film's sound, cut into frames.
struct Soundtrack {
    mix: Mix,
    ahead: Vec<f32>,
}

impl Soundtrack {
    fn next_frame(&mut self) -> Vec<u8> {
        let count = (SAMPLE_RATE.get() / FRAME_RATE) as usize * usize::from(CHANNELS.get());
        while self.ahead.len() < count {
            self.ahead.extend(self.mix.block());
        }
        self.ahead.drain(..count).flat_map(f32::to_le_bytes).collect()
    }
}

/// Writes the film to `path`. `progress` is told how many of the recording's ticks have been played.
pub fn write_mp4(film: &mut Film, path: &Path, width: Option<u32>, progress: &dyn Fn(u64)) -> Result<(), Problem> {
    let unwritten = |error: io::Error| Problem::io(path, "write it", &error);
    let (mut renderer, seconds, (audio, mix)) = (FrameRenderer::open()?, 1.0 / f64::from(FRAME_RATE), Audio::new());
    let (mut soundtrack, temporary) = (Soundtrack { mix, ahead: Vec::new() }, tempfile::tempdir().map_err(unwritten)?);
    film.set_audio(audio);
    while film.advance(seconds) && film.played() <= film.ticks.start {
        soundtrack.next_frame();
    }
    let (size, folder) = (size_for(film.view(), width, USUAL_SIDE, 2.0)?, temporary.path());
    let input = format!("-f rawvideo -pix_fmt rgb24 -s {}x{} -r {FRAME_RATE} -i -", size.x, size.y);
    let mut ffmpeg = start_ffmpeg(folder, &format!("{input} {PICTURE_FORMAT} silent.mp4")).map_err(|error| {
        if error.kind() == io::ErrorKind::NotFound {
            Problem::new(path.shown(), None, NO_FFMPEG)
        } else {
            unwritten(error)
        }
    })?;
    let mut feed = |mut pictures: std::process::ChildStdin| -> io::Result<()> {
        let mut sound = File::create(folder.join("sound"))?;
        loop {
            pictures.write_all(&renderer.frame(film, size)?)?;
            sound.write_all(&soundtrack.next_frame())?;
            progress(film.played());
            if !film.advance(seconds) {
                return Ok(());
            }
        }
    };
    let fed = ffmpeg.stdin.take().map_or(Ok(()), &mut feed);
    // ffmpeg's own message says more than a broken pipe does.
    wait_for(ffmpeg, folder).and(fed).map_err(unwritten)?;
    let join = format!(
        "-i silent.mp4 -f f32le -ar {SAMPLE_RATE} -ac {CHANNELS} -i sound -c:v copy -c:a aac -b:a 160k -movflags +faststart whole.mp4"
    );
    start_ffmpeg(folder, &join).and_then(|ffmpeg| wait_for(ffmpeg, folder)).map_err(unwritten)?;
    files::replace_with(path, |file| io::copy(&mut File::open(folder.join("whole.mp4"))?, file).map(drop))
        .map_err(unwritten)
}
