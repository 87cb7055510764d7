//! Stores a game's progress, its score and its `game.saved`.

use std::rc::Rc;
use std::time::SystemTime;

use super::active_game::ActiveGame;
use crate::app::host::Storage;
use crate::app::launch::Launch;
use crate::app::stored::{Profile, Progress, SavedData, Score};
use crate::pack::Pack;
use crate::play::Session;
use crate::problem::Problem;
use crate::sim::{Chosen, ContinueState, Program, Status};

/// One of the profile's ways to add a score.
type AddScore = fn(&mut Profile, &Score, &Chosen, Option<u64>) -> bool;

pub struct Persistence {
    pub storage: Rc<dyn Storage>,
    pub profile: Profile,
    /// The file that `--saved` names, which replaces the profile's `game.saved`.
    saved_file: Option<SavedData>,
    /// Whether flags control the game. See `Launch::is_flag_driven`.
    is_flag_driven: bool,
    /// Whether the game is another machine's, of which nothing is stored.
    pub is_guest: bool,
}

impl Persistence {
    pub fn open(storage: Rc<dyn Storage>, launch: &Launch) -> Result<Self, Problem> {
        Ok(Self {
            profile: Profile::open(&storage, &launch.pack),
            saved_file: launch.saved.as_deref().map(SavedData::in_file).transpose()?,
            is_flag_driven: launch.is_flag_driven(),
            is_guest: false,
            storage,
        })
    }

    pub fn open_profile(&mut self, pack: &Pack) {
        self.profile = Profile::open(&self.storage, pack);
    }

    /// Opens another pack's profile. The file of `--saved` belongs to the first pack, so it is dropped.
    pub fn change_pack(&mut self, pack: &Pack) {
        self.open_profile(pack);
        self.saved_file = None;
    }

    /// Switches the profile to the data that is stored under the loaded pack's game id.
    pub fn identify(&mut self, launch: &Launch, program: &Program) {
        if !self.is_flag_driven {
            let in_scripts = program.id.as_deref();
            self.profile.identify(launch.pack.game_id(in_scripts).as_deref(), in_scripts, &launch.inherits);
        }
    }

    /// Returns where `game.saved` is kept, if anywhere.
    pub fn saved_data(&mut self) -> Option<&mut SavedData> {
        self.saved_file
            .as_mut()
            .or((!self.is_flag_driven).then_some(&mut self.profile.saved))
            .filter(|_| !self.is_guest)
    }

    /// Advances the retry timers of failed writes, and returns the storage warnings to show to the player.
    pub fn retry(&mut self, seconds: f64) -> Vec<Problem> {
        self.profile.retry(seconds);
        if let Some(file) = &mut self.saved_file {
            file.retry(seconds);
        }
        let of_file = self.saved_file.iter_mut().flat_map(SavedData::take_notices);
        self.profile.take_notices().into_iter().chain(of_file).collect()
    }

    /// Stores what the pack's own screens have changed in `game.saved`.
    pub fn store_screen_changes(&mut self, session: &mut Session) {
        for change in session.visit.take_changes() {
            if let Some(saved) = self.saved_data() {
                saved.keep(change);
            }
        }
    }

    /// Returns the `game.saved` that a screen may change while no game is in progress.
    pub fn saved_for_screens(&mut self, session: &mut Session) -> Option<serde_json::Value> {
        self.store_screen_changes(session);
        self.saved_data().map(SavedData::read)
    }

    pub fn note_level(&mut self, active: &ActiveGame) {
        let sim = active.game().sim();
        if !self.is_flag_driven && sim.stage.index > 0 {
            self.profile.reach(&sim.level().def.name);
        }
    }

    /// Stores what the game has changed in `game.saved`. Of the game behind the title, only its screens' changes count.
    pub fn store_saved(&mut self, active: &mut ActiveGame) -> Result<(), Problem> {
        active.session.visit.note_saved(&active.session.game)?;
        self.store_screen_changes(&mut active.session);
        if !active.screen.is_title() {
            let change = active.session.take_saved_change()?;
            if let Some(saved) = self.saved_data() {
                saved.keep(change);
            }
        }
        Ok(())
    }

    /// Stores the point from which Continue resumes.
    pub fn store_progress(&mut self, active: &ActiveGame) -> Result<(), Problem> {
        if self.is_flag_driven {
            return Ok(());
        }
        self.profile.withdraw_interim_score();
        let (sim, profile) = (active.session.game.sim(), &mut self.profile);
        let afresh = Progress {
            level: sim.level().def.name.to_string(),
            score: 0,
            lives: sim.program.lives,
            difficulty: sim.difficulty,
            options: active.game().setup.options.clone(),
            players: active.game().setup.players,
            is_fair: true,
            listed_at: None,
            continue_state: ContinueState::default(),
        };
        let has_just_begun = sim.stage.entry.tick == sim.tick;
        if !sim.is_over() {
            let ((score, lives), continue_state) =
                (sim.continued_score_and_lives(), ContinueState::clone(&*sim.stage.continue_state.clone()?));
            let (is_fair, listed_at) = (active.session.is_fair, active.listed_at);
            profile.set_progress(Some(Progress { score, lives, is_fair, listed_at, continue_state, ..afresh }));
        } else if has_just_begun
            || sim.program.has_permadeath
            || profile.progress().is_some_and(|stored| stored.level == afresh.level)
        {
            // A lost game can be continued at its level, but with the score, lives and state of a new run.
            profile.set_progress((sim.status == Status::Lost && !sim.program.has_permadeath).then_some(afresh));
        }
        Ok(())
    }

    /// Adds the game's score under the last name entered, and returns the entry if it made the table.
    pub fn add_score(&mut self, active: &ActiveGame) -> Option<Score> {
        self.list_score(active, Profile::add_score)
    }

    /// Adds the score of a run that is left before its end. A better score after Continue replaces that entry.
    pub fn add_unfinished_score(&mut self, active: &ActiveGame) {
        self.list_unfinished_score(active, Profile::add_score);
    }

    /// Adds the score of a run that may either go on or end without warning.
    pub fn add_interim_score(&mut self, active: &ActiveGame) {
        self.list_unfinished_score(active, Profile::add_interim_score);
    }

    fn list_score(&mut self, active: &ActiveGame, add: AddScore) -> Option<Score> {
        self.profile.withdraw_interim_score();
        let sim = active.session.game.sim();
        let entry = Score {
            name: self.profile.settings.data.name.clone(),
            score: sim.score,
            level: sim.level().title.to_string(),
            difficulty: sim.difficulty,
            at: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64,
        };
        let options = sim.program.options.departures(&active.game().setup.options);
        (active.session.is_fair && entry.score > 0 && add(&mut self.profile, &entry, &options, active.listed_at))
            .then_some(entry)
    }

    fn list_unfinished_score(&mut self, active: &ActiveGame, add: AddScore) {
        if active.game().is_over() {
            return;
        }
        let (Some(entry), Some(progress)) = (self.list_score(active, add), self.profile.progress().cloned()) else {
            return;
        };
        let stage = &active.game().sim().stage;
        if *progress.level == *stage.level.def.name && progress.score == stage.entry.score && progress.score > 0 {
            self.profile.set_progress(Some(Progress { listed_at: Some(entry.at), ..progress }));
        }
    }
}
