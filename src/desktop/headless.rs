//! Runs a scene in real time without a window.

use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use super::shutdown;
use super::window::{LONGEST_STEP, TIMINGS};
use crate::app::host::Scene;
use crate::problem::Problem;
use crate::terminal;
use crate::world::Vec2;

const FRAME: Duration = Duration::from_micros(16_667);
const WINDOW: Vec2 = Vec2::new(800.0, 600.0);

pub fn run(mut scene: impl Scene) -> Result<ExitCode, Problem> {
    let (is_closing, mut last_frame) = (shutdown::watch(), Instant::now());
    while !is_closing.load(Relaxed) {
        std::thread::sleep(FRAME.saturating_sub(last_frame.elapsed()));
        let before = std::mem::replace(&mut last_frame, Instant::now());
        if scene.update((last_frame - before).as_secs_f64().min(LONGEST_STEP), WINDOW).is_done {
            break;
        }
    }
    if std::env::var_os(TIMINGS).is_some() {
        terminal::print_error(serde_json::json!({ "game": scene.timings() }));
    }
    scene.finish()
}
