//! Defines what passes between a host and one call of `on_screen`.

use std::rc::Rc;

use crate::output::{Control, Drawing};
use crate::sim::{Chosen, Difficulty};

/// The engine's screens that `screen.open` can go to.
pub const ENGINE_SCREENS: [&str; 8] = ["title", "pause", "settings", "keys", "credits", "scores", "levels", "online"];

/// The player's settings that a screen may read and write.
#[derive(Clone, Debug, PartialEq)]
pub struct ScreenSettings {
    pub volume: f64,
    pub music: f64,
    pub fullscreen: bool,
    pub reduced_motion: bool,
    pub patterns: bool,
    pub language: String,
    /// These two are for the next game.
    pub difficulty: Difficulty,
    pub options: Chosen,
}

impl Default for ScreenSettings {
    fn default() -> Self {
        let (fullscreen, reduced_motion, patterns, difficulty, options) = Default::default();
        Self {
            volume: 0.7,
            music: 0.6,
            language: "en".into(),
            fullscreen,
            reduced_motion,
            patterns,
            difficulty,
            options,
        }
    }
}

#[derive(Clone)]
pub struct ScoreRow {
    pub name: String,
    pub score: i64,
    pub level: String,
}

/// What the player does to the control that has the focus.
#[derive(Clone, Copy, PartialEq)]
pub enum Gesture {
    Press,
    /// A slider moves by this much.
    Step(f64),
    /// A slider moves to this value.
    Slide(f64),
}

/// What a screen is told.
#[derive(Clone, Default)]
pub struct ScreenInput {
    /// The index of the control that has the focus. The first enabled one from there on takes it.
    pub focus: usize,
    pub gesture: Option<Gesture>,
    pub settings: ScreenSettings,
    pub can_continue: bool,
    pub is_in_page: bool,
    pub scores: Vec<ScoreRow>,
    /// Whether the player has ever begun each level. The first counts as reached.
    pub reached: Vec<bool>,
}

/// How a new game should begin. What is left out follows the player's choices.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct NewGame {
    /// The level's index, from 0.
    pub level: Option<usize>,
    pub difficulty: Option<Difficulty>,
    pub players: Option<u8>,
    pub options: Chosen,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ScreenRequest {
    Play(NewGame),
    Continue,
    Resume,
    Restart,
    Quit,
    Open(Rc<str>),
    Back,
    /// Picks an option of the open choice, counted from 1.
    Pick(u8),
}

/// One call of `on_screen`: what it was told, and what it has drawn and asked for.
#[derive(Default)]
pub struct ScreenFrame {
    /// The script's writes change the settings in here.
    pub input: ScreenInput,
    pub drawings: Vec<Drawing>,
    pub controls: Vec<Rc<Control>>,
    /// The first request of the call.
    pub request: Option<ScreenRequest>,
}

impl ScreenFrame {
    pub fn is_blank(&self) -> bool {
        self.drawings.is_empty() && self.controls.is_empty()
    }

    pub fn focus(&self) -> Option<usize> {
        self.controls.iter().position(|control| control.has_focus)
    }

    pub fn enabled(&self) -> impl DoubleEndedIterator<Item = (usize, &Control)> + Clone {
        self.controls.iter().map(|control| &**control).enumerate().filter(|(_, control)| !control.is_disabled)
    }
}
