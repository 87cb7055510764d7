//! Shows a pack's own screens to a test, and finds their controls.

use crate::language::Translator;
use crate::output::{Drawing, Figure};
use crate::play::{Game, ScreenVisit};
use crate::problem::{Problem, shortened, suggestion};
use crate::schema::Val;
use crate::script::screen::{Gesture, ScreenFrame, ScreenInput, ScreenSettings};

/// Returns a problem without a location. The harness adds the test's own file and line.
pub fn refusal(message: impl Into<String>) -> Problem {
    Problem::new("", None, message)
}

pub fn texts_of(drawings: &[Drawing], translator: &Translator) -> String {
    let texts = drawings.iter().filter_map(|drawing| match &drawing.figure {
        Figure::Text { text, .. } => Some(text),
        Figure::Control(control) => control.text.as_ref(),
        _ => None,
    });
    texts.map(|text| translator.words(text)).collect::<Vec<_>>().join("\n")
}

#[derive(Default)]
pub struct TestScreens {
    /// The open screen, after those that Back leads to.
    pub trail: Vec<String>,
    pub focus: usize,
    pub settings: ScreenSettings,
    visit: ScreenVisit,
}

impl TestScreens {
    pub fn open(&mut self, name: &str) {
        self.trail.truncate(self.trail.iter().position(|open| open == name).unwrap_or(usize::MAX));
        self.trail.push(name.into());
        self.focus = 0;
    }

    pub fn is_off_game(&self, game: &Game) -> bool {
        game.is_over() || self.trail.first().is_some_and(|name| name == "title")
    }

    /// Runs one frame of the open screen. One of the engine's screens is blank.
    pub fn frame(&mut self, game: &mut Game, gesture: Option<Gesture>) -> Result<ScreenFrame, Problem> {
        let name = self.trail.last().ok_or_else(|| refusal("no screen is open; open one with `g:screen(name)`"))?;
        if !game.has_screen(name) {
            return Ok(ScreenFrame::default());
        } else if !self.visit.has_begun() {
            self.visit.begin(game, self.is_off_game(game).then(|| game.saved()).transpose()?)?;
        }
        let (program, has_run) = (game.program(), game.tick_count() > 0 || game.setup.carried.is_some());
        let reached = (0..program.levels.len()).map(|index| index <= game.sim().stage.index).collect();
        let (focus, settings, can_continue) = (self.focus, self.settings.clone(), has_run && !game.is_over());
        let input = ScreenInput { focus, gesture, settings, can_continue, reached, ..ScreenInput::default() };
        let frame = self.visit.frame(game, name, 1.0, input)?;
        self.settings.clone_from(&frame.input.settings);
        Ok(frame)
    }

    /// Undoes what the screens have changed, but for what they may store in `game.saved`.
    pub fn undo(&mut self, game: &mut Game) -> Result<(), Problem> {
        self.visit.end(game)?;
        self.visit.take_changes().pop().map_or(Ok(()), |change| game.set_saved(&change.after))
    }

    /// Moves the focus to a control, which is named by its number, its text as written or its text as shown.
    pub fn find(&mut self, frame: &ScreenFrame, wanted: &Val, translator: &Translator) -> Result<(), Problem> {
        let phrases = || frame.controls.iter().map(|control| control.text.as_ref());
        let (spelled, shown) =
            (wanted.spelled(), phrases().flatten().map(|it| translator.words(it)).collect::<Vec<_>>());
        let found = match wanted.as_number() {
            Some(number) => (number as usize).checked_sub(1).filter(|index| *index < frame.controls.len()),
            None => {
                phrases().position(|it| it.is_some_and(|it| *it.template == spelled || translator.words(it) == spelled))
            }
        };
        let (name, help) = (shortened(&spelled, 60), suggestion(&spelled, shown.iter().map(|text| &**text)));
        self.focus = found.ok_or_else(|| refusal(format!("the screen has no control \"{name}\"{help}")))?;
        if frame.controls[self.focus].is_disabled {
            Err(refusal(format!("the control \"{name}\" is disabled")))
        } else {
            Ok(())
        }
    }
}
