//! Finds required bricks that are walled in by unbreakable ones. A flood fill marks the suspects and the bot's play may
//! rule them out, so the checker need not know what a bomb, a portal or a switch is.

use std::ops::Range;

use super::layout::{BrickOrigin, RuledOut, between_walls, is_outside};
use crate::sim::{Hook, Sim};
use crate::world::{Brick, DT, Id, Object, Rect, Solid, TICKS_PER_SECOND, Vec2};

const CELLS_A_SIDE: f64 = 400.0;
/// A brick that breaks this soon after another is part of a chain.
const CHAIN_TICKS: u64 = TICKS_PER_SECOND / 2;

/// A grid of the positions that a ball's centre can reach.
struct Region {
    cell: f64,
    columns: usize,
    rows: usize,
    /// The ball's radius, reduced to allow for the grid's coarseness.
    radius: f64,
    /// Prefix sums of the reached cells: for each cell, how many cells before it are reached. The last item is the
    /// total.
    reached_before: Vec<i32>,
}

/// Returns the prefix sums of the numbers, starting with 0.
fn running_sums(numbers: Vec<i32>) -> impl Iterator<Item = i32> {
    [0].into_iter().chain(numbers).scan(0, |sum, number| {
        *sum += number;
        Some(*sum)
    })
}

impl Region {
    /// Flood-fills the field from the balls and paddles. Returns `None` if there is neither to start from.
    fn new(sim: &Sim) -> Option<Self> {
        let world = &sim.world;
        let cell = world.size().max_element() / CELLS_A_SIDE;
        let radii = world.balls.iter().map(|(_, ball)| ball.base_radius());
        let radius = (radii.fold(sim.level().settings.ball.radius, f64::min) - cell / 2.0).max(cell * 0.75);
        let count = (world.size() / cell).ceil().as_usizevec2();
        let mut region = Self { cell, columns: count.x, rows: count.y, radius, reached_before: Vec::new() };
        // Each item is the number of walls that cover a cell, minus the number that cover the previous cell.
        let mut wall_deltas = vec![0; count.x * count.y + 1];
        for (_, wall) in world.bricks.arena().iter().filter(|(_, brick)| brick.solid && !brick.breakable) {
            for run in region.touching(wall.solid()) {
                wall_deltas[run.start] += 1;
                wall_deltas[run.end] -= 1;
            }
        }
        let inside = between_walls(world);
        let room = Rect { half: (inside.half - radius).max(Vec2::splat(cell)), ..inside };
        let is_clear = running_sums(wall_deltas).skip(1).take(count.x * count.y).map(|walls| walls == 0).enumerate();
        let mut is_free: Vec<bool> =
            is_clear.map(|(at, is_clear)| is_clear && room.distance_squared(region.center(at)) == 0.0).collect();
        let mut reached = vec![0; is_free.len()];
        let balls = world.balls.iter().map(|(_, ball)| Rect::around(world.ball_position(ball), 0.0));
        let starts: Vec<Rect> =
            balls.take(1000).chain(world.paddles().map(|(_, paddle)| world.paddle_rect(paddle))).collect();
        let mut waiting: Vec<usize> =
            starts.iter().flat_map(|start| region.touching(Solid::Upright(*start))).flatten().collect();
        while let Some(at) = waiting.pop() {
            if is_free.get_mut(at).is_some_and(std::mem::take) {
                reached[at] = 1;
                waiting.extend([at + count.x, at.wrapping_sub(count.x)]);
                waiting.extend([at + 1, at.wrapping_sub(1)].into_iter().filter(|next| next / count.x == at / count.x));
            }
        }
        region.reached_before = running_sums(reached).collect();
        (!starts.is_empty()).then_some(region)
    }

    fn center(&self, at: usize) -> Vec2 {
        (Vec2::new((at % self.columns) as f64, (at / self.columns) as f64) + 0.5) * self.cell
    }

    /// Returns the cells from which a ball touches a shape, as one range for each row, so that a large shape is cheap.
    fn touching(&self, solid: Solid) -> impl Iterator<Item = Range<usize>> {
        let rect = solid.bounds();
        let first_beyond = |at: f64, most: usize| ((at / self.cell + 0.5) as usize).min(most);
        let rows =
            first_beyond(rect.min().y - self.radius, self.rows)..first_beyond(rect.max().y + self.radius, self.rows);
        rows.map(move |row| {
            let (middle, far) =
                (Vec2::new(rect.center.x, (row as f64 + 0.5) * self.cell), rect.half.x + self.radius + 1.0);
            let [start, end] = [-far, far].map(|side| {
                let met = solid.sweep(middle + Vec2::X * side, Vec2::X * -2.0 * side, self.radius);
                row * self.columns
                    + first_beyond(middle.x + met.map_or(0.0, |met| side * (1.0 - 2.0 * met.at)), self.columns)
            });
            start..end.max(start)
        })
    }

    fn reaches(&self, brick: &Brick) -> bool {
        self.touching(brick.solid()).any(|run| self.reached_before[run.end] > self.reached_before[run.start])
    }
}

pub struct UnreachableBricks {
    /// The bricks that are still suspect, with their bounding boxes and hit points as last seen.
    bricks: Vec<(Id, BrickOrigin, Rect, f64)>,
    pub ruled_out: RuledOut,
    count: usize,
    last_break: Option<u64>,
}

impl UnreachableBricks {
    pub fn new(sim: &Sim) -> Self {
        let (region, all) = (Region::new(sim), sim.world.bricks.arena());
        let required = all.iter().filter(|(_, brick)| brick.is_required() && !is_outside(&sim.world, brick));
        let hidden = required.filter(|(_, brick)| region.as_ref().is_some_and(|region| !region.reaches(brick)));
        let bricks: Vec<_> = hidden.map(|(id, brick)| (id, BrickOrigin::of(brick), brick.rect, brick.hp)).collect();
        let ruled_out = bricks.iter().map(|(_, spot, ..)| (*spot, false)).collect();
        Self { bricks, ruled_out, count: all.count(), last_break: None }
    }

    /// Stops suspecting bricks that have become reachable, or were damaged by a ball or a chain reaction. Call it after
    /// each tick of the level.
    pub fn watch(&mut self, sim: &Sim) {
        if self.bricks.is_empty() {
            return;
        }
        let (world, all) = (&sim.world, sim.world.bricks.arena());
        let region = sim.tick.is_multiple_of(2 * TICKS_PER_SECOND).then(|| Region::new(sim)).flatten();
        let broken = std::mem::replace(&mut self.count, all.count()).saturating_sub(all.count());
        let is_chain = broken > 1 || self.last_break.is_some_and(|last| sim.tick - last <= CHAIN_TICKS);
        self.last_break = (broken > 0).then_some(sim.tick).or(self.last_break);
        let is_by_ball = |rect: &Rect| {
            world.balls.iter().any(|(_, ball)| {
                let near =
                    Rect::around(ball.position(), ball.radius(world.modifiers()) + ball.speed(world.modifiers()) * DT);
                let reacts = |id, _: &_| sim.kind_of(Object::Brick(id)).is_some_and(|kind| kind.has(Hook::Hit));
                near.meets(rect) || world.bricks.any(near, reacts)
            })
        };
        self.bricks.retain_mut(|(id, spot, rect, hp)| {
            let brick = all.living(*id);
            let is_hurt = brick.is_none_or(|brick| brick.hp < *hp);
            let is_open = brick.is_some_and(|brick| {
                (*rect, *hp) = (brick.rect, brick.hp);
                !brick.is_required() || region.as_ref().is_some_and(|region| region.reaches(brick))
            });
            let is_cleared = is_open || is_hurt && (is_chain || is_by_ball(rect));
            if is_cleared {
                self.ruled_out.insert(*spot, true);
            }
            !is_cleared && brick.is_some()
        });
    }

    /// Judges the suspects that are left when the level is cleared. That tick removes the level's bricks, so what broke
    /// them is unknown: a rule may have removed a single brick, but several at once count as a blast.
    pub fn judge_remaining(&mut self, tick: u64) {
        let is_chain = self.bricks.len() > 1 || self.last_break.is_some_and(|last| tick - last <= CHAIN_TICKS);
        self.ruled_out.extend(self.bricks.iter().map(|(_, spot, ..)| (*spot, is_chain)));
    }
}
