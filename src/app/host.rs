//! All that passes between a host and the rest of the engine.
//!
//! A host gives `Platform` to an `App` or a `Viewer`, and plays the `Mix` that belongs to their `Audio`. Each frame it
//! passes on its `InputEvent`s, calls `update`, grants the `WindowRequests`, and draws the quads that `paint` leaves in its `Painter`.

use std::any::Any;
use std::io;
use std::path::Path;
use std::process::ExitCode;
use std::rc::Rc;

use super::input_event::InputEvent;
use crate::pack::{Pack, Sources};
use crate::problem::Problem;
use crate::render::Painter;
use crate::render::audio::Audio;
use crate::world::Vec2;

pub struct Platform {
    pub storage: Rc<dyn Storage>,
    pub audio: Audio,
    /// Begins to report how a pack differs from the sources that are known.
    pub watch: fn(Pack, Sources) -> Box<dyn Watcher>,
}

pub trait Watcher {
    /// The newest state of the files, if they have changed.
    fn poll(&self) -> Option<Sources>;
}

/// Keeps a few small documents by name, from one run of the program to the next.
pub trait Storage {
    /// With false, none of the others is called.
    fn is_there(&self) -> bool;
    /// The folder that they lie in, if they do. Players put packs and mods beside them.
    fn folder(&self) -> Option<&Path> {
        None
    }
    /// Returns the places in which Hotbrick 0.1 may have kept this game's documents. They are only read.
    fn former_places(&self) -> Vec<Rc<dyn Storage>> {
        Vec::new()
    }
    /// A document's name in messages.
    fn shown(&self, name: &str) -> String;
    /// Keeps other games from a document until the result is dropped.
    fn lock(&self, name: &str) -> io::Result<Box<dyn Any>>;
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Replaces it whole, or not at all.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    /// Moves a damaged one out of the way, and returns where it is now.
    fn set_aside(&self, name: &str) -> io::Result<String>;
}

/// What a show wants of its host.
#[derive(Clone, Default, PartialEq)]
pub struct WindowRequests {
    pub title: String,
    pub is_fullscreen: bool,
    pub holds_mouse: bool,
    /// Whether the player's keys go to a game, and not to a menu.
    pub is_in_play: bool,
    /// The pixel under which text is being typed, where an input method may show its choices.
    pub typing_at: Option<Vec2>,
    /// Whether a few frames a second would do, as long as they come out the same.
    pub is_idle: bool,
    pub is_done: bool,
    /// Asked for once, like `screenshot`.
    pub pointer_at: Option<Vec2>,
    pub screenshot: bool,
}

#[derive(Default, serde::Serialize)]
pub struct ToolState {
    pub level: Option<String>,
    pub painting: bool,
    pub console: bool,
    pub inspector: bool,
}

/// Each host uses a part of it.
#[allow(dead_code)]
pub trait Scene {
    fn input_event(&mut self, input_event: InputEvent);
    fn update(&mut self, seconds: f64, window: Vec2) -> WindowRequests;
    fn paint(&mut self, painter: &mut Painter);
    fn tell(&mut self, text: String);
    /// Whether the window may close now.
    fn may_close(&mut self) -> bool {
        true
    }
    /// Stores what it can, since the program may end without warning.
    fn store_now(&mut self) {}
    /// The file of the recording so far.
    fn recording(&mut self) -> Option<Vec<u8>> {
        None
    }
    /// The mistakes that are on show.
    fn problems(&self) -> Vec<Problem> {
        Vec::new()
    }
    /// The file of the level in play, and which of the designer's tools are open.
    fn tool_state(&self) -> ToolState {
        ToolState::default()
    }
    /// Saves what the level editor has changed, unless it is in the middle of a stroke.
    fn save_painting(&mut self) {}
    /// Its own figures for a benchmark.
    fn timings(&self) -> serde_json::Value {
        serde_json::Value::Null
    }
    fn finish(&mut self) -> Result<ExitCode, Problem>;
}
