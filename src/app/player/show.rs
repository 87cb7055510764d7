//! The player, as its host sees it.

use std::process::ExitCode;
use std::time::Instant;

use super::hands::Hands;
use super::screen::Screen;
use super::state::{Desk, Run, Sitting};
use crate::app::designer::editor::{Editor, EditorRequest};
use crate::app::designer::{CARET, Console, SaveStatus};
use crate::app::host::{Show, Supplies, Wishes, Workbench};
use crate::app::launch::Launch;
use crate::app::menus::Naming;
use crate::app::presenter::Presenter;
use crate::app::signal::{Press, Signal};
use crate::app::stored::{Profile, SavedData};
use crate::app::ui::theme;
use crate::pack::Sources;
use crate::play::{LEVEL_FLAG, Recorder, say_failure};
use crate::problem::{Problem, printable};
use crate::render::Painter;
use crate::terminal;
use crate::world::{Driver, Vec2};

const USUAL_SIZE: Vec2 = Vec2::new(800.0, 600.0);

pub struct Player {
    pub(super) desk: Desk,
    /// `None` until the pack loads.
    pub(super) run: Option<Run>,
}

impl Player {
    pub fn new(mut launch: Launch, supplies: Supplies) -> Result<Self, Problem> {
        let (Supplies { storage, audio, watch }, sources) = (supplies, launch.pack.scan());
        let mut desk = Desk {
            profile: Profile::open(&storage, &launch.pack),
            saved_file: launch.saved.as_deref().map(SavedData::in_file).transpose()?,
            saves: watch(launch.pack.clone(), sources.clone()),
            recorder: launch.record.as_deref().map(Recorder::create).transpose()?,
            visited: vec![launch.pack.clone()],
            launch,
            storage,
            watch,
            sources: Sources::default(),
            status: SaveStatus::default(),
            presenter: Presenter::new(audio),
            console: Console::default(),
            inspector: None,
            hands: Hands::default(),
            window: USUAL_SIZE,
            wishes: Wishes::default(),
        };
        desk.note_sources(sources);
        let (run, opened) = desk.open_pack();
        match opened {
            Err(problem) if problem.file == LEVEL_FLAG || desk.launch.ticks.is_some() => return Err(problem),
            opened => desk.status.reject(opened.err().into_iter().collect()),
        }
        Ok(Self { desk, run })
    }

    fn sitting(&mut self) -> Option<Sitting<'_>> {
        self.run.as_mut().map(|run| Sitting { desk: &mut self.desk, run })
    }

    pub fn field(&self) -> Vec2 {
        self.run.as_ref().map_or(USUAL_SIZE, |run| run.game().sim().camera.view)
    }

    pub(super) fn take_save(&mut self, sources: Sources) {
        if let Some(mut sitting) = self.sitting() {
            return sitting.take_save(sources);
        }
        self.desk.note_sources(sources);
        let opened;
        (self.run, opened) = self.desk.open_pack();
        self.desk.status.reject(opened.err().into_iter().collect());
    }
}

impl Desk {
    /// Lets time pass for the writes that have failed, and returns what the player should be told of stored data.
    fn tend_storage(&mut self, seconds: f64) -> Vec<Problem> {
        self.profile.retry(seconds);
        if let Some(file) = &mut self.saved_file {
            file.retry(seconds);
        }
        let of_file = self.saved_file.iter_mut().flat_map(SavedData::take_notices);
        self.profile.take_notices().into_iter().chain(of_file).collect()
    }
}

impl Sitting<'_> {
    fn follow_settings(&mut self) {
        let (screen, desk) = (&self.run.screen, &mut *self.desk);
        let is_silent =
            screen.is_halted() || screen.has_console() || desk.hands.is_away() && !desk.launch.is_automatic();
        desk.presenter.follow_settings(self.run.game(), &desk.profile.settings.data, is_silent);
    }

    fn wishes(&self, standing: Wishes) -> Wishes {
        let (desk, screen, sim) = (&*self.desk, &self.run.screen, self.run.game().sim());
        let typing_at = match screen {
            Screen::Naming(_) => Some(theme::size(desk.window) / 2.0 + Naming::CARET),
            Screen::Editing(editor) => editor.typing_at(theme::size(desk.window)),
            _ => screen.has_console().then_some(CARET),
        };
        Wishes {
            title: printable(&sim.program.title),
            holds_mouse: self.is_in_hand()
                && desk.inspector.is_none()
                && sim.world.paddles().any(|(_, paddle)| paddle.driver == Driver::Player(1))
                && !desk.hands.is_away(),
            is_in_play: self.is_in_hand(),
            typing_at: typing_at.map(|at| theme::view(desk.window).to_window(at)),
            is_idle: standing.is_idle
                && !matches!(screen, Screen::Rewinding(_))
                && (!self.is_running() || screen.is_front()),
            is_done: standing.is_done || self.is_at_last_tick(),
            ..standing
        }
    }
}

impl Show for Player {
    fn signal(&mut self, signal: Signal) {
        let is_news = self.desk.hands.note(&signal);
        match signal {
            Signal::Down(Press { key: "f11" | "f12", is_repeat: true, .. }) => {}
            Signal::Down(Press { key: "f11", .. }) => self.desk.profile.settings.change(|it| it.fullscreen ^= true),
            Signal::Down(Press { key: "f12", .. }) => self.desk.wishes.screenshot = true,
            Signal::Down(Press { key: "escape", .. }) if self.run.is_none() => self.desk.wishes.is_done = true,
            Signal::Dropped(path) if self.run.is_none() => match self.desk.dropped_pack(&path) {
                Ok(pack) => {
                    self.desk.take_pack(pack);
                    self.take_save(self.desk.sources.clone());
                }
                Err(problem) => self.desk.presenter.warn(&problem),
            },
            signal => _ = self.sitting().map(|mut sitting| sitting.take_signal(signal, is_news)),
        }
    }

    fn update(&mut self, seconds: f64, window: Vec2) -> Wishes {
        self.desk.window = window;
        self.desk.presenter.toasts.advance(seconds);
        self.run.iter_mut().for_each(|run| run.shown_for += seconds);
        let has_saved = self.desk.saves.poll().map(|sources| self.take_save(sources)).is_some();
        self.desk.tend_storage(seconds).iter().for_each(|notice| self.desk.presenter.warn(notice));
        if let Some(mut sitting) = self.sitting() {
            sitting.play_frame(seconds, !has_saved);
            sitting.follow_settings();
        }
        let is_fullscreen = self.desk.profile.settings.data.fullscreen;
        let standing = Wishes {
            title: "Hotbrick".into(),
            is_fullscreen,
            is_idle: !has_saved,
            ..std::mem::take(&mut self.desk.wishes)
        };
        match self.sitting() {
            Some(sitting) => sitting.wishes(standing),
            None => standing,
        }
    }

    fn paint(&mut self, painter: &mut Painter) {
        let started = Instant::now();
        if self.sitting().map(|mut sitting| sitting.paint(painter)).is_none() {
            theme::dim(painter, 255);
            self.desk.status.paint_rejection(painter, 52.0, false);
        }
        self.desk.presenter.toasts.paint(painter);
        self.desk.inspector.iter_mut().for_each(|inspector| inspector.painting += started.elapsed());
    }

    fn tell(&mut self, text: String) {
        self.desk.presenter.toasts.say(text);
    }

    fn may_close(&mut self) -> bool {
        self.run.as_mut().and_then(|run| run.screen.editor()).is_none_or(Editor::may_close)
    }

    fn put_away(&mut self) {
        self.sitting().iter_mut().for_each(Sitting::keep_saved);
        self.desk.profile.retry(f64::INFINITY);
    }

    fn recording(&mut self) -> Option<Vec<u8>> {
        let session = &mut self.run.as_mut()?.session;
        session.flush_recording();
        session.recorder.as_mut().or(self.desk.recorder.as_mut())?.copy().ok()
    }

    fn problems(&self) -> Vec<Problem> {
        let fault = self.run.iter().flat_map(|run| &run.fault).map(|fault| &fault.problem);
        self.desk.status.rejections.iter().chain(fault).cloned().collect()
    }

    fn workbench(&self) -> Workbench {
        self.run.as_ref().map_or_else(Workbench::default, |run| Workbench {
            level: Some(run.game().sim().level().def.file.shown.clone()),
            painting: matches!(run.screen, Screen::Editing(_)),
            console: run.screen.has_console(),
            inspector: self.desk.inspector.is_some(),
        })
    }

    fn save_painting(&mut self) {
        if self.run.as_mut().and_then(|run| run.screen.editor()).is_some_and(|editor| editor.has_finished_change()) {
            let toasts = std::mem::take(&mut self.desk.presenter.toasts);
            self.sitting().iter_mut().for_each(|sitting| sitting.serve_editor(EditorRequest::Save));
            self.desk.presenter.toasts = toasts;
        }
    }

    fn timings(&self) -> serde_json::Value {
        self.run.as_ref().map_or_else(Default::default, |run| serde_json::json!(run.session.history_costs()))
    }

    fn finish(&mut self) -> Result<ExitCode, Problem> {
        if let Some(mut sitting) = self.sitting() {
            sitting.end_rewind();
            if let Screen::Naming(naming) = &mut sitting.run.screen {
                naming.keep(&mut sitting.desk.profile);
            }
            sitting.list_broken_off_run();
            sitting.keep_saved();
        }
        self.desk.tend_storage(f64::INFINITY).iter().for_each(terminal::warn);
        let recorder = self.run.as_mut().and_then(|run| run.session.take_recorder()).or(self.desk.recorder.take());
        let recorded = recorder.map_or(Ok(()), Recorder::finish);
        let has_failed = self.run.as_ref().is_none_or(|run| run.fault.is_some());
        if self.desk.launch.ticks.is_some() {
            match self.run.as_mut().and_then(|run| run.session.summary().ok()) {
                Some(summary) if !has_failed => terminal::say_json(&summary),
                summary => say_failure(summary),
            }
        }
        recorded.map(|()| if has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
    }
}
