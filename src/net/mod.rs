//! Plays one game on several machines.
//!
//! The `Host` decides what happens. It plays each tick once it has every player's `Pad` for it, and streams the result
//! to its guests as a log of the same steps that a recording holds. Everybody shows a prediction that runs ahead of
//! that log, and rolls back when it proves wrong. Nothing here reads the clock, so tests can simulate time.

mod controller;
mod exchange;
mod follower;
mod guest;
mod host;
mod host_connection;
mod link;
mod log;
mod member;
mod pad;
mod protocol;
mod rollback;
mod room;
mod socket;
#[cfg(not(target_os = "emscripten"))]
pub mod sockets;
#[cfg(test)]
pub mod tests;

pub use controller::Controller;
pub use follower::Followed;
pub use guest::{Ending, Guest};
pub use host::{Host, News};
pub use host_connection::HostConnection;
pub use link::{Link, Relay};
pub use protocol::{Phase, Player, Roster};
#[cfg(target_os = "emscripten")]
pub use socket::Socket;
pub use socket::{Network, Traffic};
