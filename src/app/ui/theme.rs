//! Lays out and paints the parts that the engine's own screens share.
//!
//! Screens are laid out in UI units. A large window holds 800 by 600 of them or more. A small one holds fewer, since a
//! unit is never smaller than a logical pixel, and the screens then arrange themselves to fit.

use unicode_segmentation::UnicodeSegmentation;

use crate::language::Phrase;
use crate::render::{LINE_HEIGHT, Painter, Style, TextStyle, Theme, View, Viewport, faded};
use crate::world::{Rect, Rgba, Vec2};

// The designer's tools keep these colours, whatever the game's theme is.
pub const TEXT: Rgba = Theme::DEFAULT.text;
pub const DIM: Rgba = Theme::DEFAULT.dim;
pub const ACCENT: Rgba = Theme::DEFAULT.accent;
pub const GOOD: Rgba = [61, 220, 132, 255];
pub const BAD: Rgba = [255, 107, 122, 255];
pub const PANEL: Rgba = [13, 12, 30, 240];
pub const SOLID_PANEL: Rgba = Theme::DEFAULT.panel;
pub const EDGE: Rgba = [70, 66, 112, 255];

/// The least height and width of anything that a finger must hit.
pub const TARGET: f64 = 44.0;
/// The least size of text for players.
pub const SMALL_TEXT: f64 = 14.0;
/// The size of the text in the designer's tools.
pub const TOOL_TEXT: f64 = 12.0;
pub const MARGIN: f64 = 12.0;
const FULL_SIZE: Vec2 = Vec2::new(800.0, 600.0);
/// In a window that is smaller still, the screens shrink after all.
const LEAST_SIZE: Vec2 = Vec2::new(320.0, 280.0);

/// Returns the view from UI units to the window's pixels.
pub fn view(viewport: Viewport) -> View {
    let fitting = |size: Vec2| (viewport.size / size).min_element();
    View { scale: viewport.density.max(fitting(FULL_SIZE)).min(fitting(LEAST_SIZE)), origin: Vec2::ZERO }
}

/// Returns the window's size in UI units.
pub fn size(viewport: Viewport) -> Vec2 {
    view(viewport).locate(viewport.size)
}

/// Whether a screen is as low as a phone that is held sideways.
pub fn is_low(screen: Vec2) -> bool {
    screen.y < 540.0
}

/// Switches the painter to UI units, and returns the window's size in them.
pub fn begin(painter: &mut Painter) -> Vec2 {
    painter.view = view(painter.viewport);
    size(painter.viewport)
}

pub fn area(left: f64, top: f64, width: f64, height: f64) -> Rect {
    Rect::new(Vec2::new(left + width / 2.0, top + height / 2.0), Vec2::new(width, height))
}

/// Returns the top of something that is centred on the screen, or 0 if it is too high for that.
pub fn centered_top(screen: Vec2, height: f64) -> f64 {
    ((screen.y - height) / 2.0).max(0.0)
}

pub fn holds(rect: Rect, point: Vec2) -> bool {
    rect.distance_squared(point) == 0.0
}

/// Paints a panel of the designer's tools.
pub fn panel(painter: &mut Painter, rect: Rect, edge: Rgba) {
    painter.rect(rect, Style::flat(PANEL).radius(8.0));
    painter.rect(rect, Style::flat(edge).radius(8.0).outline(1.0));
}

/// Paints a panel in the game's theme.
pub fn themed_panel(painter: &mut Painter, rect: Rect, edge: Rgba) {
    let theme = painter.theme;
    painter.rect(rect, Style::flat(theme.panel).radius(theme.radius));
    painter.rect(rect, Style::flat(edge).radius(theme.radius).outline(1.0));
}

pub fn dim(painter: &mut Painter, alpha: u8) {
    let size = begin(painter);
    painter.rect(Rect::new(size / 2.0, size), Style::flat(faded(painter.theme.background, f64::from(alpha) / 255.0)));
}

/// Paints a phrase on one line. One that is too wide shrinks down to `SMALL_TEXT`, and then loses its end.
pub fn label(painter: &mut Painter, at: Vec2, phrase: impl Into<Phrase>, style: TextStyle, width: f64) {
    let mut text = crate::problem::shortened(painter.words(&phrase.into()).lines().next().unwrap_or_default(), 200);
    let size = (style.size * width / painter.width_of(&text, style)).clamp(SMALL_TEXT.min(style.size), style.size);
    let style = TextStyle { size, ..style };
    let whole = text.clone();
    for (end, _) in whole.grapheme_indices(true).rev() {
        if painter.width_of(&text, style) <= width + 0.01 {
            break;
        }
        text = format!("{}…", whole[..end].trim_end());
    }
    painter.text(at, &text, style);
}

/// Paints a phrase in a menu's row. One that is too wide shrinks, and takes two lines if it must.
pub fn row_label(painter: &mut Painter, at: Vec2, phrase: &Phrase, style: TextStyle, width: f64) {
    let center = at - Vec2::X * width / 2.0 * (f64::from(style.align as u8) - 1.0);
    painter.phrase_in(Rect::new(center, Vec2::new(width.max(1.0), TARGET - 8.0)), phrase, style);
}

/// Paints a phrase across the middle of the screen, at this height.
pub fn line(painter: &mut Painter, y: f64, phrase: impl Into<Phrase>, style: TextStyle) {
    let screen = begin(painter);
    let room = Vec2::new(screen.x.min(764.0) - 2.0 * MARGIN, (style.size * LINE_HEIGHT).max(TARGET - 8.0));
    let (text, style) = painter.fitted(&crate::problem::shortened(&painter.words(&phrase.into()), 200), style, room);
    painter.text(Vec2::new(screen.x / 2.0, y), &text, style);
}

/// Paints a phrase that wraps, across the middle of the screen and from `top` down. Returns where it ends.
pub fn paragraph(painter: &mut Painter, top: f64, phrase: impl Into<Phrase>, style: TextStyle) -> f64 {
    let (screen, text) = (begin(painter), painter.words(&phrase.into()));
    let lines = painter.wrap(&text, style, screen.x.min(764.0) - 2.0 * MARGIN);
    let height = lines.len() as f64 * style.size * LINE_HEIGHT;
    painter.text(Vec2::new(screen.x / 2.0, top + height / 2.0), &lines.join("\n"), style);
    top + height
}

pub fn heading(painter: &mut Painter, y: f64, phrase: impl Into<Phrase>) {
    let size = if is_low(begin(painter)) { 24.0 } else { 30.0 };
    line(painter, y, phrase, painter.theme.style(size, painter.theme.text));
}

/// Paints a button that is no item of a menu.
pub fn button(painter: &mut Painter, rect: Rect, phrase: impl Into<Phrase>, is_chosen: bool) {
    let (theme, face) = (painter.theme, Rect { half: rect.half - 2.0, ..rect });
    themed_panel(painter, face, theme.edge());
    if is_chosen {
        painter.rect(face, Style::shaded(theme.accent, 0).radius(theme.radius));
    }
    let color = if is_chosen { theme.on_accent() } else { theme.text };
    painter.phrase_in(Rect { half: face.half - 3.0, ..face }, &phrase.into(), theme.style(16.0, color));
}
