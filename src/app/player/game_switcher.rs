//! Replaces the active game by a new one, a continued one or the title, and changes its level.

use super::active_game::ActiveGame;
use super::context::Context;
use super::game_factory::GameFactory;
use super::playback::Playback;
use crate::pack::Sources;
use crate::play::{Recorder, Setup};
use crate::problem::Problem;
use crate::script::screen::NewGame;

/// Opens the title or a game, as the flags and the pack specify. If a pack without a title screen fails to start its
/// game, the title is shown.
pub fn open_pack(ctx: &mut Context) -> (Option<ActiveGame>, Result<(), Problem>) {
    let (sources, setup) = (ctx.files.sources.clone(), ctx.new_setup(ctx.launch.setup.level.clone()));
    // A host waits for its guests on the title.
    let skips_title = ctx.launch.skips_title && ctx.launch.online.is_none();
    let opened = if skips_title { GameFactory(ctx).game(sources, setup) } else { GameFactory(ctx).title(sources) };
    let mut active = match opened {
        Ok(active) => active,
        Err(problem) => return (None, Err(problem)),
    };
    let (mut switcher, mut begun) = (GameSwitcher { ctx, active: &mut active }, Ok(()));
    if skips_title {
        switcher.begin_play();
    } else if !switcher.active.game().program().has_title_screen && switcher.ctx.launch.online.is_none() {
        begun = switcher.start(switcher.ctx.new_setup(switcher.ctx.launch.setup.level.clone()));
    }
    (Some(active), begun)
}

pub struct GameSwitcher<'a> {
    pub ctx: &'a mut Context,
    pub active: &'a mut ActiveGame,
}

impl GameSwitcher<'_> {
    /// Returns the newest files, or the last ones that loaded if the newest were rejected.
    fn loadable_sources(&self) -> Sources {
        if self.ctx.status.rejections.is_empty() { &self.ctx.files.sources } else { self.active.session.sources() }
            .clone()
    }

    fn replace_run(&mut self, next: ActiveGame) {
        self.ctx.persistence.add_unfinished_score(self.active);
        let mut former = std::mem::replace(self.active, next);
        self.ctx.recorder = former.session.take_recorder().filter(|it| !it.is_in_memory()).or(self.ctx.recorder.take());
        self.ctx.status.offered_level = None;
        self.ctx.presenter.effects.clear();
    }

    pub fn open_title(&mut self) -> Result<(), Problem> {
        self.ctx.store_saved(self.active);
        let sources = self.loadable_sources();
        GameFactory(self.ctx).title(sources).map(|title| self.replace_run(title))
    }

    pub fn start(&mut self, setup: Setup) -> Result<(), Problem> {
        self.ctx.store_saved(self.active);
        let sources = self.loadable_sources();
        let game = GameFactory(self.ctx).game(sources, setup)?;
        self.replace_run(game);
        self.begin_play();
        Ok(())
    }

    fn begin_play(&mut self) {
        // Every game is recorded, for clips. A player's has checksums, so that its author can see an error come about.
        let is_for_player = self.ctx.launch.lacks_tools && !self.ctx.launch.is_flag_driven();
        let in_memory = if is_for_player { Recorder::in_memory } else { Recorder::without_checksums };
        self.active.session.record_with(self.ctx.recorder.take().unwrap_or_else(in_memory));
        self.playback().collect();
        self.ctx.store_saved(self.active);
        self.playback().resume();
    }

    pub fn continue_run(&mut self) -> Result<(), Problem> {
        let (Some(progress), Some(index)) =
            (self.ctx.persistence.profile.progress().cloned(), self.ctx.menu_context(self.active).continued_level())
        else {
            return Ok(());
        };
        let (difficulty, carried) = (progress.difficulty, Some((progress.score, progress.lives)));
        let (options, players) = (self.active.game().program().options.completed(&progress.options), progress.players);
        self.start(Setup {
            options: options.clone(),
            players,
            difficulty,
            carried,
            continue_state: progress.continue_state,
            ..self.ctx.new_setup(Some((index + 1).to_string()))
        })?;
        self.active.session.is_fair &= progress.is_fair;
        self.active.knows_of_forfeit = !self.active.session.is_fair;
        self.active.listed_at = progress.listed_at;
        self.active.request = NewGame { options, players, ..NewGame::default() };
        Ok(())
    }

    /// Goes to a level, counted from 0. From the title screens, this starts a new game at that level.
    pub fn go_to(&mut self, index: usize) {
        self.playback().end_rewind();
        let gone = if self.active.screen.is_title() {
            self.start(self.ctx.new_setup(Some((index + 1).to_string())))
        } else {
            self.active.session.go_to(index).map(|()| {
                self.ctx.status.offered_level = None;
                self.ctx.presenter.effects.clear();
                self.playback().refresh();
                self.playback().resume();
            })
        };
        gone.unwrap_or_else(|problem| self.playback().fail_toward(problem, Some(index)));
    }

    fn playback(&mut self) -> Playback<'_> {
        Playback { ctx: self.ctx, active: self.active }
    }
}
