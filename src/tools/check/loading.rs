//! Finds the faults that need no play: files that do not load, and assets that are named but missing or damaged.

use std::path::Path;
use std::sync::Arc;

use crate::pack::{AssetKind, File, Role, Sources, lexer, picture};
use crate::play::{Game, Setup};
use crate::problem::{Problem, shortened};
use crate::sim::Constructor;

/// Loads the pack repeatedly, each time replacing the file that failed with an empty definition. Returns the game if no
/// file but a level was at fault, since the other levels can still be played.
pub fn load(mut sources: Sources, errors: &mut Vec<Problem>, warnings: &mut Vec<Problem>) -> Option<Game> {
    let mut is_playable = true;
    for kind in AssetKind::ALL {
        for (key, file) in sources.assets(kind) {
            let decoded = || match kind {
                AssetKind::Image if !AssetKind::is_primary(key) => {
                    picture::decode(file.bytes()?).map(drop).map_err(|reason| file.problem(None, reason))
                }
                _ => Ok(()),
            };
            warnings.extend(file.asset(kind).and_then(|_| decoded()).err());
        }
    }
    loop {
        let problem = match Game::load(sources.clone(), Setup::default()) {
            Ok(game) => {
                warnings.extend(game.deferred_errors());
                return is_playable.then_some(game);
            }
            Err(problem) if errors.iter().any(|error| error.file == problem.file) => return None,
            Err(problem) => problem,
        };
        errors.push(problem.clone());
        let (key, file) = sources.files.iter_mut().find(|(_, file)| file.shown == problem.file)?;
        let role = Role::of(key)?.0;
        let blank = format!("return {} {{}}", Constructor::of(role)?.name);
        *file = Arc::new(File::new(file.shown.clone(), None, Ok(blank.into()), file.added_by_mod));
        is_playable &= role == Role::Level;
    }
}

/// Finds missing or damaged assets by scanning the scripts' tokens, which covers code that the bot never reaches.
pub fn missing_assets(sources: &Sources) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (_, file) in sources.files.iter().filter(|(key, _)| Role::of(key).is_some()) {
        let text = file.text().unwrap_or_default();
        let tokens = lexer::code(text.as_bytes());
        for (at, token) in tokens.iter().enumerate() {
            let Some(name) = token.inner().map(String::from_utf8_lossy) else { continue };
            let before: Vec<u8> =
                tokens[at.saturating_sub(4)..at].iter().flat_map(|token| token.text).copied().collect();
            let follows = |code: &str| before.strip_suffix(b"(").unwrap_or(&before).ends_with(code.as_bytes());
            let kind = match () {
                () if name.contains('\\') || tokens.get(at + 1).is_some_and(|next| next.is(".")) => None,
                () if follows("sound.play") || follows("sound.music") => Some(AssetKind::Sound),
                () if ["image=", "font=", "background="].into_iter().any(follows) => {
                    let kind = if follows("font=") { AssetKind::Font } else { AssetKind::Image };
                    let is_foreign = name.contains('.') && sources.wrong_format(&name, kind).is_some();
                    AssetKind::of(Path::new(&*name)).or(is_foreign.then_some(kind))
                }
                () => None,
            };
            let Some(kind) = kind else { continue };
            if let Some(key) = sources.find_asset(&name, kind) {
                let damage = sources.files[key].asset(kind).err();
                let message = damage.map(|damage| format!("{key} cannot be used: {}", damage.message));
                problems.extend(message.map(|message| file.problem(Some(token.line), message)));
            } else {
                let help = sources.asset_suggestion(&name, kind);
                let message = format!("there is no {} \"{}\" in assets/{help}", kind.noun(), shortened(&name, 80));
                problems.push(file.problem(Some(token.line), sources.wrong_format(&name, kind).unwrap_or(message)));
            }
        }
    }
    problems
}
