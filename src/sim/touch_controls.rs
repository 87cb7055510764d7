//! Tells which touch buttons are in force, and what hints call them.

use std::rc::Rc;

use super::state::Sim;
use super::touch::TouchButton;
use crate::input::ACTIONS;
use crate::world::Driver;

impl Sim {
    /// Returns the buttons of the players in play. Without its own, a game in which no finger has a paddle to steer
    /// gets one for each action.
    pub fn touch_buttons(&self) -> Vec<TouchButton> {
        let has_paddle = self.level().settings.paddle.present
            || self.world.paddles().any(|(_, paddle)| matches!(paddle.driver, Driver::Player(_)));
        match &self.program.touch {
            Some(own) => own.iter().filter(|button| button.player <= self.controls.players).cloned().collect(),
            None if has_paddle => Vec::new(),
            None => ACTIONS.map(|action| TouchButton::new(action, 1, None, None)).into(),
        }
    }

    /// Returns what a hint calls an action on a touch screen.
    pub fn touch_hint(&self, action: &str, player: u8) -> Rc<str> {
        let button = self.touch_buttons().into_iter().find(|it| (it.action.0, it.player) == (action, player));
        match button {
            Some(button) => button.label.unwrap_or("Touch".into()),
            None if action == "fire" => "Tap".into(),
            None => "Drag".into(),
        }
    }
}
