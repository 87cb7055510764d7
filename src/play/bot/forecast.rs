//! Predicts where balls will reach a paddle. Coordinates are transformed as if the paddle guarded the bottom side.

use crate::world::{Ball, Contact, DT, Id, Object, Paddle, Rect, Side, World};

const MOST_BALLS_WATCHED: usize = 6;
/// A ball that does not fly straight is simulated for at most this many ticks.
const MOST_TICKS: u32 = 360;

#[derive(Clone, Copy)]
pub struct Landing {
    pub ball: Id,
    pub x: f64,
    pub seconds: f64,
    /// The number of bounces before the ball lands.
    pub bounces: u32,
    pub speed: f64,
}

/// A paddle's view of the field.
#[derive(Clone, Copy)]
pub struct Lane<'a> {
    pub world: &'a World,
    pub side: Side,
    pub paddle: Rect,
    pub speed: f64,
}

impl<'a> Lane<'a> {
    pub fn of(world: &'a World, paddle: &Paddle) -> Self {
        let (side, speed) = (paddle.side, world.paddle_speed(paddle).abs());
        Self { world, side, paddle: side.local_rect(world.paddle_rect(paddle)), speed }
    }

    /// Returns the nearest position to `x` that the paddle can reach.
    pub fn confine(&self, x: f64) -> f64 {
        self.world.walls().confine(self.side.along(), x, self.paddle.half.x)
    }

    /// Traces a ball through mirror reflections until it comes down to `floor`. Returns its x there, the distance flown
    /// and the number of bounces.
    pub fn trace(
        &self,
        ball: &Ball,
        floor: f64,
        bounces: u32,
        mut on_brick: impl FnMut(Id, u32),
    ) -> Option<(f64, f64, u32)> {
        let (Self { world, side, .. }, mut ghost, mut flown) = (*self, ball.clone(), 0.0);
        for bounce in 0..bounces {
            let (from, heading) = (ghost.position(), ghost.heading());
            let (height, fall) = (floor - side.local(from).y, side.local(heading).y);
            let to_floor = if fall > 1e-6 { (height / fall).max(0.0) } else { f64::INFINITY };
            let reach = to_floor.min(world.size().length());
            let Some((contact, at, normal)) = world.probe(&ghost, heading * reach) else {
                return (reach == to_floor).then(|| (side.local(from + heading * reach).x, flown + reach, bounce));
            };
            flown += at.distance(from);
            ghost.place(at);
            if let Contact::Brick(brick) = contact {
                on_brick(brick, bounce);
            }
            match contact {
                Contact::Brick(brick) if !world.stops_ball(brick) => ghost.pass(brick),
                _ => ghost.aim(heading.reflect(normal)),
            }
        }
        None
    }

    /// Simulates a ball that falls or slides with the physics solver. Returns the x at which it reaches `floor`, the
    /// seconds until then and the number of bounces.
    fn simulate_ball(&self, ball: &Ball, floor: f64) -> Option<(f64, f64, u32)> {
        let mut world = self.world.static_copy();
        world.paddle_ids().into_iter().for_each(|id| _ = world.end(Object::Paddle(id)));
        let (id, mut bounces) = (world.balls.add(ball.clone()), 0);
        (1..=MOST_TICKS).find_map(|tick| {
            let (ghost, met) = world.simulate_ball(id)?;
            let [from, to] = [ghost.previous, ghost.position()].map(|point| self.side.local(point));
            bounces += met.len() as u32;
            let x = || from.x + (to.x - from.x) * ((floor - from.y) / (to.y - from.y)).clamp(0.0, 1.0);
            (to.y >= floor && to.y > from.y).then(|| (x(), f64::from(tick) * DT, bounces))
        })
    }

    /// Returns the predicted landings of the balls that are due first, soonest first.
    pub fn landings(&self) -> Vec<Landing> {
        let (Self { world, side, .. }, top) = (*self, self.paddle.min().y);
        let (modifiers, far) = (world.modifiers(), side.local(world.size()).y.min(0.0));
        let mut balls: Vec<(f64, Id, &Ball)> = Vec::new();
        for (id, ball) in world.balls.iter().filter(|(_, ball)| !ball.is_held() && side.local(ball.position()).y < top)
        {
            let (y, vy) = (side.local(ball.position()).y, side.local(ball.velocity(modifiers)).y);
            balls.push((if vy > 0.0 { (top - y) / vy } else { (top + y - 2.0 * far) / vy.abs().max(1e-3) }, id, ball));
        }
        balls.sort_by(|a, b| a.0.total_cmp(&b.0));
        let found = balls.into_iter().take(MOST_BALLS_WATCHED).map(|(guess, id, ball)| {
            let (floor, speed) = (top - ball.radius(modifiers), ball.speed(modifiers).max(1e-3));
            let timed = |(x, distance, bounces)| (x, distance / speed, bounces);
            let found = if ball.has_body() {
                self.simulate_ball(ball, floor)
            } else {
                self.trace(ball, floor, 8, |_, _| {}).map(timed)
            };
            let (x, seconds, bounces) = found.unwrap_or((side.local(ball.position()).x, guess + 1.0, 1));
            Landing { ball: id, x, seconds, bounces, speed }
        });
        let mut found: Vec<Landing> = found.collect();
        found.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        found
    }
}
