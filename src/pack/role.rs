//! What a script is for, going by where it lies in its pack.

/// Every layer's settings count, so each has a key of its own: this, then the layer's number.
pub const GAME_KEY: &str = "scripts/game.lua";

/// A key as a path within its pack.
pub fn path_of(key: &str) -> &str {
    if key.starts_with(GAME_KEY) { GAME_KEY } else { key }
}

/// What a script file is for, going by where it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Lib,
    Game,
    Brick,
    Sprite,
    Powerup,
    Rule,
    Level,
}

impl Role {
    pub const IN_FOLDERS: [Self; 6] = [Self::Lib, Self::Brick, Self::Sprite, Self::Powerup, Self::Rule, Self::Level];

    pub fn folder(self) -> &'static str {
        match self {
            Self::Lib => "scripts/lib/",
            Self::Game => "scripts/",
            Self::Brick => "scripts/bricks/",
            Self::Sprite => "scripts/sprites/",
            Self::Powerup => "scripts/powerups/",
            Self::Rule => "scripts/rules/",
            Self::Level => "levels/",
        }
    }

    pub fn key(self, name: &str) -> String {
        format!("{}{name}.lua", self.folder())
    }

    /// The role and the name of the script at a key.
    pub fn of(key: &str) -> Option<(Self, &str)> {
        if key.strip_prefix(GAME_KEY).is_some_and(|layer| layer.is_empty() || layer.starts_with(':')) {
            return Some((Self::Game, "game"));
        }
        Self::IN_FOLDERS
            .into_iter()
            .find_map(|role| Some((role, key.strip_prefix(role.folder())?.strip_suffix(".lua")?)))
    }
}
