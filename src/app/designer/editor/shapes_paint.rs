//! Paints the freely placed bricks, and the tools that work on them.

use super::piece::Piece;
use super::shapes::{DragMode, Shapes};
use crate::app::ui::theme::{ACCENT, DIM, GOOD, TEXT};
use crate::render::{Looks, Painter, Style, faded};
use crate::world::Rect;

const MOST_GRID_LINES: f64 = 60.0;

/// Paints the pieces' bricks. An invisible brick is shown translucent.
pub fn paint_pieces(painter: &mut Painter, looks: Looks, pieces: &[Piece], alpha: f64) {
    for Piece { brick, .. } in pieces {
        let mut shown = brick.clone();
        shown.alpha = alpha * if brick.visible { brick.alpha.max(0.4) } else { 0.4 };
        looks.brick(painter, &shown, &brick.form(), 0);
    }
}

impl Shapes {
    pub fn paint_grid(&self, painter: &mut Painter, area: Rect) {
        let pitch = self.grid() * (area.size().max_element() / self.grid() / MOST_GRID_LINES).ceil();
        for axis in (0..2).filter(|_| self.grid() > 1.0) {
            for line in (area.min()[axis] / pitch).ceil() as i64..=(area.max()[axis] / pitch) as i64 {
                let [mut from, mut to] = [area.min(), area.max()];
                (from[axis], to[axis]) = (line as f64 * pitch, line as f64 * pitch);
                painter.line(from, to, 1.0 / painter.view.scale, Style::flat(faded(DIM, 0.1)));
            }
        }
    }

    pub fn paint_selection(&self, painter: &mut Painter) {
        let hair = self.reach / 2.0;
        for piece in self.board.pieces.iter().filter(|piece| piece.brick.is_dynamic() && !piece.is_selected) {
            painter.form(&piece.brick.form(), Style::flat(GOOD).outline(hair));
        }
        for (joint, ends) in self.board.joints() {
            painter.joint(&joint.constraint, ends, joint.color.map_or(ACCENT, |color| color.rgba()));
        }
        for piece in self.board.selected() {
            painter.form(&piece.brick.form(), Style::flat(TEXT).outline(1.3 * hair));
        }
        if let Some(drag) = self.drag.as_ref().filter(|drag| drag.mode == DragMode::Box) {
            let area = Rect::new(drag.from.midpoint(self.pointer), (drag.from - self.pointer).abs());
            painter.rect(area, Style::flat(faded(ACCENT, 0.15)));
            painter.rect(area, Style::flat(ACCENT).outline(hair));
        } else if let Some((center, [(_, turn), (_, resize)])) = self.handles().filter(|_| self.arc.is_none()) {
            painter.line(turn.move_towards(center, 7.0 * self.reach), turn, hair, Style::flat(ACCENT));
            painter.circle(turn, 1.8 * self.reach, Style::flat(ACCENT));
            painter.rect(Rect::around(resize, 1.5 * self.reach), Style::flat(ACCENT));
        }
    }

    /// Returns the two lines of key hints for the current tool.
    pub fn hints(&self) -> [Vec<(&'static str, String)>; 2] {
        let owned =
            |hints: &[(&'static str, &str)]| hints.iter().map(|(key, meaning)| (*key, (*meaning).to_owned())).collect();
        let snap = if self.grid() > 1.0 { format!("snap: {}", self.grid()) } else { "snap: off".into() };
        let Some(arc) = &self.arc else {
            let mouse = [
                ("Left", "select, drag"),
                ("Shift", "add"),
                ("Right", "new"),
                ("Wheel", "brush"),
                ("1-4", "shape"),
                ("A", "arc"),
                ("G", &snap),
            ];
            let keys = [
                ("Q E", "turn"),
                ("- +", "resize"),
                ("Arrows", "nudge"),
                ("D", "duplicate"),
                ("M", "mirror"),
                ("F", "falls"),
                ("J", "join"),
                ("Del", "delete"),
                ("Tab", "the map"),
            ];
            return [owned(&mouse), owned(&keys)];
        };
        let next = ["where the arc begins", "where it ends", "a point that it bends through"][arc.ends.len().min(2)];
        [owned(&[("Click", next)]), owned(&[("Wheel", "more or fewer"), ("G", &snap), ("Esc", "give up")])]
    }
}
