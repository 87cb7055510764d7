//! Lets the player enter a name for a high score.

use super::game_over::{GameOver, line};
use crate::app::input_event::Press;
use crate::app::stored::{Profile, Score};
use crate::app::ui::theme;
use crate::app::ui::theme::{ACCENT, DIM, TEXT};
use crate::play::Session;
use crate::render::{Painter, TextStyle};
use crate::world::{Rect, Vec2};

const LONGEST_NAME: usize = 14;
/// The characters that a gamepad can spell a name with.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

pub struct NameEntry {
    /// The score to name. It is already in the table, under the last name that was entered.
    score: Score,
    /// The name typed so far, or `None` before the first key.
    typed: Option<String>,
}

impl NameEntry {
    /// The position at which an input method shows its candidates, relative to the middle of the screen.
    pub const CARET: Vec2 = Vec2::new(-160.0, 120.0);

    pub fn new(score: Score) -> Self {
        Self { score, typed: None }
    }

    /// Whether the player has pressed a key for the name. Until then, Backspace rewinds the game.
    pub fn has_begun(&self) -> bool {
        self.typed.is_some()
    }

    /// Edits the name with a key, and returns whether the name is finished.
    pub fn press(&mut self, press: &Press) -> bool {
        let name = self.typed.get_or_insert_default();
        match press.editing_key() {
            "return" | "escape" | "pad_a" | "mouse_left" => return true,
            "backspace" | "left" | "pad_left" | "stick_left" | "pad_b" => _ = name.pop(),
            "right" | "pad_right" | "stick_right" => name.push('A'),
            "up" | "pad_up" | "down" | "pad_down" => {
                let step = if press.key.ends_with("up") { 1 } else { LETTERS.len() - 1 };
                let next = name.pop().and_then(|last| LETTERS.find(last)).map_or(0, |at| (at + step) % LETTERS.len());
                name.push_str(&LETTERS[next..=next]);
            }
            _ => name.push_str(&press.text),
        }
        *name = name.trim_start().chars().take(LONGEST_NAME).collect();
        false
    }

    /// Gives the score the name that has been typed so far, and returns it.
    pub fn keep(&mut self, profile: &mut Profile) -> Score {
        if let Some(name) = self.typed.as_deref().map(str::trim).filter(|name| !name.is_empty()) {
            profile.rename_score(&mut self.score, name);
        }
        self.score.clone()
    }

    pub fn paint(&self, painter: &mut Painter, session: &Session, composing: &str, alpha: f64) {
        GameOver::paint(painter, session, alpha, !self.has_begun());
        line(painter, 44.0, "A high score! Your name:", TextStyle::new(18.0, ACCENT), alpha);
        let middle = theme::begin(painter) / 2.0;
        let rect = Rect::new(middle + Vec2::Y * 96.0, Vec2::new(340.0, 46.0));
        theme::panel(painter, rect, ACCENT);
        let typed = self.typed.clone().unwrap_or_default() + composing;
        let (name, color) = if typed.is_empty() { (self.score.name.clone(), DIM) } else { (typed + "_", TEXT) };
        painter.text_within(rect.center, &name, TextStyle::new(22.0, color), 320.0);
        theme::hints(
            painter,
            middle + Vec2::Y * 144.0,
            &[("Type", "or use"), ("↑ ↓ ← →", "to spell"), ("Enter", "done")],
        );
    }
}
