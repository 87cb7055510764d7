//! Finds a font for each character, and shapes a line of text into glyphs.

use std::rc::Rc;

use ab_glyph::{Font, FontArc, FontVec, GlyphId};
use rustc_hash::{FxHashMap, FxHashSet};
use unicode_segmentation::UnicodeSegmentation;

pub const BOLD: usize = 0;
pub const MONO: usize = 1;
const MOST_LINES_KEPT: usize = 4096;
const ADVICE: &str = "Some text has characters that no installed font covers. Install one, such as `fonts-noto-cjk` on Debian or Ubuntu, or put a font in the pack's assets/";

/// In units of the text's size.
#[derive(Clone, Copy)]
pub struct Placed {
    pub font: usize,
    pub glyph: GlyphId,
    pub x: f32,
    pub y: f32,
}

#[derive(Default)]
pub struct Line {
    pub glyphs: Vec<Placed>,
    pub width: f32,
}

struct Face {
    font: FontArc,
    /// Within a collection.
    index: u32,
    /// A pack's font is used only where it is asked for.
    is_fallback: bool,
}

pub struct Fonts {
    faces: Vec<Face>,
    /// Read when a character is first missing, since that takes a while.
    system: Option<fontdb::Database>,
    /// Blocks of 128 characters that the system was searched for in vain.
    hopeless: FxHashSet<u32>,
    lines: FxHashMap<usize, FxHashMap<Box<str>, Rc<Line>>>,
    /// What to install, once.
    pub advice: Option<&'static str>,
}

impl Default for Fonts {
    fn default() -> Self {
        let own = [dejavu::sans::bold(), dejavu::sans_mono::regular()]
            .into_iter()
            .filter_map(|bytes| FontArc::try_from_slice(bytes).ok());
        let faces = own.map(|font| Face { font, index: 0, is_fallback: true }).collect();
        Self { faces, system: None, hopeless: FxHashSet::default(), lines: FxHashMap::default(), advice: None }
    }
}

fn covers(font: &impl Font, c: char) -> bool {
    font.glyph_id(c).0 != 0
}

impl Fonts {
    pub fn font(&self, index: usize) -> &FontArc {
        &self.faces[index].font
    }

    /// The index of a pack's font.
    pub fn adopt(&mut self, font: &FontArc) -> usize {
        let known = self.faces.iter().position(|face| std::ptr::eq(face.font.font_data(), font.font_data()));
        known.unwrap_or_else(|| {
            self.faces.push(Face { font: font.clone(), index: 0, is_fallback: false });
            self.faces.len() - 1
        })
    }

    fn font_for(&mut self, c: char, wanted: usize) -> usize {
        if c.is_whitespace() || c.is_control() || covers(self.font(wanted), c) {
            return wanted;
        }
        let known = self.faces.iter().position(|face| face.is_fallback && covers(&face.font, c));
        known.or_else(|| self.search_system(c)).unwrap_or(wanted)
    }

    fn search_system(&mut self, c: char) -> Option<usize> {
        let block = u32::from(c) >> 7;
        if self.hopeless.contains(&block) {
            return None;
        }
        let system = self.system.get_or_insert_with(|| {
            let mut system = fontdb::Database::new();
            system.load_system_fonts();
            system
        });
        let mut faces: Vec<_> = system.faces().collect();
        faces.sort_by_cached_key(|face| {
            let is_plain = ["Sans", "Gothic"].iter().any(|word| face.post_script_name.contains(word));
            (
                face.style != fontdb::Style::Normal,
                !is_plain,
                face.monospaced,
                face.weight.0.abs_diff(700),
                face.post_script_name.clone(),
            )
        });
        let load = |data: &[u8], index| {
            // A font of coloured bitmaps has no outlines.
            ab_glyph::FontRef::try_from_slice_and_index(data, index)
                .ok()
                .filter(|font| covers(font, c) && font.outline(font.glyph_id(c)).is_some())?;
            Some(Face {
                font: FontArc::new(FontVec::try_from_vec_and_index(data.to_vec(), index).ok()?),
                index,
                is_fallback: true,
            })
        };
        let Some(face) = faces.iter().find_map(|face| system.with_face_data(face.id, load).flatten()) else {
            self.advice = self.advice.or(self.hopeless.is_empty().then_some(ADVICE));
            self.hopeless.insert(block);
            return None;
        };
        self.faces.push(face);
        Some(self.faces.len() - 1)
    }

    pub fn line(&mut self, text: &str, font: usize) -> Rc<Line> {
        if let Some(known) = self.lines.get(&font).and_then(|lines| lines.get(text)) {
            return known.clone();
        }
        let mut line = Line::default();
        let plain = text.replace('\t', "    ").replace(char::is_control, " ");
        if plain.is_ascii() {
            self.set_simply(&plain, font, &mut line)
        } else {
            self.set_in_any_script(&plain, font, &mut line)
        }
        let (line, lines) = (Rc::new(line), self.lines.entry(font).or_default());
        if lines.len() >= MOST_LINES_KEPT {
            lines.clear();
        }
        lines.insert(text.into(), line.clone());
        line
    }

    fn set_simply(&mut self, text: &str, wanted: usize, line: &mut Line) {
        for c in text.chars() {
            let index = self.font_for(c, wanted);
            let font = self.font(index);
            let (glyph, em) = (font.glyph_id(c), font.units_per_em().unwrap_or(1000.0));
            line.width += line
                .glyphs
                .last()
                .filter(|last| last.font == index)
                .map_or(0.0, |last| font.kern_unscaled(last.glyph, glyph))
                / em;
            line.glyphs.push(Placed { font: index, glyph, x: line.width, y: 0.0 });
            line.width += font.h_advance_unscaled(glyph) / em;
        }
    }

    fn set_in_any_script(&mut self, text: &str, wanted: usize, line: &mut Line) {
        let bidi = unicode_bidi::ParagraphBidiInfo::new(text, None);
        let (levels, runs) = bidi.visual_runs(0..text.len());
        for run in runs {
            let is_reversed = levels[run.start].is_rtl();
            let mut pieces: Vec<(usize, String)> = Vec::new();
            for cluster in text[run].graphemes(true) {
                let font = self.font_for(cluster.chars().next().unwrap_or(' '), wanted);
                match pieces.last_mut().filter(|(last, _)| *last == font) {
                    Some((_, piece)) => *piece += cluster,
                    None => pieces.push((font, cluster.to_owned())),
                }
            }
            if is_reversed {
                pieces.reverse();
            }
            pieces.iter().for_each(|(font, piece)| self.shape(piece, *font, is_reversed, line));
        }
    }

    fn shape(&self, text: &str, font: usize, is_reversed: bool, line: &mut Line) {
        let Some(face) = rustybuzz::Face::from_slice(self.font(font).font_data(), self.faces[font].index) else {
            return;
        };
        let mut buffer = rustybuzz::UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_reversed {
            rustybuzz::Direction::RightToLeft
        } else {
            rustybuzz::Direction::LeftToRight
        });
        let (shaped, em) = (rustybuzz::shape(&face, &[], buffer), face.units_per_em() as f32);
        for (info, at) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let glyph = GlyphId(info.glyph_id as u16);
            line.glyphs.push(Placed {
                font,
                glyph,
                x: line.width + at.x_offset as f32 / em,
                y: -at.y_offset as f32 / em,
            });
            line.width += at.x_advance as f32 / em;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_script_gets_advice_once() {
        let mut fonts = Fonts { system: Some(fontdb::Database::new()), ..Fonts::default() };
        fonts.line("Café ♥", BOLD);
        assert_eq!(fonts.advice, None);
        fonts.line("점수", BOLD);
        assert!(fonts.advice.take().unwrap().contains("fonts-noto-cjk"));
        fonts.line("생명 漢", BOLD);
        assert_eq!(fonts.advice, None);
    }

    #[test]
    fn hangul_comes_from_a_system_font() {
        let mut fonts = Fonts::default();
        let line = fonts.line("점수", BOLD);
        assert_eq!(fonts.advice, None, "`make test` installs a font with Hangul");
        assert_eq!(line.glyphs.iter().filter(|placed| placed.font > MONO && placed.glyph.0 != 0).count(), 2);
    }

    #[test]
    fn hebrew_runs_from_the_right() {
        let mut fonts = Fonts::default();
        let glyphs: Vec<_> = fonts.line("אב", BOLD).glyphs.iter().map(|placed| placed.glyph).collect();
        assert_eq!(glyphs, ['ב', 'א'].map(|c| fonts.font(BOLD).glyph_id(c)));
    }
}
