//! Defines the events that are queued for the scripts' handlers.

use std::rc::Rc;

use super::actor::Actor;
use super::hook::Hook;
use crate::schema::Val;
use crate::world::{Id, Object, Side};

#[derive(Clone, Debug)]
pub enum Event {
    /// A key went down or up. The fields after the hook are the key, its action and its player.
    Key(Hook, &'static str, Option<&'static str>, u8),
    /// A ball has hit a brick, and the `adjust_damage` handlers have yet to decide the damage.
    Strike(Id, Id),
    Hit(Id, Option<Id>),
    Break(Id, Option<Id>),
    Edge(Hook, Id, Side),
    Pair(Id, Id),
    /// A dynamic brick has begun to touch an object, or else an edge, at a speed.
    Impact(Id, Option<Object>, f64),
    JointBreak(Id),
    /// An event whose only argument is a ball.
    Ball(Hook, Id),
    LifeLost,
    Touch(Id, Object),
    /// An object's `on_start` or `on_stop`.
    Own(Hook, Object),
    Emitted(Rc<str>, Val),
    Granted(Rc<str>),
    PowerupStart(Actor, u64),
    PowerupStop(Actor),
}
