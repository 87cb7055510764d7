//! Exports a pack as a single file: an archive, a program or a web page.

use std::io;
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD as BASE64;
use serde_json::json;

use crate::files;
use crate::pack::archive::{PROGRAM_MARK, carried_range, check_fit, zip};
use crate::pack::{
    Bundle, COVER, File, GAME_KEY, Layer, MANIFEST, PACK_FORMAT, Pack, STOCK_TITLE, Sources, identity, picture,
    stock_cover,
};
use crate::play::{Game, Setup};
use crate::problem::{Problem, printable};
use crate::sim::Program;
use crate::terminal;

const LARGEST_RUNTIME: u64 = 1 << 30;
/// Every exported page has this tag near its start. It must match `web/page.html`.
const PAGE_MARK: &str = "<meta name=\"generator\" content=\"Hotbrick\"";
/// The number of archive bytes in one chunk of a page. The browser updates its progress bar between chunks.
const CHUNK_BYTES: usize = 3 << 16;
/// The icon of a page whose game has none is a grey sign for Play.
const BLANK_ICON: &str = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E\
    %3Cpath d='M4 2v12l10-6z' fill='%23999'/%3E%3C/svg%3E";
const STEP: &str = "<script>loading.value++</script>";

/// The files to export from a pack that is known to load. They share their bytes with the pack's files.
pub struct ExportedPack {
    pub files: Bundle,
    pub left_out: Vec<PathBuf>,
    /// The `title` in the scripts, and the name that players see.
    title: String,
    name: String,
    /// The icon, as a PNG.
    icon: Option<Vec<u8>>,
    id: String,
}

fn started(sources: Sources) -> Result<Rc<Program>, Problem> {
    let game = Game::load(sources, Setup::default())?;
    game.begin().map(|()| game.program())
}

fn icon_of(program: &Program) -> Option<Vec<u8>> {
    let mut png = io::Cursor::new(Vec::new());
    picture::icon(program.icon_file()?.bytes().ok()?, 192)?.write_to(&mut png, image::ImageFormat::Png).ok()?;
    Some(png.into_inner())
}

/// Writes a random id into a folder's `game.lua`, if the game then loads and has it. Returns the id and the file.
fn write_id(pack: &Pack, sources: &Sources) -> Option<(String, PathBuf)> {
    let path = pack.root().filter(|_| pack.single_level().is_none())?.join(GAME_KEY);
    let (id, key, mut sources) = (identity::random_id(), format!("{GAME_KEY}:01"), sources.clone());
    let known = sources.files.get(&key);
    let path = known.and_then(|file| file.path.clone()).unwrap_or(path);
    let source = identity::with_id(known.map(|file| file.bytes()).transpose().ok()?, &id, false)?;
    sources.files.insert(key, Arc::new(File::new(GAME_KEY.into(), None, Ok(source.clone().into()), false)));
    // Another game may link to the same file.
    let is_fit = !path.is_symlink() && started(sources).is_ok_and(|program| program.id.as_deref() == Some(&id));
    (is_fit && files::replace(&path, &source).is_ok()).then_some((id, path))
}

/// Returns the id that the export's data is stored under. If the pack has none, makes one and tells the user.
fn resolve_id(pack: &Pack, sources: &Sources, in_scripts: &mut Option<String>) -> String {
    let is_modded_built_in = !pack.mods().is_empty() && pack.base().is_none_or(|base| !base.is_on_disk());
    if let Some(id) = pack.game_id(in_scripts.as_deref()).filter(|_| !is_modded_built_in) {
        return id;
    } else if let Some((id, path)) = write_id(pack, sources) {
        let file = printable(&path.display().to_string());
        terminal::print_line(format!(
            "gave the game an id in {file}; players' scores and saves stay with it, so keep it"
        ));
        return in_scripts.insert(id).clone();
    }
    let places = [pack.place()].into_iter().chain(pack.mods().iter().map(Layer::place)).collect::<Vec<_>>().join(" + ");
    terminal::print_line(format!("gave the export an id that goes by where it comes from, {}", printable(&places)));
    identity::derived_id(&places)
}

/// A writer that splits an archive into Base64 chunks, each in a `<script>` element of a page.
struct ChunkWriter<'a, W> {
    out: &'a mut W,
    tag: String,
    waiting: Vec<u8>,
    count: usize,
}

impl<W: Write> ChunkWriter<'_, W> {
    fn write_piece(&mut self) -> io::Result<()> {
        self.count += 1;
        let text = BASE64.encode(std::mem::take(&mut self.waiting));
        self.out.write_all(format!("{}{text}</script>{STEP}\n", self.tag).as_bytes())
    }
}

impl<W: Write> Write for ChunkWriter<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.waiting.len() == CHUNK_BYTES {
            self.write_piece()?;
        }
        let taken = bytes.len().min(CHUNK_BYTES - self.waiting.len());
        self.waiting.extend(&bytes[..taken]);
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn escaped(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_alphanumeric() || c == ' ' { c.into() } else { format!("&#{};", u32::from(c)) })
        .collect()
}

impl ExportedPack {
    pub fn of(pack: Pack) -> Result<Self, Problem> {
        Self::with_stock(pack, true)
    }

    /// Exports a starter pack for the playground. Only the stock game includes the stock scripts, since the page needs
    /// them only once.
    pub fn starter(pack: Pack) -> Result<Self, Problem> {
        let is_stock = pack.base().is_none();
        Self::with_stock(pack, is_stock)
    }

    fn with_stock(mut pack: Pack, has_stock: bool) -> Result<Self, Problem> {
        let sources = pack.scan();
        sources.warnings.iter().for_each(terminal::warn);
        let program = started(sources.clone())?;
        let (title, mut in_scripts) = (program.title.to_string(), program.id.as_deref().map(String::from));
        // A game without a title must not go by the engine's name.
        let name = match (pack.title(&title), pack.base()) {
            (STOCK_TITLE, Some(base)) => base.name(),
            (name, _) => name.into(),
        };
        let id = resolve_id(&pack, &sources, &mut in_scripts);
        let (mut all, mut left_out, mut stock, mut mods) = (Bundle::default(), Vec::new(), pack.stock(), 0);
        for (layer, is_mod) in pack.layers() {
            let own = pack.select(&layer, is_mod)?;
            own.warnings.iter().for_each(terminal::warn);
            left_out.extend(own.left_out.into_iter().filter(|_| layer.is_on_disk()));
            mods += usize::from(is_mod && !own.files.0.is_empty());
            all.put_under(&if is_mod { format!("mods/{mods}/") } else { String::new() }, own.files);
        }
        // The stock levels play only in a pack without any.
        let stock_levels = stock.take_folder("levels/");
        if !all.0.keys().any(|key| key.starts_with("levels/")) {
            all.put_under("levels/", stock_levels);
        }
        if has_stock {
            all.put_under("stock/", stock);
        }
        all.0.extend(stock_cover().filter(|_| pack.base().is_none()).map(|cover| (COVER.into(), cover.into())));
        let mut manifest = json!({ "version": PACK_FORMAT });
        if in_scripts.as_ref() != Some(&id) {
            manifest["id"] = json!(id);
        }
        if name != title {
            manifest["title"] = json!(name);
        }
        all.0.insert(MANIFEST.into(), format!("{manifest:#}\n").into());
        check_fit(&all).map_err(|reason| Problem::new(pack.place(), None, reason))?;
        Ok(Self { files: all, left_out, title, name, icon: icon_of(&program), id })
    }

    /// Writes the pack as the chunks of one named part of a page, and returns the number of chunks.
    fn write_part(&self, name: &str, out: &mut impl Write) -> io::Result<usize> {
        let [name, title, key] = [name, &self.title, &self.id].map(escaped);
        let tag =
            format!("<script type=\"text/plain\" data-part=\"{name}\" data-title=\"{title}\" data-key=\"{key}\">");
        let mut pieces = ChunkWriter { out, tag, waiting: Vec::new(), count: 0 };
        zip(&self.files, &mut pieces)?;
        pieces.write_piece().map(|()| pieces.count)
    }

    /// Writes the pack as a web page. `template` is the page that `make web` builds, and `starters` are further packs
    /// that the editor can start from.
    pub fn write_page(
        &self,
        template: &str,
        starters: &[(String, Self)],
        mut out: impl Write + Seek,
    ) -> io::Result<()> {
        let icon =
            self.icon.as_ref().map_or(BLANK_ICON.into(), |png| format!("data:image/png;base64,{}", BASE64.encode(png)));
        let page = template.replacen("{{icon}}", &icon, 2).replacen("{{title}}", &escaped(&self.name), 2);
        let (head, tail) = page.split_once("<!-- parts -->").unwrap_or((&page, ""));
        // The head holds the number of loading steps. It is rewritten at the same length once that number is known.
        let head_with = |steps: usize| head.replacen("{{pieces}}", &format!("{steps:06}"), 1);
        out.write_all(head_with(0).as_bytes())?;
        let mut steps = page.matches(STEP).count() + 1 + self.write_part("game", &mut out)?;
        for (name, starter) in starters {
            steps += starter.write_part(&format!("starter {name}"), &mut out)?;
        }
        out.write_all(tail.as_bytes())?;
        out.seek(SeekFrom::Start(0))?;
        out.write_all(head_with(steps).as_bytes())
    }
}

/// Reads a Hotbrick executable for any operating system, to which an exported game can be appended.
pub fn read_runtime(path: &Path) -> Result<Vec<u8>, Problem> {
    let bytes = files::read(path, LARGEST_RUNTIME).map_err(|error| Problem::io(path, "read it", &error))?;
    if memchr::memmem::find(&bytes, std::hint::black_box(PROGRAM_MARK)).is_none() {
        return Err(Problem::new(path.display(), None, "this is not a Hotbrick program that can carry a game"));
    }
    Ok(bytes)
}

/// Fails if `path` is an existing file that is neither empty nor an earlier export. A mistake such as `--out
/// levels/1.lua` must not destroy a file.
pub fn check_out(path: &Path) -> Result<(), Problem> {
    let is_export = |mut file: std::fs::File| {
        let mut start = Vec::new();
        _ = (&mut file).take(1000).read_to_end(&mut start);
        let is_page = String::from_utf8_lossy(&start).contains(PAGE_MARK);
        start.is_empty()
            || is_page
            || carried_range(&mut file).is_some()
            || zip::ZipArchive::new(file).is_ok_and(|zip| zip.index_for_name(MANIFEST).is_some())
    };
    if path.is_file() && !std::fs::File::open(path).is_ok_and(is_export) {
        return Err(Problem::new(
            path.display(),
            None,
            "no export has made this file, so it is not overwritten; choose another name",
        ));
    }
    Ok(())
}

/// Returns the page template that `make web` built, from the first of `folders` that has one for this engine version.
/// Falls back to another version's template, with a warning.
pub fn find_template(name: &str, folders: &[PathBuf]) -> Result<String, Problem> {
    let found = folders
        .iter()
        .map(|folder| folder.join(name))
        .filter_map(|path| Some((std::fs::read_to_string(&path).ok()?, path)));
    let advice = "run `make web` in Hotbrick's repository";
    let (page, path) = found.min_by_key(|(page, _)| !page.contains(env!("HOTBRICK_ENGINE"))).ok_or_else(|| {
        Problem::new("hotbrick", None, format!("the player for pages is not built yet; {advice}, once"))
    })?;
    if !page.contains(env!("HOTBRICK_ENGINE")) {
        terminal::warn(&Problem::new(
            path.display(),
            None,
            format!("this player is of another version, and may play differently; {advice}"),
        ));
    }
    Ok(page)
}
