//! Declares the `camera` table.

use super::call::{Class, PropertyAccess};
use crate::schema::{NUMBER, Record, Ty, Val, field};

pub static CAMERA: Class = Class {
    name: "camera",
    doc: "The camera selects the visible part of a field that is larger than its `view`. It stays inside the field, and begins each level on the paddle.",
    members: Record { name: "hb.camera", groups: &[] },
    properties: &[
        (
            field("x", NUMBER, "The x of the view's centre in the field."),
            PropertyAccess::Write(
                |sim| sim.camera.center.x.into(),
                |sim, x| sim.move_camera(|it| it.center.x = x.number()),
            ),
        ),
        (
            field("y", NUMBER, "The y of the view's centre in the field."),
            PropertyAccess::Write(
                |sim| sim.camera.center.y.into(),
                |sim, y| sim.move_camera(|it| it.center.y = y.number()),
            ),
        ),
        (
            field(
                "zoom",
                Ty::Number(1e-3, 1e3),
                "The zoom factor; 2 shows things twice as large. At the lowest zoom the whole field is visible.",
            ),
            PropertyAccess::Write(
                |sim| sim.camera.zoom.into(),
                |sim, zoom| sim.move_camera(|it| it.zoom = zoom.number()),
            ),
        ),
        (
            field("w", Ty::Shown("number"), "The view's width at any zoom. `fixed` drawings use view coordinates."),
            PropertyAccess::Read(|sim| Val::whole(sim.camera.view.x)),
        ),
        (
            field("h", Ty::Shown("number"), "The view's height."),
            PropertyAccess::Read(|sim| Val::whole(sim.camera.view.y)),
        ),
    ],
    functions: &[],
};
