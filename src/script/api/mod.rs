//! Declares the API that scripts call, with one file per global table. Each function converts its arguments and calls
//! the simulation.

mod answers;
mod balls;
mod bind;
mod bricks;
mod call;
mod camera;
mod catalog;
mod draw;
mod fast_fields;
mod foresight;
mod fx;
mod game;
mod input;
mod joints;
mod members;
mod paddle;
mod powerups;
mod rules;
mod screen;
mod screen_data;
mod sequence;
mod sound;
mod sprites;
mod timers;
mod tween;

pub use bind::install;
pub use call::{ApiFunction, Class};
pub use catalog::{GLOBAL_TABLES, OBJECTS, RESULTS, classes};
pub use members::fields_of;
pub use rules::RULES_DOC;
pub use timers::FUNCTIONS;
