//! Implements `hotbrick relay`, which passes messages between those who cannot reach each other.

use std::net::SocketAddr;

use super::common::Exit;
use crate::net::Relay;
use crate::net::sockets::run_relay;
use crate::problem::Problem;
use crate::terminal;

#[derive(clap::Args)]
pub struct RelayArgs {
    /// Listen here; port 0 takes a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "0.0.0.0:4747")]
    listen: SocketAddr,
}

impl RelayArgs {
    pub fn run(self) -> Exit {
        let reason = run_relay(self.listen, |address| terminal::print_line(Relay::from(address)));
        Err(Problem::new("hotbrick", None, reason))
    }
}
