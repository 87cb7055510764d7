//! Holds one file of a pack, and gives access to it as bytes, text or a checked asset.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

use bytes::Bytes;

use super::asset::{Asset, AssetKind};
use super::catalogue::{Catalogue, Damage};
use super::text;
use crate::problem::Problem;

pub const MAX_SCRIPT_BYTES: u64 = 4 << 20;

pub const MAX_ASSET_BYTES: u64 = 64 << 20;

#[derive(Debug)]
pub struct File {
    /// The file's name as messages show it.
    pub shown: String,
    /// The file's path on disk. It is `None` for an embedded, archived or recorded file.
    pub path: Option<PathBuf>,
    /// The file's bytes, or the reason why they could not be read.
    pub content: Result<Bytes, String>,
    /// Whether a mod added the file, rather than replacing a file of the pack or a stock file.
    pub added_by_mod: bool,
    pub(super) asset: OnceLock<Result<Asset, String>>,
    catalogue: OnceLock<Result<Arc<Catalogue>, Damage>>,
}

impl File {
    pub fn new(shown: String, path: Option<PathBuf>, content: Result<Bytes, String>, added_by_mod: bool) -> Self {
        Self { shown, path, content, added_by_mod, asset: OnceLock::new(), catalogue: OnceLock::new() }
    }

    pub fn is_stock(&self) -> bool {
        self.shown.starts_with("stock:")
    }

    pub fn bytes(&self) -> Result<&[u8], Problem> {
        self.content.as_deref().map_err(|reason| Problem::new(&self.shown, None, reason))
    }

    pub fn text(&self) -> Result<String, Problem> {
        text::decode_script(self.bytes()?).map_err(|(line, message)| self.problem(Some(line), message))
    }

    /// Returns the file as an asset. The first call checks the file, and the result is cached.
    pub fn asset(&self, kind: AssetKind) -> Result<&Asset, Problem> {
        let decoded = self.asset.get_or_init(|| Asset::check(kind, &self.content.clone()?));
        decoded.as_ref().map_err(|reason| Problem::new(&self.shown, None, reason))
    }

    /// Returns the file as a catalogue. The first call reads it, and the result is cached.
    pub fn catalogue(&self) -> Result<Arc<Catalogue>, Problem> {
        let bytes = self.bytes()?;
        let read = self.catalogue.get_or_init(|| Catalogue::read(bytes).map(Arc::new));
        read.clone().map_err(|(line, message)| self.problem(Some(line), message))
    }

    /// Returns a problem located in this file, with the text of its line.
    pub fn problem(&self, line: Option<u32>, message: impl Into<String>) -> Problem {
        let mut problem = Problem::new(&self.shown, line, message);
        problem.own_place = line.filter(|_| !self.is_stock()).map(|line| (self.shown.clone(), line));
        if let (Some(line), Ok(bytes)) = (line, &self.content) {
            problem.source =
                text::decode_loosely(bytes).lines().nth((line as usize).saturating_sub(1)).map(String::from);
        }
        problem
    }

    pub fn same_as(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
            || (self.shown == other.shown && self.added_by_mod == other.added_by_mod && self.content == other.content)
    }
}
