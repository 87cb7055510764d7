//! `math`, with the game's generator and with functions that give the same digits on every system.

use std::rc::Rc;

use mlua::{Error, Lua, Table, Value};
use rand::{RngExt, SeedableRng};

use crate::script::host::Host;
use crate::script::read::described;
use crate::script::sim::Rng;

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

fn with_rng<R>(host: &Host, work: impl FnOnce(&mut Rng) -> R) -> R {
    match host.loading.borrow_mut().as_mut().and_then(|loading| loading.rng()) {
        Some(rng) => work(rng),
        None => work(&mut host.sim.borrow_mut().rng),
    }
}

fn random(lua: &Lua, host: &Host, first: &Value, second: &Value) -> mlua::Result<Value> {
    let (low, high) = match (first, second) {
        (Value::Nil, Value::Nil) => return Ok(Value::Number(with_rng(host, |rng| rng.random()))),
        (Value::Integer(0), Value::Nil) => (i64::MIN, i64::MAX),
        (_, Value::Nil) => (1, whole(lua, first)?),
        _ => (whole(lua, first)?, whole(lua, second)?),
    };
    if low > high {
        return Err(Error::runtime(format!("`math.random` has no number to choose from {low} to {high}")));
    }
    Ok(Value::Integer(with_rng(host, |rng| rng.random_range(low..=high))))
}

pub fn install(lua: &Lua, host: &Rc<Host>, math: &Table) -> mlua::Result<()> {
    type Plain = fn(f64) -> f64;
    let plain: [(&str, Plain); 6] = [
        ("sin", libm::sin),
        ("cos", libm::cos),
        ("tan", libm::tan),
        ("asin", libm::asin),
        ("acos", libm::acos),
        ("exp", libm::exp),
    ];
    for (name, function) in plain {
        math.raw_set(name, lua.create_function(move |lua, x: Value| Ok(function(number(lua, name, &x)?)))?)?;
    }
    let atan = |lua: &Lua, (y, x): (Value, Value)| {
        Ok(libm::atan2(number(lua, "atan", &y)?, if x.is_nil() { 1.0 } else { number(lua, "atan", &x)? }))
    };
    math.raw_set("atan", lua.create_function(atan)?)?;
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

    let (drawing, seeding) = (host.clone(), host.clone());
    math.raw_set(
        "random",
        lua.create_function(move |lua, (first, second): (Value, Value)| random(lua, &drawing, &first, &second))?,
    )?;
    let reseed = move |lua: &Lua, (seed, second): (Value, Value)| {
        // Without a seed Lua would use the clock.
        if !seed.is_nil() {
            let seed = number(lua, "randomseed", &seed)?.to_bits();
            with_rng(&seeding, |rng| *rng = Rng::seed_from_u64(seed));
        }
        let given = |seed: Value| if seed.is_nil() { Value::Integer(0) } else { seed };
        Ok((given(seed), given(second)))
    };
    math.raw_set("randomseed", lua.create_function(reseed)?)
}
