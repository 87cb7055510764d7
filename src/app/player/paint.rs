//! Paints the game and the screen that lies over it.

use super::screen::{Moment, Page, Screen};
use super::state::{Desk, Run, Sitting};
use crate::app::designer::{Rewind, paint_timeline};
use crate::app::menus::{Cards, ConfirmPage, Ending, KeysPage, Pause, SettingsPage, Title};
use crate::app::ui::overlays;
use crate::app::ui::timeline::{paint_ghosts, paint_paths};
use crate::render::Painter;
use crate::world::Vec2;

impl Sitting<'_> {
    pub fn paint(&mut self, painter: &mut Painter) {
        if let Screen::Editing(editor) = &self.run.screen {
            editor.paint(painter, self.run.game());
            return self.desk.status.paint_rejection(painter, 52.0, true);
        }
        self.paint_screen(painter);
        if let Some((menu, cursor)) = self.menu().zip(self.run.screen.cursor()) {
            menu.paint(painter, *cursor);
        }
        let (Desk { launch, inspector, hands, status, console, .. }, screen) = (&mut *self.desk, &self.run.screen);
        if let Some(inspector) =
            inspector.as_mut().filter(|_| screen.is_playing() || screen.is_halted() || screen.is_looping())
        {
            inspector.paint(painter, self.run.game(), hands.pointer.unwrap_or(Vec2::splat(-1e6)), screen.is_halted());
        }
        let mut top = if screen.has_console() { 290.0 } else { 52.0 };
        if let Some(fault) = &self.run.fault {
            let advice = match screen.is_halted() {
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
            console.paint(painter, &hands.composing);
        }
    }

    fn paint_screen(&self, painter: &mut Painter) {
        let Run { session, screen, shown_for, looping, ghost, .. } = &*self.run;
        self.desk.presenter.paint(painter, &session.game, screen.cover(), screen.is_front());
        let alpha = if self.desk.launch.ticks.is_some() { 1.0 } else { shown_for * 3.0 };
        let (sim, has_tools) = (session.game.sim(), !self.desk.launch.lacks_tools);
        if let Some(choice) = sim.choice().filter(|_| screen.is_playing() || screen.is_halted() || screen.is_looping())
        {
            let cursor = screen.cards().filter(|_| !self.desk.launch.is_automatic()).map(|cards| cards.cursor);
            let is_still = screen.is_halted() || self.desk.profile.settings.data.reduced_motion;
            Cards::paint(painter, choice, sim.program.sources(), cursor, if is_still { 1.0 } else { alpha });
        }
        match screen {
            Screen::Title(_) => Title::paint(painter, &self.situation()),
            Screen::Levels(picker) => picker.paint(painter),
            Screen::Shelf(shelf) => shelf.paint(painter),
            Screen::Page(Page::Confirm(_), _) => ConfirmPage::paint(painter),
            Screen::Page(Page::Scores(page), _) => page.paint(painter, self.desk.profile.scores()),
            Screen::Page(Page::Settings(_), _) => SettingsPage::paint(painter),
            Screen::Page(Page::Keys(_), _) => KeysPage::paint(painter),
            Screen::Game { moment: Moment::Paused(pause), .. } => {
                painter.view = self.view();
                paint_ghosts(painter, ghost, sim.tick);
                paint_paths(painter, pause.paths.as_deref().unwrap_or_default());
                paint_timeline(painter, session, has_tools);
                Pause::paint(painter, session.game.sim().score);
            }
            Screen::Game { moment: Moment::Over(_), .. } if screen.cover().is_empty() => {
                Ending::paint(painter, session, alpha, true)
            }
            Screen::Game { moment: Moment::Looping, .. } => {
                let Some(looping) = looping else { return };
                painter.view = self.view();
                paint_ghosts(painter, ghost, sim.tick);
                paint_paths(painter, &looping.paths);
                looping.paint(painter, session, !ghost.is_empty());
            }
            Screen::Rewinding(_) => Rewind::paint(painter, session, has_tools),
            Screen::Naming(naming) => naming.paint(painter, session, &self.desk.hands.composing, alpha),
            Screen::OwnTitle(_) | Screen::Game { .. } | Screen::Editing(_) => {}
        }
    }
}
