//! Sends each signal to whatever is listening: a tool, a menu or the game.

use super::screen::Screen;
use super::state::Sitting;
use crate::app::designer::{ConsoleRequest, Inspector};
use crate::app::signal::{Press, Signal};
use crate::input::{Input, Key, player_of_pad};
use crate::problem::Problem;
use crate::world::Vec2;

impl Sitting<'_> {
    /// `is_news` is what `Hands::note` has made of it.
    pub fn take_signal(&mut self, signal: Signal, is_news: bool) {
        match signal {
            Signal::Down(press) => self.key_down(&press),
            Signal::Up(key) => self.key_up(0, key),
            Signal::PadUp(pad, key) => self.key_up(pad, key),
            Signal::Wheel(notches) => self.wheel(notches),
            _ if !is_news => {}
            Signal::Pointer(at) => self.pointer_moved(at),
            Signal::Stick { .. } if self.run.screen.is_looping() => self.resume(),
            Signal::Stick { pad, axis, amount } => {
                self.send(Input::stick(player_of_pad(pad, self.run.game().players()), axis, amount))
            }
            Signal::Focus(true) if self.run.screen.pause().is_some_and(|pause| pause.resumes_on_focus) => self.resume(),
            Signal::Focus(false) => {
                self.end_rewind();
                // A loop goes on while the designer is in their editor.
                if !self.desk.launch.is_automatic() && !self.run.screen.is_looping() {
                    self.pause();
                }
            }
            Signal::Dropped(path) => self.take_drop(&path),
            Signal::Focus(true) | Signal::Composing(_) => {}
        }
    }

    fn send(&mut self, input: Input) {
        if self.is_in_hand() {
            self.run.inputs.pop_if(|last| matches!((input, *last), (Input::Point(..), Input::Point(..))));
            self.run.inputs.push(input);
        }
    }

    fn wheel(&mut self, up: isize) {
        match &mut self.run.screen {
            Screen::Game { has_console: true, .. } => self.desk.console.scroll(3 * up),
            Screen::Editing(editor) => editor.wheel(up),
            Screen::Levels(picker) => picker.turn_page(-up),
            Screen::Shelf(shelf) => shelf.turn_page(-up),
            _ => {}
        }
    }

    fn pointer_moved(&mut self, at: Vec2) {
        if let Some(editor) = self.run.screen.editor() {
            editor.point(at, self.desk.window);
        } else if self.run.screen.is_playing() && self.run.screen.cards().is_none() && self.desk.inspector.is_none() {
            self.desk.hands.steers_by_mouse = true;
            self.send_pointer();
        } else {
            self.hover();
        }
    }

    fn send_pointer(&mut self) {
        if let Some(pixel) = self.desk.hands.pointer {
            let at = (self.view().locate(pixel) * 4.0).round() / 4.0;
            self.send(Input::Point(at.x, at.y));
        }
    }

    fn key_up(&mut self, pad: u8, name: &'static str) {
        let player = player_of_pad(pad, self.run.game().players());
        Key::named(name).into_iter().for_each(|key| self.send(Input::release(player, key)));
        self.run.screen.editor().into_iter().for_each(|editor| editor.release(name));
        if matches!(&self.run.screen, Screen::Rewinding(rewind) if rewind.key() == name) {
            self.end_rewind();
        }
    }

    fn key_down(&mut self, press: &Press) {
        match &mut self.run.screen {
            Screen::Game { has_console: true, .. } => self.type_in_console(press),
            Screen::Editing(editor) => {
                // A click does not say what is held with it.
                let shift = press.shift || self.desk.hands.keys.iter().any(|(_, key)| key.0 == "shift");
                let request = editor.press(
                    &Press { shift, ..press.clone() },
                    self.desk.hands.pointer.unwrap_or_default(),
                    self.desk.window,
                    &self.run.session.game,
                );
                request.into_iter().for_each(|request| self.serve_editor(request));
            }
            _ if press.key == "f3" => self.take_offer(),
            Screen::Naming(naming) if press.key == "backspace" && !naming.has_begun() => self.begin_rewind(-1.0),
            Screen::Game { .. } | Screen::Rewinding(_) => match Key::named(press.key) {
                _ if self.use_tool(press) => {}
                Ok(Key("mouse_left")) if self.click_tools() => {}
                // These lead to other windows.
                Ok(Key("alt" | "ctrl" | "shift" | "tab")) | Err(_) if self.run.screen.is_looping() => {}
                Ok(key) if self.run.screen.is_looping() => {
                    self.resume();
                    self.press_in_game(press.pad, key);
                }
                _ if !self.run.screen.is_playing() || self.run.screen.cards().is_some() => self.press_in_menu(press),
                Ok(key) if !press.is_repeat => self.press_in_game(press.pad, key),
                _ => {}
            },
            _ => self.press_in_menu(press),
        }
    }

    fn press_in_game(&mut self, pad: u8, key: Key) {
        let (player, action) = self.desk.profile.settings.data.use_of(key, pad, self.run.game().players());
        if key.0.starts_with("mouse_") && self.desk.inspector.is_none() {
            self.send_pointer();
        }
        self.desk.hands.steers_by_mouse &= player > 1 || !matches!(action, Some(Key("left" | "right")));
        self.send(Input::press(player, key, action));
    }

    /// The keys that belong to the engine. Returns whether this was one.
    fn use_tool(&mut self, press: &Press) -> bool {
        let stage = self.run.game().sim().stage.clone();
        match press.meant(&[(".", ".")]) {
            key if self.desk.launch.lacks_tools && !["escape", "p", "backspace"].contains(&key) => return false,
            "." if self.run.screen.pause().is_some() && self.run.session.has_future() => {
                self.run.fault = None;
                self.tick_again();
            }
            "." if self.run.screen.pause().is_some() => {
                self.run.fault = None;
                self.match_hands();
                self.tick();
            }
            _ if press.is_repeat => return false,
            "escape" | "p" if self.run.screen.is_looping() => self.switch_loop(),
            "f6" => self.switch_loop(),
            "escape" | "p" if self.run.screen.is_playing() => self.pause(),
            "escape" | "p" if self.run.screen.is_halted() => self.resume(),
            "backspace" if matches!(self.run.screen, Screen::Rewinding(_)) => {}
            "backspace" => self.begin_rewind(if press.shift { 1.0 } else { -1.0 }),
            "`" | "f4" => {
                self.end_rewind();
                self.set_console(true);
            }
            "f1" => {
                self.desk.inspector = self.desk.inspector.is_none().then(Inspector::default);
                Inspector::stop(&mut self.run.session.game);
            }
            "f2" => self.open_editor(),
            "f5" => self.go_to(stage.index),
            "pageup" => self.go_to((stage.index + stage.count - 1) % stage.count),
            "pagedown" => self.go_to(stage.next() % stage.count),
            _ => return false,
        }
        true
    }

    fn set_console(&mut self, is_open: bool) {
        if let Screen::Game { has_console, .. } = &mut self.run.screen {
            *has_console = is_open;
        }
    }

    fn type_in_console(&mut self, press: &Press) {
        match self.desk.console.press(press, self.run.game()) {
            Some(ConsoleRequest::Evaluate(line)) => {
                let worded = |problem: Problem| {
                    if problem.file == "console" { problem.message.clone() } else { problem.to_string() }
                };
                let answer = self.ask(&line).map_err(worded);
                self.refresh();
                self.desk.console.answer(answer);
            }
            Some(ConsoleRequest::Close) => {
                self.set_console(false);
                if self.run.screen.is_playing() {
                    self.resume();
                }
            }
            None => {}
        }
    }
}
