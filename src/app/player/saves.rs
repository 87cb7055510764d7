//! What happens when files are saved, in a text editor or in the level editor.

use std::path::{Path, PathBuf};

use super::screen::Screen;
use super::state::{Desk, Sitting};
use crate::app::designer::editor::{Editor, EditorRequest};
use crate::app::stored::Profile;
use crate::pack::{Pack, Sources};
use crate::play::Reloaded;
use crate::problem::{Problem, printable};
use crate::terminal;
use crate::tools::scaffold;

impl Desk {
    pub fn note_sources(&mut self, sources: Sources) {
        let known = std::mem::replace(&mut self.sources, sources).warnings;
        self.sources
            .warnings
            .iter()
            .filter(|warning| !known.contains(warning))
            .for_each(|warning| self.presenter.warn(warning));
    }
}

impl Sitting<'_> {
    pub fn take_save(&mut self, sources: Sources) {
        self.desk.note_sources(sources);
        self.end_rewind();
        let ghost = self.foresee_ghost();
        let Reloaded { applied, problems } = self.run.session.reload(self.desk.sources.clone());
        self.desk.status.reject(problems);
        if applied.is_empty() {
            return;
        }
        let (toasts, is_front) = (&mut self.desk.presenter.toasts, self.run.screen.is_front());
        self.desk.status.announce(&applied, &self.run.game().sim(), is_front, toasts);
        if let Screen::Levels(picker) = &self.run.screen {
            self.show_levels(picker.chosen);
        }
        self.run.ghost = ghost;
        if self.run.looping.is_some() && self.run.screen.moment().is_some() {
            self.show_loop();
        } else if let Some(fault) = self.run.fault.take().filter(|_| self.run.screen.editor().is_none()) {
            match fault.wanted_level {
                Some(index) => self.go_to(index),
                None if self.run.screen.is_halted() => self.resume(),
                None => {}
            }
            self.wait_for_focus();
        }
        self.refresh();
        self.run.screen.editor().into_iter().for_each(|editor| editor.follow(&self.run.session.game));
    }

    /// While the designer is in another window, the failed tick is played and the rest waits for their return.
    fn wait_for_focus(&mut self) {
        if self.run.screen.is_playing() && self.desk.hands.is_away() && !self.desk.launch.is_automatic() {
            self.tick();
            self.pause();
            self.run.screen.pause().into_iter().for_each(|pause| pause.resumes_on_focus = self.run.fault.is_none());
        }
    }

    /// Goes to the level that was saved last.
    pub fn take_offer(&mut self) {
        if let Some(index) =
            self.desk.status.offered_level.take().and_then(|name| self.run.game().program().index_of(&name))
        {
            self.go_to(index);
        }
    }

    pub fn open_editor(&mut self) {
        self.end_rewind();
        self.run.show(Screen::Editing(Editor::open(self.run.game(), &self.desk.launch.pack).into()));
    }

    pub fn serve_editor(&mut self, request: EditorRequest) {
        if let (Err(problem), Some(editor)) = (self.try_to_serve(request), self.run.screen.editor()) {
            editor.notice = Some(problem.to_string());
        }
    }

    fn try_to_serve(&mut self, request: EditorRequest) -> Result<(), Problem> {
        let Some(editor) = self.run.screen.editor() else { return Ok(()) };
        match request {
            EditorRequest::Leave => self.run.show(Screen::at_rest(self.run.game())),
            EditorRequest::Save | EditorRequest::Play => {
                editor.save()?;
                self.rescan();
                if request == EditorRequest::Play {
                    self.resume();
                }
            }
            EditorRequest::CopyToDisk => {
                self.levels_on_disk()?;
                self.open_editor();
            }
            EditorRequest::NewLevel => {
                let source = editor.source_of_new_level();
                let name = scaffold::new_level(&self.levels_on_disk()?, &source)?;
                self.rescan();
                self.desk.status.offered_level = Some(name);
                self.take_offer();
                self.open_editor();
            }
        }
        Ok(())
    }

    /// Takes the files at once, rather than when the host reports them.
    fn rescan(&mut self) {
        let sources = self.desk.launch.pack.scan();
        // A report that is on its way would be older than this scan.
        self.desk.saves = (self.desk.watch)(self.desk.launch.pack.clone(), sources.clone());
        self.take_save(sources);
    }

    /// The folder of the pack's levels. Embedded ones are first copied there, all of them, so that the game stays whole.
    fn levels_on_disk(&mut self) -> Result<PathBuf, Problem> {
        let pack = &mut self.desk.launch.pack;
        if let Some(level) = pack.single_level() {
            return Err(Problem::new(level.display(), None, "only this level is open; open its pack to add another"));
        }
        let root = pack.root().map_or_else(scaffold::unused_folder, Path::to_owned);
        let is_level = |key: &String| key.starts_with("levels/");
        if self.desk.sources.files.iter().any(|(key, file)| is_level(key) && file.path.is_none()) {
            let original = pack.base().filter(|base| !base.is_folder());
            original.map(|original| scaffold::copy_pack(original, &root)).transpose()?;
            if pack.base().is_none() {
                scaffold::copy_stock_game(&root)?;
            } else if original.is_none_or(|original| !original.contents.own.0.keys().any(is_level)) {
                scaffold::copy_stock_levels(&root)?;
            }
            if pack.root().is_none() {
                *pack = Pack::open(Some(&root), &[])?.with_mods(pack.mods().into());
                self.desk.profile = Profile::open(&self.desk.storage, pack);
                self.desk.visited.push(pack.clone());
            }
            self.rescan();
            self.desk.identify(&self.run.game().program());
            let command = format!("hotbrick {}", root.display());
            let news =
                format!("The levels are now in {}. `{}` plays them", root.join("levels").display(), command.trim());
            terminal::complain(printable(&news));
            self.desk.presenter.toasts.say(news);
        }
        Ok(root.join("levels"))
    }
}
