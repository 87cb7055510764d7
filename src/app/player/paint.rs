//! Paints the game and the screen that lies over it.

use super::active_game::ActiveGame;
use super::context::Context;
use super::screen::{Page, PlayState, Screen};
use crate::app::designer::{Console, Rewind, paint_timeline};
use crate::app::menus::{Cards, GameOver, KeysPage, Pause, SettingsPage, Title};
use crate::app::ui::timeline::{paint_ghosts, paint_paths};
use crate::app::ui::touch_buttons::paint_touch_buttons;
use crate::app::ui::{overlays, theme};
use crate::render::Painter;
use crate::world::Vec2;

pub fn paint(ctx: &mut Context, active: &mut ActiveGame, painter: &mut Painter) {
    if let Screen::Editing(editor) = &active.screen {
        editor.paint(painter, active.game());
        // The editor shows the error of its own file itself.
        if editor.edit_error() != ctx.status.rejections.first() {
            ctx.status.paint_rejection(painter, 52.0, true);
        }
        return;
    }
    paint_screen(ctx, active, painter);
    if let Some((menu, cursor)) = ctx.menu(active).zip(active.screen.cursor()) {
        menu.paint(painter, *cursor);
    }
    let (Context { launch, inspector, held_input, status, console, .. }, screen) = (&mut *ctx, &active.screen);
    if let Some(inspector) =
        inspector.as_mut().filter(|_| screen.is_playing() || screen.is_halted() || screen.is_looping())
    {
        inspector.paint(painter, active.game(), held_input.pointer.unwrap_or(Vec2::splat(-1e6)), !screen.is_playing());
    }
    let size = theme::begin(painter);
    let mut top = 8.0 + if screen.has_console() { Console::caret(size).y } else { Pause::bottom(size) };
    if let Some(fault) = &active.fault {
        let advice = match screen.is_halted() {
            true if launch.lacks_tools && painter.viewport.is_touch => {
                "The game has a mistake. Hold Rewind to go back and try another way."
            }
            true if launch.lacks_tools => "The game has a mistake. Hold Backspace to go back and try another way.",
            false if launch.lacks_tools => "The game has a mistake.",
            true => "That tick is undone. Save a fix to go on from here, or hold Backspace to go back.",
            false => "Save a fix to go on.",
        };
        top = overlays::problem(painter, top, &fault.problem, advice) + 8.0;
    }
    status.paint_rejection(painter, top, true);
    status.paint_offer(painter);
    if screen.has_console() {
        console.paint(painter, &held_input.composing);
    }
}

fn paint_screen(ctx: &Context, active: &ActiveGame, painter: &mut Painter) {
    let ActiveGame { session, screen, shown_for, looping, ghost, .. } = active;
    ctx.presenter.paint(painter, &session.game, screen.cover(), screen.is_title());
    let alpha = if ctx.launch.ticks.is_some() { 1.0 } else { shown_for * 3.0 };
    let (sim, has_tools) = (session.game.sim(), !ctx.launch.lacks_tools);
    if let Some(choice) = sim.choice().filter(|_| screen.is_playing() || screen.is_halted() || screen.is_looping()) {
        let cursor = screen.cards().filter(|_| !ctx.launch.is_automatic()).map(|cards| cards.cursor);
        let is_still = screen.is_halted() || ctx.persistence.profile.settings.data.reduced_motion;
        Cards::paint(painter, choice, sim.program.sources(), cursor, if is_still { 1.0 } else { alpha });
    }
    match screen {
        Screen::Title(_) => Title::paint(painter, &ctx.menu_context(active)),
        Screen::Levels(level_picker) => level_picker.paint(painter),
        Screen::Library(library) => library.paint(painter),
        Screen::Page(Page::Confirm(page), _) => page.paint(painter),
        Screen::Page(Page::Scores(page), _) => page.paint(painter, ctx.persistence.profile.scores()),
        Screen::Page(Page::Settings(_), _) => SettingsPage::paint(painter),
        Screen::Page(Page::Keys(_), _) => KeysPage::paint(painter),
        Screen::Game { play_state: PlayState::Paused(pause), .. } => {
            painter.view = active.view(ctx.window);
            paint_ghosts(painter, ghost, sim.tick);
            paint_paths(painter, pause.paths.as_deref().unwrap_or_default());
            paint_timeline(painter, session, has_tools);
            Pause::paint(painter, session.game.sim().score);
        }
        Screen::Game { play_state: PlayState::Over(_), .. } if screen.cover().is_empty() => {
            GameOver::paint(painter, session, alpha, true)
        }
        Screen::Game { play_state: PlayState::Looping, .. } => {
            let Some(looping) = looping else { return };
            painter.view = active.view(ctx.window);
            paint_ghosts(painter, ghost, sim.tick);
            paint_paths(painter, &looping.paths);
            looping.paint(painter, session, !ghost.is_empty());
        }
        Screen::Rewinding(_) => Rewind::paint(painter, session, has_tools),
        Screen::NameEntry(name_entry) => name_entry.paint(painter, session, alpha),
        Screen::Game { play_state: PlayState::Playing, .. } if painter.viewport.is_touch => {
            paint_touch_buttons(painter, &sim)
        }
        Screen::OwnTitle(_) | Screen::Game { .. } | Screen::Editing(_) => {}
    }
}
