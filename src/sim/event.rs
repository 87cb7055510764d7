//! What handlers hear of.

use std::rc::Rc;

use super::actor::Actor;
use super::hook::Hook;
use crate::schema::Val;
use crate::world::{Id, Object, Side};

#[derive(Clone, Debug)]
pub enum Event {
    /// With its action, and its player while there are several.
    Key(&'static str, Option<&'static str>, u8),
    /// A ball meets a brick, and the adjusters have yet to say how hard.
    Strike(Id, Id),
    Hit(Id, Option<Id>),
    Break(Id, Option<Id>),
    Edge(Hook, Id, Side),
    Pair(Id, Id),
    /// One of the events that tell only of a ball.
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
