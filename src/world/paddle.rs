//! A paddle is a box that guards one side of the field, and that a player, the bot or a script moves.

use std::rc::Rc;

use super::contact::Side;
use super::geometry::Vec2;
use super::look::{Color, Image};
use super::modifiers::Modifiers;
use super::object::Origin;
use super::units::MAX_SWEPT_MOVE;

#[derive(Clone, Debug)]
pub struct Paddle {
    pub present: bool,
    pub position: Vec2,
    pub previous: Vec2,
    /// The paddle's size in pixels. Like `speed`, it is the base value, before modifiers.
    pub size: Vec2,
    pub speed: f64,
    /// The multiple of its speed at which the paddle may move to follow a pointer.
    pub mouse_factor: f64,
    pub color: Color,
    pub image: Option<Rc<Image>>,
    pub solid: bool,
    /// The edge of the field that the paddle guards.
    pub side: Side,
    pub driver: Driver,
    pub skill: Skill,
    /// The bot's steering input, from -1 to 1.
    pub push: f64,
    /// The modifiers from the power-ups that apply to this paddle alone.
    pub modifiers: Modifiers,
    pub origin: Origin,
}

/// Who moves a paddle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Driver {
    /// A human player, numbered from 1.
    Player(u8),
    Bot,
    Script,
}

/// How well the bot plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    Novice,
    Average,
    Expert,
    #[default]
    Perfect,
}

impl Skill {
    pub const NAMES: [&str; 4] = ["novice", "average", "expert", "perfect"];

    pub fn named(name: &str) -> Self {
        let all = [Self::Novice, Self::Average, Self::Expert];
        all.into_iter().find(|skill| Self::NAMES[*skill as usize] == name).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Steering {
    /// Moves at a fraction of full speed, from -1 (left or up) to 1 (right or down).
    Push(f64),
    /// Moves toward a coordinate along the paddle's edge.
    Follow(f64),
}

impl Paddle {
    pub fn absent() -> Self {
        Self {
            present: false,
            position: Vec2::ZERO,
            previous: Vec2::ZERO,
            size: Vec2::ZERO,
            speed: 0.0,
            mouse_factor: 1.0,
            color: Color::white(),
            image: None,
            solid: true,
            side: Side::Bottom,
            driver: Driver::Player(1),
            skill: Skill::Perfect,
            push: 0.0,
            modifiers: Modifiers::default(),
            origin: Origin::Play,
        }
    }

    /// Returns the paddle's displacement in this tick, or zero if it teleported.
    pub fn glide(&self) -> Vec2 {
        let step = self.position - self.previous;
        if step.abs().max_element() <= MAX_SWEPT_MOVE { step } else { Vec2::ZERO }
    }

    /// Returns a point's offset from the paddle's centre, measured along the guarded edge.
    pub fn offset_of(&self, point: Vec2) -> f64 {
        (point - self.position)[self.side.along()]
    }

    /// Moves the paddle to another edge of the field. It keeps its distance from the edge and its relative position
    /// along it.
    pub fn turn_to(&mut self, side: Side, field: Vec2) {
        if side != self.side {
            let along = self.position[self.side.along()] / field[self.side.along()] * field[side.along()];
            let depth = self.side.beyond(self.position, field) + side.local(field).y.max(0.0);
            self.position = side.field(Vec2::new(along, depth));
            (self.size, self.side) = (side.field(self.side.local(self.size)).abs(), side);
        }
    }
}
