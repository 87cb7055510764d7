//! Writes new files into packs. Nothing here overwrites anything.

use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};

use super::luals;
use crate::files;
use crate::pack::{Bundle, GAME_KEY, Layer, built_in_names, identity, text};
use crate::problem::{Problem, suggestion};

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");
const DEFINITIONS: &str = "types/hotbrick.lua";
const LUARC: &str = include_str!("../../templates/luarc.json");

/// Keys and contents.
pub type Files = Vec<(String, Vec<u8>)>;

/// The files of a template, keyed by their place in it.
fn template(name: &str) -> Bundle {
    TEMPLATES.get_dir(name).map(Bundle::embedded).unwrap_or_default()
}

fn files_in(bundle: Bundle) -> Files {
    bundle.0.into_iter().map(|(key, bytes)| (key, bytes.into())).collect()
}

/// What a first visit to the playground shows.
pub fn first_playground() -> Layer {
    Layer::embedded("playground", template("playground"))
}

pub fn stock_files() -> Files {
    files_in(Bundle::stock())
}

/// Gives a pack that is being made an id of its own.
fn give_new_id(bundle: &mut Bundle) {
    let source = identity::with_id(bundle.0.get(GAME_KEY).map(|bytes| &bytes[..]), &identity::new_game_id(), true);
    bundle.0.extend(source.map(|source| (GAME_KEY.into(), source.into())));
}

/// Copies a pack that is no folder into one. The copy does not share the scores and the saved data of its original.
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

/// What gives a text editor completion in a pack.
fn editor_support() -> Files {
    vec![(".luarc.json".into(), LUARC.into()), (DEFINITIONS.into(), luals::definitions().into())]
}

/// Writes all of the files, or none if one of them is there already.
pub fn write_all(root: &Path, files: &Files) -> Result<(), Problem> {
    if let Some(taken) = files.iter().map(|(key, _)| root.join(key)).find(|path| path.symlink_metadata().is_ok()) {
        return Err(Problem::new(
            taken.display(),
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

/// A template's files under a title, with completion.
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

/// Writes this version's definitions over any older ones, and the editor's settings unless there are some.
pub fn renew_types(root: &Path) -> Result<PathBuf, Problem> {
    let path = root.join(DEFINITIONS);
    files::replace(&path, luals::definitions().as_bytes()).map_err(|error| Problem::io(&path, "write it", &error))?;
    let missing = editor_support().into_iter().filter(|(key, _)| root.join(key).symlink_metadata().is_err());
    write_all(root, &missing.collect()).map(|()| path)
}

/// The stock file that a path, with or without `scripts/` and `.lua`, or a bare name stands for.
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

/// Makes a pack of the stock levels, which is a game of its own.
pub fn copy_stock_game(root: &Path) -> Result<(), Problem> {
    let mut bundle = Bundle::stock();
    bundle.0.retain(|key, _| key.starts_with("levels/"));
    give_new_id(&mut bundle);
    write_all(root, &files_in(bundle))
}

/// A name for a new pack in the current folder.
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
