//! Holds packs in memory: the stock pack, the built-in examples, and the contents of an archive.

use std::collections::BTreeMap;
use std::path::Path;

use bytes::Bytes;
use include_dir::{Dir, include_dir};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");
static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/scripts");
#[cfg(not(target_os = "emscripten"))]
static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/examples");
/// The web build embeds no examples, since a page plays only one game.
#[cfg(target_os = "emscripten")]
static EXAMPLES: Dir = Dir::new("", &[]);

const MODS: &str = "mods";
/// The file name of the picture on a pack's tile.
pub const COVER: &str = "cover.png";

/// Files by their paths within a pack, with `/` between the parts.
#[derive(Clone, Debug, Default)]
pub struct Bundle(pub BTreeMap<String, Bytes>);

pub fn is_script(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lua"))
}

/// Returns whether a file is an editor's or a system's hidden or temporary file, such as `._a.lua` or `~a.lua`.
pub fn is_temp_file(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(['.', '#', '~']))
}

impl Bundle {
    pub fn embedded(top: &'static Dir) -> Self {
        let (mut bundle, mut folders) = (Self::default(), vec![top]);
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs().filter(|inner| !inner.path().ends_with("tests/failed")));
            for file in folder.files() {
                let path = file.path().strip_prefix(top.path()).unwrap_or(file.path());
                bundle.0.insert(path.to_string_lossy().replace('\\', "/"), file.contents().into());
            }
        }
        bundle.0.retain(|path, _| !is_temp_file(Path::new(path)));
        bundle
    }

    pub fn stock() -> Self {
        let mut bundle = Self::default();
        bundle.put_under("levels/", Self::embedded(&LEVELS));
        bundle.put_under("scripts/", Self::embedded(&SCRIPTS));
        bundle.0.retain(|path, _| is_script(Path::new(path)));
        bundle
    }

    /// Returns the files of a game or a mod that comes with the engine.
    pub fn built_in(name: &str) -> Option<Self> {
        let mut all = built_in_folders(false).chain(built_in_folders(true));
        all.find(|(known, _)| *known == name).map(|(_, folder)| Self::embedded(folder))
    }

    /// Adds the files of `inner` under `folder`, which must end with a slash.
    pub fn put_under(&mut self, folder: &str, inner: Self) {
        self.0.extend(inner.0.into_iter().map(|(path, bytes)| (format!("{folder}{path}"), bytes)));
    }

    /// Moves the files in a folder into a bundle of their own.
    pub fn take_folder(&mut self, folder: &str) -> Self {
        let taken = self.0.extract_if(.., |path, _| path.starts_with(folder));
        Self(taken.map(|(path, bytes)| (path[folder.len()..].to_owned(), bytes)).collect())
    }
}

fn built_in_folders(of_mods: bool) -> impl Iterator<Item = (&'static str, &'static Dir<'static>)> {
    let parent = if of_mods { EXAMPLES.get_dir(MODS) } else { Some(&EXAMPLES) };
    let named = parent.into_iter().flat_map(Dir::dirs).filter_map(|it| Some((it.path().file_name()?.to_str()?, it)));
    named.filter(|(name, _)| *name != MODS)
}

/// Returns the names of the built-in games, or of the built-in mods if `of_mods` is true.
pub fn built_in_names(of_mods: bool) -> impl Iterator<Item = &'static str> {
    built_in_folders(of_mods).map(|(name, _)| name)
}

pub fn stock_cover() -> Option<&'static [u8]> {
    EXAMPLES.get_file("stock.png").map(include_dir::File::contents)
}
