//! Holds the state that lasts as long as the program, whichever game is active.

use super::active_game::ActiveGame;
use super::held_input::HeldInput;
use super::pack_files::PackFiles;
use super::persistence::Persistence;
use crate::app::designer::{Console, Inspector, SaveStatus};
use crate::app::host::{Platform, WindowRequests};
use crate::app::launch::Launch;
use crate::app::menus::{MenuAction, MenuContext};
use crate::app::presenter::Presenter;
use crate::app::ui::{Menu, theme};
use crate::input::Device;
use crate::pack::{Pack, Sources};
use crate::play::{Recorder, Setup, today};
use crate::problem::Problem;
use crate::render::Viewport;
use crate::sim::Difficulty;
use crate::world::Vec2;

pub const USUAL_SIZE: Vec2 = Vec2::new(800.0, 600.0);

pub struct Context {
    pub launch: Launch,
    pub persistence: Persistence,
    pub files: PackFiles,
    pub status: SaveStatus,
    /// The recorder, while no game is using it.
    pub recorder: Option<Recorder>,
    pub presenter: Presenter,
    pub console: Console,
    pub inspector: Option<Inspector>,
    pub held_input: HeldInput,
    /// The window's size, in pixels.
    pub window: Vec2,
    /// See `Viewport::density`.
    pub density: f64,
    pub requests: WindowRequests,
}

impl Context {
    pub fn new(launch: Launch, Platform { storage, audio, watch }: Platform) -> Result<Self, Problem> {
        let mut ctx = Self {
            persistence: Persistence::open(storage, &launch)?,
            files: PackFiles::new(watch),
            recorder: launch.record.as_deref().map(Recorder::create).transpose()?,
            launch,
            status: SaveStatus::default(),
            presenter: Presenter::new(audio),
            console: Console::default(),
            inspector: None,
            held_input: HeldInput::default(),
            window: USUAL_SIZE,
            density: 1.0,
            requests: WindowRequests::default(),
        };
        ctx.visit_pack();
        Ok(ctx)
    }

    /// Switches everything but the active game to another pack.
    pub fn change_pack(&mut self, pack: Pack) {
        self.persistence.change_pack(&pack);
        (self.launch.skips_title, self.launch.setup.level) = (pack.single_level().is_some(), None);
        self.launch.inherits.clear();
        (self.launch.pack, self.status) = (pack, SaveStatus::default());
        self.visit_pack();
    }

    fn visit_pack(&mut self) {
        let sources = self.files.rescan(&mut self.launch.pack);
        self.files.visited.push(self.launch.pack.clone());
        self.note_sources(sources);
    }

    pub fn viewport(&self) -> Viewport {
        Viewport { size: self.window, density: self.density, is_touch: self.held_input.device == Device::Touch }
    }

    /// Returns the window's size in UI units.
    pub fn screen(&self) -> Vec2 {
        theme::size(self.viewport())
    }

    /// Returns the pointer's position in UI units.
    pub fn ui_pointer(&self) -> Vec2 {
        theme::view(self.viewport()).locate(self.held_input.pointer.unwrap_or_default())
    }

    /// Returns the device and the window's shape as a game should know them. One that flags drive knows neither.
    pub fn display(&self) -> (Device, bool) {
        if self.launch.is_flag_driven() {
            Default::default()
        } else {
            (self.held_input.device, self.window.y > self.window.x)
        }
    }

    pub fn note_sources(&mut self, sources: Sources) {
        self.files.update(sources).iter().for_each(|warning| self.presenter.warn(warning));
    }

    /// Stores the game's `game.saved`. A failure is shown as a warning, and the game goes on.
    pub fn store_saved(&mut self, active: &mut ActiveGame) {
        self.persistence.store_saved(active).unwrap_or_else(|problem| self.presenter.warn(&problem));
    }

    /// Stores the game's data and progress, if its last tick was a milestone.
    pub fn store_milestone(&mut self, active: &mut ActiveGame) {
        if active.game().is_at_milestone() {
            self.store_saved(active);
            self.persistence.store_progress(active).unwrap_or_else(|problem| self.presenter.warn(&problem));
        }
    }

    /// Returns the difficulty of the next new game.
    pub fn difficulty(&self) -> Difficulty {
        let chosen = (!self.launch.is_flag_driven()).then_some(self.persistence.profile.settings.data.difficulty);
        self.launch.difficulty.or(chosen).unwrap_or_default()
    }

    /// Returns the setup of a new game. `level` is a level's name, or its number counted from 1.
    pub fn new_setup(&self, level: Option<String>) -> Setup {
        let date = self.launch.setup.date.clone().or_else(|| (!self.launch.is_flag_driven()).then(today));
        let bindings = if self.launch.is_automatic() {
            Default::default()
        } else {
            self.persistence.profile.settings.data.bindings(1)
        };
        let (device, is_upright) = self.display();
        Setup { level, difficulty: self.difficulty(), date, bindings, device, is_upright, ..self.launch.setup.clone() }
    }

    pub fn menu_context<'a>(&'a self, active: &'a ActiveGame) -> MenuContext<'a> {
        let (launch, profile) = (&self.launch, &self.persistence.profile);
        MenuContext { launch, profile, session: &active.session, screen: self.screen(), difficulty: self.difficulty() }
    }

    pub fn menu(&self, active: &ActiveGame) -> Option<Menu<MenuAction>> {
        active.screen.menu(&self.menu_context(active))
    }
}
