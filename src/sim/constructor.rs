//! What a file can return: a `Level`, `Game`, `Brick`, `Powerup`, `Rule` or `Sprite`.

use std::rc::Rc;

use super::fields::paddle::PLAYER;
use super::fields::powerup::PowerupTraits;
use super::fields::{brick, sprite};
use super::hook::{ADJUST_DAMAGE, ADJUST_SCORE, BRICK_EVENTS, BUILD, EVENTS, LIFE, SCREENS, SPRITE_EVENTS};
use super::settings::Setting;
use crate::pack::Role;
use crate::sandbox::Held;
use crate::schema::{Field, NUMBER, Preset, Record, Ty, Val, fields, of};

fields! {
    /// Of a brick or a sprite, `state` is among the object's own fields.
    pub struct Behavior {
        state: Option<Held> = of(Ty::Table, "The defaults of its own data, which its handlers get as `self`."),
        interval: Option<f64> = of(Ty::Number(1e-3, 1e9), "Seconds between calls of `on_interval`."),
        sequences: Val = of(
            Ty::Named(&Ty::List(&Ty::Step)),
            "Lists of steps by name. A step is seconds to wait, a function, a `WaitFor`, or the name of the sequence to go on with. `start` begins whenever `on_start` runs.",
        ),
    }

    pub struct LevelTraits {
        name: Option<Rc<str>> = of(Ty::Text, "Its title.").derived("the file's name"),
        author: Option<Rc<str>> = of(Ty::Text, "Who made it."),
        map: Rc<str> = of(Ty::Map, "Rows of characters from `key`. `.` and space are empty."),
        bricks: Val = of(Ty::List(&LISTED_BRICK), "Bricks that lie freely, added after the map and before `build`."),
        data: Option<Held> = of(Ty::Table, "Anything that the rules should know about this level, as `game.level.data`."),
    }

    pub struct GameTraits {
        title: Rc<str> = of(Ty::Text, "The game's name.").or_preset(Preset::Text("Hotbrick")),
        id: Option<Rc<str>> = of(Ty::Text, "Names its scores, progress and saved data, wherever the pack lies. A mod cannot set it."),
        lives: f64 = of(Ty::Integer(0, 1_000_000), "Lives at the start.").or(3.0),
        players: f64 = of(PLAYER, "What `game.players` starts as.").or(1.0),
        drop_kind: Option<Rc<str>> = of(Ty::Text, "The kind of sprite that `powerups.drop` adds."),
        hide: Val = of(Ty::List(&Ty::Choice(&["difficulty", "levels"])), "Items to leave out of the title's menu."),
        permadeath: bool = of(Ty::Bool, "With true, a game that is lost cannot be continued, Continue brings no lost life back, and a new game asks before it replaces one.").or_preset(Preset::Bool(false)),
        title_screen: bool =
            of(Ty::Bool, "With false, play begins as soon as the window opens.").or_preset(Preset::Bool(true)),
    }

    pub struct RuleTraits {
        order: f64 = of(NUMBER, "Rules hear an event by this, then by name.").or(0.0),
        continues: bool = of(Ty::Bool, "Whether Continue brings its state back. That must be fit for `game.saved`.")
            .or_preset(Preset::Bool(false)),
    }

    pub struct Advice {
        left: bool = HELD,
        right: bool = HELD,
        up: bool = HELD,
        down: bool = HELD,
        fire: bool = HELD,
        mouse_x: Option<f64> = of(NUMBER, "Where player 1's pointer should be."),
        mouse_y: Option<f64> = of(NUMBER, "Where player 1's pointer should be."),
    }
}

const LISTED_BRICK: Ty = Ty::Record(&brick::NEW_BRICK);
const HELD: Field = of(Ty::Bool, "Whether to hold this action.");
pub const ADVICE: Record = Record { name: "hb.Advice", groups: &[Advice::FIELDS] };

const TIMING: &[Field] = Behavior::FIELDS.split_at(1).1;

pub struct Constructor {
    pub role: Role,
    pub name: &'static str,
    pub doc: &'static str,
    pub record: Record,
}

pub static CONSTRUCTORS: [Constructor; 6] = [
    Constructor {
        role: Role::Level,
        name: "Level",
        doc: "A level, in `levels/NAME.lua`. Levels play in natural order of file name.",
        record: Record {
            name: "hb.LevelDef",
            groups: &[
                LevelTraits::FIELDS,
                BUILD,
                Setting::FIELDS,
                Behavior::FIELDS,
                LIFE,
                EVENTS,
                ADJUST_SCORE,
                ADJUST_DAMAGE,
                SCREENS,
            ],
        },
    },
    Constructor {
        role: Role::Game,
        name: "Game",
        doc: "The settings of a whole game, in `scripts/game.lua`.",
        record: Record { name: "hb.GameDef", groups: &[GameTraits::FIELDS, Setting::FIELDS] },
    },
    Constructor {
        role: Role::Rule,
        name: "Rule",
        doc: "A rule of the game, in `scripts/rules/NAME.lua`. Its `state` lasts the whole game.",
        record: Record {
            name: "hb.RuleDef",
            groups: &[RuleTraits::FIELDS, Behavior::FIELDS, LIFE, EVENTS, ADJUST_SCORE, ADJUST_DAMAGE, SCREENS],
        },
    },
    Constructor {
        role: Role::Powerup,
        name: "Powerup",
        doc: "A power-up, in `scripts/powerups/NAME.lua`.",
        record: Record {
            name: "hb.PowerupDef",
            groups: &[PowerupTraits::FIELDS, Behavior::FIELDS, LIFE, EVENTS, ADJUST_SCORE, ADJUST_DAMAGE],
        },
    },
    Constructor {
        role: Role::Brick,
        name: "Brick",
        doc: "A kind of brick, in `scripts/bricks/NAME.lua`. In its handlers `self` is the brick.",
        record: Record { name: "hb.BrickDef", groups: &[brick::TRAITS, TIMING, LIFE, BRICK_EVENTS, ADJUST_DAMAGE] },
    },
    Constructor {
        role: Role::Sprite,
        name: "Sprite",
        doc: "A kind of free-moving object, in `scripts/sprites/NAME.lua`. In its handlers `self` is the sprite.",
        record: Record { name: "hb.SpriteDef", groups: &[sprite::TRAITS, TIMING, LIFE, SPRITE_EVENTS] },
    },
];

impl Constructor {
    pub fn of(role: Role) -> Option<&'static Self> {
        CONSTRUCTORS.iter().find(|constructor| constructor.role == role)
    }
}
