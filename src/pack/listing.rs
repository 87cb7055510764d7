//! Finds and reads the files of one layer.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::asset::AssetKind;
use super::bundle::{COVER, is_script, is_temp_file};
use super::catalogue::{LOCALES, code_of};
use super::file::{File, MAX_ASSET_BYTES, MAX_SCRIPT_BYTES};
use super::layer::{Layer, Stamp, has_scripts, or_here, stamp_of};
use super::role::Role;
use super::sources::Sources;
use super::text;
use crate::problem::{Problem, ShownPath, io_reason, suggestion};

const DEEPEST_FOLDER: usize = 8;

/// A file's key, and the path by which messages name the file.
pub type Found = (String, PathBuf);

#[derive(Clone, Debug, Default)]
pub struct Lister {
    /// The one level to play, which may lie anywhere.
    pub level: Option<PathBuf>,
    /// A cache of the files read so far. A file is read again only when it may have changed.
    pub known: FxHashMap<PathBuf, (Stamp, Arc<File>)>,
    /// The folders that the last scan depended on.
    pub folders: BTreeSet<PathBuf>,
}

impl Lister {
    /// Returns the files of a layer that a game loads, sorted by key.
    pub fn list(&mut self, layer: &Layer, is_mod: bool, sources: &mut Sources) -> Vec<Found> {
        let (Sources { warnings, foreign, .. }, root, mut paths) = (sources, &layer.path, Vec::new());
        let watched = if layer.is_folder() { Some(&**root) } else { root.parent().filter(|_| layer.is_on_disk()) };
        self.folders.extend(watched.map(|folder| or_here(folder).to_owned()));
        for top in ["levels/", "scripts/", "assets/", LOCALES].into_iter().skip(usize::from(self.level.is_some())) {
            paths.extend(self.list_part(layer, top, warnings));
        }
        for name in Role::IN_FOLDERS.iter().filter_map(|role| role.folder().strip_prefix("scripts/")) {
            if layer.is_folder() && has_scripts(&root.join(name)) && root.join("levels").is_dir() {
                warnings.push(Problem::new(
                    root.join(name).shown(),
                    None,
                    "this folder is not loaded: it belongs in scripts/",
                ));
            }
        }
        let mut found = Vec::new();
        for (key, path) in paths {
            let unread = match Role::of(&key) {
                _ if key.starts_with("assets/") => {
                    if AssetKind::of(&path).is_some() {
                        found.push((key, path))
                    } else {
                        foreign.push(key)
                    }
                    continue;
                }
                _ if key.ends_with(".po") && code_of(&key).is_some() => {
                    found.push((key, path));
                    continue;
                }
                _ if key.ends_with(".po") || key.ends_with(".po.txt") => {
                    "a catalogue is named `locales/CODE.po`".to_owned()
                }
                _ if key.ends_with(".lua.txt") => "its name must end in `.lua`".to_owned(),
                _ if !is_script(&path) => continue,
                Some((Role::Level, _)) if is_mod => "a mod cannot bring levels".to_owned(),
                Some((role, name)) if role == Role::Lib || !name.contains('/') => {
                    found.push((key, path));
                    continue;
                }
                Some(_) => "only `scripts/lib` may have folders in it".to_owned(),
                None => {
                    let (folder, known) = (&key[..=key.rfind('/').unwrap_or(0)], Role::IN_FOLDERS.map(Role::folder));
                    let help = if folder == "scripts/" {
                        format!(": {}", known.join(", "))
                    } else {
                        suggestion(folder, known)
                    };
                    format!("scripts are read from set folders{help}")
                }
            };
            warnings.push(Problem::new(path.shown(), None, format!("this file is not loaded: {unread}")));
        }
        if let Some(level) = self.level.clone().filter(|_| !is_mod) {
            self.folders.extend(level.parent().map(|folder| or_here(folder).to_owned()));
            found.push((
                Role::Level.key(&text::composed(&level.file_stem().unwrap_or_default().to_string_lossy())),
                level,
            ));
        }
        found.sort();
        found
    }

    /// Returns all files under the layer's folder `top`, whose name ends with a slash.
    pub fn list_part(&mut self, layer: &Layer, top: &str, warnings: &mut Vec<Problem>) -> Vec<Found> {
        let held = layer.contents.own.0.keys().filter(|place| place.starts_with(top));
        let mut paths: Vec<Found> = held.map(|place| (place.clone(), layer.path.join(place))).collect();
        if layer.is_folder() {
            self.list_folder(&layer.path.join(top.trim_end_matches('/')), top, 0, &mut paths, warnings);
        }
        let keyed = |(place, path): Found| {
            (if is_script(&path) { format!("{}lua", &place[..place.len() - 3]) } else { place }, path)
        };
        paths.into_iter().map(keyed).collect()
    }

    /// Returns the names of a layer's top-level files and folders. A folder's name ends with a slash.
    pub fn list_top(layer: &Layer) -> BTreeSet<String> {
        let held = layer.contents.own.0.keys().filter_map(|place| place.split_inclusive('/').next().map(String::from));
        let entries = layer.is_folder().then(|| fs::read_dir(or_here(&layer.path)).ok()).flatten();
        let entries = entries.into_iter().flatten().flatten().filter(|entry| !is_temp_file(&entry.path()));
        let name = |entry: fs::DirEntry| {
            entry.file_name().to_string_lossy().into_owned() + if entry.path().is_dir() { "/" } else { "" }
        };
        entries.map(name).chain(held).collect()
    }

    fn list_folder(
        &mut self,
        folder: &Path,
        place: &str,
        depth: usize,
        paths: &mut Vec<Found>,
        warnings: &mut Vec<Problem>,
    ) {
        let entries = match fs::read_dir(folder) {
            Ok(entries) => entries,
            Err(error) => {
                return warnings.extend(folder.is_dir().then(|| Problem::io(folder, "read this folder", &error)));
            }
        };
        self.folders.insert(folder.to_owned());
        for entry in entries.flatten().filter(|entry| !is_temp_file(&entry.path())) {
            let place = format!("{place}{}", text::composed(&entry.file_name().to_string_lossy()));
            // Only role folders may be symbolic links. Other links could form cycles, or span the whole disk.
            let is_set = Role::IN_FOLDERS.iter().any(|role| role.folder().strip_suffix('/') == Some(&place));
            if is_set || (depth < DEEPEST_FOLDER && entry.file_type().is_ok_and(|kind| kind.is_dir())) {
                self.list_folder(&entry.path(), &format!("{place}/"), depth + 1, paths, warnings);
            } else {
                paths.push((place, entry.path()));
            }
        }
    }

    pub fn read(&mut self, layer: &Layer, (key, path): &Found, added_by_mod: bool) -> Arc<File> {
        let known = self.known.get(path).filter(|(_, file)| file.added_by_mod == added_by_mod).cloned();
        let is_as_it_was =
            |stamp: Stamp| stamp.is_some() && path.symlink_metadata().is_ok_and(|it| stamp_of(&it) == stamp);
        if let Some((_, file)) = known.as_ref().filter(|(stamp, _)| is_as_it_was(*stamp)) {
            return file.clone();
        }
        let on_disk = layer.is_folder().then(|| path.clone());
        let file = |content| Arc::new(File::new(path.shown(), on_disk.clone(), content, added_by_mod));
        let place = path.strip_prefix(&layer.path).unwrap_or(path).to_string_lossy();
        let held = layer.contents.own.0.get(&*place);
        let (size, stamp) =
            match held.map_or_else(|| self.inspect(&layer.path, key, path), |bytes| Ok((bytes.len() as u64, None))) {
                Ok(about) => about,
                Err(reason) => return file(Err(reason)),
            };
        let is_asset = key.starts_with("assets/") || key == COVER;
        let (limit, what) = if is_asset { (MAX_ASSET_BYTES, "an asset") } else { (MAX_SCRIPT_BYTES, "a script") };
        if size > limit {
            return file(Err(format!("this file is larger than the limit for {what}, {} MiB", limit >> 20)));
        } else if let Some((_, known)) =
            known.filter(|(known, _)| *known == stamp && (held.is_some() || stamp.is_some()))
        {
            return known;
        }
        let fresh =
            file(held.map_or_else(|| fs::read(path).map(Into::into).map_err(unreadable), |bytes| Ok(bytes.clone())));
        if fresh.content.is_ok() {
            self.known.insert(path.clone(), (stamp, fresh.clone()));
        }
        fresh
    }

    /// Returns the size and the stamp of a file on disk. Fails if the pack may not read the file.
    fn inspect(&mut self, root: &Path, key: &str, path: &Path) -> Result<(u64, Stamp), String> {
        let (real, about) = path.canonicalize().and_then(|real| Ok((real, fs::metadata(path)?))).map_err(unreadable)?;
        // No script can name a definition's file, so a designer may link one in from elsewhere.
        let is_definition = Role::of(key).is_some_and(|(role, _)| role != Role::Lib) && is_script(&real);
        let is_inside = || or_here(root).canonicalize().is_ok_and(|root| real.starts_with(root));
        if !is_definition && self.level.as_deref() != Some(path) && !is_inside() {
            return Err("this is a link to a file outside its pack; copy the file into the pack".into());
        }
        if path.is_symlink() {
            self.folders.extend(real.parent().map(Path::to_owned));
        }
        if about.is_file() { Ok((about.len(), stamp_of(&about))) } else { Err("this is not a plain file".into()) }
    }
}

fn unreadable(error: std::io::Error) -> String {
    format!("cannot read it: {}", io_reason(&error))
}
