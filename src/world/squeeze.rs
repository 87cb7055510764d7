//! This module keeps a squeezed ball on its own side of every wall. `escape.rs` and `kinematic_push.rs` each propose a
//! free spot; `Squeeze` classifies what the ball would cross to get there, and looks for a better spot if the crossing
//! matters.

use super::arena::Id;
use super::ball::Ball;
use super::brick::Brick;
use super::bricks::Glide;
use super::contact::{Contact, Side};
use super::geometry::{Rect, Vec2, heading_of};
use super::model::World;
use super::polygon::segments_cross;
use super::solid::Solid;

/// A brick within this many pixels of a ball counts as touching it.
const TOUCH: f64 = 0.5;
/// This limit and the three below bound the work for a ball in a dense pile of bricks.
const MOST_BRICKS: usize = 24;
const MOST_TOUCHING: usize = 6;
const MOST_STRIDES: usize = 8;
const FAN: u32 = 16;

/// What a ball crosses on its way to a spot, from the least harmful to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Breach {
    /// The ball crosses nothing, or only bricks that it could have gone around.
    None,
    /// The ball crosses the brick that is crushing it, such as a piston.
    Pusher,
    /// The ball crosses another brick that moves on its own.
    Lone,
    /// The ball crosses a wall of several bricks that is crushing it.
    PushingWall,
    Wall,
}

/// A free position for a ball, with the surface that it touches there and the contact normal.
#[derive(Clone, Copy)]
pub struct Exit {
    pub spot: Vec2,
    pub contact: Contact,
    pub normal: Vec2,
}

pub struct Squeeze<'a> {
    world: &'a World,
    ball: &'a Ball,
    radius: f64,
    /// The ball's last position on its own side of the walls.
    from: Vec2,
    /// Whether the ball was at `from` before the bricks moved in this tick.
    is_before_moves: bool,
    /// The displacement, at the ball's position, of the brick that closes in on it fastest.
    push: Option<Vec2>,
    /// Two bricks count as moving together if their displacements differ by at most this many pixels.
    tolerance: f64,
}

fn nearest_point(solid: Solid, to: Vec2) -> Vec2 {
    if solid.distance(to) > 0.0 { solid.nearest_exit(to, 0.0).0 } else { to }
}

impl<'a> Squeeze<'a> {
    pub fn new(world: &'a World, ball: &'a Ball, from: Vec2, is_before_moves: bool) -> Self {
        let radius = ball.radius(&world.modifiers);
        let mut it = Self { world, ball, radius, from, is_before_moves, push: None, tolerance: 0.0 };
        let at = ball.position;
        // A push can leave the ball clear of the brick that gave it, which still belongs to the pinch.
        let touches = |solid: Solid| [at, from].iter().any(|end| solid.overlaps_circle(*end, radius + TOUCH));
        let touching = it.bricks_in(Rect::around(at, radius + TOUCH).swept(from - at), touches);
        let moves: Vec<Vec2> = touching.iter().map(|(_, brick)| it.move_of(brick, at)).collect();
        let closing = touching.iter().zip(&moves).map(|((_, brick), step)| {
            let before = if brick.solid().distance(at + *step) > 0.0 { at + *step } else { at };
            (step.dot(brick.solid().nearest_exit(before, radius).1), *step)
        });
        it.push = closing.filter(|(speed, _)| *speed > 1e-9).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, step)| step);
        let widest = |to: &[Vec2]| moves.iter().flat_map(|a| to.iter().map(|b| a.distance(*b))).fold(0.0, f64::max);
        let pinch = if widest(&moves) > 1e-6 { widest(&moves) } else { widest(&[Vec2::ZERO]) };
        it.tolerance = pinch / 2.0 + 1e-6;
        it
    }

    /// Returns whether a brick is closing in on the ball.
    pub fn is_pushed(&self) -> bool {
        self.push.is_some()
    }

    /// Returns the bricks in an area that stop the ball and pass a test.
    fn bricks_in(&self, area: Rect, test: impl Fn(Solid) -> bool) -> Vec<(Id, &'a Brick)> {
        let world = self.world;
        let found =
            world.bricks.find(area, |brick| brick.hit_data().stops_ball(&world.modifiers) && test(brick.solid()));
        let found = found.into_iter().filter(|id| !self.ball.is_passing(*id));
        found.filter_map(|id| Some((id, world.bricks.arena().get(id)?))).take(MOST_BRICKS).collect()
    }

    /// Returns how far a point would have moved in this tick if it were part of a brick.
    fn move_of(&self, brick: &Brick, point: Vec2) -> Vec2 {
        let (Glide { step, turn }, pivot) = (self.world.bricks.glide(brick), brick.position());
        if turn == 0.0 { step } else { pivot + heading_of(turn).rotate(point - (pivot - step)) - point }
    }

    /// Returns the ball's starting position in a brick's frame, with the brick at its final pose.
    fn start_for(&self, brick: &Brick) -> Vec2 {
        if self.is_before_moves { self.from + self.move_of(brick, self.from) } else { self.from }
    }

    /// Returns the shortest line from a brick to each neighbour that the ball does not fit past, and whether the two move
    /// together. A closed edge of the field is a neighbour too.
    fn links(&self, id: Id, brick: &Brick) -> Vec<([Vec2; 2], bool)> {
        let (solid, width) = (brick.solid(), 2.0 * self.radius - 1e-3);
        let near = nearest_point(solid, self.start_for(brick));
        let link = |other: &dyn Fn(Vec2) -> Vec2| {
            let own = (0..3).fold(near, |own, _| nearest_point(solid, other(own)));
            [own, other(own)]
        };
        let area = Rect { half: brick.rect.half + width, ..brick.rect };
        let others = self.bricks_in(area, |other| solid.gap_to(other) < width);
        let of_bricks = others.into_iter().filter(|(other, _)| *other != id).map(|(_, other)| {
            let line = link(&|point| nearest_point(other.solid(), point));
            (line, self.move_of(brick, line[0]).distance(self.move_of(other, line[0])) <= self.tolerance)
        });
        let of_edges = Side::ALL.into_iter().filter(|side| !self.world.is_open(*side)).filter_map(|side| {
            let (axis, face) = (1 - side.along(), self.world.walls.face(side));
            let onto = |mut point: Vec2| {
                point[axis] = face;
                point
            };
            ((brick.rect.center[axis] - face).abs() < area.half[axis]).then(|| {
                let line = link(&onto);
                (line, self.move_of(brick, line[0]).length() <= self.tolerance)
            })
        });
        of_bricks.chain(of_edges).collect()
    }

    /// Returns the worst thing that the ball's centre crosses on a straight way to a spot. A gap in a wall that is too
    /// narrow for the ball is part of the wall.
    pub fn breach(&self, spot: Vec2) -> Breach {
        let reach = self.radius + if self.is_before_moves { self.world.bricks.longest_glide() } else { 0.0 };
        let step = spot - self.from;
        let is_near =
            |solid: Solid| solid.overlaps_circle(self.from, reach) || solid.sweep(self.from, step, reach).is_some();
        let of_brick = |(id, brick): (Id, &Brick)| {
            let (solid, start) = (brick.solid(), self.start_for(brick));
            let is_crossed = solid.distance(start) > 0.0 && solid.is_crossed(start, spot - start);
            let is_brushed = || {
                [start, spot].iter().any(|end| solid.overlaps_circle(*end, self.radius))
                    || solid.sweep(start, spot - start, self.radius - 1e-3).is_some()
            };
            if !is_crossed && !is_brushed() {
                return Breach::None;
            }
            let links = self.links(id, brick);
            let joined = || links.iter().filter(|(_, is_joined)| *is_joined);
            let is_wall = is_crossed && (joined().count() >= 2 || solid.is_concave())
                || joined().any(|(line, _)| segments_cross(*line, [start, spot]));
            let own_move = self.move_of(brick, self.ball.position);
            match (is_wall, self.push.is_some_and(|push| push.distance(own_move) <= self.tolerance)) {
                (true, true) => Breach::PushingWall,
                (true, false) => Breach::Wall,
                // A brick with one neighbour encloses nothing.
                _ if !is_crossed || links.len() < 2 => Breach::None,
                (false, true) => Breach::Pusher,
                (false, false) => Breach::Lone,
            }
        };
        let near = self.bricks_in(Rect::around(self.from, reach).swept(step), is_near);
        near.into_iter().map(of_brick).max().unwrap_or(Breach::None)
    }

    /// Follows a ray to the first free spot.
    fn first_free(&self, mut exit: Exit, way: Vec2) -> Option<Exit> {
        let (world, origin) = (self.world, exit.spot);
        for _ in 0..MOST_STRIDES {
            if world.is_in_wall(exit.spot, self.radius) || world.edge_passed(exit.spot, 0.0).is_some() {
                return None;
            }
            let obstacles = world.obstacles(self.ball, exit.spot).into_iter().take(MOST_BRICKS);
            let passes = obstacles.map(|(contact, solid)| (solid.exit_along(origin, way, self.radius), contact, solid));
            let Some((distance, contact, solid)) = passes.max_by(|a, b| a.0.total_cmp(&b.0)) else { return Some(exit) };
            let spot = origin + way * distance;
            exit = Exit { spot, contact, normal: solid.nearest_exit(spot, self.radius).1 };
        }
        None
    }

    /// Returns the nearest of the free spots with the least breach, if that is less than `worst`. It looks along the
    /// surfaces that the ball touches, and in a fan of other directions.
    fn exit_better_than(&self, worst: Option<Breach>) -> Option<(Breach, Exit)> {
        let (at, radius) = (self.ball.position, self.radius);
        let reach = radius + TOUCH + if self.is_before_moves { self.world.bricks.longest_glide() } else { 0.0 };
        let mut near = self.bricks_in(Rect::around(at, reach), |solid| solid.overlaps_circle(at, reach));
        near.sort_by(|a, b| a.1.solid().distance(at).total_cmp(&b.1.solid().distance(at)));
        let origin = |(id, brick): &(Id, &Brick)| {
            let (solid, start) = (brick.solid(), self.start_for(brick));
            let (spot, normal) = solid.nearest_exit(start, radius);
            let spot = if start == self.from && !solid.overlaps_circle(start, radius) { start } else { spot };
            Exit { spot: self.world.inside_walls(spot, radius), contact: Contact::Brick(*id), normal }
        };
        let origins: Vec<Exit> = near.iter().take(MOST_TOUCHING).map(origin).collect();
        let along = origins.iter().flat_map(|origin| [origin.normal.perp(), -origin.normal.perp()]);
        let fan = (0..FAN).map(|index| heading_of(f64::from(index) * 360.0 / f64::from(FAN)));
        let ways: Vec<Vec2> = along.chain(fan).collect();
        let mut exits: Vec<Exit> =
            origins.iter().flat_map(|origin| ways.iter().filter_map(|way| self.first_free(*origin, *way))).collect();
        exits.sort_by(|a, b| a.spot.distance_squared(at).total_cmp(&b.spot.distance_squared(at)));
        exits.dedup_by_key(|exit| exit.spot);
        let mut best: Option<(Breach, Exit)> = None;
        for exit in exits {
            let breach = self.breach(exit.spot);
            if best.map(|(known, _)| known).or(worst).is_none_or(|known| breach < known) {
                best = Some((breach, exit));
            }
            if breach == Breach::None {
                break;
            }
        }
        best
    }

    /// Returns the proposed exit, unless it breaches something and another breaches less.
    pub fn best_exit(&self, proposed: Option<Exit>) -> Option<(Breach, Exit)> {
        match proposed.map(|exit| (self.breach(exit.spot), exit)) {
            harmless @ Some((Breach::None, _)) => harmless,
            proposed => self.exit_better_than(proposed.map(|(breach, _)| breach)).or(proposed),
        }
    }
}
