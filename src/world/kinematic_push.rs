//! Paddles and bricks are kinematic bodies: those that have moved in this tick push the balls in their path.

use rand::Rng;

use super::arena::Id;
use super::ball::Ball;
use super::bricks::Glide;
use super::contact::Contact;
use super::geometry::{Impact, Rect, Vec2, heading_of};
use super::hull::Hull;
use super::model::World;
use super::solid::Solid;
use super::squeeze::{Exit, Squeeze};
use super::sweep_state::SweepState;
use super::units::DT;

/// A rotation is swept in substeps of at most this many degrees.
const TURN_STEP: f64 = 2.0;
const MOST_TURN_STEPS: f64 = 360.0;

/// The distance and direction in which a moving shape pushes a ball, and the contact normal at the end of the push.
#[derive(Clone, Copy)]
struct Push {
    depth: f64,
    way: Vec2,
    normal: Vec2,
}

fn push_by_box(rect: Rect, step: Vec2, position: Vec2, radius: f64) -> Option<Push> {
    let before = Rect { center: rect.center - step, ..rect };
    let Impact { at, normal, .. } =
        before.sweep(position, -step, radius).filter(|_| !before.overlaps_circle(position, radius))?;
    Some(Push { depth: step.dot(normal) * (1.0 - at), way: normal, normal })
}

/// Returns the push of a moving, rotating hull. The ball is swept in the hull's frame, so that the hull can stay at its
/// final pose.
fn push_by_hull(hull: &Hull, pivot: Vec2, glide: Glide, position: Vec2, radius: f64) -> Option<Push> {
    let steps = (glide.turn.abs() / TURN_STEP).ceil().clamp(1.0, MOST_TURN_STEPS);
    let mut seen = pivot + heading_of(glide.turn).rotate(position - (pivot - glide.step));
    if hull.overlaps_circle(seen, radius) {
        return None;
    }
    let (mut ball, mut last_normal) = (position, None);
    for done in 1..=steps as u32 {
        let to_come = 1.0 - f64::from(done) / steps;
        let (turn, then) = (heading_of(glide.turn * to_come), pivot - glide.step * to_come);
        let step = pivot + turn.rotate(ball - then) - seen;
        let impact = hull.sweep(seen, step, radius);
        seen += step;
        if let Some(Impact { at, normal, .. }) = impact {
            seen -= normal * (step.dot(normal) * (1.0 - at));
            let back = turn * Vec2::new(1.0, -1.0);
            (ball, last_normal) = (then + back.rotate(seen - pivot), Some(back.rotate(normal)));
        }
    }
    last_normal.map(|normal| Push {
        depth: ball.distance(position),
        way: (ball - position).normalize_or(normal),
        normal,
    })
}

impl World {
    fn deepest_push(&self, ball: &Ball) -> Option<(Contact, Push)> {
        let (position, radius) = (ball.position, ball.radius(&self.modifiers));
        let mut deepest: Option<(Contact, Push)> = None;
        let mut consider = |contact, push: Option<Push>| {
            if let Some(push) = push.filter(|push| deepest.is_none_or(|(_, known)| push.depth > known.depth)) {
                deepest = Some((contact, push));
            }
        };
        for (id, paddle) in self.paddles().filter(|(_, paddle)| paddle.solid) {
            consider(Contact::Paddle(id), push_by_box(self.paddle_rect(paddle), paddle.glide(), position, radius));
        }
        if self.bricks.longest_glide() > 0.0 {
            self.bricks.grid().visit(Rect::around(position, radius + self.bricks.longest_glide()), |entry| {
                let brick = self.bricks.arena().get(entry.id).filter(|brick| self.bricks.has_moved(brick));
                if let Some(brick) = brick.filter(|_| self.stops_ball(entry.id) && !ball.is_passing(entry.id)) {
                    let glide = self.bricks.glide(brick);
                    let push = match brick.solid() {
                        Solid::Upright(rect) => push_by_box(rect, glide.step, position, radius),
                        Solid::Shaped(hull) => push_by_hull(hull, brick.position(), glide, position, radius),
                    };
                    consider(Contact::Brick(entry.id), push);
                }
            });
        }
        deepest
    }

    /// Returns how far the paddles and bricks that have moved in this tick would push a ball.
    pub(super) fn push_depth(&self, ball: &Ball) -> f64 {
        self.deepest_push(ball).map_or(0.0, |(_, push)| push.depth)
    }

    /// Pushes a ball out of the path of the paddles and bricks that have moved. Returns the contact if it counts as a
    /// hit.
    #[inline]
    pub(super) fn kinematic_push(
        &mut self,
        id: Id,
        sweep_state: &mut SweepState,
        rng: &mut impl Rng,
    ) -> Option<Contact> {
        let has_moved = || self.paddles().any(|(_, paddle)| paddle.position != paddle.previous);
        let is_stirred = self.bricks.longest_glide() > 0.0 || self.has_paddles() && has_moved();
        if is_stirred { self.push_away(id, sweep_state, rng) } else { None }
    }

    #[inline(never)]
    fn push_away(&mut self, id: Id, sweep_state: &mut SweepState, rng: &mut impl Rng) -> Option<Contact> {
        let ball = self.balls.living(id).filter(|ball| !ball.is_held())?;
        let (contact, Push { depth, way, normal }) = self.deepest_push(ball)?;
        let mut pushed = ball.clone();
        if let Contact::Brick(pusher) = contact {
            pushed.pass(pusher);
        }
        let room = self.statics_ahead(&pushed, way * depth, ball.radius(&self.modifiers), true).at().min(1.0);
        let (before, mut exit) = (ball.position, Exit { spot: ball.position + way * (depth * room), contact, normal });
        // Only the deepest push was applied, so the ball may have tunnelled through another shape. `escape` handles a
        // ball that still penetrates something.
        if self.bricks.longest_glide() > 0.0 && self.obstacles(ball, exit.spot).is_empty() {
            exit = Squeeze::new(self, ball, before, true).best_exit(Some(exit))?.1;
        }
        sweep_state.pushed = Some([before, exit.spot]);
        let hit = self.settle(id, exit.spot, exit.contact, exit.normal, rng);
        // A free ball has gained the surface's velocity, so the push is subtracted from its move to avoid counting it
        // twice.
        if let Some(ball) = self.balls.living(id).filter(|ball| ball.is_free()) {
            sweep_state.owed =
                -way * (ball.velocity(&self.modifiers).dot(way) * DT).clamp(0.0, (depth * room).max(0.0));
        }
        hit
    }
}
