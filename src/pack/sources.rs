//! Holds the files that a game uses once its layers are merged, and looks up its assets.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use super::asset::{Asset, AssetKind};
use super::file::File;
use super::role::Role;
use super::{catalogue, picture, text};
use crate::problem::{Problem, suggestion};
use crate::world::{Image, Vec2};

/// The pixel limit for all of a pack's PNGs together, since each is read in full when the pack loads.
const MOST_PIXELS: u64 = 1 << 31;

/// A game's files after merging, by key. A key is a path within a pack, such as `scripts/rules/hud.lua`.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    pub files: BTreeMap<String, Arc<File>>,
    /// Warnings about files that are not loaded, such as those in the wrong folder.
    pub warnings: Vec<Problem>,
    /// The keys of the files in `assets/` whose format is not read.
    pub foreign: Vec<String>,
}

fn asset_key(name: &str) -> String {
    let name = text::composed(name);
    format!("assets/{}", name.strip_prefix("assets/").unwrap_or(&name))
}

/// Returns whether `wanted` is the key, with or without its extension.
fn is_named(key: &str, wanted: &str) -> bool {
    key == wanted || key.rsplit_once('.').is_some_and(|(stem, _)| stem == wanted)
}

impl Sources {
    /// Returns the keys that were added, changed or removed since `before`.
    pub fn changed_since(&self, before: &Self) -> Vec<String> {
        // Both maps are sorted, so one pass pairs their keys.
        let (mut changed, mut removed, mut old) = (Vec::new(), Vec::new(), before.files.iter().peekable());
        for (key, file) in &self.files {
            removed.extend(std::iter::from_fn(|| old.next_if(|(other, _)| *other < key)).map(|(other, _)| other));
            if !old.next_if(|(other, _)| *other == key).is_some_and(|(_, former)| former.same_as(file)) {
                changed.push(key);
            }
        }
        changed.into_iter().chain(removed).chain(old.map(|(key, _)| key)).cloned().collect()
    }

    /// Returns the names of the scripts that have this role.
    pub fn names(&self, role: Role) -> impl Iterator<Item = &str> {
        self.files.keys().filter_map(move |key| Role::of(key).filter(|found| found.0 == role)).map(|(_, name)| name)
    }

    /// Returns the key of the asset that a script names. The name may omit `assets/` and the extension.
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

    /// Returns the error message for a name that `find_asset` does not find, if a file in another format has that name.
    pub fn wrong_format(&self, name: &str, kind: AssetKind) -> Option<String> {
        let foreign = self.foreign.iter().map(String::as_str).filter(|key| is_named(key, &asset_key(name)));
        let key = self.assets_named(name).chain(foreign).next()?;
        Some(format!("{key} is in a format that is not read as {}s; save it as {}", kind.noun(), kind.formats()))
    }

    /// Returns the catalogues with their language codes. Those of one language come from the lowest layer up.
    pub fn catalogues(&self) -> impl DoubleEndedIterator<Item = (&str, &Arc<File>)> {
        let all = self.files.range(catalogue::LOCALES.to_owned()..format!("{}{}", catalogue::LOCALES, char::MAX));
        all.filter_map(|(key, file)| Some((catalogue::code_of(key)?, file)))
    }

    /// Fails if a catalogue is damaged, if the PNGs exceed the pixel limit, or if an asset that was valid in `before`
    /// has become invalid.
    pub fn check_assets(&self, before: &Self) -> Result<(), Problem> {
        self.catalogues().try_for_each(|(_, file)| file.catalogue().map(drop))?;
        let mut pixels = 0;
        for (_, file) in self.assets(AssetKind::Image).filter(|(key, _)| AssetKind::is_primary(key)) {
            pixels += file.bytes().ok().and_then(|bytes| picture::measure(bytes).ok()).map_or(0, picture::area);
            if pixels > MOST_PIXELS {
                return Err(
                    file.problem(None, "with this one, the PNGs have more pixels than the limit, 2,147 million")
                );
            }
        }
        let is_in_use = |key: &str| before.files.get(key).is_some_and(|file| matches!(file.asset.get(), Some(Ok(_))));
        for kind in AssetKind::ALL {
            for (key, file) in self.assets(kind).filter(|(key, _)| AssetKind::is_primary(key) || is_in_use(key)) {
                // Checking the asset here saves time in a tick. A new file's fault is reported when a script names it.
                if let (Err(problem), true) = (file.asset(kind), is_in_use(key)) {
                    return Err(problem);
                }
            }
        }
        Ok(())
    }

    /// Returns the hint that ends the message about an asset that `find_asset` does not find.
    pub fn asset_suggestion(&self, name: &str, kind: AssetKind) -> String {
        suggestion(name, self.assets(kind).map(|(key, _)| &key["assets/".len()..]))
    }

    /// Returns an image's file, and the width and height of the whole image in pixels.
    pub fn image(&self, key: &str) -> Option<(&Arc<File>, [u32; 2])> {
        let file = self.files.get(key)?;
        if let Ok(Asset::Image(size)) = file.asset(AssetKind::Image) { Some((file, *size)) } else { None }
    }

    /// Returns the size of one of an image's frames, in pixels.
    pub fn frame_size(&self, image: &Image) -> Option<Vec2> {
        self.image(&image.path).map(|(_, size)| image.frame_size(size.map(f64::from).into()))
    }

    pub fn assets(&self, kind: AssetKind) -> impl Iterator<Item = (&str, &Arc<File>)> {
        let all = self.files.iter().map(|(key, file)| (key.as_str(), file));
        all.filter(move |(key, _)| key.starts_with("assets/") && AssetKind::of(Path::new(key)) == Some(kind))
    }
}
