//! A ball stores base values. The simulation and scripts see those values multiplied by the modifiers.

use std::f64::consts::PI;
use std::rc::Rc;

use smallvec::SmallVec;

use super::arena::Id;
use super::contact::Contact;
use super::geometry::Vec2;
use super::look::{Color, Image};
use super::material::{DENSITY, Material};
use super::modifiers::Modifiers;
use super::units::{MAX_BALL_SPEED, MAX_SIDE, MIN_RADIUS};

/// The cached result of a lookahead, which lets a ball skip the sweep against bricks and walls for `seconds`. Only a
/// living ball that `is_plain` has one.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Clearance {
    pub seconds: f32,
    /// The `Bricks::stamp` for which the clearance is valid. A stamp of 0 is never valid.
    pub stamp: u32,
    /// The short id of the brick that the ball may hit when the clearance ends. If `beyond` is 0, it is instead a brick
    /// that the ball cannot hit.
    pub blocker: u32,
    /// The further seconds during which nothing but `blocker` is in the ball's path.
    beyond: f32,
}

impl Clearance {
    /// The safety margin, in seconds, that covers single-precision rounding as a clearance is counted down.
    const MARGIN: f32 = 2e-5;

    /// Creates a clearance from the seconds to the first brick, `blocker`, and the seconds to anything else.
    #[inline(always)]
    pub fn new(stamp: u32, first: f32, blocker: u32, others: f32) -> Self {
        let (seconds, blocker) =
            std::hint::select_unpredictable(first < others, (first, blocker), (others, Id::NO_SHORT));
        Self { seconds: seconds - Self::MARGIN, stamp, blocker, beyond: others - seconds }
    }

    /// Creates an expired clearance for a ball that is moving away from a brick, which the next lookahead can ignore.
    #[inline(always)]
    pub fn leaving(stamp: u32, brick: u32) -> Self {
        Self { seconds: -1.0, stamp, blocker: brick, beyond: 0.0 }
    }

    /// Creates the mark of a ball whose tick would change nothing. Unlike a real stamp, it has its top bit clear.
    pub fn asleep(stamp: u32) -> Self {
        Self::leaving(stamp & !(1 << 31) | 1 << 30, Id::NO_SHORT)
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

/// The dynamics of a ball that does more than move straight at a constant speed.
#[derive(Clone, Debug, PartialEq)]
pub struct Body {
    pub gravity: f64,
    pub bounciness: f64,
    /// Whether the ball is free: it takes on the velocity of moving surfaces, and ignores jitter and the minimum angle.
    /// With `None`, it is free if it has gravity, friction, drag or a brake.
    pub free: Option<bool>,
    pub collides: bool,
    /// The ball's resting contacts. None of them is reported as a hit again until the ball has left it.
    pub touching: Vec<Contact>,
    pub material: Material,
    /// The angular velocity, in degrees per second. `rotation` is its sum over time.
    pub spin: f64,
    pub rotation: f64,
    /// The number of ticks for which the ball has all but stood still. It stops counting just after `REST_TICKS`.
    pub(super) still_ticks: u8,
    /// Whether the rigid-body solver moves the ball, and not the sweep.
    pub(super) is_rigid: bool,
}

impl Body {
    pub const PLAIN: Self = Self {
        gravity: 0.0,
        bounciness: 1.0,
        free: None,
        collides: false,
        touching: Vec::new(),
        material: Material::OF_BALL,
        spin: 0.0,
        rotation: 0.0,
        still_ticks: 0,
        is_rigid: false,
    };
}

/// A ball that has all but stood still for this many ticks is at rest.
pub const REST_TICKS: u8 = 30;

/// The part of a ball's data that most ticks do not read.
#[derive(Clone, Debug)]
pub struct BallTraits {
    /// The ball's offset from the centre of the paddle that holds it, in pixels, or `None` if it is not held.
    pub held: Option<f64>,
    /// The paddle that holds the ball or last touched it.
    pub paddle: Option<Id>,
    pub body: Body,
    /// The bricks that the ball has already hit and is passing through.
    pub(super) passing: SmallVec<[Id; 2]>,
    /// The heading to use while the ball is too slow for its velocity to give one.
    pub(super) resting_heading: Vec2,
    pub color: Color,
    pub image: Option<Rc<Image>>,
    pub trail: bool,
}

/// The lowest speed at which a velocity can be trusted to give a direction.
const SLOWEST: f64 = 1e-100;

/// A ball's frequently used data. The struct is kept small, since every tick reads every ball.
#[derive(Clone, Debug)]
pub struct Ball {
    pub(super) position: Vec2,
    pub previous: Vec2,
    pub(super) velocity: Vec2,
    /// The base speed, in pixels per second. It is stored apart from the velocity, so that bounces cannot make it
    /// drift.
    pub(super) speed: f64,
    pub(super) radius: f64,
    pub(super) clearance: Clearance,
    /// The ball's rarely used data, which is shared with snapshots until it changes.
    pub(super) traits: Rc<BallTraits>,
}

impl Ball {
    /// Creates a ball that is heading up.
    pub fn new(position: Vec2, speed: f64, radius: f64) -> Self {
        let traits = Rc::new(BallTraits {
            held: None,
            paddle: None,
            body: Body::PLAIN,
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

    /// Invalidates the cached lookahead.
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

    /// Returns whether the ball simply moves straight: it is not held, has no body and is passing through no brick.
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

    /// Returns whether the ball does more than move straight at a constant speed.
    #[inline]
    pub fn has_body(&self) -> bool {
        let body = self.body();
        let is_slowed = body.bounciness != 1.0 || body.material.is_lossy();
        body.gravity != 0.0 || is_slowed || body.collides || body.spin != 0.0 || body.free == Some(true)
    }

    #[inline]
    pub fn body(&self) -> &Body {
        &self.traits.body
    }

    #[inline]
    pub fn is_free(&self) -> bool {
        self.body().free.unwrap_or(self.body().gravity != 0.0 || self.body().material.is_lossy())
    }

    /// Returns the body for a change, which wakes the ball.
    pub fn body_mut(&mut self) -> &mut Body {
        let body = &mut self.traits_mut().body;
        body.still_ticks = 0;
        body
    }

    #[inline]
    pub fn wake(&mut self) {
        if self.body().still_ticks != 0 {
            self.body_mut();
        }
    }

    pub fn is_resting(&self) -> bool {
        let Body { gravity, spin, still_ticks, is_rigid, .. } = *self.body();
        still_ticks >= REST_TICKS || !is_rigid && gravity == 0.0 && spin == 0.0 && self.speed == 0.0
    }

    pub fn mass(&self, modifiers: &Modifiers) -> f64 {
        let radius = self.radius(modifiers);
        self.body().material.mass.unwrap_or(PI * radius * radius * DENSITY)
    }

    pub(super) fn forget_contact(&mut self, contact: Contact) {
        if self.body().touching.contains(&contact) {
            self.traits_mut().body.touching.retain(|known| *known != contact);
        }
    }

    /// Records a resting contact.
    pub(super) fn touch(&mut self, contact: Contact) {
        let BallTraits { paddle, body: Body { touching, .. }, .. } = self.traits_mut();
        if let Contact::Paddle(touched) = contact {
            *paddle = Some(touched);
        }
        touching.extend((!touching.contains(&contact)).then_some(contact));
    }

    /// Lets the ball pass through a brick that it has hit.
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

    #[inline]
    pub fn heading(&self) -> Vec2 {
        self.velocity.try_normalize().unwrap_or_else(|| self.traits.resting_heading)
    }

    /// Points the ball along the unit vector `heading`, keeping its speed.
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
