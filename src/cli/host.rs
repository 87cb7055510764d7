//! Implements `hotbrick host`, which plays a pack that others join by a link.

use std::net::SocketAddr;

use super::common::{Exit, GameArgs};
use super::play::{launch, play};
use crate::app::{Launch, OnlineStart};
use crate::net::Relay;

#[derive(clap::Args)]
pub struct HostArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Listen here; port 0 takes a free one [default: a free port on every address]
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<SocketAddr>,
    /// Listen nowhere, and meet the guests at the `hotbrick relay` with this address
    #[arg(long, value_name = "URL", conflicts_with = "listen")]
    relay: Option<Relay>,
    /// Begin when this many players are in, counting the host
    #[arg(long, value_name = "N", default_value = "2", value_parser = clap::value_parser!(u8).range(1..=4))]
    players: u8,
    /// Play in real time without a window, and print the result as JSON
    #[arg(long)]
    no_window: bool,
    /// Play no sound
    #[arg(long)]
    mute: bool,
}

impl HostArgs {
    pub fn run(self) -> Exit {
        let usual = launch(&self.game, false, self.mute || self.no_window)?;
        play(Launch {
            online: Some(OnlineStart::Host { listen: self.listen, players: self.players.into() }),
            relay: self.relay.or(usual.relay.clone()).filter(|_| self.listen.is_none()),
            is_headless: self.no_window,
            ..usual
        })
    }
}
