//! The fields of a `Powerup`.

use std::rc::Rc;

use super::look::IMAGE;
use crate::sandbox::Held;
use crate::schema::{Fields, NOT_NEGATIVE, Preset, Record, Ty, fields, of};
use crate::world::{Color, Image, Modifiers};

const FACTOR: Ty = Ty::Number(0.0, 1e6);
const SIZE_FACTOR: Ty = Ty::Number(1e-6, 1e6);
const SIGNED_FACTOR: Ty = Ty::Number(-1e6, 1e6);
const OFF: Preset = Preset::Bool(false);

fields! {
    pub struct PowerupTraits {
        label: Option<Rc<str>> = of(Ty::Text, "The symbol on its capsule.").derived("its name's first letter"),
        color: Color = of(Ty::Color, "Its capsule's colour.").or_preset(Preset::White),
        image: Option<Rc<Image>> = of(IMAGE, "Drawn in place of its capsule."),
        weight: f64 = of(NOT_NEGATIVE, "Its share of the random drops.").or(1.0),
        bad: bool = of(Ty::Bool, "Whether a player would rather miss it.").or_preset(OFF),
        duration: Option<f64> = of(
            Ty::Number(f64::MIN_POSITIVE, f64::INFINITY),
            "Seconds that it lasts, or `math.huge`. With neither this nor `lasts`, it starts and stops at once.",
        ),
        lasts: Option<Rc<str>> = of(Ty::Choice(&["life", "level", "game"]), "What ends it at the latest.")
            .derived("`\"life\"`, which a level's end stops too"),
        stack: Rc<str> = of(
            Ty::Choice(&["refresh", "extend", "stack"]),
            "What granting it again does: restart its time, add to its time, or run a second one.",
        ).or_preset(Preset::Text("refresh")),
        data: Option<Held> = of(Ty::Table, "Anything that other scripts should know about it, as `data` in its `PowerupInfo`."),
        modify: Fields = of(Ty::Record(&MODIFY), "What it changes while it runs. Nothing needs undoing."),
    }

    struct Modify {
        paddle_width: f64 = of(SIZE_FACTOR, "Multiplies the paddle's width.").or(1.0),
        paddle_speed: f64 = of(SIGNED_FACTOR, "Multiplies the paddle's speed. Below 0 the controls are reversed.").or(1.0),
        ball_speed: f64 = of(FACTOR, "Multiplies every ball's speed.").or(1.0),
        ball_radius: f64 = of(SIZE_FACTOR, "Multiplies every ball's radius.").or(1.0),
        damage: f64 = of(FACTOR, "Multiplies the hit points that a ball takes.").or(1.0),
        score: f64 = of(SIGNED_FACTOR, "Multiplies what `game.add_score` adds.").or(1.0),
        pierce: bool = of(Ty::Bool, "Balls fly through breakable bricks, and hit each once.").or_preset(OFF),
        sticky: bool = of(Ty::Bool, "The paddle holds the balls that it catches.").or_preset(OFF),
        floor: bool = of(Ty::Bool, "The bottom edge bounces.").or_preset(OFF),
    }
}

static MODIFY: Record = Record { name: "hb.Modify", groups: &[Modify::FIELDS] };

impl PowerupTraits {
    /// `None` for one that starts and stops at once.
    pub fn seconds(&self) -> Option<f64> {
        self.duration.or(self.lasts.as_ref().map(|_| f64::INFINITY))
    }

    pub fn modifiers(&self) -> Modifiers {
        let Modify { paddle_width, paddle_speed, ball_speed, ball_radius, damage, score, pierce, sticky, floor } =
            Modify::of(&self.modify);
        Modifiers { paddle_width, paddle_speed, ball_speed, ball_radius, damage, score, pierce, sticky, floor }
    }

    /// The label of the power-up with this name.
    pub fn label_for(&self, name: &str) -> Rc<str> {
        self.label
            .clone()
            .unwrap_or_else(|| name.chars().take(1).flat_map(char::to_uppercase).collect::<String>().into())
    }
}
