//! Defines the colours and the coordinate space of the engine's own screens.

use crate::render::{Painter, Style, TextStyle, View};
use crate::world::{Rect, Rgba, Vec2};

pub const TEXT: Rgba = [242, 240, 255, 255];
pub const DIM: Rgba = [154, 150, 196, 255];
pub const ACCENT: Rgba = [255, 145, 61, 255];
pub const GOOD: Rgba = [61, 220, 132, 255];
pub const BAD: Rgba = [255, 107, 122, 255];
pub const PANEL: Rgba = [13, 12, 30, 240];
pub const SOLID_PANEL: Rgba = [13, 12, 30, 255];
pub const EDGE: Rgba = [70, 66, 112, 255];

/// The minimum size of the UI space, which screens are laid out in and which is scaled to fill the window.
const LEAST_SIZE: Vec2 = Vec2::new(800.0, 600.0);

pub fn view(window: Vec2) -> View {
    View { scale: (window / LEAST_SIZE).min_element(), origin: Vec2::ZERO }
}

pub fn size(window: Vec2) -> Vec2 {
    view(window).locate(window)
}

/// Whether the UI space has the shape of a phone held upright, on which everything appears small.
pub fn is_tall(screen: Vec2) -> bool {
    screen.y >= 1.5 * screen.x
}

/// Switches the painter to the UI space, and returns the size of that space.
pub fn begin(painter: &mut Painter) -> Vec2 {
    painter.view = view(painter.window());
    size(painter.window())
}

pub fn area(left: f64, top: f64, width: f64, height: f64) -> Rect {
    Rect::new(Vec2::new(left + width / 2.0, top + height / 2.0), Vec2::new(width, height))
}

pub fn holds(rect: Rect, point: Vec2) -> bool {
    rect.distance_squared(point) == 0.0
}

pub fn panel(painter: &mut Painter, rect: Rect, edge: Rgba) {
    painter.rect(rect, Style::flat(PANEL).radius(8.0));
    painter.rect(rect, Style::flat(edge).radius(8.0).outline(1.0));
}

pub fn dim(painter: &mut Painter, alpha: u8) {
    let size = begin(painter);
    painter.rect(Rect::new(size / 2.0, size), Style::flat([8, 8, 22, alpha]));
}

pub fn heading(painter: &mut Painter, above: f64, text: &str) {
    let screen = begin(painter);
    painter.text(screen / 2.0 - Vec2::Y * above, text, TextStyle::new(30.0, TEXT));
}

/// Paints a centred line of keys, each followed by what it does.
pub fn hints(painter: &mut Painter, at: Vec2, hints: &[(&str, &str)]) {
    let (key, meaning) = (TextStyle::new(11.0, TEXT).left(), TextStyle::new(11.0, DIM).left());
    let widths: Vec<_> = hints
        .iter()
        .map(|hint| (painter.width_of(hint.0, key) + 5.0, painter.width_of(hint.1, meaning) + 14.0))
        .collect();
    let mut x = at.x - (widths.iter().map(|(a, b)| a + b).sum::<f64>() - 14.0) / 2.0;
    for (hint, width) in hints.iter().zip(widths) {
        painter.text(Vec2::new(x, at.y), hint.0, key);
        painter.text(Vec2::new(x + width.0, at.y), hint.1, meaning);
        x += width.0 + width.1;
    }
}

/// Formats a number of ticks as minutes and seconds.
pub fn clock(ticks: u64) -> String {
    let seconds = ticks / crate::world::TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
