//! Turns fingers into steering, buttons, taps on menus and drags.

use super::active_game::ActiveGame;
use super::context::Context;
use super::held_input::{Finger, FingerRole};
use super::input_router::InputRouter;
use super::own_screen_input::OwnScreenInput;
use crate::app::input_event::{InputEvent, Press, TouchPhase};
use crate::app::ui::theme;
use crate::app::ui::timeline::Timeline;
use crate::app::ui::touch_buttons::area_in_window;
use crate::input::{InputKind, Key};
use crate::world::{Driver, Vec2};

/// A finger that stays longer than this in a game is steering, and does not fire.
const LONGEST_TAP: f64 = 0.35;
/// These two distances are in UI units.
const TAP_SLOP: f64 = 14.0;
const SHORTEST_SWIPE: f64 = 60.0;
const MOST_FINGERS: usize = 16;
const CLICK: Key = Key("mouse_left");
const FIRE: Key = Key("fire");

pub struct TouchRouter<'a> {
    pub ctx: &'a mut Context,
    pub active: &'a mut ActiveGame,
}

impl TouchRouter<'_> {
    pub fn touch(&mut self, id: i64, phase: TouchPhase, at: Vec2) {
        let known = self.ctx.held_input.fingers.iter().position(|finger| finger.id == id);
        match (phase, known) {
            (TouchPhase::Start, None) if self.ctx.held_input.fingers.len() < MOST_FINGERS => {
                let role = self.role_at(at);
                self.ctx.held_input.fingers.push(Finger { id, role, start: at, age: 0.0 });
                self.follow(role, at);
                self.hold(role, true);
            }
            (TouchPhase::Move, Some(index)) => self.follow(self.ctx.held_input.fingers[index].role, at),
            (TouchPhase::End | TouchPhase::Cancel, Some(index)) => {
                let finger = self.ctx.held_input.fingers.remove(index);
                self.hold(finger.role, false);
                if phase == TouchPhase::End {
                    self.lift(finger, at);
                }
            }
            _ => {}
        }
    }

    /// Takes a press or a release of a button that the host shows.
    pub fn button(&mut self, action: Key, player: u8, is_down: bool) {
        self.hold(self.button_role(action, player), is_down);
    }

    fn button_role(&self, action: Key, player: u8) -> FingerRole {
        let players = self.active.local_players();
        let player = player.clamp(1, players);
        FingerRole::Hold(player, action.first_of(player, players), action)
    }

    fn role_at(&mut self, at: Vec2) -> FingerRole {
        let viewport = self.ctx.viewport();
        let is_on_timeline = self.active.shows_timeline(&self.ctx.launch) && Timeline::is_under(at, viewport);
        let is_on_slider = OwnScreenInput { ctx: self.ctx, active: self.active }.has_slider_at(at);
        if self.active.screen.editor().is_some() || is_on_timeline || is_on_slider {
            return FingerRole::Drag;
        } else if !self.active.takes_input(&self.ctx.launch) {
            return FingerRole::Menu;
        }
        let (sim, point) = (self.active.game().sim(), self.active.view(viewport.size).locate(at));
        let is_hit = |area| theme::holds(area_in_window(area, sim.camera.view, viewport), at);
        if let Some(button) = self.active.touch_buttons().iter().rfind(|button| button.area.is_some_and(is_hit)) {
            return self.button_role(button.action, button.player);
        }
        // A finger goes to the nearest paddle of a player. Its distance from the paddle's track counts most.
        let paddles = sim.world.paddles().filter_map(|(_, paddle)| {
            let (Driver::Player(player), offset) = (paddle.driver, (paddle.position - point).abs()) else {
                return None;
            };
            let along = paddle.side.along();
            (player <= self.active.local_players()).then_some((offset[1 - along] + offset[along] / 4.0, player))
        });
        let player = paddles.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(1, |(_, player)| player);
        let is_steered = self.ctx.held_input.fingers.iter().any(|finger| finger.role == FingerRole::Steer(player));
        if is_steered { FingerRole::Hold(player, CLICK, FIRE) } else { FingerRole::Steer(player) }
    }

    fn follow(&mut self, role: FingerRole, at: Vec2) {
        match role {
            FingerRole::Steer(player) => self.router().send_point(player, at),
            FingerRole::Drag => self.router().move_pointer(at),
            FingerRole::Hold(..) | FingerRole::Menu => {}
        }
    }

    fn hold(&mut self, role: FingerRole, is_down: bool) {
        match role {
            FingerRole::Hold(player, key, action) if is_down => {
                self.router().send(InputKind::Press(key, Some(action)).by(player))
            }
            FingerRole::Hold(player, key, _) => self.router().send(InputKind::Release(key).by(player)),
            FingerRole::Drag if is_down => {
                self.router().route(InputEvent::Down(Press { is_touch: true, ..Press::of(CLICK.0) }), true)
            }
            FingerRole::Drag => self.router().route(InputEvent::Up(CLICK.0), true),
            FingerRole::Steer(_) | FingerRole::Menu => {}
        }
    }

    fn lift(&mut self, finger: Finger, at: Vec2) {
        let moved = (at - finger.start) / theme::view(self.ctx.viewport()).scale;
        let is_tap = moved.length() < TAP_SLOP;
        let tapped = match finger.role {
            FingerRole::Steer(player) if is_tap && finger.age < LONGEST_TAP => FingerRole::Hold(player, CLICK, FIRE),
            FingerRole::Menu if is_tap && !self.active.takes_input(&self.ctx.launch) => FingerRole::Drag,
            FingerRole::Menu if moved.length() > SHORTEST_SWIPE => {
                let along = if moved.x.abs() > moved.y.abs() { moved.x } else { moved.y };
                return self.router().route(InputEvent::Wheel(along.signum() as isize), true);
            }
            _ => return,
        };
        self.follow(tapped, at);
        self.hold(tapped, true);
        self.hold(tapped, false);
    }

    fn router(&mut self) -> InputRouter<'_> {
        InputRouter { ctx: self.ctx, active: self.active }
    }
}
