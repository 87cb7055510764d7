//! A game's files: the stock pack, the user's pack and the mods, laid over each other.

mod asset;
pub mod lexer;
pub mod picture;
mod scan;
pub mod text;
mod watch;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

pub use asset::{Asset, AssetKind};
pub use scan::{Pack, stock_files};
pub use watch::Watcher;

use crate::problem::{Problem, suggestion};
use crate::world::{Image, Vec2};

pub const MAX_SCRIPT_BYTES: u64 = 4 << 20;
pub const MAX_ASSET_BYTES: u64 = 64 << 20;
pub const MAX_PACK_BYTES: u64 = 2 << 30;
/// Of all PNGs together, since each is read through as the pack loads.
const MOST_PIXELS: u64 = 1 << 31;
/// Every layer's settings count, so each has a key of its own: this, then the layer's number.
pub const GAME_KEY: &str = "scripts/game.lua";

/// A key as a path within its pack.
pub fn path_of(key: &str) -> &str {
    if key.starts_with(GAME_KEY) { GAME_KEY } else { key }
}

/// What a script file is for, going by where it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Lib,
    Game,
    Brick,
    Sprite,
    Powerup,
    Rule,
    Level,
}

impl Role {
    pub const IN_FOLDERS: [Self; 6] = [Self::Lib, Self::Brick, Self::Sprite, Self::Powerup, Self::Rule, Self::Level];

    pub fn folder(self) -> &'static str {
        match self {
            Self::Lib => "scripts/lib/",
            Self::Game => "scripts/",
            Self::Brick => "scripts/bricks/",
            Self::Sprite => "scripts/sprites/",
            Self::Powerup => "scripts/powerups/",
            Self::Rule => "scripts/rules/",
            Self::Level => "levels/",
        }
    }

    pub fn key(self, name: &str) -> String {
        format!("{}{name}.lua", self.folder())
    }

    /// The role and the name of the script at a key.
    pub fn of(key: &str) -> Option<(Self, &str)> {
        if key.strip_prefix(GAME_KEY).is_some_and(|layer| layer.is_empty() || layer.starts_with(':')) {
            return Some((Self::Game, "game"));
        }
        Self::IN_FOLDERS
            .into_iter()
            .find_map(|role| Some((role, key.strip_prefix(role.folder())?.strip_suffix(".lua")?)))
    }
}

#[derive(Debug)]
pub struct File {
    /// Its name in messages.
    pub shown: String,
    /// `None` for an embedded or recorded file.
    pub path: Option<PathBuf>,
    /// The bytes, or why they cannot be had.
    pub content: Result<Vec<u8>, String>,
    /// Whether a mod brought it, with nothing below to replace.
    pub added_by_mod: bool,
    asset: OnceLock<Result<Asset, String>>,
}

impl File {
    pub fn new(shown: String, path: Option<PathBuf>, content: Result<Vec<u8>, String>, added_by_mod: bool) -> Self {
        Self { shown, path, content, added_by_mod, asset: OnceLock::new() }
    }

    pub fn bytes(&self) -> Result<&[u8], Problem> {
        self.content.as_deref().map_err(|reason| Problem::new(&self.shown, None, reason))
    }

    pub fn text(&self) -> Result<String, Problem> {
        text::decode_script(self.bytes()?).map_err(|(line, message)| self.problem(Some(line), message))
    }

    /// Checks it on the first call.
    pub fn asset(&self, kind: AssetKind) -> Result<&Asset, Problem> {
        let bytes = self.bytes()?;
        let decoded = self.asset.get_or_init(|| Asset::check(kind, bytes));
        decoded.as_ref().map_err(|reason| Problem::new(&self.shown, None, reason))
    }

    /// A problem in this file, with the text of its line.
    pub fn problem(&self, line: Option<u32>, message: impl Into<String>) -> Problem {
        let mut problem = Problem::new(&self.shown, line, message);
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

/// The files that count, by key: a path within a pack, such as `scripts/rules/hud.lua`.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    pub files: BTreeMap<String, Arc<File>>,
    /// About files that lie where nothing reads them.
    pub warnings: Vec<Problem>,
    /// The keys of the files in `assets/` whose format is not read.
    pub foreign: Vec<String>,
}

fn asset_key(name: &str) -> String {
    let name = text::composed(name);
    format!("assets/{}", name.strip_prefix("assets/").unwrap_or(&name))
}

/// With or without its extension.
fn is_named(key: &str, wanted: &str) -> bool {
    key == wanted || key.rsplit_once('.').is_some_and(|(stem, _)| stem == wanted)
}

impl Sources {
    /// The keys that were added, changed or removed since `before`.
    pub fn changed_since(&self, before: &Self) -> Vec<String> {
        let differs = |key: &&String| !before.files.get(*key).is_some_and(|old| old.same_as(&self.files[*key]));
        let removed = before.files.keys().filter(|key| !self.files.contains_key(*key));
        self.files.keys().filter(differs).chain(removed).cloned().collect()
    }

    /// The names of the scripts with a role.
    pub fn names(&self, role: Role) -> impl Iterator<Item = &str> {
        self.files.keys().filter_map(move |key| Role::of(key).filter(|found| found.0 == role)).map(|(_, name)| name)
    }

    /// The key of the asset that a script means, with or without `assets/` and the extension.
    pub fn find_asset(&self, name: &str, kind: AssetKind) -> Option<&str> {
        let found = self.assets_named(name).filter(|key| AssetKind::of(Path::new(key)) == Some(kind));
        found.min_by_key(|key| !AssetKind::is_primary(key))
    }

    fn assets_named(&self, name: &str) -> impl Iterator<Item = &str> + use<'_> {
        let start = asset_key(name);
        let from_there = self.files.range(start.clone()..).map(|(key, _)| key.as_str());
        let alike =
            from_there.map_while(move |key| key.starts_with(&start).then(|| is_named(key, &start).then_some(key)));
        alike.flatten()
    }

    /// What to say where `find_asset` finds nothing, but a file of another format has the name.
    pub fn wrong_format(&self, name: &str, kind: AssetKind) -> Option<String> {
        let foreign = self.foreign.iter().map(String::as_str).filter(|key| is_named(key, &asset_key(name)));
        let key = self.assets_named(name).chain(foreign).next()?;
        Some(format!("{key} is in a format that is not read as {}s; save it as {}", kind.noun(), kind.formats()))
    }

    /// Fails for the first asset that keeps these sources from taking the place of `before`.
    pub fn check_assets(&self, before: &Self) -> Result<(), Problem> {
        let mut pixels = 0;
        for (_, file) in self.assets(AssetKind::Image).filter(|(key, _)| AssetKind::is_primary(key)) {
            pixels += picture::measure(file.bytes()?).map_or(0, picture::area);
            if pixels > MOST_PIXELS {
                return Err(
                    file.problem(None, "with this one, the PNGs have more pixels than the limit, 2,147 million")
                );
            }
        }
        let is_in_use = |key: &str| before.files.get(key).is_some_and(|file| matches!(file.asset.get(), Some(Ok(_))));
        AssetKind::ALL.into_iter().try_for_each(|kind| {
            let mut due = self.assets(kind).filter(|(key, _)| AssetKind::is_primary(key) || is_in_use(key));
            due.try_for_each(|(_, file)| file.asset(kind).map(drop))
        })
    }

    /// The end of a message about an asset that `find_asset` does not find.
    pub fn asset_suggestion(&self, name: &str, kind: AssetKind) -> String {
        suggestion(name, self.assets(kind).map(|(key, _)| &key["assets/".len()..]))
    }

    /// An image's file, and its whole width and height.
    pub fn image(&self, key: &str) -> Option<(&Arc<File>, [u32; 2])> {
        let file = self.files.get(key)?;
        if let Ok(Asset::Image(size)) = file.asset(AssetKind::Image) { Some((file, *size)) } else { None }
    }

    /// The size of one of an image's frames.
    pub fn frame_size(&self, image: &Image) -> Option<Vec2> {
        self.image(&image.path).map(|(_, size)| image.frame_size(size.map(f64::from).into()))
    }

    pub fn assets(&self, kind: AssetKind) -> impl Iterator<Item = (&str, &Arc<File>)> {
        let all = self.files.iter().map(|(key, file)| (key.as_str(), file));
        all.filter(move |(key, _)| key.starts_with("assets/") && AssetKind::of(Path::new(key)) == Some(kind))
    }
}
