//! Derives a script's role from its path within its pack.

use super::catalogue::code_of;

/// The path of a pack's settings. Every layer's settings apply, so each has its own key: this path, a colon and the
/// layer's number.
pub const GAME_KEY: &str = "scripts/game.lua";

/// Returns whether every layer's file at this path applies, and not only the topmost one.
pub fn is_merged(path: &str) -> bool {
    path == GAME_KEY || code_of(path).is_some()
}

/// Returns the path within a pack that a key stands for.
pub fn path_of(key: &str) -> &str {
    match key.rsplit_once(':') {
        Some((path, _)) if is_merged(path) => path,
        _ => key,
    }
}

/// A script's purpose, which its folder determines.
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

    /// Returns the role and the name of the script at a key.
    pub fn of(key: &str) -> Option<(Self, &str)> {
        if key.strip_prefix(GAME_KEY).is_some_and(|layer| layer.is_empty() || layer.starts_with(':')) {
            return Some((Self::Game, "game"));
        }
        Self::IN_FOLDERS
            .into_iter()
            .find_map(|role| Some((role, key.strip_prefix(role.folder())?.strip_suffix(".lua")?)))
    }
}
