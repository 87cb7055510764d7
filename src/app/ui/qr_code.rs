//! Shows a link as a QR code, in the window or in a terminal.

use qrcodegen::{QrCode, QrCodeEcc};

use super::theme;
use crate::render::{Painter, Style, View};
use crate::world::{Rect, Vec2};

/// A reader needs a light border of this many modules.
const BORDER: i32 = 4;

/// Returns the rows of modules with their border. A dark one is true.
fn modules(text: &str) -> Vec<Vec<bool>> {
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Low) else { return Vec::new() };
    let span = || -BORDER..code.size() + BORDER;
    span().map(|y| span().map(|x| code.get_module(x, y)).collect()).collect()
}

/// Paints the code in an area that is given in UI units. Its modules are whole pixels, which leaves no seams.
pub fn paint_qr_code(painter: &mut Painter, area: Rect, text: &str) {
    let (rows, scale) = (modules(text), theme::view(painter.viewport).scale);
    let module = (area.size().x * scale / rows.len().max(1) as f64).floor();
    let side = module * rows.len() as f64;
    let corner = (area.center * scale - side / 2.0).round();
    painter.view = View { scale: 1.0, origin: Vec2::ZERO };
    painter.rect(theme::area(corner.x, corner.y, side, side), Style::flat([255; 4]));
    for (y, row) in rows.iter().enumerate() {
        let mut left = corner.x;
        for run in row.chunk_by(bool::eq) {
            let width = module * run.len() as f64;
            if run[0] {
                painter
                    .rect(theme::area(left, corner.y + module * y as f64, width, module), Style::flat([0, 0, 0, 255]));
            }
            left += width;
        }
    }
    theme::begin(painter);
}

/// Returns the code as lines of half blocks, in black on white.
pub fn qr_code_text(text: &str) -> String {
    let line = |pair: &[Vec<bool>]| {
        let block = |x: usize| {
            [' ', '▀', '▄', '█'][usize::from(pair[0][x]) + 2 * usize::from(pair.get(1).is_some_and(|row| row[x]))]
        };
        format!("\x1b[30;107m{}\x1b[0m", (0..pair[0].len()).map(block).collect::<String>())
    };
    modules(text).chunks(2).map(line).collect::<Vec<_>>().join("\n")
}
