//! Declares the definitions that a script file can return: `Level`, `Game`, `Brick`, `Powerup`, `Rule` and `Sprite`.

use std::rc::Rc;

use super::fields::paddle::PLAYER;
use super::fields::powerup::PowerupTraits;
use super::fields::{brick, joint, sprite};
use super::hook::{ADJUST_DAMAGE, ADJUST_SCORE, BRICK_EVENTS, BUILD, EVENTS, LIFE, SCREENS, SPRITE_EVENTS};
use super::options::OPTION;
use super::settings::Setting;
use super::theme::THEME;
use super::touch::TOUCH_BUTTON;
use crate::pack::{AssetKind, Role};
use crate::sandbox::Held;
use crate::schema::{Field, Fields, NUMBER, Preset, Record, Ty, Val, fields, of};

fields! {
    /// The fields that give a definition state and timing. Bricks and sprites declare `state` among their own fields.
    pub struct Behavior {
        state: Option<Held> = of(Ty::Table, "The initial values of the table that the handlers receive as `self`."),
        interval: Option<f64> = of(Ty::Number(1e-3, 1e9), "The time between calls of `on_interval`, in seconds."),
        sequences: Val = of(
            Ty::Named(&Ty::List(&Ty::Step)),
            "Named lists of steps. A step is a number of seconds to wait, a function, a `WaitFor`, or the name of a sequence to jump to. The sequence `start` begins whenever `on_start` runs.",
        ),
    }

    pub struct LevelTraits {
        name: Option<Rc<str>> = of(Ty::Text, "The level's title.").derived("the file's name"),
        author: Option<Rc<str>> = of(Ty::Text, "The level's author."),
        map: Rc<str> = of(Ty::Map, "The brick layout, as rows of characters from `key`. `.` and space are empty cells."),
        bricks: Val = of(Ty::List(&LISTED_BRICK), "Freely placed bricks, which are added after the map and before `build`."),
        joints: Val = of(Ty::List(&LISTED_JOINT), "Joints between the entries of `bricks`."),
        data: Option<Held> = of(Ty::Table, "Custom data about this level, which scripts read as `game.level.data`."),
    }

    pub struct GameTraits {
        title: Rc<str> = of(Ty::Text, "The game's name.").or_preset(Preset::Text("Hotbrick")),
        id: Option<Rc<str>> = of(Ty::Text, "The name under which the game's scores, progress and saved data are stored, wherever the pack is located. A mod cannot set it."),
        lives: f64 = of(Ty::Integer(0, 1_000_000), "The number of lives at the start of a game.").or(3.0),
        players: f64 = of(PLAYER, "The initial value of `game.players`.").or(1.0),
        drop_kind: Option<Rc<str>> = of(Ty::Text, "The kind of sprite that `powerups.drop` adds."),
        touch: Val = of(Ty::List(&Ty::Record(&TOUCH_BUTTON)), "Buttons that are shown only to fingers. They replace the engine's own."),
        theme: Fields = of(Ty::Record(&THEME), "The look and the sounds of the engine's menus, cards and touch buttons."),
        hide: Val = of(Ty::List(&Ty::Choice(&["difficulty", "levels", "online", "scores"])), "The items to hide from the engine's menus. Without `\"scores\"`, no name is asked for."),
        screens: Val = of(Ty::List(&Ty::Text), "More screens for `on_screen`. `\"pause\"`, `\"choice\"`, `\"settings\"`, `\"scores\"` and `\"levels\"` replace the engine's, and any other name is a new screen."),
        options: Val = of(Ty::List(&Ty::Record(&OPTION)), "Up to 8 choices that a player makes before a game. Each combination has its own high scores."),
        rewind: Option<bool> = of(Ty::Bool, "Whether the players of an export may rewind. A designer always may.").derived("true, or false with `permadeath`"),
        icon: Option<Rc<str>> = of(Ty::Asset(AssetKind::Image), "A square picture in `assets/` for the window, the page and the program's file."),
        version: Option<Rc<str>> = of(Ty::Text, "The version that an exported program's file shows, such as `\"1.2.0\"`.").derived("\"1.0\""),
        description: Option<Rc<str>> = of(Ty::Text, "A sentence about the game, for the preview of a link to its page."),
        credits: Val = of(Ty::List(&Ty::Text), "The lines of the Credits page in Settings."),
        permadeath: bool = of(Ty::Bool, "If true, a lost game cannot be continued, Continue does not restore lost lives, and starting a new game asks before it replaces a saved one.").or_preset(Preset::Bool(false)),
        title_screen: bool =
            of(Ty::Bool, "If false, the title screen is skipped and play begins as soon as the window opens.").or_preset(Preset::Bool(true)),
    }

    pub struct RuleTraits {
        order: f64 = of(NUMBER, "The rule's position in the event order. Lower numbers receive events first, and ties go by name.").or(0.0),
        continues: bool = of(Ty::Bool, "Whether Continue restores the rule's state. The state may then hold only values that `game.saved` accepts.")
            .or_preset(Preset::Bool(false)),
    }

    pub struct Advice {
        left: bool = HELD,
        right: bool = HELD,
        up: bool = HELD,
        down: bool = HELD,
        fire: bool = HELD,
        mouse_x: Option<f64> = of(NUMBER, "The x position to move player 1's pointer to."),
        mouse_y: Option<f64> = of(NUMBER, "The y position to move player 1's pointer to."),
    }
}

const LISTED_BRICK: Ty = Ty::Record(&brick::NEW_BRICK);
const LISTED_JOINT: Ty = Ty::Record(&joint::LISTED_JOINT);
const HELD: Field = of(Ty::Bool, "Whether the bot holds this action down.");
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
