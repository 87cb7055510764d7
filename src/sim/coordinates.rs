//! Reads and writes the positions and velocities of sprites and bricks. Scripts and tweens touch these far more than
//! any other field, so they skip the declared getters and setters, to the same effect.

use super::state::{Sim, SimState};
use crate::schema::{NUMBER, Ty};
use crate::world::{Column, Mover, Object};

/// The fields' names. A coordinate is an index into this list.
pub const COORDINATES: [&str; 4] = ["x", "y", "vx", "vy"];
const COLUMNS: [Column; 4] = [Column::X, Column::Y, Column::Vx, Column::Vy];

impl SimState {
    #[inline(always)]
    pub fn coordinate(&self, object: Object, coordinate: usize) -> Option<f64> {
        match object {
            Object::Sprite(id) => Some(self.world.sprites.get(id)?.number(COLUMNS[coordinate % 4])),
            Object::Brick(id) if coordinate == 0 => Some(self.world.bricks.arena().get(id)?.position().x),
            Object::Brick(id) if coordinate == 1 => Some(self.world.bricks.arena().get(id)?.position().y),
            _ => None,
        }
    }
}

impl Sim {
    /// Returns false, and changes nothing, if `set_field` must handle or refuse the write.
    #[inline(always)]
    pub fn set_coordinate(&mut self, object: Object, coordinate: usize, number: f64) -> bool {
        let world = &mut self.state.world;
        match object {
            _ if !matches!(NUMBER, Ty::Number(low, high) if (low..=high).contains(&number)) => false,
            Object::Sprite(id) => world.sprites.edit(id, |it| it.set(COLUMNS[coordinate % 4], number)).is_some(),
            Object::Brick(id) if coordinate == 0 => world.bricks.slide(id, Mover::Script, |at| at.with_x(number)),
            Object::Brick(id) if coordinate == 1 => world.bricks.slide(id, Mover::Script, |at| at.with_y(number)),
            _ => false,
        }
    }
}
