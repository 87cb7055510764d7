//! This module finds the moment at which two shapes really touch, which is later than the start of Rapier's contact, and
//! bounces the balls among them.

use rand::Rng;
use rapier2d_f64::prelude::{ColliderHandle, CollisionEvent, ContactManifold};

use super::bodies::{BodyEvent, Simulation};
use super::shapes::vec2;
use super::solver::{Solver, owner_of};
use crate::world::arena::Id;
use crate::world::contact::Contact;
use crate::world::geometry::Vec2;
use crate::world::impulse::Motion;
use crate::world::model::World;
use crate::world::rebound::restitution_threshold;

pub struct Impact {
    pair: [Contact; 2],
    /// The normal, which points at the first of the pair.
    normal: Vec2,
    speed: f64,
}

fn is_touching(manifold: &&ContactManifold) -> bool {
    let contacts = &manifold.data.solver_contacts;
    let is_loaded = manifold.points.iter().any(|point| point.data.impulse > 0.0);
    !contacts.is_empty() && (is_loaded || contacts.iter().any(|contact| contact.dist <= 0.0))
}

impl World {
    /// Returns the impacts of a step. The objects must still have the velocities from before it.
    pub(super) fn find_impacts(&mut self, simulation: &mut Simulation, events: Vec<CollisionEvent>) -> Vec<Impact> {
        let Simulation { solver: Solver { bodies, colliders, narrow_phase, .. }, approaching, .. } = simulation;
        let body_of = |handle: ColliderHandle| bodies.get(colliders.get(handle)?.parent()?);
        for event in events {
            let mut pair = [event.collider1(), event.collider2()];
            let [Some(first), Some(second)] = pair.map(body_of) else { continue };
            if event.started() {
                // Rapier looks a pair up among the neighbours of the first, of which a floor has many.
                pair.rotate_left(usize::from(!first.is_dynamic()));
                approaching.push((pair, 0));
                continue;
            }
            for [own, other] in [[first, second], [second, first]].map(|it| it.map(|body| owner_of(body.user_data))) {
                if let Contact::Ball(id) = own {
                    self.balls.living_mut(id).into_iter().for_each(|ball| ball.forget_contact(other));
                }
            }
        }

        let (mut impacts, edges) = (Vec::new(), narrow_phase.contact_graph().raw_graph().raw_edges());
        // A loop of its own lets the processor fetch many pairs at once.
        let stays_apart = |&([first, second], index): &([ColliderHandle; 2], usize)| {
            edges.get(index).map(|edge| &edge.weight).is_some_and(|pair| {
                [[first, second], [second, first]].contains(&[pair.collider1, pair.collider2])
                    && !pair.manifolds().iter().any(|manifold| is_touching(&manifold))
                    && pair.has_any_active_contact()
            })
        };
        let mut are_apart = Vec::from_iter(approaching.iter().map(stays_apart)).into_iter();
        approaching.retain_mut(|&mut ([first, second], ref mut index)| {
            if are_apart.next() == Some(true) {
                return true;
            }
            match [first, second].map(body_of) {
                [Some(one), Some(_)] if one.is_sleeping() => return true,
                [Some(_), Some(_)] => {}
                _ => return false,
            }
            let Some(pair) = narrow_phase.contact_pair(first, second) else { return false };
            *index = (std::ptr::from_ref(pair).addr() - edges.as_ptr().addr()) / size_of_val(&edges[0]);
            let Some(manifold) = pair.manifolds().iter().find(is_touching) else {
                return pair.has_any_active_contact();
            };
            let owners = [pair.collider1, pair.collider2].map(|handle| owner_of(colliders[handle].user_data));
            // A ball's spin cannot change its speed along the normal.
            let [own, other] = owners.map(|owner| match owner {
                Contact::Ball(_) => Motion { spin: 0.0, ..self.motion_of(owner) },
                _ => self.motion_of(owner),
            });
            let normal = -vec2(manifold.data.normal);
            let points =
                manifold.data.solver_contacts.iter().map(|it| manifold.data.solver_contact_world_points(it, bodies));
            let speeds =
                points.map(|(point, _)| (other.velocity_at(vec2(point)) - own.velocity_at(vec2(point))).dot(normal));
            impacts.push(Impact { pair: owners, normal, speed: speeds.fold(0.0, f64::max) });
            false
        });
        impacts
    }

    pub(super) fn resolve_impact(&mut self, Impact { pair, normal, speed }: Impact, rng: &mut impl Rng) {
        let age = |contact: &Contact| self.life(contact.object()?).map(|life| life.serial);
        let is_moved = |contact: &Contact| self.yields(*contact);
        // A ball comes first, then a dynamic brick, and of two alike the older.
        let rank = |contact: &Contact| (!matches!(contact, Contact::Ball(_)), !is_moved(contact), age(contact));
        let (pair, normal) =
            if rank(&pair[0]) <= rank(&pair[1]) { (pair, normal) } else { ([pair[1], pair[0]], -normal) };
        match pair {
            [Contact::Ball(id), other] => _ = self.strike(id, other, normal, speed, rng),
            [Contact::Brick(brick), other] => self.bodies.events.push_back(BodyEvent::Impact { brick, other, speed }),
            _ => {}
        }
    }

    /// Lets a ball bounce off what the solver has stopped it at, and reports the hit.
    fn strike(&mut self, id: Id, contact: Contact, normal: Vec2, speed: f64, rng: &mut impl Rng) -> Option<()> {
        // A ball that has gone back to the sweep makes the contact there.
        let rigid = |id: Id| self.balls.living(id).filter(|ball| ball.body().is_rigid);
        let ball = rigid(id)?;
        let mut is_hit = !ball.body().touching.contains(&contact);
        if let Contact::Ball(other) = contact {
            is_hit &= !rigid(other)?.body().touching.contains(&Contact::Ball(id));
        }
        let (bounce, (parting, give)) =
            (speed * self.bounciness(ball, contact), self.parting(id, contact, normal, normal));
        let bounces = bounce > 2.0 * restitution_threshold(ball.body().gravity.abs()) && bounce > parting;
        if self.yields(contact) && bounces {
            self.push_apart(id, contact, normal, (bounce - parting) / give);
        } else if bounces || self.catches(contact, normal) {
            // The ball gets its approach back, so that paddles and bumpers treat it as they do any other.
            self.push_apart(id, contact, normal, (-speed - parting) / give);
            self.rebound(id, contact, normal, rng);
        }
        self.touch(id, contact);
        if let Contact::Ball(other) = contact {
            self.touch(other, Contact::Ball(id));
        }
        if is_hit {
            self.bodies.events.push_back(BodyEvent::Hit(id, contact));
            self.note_impact(id, contact, speed);
        }
        Some(())
    }

    /// Records a ball's contact, and forgets those with objects that have ended.
    fn touch(&mut self, id: Id, contact: Contact) -> Option<()> {
        let mut touching = self.balls.living(id)?.body().touching.clone();
        touching.retain(|known| known.object().is_none_or(|object| self.is_alive(object)));
        let ball = self.balls.living_mut(id)?;
        ball.traits_mut().body.touching = touching;
        ball.touch(contact);
        Some(())
    }
}
