//! Gives a Windows executable a game's icon, title and version, and keeps it from opening a console.

use std::io;

use editpe::constants::{
    CODE_PAGE_ID_EN_US, IMAGE_SUBSYSTEM_WINDOWS_GUI, LANGUAGE_ID_EN_US, VS_FILE_DESCRIPTION, VS_FILE_VERSION,
    VS_PRODUCT_NAME, VS_PRODUCT_VERSION,
};
use editpe::types::{FixedFileInfo, VersionU16, VersionU32};
use editpe::{DataDirectoryType, Image, VersionInfo, VersionStringTable};

use crate::problem::shortened;
use crate::tools::export::exported_pack::ExportedPack;

const ICON_SIDES: [u32; 6] = [256, 64, 48, 32, 24, 16];
const HEADER_BYTES: usize = 4096;

/// Fails if a game cannot be put into this executable.
pub fn check(runtime: &[u8]) -> Result<(), String> {
    let image = Image::parse(runtime).map_err(|error| format!("this program is damaged: {error}"))?;
    match image.data_directory(DataDirectoryType::CertificateTable).is_some_and(|table| table.size > 0) {
        true => Err("this program is signed; export on an unsigned Hotbrick, and sign the result".into()),
        false => Ok(()),
    }
}

fn version_info(game: &ExportedPack) -> VersionInfo {
    let [a, b, c, d] = game.version_numbers().map(u32::from);
    let numbers = VersionU32 { major: a << 16 | b, minor: c << 16 | d };
    let [name, version] =
        [&*game.name, game.version()].map(|text| shortened(&text.replace(char::is_control, " "), 200));
    let strings = [
        (VS_PRODUCT_NAME, &name),
        (VS_FILE_DESCRIPTION, &name),
        (VS_PRODUCT_VERSION, &version),
        (VS_FILE_VERSION, &version),
    ];
    VersionInfo {
        info: FixedFileInfo { file_version: numbers, product_version: numbers, ..FixedFileInfo::default() },
        strings: vec![VersionStringTable {
            key: format!("{LANGUAGE_ID_EN_US:04X}{CODE_PAGE_ID_EN_US:04X}"),
            strings: strings.into_iter().map(|(key, text)| (key.into(), text.clone())).collect(),
        }],
        vars: vec![VersionU16 { major: LANGUAGE_ID_EN_US, minor: CODE_PAGE_ID_EN_US }],
    }
}

fn ico_of(game: &ExportedPack) -> io::Result<Option<Vec<u8>>> {
    let (mut icons, mut bytes) = (ico::IconDir::new(ico::ResourceType::Icon), Vec::new());
    for side in ICON_SIDES {
        let Some(pixels) = game.icon(side) else { return Ok(None) };
        icons.add_entry(ico::IconDirEntry::encode(&ico::IconImage::from_rgba_data(side, side, pixels.into_raw()))?);
    }
    icons.write(&mut bytes).map(|()| Some(bytes))
}

pub fn branded(runtime: Vec<u8>, game: &ExportedPack) -> io::Result<Vec<u8>> {
    let mut image = Image::parse(runtime).map_err(io::Error::other)?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    // The runtime may be another game.
    resources.remove_main_icon().map_err(io::Error::other)?;
    if let Some(ico) = ico_of(game)? {
        resources.set_main_icon(ico).map_err(io::Error::other)?;
    }
    resources.set_version_info(&version_info(game)).map_err(io::Error::other)?;
    image.set_resource_directory(resources).map_err(io::Error::other)?;
    image.set_subsystem(IMAGE_SUBSYSTEM_WINDOWS_GUI);
    let mut bytes = image.data().to_vec();
    // Windows finds the resources whatever editpe calls their section, but other tools look for the usual name.
    if let Some(at) = memchr::memmem::find(&bytes[..bytes.len().min(HEADER_BYTES)], b".pedata\0") {
        bytes[at..at + 8].copy_from_slice(b".rsrc\0\0\0");
    }
    Ok(bytes)
}
