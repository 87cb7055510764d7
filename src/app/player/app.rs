//! `App` is the scene of `hotbrick play`. It passes each of the host's calls to the type that handles it.

use std::process::ExitCode;
use std::time::Instant;

use super::active_game::ActiveGame;
use super::context::{Context, USUAL_SIZE};
use super::editor_actions::EditorActions;
use super::frame::Frame;
use super::game_switcher::{GameSwitcher, open_pack};
use super::guest_frame::GuestFrame;
use super::host_frame::HostFrame;
use super::hot_reload::HotReload;
use super::input_router::InputRouter;
use super::online_actions;
use super::pack_switcher::dropped_pack;
use super::paint::paint;
use super::playback::Playback;
use super::screen::Screen;
use super::touch::TouchRouter;
use crate::app::designer::editor::{Editor, EditorRequest};
use crate::app::film::LastSeconds;
use crate::app::host::{Platform, Scene, ToolState, WindowRequests};
use crate::app::input_event::{InputEvent, Press};
use crate::app::launch::{Edition, Launch, OnlineStart};
use crate::app::menus::OnlinePage;
use crate::app::ui::{overlays, theme};
use crate::language::Phrase;
use crate::net::HostConnection;
use crate::pack::Sources;
use crate::play::{LEVEL_FLAG, OPTION_FLAG, Recorder, print_failure};
use crate::problem::Problem;
use crate::render::{Painter, Viewport};
use crate::terminal;
use crate::world::Vec2;

pub struct App {
    pub(super) ctx: Context,
    /// The active game, which is `None` until the pack loads.
    pub(super) active: Option<ActiveGame>,
}

impl App {
    pub fn new(launch: Launch, platform: Platform) -> Result<Self, Problem> {
        let mut ctx = Context::new(launch, platform)?;
        if let Some(OnlineStart::Join(link)) = ctx.launch.online.clone() {
            online_actions::join(&mut ctx, link);
            return Ok(Self { ctx, active: None });
        }
        let (mut active, opened) = open_pack(&mut ctx);
        match opened {
            Err(problem) if problem.file == LEVEL_FLAG || ctx.launch.ticks.is_some() || ctx.launch.online.is_some() => {
                return Err(problem);
            }
            opened => ctx.status.reject(opened.err().into_iter().collect()),
        }
        if let Some(active) = &active {
            let checked = active.game().program().options.check(&ctx.launch.setup.options);
            checked.map_err(|reason| Problem::new(OPTION_FLAG, None, reason))?;
        }
        ctx.follow_language(active.as_ref());
        if let Some(active) = active.as_mut().filter(|_| ctx.launch.online.is_some()) {
            if let Some(level) = &ctx.launch.setup.level {
                active.game().program().find_level(level).map_err(|reason| Problem::new(LEVEL_FLAG, None, reason))?;
            }
            online_actions::host(&mut ctx, active);
        }
        ctx.failure.take().map_or(Ok(Self { ctx, active }), Err)
    }

    pub fn field(&self) -> Vec2 {
        self.active.as_ref().map_or(USUAL_SIZE, |active| active.game().sim().camera.view)
    }

    pub(super) fn take_save(&mut self, sources: Sources) {
        if self.ctx.launch.is_guest {
            return self.ctx.note_sources(sources);
        } else if let Some(active) = &mut self.active {
            return HotReload { ctx: &mut self.ctx, active }.take_save(sources);
        }
        self.ctx.note_sources(sources);
        let opened;
        (self.active, opened) = open_pack(&mut self.ctx);
        self.ctx.status.reject(opened.err().into_iter().collect());
    }
}

impl Scene for App {
    fn input_event(&mut self, input_event: InputEvent) {
        let is_change = self.ctx.held_input.note(&input_event);
        match input_event {
            InputEvent::Down(Press { key: "f9" | "f11" | "f12", is_repeat: true, .. }) => {}
            InputEvent::Down(Press { key: "f11", .. }) => {
                self.ctx.persistence.profile.settings.change(|it| it.fullscreen ^= true)
            }
            InputEvent::Down(Press { key: "f9", .. }) => self.ctx.requests.clip = true,
            InputEvent::Down(Press { key: "f12", .. }) => self.ctx.requests.screenshot = true,
            InputEvent::Pasted(text) => match text.parse() {
                Ok(link) if self.ctx.online.is_none() => {
                    self.active.take().iter_mut().for_each(|title| self.ctx.store_saved(title));
                    online_actions::join(&mut self.ctx, link);
                }
                _ => self.ctx.presenter.toasts.warn("Copy the host's link first"),
            },
            InputEvent::Down(Press { key: "escape", .. }) if self.active.is_none() && self.ctx.launch.is_guest => {
                if self.ctx.launch.edition != Edition::Page {
                    online_actions::leave(&mut self.ctx);
                }
            }
            InputEvent::Down(Press { key: "escape", .. }) if self.active.is_none() => self.ctx.requests.is_done = true,
            InputEvent::Dropped(path) if self.active.is_none() && !self.ctx.launch.is_guest => {
                match dropped_pack(&self.ctx.launch, &path) {
                    Ok(pack) => {
                        self.ctx.change_pack(pack);
                        self.take_save(self.ctx.files.sources.clone());
                    }
                    Err(problem) => self.ctx.presenter.warn(&problem),
                }
            }
            InputEvent::Display { density, .. } => self.ctx.density = density,
            InputEvent::Touch { id, phase, at } => {
                if let Some(active) = &mut self.active {
                    TouchRouter { ctx: &mut self.ctx, active }.touch(id, phase, at);
                }
            }
            InputEvent::TouchButton { action, player, is_down } => {
                if let Some(active) = &mut self.active {
                    TouchRouter { ctx: &mut self.ctx, active }.button(action, player, is_down);
                }
            }
            input_event => {
                if let Some(active) = &mut self.active {
                    InputRouter { ctx: &mut self.ctx, active }.route(input_event, is_change);
                }
            }
        }
    }

    fn update(&mut self, seconds: f64, window: Vec2) -> WindowRequests {
        self.ctx.window = window;
        self.ctx.presenter.toasts.advance(seconds);
        self.ctx.held_input.fingers.iter_mut().for_each(|finger| finger.age += seconds);
        if let Some(active) = &mut self.active {
            active.shown_for += seconds;
        }
        let has_saved = self.ctx.files.poll().map(|sources| self.take_save(sources)).is_some();
        self.ctx.persistence.retry(seconds).iter().for_each(|notice| self.ctx.presenter.warn(notice));
        if self.ctx.launch.is_guest {
            GuestFrame { ctx: &mut self.ctx, active: &mut self.active }.play(seconds);
        }
        if let Some(active) = &mut self.active {
            let mut frame = Frame { ctx: &mut self.ctx, active };
            frame.play_frame(seconds, !has_saved);
            frame.follow_settings();
        }
        self.ctx.follow_language(self.active.as_ref());
        let (is_fullscreen, has_tools) =
            (self.ctx.persistence.profile.settings.data.fullscreen, !self.ctx.launch.lacks_tools);
        let standing = WindowRequests {
            title: if has_tools { "Hotbrick" } else { "" }.into(),
            has_tools,
            is_fullscreen,
            is_idle: !has_saved,
            ..std::mem::take(&mut self.ctx.requests)
        };
        match &mut self.active {
            Some(active) => Frame { ctx: &mut self.ctx, active }.requests(standing),
            None => standing,
        }
    }

    fn update_hidden(&mut self, seconds: f64) {
        if self.ctx.online.is_some() {
            self.ctx.is_hidden = true;
            self.update(seconds, self.ctx.window);
            self.ctx.is_hidden = false;
        }
    }

    fn paint(&mut self, painter: &mut Painter) {
        let started = Instant::now();
        painter.viewport = Viewport { size: painter.window(), ..self.ctx.viewport() };
        if let Some(active) = &mut self.active {
            paint(&mut self.ctx, active, painter);
        } else {
            theme::dim(painter, 255);
            painter.translator = self.ctx.presenter.translator.clone();
            match &self.ctx.online {
                Some(online) => OnlinePage::paint_alone(painter, online, self.ctx.launch.edition != Edition::Page),
                None if self.ctx.launch.lacks_tools => overlays::apology(painter, &[]),
                None => self.ctx.status.paint_rejection(painter, 52.0, false),
            }
        }
        let editor = self.active.as_mut().and_then(|active| active.screen.editor());
        self.ctx.presenter.toasts.paint(painter, editor.map(|editor| editor.toolbar_top(self.ctx.screen())));
        if let Some(inspector) = &mut self.ctx.inspector {
            inspector.painting += started.elapsed();
        }
    }

    fn tell(&mut self, text: Phrase) {
        self.ctx.presenter.toasts.say(self.ctx.presenter.translator.words(&text));
    }

    fn last_seconds(&mut self) -> Option<LastSeconds> {
        let recording = self.active.as_mut()?.session.recorder.as_mut()?.draft().ok()?;
        let preferences = self.ctx.persistence.profile.settings.data.clone();
        Some(LastSeconds { recording, preferences, language: self.ctx.presenter.translator.code.clone() })
    }

    fn may_close(&mut self) -> bool {
        self.active.as_mut().and_then(|active| active.screen.editor()).is_none_or(Editor::may_close)
    }

    fn store_now(&mut self) {
        if let Some(active) = &mut self.active {
            if let Screen::NameEntry(name_entry) = &mut active.screen {
                name_entry.keep(&mut self.ctx.persistence.profile);
            }
            self.ctx.persistence.add_interim_score(active);
            self.ctx.store_saved(active);
        }
        self.ctx.persistence.profile.retry(f64::INFINITY);
    }

    fn recording(&mut self) -> Option<Vec<u8>> {
        let active = self.active.as_mut()?;
        if let Some(problem) = active.problem().filter(|_| self.ctx.launch.lacks_tools).cloned() {
            return active.session.failure_recording(&problem).ok();
        }
        active.session.recording_so_far().or_else(|| self.ctx.recorder.as_mut()?.copy([]).ok())
    }

    fn problems(&self) -> Vec<Problem> {
        let fault = self.active.iter().flat_map(ActiveGame::problem);
        self.ctx.status.rejections.iter().chain(fault).cloned().collect()
    }

    fn tool_state(&self) -> ToolState {
        self.active.as_ref().map_or_else(ToolState::default, |active| ToolState {
            level: Some(active.game().sim().level().def.file.shown.clone()),
            painting: matches!(active.screen, Screen::Editing(_)),
            console: active.screen.has_console(),
            inspector: self.ctx.inspector.is_some(),
        })
    }

    fn save_painting(&mut self) {
        let Some(active) = &mut self.active else { return };
        if active.screen.editor().is_some_and(|editor| editor.has_finished_change()) {
            let toasts = std::mem::take(&mut self.ctx.presenter.toasts);
            EditorActions { ctx: &mut self.ctx, active }.handle_request(EditorRequest::Save);
            self.ctx.presenter.toasts = toasts;
        }
    }

    fn open_level(&mut self, file: &str) {
        let Some(active) = &mut self.active else { return };
        let index = active.game().program().levels.iter().position(|level| level.def.file.shown == file);
        if let Some(index) = index.filter(|index| active.screen.is_title() || *index != active.level_index()) {
            GameSwitcher { ctx: &mut self.ctx, active }.go_to(index);
        }
    }

    fn timings(&self) -> serde_json::Value {
        let Some(ActiveGame { session, .. }) = &self.active else { return Default::default() };
        let mut timings = serde_json::json!(session.history_costs());
        if let Some(online) = &self.ctx.online {
            timings["traffic"] = serde_json::json!(online.traffic());
            timings["rollbacks"] = serde_json::json!(session.rollback_costs());
        }
        timings
    }

    fn finish(&mut self) -> Result<ExitCode, Problem> {
        if let Some(active) = &mut self.active {
            active.session.settle();
            Playback { ctx: &mut self.ctx, active }.end_rewind();
            HostFrame { ctx: &mut self.ctx, active }.publish();
            if let Screen::NameEntry(name_entry) = &mut active.screen {
                name_entry.keep(&mut self.ctx.persistence.profile);
            }
            self.ctx.persistence.add_unfinished_score(active);
            self.ctx.store_saved(active);
        }
        online_actions::stop_hosting(&mut self.ctx).into_iter().for_each(HostConnection::close);
        self.ctx.online = None;
        self.ctx.persistence.retry(f64::INFINITY).iter().for_each(terminal::warn);
        let recorder =
            self.active.as_mut().and_then(|active| active.session.take_recorder()).or(self.ctx.recorder.take());
        let recorded = recorder.map_or(Ok(()), Recorder::finish);
        self.ctx.failure.take().map_or(Ok(()), Err)?;
        let has_failed = self.active.as_ref().map_or(!self.ctx.launch.is_guest, |active| active.problem().is_some());
        let has_played = self.active.as_ref().is_some_and(ActiveGame::is_online);
        if self.ctx.launch.ticks.is_some() && self.ctx.launch.online.is_none()
            || self.ctx.launch.has_summary() && has_played
        {
            match self.active.as_mut().and_then(|active| active.session.summary().ok()) {
                Some(summary) if !has_failed => terminal::print_json(&summary),
                summary => print_failure(summary),
            }
        }
        recorded.map(|()| if has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }
}
