//! The pause menu. A designer gets it as a bar along the top, which leaves the game in view.

use super::action::MenuAction;
use crate::app::ui::hints::paint_hints;
use crate::app::ui::theme::{MARGIN, TARGET};
use crate::app::ui::{Menu, theme};
use crate::language::Phrase;
use crate::play::BallPath;
use crate::render::{Painter, Style, faded};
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
    /// Whether the game must stay in view. A designer then gets no screen of the pack's, and a player gets only a hint.
    pub shows_game: bool,
}

/// Returns the area of the items. They lie beside the heading, or else under it in one row or two.
fn items_area(screen: Vec2) -> Rect {
    match screen.x - 4.0 * ITEM_WIDTH {
        spare if spare >= 2.0 * SIDE => theme::area(SIDE, 0.0, screen.x - 2.0 * SIDE, TARGET),
        spare => theme::area(0.0, 34.0, screen.x, if spare >= 0.0 { TARGET } else { 2.0 * TARGET }),
    }
}

/// Returns the top of a player's menu. An apology fits above it.
fn column_top(screen: Vec2) -> f64 {
    (theme::centered_top(screen, 4.0 * TARGET) + 20.0).max(104.0)
}

impl Pause {
    pub fn showing_game() -> Self {
        Self { shows_game: true, ..Self::default() }
    }

    pub fn menu(screen: Vec2, is_bar: bool, is_online: bool) -> Menu<MenuAction> {
        let area = items_area(screen);
        // The page of the players leads on to the settings.
        let (label, action) =
            if is_online { ("Players", MenuAction::ShowOnline) } else { ("Settings", MenuAction::ShowSettings) };
        let bar = Menu::row(area, if area.size().y > TARGET { 190.0 } else { ITEM_WIDTH });
        if is_bar { bar } else { Menu::column(screen, [column_top(screen), screen.y], 280.0) }
            .item("Resume", MenuAction::Resume)
            .item("Restart level", MenuAction::Restart)
            .item(label, action)
            .item("Quit to title", MenuAction::ShowTitle)
    }

    pub fn bottom(screen: Vec2) -> f64 {
        items_area(screen).max().y
    }

    pub fn paint(&self, painter: &mut Painter) {
        if self.shows_game {
            let (screen, theme) = (theme::begin(painter), painter.theme);
            painter.rect(theme::area(0.0, screen.y - 28.0, screen.x, 28.0), Style::flat(faded(theme.panel, 0.9)));
            return paint_hints(painter, &[("Space or click", "go on")], &[("Tap", "to go on")]);
        }
        theme::dim(painter, 200);
        let top = column_top(theme::begin(painter));
        theme::heading(painter, top - 40.0, "Paused");
    }

    pub fn paint_bar(painter: &mut Painter, score: i64) {
        let (screen, theme) = (theme::begin(painter), painter.theme);
        let (style, width) = (theme.style(17.0, theme.dim), SIDE - MARGIN);
        painter.rect(theme::area(0.0, 0.0, screen.x, Self::bottom(screen)), Style::flat(theme.panel));
        theme::label(painter, Vec2::new(MARGIN, 22.0), "Paused", style.left(), width);
        theme::label(painter, Vec2::new(screen.x - MARGIN, 22.0), Phrase::verbatim(score), style.right(), width);
    }
}
