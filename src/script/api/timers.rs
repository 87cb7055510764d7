//! `after` and its timer.

use mlua::Value;

use super::call::{ApiFunction, Call, Class, function, param, refuse};
use crate::sandbox::Held;
use crate::schema::Effect::Changes;
use crate::schema::{Access, NOT_NEGATIVE, Record, Ty, Val, field};
use crate::script::bridge::Handle;

pub const FUNCTIONS: &[ApiFunction] = &[function(
    "after",
    &[param("seconds", NOT_NEGATIVE), param("action", Ty::Function)],
    "hb.Timer",
    Changes,
    "Calls a function once, a tick from now at the soonest. The timer ends with the level.",
    after,
)];

pub static TIMER: Class = Class {
    name: "timer",
    doc: "What `after` returns.",
    members: Record {
        name: "hb.Timer",
        groups: &[&[field("alive", Ty::Bool, "Whether it is still waiting.").with(Access::Alive)]],
    },
    properties: &[],
    functions: &[function("cancel", &[], "", Changes, "Stops it, if it is still waiting.", cancel)],
};

fn after(call: &Call) -> mlua::Result<Val> {
    let (due, serial) = call.sim_mut().add_timer(call.args[0].number(), call.bridge.origin()).or_else(refuse)?;
    call.bridge.timers.raw_set(serial, call.args[1].held())?;
    Ok(Val::Held(Held::new(Value::UserData(call.lua.create_any_userdata(Handle::Timer(due, serial))?))))
}

fn cancel(call: &Call) -> mlua::Result<Val> {
    if let Some(Handle::Timer(due, serial)) = call.this {
        call.sim_mut().cancel_timer(due, serial);
        call.bridge.timers.raw_set(serial, Value::Nil)?;
    }
    Ok(Val::Nil)
}
