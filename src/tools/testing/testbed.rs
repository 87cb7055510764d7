//! Sets up the games that Lua tests start.

use std::cell::Cell;
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::games::LoggedGame;
use super::log::{GameLog, Latest};
use super::screens::refusal;
use crate::language::parse_code;
use crate::pack::{File, GAME_KEY, Pack, Role, Sources};
use crate::play::{Setup, parse_date};
use crate::problem::{Problem, shortened};
use crate::script::{StartOptions, TestGame, Testbed};
use crate::sim::{Difficulty, chosen_in};
use crate::world::{Skill, WorkTime};

const LONGEST_TEST: Duration = Duration::from_secs(120);

pub struct PackTestbed {
    pack: Pack,
    sources: Sources,
    latest: Latest,
    began: Cell<WorkTime>,
}

impl PackTestbed {
    pub fn new(pack: Pack, sources: Sources) -> Self {
        Self { pack, sources, latest: Latest::default(), began: WorkTime::now().into() }
    }

    /// Returns the log of the finished test's last game, and restarts the time limit for the next test.
    pub fn finish_test(&self) -> Option<Rc<GameLog>> {
        self.began.set(WorkTime::now());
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
            options: chosen_in(&options.options),
            saved,
            date: options.date.as_deref().map(parse_date).transpose().map_err(refusal)?,
            bot: options.bot,
            skill: Skill::named(&options.skill),
            ..Setup::default()
        };
        let language = parse_code(&options.language).map_err(refusal)?;
        Ok(Box::new(LoggedGame::begin(self.sources(options)?, setup, language, &self.latest)?))
    }

    fn check_time(&self) -> Result<(), Problem> {
        let is_late = self.began.get().elapsed() > LONGEST_TEST;
        if is_late { Err(refusal("the test has taken over two minutes, which is the limit")) } else { Ok(()) }
    }
}
