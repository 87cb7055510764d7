//! Shows the menu bar over a paused game.

use super::action::MenuAction;
use crate::app::ui::theme::{DIM, SOLID_PANEL};
use crate::app::ui::{Arrangement, Menu, theme};
use crate::play::BallPath;
use crate::render::{Painter, Style, TextStyle};
use crate::world::Vec2;

#[derive(Default)]
pub struct Pause {
    pub cursor: usize,
    /// The balls' predicted paths, or `None` when they must be computed again.
    pub paths: Option<Vec<BallPath>>,
    /// Whether the game resumes when the window regains the focus, because a fix was saved from another window.
    pub resumes_on_focus: bool,
}

impl Pause {
    pub fn menu() -> Menu<MenuAction> {
        Menu::new(Arrangement::Row(22.0))
            .item("Resume", MenuAction::Resume)
            .item("Restart level", MenuAction::Restart)
            .item("Settings", MenuAction::ShowSettings)
            .item("Quit to title", MenuAction::ShowTitle)
    }

    pub fn paint(painter: &mut Painter, score: i64) {
        let (screen, style) = (theme::begin(painter), TextStyle::new(17.0, DIM));
        let height = if theme::is_tall(screen) { 204.0 } else { 44.0 };
        painter.rect(theme::area(0.0, 0.0, screen.x, height), Style::flat(SOLID_PANEL));
        painter.text(Vec2::new(14.0, 22.0), "Paused", style.left());
        painter.text_within(Vec2::new(screen.x - 14.0, 22.0), &score.to_string(), style.right(), 100.0);
    }
}
