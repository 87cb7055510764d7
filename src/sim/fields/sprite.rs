//! Declares a sprite's fields.

use super::look::{BLEND, FRAME, IMAGE_OR_NIL};
use super::material::DRAG;
use super::object::STATE;
use crate::pack::{Role, Sources};
use crate::schema::{Access, FRACTION, Field, Fields, NOT_NEGATIVE, NUMBER, Record, SIZE, Ty, Val, field};
use crate::world::Column::{Angle, Gravity, HalfH, HalfW, Lifetime, MaxSpeed, Pull, ShownFor, Spin, Vx, Vy, X, Y};
use crate::world::{Blend, Edges, NewSprite, Shape, Sprite, SpriteMut, Target, Vec2};

const SHAPES: &[&str] = &["rect", "circle", "capsule"];

/// The fields that both a sprite kind and `sprites.add` can set.
pub static TRAITS: &[Field] = &[
    field("w", SIZE, "The sprite's width.")
        .derived("its image's, or 16")
        .sprite(|sprite| sprite.rect().size().x.into(), |sprite, w| sprite.set(HalfW, w.number() / 2.0)),
    field("h", SIZE, "The sprite's height.")
        .derived("its image's, or 16")
        .sprite(|sprite| sprite.rect().size().y.into(), |sprite, h| sprite.set(HalfH, h.number() / 2.0)),
    field("vx", NUMBER, "The rightward velocity, in pixels per second.")
        .sprite(|sprite| sprite.number(Vx).into(), |sprite, vx| sprite.set(Vx, vx.number())),
    field("vy", NUMBER, "The downward velocity, in pixels per second.")
        .sprite(|sprite| sprite.number(Vy).into(), |sprite, vy| sprite.set(Vy, vy.number())),
    field("gravity", NUMBER, "The downward acceleration, in pixels per second squared.")
        .sprite(|sprite| sprite.number(Gravity).into(), |sprite, pull| sprite.set(Gravity, pull.number())),
    DRAG.sprite(|sprite| sprite.drag().into(), |sprite, drag| sprite.set_drag(drag.number())),
    field("spin", NUMBER, "The degrees that `angle` gains in a second.")
        .sprite(|sprite| sprite.number(Spin).into(), |sprite, spin| sprite.set(Spin, spin.number())),
    field("toward", Ty::OrNil(&Ty::ObjectOrPoint), "What `pull` draws the sprite to. An object that has ended draws it no more.")
        .sprite(toward, set_toward),
    field("pull", NUMBER, "What the speed toward `toward` gains in a second. Below 0, the sprite flees.")
        .sprite(|sprite| sprite.number(Pull).into(), |sprite, pull| sprite.set(Pull, pull.number())),
    field("max_speed", Ty::OrNil(&NOT_NEGATIVE), "The speed that the sprite never exceeds, in pixels per second.").sprite(
        |sprite| unless_infinite(sprite.number(MaxSpeed)),
        |sprite, speed| sprite.set(MaxSpeed, speed.as_number().unwrap_or(f64::INFINITY)),
    ),
    field("lifetime", Ty::OrNil(&NOT_NEGATIVE), "The seconds until the sprite is removed. It counts down.").sprite(
        |sprite| unless_infinite(sprite.number(Lifetime)),
        |sprite, seconds| sprite.set(Lifetime, seconds.as_number().unwrap_or(f64::INFINITY)),
    ),
    field(
        "edges",
        Ty::Choice(&Edges::NAMES),
        "What the sprite does at the field's edge. It is removed or wraps once it is wholly outside and heading away, but is not removed if gravity will bring it back.",
    )
    .sprite(
        |sprite| Edges::NAMES[sprite.edges() as usize].into(),
        |sprite, edges| {
            sprite.set_edges(Edges::ALL[Edges::NAMES.iter().position(|name| *name == edges.str()).unwrap_or(0)])
        },
    ),
    field("color", Ty::Color, "The sprite's colour, or the tint of its image.")
        .sprite(|sprite| sprite.color.clone().into(), |sprite, color| sprite.color = color.color()),
    field("image", IMAGE_OR_NIL, "An image drawn in place of the shape. Changing it restarts the animation.")
        .sprite(|sprite| sprite.image.clone().into(), set_image),
    field("frame", Ty::OrNil(&FRAME), "The current frame, from 1. Setting it stops the animation, and nil resumes it.")
        .sprite(
            |sprite| i64::from(sprite.current_frame()).into(),
            |sprite, frame| sprite.frame = frame.as_number().map(|frame| frame as u32),
        ),
    field("shape", Ty::Choice(SHAPES), "The shape drawn if there is no image. Collisions always use a box.").sprite(
        |sprite| SHAPES[sprite.shape as usize].into(),
        |sprite, shape| {
            sprite.shape = [Shape::Rect, Shape::Circle, Shape::Capsule]
                [SHAPES.iter().position(|name| *name == shape.str()).unwrap_or(0)]
        },
    ),
    field("label", Ty::OrNil(&Ty::Text), "A symbol or word drawn on the sprite.")
        .sprite(|sprite| sprite.label.clone().into(), |sprite, label| sprite.label = label.text()),
    field("angle", NUMBER, "The rotation at which the sprite is drawn, in degrees clockwise.")
        .sprite(|sprite| sprite.number(Angle).into(), |sprite, angle| sprite.set(Angle, angle.number())),
    field("scale", Ty::Number(0.0, 1e6), "The scale at which the sprite is drawn. It does not affect collisions.")
        .sprite(|sprite| sprite.scale.into(), |sprite, scale| sprite.scale = scale.number()),
    field("alpha", FRACTION, "The sprite's opacity, from 0 to 1.")
        .sprite(|sprite| sprite.alpha.into(), |sprite, alpha| sprite.alpha = alpha.number()),
    BLEND.sprite(|sprite| sprite.blend.name().into(), |sprite, blend| sprite.blend = Blend::named(blend.str())),
    field("flip", Ty::Bool, "Whether the sprite's image is mirrored.")
        .sprite(|sprite| sprite.flip.into(), |sprite, flip| sprite.flip = flip.is_true()),
    field("visible", Ty::Bool, "Whether the sprite is drawn.")
        .sprite(|sprite| sprite.visible.into(), |sprite, visible| sprite.visible = visible.is_true()),
    field("layer", NUMBER, "The sprite's drawing layer, as in `draw`.")
        .sprite(|sprite| sprite.layer.into(), |sprite, layer| sprite.layer = layer.number()),
    STATE,
];

pub static OWN: &[Field] = &[
    field("x", NUMBER, "The x of the sprite's centre.")
        .sprite(|sprite| sprite.number(X).into(), |sprite, x| sprite.set(X, x.number())),
    field("y", NUMBER, "The y of the sprite's centre.")
        .sprite(|sprite| sprite.number(Y).into(), |sprite, y| sprite.set(Y, y.number())),
    field("kind", Ty::OrNil(&Ty::Name(Role::Sprite)), "The sprite's kind: a file's name in `scripts/sprites/`.")
        .sprite(|sprite| sprite.kind.clone().into(), |sprite, kind| sprite.kind = kind.text())
        .fixed(),
    field("powerup", Ty::OrNil(&Ty::Name(Role::Powerup)), "The power-up that the sprite carries, making it a capsule.")
        .sprite(|sprite| sprite.powerup.clone().into(), |sprite, name| sprite.powerup = name.text()),
];

pub static NEW_SPRITE: Record = Record { name: "hb.NewSprite", groups: &[OWN, TRAITS] };

fn unless_infinite(number: f64) -> Val {
    if number.is_finite() { number.into() } else { Val::Nil }
}

fn toward(sprite: Sprite) -> Val {
    match sprite.toward() {
        Some(Target::Object(object)) => object.into(),
        Some(Target::Point(point)) => Val::Record(Fields(vec![("x", point.x.into()), ("y", point.y.into())])),
        None => Val::Nil,
    }
}

fn set_toward(sprite: &mut SpriteMut, target: &Val) {
    sprite.set_toward(match target {
        Val::Object(object) => Some(Target::Object(*object)),
        Val::List(_) => Some(Target::Point(target.point())),
        // A reload writes back what `toward` has given.
        Val::Record(point) => Some(Target::Point(Vec2::new(point.get("x").number(), point.get("y").number()))),
        _ => None,
    });
}

fn set_image(sprite: &mut SpriteMut, image: &Val) {
    if sprite.image != image.image() {
        sprite.image = image.image();
        sprite.set(ShownFor, 0.0);
    }
}

/// Builds a sprite from its fields.
pub fn from_fields(fields: &Fields, sources: &Sources) -> NewSprite {
    let frame_size = fields.get("image").image().and_then(|image| sources.frame_size(&image));
    let mut sprite = NewSprite::new(frame_size.unwrap_or(Vec2::splat(16.0)));
    for field in NEW_SPRITE.fields() {
        if let (Access::Sprite(_, set), true) = (field.access, fields.has(field.name)) {
            set(&mut sprite.get_mut(), fields.get(field.name));
        }
    }
    sprite
}
