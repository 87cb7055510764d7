//! Defines the interface between a host and the rest of the engine.
//!
//! A host gives a `Platform` to an `App` or a `Viewer`, and plays the `Mix` that belongs to their `Audio`. Each frame
//! it passes on its `InputEvent`s, calls `update`, applies the `WindowRequests`, and draws the quads that `paint`
//! leaves in its `Painter`.

use std::any::Any;
use std::io;
use std::path::Path;
use std::process::ExitCode;
use std::rc::Rc;
use std::sync::Arc;

use super::film::LastSeconds;
use super::input_event::InputEvent;
use crate::language::Phrase;
use crate::net::Network;
use crate::pack::{File, Pack, Sources};
use crate::problem::Problem;
use crate::render::Painter;
use crate::render::audio::Audio;
use crate::world::Vec2;

pub struct Platform {
    pub storage: Rc<dyn Storage>,
    pub audio: Audio,
    /// Starts a watcher that reports when a pack's files differ from the given sources.
    pub watch: fn(Pack, Sources) -> Box<dyn Watcher>,
    pub network: Option<Rc<dyn Network>>,
}

pub trait Watcher {
    /// Returns the newest state of the files, if they have changed.
    fn poll(&self) -> Option<Sources>;
}

/// Keeps a few small documents by name, from one run of the program to the next.
pub trait Storage {
    /// Whether the storage is available. If it is not, no document is read, written or locked.
    fn is_there(&self) -> bool;
    /// Returns the folder that holds the documents, if there is one. Players put packs and mods there too.
    fn folder(&self) -> Option<&Path> {
        None
    }
    /// Returns the places in which Hotbrick 0.1 may have kept this game's documents. They are only read.
    fn former_places(&self) -> Vec<Rc<dyn Storage>> {
        Vec::new()
    }
    /// Returns a document's name as messages show it.
    fn shown(&self, name: &str) -> String;
    /// Locks a document against other processes until the result is dropped.
    fn lock(&self, name: &str) -> io::Result<Box<dyn Any>>;
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;
    /// Replaces a document atomically.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    /// Writes a file for the player beside the documents, and returns its location, if there can be one.
    fn write_file(&self, _name: &str, _bytes: &[u8]) -> Option<String> {
        None
    }

    /// Moves a damaged document out of the way, and returns its new location.
    fn set_aside(&self, name: &str) -> io::Result<String>;
}

/// The state of the window that a scene asks its host for.
#[derive(Clone, Default, PartialEq)]
pub struct WindowRequests {
    pub title: String,
    pub icon: Option<Icon>,
    pub has_tools: bool,
    pub may_rewind: bool,
    /// Whether the host should offer to save a recording.
    pub offers_recording: bool,
    pub is_fullscreen: bool,
    pub holds_mouse: bool,
    /// Whether the player's keys go to a game, and not to a menu.
    pub is_in_play: bool,
    /// The window position of the text that is being typed, where an input method may show its candidates.
    pub typing_at: Option<Vec2>,
    /// A box on the screen, in window pixels, whose text the host may edit with an input of its own.
    pub text_box: Option<TextBox>,
    /// The buttons that the host should show beside the game.
    pub touch_buttons: Vec<OuterButton>,
    /// Whether the host may drop to a few frames a second, for as long as the frames come out the same.
    pub is_idle: bool,
    pub is_done: bool,
    /// A position to move the pointer to. Like `screenshot` and `clip`, it is set for one frame only.
    pub pointer_at: Option<Vec2>,
    pub screenshot: bool,
    pub clip: bool,
    /// A text for the clipboard, and whether the clipboard's text is wanted in an `InputEvent::Pasted`. These too are set
    /// for one frame.
    pub copies: Option<String>,
    pub pastes: bool,
}

/// The picture that a game has as its icon. Two are equal if they are the same file.
#[derive(Clone)]
pub struct Icon(pub Arc<File>);

impl PartialEq for Icon {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(Clone, PartialEq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TextBox {
    pub x: f64,
    pub y: f64,
    pub w: f64,
    pub h: f64,
    pub text: String,
    pub max_length: usize,
}

#[derive(Clone, PartialEq, serde::Serialize)]
pub struct OuterButton {
    pub action: &'static str,
    pub player: u8,
    pub label: String,
}

#[derive(Default, serde::Serialize)]
pub struct ToolState {
    pub level: Option<String>,
    pub painting: bool,
    pub console: bool,
    pub inspector: bool,
}

/// The player or the viewer, as a host drives it. Each host calls only some of the methods.
#[allow(dead_code)]
pub trait Scene {
    fn input_event(&mut self, input_event: InputEvent);
    fn update(&mut self, seconds: f64, window: Vec2) -> WindowRequests;
    /// Keeps a game over the network going while nobody can see it.
    fn update_hidden(&mut self, _seconds: f64) {}

    fn paint(&mut self, painter: &mut Painter);
    fn tell(&mut self, text: Phrase);
    /// Returns what is needed to film the last seconds of play, or `None` if no game is being played.
    fn last_seconds(&mut self) -> Option<LastSeconds> {
        None
    }
    /// Whether the window may close now.
    fn may_close(&mut self) -> bool {
        true
    }
    /// Writes unsaved data to storage, since the program may end without warning.
    fn store_now(&mut self) {}
    /// Returns the bytes of the recording so far.
    fn recording(&mut self) -> Option<Vec<u8>> {
        None
    }
    /// Returns the errors that are on screen.
    fn problems(&self) -> Vec<Problem> {
        Vec::new()
    }
    /// Returns the file of the current level, and which of the designer's tools are open.
    fn tool_state(&self) -> ToolState {
        ToolState::default()
    }
    /// Saves what the level editor has changed, unless it is in the middle of a stroke.
    fn save_painting(&mut self) {}
    /// Goes to the level with this file, as `ToolState::level` names it, unless the game is there already.
    fn open_level(&mut self, _file: &str) {}
    /// Returns the scene's own measurements for a benchmark.
    fn timings(&self) -> serde_json::Value {
        serde_json::Value::Null
    }
    fn finish(&mut self) -> Result<ExitCode, Problem>;
}
