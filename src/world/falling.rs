//! Flies a ball that has a body. Its arc is searched as a straight line to where the tick ends, which at a gravity of 800 is
//! less than 0.01 px off. Its speed at a contact is taken from the height that it has fallen, so that no energy is lost.

use rand::Rng;

use super::arena::Id;
use super::ball::Ball;
use super::contact::Contact;
use super::geometry::{Impact, Vec2};
use super::journey::{Journey, MOST_CONTACTS, Support};
use super::model::World;
use super::rebound::{Meeting, least_bounce};
use super::search::Ahead;
use super::solid::Solid;
use super::units::MAX_BALL_SPEED;

/// A ball has left what it lay on once it is this many pixels away.
const LEFT_BEHIND: f64 = 0.5;

/// The rest of a ball's tick, if nothing comes between.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Course {
    pub from: Vec2,
    pub step: Vec2,
    pub pull: Vec2,
}

impl World {
    pub(super) fn course(&self, ball: &Ball, journey: &Journey) -> Course {
        if journey.contacts >= MOST_CONTACTS || self.modifiers.ball_speed == 0.0 || ball.is_held() {
            return Course { from: ball.position, ..Course::default() };
        }
        let pull = journey.allowed(Vec2::Y * ball.body().gravity);
        let flown = (ball.velocity(&self.modifiers) + pull * (journey.seconds / 2.0)) * journey.seconds;
        Course { from: ball.position, step: journey.allowed(flown + journey.owed), pull }
    }

    pub(super) fn ahead_on(&self, ball: &Ball, course: &Course, journey: &Journey) -> Ahead {
        let radius = ball.radius(&self.modifiers);
        let paddle = self.paddle_ahead(course.from, course.step, radius, journey.wedged);
        paddle.or_sooner(self.scenery_ahead(ball, course.step, radius, journey.wedged))
    }

    /// Takes a ball a share of the way.
    pub(super) fn advance(&mut self, id: Id, course: &Course, share: f64, journey: &mut Journey) -> Option<()> {
        let (ball, moved) = (self.balls.living_mut(id)?, course.step * share);
        let before = ball.velocity(&self.modifiers);
        let mut velocity = before + course.pull * (journey.seconds * share);
        let is_on_arc = share == 1.0 && journey.supports.is_empty();
        let work = 2.0 * ball.body().gravity * moved.y;
        if !is_on_arc && journey.owed == Vec2::ZERO && journey.supports.iter().all(|support| support.is_still) {
            let speed = (before.length_squared() + work).max(0.0).sqrt();
            velocity = if work == 0.0 && velocity == before { before } else { velocity.normalize_or_zero() * speed };
        }
        ball.set_velocity(velocity.clamp_length_max(MAX_BALL_SPEED), &self.modifiers);
        ball.place(course.from + moved);
        (journey.seconds, journey.owed) = (journey.seconds * (1.0 - share), journey.owed * (1.0 - share));
        Some(())
    }

    /// Takes a ball to what is ahead of it, and returns the contact if that is news.
    pub(super) fn follow(
        &mut self,
        id: Id,
        course: &Course,
        ahead: Ahead,
        journey: &mut Journey,
        rng: &mut impl Rng,
    ) -> Option<Contact> {
        journey.contacts += 1;
        match ahead {
            Ahead::Nothing => {
                self.advance(id, course, 1.0, journey);
                journey.contacts = MOST_CONTACTS;
                self.forget_left(id);
                self.arrive(id)
            }
            Ahead::Hit(contact, Impact { at, normal, .. }) => {
                self.advance(id, course, at, journey);
                let Meeting { is_hit, rests } = self.meet(id, contact, normal, rng)?;
                let ball = self.balls.living(id)?;
                let velocity = ball.velocity(&self.modifiers);
                let least = least_bounce(ball.body().gravity.abs()) / 4.0;
                journey.supports.retain(|support| rests && velocity.dot(support.normal) <= least);
                let is_still = self.surface_velocity(ball, contact) == Vec2::ZERO;
                journey.supports.extend(rests.then_some(Support { normal, is_still }));
                is_hit.then_some(contact)
            }
            Ahead::Sunk => self.escape(id, journey, rng),
        }
    }

    pub(super) fn fall(&mut self, id: Id, journey: &mut Journey, rng: &mut impl Rng) -> Option<Contact> {
        while journey.contacts < MOST_CONTACTS {
            let ball = self.balls.living(id).filter(|ball| !ball.is_held())?;
            let course = self.course(ball, journey);
            if let Some(contact) = self.follow(id, &course, self.ahead_on(ball, &course, journey), journey, rng) {
                return Some(contact);
            }
        }
        None
    }

    /// From a point to a surface, if that is still there.
    fn distance_to(&self, contact: Contact, point: Vec2) -> Option<f64> {
        Some(match contact {
            Contact::Wall(side) | Contact::Lost(side) => (self.walls.face(side) - point[1 - side.along()]).abs(),
            Contact::Paddle(id) => Solid::Upright(self.paddle_rect(self.paddle_of(id)?)).distance(point),
            Contact::Brick(id) => self.bricks.arena().living(id)?.solid().distance(point),
            Contact::Ball(id) => {
                self.balls.living(id).map(|other| other.position.distance(point) - other.radius(&self.modifiers))?
            }
        })
    }

    fn forget_left(&mut self, id: Id) -> Option<()> {
        let ball = self.balls.living(id)?;
        let (mut touching, reach) = (ball.body().touching.clone(), ball.radius(&self.modifiers) + LEFT_BEHIND);
        touching.retain(|contact| self.distance_to(*contact, ball.position).is_some_and(|distance| distance <= reach));
        if touching.len() < ball.body().touching.len() {
            self.balls.living_mut(id)?.traits_mut().body.touching = touching;
        }
        Some(())
    }
}
