//! Scans a pack and its mods, and merges their files over the stock files.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::archive::{PARTS, is_archive};
use super::bundle::{Bundle, COVER, is_script};
use super::file::File;
use super::identity::STOCK_ID;
use super::layer::{Layer, is_pack, or_here, refuse_foreign_archive};
use super::listing::Lister;
use super::notices::{is_notice, is_notice_folder};
use super::role::{GAME_KEY, is_merged};
use super::sources::Sources;
use crate::files;
use crate::problem::{Problem, ShownPath};

pub const STOCK_TITLE: &str = "Hotbrick";

const MAX_PACK_BYTES: u64 = 2 << 30;

/// The locations of a game's files: a pack and its mods.
#[derive(Clone, Debug, Default)]
pub struct Pack {
    /// The pack's own layer. It is `None` when only the stock pack is played.
    base: Option<Layer>,
    mods: Vec<Layer>,
    lister: Lister,
}

/// The files of a layer that an export includes, and the ones that it leaves out.
#[derive(Default)]
pub struct Selection {
    pub files: Bundle,
    pub left_out: Vec<PathBuf>,
    /// The reasons why assets or notices could not be included.
    pub warnings: Vec<Problem>,
}

impl From<Layer> for Pack {
    fn from(base: Layer) -> Self {
        Self { base: Some(base), ..Self::default() }
    }
}

impl Pack {
    /// Opens a level file, or anything that `Layer::open` accepts. Without a path, opens the current folder if it is a
    /// pack, and otherwise the stock pack.
    pub fn open(path: Option<&Path>, mods: &[PathBuf]) -> Result<Self, Problem> {
        let mods = mods.iter().map(|path| Layer::open(path)).collect::<Result<_, _>>()?;
        let (base, level) = match path {
            None => (is_pack(Path::new(".")).then(|| Layer::folder(PathBuf::new())), None),
            Some(file) if file.is_file() && !is_archive(file) => {
                refuse_foreign_archive(file)?;
                let parent = file.parent().unwrap_or(Path::new(""));
                let in_levels = or_here(parent).canonicalize().is_ok_and(|parent| parent.ends_with("levels"));
                let root = match parent.parent() {
                    Some(pack) if parent.ends_with("levels") => pack.to_owned(),
                    _ if in_levels => parent.join(".."),
                    _ => parent.to_owned(),
                };
                (Some(Layer::folder(root)), Some(file.to_owned()))
            }
            Some(path) => (Some(Layer::open(path)?), None),
        };
        Ok(Self { base, mods, lister: Lister { level, ..Lister::default() } })
    }

    /// Returns the same pack with these mods in place of its current ones.
    pub fn with_mods(&self, mods: Vec<Layer>) -> Self {
        Self { base: self.base.clone(), mods, lister: Lister { level: self.lister.level.clone(), ..Lister::default() } }
    }

    pub fn base(&self) -> Option<&Layer> {
        self.base.as_ref()
    }

    /// Returns the pack's folder, or `None` if the pack is not a folder.
    pub fn root(&self) -> Option<&Path> {
        self.base.as_ref().filter(|base| base.is_folder()).map(|base| &*base.path)
    }

    pub fn single_level(&self) -> Option<&Path> {
        self.lister.level.as_deref()
    }

    pub fn mods(&self) -> &[Layer] {
        &self.mods
    }

    /// Returns the folders that the last scan depended on.
    pub fn folders(&self) -> &BTreeSet<PathBuf> {
        &self.lister.folders
    }

    /// Returns a string that identifies the pack, regardless of its mods.
    pub fn place(&self) -> String {
        let of_level = self.single_level().map(|level| files::whole(level).display().to_string());
        of_level.or_else(|| self.base.as_ref().map(Layer::place)).unwrap_or("stock".into())
    }

    /// Returns the id that the game's data is stored under, given the `id` in its scripts. A game without an id is
    /// identified by its `place`.
    pub fn game_id(&self, in_scripts: Option<&str>) -> Option<String> {
        match &self.base {
            None => Some(STOCK_ID.into()),
            Some(_) if self.single_level().is_some() => None,
            Some(base) => base.contents.id.as_deref().or(in_scripts).map(String::from),
        }
    }

    /// Returns the game's name, given the `title` in its scripts.
    pub fn title<'a>(&'a self, in_scripts: &'a str) -> &'a str {
        let own = self.base.as_ref().and_then(|base| base.contents.title.as_deref());
        own.filter(|_| in_scripts == STOCK_TITLE).unwrap_or(in_scripts)
    }

    /// Returns whether the layers and the single level exist on disk. Another tool may remove one of them briefly.
    pub fn is_there(&self) -> bool {
        let layers = self.base.iter().chain(&self.mods).filter(|layer| layer.is_on_disk());
        layers.map(|layer| &layer.path).chain(&self.lister.level).all(|path| or_here(path).exists())
    }

    /// Returns the stock files that the pack was exported with, or else the stock files of this version.
    pub fn stock(&self) -> Bundle {
        self.base.as_ref().and_then(|base| base.contents.stock.clone()).unwrap_or_else(Bundle::stock)
    }

    /// Returns the layers from the bottom up, each with whether it is a mod.
    pub fn layers(&self) -> Vec<(Layer, bool)> {
        let mods = self.base.iter().flat_map(|base| &base.contents.mods).chain(&self.mods);
        self.base.iter().map(|base| (base.clone(), false)).chain(mods.map(|layer| (layer.clone(), true))).collect()
    }

    pub fn scan(&mut self) -> Sources {
        let mut sources = Sources::default();
        self.lister.folders.clear();
        for (key, bytes) in self.stock().0 {
            let file = File::new(format!("stock:{key}"), None, Ok(bytes), false);
            sources.files.insert(if key == GAME_KEY { format!("{key}:00") } else { key }, Arc::new(file));
        }
        for layer in self.base.iter_mut().chain(&mut self.mods) {
            match layer.refresh() {
                Ok(is_fresh) => self.lister.known.retain(|path, _| !is_fresh || !path.starts_with(&layer.path)),
                // An unreadable archive is added as a faulty file, so the running game stays as it is.
                Err(problem) => {
                    let file = File::new(problem.file.clone(), None, Err(problem.message.clone()), false);
                    sources.files.insert(format!("{GAME_KEY}:unread"), Arc::new(file));
                }
            }
        }
        let (mut bytes, mut from_mods) = (0, FxHashMap::default());
        for (index, (layer, is_mod)) in self.layers().iter().enumerate() {
            let found = self.lister.list(layer, *is_mod, &mut sources);
            if found.iter().any(|(key, _)| key.starts_with("levels/")) {
                sources.files.retain(|key, _| !key.starts_with("levels/"));
            }
            for (at, (key, path)) in found.iter().enumerate() {
                let key = if is_merged(key) { format!("{key}:{:02}", index + 1) } else { key.clone() };
                let added = *is_mod && sources.files.get(&key).is_none_or(|below| below.added_by_mod);
                let refused = |reason: String| Arc::new(File::new(path.shown(), None, Err(reason), added));
                let file = match at.checked_sub(1).map(|before| &found[before]).filter(|twin| twin.0 == found[at].0) {
                    Some((_, twin)) => refused(format!("{} has the same name; keep one of the two", twin.shown())),
                    None if bytes > MAX_PACK_BYTES => {
                        refused("the files before this one are larger than the limit for a pack, 2 GiB".into())
                    }
                    None => self.lister.read(layer, &found[at], added),
                };
                bytes += file.content.as_ref().map_or(0, |content| content.len() as u64);
                if let Some(hidden) = is_mod.then(|| from_mods.insert(key.clone(), file.clone())).flatten()
                    && hidden.content != file.content
                {
                    let message = format!("this file is not loaded: a later mod has {}", file.shown);
                    sources.warnings.push(hidden.problem(None, message));
                }
                sources.files.insert(key, file);
            }
        }
        sources
    }

    /// Selects the files to export from one layer: the files that a game can read, the cover and the notices.
    pub fn select(&mut self, layer: &Layer, is_mod: bool) -> Result<Selection, Problem> {
        let mut selection = Selection::default();
        let mut wanted = self.lister.list(layer, is_mod, &mut Sources::default());
        let read: BTreeSet<String> = wanted.iter().map(|(key, _)| key.clone()).collect();
        for name in Lister::list_top(layer) {
            let is_searched = PARTS.contains(&name.trim_end_matches('/')) || is_notice_folder(&name);
            let found = match name.ends_with('/') && is_searched {
                true => self.lister.list_part(layer, &name, &mut Vec::new()),
                false => vec![(name.clone(), layer.path.join(name))],
            };
            for (key, path) in found.into_iter().filter(|(key, _)| !read.contains(key)) {
                if key == COVER || !key.ends_with('/') && is_notice(&key) {
                    wanted.push((key, path));
                } else if self.single_level().is_none() {
                    selection.left_out.push(path);
                }
            }
        }
        for found in wanted {
            let file = self.lister.read(layer, &found, false);
            match file.bytes() {
                Ok(_) => selection.files.0.extend(file.content.clone().map(|bytes| (found.0, bytes))),
                Err(problem) if is_script(&found.1) => return Err(problem),
                Err(problem) => {
                    selection.warnings.push(problem);
                    selection.left_out.push(found.1);
                }
            }
        }
        selection.left_out.sort();
        Ok(selection)
    }

    /// Returns the scripts in one of the pack's own folders, keyed as if that folder were `tests/`.
    pub fn tests_in(&mut self, folder: &str) -> BTreeMap<String, Arc<File>> {
        let Some(base) = self.base.clone() else { return BTreeMap::new() };
        let scripts =
            self.lister.list_part(&base, folder, &mut Vec::new()).into_iter().filter(|(_, path)| is_script(path));
        scripts
            .map(|found| (format!("tests/{}", &found.0[folder.len()..]), self.lister.read(&base, &found, false)))
            .collect()
    }
}
