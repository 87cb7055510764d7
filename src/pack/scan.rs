//! Finds and reads the files of a pack and its mods.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use include_dir::{Dir, include_dir};
use rustc_hash::FxHashMap;

use super::asset::AssetKind;
use super::file::{File, MAX_ASSET_BYTES, MAX_SCRIPT_BYTES};
use super::role::{GAME_KEY, Role};
use super::sources::Sources;
use super::text;
use crate::problem::{Problem, io_reason, suggestion};

static STOCK: [(&str, Dir); 2] =
    [("levels", include_dir!("$CARGO_MANIFEST_DIR/levels")), ("scripts", include_dir!("$CARGO_MANIFEST_DIR/scripts"))];
const MAX_PACK_BYTES: u64 = 2 << 30;
const DEEPEST_FOLDER: usize = 8;
/// File times are coarse, so a file this young may change again without its time changing.
const SETTLED: Duration = Duration::from_secs(3);

/// The embedded pack, by key.
pub fn stock_files() -> Vec<(String, &'static [u8])> {
    let mut files = Vec::new();
    let mut folders: Vec<(&str, &Dir)> = STOCK.iter().map(|(top, folder)| (*top, folder)).collect();
    while let Some((top, folder)) = folders.pop() {
        folders.extend(folder.dirs().map(|inner| (top, inner)));
        for file in folder.files().filter(|file| is_script(file.path()) && !is_debris(file.path())) {
            files.push((format!("{top}/{}", file.path().to_string_lossy().replace('\\', "/")), file.contents()));
        }
    }
    files.sort();
    files
}

pub fn is_script(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("lua"))
}

/// Editors' and systems' own files, such as `._a.lua`, `.#a.lua` and `~a.lua`.
fn is_debris(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(['.', '#', '~']))
}

/// Where a game's files are.
#[derive(Clone, Debug, Default)]
pub struct Pack {
    /// `None` for the stock pack alone.
    root: Option<PathBuf>,
    /// The one level to play.
    level: Option<PathBuf>,
    mods: Vec<PathBuf>,
    /// Assets are large, so they are read again only when their size or time changes.
    assets: FxHashMap<PathBuf, ((u64, SystemTime), Arc<File>)>,
    /// The folders that the last scan depended on.
    pub folders: BTreeSet<PathBuf>,
}

fn has_scripts(folder: &Path) -> bool {
    fs::read_dir(folder).is_ok_and(|mut all| all.any(|one| one.is_ok_and(|one| is_script(&one.path()))))
}

fn is_pack(folder: &Path) -> bool {
    folder.join(GAME_KEY).is_file() || Role::IN_FOLDERS.iter().any(|role| has_scripts(&folder.join(role.folder())))
}

/// The empty path, which keeps names in messages short, stands for the current folder.
fn or_here(path: &Path) -> &Path {
    if path.as_os_str().is_empty() { Path::new(".") } else { path }
}

fn pack_folder(path: &Path) -> Result<PathBuf, Problem> {
    if is_pack(path) || ["levels", "scripts", "assets"].iter().any(|part| path.join(part).is_dir()) {
        return Ok(path.to_owned());
    }
    fs::metadata(path).map_err(|error| Problem::io(path, "open it", &error))?;
    let message = "this is not a pack: it has no `levels` or `scripts` folder. `hotbrick new DIR` makes one";
    Err(Problem::new(path.display(), None, message))
}

impl Pack {
    /// Takes a pack's folder or a level file. With neither: the current folder if it is a pack, else the stock one.
    pub fn open(path: Option<&Path>, mods: &[PathBuf]) -> Result<Self, Problem> {
        let mods = mods.iter().map(|path| pack_folder(path)).collect::<Result<_, _>>()?;
        let (root, level) = match path {
            None => (is_pack(Path::new(".")).then(PathBuf::new), None),
            Some(file) if file.is_file() => {
                let parent = file.parent().unwrap_or(Path::new(""));
                let in_levels = or_here(parent).canonicalize().is_ok_and(|parent| parent.ends_with("levels"));
                let root = match parent.parent() {
                    Some(pack) if parent.ends_with("levels") => pack.to_owned(),
                    _ if in_levels => parent.join(".."),
                    _ => parent.to_owned(),
                };
                (Some(root), Some(file.to_owned()))
            }
            Some(path) => (Some(pack_folder(path)?), None),
        };
        Ok(Self { root, level, mods, ..Self::default() })
    }

    /// The same pack under other mods.
    pub fn with_mods(&self, mods: &[PathBuf]) -> Result<Self, Problem> {
        Ok(Self { mods: mods.iter().map(|path| pack_folder(path)).collect::<Result<_, _>>()?, ..self.clone() })
    }

    pub fn root(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    pub fn single_level(&self) -> Option<&Path> {
        self.level.as_deref()
    }

    pub fn mods(&self) -> &[PathBuf] {
        &self.mods
    }

    /// False for the moment in which a tool has taken a whole folder, or the one level, away.
    pub fn is_there(&self) -> bool {
        self.root.iter().chain(&self.mods).chain(&self.level).all(|path| or_here(path).exists())
    }

    pub fn scan(&mut self) -> Sources {
        let mut sources = Sources::default();
        self.folders.clear();
        for (key, bytes) in stock_files() {
            let file = File::new(format!("stock:{key}"), None, Ok(bytes.to_vec()), false);
            sources.files.insert(if key == GAME_KEY { format!("{key}:00") } else { key }, Arc::new(file));
        }
        let layers: Vec<(PathBuf, bool)> = self
            .root
            .iter()
            .map(|root| (root.clone(), false))
            .chain(self.mods.iter().map(|path| (path.clone(), true)))
            .collect();
        let (mut bytes, mut from_mods) = (0, FxHashMap::default());
        for (index, (root, is_mod)) in layers.iter().enumerate() {
            let found = self.list_layer(root, *is_mod, &mut sources);
            if found.iter().any(|(key, _)| key.starts_with("levels/")) {
                sources.files.retain(|key, _| !key.starts_with("levels/"));
            }
            for (at, (key, path)) in found.iter().enumerate() {
                let key = if key == GAME_KEY { format!("{key}:{:02}", index + 1) } else { key.clone() };
                let added = *is_mod && sources.files.get(&key).is_none_or(|below| below.added_by_mod);
                let file = match at.checked_sub(1).map(|before| &found[before]).filter(|twin| twin.0 == found[at].0) {
                    Some((_, twin)) => {
                        let reason = format!("{} has the same name; keep one of the two", twin.display());
                        Arc::new(File::new(path.display().to_string(), None, Err(reason), added))
                    }
                    None if bytes > MAX_PACK_BYTES => {
                        let reason = "the files before this one are larger than the limit for a pack, 2 GiB".into();
                        Arc::new(File::new(path.display().to_string(), None, Err(reason), added))
                    }
                    None => self.read(root, &key, path, added),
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

    /// The scripts in a folder inside the pack's own, with keys as if it were `tests`.
    pub fn tests_in(&mut self, folder: &Path) -> BTreeMap<String, Arc<File>> {
        let (root, mut paths) = (self.root.clone().unwrap_or_default(), Vec::new());
        self.list_folder(&root.join(folder), "tests/", 0, &mut paths, &mut Vec::new());
        let scripts = paths.into_iter().filter(|(_, path)| is_script(path));
        scripts
            .map(|(key, path)| (format!("{}lua", &key[..key.len() - 3]), self.read(&root, &key, &path, false)))
            .collect()
    }

    /// A layer's files with their keys, sorted.
    fn list_layer(&mut self, root: &Path, is_mod: bool, sources: &mut Sources) -> Vec<(String, PathBuf)> {
        let Sources { warnings, foreign, .. } = sources;
        self.folders.insert(or_here(root).to_owned());
        let mut paths = Vec::new();
        for top in ["levels", "scripts", "assets"].into_iter().skip(usize::from(self.level.is_some())) {
            self.list_folder(&root.join(top), &format!("{top}/"), 0, &mut paths, warnings);
        }
        for name in Role::IN_FOLDERS.iter().filter_map(|role| role.folder().strip_prefix("scripts/")) {
            if has_scripts(&root.join(name)) && root.join("levels").is_dir() {
                warnings.push(Problem::new(
                    root.join(name).display(),
                    None,
                    "this folder is not loaded: it belongs in scripts/",
                ));
            }
        }
        let mut found = Vec::new();
        for (place, path) in paths {
            let key = if is_script(&path) { format!("{}lua", &place[..place.len() - 3]) } else { place };
            let unread = match Role::of(&key) {
                _ if key.starts_with("assets/") => {
                    if AssetKind::of(&path).is_some() {
                        found.push((key, path))
                    } else {
                        foreign.push(key)
                    }
                    continue;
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
            warnings.push(Problem::new(path.display(), None, format!("this file is not loaded: {unread}")));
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

    fn list_folder(
        &mut self,
        folder: &Path,
        place: &str,
        depth: usize,
        paths: &mut Vec<(String, PathBuf)>,
        warnings: &mut Vec<Problem>,
    ) {
        let entries = match fs::read_dir(folder) {
            Ok(entries) => entries,
            Err(error) => {
                return warnings.extend(folder.is_dir().then(|| Problem::io(folder, "read this folder", &error)));
            }
        };
        self.folders.insert(folder.to_owned());
        for entry in entries.flatten().filter(|entry| !is_debris(&entry.path())) {
            let place = format!("{place}{}", text::composed(&entry.file_name().to_string_lossy()));
            // Only the set folders may be links. Others could lead in circles, or across the whole disk.
            let is_set = Role::IN_FOLDERS.iter().any(|role| role.folder().strip_suffix('/') == Some(&place));
            if is_set || (depth < DEEPEST_FOLDER && entry.file_type().is_ok_and(|kind| kind.is_dir())) {
                self.list_folder(&entry.path(), &format!("{place}/"), depth + 1, paths, warnings);
            } else {
                paths.push((place, entry.path()));
            }
        }
    }

    fn read(&mut self, root: &Path, key: &str, path: &Path, added_by_mod: bool) -> Arc<File> {
        let file =
            |content| Arc::new(File::new(path.display().to_string(), Some(path.to_owned()), content, added_by_mod));
        let unreadable = |error: std::io::Error| format!("cannot read it: {}", io_reason(&error));
        let (real, about) = match path.canonicalize().and_then(|real| Ok((real, fs::metadata(path)?))) {
            Ok(found) => found,
            Err(error) => return file(Err(unreadable(error))),
        };
        // No script can name a definition's file, so a designer may link one in from elsewhere.
        let is_definition = Role::of(key).is_some_and(|(role, _)| role != Role::Lib) && is_script(&real);
        let is_inside = || or_here(root).canonicalize().is_ok_and(|root| real.starts_with(root));
        if !is_definition && self.level.as_deref() != Some(path) && !is_inside() {
            return file(Err("this is a link to a file outside its pack; copy the file into the pack".into()));
        }
        if path.is_symlink() {
            self.folders.extend(real.parent().map(Path::to_owned));
        }
        let is_asset = key.starts_with("assets/");
        let (limit, what) = if is_asset { (MAX_ASSET_BYTES, "an asset") } else { (MAX_SCRIPT_BYTES, "a script") };
        if !about.is_file() {
            return file(Err("this is not a plain file".into()));
        } else if about.len() > limit {
            return file(Err(format!("this file is larger than the limit for {what}, {} MiB", limit >> 20)));
        }
        let stamp = (about.len(), about.modified().unwrap_or(SystemTime::UNIX_EPOCH));
        if let Some((_, known)) = self.assets.get(path).filter(|(known, _)| *known == stamp) {
            return known.clone();
        }
        let fresh = file(fs::read(path).map_err(unreadable));
        if is_asset && fresh.content.is_ok() && stamp.1.elapsed().is_ok_and(|age| age > SETTLED) {
            self.assets.insert(path.to_owned(), (stamp, fresh.clone()));
        }
        fresh
    }
}
