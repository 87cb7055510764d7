//! Holds the state of the screen that a pack draws in place of the engine's, and finds its controls.

use crate::app::ui::Nav;
use crate::output::{Control, Drawing};
use crate::problem::Problem;
use crate::script::screen::ScreenFrame;
use crate::world::{Rect, Vec2};

#[derive(Default)]
pub enum Presence {
    /// `on_screen` has not yet been called for the screen.
    #[default]
    Unknown,
    Shown(Box<ScreenFrame>),
    /// It has drawn nothing, or has failed. Either way, the engine's screen is shown.
    Absent,
    Failed(Problem),
}

#[derive(Default)]
pub struct OwnScreen {
    pub presence: Presence,
    /// The index of the control that has the focus.
    pub focus: usize,
    /// Whether the pointer holds the slider that has the focus.
    pub is_dragged: bool,
}

impl OwnScreen {
    pub fn frame(&self) -> Option<&ScreenFrame> {
        if let Presence::Shown(frame) = &self.presence { Some(frame) } else { None }
    }

    pub fn is_shown(&self) -> bool {
        self.frame().is_some()
    }

    pub fn drawings(&self) -> &[Drawing] {
        self.frame().map_or(&[], |frame| &frame.drawings)
    }

    fn enabled(&self) -> impl Iterator<Item = (usize, &Control)> + Clone {
        self.frame().into_iter().flat_map(ScreenFrame::enabled)
    }

    /// Returns the control that has the focus. A screen without one leaves its keys to the engine.
    pub fn focused(&self) -> Option<&Control> {
        self.enabled().find(|(index, _)| *index == self.focus).map(|(_, control)| control)
    }

    /// Returns the enabled control at a point of the view. Each counts as at least `least` wide and high.
    pub fn under(&self, point: Vec2, least: f64) -> Option<(usize, &Control)> {
        let is_near =
            |area: Rect| Rect { half: area.half.max(Vec2::splat(least / 2.0)), ..area }.distance_squared(point) == 0.0;
        let controls = self.frame()?.controls.iter().enumerate().rev().filter(|(_, control)| is_near(control.area));
        let nearest =
            controls.min_by(|(_, a), (_, b)| a.area.distance_squared(point).total_cmp(&b.area.distance_squared(point)));
        nearest.map(|(index, control)| (index, &**control)).filter(|(_, control)| !control.is_disabled)
    }

    /// Returns the next enabled control in the order of the script, or the one before.
    pub fn next(&self, is_forward: bool) -> Option<usize> {
        let indices = self.enabled().map(|(index, _)| index);
        match is_forward {
            true => indices.clone().find(|index| *index > self.focus).or(indices.min()),
            false => indices.clone().filter(|index| *index < self.focus).max().or(indices.max()),
        }
    }

    /// Returns the control that lies in a direction. Past the last one of a row or a column comes its first.
    pub fn neighbor(&self, nav: Nav) -> Option<usize> {
        let (axis, sign) = match nav {
            Nav::Left => (0, -1.0),
            Nav::Right => (0, 1.0),
            Nav::Up => (1, -1.0),
            _ => (1, 1.0),
        };
        let from = self.focused()?.area;
        let places = self.enabled().filter(|(index, _)| *index != self.focus).map(|(index, control)| {
            let offset = control.area.center - from.center;
            let aside = offset[1 - axis].abs();
            let gap = (aside - from.half[1 - axis] - control.area.half[1 - axis]).max(0.0);
            (index, sign * offset[axis], 3.0 * gap + 0.01 * aside, gap == 0.0)
        });
        let best = |is_fit: &dyn Fn(f64, bool) -> bool| {
            let fit = places.clone().filter(|&(_, ahead, _, is_in_line)| is_fit(ahead, is_in_line));
            fit.min_by(|a, b| (a.1 + a.2).total_cmp(&(b.1 + b.2))).map(|(index, ..)| index)
        };
        // Left and Right prefer their own row to a nearer control in another.
        let half = from.half[axis];
        (axis == 0)
            .then(|| best(&|ahead, is_in_line| ahead >= half && is_in_line))
            .flatten()
            .or_else(|| best(&|ahead, _| ahead >= half))
            .or_else(|| best(&|ahead, is_in_line| ahead <= -half && (is_in_line || axis == 1)))
            .or_else(|| self.next(sign > 0.0).filter(|_| axis == 1))
    }
}
