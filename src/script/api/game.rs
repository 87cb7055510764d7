//! `game` and `game.level`.

use super::call::{Class, Reach, function, param};
use super::foresight::CAST;
use crate::schema::Effect::Changes;
use crate::schema::{Record, Ty, Val, field};
use crate::sim::fields::paddle::PLAYER;
use crate::sim::{LevelTraits, MOST_POINTS, Outcome, Sim};
use crate::world::DT;

const COUNT: Ty = Ty::Shown("integer");
const REAL: Ty = Ty::Shown("number");

pub static LEVEL: Class = Class {
    name: "game.level",
    doc: "The level in play.",
    members: Record { name: "hb.level", groups: &[] },
    properties: &[
        (field("name", Ty::Text, "Its title."), Reach::Read(|sim| sim.level().title.clone().into())),
        (
            field("author", Ty::OrNil(&Ty::Text), "Who made it."),
            Reach::Read(|sim| LevelTraits::of(&sim.level().def.fields).author.into()),
        ),
        (
            field("index", COUNT, "Its place in the pack, from 1."),
            Reach::Read(|sim| (sim.stage.index + 1).min(sim.stage.count).into()),
        ),
        (field("count", COUNT, "How many levels the pack has."), Reach::Read(|sim| sim.stage.count.into())),
        (
            field("time", REAL, "Seconds since it began."),
            Reach::Read(|sim| ((sim.clock - sim.stage.entry.clock) as f64 * DT).into()),
        ),
        (
            field("data", Ty::OrNil(&Ty::Table), "The `data` of its file."),
            Reach::Read(|sim| LevelTraits::of(&sim.level().def.fields).data.into()),
        ),
        (
            field("emptied", Ty::Bool, "True while it is an edit, and not play, that has left nothing to break."),
            Reach::Read(|sim| sim.stage.emptied.into()),
        ),
    ],
    functions: &[],
};

pub static GAME: Class = Class {
    name: "game",
    doc: "The game as a whole. `win`, `lose` and `next_level` take effect at the end of the tick, and the first call counts.",
    members: Record { name: "hb.game", groups: &[] },
    properties: &[
        (
            field("score", Ty::Integer(-MOST_POINTS, MOST_POINTS), "Points so far."),
            Reach::Write(|sim| sim.score.into(), |sim, score| sim.set_score(score.number() as i64)),
        ),
        (
            field("lives", Ty::Integer(-1_000_000_000, 1_000_000_000), "Lives left. What 0 means is up to the rules."),
            Reach::Write(|sim| sim.lives.into(), |sim, lives| sim.set_lives(lives.number() as i64)),
        ),
        (
            field("players", PLAYER, "How many people play. While it is 1, every device is player 1's."),
            Reach::Write(
                |sim| i64::from(sim.controls.players).into(),
                |sim, count| sim.set_players(count.number() as u8),
            ),
        ),
        (
            field("high_score", COUNT, "The pack's best score when this game began."),
            Reach::Read(|sim| sim.high_score.into()),
        ),
        (
            field("status", Ty::Choice(&["playing", "won", "lost"]), "How the game stands."),
            Reach::Read(|sim| sim.status.name().into()),
        ),
        (
            field(
                "difficulty",
                Ty::Choice(&["easy", "normal", "hard"]),
                "What the player chose. What it means is up to the rules.",
            ),
            Reach::Read(|sim| sim.difficulty.name().into()),
        ),
        (field("title", Ty::Text, "The game's name."), Reach::Read(|sim| sim.program.title.clone().into())),
        (
            field("tick", COUNT, "Ticks since the game began, 120 a second."),
            Reach::Read(|sim| (sim.tick as i64).into()),
        ),
        (field("time", REAL, "Seconds since the game began."), Reach::Read(|sim| sim.seconds().into())),
        (field("width", REAL, "The field's width."), Reach::Read(|sim| Val::whole(sim.world.size().x))),
        (field("height", REAL, "The field's height."), Reach::Read(|sim| Val::whole(sim.world.size().y))),
        (field("level", Ty::Shown("hb.level"), "The level in play."), Reach::Inner(&LEVEL)),
    ],
    functions: &[
        function(
            "add_score",
            &[param("points", Ty::Number(-1e15, 1e15))],
            "integer",
            Changes,
            "Adds points times the `score` modifier, rounded, and returns what it added.",
            |call| Ok(call.sim_mut().add_score(call.args[0].number()).into()),
        ),
        function(
            "lose_life",
            &[],
            "",
            Changes,
            "Takes a life, stops the power-ups, clears the capsules and fires `on_life_lost`.",
            |call| call.change(Sim::lose_life),
        ),
        function(
            "hold",
            &[param("seconds", Ty::Number(0.0, 60.0))],
            "",
            Changes,
            "Freezes play from the next tick on. Nothing moves and no clock runs but `game.tick`; only `on_draw` is called.",
            |call| call.change(|sim| sim.hold(call.args[0].number())),
        ),
        CAST,
        function("next_level", &[], "", Changes, "Goes on to the next level. On the last one it wins.", |call| {
            call.change(|sim| sim.end_with(Outcome::NextLevel))
        }),
        function("win", &[], "", Changes, "Ends the game as won.", |call| {
            call.change(|sim| sim.end_with(Outcome::Win))
        }),
        function("lose", &[], "", Changes, "Ends the game as lost.", |call| {
            call.change(|sim| sim.end_with(Outcome::Lose))
        }),
    ],
};
