//! Shows the screen at the end of a game that is won or lost.

use super::action::MenuAction;
use crate::app::ui::theme::{BAD, DIM, GOOD, TEXT};
use crate::app::ui::{Arrangement, Menu, theme};
use crate::output::Drawing;
use crate::play::Session;
use crate::render::{Painter, TextStyle, faded};
use crate::sim::Status;
use crate::world::Vec2;

/// The end screen ignores keys for this many seconds, since the player may still be mashing fire.
pub const GRACE: f64 = 0.5;

#[derive(Default)]
pub struct GameOver {
    pub cursor: usize,
    /// The drawings of the pack's `on_screen`, which replace the built-in end screen.
    pub cover: Vec<Drawing>,
}

/// Paints a line of text at the distance `below` under the middle of the screen.
pub(super) fn line(painter: &mut Painter, below: f64, text: &str, style: TextStyle, alpha: f64) {
    let middle = theme::begin(painter) / 2.0;
    painter.text_within(middle + Vec2::Y * below, text, TextStyle { color: faded(style.color, alpha), ..style }, 740.0);
}

impl GameOver {
    pub fn menu(&self) -> Option<Menu<MenuAction>> {
        let menu = Menu::new(Arrangement::Column(70.0, 260.0))
            .item("Play again", MenuAction::Play)
            .item("High scores", MenuAction::ShowScores)
            .item("Title", MenuAction::ShowTitle);
        self.cover.is_empty().then_some(menu)
    }

    pub fn paint(painter: &mut Painter, session: &Session, alpha: f64, offers_rewind: bool) {
        let sim = session.game.sim();
        theme::dim(painter, (alpha.min(1.0) * 205.0) as u8);
        let (verdict, color) = if sim.status == Status::Won { ("You win", GOOD) } else { ("Game over", BAD) };
        line(
            painter,
            -130.0,
            sim.headline.as_deref().map_or(verdict, |own| own.lines().next().unwrap_or_default()),
            TextStyle::new(58.0, color),
            alpha,
        );
        line(painter, -58.0, &sim.score.to_string(), TextStyle::new(38.0, TEXT), alpha);
        let (number, count) = ((sim.stage.index + 1).min(sim.stage.count), sim.stage.count);
        let level = (count > 1).then(|| format!("Level {number} of {count}"));
        let difficulty = sim.program.offers("difficulty").then(|| sim.difficulty.name().into());
        let place =
            [level, difficulty, Some(theme::clock(sim.tick))].into_iter().flatten().collect::<Vec<_>>().join("  ·  ");
        line(painter, -16.0, &place, TextStyle::new(14.0, DIM), alpha);
        if !session.is_fair {
            let unfair = "A run that was rewound, edited or helped sets no high score";
            line(painter, 10.0, unfair, TextStyle::new(12.0, DIM), alpha);
        }
        if offers_rewind {
            let middle = theme::begin(painter) / 2.0;
            theme::hints(painter, middle + Vec2::Y * 210.0, &[("Backspace", "rewind and try again")]);
        }
    }
}
