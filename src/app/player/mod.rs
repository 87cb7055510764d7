//! `hotbrick play`: a game in a window, with its menus and its tools. It knows nothing of ggez.

mod keys;
mod menus;
mod paint;
mod saves;
#[cfg(test)]
mod tests;
mod turns;

use std::path::PathBuf;
use std::process::ExitCode;

use super::Launch;
use super::audio::Audio;
use super::console::Console;
use super::editor::Editor;
use super::gfx::Painter;
use super::host::{Show, Wishes};
use super::inspector::Inspector;
use super::picker::Picker;
use super::profile::{Profile, Score};
use super::signal::Signal;
use super::theater::Theater;
use super::ui;
use crate::pack::{Sources, Watcher};
use crate::play::inputs::Script;
use crate::play::{Game, LEVEL_FLAG, Recorder, Session};
use crate::problem::Problem;
use crate::script::api::input::{Input, Key};
use crate::script::output::Drawing;
use crate::terminal;
use crate::world::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Screen {
    /// A title that the pack draws itself.
    OwnTitle,
    Title,
    Levels,
    Scores,
    Settings,
    Keys,
    /// Waiting for a key to give to an action.
    Binding(usize),
    Playing,
    Paused,
    /// Entering a name for a high score.
    Naming,
    Over,
}

pub struct Player {
    launch: Launch,
    data_folder: Option<PathBuf>,
    profile: Profile,
    watcher: Watcher,
    /// The files as they are on disk, loadable or not.
    sources: Sources,
    /// `None` until the pack loads.
    session: Option<Session>,
    /// Whether the game is only there to be seen behind the title.
    is_backdrop: bool,
    /// Between two games.
    recorder: Option<Recorder>,
    script: Option<Script>,
    theater: Theater,

    screen: Screen,
    /// Seconds since the screen appeared.
    shown_for: f64,
    cursor: usize,
    /// What the pack's `on_screen` has drawn.
    cover: Vec<Drawing>,
    picker: Option<Picker>,
    new_score: Option<Score>,
    /// `None` until a key has been pressed for it.
    typed_name: Option<String>,
    /// As in `Progress`.
    listed_at: Option<u64>,
    /// What an input method has put together so far.
    composing: String,

    /// The error that has stopped the game.
    fault: Option<Problem>,
    /// Why saves have not loaded.
    rejections: Vec<Problem>,
    /// The name of the level that was saved last, if it is not the one in play.
    offered_level: Option<String>,
    /// The level that an error has kept the player from going to.
    wanted_level: Option<usize>,
    console: Console,
    inspector: Option<Inspector>,
    editor: Option<Editor>,
    /// `None` when they must be worked out again.
    paths: Option<Vec<Vec<Vec2>>>,
    /// While Backspace is held: the tick on show, and for how long it has been held.
    rewind: Option<(f64, f64)>,

    /// For the next tick.
    inputs: Vec<Input>,
    held: Vec<Key>,
    stick: f64,
    pointer: Option<Vec2>,
    steers_by_mouse: bool,
    /// `None` until the window has had the focus.
    has_focus: Option<bool>,
    resumes_on_focus: bool,
    window: Vec2,
    wishes: Wishes,
}

impl Player {
    pub fn new(mut launch: Launch, data_folder: Option<PathBuf>, audio: Audio) -> Result<Self, Problem> {
        let sources = launch.pack.scan();
        let mut theater = Theater::default();
        theater.audio = audio;
        for warning in &sources.warnings {
            terminal::warn(warning);
            theater.toasts.warn(warning);
        }
        let mut player = Self {
            profile: Profile::open(data_folder.as_deref(), &launch.pack),
            watcher: Watcher::start(launch.pack.clone(), sources.clone()),
            recorder: launch.record.as_deref().map(Recorder::create).transpose()?,
            launch,
            data_folder,
            sources,
            session: None,
            is_backdrop: false,
            script: None,
            theater,
            screen: Screen::Title,
            shown_for: 0.0,
            cursor: 0,
            cover: Vec::new(),
            picker: None,
            new_score: None,
            typed_name: None,
            listed_at: None,
            composing: String::new(),
            fault: None,
            rejections: Vec::new(),
            offered_level: None,
            wanted_level: None,
            console: Console::default(),
            inspector: None,
            editor: None,
            paths: None,
            rewind: None,
            inputs: Vec::new(),
            held: Vec::new(),
            stick: 0.0,
            pointer: None,
            steers_by_mouse: false,
            has_focus: None,
            resumes_on_focus: false,
            window: Vec2::new(800.0, 600.0),
            wishes: Wishes::default(),
        };
        match player.open_pack() {
            Err(problem) if problem.file == LEVEL_FLAG || player.launch.ticks.is_some() => return Err(problem),
            Err(problem) => player.reject(vec![problem]),
            Ok(()) => {}
        }
        Ok(player)
    }

    fn game(&self) -> Option<&Game> {
        self.session.as_ref().map(|session| &session.game)
    }

    pub fn field(&self) -> Vec2 {
        self.game().map_or(Vec2::new(800.0, 600.0), |game| game.vm.sim().world.size())
    }

    /// Whether the bot or a file plays, rather than a person.
    fn is_automatic(&self) -> bool {
        self.launch.setup.bot || self.launch.script.is_some()
    }

    fn show(&mut self, screen: Screen) {
        (self.screen, self.shown_for, self.cursor, self.resumes_on_focus) = (screen, 0.0, 0, false);
        self.cover.clear();
    }

    fn is_at_last_tick(&self) -> bool {
        self.launch
            .ticks
            .zip(self.game())
            .is_some_and(|(ticks, game)| !self.is_backdrop && (game.tick_count() >= ticks || game.is_over()))
    }

    fn is_running(&self) -> bool {
        let is_on = if self.is_backdrop { self.screen != Screen::OwnTitle } else { self.screen == Screen::Playing };
        let is_typing = self.console.is_open && !self.launch.setup.bot;
        is_on && !is_typing && self.fault.is_none() && self.session.is_some() && !self.is_at_last_tick()
    }

    fn make_wishes(&mut self) -> Wishes {
        let is_steering = self.is_running() && !self.is_backdrop && !self.is_automatic() && self.inspector.is_none();
        let has_paddle = self.game().is_some_and(|game| game.vm.sim().world.paddle.present);
        let naming_at = (self.screen == Screen::Naming).then(|| ui::size(self.window) / 2.0 + Vec2::new(-160.0, 120.0));
        let typing_at = self.console.is_open.then_some(super::console::CARET).or(naming_at);
        Wishes {
            title: self.game().map_or("Hotbrick".into(), |game| crate::problem::printable(&game.vm.program().title)),
            is_fullscreen: self.profile.settings.data.fullscreen,
            holds_mouse: is_steering && has_paddle && self.has_focus != Some(false),
            typing_at: typing_at.map(|at| ui::view(self.window).to_window(at)),
            is_idle: self.rewind.is_none() && (!self.is_running() || self.is_backdrop),
            is_done: self.wishes.is_done || self.is_at_last_tick(),
            ..std::mem::take(&mut self.wishes)
        }
    }
}

impl Show for Player {
    fn signal(&mut self, signal: Signal) {
        self.take_signal(signal);
    }

    fn update(&mut self, seconds: f64, window: Vec2) -> Wishes {
        self.window = window;
        self.shown_for += seconds;
        self.theater.toasts.advance(seconds);
        let saved = self.watcher.poll();
        // A save shows in this frame, and the paths, which take longer, in the next.
        let may_preview = saved.is_none();
        saved.into_iter().for_each(|sources| self.take_save(sources));
        for notice in self.profile.take_notices() {
            terminal::warn(&notice);
            self.theater.toasts.warn(notice);
        }
        self.play_frame(seconds, may_preview);
        if !self.is_running() {
            self.session.iter_mut().for_each(Session::flush_recording);
        }
        self.picker.iter_mut().for_each(Picker::work);
        if let Some(session) = &self.session {
            let is_paused = !self.is_backdrop && (self.screen == Screen::Paused || self.console.is_open)
                || self.has_focus == Some(false) && !self.is_automatic();
            self.theater.follow_settings(&session.game, &self.profile.settings.data, is_paused);
        }
        self.make_wishes()
    }

    fn paint(&mut self, painter: &mut Painter) {
        let started = std::time::Instant::now();
        self.paint_all(painter);
        self.inspector.iter_mut().for_each(|inspector| inspector.painting += started.elapsed());
    }

    fn tell(&mut self, text: String) {
        self.theater.toasts.say(text);
    }

    fn may_close(&mut self) -> bool {
        self.editor.as_mut().is_none_or(Editor::may_close)
    }

    fn timings(&self) -> serde_json::Value {
        self.session.as_ref().map_or_else(Default::default, |session| serde_json::json!(session.history_costs()))
    }

    fn finish(&mut self) -> Result<ExitCode, Problem> {
        self.end_rewind();
        self.keep_name();
        self.list_broken_off_run();
        self.profile.take_notices().iter().for_each(terminal::warn);
        let recorder = self.session.as_mut().and_then(Session::take_recorder).or(self.recorder.take());
        let recorded = recorder.map_or(Ok(()), Recorder::finish);
        let has_failed = self.session.is_none() || self.fault.is_some();
        if self.launch.ticks.is_some() {
            match self.session.as_mut().and_then(|session| session.summary().ok()) {
                Some(summary) if !has_failed => terminal::say_json(&summary),
                summary => terminal::say_failure(summary),
            }
        }
        recorded.map(|()| if has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }
}
