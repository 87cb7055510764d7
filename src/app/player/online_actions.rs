//! Begins and ends this machine's part in a game over the network.

use super::active_game::ActiveGame;
use super::context::Context;
use super::screen::Page;
use crate::app::menus::OnlinePage;
use crate::app::online::{Online, Role};
use crate::net::{HostConnection, Link};

/// Opens a room, and shows its link. The next game is the first that is played in it.
pub fn host(ctx: &mut Context, active: &mut ActiveGame) {
    let Some(network) = ctx.network.clone().filter(|_| ctx.online.is_none()) else { return };
    let title = ctx.launch.pack.title(&active.game().program().title).to_owned();
    match Online::host(&network, &ctx.launch, title, &ctx.persistence.profile.settings.data.name) {
        Ok(online) => ctx.online = Some(online),
        Err(reason) => ctx.fail_online(&reason),
    }
    active.show_page(Page::Online(OnlinePage::default()));
}

/// Makes this machine a guest. The caller must drop its own game.
pub fn join(ctx: &mut Context, link: Link) {
    let name = &ctx.persistence.profile.settings.data.name;
    ctx.online = ctx.network.as_ref().map(|network| Online::guest(network, link, name));
    (ctx.launch.is_guest, ctx.persistence.is_guest, ctx.inspector) = (true, true, None);
}

/// Tells any guests that the host is leaving, and returns its connection.
pub fn stop_hosting(ctx: &mut Context) -> Option<HostConnection> {
    let Role::Host(host) = ctx.online.take_if(|_| !ctx.launch.is_guest)?.role else { return None };
    Some(host.leave())
}

/// Leaves the host's game. A program that was started only to join it ends.
pub fn leave(ctx: &mut Context) {
    match ctx.launch.online {
        Some(_) => ctx.requests.is_done = true,
        None => ctx.online = None,
    }
}
