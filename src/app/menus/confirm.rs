//! Asks for confirmation before a new game replaces a permadeath run, which cannot be recovered.

use super::action::{MenuAction, MenuContext};
use super::game_over::line;
use crate::app::ui::theme::{DIM, TEXT};
use crate::app::ui::{Arrangement, Menu, theme};
use crate::render::{Painter, TextStyle};

pub struct ConfirmPage {
    pub cursor: usize,
    /// The level at which the new game would begin, counted from 0. `None` means the usual first level.
    pub level: Option<usize>,
}

impl ConfirmPage {
    pub fn menu(&self, menu_context: &MenuContext) -> Menu<MenuAction> {
        Menu::new(Arrangement::Column(10.0, 300.0))
            .item(
                format!("Continue at level {}", menu_context.continued_level().unwrap_or(0) + 1),
                MenuAction::Continue,
            )
            .item("Give it up and start anew", MenuAction::ReplaceRun(self.level))
            .item("Back", MenuAction::Back)
    }

    pub fn paint(painter: &mut Painter) {
        theme::dim(painter, 215);
        line(painter, -100.0, "You have a run in progress", TextStyle::new(34.0, TEXT), 1.0);
        line(painter, -54.0, "A new game takes its place.", TextStyle::new(17.0, DIM), 1.0);
    }
}
