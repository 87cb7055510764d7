//! Chooses the files of an export, and gives the game its name and its id.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use image::RgbaImage;
use serde_json::json;

use crate::files;
use crate::pack::archive::check_fit;
use crate::pack::{
    Bundle, COVER, File, GAME_KEY, Layer, MANIFEST, PACK_FORMAT, Pack, STOCK_TITLE, Sources, identity, picture,
    stock_cover,
};
use crate::play::{Game, Setup};
use crate::problem::{Problem, ShownPath, printable};
use crate::sim::Program;
use crate::terminal;

/// The files to export from a pack that is known to load. They share their bytes with the pack's files.
pub struct ExportedPack {
    pub files: Bundle,
    pub left_out: Vec<PathBuf>,
    /// The `title` in the scripts, and the name that players see.
    pub(super) title: String,
    pub(super) name: String,
    version: Option<Rc<str>>,
    pub(super) description: Option<Rc<str>>,
    icon: Option<Arc<File>>,
    pub(super) id: String,
    pub(super) relay: Option<String>,
}

fn started(sources: Sources) -> Result<Rc<Program>, Problem> {
    let game = Game::load(sources, Setup::default())?;
    game.begin().map(|()| game.program())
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
        let file = printable(&path.shown());
        terminal::print_line(format!(
            "gave the game an id in {file}; players' scores and saves stay with it, so keep it"
        ));
        return in_scripts.insert(id).clone();
    }
    let places = [pack.place()].into_iter().chain(pack.mods().iter().map(Layer::place)).collect::<Vec<_>>().join(" + ");
    terminal::print_line(format!("gave the export an id that goes by where it comes from, {}", printable(&places)));
    identity::derived_id(&places)
}

impl ExportedPack {
    pub fn of(pack: Pack, relay: Option<String>) -> Result<Self, Problem> {
        Self::with_stock(pack, true, relay)
    }

    /// Exports a starter pack for the playground. Only the stock game includes the stock scripts, since the page needs
    /// them only once.
    pub fn starter(pack: Pack) -> Result<Self, Problem> {
        let is_stock = pack.base().is_none();
        Self::with_stock(pack, is_stock, None)
    }

    fn with_stock(mut pack: Pack, has_stock: bool, relay: Option<String>) -> Result<Self, Problem> {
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
        if let Some(relay) = &relay {
            manifest["relay"] = json!(relay);
        }
        all.0.insert(MANIFEST.into(), format!("{manifest:#}\n").into());
        check_fit(&all).map_err(|reason| Problem::new(pack.place(), None, reason))?;
        let (version, description) = (program.version.clone(), program.description.clone());
        Ok(Self {
            files: all,
            left_out,
            title,
            name,
            version,
            description,
            icon: program.icon_file().cloned(),
            id,
            relay,
        })
    }

    pub(super) fn version(&self) -> &str {
        self.version.as_deref().unwrap_or("1.0")
    }

    /// Returns the numbers at the start of the version, as systems want them: 1, 2, 0 and 0 for "v1.2-beta3".
    pub(super) fn version_numbers(&self) -> [u16; 4] {
        let text = self.version().trim_start_matches(|c: char| !c.is_ascii_digit());
        let mut parts =
            text.split(|c: char| !c.is_ascii_digit() && c != '.').take(1).flat_map(|start| start.split('.'));
        [(); 4]
            .map(|()| parts.next().filter(|part| !part.is_empty()).map_or(0, |part| part.parse().unwrap_or(u16::MAX)))
    }

    /// Returns the game's icon as a square with this side, in pixels.
    pub(super) fn icon(&self, side: u32) -> Option<RgbaImage> {
        picture::icon(self.icon.as_ref()?.bytes().ok()?, side)
    }
}
