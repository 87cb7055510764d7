//! Places and paints the touch buttons that a game has in its view.

use super::theme;
use super::theme::TARGET;
use crate::render::{Painter, Style, View, Viewport, faded};
use crate::sim::{Sim, TouchButton};
use crate::world::{Rect, Vec2};

/// Returns a button's area in window pixels. One that is too small for a finger grows.
pub fn area_in_window(area: Rect, view_size: Vec2, viewport: Viewport) -> Rect {
    let (view, least) = (View::in_window(view_size, viewport.size), TARGET * viewport.density);
    Rect::new(view.to_window(area.center), (area.size() * view.scale).max(Vec2::splat(least)))
}

pub fn paint_touch_buttons(painter: &mut Painter, sim: &Sim, buttons: Vec<TouchButton>) {
    theme::begin(painter);
    let (theme, scale) = (painter.theme, painter.view.scale);
    for button in buttons {
        let Some((area, label)) = button.area.zip(button.label) else { continue };
        let in_window = area_in_window(area, sim.camera.view, painter.viewport);
        let rect = Rect::new(in_window.center / scale, in_window.size() / scale);
        let is_held = sim.controls.is_down(button.action.0, Some(button.player));
        painter.rect(
            rect,
            Style::flat(faded(if is_held { theme.accent } else { theme.panel }, 0.45)).radius(theme.radius),
        );
        painter.rect(rect, Style::flat(faded(theme.text, 0.5)).radius(theme.radius).outline(1.5));
        theme::label(painter, rect.center, &*label, theme.style(17.0, theme.text), rect.size().x - 4.0);
    }
}
