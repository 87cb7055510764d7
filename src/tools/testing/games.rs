//! Runs the games that Lua tests start, and logs each so that a failed test can be saved as a recording.

use std::cell::{Cell, RefCell};
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use cpu_time::ThreadTime;

use crate::input::Input;
use crate::output::{Cue, Drawing, Figure};
use crate::pack::{File, GAME_KEY, Pack, Role, Sources};
use crate::play::inputs::InputScript;
use crate::play::{Depth, Game, Recorder, Session, Setup, parse_date};
use crate::problem::{Problem, shortened};
use crate::script::{StartOptions, TestGame, Testbed};
use crate::sim::{Choice, Difficulty};
use crate::terminal;
use crate::world::Skill;

const LONGEST_TEST: Duration = Duration::from_secs(120);
const MOST_GAMES: usize = 32;

enum LoggedStep {
    /// A number of consecutive ticks, and the inputs of the first of them.
    Ticks(u64, Vec<Input>),
    Line(String),
}

/// A log of everything that a test did to a game, so that the game can be replayed into a recording.
pub struct GameLog {
    sources: Sources,
    setup: Setup,
    moves: RefCell<Vec<LoggedStep>>,
}

impl GameLog {
    pub fn record(&self, path: &Path) -> Result<(), Problem> {
        let mut session = Session::start(self.sources.clone(), self.setup.clone(), Depth::Undo)?;
        session.record_with(Recorder::create(path)?);
        for step in &*self.moves.borrow() {
            match step {
                LoggedStep::Line(line) => _ = session.evaluate(line),
                LoggedStep::Ticks(count, inputs) => {
                    _ = (0..*count).try_for_each(|tick| {
                        session.game.take_output();
                        session.tick(if tick == 0 { inputs } else { &[] })
                    })
                }
            }
        }
        session.take_recorder().map_or(Ok(()), Recorder::finish)
    }
}

/// A shared reference to the log of the game that was used last.
type Latest = Rc<RefCell<Option<Rc<GameLog>>>>;

pub struct PackTestbed {
    pack: Pack,
    sources: Sources,
    latest: Latest,
    began: Cell<ThreadTime>,
}

/// Returns a problem without a location. The harness adds the test's own file and line.
fn refusal(message: impl Into<String>) -> Problem {
    Problem::new("", None, message)
}

impl PackTestbed {
    pub fn new(pack: Pack, sources: Sources) -> Self {
        Self { pack, sources, latest: Latest::default(), began: ThreadTime::now().into() }
    }

    /// Returns the log of the finished test's last game, and restarts the time limit for the next test.
    pub fn finish_test(&self) -> Option<Rc<GameLog>> {
        self.began.set(ThreadTime::now());
        self.latest.take()
    }

    /// Resolves the name of a folder inside the pack. A test must not reach any more of the disk than its pack can.
    fn inner_folder(&self, name: &str) -> Result<PathBuf, Problem> {
        let root = Path::new(".").join(self.pack.root().unwrap_or(Path::new("")));
        let goes_down =
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        let whole = |path: &Path| path.canonicalize().ok();
        let is_inside =
            || whole(&root.join(name)).zip(whole(&root)).is_some_and(|(inner, root)| inner.starts_with(root));
        let missing = || refusal(format!("in `start`, \"{}\" is not a folder inside this pack", shortened(name, 80)));
        self.pack.root().filter(|_| goes_down && is_inside()).map(|root| root.join(name)).ok_or_else(missing)
    }

    fn sources(&self, options: &StartOptions) -> Result<Sources, Problem> {
        let mods =
            options.mods.list().iter().map(|name| self.inner_folder(name.str())).collect::<Result<Vec<_>, _>>()?;
        let mut sources = match &options.pack {
            Some(name) => Pack::open(Some(&self.inner_folder(name)?), &mods)?.scan(),
            None if mods.is_empty() => self.sources.clone(),
            None => self.pack.with_mods([self.pack.mods(), Pack::open(None, &mods)?.mods()].concat()).scan(),
        };
        if options.files.named().any(|(name, _)| name.starts_with("levels/")) {
            sources.files.retain(|key, _| !key.starts_with("levels/"));
        }
        for (name, text) in options.files.named() {
            Role::of(name).ok_or_else(|| refusal(format!("in `start`, no script is read from \"{name}\"")))?;
            let key = if name == GAME_KEY { format!("{name}:99") } else { name.into() };
            sources.files.insert(key, Arc::new(File::new(name.into(), None, Ok(text.str().to_owned().into()), false)));
        }
        Ok(sources)
    }
}

impl Testbed for PackTestbed {
    fn start(&self, options: &StartOptions, saved: serde_json::Value) -> Result<Box<dyn TestGame>, Problem> {
        let setup = Setup {
            seed: options.seed as u64,
            level: options.level.as_deref().map(String::from),
            difficulty: Difficulty::named(&options.difficulty).unwrap_or_default(),
            high_score: options.high_score as i64,
            saved,
            date: options.date.as_deref().map(parse_date).transpose().map_err(refusal)?,
            bot: options.bot,
            skill: Skill::named(&options.skill),
            ..Setup::default()
        };
        LoggedGame::begin(self.sources(options)?, setup, &self.latest)
    }

    fn check_time(&self) -> Result<(), Problem> {
        let is_late = self.began.get().elapsed() > LONGEST_TEST;
        if is_late { Err(refusal("the test has taken over two minutes, which is the limit")) } else { Ok(()) }
    }
}

struct LoggedGame {
    game: Game,
    log: Rc<GameLog>,
    latest: Latest,
    /// The inputs that are queued for the next tick.
    inputs: Vec<Input>,
    sounds: usize,
}

impl LoggedGame {
    fn begin(sources: Sources, setup: Setup, latest: &Latest) -> Result<Box<dyn TestGame>, Problem> {
        if Rc::strong_count(latest) > MOST_GAMES {
            return Err(refusal("there would be more games at once than the limit, 32"));
        }
        let game = Game::load(sources.clone(), setup.clone())?;
        game.begin()?;
        let log = Rc::new(GameLog { sources, setup, moves: RefCell::default() });
        latest.replace(Some(log.clone()));
        Ok(Box::new(Self { game, log, latest: latest.clone(), inputs: Vec::new(), sounds: 0 }))
    }

    fn note(&self, step: LoggedStep) {
        self.latest.replace(Some(self.log.clone()));
        let moves = &mut *self.log.moves.borrow_mut();
        match (moves.last_mut(), step) {
            (Some(LoggedStep::Ticks(count, _)), LoggedStep::Ticks(_, inputs)) if inputs.is_empty() => *count += 1,
            (_, step) => moves.push(step),
        }
    }

    fn collect(&mut self) {
        let output = self.game.take_output();
        self.sounds += output.cues.iter().filter(|cue| matches!(cue, Cue::Tone(_) | Cue::Play { .. })).count();
        terminal::print_output(&output);
    }
}

fn texts_of(drawings: &[Drawing]) -> String {
    let texts = drawings.iter().filter_map(|drawing| match &drawing.figure {
        Figure::Text { text, .. } => Some(&**text),
        _ => None,
    });
    texts.collect::<Vec<_>>().join("\n")
}

impl TestGame for LoggedGame {
    fn tick(&mut self) -> Result<bool, Problem> {
        if !self.game.is_over() {
            let mut inputs = std::mem::take(&mut self.inputs);
            self.note(LoggedStep::Ticks(1, inputs.clone()));
            let played = self.game.tick(&mut inputs);
            self.collect();
            played?;
            if self.game.is_at_milestone() {
                self.game.check_storable()?;
            }
        }
        Ok(!self.game.is_over())
    }

    fn input(&mut self, line: &str) -> Result<(), Problem> {
        let script =
            InputScript::parse(&format!("1 {line}")).map_err(|(_, message)| refusal(message.replace("TICK ", "")))?;
        self.inputs.extend(script.at(1, self.game.players()));
        Ok(())
    }

    fn evaluate(&mut self, code: &str) -> Result<String, Problem> {
        self.note(LoggedStep::Line(code.into()));
        let answer = self.game.evaluate(code);
        self.collect();
        answer
    }

    fn texts(&mut self, screen: Option<&str>) -> Result<String, Problem> {
        match screen {
            Some(name) => self.game.dry_run(|game| game.screen(name, 1.0))?.map(|drawings| texts_of(&drawings)),
            None => Ok(texts_of(&self.game.drawings())),
        }
    }

    fn take_sounds(&mut self) -> usize {
        self.collect();
        std::mem::take(&mut self.sounds)
    }

    fn choice(&self) -> Option<Choice> {
        self.game.sim().choice().cloned()
    }

    fn continued(&mut self) -> Result<Box<dyn TestGame>, Problem> {
        let (stage, former) = (self.game.sim().stage.clone(), self.log.setup.clone());
        let (level, saved) = (Some((stage.index + 1).to_string()), self.game.saved()?);
        let (carried, continue_state) = match self.game.is_over() {
            true => Default::default(),
            false => (Some(self.game.sim().continued_score_and_lives()), Rc::unwrap_or_clone(stage.continue_state?)),
        };
        Self::begin(
            self.log.sources.clone(),
            Setup { seed: former.seed + 1, level, carried, continue_state, saved, ..former },
            &self.latest,
        )
    }

    fn music(&self) -> (bool, f64) {
        let music = &self.game.sim().music;
        (music.tune.is_some(), music.fade)
    }
}
