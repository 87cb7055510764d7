//! The screen at the end of a game.

use super::action::{MenuAction, MenuContext};
use crate::app::launch::Launch;
use crate::app::ui::hints::paint_hints;
use crate::app::ui::theme::{BAD, GOOD, SMALL_TEXT, TARGET};
use crate::app::ui::timeline::clock_of;
use crate::app::ui::{Menu, theme};
use crate::language::Phrase;
use crate::play::Session;
use crate::render::{Painter, Theme, faded};
use crate::sim::Status;
use crate::world::Vec2;

/// The end of a game ignores keys for this many seconds, since the player may still be pressing fire.
pub const GRACE: f64 = 0.5;

#[derive(Default)]
pub struct GameOver {
    pub cursor: usize,
}

/// Returns the height of what `paint_result` paints.
pub(super) fn result_height(screen: Vec2) -> f64 {
    if theme::is_low(screen) { 112.0 } else { 176.0 }
}

/// Paints the verdict, the score and how far the game has come, from `top` down.
pub(super) fn paint_result(painter: &mut Painter, session: &Session, top: f64, alpha: f64) {
    let (sim, theme) = (session.game.sim(), painter.theme);
    let scale = result_height(theme::begin(painter)) / 176.0;
    let (verdict, color) = if sim.status == Status::Won { ("You win", GOOD) } else { ("Game over", BAD) };
    let color = if theme.accent == Theme::DEFAULT.accent { color } else { theme.accent };
    let style = |size: f64, color| theme.style(size, faded(color, alpha));
    theme::line(painter, top + 46.0 * scale, sim.headline.as_deref().unwrap_or(verdict), style(58.0 * scale, color));
    theme::line(painter, top + 114.0 * scale, Phrase::verbatim(sim.score), style(38.0 * scale, theme.text));
    let (number, count) = ((sim.stage.index + 1).min(sim.stage.count), sim.stage.count);
    let level =
        (count > 1).then(|| Phrase::from("Level {level} of {count}").with("level", number).with("count", count));
    let difficulty = sim.program.offers("difficulty").then(|| sim.difficulty.name().into());
    let parts = [level, difficulty, Some(Phrase::verbatim(clock_of(sim.tick)))];
    let parts: Vec<_> = parts.into_iter().flatten().map(|part| painter.words(&part)).collect();
    theme::line(painter, top + 158.0 * scale, Phrase::verbatim(parts.join("  ·  ")), style(SMALL_TEXT, theme.dim));
}

/// Returns the top of the screen's content, and that of its menu.
fn layout(screen: Vec2) -> [f64; 2] {
    let header = result_height(screen) + if screen.x < 520.0 { 48.0 } else { 28.0 };
    let top = theme::centered_top(screen, header + 3.0 * TARGET + 28.0);
    [top, top + header]
}

impl GameOver {
    pub fn menu(context: &MenuContext) -> Menu<MenuAction> {
        let mut menu = Menu::column(context.screen, [layout(context.screen)[1], context.screen.y - 26.0], 260.0);
        if context.launch.is_guest {
            return menu.item("Players", MenuAction::ShowOnline);
        }
        menu = menu.item("Play again", MenuAction::Play);
        if context.session.game.program().offers("scores") {
            menu = menu.item("High scores", MenuAction::ShowScores);
        }
        menu.item("Title", MenuAction::ShowTitle)
    }

    pub fn paint(painter: &mut Painter, session: &Session, alpha: f64, launch: &Launch) {
        theme::dim(painter, (alpha.min(1.0) * 215.0) as u8);
        let screen = theme::begin(painter);
        let [top, _] = layout(screen);
        paint_result(painter, session, top, alpha);
        if !session.is_fair && !launch.is_guest {
            let style = painter.theme.style(SMALL_TEXT, faded(painter.theme.dim, alpha));
            let unfair = "A run that was rewound, edited or helped sets no high score";
            theme::paragraph(painter, top + result_height(screen) + 2.0, unfair, style);
        }
        if launch.may_rewind(&session.game.program()) {
            paint_hints(painter, &[("Backspace", "rewind and try again")], &[("Hold Rewind", "to try again")]);
        }
    }
}
