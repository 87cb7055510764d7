//! Reads and writes the positions and velocities of sprites and bricks. Scripts and tweens touch these far more than
//! any other field, so they skip the declared getters and setters, to the same effect.

use super::state::{Sim, SimState};
use crate::schema::{NUMBER, Ty};
use crate::world::{Mover, Object};

/// The fields' names. A coordinate is an index into this list.
pub const COORDINATES: [&str; 4] = ["x", "y", "vx", "vy"];

impl SimState {
    #[inline(always)]
    pub fn coordinate(&self, object: Object, coordinate: usize) -> Option<f64> {
        let axis = coordinate % 2;
        match object {
            Object::Sprite(id) => {
                let sprite = self.world.sprites.arena().get(id)?;
                Some(if coordinate < 2 { sprite.rect.center[axis] } else { sprite.velocity[axis] })
            }
            Object::Brick(id) if coordinate < 2 => Some(self.world.bricks.arena().get(id)?.position()[axis]),
            _ => None,
        }
    }
}

impl Sim {
    /// Returns false, and changes nothing, if `set_field` must handle or refuse the write.
    #[inline(always)]
    pub fn set_coordinate(&mut self, object: Object, coordinate: usize, number: f64) -> bool {
        let (world, axis) = (&mut self.state.world, coordinate % 2);
        match object {
            _ if !matches!(NUMBER, Ty::Number(low, high) if (low..=high).contains(&number)) => false,
            Object::Sprite(id) if coordinate < 2 => {
                world.sprites.edit(id, |it| it.rect.center[axis] = number).is_some()
            }
            Object::Sprite(id) => world.sprites.edit(id, |it| it.velocity[axis] = number).is_some(),
            Object::Brick(id) if coordinate < 2 => world.bricks.slide(id, Mover::Script, |at| at[axis] = number),
            _ => false,
        }
    }
}
