//! Changes from one pack to another: by More games, or when one is dropped on the window.

use std::path::Path;

use super::screen::Screen;
use super::state::{Desk, Sitting};
use crate::app::designer::SaveStatus;
use crate::app::designer::editor::Editor;
use crate::app::launch::Edition;
use crate::app::menus::{Shelf, Title};
use crate::app::stored::Profile;
use crate::pack::archive::is_archive;
use crate::pack::{Pack, is_script, refuse_foreign_archive};
use crate::play::{Game, Setup};
use crate::problem::Problem;

impl Desk {
    /// The pack at a path, under the present mods.
    pub fn dropped_pack(&self, path: &Path) -> Result<Pack, Problem> {
        refuse_foreign_archive(path)?;
        let reason = match self.launch.edition {
            Edition::Engine if path.is_dir() || is_archive(path) || is_script(path) => {
                return Ok(Pack::open(Some(path), &[])?.with_mods(self.launch.pack.mods().into()));
            }
            Edition::Engine => "this is not a pack; drop a pack's folder, a .hotbrick or .zip file, or a level",
            _ => "this program plays its own game alone",
        };
        Err(Problem::new(path.display(), None, reason))
    }

    /// All that belongs to a pack follows it, but for the game.
    pub fn take_pack(&mut self, mut pack: Pack) {
        let sources = pack.scan();
        (self.profile, self.saves) = (Profile::open(&self.storage, &pack), (self.watch)(pack.clone(), sources.clone()));
        (self.launch.skips_title, self.launch.setup.level) = (pack.single_level().is_some(), None);
        self.launch.inherits.clear();
        self.visited.push(pack.clone());
        // That file is the first pack's.
        (self.launch.pack, self.status, self.saved_file) = (pack, SaveStatus::default(), None);
        self.note_sources(sources);
    }
}

impl Sitting<'_> {
    pub fn show_shelf(&mut self) {
        let (desk, mut problems) = (&mut *self.desk, Vec::new());
        let folder = desk.storage.folder();
        for name in ["packs", "mods"] {
            _ = folder.map(|folder| std::fs::create_dir_all(folder.join(name)));
        }
        let shelf = Shelf::new(&desk.launch.pack, &desk.visited, folder, &mut problems);
        problems.iter().for_each(|problem| desk.presenter.warn(problem));
        self.run.show(Screen::Shelf(shelf.into()));
    }

    /// For the game that is chosen there, or else for the present one. Either gets the mods that are switched on.
    pub fn leave_shelf(&mut self, plays_chosen: bool) {
        let Screen::Shelf(shelf) = &self.run.screen else { return };
        let present = &self.desk.launch.pack;
        let wanted = if plays_chosen { shelf.chosen_pack() } else { shelf.modded(present) };
        let places = |pack: &Pack| (pack.place(), pack.mods().iter().map(|layer| layer.place()).collect::<Vec<_>>());
        if places(&wanted) == places(present) {
            self.run.show(Screen::Title(Title::default()));
        } else if let Err(problem) = self.change_pack(wanted) {
            self.desk.presenter.warn(&problem);
            if !plays_chosen {
                self.run.show(Screen::Title(Title::default()));
            }
        }
    }

    pub fn take_drop(&mut self, path: &Path) {
        if self.run.screen.editor().is_none_or(Editor::may_close) {
            let changed = self.desk.dropped_pack(path).and_then(|pack| self.change_pack(pack));
            changed.unwrap_or_else(|problem| self.desk.presenter.warn(&problem));
        }
    }

    /// One that does not begin leaves the present game as it is.
    fn change_pack(&mut self, mut pack: Pack) -> Result<(), Problem> {
        Game::load(pack.scan(), Setup::default())?.begin()?;
        self.end_rewind();
        self.keep_saved();
        self.list_broken_off_run();
        // It is listed, and must not be again under the next pack.
        self.run.session.is_fair = false;
        self.desk.recorder = self.run.session.take_recorder().or(self.desk.recorder.take());
        self.desk.take_pack(pack);
        self.desk.presenter.effects.clear();
        let (run, opened) = self.desk.open_pack();
        match run {
            Some(run) => *self.run = run,
            // A title stores nothing.
            None => self.run.show(Screen::Title(Title::default())),
        }
        self.desk.status.reject(opened.err().into_iter().collect());
        Ok(())
    }
}
