//! Asks before an action that cannot be taken back.

use super::action::{MenuAction, MenuContext};
use crate::app::ui::theme::TARGET;
use crate::app::ui::{Menu, theme};
use crate::language::Phrase;
use crate::render::Painter;
use crate::world::Vec2;

/// The question and its explanation take this much above the menu.
const HEADER: f64 = 124.0;

#[derive(Clone, Copy)]
pub enum Question {
    /// A new game would replace a run.
    ReplaceRun,
    Restart,
    Rewind,
}

pub struct ConfirmPage {
    pub cursor: usize,
    question: Question,
}

fn top(screen: Vec2) -> f64 {
    theme::centered_top(screen, HEADER + 3.0 * TARGET)
}

impl ConfirmPage {
    pub fn new(question: Question) -> Self {
        Self { cursor: 0, question }
    }

    pub fn menu(&self, context: &MenuContext) -> Menu<MenuAction> {
        let menu = Menu::column(context.screen, [top(context.screen) + HEADER, context.screen.y], 320.0);
        let keep_playing = |menu: Menu<_>| menu.item("Keep playing", MenuAction::Resume);
        match self.question {
            Question::ReplaceRun => {
                let number = context.continued_level().unwrap_or(0) + 1;
                menu.item(Phrase::from("Continue at level {level}").with("level", number), MenuAction::Continue)
                    .item("Give it up and start anew", MenuAction::ReplaceRun)
                    .item("Back", MenuAction::Back)
            }
            Question::Restart => keep_playing(menu).item("Restart anyway", MenuAction::RestartAnyway),
            Question::Rewind => keep_playing(menu).item("Allow rewinding", MenuAction::AllowRewind),
        }
    }

    pub fn paint(&self, painter: &mut Painter) {
        let (question, cost) = match self.question {
            Question::ReplaceRun => ("You have a run in progress", "A new game takes its place."),
            Question::Restart => ("Restart the level?", "This run can then set no high score."),
            Question::Rewind => ("Rewind?", "This run can then set no high score."),
        };
        theme::dim(painter, 235);
        let top = top(theme::begin(painter));
        theme::heading(painter, top + 34.0, question);
        theme::paragraph(painter, top + 66.0, cost, painter.theme.style(17.0, painter.theme.dim));
    }
}
