//! What a player holds: a desk that lasts as long as the program, and on it one game at a time.

use std::rc::Rc;

use super::hands::Hands;
use super::screen::{Moment, Screen};
use crate::app::designer::{Console, Inspector, Loop, SaveStatus};
use crate::app::host::{Saves, Storage, Wishes};
use crate::app::launch::Launch;
use crate::app::menus::{Order, Situation};
use crate::app::presenter::Presenter;
use crate::app::stored::{Profile, SavedData, Score};
use crate::app::ui::Menu;
use crate::input::Input;
use crate::pack::{Pack, Sources};
use crate::play::{BallPath, Game, Recorder, Session};
use crate::problem::Problem;
use crate::render::View;
use crate::sim::Difficulty;
use crate::world::Vec2;

pub struct Desk {
    pub launch: Launch,
    /// The packs that have been played since the program began.
    pub visited: Vec<Pack>,
    pub storage: Rc<dyn Storage>,
    pub profile: Profile,
    /// That of `--saved`.
    pub saved_file: Option<SavedData>,
    pub watch: fn(Pack, Sources) -> Box<dyn Saves>,
    pub saves: Box<dyn Saves>,
    /// The files as they are on disk, loadable or not.
    pub sources: Sources,
    pub status: SaveStatus,
    /// Between two games.
    pub recorder: Option<Recorder>,
    pub presenter: Presenter,
    pub console: Console,
    pub inspector: Option<Inspector>,
    pub hands: Hands,
    pub window: Vec2,
    pub wishes: Wishes,
}

/// The error that has stopped a game. It stays on show until a save or a key.
pub struct Fault {
    pub problem: Problem,
    /// The level that it has kept the player from going to.
    pub wanted_level: Option<usize>,
}

/// A game, and the screen that it is seen through.
pub struct Run {
    pub session: Session,
    pub screen: Screen,
    /// Seconds since the screen appeared.
    pub shown_for: f64,
    pub fault: Option<Fault>,
    /// For the next tick.
    pub inputs: Vec<Input>,
    /// Its entry in the high scores, once it is over.
    pub score: Option<Score>,
    /// As in `Progress`.
    pub listed_at: Option<u64>,
    /// It outlasts a mistake that pauses it, so that a fix sets it going again.
    pub looping: Option<Loop>,
    /// Where the balls would have gone on the kept inputs, before the last save.
    pub ghost: Vec<BallPath>,
    /// With the tick that it led to.
    pub last_why: Option<(String, u64)>,
}

/// The two together, as everything that happens to a game needs them.
pub struct Sitting<'a> {
    pub desk: &'a mut Desk,
    pub run: &'a mut Run,
}

impl Run {
    pub fn new(session: Session, screen: Screen) -> Self {
        let (shown_for, fault, inputs, score, listed_at, looping, ghost, last_why) = Default::default();
        Self { session, screen, shown_for, fault, inputs, score, listed_at, looping, ghost, last_why }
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

    /// Leaves an open console open.
    pub fn show_moment(&mut self, moment: Moment) {
        self.show(Screen::Game { moment, has_console: self.screen.has_console() });
    }
}

impl Sitting<'_> {
    pub fn situation(&self) -> Situation<'_> {
        Situation {
            launch: &self.desk.launch,
            profile: &self.desk.profile,
            session: &self.run.session,
            difficulty: self.desk.difficulty(),
        }
    }

    pub fn menu(&self) -> Option<Menu<Order>> {
        self.run.screen.menu(&self.situation())
    }

    /// From the field to the window.
    pub fn view(&self) -> View {
        View::through(&self.run.game().sim().camera, self.desk.window)
    }

    pub fn is_at_last_tick(&self) -> bool {
        let game = self.run.game();
        !self.run.screen.is_front()
            && self.desk.launch.ticks.is_some_and(|ticks| game.tick_count() >= ticks || game.is_over())
    }

    pub fn is_running(&self) -> bool {
        let is_on = match &self.run.screen {
            Screen::OwnTitle(_) => false,
            Screen::Game { moment: Moment::Playing | Moment::Choosing(_) | Moment::Looping, has_console } => {
                !has_console || self.desk.launch.setup.bot
            }
            screen => screen.is_front(),
        };
        is_on && self.run.fault.is_none() && !self.is_at_last_tick()
    }

    /// Whether the player's input goes to the game.
    pub fn is_in_hand(&self) -> bool {
        self.is_running()
            && matches!(self.run.screen.moment(), Some(Moment::Playing))
            && !self.desk.launch.is_automatic()
    }
}

impl Desk {
    /// Where `game.saved` is kept, if anywhere.
    pub fn saved_data(&mut self) -> Option<&mut SavedData> {
        self.saved_file.as_mut().or((!self.launch.is_directed()).then_some(&mut self.profile.saved))
    }

    /// That of the next new game.
    pub fn difficulty(&self) -> Difficulty {
        let chosen = (!self.launch.is_directed()).then_some(self.profile.settings.data.difficulty);
        self.launch.difficulty.or(chosen).unwrap_or_default()
    }
}
