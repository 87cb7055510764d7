//! Begins games, and the backdrops of the title.

use rand::{RngExt, SeedableRng};

use super::screen::{Moment, Screen};
use super::state::{Desk, Run, Sitting};
use crate::app::menus::Title;
use crate::app::stored::SavedData;
use crate::pack::Sources;
use crate::play::{Depth, Game, Session, Setup, today};
use crate::problem::Problem;
use crate::sim::Program;
use crate::terminal;
use crate::world::Rng;

impl Desk {
    /// At a level that is named or counted from 1.
    pub fn new_setup(&self, level: Option<String>) -> Setup {
        let date = self.launch.setup.date.clone().or_else(|| (!self.launch.is_directed()).then(today));
        let bindings =
            if self.launch.is_automatic() { Default::default() } else { self.profile.settings.data.bindings(1) };
        Setup { level, difficulty: self.difficulty(), date, bindings, ..self.launch.setup.clone() }
    }

    pub fn identify(&mut self, program: &Program) {
        if !self.launch.is_directed() {
            let (pack, in_scripts) = (&self.launch.pack, program.id.as_deref());
            self.profile.identify(pack.game_id(in_scripts).as_deref(), in_scripts, &self.launch.inherits);
        }
    }

    /// Only the loaded pack can say under which name its things are stored.
    fn load(&mut self, sources: Sources, setup: Setup) -> Result<Game, Problem> {
        let mut game = Game::load(sources, setup)?;
        self.identify(&game.program());
        if !self.launch.is_directed() {
            game.setup.high_score = self.profile.scores().first().map_or(0, |best| best.score);
        }
        game.setup.saved = self.saved_data().map(SavedData::read).unwrap_or_default();
        Ok(game)
    }

    fn take_next_seed(&mut self) {
        if !self.launch.keeps_seed {
            self.launch.setup.seed = Rng::seed_from_u64(self.launch.setup.seed).random::<u32>().into();
        }
    }

    fn new_title(&mut self, sources: Sources) -> Result<Run, Problem> {
        let mut game = self.load(sources, Setup { bot: true, ..self.new_setup(None) })?;
        game.begin()?;
        // A pack's own title has no tick behind it. An error in `on_draw` is met again, and shown, in play.
        _ = game.redraw();
        let has_own = !game.imagine(|game| game.screen("title", 0.0))??.is_empty();
        let screen = if has_own { Screen::OwnTitle(Vec::new()) } else { Screen::Title(Title::default()) };
        let run = Run::new(Session::of(game, Depth::Undo)?, screen);
        self.take_next_seed();
        Ok(run)
    }

    fn new_game(&mut self, sources: Sources, setup: Setup) -> Result<Run, Problem> {
        let game = self.load(sources, setup)?;
        game.begin().inspect_err(|_| terminal::pass_on(&game.take_output()))?;
        let mut session = Session::of(game, Depth::Rewind)?;
        session.is_fair &= !self.launch.is_directed();
        self.take_next_seed();
        Ok(Run::new(session, Screen::Game { moment: Moment::Playing, has_console: false }))
    }

    /// The title or a game, as the flags and the pack have it. With a game that fails to begin comes the title.
    pub fn open_pack(&mut self) -> (Option<Run>, Result<(), Problem>) {
        let (sources, level) = (self.sources.clone(), self.launch.setup.level.clone());
        let opened = if self.launch.skips_title {
            self.new_game(sources, self.new_setup(level.clone()))
        } else {
            self.new_title(sources)
        };
        let mut run = match opened {
            Ok(run) => run,
            Err(problem) => return (None, Err(problem)),
        };
        let (mut sitting, mut begun) = (Sitting { desk: self, run: &mut run }, Ok(()));
        if sitting.desk.launch.skips_title {
            sitting.set_off();
        } else if !sitting.run.game().program().has_title_screen {
            begun = sitting.start(sitting.desk.new_setup(level));
        }
        (Some(run), begun)
    }
}

impl Sitting<'_> {
    /// The newest files, or else the newest that have loaded.
    fn loadable_sources(&self) -> Sources {
        if self.desk.status.rejections.is_empty() { &self.desk.sources } else { self.run.session.sources() }.clone()
    }

    fn replace_run(&mut self, run: Run) {
        self.list_broken_off_run();
        let mut former = std::mem::replace(self.run, run);
        self.desk.recorder = former.session.take_recorder().or(self.desk.recorder.take());
        self.desk.status.offered_level = None;
        self.desk.presenter.effects.clear();
    }

    pub fn open_title(&mut self) -> Result<(), Problem> {
        self.keep_saved();
        self.desk.new_title(self.loadable_sources()).map(|run| self.replace_run(run))
    }

    pub fn start(&mut self, setup: Setup) -> Result<(), Problem> {
        self.keep_saved();
        let run = self.desk.new_game(self.loadable_sources(), setup)?;
        self.replace_run(run);
        self.set_off();
        Ok(())
    }

    fn set_off(&mut self) {
        self.desk.recorder.take().into_iter().for_each(|recorder| self.run.session.record_with(recorder));
        self.collect();
        self.keep_saved();
        self.resume();
    }

    /// Goes to a level, counted from 0: in the game, or from the title in a new one.
    pub fn go_to(&mut self, index: usize) {
        self.end_rewind();
        let gone = if self.run.screen.is_front() {
            self.start(self.desk.new_setup(Some((index + 1).to_string())))
        } else {
            self.run.session.go_to(index).map(|()| {
                self.desk.status.offered_level = None;
                self.desk.presenter.effects.clear();
                self.refresh();
                self.resume();
            })
        };
        if let Err(problem) = gone {
            self.fail(problem);
            self.run.fault.iter_mut().for_each(|fault| fault.wanted_level = Some(index));
        }
    }
}
