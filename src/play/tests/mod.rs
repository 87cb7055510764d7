//! Tests whole games without a window. This file holds the helpers that the tests share.

mod api_fuzz;
mod bodies;
mod determinism;
mod fast_paths;
mod files;
mod hash;
mod language;
mod libraries;
mod limits;
mod mistakes;
mod motion;
mod painting;
mod random_lua;
pub mod recordings;
mod released;
mod reload;
mod reload_levels;
mod scripted;
mod waiting;

use std::path::{Path, PathBuf};

use super::history::Depth;
use super::inputs::InputScript;
use super::session::Session;
use super::setup::Setup;
use crate::pack::Pack;
use crate::problem::Problem;

/// A level in which nothing happens by itself.
pub const STILL: &str = "return Level { rules = {}, map = 'rrr' }";

/// A pack in a real folder.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        std::fs::create_dir(folder.path("levels")).unwrap();
        files.iter().for_each(|(key, text)| folder.write(key, text));
        folder
    }

    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, key: &str) -> PathBuf {
        self.root().join(key)
    }

    pub fn write(&self, key: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(key).parent().unwrap()).unwrap();
        std::fs::write(self.path(key), bytes).unwrap();
    }

    pub fn read(&self, key: &str) -> String {
        std::fs::read_to_string(self.path(key)).unwrap()
    }

    pub fn replace(&self, key: &str, from: &str, to: &str) {
        assert!(self.read(key).contains(from), "{key} has no {from}");
        self.write(key, self.read(key).replace(from, to));
    }

    pub fn pack(&self) -> Pack {
        Pack::open(Some(self.root()), &[]).unwrap()
    }

    /// Formats a problem as a user who works in this folder would see it.
    pub fn shown(&self, problem: &Problem) -> String {
        problem.to_string().replace(&format!("{}/", self.root().display()), "")
    }
}

/// Returns a pack's first error, from loading it or from its first few ticks.
pub fn error_in(folder: &Folder) -> String {
    let played = Session::start(folder.pack().scan(), Setup::default(), Depth::Undo)
        .and_then(|mut session| (0..5).try_for_each(|_| session.tick(&[])));
    played.map_or_else(|problem| folder.shown(&problem), |()| "no error".into())
}

/// A game of a pack that a test edits.
pub struct Rig {
    pub folder: Folder,
    pub session: Session,
}

impl Rig {
    pub fn new(files: &[(&str, &str)]) -> Self {
        Self::in_folder(Folder::with(files), Setup::default())
    }

    pub fn level(source: &str) -> Self {
        Self::new(&[("levels/1.lua", source)])
    }

    pub fn in_folder(folder: Folder, setup: Setup) -> Self {
        Self { session: Session::start(folder.pack().scan(), setup, Depth::Rewind).unwrap(), folder }
    }

    pub fn try_run(&mut self, ticks: u64) -> Result<(), Problem> {
        (0..ticks).try_for_each(|_| self.session.tick(&[]))
    }

    pub fn run(&mut self, ticks: u64) {
        self.try_run(ticks).unwrap();
    }

    /// Plays on to a tick, with the lines of an input file.
    pub fn play(&mut self, inputs: &str, until: u64) {
        let script = InputScript::parse(inputs).unwrap();
        for tick in self.session.game.tick_count() + 1..=until {
            let players = self.session.game.players();
            self.session.tick(&script.at(tick, players).collect::<Vec<_>>()).unwrap();
        }
    }

    pub fn eval(&mut self, lua: &str) -> String {
        self.session.evaluate(lua).unwrap()
    }

    pub fn try_reload(&mut self) -> Vec<String> {
        self.session
            .reload(self.folder.pack().scan())
            .problems
            .iter()
            .map(|problem| self.folder.shown(problem))
            .collect()
    }

    pub fn reload(&mut self) {
        assert_eq!(self.try_reload(), [""; 0]);
    }

    pub fn edit(&mut self, key: &str, from: &str, to: &str) {
        self.folder.replace(key, from, to);
        self.reload();
    }

    pub fn printed(&self) -> String {
        String::from_utf8(self.session.game.take_output().printed).unwrap()
    }

    pub fn hash(&self) -> u64 {
        self.session.game.hash().unwrap()
    }
}
