//! How a game is to begin.

use serde::{Deserialize, Serialize};

use crate::input::Bindings;
use crate::problem::{Problem, closest, shortened};
use crate::sim::{Difficulty, Program};
use crate::world::Skill;

/// The `file` of the problem that a level which is asked for does not exist.
pub const LEVEL_FLAG: &str = "--level";

/// All that a game depends on, besides its sources and its inputs.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Setup {
    pub seed: u64,
    /// A number from 1, or a name.
    pub level: Option<String>,
    pub difficulty: Difficulty,
    pub high_score: i64,
    /// The score and lives of a game that is continued.
    pub carried: Option<(i64, i64)>,
    #[serde(default, skip_serializing_if = "Bindings::is_usual")]
    pub bindings: Bindings,
    /// A recording holds the bot's inputs, so that it outlasts this bot.
    #[serde(skip)]
    pub bot: bool,
    #[serde(skip)]
    pub skill: Skill,
    /// The bot then leaves its own paddles alone too.
    #[serde(skip)]
    pub is_replayed: bool,
}

pub(super) fn find_level(program: &Program, wanted: &str) -> Result<usize, Problem> {
    let levels = &program.levels;
    let wanted = crate::pack::text::composed(wanted);
    let name = wanted.strip_suffix(".lua").unwrap_or(&wanted).to_lowercase();
    let by_file = || levels.iter().position(|level| level.def.name.to_lowercase() == name);
    let by_number =
        wanted.parse::<usize>().ok().filter(|number| (1..=levels.len()).contains(number)).map(|number| number - 1);
    let by_title = || {
        let unnumbered =
            |file: &str| file.trim_start_matches(|c: char| c.is_ascii_digit() || "_- ".contains(c)).to_lowercase();
        levels.iter().position(|level| level.title.to_lowercase() == name || unnumbered(&level.def.name) == name)
    };
    by_number.or_else(by_file).or_else(by_title).ok_or_else(|| {
        let help = closest(&wanted, levels.iter().map(|level| &*level.def.name));
        let help = help.map_or(format!("the pack has {}", levels.len()), |name| format!("did you mean `{name}`?"));
        Problem::new(LEVEL_FLAG, None, format!("there is no level \"{}\"; {help}", shortened(&wanted, 60)))
    })
}
