//! Passes points and damage through the scripts' `adjust_score` and `adjust_damage` handlers.

use mlua::{Error, Lua, Value};

use super::shared::{Bridge, Phase};
use crate::sandbox::described;
use crate::sim::{Def, HANDLERS, Hook};
use crate::world::{Id, Object};

/// Passes a number through one definition's handler, and returns the adjusted number.
fn ask(def: &Def, hook: Hook, this: &Value, number: f64, about: &[Value; 2]) -> mlua::Result<f64> {
    let Some(handler) = &def.handlers[hook as usize] else { return Ok(number) };
    let Some(function) = handler.function.value().as_function() else { return Ok(number) };
    let is_whole = number.fract() == 0.0 && number.abs() < 1e15;
    let given = if is_whole { Value::Integer(number as i64) } else { Value::Number(number) };
    let answer = match hook {
        Hook::AdjustScore => function.call((this, given, &about[0])),
        _ => function.call((this, given, &about[0], &about[1])),
    };
    match answer? {
        Value::Nil | Value::Boolean(false) => Ok(number),
        Value::Integer(number) => Ok(number as f64),
        Value::Number(number) if number.is_finite() || number > 0.0 && hook == Hook::AdjustDamage => Ok(number),
        other => {
            let name = HANDLERS[hook as usize].name;
            let message = format!("`{name}` must return a finite number or nil, not {}", described(&other));
            Err(Error::external(def.file.problem(handler.line, message)))
        }
    }
}

impl Bridge {
    fn ask_actors(&self, hook: Hook, number: f64, about: &[Value; 2]) -> mlua::Result<f64> {
        let listeners = self.listeners();
        let mut actors = listeners.of(hook).iter().map(|listener| &listener.actor);
        actors.try_fold(number, |number, actor| ask(&actor.def, hook, actor.data.value(), number, about))
    }

    pub fn adjust_score(&self, points: f64, source: Value) -> mlua::Result<f64> {
        self.in_phase(Phase::Adjust, || self.ask_actors(Hook::AdjustScore, points, &[source, Value::Nil]))
    }

    pub fn adjust_damage(&self, lua: &Lua, amount: f64, brick: Id, ball: Option<Id>) -> mlua::Result<f64> {
        if !self.sim.borrow().program.adjusts_damage {
            return Ok(amount);
        }
        let ball = ball.map_or(Ok(Value::Nil), |ball| self.handle(lua, Object::Ball(ball)))?;
        let about = [self.handle(lua, Object::Brick(brick))?, ball];
        let kind = self.sim.borrow().kind_of(Object::Brick(brick)).cloned();
        self.in_phase(Phase::Adjust, || {
            let amount = kind.map_or(Ok(amount), |kind| ask(&kind, Hook::AdjustDamage, &about[0], amount, &about))?;
            self.ask_actors(Hook::AdjustDamage, amount, &about).map(|amount| amount.clamp(0.0, f64::MAX))
        })
    }
}
