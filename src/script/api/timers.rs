//! Declares the global functions and the timer object that `after` and `tween` return.

use mlua::Value;

use super::call::{ApiFunction, Call, Class, function, param, refuse};
use super::tween::TWEEN;
use crate::schema::Effect::Changes;
use crate::schema::{Access, NOT_NEGATIVE, Record, Ty, Val, field};
use crate::script::bridge::Handle;
use crate::world::Origin;

pub const FUNCTIONS: &[ApiFunction] = &[
    function(
        "after",
        &[param("seconds", NOT_NEGATIVE), param("action", Ty::Function), param("owner", Ty::OrNil(&Ty::ObjectOrTable))],
        "hb.Timer",
        Changes,
        "Calls a function once after `seconds`, in the next tick at the earliest. The timer is cancelled when the level ends, or when its `owner` (an object, or a power-up's `self`) does.",
        after,
    ),
    TWEEN,
];

pub static TIMER: Class = Class {
    name: "timer",
    doc: "The handle that `after` and `tween` return.",
    members: Record {
        name: "hb.Timer",
        groups: &[&[field("alive", Ty::Bool, "Whether the timer or tween is still running.").with(Access::Alive)]],
    },
    properties: &[],
    functions: &[function("cancel", &[], "", Changes, "Cancels the timer or tween, if it is still running.", cancel)],
};

fn after(call: &Call) -> mlua::Result<Val> {
    let owner = call.owner(2);
    if owner.is_none() && call.args[2] != Val::Nil && call.bridge.origin() != Origin::Build {
        return refuse("in `after`, `owner` must be an object, or the `self` of a handler");
    }
    let timer = call.sim_mut().add_timer(call.args[0].number(), call.bridge.origin(), owner).or_else(refuse)?;
    call.bridge.timers.raw_set(timer.1, call.args[1].held())?;
    call.timer(timer)
}

fn cancel(call: &Call) -> mlua::Result<Val> {
    if let Some(Handle::Timer(due, serial)) = call.this {
        call.sim_mut().cancel_timer(due, serial);
        call.bridge.timers.raw_set(serial, Value::Nil)?;
    }
    Ok(Val::Nil)
}
