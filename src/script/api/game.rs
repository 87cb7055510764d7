//! Declares the `game` and `game.level` tables.

use mlua::Value;

use super::call::{Call, Class, PropertyAccess, function, param, refuse};
use super::foresight::CAST;
use crate::schema::Effect::Changes;
use crate::schema::{Field, Record, Ty, Val, field};
use crate::sim::fields::paddle::PLAYER;
use crate::sim::{Event, LevelTraits, MOST_POINTS, OFFER, Offer, Outcome, Sim};
use crate::world::DT;

/// The longest event queue that `game.emit` may add to. Each event may hold one of mlua's limited references.
const MOST_EMITTED: usize = 100_000;
const HEADLINE: &[Field] = &[param("headline", Ty::OrNil(&Ty::Text))];
const COUNT: Ty = Ty::Shown("integer");
const REAL: Ty = Ty::Shown("number");

pub static LEVEL: Class = Class {
    name: "game.level",
    doc: "The current level.",
    members: Record { name: "hb.level", groups: &[] },
    properties: &[
        (field("name", Ty::Text, "The level's title."), PropertyAccess::Read(|sim| sim.level().title.clone().into())),
        (
            field("author", Ty::OrNil(&Ty::Text), "The level's author."),
            PropertyAccess::Read(|sim| LevelTraits::of(&sim.level().def.fields).author.into()),
        ),
        (
            field("index", COUNT, "The level's position in the pack, counted from 1."),
            PropertyAccess::Read(|sim| (sim.stage.index + 1).min(sim.stage.count).into()),
        ),
        (
            field("count", COUNT, "The number of levels in the pack."),
            PropertyAccess::Read(|sim| sim.stage.count.into()),
        ),
        (
            field("time", REAL, "Seconds since the level began."),
            PropertyAccess::Read(|sim| ((sim.clock - sim.stage.entry.clock) as f64 * DT).into()),
        ),
        (
            field("data", Ty::OrNil(&Ty::Table), "The `data` table of the level's file."),
            PropertyAccess::Read(|sim| LevelTraits::of(&sim.level().def.fields).data.into()),
        ),
        (
            field(
                "emptied",
                Ty::Bool,
                "Whether the level has no required bricks left because of an edit, rather than play.",
            ),
            PropertyAccess::Read(|sim| sim.stage.emptied.into()),
        ),
    ],
    functions: &[],
};

pub static GAME: Class = Class {
    name: "game",
    doc: "The game as a whole. `win`, `lose`, `next_level` and `go_to` take effect at the end of the tick, and the first call counts.",
    members: Record { name: "hb.game", groups: &[] },
    properties: &[
        (
            field("score", Ty::Integer(-MOST_POINTS, MOST_POINTS), "The current score."),
            PropertyAccess::Write(|sim| sim.score.into(), |sim, score| sim.set_score(score.number() as i64)),
        ),
        (
            field(
                "lives",
                Ty::Integer(-1_000_000_000, 1_000_000_000),
                "The lives left. The rules decide what happens at 0.",
            ),
            PropertyAccess::Write(|sim| sim.lives.into(), |sim, lives| sim.set_lives(lives.number() as i64)),
        ),
        (
            field("players", PLAYER, "The number of players. While it is 1, every device controls player 1."),
            PropertyAccess::Write(
                |sim| i64::from(sim.controls.players).into(),
                |sim, count| sim.set_players(count.number() as u8),
            ),
        ),
        (
            field("high_score", COUNT, "The pack's best score when this game began."),
            PropertyAccess::Read(|sim| sim.high_score.into()),
        ),
        (
            field("status", Ty::Choice(&["playing", "won", "lost"]), "Whether the game is in progress, won or lost."),
            PropertyAccess::Read(|sim| sim.status.name().into()),
        ),
        (
            field(
                "difficulty",
                Ty::Choice(&["easy", "normal", "hard"]),
                "The difficulty that the player chose. The rules decide its effect.",
            ),
            PropertyAccess::Read(|sim| sim.difficulty.name().into()),
        ),
        (
            field(
                "saved",
                Ty::Table,
                "Saved data that persists between runs: numbers, strings, booleans and tables of them, up to 1 MiB.",
            ),
            PropertyAccess::Write(
                |sim| sim.saved.clone().into(),
                |sim, saved| sim.set_saved(saved.held().cloned().unwrap_or_default()),
            ),
        ),
        (
            field(
                "speed",
                Ty::Number(0.05, 4.0),
                "The playback speed in the window; below 1 is slow motion. Each level begins at 1.",
            ),
            PropertyAccess::Write(|sim| sim.speed.into(), |sim, speed| sim.set_speed(speed.number())),
        ),
        (
            field("seed", COUNT, "The seed of this game's random generator."),
            PropertyAccess::Read(|sim| (sim.seed as i64).into()),
        ),
        (
            field(
                "date",
                Ty::Text,
                "The day in UTC on which this game began, such as `\"2026-12-25\"`. In a game started with a flag such as `--bot` or `--ticks` it is `\"2000-01-01\"`, unless `--date` sets it.",
            ),
            PropertyAccess::Read(|sim| sim.date.clone().into()),
        ),
        (
            field(
                "options",
                Ty::Named(&Ty::Scalar),
                "The value of each of the game's `options`, fixed when this game began.",
            ),
            PropertyAccess::Read(|sim| Val::Named(sim.options().into())),
        ),
        (field("title", Ty::Text, "The game's name."), PropertyAccess::Read(|sim| sim.program.title.clone().into())),
        (
            field("tick", COUNT, "Ticks since the game began, 120 a second."),
            PropertyAccess::Read(|sim| (sim.tick as i64).into()),
        ),
        (field("time", REAL, "Seconds since the game began."), PropertyAccess::Read(|sim| sim.seconds().into())),
        (field("width", REAL, "The field's width."), PropertyAccess::Read(|sim| Val::whole(sim.world.size().x))),
        (field("height", REAL, "The field's height."), PropertyAccess::Read(|sim| Val::whole(sim.world.size().y))),
        (field("level", Ty::Shown("hb.level"), "The current level."), PropertyAccess::Inner(&LEVEL)),
    ],
    functions: &[
        function(
            "add_score",
            &[param("points", Ty::Number(-1e15, 1e15)), param("source", Ty::OrNil(&Ty::Any))],
            "integer",
            Changes,
            "Adds points to the score, after `adjust_score`, the `score` modifier and rounding. Returns the points that were added.",
            |call| {
                let source = call.args[1].held().map_or(Value::Nil, |source| source.value().clone());
                let points = call.bridge.adjust_score(call.args[0].number(), source)?;
                Ok(call.sim_mut().add_score(points).into())
            },
        ),
        function(
            "emit",
            &[param("name", Ty::Text), param("data", Ty::OrNil(&Ty::Any))],
            "",
            Changes,
            "Fires `on_event`, once the calling handler has returned.",
            emit,
        ),
        function(
            "choose",
            &[param("fields", Ty::Record(&OFFER))],
            "",
            Changes,
            "Pauses play from the next tick on, and shows the options as cards until the player picks one. Further choices are queued.",
            choose,
        ),
        function(
            "go_to",
            &[param("level", Ty::Either(&Ty::Text, &Ty::Integer(1, 1_000_000)))],
            "",
            Changes,
            "Goes to a level, by its number or its file's name. Going to the current level restarts it with new random numbers.",
            go_to,
        ),
        function(
            "lose_life",
            &[],
            "",
            Changes,
            "Takes a life, stops the power-ups that end with a life, removes the power-up capsules and fires `on_life_lost`.",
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
        function(
            "checkpoint",
            &[],
            "",
            Changes,
            "Saves a checkpoint at the end of this tick. Continue then starts this level with the checkpoint's score, lives and stored rule and power-up states.",
            |call| call.change(Sim::ask_for_checkpoint),
        ),
        CAST,
        function("next_level", &[], "", Changes, "Goes on to the next level. On the last one it wins.", |call| {
            call.change(|sim| sim.end_with(Outcome::NextLevel, None))
        }),
        function("win", HEADLINE, "", Changes, "Ends the game as won. `headline` replaces \"You win\".", |call| {
            call.change(|sim| sim.end_with(Outcome::Win, call.args[0].text()))
        }),
        function("lose", HEADLINE, "", Changes, "Ends the game as lost. `headline` replaces \"Game over\".", |call| {
            call.change(|sim| sim.end_with(Outcome::Lose, call.args[0].text()))
        }),
    ],
};

fn emit(call: &Call) -> mlua::Result<Val> {
    if call.sim().events.len() >= MOST_EMITTED {
        return refuse("more events are waiting than the limit for `game.emit`, 100,000; is there a loop without end?");
    }
    call.change(|sim| sim.post(Event::Emitted(call.args[0].text().unwrap_or_default(), call.args[1].clone())))
}

fn choose(call: &Call) -> mlua::Result<Val> {
    let offer = Offer::of(call.fields());
    let serial = call.sim_mut().offer(call.fields(), call.bridge.origin()).or_else(refuse)?;
    call.bridge.picks.raw_set(serial, offer.on_pick.as_ref()).map(|()| Val::Nil)
}

fn go_to(call: &Call) -> mlua::Result<Val> {
    let index = call.sim().program.level_named(&call.args[0]);
    let index = index.or_else(|reason| refuse(format!("in `game.go_to`, {reason}")))?;
    call.change(|sim| sim.end_with(Outcome::GoTo(index), None))
}
