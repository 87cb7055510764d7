//! Holds the current game together with the screen that it is shown on.

use super::screen::{PlayState, Screen};
use crate::app::designer::Loop;
use crate::app::launch::Launch;
use crate::app::menus::{LevelPicker, Title};
use crate::app::stored::Score;
use crate::input::Input;
use crate::play::{BallPath, Game, Session};
use crate::problem::Problem;
use crate::render::View;
use crate::world::Vec2;

/// The error that has stopped a game. It stays on screen until a file is saved or a key dismisses it.
pub struct Fault {
    pub problem: Problem,
    /// The level that the player was going to when the error occurred.
    pub wanted_level: Option<usize>,
}

pub struct ActiveGame {
    pub session: Session,
    pub screen: Screen,
    /// The time since the screen appeared, in seconds.
    pub shown_for: f64,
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
}

impl ActiveGame {
    pub fn new(session: Session, screen: Screen) -> Self {
        let (shown_for, fault, inputs, score, listed_at, looping, ghost, last_why) = Default::default();
        let knows_of_forfeit = !session.is_fair;
        Self { knows_of_forfeit, session, screen, shown_for, fault, inputs, score, listed_at, looping, ghost, last_why }
    }

    pub fn game(&self) -> &Game {
        &self.session.game
    }

    pub fn level_index(&self) -> usize {
        self.game().sim().stage.index
    }

    pub fn show(&mut self, screen: Screen) {
        (self.screen, self.shown_for) = (screen, 0.0);
    }

    /// Shows the game in a play state. An open console stays open.
    pub fn show_play_state(&mut self, play_state: PlayState) {
        self.show(Screen::Game { play_state, has_console: self.screen.has_console() });
    }

    pub fn show_levels(&mut self, chosen: usize, screen: Vec2) {
        let level_picker = LevelPicker::new(self.session.sources().clone(), chosen, screen);
        self.show(
            level_picker.map_or(Screen::Title(Title::default()), |level_picker| Screen::Levels(level_picker.into())),
        );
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
        let game = self.game();
        !self.screen.is_title() && launch.ticks.is_some_and(|ticks| game.tick_count() >= ticks || game.is_over())
    }

    pub fn is_running(&self, launch: &Launch) -> bool {
        let is_on = match &self.screen {
            Screen::OwnTitle(_) => false,
            Screen::Game {
                play_state: PlayState::Playing | PlayState::Choosing(_) | PlayState::Looping,
                has_console,
            } => !has_console || launch.setup.bot,
            screen => screen.is_title(),
        };
        is_on && self.fault.is_none() && !self.is_at_last_tick(launch)
    }

    /// Whether the player's input goes to the game.
    pub fn takes_input(&self, launch: &Launch) -> bool {
        self.is_running(launch)
            && matches!(self.screen.play_state(), Some(PlayState::Playing))
            && !launch.is_automatic()
    }
}
