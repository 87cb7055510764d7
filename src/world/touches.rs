//! This module finds the objects that a sprite overlaps, and the overlaps that began in this tick.

use super::arena::Id;
use super::geometry::{Rect, Vec2};
use super::model::World;
use super::object::Object;
use super::solid::Solid;
use super::sprite_block::Column;
use super::units::DT;

const MOST_BALL_TOUCHES: usize = 4_000_000;

impl World {
    /// Returns the paddles, bricks and other sprites that overlap an area, with their shapes.
    fn boxes_in(&self, area: Rect, except: Id) -> Vec<(Object, Solid<'_>)> {
        let paddles = self.solid_paddles().filter(|(_, paddle)| paddle.overlaps(&area));
        let mut found: Vec<_> = paddles.map(|(id, rect)| (Object::Paddle(id), Solid::Upright(rect))).collect();
        for id in self.bricks.find(area, |brick| brick.solid().overlaps(Solid::Upright(area))) {
            found.extend(self.bricks.arena().get(id).map(|brick| (Object::Brick(id), brick.solid())));
        }
        let mut others = Vec::new();
        self.sprites.grid().visit(area, |entry| {
            others.extend((entry.id != except && entry.rect.overlaps(&area)).then_some(entry.id));
        });
        self.sprites.arena.sort(&mut others);
        found.extend(
            others
                .into_iter()
                .filter_map(|id| Some((Object::Sprite(id), Solid::Upright(self.sprites.get(id)?.rect())))),
        );
        found
    }

    /// Returns the objects that a sprite currently overlaps.
    pub fn overlapping(&self, id: Id) -> Vec<Object> {
        let Some(rect) = self.sprites.living(id).map(|sprite| sprite.rect()) else { return Vec::new() };
        let balls = self
            .balls
            .iter()
            .filter(|(_, ball)| rect.overlaps_circle(self.ball_position(ball), ball.radius(&self.modifiers)));
        let boxes = self.boxes_in(rect, id).into_iter().map(|(object, _)| object);
        boxes.chain(balls.map(|(id, _)| Object::Ball(id))).collect()
    }

    /// Returns each sprite that a ball touched in this tick, with the ball and whether they still overlap, sorted by
    /// sprite. Returns `None` past `MOST_BALL_TOUCHES`, and stops early once `give_up` returns true.
    pub fn ball_touches(&self, give_up: impl Fn() -> bool) -> Option<Vec<(Id, Id, bool)>> {
        let mut touches = Vec::new();
        for (id, ball) in self.balls.iter().take_while(|_| !give_up()) {
            if touches.len() > MOST_BALL_TOUCHES {
                return None;
            }
            let (radius, step) = (ball.radius(&self.modifiers), ball.position - ball.previous);
            // A step longer than the ball's speed allows is a teleport, which is not swept.
            let flown = step.length() <= ball.speed(&self.modifiers) * DT * 1.001;
            let step = if flown { step } else { Vec2::ZERO };
            let from = ball.position - step;
            self.sprites.grid().visit(Rect::around(from, radius).swept(step), |entry| {
                let inside = entry.rect.overlaps_circle(ball.position, radius);
                if inside
                    || (!entry.rect.overlaps_circle(from, radius) && entry.rect.sweep(from, step, radius).is_some())
                {
                    touches.push((entry.id, id, inside));
                }
            });
        }
        touches.sort_by_key(|&(sprite, ..)| sprite);
        touches.dedup();
        Some(touches)
    }

    /// Returns the objects that a sprite began to overlap in this tick, earliest first. Its whole path is swept, so a
    /// fast sprite cannot tunnel.
    pub fn new_touches(&mut self, id: Id, ball_touches: &[(Id, Id, bool)]) -> Vec<Object> {
        let Some(sprite) = self.sprites.living(id) else { return Vec::new() };
        let (rect, step) = (sprite.rect(), sprite.block.pair(Column::StepX, sprite.lane));
        let from = rect.center - step;
        let mut met: Vec<(f64, Object, bool)> = Vec::new();
        for (object, other) in self.boxes_in(rect.swept(-step), id) {
            let (inside, entered) =
                (other.overlaps(Solid::Upright(rect)), other.entered_by(Rect { center: from, ..rect }, step));
            if inside || entered.is_some_and(|at| at >= 0.0) {
                met.push((entered.unwrap_or(0.0).max(0.0), object, inside));
            }
        }
        let first = ball_touches.partition_point(|&(sprite, ..)| sprite < id);
        let own = ball_touches[first..].iter().take_while(|&&(sprite, ..)| sprite == id);
        met.extend(own.map(|&(_, ball, inside)| (1.0, Object::Ball(ball), inside)));
        met.sort_by(|a, b| a.0.total_cmp(&b.0));

        let before: rustc_hash::FxHashSet<Object> = sprite.touching.iter().copied().collect();
        if let Some(sprite) = self.sprites.arena.living_mut(id) {
            sprite.touching = met.iter().filter(|(.., inside)| *inside).map(|&(_, object, _)| object).collect();
        }
        met.into_iter().map(|(_, object, _)| object).filter(|object| !before.contains(object)).collect()
    }
}
