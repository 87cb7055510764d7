//! Runs all the checks, and judges what they find.

use indicatif::ProgressBar;
use serde::Serialize;

use super::games::{TrialOptions, begin, in_parallel};
use super::layout::BrickOrigin;
use super::trial::{Trial, TrialEnd};
use super::{exercise, layout, loading};
use crate::pack::{Role, Sources};
use crate::play::{Game, LEVEL_FLAG};
use crate::problem::Problem;
use crate::sim::fields::powerup::PowerupTraits;
use crate::sim::{Def, Level};
use crate::tools::translation::{ShownTexts, Texts, review};

/// How a level went for the bot, over all seeds.
#[derive(Debug, Serialize)]
pub struct Balance {
    pub number: usize,
    pub name: String,
    pub file: String,
    /// The share of games that cleared the level, from 0 to 1. It is `None` if the bot had no bricks to clear and did
    /// not win.
    pub clear_rate: Option<f64>,
    /// The median duration of the games that cleared the level.
    pub median_seconds: Option<f64>,
    /// The mean number of lives lost in a game.
    pub lives_lost: f64,
    /// The median score of the games.
    pub score: i64,
    /// The level's difficulty rank, where 1 is the easiest. Levels are ranked by lives lost, then clear rate, then
    /// time.
    pub rank: usize,
}

impl Balance {
    fn difficulty_key(&self) -> [f64; 3] {
        [self.lives_lost, -self.clear_rate.unwrap_or(1.0), self.median_seconds.unwrap_or(0.0)]
    }
}

/// A level is out of order if its rank differs from its position by more than this share of the pack's levels, and by
/// more than two.
const MAX_RANK_DEVIATION: f64 = 0.25;

impl Report {
    /// Returns the levels that are out of order, each with `true` if it is too hard for its position and `false` if too
    /// easy. Returns none if the bot lost too few lives for the ranks to mean anything.
    pub fn out_of_order(&self) -> impl Iterator<Item = (&Balance, bool)> {
        let leeway = (self.levels.len() as f64 * MAX_RANK_DEVIATION).max(2.0) as usize;
        let is_telling = self.levels.iter().map(|level| level.lives_lost).sum::<f64>() > 0.2 * self.levels.len() as f64;
        let strays = self
            .levels
            .iter()
            .zip(1..)
            .filter(move |(level, place)| is_telling && level.rank.abs_diff(*place) > leeway);
        strays.map(|(level, place)| (level, level.rank > place))
    }
}

#[derive(Debug, Default)]
pub struct Report {
    pub errors: Vec<Problem>,
    pub warnings: Vec<Problem>,
    pub levels: Vec<Balance>,
    pub shown: ShownTexts,
}

fn median<T: Ord + Copy>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}

pub fn check(sources: Sources, options: &TrialOptions, bar: &ProgressBar) -> Report {
    let mut report = Report { warnings: sources.warnings.clone(), ..Report::default() };
    if let Some(game) = loading::load(sources.clone(), &mut report.errors, &mut report.warnings) {
        match options.level.as_deref().map(|wanted| game.program().find_level(wanted)).transpose() {
            Ok(only) => report.play(&game, only, options, bar),
            Err(reason) => report.errors.push(Problem::new(LEVEL_FLAG, None, reason)),
        }
        if sources.catalogues().next().is_some() {
            review(&sources, &Texts::of(&game, &report.shown), &mut report.errors, &mut report.warnings);
        }
    }
    let difficulty_key: Vec<_> = report.levels.iter().map(Balance::difficulty_key).collect();
    for (level, own) in report.levels.iter_mut().zip(&difficulty_key) {
        level.rank = 1 + difficulty_key.iter().filter(|other| *other < own).count();
    }
    report.errors.extend(loading::missing_assets(&sources));
    for problems in [&mut report.errors, &mut report.warnings] {
        problems.sort_by(|a, b| natord::compare(&a.file, &b.file).then(a.line.cmp(&b.line)));
    }
    // One mistake may be met in many games, and be worded differently in each.
    report.errors.dedup_by(|a, b| (&a.file, a.line) == (&b.file, b.line));
    let mut seen = std::collections::BTreeSet::new();
    report.warnings.retain(|warning| seen.insert(warning.to_string()));
    report
}

impl Report {
    fn play(&mut self, game: &Game, only: Option<usize>, options: &TrialOptions, bar: &ProgressBar) {
        let (program, seeds) = (game.program(), options.seeds);
        let (sources, levels) = (program.sources(), &program.levels);
        let is_futile =
            |def: &&std::rc::Rc<Def>| def.fields.has("modify") && PowerupTraits::of(&def.fields).seconds().is_none();
        self.warnings.extend(program.ignored_ids());
        let futile = program.all(Role::Powerup).filter(is_futile);
        self.warnings.extend(futile.map(|def| def.problem(&["modify"], "`modify` does nothing without a `duration`")));
        let is_sound = |index: &usize| self.errors.iter().all(|error| error.file != levels[*index].def.file.shown);
        let sound: Vec<usize> =
            (0..levels.len()).filter(|index| only.is_none_or(|only| only == *index)).filter(is_sound).collect();
        let games: Vec<(usize, u64)> =
            sound.iter().flat_map(|&level| (1..=seeds).map(move |seed| (level, seed))).collect();
        let kinds =
            [Role::Powerup, Role::Brick].into_iter().filter(|_| only.is_none()).flat_map(|role| program.all(role));
        let kinds: Vec<(Role, String)> = kinds.map(|def| (def.role, def.name.to_string())).collect();
        bar.set_length((games.len() + kinds.len()) as u64);

        let trials = in_parallel(&games, bar, |&(level, seed)| Trial::play(sources, level, seed, options));
        for (&index, trials) in sound.iter().zip(trials.chunks(seeds as usize)) {
            self.judge(index, &levels[index], trials);
        }
        self.shown.0.extend(trials.iter().flat_map(|trial| &trial.shown.0).cloned());
        let mut slow: Vec<&Problem> = trials.iter().flat_map(|trial| &trial.slow).collect();
        slow.sort_by_key(|problem| (&problem.file, problem.line));
        slow.dedup_by_key(|problem| (&problem.file, problem.line));
        self.warnings.extend(slow.into_iter().cloned());

        let is_light = |level: usize| games.iter().zip(&trials).all(|(game, trial)| game.0 != level || !trial.is_heavy);
        let first = sound.iter().copied().find(|level| is_light(*level));
        let exercised = in_parallel(&kinds, bar, |(role, name)| {
            // A kind may need the state that its level gives it.
            let home = games.iter().zip(&trials).find(|(_, trial)| *role == Role::Brick && trial.kinds.contains(name));
            let game =
                home.map(|(game, _)| *game).or(first.map(|level| (level, 1))).filter(|(level, _)| is_light(*level));
            game.map_or(Ok(()), |(level, seed)| exercise::exercise(begin(sources, level, seed, options)?, *role, name))
        });
        self.errors.extend(exercised.into_iter().filter_map(Result::err));
    }

    fn judge(&mut self, index: usize, level: &Level, trials: &[Trial]) {
        let cleared = || trials.iter().filter(|trial| trial.ending == TrialEnd::Cleared);
        let outside = layout::common(trials.iter().map(|trial| &trial.outside));
        let walled_in = layout::common(trials.iter().map(|trial| &trial.walled_in));
        let overlapping: Vec<BrickOrigin> =
            trials.iter().map(|trial| &trial.overlapping).find(|all| !all.is_empty()).cloned().unwrap_or_default();
        let was_tried = trials.iter().all(|trial| trial.ending != TrialEnd::Stopped);
        let is_explained = !outside.is_empty() || !walled_in.is_empty();
        let has_goal = trials.iter().any(|trial| trial.has_goal || trial.ending == TrialEnd::Cleared);
        if cleared().count() == 0 && was_tried && !is_explained && has_goal {
            let left = trials.iter().map(|trial| trial.bricks_left).min().unwrap_or(0);
            let message = format!("the bot never cleared this level; at best it left {left} of the required bricks");
            self.warnings.push(level.def.problem(&[], message));
        }
        if trials.iter().any(|trial| trial.is_heavy) {
            let message = "this level takes so long to work out that the bot played only its start, and tried no power-up or kind in it";
            self.warnings.push(level.def.problem(&[], message));
        }
        if !has_goal && was_tried && level.has_rule("clear") {
            let message = "this level has no required brick, so the `clear` rule never ends it; add some, or write `without = { \"clear\" }`";
            self.warnings.push(level.def.problem(&["map"], message));
        }
        let size = level.settings.size;
        let never_enters = format!("is required, but stays outside the {}×{} field", size.x, size.y);
        self.errors.extend(trials.iter().filter_map(|trial| trial.error.clone()));
        self.errors.extend(layout::problems(level, &outside, &never_enters));
        if was_tried {
            self.warnings.extend(layout::problems(level, &walled_in, "is required, but the ball cannot reach it"));
        }
        self.warnings.extend(layout::problems(level, &overlapping, "overlaps another brick"));
        self.warnings.extend(trials.iter().flat_map(|trial| trial.warnings.clone()));
        self.levels.push(Balance {
            number: index + 1,
            name: level.title.to_string(),
            file: level.def.file.shown.clone(),
            clear_rate: has_goal.then(|| cleared().count() as f64 / trials.len() as f64),
            median_seconds: median(cleared().map(|trial| trial.ticks)).map(|ticks| (ticks / 12) as f64 / 10.0),
            lives_lost: trials.iter().map(|trial| trial.lives_lost as f64).sum::<f64>() / trials.len() as f64,
            score: median(trials.iter().map(|trial| trial.score)).unwrap_or(0),
            rank: 0,
        });
    }
}
