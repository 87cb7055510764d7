//! `paddle`.

use super::call::Class;
use crate::schema::Record;
use crate::sim::fields::object::EVERY_OBJECT;
use crate::sim::fields::paddle;

pub static PADDLE: Class = Class {
    name: "paddle",
    doc: "The player's paddle. With the setting `paddle = false` it is not `alive`.",
    members: Record { name: "hb.Paddle", groups: &[paddle::FIELDS, EVERY_OBJECT] },
    properties: &[],
    functions: &[],
};
