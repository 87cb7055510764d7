//! Paints text from glyphs that are rasterized at the screen's resolution.

use unicode_segmentation::UnicodeSegmentation;

use super::atlas::PatchKey;
use super::fonts::{BOLD, Glyph, MONO};
use super::painter::Painter;
use crate::output::Align;
use crate::problem::shortened;
use crate::world::{Rgba, Vec2, heading_of};

/// Larger text is stretched from glyphs of this size.
const LARGEST_GLYPH: f64 = 200.0;
const LONGEST_PARAGRAPH: usize = 4096;
pub const LINE_HEIGHT: f64 = 1.3;
/// The distance from the middle of a capital letter to its baseline, in units of the text's size.
const BASELINE: f64 = 0.365;

#[derive(Clone, Copy)]
pub struct TextStyle {
    pub size: f64,
    pub color: Rgba,
    pub align: Align,
    pub font: usize,
    pub angle: f64,
    /// Whether even an emoji takes the colour, as it must in a shadow.
    pub is_silhouette: bool,
}

impl TextStyle {
    pub fn new(size: f64, color: Rgba) -> Self {
        Self { size, color, align: Align::Center, font: BOLD, angle: 0.0, is_silhouette: false }
    }

    pub fn left(self) -> Self {
        Self { align: Align::Left, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub fn mono(self) -> Self {
        Self { font: MONO, ..self.left() }
    }
}

impl Painter {
    pub fn width_of(&mut self, text: &str, style: TextStyle) -> f64 {
        text.lines().map(|line| self.fonts.line(line, style.font).width).fold(0.0, f64::max) * style.size
    }

    /// Paints text, with its lines centred vertically on `at`.
    pub fn text(&mut self, at: Vec2, text: &str, style: TextStyle) {
        let (origin, size) = (self.view.to_window(at), style.size * self.view.scale);
        if size < 2.0 || style.color[3] == 0 {
            return;
        }
        #[cfg(test)]
        if !style.is_silhouette {
            let lines = text.lines().count() as f64;
            let extent = Vec2::new(self.width_of(text, style) * self.view.scale, size * (lines * LINE_HEIGHT - 0.3));
            let center = origin + Vec2::X * extent.x * (1.0 - f64::from(style.align as u8)) / 2.0;
            self.texts.push((text.into(), crate::world::Rect::new(center, extent), size));
        }
        let glyph_size = size.round().min(LARGEST_GLYPH);
        let (turn, is_crisp) = (heading_of(style.angle), style.angle == 0.0 && size <= LARGEST_GLYPH);
        let first = BASELINE - (text.lines().count() as f64 - 1.0) * LINE_HEIGHT / 2.0;
        for (row, line) in text.lines().enumerate() {
            let line = self.fonts.line(line, style.font);
            let start = -line.width * f64::from(style.align as u8) / 2.0;
            for &(glyph, place) in &line.glyphs {
                let pen = place + Vec2::new(start, first + row as f64 * LINE_HEIGHT);
                let pen = origin + turn.rotate(pen * size);
                if !self.shows(pen, if matches!(glyph, Glyph::Borrowed(_)) { 24.0 } else { 2.0 } * size) {
                    continue;
                }
                let quarter = if is_crisp && size < 40.0 { (pen.x.rem_euclid(1.0) * 4.0) as u8 } else { 0 };
                let key = PatchKey::Glyph(glyph, glyph_size as u16, quarter);
                let make = || self.fonts.rasterize(glyph, glyph_size as f32, f32::from(quarter) / 4.0);
                let Some(patch) = self.atlas.patch(key, make) else { continue };
                let (pen, stretch) =
                    if is_crisp { (Vec2::new(pen.x.floor(), pen.y.round()), 1.0) } else { (pen, size / glyph_size) };
                let center = pen + turn.rotate((patch.offset + patch.size / 2.0) * stretch);
                let color = if patch.is_colored && !style.is_silhouette {
                    [255, 255, 255, style.color[3]]
                } else {
                    style.color
                };
                self.put_patch(patch, center, patch.size * stretch / 2.0, turn, color, 1.0);
            }
        }
    }

    /// Paints like `text`, over a shadow and an outline.
    pub fn decorated_text(
        &mut self,
        at: Vec2,
        text: &str,
        style: TextStyle,
        outline: Option<Rgba>,
        shadow: Option<Rgba>,
    ) {
        // Whole pixels keep the copies of small or pixelated text as crisp as the text.
        let pixels = (style.size * self.view.scale / 14.0).round().max(1.0);
        let (width, under) = (pixels / self.view.scale, |color| TextStyle { color, is_silhouette: true, ..style });
        if let Some(color) = shadow {
            self.text(at + width * if outline.is_some() { 2.0 } else { 1.0 }, text, under(color));
        }
        if let Some(color) = outline {
            let copies = if pixels > 2.0 { 16 } else { 8 };
            for copy in 0..copies {
                let offset = (heading_of(360.0 * f64::from(copy) / f64::from(copies)) * pixels).round();
                self.text(at + offset / self.view.scale, text, under(color));
            }
        }
        self.text(at, text, style);
    }

    /// Paints like `text`, but shrinks the text if it is wider than `width`.
    pub fn text_within(&mut self, at: Vec2, text: &str, style: TextStyle, width: f64) {
        let size = style.size * (width / self.width_of(text, style)).min(1.0);
        self.text(at, text, TextStyle { size, ..style });
    }

    /// Breaks text into lines no wider than `width`, at Unicode's line break opportunities. A word that is too long is
    /// broken between letters.
    pub fn wrap(&mut self, text: &str, style: TextStyle, width: f64) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines().map(|line| shortened(line, LONGEST_PARAGRAPH)) {
            let (mut line, mut used, mut start) = (String::new(), 0.0, 0);
            // Unicode allows a break between any two Korean syllables, but a short text reads better in whole words.
            let is_hangul = |letter: Option<char>| letter.is_some_and(|letter| ('가'..='힣').contains(&letter));
            let is_in_word = |at: usize| is_hangul(paragraph[at..].chars().next()) && !paragraph[..at].ends_with(' ');
            for (end, _) in unicode_linebreak::linebreaks(&paragraph).filter(|(end, _)| !is_in_word(*end)) {
                let word = &paragraph[std::mem::replace(&mut start, end)..end];
                let fits = self.width_of(word.trim_end(), style) <= width;
                for piece in if fits { vec![word] } else { word.graphemes(true).collect() } {
                    let inked = self.width_of(piece.trim_end(), style);
                    if inked > 0.0 && used + inked > width && !line.trim().is_empty() {
                        lines.push(std::mem::take(&mut line).trim_end().to_owned());
                        used = 0.0;
                    }
                    line += piece;
                    used += self.width_of(piece, style);
                }
            }
            lines.push(line);
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_where_their_script_allows() {
        let (mut painter, style) = (Painter::default(), TextStyle::new(10.0, [255; 4]).mono());
        let mut wrap = |text: &str, as_wide_as: &str| {
            let width = painter.width_of(as_wide_as, style) + 0.1;
            painter.wrap(text, style, width).join("|")
        };
        assert_eq!(wrap("one two well-known\n\nabcdefghij k", "1234567"), "one two|well-|known||abcdefg|hij k");
        // No line begins with a full stop.
        assert_eq!(wrap("一二三。四五六七", "一二三"), "一二|三。四|五六七");
        assert_eq!(wrap("공이 커집니다", "공이 커집니"), "공이|커집니다");
        assert_eq!(wrap("ab", ""), "a|b");
    }
}
