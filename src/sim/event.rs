//! What handlers hear of.

use std::rc::Rc;

use super::actor::Actor;
use super::hook::Hook;
use crate::world::{Id, Object, Side};

#[derive(Clone, Debug)]
pub enum Event {
    Key(&'static str, Option<&'static str>),
    Hit(Id, Option<Id>),
    Break(Id, Option<Id>),
    Wall(Id, Side),
    /// One of the events that tell only of a ball.
    Ball(Hook, Id),
    LifeLost,
    Touch(Id, Object),
    /// An object's `on_start` or `on_stop`.
    Own(Hook, Object),
    Granted(Rc<str>),
    PowerupStart(Actor, u64),
    PowerupStop(Actor),
}
