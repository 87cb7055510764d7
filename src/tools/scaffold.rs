//! Writes new files into packs. No file is overwritten, except the type definitions in `renew_types`.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::luals;
use crate::files;
use crate::pack::{Bundle, GAME_KEY, Layer, built_in_names, identity, text};
use crate::problem::{Problem, ShownPath, suggestion};

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");
const DEFINITIONS: &str = "types/hotbrick.lua";
const LUARC: &str = include_str!("../../templates/luarc.json");

/// A list of files, each as its path within a pack and its contents.
pub type Files = Vec<(String, Vec<u8>)>;

/// Returns the files of a template, keyed by their paths within it.
fn template(name: &str) -> Bundle {
    TEMPLATES.get_dir(name).map(Bundle::embedded).unwrap_or_default()
}

fn files_in(bundle: Bundle) -> Files {
    bundle.0.into_iter().map(|(key, bytes)| (key, bytes.into())).collect()
}

/// Returns the pack that the playground shows on a first visit.
pub fn first_playground() -> Layer {
    Layer::embedded("playground", template("playground"))
}

pub fn stock_files() -> Files {
    files_in(Bundle::stock())
}

/// Writes a fresh id into the `game.lua` of a pack that is being created.
fn give_new_id(bundle: &mut Bundle) {
    let source = identity::with_id(bundle.0.get(GAME_KEY).map(|bytes| &bytes[..]), &identity::new_game_id(), true);
    bundle.0.extend(source.map(|source| (GAME_KEY.into(), source.into())));
}

/// Copies a built-in or archived pack into a folder. The copy does not share the original's scores and saved data.
pub fn copy_pack(original: &Layer, root: &Path) -> Result<Files, Problem> {
    let mut bundle = original.contents.own.clone();
    if !built_in_names(true).any(|name| original.path == Path::new(name)) {
        give_new_id(&mut bundle);
    }
    let first_test =
        files_in(template("copy")).into_iter().filter(|_| !bundle.0.keys().any(|key| key.starts_with("tests/")));
    let added: Files = first_test.chain(editor_support()).collect();
    bundle.0.extend(added.into_iter().map(|(key, bytes)| (key, bytes.into())));
    let files = files_in(bundle);
    write_all(root, &files).map(|()| files)
}

pub fn copy_built_in(name: &str, root: &Path) -> Result<Files, Problem> {
    let help = || suggestion(name, built_in_names(false).chain(built_in_names(true)));
    let missing = || Problem::new(name, None, format!("there is no such built-in game or mod{}", help()));
    copy_pack(&Layer::built_in(name).ok_or_else(missing)?, root)
}

/// Returns the files that give a text editor code completion in a pack.
fn editor_support() -> Files {
    vec![(".luarc.json".into(), LUARC.into()), (DEFINITIONS.into(), luals::definitions().into())]
}

/// Writes all of the files, or none if one of them already exists.
pub fn write_all(root: &Path, files: &Files) -> Result<(), Problem> {
    if let Some(taken) = files.iter().map(|(key, _)| root.join(key)).find(|path| path.symlink_metadata().is_ok()) {
        return Err(Problem::new(
            taken.shown(),
            None,
            "this file is there already, and nothing is overwritten; no file was written",
        ));
    }
    for (done, (key, bytes)) in files.iter().enumerate() {
        if let Err(error) = files::create(&root.join(key), bytes) {
            files[..done].iter().for_each(|(key, _)| _ = std::fs::remove_file(root.join(key)));
            return Err(Problem::io(&root.join(key), "write it", &error));
        }
    }
    Ok(())
}

/// Returns a template's files with the given title and a fresh id, plus the files for code completion.
pub fn pack_from(name: &str, title: &str) -> Files {
    let mut bundle = template(name);
    bundle.0.entry(GAME_KEY.into()).and_modify(|source| {
        *source = String::from_utf8_lossy(source).replace("\"My game\"", &text::lua_string(title)).into();
    });
    give_new_id(&mut bundle);
    files_in(bundle).into_iter().chain(editor_support()).collect()
}

pub fn new_pack(root: &Path) -> Result<Files, Problem> {
    let whole = std::path::absolute(root).unwrap_or_default();
    let files = pack_from("new", &whole.file_name().map_or("My game".into(), |name| name.to_string_lossy()));
    write_all(root, &files).map(|()| files)
}

/// Overwrites the pack's type definitions with this version's, and adds `.luarc.json` if it is missing.
pub fn renew_types(root: &Path) -> Result<PathBuf, Problem> {
    let path = root.join(DEFINITIONS);
    files::replace(&path, luals::definitions().as_bytes()).map_err(|error| Problem::io(&path, "write it", &error))?;
    let missing = editor_support().into_iter().filter(|(key, _)| root.join(key).symlink_metadata().is_err());
    write_all(root, &missing.collect()).map(|()| path)
}

/// Finds a stock file by its bare name or by its path, with or without `scripts/` and `.lua`.
pub fn find_stock(wanted: &str) -> Result<(String, Vec<u8>), Problem> {
    let stem = |key: &str| key.trim_end_matches(".lua").to_owned();
    let (all, end) = (stock_files(), format!("/{}", stem(wanted.trim_start_matches("stock:"))));
    let found: Vec<_> = all.iter().filter(|(key, _)| format!("/{}", stem(key)).ends_with(&end)).collect();
    let message = match found[..] {
        [only] => return Ok(only.clone()),
        [] => {
            let names = all.iter().filter_map(|(key, _)| key.trim_end_matches(".lua").rsplit('/').next());
            format!(
                "there is no such stock script{} (`hotbrick stock` lists them)",
                suggestion(end.rsplit('/').next().unwrap_or(wanted), names)
            )
        }
        _ => format!("this could be {}", found.iter().map(|(key, _)| key.as_str()).collect::<Vec<_>>().join(" or ")),
    };
    Err(Problem::new(wanted, None, message))
}

pub fn copy_stock_levels(root: &Path) -> Result<(), Problem> {
    let levels = stock_files().into_iter().filter(|(key, _)| key.starts_with("levels/"));
    write_all(root, &levels.collect())
}

/// Creates a pack that has the stock levels and a game id of its own.
pub fn copy_stock_game(root: &Path) -> Result<(), Problem> {
    let mut bundle = Bundle::stock();
    bundle.0.retain(|key, _| key.starts_with("levels/"));
    give_new_id(&mut bundle);
    write_all(root, &files_in(bundle))
}

/// Returns an unused name for a new pack in the current folder.
pub fn unused_folder() -> PathBuf {
    let names = ["my-pack".into()].into_iter().chain((2..).map(|number| format!("my-pack-{number}")));
    names.map(PathBuf::from).find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

/// Adds a level after the numbered ones in a folder, and returns its name.
pub fn new_level(folder: &Path, source: &[u8]) -> Result<String, Problem> {
    let number_of = |name: String| name.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u32>().ok();
    let numbers = std::fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(|entry| number_of(entry.file_name().into_string().ok()?));
    let name = format!("{:02}_new", u64::from(numbers.max().unwrap_or(0)) + 1);
    write_all(folder, &vec![(format!("{name}.lua"), source.to_vec())]).map(|()| name)
}
