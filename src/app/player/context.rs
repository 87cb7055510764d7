//! Holds the state that lasts as long as the program, whichever game is active.

use std::rc::Rc;

use super::active_game::ActiveGame;
use super::held_input::HeldInput;
use super::pack_files::PackFiles;
use super::persistence::Persistence;
use crate::app::designer::{Console, Inspector, SaveStatus};
use crate::app::host::{Platform, WindowRequests};
use crate::app::launch::{Edition, Launch};
use crate::app::menus::{MenuAction, MenuContext};
use crate::app::online::Online;
use crate::app::presenter::Presenter;
use crate::app::ui::{Menu, Nav, theme};
use crate::input::Device;
use crate::language::Phrase;
use crate::net::Network;
use crate::output::{Cue, Tone, Voicing, Wave};
use crate::pack::{Pack, Sources};
use crate::play::{Recorder, Setup, today};
use crate::problem::Problem;
use crate::render::Viewport;
use crate::sim::{Chosen, Difficulty, ThemeSounds};
use crate::terminal;
use crate::world::Vec2;

pub const USUAL_SIZE: Vec2 = Vec2::new(800.0, 600.0);

const ERROR_RECORDING: &str = "error-recording.hbr";

pub struct Context {
    pub launch: Launch,
    pub persistence: Persistence,
    pub files: PackFiles,
    pub status: SaveStatus,
    /// The recorder, while no game is using it.
    pub recorder: Option<Recorder>,
    /// Where the recording of the last error is, if a player has met one.
    pub error_recording: Option<String>,
    pub presenter: Presenter,
    pub console: Console,
    pub inspector: Option<Inspector>,
    pub held_input: HeldInput,
    /// The window's size, in pixels.
    pub window: Vec2,
    /// See `Viewport::density`.
    pub density: f64,
    pub requests: WindowRequests,
    pub network: Option<Rc<dyn Network>>,
    pub online: Option<Online>,
    /// Whether the game is in a tab that nobody sees.
    pub is_hidden: bool,
    /// The problem that the program ends with.
    pub failure: Option<Problem>,
}

impl Context {
    pub fn new(launch: Launch, Platform { storage, audio, watch, network }: Platform) -> Result<Self, Problem> {
        let mut ctx = Self {
            persistence: Persistence::open(storage, &launch)?,
            files: PackFiles::new(watch),
            recorder: launch.record.as_deref().map(Recorder::create).transpose()?,
            launch,
            status: SaveStatus::default(),
            error_recording: None,
            presenter: Presenter::new(audio),
            console: Console::default(),
            inspector: None,
            held_input: HeldInput::default(),
            window: USUAL_SIZE,
            density: 1.0,
            requests: WindowRequests::default(),
            network,
            online: None,
            is_hidden: false,
            failure: None,
        };
        ctx.presenter.hides_warnings = ctx.launch.lacks_tools;
        ctx.visit_pack();
        Ok(ctx)
    }

    /// Switches everything but the active game to another pack.
    pub fn change_pack(&mut self, pack: Pack) {
        self.persistence.change_pack(&pack);
        (self.launch.skips_title, self.launch.setup.level) = (pack.single_level().is_some(), None);
        self.launch.inherits.clear();
        self.launch.setup.options.clear();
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
        for warning in self.files.update(sources) {
            if self.launch.lacks_tools { terminal::warn(&warning) } else { self.presenter.warn(&warning) }
        }
    }

    /// Prints a script's error. For a player, it also writes a recording that they can send to the game's author.
    pub fn report(&mut self, problem: &Problem, active: &mut ActiveGame) {
        terminal::print_error(problem.in_full());
        if self.launch.lacks_tools && self.launch.edition != Edition::Page && !self.launch.is_flag_driven() {
            let bytes = active.session.failure_recording(problem).ok();
            self.error_recording = bytes.and_then(|bytes| self.persistence.storage.write_file(ERROR_RECORDING, &bytes));
        }
    }

    /// Gives the presenter the language of the flag, or else the player's, or else the system's.
    pub fn follow_language(&mut self, active: Option<&ActiveGame>) {
        let stored = self.persistence.profile.settings.data.language.as_ref().filter(|_| !self.launch.is_flag_driven());
        let wanted = self.launch.language.as_ref().or(stored).unwrap_or(&self.launch.system_language);
        self.presenter.follow_language(active.map_or(&self.files.sources, |active| active.session.sources()), wanted);
    }

    /// Tells why hosting or joining has failed. If the command line has asked for that, the program ends with it.
    pub fn fail_online(&mut self, reason: &str) {
        if self.launch.online.is_some() {
            (self.failure, self.requests.is_done) = (Some(Problem::new("hotbrick", None, reason)), true);
        }
        let phrase = Phrase::from("Cannot play online: {reason}").with("reason", reason);
        self.presenter.toasts.warn(self.presenter.translator.words(&phrase));
    }

    pub fn set_language(&mut self, code: String, active: &ActiveGame) {
        self.launch.language = Some(code.clone());
        self.persistence.profile.settings.change(move |settings| settings.language = Some(code.clone()));
        self.follow_language(Some(active));
    }

    pub fn play_menu_sound(&mut self, nav: Nav, active: &ActiveGame) {
        let program = active.game().program();
        let sounds = ThemeSounds::of(&program.theme.sounds);
        let (own, hertz) = match nav {
            Nav::Choose => (sounds.pick, Some(660.0)),
            Nav::Back => (sounds.back, None),
            _ => (sounds.r#move, Some(440.0)),
        };
        let beep =
            |hertz| Tone { wave: Wave::Triangle, from: hertz, to: hertz, duration: 0.06, delay: 0.0, volume: 0.3 };
        let cue = own.map(|path| Cue::Play { path, voicing: Voicing::PLAIN, id: None });
        self.presenter.audio.play(cue.or(hertz.map(|hertz| Cue::Tone(beep(hertz), 0.0))).as_slice(), program.sources());
    }

    /// Returns the options that the flags and the player have chosen for the next game.
    pub fn chosen_options(&self) -> Chosen {
        let stored = (!self.launch.is_flag_driven()).then(|| self.persistence.profile.options());
        stored.into_iter().flatten().chain(self.launch.setup.options.clone()).collect()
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

    /// Returns the setup of a new game. `level` is a level's name, or its number counted from 1. The player's options
    /// are added once the game has loaded.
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

    /// Whether a game can be hosted. An export can do that only through a relay.
    pub fn can_go_online(&self) -> bool {
        let can_listen = |network: &Rc<dyn Network>| self.launch.edition == Edition::Engine && network.can_listen();
        self.network.as_ref().is_some_and(|network| self.launch.relay.is_some() || can_listen(network))
    }

    /// Whether the title has Play online.
    pub fn offers_online(&self, active: &ActiveGame) -> bool {
        self.can_go_online() && active.game().program().offers("online")
    }

    pub fn menu_context<'a>(&'a self, active: &'a ActiveGame) -> MenuContext<'a> {
        let (launch, profile) = (&self.launch, &self.persistence.profile);
        let (session, is_title) = (&active.session, active.screen.is_title());
        let options = if is_title { &self.chosen_options() } else { &session.game.setup.options };
        MenuContext {
            launch,
            profile,
            session,
            screen: self.screen(),
            difficulty: self.difficulty(),
            options: session.game.program().options.departures(options),
            has_own_title: active.has_own_title,
            language: &self.presenter.translator.code,
            offers_online: self.offers_online(active),
            online: self.online.as_ref(),
        }
    }

    /// Returns the engine's menu, if one is shown.
    pub fn menu(&self, active: &ActiveGame) -> Option<Menu<MenuAction>> {
        (!active.own.is_shown()).then(|| active.screen.menu(&self.menu_context(active)))?
    }
}
