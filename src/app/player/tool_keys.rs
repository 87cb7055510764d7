//! Handles the keys and clicks that belong to the engine's tools: pause, rewind, the console and the inspector.

use super::active_game::ActiveGame;
use super::context::Context;
use super::editor_actions::EditorActions;
use super::game_switcher::GameSwitcher;
use super::history_queries::HistoryQueries;
use super::playback::Playback;
use super::screen::{Page, Screen};
use super::time_travel::TimeTravel;
use crate::app::designer::{ConsoleRequest, Inspector, InspectorClick};
use crate::app::input_event::Press;
use crate::app::menus::OnlinePage;
use crate::app::ui::timeline::Timeline;
use crate::problem::Problem;

pub struct ToolKeys<'a> {
    pub ctx: &'a mut Context,
    pub active: &'a mut ActiveGame,
}

impl ToolKeys<'_> {
    /// Handles a key that belongs to the engine's tools, and returns whether the key was one.
    pub fn use_tool(&mut self, press: &Press) -> bool {
        let stage = self.active.game().sim().stage.clone();
        match press.logical_key(&[(".", ".")]) {
            "escape" | "p" if self.ctx.launch.is_guest && !press.is_repeat => {
                self.active.show_page(Page::Online(OnlinePage::default()))
            }
            _ if self.ctx.launch.is_guest => return false,
            key if self.ctx.launch.lacks_tools && !["escape", "p", "backspace"].contains(&key) => return false,
            "backspace" if !self.ctx.launch.may_rewind(&self.active.game().program()) => return false,
            "." if self.active.screen.pause().is_some() && self.active.session.can_redo() => {
                self.playback().uncover();
                self.active.fault = None;
                self.time_travel().tick_again();
            }
            "." if self.active.screen.pause().is_some() => {
                self.playback().uncover();
                self.active.fault = None;
                self.playback().sync_held_input();
                self.playback().tick();
            }
            _ if press.is_repeat => return false,
            "escape" | "p" if self.active.screen.is_looping() => self.time_travel().switch_loop(),
            "f6" => self.time_travel().switch_loop(),
            "escape" | "p" if self.active.screen.is_playing() => self.playback().pause(),
            "escape" | "p" if self.active.screen.is_halted() => self.playback().resume(),
            "backspace" if matches!(self.active.screen, Screen::Rewinding(_)) => {}
            "backspace" => self.time_travel().begin_rewind(if press.shift { 1.0 } else { -1.0 }),
            "`" | "f4" => {
                self.playback().end_rewind();
                self.set_console(true);
            }
            "f1" => {
                self.ctx.inspector = self.ctx.inspector.is_none().then(Inspector::default);
                Inspector::stop(&mut self.active.session.game);
                self.playback().uncover();
            }
            "f2" => self.editor_actions().open_editor(),
            "f5" => self.game_switcher().go_to(stage.index),
            "pageup" => self.game_switcher().go_to((stage.index + stage.count - 1) % stage.count),
            "pagedown" => self.game_switcher().go_to(stage.next() % stage.count),
            _ => return false,
        }
        true
    }

    /// Offers a click to the inspector and the timeline, and returns whether one consumed it.
    pub fn click_tools(&mut self) -> bool {
        let (pointer, viewport) = (self.ctx.held_input.pointer.unwrap_or_default(), self.ctx.viewport());
        let is_paused = self.active.screen.pause().is_some() || self.active.screen.is_looping();
        let game = &self.active.session.game;
        let inspector = self.ctx.inspector.as_mut().filter(|_| is_paused);
        match inspector.map_or(InspectorClick::Missed, |inspector| inspector.click(game, pointer, viewport)) {
            InspectorClick::Field(object, field) => {
                let expression = format!("{}.{field}", object.type_name());
                let answer =
                    self.history_queries().why(&expression, Some(object)).map_err(|problem| problem.message.clone());
                self.ctx.console.echo(&format!("why {expression}"));
                self.ctx
                    .presenter
                    .toasts
                    .say(format!("{expression}: {}", answer.as_ref().unwrap_or_else(|refusal| refusal)));
                self.ctx.console.answer(answer);
            }
            _ if self.active.shows_timeline(&self.ctx.launch) && Timeline::is_under(pointer, viewport) => {
                self.time_travel().begin_rewind(0.0)
            }
            InspectorClick::Pinned => {}
            InspectorClick::Missed => return false,
        }
        true
    }

    fn set_console(&mut self, is_open: bool) {
        if let Screen::Game { has_console, .. } = &mut self.active.screen {
            *has_console = is_open;
        }
    }

    pub fn type_in_console(&mut self, press: &Press) {
        match self.ctx.console.press(press, self.active.game()) {
            Some(ConsoleRequest::Evaluate(line)) => {
                let worded = |problem: Problem| {
                    if problem.file == "console" { problem.message.clone() } else { problem.to_string() }
                };
                let answer = self.history_queries().ask(&line).map_err(worded);
                self.playback().refresh();
                self.ctx.console.answer(answer);
            }
            Some(ConsoleRequest::Close) => {
                self.set_console(false);
                if self.active.screen.is_playing() {
                    self.playback().resume();
                }
            }
            None => {}
        }
    }

    fn time_travel(&mut self) -> TimeTravel<'_> {
        TimeTravel { ctx: self.ctx, active: self.active }
    }

    fn playback(&mut self) -> Playback<'_> {
        Playback { ctx: self.ctx, active: self.active }
    }

    fn editor_actions(&mut self) -> EditorActions<'_> {
        EditorActions { ctx: self.ctx, active: self.active }
    }

    fn game_switcher(&mut self) -> GameSwitcher<'_> {
        GameSwitcher { ctx: self.ctx, active: self.active }
    }

    fn history_queries(&mut self) -> HistoryQueries<'_> {
        HistoryQueries { ctx: self.ctx, active: self.active }
    }
}
