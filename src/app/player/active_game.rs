//! Holds the current game together with the screen that it is shown on.

use super::own_screen::{OwnScreen, Presence};
use super::screen::{Backdrop, Page, PlayState, Screen};
use crate::app::designer::Loop;
use crate::app::launch::Launch;
use crate::app::menus::{LevelPicker, Pause, Title};
use crate::app::stored::Score;
use crate::input::Input;
use crate::play::{BallPath, Game, Session};
use crate::problem::Problem;
use crate::render::View;
use crate::script::screen::NewGame;
use crate::sim::TouchButton;
use crate::world::Vec2;

/// The error that has stopped a game. It stays on screen until a file is saved or a key dismisses it.
pub struct Fault {
    pub problem: Problem,
    /// The level that the player was going to when the error occurred.
    pub wanted_level: Option<usize>,
}

/// A screen that Back returns to from a page.
#[derive(PartialEq)]
pub enum Return {
    Page(String),
    Choice,
    /// The title, the pause or the end of the game.
    Base,
}

pub struct ActiveGame {
    pub session: Session,
    pub screen: Screen,
    /// The time since the screen appeared, in seconds.
    pub shown_for: f64,
    pub own: OwnScreen,
    /// Whether the pack has drawn its own title, behind which the game stands still.
    pub has_own_title: bool,
    /// The screens that Back leads through, each with the control that had the focus. The next one is last.
    pub trail: Vec<(Return, usize)>,
    /// How this game was asked for, which Play again repeats.
    pub request: NewGame,
    /// The new game that the player is being asked to confirm.
    pub unconfirmed: NewGame,
    pub fault: Option<Fault>,
    /// The inputs that are queued for the next tick.
    pub inputs: Vec<Input>,
    /// The game's entry in the high scores, once the game is over.
    pub score: Option<Score>,
    /// The timestamp of the run's earlier entry in the high scores. See `Progress::listed_at`.
    pub listed_at: Option<u64>,
    /// The current loop. It is kept when an error pauses it, so that a fix restarts it.
    pub looping: Option<Loop>,
    /// The paths that the balls took on the redo inputs before the last hot reload.
    pub ghost: Vec<BallPath>,
    /// The expression of the last `why`, and the tick that it led to.
    pub last_why: Option<(String, u64)>,
    /// Whether the player knows that the run can set no high score, or has agreed to that.
    pub knows_of_forfeit: bool,
    /// The player whom this machine's mouse steers. It is 1 but for a guest, and 0 for a spectator.
    pub own_player: u8,
}

impl ActiveGame {
    pub fn new(session: Session, screen: Screen) -> Self {
        let (shown_for, fault, inputs, score, listed_at, looping, ghost, last_why) = Default::default();
        let (own, has_own_title, trail, request, unconfirmed) = Default::default();
        let knows_of_forfeit = !session.is_fair;
        Self {
            own,
            has_own_title,
            trail,
            request,
            unconfirmed,
            knows_of_forfeit,
            own_player: 1,
            session,
            screen,
            shown_for,
            fault,
            inputs,
            score,
            listed_at,
            looping,
            ghost,
            last_why,
        }
    }

    pub fn game(&self) -> &Game {
        &self.session.game
    }

    pub fn is_online(&self) -> bool {
        self.game().setup.is_online
    }

    /// Returns the number of players who share this machine's keys.
    pub fn local_players(&self) -> u8 {
        if self.is_online() { 1 } else { self.game().players() }
    }

    /// Returns the touch buttons of this machine's players. A guest for whom the game has none gets player 1's.
    pub fn touch_buttons(&self) -> Vec<TouchButton> {
        let mut buttons = self.game().sim().touch_buttons();
        if self.is_online() {
            let owner = if buttons.iter().any(|button| button.player == self.own_player) { self.own_player } else { 1 };
            buttons.retain(|button| button.player == owner && (1..=self.game().players()).contains(&self.own_player));
            buttons.iter_mut().for_each(|button| button.player = self.own_player);
        }
        buttons
    }

    pub fn level_index(&self) -> usize {
        self.game().sim().stage.index
    }

    pub fn show(&mut self, screen: Screen) {
        (self.screen, self.shown_for, self.own) = (screen, 0.0, OwnScreen::default());
        self.trail.clear();
        self.session.visit.change_screen(&self.session.game);
    }

    /// Shows the game in a play state. An open console stays open.
    pub fn show_play_state(&mut self, play_state: PlayState) {
        self.show(Screen::Game { play_state, has_console: self.screen.has_console() });
    }

    pub fn show_page(&mut self, page: Page) {
        self.show(Screen::Page(page, if self.screen.is_title() { Backdrop::Title } else { Backdrop::Game }));
    }

    pub fn levels_page(&self, chosen: usize, screen: Vec2) -> Option<Page> {
        LevelPicker::new(self.session.sources().clone(), chosen, screen).map(|picker| Page::Levels(picker.into()))
    }

    /// Returns the name for which `on_screen` is called on this screen, if it is.
    pub fn own_screen_name(&self) -> Option<&str> {
        match &self.screen {
            Screen::Title(Title { is_forced: true, .. }) => None,
            Screen::Game { play_state: PlayState::Paused(Pause { shows_game: true, .. }), .. } => None,
            screen => screen.name(self.game()).filter(|name| self.game().has_screen(name)),
        }
    }

    /// Whether the timeline is there to be grabbed. It would cover a part of the pack's own pause.
    pub fn shows_timeline(&self, launch: &Launch) -> bool {
        let is_paused = matches!(self.screen.play_state(), Some(PlayState::Paused(_) | PlayState::Looping));
        is_paused && !launch.lacks_tools && !self.own.is_shown()
    }

    /// Whether no game is in progress.
    pub fn is_off_game(&self) -> bool {
        self.screen.is_title() || self.game().is_over()
    }

    /// Returns the error of the game or of its own screen.
    pub fn problem(&self) -> Option<&Problem> {
        let of_screen = if let Presence::Failed(problem) = &self.own.presence { Some(problem) } else { None };
        self.fault.as_ref().map(|fault| &fault.problem).or(of_screen)
    }

    /// Returns the view that maps the field to a window of this size.
    pub fn view(&self, window: Vec2) -> View {
        View::through(&self.game().sim().camera, window)
    }

    /// Whether a rewind or a restart would cost the player a high score without their knowing.
    pub fn has_score_at_stake(&self) -> bool {
        self.session.is_fair && !self.knows_of_forfeit && !self.game().is_over()
    }

    pub fn is_at_last_tick(&self, launch: &Launch) -> bool {
        let (game, ends_itself) = (self.game(), launch.is_headless && !launch.is_guest);
        let ticks = launch.ticks.or(ends_itself.then_some(u64::MAX));
        !self.screen.is_title() && ticks.is_some_and(|ticks| game.tick_count() >= ticks || game.is_over())
    }

    pub fn is_running(&self, launch: &Launch) -> bool {
        // Each tick would undo what the pack's own screen has changed.
        let is_covered = || match self.own.presence {
            Presence::Unknown => self.own_screen_name().is_some(),
            _ => self.own.is_shown(),
        };
        let is_on = match &self.screen {
            Screen::Game { has_console: true, .. } if !launch.setup.bot => false,
            Screen::Game { play_state: PlayState::Playing | PlayState::Looping, .. } => true,
            Screen::Game { play_state: PlayState::Choosing(cards), .. } => {
                cards.is_picked || launch.is_flag_driven() || !is_covered()
            }
            screen => screen.is_title() && !self.has_own_title && !is_covered(),
        };
        is_on && self.fault.is_none() && !self.is_at_last_tick(launch)
    }

    /// Whether a host's game takes its players' pads. Unlike `is_running`, that is so behind a pack's own cards.
    pub fn is_live(&self, launch: &Launch) -> bool {
        self.screen.is_playing() && !self.screen.has_console() && self.fault.is_none() && !self.is_at_last_tick(launch)
    }

    /// Whether the player's input goes to the game.
    pub fn takes_input(&self, launch: &Launch) -> bool {
        self.is_running(launch)
            && matches!(self.screen.play_state(), Some(PlayState::Playing))
            && !launch.is_automatic()
    }
}
