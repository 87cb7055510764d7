//! Brings the stock scripts inside older exports and recordings up to date as they are read.

use bytes::Bytes;

/// Returns a stock `game.lua` that names its `drop_kind`, which version 0.1 had built in. No line moves.
pub fn upgraded_stock_settings(source: Bytes) -> Bytes {
    match str::from_utf8(&source) {
        Ok(text) if !text.contains("drop_kind") => {
            text.replacen("return Game {", "return Game { drop_kind = \"capsule\",", 1).into()
        }
        _ => source,
    }
}
