//! Holds this machine's part in a game over the network, and begins it.

use std::rc::Rc;

use super::launch::{Launch, OnlineStart};
use crate::language::Phrase;
use crate::net::{Controller, Ending, Guest, Host, HostConnection, Link, Network, Phase, Roster, Traffic};
use crate::render::Effects;
use crate::sim::Sim;
use crate::terminal;
use crate::tools::export::{find_template, guest_page};
use crate::world::DT;

const NO_PAGE: &str = "<!doctype html><meta name=viewport content='width=device-width'><title>Join the game</title>\
    <p>The host has no page for browsers. Copy this link, start your own copy of the game, and pick Play online.";

pub enum Role {
    Host(Box<Host>),
    Guest(Box<Guest>),
}

pub struct Online {
    pub role: Role,
    pub controller: Controller,
    /// The number of players that the host's first game waits for.
    pub awaited_players: Option<usize>,
    /// Whether the host's room has been open, and its link has been printed.
    pub has_opened: bool,
    /// Whether the player's keys went to the game in the last update.
    pub takes_keys: bool,
    /// The last tick whose lines of the input file have been taken.
    pub script_tick: u64,
    /// The seconds since a new tick was shown.
    pub still_for: f64,
}

/// Returns the function that gets each tick when it is first shown. `still_for` is that of an `Online`.
pub fn tick_shower(effects: &mut Effects, still_for: &mut f64) -> impl FnMut(&Sim) {
    |sim| {
        effects.follow(sim);
        *still_for = 0.0;
    }
}

impl Online {
    fn new(role: Role, awaited_players: Option<usize>) -> Self {
        let (controller, has_opened, takes_keys, script_tick, still_for) = Default::default();
        Self { role, controller, awaited_players, has_opened, takes_keys, script_tick, still_for }
    }

    /// Opens a room, at the launch's relay or else on this machine.
    pub fn host(network: &Rc<dyn Network>, launch: &Launch, title: String, name: &str) -> Result<Self, String> {
        let (listen, players) = match launch.online {
            Some(OnlineStart::Host { listen, players }) => (listen, Some(players)),
            _ => (None, None),
        };
        let (socket, link) = match &launch.relay {
            Some(relay) => relay.new_link().map(|link| (network.connect(&link.host_url()), link))?,
            None => network.listen(listen)?,
        };
        let (own, folders) = (network.clone(), launch.player_folders.clone());
        let page = move || {
            let built = || find_template("player.html", &folders).inspect_err(terminal::warn).ok();
            own.own_page().or_else(|| Some(guest_page(&built()?, &title).into())).unwrap_or(NO_PAGE.into())
        };
        let connection = HostConnection::new(network.clone(), socket, link, Box::new(page));
        Ok(Self::new(Role::Host(Host::new(connection, name).into()), players))
    }

    pub fn guest(network: &Rc<dyn Network>, link: Link, name: &str) -> Self {
        Self::new(Role::Guest(Guest::new(network.clone(), link, name).into()), None)
    }

    pub fn as_guest(&self) -> Option<&Guest> {
        if let Role::Guest(guest) = &self.role { Some(guest) } else { None }
    }

    /// Returns the link that a host gives to others, while it leads to the game.
    pub fn link(&self) -> Option<&Link> {
        let Role::Host(host) = &self.role else { return None };
        host.connection.is_open.then_some(&host.connection.link)
    }

    pub fn roster(&self) -> Roster {
        match &self.role {
            Role::Host(host) => host.roster(),
            Role::Guest(guest) => guest.roster.clone(),
        }
    }

    pub fn traffic(&self) -> Traffic {
        match &self.role {
            Role::Host(host) => host.connection.traffic,
            Role::Guest(guest) => guest.traffic,
        }
    }

    /// Returns how far the time has gone from the last tick to the next. A game that waits is shown at its last tick.
    pub fn tick_fraction(&self) -> f64 {
        match &self.role {
            _ if self.still_for > 4.0 * DT => 0.999,
            Role::Host(host) => host.clock.fraction(),
            Role::Guest(guest) => guest.clock.fraction(),
        }
    }

    /// Returns why the game does not go on, if the network or the host is the cause.
    pub fn notice(&self) -> Option<Phrase> {
        let guest = match &self.role {
            Role::Host(host) if host.connection.is_open => return None,
            Role::Host(_) => return Some("Connecting…".into()),
            Role::Guest(guest) => guest,
        };
        Some(match (guest.ending(), guest.phase()) {
            (Some(Ending::HostLeft), _) => "The host has left".into(),
            (Some(Ending::Failed(reason)), _) => Phrase::from("Cannot play online: {reason}").with("reason", reason),
            _ if guest.is_reconnecting() || !guest.has_been_in() => "Connecting…".into(),
            (_, None) => "Catching up with the game…".into(),
            (_, Some(Phase::Playing)) => return None,
            (_, Some(Phase::Paused)) => "Waiting for the host".into(),
            (_, Some(Phase::Failed(error))) => {
                Phrase::from("The host's game has met an error: {error}").with("error", error)
            }
        })
    }
}
