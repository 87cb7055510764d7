//! Applies saved files to the running game, and resumes the game if an error had stopped it.

use super::active_game::ActiveGame;
use super::context::Context;
use super::game_switcher::GameSwitcher;
use super::own_screen::Presence;
use super::playback::Playback;
use super::screen::Screen;
use super::time_travel::TimeTravel;
use crate::pack::Sources;
use crate::play::Reloaded;

pub struct HotReload<'a> {
    pub ctx: &'a mut Context,
    pub active: &'a mut ActiveGame,
}

impl HotReload<'_> {
    pub fn take_save(&mut self, sources: Sources) {
        self.ctx.note_sources(sources);
        self.playback().end_rewind();
        let ghost = self.time_travel().predict_ghost();
        let Reloaded { applied, problems } = self.active.session.reload(self.ctx.files.sources.clone());
        self.ctx.status.reject(problems);
        if applied.is_empty() {
            return self.update_editor();
        }
        // The designer expects a save to end a run's claim to a high score.
        self.active.knows_of_forfeit = true;
        let (toasts, is_title) = (&mut self.ctx.presenter.toasts, self.active.screen.is_title());
        self.ctx.status.announce(&applied, &self.active.game().sim(), is_title, toasts);
        self.active.own.presence = Presence::Unknown;
        let chosen = self.active.screen.level_picker().map(|level_picker| level_picker.chosen);
        if let Some(renewed) = chosen.and_then(|chosen| self.active.levels_page(chosen, self.ctx.screen()))
            && let Screen::Page(page, _) = &mut self.active.screen
        {
            *page = renewed;
        }
        self.active.ghost = ghost;
        if self.active.looping.is_some() && self.active.screen.play_state().is_some() {
            self.time_travel().show_loop();
        } else if let Some(fault) = self.active.fault.take().filter(|_| self.active.screen.editor().is_none()) {
            match fault.wanted_level {
                Some(index) => self.game_switcher().go_to(index),
                None if self.active.screen.is_halted() => self.playback().resume(),
                None => {}
            }
            self.wait_for_focus();
        }
        self.playback().refresh();
        self.update_editor();
    }

    fn update_editor(&mut self) {
        if let Some(editor) = self.active.screen.editor() {
            editor.follow(&mut self.active.session.game, &self.ctx.status.rejections);
        }
    }

    /// If the window lacks the focus, plays only the tick that had failed, and pauses until the focus returns.
    fn wait_for_focus(&mut self) {
        if self.active.screen.is_playing()
            && self.ctx.held_input.is_away()
            && !self.ctx.launch.is_automatic()
            && !self.active.is_online()
        {
            self.playback().tick();
            self.playback().interrupt();
            if let Some(pause) = self.active.screen.pause() {
                pause.resumes_on_focus = self.active.fault.is_none();
            }
        }
    }

    /// Goes to the level that was saved last.
    pub fn go_to_saved_level(&mut self) {
        if let Some(index) =
            self.ctx.status.offered_level.take().and_then(|name| self.active.game().program().index_of(&name))
        {
            self.game_switcher().go_to(index);
        }
    }

    /// Reloads the files at once, without waiting for the watcher to report them.
    pub fn rescan(&mut self) {
        let sources = self.ctx.files.rescan(&mut self.ctx.launch.pack);
        self.take_save(sources);
    }

    fn playback(&mut self) -> Playback<'_> {
        Playback { ctx: self.ctx, active: self.active }
    }

    fn time_travel(&mut self) -> TimeTravel<'_> {
        TimeTravel { ctx: self.ctx, active: self.active }
    }

    fn game_switcher(&mut self) -> GameSwitcher<'_> {
        GameSwitcher { ctx: self.ctx, active: self.active }
    }
}
