//! Tells the designer whether the files that they saved were reloaded or rejected.

use crate::app::ui::hints::Hints;
use crate::app::ui::overlays::Toasts;
use crate::app::ui::theme::{ACCENT, TEXT};
use crate::app::ui::{overlays, theme};
use crate::pack::{Role, path_of};
use crate::problem::{Problem, shortened};
use crate::render::{Painter, TextStyle};
use crate::sim::Sim;
use crate::terminal;
use crate::world::Vec2;

#[derive(Default)]
pub struct SaveStatus {
    /// The errors that keep saved files from loading.
    pub rejections: Vec<Problem>,
    /// The name of the level that was saved last, if it is not the one in play.
    pub offered_level: Option<String>,
}

impl SaveStatus {
    /// Replaces the errors on screen, and prints the new ones. An empty list means that every file has loaded.
    pub fn reject(&mut self, problems: Vec<Problem>) {
        problems
            .iter()
            .filter(|problem| !self.rejections.contains(problem))
            .for_each(|problem| terminal::print_error(problem.in_full()));
        self.rejections = problems;
    }

    /// Announces a reload with toasts. `keys` names the files that have taken effect in the game.
    pub fn announce(&mut self, keys: &[String], sim: &Sim, is_backdrop: bool, toasts: &mut Toasts) {
        let more = if keys.len() > 2 { format!(" and {} more", keys.len() - 2) } else { String::new() };
        let verb =
            if keys.iter().any(|key| sim.program.sources().files.contains_key(key)) { "Reloaded" } else { "Removed" };
        let names = keys.iter().take(2).map(|key| path_of(key)).collect::<Vec<_>>().join(", ");
        toasts.say(format!("{verb} {names}{more}"));
        let saved = |wanted: Role| {
            let named = keys.iter().filter_map(|key| Role::of(key));
            named
                .filter(move |(role, name)| *role == wanted && sim.program.def(wanted, name).is_some())
                .map(|(_, name)| name)
        };
        if let Some(name) = saved(Role::Level).next() {
            self.offered_level = (is_backdrop || name != &*sim.level().def.name).then(|| name.to_owned());
        }
        if let Some(name) = saved(Role::Rule).find(|name| !sim.level().has_rule(name)) {
            toasts.warn(format!("The rule {name} does not run here: the setting `rules` or `without` leaves it out"));
        }
        if sim.stage.emptied {
            toasts.warn("The edit has left nothing to break. The level waits for bricks, or for F5");
        }
    }

    pub fn paint_rejection(&self, painter: &mut Painter, top: f64, has_game: bool) {
        let Some((problem, others)) = self.rejections.split_first() else { return };
        let state = if has_game {
            "This save is not loaded, and the old code plays on."
        } else {
            "The game starts when you save a fix."
        };
        let more =
            if others.is_empty() { String::new() } else { format!(" {} more files have mistakes.", others.len()) };
        overlays::problem(painter, top, problem, &format!("{state}{more}"));
    }

    pub fn paint_offer(&self, painter: &mut Painter) {
        let Some(name) = &self.offered_level else { return };
        let (screen, offer) = (theme::begin(painter), format!("go to {}", shortened(name, 30)));
        let width = painter.width_of(&offer, TextStyle::new(theme::SMALL_TEXT, TEXT)) + 48.0;
        let rect = theme::area(screen.x - 12.0 - width, screen.y - 94.0, width, 24.0);
        theme::panel(painter, rect, ACCENT);
        Hints::for_tools(painter, &[("F3", &offer)], width).paint(painter, rect.center + Vec2::Y * 9.0);
    }
}
