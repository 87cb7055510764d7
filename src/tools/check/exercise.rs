//! Triggers the handlers of a power-up or a kind of brick, since the bot may never have met it in play.

use crate::pack::{Role, text};
use crate::play::Game;
use crate::problem::Problem;
use crate::sim::Def;
use crate::sim::fields::powerup::PowerupTraits;
use crate::world::{Id, MAX_BRICKS, TICKS_PER_SECOND};

const LONGEST_POWERUP: f64 = 30.0;

fn play(game: &mut Game, seconds: f64) -> Result<(), Problem> {
    for _ in 0..(seconds * TICKS_PER_SECOND as f64) as u64 {
        if !game.is_over() {
            game.tick(&mut Vec::new())?;
            game.take_output();
        }
    }
    Ok(())
}

fn run(game: &Game, lua: &str) -> Result<(), Problem> {
    game.evaluate(lua).map(drop)
}

pub fn exercise(mut game: Game, role: Role, name: &str) -> Result<(), Problem> {
    let Some(def) = game.program().def(role, name).cloned() else { return Ok(()) };
    // Every pack includes the stock scripts, even a pack that is not a brick-breaker.
    if def.file.is_stock() && !game.sim().world.own_paddle().present {
        return Ok(());
    }
    let result = if role == Role::Powerup { powerup(&mut game, &def) } else { brick(&mut game, &def) };
    result.map_err(|problem| if problem.file == "console" { def.problem(&[], &problem.message) } else { problem })
}

/// Grants the power-up before the launch and again in flight, and lets it expire. Then grants it once more and cuts it
/// short with a lost life.
fn powerup(game: &mut Game, def: &Def) -> Result<(), Problem> {
    let grant = format!("powerups.grant({})", text::lua_string(&def.name));
    run(game, &grant)?;
    play(game, 1.0)?;
    run(game, &grant)?;
    play(game, PowerupTraits::of(&def.fields).seconds().unwrap_or_default().min(LONGEST_POWERUP) + 2.0)?;
    run(game, &format!("{grant} local brick = bricks.all()[1] if brick then brick:damage(1) brick:destroy() end"))?;
    run(game, "game.lose_life()")?;
    play(game, 0.5)
}

/// Lets a brick of this kind idle, and then hits and breaks it: once with a ball, and once as a blast would.
fn brick(game: &mut Game, def: &Def) -> Result<(), Problem> {
    let find = |game: &Game| -> Option<Id> {
        game.sim()
            .world
            .bricks
            .arena()
            .iter()
            .find(|(_, brick)| brick.kind.as_ref() == Some(&def.name))
            .map(|(id, _)| id)
    };
    let kind = text::lua_string(&def.name);
    if find(game).is_none() {
        // A stock kind that the pack does not use could fail a level that was never meant for it.
        if def.file.is_stock() {
            return Ok(());
        }
        if game.sim().world.bricks.arena().count() == MAX_BRICKS {
            run(game, "bricks.all()[1]:remove()")?;
        }
        run(game, &format!("bricks.add {{ kind = {kind}, row = 1, col = 1 }}"))?;
    }
    game.dry_run(|game| play(game, def.interval.unwrap_or(0.0).min(LONGEST_POWERUP) + 1.0))??;
    game.dry_run(|game| {
        for damage in [1.0, f64::INFINITY] {
            let ball = game.sim().world.balls.iter().next().map(|(id, _)| id);
            if let (Some(brick), Some(ball)) = (find(game), ball) {
                game.strike(brick, ball, damage)?;
                play(game, 0.1)?;
            }
        }
        play(game, 5.0)
    })??;
    run(
        game,
        &format!("for _, b in ipairs(bricks.all()) do if b.kind == {kind} then b:damage(1) b:destroy() break end end"),
    )?;
    play(game, 5.0)
}
