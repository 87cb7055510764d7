//! Paints the game and the screen that lies over it.

use super::active_game::ActiveGame;
use super::context::Context;
use super::screen::{Page, PlayState, Screen};
use crate::app::designer::{Console, Rewind, paint_timeline};
use crate::app::launch::Edition;
use crate::app::menus::{Cards, GameOver, KeysPage, OnlinePage, Pause, SettingsPage, Title};
use crate::app::ui::hints::paint_hints;
use crate::app::ui::roster::{paint_delays, paint_notice};
use crate::app::ui::timeline::{paint_ghosts, paint_paths};
use crate::app::ui::touch_buttons::paint_touch_buttons;
use crate::app::ui::{overlays, theme};
use crate::language::Phrase;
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
    paint_online(ctx, active, painter);
    if let Some((menu, cursor)) = ctx.menu(active).zip(active.screen.cursor()) {
        menu.paint(painter, *cursor);
    }
    if ctx.launch.lacks_tools {
        return paint_apology(ctx, active, painter);
    }
    let (Context { inspector, held_input, status, console, .. }, screen) = (&mut *ctx, &active.screen);
    if let Some(inspector) =
        inspector.as_mut().filter(|_| screen.is_playing() || screen.is_halted() || screen.is_looping())
    {
        inspector.paint(painter, active.game(), held_input.pointer.unwrap_or(Vec2::splat(-1e6)), !screen.is_playing());
    }
    let size = theme::begin(painter);
    let mut top = 8.0 + if screen.has_console() { Console::caret(size).y } else { Pause::bottom(size) };
    if let Some(problem) = active.problem() {
        let advice = match screen.is_halted() {
            _ if active.fault.is_none() => "The engine's screen stands in for this one until you save a fix.",
            true => "That tick is undone. Save a fix to go on from here, or hold Backspace to go back.",
            false => "Save a fix to go on.",
        };
        top = overlays::problem(painter, top, problem, advice) + 8.0;
    }
    status.paint_rejection(painter, top, true);
    status.paint_offer(painter);
    if screen.has_console() {
        console.paint(painter, &held_input.composing);
    }
}

fn paint_online(ctx: &Context, active: &ActiveGame, painter: &mut Painter) {
    if matches!(active.screen, Screen::Title(_)) && active.own.is_shown() && ctx.offers_online(active) {
        OnlinePage::paint_button(painter);
    }
    let Some(online) = ctx.online.as_ref().filter(|_| active.screen.play_state().is_some()) else { return };
    if matches!(active.screen.play_state(), Some(PlayState::Playing)) {
        paint_delays(painter, &online.roster());
    }
    online.notice().iter().for_each(|notice| paint_notice(painter, notice));
}

fn paint_apology(ctx: &Context, active: &ActiveGame, painter: &mut Painter) {
    if active.problem().is_none() && ctx.status.rejections.is_empty() {
        return;
    }
    let can_rewind =
        active.fault.is_some() && active.screen.is_halted() && ctx.launch.may_rewind(&active.game().program());
    let rewind = match painter.viewport.is_touch {
        true => "Hold Rewind to go back and try another way.",
        false => "Hold Backspace to go back and try another way.",
    };
    let recording = match ctx.launch.edition {
        _ if active.problem().is_none() => None,
        Edition::Page => Some("The download button saves a recording for its author.".into()),
        _ => ctx
            .error_recording
            .as_ref()
            .map(|file| Phrase::from("A recording for its author is in {file}").with("file", file)),
    };
    overlays::apology(painter, &can_rewind.then(|| rewind.into()).into_iter().chain(recording).collect::<Vec<_>>());
}

fn paint_screen(ctx: &Context, active: &ActiveGame, painter: &mut Painter) {
    let ActiveGame { session, screen, shown_for, looping, ghost, own, .. } = active;
    ctx.presenter.paint(painter, &session.game, own.drawings(), screen.is_title());
    if own.is_shown() {
        return;
    }
    let alpha = if ctx.launch.ticks.is_some() { 1.0 } else { shown_for * 3.0 };
    let (sim, has_tools) = (session.game.sim(), !ctx.launch.lacks_tools);
    let shows_cards = screen.is_playing()
        || (screen.is_halted() || screen.is_looping()) && (has_tools || !sim.program.has_screen("choice"));
    if let Some(choice) = sim.choice().filter(|_| shows_cards) {
        let cursor = screen.cards().filter(|_| !ctx.launch.is_automatic()).map(|cards| cards.cursor);
        let is_still = screen.is_halted() || ctx.persistence.profile.settings.data.reduced_motion;
        Cards::paint(painter, choice, sim.program.sources(), cursor, if is_still { 1.0 } else { alpha });
    }
    match screen {
        Screen::Title(_) => Title::paint(painter, &ctx.menu_context(active)),
        Screen::Page(Page::Levels(level_picker), _) => level_picker.paint(painter),
        Screen::Page(Page::Credits(page), _) => page.paint(painter, &ctx.menu_context(active)),
        Screen::Page(Page::Licenses(page), _) => page.paint(painter),
        Screen::Page(Page::Own(_), _) => {
            theme::dim(painter, 225);
            paint_hints(painter, &[("Esc", "back")], &[("Tap", "back")]);
        }
        Screen::Game { play_state: PlayState::Paused(pause), .. } if !has_tools => pause.paint(painter),
        Screen::Library(library) => library.paint(painter),
        Screen::Page(Page::Confirm(page), _) => page.paint(painter),
        Screen::Page(Page::Scores(page), _) => page.paint(painter, &ctx.menu_context(active)),
        Screen::Page(Page::Settings(_), _) => SettingsPage::paint(painter),
        Screen::Page(Page::Online(_), _) => OnlinePage::paint(painter, ctx.online.as_ref()),
        Screen::Page(Page::Keys(_), _) => KeysPage::paint(painter),
        Screen::Game { play_state: PlayState::Paused(pause), .. } => {
            painter.view = active.view(ctx.window);
            paint_ghosts(painter, ghost, sim.tick);
            paint_paths(painter, pause.paths.as_deref().unwrap_or_default());
            paint_timeline(painter, session);
            Pause::paint_bar(painter, session.game.sim().score);
        }
        Screen::Game { play_state: PlayState::Over(_), .. } => GameOver::paint(painter, session, alpha, &ctx.launch),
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
            paint_touch_buttons(painter, &sim, active.touch_buttons())
        }
        Screen::Game { .. } | Screen::Editing(_) => {}
    }
}
