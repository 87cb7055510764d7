//! Opens one layer, which is a pack or a mod, from a folder, an archive or the executable.

use std::fs;
use std::io::{BufReader, Cursor, ErrorKind, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::archive::{MOST_ARCHIVE_BYTES, PARTS, foreign_format, is_archive, unzip};
use super::bundle::{Bundle, built_in_names, is_script};
use super::file::MAX_ASSET_BYTES;
use super::migration::upgraded_stock_settings;
use super::program::{own_archive, range_by_trailer};
use super::role::{GAME_KEY, Role};
use crate::files;
use crate::problem::{Problem, ShownPath, closest};

/// The file that marks an exported pack. Such a pack also has the folders `stock/`, `mods/1/`, `mods/2/` and so on.
pub const MANIFEST: &str = "hotbrick.json";
pub const PACK_FORMAT: u64 = 1;
/// File times are coarse, so a file this young may change again without its time changing.
const SETTLED: Duration = Duration::from_secs(3);

/// A file's size and timestamps, for detecting changes. It is `None` while they cannot be trusted to show a change.
pub type Stamp = Option<(u64, [SystemTime; 2])>;

pub fn stamp_of(about: &fs::Metadata) -> Stamp {
    let written = about.modified().ok()?;
    // A tool can set the modification time back, but not the status change time (ctime).
    #[cfg(unix)]
    let touched = {
        use std::os::unix::fs::MetadataExt;
        SystemTime::UNIX_EPOCH + Duration::new(about.ctime().try_into().ok()?, about.ctime_nsec().try_into().ok()?)
    };
    #[cfg(not(unix))]
    let touched = written;
    written.max(touched).elapsed().is_ok_and(|age| age > SETTLED).then_some((about.len(), [written, touched]))
}

/// The files of a layer that is held in memory rather than in a folder.
#[derive(Debug, Default)]
pub struct Contents {
    pub own: Bundle,
    /// The stock files that an exported pack was made with. `mods` holds the mods that it was made with.
    pub stock: Option<Bundle>,
    pub mods: Vec<Layer>,
    /// The id in an export's manifest, for a game that cannot have an `id` of its own in its scripts.
    pub id: Option<String>,
    /// The title in an export's manifest, for a game that has none of its own.
    pub title: Option<String>,
    /// The relay in an export's manifest, through which its players find each other.
    pub relay: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Medium {
    Folder,
    Archive(Stamp),
    BuiltIn,
    /// The layer is appended to this executable, or lies inside another archive.
    Carried,
}

#[derive(Clone, Debug)]
pub struct Layer {
    /// The prefix of the layer's file names. The current folder is the empty path, which keeps the names short.
    pub path: PathBuf,
    pub medium: Medium,
    /// The layer's files in memory. A folder has none.
    pub contents: Arc<Contents>,
}

pub fn or_here(path: &Path) -> &Path {
    if path.as_os_str().is_empty() { Path::new(".") } else { path }
}

pub fn has_scripts(folder: &Path) -> bool {
    fs::read_dir(folder).is_ok_and(|mut all| all.any(|one| one.is_ok_and(|one| is_script(&one.path()))))
}

pub fn is_pack(folder: &Path) -> bool {
    folder.join(GAME_KEY).is_file() || Role::IN_FOLDERS.iter().any(|role| has_scripts(&folder.join(role.folder())))
}

/// Fails with advice if the file is an archive in an unsupported format, such as .7z or .rar.
pub fn refuse_foreign_archive(path: &Path) -> Result<(), Problem> {
    let mut start = Vec::new();
    if path.is_file() {
        _ = fs::File::open(path).and_then(|file| file.take(8).read_to_end(&mut start));
    }
    foreign_format(&start).map_or(Ok(()), |advice| Err(Problem::new(path.shown(), None, advice)))
}

impl Layer {
    pub fn folder(path: PathBuf) -> Self {
        Self { path, medium: Medium::Folder, contents: Arc::default() }
    }

    fn holding(path: PathBuf, medium: Medium, own: Bundle) -> Self {
        Self { path, medium, contents: Arc::new(Contents { own, ..Contents::default() }) }
    }

    pub fn embedded(name: &str, own: Bundle) -> Self {
        Self::holding(name.into(), Medium::BuiltIn, own)
    }

    pub fn built_in(name: &str) -> Option<Self> {
        Bundle::built_in(name).map(|own| Self::embedded(name, own))
    }

    /// Opens a folder or an archive. If the path does not exist, it is taken as the name of a built-in game or mod.
    pub fn open(path: &Path) -> Result<Self, Problem> {
        if is_pack(path) || PARTS.iter().any(|part| path.join(part).is_dir()) {
            return Ok(Self::folder(path.to_owned()));
        }
        let name = path.to_str().unwrap_or_default();
        match fs::metadata(path) {
            Ok(about) if about.is_file() && is_archive(path) => {
                refuse_foreign_archive(path)?;
                if about.len() > MOST_ARCHIVE_BYTES + (16 << 20) {
                    return Err(Problem::new(
                        path.shown(),
                        None,
                        "this is larger than the limit for an archive, 512 MiB",
                    ));
                }
                let file = fs::File::open(path).map_err(|error| Problem::io(path, "read it", &error))?;
                Self::unzipped(path, Medium::Archive(stamp_of(&about)), BufReader::new(file))
            }
            Ok(_) => {
                refuse_foreign_archive(path)?;
                let message =
                    "this is not a pack: it has no `levels` or `scripts` folder. `hotbrick new DIR` makes one";
                Err(Problem::new(path.shown(), None, message))
            }
            Err(error) => Self::built_in(name).ok_or_else(|| {
                let mut problem = Problem::io(path, "open it", &error);
                let meant = closest(name, built_in_names(false).chain(built_in_names(true)))
                    .filter(|_| !name.contains(['/', '.']));
                problem.message.extend(meant.map(|meant| format!("; `{meant}` is built in")));
                problem
            }),
        }
    }

    fn unzipped(path: &Path, medium: Medium, mut archive: impl Read + Seek) -> Result<Self, Problem> {
        let refusal = |reason: String| Problem::new(path.shown(), None, reason);
        let start = range_by_trailer(&mut archive).map(|range| range.start);
        let mut own = unzip(archive, start).map_err(refusal)?;
        let manifest =
            own.0.remove(MANIFEST).and_then(|bytes| serde_json::from_slice::<serde_json::Value>(&bytes).ok());
        let manifest = manifest.unwrap_or_default();
        let [id, title, relay] = ["id", "title", "relay"].map(|name| manifest[name].as_str().map(String::from));
        let (stock, mods) = match manifest["version"].as_u64() {
            None => (None, Vec::new()),
            Some(PACK_FORMAT) => {
                let mut stock = own.take_folder("stock/");
                if let Some(settings) = stock.0.get_mut(GAME_KEY) {
                    *settings = upgraded_stock_settings(settings.clone());
                }
                let folders = (1..).map(|number| format!("mods/{number}/")).map(|it| (own.take_folder(&it), it));
                let folders = folders.take_while(|(inner, _)| !inner.0.is_empty());
                (
                    Some(stock),
                    folders.map(|(inner, folder)| Self::holding(path.join(folder), Medium::Carried, inner)).collect(),
                )
            }
            Some(other) => return Err(refusal(format!("this pack has format {other}, from a newer Hotbrick"))),
        };
        Ok(Self { path: path.to_owned(), medium, contents: Arc::new(Contents { own, stock, mods, id, title, relay }) })
    }

    /// Returns the pack that this executable carries, if the executable is an exported game.
    pub fn carried() -> Result<Option<Self>, Problem> {
        let Ok(path) = std::env::current_exe() else { return Ok(None) };
        let Some(read) = own_archive(&path) else { return Ok(None) };
        let name = Path::new(path.file_name().unwrap_or_default());
        let damaged = || Problem::new(name.shown(), None, "this game is damaged or incomplete; download it again");
        let bytes = read.map_err(|error| match error.kind() {
            ErrorKind::InvalidData | ErrorKind::NotFound => damaged(),
            _ => Problem::io(&path, "read it", &error),
        })?;
        Self::unzipped(name, Medium::Carried, Cursor::new(bytes)).map(Some)
    }

    /// Reads an archive again if it may have changed, and returns whether it did so. On failure, the layer keeps its
    /// old contents.
    pub(super) fn refresh(&mut self) -> Result<bool, Problem> {
        let Medium::Archive(known) = self.medium else { return Ok(false) };
        let about = fs::metadata(&self.path).map_err(|error| Problem::io(&self.path, "open it", &error))?;
        let may_differ = known.is_none() || known != stamp_of(&about);
        if may_differ {
            *self = Self::open(&self.path)?;
        }
        Ok(may_differ)
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.medium, Medium::Folder)
    }

    pub fn is_carried(&self) -> bool {
        matches!(self.medium, Medium::Carried)
    }

    pub fn is_on_disk(&self) -> bool {
        matches!(self.medium, Medium::Folder | Medium::Archive(_))
    }

    /// Returns a string that identifies the layer, and stays the same from one run of the program to the next.
    pub fn place(&self) -> String {
        match self.medium {
            Medium::BuiltIn => format!("built-in:{}", self.path.display()),
            Medium::Carried => "carried".into(),
            _ => files::whole(&self.path).display().to_string(),
        }
    }

    /// Returns the layer's display name: its folder's name, or its file's name without the extension.
    pub fn name(&self) -> String {
        let path = if self.is_on_disk() { files::whole(&self.path) } else { self.path.clone() };
        if self.is_folder() { path.file_name() } else { path.file_stem() }.unwrap_or_default().to_string_lossy().into()
    }

    /// Reads one file, such as the cover, without loading the pack.
    pub fn peek(&self, path: &str) -> Option<Vec<u8>> {
        let plain = Some(self.path.join(path)).filter(|path| self.is_folder() && path.is_file() && !path.is_symlink());
        let held = || self.contents.own.0.get(path).map(|bytes| bytes.to_vec());
        plain.and_then(|path| files::read(&path, MAX_ASSET_BYTES).ok()).or_else(held)
    }
}
