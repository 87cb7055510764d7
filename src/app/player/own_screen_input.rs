//! Moves the focus on a pack's own screen, and works its controls, for keys, gamepads, the mouse and fingers.

use super::active_game::ActiveGame;
use super::context::Context;
use super::own_screen_runner::OwnScreenRunner;
use crate::app::input_event::Press;
use crate::app::ui::Nav;
use crate::app::ui::theme::TARGET;
use crate::input::player_of_pad;
use crate::output::Control;
use crate::render::{View, slider_track};
use crate::script::screen::Gesture;
use crate::world::Vec2;

const SLIDER_STEP: f64 = 0.1;

pub struct OwnScreenInput<'a> {
    pub ctx: &'a mut Context,
    pub active: &'a mut ActiveGame,
}

impl OwnScreenInput<'_> {
    fn view(&self) -> View {
        View::in_window(self.active.game().sim().camera.view, self.ctx.window)
    }

    fn pointer(&self) -> Vec2 {
        self.view().locate(self.ctx.held_input.pointer.unwrap_or_default())
    }

    fn under(&self, point: Vec2) -> Option<(usize, &Control)> {
        let viewport = self.ctx.viewport();
        self.active
            .own
            .under(point, if viewport.is_touch { TARGET * viewport.density / self.view().scale } else { 0.0 })
    }

    pub fn has_slider_at(&self, pixel: Vec2) -> bool {
        self.under(self.view().locate(pixel)).is_some_and(|(_, control)| control.value.is_some())
    }

    /// Follows the pointer, and returns whether it is on a control.
    pub fn hover(&mut self) -> bool {
        if self.active.own.is_dragged {
            self.drag();
            return true;
        }
        let under = self.under(self.pointer()).map(|(index, _)| index);
        under.map(|index| self.active.own.focus = index).is_some()
    }

    fn drag(&mut self) {
        if let Some([from, to]) = self.active.own.focused().filter(|it| it.value.is_some()).map(slider_track) {
            self.act(Gesture::Slide((self.pointer().x - from) / (to - from).max(1e-9)), 0);
        }
    }

    fn act(&mut self, gesture: Gesture, pad: u8) {
        let player = player_of_pad(pad, self.active.game().players());
        OwnScreenRunner { ctx: self.ctx, active: self.active }.run(Some(gesture), player);
    }

    /// Takes a key, and its meaning if it has one other than Back.
    pub fn press(&mut self, press: &Press, nav: Option<Nav>) {
        let is_click = press.key == "mouse_left";
        if is_click && !self.hover() {
            return;
        }
        let Some(control) = self.active.own.focused().cloned() else { return };
        let target = match (nav, control.value) {
            // A click on a slider's text must not set it to nothing.
            (_, Some(_)) if is_click => {
                self.active.own.is_dragged = self.pointer().x >= slider_track(&control)[0] - control.area.half.y;
                self.hover();
                return;
            }
            (Some(nav @ (Nav::Left | Nav::Right)), Some(_)) => {
                self.act(Gesture::Step(if nav == Nav::Left { -SLIDER_STEP } else { SLIDER_STEP }), press.pad);
                return self.ctx.play_menu_sound(nav, self.active);
            }
            (Some(Nav::Choose), Some(_)) => return,
            _ if is_click || nav == Some(Nav::Choose) => {
                self.ctx.play_menu_sound(Nav::Choose, self.active);
                return self.act(Gesture::Press, press.pad);
            }
            (Some(nav), _) => self.active.own.neighbor(nav),
            (None, _) if press.key == "tab" => self.active.own.next(!press.shift),
            (None, _) => None,
        };
        if let Some(index) = target.filter(|index| *index != self.active.own.focus) {
            self.active.own.focus = index;
            self.ctx.play_menu_sound(Nav::Down, self.active);
        }
    }
}
