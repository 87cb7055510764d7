//! What happens when files are saved, in a text editor or in the level editor.

use super::{Player, Screen};
use crate::app::editor::{Editor, Request};
use crate::app::picker::Picker;
use crate::app::profile::Profile;
use crate::pack::{Pack, Role, Sources, Watcher, path_of};
use crate::problem::Problem;
use crate::terminal;
use crate::tools::scaffold;

impl Player {
    /// Shows why saves have not loaded, or that they all have.
    pub(super) fn reject(&mut self, problems: Vec<Problem>) {
        problems
            .iter()
            .filter(|problem| !self.rejections.contains(problem))
            .for_each(|problem| terminal::complain(problem.in_full()));
        self.rejections = problems;
    }

    pub(super) fn take_save(&mut self, sources: Sources) {
        for warning in sources.warnings.iter().filter(|warning| !self.sources.warnings.contains(warning)) {
            terminal::warn(warning);
            self.theater.toasts.warn(warning);
        }
        self.sources = sources;
        self.end_rewind();
        let Some(session) = &mut self.session else {
            let problems = self.open_pack().err();
            return self.reject(problems.into_iter().collect());
        };
        let reloaded = session.reload(self.sources.clone());
        self.reject(reloaded.problems);
        if reloaded.applied.is_empty() {
            return;
        }
        self.announce(&reloaded.applied);
        if self.picker.is_some() {
            self.picker = self
                .picker
                .take()
                .zip(self.session.as_ref())
                .and_then(|(picker, session)| Picker::new(session.sources().clone(), picker.chosen));
        }
        if self.fault.take().is_some() && self.editor.is_none() {
            match self.wanted_level.take() {
                Some(index) => self.jump_to(index),
                None if self.screen == Screen::Paused => self.resume(),
                None => {}
            }
            self.wait_for_focus();
        }
        self.refresh();
        if let (Some(editor), Some(session)) = (&mut self.editor, &self.session) {
            editor.follow(&session.game.vm);
        }
    }

    /// While the designer is in another window, the failed tick is played and the rest waits for their return.
    fn wait_for_focus(&mut self) {
        if self.screen == Screen::Playing && self.has_focus == Some(false) && !self.is_automatic() {
            self.tick();
            self.pause();
            self.resumes_on_focus = self.fault.is_none();
        }
    }

    fn announce(&mut self, keys: &[String]) {
        let more = if keys.len() > 2 { format!(" and {} more", keys.len() - 2) } else { String::new() };
        let verb = if keys.iter().any(|key| self.sources.files.contains_key(key)) { "Reloaded" } else { "Removed" };
        let names = keys.iter().take(2).map(|key| path_of(key)).collect::<Vec<_>>().join(", ");
        self.theater.toasts.say(format!("{verb} {names}{more}"));
        let Some(session) = &self.session else { return };
        let (sim, program) = (session.game.vm.sim(), session.game.vm.program());
        let mut saved = keys
            .iter()
            .filter_map(|key| Role::of(key))
            .filter(|(role, name)| *role == Role::Level && program.def(*role, name).is_some());
        if let Some((_, name)) = saved.next() {
            self.offered_level = (self.is_backdrop || name != &*sim.level().def.name).then(|| name.to_owned());
        }
        let is_left_out = |(role, name): &(Role, &str)| {
            *role == Role::Rule
                && program.def(*role, name).is_some()
                && sim.level().rules.iter().all(|rule| *rule.name != **name)
        };
        if let Some((_, name)) = keys.iter().filter_map(|key| Role::of(key)).find(is_left_out) {
            self.theater
                .toasts
                .warn(format!("The rule {name} does not run here: the setting `rules` or `without` leaves it out"));
        }
        if sim.stage.emptied {
            self.theater.toasts.warn("The edit has left nothing to break. The level waits for bricks, or for F5");
        }
    }

    /// Goes to the level that was saved last.
    pub(super) fn take_offer(&mut self) {
        let (Some(name), Some(game)) = (self.offered_level.take(), self.game()) else { return };
        let Some(index) = game.vm.program().levels.iter().position(|level| *level.def.name == name) else { return };
        self.jump_to(index);
    }

    fn jump_to(&mut self, index: usize) {
        if self.is_backdrop { self.start_at(index) } else { self.go_to(index) }
    }

    pub(super) fn start_at(&mut self, index: usize) {
        if let Err(problem) = self.start(self.new_setup(Some((index + 1).to_string()))) {
            self.fail(problem);
            self.wanted_level = Some(index);
        }
    }

    pub(super) fn open_editor(&mut self) {
        self.end_rewind();
        self.pause();
        self.editor = self.game().map(|game| Editor::open(&game.vm, &self.launch.pack));
    }

    pub(super) fn serve_editor(&mut self, request: Request) {
        if let Err(problem) = self.try_to_serve(request) {
            self.editor.iter_mut().for_each(|editor| editor.notice = Some(problem.to_string()));
        }
    }

    fn try_to_serve(&mut self, request: Request) -> Result<(), Problem> {
        let Some(editor) = &mut self.editor else { return Ok(()) };
        match request {
            Request::Leave => self.editor = None,
            Request::Save | Request::Play => {
                editor.save()?;
                self.rescan();
                if request == Request::Play {
                    self.editor = None;
                    self.resume();
                }
            }
            Request::CopyToDisk => {
                self.levels_on_disk()?;
                self.open_editor();
            }
            Request::NewLevel => {
                let source = editor.source_of_new_level();
                let name = scaffold::new_level(&self.levels_on_disk()?, &source)?;
                self.rescan();
                self.offered_level = Some(name);
                self.take_offer();
                self.open_editor();
            }
        }
        Ok(())
    }

    /// Takes the files at once, rather than when the watcher reports them.
    pub(super) fn rescan(&mut self) {
        let sources = self.launch.pack.scan();
        // A report that is on its way would be older than this scan.
        self.watcher = Watcher::start(self.launch.pack.clone(), sources.clone());
        self.take_save(sources);
    }

    /// The folder of the pack's levels. Embedded ones are first copied there, all of them, so that the game stays whole.
    fn levels_on_disk(&mut self) -> Result<std::path::PathBuf, Problem> {
        if let Some(level) = self.launch.pack.single_level() {
            return Err(Problem::new(level.display(), None, "only this level is open; open its pack to add another"));
        }
        let root = self.launch.pack.root().map_or_else(scaffold::unused_folder, std::path::Path::to_owned);
        if self.sources.files.iter().any(|(key, file)| key.starts_with("levels/") && file.path.is_none()) {
            scaffold::copy_stock_levels(&root)?;
            if self.launch.pack.root().is_none() {
                self.launch.pack = Pack::open(Some(&root), self.launch.pack.mods())?;
                self.profile = Profile::open(self.data_folder.as_deref(), &self.launch.pack);
            }
            self.rescan();
            let command = format!("hotbrick {}", root.display());
            let news = format!(
                "The stock levels are now in {}. `{}` plays them",
                root.join("levels").display(),
                command.trim()
            );
            terminal::complain(crate::problem::printable(&news));
            self.theater.toasts.say(news);
        }
        Ok(root.join("levels"))
    }
}
