//! What a file returns: a `Level`, `Game`, `Brick`, `Powerup`, `Rule` or `Sprite`, with its handlers.

use std::rc::Rc;
use std::sync::Arc;

use mlua::{Function, Table};

use super::api::{bricks, powerups, sprites};
use super::read::Reader;
use super::schema::{Field, Fields, NUMBER, Record, Ty, Val, field};
use super::settings::SETTINGS;
use crate::pack::{File, Role, lexer};
use crate::problem::Problem;

pub struct HandlerInfo {
    pub name: &'static str,
    /// After `self`, in LuaLS's notation.
    pub params: &'static str,
}

macro_rules! handlers {
    ($($group:ident { $($hook:ident $name:literal $params:literal $doc:literal,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Hook { $($($hook,)*)* }
        pub const HANDLERS: &[HandlerInfo] = &[$($(HandlerInfo { name: $name, params: $params },)*)*];
        $(static $group: &[Field] = &[$(field($name, Ty::Function, $doc),)*];)*
    };
}

handlers! {
    LIFE {
        Start "on_start" "" "A level and the rules start with each level, after its bricks exist. An object starts when it is added, a power-up when it is granted.",
        Stop "on_stop" "" "The level is over, the object has ended, or the power-up's time, life or level is up.",
        Tick "on_tick" "dt: number" "Every tick, before things move. `dt` is 1/120.",
        Interval "on_interval" "" "Every `interval` seconds.",
        Draw "on_draw" "" "Once a tick, to call `draw`. It cannot change the world.",
    }
    EVENTS {
        Key "on_key" "key: string, action: string?" "A key went down. `action` is what it is bound to, if anything.",
        LifeLost "on_life_lost" "" "`game.lose_life()` was called.",
        Launch "on_launch" "ball: hb.Ball" "A held ball was launched.",
        WallHit "on_wall_hit" "ball: hb.Ball, side: \"left\"|\"right\"|\"top\"|\"bottom\"" "A ball bounced off an edge of the field.",
        PaddleHit "on_paddle_hit" "ball: hb.Ball" "A ball bounced off the paddle, or stuck to it.",
        BrickHit "on_brick_hit" "brick: hb.Brick, ball: hb.Ball?" "A brick was hit, breakable or not. The damage is done. `ball` is nil if no ball did it.",
        BrickBreak "on_brick_break" "brick: hb.Brick, ball: hb.Ball?" "A brick broke. `ball` is nil if no ball did it.",
        BallLost "on_ball_lost" "ball: hb.Ball" "A ball left by the bottom edge. It is no longer counted.",
        Powerup "on_powerup" "name: string" "A power-up was granted.",
    }
    SCREENS {
        Screen "on_screen" "name: \"title\"|\"won\"|\"lost\", time: number" "Draws a screen in place of the host's, which shows if nothing is drawn. `time` is the seconds since it appeared. Fire starts or restarts.",
    }
    BRICK_EVENTS {
        Hit "on_hit" "ball: hb.Ball?" "This brick was hit. The damage is done. `ball` is nil if no ball did it.",
        Break "on_break" "ball: hb.Ball?" "This brick broke.",
    }
    SPRITE_EVENTS {
        Touch "on_touch" "other: hb.Object" "This sprite began to overlap the paddle, a ball, a brick or a sprite.",
    }
    BUILD {
        Build "build" "" "Adds bricks in code, after those of the map. `math.random` gives the same numbers each time that an edit runs it again.",
    }
}

static OWN_STATE: &[Field] =
    &[field("state", Ty::Table, "The defaults of its own data, which its handlers get as `self`.")];
static INTERVAL: &[Field] = &[field("interval", Ty::Number(1e-3, 1e9), "Seconds between calls of `on_interval`.")];
static LEVEL: &[Field] = &[
    field("name", Ty::Text, "Its title. The default is the file's name."),
    field("author", Ty::Text, "Who made it."),
    field("map", Ty::Map, "Rows of characters from `key`. `.` and space are empty."),
    field("data", Ty::Table, "Anything that the rules should know about this level, as `game.level.data`."),
];
static GAME: &[Field] = &[
    field("title", Ty::Text, "The game's name."),
    field("lives", Ty::Integer(0, 1_000_000), "Lives at the start."),
    field("title_screen", Ty::Bool, "With false, play begins as soon as the window opens."),
];
static RULE: &[Field] = &[field("order", NUMBER, "Rules hear an event by this, then by name. The default is 0.")];

pub struct Definition {
    pub role: Role,
    pub constructor: &'static str,
    pub doc: &'static str,
    pub record: Record,
}

pub static DEFINITIONS: [Definition; 6] = [
    Definition {
        role: Role::Level,
        constructor: "Level",
        doc: "A level, in `levels/NAME.lua`. Levels play in natural order of file name.",
        record: Record {
            name: "hb.LevelDef",
            groups: &[LEVEL, BUILD, SETTINGS, OWN_STATE, INTERVAL, LIFE, EVENTS, SCREENS],
        },
    },
    Definition {
        role: Role::Game,
        constructor: "Game",
        doc: "The settings of a whole game, in `scripts/game.lua`.",
        record: Record { name: "hb.GameDef", groups: &[GAME, SETTINGS] },
    },
    Definition {
        role: Role::Rule,
        constructor: "Rule",
        doc: "A rule of the game, in `scripts/rules/NAME.lua`. Its `state` lasts the whole game.",
        record: Record { name: "hb.RuleDef", groups: &[RULE, OWN_STATE, INTERVAL, LIFE, EVENTS, SCREENS] },
    },
    Definition {
        role: Role::Powerup,
        constructor: "Powerup",
        doc: "A power-up, in `scripts/powerups/NAME.lua`.",
        record: Record {
            name: "hb.PowerupDef",
            groups: &[powerups::TRAITS, powerups::WORKINGS, OWN_STATE, INTERVAL, LIFE, EVENTS],
        },
    },
    Definition {
        role: Role::Brick,
        constructor: "Brick",
        doc: "A kind of brick, in `scripts/bricks/NAME.lua`. In its handlers `self` is the brick.",
        record: Record { name: "hb.BrickDef", groups: &[bricks::TRAITS, INTERVAL, LIFE, BRICK_EVENTS] },
    },
    Definition {
        role: Role::Sprite,
        constructor: "Sprite",
        doc: "A kind of free-moving object, in `scripts/sprites/NAME.lua`. In its handlers `self` is the sprite.",
        record: Record { name: "hb.SpriteDef", groups: &[sprites::TRAITS, INTERVAL, LIFE, SPRITE_EVENTS] },
    },
];

impl Definition {
    pub fn of(role: Role) -> Option<&'static Self> {
        DEFINITIONS.iter().find(|definition| definition.role == role)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Handler {
    pub function: Function,
    /// How many arguments it can see. The others are not worth making.
    pub params: u8,
    pub line: Option<u32>,
}

#[derive(Debug)]
pub struct Def {
    pub name: Rc<str>,
    pub role: Role,
    pub file: Arc<File>,
    /// All but its handlers, `state` and `interval`.
    pub fields: Fields,
    pub interval: Option<f64>,
    pub(super) state: Option<Table>,
    pub(super) handlers: [Option<Handler>; HANDLERS.len()],
}

impl Def {
    pub(super) fn read(
        name: &str,
        definition: &Definition,
        file: &Arc<File>,
        table: &Table,
        reader: &Reader,
    ) -> Result<Self, Problem> {
        let role = definition.role;
        let mut fields = reader.record(&definition.record, table).map_err(|mistake| {
            problem_at(file, role, &mistake.path, 0, mistake.sentence(&format!("this {}", definition.constructor)))
        })?;
        let handlers = std::array::from_fn(|index| {
            let Val::Lua(mlua::Value::Function(function)) = fields.take(HANDLERS[index].name) else { return None };
            let info = function.info();
            let params = if info.is_vararg { u8::MAX } else { info.num_params };
            Some(Handler { function, params, line: info.line_defined.map(|line| line as u32) })
        });
        let (state, interval) = (fields.take("state").table().cloned(), fields.take("interval").as_number());
        let def = Self { name: name.into(), role, file: file.clone(), fields, interval, state, handlers };
        if def.has(Hook::Interval) && interval.is_none() {
            return Err(def.problem(&["on_interval"], "`on_interval` needs `interval`, the seconds between its calls"));
        }
        Ok(def)
    }

    pub fn has(&self, hook: Hook) -> bool {
        self.handlers[hook as usize].is_some()
    }

    /// Advice for a handler whose first parameter has the name of its second.
    pub(super) fn forgotten_self(&self, hook: Hook) -> Option<String> {
        let (info, line) = (&HANDLERS[hook as usize], self.handlers[hook as usize].as_ref()?.line?);
        let (second, text) = (info.params.split_once(':')?.0, self.file.text().ok()?);
        let words = [info.name, "=", "function", "(", second];
        let is_it = |tokens: &[lexer::Token]| {
            tokens[2].line == line && tokens.iter().zip(words).all(|(token, word)| token.is(word))
        };
        let advice =
            format!(". A handler's first parameter is `self`: write `{} = function(self, {second})`", info.name);
        lexer::code(text.as_bytes()).windows(words.len()).any(is_it).then_some(advice)
    }

    /// A problem at the line where a field is written.
    pub fn problem(&self, path: &[&str], message: impl Into<String>) -> Problem {
        self.problem_below(path, 0, message)
    }

    /// Likewise, but on a line of that field's long string, counted from 0.
    pub fn problem_below(&self, path: &[&str], lines: usize, message: impl Into<String>) -> Problem {
        let path: Vec<String> = path.iter().map(|name| (*name).to_owned()).collect();
        problem_at(&self.file, self.role, &path, lines, message.into())
    }
}

fn problem_at(file: &File, role: Role, path: &[String], lines: usize, message: String) -> Problem {
    let text = file.text().unwrap_or_default();
    let tokens = lexer::code(text.as_bytes());
    let constructor = Definition::of(role).map_or("", |definition| definition.constructor);
    let line = lexer::find_path(&tokens, constructor, path).map_or(1, |at| {
        // A field may name a local that holds its string.
        let is_named = |other: &usize| tokens[at].kind == lexer::Kind::Word && tokens[*other].text == tokens[at].text;
        let assigned =
            (0..at).filter(is_named).find_map(|other| tokens.get(other + 2).filter(|_| tokens[other + 1].is("=")));
        match [Some(&tokens[at]), assigned]
            .into_iter()
            .flatten()
            .find(|token| matches!(token.kind, lexer::Kind::Long(_)))
        {
            // Lua drops a line end that follows the opening bracket.
            Some(long) if path.last().is_some_and(|name| name == "map") => {
                long.line + lines as u32 + u32::from(long.inner().is_some_and(|inner| inner.starts_with(b"\n")))
            }
            _ => tokens[at].line,
        }
    });
    file.problem(Some(line), message)
}
