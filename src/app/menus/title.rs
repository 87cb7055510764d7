//! Shows the engine's built-in title screen.

use super::action::{MenuAction, MenuContext};
use crate::app::launch::Edition;
use crate::app::ui::theme::{DIM, TEXT};
use crate::app::ui::{Arrangement, Menu, theme};
use crate::pack::Layer;
use crate::problem::shortened;
use crate::render::{Painter, Style, TextStyle, mixed};
use crate::world::{Rect, Vec2};

#[derive(Default)]
pub struct Title {
    pub cursor: usize,
}

impl Title {
    pub fn menu(menu_context: &MenuContext) -> Menu<MenuAction> {
        let (mut menu, edition) = (Menu::new(Arrangement::Column(-10.0, 280.0)), menu_context.launch.edition);
        if let Some(index) = menu_context.continued_level() {
            menu = menu.item(format!("Continue at level {}", index + 1), MenuAction::Continue);
        }
        let program = menu_context.session.game.program();
        menu = menu.item("New game", MenuAction::Play);
        if program.offers("difficulty") {
            menu = menu.setting(
                "Difficulty",
                format!("‹ {} ›", menu_context.difficulty.name()),
                MenuAction::ChangeDifficulty,
            );
        }
        if program.offers("levels") {
            menu = menu.item("Levels", MenuAction::ShowLevels);
        }
        menu = menu.item("High scores", MenuAction::ShowScores);
        if edition == Edition::Engine {
            menu = menu.item("More games", MenuAction::ShowLibrary);
        }
        menu = menu.item("Settings", MenuAction::ShowSettings);
        if edition == Edition::Page { menu } else { menu.item("Quit", MenuAction::Quit) }
    }

    pub fn paint(painter: &mut Painter, menu_context: &MenuContext) {
        theme::dim(painter, 150);
        let screen = theme::begin(painter);
        let (at, title) = (screen / 2.0 - Vec2::Y * 110.0, shortened(&menu_context.session.game.program().title, 60));
        painter.rect(Rect::new(at, Vec2::new(760.0, 260.0)), Style::glow([255, 90, 60, 70]));
        // Offset copies under the title, from dark to light, give it depth.
        for depth in (0..6).rev() {
            let color = if depth == 0 {
                [255, 226, 150, 255]
            } else {
                mixed([255, 130, 50, 255], [120, 24, 60, 255], f64::from(depth) / 5.0)
            };
            painter.text_within(
                at + Vec2::new(0.6, 1.4) * f64::from(depth),
                &title,
                TextStyle::new(86.0, color),
                720.0,
            );
        }
        if let Some(best) = menu_context.profile.scores().first() {
            let best = format!("Best  {}  ·  {}", best.score, shortened(&best.name, 20));
            painter.text(at + Vec2::Y * 62.0, &best, TextStyle::new(13.0, DIM));
        }
        let mods: Vec<String> = menu_context.launch.pack.mods().iter().map(Layer::name).collect();
        if !mods.is_empty() {
            painter.text_within(
                at - Vec2::Y * 66.0,
                &format!("with {}", mods.join(", ")),
                TextStyle::new(15.0, TEXT),
                720.0,
            );
        }
        let bindings = menu_context.profile.settings.data.bindings(menu_context.session.game.players());
        let sim = menu_context.session.game.sim();
        let paddle = Some(&sim.level().settings.paddle).filter(|paddle| paddle.present);
        let [back, on] =
            if paddle.is_some_and(|paddle| paddle.side.along() == 1) { ["up", "down"] } else { ["left", "right"] };
        let [back, on, fire] = [back, on, "fire"].map(|action| bindings.hint(action, Some("keyboard"), 1));
        let steering = format!("{back} {on}{}", if paddle.is_some() { " or mouse" } else { "" });
        let mut hints = vec![(&*steering, "move"), (&fire, "launch, fire"), ("Esc", "pause"), ("Backspace", "rewind")];
        hints.extend((menu_context.launch.edition == Edition::Engine).then_some(("M", "more games")));
        theme::hints(painter, Vec2::new(screen.x / 2.0, screen.y - 12.0), &hints);
    }
}
