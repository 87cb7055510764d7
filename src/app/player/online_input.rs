//! Passes this machine's inputs to its pad in a game over the network.

use super::active_game::ActiveGame;
use super::context::Context;
use super::playback::Playback;
use super::screen::{PlayState, Screen};
use crate::app::online::Role;
use crate::input::InputKind;
use crate::world::Skill;

pub fn feed_controller(ctx: &mut Context, active: &mut ActiveGame) {
    let Some(online) = &mut ctx.online else { return };
    let (is_playing, ahead) = match &online.role {
        Role::Host(host) => (true, host.unconfirmed_frames()),
        Role::Guest(guest) => (guest.is_playing(), guest.unconfirmed_frames()),
    };
    let takes_keys = is_playing && active.is_online() && active.takes_input(&ctx.launch) && !ctx.held_input.is_away();
    if takes_keys != std::mem::replace(&mut online.takes_keys, takes_keys) {
        online.controller.release_all();
        if takes_keys {
            let typed = std::mem::take(&mut active.inputs);
            Playback { ctx, active }.sync_held_input();
            active.inputs.extend(typed);
        }
    }
    let (Some(online), true) = (&mut ctx.online, active.is_online()) else { return };
    let (controller, launch) = (&mut online.controller, &ctx.launch);
    // The others play on while a guest is in a menu, or nobody looks at this tab.
    let is_away = ctx.is_hidden || launch.is_guest && !active.screen.is_playing();
    controller.bot = if launch.setup.bot { Some(launch.setup.skill) } else { is_away.then_some(Skill::Expert) };
    if !launch.is_flag_driven() {
        controller.take(InputKind::Device(ctx.held_input.device));
    }

    let (first, last) = (online.script_tick + 1, active.session.confirmed_tick() + ahead + 1);
    online.script_tick = online.script_tick.max(last);
    let scripted =
        launch.script.iter().filter(|_| is_playing).flat_map(|it| (first..=last).flat_map(|tick| it.at(tick, 1)));
    let typed = std::mem::take(&mut active.inputs).into_iter();
    let typed = typed.filter(|input| takes_keys || matches!(input.kind, InputKind::Choose(_)));
    for input in typed.chain(scripted) {
        match (input.kind, active.game().sim().choice()) {
            (InputKind::Choose(option), Some(choice)) => controller.answer(choice.serial, option),
            (other, _) => controller.take(other),
        }
    }
    // An answer is lost if the host pauses just then, and can be given again.
    if let Screen::Game { play_state: PlayState::Choosing(cards), .. } = &mut active.screen {
        cards.is_picked &= controller.has_answer();
    }
}
