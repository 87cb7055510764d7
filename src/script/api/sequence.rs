//! Declares the `sequence` table, which starts and stops sequences.

use super::call::{Call, Class, function, param, refuse};
use crate::schema::Effect::{Changes, Reads};
use crate::schema::{Field, Record, Ty, Val};
use crate::world::Origin;

const OWNER: Field = param("self", Ty::ObjectOrTable);

pub static SEQUENCE: Class = Class {
    name: "sequence",
    doc: "Controls the `sequences` of an owner: a level, a rule, a power-up or an object, passed as its `self`. Each owner runs one sequence at a time.",
    members: Record { name: "hb.sequence", groups: &[] },
    properties: &[],
    functions: &[
        function(
            "start",
            &[OWNER, param("name", Ty::Text)],
            "",
            Changes,
            "Starts the named sequence, replacing the owner's running one.",
            start,
        ),
        function("stop", &[OWNER], "", Changes, "Stops the owner's running sequence.", |call| {
            let owner = call.owner(0);
            call.change(|sim| {
                if let Some(owner) = owner {
                    sim.switch_sequence(owner, None);
                }
            })
        }),
        function("name", &[OWNER], "string?", Reads, "Returns the name of the owner's running sequence.", |call| {
            Ok(call.owner(0).and_then(|owner| call.sim().sequence_name(owner)).into())
        }),
    ],
};

fn start(call: &Call) -> mlua::Result<Val> {
    let (owner, name) = (call.owner(0), call.args[1].str());
    let checked = match owner {
        // During a hot reload, `build` runs on a temporary actor instead of the level's own.
        None if call.bridge.origin() == Origin::Build => return Ok(Val::Nil),
        None => Err("this table is not the `self` of a level, a rule or a power-up that is running".into()),
        Some(owner) if !call.sim().is_owner_alive(owner) => return Ok(Val::Nil),
        Some(owner) => match call.sim().def_of(owner) {
            Some(def) => def.check_sequence(name).map(|()| owner),
            None => Err("this object has no kind, and so no `sequences`".into()),
        },
    };
    let owner = checked.or_else(|reason| refuse(format!("in `sequence.start`, {reason}")))?;
    call.change(|sim| sim.switch_sequence(owner, Some(name)))
}
