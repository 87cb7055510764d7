//! Lists all that the API has.

use super::call::Class;
use super::{balls, bricks, draw, fx, game, input, paddle, powerups, sound, sprites, timers};
use crate::schema::Record;

/// The global tables.
pub static NOUNS: [&Class; 9] = [
    &game::GAME,
    &balls::BALLS,
    &bricks::BRICKS,
    &sprites::SPRITES,
    &powerups::POWERUPS,
    &input::INPUT,
    &draw::DRAW,
    &fx::FX,
    &sound::SOUND,
];

/// In the order of `Handle::class`.
pub static OBJECTS: [&Class; 5] = [&paddle::PADDLE, &balls::BALL, &bricks::BRICK, &sprites::SPRITE, &timers::TIMER];

/// Tables that functions return.
pub static RESULTS: [&Record; 2] = [&powerups::INFO, &bricks::CELL];

pub fn classes() -> impl Iterator<Item = &'static Class> {
    NOUNS.into_iter().chain([&game::LEVEL]).chain(OBJECTS)
}
