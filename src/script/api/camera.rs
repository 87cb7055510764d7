//! `camera`.

use super::call::{Class, Reach};
use crate::schema::{NUMBER, Record, Ty, Val, field};

pub static CAMERA: Class = Class {
    name: "camera",
    doc: "What is shown of a field that is larger than its `view`. It stays inside the field, and begins each level on the paddle.",
    members: Record { name: "hb.camera", groups: &[] },
    properties: &[
        (
            field("x", NUMBER, "The point of the field in the middle of the view."),
            Reach::Write(|sim| sim.camera.center.x.into(), |sim, x| sim.move_camera(|it| it.center.x = x.number())),
        ),
        (
            field("y", NUMBER, "The point of the field in the middle of the view."),
            Reach::Write(|sim| sim.camera.center.y.into(), |sim, y| sim.move_camera(|it| it.center.y = y.number())),
        ),
        (
            field(
                "zoom",
                Ty::Number(1e-3, 1e3),
                "2 shows things twice as large. It goes down until the whole field shows.",
            ),
            Reach::Write(|sim| sim.camera.zoom.into(), |sim, zoom| sim.move_camera(|it| it.zoom = zoom.number())),
        ),
        (
            field("w", Ty::Shown("number"), "The view's width, whatever the zoom. `fixed` drawings are placed in it."),
            Reach::Read(|sim| Val::whole(sim.camera.view.x)),
        ),
        (field("h", Ty::Shown("number"), "The view's height."), Reach::Read(|sim| Val::whole(sim.camera.view.y))),
    ],
    functions: &[],
};
