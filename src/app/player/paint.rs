//! Paints the game and the screen that lies over it.

use super::{Player, Screen};
use crate::app::gfx::{Painter, Style, Type, View, faded, mixed};
use crate::app::overlays;
use crate::app::ui::{self, ACCENT, BAD, DIM, EDGE, GOOD, SOLID_PANEL, TEXT};
use crate::play::Session;
use crate::problem::shortened;
use crate::script::Status;
use crate::world::{Rect, Vec2};

const PAUSE_KEYS: &[(&str, &str)] = &[
    ("Backspace", "rewind"),
    (".", "step"),
    ("F4", "console"),
    ("F1", "inspect"),
    ("F2", "edit"),
    ("F5", "restart"),
    ("PgUp PgDn", "level"),
];

fn heading(painter: &mut Painter, above: f64, text: &str) {
    let screen = ui::begin(painter);
    painter.text(screen / 2.0 - Vec2::Y * above, text, Type::new(30.0, TEXT));
}

impl Player {
    pub(super) fn paint_all(&self, painter: &mut Painter) {
        match (&self.session, &self.editor) {
            (Some(session), Some(editor)) => editor.paint(painter, &session.game.vm),
            (Some(session), None) => self.paint_game(painter, session),
            (None, _) => ui::dim(painter, 255),
        }
        let mut top = if self.console.is_open { 290.0 } else { 52.0 };
        if let Some(fault) = self.fault.as_ref().filter(|_| self.editor.is_none()) {
            let advice = if self.screen == Screen::Paused {
                "That tick is undone. Save a fix to go on from here, or hold Backspace to go back."
            } else {
                "Save a fix to go on."
            };
            top = overlays::problem(painter, top, fault, advice) + 8.0;
        }
        if let Some(problem) = self.rejections.first() {
            let state = if self.session.is_some() {
                "This save is not loaded, and the old code plays on."
            } else {
                "The game starts when you save a fix."
            };
            let more = if self.rejections.len() > 1 {
                format!(" {} more files have mistakes.", self.rejections.len() - 1)
            } else {
                String::new()
            };
            overlays::problem(painter, top, problem, &format!("{state}{more}"));
        }
        if let Some(name) = self.offered_level.as_ref().filter(|_| self.editor.is_none()) {
            let (screen, offer) = (ui::begin(painter), format!("go to {}", shortened(name, 30)));
            let width = painter.width_of(&offer, Type::new(11.0, TEXT)) + 48.0;
            let rect = ui::area(screen.x - 12.0 - width, screen.y - 94.0, width, 24.0);
            ui::panel(painter, rect, ACCENT);
            ui::hints(painter, rect.center, &[("F3", &offer)]);
        }
        if self.console.is_open {
            self.console.paint(painter, &self.composing);
        }
        self.theater.toasts.paint(painter);
    }

    fn paint_game(&self, painter: &mut Painter, session: &Session) {
        let game = &session.game;
        self.theater.paint(painter, game, &self.cover, self.is_backdrop);
        match self.screen {
            Screen::Playing | Screen::OwnTitle => {}
            Screen::Over if !self.cover.is_empty() => {}
            Screen::Paused => self.paint_pause(painter, session),
            Screen::Title => self.paint_title(painter, &game.vm.program().title),
            Screen::Over | Screen::Naming => self.paint_ending(painter, session),
            Screen::Levels => {
                ui::dim(painter, 244);
                self.picker.iter().for_each(|picker| picker.paint(painter));
            }
            Screen::Scores => self.paint_scores(painter),
            Screen::Settings | Screen::Keys | Screen::Binding(_) => {
                ui::dim(painter, 225);
                heading(painter, 190.0, if self.screen == Screen::Settings { "Settings" } else { "Keys" });
            }
        }
        self.menu().paint(painter, self.cursor);
        if let Some(inspector) =
            self.inspector.as_ref().filter(|_| matches!(self.screen, Screen::Playing | Screen::Paused))
        {
            inspector.paint(painter, game, self.pointer.unwrap_or(Vec2::splat(-1e6)));
        }
    }

    fn paint_pause(&self, painter: &mut Painter, session: &Session) {
        painter.view = View::in_window(self.field(), painter.window());
        overlays::paths(painter, self.paths.as_deref().unwrap_or_default());
        let (screen, tick) = (ui::begin(painter), session.game.tick_count());
        overlays::timeline(painter, session.span(), tick, tick, PAUSE_KEYS);
        if self.rewind.is_some() {
            let back = (session.span().1 - tick.min(session.span().1)) as f64 * crate::world::DT;
            let rect = Rect::new(Vec2::new(screen.x / 2.0, 22.0), Vec2::new(200.0, 30.0));
            ui::panel(painter, rect, ACCENT);
            return painter.text(rect.center, &format!("◀◀  {back:.1} s back"), Type::new(15.0, TEXT));
        }
        painter.rect(ui::area(0.0, 0.0, screen.x, 44.0), Style::flat(SOLID_PANEL));
        painter.text(Vec2::new(14.0, 22.0), "Paused", Type::new(17.0, DIM).left());
        painter.text_within(
            Vec2::new(screen.x - 14.0, 22.0),
            &session.game.vm.sim().score.to_string(),
            Type::new(17.0, DIM).right(),
            100.0,
        );
    }

    fn paint_title(&self, painter: &mut Painter, title: &str) {
        ui::dim(painter, 150);
        let screen = ui::begin(painter);
        let (at, title) = (screen / 2.0 - Vec2::Y * 110.0, shortened(title, 60));
        painter.rect(Rect::new(at, Vec2::new(760.0, 260.0)), Style::glow([255, 90, 60, 70]));
        // Copies under it, from dark to light, give it depth.
        for depth in (0..6).rev() {
            let color = if depth == 0 {
                [255, 226, 150, 255]
            } else {
                mixed([255, 130, 50, 255], [120, 24, 60, 255], f64::from(depth) / 5.0)
            };
            painter.text_within(at + Vec2::new(0.6, 1.4) * f64::from(depth), &title, Type::new(86.0, color), 720.0);
        }
        if let Some(best) = self.profile.scores().first() {
            painter.text(
                at + Vec2::Y * 62.0,
                &format!("Best  {}  ·  {}", best.score, shortened(&best.name, 20)),
                Type::new(13.0, DIM),
            );
        }
        let bindings = self.profile.settings.data.bindings();
        let [left, right, fire] = ["left", "right", "fire"].map(|action| bindings.hint(action, Some("keyboard")));
        ui::hints(
            painter,
            Vec2::new(screen.x / 2.0, screen.y - 16.0),
            &[
                (&format!("{left} {right} or mouse"), "move"),
                (&fire, "launch, fire"),
                ("Esc", "pause"),
                ("Backspace", "rewind"),
            ],
        );
    }

    fn paint_ending(&self, painter: &mut Painter, session: &Session) {
        let (sim, alpha) =
            (session.game.vm.sim(), if self.launch.ticks.is_some() { 1.0 } else { self.shown_for * 3.0 });
        ui::dim(painter, (alpha.min(1.0) * 205.0) as u8);
        let middle = ui::begin(painter) / 2.0;
        let (verdict, color) = if sim.status == Status::Won { ("You win", GOOD) } else { ("Game over", BAD) };
        let line = |painter: &mut Painter, below: f64, text: &str, size: f64, color| {
            painter.text_within(middle + Vec2::Y * below, text, Type::new(size, faded(color, alpha)), 740.0)
        };
        line(painter, -130.0, verdict, 58.0, color);
        line(painter, -58.0, &sim.score.to_string(), 38.0, TEXT);
        let place = format!(
            "Level {} of {}  ·  {}  ·  {}",
            (sim.stage.index + 1).min(sim.stage.count),
            sim.stage.count,
            sim.difficulty.name(),
            ui::clock(sim.tick)
        );
        line(painter, -16.0, &place, 14.0, DIM);
        if !session.is_fair {
            line(painter, 10.0, "A run that was rewound, edited or helped sets no high score", 12.0, DIM);
        }
        if self.screen == Screen::Over || self.typed_name.is_none() {
            ui::hints(painter, middle + Vec2::Y * 210.0, &[("Backspace", "rewind and try again")]);
        }
        if self.screen == Screen::Over {
            return;
        }
        line(painter, 44.0, "A high score! Your name:", 18.0, ACCENT);
        let rect = Rect::new(middle + Vec2::Y * 96.0, Vec2::new(340.0, 46.0));
        ui::panel(painter, rect, ACCENT);
        let (name, color) =
            match Some(self.typed_name.clone().unwrap_or_default() + &self.composing).filter(|name| !name.is_empty()) {
                Some(name) => (format!("{name}_"), TEXT),
                None => (self.profile.settings.data.name.clone(), DIM),
            };
        painter.text_within(rect.center, &name, Type::new(22.0, color), 320.0);
        ui::hints(painter, middle + Vec2::Y * 144.0, &[("Type", "or use"), ("↑ ↓ ← →", "to spell"), ("Enter", "done")]);
    }

    fn paint_scores(&self, painter: &mut Painter) {
        ui::dim(painter, 235);
        heading(painter, 220.0, "High scores");
        let middle = ui::begin(painter) / 2.0;
        if self.profile.scores().is_empty() {
            painter.text(middle, "None yet", Type::new(17.0, DIM));
        }
        for (place, score) in self.profile.scores().iter().enumerate() {
            let at = |x: f64| middle + Vec2::new(x, 35.0 * place as f64 - 150.0);
            let style = Type::new(17.0, if self.new_score.as_ref() == Some(score) { ACCENT } else { TEXT });
            let small = Type::new(13.0, DIM);
            painter.rect(Rect::new(at(0.0), Vec2::new(620.0, 31.0)), Style::flat(faded(EDGE, 0.25)).radius(6.0));
            painter.text(at(-274.0), &(place + 1).to_string(), Type { color: DIM, ..style.right() });
            painter.text_within(at(-254.0), &score.name, style.left(), 190.0);
            painter.text_within(at(60.0), &score.score.to_string(), style.right(), 110.0);
            painter.text_within(at(86.0), &shortened(&score.level, 24), small.left(), 140.0);
            painter.text(at(296.0), score.difficulty.name(), small.right());
        }
    }
}
