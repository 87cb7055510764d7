//! `input`.

use super::call::{Class, Reach, function, param, refuse};
use crate::input::{ACTIONS, DEVICES, Key};
use crate::schema::{Effect, Record, Ty, field};
use crate::sim::fields::paddle::PLAYER;

pub static INPUT: Class = Class {
    name: "input",
    doc: "The keyboard, the mouse and the gamepad. A click is the key `mouse_left`, `mouse_right` or `mouse_middle`.",
    members: Record { name: "hb.input", groups: &[] },
    properties: &[
        (
            field("mouse_x", Ty::Shown("number"), "Where player 1's pointer is in the field."),
            Reach::Read(|sim| sim.controls.pointer(1).x.into()),
        ),
        (
            field("mouse_y", Ty::Shown("number"), "Where player 1's pointer is in the field."),
            Reach::Read(|sim| sim.controls.pointer(1).y.into()),
        ),
    ],
    functions: &[
        function(
            "down",
            &[param("key", Ty::Text), param("player", Ty::OrNil(&PLAYER))],
            "boolean",
            Effect::Reads,
            "Whether an action (`left`, `right`, `up`, `down`, `fire`) or a key is held, by one player or else by any.",
            |call| {
                let key = Key::named(call.args[0].str()).or_else(refuse)?;
                Ok(call.sim().controls.is_down(key.0, call.args[1].as_number().map(|player| player as u8)).into())
            },
        ),
        function(
            "axis",
            &const { [param("axis", Ty::Choice(&["x", "y"])), param("player", Ty::OrNil(&PLAYER)).or(1.0)] },
            "number",
            Effect::Reads,
            "How far a player leans right or down, from -1 to 1. A stick gives all the steps between, and keys the ends.",
            |call| {
                Ok(call.sim().controls.lean(call.args[1].number() as u8, usize::from(call.args[0].str() == "y")).into())
            },
        ),
        function(
            "key",
            &[param("name", Ty::Text)],
            "boolean",
            Effect::Reads,
            "Whether a key itself is held, whatever it is bound to.",
            |call| match Key::named(call.args[0].str()).or_else(refuse)? {
                Key("fire") => refuse("\"fire\" is an action, not a key; use `input.down`"),
                key => Ok(call.sim().controls.is_key_down(key.0, None).into()),
            },
        ),
        function(
            "hint",
            &[
                param("action", Ty::Choice(&ACTIONS)),
                param("device", Ty::OrNil(&Ty::Choice(&DEVICES))),
                param("player", Ty::OrNil(&PLAYER)).or(1.0),
            ],
            "string",
            Effect::Reads,
            "What the player has bound to an action, for a text such as \"Space or click to launch\". By default it names the keyboard and the mouse.",
            |call| {
                let hint = call.sim().controls.bindings.hint(
                    call.args[0].str(),
                    call.args[1].text().as_deref(),
                    call.args[2].number() as u8,
                );
                Ok(hint.as_str().into())
            },
        ),
    ],
};
