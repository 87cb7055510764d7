//! Advances a guest by one frame. Its game comes and goes with the host's.

use super::active_game::ActiveGame;
use super::context::Context;
use super::game_switcher::open_pack;
use super::online_input::feed_controller;
use super::playback::Playback;
use super::screen::{PlayState, Screen};
use crate::app::menus::GameOver;
use crate::app::online::{Online, Role, tick_shower};
use crate::net::{Ending, Followed, Phase};
use crate::play::{Recorder, Session};
use crate::problem::Problem;
use crate::terminal;

/// A host could begin games faster than they load.
const MOST_GAMES_PER_FRAME: usize = 4;

pub struct GuestFrame<'a> {
    pub ctx: &'a mut Context,
    pub active: &'a mut Option<ActiveGame>,
}

impl GuestFrame<'_> {
    pub fn play(&mut self, seconds: f64) {
        if self.ctx.online.is_none() {
            return self.return_to_own_pack();
        }
        self.active.iter_mut().for_each(|active| feed_controller(self.ctx, active));
        let Some(Online { role: Role::Guest(guest), controller, still_for, .. }) = &mut self.ctx.online else { return };
        let playing = self.active.as_ref().filter(|_| guest.phase() == Some(&Phase::Playing));
        let speed = playing.map_or(1.0, |active| active.game().sim().speed);
        guest.poll(seconds, speed, controller);
        *still_for += seconds * speed;
        for _ in 0..MOST_GAMES_PER_FRAME {
            match self.follow() {
                Ok(Some(Followed::Begun(session))) => self.replace_game(Some(*session)),
                Ok(Some(Followed::Ended)) => self.replace_game(None),
                Ok(None) => break,
                Err(problem) => terminal::warn(&problem),
            }
        }
        self.show();
        self.follow_ending();
    }

    fn follow(&mut self) -> Result<Option<Followed>, Problem> {
        let Some(Online { role: Role::Guest(guest), still_for, .. }) = &mut self.ctx.online else { return Ok(None) };
        let mut show = tick_shower(&mut self.ctx.presenter.effects, still_for);
        let followed = guest.follow(self.active.as_mut().map(|active| &mut active.session), &mut show)?;
        if let (None, Some(active)) = (&followed, &mut *self.active) {
            guest.predict(&mut active.session, &mut show)?;
        }
        Ok(followed)
    }

    fn replace_game(&mut self, next: Option<Session>) {
        let recorder = self.active.take().and_then(|mut former| former.session.take_recorder());
        self.ctx.recorder = recorder.filter(|it| !it.is_in_memory()).or(self.ctx.recorder.take());
        self.ctx.presenter.effects.clear();
        *self.active = next.map(|mut session| {
            session.is_fair = false;
            session.record_with(self.ctx.recorder.take().unwrap_or_else(Recorder::without_checksums));
            ActiveGame::new(session, Screen::Game { play_state: PlayState::Playing, has_console: false })
        });
        self.ctx.online.iter_mut().for_each(|online| online.script_tick = 0);
    }

    /// Brings the screen in line with the game.
    fn show(&mut self) {
        let Some(Online { role: Role::Guest(guest), .. }) = &mut self.ctx.online else { return };
        guest.send();
        let (Some(active), has_changed) = (self.active.as_mut(), guest.take_has_changed()) else { return };
        active.own_player = guest.roster.own_place.map_or(0, |place| place + 1);
        let (is_over, mut playback) = (active.game().is_over(), Playback { ctx: self.ctx, active });
        playback.collect();
        if has_changed {
            // An error in `on_draw` is the host's to show.
            _ = playback.active.session.game.redraw();
        }
        match playback.active.screen.play_state() {
            Some(PlayState::Playing | PlayState::Choosing(_)) if is_over => {
                playback.active.show_play_state(PlayState::Over(GameOver::default()))
            }
            Some(PlayState::Over(_)) if !is_over => playback.resume(),
            // A guest has no pause of its own.
            Some(PlayState::Paused(_)) => playback.resume(),
            _ => playback.follow_choice(),
        }
    }

    fn follow_ending(&mut self) {
        let ending = self.ctx.online.as_ref().and_then(|online| online.as_guest()?.ending().cloned());
        if let Some(Ending::Failed(reason)) = ending.as_ref().filter(|_| self.ctx.launch.online.is_some()) {
            self.ctx.failure = Some(Problem::new("hotbrick", None, reason));
        }
        self.ctx.requests.is_done |= ending.is_some() && self.ctx.launch.is_headless;
    }

    fn return_to_own_pack(&mut self) {
        self.replace_game(None);
        (self.ctx.launch.is_guest, self.ctx.persistence.is_guest) = (false, false);
        let opened;
        (*self.active, opened) = open_pack(self.ctx);
        self.ctx.status.reject(opened.err().into_iter().collect());
    }
}
