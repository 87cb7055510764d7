//! Adapts Lua's `math` library to use the game's random generator and to give the same results on every system.

use mlua::{Error, Lua, Table, Value};
use rand::{RngExt, SeedableRng};

use super::errors::described;
use super::old_math;
use crate::world::Rng;

type RandomResult = mlua::Result<Value>;

#[inline]
fn number(lua: &Lua, function: &str, value: &Value) -> mlua::Result<f64> {
    match value {
        Value::Number(number) => Some(*number),
        Value::Integer(number) => Some(*number as f64),
        Value::String(text) => lua.coerce_number(value.clone())?.or_else(|| text.to_string_lossy().trim().parse().ok()),
        _ => None,
    }
    .ok_or_else(|| Error::runtime(format!("`math.{function}` takes a number, not {}", described(value))))
}

fn whole(lua: &Lua, value: &Value) -> mlua::Result<i64> {
    match (value, number(lua, "random", value)?) {
        (Value::Integer(exact), _) => Ok(*exact),
        (_, number) if number.fract() == 0.0 => Ok(number as i64),
        _ => Err(Error::runtime(format!("`math.random` takes whole numbers, not {}", described(value)))),
    }
}

fn random(lua: &Lua, rng: &mut Rng, first: &Value, second: &Value) -> mlua::Result<Value> {
    let (low, high) = match (first, second) {
        (Value::Nil, Value::Nil) => return Ok(Value::Number(rng.random())),
        (Value::Integer(0), Value::Nil) => (i64::MIN, i64::MAX),
        (_, Value::Nil) => (1, whole(lua, first)?),
        _ => (whole(lua, first)?, whole(lua, second)?),
    };
    if low > high {
        return Err(Error::runtime(format!("`math.random` has no number to choose from {low} to {high}")));
    }
    Ok(Value::Integer(rng.random_range(low..=high)))
}

/// Replaces the system-dependent functions in `math`. `roll` calls its argument with the game's random generator.
pub fn install(
    lua: &Lua,
    math: &Table,
    roll: impl Fn(&mut dyn FnMut(&mut Rng) -> RandomResult) -> RandomResult + Clone + 'static,
) -> mlua::Result<()> {
    type Plain = fn(f64) -> f64;
    let plain: [(&str, Plain); 10] = [
        ("sin", libm::sin),
        ("cos", libm::cos),
        ("tan", libm::tan),
        ("asin", libm::asin),
        ("acos", libm::acos),
        ("exp", libm::exp),
        ("cosh", old_math::cosh),
        ("sinh", old_math::sinh),
        ("tanh", old_math::tanh),
        ("log10", old_math::log10),
    ];
    for (name, function) in plain {
        math.raw_set(name, lua.create_function(move |lua, x: Value| Ok(function(number(lua, name, &x)?)))?)?;
    }
    for (name, function) in [("atan", libm::atan2 as fn(f64, f64) -> f64), ("atan2", old_math::atan2)] {
        let angle = move |lua: &Lua, (y, x): (Value, Value)| {
            Ok(function(number(lua, name, &y)?, if x.is_nil() { 1.0 } else { number(lua, name, &x)? }))
        };
        math.raw_set(name, lua.create_function(angle)?)?;
    }
    let log = |lua: &Lua, (x, base): (Value, Value)| {
        let x = number(lua, "log", &x)?;
        Ok(match (!base.is_nil()).then(|| number(lua, "log", &base)).transpose()? {
            None => libm::log(x),
            Some(2.0) => libm::log2(x),
            Some(10.0) => libm::log10(x),
            Some(base) => libm::log(x) / libm::log(base),
        })
    };
    math.raw_set("log", lua.create_function(log)?)?;

    let seeding = roll.clone();
    let draw = move |lua: &Lua, (first, second): (Value, Value)| roll(&mut |rng| random(lua, rng, &first, &second));
    math.raw_set("random", lua.create_function(draw)?)?;
    let reseed = move |lua: &Lua, (seed, second): (Value, Value)| {
        // Without a seed Lua would use the clock.
        if !seed.is_nil() {
            let seed = number(lua, "randomseed", &seed)?.to_bits();
            seeding(&mut |rng| {
                *rng = Rng::seed_from_u64(seed);
                Ok(Value::Nil)
            })?;
        }
        let given = |seed: Value| if seed.is_nil() { Value::Integer(0) } else { seed };
        Ok((given(seed), given(second)))
    };
    math.raw_set("randomseed", lua.create_function(reseed)?)
}
