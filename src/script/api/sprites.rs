//! Declares the `sprites` table and the sprite object.

use super::call::{Call, Class, REMOVE, function, param, refuse};
use crate::pack::Role;
use crate::problem::{shortened, suggestion};
use crate::schema::Effect::{Changes, Reads};
use crate::schema::{Field, Record, Ty, Val};
use crate::sim::fields::object::EVERY_OBJECT;
use crate::sim::fields::sprite;
use crate::sim::fields::sprite::{NEW_SPRITE, OWN};
use crate::world::{Id, Object};

const ANY_KIND: &[Field] = &[param("kind", Ty::OrNil(&Ty::Name(Role::Sprite)))];

pub static SPRITE: Class = Class {
    name: "sprite",
    doc: "A free-moving box. Nothing stops it, and it lasts until it is removed or the level ends.",
    members: Record { name: "hb.Sprite", groups: &[OWN, sprite::TRAITS, EVERY_OBJECT] },
    properties: &[],
    functions: &[
        function(
            "touching",
            &[param("kind", Ty::OrNil(&Ty::Text))],
            "hb.Object[]",
            Reads,
            "Returns the objects that the sprite overlaps. `kind` limits them to one kind of sprite or brick, or to one `type`.",
            touching,
        ),
        REMOVE,
    ],
};

pub static SPRITES: Class = Class {
    name: "sprites",
    doc: "All sprites.",
    members: Record { name: "hb.sprites", groups: &[] },
    properties: &[],
    functions: &[
        function(
            "add",
            &[param("fields", Ty::Record(&NEW_SPRITE))],
            "hb.Sprite",
            Changes,
            "Adds a sprite, with the fields of its `kind` as defaults.",
            |call| call.add(call.fields(), |sim, origin| sim.add_sprite(call.fields(), origin).map(Object::Sprite)),
        ),
        function(
            "all",
            ANY_KIND,
            "hb.Sprite[]",
            Reads,
            "Returns a new list of all sprites, or of those of one kind, oldest first.",
            |call| Ok(Val::objects(of_kind(call).into_iter().map(Object::Sprite))),
        ),
        function(
            "count",
            ANY_KIND,
            "integer",
            Reads,
            "Returns the number of sprites, in all or of one kind.",
            |call| Ok(of_kind(call).len().into()),
        ),
    ],
};

fn of_kind(call: &Call) -> Vec<Id> {
    let (kind, sim) = (call.args[0].text(), call.sim());
    sim.world
        .sprites
        .arena()
        .iter()
        .filter(|(_, sprite)| kind.is_none() || sprite.kind == kind)
        .map(|(id, _)| id)
        .collect()
}

fn touching(call: &Call) -> mlua::Result<Val> {
    let mut touched = call.sim().world.overlapping(call.id());
    if let Some(wanted) = call.args[0].text() {
        let program = call.sim().program.clone();
        let types = ["ball", "brick", "paddle", "sprite"];
        let kinds =
            || [Role::Sprite, Role::Brick].into_iter().flat_map(|role| program.sources().names(role)).chain(types);
        let is_defined = [Role::Sprite, Role::Brick].iter().any(|&role| program.def(role, &wanted).is_some());
        if !is_defined && !kinds().any(|kind| kind == &*wanted) {
            return refuse(format!(
                "in `sprite:touching`, there is no kind \"{}\"{}",
                shortened(&wanted, 40),
                suggestion(&wanted, kinds())
            ));
        }
        touched.retain(|&other| {
            other.type_name() == &*wanted || call.sim().kind_of(other).is_some_and(|kind| kind.name == wanted)
        });
    }
    Ok(Val::objects(touched))
}
