//! Implements `hotbrick replay --video`, which renders a recording as a GIF or an MP4.

use std::path::{Path, PathBuf};

use super::common::Exit;
use crate::language::parse_code;
use crate::play::Replay;

#[derive(clap::Args)]
pub struct VideoArgs {
    /// Render it as a GIF, or as an MP4 with sound, which needs ffmpeg
    #[arg(long, value_name = "OUT.gif|OUT.mp4", value_parser = parse_out, conflicts_with_all = ["verify", "watch"])]
    pub video: Option<PathBuf>,
    /// Begin the video at this second of the recording
    #[arg(long, value_name = "S", value_parser = parse_seconds, requires = "video")]
    from: Option<f64>,
    /// End the video at this second
    #[arg(long, value_name = "S", value_parser = parse_seconds, requires = "video")]
    to: Option<f64>,
    /// The video's width in pixels [default: 640 for the longer side of a GIF, and 1280 for that of an MP4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(16..=4096), requires = "video")]
    width: Option<u32>,
    /// Show the video's texts in this language [default: the game's own]
    #[arg(long, value_name = "CODE", value_parser = parse_code, requires = "video")]
    language: Option<String>,
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

fn parse_out(text: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(text);
    if has_ending(&path, "gif") || has_ending(&path, "mp4") {
        Ok(path)
    } else {
        Err("its name must end in `.gif` or `.mp4`")
    }
}

fn parse_seconds(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|seconds: &f64| seconds.is_finite() && *seconds >= 0.0).ok_or("give seconds, such as 12.5")
}

impl VideoArgs {
    #[cfg(not(feature = "window"))]
    pub fn render(&self, _: Replay, _: &Path, _: &Path) -> Exit {
        Err(crate::problem::Problem::new(
            "hotbrick",
            None,
            "this build cannot draw; build it with the default features",
        ))
    }

    /// Renders the replay of the file `recording` into the file `out`.
    #[cfg(feature = "window")]
    pub fn render(&self, replay: Replay, recording: &Path, out: &Path) -> Exit {
        use crate::app::film::Film;
        use crate::desktop::video::{write_gif, write_mp4};
        use crate::problem::{Problem, ShownPath};
        use crate::world::DT;

        let (length, tick_at) = (replay.length(), |seconds: f64| (seconds / DT).round() as u64);
        let ticks = self.from.map_or(0, tick_at)..self.to.map_or(length, tick_at).min(length);
        if ticks.is_empty() {
            let message =
                format!("nothing lies between `--from` and `--to`; it lasts {:.2} seconds", length as f64 * DT);
            return Err(Problem::new(recording.shown(), None, message));
        }
        crate::files::check_replaceable(out).map_err(|error| Problem::io(out, "write it", &error))?;
        let bar = super::common::progress_bar("{bar:40} {percent}%, {eta} left");
        bar.set_length(ticks.end - ticks.start);
        let mut film = Film::new(replay, ticks.clone(), self.language.clone().unwrap_or("en".into()));
        let write = if has_ending(out, "gif") { write_gif } else { write_mp4 };
        write(&mut film, out, self.width, &|played| bar.set_position(played.saturating_sub(ticks.start)))?;
        drop(bar);
        crate::terminal::print_created(out);
        film.problem().map_or(Ok(std::process::ExitCode::SUCCESS), Err)
    }
}
