//! Writes a game as one web page.

use std::io;
use std::io::{Seek, SeekFrom, Write};
use std::path::PathBuf;

use base64::Engine;
use base64::prelude::BASE64_STANDARD as BASE64;
use image::RgbaImage;

use super::exported_pack::ExportedPack;
use super::markup::{escaped, exact};
use crate::pack::archive::zip;
use crate::pack::{COVER, picture};
use crate::problem::{Problem, ShownPath, shortened};
use crate::terminal;

/// Every exported page has this tag near its start. It must match `web/page.html`.
pub(super) const PAGE_MARK: &str = "<meta name=\"generator\" content=\"Hotbrick\"";
/// The number of archive bytes in one chunk of a page. The browser updates its progress bar between chunks.
const CHUNK_BYTES: usize = 3 << 16;
/// The icon of a page whose game has none is a grey sign for Play.
const BLANK_ICON: &str = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E\
    %3Cpath d='M4 2v12l10-6z' fill='%23999'/%3E%3C/svg%3E";
const STEP: &str = "<script>loading.value++</script>";

/// The address at which a page will be published, and that of its preview picture.
pub struct Addresses {
    pub page: String,
    pub picture: Option<String>,
}

/// A writer that splits an archive into Base64 chunks, each in a `<script>` element of a page.
struct ChunkWriter<'a, W> {
    out: &'a mut W,
    tag: String,
    waiting: Vec<u8>,
    count: usize,
}

impl<W: Write> ChunkWriter<'_, W> {
    fn write_piece(&mut self) -> io::Result<()> {
        self.count += 1;
        let text = BASE64.encode(std::mem::take(&mut self.waiting));
        self.out.write_all(format!("{}{text}</script>{STEP}\n", self.tag).as_bytes())
    }
}

impl<W: Write> Write for ChunkWriter<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.waiting.len() == CHUNK_BYTES {
            self.write_piece()?;
        }
        let taken = bytes.len().min(CHUNK_BYTES - self.waiting.len());
        self.waiting.extend(&bytes[..taken]);
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn png_of(pixels: &RgbaImage) -> Option<Vec<u8>> {
    let mut png = io::Cursor::new(Vec::new());
    pixels.write_to(&mut png, image::ImageFormat::Png).ok().map(|()| png.into_inner())
}

/// Fills a template's head. `sockets` lists the addresses that the page may connect to.
fn filled(template: &str, icon: &str, title: &str, sockets: &str) -> String {
    let page = template.replacen("{{sockets}}", sockets, 1).replacen("{{icon}}", icon, 2);
    page.replacen("{{title}}", &escaped(title), 2)
}

/// Returns the page that a host serves to its guests. It holds no game, since that comes through its socket.
pub fn guest_page(template: &str, title: &str) -> String {
    let steps = template.matches(STEP).count() + 1;
    filled(&template.replacen("{{pieces}}", &steps.to_string(), 1), BLANK_ICON, title, "ws: wss:")
}

impl ExportedPack {
    /// Returns the picture for a link preview as a PNG. It is the cover, or else the icon.
    pub fn preview_picture(&self) -> Option<Vec<u8>> {
        let cover = self.files.0.get(COVER).and_then(|bytes| picture::decode(bytes).ok());
        png_of(&cover.or_else(|| self.icon(512))?)
    }

    /// Returns the Open Graph tags, from which chats and social sites make a link preview.
    fn preview_tags(&self, addresses: Option<&Addresses>) -> String {
        let picture = addresses.and_then(|addresses| addresses.picture.clone());
        let description = self.description.as_deref().map(|text| shortened(text, 300));
        let is_wide = picture.is_some() && self.files.0.contains_key(COVER);
        let tags = [
            ("property=\"og:type\"", Some("website".into())),
            ("property=\"og:title\"", Some(shortened(&self.name, 200))),
            ("property=\"og:description\"", description.clone()),
            ("property=\"og:url\"", addresses.map(|addresses| addresses.page.clone())),
            ("property=\"og:image\"", picture),
            ("name=\"description\"", description),
            ("name=\"twitter:card\"", Some(if is_wide { "summary_large_image" } else { "summary" }.into())),
        ];
        let tag =
            |(key, value): (&str, Option<String>)| Some(format!("<meta {key} content=\"{}\" />\n", escaped(&value?)));
        tags.into_iter().filter_map(tag).collect()
    }

    /// Writes the pack as the chunks of one named part of a page, and returns the number of chunks.
    fn write_part(&self, name: &str, out: &mut impl Write) -> io::Result<usize> {
        let [name, title, key] = [name, &self.title, &self.id].map(exact);
        let tag =
            format!("<script type=\"text/plain\" data-part=\"{name}\" data-title=\"{title}\" data-key=\"{key}\">");
        let mut pieces = ChunkWriter { out, tag, waiting: Vec::new(), count: 0 };
        zip(&self.files, &mut pieces)?;
        pieces.write_piece().map(|()| pieces.count)
    }

    /// Writes the pack as a web page. `template` is the page that `make web` builds, and `starters` are further packs
    /// that the editor can start from.
    pub fn write_page(
        &self,
        template: &str,
        starters: &[(String, Self)],
        addresses: Option<&Addresses>,
        mut out: impl Write + Seek,
    ) -> io::Result<()> {
        let icon = self.icon(192).and_then(|pixels| png_of(&pixels));
        let icon = icon.map_or(BLANK_ICON.into(), |png| format!("data:image/png;base64,{}", BASE64.encode(png)));
        // A path in the policy would have to match each link, so only the relay's origin is named.
        let origin = self.relay.as_ref().map(|relay| relay.split('/').take(3).collect::<Vec<_>>().join("/"));
        let page = filled(template, &icon, &self.name, origin.as_deref().unwrap_or("'none'"));
        let page = page.replacen("<!-- preview -->", &self.preview_tags(addresses), 1);
        let (head, tail) = page.split_once("<!-- parts -->").unwrap_or((&page, ""));
        // The head holds the number of loading steps. It is rewritten at the same length once that number is known.
        let head_with = |steps: usize| head.replacen("{{pieces}}", &format!("{steps:06}"), 1);
        out.write_all(head_with(0).as_bytes())?;
        let mut steps = page.matches(STEP).count() + 1 + self.write_part("game", &mut out)?;
        for (name, starter) in starters {
            steps += starter.write_part(&format!("starter {name}"), &mut out)?;
        }
        out.write_all(tail.as_bytes())?;
        out.seek(SeekFrom::Start(0))?;
        out.write_all(head_with(steps).as_bytes())
    }
}

/// Returns the page template that `make web` built, from the first of `folders` that has one for this engine version.
/// Falls back to another version's template, with a warning.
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
            path.shown(),
            None,
            format!("this player is of another version, and may play differently; {advice}"),
        ));
    }
    Ok(page)
}
