//! Loads a pack's files into a new game, or into the one that plays behind the title.

use rand::{RngExt, SeedableRng};

use super::active_game::ActiveGame;
use super::context::Context;
use super::screen::{PlayState, Screen};
use crate::app::menus::Title;
use crate::app::stored::SavedData;
use crate::pack::Sources;
use crate::play::{Depth, Game, Session, Setup};
use crate::problem::Problem;
use crate::terminal;
use crate::world::Rng;

pub struct GameFactory<'a>(pub &'a mut Context);

impl GameFactory<'_> {
    pub fn title(&mut self, sources: Sources) -> Result<ActiveGame, Problem> {
        let mut game = self.load(sources, Setup { bot: true, ..self.0.new_setup(None) })?;
        game.begin()?;
        // No tick runs behind a pack's own title, so the level is drawn here. An error in `on_draw` recurs in play, and
        // is shown then.
        _ = game.redraw();
        let title = ActiveGame::new(Session::of(game, Depth::Undo)?, Screen::Title(Title::default()));
        self.take_next_seed();
        Ok(title)
    }

    pub fn game(&mut self, sources: Sources, setup: Setup) -> Result<ActiveGame, Problem> {
        // Online, the bot plays for this machine's player alone, and no one window decides the view's shape.
        let online = Setup { is_online: true, bot: false, is_upright: false, ..setup.clone() };
        let game = self.load(sources, if self.0.online.is_some() { online } else { setup })?;
        game.begin().inspect_err(|_| terminal::print_output(&game.take_output()))?;
        let depth = if self.0.launch.may_rewind(&game.program()) { Depth::Rewind } else { Depth::Undo };
        let mut session = Session::of(game, depth)?;
        session.is_fair &= !self.0.launch.is_flag_driven();
        if let Some(online) = &mut self.0.online {
            session.list_changes();
            (online.script_tick, online.awaited_players) = (0, None);
        }
        self.take_next_seed();
        Ok(ActiveGame::new(session, Screen::Game { play_state: PlayState::Playing, has_console: false }))
    }

    /// Loads a game, and then its stored data. The id that the data is stored under is known only once the pack loads.
    fn load(&mut self, sources: Sources, setup: Setup) -> Result<Game, Problem> {
        let mut game = Game::load(sources, setup)?;
        self.0.persistence.identify(&self.0.launch, &game.program());
        let (program, asked) = (game.program(), std::mem::take(&mut game.setup.options));
        game.setup.options = program.options.completed(&self.0.chosen_options().into_iter().chain(asked).collect());
        if !self.0.launch.is_flag_driven() {
            let scores = self.0.persistence.profile.scores(&program.options.departures(&game.setup.options));
            game.setup.high_score = scores.first().map_or(0, |best| best.score);
        }
        game.setup.saved = self.0.persistence.saved_data().map(SavedData::read).unwrap_or_default();
        Ok(game)
    }

    fn take_next_seed(&mut self) {
        if !self.0.launch.keeps_seed {
            self.0.launch.setup.seed = Rng::seed_from_u64(self.0.launch.setup.seed).random::<u32>().into();
        }
    }
}
