//! Moves the balls through one tick. A ball goes to its next contact, the caller hears of it and may change anything,
//! and the ball goes on with the time that is left.

use rand::{Rng, RngExt};

use super::arena::Id;
use super::ball::{Ball, Clearance};
use super::contact::{Contact, Side};
use super::geometry::{Impact, Rect, SLOP, Vec2, heading_of};
use super::model::{Walls, World};
use super::units::{DT, MAX_GLIDE};

/// A wedged ball gives up the rest of its tick after this many contacts.
const MOST_CONTACTS: u32 = 256;
/// A long move is searched in legs of this many pixels, so that it visits only the cells along it.
const LEG: f64 = 64.0;

/// What a move runs into.
#[derive(Clone, Copy, Debug)]
pub(super) enum Ahead {
    Nothing,
    Hit(Contact, Impact),
    /// The ball is in something before it starts.
    Sunk,
}

impl Ahead {
    pub(super) fn at(&self) -> f64 {
        match self {
            Self::Nothing => f64::INFINITY,
            Self::Hit(_, impact) => impact.at,
            Self::Sunk => f64::NEG_INFINITY,
        }
    }

    fn or_sooner(self, other: Self) -> Self {
        if other.at() < self.at() { other } else { self }
    }
}

/// How far the tick's flight has got.
pub struct Flight {
    index: usize,
    /// Balls that are added during the flight start in the next tick.
    end: usize,
    warmed: usize,
    /// `None` until the ball at `index` has set off.
    leg: Option<Journey>,
}

struct Journey {
    seconds: f64,
    contacts: u32,
    /// No free spot was found, so the ball flies out of what it is in.
    wedged: bool,
}

impl Flight {
    pub fn new(world: &World) -> Self {
        Self { index: 0, end: world.balls.order().len(), warmed: 0, leg: None }
    }

    /// Flies on to the next contact and returns it with its ball, bounced but with no damage done.
    /// `None` when all balls are through, or once `give_up` says so.
    pub fn next(&mut self, world: &mut World, rng: &mut impl Rng, give_up: impl Fn() -> bool) -> Option<(Id, Contact)> {
        loop {
            if self.leg.is_none() {
                self.index = world.coast(self.index, self.end);
            }
            if self.index == self.end || give_up() {
                return None;
            }
            if self.index >= self.warmed {
                self.warmed = world.warm(self.index, self.end);
            }
            let id = world.balls.order()[self.index];
            let fresh = self.leg.is_none();
            let progress = self.leg.get_or_insert(Journey { seconds: DT, contacts: 0, wedged: false });
            let shoved = if fresh { world.shove(id, rng) } else { None };
            if let Some(contact) = shoved.or_else(|| world.fly(id, progress, rng)) {
                return Some((id, contact));
            }
            self.leg = None;
            self.index += 1;
        }
    }
}

impl World {
    fn fly(&mut self, id: Id, progress: &mut Journey, rng: &mut impl Rng) -> Option<Contact> {
        while progress.contacts < MOST_CONTACTS {
            progress.contacts += 1;
            let ball = self.balls.living(id)?;
            if ball.held.is_some() {
                let position = self.ball_position(ball);
                self.balls.living_mut(id)?.place(position);
                return None;
            }
            let (radius, step) = (ball.radius(&self.modifiers), ball.velocity(&self.modifiers) * progress.seconds);
            let mut clearance = self.clearance(ball, progress.seconds);
            let mut ahead = self.paddle_ahead(ball.position, step, radius, progress.wedged);
            if clearance.seconds < progress.seconds {
                clearance = Clearance::default();
                ahead = ahead.or_sooner(self.scenery_ahead(ball, step, radius, progress.wedged));
            }
            match ahead {
                Ahead::Nothing => {
                    let bottom = (!self.has_floor()).then_some(self.size.y + radius);
                    let bricks = self.bricks.arena();
                    let ball = self.balls.living_mut(id)?;
                    ball.position += step;
                    ball.clearance = Clearance { seconds: clearance.seconds - progress.seconds, ..clearance };
                    if !ball.passing.is_empty() {
                        let (position, reach) = (ball.position, radius + 3.0 * SLOP);
                        let within =
                            |id: Id| bricks.living(id).is_some_and(|brick| brick.rect.holds_circle(position, reach));
                        ball.passing.retain(|id| within(*id));
                    }
                    progress.contacts = MOST_CONTACTS;
                    return bottom.is_some_and(|bottom| ball.position.y > bottom).then_some(Contact::Lost);
                }
                Ahead::Hit(contact, impact) => {
                    let position = ball.position + step * impact.at;
                    self.balls.living_mut(id)?.place(position);
                    progress.seconds *= 1.0 - impact.at;
                    self.rebound(id, contact, impact.normal, rng);
                    return Some(contact);
                }
                Ahead::Sunk => match self.escape(id, rng) {
                    Err(()) => progress.wedged = true,
                    Ok(None) => {}
                    Ok(contact) => return contact,
                },
            }
        }
        None
    }

    fn paddle_ahead(&self, from: Vec2, step: Vec2, radius: f64, wedged: bool) -> Ahead {
        match self.solid_paddle() {
            Some(paddle) if paddle.holds_circle(from, radius) => {
                if wedged {
                    Ahead::Nothing
                } else {
                    Ahead::Sunk
                }
            }
            Some(paddle) => {
                paddle.sweep(from, step, radius).map_or(Ahead::Nothing, |hit| Ahead::Hit(Contact::Paddle, hit))
            }
            None => Ahead::Nothing,
        }
    }

    pub(super) fn is_in_wall(&self, at: Vec2, radius: f64) -> bool {
        self.inside_walls(at, radius).distance_squared(at) > SLOP * SLOP
    }

    /// The first wall or brick on a move.
    pub(super) fn scenery_ahead(&self, ball: &Ball, step: Vec2, radius: f64, wedged: bool) -> Ahead {
        let from = ball.position;
        if !wedged && self.is_in_wall(from, radius) {
            return Ahead::Sunk;
        }
        let mut first = self.wall_ahead(from, step, radius);
        let legs = (step.abs().max_element() / LEG) as u32 + 1;
        let leg = step / f64::from(legs);
        let mut other_corner = None;
        for done in 0..legs {
            if first.at() < f64::from(done) / f64::from(legs) {
                break;
            }
            self.bricks.grid().visit_along(from + leg * f64::from(done), leg, radius + SLOP, |entry| {
                if ball.passing.contains(&entry.id) {
                    return;
                }
                if entry.rect.holds_circle(from, radius) {
                    if !wedged && self.bricks.arena().get(entry.id).is_some_and(|brick| brick.solid) {
                        first = Ahead::Sunk;
                    }
                    return;
                }
                let Some(impact) = entry.rect.sweep(from, step, radius) else { return };
                let contact = Contact::Brick(entry.id);
                match first {
                    // At a seam the flat face wins, so that flush bricks are one wall.
                    Ahead::Hit(known, earlier) if (impact.at - earlier.at).abs() < 1e-9 => {
                        if earlier.is_corner() && !impact.is_corner() {
                            (first, other_corner) = (Ahead::Hit(contact, impact), None);
                        } else if earlier.is_corner() && known != contact && self.stops_ball(entry.id) {
                            other_corner = Some(impact.normal);
                        }
                    }
                    _ if impact.at < first.at() => (first, other_corner) = (Ahead::Hit(contact, impact), None),
                    _ => {}
                }
            });
        }
        if let (Ahead::Hit(_, impact), Some(other)) = (&mut first, other_corner) {
            // Two corners met at once, across a gap, act as one face.
            impact.normal = (impact.normal + other).try_normalize().unwrap_or(other);
        }
        first
    }

    pub(super) fn wall_ahead(&self, from: Vec2, step: Vec2, radius: f64) -> Ahead {
        let (to, Walls { left, right, top }) = (from + step, self.walls);
        let hit = |side, normal: Vec2, gap: f64| {
            Ahead::Hit(Contact::Wall(side), Impact { at: (gap / -step.dot(normal)).max(0.0), normal })
        };
        let across = if step.x < 0.0 && to.x <= left + radius {
            hit(Side::Left, Vec2::X, from.x - left - radius)
        } else if step.x > 0.0 && to.x >= right - radius {
            hit(Side::Right, Vec2::NEG_X, right - radius - from.x)
        } else {
            Ahead::Nothing
        };
        if step.y < 0.0 && to.y <= top + radius {
            across.or_sooner(hit(Side::Top, Vec2::Y, from.y - top - radius))
        } else if step.y > 0.0 && to.y >= self.size.y - radius && self.has_floor() {
            across.or_sooner(hit(Side::Bottom, Vec2::NEG_Y, self.size.y - radius - from.y))
        } else {
            across
        }
    }

    /// Whether a ball bounces off a brick rather than passing through it.
    pub fn stops_ball(&self, id: Id) -> bool {
        self.bricks.arena().get(id).is_some_and(|brick| brick.solid && !(brick.breakable && self.modifiers.pierce))
    }

    /// Turns a ball that has met something.
    pub(super) fn rebound(&mut self, id: Id, contact: Contact, normal: Vec2, rng: &mut impl Rng) -> Option<()> {
        if let Contact::Brick(brick) = contact
            && !self.stops_ball(brick)
        {
            self.balls.living_mut(id)?.passing.push(brick);
            return Some(());
        }
        let on_top = contact == Contact::Paddle && normal.y < 0.0;
        let deflection = if on_top { self.deflection(self.balls.living(id)?.position.x) } else { None };
        let (bounce, sticky, paddle_x) = (self.bounce, self.modifiers.sticky, self.paddle.position.x);
        let ball = self.balls.living_mut(id)?;
        ball.velocity -= normal * (2.0 * ball.velocity.dot(normal));
        ball.clearance = Clearance::default();
        if let Some(heading) = deflection {
            ball.aim(heading);
        } else if normal.x != 0.0 && normal.y != 0.0 {
            ball.aim(ball.heading());
        }
        // Neither adjustment may send the ball back into what it has just left.
        let leaves = |heading: &Vec2| heading.dot(normal) > 1e-3;
        if bounce.jitter > 0.0 && contact != Contact::Paddle {
            let turned = heading_of(rng.random_range(-bounce.jitter..=bounce.jitter)).rotate(ball.heading());
            if leaves(&turned) {
                ball.aim(turned);
            }
        }
        if bounce.min_angle > 0.0 {
            let (heading, flattest) = (ball.heading(), heading_of(bounce.min_angle));
            if heading.y.abs() < flattest.y {
                let raised = flattest.copysign(heading);
                let choices = [raised, Vec2::new(raised.x, -raised.y), Vec2::new(-raised.x, raised.y)];
                ball.aim(choices.into_iter().find(leaves).unwrap_or(heading));
            }
        }
        if on_top && sticky {
            ball.held = Some(ball.position.x - paddle_x);
        }
        Some(())
    }

    /// Lets the paddle and the bricks that moved in this tick push a ball ahead of them.
    fn shove(&mut self, id: Id, rng: &mut impl Rng) -> Option<Contact> {
        let paddle_step = self.paddle.position - self.paddle.previous;
        if paddle_step == Vec2::ZERO && self.bricks.longest_glide() == 0.0 {
            return None;
        }
        let ball = self.balls.living(id).filter(|ball| ball.held.is_none())?;
        let (position, radius) = (ball.position, ball.radius(&self.modifiers));
        let mut deepest: Option<(f64, Contact, Vec2)> = None;
        let mut consider = |contact, rect: Rect, step: Vec2| {
            let before = Rect { center: rect.center - step, ..rect };
            if let Some(impact) =
                before.sweep(position, -step, radius).filter(|_| !before.holds_circle(position, radius))
            {
                let depth = step.dot(impact.normal) * (1.0 - impact.at);
                if deepest.is_none_or(|(known, ..)| depth > known) {
                    deepest = Some((depth, contact, impact.normal));
                }
            }
        };
        if let Some(paddle) = self.solid_paddle().filter(|_| paddle_step.abs().max_element() <= MAX_GLIDE) {
            consider(Contact::Paddle, paddle, paddle_step);
        }
        if self.bricks.longest_glide() > 0.0 {
            self.bricks.grid().visit(Rect::around(position, radius + self.bricks.longest_glide()), |entry| {
                let brick = self.bricks.arena().get(entry.id);
                if let Some(brick) = brick.filter(|_| self.stops_ball(entry.id) && !ball.passing.contains(&entry.id)) {
                    consider(Contact::Brick(entry.id), entry.rect, self.bricks.glide(brick));
                }
            });
        }
        let (depth, contact, normal) = deepest?;
        let mut pushed = ball.clone();
        if let Contact::Brick(pusher) = contact {
            pushed.passing.push(pusher);
        }
        let room = self.scenery_ahead(&pushed, normal * depth, radius, true).at().min(1.0);
        self.settle(id, position + normal * (depth * room), contact, normal, rng)
    }

    /// Puts a ball against something. That is a hit only if the ball was heading into it.
    pub(super) fn settle(
        &mut self,
        id: Id,
        at: Vec2,
        contact: Contact,
        normal: Vec2,
        rng: &mut impl Rng,
    ) -> Option<Contact> {
        let ball = self.balls.living_mut(id)?;
        ball.place(at);
        (ball.velocity.dot(normal) < 0.0).then(|| self.rebound(id, contact, normal, rng)).map(|_| contact)
    }

    /// Where a ball would first touch something on a move, and the normal there, with no change to the world.
    pub fn probe(&self, ball: &Ball, step: Vec2) -> Option<(Contact, Vec2, Vec2)> {
        match self.scenery_ahead(ball, step, ball.radius(&self.modifiers), true) {
            Ahead::Hit(contact, impact) => Some((contact, ball.position + step * impact.at, impact.normal)),
            _ => None,
        }
    }
}
