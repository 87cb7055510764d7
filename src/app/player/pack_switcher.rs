//! Changes to another pack, which is picked under More games or dropped on the window.

use std::path::Path;

use super::active_game::ActiveGame;
use super::context::Context;
use super::game_switcher::open_pack;
use super::playback::Playback;
use super::screen::Screen;
use crate::app::designer::editor::Editor;
use crate::app::launch::{Edition, Launch};
use crate::app::menus::{Library, Title};
use crate::pack::archive::is_archive;
use crate::pack::{Pack, is_script, refuse_foreign_archive};
use crate::play::{Game, Setup};
use crate::problem::{Problem, ShownPath};

/// Opens the pack at a path, with the current mods.
pub fn dropped_pack(launch: &Launch, path: &Path) -> Result<Pack, Problem> {
    refuse_foreign_archive(path)?;
    let reason = match launch.edition {
        Edition::Engine if path.is_dir() || is_archive(path) || is_script(path) => {
            return Ok(Pack::open(Some(path), &[])?.with_mods(launch.pack.mods().into()));
        }
        Edition::Engine => "this is not a pack; drop a pack's folder, a .hotbrick or .zip file, or a level",
        _ => "this program plays its own game alone",
    };
    Err(Problem::new(path.shown(), None, reason))
}

pub struct PackSwitcher<'a> {
    pub ctx: &'a mut Context,
    pub active: &'a mut ActiveGame,
}

impl PackSwitcher<'_> {
    pub fn show_library(&mut self) {
        let (ctx, mut problems) = (&mut *self.ctx, Vec::new());
        let folder = ctx.persistence.storage.folder();
        for name in ["packs", "mods"] {
            _ = folder.map(|folder| std::fs::create_dir_all(folder.join(name)));
        }
        let library = Library::new(&ctx.launch.pack, &ctx.files.visited, folder, &mut problems);
        problems.iter().for_each(|problem| ctx.presenter.warn(problem));
        self.active.show(Screen::Library(library.into()));
    }

    /// Leaves the library for the selected game, or else for the current one. Either gets the mods that are switched
    /// on.
    pub fn leave_library(&mut self, plays_chosen: bool) {
        let Screen::Library(library) = &self.active.screen else { return };
        let present = &self.ctx.launch.pack;
        let wanted = if plays_chosen { library.chosen_pack() } else { library.modded(present) };
        let places = |pack: &Pack| (pack.place(), pack.mods().iter().map(|layer| layer.place()).collect::<Vec<_>>());
        if places(&wanted) == places(present) {
            self.active.show(Screen::Title(Title::default()));
        } else if let Err(problem) = self.change_pack(wanted) {
            self.ctx.presenter.warn(&problem);
            if !plays_chosen {
                self.active.show(Screen::Title(Title::default()));
            }
        }
    }

    pub fn take_drop(&mut self, path: &Path) {
        if self.active.screen.editor().is_none_or(Editor::may_close) {
            let changed = dropped_pack(&self.ctx.launch, path).and_then(|pack| self.change_pack(pack));
            changed.unwrap_or_else(|problem| self.ctx.presenter.warn(&problem));
        }
    }

    /// Switches to another pack. If that pack fails to start, the current game is left as it is.
    fn change_pack(&mut self, mut pack: Pack) -> Result<(), Problem> {
        Game::load(pack.scan(), Setup::default())?.begin()?;
        self.playback().end_rewind();
        self.ctx.store_saved(self.active);
        self.ctx.persistence.add_unfinished_score(self.active);
        // The run's score is already in the table, and must not be added again under the next pack.
        self.active.session.is_fair = false;
        self.ctx.recorder = self.active.session.take_recorder().or(self.ctx.recorder.take());
        self.ctx.change_pack(pack);
        self.ctx.presenter.effects.clear();
        let (active, opened) = open_pack(self.ctx);
        match active {
            Some(active) => *self.active = active,
            // The old game stays behind the title, where it stores nothing.
            None => self.active.show(Screen::Title(Title::default())),
        }
        self.ctx.status.reject(opened.err().into_iter().collect());
        Ok(())
    }

    fn playback(&mut self) -> Playback<'_> {
        Playback { ctx: self.ctx, active: self.active }
    }
}
