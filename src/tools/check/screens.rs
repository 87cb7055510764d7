//! Visits a pack's own screens, and works each control on them.

use std::collections::BTreeSet;
use std::time::Duration;

use crate::play::Game;
use crate::problem::Problem;
use crate::script::screen::{Gesture, ScoreRow, ScreenFrame, ScreenInput, ScreenRequest};
use crate::tools::translation::ShownTexts;
use crate::world::WorkTime;

/// The most presses in a row that stay on one screen, as on the tabs of a shop.
const MOST_PRESSES: usize = 2;
/// After this much CPU time, a tour only draws the screens that remain.
const PRESSING_TIME: Duration = Duration::from_millis(500);

/// One visit to some screens and to all that they open.
pub struct Tour<'a> {
    shown: &'a mut ShownTexts,
    input: ScreenInput,
    pub visited: BTreeSet<String>,
    started: WorkTime,
}

fn layout(frame: &ScreenFrame) -> Vec<([u64; 2], bool)> {
    frame.controls.iter().map(|it| (it.area.center.to_array().map(f64::to_bits), it.is_disabled)).collect()
}

impl<'a> Tour<'a> {
    /// A veteran has a score, a run to continue and every level reached. A newcomer has none of them.
    pub fn new(game: &Game, shown: &'a mut ShownTexts, is_veteran: bool) -> Self {
        let score = ScoreRow { name: "A".into(), score: game.sim().score, level: game.sim().level().title.to_string() };
        let (scores, reached) =
            (Vec::from_iter(is_veteran.then_some(score)), vec![is_veteran; game.program().levels.len()]);
        let input = ScreenInput { can_continue: is_veteran, scores, reached, ..ScreenInput::default() };
        Self { shown, input, visited: BTreeSet::new(), started: WorkTime::now() }
    }

    fn draw(
        &mut self,
        game: &Game,
        name: &str,
        focus: usize,
        gesture: Option<Gesture>,
    ) -> Result<ScreenFrame, Problem> {
        let frame = game.screen(name, 1.0, ScreenInput { focus, gesture, ..self.input.clone() })?;
        self.shown.add_screen(&frame);
        Ok(frame)
    }

    /// Visits a screen, unless the tour has been there. The game is left as it was.
    pub fn visit(&mut self, game: &mut Game, name: &str) -> Result<(), Problem> {
        if !game.has_screen(name) || !self.visited.insert(name.into()) {
            return Ok(());
        }
        game.dry_run(|game| {
            game.screen(name, 0.0, self.input.clone())?;
            let frame = self.draw(game, name, 0, None)?;
            self.work_controls(game, name, &frame, MOST_PRESSES)
        })?
    }

    fn work_controls(
        &mut self,
        game: &mut Game,
        name: &str,
        frame: &ScreenFrame,
        presses: usize,
    ) -> Result<(), Problem> {
        if let Some(ScreenRequest::Open(next)) = &frame.request {
            self.visit(game, next)?;
        }
        for (index, control) in frame.enabled() {
            let gestures: &[_] =
                if control.value.is_some() { &[Gesture::Slide(0.0), Gesture::Slide(1.0)] } else { &[Gesture::Press] };
            for &gesture in gestures.iter().filter(|_| presses > 0) {
                if self.started.elapsed() > PRESSING_TIME {
                    return Ok(());
                }
                game.dry_run(|game| match self.draw(game, name, index, Some(gesture))?.request {
                    Some(ScreenRequest::Open(next)) => self.visit(game, &next),
                    Some(_) => game.check_storable(),
                    None => {
                        let after = self.draw(game, name, index, None)?;
                        game.check_storable()?;
                        let is_new = layout(&after) != layout(frame);
                        self.work_controls(game, name, &after, if is_new { presses - 1 } else { 0 })
                    }
                })??;
            }
        }
        Ok(())
    }
}
