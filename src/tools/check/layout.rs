//! Finds bricks that overlap or lie outside the field, and the source lines that made them.

use std::collections::BTreeMap;

use crate::problem::Problem;
use crate::sim::Level;
use crate::world::{Brick, Id, Origin, Rect, Solid, Vec2, World};

/// The most source lines of one level that are reported for one kind of fault.
const MOST_LINES: usize = 5;

/// A brick's starting position, which identifies the brick in every game of its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BrickOrigin {
    /// The brick's row and column in the map, counted from 1. It is `None` for a brick that is not from the map.
    cell: Option<(i32, i32)>,
    y: i64,
    x: i64,
}

impl BrickOrigin {
    pub fn of(brick: &Brick) -> Self {
        let cell = brick.row.zip(brick.col).filter(|_| brick.origin == Origin::Map);
        Self { cell, y: brick.position().y.round() as i64, x: brick.position().x.round() as i64 }
    }
}

/// Records, for each brick that is suspected of a fault, whether a game has ruled the fault out.
pub type RuledOut = BTreeMap<BrickOrigin, bool>;

/// Returns the bricks that are suspected in some game, and whose fault no game has ruled out.
pub fn common<'a>(games: impl Iterator<Item = &'a RuledOut>) -> Vec<BrickOrigin> {
    let mut all = RuledOut::new();
    games.flatten().for_each(|(spot, is_cleared)| *all.entry(*spot).or_default() |= is_cleared);
    all.into_iter().filter(|(_, is_cleared)| !is_cleared).map(|(spot, _)| spot).collect()
}

/// Returns one problem for each map row with a faulty brick, up to `MOST_LINES`. Bricks that are not from the map share
/// one problem.
pub fn problems(level: &Level, spots: &[BrickOrigin], fault: &str) -> Vec<Problem> {
    let lines = spots.chunk_by(|a, b| a.cell.map(|cell| cell.0) == b.cell.map(|cell| cell.0));
    let problem = |spots: &[BrickOrigin]| {
        let more = if spots.len() > 1 { format!("; likewise {} more", spots.len() - 1) } else { String::new() };
        let is_there = |place: Rect| place.center.round() == Vec2::new(spots[0].x as f64, spots[0].y as f64);
        let listed = level.listed.list().iter().rposition(|entry| level.place_of(entry.record()).is_ok_and(is_there));
        if let Some(index) = listed {
            return level.problem_in_entry(index, format!("entry {} of `bricks` {fault}{more}", index + 1));
        }
        match spots[0] {
            BrickOrigin { cell: Some((row, col)), .. } => {
                level.problem_in_row((row - 1).max(0) as usize, format!("the brick in column {col} {fault}{more}"))
            }
            BrickOrigin { x, y, .. } => {
                level.def.problem(&["build"], format!("the brick at x = {x}, y = {y} {fault}{more}"))
            }
        }
    };
    lines.take(MOST_LINES).map(problem).collect()
}

pub fn overlapping(world: &World) -> Vec<BrickOrigin> {
    let bricks = world.bricks.arena();
    let covers_another = |(id, brick): &(Id, &Brick)| {
        let is_older = |other| bricks.life(other).map(|life| life.serial) < bricks.life(*id).map(|life| life.serial);
        // A curved wall is made of shapes that overlap.
        let is_wall = |other: &Brick| {
            [brick, other].iter().all(|it| !it.breakable) && [brick, other].iter().any(|it| !it.form().is_upright())
        };
        brick.solid
            && world.bricks.any(brick.rect, |id, other| {
                other.solid && is_older(id) && !is_wall(other) && other.solid().overlaps(brick.solid())
            })
    };
    let mut spots: Vec<BrickOrigin> =
        bricks.iter().filter(covers_another).take(1000).map(|(_, brick)| BrickOrigin::of(brick)).collect();
    spots.sort();
    spots
}

pub fn between_walls(world: &World) -> Rect {
    let walls = world.walls();
    let (low, high) = (Vec2::new(walls.left, walls.top), Vec2::new(walls.right, walls.bottom));
    Rect::new(low.midpoint(high), high - low)
}

pub fn is_outside(world: &World, brick: &Brick) -> bool {
    !brick.solid().overlaps(Solid::Upright(between_walls(world)))
}

/// Tracks the required bricks that start outside the field.
pub struct OutsideBricks(Vec<(Id, BrickOrigin, Vec2)>, pub RuledOut);

impl OutsideBricks {
    pub fn new(world: &World) -> Self {
        let found = world.bricks.arena().iter().filter(|(_, brick)| brick.is_required() && is_outside(world, brick));
        let found: Vec<_> = found.map(|(id, brick)| (id, BrickOrigin::of(brick), brick.rect.center)).collect();
        let ruled_out = found.iter().map(|(_, spot, _)| (*spot, false)).collect();
        Self(found, ruled_out)
    }

    /// Stops suspecting bricks that have moved into the field or are not required any more. A brick that a script
    /// breaks outside the field stays suspect.
    pub fn watch(&mut self, world: &World) {
        self.0.retain(|(id, spot, _)| {
            let is_fine =
                world.bricks.arena().living(*id).is_some_and(|brick| !brick.is_required() || !is_outside(world, brick));
            self.1.insert(*spot, is_fine);
            !is_fine
        });
    }

    /// Stops suspecting bricks that have moved, since they might have entered the field had the game not ended early.
    pub fn rule_out_moving(&mut self, world: &World) {
        for (id, spot, start) in &self.0 {
            self.1.insert(*spot, world.bricks.arena().living(*id).is_some_and(|brick| brick.rect.center != *start));
        }
    }
}
