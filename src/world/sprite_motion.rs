//! Moves sprites by their own fields, so that most need no handler. The loops over lanes have no branches, so that the
//! compiler turns them into vector instructions.

use super::arena::Id;
use super::geometry::{Rect, Vec2};
use super::model::World;
use super::object::Object;
use super::processor::with_wide_vectors;
use super::sprite_block::Column::{
    Angle, Gravity, HalfW, Kept, Lifetime, MaxSpeed, PreviousX, Pull, ShownFor, Spin, StepX, TargetX, Vx, X,
};
use super::sprite_block::{Block, Edges, LANES, lanes_in};
use super::sprites::Sprites;
use super::units::DT;

/// A lifetime of whole ticks ends in its last one, although their sum is not exact.
const LEAST_LIFETIME: f64 = 1e-9;
/// A processor takes longer to wake its wide vector units than they save on fewer blocks.
const FEWEST_WIDE_BLOCKS: usize = 32;

/// Returns the lanes that pass a test, as bits.
#[inline(always)]
fn lanes_where(passes: impl Fn(usize) -> bool) -> u8 {
    (0..LANES).fold(0, |bits, lane| bits | u8::from(passes(lane)) << lane)
}

#[inline(always)]
fn limited(vector: Vec2, most: f64) -> Vec2 {
    let shortened = most * (vector / vector.length());
    Vec2::select([vector.length_squared() > most * most; 2].into(), shortened, vector)
}

impl Block {
    /// The pull is no loop of its own, which the compiler would give a branch for each lane.
    #[inline(always)]
    fn accelerate<const PULLS: bool>(&mut self) {
        for lane in 0..LANES {
            let (offset, velocity) = (self.pair(TargetX, lane) - self.pair(X, lane), self.pair(Vx, lane));
            let pulled = velocity + offset * (self.get(Pull, lane) * DT / offset.length());
            let velocity = Vec2::select([PULLS && offset.length_squared() > 1e-18; 2].into(), pulled, velocity);
            let (velocity, gravity) = (velocity * self.get(Kept, lane), self.get(Gravity, lane));
            self.set_pair(StepX, lane, (velocity + Vec2::Y * (gravity * DT / 2.0)) * DT);
            self.set_pair(Vx, lane, Vec2::new(velocity.x, velocity.y + gravity * DT));
        }
    }

    /// Applies the speed limits and the spins, and returns the lanes whose lifetime is over.
    #[inline(always)]
    fn apply_extras(&mut self) -> u8 {
        for lane in 0..LANES {
            let (most, spin, angle) = (self.get(MaxSpeed, lane), self.get(Spin, lane), self.get(Angle, lane));
            self.set_pair(StepX, lane, limited(self.pair(StepX, lane), most * DT));
            self.set_pair(Vx, lane, limited(self.pair(Vx, lane), most));
            self.set(Spin, lane, spin * self.get(Kept, lane));
            self.set(Angle, lane, if spin == 0.0 { angle } else { angle + self.get(Spin, lane) * DT });
            self.set(Lifetime, lane, (self.get(Lifetime, lane) - DT).max(0.0));
        }
        lanes_where(|lane| self.get(Lifetime, lane) < LEAST_LIFETIME)
    }

    /// Moves the living sprites by a tick, and returns the lanes of those that are to be removed.
    #[inline(always)]
    fn drift(&mut self, field: Vec2) -> u8 {
        if self.has_targets {
            self.accelerate::<true>()
        } else {
            self.accelerate::<false>()
        }
        let mut expired = if self.has_extras { self.apply_extras() } else { 0 };
        for lane in 0..LANES {
            self.set_pair(X, lane, self.pair(X, lane) + self.pair(StepX, lane));
            self.set(ShownFor, lane, self.get(ShownFor, lane) + DT);
        }
        if self.edges != [Edges::Pass; LANES] {
            let at_edge = lanes_where(|lane| {
                let reach = (self.pair(X, lane) - field / 2.0).abs() + self.pair(HalfW, lane);
                (reach.x > field.x / 2.0) | (reach.y > field.y / 2.0)
            });
            for lane in lanes_in(at_edge) {
                expired |= u8::from(self.meet_edge(lane, 0, field.x) | self.meet_edge(lane, 1, field.y)) << lane;
            }
        }
        expired & self.living
    }

    /// Does what `drift` does, in a block with sprites that have ended. Scripts may yet read where those were.
    #[cold]
    fn drift_around_ended(&mut self, field: Vec2) -> u8 {
        let before = self.clone();
        let expired = self.drift(field);
        lanes_in(self.ended).for_each(|lane| self.copy(lane, &before, lane));
        expired
    }

    /// Acts at the edge that a sprite is heading for on an axis, and returns whether it has left for good. One that
    /// begins outside can thus fly in.
    #[inline(never)]
    fn meet_edge(&mut self, lane: usize, axis: usize, length: f64) -> bool {
        let [at, previous, velocity, step, half] = [X, PreviousX, Vx, StepX, HalfW].map(|first| first as usize + axis);
        let (way, half) = (self.numbers[step][lane].signum(), self.numbers[half][lane]);
        let overshoot = (self.numbers[at][lane] - length / 2.0) * way + half - length / 2.0;
        let gravity = if axis == 1 { self.get(Gravity, lane) * way } else { 0.0 };
        let (moved, numbers) = (self.numbers[step][lane].abs(), &mut self.numbers);
        match self.edges[lane] {
            _ if overshoot <= 0.0 || moved == 0.0 => {}
            Edges::Remove => return overshoot >= 2.0 * half && gravity >= 0.0,
            Edges::Bounce => {
                let back = if overshoot <= moved { 2.0 * overshoot } else { moved };
                // Its speed follows from its new height, so that it bounces no higher than it fell.
                let speed = (numbers[velocity][lane].powi(2) - 2.0 * gravity * back).max(0.0).sqrt();
                numbers[velocity][lane] = -way * speed;
                numbers[at][lane] -= way * back;
                numbers[step][lane] -= way * back;
            }
            Edges::Wrap if overshoot >= 2.0 * half => {
                numbers[at][lane] -= way * (length + 2.0 * half);
                numbers[previous][lane] -= way * (length + 2.0 * half);
            }
            Edges::Wrap | Edges::Pass => {}
        }
        false
    }
}

impl World {
    /// Returns where an object is, unless it has ended.
    pub(super) fn position_of(&self, object: Object) -> Option<Vec2> {
        match object {
            _ if !self.is_alive(object) => None,
            Object::Paddle(id) => Some(self.paddle_of(id)?.position),
            Object::Ball(id) => Some(self.balls.get(id)?.position()),
            Object::Brick(id) => Some(self.bricks.arena().get(id)?.position()),
            Object::Sprite(id) => Some(self.sprites.get(id)?.rect().center),
            Object::Joint(id) => Some(self.joints.arena().get(id)?.ends(&self.bricks, 0.0)[0]),
        }
    }

    /// Notes where the objects are that sprites are pulled to, before any sprite moves.
    fn find_targets(&mut self) {
        // A swarm shares its target, which is looked up only where it changes.
        let (mut known, mut position) = (0, Vec2::NAN);
        for index in 0..self.sprites.blocks.len() {
            let block = &mut self.sprites.blocks[index];
            if !block.has_targets {
                continue;
            } else if known != 0 && block.followed.iter().fold(true, |all, followed| all & (*followed == known)) {
                (0..LANES).for_each(|lane| block.set_pair(TargetX, lane, position));
                continue;
            }
            for (lane, followed) in block.followed.into_iter().enumerate().filter(|(_, followed)| *followed != 0) {
                if std::mem::replace(&mut known, followed) != followed {
                    position = Object::unpack(followed).and_then(|it| self.position_of(it)).unwrap_or(Vec2::NAN);
                }
                self.sprites.blocks[index].set_pair(TargetX, lane, position);
            }
        }
    }

    /// Moves the sprites by a tick. Returns those whose lifetime is over or that have left the field, oldest first.
    pub fn drift_sprites(&mut self) -> Vec<Id> {
        self.find_targets();
        if self.sprites.blocks.len() < FEWEST_WIDE_BLOCKS {
            return self.sprites.drift(self.size);
        }
        with_wide_vectors(
            #[inline(always)]
            || self.sprites.drift(self.size),
        )
    }
}

impl Sprites {
    #[inline(always)]
    fn drift(&mut self, field: Vec2) -> Vec<Id> {
        let (mut expired, were_still) = (Vec::new(), std::mem::take(&mut self.are_still));
        for block in &mut self.blocks {
            let before = self.grid.get_mut().map(|grid| (grid, [0, 1].map(|axis| block.numbers[X as usize + axis])));
            if were_still {
                block.note_positions();
            }
            let lanes = match (block.living, block.ended) {
                (0, _) => continue,
                (_, 0) => block.drift(field),
                _ => block.drift_around_ended(field),
            };
            expired.extend(lanes_in(lanes).map(|lane| block.ids[lane]));
            let Some((grid, [xs, ys])) = before else { continue };
            for lane in lanes_in(block.living) {
                let (center, rect) = (Vec2::new(xs[lane], ys[lane]), block.rect(lane));
                if center != rect.center {
                    grid.relocate(block.ids[lane], Rect { center, ..rect }, rect);
                }
            }
        }
        self.arena.sort(&mut expired);
        expired
    }
}
