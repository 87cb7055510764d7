//! `game` and `game.level`.

use mlua::Value;

use super::call::{Call, Class, Reach, function, param, refuse};
use super::foresight::CAST;
use crate::schema::Effect::Changes;
use crate::schema::{Field, Record, Ty, Val, field};
use crate::sim::fields::paddle::PLAYER;
use crate::sim::{Event, LevelTraits, MOST_POINTS, OFFER, Offer, Outcome, Sim};
use crate::world::DT;

/// Each may hold one of mlua's references, which run out.
const MOST_EMITTED: usize = 100_000;
const HEADLINE: &[Field] = &[param("headline", Ty::OrNil(&Ty::Text))];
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
    doc: "The game as a whole. `win`, `lose`, `next_level` and `go_to` take effect at the end of the tick, and the first call counts.",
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
        (
            field(
                "saved",
                Ty::Table,
                "Data that outlasts the program: numbers, strings, booleans and tables of them, up to 1 MiB.",
            ),
            Reach::Write(
                |sim| sim.saved.clone().into(),
                |sim, saved| sim.set_saved(saved.held().cloned().unwrap_or_default()),
            ),
        ),
        (
            field(
                "speed",
                Ty::Number(0.05, 4.0),
                "How fast the window plays the ticks: below 1 is slow motion. Each level begins at 1.",
            ),
            Reach::Write(|sim| sim.speed.into(), |sim, speed| sim.set_speed(speed.number())),
        ),
        (
            field("seed", COUNT, "What this game's random numbers began from."),
            Reach::Read(|sim| (sim.seed as i64).into()),
        ),
        (
            field(
                "date",
                Ty::Text,
                "The day in UTC on which this game began, such as `\"2026-12-25\"`. It is `\"2000-01-01\"` in a game that flags direct.",
            ),
            Reach::Read(|sim| sim.date.clone().into()),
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
            &[param("points", Ty::Number(-1e15, 1e15)), param("source", Ty::OrNil(&Ty::Any))],
            "integer",
            Changes,
            "Adds points, by way of `adjust_score` and then the `score` modifier, rounded. Returns what it added.",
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
            "Holds play from the next tick on, and shows cards until one is picked. A second choice waits its turn.",
            choose,
        ),
        function(
            "go_to",
            &[param("level", Ty::Either(&Ty::Text, &Ty::Integer(1, 1_000_000)))],
            "",
            Changes,
            "Goes to a level, by its number or its file's name. The level in play begins afresh, with new dice.",
            go_to,
        ),
        function(
            "lose_life",
            &[],
            "",
            Changes,
            "Takes a life, stops the power-ups that last no longer, clears the capsules and fires `on_life_lost`.",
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
            "Stores the game at the end of this tick. Continue then begins this level with the score, the lives and the kept states of that moment.",
            |call| call.change(Sim::ask_for_checkpoint),
        ),
        CAST,
        function("next_level", &[], "", Changes, "Goes on to the next level. On the last one it wins.", |call| {
            call.change(|sim| sim.end_with(Outcome::NextLevel, None))
        }),
        function(
            "win",
            HEADLINE,
            "",
            Changes,
            "Ends the game as won. A headline takes the place of \"You win\".",
            |call| call.change(|sim| sim.end_with(Outcome::Win, call.args[0].text())),
        ),
        function(
            "lose",
            HEADLINE,
            "",
            Changes,
            "Ends the game as lost. A headline takes the place of \"Game over\".",
            |call| call.change(|sim| sim.end_with(Outcome::Lose, call.args[0].text())),
        ),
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
    let serial = call.sim_mut().offer(&offer, call.bridge.origin()).or_else(refuse)?;
    call.bridge.picks.raw_set(serial, offer.on_pick.as_ref()).map(|()| Val::Nil)
}

fn go_to(call: &Call) -> mlua::Result<Val> {
    let (program, name) = (call.sim().program.clone(), call.args[0].text());
    let by_file = name.as_ref().and_then(|name| program.index_of(name));
    let wanted = name.map_or_else(|| call.args[0].number().to_string(), |name| name.to_string());
    let index = by_file.map_or_else(|| program.find_level(&wanted), Ok);
    let index = index.or_else(|reason| refuse(format!("in `game.go_to`, {reason}")))?;
    call.change(|sim| sim.end_with(Outcome::GoTo(index), None))
}
