//! Carries out what the level editor asks for: saving, playing and adding levels.

use std::path::{Path, PathBuf};

use super::active_game::ActiveGame;
use super::context::Context;
use super::hot_reload::HotReload;
use super::playback::Playback;
use super::screen::Screen;
use crate::app::designer::editor::{Editor, EditorRequest};
use crate::pack::Pack;
use crate::problem::{Problem, ShownPath, printable};
use crate::terminal;
use crate::tools::scaffold;

pub struct EditorActions<'a> {
    pub ctx: &'a mut Context,
    pub active: &'a mut ActiveGame,
}

impl EditorActions<'_> {
    pub fn open_editor(&mut self) {
        self.playback().end_rewind();
        self.playback().leave_screen();
        let editor = Editor::open(&mut self.active.session.game, &self.ctx.launch, &self.ctx.status.rejections);
        self.active.show(Screen::Editing(editor.into()));
    }

    pub fn handle_request(&mut self, request: EditorRequest) {
        if let (Err(problem), Some(editor)) = (self.try_request(request), self.active.screen.editor()) {
            editor.notice = Some(problem.to_string());
        }
    }

    fn try_request(&mut self, request: EditorRequest) -> Result<(), Problem> {
        let Some(editor) = self.active.screen.editor() else { return Ok(()) };
        match request {
            EditorRequest::Leave => self.active.show(Screen::paused_or_over(self.active.game())),
            EditorRequest::Save | EditorRequest::Play => {
                editor.save()?;
                self.hot_reload().rescan();
                if request == EditorRequest::Play {
                    self.playback().resume();
                }
            }
            EditorRequest::CopyToDisk => {
                self.levels_on_disk()?;
                self.open_editor();
            }
            EditorRequest::NewLevel => {
                let source = editor.source_of_new_level();
                let name = scaffold::new_level(&self.levels_on_disk()?, &source)?;
                self.hot_reload().rescan();
                self.ctx.status.offered_level = Some(name);
                self.hot_reload().go_to_saved_level();
                self.open_editor();
            }
        }
        Ok(())
    }

    /// Returns the folder of the pack's levels. Embedded levels are first all copied there, so that the game stays
    /// complete.
    fn levels_on_disk(&mut self) -> Result<PathBuf, Problem> {
        let pack = &mut self.ctx.launch.pack;
        if let Some(level) = pack.single_level() {
            return Err(Problem::new(level.shown(), None, "only this level is open; open its pack to add another"));
        }
        let root = pack.root().map_or_else(scaffold::unused_folder, Path::to_owned);
        let is_level = |key: &String| key.starts_with("levels/");
        if self.ctx.files.sources.files.iter().any(|(key, file)| is_level(key) && file.path.is_none()) {
            let original = pack.base().filter(|base| !base.is_folder());
            original.map(|original| scaffold::copy_pack(original, &root)).transpose()?;
            if pack.base().is_none() {
                scaffold::copy_stock_game(&root)?;
            } else if original.is_none_or(|original| !original.contents.own.0.keys().any(is_level)) {
                scaffold::copy_stock_levels(&root)?;
            }
            if pack.root().is_none() {
                *pack = Pack::open(Some(&root), &[])?.with_mods(pack.mods().into());
                self.ctx.persistence.open_profile(pack);
                self.ctx.files.visited.push(pack.clone());
            }
            self.hot_reload().rescan();
            self.ctx.persistence.identify(&self.ctx.launch, &self.active.game().program());
            let command = format!("hotbrick {}", root.shown());
            let news =
                format!("The levels are now in {}. `{}` plays them", root.join("levels").shown(), command.trim());
            terminal::print_error(printable(&news));
            self.ctx.presenter.toasts.say(news);
        }
        Ok(root.join("levels"))
    }

    fn playback(&mut self) -> Playback<'_> {
        Playback { ctx: self.ctx, active: self.active }
    }

    fn hot_reload(&mut self) -> HotReload<'_> {
        HotReload { ctx: self.ctx, active: self.active }
    }
}
