//! Shows the table of high scores.

use super::action::MenuAction;
use crate::app::stored::Score;
use crate::app::ui::theme::{ACCENT, DIM, EDGE, TEXT};
use crate::app::ui::{Arrangement, Menu, theme};
use crate::problem::shortened;
use crate::render::{Painter, Style, TextStyle, faded};
use crate::world::{Rect, Vec2};

pub struct ScoresPage {
    pub cursor: usize,
    /// The entry to highlight.
    pub newest: Option<Score>,
}

impl ScoresPage {
    pub fn menu() -> Menu<MenuAction> {
        Menu::new(Arrangement::Column(230.0, 200.0)).item("Back", MenuAction::Back)
    }

    pub fn paint(&self, painter: &mut Painter, scores: &[Score]) {
        theme::dim(painter, 235);
        theme::heading(painter, 220.0, "High scores");
        let middle = theme::begin(painter) / 2.0;
        if scores.is_empty() {
            painter.text(middle, "None yet", TextStyle::new(17.0, DIM));
        }
        for (place, score) in scores.iter().enumerate() {
            let at = |x: f64| middle + Vec2::new(x, 35.0 * place as f64 - 150.0);
            let style = TextStyle::new(17.0, if self.newest.as_ref() == Some(score) { ACCENT } else { TEXT });
            let small = TextStyle::new(13.0, DIM);
            painter.rect(Rect::new(at(0.0), Vec2::new(620.0, 31.0)), Style::flat(faded(EDGE, 0.25)).radius(6.0));
            painter.text(at(-274.0), &(place + 1).to_string(), TextStyle { color: DIM, ..style.right() });
            painter.text_within(at(-254.0), &score.name, style.left(), 190.0);
            painter.text_within(at(60.0), &score.score.to_string(), style.right(), 110.0);
            painter.text_within(at(86.0), &shortened(&score.level, 24), small.left(), 140.0);
            painter.text(at(296.0), score.difficulty.name(), small.right());
        }
    }
}
