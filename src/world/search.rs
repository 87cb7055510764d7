//! This module sweeps a ball along a straight move to find its first contact with a wall, a brick or a paddle.

use super::arena::Id;
use super::ball::Ball;
use super::brick::Brick;
use super::contact::{Contact, Side};
use super::geometry::{Impact, Rect, SLOP, Vec2};
use super::hull::meet_circle;
use super::model::{Walls, World};

/// The outcome of sweeping a ball along a move.
#[derive(Clone, Copy, Debug)]
pub enum SweepResult {
    Nothing,
    Hit(Contact, Impact),
    /// The ball already penetrates something at the start of the move.
    Penetrating,
}

impl SweepResult {
    pub(super) fn at(&self) -> f64 {
        match self {
            Self::Nothing => f64::INFINITY,
            Self::Hit(_, impact) => impact.at,
            Self::Penetrating => f64::NEG_INFINITY,
        }
    }

    pub fn or_sooner(self, other: Self) -> Self {
        if other.at() < self.at() { other } else { self }
    }
}

/// A long move is swept in segments of at most this many pixels per axis, so that only the cells along it are visited.
const SEGMENT_LENGTH: f64 = 64.0;

impl World {
    pub(super) fn paddle_ahead(&self, from: Vec2, step: Vec2, radius: f64, wedged: bool) -> SweepResult {
        let ahead = |(id, paddle): (Id, Rect)| match paddle.overlaps_circle(from, radius) {
            true if wedged => SweepResult::Nothing,
            true => SweepResult::Penetrating,
            false => paddle
                .sweep(from, step, radius)
                .map_or(SweepResult::Nothing, |hit| SweepResult::Hit(Contact::Paddle(id), hit)),
        };
        let mut first = SweepResult::Nothing;
        for paddle in self.solid_paddles() {
            first = first.or_sooner(ahead(paddle));
        }
        first
    }

    /// Sweeps a ball against the colliding balls that the sweep does not move.
    pub(super) fn rigid_ball_ahead(&self, from: Vec2, step: Vec2, radius: f64) -> SweepResult {
        let mut first = SweepResult::Nothing;
        let Some(grid) = &self.bodies.ball_grid else { return first };
        grid.visit_along(from, step, radius + SLOP, |entry| {
            if let Some((at, normal)) = meet_circle(from - entry.rect.center, step, radius + entry.rect.half.x)
                && (self.is_forecast || self.balls.living(entry.id).is_some())
            {
                first =
                    first.or_sooner(SweepResult::Hit(Contact::Ball(entry.id), Impact { at, normal, is_corner: true }));
            }
        });
        first
    }

    /// Ends a ball's tick, and forgets the bricks that it has finished passing through. Returns `Contact::Lost` if the
    /// ball has left the field.
    #[inline]
    pub(super) fn finish_move(&mut self, id: Id) -> Option<Contact> {
        let (ball, bricks) = (self.balls.living_mut(id)?, self.bricks.arena());
        let (position, radius) = (ball.position, ball.radius(&self.modifiers));
        if !ball.traits().passing.is_empty() {
            let holds = |brick: &Brick| brick.solid().overlaps_circle(position, radius + 3.0 * SLOP);
            ball.traits_mut().passing.retain(|id| bricks.living(*id).is_some_and(holds));
        }
        self.edge_passed(position, radius).map(Contact::Lost)
    }

    /// Returns whether every wall is well over `reach` away, so that the wall tests can be skipped.
    #[inline]
    pub(super) fn is_far_from_walls(&self, at: Vec2, reach: f64) -> bool {
        let Walls { left, right, top, bottom, .. } = self.walls;
        (at - Vec2::new(left, top)).min(Vec2::new(right, bottom) - at).cmpgt(Vec2::splat(reach + 1.0)).all()
    }

    pub(super) fn is_in_wall(&self, at: Vec2, radius: f64) -> bool {
        self.inside_walls(at, radius).distance_squared(at) > SLOP * SLOP
    }

    /// Sweeps a ball against the walls and bricks, and returns the first hit. `wedged` ignores initial overlaps.
    pub(super) fn statics_ahead(&self, ball: &Ball, step: Vec2, radius: f64, wedged: bool) -> SweepResult {
        let (from, length) = (ball.position, step.abs().max_element());
        let mut first = match self.is_far_from_walls(from, length + radius) {
            true => SweepResult::Nothing,
            false if !wedged && self.is_in_wall(from, radius) => return SweepResult::Penetrating,
            false => self.wall_ahead(from, step, radius),
        };
        let legs = (length / SEGMENT_LENGTH) as u32 + 1;
        let leg = step / f64::from(legs);
        let mut other_corner = None;
        for done in 0..legs {
            if first.at() < f64::from(done) / f64::from(legs) {
                break;
            }
            self.bricks.grid().visit_along(from + leg * f64::from(done), leg, radius + SLOP, |entry| {
                if ball.is_passing(entry.id) {
                    return;
                }
                let solid = self.bricks.solid_of(entry);
                if solid.overlaps_circle(from, radius) {
                    if !wedged && self.bricks.arena().get(entry.id).is_some_and(|brick| brick.solid) {
                        first = SweepResult::Penetrating;
                    }
                    return;
                }
                let Some(impact) = solid.sweep(from, step, radius) else { return };
                let contact = Contact::Brick(entry.id);
                match first {
                    // At a seam the flat face wins, so that flush bricks act as one wall.
                    SweepResult::Hit(known, earlier) if (impact.at - earlier.at).abs() < 1e-9 => {
                        if earlier.is_corner && !impact.is_corner {
                            (first, other_corner) = (SweepResult::Hit(contact, impact), None);
                        } else if earlier.is_corner && known != contact && self.stops_ball(entry.id) {
                            other_corner = Some(impact.normal);
                        }
                    }
                    _ if impact.at < first.at() => (first, other_corner) = (SweepResult::Hit(contact, impact), None),
                    _ => {}
                }
            });
        }
        if let (SweepResult::Hit(_, impact), Some(other)) = (&mut first, other_corner) {
            // Two corners that are hit at once, across a gap, act as one face.
            impact.normal = (impact.normal + other).try_normalize().unwrap_or(other);
        }
        first
    }

    #[inline]
    pub(super) fn wall_ahead(&self, from: Vec2, step: Vec2, radius: f64) -> SweepResult {
        let (to, Walls { left, right, top, bottom, .. }) = (from + step, self.walls);
        let hit = |side, normal: Vec2, gap: f64| match self.is_open(side) {
            true => SweepResult::Nothing,
            false => {
                let at = (gap / -step.dot(normal)).max(0.0);
                SweepResult::Hit(Contact::Wall(side), Impact { at, normal, is_corner: false })
            }
        };
        let across = if step.x < 0.0 && to.x <= left + radius {
            hit(Side::Left, Vec2::X, from.x - left - radius)
        } else if step.x > 0.0 && to.x >= right - radius {
            hit(Side::Right, Vec2::NEG_X, right - radius - from.x)
        } else {
            SweepResult::Nothing
        };
        if step.y < 0.0 && to.y <= top + radius {
            across.or_sooner(hit(Side::Top, Vec2::Y, from.y - top - radius))
        } else if step.y > 0.0 && to.y >= bottom - radius {
            across.or_sooner(hit(Side::Bottom, Vec2::NEG_Y, bottom - radius - from.y))
        } else {
            across
        }
    }

    /// Returns whether a ball bounces off a brick rather than passing through it.
    #[inline]
    pub fn stops_ball(&self, id: Id) -> bool {
        let of_ended = || self.bricks.arena().get(id).map(Brick::hit_data);
        self.bricks.hit_data(id).or_else(of_ended).is_some_and(|hit_data| hit_data.stops_ball(&self.modifiers))
    }

    /// Returns the first wall or brick that a ball would touch on a move, with the ball's position and the normal
    /// there.
    pub fn probe(&self, ball: &Ball, step: Vec2) -> Option<(Contact, Vec2, Vec2)> {
        match self.statics_ahead(ball, step, ball.radius(&self.modifiers), true) {
            SweepResult::Hit(contact, impact) => Some((contact, ball.position + step * impact.at, impact.normal)),
            _ => None,
        }
    }
}
