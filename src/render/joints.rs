//! Paints joints.

use super::color::mixed;
use super::painter::{Painter, Style};
use crate::world::{Constraint, JointType, Rect, Rgba, Vec2};

const COILS: u32 = 12;
const ROPE_SEGMENTS: u32 = 12;

/// Returns the points of the line that stands for a joint with a length.
fn path_of(constraint: &Constraint, [from, to]: [Vec2; 2]) -> Vec<Vec2> {
    let (span, across) = (from.distance(to), (to - from).normalize_or(Vec2::Y).perp());
    match constraint.kind {
        JointType::Spring => {
            let coil = |index: u32| {
                let side = if index == 0 || index == COILS { 0.0 } else { f64::from(index % 2) * 12.0 - 6.0 };
                from.lerp(to, 0.15 + 0.7 * f64::from(index) / f64::from(COILS)) + across * side
            };
            [from].into_iter().chain((0..=COILS).map(coil)).chain([to]).collect()
        }
        // A slack rope hangs as a parabola of about its length.
        JointType::Rope if constraint.length > span + 0.5 => {
            let sag = 0.45 * (constraint.length * constraint.length - span * span).sqrt();
            let shares = (0..=ROPE_SEGMENTS).map(|index| f64::from(index) / f64::from(ROPE_SEGMENTS));
            shares.map(|share| from.lerp(to, share) + Vec2::Y * (4.0 * sag * share * (1.0 - share))).collect()
        }
        _ => vec![from, to],
    }
}

impl Painter {
    pub fn joint(&mut self, constraint: &Constraint, ends: [Vec2; 2], color: Rgba) {
        let (style, dark) = (Style::flat(color), Style::flat(mixed(color, [0, 0, 0, color[3]], 0.6)));
        match constraint.kind {
            JointType::Hinge => {
                self.circle(ends[0], 5.0, style);
                self.circle(ends[0], 2.0, dark);
            }
            JointType::Weld => {
                self.rect(Rect::around(ends[0], 4.5), style.radius(1.0));
                self.rect(Rect::around(ends[0], 1.8), dark);
            }
            kind => {
                let width = if kind == JointType::Rod { 4.0 } else { 2.0 };
                path_of(constraint, ends).windows(2).for_each(|pair| self.line(pair[0], pair[1], width, style));
                ends.into_iter().for_each(|end| self.circle(end, 3.5, style));
            }
        }
    }
}
