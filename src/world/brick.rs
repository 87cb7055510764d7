//! This module defines a brick: its shape, its motion, its gameplay properties and its appearance.

use std::rc::Rc;

use super::form::Form;
use super::geometry::{Rect, Vec2};
use super::hull::Hull;
use super::look::{Color, Image};
use super::material::{DENSITY, Inertia, Material};
use super::modifiers::Modifiers;
use super::object::Origin;
use super::solid::Solid;
use super::units::{DT, MAX_BALL_SPEED, MAX_SPIN, MAX_SWEPT_MOVE};

/// The source of a brick's move, which decides how far the brick can go in a tick before that counts as a teleport.
#[derive(Clone, Copy, PartialEq)]
pub enum Mover {
    Script,
    Tween,
    Velocity,
    /// The rigid-body solver, which need not be told of its own changes.
    Solver,
}

/// A brick's latest move.
#[derive(Clone, Copy, Debug, Default)]
pub struct Move {
    pub tick: u64,
    /// The brick's position before that tick. `angle` is its angle at the same time, in degrees.
    pub from: Vec2,
    pub angle: f64,
    /// Whether the move is swept and pushes balls, rather than being a teleport.
    pub is_swept: bool,
}

impl Move {
    /// Notes a move between two positions with their angles, of a brick that extends `reach` from its pivot. Returns how
    /// far the sweep must allow for any of its points to have moved in this tick.
    #[inline(always)]
    pub(super) fn note(&mut self, tick: u64, mover: Mover, [before, after]: [(Vec2, f64); 2], reach: f64) -> f64 {
        let is_new = self.tick != tick || mover != Mover::Script && !self.is_swept;
        let (from, angle) = if is_new { before } else { (self.from, self.angle) };
        let (step, turn) = ((after.0 - from).abs().max_element(), (after.1 - angle).abs());
        let travel = step + reach * turn.to_radians();
        let is_driven = match mover {
            Mover::Script => false,
            Mover::Tween => step <= MAX_BALL_SPEED * DT && turn <= MAX_SPIN * DT,
            Mover::Velocity | Mover::Solver => true,
        };
        *self = Self { tick, from, angle, is_swept: is_driven || travel <= MAX_SWEPT_MOVE };
        if self.is_swept { travel } else { MAX_SWEPT_MOVE }
    }
}

/// The part of a brick's data that is needed to resolve a hit.
pub struct HitData<'a> {
    pub shape: Solid<'a>,
    pub solid: bool,
    pub breakable: bool,
    pub has_kind: bool,
}

impl HitData<'_> {
    /// Returns whether a ball bounces off the brick rather than passing through it.
    #[inline]
    pub fn stops_ball(&self, modifiers: &Modifiers) -> bool {
        self.solid && !(self.breakable && modifiers.pierce)
    }
}

/// The properties that decide how a brick falls, slides and bounces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BrickBody {
    pub is_dynamic: bool,
    pub gravity: f64,
    pub restitution: f64,
    pub material: Material,
}

impl BrickBody {
    pub const FIXED: Self = Self { is_dynamic: false, gravity: 800.0, restitution: 0.0, material: Material::OF_BRICK };
}

/// The fields that a move touches come first, so that they share few cache lines.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Brick {
    /// The brick's axis-aligned bounding box, which for most bricks is the exact shape. `reform` changes it.
    pub rect: Rect,
    pub(super) shape: Option<Rc<(Form, Hull)>>,
    /// `None` stands for `BrickBody::FIXED`, which keeps most bricks small.
    pub(super) body: Option<Rc<BrickBody>>,
    pub(super) moved: Move,
    /// Whether the brick has an entry in `HitDataCache`. A brick that keeps moving loses its entry, since updating it
    /// would cost more than it saves.
    pub(super) has_copy: bool,
    /// Whether the brick is in `Bricks::driven`, the list of bricks that the engine moves.
    pub(super) is_listed: bool,
    /// Whether the rigid-body solver has put the dynamic brick to sleep.
    pub(super) is_asleep: bool,
    /// Whether the brick is in `Bricks::changed`.
    pub(super) is_noted: bool,
    pub solid: bool,
    pub breakable: bool,
    /// Whether the brick must be broken to clear the level. `None` takes the value of `breakable`.
    pub required: Option<bool>,
    pub visible: bool,
    pub velocity: Vec2,
    /// The brick's angular velocity, in degrees per second.
    pub spin: f64,
    pub bounciness: f64,
    pub kind: Option<Rc<str>>,
    pub hp: f64,
    pub max_hp: f64,
    pub points: f64,
    pub color: Color,
    pub image: Option<Rc<Image>>,
    pub label: Option<Rc<str>>,
    /// The power-up that the brick drops. `None` leaves the drop to chance, and `Some(None)` never drops one.
    pub drops: Option<Option<Rc<str>>>,
    pub alpha: f64,
    pub row: Option<i32>,
    pub col: Option<i32>,
    pub origin: Origin,
}

impl Brick {
    pub fn new(rect: Rect) -> Self {
        Self {
            rect,
            hp: 1.0,
            max_hp: 1.0,
            points: 10.0,
            color: Color::white(),
            image: None,
            label: None,
            kind: None,
            drops: None,
            breakable: true,
            required: None,
            visible: true,
            alpha: 1.0,
            solid: true,
            row: None,
            col: None,
            origin: Origin::Play,
            moved: Move::default(),
            is_listed: false,
            has_copy: true,
            body: None,
            is_asleep: false,
            is_noted: false,
            shape: None,
            bounciness: 1.0,
            velocity: Vec2::ZERO,
            spin: 0.0,
        }
    }

    pub fn form(&self) -> Form {
        self.shape.as_ref().map_or(Form::upright(self.rect), |shape| shape.0.clone())
    }

    /// Returns the position of the brick's pivot, which scripts see as `x` and `y`.
    #[inline]
    pub fn position(&self) -> Vec2 {
        self.shape.as_ref().map_or(self.rect.center, |shape| shape.0.rect.center)
    }

    #[inline]
    pub fn angle(&self) -> f64 {
        self.shape.as_ref().map_or(0.0, |shape| shape.0.angle)
    }

    #[inline]
    pub fn solid(&self) -> Solid<'_> {
        self.shape.as_ref().map_or(Solid::Upright(self.rect), |shape| Solid::Shaped(&shape.1))
    }

    #[inline]
    pub fn hit_data(&self) -> HitData<'_> {
        HitData { shape: self.solid(), solid: self.solid, breakable: self.breakable, has_kind: self.kind.is_some() }
    }

    /// Changes the brick's position or shape. Once a brick has a hull it keeps one, so that a rotation can be swept
    /// through the angle 0.
    #[inline]
    pub fn reform(&mut self, change: impl FnOnce(&mut Form)) {
        let mut form = self.form();
        change(&mut form);
        match &self.shape {
            None if form.is_upright() => self.rect = form.rect,
            Some(shape) if shape.0 == form => {}
            _ => {
                let hull = form.hull();
                (self.rect, self.shape) = (hull.bounds(), Some(Rc::new((form, hull))));
            }
        }
    }

    /// Notes that the brick has come from a position and an angle. See `Move::note`.
    pub(super) fn note_move(&mut self, tick: u64, mover: Mover, from: Vec2, angle: f64) -> f64 {
        let reach = self.shape.as_ref().map_or(0.0, |shape| shape.1.reach_from(self.position()));
        self.moved.note(tick, mover, [(from, angle), (self.position(), self.angle())], reach)
    }

    /// Returns whether the brick keeps moving by its own velocity or spin, whatever it meets.
    pub fn is_driven(&self) -> bool {
        (self.velocity != Vec2::ZERO || self.spin != 0.0) && !self.is_dynamic()
    }

    #[inline]
    pub fn body(&self) -> &BrickBody {
        self.body.as_deref().unwrap_or(&BrickBody::FIXED)
    }

    /// Returns the body for a change, which wakes the brick.
    pub fn body_mut(&mut self) -> &mut BrickBody {
        self.is_asleep = false;
        Rc::make_mut(self.body.get_or_insert_with(|| BrickBody::FIXED.into()))
    }

    #[inline]
    pub fn is_dynamic(&self) -> bool {
        self.body().is_dynamic
    }

    /// A brick that stops being dynamic stops where it is, and does not fly on at its last velocity.
    pub fn set_dynamic(&mut self, is_dynamic: bool) {
        if self.is_dynamic() && !is_dynamic {
            (self.velocity, self.spin) = (Vec2::ZERO, 0.0);
        }
        if self.is_dynamic() != is_dynamic {
            self.body_mut().is_dynamic = is_dynamic;
        }
    }

    pub fn is_resting(&self) -> bool {
        if self.is_dynamic() { self.is_asleep } else { !self.is_driven() }
    }

    pub fn mass(&self) -> f64 {
        self.body().material.mass.unwrap_or_else(|| Inertia::of(&self.form()).area * DENSITY)
    }

    /// Returns the velocity and the spin after a tick of a material's drag and brake.
    pub(super) fn damped_by(&self, material: Material) -> (Vec2, f64) {
        material.damped(self.velocity, self.spin, Inertia::of(&self.form()).moment.sqrt())
    }

    /// Returns whether a ball is simply mirrored by the brick, and cannot hit it again before it hits another.
    #[inline]
    pub(super) fn is_plain(&self) -> bool {
        self.bounciness == 1.0 && !self.is_dynamic() && !self.solid().is_concave()
    }

    pub fn is_required(&self) -> bool {
        self.required.unwrap_or(self.breakable)
    }
}
