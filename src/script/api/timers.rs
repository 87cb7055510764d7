//! `after` and its timer.

use mlua::Value;

use super::{Call, function, param, refuse};
use crate::script::handle::Handle;
use crate::script::schema::{Access, Class, Effect::Changes, Function, NOT_NEGATIVE, Record, Ty, Val, field};
use crate::script::sim::ticks_in;

const MOST_TIMERS: usize = 500_000;

pub const FUNCTIONS: &[Function] = &[function(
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
    functions: &[function("cancel", &[], "", Changes, "Stops it, if it is still waiting.", cancel)],
};

fn after(call: &Call) -> mlua::Result<Val> {
    if call.sim().timers.len() >= MOST_TIMERS {
        return refuse("there would be more waiting timers than the limit, 500,000");
    }
    let (due, serial) = {
        let sim = &mut *call.sim_mut();
        (sim.clock + ticks_in(call.args[0].number()) as u64, sim.next_serial())
    };
    call.host.timers.raw_set(serial, call.host.to_lua(call.lua, &call.args[1])?)?;
    call.sim_mut().timers.insert((due, serial), call.host.origin());
    Ok(Val::Lua(Value::UserData(call.lua.create_any_userdata(Handle::Timer(due, serial))?)))
}

fn cancel(call: &Call) -> mlua::Result<Val> {
    if let Some(Handle::Timer(due, serial)) = call.this {
        call.sim_mut().timers.remove(&(due, serial));
        call.host.timers.raw_set(serial, Value::Nil)?;
    }
    Ok(Val::Nil)
}
