//! Lists the actors that receive each event, and defines the record of their handlers' costs.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::pack::Role;
use crate::sim::{Actor, HANDLERS, Hook, Sim};

pub struct Listener {
    pub actor: Actor,
    /// The actor's serial if it is a power-up, which may stop in the middle of an event.
    pub powerup: Option<u64>,
}

/// The actors that have a handler for each hook.
pub struct Listeners([Vec<Listener>; HANDLERS.len()]);

impl Listeners {
    pub fn gather(sim: &Sim) -> Self {
        let mut all: [Vec<Listener>; HANDLERS.len()] = std::array::from_fn(|index| {
            let having = sim.actors().filter(|(actor, _)| actor.def.handlers[index].is_some());
            having.map(|(actor, powerup)| Listener { actor: actor.clone(), powerup }).collect()
        });
        // A power-up that lasts the game neither starts nor stops with a level.
        let goes_on = |serial| sim.powerups.iter().any(|active| active.serial == serial && active.outlasts_level());
        for hook in [Hook::Start, Hook::Stop] {
            all[hook as usize].retain(|listener| !listener.powerup.is_some_and(goes_on));
        }
        // The rules draw last, so that the HUD is on top.
        all[Hook::Draw as usize].sort_by_key(|listener| listener.actor.def.role == Role::Rule);
        Self(all)
    }

    pub fn of(&self, hook: Hook) -> &[Listener] {
        &self.0[hook as usize]
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    pub time: Duration,
    pub calls: u64,
    pub line: Option<u32>,
}

/// Time spent in handlers, by file and hook.
pub type HandlerCosts = BTreeMap<(String, Hook), Cost>;
