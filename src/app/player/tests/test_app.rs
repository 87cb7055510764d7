//! Drives an `App` as a host would, but with simulated time, input events and storage.

use std::rc::Rc;

use crate::app::host::{Platform, Scene, Storage, Watcher, WindowRequests};
use crate::app::input_event::{InputEvent, Press, TouchPhase};
use crate::app::launch::Launch;
use crate::app::player::active_game::ActiveGame;
use crate::app::player::app::App;
use crate::app::player::screen::{Page, PlayState, Screen};
use crate::app::stored::memory::Memory;
use crate::pack::Sources;
use crate::play::tests::Folder;
use crate::render::Painter;
use crate::world::Vec2;

pub const WINDOW: Vec2 = Vec2::new(800.0, 600.0);

pub const LEVEL: &str = "levels/1.lua";

pub const QUICK_WIN: &str =
    "return Level { map = 'r', on_launch = function() game.add_score(50) game.next_level() end }";

/// A watcher that reports nothing, since the tests pass in saved files themselves.
struct Unwatched;

impl Watcher for Unwatched {
    fn poll(&self) -> Option<Sources> {
        None
    }
}

pub fn platform(storage: Rc<dyn Storage>) -> Platform {
    Platform { storage, audio: Default::default(), watch: |_, _| Box::new(Unwatched), network: None }
}

pub struct TestApp {
    pub app: App,
    pub folder: Folder,
    pub painter: Painter,
    pub window: Vec2,
}

impl TestApp {
    pub fn new(files: &[(&str, &str)], launch: Launch) -> Self {
        Self::in_folder(Folder::with(files), launch)
    }

    pub fn in_folder(folder: Folder, launch: Launch) -> Self {
        Self::with_storage(folder, launch, Rc::new(Memory::default()))
    }

    pub fn with_storage(folder: Folder, launch: Launch, storage: Rc<dyn Storage>) -> Self {
        let app = App::new(Launch { pack: folder.pack(), ..launch }, platform(storage)).unwrap();
        let mut test = Self { app, folder, painter: Painter::default(), window: WINDOW };
        test.app.input_event(InputEvent::Focus(true));
        test
    }

    pub fn with_game(settings: &str, level: &str, launch: Launch) -> Self {
        let mut test =
            Self::new(&[(LEVEL, level), ("scripts/game.lua", &format!("return Game {{ {settings} }}"))], launch);
        test.frames(1);
        test
    }

    pub fn playing(level: &str) -> Self {
        Self::new(&[(LEVEL, level)], Launch { skips_title: true, ..Launch::default() })
    }

    pub fn frames(&mut self, count: u32) -> WindowRequests {
        let requests = (0..count).map(|_| self.app.update(1.0 / 60.0, self.window)).last().unwrap();
        self.painter.frame(self.window, |painter| self.app.paint(painter));
        requests
    }

    /// Presses and releases each key, a frame apart.
    pub fn tap(&mut self, keys: &'static str) {
        for key in keys.split(' ') {
            let text = if key.len() == 1 { key.into() } else { String::new() };
            self.app.input_event(InputEvent::Down(Press { text, ..Press::of(key) }));
            self.app.input_event(InputEvent::Up(key));
            self.frames(1);
        }
    }

    /// Presses and releases a key that types a text other than its name.
    pub fn type_with(&mut self, key: &'static str, text: &str) {
        self.app.input_event(InputEvent::Down(Press { text: text.into(), ..Press::of(key) }));
        self.app.input_event(InputEvent::Up(key));
    }

    /// Drags the mouse with the left button, from one pixel to another.
    pub fn drag(&mut self, from: impl Into<Vec2>, to: impl Into<Vec2>) {
        self.app.input_event(InputEvent::Pointer(from.into()));
        self.app.input_event(InputEvent::Down(Press::of("mouse_left")));
        self.app.input_event(InputEvent::Pointer(to.into()));
        self.frames(30);
        self.app.input_event(InputEvent::Up("mouse_left"));
        self.frames(1);
    }

    /// Makes the window a touch screen of a size in logical pixels, each of which is two real ones.
    pub fn on_phone(mut self, size: [f64; 2]) -> Self {
        self.window = Vec2::from(size) * 2.0;
        self.app.input_event(InputEvent::Display { density: 2.0, is_touch: true });
        self.frames(1);
        self
    }

    pub fn touch(&mut self, id: i64, phase: TouchPhase, at: impl Into<Vec2>) {
        self.app.input_event(InputEvent::Touch { id, phase, at: at.into() });
    }

    pub fn tap_at(&mut self, at: impl Into<Vec2> + Copy) {
        self.touch(9, TouchPhase::Start, at);
        self.touch(9, TouchPhase::End, at);
        self.frames(2);
    }

    /// Returns the centre of the first text on the screen that begins with these words.
    pub fn find(&self, words: &str) -> Vec2 {
        let found = self.painter.texts.iter().find(|(text, ..)| text.starts_with(words));
        found.unwrap_or_else(|| panic!("no `{words}` in {:?}", self.texts())).1.center
    }

    pub fn texts(&self) -> Vec<&str> {
        self.painter.texts.iter().map(|(text, ..)| text.as_str()).collect()
    }

    pub fn shows(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text.contains(words))
    }

    pub fn tap_on(&mut self, words: &str) {
        self.tap_at(self.find(words));
    }

    pub fn eval(&mut self, lua: &str) -> String {
        self.app.active.as_mut().unwrap().session.game.evaluate(lua).unwrap()
    }

    pub fn type_line(&mut self, line: &str) {
        self.type_with("", line);
        self.tap("return");
    }

    /// Closes the window, and opens it again at the title.
    pub fn reopen(mut self) -> Self {
        self.app.finish().unwrap();
        Self::with_storage(self.folder, Launch::default(), self.app.ctx.persistence.storage)
    }

    pub fn scores(&self) -> Vec<(String, i64)> {
        self.app.ctx.menu_context(self.run()).scores().iter().map(|entry| (entry.name.clone(), entry.score)).collect()
    }

    pub fn save(&mut self, key: &str, text: &str) {
        self.folder.write(key, text);
        self.app.take_save(self.folder.pack().scan());
        self.frames(1);
    }

    pub fn run(&self) -> &ActiveGame {
        self.app.active.as_ref().unwrap()
    }

    /// Returns the name of the current screen.
    pub fn screen(&self) -> &'static str {
        match self.app.active.as_ref().map(|run| &run.screen) {
            None => "none",
            Some(Screen::Title(_)) => "title",
            Some(Screen::Page(Page::Levels(_), _)) => "levels",
            Some(Screen::Page(Page::Own(_), _)) => "own",
            Some(Screen::Library(_)) => "library",
            Some(Screen::Page(Page::Scores(_), _)) => "scores",
            Some(Screen::Page(Page::Confirm(_), _)) => "confirming",
            Some(Screen::Page(Page::Online(_), _)) => "online",
            Some(Screen::Page(..)) => "settings",
            Some(Screen::Game { has_console: true, .. }) => "console",
            Some(Screen::Game { play_state: PlayState::Playing, .. }) => "playing",
            Some(Screen::Game { play_state: PlayState::Paused(_), .. }) => "paused",
            Some(Screen::Game { play_state: PlayState::Over(_), .. }) => "over",
            Some(Screen::Game { play_state: PlayState::Choosing(_), .. }) => "choosing",
            Some(Screen::Game { play_state: PlayState::Looping, .. }) => "looping",
            Some(Screen::Rewinding(_)) => "rewinding",
            Some(Screen::NameEntry(_)) => "naming",
            Some(Screen::Editing(_)) => "editing",
        }
    }

    pub fn tick(&self) -> u64 {
        self.run().game().tick_count()
    }

    pub fn paddle_x(&self) -> f64 {
        self.run().game().sim().world.own_paddle().position.x
    }
}
