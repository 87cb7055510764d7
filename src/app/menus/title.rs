//! The engine's own title screen.

use super::action::{MenuAction, MenuContext};
use crate::app::launch::Edition;
use crate::app::ui::hints::paint_phrases;
use crate::app::ui::theme::{MARGIN, SMALL_TEXT, TARGET};
use crate::app::ui::{Menu, theme};
use crate::language::Phrase;
use crate::pack::Layer;
use crate::problem::shortened;
use crate::render::{Painter, Style, Theme, faded, mixed};
use crate::world::{Rect, Vec2};

#[derive(Default)]
pub struct Title {
    pub cursor: usize,
    /// Whether it is shown although the pack has a title of its own.
    pub is_forced: bool,
}

/// Returns the top of the game's name, and the top and the bottom of the menu.
fn layout(screen: Vec2, items: usize) -> [f64; 3] {
    let (header, footer) = if theme::is_low(screen) { (100.0, 26.0) } else { (180.0, 44.0) };
    let top = theme::centered_top(screen, header + items.max(6) as f64 * TARGET + footer);
    [top, top + header, screen.y - footer]
}

fn items(context: &MenuContext, mut menu: Menu<MenuAction>) -> Menu<MenuAction> {
    let (edition, program) = (context.launch.edition, context.session.game.program());
    if let Some(index) = context.continued_level() {
        menu = menu.item(Phrase::from("Continue at level {level}").with("level", index + 1), MenuAction::Continue);
    }
    menu = menu.item("New game", MenuAction::Play);
    if context.offers_online {
        menu = menu.item("Play online", MenuAction::ShowOnline);
    }
    menu = context.with_choices(menu);
    if program.offers("levels") {
        menu = menu.item("Levels", MenuAction::ShowLevels);
    }
    if program.offers("scores") {
        menu = menu.item("High scores", MenuAction::ShowScores);
    }
    if edition == Edition::Engine {
        menu = menu.item("More games", MenuAction::ShowLibrary);
    }
    menu = menu.item("Settings", MenuAction::ShowSettings);
    if edition == Edition::Page { menu } else { menu.item("Quit", MenuAction::Quit) }
}

fn paint_name(painter: &mut Painter, at: Vec2, name: &str, size: f64) {
    let (theme, width) = (painter.theme, (2.0 * at.x - 4.0 * MARGIN).min(720.0));
    let (glow, face, [near, far]) = match theme.accent == Theme::DEFAULT.accent {
        true => ([255, 90, 60, 70], [255, 226, 150, 255], [[255, 130, 50, 255], [120, 24, 60, 255]]),
        false => (faded(theme.accent, 0.25), theme.text, [theme.accent, mixed(theme.accent, theme.background, 0.7)]),
    };
    let lit = (painter.width_of(name, theme.style(size, face)) + 3.0 * size).min(width + 40.0);
    painter.rect(Rect::new(at, Vec2::new(lit, 3.0 * size)), Style::glow(glow));
    // Copies under the name, from dark to light, give it depth.
    for depth in (0..6).rev() {
        let color = if depth == 0 { face } else { mixed(near, far, f64::from(depth) / 5.0) };
        let at = at + Vec2::new(0.6, 1.4) * f64::from(depth) * size / 86.0;
        theme::label(painter, at, Phrase::verbatim(name), theme.style(size, color), width);
    }
}

fn hints(context: &MenuContext, is_touch: bool) -> Vec<(Phrase, Phrase)> {
    let sim = context.session.game.sim();
    let paddle = Some(&sim.level().settings.paddle).filter(|paddle| paddle.present);
    if is_touch {
        let gestures = [("Drag", "move"), ("Tap", "launch, fire")].into_iter().filter(|_| paddle.is_some());
        return gestures.map(|(gesture, meaning)| (gesture.into(), meaning.into())).collect();
    }
    let bindings = context.profile.settings.data.bindings(sim.controls.players);
    let [back, on] =
        if paddle.is_some_and(|paddle| paddle.side.along() == 1) { ["up", "down"] } else { ["left", "right"] };
    let [back, on, fire] = [back, on, "fire"].map(|action| bindings.hint(action, Some("keyboard"), 1));
    let keys = format!("{back} {on}");
    let steering =
        if paddle.is_some() { Phrase::from("{keys} or mouse").with("keys", keys) } else { Phrase::verbatim(keys) };
    let mut hints = vec![(steering, "move"), (fire.as_str().into(), "launch, fire"), ("Esc".into(), "pause")];
    hints.extend(context.launch.may_rewind(&sim.program).then(|| ("Backspace".into(), "rewind")));
    hints.extend((context.launch.edition == Edition::Engine).then_some((Phrase::verbatim("M"), "more games")));
    hints.into_iter().map(|(key, meaning)| (key, meaning.into())).collect()
}

impl Title {
    fn layout(context: &MenuContext) -> [f64; 3] {
        layout(context.screen, items(context, Menu::column(context.screen, [0.0; 2], 0.0)).items.len())
    }

    pub fn menu(context: &MenuContext) -> Menu<MenuAction> {
        let [_, top, bottom] = Self::layout(context);
        items(context, Menu::column(context.screen, [top, bottom], 330.0))
    }

    pub fn paint(painter: &mut Painter, context: &MenuContext) {
        theme::dim(painter, 150);
        let (screen, theme, [top, menu_top, _]) = (theme::begin(painter), painter.theme, Self::layout(context));
        let size = if theme::is_low(screen) { 48.0 } else { 86.0 };
        let at = Vec2::new(screen.x / 2.0, top + (menu_top - top) * 0.42);
        let program = context.session.game.program();
        let name = shortened(painter.translator.text(context.launch.pack.title(&program.title)), 60);
        paint_name(painter, at, &name, size);
        let best = context.scores().first().filter(|_| program.offers("scores")).map(|best| {
            Phrase::from("Best  {score}  ·  {name}").with("score", best.score).with("name", shortened(&best.name, 20))
        });
        let mods: Vec<String> = context.launch.pack.mods().iter().map(Layer::name).collect();
        let mods = (!mods.is_empty()).then(|| Phrase::from("with {mods}").with("mods", mods.join(", ")));
        let notes: Vec<_> = mods.into_iter().chain(best).map(|note| painter.words(&note)).collect();
        let y = (at.y + size * 0.6).midpoint(menu_top);
        theme::line(painter, y, Phrase::verbatim(notes.join("     ")), theme.style(SMALL_TEXT, theme.dim));
        paint_phrases(painter, &hints(context, painter.viewport.is_touch));
    }
}
