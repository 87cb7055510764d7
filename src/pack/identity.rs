//! Creates a game's `id`, under which its scores, progress and saved data are stored, and writes it into `game.lua`.

use encoding_rs::{UTF_8, UTF_16BE};
use rand::TryRng;
use rand::rngs::SysRng;
use xxhash_rust::xxh3::xxh3_128;

use super::{lexer, text};

/// The stock game's id. It is not in the stock `game.lua`, because every pack would inherit it from there.
pub const STOCK_ID: &str = "hotbrick.stock";
/// The prefix of an id that was created together with its game. Such a game has stored nothing under another name.
const NEW: &str = "new-";

fn digits(number: u128) -> String {
    format!("{:020x}", number >> 48)
}

/// Returns a random id for a game that may have been played without one.
pub fn random_id() -> String {
    let mut bytes = std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos().to_le_bytes();
    _ = SysRng.try_fill_bytes(&mut bytes);
    digits(xxh3_128(&bytes))
}

/// Returns a random id for a game that is being made.
pub fn new_game_id() -> String {
    format!("{NEW}{}", random_id())
}

pub fn is_new_game_id(id: &str) -> bool {
    id.starts_with(NEW)
}

/// Returns an id that is the same whenever the same thing is exported.
pub fn derived_id(from: &str) -> String {
    digits(xxh3_128(from.as_bytes()))
}

/// Returns the `game.lua` in `source` with its id set, or a new file if `source` is `None`. Returns `None` if the file
/// has no literal `Game { }`, or if it computes its id and `replaces_any` is false.
pub fn with_id(source: Option<&[u8]>, id: &str, replaces_any: bool) -> Option<Vec<u8>> {
    let Some(whole) = source else {
        let comment = "-- Scores and saved data are stored under the id, so it should never change.";
        return Some(format!("return Game {{\n  {comment}\n  id = {},\n}}\n", text::lua_string(id)).into());
    };
    let (source, id) = (text::narrowed(whole), text::lua_string(id));
    let tokens = lexer::code(&source);
    let open = lexer::find_constructor(&tokens, "Game")?;
    let (range, written) = match lexer::find_field(&tokens, open, "id") {
        Some(value) => {
            let members = lexer::table_members(&tokens, open).into_iter();
            let end =
                members.skip_while(|at| *at <= value).find(|at| matches!(tokens[*at].text, b"," | b";" | b"}"))?;
            (replaces_any || end == value + 1 && tokens[value].inner().is_some()).then_some(())?;
            (tokens[value].range.start..tokens[end - 1].range.end, id)
        }
        None => {
            // The field gets the line break and the indentation of what follows the brace.
            let after = tokens[open].range.end;
            let space = &source[after..source.len() - source[after..].trim_ascii_start().len()];
            (after..after, format!("{}id = {id},", if space.is_empty() { " " } else { str::from_utf8(space).ok()? }))
        }
    };
    let edited = [&source[..range.start], written.as_bytes(), &source[range.end..]].concat();
    let (encoding, mark) = text::encoding_of(whole);
    let unit = |unit: u16| if encoding == UTF_16BE { unit.to_be_bytes() } else { unit.to_le_bytes() };
    let encoded =
        if encoding == UTF_8 { edited } else { str::from_utf8(&edited).ok()?.encode_utf16().flat_map(unit).collect() };
    Some([&whole[..mark], &encoded].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_goes_into_a_file_as_it_is_written() {
        let edit = |source: &str, replaces_any| {
            with_id(Some(source.as_bytes()), "x", replaces_any).map(|bytes| String::from_utf8(bytes).unwrap())
        };
        for (before, after) in [
            ("return Game {}", "return Game { id = \"x\",}"),
            ("return Game({ lives = 1 })", "return Game({ id = \"x\", lives = 1 })"),
            (
                "\u{feff}return Game {\r\n\tlives = 1,\r\n}",
                "\u{feff}return Game {\r\n\tid = \"x\",\r\n\tlives = 1,\r\n}",
            ),
            ("return Game { id = '', key = { id = 1 } }", "return Game { id = \"x\", key = { id = 1 } }"),
        ] {
            assert_eq!(edit(before, false).as_deref(), Some(after));
        }
        let worked_out = "return Game { id = f(1, 2) .. 'a' }";
        assert_eq!((edit(worked_out, false), edit("return Game(settings)", true)), (None, None));
        assert_eq!(edit(worked_out, true).unwrap(), "return Game { id = \"x\" }");
        let wide = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
        let edited = with_id(Some(&wide("\u{feff}return Game { title = '가' }")), "x", false);
        assert_eq!(edited, Some(wide("\u{feff}return Game { id = \"x\", title = '가' }")));
    }
}
