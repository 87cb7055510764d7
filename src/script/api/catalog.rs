//! Lists the API's global tables, object classes and result records.

use super::call::Class;
use super::camera::CAMERA;
use super::foresight::{CAST_HIT, POINT};
use super::{
    balls, bricks, draw, fx, game, input, joints, paddle, powerups, screen, screen_data, sequence, sound, sprites,
    timers,
};
use crate::schema::Record;
use crate::sim::ADVICE;

/// The global tables.
pub static GLOBAL_TABLES: [&Class; 14] = [
    &game::GAME,
    &balls::BALLS,
    &bricks::BRICKS,
    &sprites::SPRITES,
    &joints::JOINTS,
    &paddle::PADDLES,
    &powerups::POWERUPS,
    &sequence::SEQUENCE,
    &CAMERA,
    &input::INPUT,
    &draw::DRAW,
    &fx::FX,
    &sound::SOUND,
    &screen::SCREEN,
];

/// The object classes, in the order of `Handle::class`.
pub static OBJECTS: [&Class; 6] =
    [&paddle::PADDLE, &balls::BALL, &bricks::BRICK, &sprites::SPRITE, &timers::TIMER, &joints::JOINT];

/// Tables that functions and handlers return.
pub static RESULTS: [&Record; 9] = [
    &screen_data::CHOICE,
    &screen_data::SCORE,
    &screen_data::LEVEL,
    &screen_data::LANGUAGE,
    &ADVICE,
    &powerups::INFO,
    &bricks::CELL,
    &CAST_HIT,
    &POINT,
];

pub fn classes() -> impl Iterator<Item = &'static Class> {
    GLOBAL_TABLES.into_iter().chain([&game::LEVEL, &screen_data::SETTINGS]).chain(OBJECTS)
}
