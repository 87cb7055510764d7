//! Gathers the licences that a program or a page must show: the game's, Hotbrick's and those of its dependencies.

use std::path::Path;

use super::notices::is_notice;
use super::scan::Pack;
use super::text;
use crate::problem::printable;

const OWN: &str = include_str!("../../LICENSE");
/// `make notices` generates this file.
const THIRD_PARTY: &str = include_str!("../../THIRD-PARTY.txt");

fn section(heading: &str, body: &str) -> String {
    format!("== {heading} ==\n\n{}\n\n", body.trim())
}

/// Returns all notices as text that is safe to print. Those of a folder are left out, since no export has chosen them.
pub fn text(pack: &Pack) -> String {
    let mut all = String::new();
    for (layer, _) in pack.layers() {
        for (path, bytes) in layer.contents.own.0.iter().filter(|(path, _)| is_notice(path)) {
            let body = match Path::new(path).extension().is_some_and(|it| it.eq_ignore_ascii_case("pdf")) {
                true => "This is a PDF file. Open the game as a zip archive to read it.".into(),
                false => text::with_plain_line_ends(&text::decode_loosely(bytes)),
            };
            all += &section(path, &body);
        }
    }
    printable(&(all + &section("Hotbrick", OWN) + THIRD_PARTY.trim_end()))
}
