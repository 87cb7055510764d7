//! This module feeds objects into the hash of a game's state. Each struct is destructured without `..`, so that a new
//! field does not compile until it is hashed or explicitly skipped.

use xxhash_rust::xxh3::Xxh3;

use super::arena::Id;
use super::ball::{Ball, BallTraits, Body};
use super::brick::{Brick, BrickBody};
use super::contact::Contact;
use super::form::{Form, Outline};
use super::geometry::{Rect, Vec2};
use super::joint::{Constraint, Joint};
use super::look::{Color, Image};
use super::material::Material;
use super::model::World;
use super::object::Object;
use super::paddle::{Driver, Paddle};
use super::sprite::{Sprite, SpriteTraits, Target};
use super::sprite_block::{Column, Edges};

/// A hash that is the same on every system.
pub struct Digest {
    hasher: Xxh3,
    /// The simulation number to hash for. A recording is verified with only the fields that its number covered.
    pub simulation: u32,
}

impl Digest {
    pub fn new(simulation: u32) -> Self {
        Self { hasher: Xxh3::new(), simulation }
    }

    pub fn finish(&self) -> u64 {
        self.hasher.digest()
    }

    pub fn whole(&mut self, number: u64) {
        self.hasher.update(&number.to_le_bytes());
    }

    pub fn numbers(&mut self, numbers: &[f64]) {
        // The sign of a NaN differs between processors.
        numbers.iter().for_each(|number| self.whole(if number.is_nan() { u64::MAX } else { number.to_bits() }));
    }

    pub fn flags(&mut self, flags: &[bool]) {
        self.whole(flags.iter().fold(0, |all, &flag| all << 1 | u64::from(flag)));
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.whole(bytes.len() as u64);
        self.hasher.update(bytes);
    }

    pub fn texts(&mut self, texts: &[Option<&str>]) {
        texts.iter().for_each(|text| self.bytes(text.map_or(b"\xff", str::as_bytes)));
    }

    /// Hashes fields that are newer than some recordings. At their defaults they leave the hash unchanged.
    pub fn unless_default<const N: usize>(&mut self, numbers: [f64; N], defaults: [f64; N]) {
        if numbers != defaults {
            self.numbers(&numbers);
        }
    }

    /// Hashes a field that simulations 1 and 2 had but did not hash. `is_set` is false at the field's default.
    pub fn since_3(&mut self, name: &str, is_set: bool, write: impl FnOnce(&mut Self)) {
        if is_set && self.simulation >= 3 {
            self.bytes(name.as_bytes());
            write(self);
        }
    }

    /// Hashes an image's frame layout, animation and smoothing. The caller must hash its path.
    pub fn sheet(&mut self, image: Option<&Image>) {
        // `file` is another spelling of `path`.
        let Some(&Image { file: _, path: _, is_sheet, frames, rows, fps, first, last, loops, smooth }) = image else {
            return;
        };
        self.since_3("sheet", is_sheet || smooth.is_some(), |digest| {
            digest.numbers(&[frames.into(), rows.into(), fps, first.into(), last.into()]);
            digest.flags(&[loops, smooth.is_some(), smooth == Some(true)]);
        });
    }

    fn material(&mut self, Material { mass, friction, drag, brake }: Material) {
        self.numbers(&[mass.unwrap_or(0.0), friction, drag, brake]);
    }

    fn shape(&mut self, rect: Rect, velocity: Vec2, color: &Color, image: Option<&Image>) {
        self.numbers(&[rect.center.x, rect.center.y, rect.half.x, rect.half.y, velocity.x, velocity.y]);
        self.bytes(&color.rgba());
        self.texts(&[image.map(|image| image.path.as_str())]);
        self.sheet(image);
    }
}

impl World {
    /// Hashes an object's type and serial number, which do not depend on its slot.
    pub fn digest_identity(&self, object: Object, digest: &mut Digest) {
        digest.texts(&[Some(object.type_name())]);
        digest.whole(self.life(object).map_or(0, |life| life.serial));
    }

    pub fn digest_object(&self, object: Object, digest: &mut Digest) -> Option<()> {
        match object {
            Object::Paddle(id) => self.digest_paddle(self.paddle_of(id)?, digest),
            Object::Ball(id) => self.digest_ball(self.balls.get(id)?, digest),
            Object::Brick(id) => digest_brick(self.bricks.arena().get(id)?, digest),
            Object::Sprite(id) => self.digest_sprite(self.sprites.get(id)?, digest),
            Object::Joint(id) => self.digest_joint(self.joints.arena().get(id)?, digest),
        }
        Some(())
    }

    fn digest_joint(&self, joint: &Joint, digest: &mut Digest) {
        // The origin matters only when an edited level is reloaded.
        let &Joint { constraint, breaks_at, ref color, force, origin: _ } = joint;
        let Constraint { kind, anchors, length, motor, limits, frequency, damping } = constraint;
        digest.texts(&[Some(kind.name())]);
        // The bricks are told apart by where the ends lie, since a hash of what `build` made must not depend on serials.
        for (anchor, end) in anchors.iter().zip(joint.ends(&self.bricks, 0.0)) {
            digest.numbers(&[anchor.local.x, anchor.local.y, anchor.angle, end.x, end.y]);
        }
        let [low, high] = limits.unwrap_or([f64::NAN; 2]);
        digest.numbers(&[
            length,
            motor.unwrap_or(f64::NAN),
            low,
            high,
            frequency,
            damping,
            breaks_at.unwrap_or(0.0),
            force,
        ]);
        digest.bytes(color.as_ref().map(Color::rgba).as_slice().as_flattened());
    }

    fn digest_paddle(&self, paddle: &Paddle, digest: &mut Digest) {
        let &Paddle {
            present,
            size,
            speed,
            ref color,
            ref image,
            solid,
            side,
            driver,
            skill,
            push,
            // The position is hashed through `paddle_rect`.
            position: _,
            // Every tick overwrites this field.
            previous: _,
            // These fields follow from the level's settings and from the active power-ups.
            mouse_factor: _,
            modifiers: _,
            // The origin matters only when an edited level is reloaded.
            origin: _,
        } = paddle;
        let rect = self.paddle_rect(paddle);
        digest.shape(rect, Vec2::X * speed, color, image.as_deref());
        digest.flags(&[present, solid]);
        let driver = match driver {
            Driver::Player(player) => f64::from(player),
            Driver::Bot => 0.0,
            Driver::Script => -1.0,
        };
        digest.unless_default([side as u8, skill as u8].map(f64::from), [3.0; 2]);
        digest.unless_default([driver, push], [1.0, 0.0]);
        digest.since_3("base size", size != rect.size(), |digest| digest.numbers(&size.to_array()));
    }

    fn digest_ball(&self, ball: &Ball, digest: &mut Digest) {
        let &Ball {
            speed,
            radius,
            ref traits,
            // These fields are hashed through `ball_position` and `velocity`.
            position: _,
            velocity: _,
            // Every tick overwrites this field.
            previous: _,
            // The clearance is a cache, and never changes a result.
            clearance: _,
        } = ball;
        // The resting heading is hashed through `heading`.
        let &BallTraits { held, paddle, ref body, ref passing, ref color, ref image, trail, resting_heading: _ } =
            &**traits;
        let &Body {
            gravity,
            bounciness,
            free,
            collides,
            ref touching,
            material,
            spin,
            rotation,
            still_ticks,
            is_rigid,
        } = body;
        let rect = Rect::around(self.ball_position(ball), ball.radius(&self.modifiers));
        digest.shape(rect, ball.velocity(&self.modifiers), color, image.as_deref());
        digest.numbers(&ball.heading().to_array());
        digest.flags(&[held.is_some()]);
        let body = [gravity, bounciness, collides.into(), ball.is_free().into(), touching.len() as f64];
        digest.unless_default(body, [0.0, 1.0, 0.0, 0.0, 0.0]);
        let added = paddle.filter(|id| *id != Id::first() && self.life(Object::Paddle(*id)).is_some());
        digest.unless_default([added.is_some().into()], [0.0]);

        let is_modified = speed != ball.speed(&self.modifiers) || radius != rect.half.x;
        digest.since_3("base", is_modified, |digest| digest.numbers(&[speed, radius]));
        digest.since_3(
            "matter",
            material != Material::OF_BALL || spin != 0.0 || rotation != 0.0 || is_rigid,
            |digest| {
                digest.material(material);
                digest.numbers(&[spin, rotation, still_ticks.into(), is_rigid.into()]);
            },
        );
        digest.since_3("trail", !trail, |_| {});
        digest.since_3("free", free.is_some(), |_| {});
        digest.since_3("held", held.is_some_and(|offset| offset != 0.0), |digest| digest.numbers(held.as_slice()));
        digest.since_3("paddle", paddle.is_some(), |digest| {
            self.digest_identity(Object::Paddle(paddle.unwrap_or_default()), digest)
        });
        digest.since_3("passing", !passing.is_empty(), |digest| {
            passing.iter().for_each(|id| self.digest_identity(Object::Brick(*id), digest))
        });
        for contact in touching {
            digest.since_3("touching", true, |digest| match *contact {
                Contact::Wall(side) | Contact::Lost(side) => digest.whole(side as u64),
                Contact::Paddle(id) => self.digest_identity(Object::Paddle(id), digest),
                Contact::Brick(id) => self.digest_identity(Object::Brick(id), digest),
                Contact::Ball(id) => self.digest_identity(Object::Ball(id), digest),
            });
        }
    }

    fn digest_sprite(&self, sprite: Sprite, digest: &mut Digest) {
        let &SpriteTraits {
            ref color,
            ref image,
            frame,
            shape,
            ref label,
            scale,
            alpha,
            blend,
            flip,
            visible,
            layer,
            drag,
            ref kind,
            ref powerup,
            ref touching,
            // The origin matters only when an edited level is reloaded.
            origin: _,
        } = sprite.traits;
        // Every tick overwrites the columns that are left out, or they follow from these.
        use Column::{Angle, Gravity, Lifetime, MaxSpeed, Pull, ShownFor, Spin};
        let [gravity, angle, shown_for, spin, pull, max_speed, lifetime] =
            [Gravity, Angle, ShownFor, Spin, Pull, MaxSpeed, Lifetime].map(|column| sprite.number(column));
        digest.shape(sprite.rect(), sprite.velocity(), color, image.as_deref());
        digest.numbers(&[gravity, angle, alpha, scale, layer, frame.map_or(0.0, f64::from)]);
        digest.flags(&[flip, visible]);
        digest.whole(shape as u64);
        digest.texts(&[kind.as_deref(), label.as_deref(), powerup.as_deref()]);
        let is_animated = image.as_ref().is_some_and(|image| image.is_sheet);
        digest.since_3("animation", is_animated, |digest| digest.numbers(&[shown_for]));
        digest.since_3(blend.name(), blend != Default::default(), |_| {});
        let (toward, edges) = (sprite.toward(), sprite.edges());
        let is_plain = [drag, spin, pull] == [0.0; 3] && [max_speed, lifetime] == [f64::INFINITY; 2];
        digest.since_3("motion", !is_plain || toward.is_some() || edges != Edges::Pass, |digest| {
            // A target is told by its place, since a hash of what `build` made must not depend on serials.
            let target = match toward {
                Some(Target::Point(point)) => point,
                Some(Target::Object(object)) => self.position_of(object).unwrap_or(Vec2::INFINITY),
                None => Vec2::INFINITY,
            };
            digest.numbers(&[drag, spin, target.x, target.y, pull, max_speed, lifetime]);
            digest.whole(edges as u64);
        });
        digest.since_3("touching", !touching.is_empty(), |digest| {
            touching.iter().for_each(|object| self.digest_identity(*object, digest))
        });
    }
}

fn digest_brick(brick: &Brick, digest: &mut Digest) {
    let &Brick {
        solid,
        breakable,
        ref kind,
        bounciness,
        rect,
        velocity,
        spin,
        hp,
        max_hp,
        points,
        ref color,
        ref image,
        ref label,
        ref drops,
        required,
        visible,
        alpha,
        row,
        col,
        is_asleep,
        // The shape and the body are hashed through `form` and `body`.
        shape: _,
        body: _,
        // The origin matters only when an edited level is reloaded.
        origin: _,
        // The latest move matters only within the current tick.
        moved: _,
        // These flags serve optimizations, and never change a result.
        is_listed: _,
        has_copy: _,
        is_noted: _,
    } = brick;
    digest.shape(rect, Vec2::ZERO, color, image.as_deref());
    digest.numbers(&[hp, max_hp, points, alpha]);
    digest.unless_default([velocity.x, velocity.y, spin, bounciness], [0.0, 0.0, 0.0, 1.0]);
    let form = brick.form();
    if !form.is_upright() {
        let (Form { rect, outline, angle, pivot }, (corners, radius)) = (&form, form.core());
        corners.iter().chain([pivot, &rect.center]).for_each(|at| digest.numbers(&at.to_array()));
        digest.numbers(&[radius, *angle]);
        // The corners alone do not give a circle's box, or tell a round capsule from a circle.
        let is_hidden = corners.len() == 1 && (*outline == Outline::Capsule || rect.half.x != rect.half.y);
        digest.since_3("box", is_hidden, |digest| digest.numbers(&rect.half.to_array()));
    }
    digest.numbers(&[row, col].map(|index| index.map_or(f64::NAN, f64::from)));
    digest.flags(&[breakable, brick.is_required(), visible, solid, drops.is_some()]);
    digest.texts(&[kind.as_deref(), label.as_deref(), drops.as_ref().and_then(Option::as_deref)]);
    digest.since_3("required", required.is_some(), |_| {});
    let &BrickBody { is_dynamic, gravity, restitution, material } = brick.body();
    digest.since_3("body", *brick.body() != BrickBody::FIXED, |digest| {
        digest.material(material);
        digest.numbers(&[is_dynamic.into(), gravity, restitution, is_asleep.into()]);
    });
}
