//! Declares the fields of a `Powerup` definition.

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
        label: Option<Rc<str>> = of(Ty::Text, "The symbol on the power-up's capsule.").derived("its name's first letter"),
        color: Color = of(Ty::Color, "The colour of the power-up's capsule.").or_preset(Preset::White),
        image: Option<Rc<Image>> = of(IMAGE, "An image drawn in place of the capsule."),
        weight: f64 = of(NOT_NEGATIVE, "The power-up's relative chance of being picked for a random drop.").or(1.0),
        bad: bool = of(Ty::Bool, "Whether the power-up is harmful to the player.").or_preset(OFF),
        duration: Option<f64> = of(
            Ty::Number(f64::MIN_POSITIVE, f64::INFINITY),
            "The power-up's duration in seconds, or `math.huge`. With neither this nor `lasts`, it starts and stops at once.",
        ),
        lasts: Option<Rc<str>> = of(Ty::Choice(&["life", "level", "game"]), "The power-up stops, at the latest, when the current life, level or game ends.")
            .derived("`\"life\"`, which a level's end stops too"),
        stack: Rc<str> = of(
            Ty::Choice(&["refresh", "extend", "stack"]),
            "What happens if the power-up is granted while active: its time restarts, its time is extended, or a second instance runs.",
        ).or_preset(Preset::Text("refresh")),
        data: Option<Held> = of(Ty::Table, "Custom data about the power-up, which other scripts read as `data` in its `PowerupInfo`."),
        modify: Fields = of(Ty::Record(&MODIFY), "The modifiers that apply while the power-up is active. They are removed automatically when it stops."),
    }

    struct Modify {
        paddle_width: f64 = of(SIZE_FACTOR, "Multiplies the paddle's width.").or(1.0),
        paddle_speed: f64 = of(SIGNED_FACTOR, "Multiplies the paddle's speed. A negative factor reverses the controls.").or(1.0),
        ball_speed: f64 = of(FACTOR, "Multiplies every ball's speed.").or(1.0),
        ball_radius: f64 = of(SIZE_FACTOR, "Multiplies every ball's radius.").or(1.0),
        damage: f64 = of(FACTOR, "Multiplies the damage that a ball deals.").or(1.0),
        score: f64 = of(SIGNED_FACTOR, "Multiplies the points that `game.add_score` adds.").or(1.0),
        pierce: bool = of(Ty::Bool, "Balls fly through breakable bricks, and hit each once.").or_preset(OFF),
        sticky: bool = of(Ty::Bool, "The paddle holds the balls that it catches.").or_preset(OFF),
        floor: bool = of(Ty::Bool, "Balls bounce off the bottom edge.").or_preset(OFF),
    }
}

static MODIFY: Record = Record { name: "hb.Modify", groups: &[Modify::FIELDS] };

impl PowerupTraits {
    /// Returns the duration in seconds, or `None` for an instant power-up, which starts and stops at once.
    pub fn seconds(&self) -> Option<f64> {
        self.duration.or(self.lasts.as_ref().map(|_| f64::INFINITY))
    }

    pub fn modifiers(&self) -> Modifiers {
        let Modify { paddle_width, paddle_speed, ball_speed, ball_radius, damage, score, pierce, sticky, floor } =
            Modify::of(&self.modify);
        Modifiers { paddle_width, paddle_speed, ball_speed, ball_radius, damage, score, pierce, sticky, floor }
    }

    /// Returns the power-up's label, which defaults to the first letter of `name` in upper case.
    pub fn label_for(&self, name: &str) -> Rc<str> {
        self.label
            .clone()
            .unwrap_or_else(|| name.chars().take(1).flat_map(char::to_uppercase).collect::<String>().into())
    }
}
