//! Writes a game as a zipped macOS app. The pack is a resource of the app, so a signature of the app covers it.

use std::io;
use std::io::{Seek, Write};

use xxhash_rust::xxh3::xxh3_64;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use super::runtime::Runtime;
use crate::pack::archive::zip;
use crate::pack::program::{APP_KEY, APP_PACK};
use crate::tools::export::exported_pack::ExportedPack;
use crate::tools::export::markup::escaped;

const ICON_SIDES: [u32; 5] = [16, 32, 128, 256, 512];

/// Returns a title as the name of one visible file.
fn file_name(title: &str) -> String {
    let plain: String = title.replace(|c: char| c.is_control() || "/\\:".contains(c), " ").chars().take(60).collect();
    let name = plain.trim_start_matches(['.', ' ']).trim_end();
    if name.is_empty() { "Game" } else { name }.into()
}

fn icns_of(game: &ExportedPack) -> io::Result<Option<Vec<u8>>> {
    let (mut family, mut bytes) = (icns::IconFamily::new(), Vec::new());
    for side in ICON_SIDES {
        let Some(pixels) = game.icon(side) else { return Ok(None) };
        family.add_icon(&icns::Image::from_data(icns::PixelFormat::RGBA, side, side, pixels.into_raw())?)?;
    }
    family.write(&mut bytes).map(|()| Some(bytes))
}

fn info_plist(game: &ExportedPack, executable: &str, has_icon: bool) -> String {
    let [major, minor, patch, _] = game.version_numbers();
    let (version, id) = (format!("{major}.{minor}.{patch}"), format!("game.id{:016x}", xxh3_64(game.id.as_bytes())));
    let entries = [
        ("CFBundleInfoDictionaryVersion", "6.0"),
        ("CFBundlePackageType", "APPL"),
        ("CFBundleIdentifier", &id),
        ("CFBundleName", &game.name),
        ("CFBundleExecutable", executable),
        ("CFBundleShortVersionString", &version),
        ("CFBundleVersion", &version),
        ("LSApplicationCategoryType", "public.app-category.games"),
        ("LSMinimumSystemVersion", "11.0"),
    ];
    let entries = entries.into_iter().chain(has_icon.then_some(("CFBundleIconFile", "icon.icns")));
    let lines: String =
        entries.map(|(key, text)| format!("<key>{key}</key><string>{}</string>\n", escaped(text))).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\">\n<dict>\n{lines}\
         <key>NSHighResolutionCapable</key><true/>\n{APP_KEY}<integer>1</integer>\n</dict>\n</plist>\n"
    )
}

pub fn write_app(runtime: &Runtime, game: &ExportedPack, out: impl Write + Seek) -> io::Result<()> {
    let (name, icon, mut app) = (file_name(&game.name), icns_of(game)?, ZipWriter::new(io::BufWriter::new(out)));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    let options = options.last_modified_time(DateTime::DEFAULT).system(System::Unix).unix_permissions(0o644);
    let inside = |path: &str| format!("{name}.app/Contents/{path}");
    app.start_file(inside("Info.plist"), options)?;
    app.write_all(info_plist(game, &name, icon.is_some()).as_bytes())?;
    app.start_file(inside(&format!("MacOS/{name}")), options.unix_permissions(0o755))?;
    app.write_all(&runtime.bytes)?;
    if let Some(icon) = icon {
        app.start_file(inside("Resources/icon.icns"), options)?;
        app.write_all(&icon)?;
    }
    app.start_file(inside(APP_PACK), options.compression_method(CompressionMethod::Stored))?;
    zip(&game.files, &mut app)?;
    app.finish()?.flush()
}
