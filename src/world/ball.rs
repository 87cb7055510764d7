//! A ball. It stores base values; what flies and what scripts see is those times the modifiers.

use std::rc::Rc;

use smallvec::SmallVec;

use super::arena::Id;
use super::contact::Contact;
use super::geometry::Vec2;
use super::look::{Color, Image};
use super::modifiers::Modifiers;
use super::units::{MAX_BALL_SPEED, MAX_SIDE, MIN_RADIUS};

/// A look ahead along the ball's path, which spares the search for bricks and walls until the time is up.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clearance {
    pub seconds: f64,
    /// The version of the bricks that it holds for. 0 holds for none.
    pub version: u64,
    /// Whether something stands at its end, so that looking again is no use.
    pub blocked: bool,
    /// The brick that it probably is, or else one that the ball is leaving for good.
    pub blocker: Id,
    /// For so much longer, nothing but that brick is in the way.
    pub beyond: f32,
}

/// What makes a ball more than a point that flies straight at one speed.
#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    pub gravity: f64,
    pub bounciness: f64,
    /// `None` follows `gravity`.
    pub free: Option<bool>,
    pub collides: bool,
    /// What it lies on, which it does not hit again until it has left it.
    pub touching: Vec<Contact>,
}

static PLAIN: Body = Body { gravity: 0.0, bounciness: 1.0, free: None, collides: false, touching: Vec::new() };

/// What each tick reads comes first, to lie in few lines of the processor's cache.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Ball {
    pub(super) position: Vec2,
    pub previous: Vec2,
    pub(super) velocity: Vec2,
    /// Kept apart from the velocity, so that bounces cannot make it drift.
    pub(super) speed: f64,
    /// While it rides a paddle: how far from the paddle's centre.
    pub held: Option<f64>,
    pub(super) clearance: Clearance,
    pub(super) radius: f64,
    body: Option<Box<Body>>,
    /// The heading at speed 0.
    resting_heading: Vec2,
    /// The one that it rides or last touched.
    pub paddle: Option<Id>,
    /// The bricks that it is passing through, which it has hit already.
    pub(super) passing: SmallVec<[Id; 2]>,
    pub color: Color,
    pub image: Option<Rc<Image>>,
    pub trail: bool,
}

impl Ball {
    /// A ball heading up.
    pub fn new(position: Vec2, speed: f64, radius: f64) -> Self {
        Self {
            position,
            previous: position,
            velocity: Vec2::NEG_Y * speed,
            speed,
            radius,
            clearance: Clearance::default(),
            resting_heading: Vec2::NEG_Y,
            held: None,
            paddle: None,
            body: None,
            passing: SmallVec::new(),
            color: Color::white(),
            image: None,
            trail: true,
        }
    }

    pub fn position(&self) -> Vec2 {
        self.position
    }

    pub fn place(&mut self, position: Vec2) {
        self.position = position;
        self.clearance = Clearance::default();
    }

    /// Whether it does more than fly straight at one speed.
    #[inline]
    pub fn has_body(&self) -> bool {
        self.body.as_ref().is_some_and(|it| it.gravity != 0.0 || it.bounciness != 1.0 || it.collides) || self.is_free()
    }

    #[inline]
    pub fn body(&self) -> &Body {
        self.body.as_deref().unwrap_or(&PLAIN)
    }

    pub fn change_body(&mut self, change: impl FnOnce(&mut Body)) {
        change(self.body.get_or_insert_with(|| PLAIN.clone().into()));
        self.body.take_if(|body| **body == PLAIN);
        self.clearance = Clearance::default();
    }

    #[inline]
    pub fn is_free(&self) -> bool {
        self.body.as_ref().is_some_and(|body| body.free.unwrap_or(body.gravity != 0.0))
    }

    /// Notes that it lies on something.
    pub(super) fn touch(&mut self, contact: Contact) {
        if let Contact::Paddle(paddle) = contact {
            self.paddle = Some(paddle);
        }
        self.change_body(|body| body.touching.extend((!body.touching.contains(&contact)).then_some(contact)));
    }

    /// Lets it through a brick that it has hit.
    pub fn pass(&mut self, brick: Id) {
        self.passing.push(brick);
    }

    fn pace(&self, modifiers: &Modifiers) -> f64 {
        let factor = modifiers.ball_speed;
        if self.speed * factor > MAX_BALL_SPEED { MAX_BALL_SPEED / self.speed } else { factor }
    }

    pub fn velocity(&self, modifiers: &Modifiers) -> Vec2 {
        self.velocity * self.pace(modifiers)
    }

    pub fn set_velocity(&mut self, velocity: Vec2, modifiers: &Modifiers) {
        if velocity != self.velocity(modifiers) {
            self.resting_heading = self.heading();
            self.velocity = velocity.map(|part| Modifiers::base_of(part, modifiers.ball_speed));
            self.speed = self.velocity.length();
            self.clearance = Clearance::default();
        }
    }

    pub fn speed(&self, modifiers: &Modifiers) -> f64 {
        (self.speed * modifiers.ball_speed).min(MAX_BALL_SPEED)
    }

    pub fn set_speed(&mut self, speed: f64, modifiers: &Modifiers) {
        if speed != self.speed(modifiers) {
            self.set_base_speed(Modifiers::base_of(speed, modifiers.ball_speed));
        }
    }

    pub fn base_speed(&self) -> f64 {
        self.speed
    }

    pub fn set_base_speed(&mut self, speed: f64) {
        let heading = self.heading();
        self.speed = speed;
        self.aim(heading);
    }

    pub fn heading(&self) -> Vec2 {
        self.velocity.try_normalize().unwrap_or(self.resting_heading)
    }

    /// Takes a unit vector.
    pub fn aim(&mut self, heading: Vec2) {
        self.resting_heading = heading;
        self.velocity = heading * self.speed;
        self.clearance = Clearance::default();
    }

    pub fn radius(&self, modifiers: &Modifiers) -> f64 {
        (self.radius * modifiers.ball_radius).clamp(MIN_RADIUS, MAX_SIDE)
    }

    pub fn set_radius(&mut self, radius: f64, modifiers: &Modifiers) {
        if radius != self.radius(modifiers) {
            self.set_base_radius(Modifiers::base_of(radius, modifiers.ball_radius));
        }
    }

    pub fn base_radius(&self) -> f64 {
        self.radius
    }

    pub fn set_base_radius(&mut self, radius: f64) {
        self.radius = radius;
        self.clearance = Clearance::default();
    }
}
