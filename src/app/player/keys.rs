//! Sends each signal to whatever is listening: a tool, a menu or the game.

use super::{Inspector, Player, Screen};
use crate::app::gfx::View;
use crate::app::signal::{Press, Signal};
use crate::script::api::input::{Input, Key};
use crate::world::Vec2;

impl Player {
    pub(super) fn take_signal(&mut self, signal: Signal) {
        match signal {
            Signal::Down(press) => self.key_down(&press),
            Signal::Up(key) => self.key_up(key),
            Signal::Pointer(at) => self.pointer_moved(at),
            Signal::Wheel(amount) => self.wheel(amount),
            Signal::Composing(text) => self.composing = text,
            Signal::Stick(amount) if amount != self.stick => {
                (self.stick, self.steers_by_mouse) = (amount, false);
                self.send(Input::Axis(amount));
            }
            Signal::Stick(_) => {}
            Signal::Focus(true) => {
                self.has_focus = Some(true);
                if self.resumes_on_focus {
                    self.resume();
                }
            }
            Signal::Focus(false) if self.has_focus.is_some() => {
                self.has_focus = Some(false);
                self.held.clear();
                self.end_rewind();
                if !self.is_automatic() {
                    self.pause();
                }
            }
            Signal::Focus(false) => {}
        }
    }

    fn send(&mut self, input: Input) {
        if self.is_running() && !self.is_backdrop && !self.is_automatic() {
            if let (Input::Point(..), Some(Input::Point(..))) = (input, self.inputs.last()) {
                self.inputs.pop();
            }
            self.inputs.push(input);
        }
    }

    fn wheel(&mut self, up: isize) {
        match (&mut self.editor, &mut self.picker) {
            _ if self.console.is_open => self.console.scroll(3 * up),
            (Some(editor), _) => editor.change_brush(-up),
            (_, Some(picker)) => picker.turn_page(-up),
            _ => {}
        }
    }

    fn pointer_moved(&mut self, at: Vec2) {
        // The first report, and the one after the pointer is placed, tell of no movement.
        if self.pointer.replace(at).is_none_or(|before| before.distance(at) < 1.0) {
            return;
        }
        if let Some(editor) = &mut self.editor {
            editor.point(at, self.window);
        } else if self.screen == Screen::Playing && self.inspector.is_none() {
            self.steers_by_mouse = true;
            self.send_pointer();
        } else {
            self.hover();
        }
    }

    fn send_pointer(&mut self) {
        if let Some(pixel) = self.pointer {
            let at = (View::in_window(self.field(), self.window).locate(pixel) * 4.0).round() / 4.0;
            self.send(Input::Point(at.x, at.y));
        }
    }

    fn key_up(&mut self, name: &'static str) {
        self.held.retain(|key| key.0 != name);
        Key::named(name).into_iter().for_each(|key| self.send(Input::Release(key)));
        self.editor.iter_mut().for_each(|editor| editor.release(name));
        if name == "backspace" {
            self.end_rewind();
        }
    }

    fn key_down(&mut self, press: &Press) {
        let key = Key::named(press.key).ok();
        self.held.extend(key.filter(|key| !self.held.contains(key)));
        match press.key {
            "f11" | "f12" if press.is_repeat => {}
            "f11" => self.profile.settings.change(|settings| settings.fullscreen = !settings.fullscreen),
            "f12" => self.wishes.screenshot = true,
            "escape" if self.session.is_none() => self.wishes.is_done = true,
            _ if self.session.is_none() => {}
            _ if self.console.is_open => self.type_in_console(press),
            _ if self.editor.is_some() => {
                let (pointer, window) = (self.pointer.unwrap_or_default(), self.window);
                let request = self.editor.as_mut().and_then(|editor| editor.press(press, pointer, window));
                request.into_iter().for_each(|request| self.serve_editor(request));
            }
            "f3" => self.take_offer(),
            "backspace" if self.screen == Screen::Naming && self.typed_name.is_none() => self.begin_rewind(),
            _ if matches!(self.screen, Screen::Playing | Screen::Paused | Screen::Over) && self.use_tool(press) => {}
            _ if self.screen != Screen::Playing => self.press_in_menu(press),
            _ => key.filter(|_| !press.is_repeat).into_iter().for_each(|key| self.press_in_game(key)),
        }
    }

    fn press_in_game(&mut self, key: Key) {
        let action = self.profile.settings.data.action_of(key);
        if key.0.starts_with("mouse_") && self.inspector.is_none() {
            self.send_pointer();
        }
        self.steers_by_mouse &= !matches!(action, Some(Key("left" | "right")));
        self.send(Input::Press(key, action));
    }

    /// The keys that belong to the engine. Returns whether this was one.
    fn use_tool(&mut self, press: &Press) -> bool {
        let Some((index, next, count)) =
            self.game().map(|game| game.vm.sim()).map(|sim| (sim.stage.index, sim.stage.next(), sim.stage.count))
        else {
            return false;
        };
        match press.meant(&[(".", ".")]) {
            "." if self.screen == Screen::Paused && self.rewind.is_none() => {
                self.fault = None;
                self.match_held_keys();
                self.tick();
            }
            _ if press.is_repeat => return false,
            "escape" | "p" if self.screen == Screen::Playing => self.pause(),
            "escape" | "p" if self.screen == Screen::Paused => self.resume(),
            "backspace" => self.begin_rewind(),
            "`" | "f4" => {
                self.end_rewind();
                self.console.is_open = true;
            }
            "f1" => {
                self.inspector = self.inspector.is_none().then(Inspector::default);
                self.session.iter_mut().for_each(|session| Inspector::stop(&mut session.game));
            }
            "f2" => self.open_editor(),
            "f5" => self.go_to(index),
            "pageup" => self.go_to((index + count - 1) % count),
            "pagedown" => self.go_to(next % count),
            _ => return false,
        }
        true
    }

    fn type_in_console(&mut self, press: &Press) {
        let Some(session) = &mut self.session else { return };
        if let Some(line) = self.console.press(press, &session.game.vm) {
            let answer = session.evaluate(&line).map_err(|problem| {
                if problem.file == "console" { problem.message.clone() } else { problem.to_string() }
            });
            self.refresh();
            self.console.answer(answer);
        }
        if !self.console.is_open && self.screen == Screen::Playing {
            self.resume();
        }
    }
}
