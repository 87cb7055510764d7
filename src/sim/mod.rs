//! The state of a game, and every change that can be made to it. It calls no script.

mod actor;
mod camera;
mod clocks;
mod constructor;
mod def;
mod edits;
mod event;
pub mod fields;
mod hook;
mod level;
mod levels;
pub mod map;
mod objects;
mod paddles;
mod powerups;
mod program;
mod settings;
mod stage;
mod state;
mod status;
mod ticks;

pub use actor::Actor;
pub use camera::Camera;
pub use constructor::{ADVICE, Advice, CONSTRUCTORS, Constructor, LevelTraits};
pub use def::{Def, Handler, problem_at};
pub use event::Event;
pub use hook::{HANDLERS, Hook};
pub use level::Level;
pub use program::Program;
pub use settings::{Background, CellLayout, LevelSettings};
pub use stage::{Arrival, Stage};
pub use state::{MOST_POINTS, Sim};
pub use status::{Difficulty, Outcome, Status};
