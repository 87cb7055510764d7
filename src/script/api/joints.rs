//! Declares the `joints` table and the joint object.

use super::call::{Class, function, param};
use crate::schema::Effect::{Changes, Reads};
use crate::schema::{Record, Ty, Val};
use crate::sim::fields::joint;
use crate::world::Object;

pub static JOINT: Class = Class {
    name: "joint",
    doc: "A joint, which holds a dynamic brick to another brick or to the field. It ends with either brick.",
    members: joint::JOINT,
    properties: &[],
    functions: &[function("remove", &[], "", Changes, "Removes the joint. No handler runs.", |call| {
        call.change(|sim| sim.remove(call.object()))
    })],
};

pub static JOINTS: Class = Class {
    name: "joints",
    doc: "All joints.",
    members: Record { name: "hb.joints", groups: &[] },
    properties: &[],
    functions: &[
        function(
            "add",
            &[param("fields", Ty::Record(&joint::NEW_JOINT))],
            "hb.Joint",
            Changes,
            "Joins bricks as they lie now. Two that a hinge or a weld joins pass through each other.",
            |call| call.add(call.fields(), |sim, origin| sim.add_joint(call.fields(), origin).map(Object::Joint)),
        ),
        function("all", &[], "hb.Joint[]", Reads, "Returns a new list of the joints, oldest first.", |call| {
            call.bridge.saw_bricks.set(true);
            Ok(Val::objects(call.sim().world.joints().map(|(id, _)| Object::Joint(id))))
        }),
    ],
};
