//! Paints the buttons and the sliders of a game's own screens, in the game's theme.

use super::color::faded;
use super::painter::{Painter, Style};
use crate::output::Control;
use crate::world::{Rect, Vec2};

/// The share of a slider's width that its text takes.
const TEXT_SHARE: f64 = 0.42;

fn padding(area: Rect) -> f64 {
    (0.7 * area.half.y).min(0.15 * area.half.x)
}

/// Returns the x of a slider's ends, where its value is 0 and 1.
pub fn slider_track(slider: &Control) -> [f64; 2] {
    let (area, is_labelled) = (slider.area, slider.text.is_some() && !slider.is_bare);
    let padding = if slider.is_bare { 0.0 } else { padding(area) };
    [area.min().x + padding + if is_labelled { area.size().x * TEXT_SHARE } else { 0.0 }, area.max().x - padding]
}

impl Painter {
    pub(super) fn control(&mut self, control: &Control) {
        let (theme, area, alpha) = (self.theme, control.area, if control.is_disabled { 0.45 } else { 1.0 });
        let is_lit = control.has_focus && control.value.is_none();
        if is_lit {
            self.rect(area, Style::shaded(theme.accent, 0).radius(theme.radius));
        } else {
            let (edge, width) = if control.has_focus { (theme.accent, 2.0) } else { (theme.edge(), 1.0) };
            self.rect(area, Style::flat(faded(theme.panel, 0.9 * alpha)).radius(theme.radius));
            self.rect(area, Style::flat(faded(edge, alpha)).radius(theme.radius).outline(width));
        }
        let color = if is_lit { theme.on_accent() } else { faded(theme.text, alpha) };
        let mut style = theme.style((0.42 * area.size().y).min(1024.0), color);
        let mut room = Rect { half: area.half - Vec2::new(padding(area), 0.08 * area.half.y), ..area };
        if let Some(value) = control.value {
            let [from, to] = slider_track(control).map(|x| area.center.with_x(x));
            let (knob, width) = (from.lerp(to, value), 0.25 * area.half.y);
            self.line(from, to, width, Style::flat(faded(theme.edge(), alpha)));
            self.line(from, knob, width, Style::flat(faded(theme.accent, alpha)));
            self.circle(knob, 1.6 * width, Style::flat(color));
            (style, room) =
                (style.left(), Rect::holding([room.min(), room.max().with_x(from.x - 2.0 * width)].into_iter()));
        }
        if let Some(text) = &control.text {
            self.phrase_in(room, text, style);
        }
    }
}
