//! The page that shows a game's credits.

use super::action::{MenuAction, MenuContext};
use crate::app::ui::theme::{MARGIN, SMALL_TEXT, TARGET};
use crate::app::ui::{Menu, theme};
use crate::language::Phrase;
use crate::render::Painter;
use crate::world::Vec2;

const HEADER: f64 = 56.0;
const ROW: f64 = 36.0;

#[derive(Default)]
pub struct CreditsPage {
    pub cursor: usize,
    /// How often the page has been turned.
    pub turns: usize,
}

/// Returns the top of the page, the number of its rows and the number of pages. The engine's own line is the last.
fn layout(context: &MenuContext) -> (f64, usize, usize) {
    let lines = context.session.game.program().credits.len() + 1;
    let rows = (((context.screen.y - HEADER - TARGET - MARGIN) / ROW) as usize).clamp(1, lines);
    (theme::centered_top(context.screen, HEADER + rows as f64 * ROW + TARGET + MARGIN), rows, lines.div_ceil(rows))
}

impl CreditsPage {
    pub fn menu(context: &MenuContext) -> Menu<MenuAction> {
        let (top, rows, pages) = layout(context);
        let area = theme::area(MARGIN, top + HEADER + rows as f64 * ROW + 8.0, context.screen.x - 2.0 * MARGIN, TARGET);
        let menu = Menu::row(area, 160.0).item("Back", MenuAction::Back).item("Licences", MenuAction::ShowLicenses);
        if pages > 1 { menu.item(Phrase::verbatim("▶"), MenuAction::TurnCreditsPage) } else { menu }
    }

    pub fn paint(&self, painter: &mut Painter, context: &MenuContext) {
        theme::dim(painter, 235);
        let ((top, rows, pages), theme, program) = (layout(context), painter.theme, context.session.game.program());
        theme::heading(painter, top + HEADER / 2.0, "Credits");
        let own = program.credits.iter().map(|line| (line.clone().into(), theme.style(17.0, theme.text)));
        let lines = own.chain([(Phrase::from("Made with Hotbrick"), theme.style(SMALL_TEXT, theme.dim))]);
        for (row, (line, style)) in lines.skip(self.turns % pages * rows).take(rows).enumerate() {
            let at = Vec2::new(context.screen.x / 2.0, top + HEADER + ROW * (row as f64 + 0.5));
            theme::row_label(painter, at, &line, style, context.screen.x - 2.0 * MARGIN);
        }
    }
}
