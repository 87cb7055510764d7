//! The pause menu is a bar along the top, which leaves the game in view.

use super::action::MenuAction;
use crate::app::ui::theme::{MARGIN, TARGET};
use crate::app::ui::{Menu, Phrase, theme};
use crate::play::BallPath;
use crate::render::{Painter, Style};
use crate::world::{Rect, Vec2};

const ITEM_WIDTH: f64 = 140.0;
/// The heading and the score each take this much beside the items, where there is room.
const SIDE: f64 = 100.0;

#[derive(Default)]
pub struct Pause {
    pub cursor: usize,
    /// The balls' predicted paths. It is `None` when they must be worked out again.
    pub paths: Option<Vec<BallPath>>,
    /// Whether a fix was saved while the designer was in another window.
    pub resumes_on_focus: bool,
}

/// Returns the area of the items. They lie beside the heading, or else under it in one row or two.
fn items_area(screen: Vec2) -> Rect {
    match screen.x - 4.0 * ITEM_WIDTH {
        spare if spare >= 2.0 * SIDE => theme::area(SIDE, 0.0, screen.x - 2.0 * SIDE, TARGET),
        spare => theme::area(0.0, 34.0, screen.x, if spare >= 0.0 { TARGET } else { 2.0 * TARGET }),
    }
}

impl Pause {
    pub fn menu(screen: Vec2) -> Menu<MenuAction> {
        let area = items_area(screen);
        Menu::row(area, if area.size().y > TARGET { 190.0 } else { ITEM_WIDTH })
            .item("Resume", MenuAction::Resume)
            .item("Restart level", MenuAction::Restart)
            .item("Settings", MenuAction::ShowSettings)
            .item("Quit to title", MenuAction::ShowTitle)
    }

    pub fn bottom(screen: Vec2) -> f64 {
        items_area(screen).max().y
    }

    pub fn paint(painter: &mut Painter, score: i64) {
        let (screen, theme) = (theme::begin(painter), painter.theme);
        let (style, width) = (theme.style(17.0, theme.dim), SIDE - MARGIN);
        painter.rect(theme::area(0.0, 0.0, screen.x, Self::bottom(screen)), Style::flat(theme.panel));
        theme::label(painter, Vec2::new(MARGIN, 22.0), "Paused", style.left(), width);
        theme::label(painter, Vec2::new(screen.x - MARGIN, 22.0), Phrase::verbatim(score), style.right(), width);
    }
}
