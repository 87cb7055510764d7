//! A ball. It stores base values; what flies and what scripts see is those times the modifiers.

use std::rc::Rc;

use smallvec::SmallVec;

use super::arena::Id;
use super::contact::Contact;
use super::geometry::Vec2;
use super::look::{Color, Image};
use super::modifiers::Modifiers;
use super::units::{MAX_BALL_SPEED, MAX_SIDE, MIN_RADIUS};

/// What a look ahead has found, which spares the search for bricks and walls until its time is up. Only a living ball
/// that `is_plain` has one.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clearance {
    pub seconds: f32,
    /// That of the bricks which it holds for. 0 holds for none.
    pub stamp: u32,
    /// The short id of the brick that may stand at its end. Without any time `beyond`, one that the ball cannot hit.
    pub blocker: u32,
    /// For so much longer, nothing but that brick is in the way.
    beyond: f32,
}

impl Clearance {
    /// In seconds. It covers the rounding of single precision, as they are counted down.
    const MARGIN: f32 = 2e-5;

    /// Takes the seconds to the first brick, and to anything else.
    #[inline(always)]
    pub fn new(stamp: u32, first: f32, blocker: u32, others: f32) -> Self {
        let (seconds, blocker) =
            std::hint::select_unpredictable(first < others, (first, blocker), (others, Id::NO_SHORT));
        Self { seconds: seconds - Self::MARGIN, stamp, blocker, beyond: others - seconds }
    }

    /// One that is due, for a ball that is leaving a brick for good.
    #[inline(always)]
    pub fn leaving(stamp: u32, brick: u32) -> Self {
        Self { seconds: -1.0, stamp, blocker: brick, beyond: 0.0 }
    }

    #[inline(always)]
    pub fn left(&self) -> u32 {
        if self.beyond == 0.0 { self.blocker } else { Id::NO_SHORT }
    }

    #[inline(always)]
    pub fn free_without_blocker(&self) -> f32 {
        self.seconds + self.beyond
    }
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

/// What most ticks need not read of a ball.
#[derive(Clone, Debug)]
pub struct BallTraits {
    /// While it rides a paddle: how far from the paddle's centre.
    pub held: Option<f64>,
    /// The one that it rides or last touched.
    pub paddle: Option<Id>,
    pub body: Body,
    /// The bricks that it is passing through, which it has hit already.
    pub(super) passing: SmallVec<[Id; 2]>,
    /// The heading while it is too slow to have one.
    pub(super) resting_heading: Vec2,
    pub color: Color,
    pub image: Option<Rc<Image>>,
    pub trail: bool,
}

/// A velocity that is any faster has a direction that can be told.
const SLOWEST: f64 = 1e-100;

/// It is kept small, since each tick reads them all.
#[derive(Clone, Debug)]
pub struct Ball {
    pub(super) position: Vec2,
    pub previous: Vec2,
    pub(super) velocity: Vec2,
    /// Kept apart from the velocity, so that bounces cannot make it drift.
    pub(super) speed: f64,
    pub(super) radius: f64,
    pub(super) clearance: Clearance,
    /// Shared with snapshots until it changes.
    pub(super) traits: Rc<BallTraits>,
}

impl Ball {
    /// A ball heading up.
    pub fn new(position: Vec2, speed: f64, radius: f64) -> Self {
        let traits = Rc::new(BallTraits {
            held: None,
            paddle: None,
            body: Body { gravity: 0.0, bounciness: 1.0, free: None, collides: false, touching: Vec::new() },
            passing: SmallVec::new(),
            resting_heading: Vec2::NEG_Y,
            color: Color::white(),
            image: None,
            trail: true,
        });
        let (velocity, clearance) = (Vec2::NEG_Y * speed, Clearance::default());
        Self { position, previous: position, velocity, speed, radius, clearance, traits }
    }

    #[inline]
    pub fn traits(&self) -> &BallTraits {
        &self.traits
    }

    pub fn traits_mut(&mut self) -> &mut BallTraits {
        self.forget_clearance();
        Rc::make_mut(&mut self.traits)
    }

    /// Drops what a look ahead has found.
    #[inline]
    pub(super) fn forget_clearance(&mut self) {
        self.clearance = Clearance::default();
    }

    #[inline]
    pub fn is_held(&self) -> bool {
        self.traits.held.is_some()
    }

    #[inline]
    pub(super) fn is_passing(&self, brick: Id) -> bool {
        self.traits.passing.contains(&brick)
    }

    /// Whether it just flies straight, outside every brick.
    pub(super) fn is_plain(&self) -> bool {
        !self.is_held() && !self.has_body() && self.traits.passing.is_empty()
    }

    pub fn position(&self) -> Vec2 {
        self.position
    }

    pub fn place(&mut self, position: Vec2) {
        self.position = position;
        self.forget_clearance();
    }

    /// Whether it does more than fly straight at one speed.
    #[inline]
    pub fn has_body(&self) -> bool {
        let body = self.body();
        body.gravity != 0.0 || body.bounciness != 1.0 || body.collides || self.is_free()
    }

    #[inline]
    pub fn body(&self) -> &Body {
        &self.traits.body
    }

    #[inline]
    pub fn is_free(&self) -> bool {
        self.body().free.unwrap_or(self.body().gravity != 0.0)
    }

    /// Notes that it lies on something.
    pub(super) fn touch(&mut self, contact: Contact) {
        let BallTraits { paddle, body: Body { touching, .. }, .. } = self.traits_mut();
        if let Contact::Paddle(touched) = contact {
            *paddle = Some(touched);
        }
        touching.extend((!touching.contains(&contact)).then_some(contact));
    }

    /// Lets it through a brick that it has hit.
    pub fn pass(&mut self, brick: Id) {
        self.traits_mut().passing.push(brick);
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
            let base = velocity.map(|part| Modifiers::base_of(part, modifiers.ball_speed));
            self.speed = base.length();
            if self.speed < SLOWEST {
                self.traits_mut().resting_heading = self.heading();
            }
            self.velocity = base;
            self.forget_clearance();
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
        self.velocity.try_normalize().unwrap_or_else(|| self.traits.resting_heading)
    }

    /// Takes a unit vector.
    #[inline]
    pub fn aim(&mut self, heading: Vec2) {
        if self.speed < SLOWEST {
            self.traits_mut().resting_heading = heading;
        }
        self.velocity = heading * self.speed;
        self.forget_clearance();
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
        self.forget_clearance();
    }
}
