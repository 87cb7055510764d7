//! Turns the local player's inputs into one pad for each frame.

use std::collections::VecDeque;

use super::pad::{Pad, STEPS_PER_PIXEL, STICK_STEPS, code_of};
use crate::input::InputKind;
use crate::world::{Skill, TICKS_PER_SECOND};

/// While no frame takes them, only this many inputs keep their order.
const MOST_WAITING: usize = 256;

#[derive(Default)]
pub struct Controller {
    pad: Pad,
    waiting: VecDeque<InputKind>,
    /// The number of frames for which the answer is still held. It must not answer the choice again after a rewind.
    answer_frames: u64,
    /// The bot that plays in the player's place.
    pub bot: Option<Skill>,
}

impl Controller {
    pub fn take(&mut self, input: InputKind) {
        if self.waiting.is_empty() && !matches!(input, InputKind::Press(..) | InputKind::Release(_)) {
            return self.apply(input);
        }
        if self.waiting.len() == MOST_WAITING {
            self.waiting.pop_front().into_iter().for_each(|oldest| self.apply(oldest));
        }
        self.waiting.push_back(input);
    }

    /// Picks an option of the choice with this serial.
    pub fn answer(&mut self, serial: u64, option: u8) {
        (self.pad.answer, self.answer_frames) = ((serial as u32, option), TICKS_PER_SECOND);
    }

    pub fn has_answer(&self) -> bool {
        self.answer_frames > 0
    }

    pub fn release_all(&mut self) {
        self.waiting.clear();
        (self.pad.keys, self.pad.stick) = Default::default();
    }

    /// Returns the pad of the next frame. A key changes at most once in a frame, so that the shortest tap is seen.
    pub fn next_pad(&mut self) -> Pad {
        let mut changed = Vec::new();
        while let Some(input) = self.waiting.pop_front() {
            if let InputKind::Press(key, _) | InputKind::Release(key) = input {
                if changed.contains(&key) {
                    self.waiting.push_front(input);
                    break;
                }
                changed.push(key);
            }
            self.apply(input);
        }
        self.answer_frames = self.answer_frames.saturating_sub(1);
        if !self.has_answer() {
            self.pad.answer = Default::default();
        }
        self.bot.map_or(self.pad, Pad::of_bot)
    }

    fn apply(&mut self, input: InputKind) {
        let pad = &mut self.pad;
        let slot_of = |code| pad.keys.iter().position(|[key, _]| *key == code);
        match input {
            InputKind::Press(key, action) => {
                if let Some(slot) = slot_of(code_of(key)).or(slot_of(0)) {
                    pad.keys[slot] = [code_of(key), action.map_or(0, code_of)];
                }
            }
            InputKind::Release(key) => slot_of(code_of(key)).into_iter().for_each(|slot| pad.keys[slot] = [0; 2]),
            InputKind::Stick(axis, amount) => {
                pad.stick[usize::from(axis.min(1))] = (amount.clamp(-1.0, 1.0) * STICK_STEPS).round() as i16
            }
            InputKind::Point(x, y) => {
                pad.pointer = [x, y].map(|pixels| (pixels * STEPS_PER_PIXEL).round() as i32);
                pad.pointer_moves = pad.pointer_moves % u8::MAX + 1;
            }
            InputKind::Device(device) => pad.device = device as u8,
            _ => {}
        }
    }
}
