//! Shapes lines of text and rasterizes their glyphs with cosmic-text.

use std::rc::Rc;
use std::sync::Arc;

use bytes::Bytes;
use cosmic_text::fontdb::Source;
use cosmic_text::{
    Attrs, AttrsList, CacheKey, CacheKeyFlags, Command, Family, FontSystem, Hinting, LayoutGlyph, ShapeLine, Shaping,
    SwashCache, SwashContent, Weight, Wrap, fontdb,
};
use image::RgbaImage;
use rustc_hash::FxHashMap;
use unicode_segmentation::UnicodeSegmentation;

use super::color::premultiplied;
use crate::pack::{File, font};
use crate::world::Vec2;

pub const BOLD: usize = 0;
pub const MONO: usize = 1;
const MOST_LINES_KEPT: usize = 4096;
/// The furthest that a glyph's outline may reach from its origin, in pixels. Only a damaged font exceeds it.
const FARTHEST: f32 = 1000.0;
/// The longest piece of text that the font fallback draws at once, in grapheme clusters.
const LONGEST_PIECE: usize = 12;
const ADVICE: &str = "Some text has characters that no installed font covers. Install one, such as `fonts-noto-cjk` or `fonts-noto-color-emoji` on Debian or Ubuntu, or put a font in the pack's assets/";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Glyph {
    Own {
        face: fontdb::ID,
        weight: Weight,
        index: u16,
    },
    /// A piece of text that the `FontFallback` draws, as an index into `Fonts::borrowed`.
    Borrowed(usize),
}

/// A host that can draw text in its fonts but cannot hand over their files, such as a browser.
pub trait FontFallback {
    /// Returns the width of `text`, in units of the text's size.
    fn width(&self, text: &str) -> f64;
    /// Rasterizes `text` at a size of `pixels`. The result has the same form as that of `Fonts::rasterize`.
    fn draw(&self, text: &str, pixels: f32) -> Option<(RgbaImage, Vec2, bool)>;
}

/// The glyph positions and the width of a line of text, in units of the text's size.
#[derive(Default)]
pub struct ShapedLine {
    pub glyphs: Vec<(Glyph, Vec2)>,
    pub width: f64,
}

/// A font that text can ask for.
struct FontChoice {
    family: String,
    weight: Weight,
    /// The font's file, if the font comes from a pack.
    file: Option<Arc<File>>,
    lines: FxHashMap<Box<str>, Rc<ShapedLine>>,
}

pub struct Fonts {
    system: FontSystem,
    rasterizer: SwashCache,
    choices: Vec<FontChoice>,
    /// The function that loads the system's fonts. It is slow, so it is called only when a character needs them.
    load_more: Option<fn(&mut fontdb::Database)>,
    emoji: Option<(String, Weight)>,
    fallback: Option<Box<dyn FontFallback>>,
    borrowed: Vec<String>,
    has_advised: bool,
    /// Advice on which fonts to install. It is set only once, when a character is first missing.
    pub advice: Option<&'static str>,
}

impl Default for Fonts {
    fn default() -> Self {
        // The language decides between the Chinese, Japanese and Korean forms of a character.
        let locale = sys_locale::get_locale().unwrap_or_default();
        let locale = locale.split('-').next().filter(|language| *language != "zh").unwrap_or(&locale).to_owned();
        let mut fonts = Self {
            system: FontSystem::new_with_locale_and_db(locale, fontdb::Database::new()),
            rasterizer: SwashCache::new(),
            choices: Vec::new(),
            load_more: Some(fontdb::Database::load_system_fonts),
            emoji: None,
            fallback: None,
            borrowed: Vec::new(),
            has_advised: false,
            advice: None,
        };
        for bytes in [dejavu::sans::bold(), dejavu::sans_mono::regular()] {
            fonts.add(Bytes::from_static(bytes), None);
        }
        fonts
    }
}

/// Returns whether a cluster should be drawn in colour. Older symbols, such as ♥ and ⚡, take the text's colour unless
/// they have the emoji variation selector.
fn is_emoji(cluster: &str) -> bool {
    !cluster.contains('\u{fe0e}') && cluster.contains(|c| matches!(c, '\u{1f1e6}'..='\u{1faff}' | '\u{fe0f}'))
}

impl Fonts {
    /// Adds a font under a unique family name, so that it is not confused with another font of the same name.
    fn add(&mut self, bytes: Bytes, file: Option<Arc<File>>) -> Option<usize> {
        let (weight, family) = (Weight(font::weight_of(&bytes)?), format!("hotbrick {}", self.choices.len()));
        let face = fontdb::FaceInfo {
            id: fontdb::ID::dummy(),
            source: Source::Binary(Arc::new(bytes)),
            index: 0,
            families: vec![(family.clone(), fontdb::Language::English_UnitedStates)],
            post_script_name: family.clone(),
            style: fontdb::Style::Normal,
            weight,
            stretch: fontdb::Stretch::Normal,
            monospaced: self.choices.len() == MONO,
        };
        self.choices.push(FontChoice { family, weight, file, lines: FxHashMap::default() });
        self.system.db_mut().push_face_info(face);
        Some(self.choices.len() - 1)
    }

    /// Sets a font fallback, which is used instead of the system's fonts.
    #[cfg_attr(not(target_os = "emscripten"), allow(dead_code))]
    pub fn set_fallback(&mut self, fallback: Box<dyn FontFallback>) {
        (self.fallback, self.load_more) = (Some(fallback), None);
    }

    /// Returns the index of a pack's font, and adds the font if it is new.
    pub fn adopt(&mut self, file: &Arc<File>) -> Option<usize> {
        let is_it = |choice: &FontChoice| choice.file.as_ref().is_some_and(|known| known.same_as(file));
        match self.choices.iter().position(is_it) {
            Some(index) => Some(index).inspect(|index| self.choices[*index].file = Some(file.clone())),
            None => self.add(file.content.clone().ok()?, Some(file.clone())),
        }
    }

    /// Loads the system's fonts on the first call. Returns whether this call loaded them.
    fn load_system_fonts(&mut self) -> bool {
        let Some(load) = self.load_more.take() else { return false };
        load(self.system.db_mut());
        let emoji = self.system.db().faces().filter(|face| face.post_script_name.contains("Emoji"));
        let best = emoji.min_by_key(|face| !face.post_script_name.contains("Color"));
        self.emoji = best.and_then(|face| Some((face.families.first()?.0.clone(), face.weight)));
        true
    }

    pub fn line(&mut self, text: &str, font: usize) -> Rc<ShapedLine> {
        if let Some(known) = self.choices[font].lines.get(text) {
            return known.clone();
        }
        let plain = text.replace('\t', "    ").replace(|c: char| c.is_control() || c == '\u{2029}', " ");
        let is_lacking =
            |line: &ShapedLine| line.glyphs.iter().any(|(glyph, _)| matches!(glyph, Glyph::Own { index: 0, .. }));
        let mut line = self.shape(&plain, font);
        if (is_lacking(&line) || is_emoji(&plain)) && self.load_system_fonts() {
            line = self.shape(&plain, font);
        }
        if is_lacking(&line) && !std::mem::replace(&mut self.has_advised, true) {
            self.advice = Some(ADVICE);
        }
        let (line, lines) = (Rc::new(line), &mut self.choices[font].lines);
        if lines.len() >= MOST_LINES_KEPT {
            lines.clear();
        }
        lines.insert(text.into(), line.clone());
        line
    }

    fn shape(&mut self, text: &str, font: usize) -> ShapedLine {
        let of = |family, weight| Attrs::new().family(Family::Name(family)).weight(weight);
        let mut spans = AttrsList::new(&of(&self.choices[font].family, self.choices[font].weight));
        if let Some((family, weight)) = &self.emoji {
            for (at, cluster) in text.grapheme_indices(true).filter(|(_, cluster)| is_emoji(cluster)) {
                spans.add_span(at..at + cluster.len(), &of(family, *weight));
            }
        }
        let shaped = ShapeLine::new(&mut self.system, text, &spans, Shaping::Advanced, 4);
        let rows = shaped.layout(1.0, None, Wrap::None, None, None, Hinting::Disabled);
        let mut laid: Vec<&LayoutGlyph> = rows.iter().flat_map(|row| &row.glyphs).collect();
        laid.sort_by(|a, b| a.x.total_cmp(&b.x));
        let has_fallback = self.fallback.is_some();
        let uses_fallback =
            |glyph: &LayoutGlyph| has_fallback && (glyph.glyph_id == 0 || is_emoji(&text[glyph.start..glyph.end]));
        let mut line = ShapedLine::default();
        for run in laid.chunk_by(|a, b| uses_fallback(a) == uses_fallback(b)) {
            if uses_fallback(run[0]) {
                let span =
                    run.iter().fold(text.len()..0, |all, glyph| all.start.min(glyph.start)..all.end.max(glyph.end));
                self.borrow(&text[span], run[0].level.is_rtl(), &mut line);
                continue;
            }
            for laid in run {
                let glyph = Glyph::Own { face: laid.font_id, weight: laid.font_weight, index: laid.glyph_id };
                let place = Vec2::new((laid.x - run[0].x + laid.x_offset).into(), (laid.y - laid.y_offset).into());
                line.glyphs.push((glyph, place + Vec2::X * line.width));
            }
            line.width += run.iter().map(|glyph| f64::from(glyph.w)).sum::<f64>();
        }
        line
    }

    /// Adds text to the end of a line, in pieces that the font fallback draws.
    fn borrow(&mut self, text: &str, is_leftward: bool, line: &mut ShapedLine) {
        let clusters: Vec<&str> = text.graphemes(true).collect();
        // An emoji keeps its colours, and so cannot share a piece with letters.
        let runs = clusters.chunk_by(|a, b| !is_emoji(a) && !is_emoji(b));
        let mut pieces: Vec<String> = runs.flat_map(|run| run.chunks(LONGEST_PIECE)).map(<[_]>::concat).collect();
        if is_leftward {
            pieces.reverse();
        }
        for piece in pieces {
            let index = self.borrowed.iter().position(|known| *known == piece).unwrap_or(self.borrowed.len());
            line.glyphs.push((Glyph::Borrowed(index), Vec2::X * line.width));
            line.width += self.fallback.as_ref().map_or(0.0, |fallback| fallback.width(&piece));
            self.borrowed.extend((index == self.borrowed.len()).then_some(piece));
        }
    }

    /// Rasterizes a glyph, moved right by `shift` of a pixel. Returns what `Atlas::patch` takes: the pixels, their
    /// offset, and whether they have colours of their own.
    pub fn rasterize(&mut self, glyph: Glyph, pixels: f32, shift: f32) -> Option<(RgbaImage, Vec2, bool)> {
        let (face, weight, index) = match glyph {
            Glyph::Own { face, weight, index } => (face, weight, index),
            Glyph::Borrowed(index) => return self.fallback.as_ref()?.draw(&self.borrowed[index], pixels),
        };
        let (key, ..) = CacheKey::new(face, index, pixels, (shift, 0.0), weight, CacheKeyFlags::DISABLE_HINTING);
        let outline = self.rasterizer.get_outline_commands_uncached(&mut self.system, key).unwrap_or_default();
        let is_vast = |command: &Command| match command {
            Command::MoveTo(to) | Command::LineTo(to) | Command::QuadTo(_, to) | Command::CurveTo(.., to) => {
                to.length() > FARTHEST
            }
            Command::Close => false,
        };
        if outline.iter().any(is_vast) {
            return None;
        }
        let made = self.rasterizer.get_image_uncached(&mut self.system, key).filter(|made| !made.data.is_empty())?;
        let (place, is_colored) = (made.placement, made.content == SwashContent::Color);
        // The border is inside the patch too, so that a turned or stretched glyph keeps its soft edge.
        let mut image = RgbaImage::new(place.width + 4, place.height + 4);
        for (pixel, at) in made.data.chunks(if is_colored { 4 } else { 1 }).zip(0..place.width * place.height) {
            image[(at % place.width + 2, at / place.width + 2)].0 = match *pixel {
                [red, green, blue, alpha] => premultiplied([red, green, blue, alpha]),
                _ => [((f32::from(pixel[0]) / 255.0).powf(0.85) * 255.0) as u8; 4],
            };
        }
        Some((image, Vec2::new(place.left.into(), (-place.top).into()) - 1.0, is_colored))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_script_gets_advice_once() {
        let mut fonts = Fonts { load_more: Some(|_| {}), ..Fonts::default() };
        fonts.line("Café ♥ ⚡ → ◀ ■ …", BOLD);
        assert_eq!((fonts.advice, fonts.load_more.is_some()), (None, true));
        fonts.line("점수", BOLD);
        assert!(fonts.advice.take().unwrap().contains("fonts-noto-cjk"));
        fonts.line("생명 漢", BOLD);
        assert_eq!(fonts.advice, None);
    }

    /// Draws an H in a pack's font, and returns how much ink it has.
    fn ink_of(font: Vec<u8>) -> u32 {
        let mut fonts = Fonts { load_more: None, ..Fonts::default() };
        let index = fonts.adopt(&Arc::new(File::new("a.ttf".into(), None, Ok(font.into()), false))).unwrap();
        let (glyph, _) = fonts.line("H", index).glyphs[0];
        fonts.rasterize(glyph, 100.0, 0.0).unwrap().0.pixels().map(|pixel| u32::from(pixel[3])).sum()
    }

    #[test]
    fn a_font_without_names_is_drawn_as_with_them() {
        let (whole, mut nameless) = (dejavu::serif::italic().to_vec(), dejavu::serif::italic().to_vec());
        let entry = memchr::memmem::find(&whole, b"name").unwrap();
        nameless[entry + 3] = b'f';
        assert_eq!(ink_of(nameless), ink_of(whole));
        assert_ne!(ink_of(dejavu::serif::italic().to_vec()), ink_of(dejavu::sans::bold().to_vec()));
    }

    /// The font's H is a bar that is a tenth as wide as high at its default weight of 100, and four tenths at 400.
    #[test]
    fn a_variable_font_is_drawn_at_its_regular_weight() {
        let pixels = ink_of(std::fs::read("tests/fonts/variable.ttf").unwrap()) / 255;
        assert!((1900..2020).contains(&pixels), "{pixels}");
    }

    #[test]
    fn hangul_comes_from_a_system_font() {
        let mut fonts = Fonts::default();
        for font in [BOLD, MONO] {
            let line = fonts.line("점수", font);
            assert_eq!(fonts.advice, None, "`make test` installs a font with Hangul");
            assert_eq!(line.glyphs.iter().filter_map(|(glyph, _)| fonts.rasterize(*glyph, 20.0, 0.0)).count(), 2);
        }
    }

    #[test]
    fn an_emoji_is_one_glyph_in_its_own_colors() {
        let mut fonts = Fonts::default();
        for (emoji, is_its_color) in [
            ("🟥", (|pixel| matches!(pixel, [200..=255, ..100, ..100, 255])) as fn([u8; 4]) -> bool),
            ("😀", |pixel| matches!(pixel, [200..=255, 180..=255, ..100, 255])),
            ("❤\u{fe0f}", |pixel| matches!(pixel, [200..=255, ..100, ..100, 255])),
            ("🇸🇪", |pixel| matches!(pixel, [..60, _, 120..=255, 255])),
            ("👩\u{200d}🚀", |pixel| matches!(pixel, [200..=255, 180..=255, ..100, 255])),
        ] {
            let line = fonts.line(emoji, BOLD);
            let made: Vec<_> = line.glyphs.iter().filter_map(|(glyph, _)| fonts.rasterize(*glyph, 32.0, 0.0)).collect();
            assert!(
                matches!(&made[..], [(image, _, true)] if image.pixels().any(|pixel| is_its_color(pixel.0))),
                "{emoji}"
            );
        }
    }

    #[test]
    fn hebrew_runs_from_the_right_and_arabic_joins() {
        let mut fonts = Fonts::default();
        let mut from_the_left = |text: &str| {
            let mut glyphs = fonts.line(text, BOLD).glyphs.clone();
            glyphs.sort_by(|a, b| a.1.x.total_cmp(&b.1.x));
            glyphs.into_iter().map(|(glyph, _)| glyph).collect::<Vec<_>>()
        };
        assert_eq!(from_the_left("אב"), [from_the_left("ב"), from_the_left("א")].concat());
        assert_eq!(from_the_left("a אב\u{2029}b\u{85}").len(), 7);
        assert!(!from_the_left("بب").contains(&from_the_left("ب")[0]));
    }
}
