//! Makes one file of a pack: an archive, a program or a page.

use std::io::Read;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::prelude::BASE64_STANDARD as BASE64;
use serde_json::json;

use super::catalog::COVER;
use crate::files;
use crate::pack::archive::{PROGRAM_MARK, append_to_program, carried_range, zip};
use crate::pack::{Bundle, Layer, MANIFEST, PACK_FORMAT, Pack, stock_cover};
use crate::play::{Game, Setup};
use crate::problem::Problem;
use crate::terminal;

const LARGEST_RUNTIME: u64 = 1 << 30;
/// Every page begins with these, which `web/page.html` has too.
const PAGE_MARK: &str = "<meta name=\"generator\" content=\"Hotbrick\"";
/// A browser shows its progress between two pieces of this many bytes.
const PIECE: usize = 3 << 16;

/// A pack that loads, as an archive.
pub struct Parcel {
    pub archive: Vec<u8>,
    title: String,
    id: Option<String>,
}

/// The names of the files at a pack's top that go with it.
fn papers(layer: &Layer) -> Vec<String> {
    let on_disk =
        std::fs::read_dir(files::whole(&layer.path)).into_iter().flatten().flatten().filter(|_| layer.is_folder());
    let names =
        on_disk.filter_map(|entry| entry.file_name().into_string().ok()).chain(layer.contents.own.0.keys().cloned());
    let is_paper =
        |name: &str| ["readme", "licen", "copying", "credits", "notice"].iter().any(|start| name.starts_with(start));
    names
        .filter(|name| name == COVER || is_paper(&name.to_lowercase()) && !name.contains('/') && !name.ends_with('~'))
        .collect()
}

impl Parcel {
    pub fn of(pack: Pack) -> Result<Self, Problem> {
        Self::with_stock(pack, true)
    }

    /// For the playground, which needs the stock scripts only once: in the stock game.
    pub fn starter(pack: Pack) -> Result<Self, Problem> {
        let is_stock = pack.base().is_none();
        Self::with_stock(pack, is_stock)
    }

    fn with_stock(mut pack: Pack, has_stock: bool) -> Result<Self, Problem> {
        let sources = pack.scan();
        sources.warnings.iter().for_each(terminal::warn);
        let game = Game::load(sources, Setup::default())?;
        game.begin()?;
        let (mut all, mut stock, mut mods) = (Bundle::default(), pack.stock(), 0);
        for (layer, is_mod) in pack.layers() {
            let mut own = pack.files_of(&layer, is_mod)?;
            own.0.extend(papers(&layer).into_iter().filter_map(|name| Some((name.clone(), layer.peek(&name)?.into()))));
            mods += usize::from(is_mod && !own.0.is_empty());
            all.put_under(&if is_mod { format!("mods/{mods}/") } else { String::new() }, own);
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
        all.0.insert(MANIFEST.into(), format!("{:#}\n", json!({ "version": PACK_FORMAT })).into_bytes().into());
        let archive = zip(&all).map_err(|reason| Problem::new(pack.place(), None, reason))?;
        let program = game.program();
        Ok(Self { archive, title: program.title.to_string(), id: program.id.as_deref().map(String::from) })
    }

    /// `runtime` is a Hotbrick for any system.
    pub fn program(&self, runtime: &Path) -> Result<Vec<u8>, Problem> {
        let bytes = files::read(runtime, LARGEST_RUNTIME).map_err(|error| Problem::io(runtime, "read it", &error))?;
        if memchr::memmem::find(&bytes, std::hint::black_box(PROGRAM_MARK)).is_none() {
            return Err(Problem::new(runtime.display(), None, "this is not a Hotbrick program that can carry a game"));
        }
        Ok(append_to_program(bytes, &self.archive))
    }

    /// `template` is what `make web` builds. `starters` are further packs for the editor to begin from.
    pub fn page(&self, template: &str, starters: &[(String, Self)]) -> String {
        let escaped = |text: &str| {
            text.chars()
                .map(|c| if c.is_alphanumeric() || c == ' ' { c.into() } else { format!("&#{};", u32::from(c)) })
                .collect::<String>()
        };
        let part = |name: &str, parcel: &Self| {
            let (name, title, key) =
                (escaped(name), escaped(&parcel.title), escaped(parcel.id.as_ref().unwrap_or(&parcel.title)));
            let piece = |bytes| {
                let tag = format!(
                    "<script type=\"text/plain\" data-part=\"{name}\" data-title=\"{title}\" data-key=\"{key}\">"
                );
                format!("{tag}{}</script><script>loading.value++</script>\n", BASE64.encode(bytes))
            };
            parcel.archive.chunks(PIECE).map(piece).collect::<String>()
        };
        let parts = starters
            .iter()
            .fold(part("game", self), |all, (name, parcel)| all + &part(&format!("starter {name}"), parcel));
        let page = template.replacen("<!-- parts -->", &parts, 1);
        let pieces = page.matches("<script>loading.value++</script>").count();
        page.replacen("{{pieces}}", &(pieces + 1).to_string(), 1).replacen("{{title}}", &escaped(&self.title), 2)
    }
}

/// Fails for a file that no export has made. A slip such as `--out levels/1.lua` must not cost one.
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

/// The page without a game that `make web` has left in the first of these folders to have one.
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
