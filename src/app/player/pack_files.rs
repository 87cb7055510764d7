//! Watches the files of the pack that is being played.

use crate::app::host::Watcher;
use crate::pack::{Pack, Sources};
use crate::problem::Problem;

pub struct PackFiles {
    /// The files as they are on disk, whether they load or not.
    pub sources: Sources,
    /// The packs that have been played since the program started.
    pub visited: Vec<Pack>,
    watch: fn(Pack, Sources) -> Box<dyn Watcher>,
    watcher: Option<Box<dyn Watcher>>,
}

impl PackFiles {
    pub fn new(watch: fn(Pack, Sources) -> Box<dyn Watcher>) -> Self {
        Self { sources: Sources::default(), visited: Vec::new(), watch, watcher: None }
    }

    /// Reads a pack's files at once. It starts a new watcher, since a pending report would be older than this scan.
    pub fn rescan(&mut self, pack: &mut Pack) -> Sources {
        let sources = pack.scan();
        self.watcher = Some((self.watch)(pack.clone(), sources.clone()));
        sources
    }

    /// Returns the newest files, if they have changed.
    pub fn poll(&self) -> Option<Sources> {
        self.watcher.as_ref()?.poll()
    }

    /// Replaces the sources with newer ones, and returns the warnings that are new.
    pub fn update(&mut self, sources: Sources) -> Vec<Problem> {
        let known = std::mem::replace(&mut self.sources, sources).warnings;
        self.sources.warnings.iter().filter(|warning| !known.contains(warning)).cloned().collect()
    }
}
