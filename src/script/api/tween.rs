//! Declares the `tween` function, which animates the fields of an object, the camera or a table.

use std::rc::Rc;

use mlua::{Table, Value};

use super::call::{ApiFunction, Call, Class, PropertyAccess, function, param, refuse};
use super::camera::CAMERA;
use super::catalog::OBJECTS;
use super::members::is_in_play;
use crate::problem::{shortened, suggestion};
use crate::sandbox::described;
use crate::schema::Effect::Changes;
use crate::schema::{Field, NOT_NEGATIVE, Preset, Ty, Val};
use crate::script::bridge::Handle;
use crate::sim::{Channel, Ease, Subject, TableEntry};

const MOST_FIELDS: usize = 256;
const FINITE: Ty = Ty::Number(f64::MIN / 4.0, f64::MAX / 4.0);

pub const TWEEN: ApiFunction = function(
    "tween",
    &const {
        [
            param("target", Ty::ObjectOrTable),
            param("seconds", NOT_NEGATIVE),
            param("fields", Ty::Table),
            param("ease", Ty::OrNil(&Ty::Choice(&Ease::NAMES))).or_preset(Preset::Text("linear")),
        ]
    },
    "hb.Timer",
    Changes,
    "Animates numbers and colours of an object, the camera or a table to the values in `fields`. The tween ends exactly on those values, or early if its object or the level ends. A later tween of the same field takes that field over.",
    tween,
);

fn key_name(key: &Val) -> String {
    key.text().map_or_else(|| format!("[{}]", key.number()), |name| shortened(&name, 40))
}

/// Returns the keys and target values in `fields`, sorted so that their order is deterministic.
fn goals(fields: &Table) -> Result<Vec<(Val, Value)>, String> {
    let read = |(key, value): (Value, Value)| match key {
        Value::Integer(index) => Ok((index.into(), value)),
        Value::String(name) if name.as_bytes().len() <= 256 => Ok((name.to_string_lossy().as_str().into(), value)),
        key => Err(format!("`fields` cannot have {} as a key", described(&key))),
    };
    let all = fields.pairs().flatten().take(MOST_FIELDS + 1).map(read);
    let mut all: Vec<(Val, Value)> = all.collect::<Result<_, _>>()?;
    if !(1..=MOST_FIELDS).contains(&all.len()) {
        return Err("`fields` must have 1 to 256 entries, such as { x = 400 }".into());
    }
    all.sort_by(|a, b| a.0.str().cmp(b.0.str()).then(a.0.number().total_cmp(&b.0.number())));
    Ok(all)
}

fn field_channel(
    call: &Call,
    class: &Class,
    (key, goal): (Val, Value),
    now: impl Fn(&Field) -> Val,
) -> Result<Channel, String> {
    let can_move = |(field, is_writable): &(&Field, bool)| {
        *is_writable && matches!(field.ty, Ty::Number(..) | Ty::Color | Ty::OrNil(Ty::Integer(..)))
    };
    let (name, movable) = (key_name(&key), || class.fields().filter(can_move).map(|(field, _)| field));
    let field = movable().find(|field| field.name == name).ok_or_else(|| {
        let help = suggestion(&name, movable().map(|field| field.name));
        format!("a {} has no number or colour `{name}` that can be changed{help}", class.name)
    })?;
    let goal = call.bridge.read(field.assigned.as_ref().unwrap_or(&field.ty), goal);
    match (now(field), goal.map_err(|mistake| mistake.sentence(&format!("`{name}`")))?) {
        (from, Val::Color(to)) => Ok(Channel::Color { field, from: from.color().rgba(), to }),
        (Val::Nil, _) => Err(format!("`{name}` has no value to start from")),
        (from, to) => Ok(Channel::Number { field, from: from.number(), to: to.number() }),
    }
}

fn entry_channel(call: &Call, table: &Table, (key, goal): (Val, Value)) -> Result<Channel, String> {
    let name = key_name(&key);
    let now: Value = call.bridge.to_lua(call.lua, &key).and_then(|key| table.raw_get(key)).unwrap_or_default();
    let ty = match now {
        Value::Integer(_) | Value::Number(_) => &FINITE,
        Value::String(_) | Value::Table(_) => &Ty::Color,
        _ => return Err(format!("`{name}` must be a number or a colour to start from, not {}", described(&now))),
    };
    let read = |value: Value| match value {
        Value::Integer(number) if matches!(ty, Ty::Number(..)) => Ok(Val::Integer(number)),
        value => call.bridge.read(ty, value).map_err(|mistake| mistake.sentence(&format!("`{name}`"))),
    };
    Ok(Channel::Entry(Rc::new(TableEntry { from: read(now)?, to: read(goal)?, key })))
}

/// Returns the id by which tweens refer to a table, and assigns one if the table has none.
fn number_of(call: &Call, table: &Table) -> mlua::Result<u64> {
    let tweened = &call.bridge.tweened;
    if let Some(number) = tweened.raw_get(table)? {
        return Ok(number);
    }
    let number = tweened.raw_get::<Option<u64>>(0)?.unwrap_or(0) + 1;
    tweened.raw_set(0, number)?;
    tweened.raw_set(number, table)?;
    tweened.raw_set(table, number).map(|()| number)
}

fn tween(call: &Call) -> mlua::Result<Val> {
    let blame = |reason: String| mlua::Error::runtime(format!("in `tween`, {reason}"));
    let table_at = |index: usize| call.args[index].held().and_then(|held| held.value().as_table());
    let goals = table_at(2).map_or(Ok(Vec::new()), goals).map_err(blame)?.into_iter();
    let (subject, channels): (_, Result<Vec<Channel>, String>) = match (&call.args[0], table_at(0)) {
        (&Val::Object(object), _) => {
            is_in_play(call.bridge, object)?;
            let class = OBJECTS[Handle::Object(object, 0).class()];
            let now = |field: &Field| call.sim().get_field(object, field).unwrap_or_default();
            (Subject::Object(object), goals.map(|goal| field_channel(call, class, goal, now)).collect())
        }
        (_, Some(table)) if *table == call.bridge.globals.raw_get::<Table>(CAMERA.name)? => {
            let now = |wanted: &Field| match CAMERA.properties.iter().find(|(field, _)| field.name == wanted.name) {
                Some((_, PropertyAccess::Write(get, _))) => get(&call.sim()),
                _ => Val::Nil,
            };
            (Subject::Camera, goals.map(|goal| field_channel(call, &CAMERA, goal, now)).collect())
        }
        (_, Some(table)) => {
            let channels =
                goals.map(|goal| entry_channel(call, table, goal)).collect::<Result<_, _>>().map_err(blame)?;
            (Subject::Table(number_of(call, table)?), Ok(channels))
        }
        _ => return Ok(Val::Nil),
    };
    let timing = (call.args[1].number(), Ease::named(call.args[3].str()));
    let timer = call.sim_mut().add_tween(subject, channels.map_err(blame)?, timing, call.bridge.origin());
    call.timer(timer.or_else(refuse)?)
}
