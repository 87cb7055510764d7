//! Implements `hotbrick run`, which plays without a window and prints the result as JSON.

use std::process::ExitCode;

use super::common::{Exit, GameArgs};
use crate::app::stored::SavedData;
use crate::play::{Depth, Game, Recorder, Session, Setup, print_failure};
use crate::problem::Problem;
use crate::terminal;
use crate::world::TICKS_PER_SECOND;

const AN_HOUR: u64 = 3600 * TICKS_PER_SECOND;

#[derive(clap::Args)]
pub struct RunArgs {
    #[command(flatten)]
    game: GameArgs,
}

impl RunArgs {
    pub fn run(self) -> Exit {
        let saved = self.game.saved.as_deref().map(SavedData::in_file).transpose();
        let mut saved = saved.inspect_err(|_| print_failure(None))?;
        let mut session = self.begin(saved.as_mut()).inspect_err(|_| print_failure(None))?;
        let mut keep = |session: &mut Session| {
            let change = session.take_saved_change()?;
            saved.as_mut().map_or(Ok(()), |saved| saved.keep_or_fail(change))?;
            session.game.sim().stage.continue_state.clone().map(drop)
        };
        let played = self.play(&mut session, &mut keep);
        let played = played.and(keep(&mut session));
        let recorded = session.take_recorder().map_or(Ok(()), Recorder::finish);
        let summary = session.game.summary()?;
        played.and(recorded).inspect_err(|_| print_failure(Some(summary.clone())))?;
        terminal::print_json(&summary);
        Ok(ExitCode::SUCCESS)
    }

    fn begin(&self, saved: Option<&mut SavedData>) -> Result<Session, Problem> {
        let sources = self.game.pack.open()?.scan();
        sources.warnings.iter().for_each(terminal::warn);
        let game =
            Game::load(sources, Setup { saved: saved.map(SavedData::read).unwrap_or_default(), ..self.game.setup() })?;
        let begun = game.begin();
        terminal::print_output(&game.take_output());
        game.go_unseen();
        // A benchmark asks for the snapshots that a window would take.
        let depth = if std::env::var_os("HOTBRICK_TIMINGS").is_some() { Depth::Rewind } else { Depth::Undo };
        begun.and_then(|()| Session::of(game, depth))
    }

    fn play(
        &self,
        session: &mut Session,
        keep: &mut impl FnMut(&mut Session) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        let script = self.game.script()?;
        if let Some(path) = &self.game.record {
            session.record_with(Recorder::create(path)?);
        }
        for tick in 1..=self.game.ticks.unwrap_or(AN_HOUR) {
            if session.game.is_over() {
                break;
            }
            let players = session.game.players();
            let played = session.tick(&script.at(tick, players).collect::<Vec<_>>());
            terminal::print_output(&session.game.take_output());
            played?;
            if session.game.is_at_milestone() {
                keep(session)?;
            }
        }
        Ok(())
    }
}
