//! The page that shows the table of high scores.

use super::action::{MenuAction, MenuContext};
use crate::app::stored::Score;
use crate::app::ui::theme::{MARGIN, SMALL_TEXT, TARGET};
use crate::app::ui::{Menu, theme};
use crate::language::{Phrase, Value};
use crate::render::{Painter, Style, faded};
use crate::world::{Rect, Vec2};

const ROWS: f64 = 10.0;

pub struct ScoresPage {
    pub cursor: usize,
    /// The entry to highlight.
    pub newest: Option<Score>,
}

/// Returns the top of the page, the height of its heading and that of a row.
fn layout(screen: Vec2) -> (f64, f64, f64) {
    let header = if theme::is_low(screen) { 38.0 } else { 64.0 };
    let row = ((screen.y - header - TARGET - 4.0) / ROWS).min(35.0);
    (theme::centered_top(screen, header + ROWS * row + TARGET + 4.0), header, row)
}

impl ScoresPage {
    pub fn menu(screen: Vec2) -> Menu<MenuAction> {
        let (top, header, row) = layout(screen);
        Menu::column(screen, [top + header + ROWS * row + 2.0, screen.y], 200.0).item("Back", MenuAction::Back)
    }

    pub fn paint(&self, painter: &mut Painter, context: &MenuContext) {
        let (scores, options) = (context.scores(), context.options_line(&painter.translator));
        theme::dim(painter, 235);
        let (screen, theme) = (theme::begin(painter), painter.theme);
        let ((top, header, row), width) = (layout(screen), (screen.x - 2.0 * MARGIN).min(660.0));
        if options.is_empty() {
            theme::heading(painter, top + header / 2.0, "High scores");
        } else {
            theme::line(painter, top + 0.28 * header, "High scores", theme.style(0.42 * header, theme.text));
            let at = Vec2::new(screen.x / 2.0, top + 0.76 * header);
            theme::label(painter, at, Phrase::verbatim(options), theme.style(SMALL_TEXT, theme.dim), width);
        }
        if scores.is_empty() {
            theme::line(painter, screen.y / 2.0, "None yet", theme.style(17.0, theme.dim));
        }
        // A narrow screen leaves out the level and the difficulty.
        let details = if width >= 600.0 { 270.0 } else { 0.0 };
        for (place, score) in scores.iter().enumerate() {
            let at = |x: f64| Vec2::new((screen.x - width) / 2.0 + x, top + header + row * (place as f64 + 0.5));
            let color = if self.newest.as_ref() == Some(score) { theme.accent } else { theme.text };
            let (style, small) =
                (theme.style(if row < 28.0 { 15.0 } else { 17.0 }, color), theme.style(SMALL_TEXT, theme.dim));
            let stripe = Rect::new(at(width / 2.0), Vec2::new(width, row - 3.0));
            painter.rect(stripe, Style::flat(faded(theme.edge(), 0.25)).radius(theme.radius));
            let score_end = width - details - 12.0;
            theme::label(painter, at(34.0), Phrase::verbatim(place + 1), small.right(), 30.0);
            theme::label(painter, at(48.0), Phrase::verbatim(&score.name), style.left(), score_end - 168.0);
            theme::label(painter, at(score_end), Phrase::verbatim(score.score), style.right(), 112.0);
            if details > 0.0 {
                let is_number = score.level.parse::<u32>().is_ok();
                let level = Phrase::from(if is_number { "Level {level}" } else { "{level}" })
                    .with_value("level", Value::Translated(score.level.as_str().into()));
                theme::label(painter, at(score_end + 24.0), level, small.left(), 166.0);
                theme::label(painter, at(width - 12.0), score.difficulty.name(), small.right(), 72.0);
            }
        }
    }
}
