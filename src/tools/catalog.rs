//! Lists the games and mods that a player can choose from. None of their scripts is run to describe them.

use std::path::Path;

use crate::pack::archive::is_archive;
use crate::pack::{Bundle, COVER, GAME_KEY, Layer, Pack, Role, built_in_names, lexer, stock_cover, text};
use crate::problem::{Problem, shortened};

const MOST_LISTED: usize = 200;

pub struct Listing {
    /// The listed pack, without any mods.
    pub pack: Pack,
    pub title: String,
    pub about: String,
    pub cover: Option<Vec<u8>>,
}

/// Returns the first sentence of the comment that a script opens with.
pub fn summary(source: &[u8]) -> String {
    let source = text::decode_loosely(source);
    let comment = source.lines().map_while(|line| line.strip_prefix("-- ")).collect::<Vec<_>>().join(" ");
    comment.split_inclusive(". ").next().unwrap_or_default().trim_end().to_owned()
}

/// Returns the value of a field of `Game`, if it is written as a string literal.
pub fn literal(source: &[u8], field: &str) -> Option<String> {
    let source = text::narrowed(source);
    let tokens = lexer::code(&source);
    let value = lexer::find_field(&tokens, lexer::find_constructor(&tokens, "Game")?, field)?;
    Some(String::from_utf8_lossy(tokens[value].inner()?).replace('\\', ""))
}

/// Returns the pack's first own script that is not a library. Its opening comment describes a mod, since a mod usually
/// has no `game.lua`.
fn first_script(pack: &Pack) -> Option<Vec<u8>> {
    let sources = pack.clone().scan();
    let mut own = sources
        .files
        .iter()
        .filter(|(key, file)| !file.is_stock() && Role::of(key).is_some_and(|it| it.0 != Role::Lib));
    own.next()?.1.bytes().ok().map(Vec::from)
}

impl Listing {
    pub fn of(pack: &Pack) -> Self {
        let pack = pack.with_mods(Vec::new());
        let Some(base) = pack.base() else {
            let about = format!(
                "The campaign: {} levels of bricks, power-ups and bosses.",
                Bundle::stock().take_folder("levels/").0.len()
            );
            return Self { title: "Hotbrick".into(), about, cover: stock_cover().map(Vec::from), pack };
        };
        let game = base.peek(GAME_KEY);
        let of_level = pack.single_level().and_then(Path::file_stem).map(|name| name.to_string_lossy().into());
        let title = of_level.or_else(|| literal(game.as_ref()?, "title")).unwrap_or_else(|| base.name());
        let about = summary(&game.or_else(|| first_script(&pack)).unwrap_or_default());
        Self { title: shortened(&title, 40), about: shortened(&about, 160), cover: base.peek(COVER), pack }
    }
}

/// Lists the built-in games or mods, then the ones in `folder`, then any `others` that are not listed yet.
pub fn listings(of_mods: bool, folder: Option<&Path>, others: &[Pack], problems: &mut Vec<Problem>) -> Vec<Listing> {
    let entries = folder.and_then(|folder| std::fs::read_dir(folder).ok()).into_iter().flatten().flatten();
    let is_shown = |path: &std::path::PathBuf| {
        (path.is_dir() || is_archive(path))
            && !path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).filter(is_shown).collect();
    paths.sort();
    let found =
        paths.iter().take(MOST_LISTED).filter_map(|path| Layer::open(path).map_err(|it| problems.push(it)).ok());
    let layers = built_in_names(of_mods).filter_map(Layer::built_in).chain(found);
    let mut packs: Vec<Pack> = (!of_mods).then(Pack::default).into_iter().chain(layers.map(Pack::from)).collect();
    for other in others {
        if packs.iter().all(|known| known.place() != other.place()) {
            packs.push(other.clone());
        }
    }
    packs.iter().map(Listing::of).collect()
}
