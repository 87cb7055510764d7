//! Runs a game for a Lua test.

use std::cell::RefCell;
use std::rc::Rc;

use serde_json::{Value as Json, json};

use super::log::{GameLog, Latest, LoggedStep};
use super::screens::{TestScreens, refusal, texts_of};
use crate::input::{Input, InputKind};
use crate::language::{Phrase, Translator};
use crate::output::{Cue, SoundLoop, Voicing};
use crate::pack::Sources;
use crate::play::inputs::InputScript;
use crate::play::{Game, Setup};
use crate::problem::{Problem, shortened};
use crate::schema::Val;
use crate::script::TestGame;
use crate::script::screen::{Gesture, NewGame, ScreenRequest};
use crate::sim::{Card, Choice};
use crate::terminal;

const MOST_GAMES: usize = 32;

pub struct LoggedGame {
    game: Game,
    log: Rc<GameLog>,
    latest: Latest,
    /// The inputs that are queued for the next tick.
    inputs: Vec<Input>,
    sounds: usize,
    screens: TestScreens,
}

impl LoggedGame {
    pub fn begin(sources: Sources, setup: Setup, language: String, latest: &Latest) -> Result<Self, Problem> {
        if Rc::strong_count(latest) > MOST_GAMES {
            return Err(refusal("there would be more games at once than the limit, 32"));
        }
        let game = Game::load(sources.clone(), setup.clone())?;
        game.begin()?;
        let (log, mut screens) =
            (Rc::new(GameLog { sources, setup, moves: RefCell::default() }), TestScreens::default());
        latest.replace(Some(log.clone()));
        let settings = &mut screens.settings;
        (settings.language, settings.difficulty, settings.options) =
            (language, log.setup.difficulty, log.setup.options.clone());
        Ok(Self { game, log, latest: latest.clone(), inputs: Vec::new(), sounds: 0, screens })
    }

    fn note(&self, step: LoggedStep) {
        self.latest.replace(Some(self.log.clone()));
        let moves = &mut *self.log.moves.borrow_mut();
        match (moves.last_mut(), step) {
            (Some(LoggedStep::Ticks(count, _)), LoggedStep::Ticks(_, inputs)) if inputs.is_empty() => *count += 1,
            (_, step) => moves.push(step),
        }
    }

    fn collect(&mut self) {
        let output = self.game.take_output();
        self.sounds += output.cues.iter().filter(|cue| matches!(cue, Cue::Tone(..) | Cue::Play { .. })).count();
        terminal::print_output(&output);
    }

    fn translator(&self) -> Translator {
        Translator::new(&self.log.sources, &self.screens.settings.language)
    }

    /// Begins another game with the next seed, and with `game.saved` as it is now.
    fn next_game(&mut self, setup: Setup) -> Result<Self, Problem> {
        self.screens.undo(&mut self.game)?;
        let setup = Setup { seed: setup.seed + 1, saved: self.game.saved()?, ..setup };
        let mut next = Self::begin(self.log.sources.clone(), setup, String::new(), &self.latest)?;
        next.screens.settings.clone_from(&self.screens.settings);
        Ok(next)
    }

    fn continued_game(&mut self) -> Result<Self, Problem> {
        let stage = self.game.sim().stage.clone();
        let (carried, continue_state) = match self.game.is_over() {
            true => Default::default(),
            false => (Some(self.game.sim().continued_score_and_lives()), Rc::unwrap_or_clone(stage.continue_state?)),
        };
        self.next_game(Setup {
            level: Some((stage.index + 1).to_string()),
            carried,
            continue_state,
            ..self.log.setup.clone()
        })
    }

    fn carry_out(&mut self, request: ScreenRequest) -> Result<(), Problem> {
        let afresh = Setup { carried: None, continue_state: Default::default(), ..self.log.setup.clone() };
        match request {
            ScreenRequest::Play(NewGame { level, difficulty, players, options }) => {
                let (level, difficulty) = (
                    level.map(|index| (index + 1).to_string()),
                    difficulty.unwrap_or(self.screens.settings.difficulty),
                );
                let options = self.screens.settings.options.clone().into_iter().chain(options).collect();
                *self = self.next_game(Setup { level, difficulty, players, options, ..afresh })?;
            }
            ScreenRequest::Continue => *self = self.continued_game()?,
            ScreenRequest::Restart if self.screens.is_off_game(&self.game) => *self = self.next_game(afresh)?,
            ScreenRequest::Restart => {
                self.screens.undo(&mut self.game)?;
                self.screens.trail.clear();
                let index = self.game.sim().stage.index;
                self.note(LoggedStep::Restart(index));
                self.game.go_to(index)?;
            }
            ScreenRequest::Resume => self.screens.trail.clear(),
            ScreenRequest::Quit => self.screens.trail = vec!["quit".into()],
            ScreenRequest::Open(name) => {
                self.screens.trail.retain(|_| &*name != "title");
                self.screens.open(&name)
            }
            ScreenRequest::Back => {
                self.screens.trail.pop_if(|name| name != "title");
                self.screens.focus = 0;
            }
            ScreenRequest::Pick(option) => {
                self.inputs.push(InputKind::Choose(option).by(1));
                self.tick()?;
            }
        }
        Ok(())
    }
}

impl TestGame for LoggedGame {
    fn tick(&mut self) -> Result<bool, Problem> {
        self.screens.undo(&mut self.game)?;
        self.screens.trail.clear();
        if !self.game.is_over() {
            let mut inputs = std::mem::take(&mut self.inputs);
            self.note(LoggedStep::Ticks(1, inputs.clone()));
            let played = self.game.tick(&mut inputs);
            self.collect();
            played?;
            if self.game.is_at_milestone() {
                self.game.check_storable()?;
            }
        }
        Ok(!self.game.is_over())
    }

    fn input(&mut self, line: &str) -> Result<(), Problem> {
        let script =
            InputScript::parse(&format!("1 {line}")).map_err(|(_, message)| refusal(message.replace("TICK ", "")))?;
        self.inputs.extend(script.at(1, self.game.players()));
        Ok(())
    }

    fn evaluate(&mut self, code: &str) -> Result<String, Problem> {
        self.screens.undo(&mut self.game)?;
        self.note(LoggedStep::Line(code.into()));
        let answer = self.game.evaluate(code);
        self.collect();
        answer
    }

    fn texts(&self) -> String {
        texts_of(&self.game.drawings(), &self.translator())
    }

    fn screen(&mut self, name: Option<&str>) -> Result<String, Problem> {
        if let Some(name) = name {
            if !self.game.program().has_screen(name) {
                return Err(refusal(format!(
                    "the game has no screen \"{}\"; list it in `screens`",
                    shortened(name, 40)
                )));
            }
            self.screens.undo(&mut self.game)?;
            self.screens.trail.clear();
            self.screens.open(name);
        }
        self.collect();
        let frame = self.screens.frame(&mut self.game, None);
        self.game.take_output();
        frame.map(|frame| texts_of(&frame.drawings, &self.translator()))
    }

    fn operate(&mut self, control: &Val, gesture: Gesture) -> Result<(), Problem> {
        let frame = self.screens.frame(&mut self.game, None)?;
        self.screens.find(&frame, control, &self.translator())?;
        let frame = self.screens.frame(&mut self.game, Some(gesture));
        self.collect();
        frame?.request.map_or(Ok(()), |request| self.carry_out(request))
    }

    fn open_screen(&self) -> Option<String> {
        self.screens.trail.last().cloned()
    }

    fn loops(&self) -> Json {
        let entry = |SoundLoop { id, voicing: Voicing { volume, pitch, pan }, .. }: &SoundLoop| {
            (id.to_string(), json!({ "volume": volume, "pitch": pitch, "pan": pan }))
        };
        Json::Object(self.game.sim().loops.iter().map(entry).collect())
    }

    fn take_sounds(&mut self) -> usize {
        self.collect();
        std::mem::take(&mut self.sounds)
    }

    fn choice(&self) -> Json {
        let translator = self.translator();
        let words = |phrase: &Phrase| translator.words(phrase).into_owned();
        let card = |card: &Card| {
            let ([text, note], disabled) =
                ([&card.text, &card.note].map(|it| it.as_ref().map(words)), card.is_disabled);
            json!({ "label": words(&card.label), "text": text, "note": note, "disabled": disabled.then_some(true) })
        };
        let shown = |it: &Choice| json!({ "title": words(&it.title), "options": it.cards.iter().map(card).collect::<Vec<_>>() });
        self.game.sim().choice().map(shown).unwrap_or_default()
    }

    fn continued(&mut self) -> Result<Box<dyn TestGame>, Problem> {
        Ok(Box::new(self.continued_game()?))
    }

    fn music(&self) -> (bool, f64) {
        let music = &self.game.sim().music;
        (music.tune.is_some(), music.fade)
    }
}
