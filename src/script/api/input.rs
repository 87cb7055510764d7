//! Declares the `input` table, through which scripts read the keyboard, the mouse and the gamepad.

use super::call::{Call, Class, PropertyAccess, function, param, refuse};
use crate::input::{ACTIONS, Device, Key};
use crate::schema::{Effect, Record, Ty, Val, field};
use crate::sim::fields::paddle::PLAYER;

pub static INPUT: Class = Class {
    name: "input",
    doc: "The keyboard, the mouse and the gamepad. A click is the key `mouse_left`, `mouse_right` or `mouse_middle`.",
    members: Record { name: "hb.input", groups: &[] },
    properties: &[
        (
            field("mouse_x", Ty::Shown("number"), "The x of player 1's pointer in the field."),
            PropertyAccess::Read(|sim| sim.controls.pointer(1).x.into()),
        ),
        (
            field("mouse_y", Ty::Shown("number"), "The y of player 1's pointer in the field."),
            PropertyAccess::Read(|sim| sim.controls.pointer(1).y.into()),
        ),
    ],
    functions: &[
        function(
            "down",
            &[param("key", Ty::Text), param("player", Ty::OrNil(&PLAYER))],
            "boolean",
            Effect::Reads,
            "Returns whether an action (`left`, `right`, `up`, `down`, `fire`) or a key is held by `player`, or by any player if that is omitted.",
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
            "Returns a player's input on an axis, from -1 to 1. Right and down are positive. A stick gives any value in the range, and keys give only -1, 0 or 1.",
            |call| {
                Ok(call
                    .sim()
                    .controls
                    .axis_value(call.args[1].number() as u8, usize::from(call.args[0].str() == "y"))
                    .into())
            },
        ),
        function(
            "key",
            &[param("name", Ty::Text)],
            "boolean",
            Effect::Reads,
            "Returns whether a key is held, regardless of its binding.",
            |call| match Key::named(call.args[0].str()).or_else(refuse)? {
                Key("fire") => refuse("\"fire\" is an action, not a key; use `input.down`"),
                key => Ok(call.sim().controls.is_key_down(key.0, None).into()),
            },
        ),
        function(
            "hint",
            &[
                param("action", Ty::Choice(&ACTIONS)),
                param("device", Ty::OrNil(&Ty::Choice(&Device::NAMES))),
                param("player", Ty::OrNil(&PLAYER)).or(1.0),
            ],
            "string",
            Effect::Reads,
            "What a player presses for an action, for a text such as \"Space or click to launch\". By default it follows `input.device`, and names the keyboard and the mouse together.",
            hint,
        ),
        function(
            "device",
            &const { [param("player", Ty::OrNil(&PLAYER)).or(1.0)] },
            "\"keyboard\"|\"mouse\"|\"gamepad\"|\"touch\"",
            Effect::Reads,
            "The device that a player has last used.",
            |call| Ok(call.sim().controls.devices[call.args[0].number() as usize - 1].name().into()),
        ),
    ],
};

fn hint(call: &Call) -> mlua::Result<Val> {
    let (sim, action, player) = (call.sim(), call.args[0].str(), call.args[2].number() as u8);
    let in_use = sim.controls.devices[usize::from(player - 1)];
    // Online, everybody has the keys of a single player.
    let keys_of = if sim.controls.is_online { 1 } else { player };
    let is_alone = [Device::Gamepad, Device::Touch].contains(&in_use);
    Ok(match Device::named(call.args[1].str()).or(is_alone.then_some(in_use)) {
        Some(Device::Touch) => sim.touch_hint(action, player).into(),
        device => sim.controls.bindings.hint(action, device.map(Device::name), keys_of).as_str().into(),
    })
}
