//! What passes between a host, such as the desktop's window, and what it shows.

use std::process::ExitCode;

use super::gfx::Painter;
use super::signal::Signal;
use crate::problem::Problem;
use crate::world::Vec2;

/// What a show wants of its host.
#[derive(Clone, Default, PartialEq)]
pub struct Wishes {
    pub title: String,
    pub is_fullscreen: bool,
    pub holds_mouse: bool,
    /// The pixel under which text is being typed, where an input method may show its choices.
    pub typing_at: Option<Vec2>,
    pub is_idle: bool,
    pub is_done: bool,
    /// Asked for once, like `screenshot`.
    pub pointer_at: Option<Vec2>,
    pub screenshot: bool,
}

pub trait Show {
    fn signal(&mut self, signal: Signal);
    fn update(&mut self, seconds: f64, window: Vec2) -> Wishes;
    fn paint(&mut self, painter: &mut Painter);
    fn tell(&mut self, text: String);
    /// Whether the window may close now.
    fn may_close(&mut self) -> bool {
        true
    }
    /// Its own figures for a benchmark.
    fn timings(&self) -> serde_json::Value {
        serde_json::Value::Null
    }
    fn finish(&mut self) -> Result<ExitCode, Problem>;
}
