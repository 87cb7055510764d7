//! `game` and `game.level`.

use super::{Call, function, param};
use crate::script::schema::{Access, Class, Effect::Changes, Record, Ty, Val, field};
use crate::script::{Event, Outcome};
use crate::world::{DT, Object};

/// Every whole number up to this is exact as a float too.
const MOST_POINTS: i64 = 1_000_000_000_000_000;
const COUNT: Ty = Ty::Shown("integer");
const REAL: Ty = Ty::Shown("number");

pub static LEVEL: Class = Class {
    name: "game.level",
    doc: "The level in play.",
    members: Record {
        name: "hb.level",
        groups: &[&[
            field("name", Ty::Text, "Its title.").reading(|sim| sim.level().title.clone().into()),
            field("author", Ty::OrNil(&Ty::Text), "Who made it.")
                .reading(|sim| sim.level().def.fields.get("author").clone()),
            field("index", COUNT, "Its place in the pack, from 1.")
                .reading(|sim| (sim.stage.index + 1).min(sim.stage.count).into()),
            field("count", COUNT, "How many levels the pack has.").reading(|sim| sim.stage.count.into()),
            field("time", REAL, "Seconds since it began.")
                .reading(|sim| ((sim.clock - sim.stage.entry.clock) as f64 * DT).into()),
            field("data", Ty::OrNil(&Ty::Table), "The `data` of its file.")
                .reading(|sim| sim.level().def.fields.get("data").clone()),
            field("emptied", Ty::Bool, "True while it is an edit, and not play, that has left nothing to break.")
                .reading(|sim| sim.stage.emptied.into()),
        ]],
    },
    functions: &[],
};

pub static GAME: Class = Class {
    name: "game",
    doc: "The game as a whole. `win`, `lose` and `next_level` take effect at the end of the tick, and the first call counts.",
    members: Record {
        name: "hb.game",
        groups: &[&[
            field("score", Ty::Integer(-MOST_POINTS, MOST_POINTS), "Points so far.")
                .sim(|sim| sim.score.into(), |sim, score| sim.score = score.number() as i64),
            field("lives", Ty::Integer(-1_000_000_000, 1_000_000_000), "Lives left. What 0 means is up to the rules.")
                .sim(|sim| sim.lives.into(), |sim, lives| sim.lives = lives.number() as i64),
            field("high_score", COUNT, "The pack's best score when this game began.")
                .reading(|sim| sim.high_score.into()),
            field("status", Ty::Choice(&["playing", "won", "lost"]), "How the game stands.")
                .reading(|sim| sim.status.name().into()),
            field(
                "difficulty",
                Ty::Choice(&["easy", "normal", "hard"]),
                "What the player chose. What it means is up to the rules.",
            )
            .reading(|sim| sim.difficulty.name().into()),
            field("title", Ty::Text, "The game's name.").reading(|sim| sim.title.clone().into()),
            field("tick", COUNT, "Ticks since the game began, 120 a second.").reading(|sim| (sim.tick as i64).into()),
            field("time", REAL, "Seconds since the game began.").reading(|sim| sim.seconds().into()),
            field("width", REAL, "The field's width.").reading(|sim| Val::whole(sim.world.size().x)),
            field("height", REAL, "The field's height.").reading(|sim| Val::whole(sim.world.size().y)),
            field("level", Ty::Shown("hb.level"), "The level in play.").with(Access::Noun(&LEVEL)),
        ]],
    },
    functions: &[
        function(
            "add_score",
            &[param("points", Ty::Number(-1e15, 1e15))],
            "integer",
            Changes,
            "Adds points times the `score` modifier, rounded, and returns what it added.",
            add_score,
        ),
        function(
            "lose_life",
            &[],
            "",
            Changes,
            "Takes a life, stops the power-ups, clears the capsules and fires `on_life_lost`.",
            lose_life,
        ),
        function(
            "hold",
            &[param("seconds", Ty::Number(0.0, 60.0))],
            "",
            Changes,
            "Freezes play from the next tick on. Nothing moves and no clock runs but `game.tick`; only `on_draw` is called.",
            hold,
        ),
        function("next_level", &[], "", Changes, "Goes on to the next level. On the last one it wins.", |call| {
            end(call, Outcome::NextLevel)
        }),
        function("win", &[], "", Changes, "Ends the game as won.", |call| end(call, Outcome::Win)),
        function("lose", &[], "", Changes, "Ends the game as lost.", |call| end(call, Outcome::Lose)),
    ],
};

fn add_score(call: &Call) -> mlua::Result<Val> {
    let sim = &mut *call.sim_mut();
    let points = (call.args[0].number() * sim.world.modifiers().score).round() as i64;
    let before = sim.score;
    sim.score = before.saturating_add(points).clamp(-MOST_POINTS, MOST_POINTS);
    Ok((sim.score - before).into())
}

fn lose_life(call: &Call) -> mlua::Result<Val> {
    let capsules: Vec<_> = {
        let sim = &mut *call.sim_mut();
        sim.lives = (sim.lives - 1).max(0);
        sim.lives_lost += 1;
        sim.world.sprites.arena().iter().filter(|(_, sprite)| sprite.powerup.is_some()).map(|(id, _)| id).collect()
    };
    call.host.stop_powerups(|_| true);
    capsules.into_iter().for_each(|id| call.host.remove(Object::Sprite(id)));
    call.host.post(Event::LifeLost);
    Ok(Val::Nil)
}

fn hold(call: &Call) -> mlua::Result<Val> {
    let sim = &mut *call.sim_mut();
    sim.held_until = sim.held_until.max(sim.tick + (call.args[0].number() / DT).round() as u64);
    Ok(Val::Nil)
}

fn end(call: &Call, outcome: Outcome) -> mlua::Result<Val> {
    call.sim_mut().outcome.get_or_insert(outcome);
    Ok(Val::Nil)
}
