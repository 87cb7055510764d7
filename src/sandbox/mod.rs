//! Provides a Lua state that can run untrusted scripts safely and can be rewound. It knows nothing of the game.

mod errors;
mod heap_copies;
mod held;
mod helpers;
mod library;
mod math;
mod old_math;
mod pattern;
mod ranks;
mod state;
pub mod watchdog;

pub use errors::{
    OUT_OF_MEMORY, OUT_OF_TIME, RECURSION, UNDEFINED, described, is_overflow, known_problem, located, replacement,
    unwrapped,
};
pub use heap_copies::HeapCopy;
pub use held::Held;
pub use helpers::Helpers;
pub use library::Services;
pub use old_math::with_arithmetic_of;
pub use ranks::set_rank;
pub use state::Sandbox;
