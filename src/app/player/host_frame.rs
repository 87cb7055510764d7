//! Advances a hosted game by one frame.

use std::io::IsTerminal;

use super::active_game::ActiveGame;
use super::context::Context;
use super::menu_actions::MenuActions;
use super::online_input::feed_controller;
use super::playback::Playback;
use crate::app::online::{Online, Role, tick_shower};
use crate::app::ui::qr_code::qr_code_text;
use crate::language::Phrase;
use crate::net::{News, Phase};
use crate::problem::{Problem, printable};
use crate::script::screen::NewGame;
use crate::terminal;

const DIFFERENCE_RECORDING: &str = "out-of-step.hbr";

pub struct HostFrame<'a> {
    pub ctx: &'a mut Context,
    pub active: &'a mut ActiveGame,
}

impl HostFrame<'_> {
    pub fn play(&mut self, seconds: f64) {
        if self.ctx.online.is_none() || self.ctx.launch.is_guest {
            return;
        }
        feed_controller(self.ctx, self.active);
        let speed = if self.is_live() { self.active.game().sim().speed } else { 1.0 };
        let Some(Online { role: Role::Host(host), controller, awaited_players, still_for, .. }) = &mut self.ctx.online
        else {
            return;
        };
        host.poll(seconds, speed, controller);
        *still_for += seconds * speed;
        let (news, players) = (host.take_news(), host.players_in());
        if awaited_players.take_if(|awaited| players >= *awaited && host.connection.is_open).is_some() {
            MenuActions { ctx: self.ctx, active: self.active }.new_game(NewGame::default());
        }
        news.into_iter().for_each(|news| self.announce(news));
        while self.is_live() && self.confirm_tick() {}
        self.predict().unwrap_or_else(|problem| self.playback().fail(problem));
        self.publish();
        self.follow_room();
    }

    fn is_live(&self) -> bool {
        self.active.is_online() && self.active.is_live(&self.ctx.launch)
    }

    fn confirm_tick(&mut self) -> bool {
        let Some(Online { role: Role::Host(host), still_for, .. }) = &mut self.ctx.online else { return false };
        // Each tick would undo what the pack's own cards have changed.
        let waits = self.active.game().has_screen("choice") && !self.ctx.launch.is_flag_driven();
        let Some(inputs) = host.next_tick(&mut self.active.session, waits) else { return false };
        let players = self.active.game().players();
        let played = self.active.session.confirm(&inputs, &mut tick_shower(&mut self.ctx.presenter.effects, still_for));
        self.playback().collect();
        self.playback().follow_tick(played, players);
        true
    }

    fn predict(&mut self) -> Result<(), Problem> {
        if !self.is_live() {
            if self.active.session.predicted_ticks() > 0 {
                self.active.session.settle();
                self.playback().refresh();
            }
            return Ok(());
        }
        let Some(Online { role: Role::Host(host), still_for, .. }) = &mut self.ctx.online else { return Ok(()) };
        let session = &mut self.active.session;
        // The last tick must be a confirmed one.
        let most = self.ctx.launch.ticks.map_or(u64::MAX, |ticks| ticks.saturating_sub(session.confirmed_tick() + 1));
        host.predict(session, most, &mut tick_shower(&mut self.ctx.presenter.effects, still_for))?;
        self.playback().collect();
        Ok(())
    }

    pub fn publish(&mut self) {
        let phase = match &self.active.fault {
            Some(fault) if self.active.is_online() => Phase::Failed(self.active.session.without_path(&fault.problem)),
            _ if self.is_live() => Phase::Playing,
            _ => Phase::Paused,
        };
        if let Some(Online { role: Role::Host(host), .. }) = &mut self.ctx.online {
            host.publish(self.active.is_online().then_some(&mut self.active.session), phase);
        }
    }

    fn announce(&mut self, news: News) {
        let phrase = match news {
            News::Joined(name) => Phrase::from("{name} has joined").with("name", name),
            News::Left(name) => Phrase::from("{name} has left").with("name", name),
            News::Differed(name) => {
                let bytes = self.active.session.recording_so_far();
                let kept =
                    bytes.and_then(|bytes| self.ctx.persistence.storage.write_file(DIFFERENCE_RECORDING, &bytes));
                if let Some(file) = kept {
                    terminal::print_error(printable(&format!("a recording of the game up to here is in {file}")));
                }
                Phrase::from("{name} fell out of step, and is catching up").with("name", name)
            }
        };
        let text = self.ctx.presenter.translator.words(&phrase);
        terminal::print_error(&text);
        self.ctx.presenter.toasts.say(text);
    }

    /// Prints the link once the room is open, and gives up on one that has never opened.
    fn follow_room(&mut self) {
        let Some(Online { role: Role::Host(host), has_opened: has_opened @ false, .. }) = &mut self.ctx.online else {
            return;
        };
        if host.connection.is_open {
            *has_opened = true;
            terminal::print_line(&host.connection.link);
            if std::io::stdout().is_terminal() {
                terminal::print_line(qr_code_text(&host.connection.link.to_string()));
            }
        } else if let Some(reason) = host.connection.failure.take() {
            self.ctx.online = None;
            self.ctx.fail_online(&reason);
        }
    }

    fn playback(&mut self) -> Playback<'_> {
        Playback { ctx: self.ctx, active: self.active }
    }
}
