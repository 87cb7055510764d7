//! The player as a host drives it, but with time, signals and storage made up.

use std::rc::Rc;

use crate::app::host::{Saves, Show, Storage, Supplies, Wishes};
use crate::app::launch::Launch;
use crate::app::player::screen::{Moment, Page, Screen};
use crate::app::player::show::Player;
use crate::app::player::state::Run;
use crate::app::signal::{Press, Signal};
use crate::app::stored::memory::Memory;
use crate::pack::Sources;
use crate::play::tests::Folder;
use crate::render::Painter;
use crate::world::Vec2;

pub const WINDOW: Vec2 = Vec2::new(800.0, 600.0);

pub const LEVEL: &str = "levels/1.lua";

pub const QUICK_WIN: &str =
    "return Level { map = 'r', on_launch = function() game.add_score(50) game.next_level() end }";

/// Saves are handed in by the tests.
struct Unwatched;

impl Saves for Unwatched {
    fn poll(&self) -> Option<Sources> {
        None
    }
}

pub fn supplies(storage: Rc<dyn Storage>) -> Supplies {
    Supplies { storage, audio: Default::default(), watch: |_, _| Box::new(Unwatched) }
}

pub struct Seat {
    pub player: Player,
    pub folder: Folder,
    pub painter: Painter,
}

impl Seat {
    pub fn new(files: &[(&str, &str)], launch: Launch) -> Self {
        Self::in_folder(Folder::with(files), launch)
    }

    pub fn in_folder(folder: Folder, launch: Launch) -> Self {
        Self::with_storage(folder, launch, Rc::new(Memory::default()))
    }

    pub fn with_storage(folder: Folder, launch: Launch, storage: Rc<dyn Storage>) -> Self {
        let player = Player::new(Launch { pack: folder.pack(), ..launch }, supplies(storage)).unwrap();
        let mut seat = Self { player, folder, painter: Painter::default() };
        seat.player.signal(Signal::Focus(true));
        seat
    }

    pub fn playing(level: &str) -> Self {
        Self::new(&[(LEVEL, level)], Launch { skips_title: true, ..Launch::default() })
    }

    pub fn frames(&mut self, count: u32) -> Wishes {
        let wishes = (0..count).map(|_| self.player.update(1.0 / 60.0, WINDOW)).last().unwrap();
        self.painter.frame(WINDOW, |painter| self.player.paint(painter));
        wishes
    }

    /// Presses and releases each key, a frame apart.
    pub fn tap(&mut self, keys: &'static str) {
        for key in keys.split(' ') {
            let text = if key.len() == 1 { key.into() } else { String::new() };
            self.player.signal(Signal::Down(Press { text, ..Press::of(key) }));
            self.player.signal(Signal::Up(key));
            self.frames(1);
        }
    }

    /// Presses a key that types something else than its name.
    pub fn type_with(&mut self, key: &'static str, text: &str) {
        self.player.signal(Signal::Down(Press { text: text.into(), ..Press::of(key) }));
        self.player.signal(Signal::Up(key));
    }

    /// Drags the mouse with the left button, from one pixel to another.
    pub fn drag(&mut self, from: impl Into<Vec2>, to: impl Into<Vec2>) {
        self.player.signal(Signal::Pointer(from.into()));
        self.player.signal(Signal::Down(Press::of("mouse_left")));
        self.player.signal(Signal::Pointer(to.into()));
        self.frames(30);
        self.player.signal(Signal::Up("mouse_left"));
        self.frames(1);
    }

    pub fn type_line(&mut self, line: &str) {
        self.type_with("", line);
        self.tap("return");
    }

    /// Closes the window, and opens it again at the title.
    pub fn reopen(mut self) -> Self {
        self.player.finish().unwrap();
        Self::with_storage(self.folder, Launch::default(), self.player.desk.storage)
    }

    pub fn scores(&self) -> Vec<(String, i64)> {
        self.player.desk.profile.scores().iter().map(|entry| (entry.name.clone(), entry.score)).collect()
    }

    pub fn save(&mut self, key: &str, text: &str) {
        self.folder.write(key, text);
        self.player.take_save(self.folder.pack().scan());
        self.frames(1);
    }

    pub fn run(&self) -> &Run {
        self.player.run.as_ref().unwrap()
    }

    /// Which screen is up, without its data.
    pub fn screen(&self) -> &'static str {
        match self.player.run.as_ref().map(|run| &run.screen) {
            None => "none",
            Some(Screen::OwnTitle(_) | Screen::Title(_)) => "title",
            Some(Screen::Levels(_)) => "levels",
            Some(Screen::Shelf(_)) => "shelf",
            Some(Screen::Page(Page::Scores(_), _)) => "scores",
            Some(Screen::Page(Page::Confirm(_), _)) => "confirming",
            Some(Screen::Page(..)) => "settings",
            Some(Screen::Game { has_console: true, .. }) => "console",
            Some(Screen::Game { moment: Moment::Playing, .. }) => "playing",
            Some(Screen::Game { moment: Moment::Paused(_), .. }) => "paused",
            Some(Screen::Game { moment: Moment::Over(_), .. }) => "over",
            Some(Screen::Game { moment: Moment::Choosing(_), .. }) => "choosing",
            Some(Screen::Game { moment: Moment::Looping, .. }) => "looping",
            Some(Screen::Rewinding(_)) => "rewinding",
            Some(Screen::Naming(_)) => "naming",
            Some(Screen::Editing(_)) => "editing",
        }
    }

    pub fn tick(&self) -> u64 {
        self.run().game().tick_count()
    }

    pub fn paddle_x(&self) -> f64 {
        self.run().game().sim().world.paddle.position.x
    }
}
