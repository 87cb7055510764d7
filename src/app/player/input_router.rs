//! Sends each input event to whatever is listening: a tool, a menu or the game.

use super::active_game::ActiveGame;
use super::context::Context;
use super::editor_actions::EditorActions;
use super::hot_reload::HotReload;
use super::menu_controller::MenuController;
use super::pack_switcher::PackSwitcher;
use super::playback::Playback;
use super::screen::{Page, Screen};
use super::tool_keys::ToolKeys;
use crate::app::input_event::{InputEvent, Press};
use crate::input::{Device, Input, InputKind, Key, player_of_pad};
use crate::world::Vec2;

pub struct InputRouter<'a> {
    pub ctx: &'a mut Context,
    pub active: &'a mut ActiveGame,
}

impl InputRouter<'_> {
    /// Routes an event. `is_change` is what `HeldInput::note` returned for it.
    pub fn route(&mut self, input_event: InputEvent, is_change: bool) {
        self.note_device(&input_event, is_change);
        match input_event {
            InputEvent::Down(press) => self.key_down(&press),
            InputEvent::Up(key) => self.key_up(0, key),
            InputEvent::PadUp(pad, key) => self.key_up(pad, key),
            InputEvent::Wheel(notches) => self.wheel(notches),
            _ if !is_change => {}
            InputEvent::Pointer(at) => self.pointer_moved(at),
            InputEvent::Stick { .. } if self.active.screen.is_looping() => self.playback().resume(),
            InputEvent::Stick { pad, axis, amount } => {
                self.send(InputKind::Stick(axis as u8, amount).by(player_of_pad(pad, self.active.local_players())))
            }
            InputEvent::Focus(true) if self.active.screen.pause().is_some_and(|pause| pause.resumes_on_focus) => {
                self.playback().resume()
            }
            InputEvent::Focus(false) => {
                self.active.own.is_dragged = false;
                self.playback().end_rewind();
                // A loop keeps playing while the designer is in their text editor, and so do the others online.
                if !self.ctx.launch.is_automatic() && !self.active.screen.is_looping() && !self.active.is_online() {
                    self.playback().interrupt();
                }
            }
            InputEvent::Dropped(_) if self.ctx.launch.is_guest => {}
            InputEvent::Dropped(path) => self.pack_switcher().take_drop(&path),
            InputEvent::Composing(text) => {
                if let Screen::NameEntry(name_entry) = &mut self.active.screen {
                    name_entry.composing = text;
                }
            }
            InputEvent::Text(text) => {
                if let Screen::NameEntry(name_entry) = &mut self.active.screen {
                    name_entry.set_text(&text);
                }
            }
            InputEvent::Focus(true)
            | InputEvent::Pasted(_)
            | InputEvent::Display { .. }
            | InputEvent::Touch { .. }
            | InputEvent::TouchButton { .. } => {}
        }
    }

    fn note_device(&mut self, input_event: &InputEvent, is_change: bool) {
        let (players, settings) = (self.active.local_players(), &self.ctx.persistence.profile.settings.data);
        // A page's buttons send the engine's own keys, and a phone's keyboard sends Enter. Neither ends the use of touch.
        let is_typing = self.active.screen.has_console() || matches!(self.active.screen, Screen::NameEntry(_));
        let (player, device) = match *input_event {
            InputEvent::Down(ref press) if !press.is_touch => match Key::named(press.key) {
                Ok(key) if key.is_on_pad() || !is_typing => {
                    (settings.use_of(key, press.pad, players).0, Device::ALL[key.device()])
                }
                _ => return,
            },
            InputEvent::Pointer(_) if is_change => (1, Device::Mouse),
            InputEvent::Stick { pad, amount, .. } if amount != 0.0 => (player_of_pad(pad, players), Device::Gamepad),
            _ => return,
        };
        self.ctx.held_input.use_device(player, device);
    }

    pub fn send(&mut self, input: Input) {
        if self.active.takes_input(&self.ctx.launch) {
            self.active.inputs.pop_if(|last| {
                last.player == input.player
                    && matches!((input.kind, last.kind), (InputKind::Point(..), InputKind::Point(..)))
            });
            self.active.inputs.push(input);
        }
    }

    fn wheel(&mut self, up: isize) {
        match &mut self.active.screen {
            Screen::Game { has_console: true, .. } => self.ctx.console.scroll(3 * up),
            Screen::Editing(editor) => editor.wheel(up, self.ctx.ui_pointer(), self.ctx.screen()),
            Screen::Page(Page::Levels(level_picker), _) => level_picker.turn_page(-up),
            Screen::Library(library) => library.turn_page(-up),
            _ => {}
        }
    }

    /// Moves the pointer for a finger that acts as the mouse.
    pub fn move_pointer(&mut self, at: Vec2) {
        self.ctx.held_input.pointer = Some(at);
        if !self.active.takes_input(&self.ctx.launch) {
            self.pointer_moved(at);
        }
    }

    fn pointer_moved(&mut self, at: Vec2) {
        if let Some(editor) = self.active.screen.editor() {
            editor.point(at, self.ctx.viewport());
        } else if self.active.screen.is_playing()
            && self.active.screen.cards().is_none()
            && self.ctx.inspector.is_none()
        {
            self.ctx.held_input.steers_by_mouse = true;
            self.send_pointer();
        } else {
            self.menu_controller().hover();
        }
    }

    fn send_pointer(&mut self) {
        if let Some(pixel) = self.ctx.held_input.pointer {
            self.send_point(1, pixel);
        }
    }

    pub fn send_point(&mut self, player: u8, pixel: Vec2) {
        let at = (self.active.view(self.ctx.window).locate(pixel) * 4.0).round() / 4.0;
        self.send(InputKind::Point(at.x, at.y).by(player));
    }

    fn key_up(&mut self, pad: u8, name: &'static str) {
        self.active.own.is_dragged &= name != "mouse_left";
        let player = player_of_pad(pad, self.active.local_players());
        if let Ok(key) = Key::named(name) {
            self.send(InputKind::Release(key).by(player));
        }
        if let Some(editor) = self.active.screen.editor() {
            editor.release(name);
        }
        if matches!(&self.active.screen, Screen::Rewinding(rewind) if rewind.key() == name) {
            self.playback().end_rewind();
        }
    }

    fn key_down(&mut self, press: &Press) {
        match &mut self.active.screen {
            Screen::Game { has_console: true, .. } => self.tool_keys().type_in_console(press),
            Screen::Editing(editor) => {
                // A mouse click does not carry the state of Shift.
                let shift = press.shift || self.ctx.held_input.keys.iter().any(|(_, key)| key.0 == "shift");
                let request = editor.press(
                    &Press { shift, ..press.clone() },
                    self.ctx.held_input.pointer.unwrap_or_default(),
                    self.ctx.viewport(),
                    &self.active.session.game,
                );
                if let Some(request) = request {
                    self.editor_actions().handle_request(request);
                }
            }
            _ if press.key == "f3" && !self.ctx.launch.lacks_tools && !self.ctx.launch.is_guest => {
                self.hot_reload().go_to_saved_level()
            }
            Screen::Game { .. } | Screen::Rewinding(_) => match Key::named(press.key) {
                _ if self.tool_keys().use_tool(press) => {}
                Ok(Key("mouse_left")) if self.tool_keys().click_tools() => {}
                // These keys are used to switch windows, so they do not end the loop.
                Ok(Key("alt" | "ctrl" | "shift" | "tab")) | Err(_) if self.active.screen.is_looping() => {}
                Ok(key) if self.active.screen.is_looping() => {
                    self.playback().resume();
                    self.press_in_game(press.pad, key);
                }
                _ if !self.active.screen.is_playing() || self.active.screen.cards().is_some() => {
                    self.menu_controller().press_in_menu(press)
                }
                Ok(key) if !press.is_repeat => self.press_in_game(press.pad, key),
                _ => {}
            },
            _ => self.menu_controller().press_in_menu(press),
        }
    }

    fn press_in_game(&mut self, pad: u8, key: Key) {
        let (player, action) = self.ctx.persistence.profile.settings.data.use_of(key, pad, self.active.local_players());
        if key.0.starts_with("mouse_") && self.ctx.inspector.is_none() {
            self.send_pointer();
        }
        self.ctx.held_input.steers_by_mouse &= player > 1 || !matches!(action, Some(Key("left" | "right")));
        self.send(InputKind::Press(key, action).by(player));
    }

    fn playback(&mut self) -> Playback<'_> {
        Playback { ctx: self.ctx, active: self.active }
    }

    fn pack_switcher(&mut self) -> PackSwitcher<'_> {
        PackSwitcher { ctx: self.ctx, active: self.active }
    }

    fn menu_controller(&mut self) -> MenuController<'_> {
        MenuController { ctx: self.ctx, active: self.active }
    }

    fn tool_keys(&mut self) -> ToolKeys<'_> {
        ToolKeys { ctx: self.ctx, active: self.active }
    }

    fn editor_actions(&mut self) -> EditorActions<'_> {
        EditorActions { ctx: self.ctx, active: self.active }
    }

    fn hot_reload(&mut self) -> HotReload<'_> {
        HotReload { ctx: self.ctx, active: self.active }
    }
}
