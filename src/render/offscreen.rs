//! Works out the picture of its own that a game with a resolution or a filter is drawn into.

use super::view::View;
use crate::sim::{Filter, Sim};
use crate::world::{Rect, Vec2};

/// WebGL 2 guarantees textures of this side.
pub(super) const LONGEST_SIDE: f64 = 2048.0;

/// A game's picture on its way to the window.
#[derive(Clone, Copy)]
pub struct Offscreen {
    pub(super) size: Vec2,
    /// Where it goes in the window, in pixels.
    pub(super) area: Rect,
    /// The number of scanlines.
    pub(super) rows: f64,
    pub(super) filter: Filter,
}

impl Offscreen {
    /// Returns `None` for a game that can be drawn straight into the window.
    pub fn of(sim: &Sim, filter: Filter, window: Vec2) -> Option<Self> {
        let (settings, view) = (&sim.level().settings, sim.camera.view);
        if settings.resolution.is_none() && filter == Filter::default() {
            return None;
        }
        let View { scale, origin } = View::in_window(view, window);
        let shown = (view * scale).round().max(Vec2::ONE);
        // An `upright_view` gets pixels of the same size.
        let own = settings
            .resolution
            .map(|size| (size * view / settings.view).round().clamp(Vec2::ONE, Vec2::splat(LONGEST_SIDE)));
        let rows = own.map_or(shown.y / (shown.y / 240.0).round().max(3.0), |size| size.y);
        Some(Self { size: own.unwrap_or(shown), area: Rect::new(origin + shown / 2.0, shown), rows, filter })
    }
}
