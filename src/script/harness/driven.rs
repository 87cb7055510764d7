//! Implements the tests' `start` function and the game object that it returns.

use std::rc::Rc;

use mlua::{Error, Lua, MetaMethod, UserData, UserDataFields, UserDataMethods, Value};

use crate::pack::Sources;
use crate::problem::Problem;
use crate::sandbox::{Held, Helpers, watchdog};
use crate::schema::{Preset, Record, Ty, Val, fields, of};
use crate::script::bridge::Reader;
use crate::script::bridge::screen::Gesture;
use crate::script::json::{from_json, to_json};
use crate::world::Skill;

const OPTIONS: Ty = Ty::OrNil(&Ty::Record(&START));
const WHOLE: Ty = Ty::Integer(0, 1 << 53);

fields! {
    pub struct StartOptions {
        pack: Option<Rc<str>> = of(Ty::Text, "A folder inside this pack's, to play in its place."),
        mods: Val = of(Ty::List(&Ty::Text), "Folders inside this pack's, to lay over it."),
        files: Val = of(Ty::Named(&Ty::Map), "Scripts by path, laid over it. A level among them replaces all its levels."),
        level: Option<Rc<str>> = of(Ty::Text, "The level to begin at, as a number or a name.").derived("the first"),
        seed: f64 = of(WHOLE, "Seeds the random numbers.").or(1.0),
        bot: bool = of(Ty::Bool, "Lets the bot play."),
        skill: Rc<str> = of(Ty::Choice(&Skill::NAMES), "How well the bot plays.").or_preset(Preset::Text("perfect")),
        difficulty: Rc<str> = of(Ty::Choice(&["easy", "normal", "hard"]), "The value of `game.difficulty`.").or_preset(Preset::Text("normal")),
        high_score: f64 = of(WHOLE, "The value of `game.high_score`.").or(0.0),
        saved: Option<Held> = of(Ty::Table, "What `game.saved` begins as."),
        date: Option<Rc<str>> = of(Ty::Text, "The value of `game.date`."),
        options: Val = of(Ty::Named(&Ty::Scalar), "Values of the game's `options`."),
        language: Rc<str> = of(Ty::Text, "The code of the language in which the game's texts are returned.").or_preset(Preset::Text("en")),
    }
}

pub static START: Record = Record { name: "hb.Start", groups: &[StartOptions::FIELDS] };

/// Makes the games that tests ask for.
pub trait Testbed {
    fn start(&self, options: &StartOptions, saved: serde_json::Value) -> Result<Box<dyn TestGame>, Problem>;
    /// Fails once the current test has exceeded its time limit.
    fn check_time(&self) -> Result<(), Problem>;
}

pub trait TestGame {
    /// Runs one tick, and returns whether the game is still running.
    fn tick(&mut self) -> Result<bool, Problem>;
    fn input(&mut self, line: &str) -> Result<(), Problem>;
    fn evaluate(&mut self, code: &str) -> Result<String, Problem>;
    /// Returns the text that `on_draw` has drawn.
    fn texts(&self) -> String;
    /// Opens a screen, or stays on the open one, and returns its text.
    fn screen(&mut self, name: Option<&str>) -> Result<String, Problem>;
    /// Works a control of the open screen, which is named by its text or by its number.
    fn operate(&mut self, control: &Val, gesture: Gesture) -> Result<(), Problem>;
    fn open_screen(&self) -> Option<String>;
    /// Returns the sounds that loop, by their ids.
    fn loops(&self) -> serde_json::Value;
    fn take_sounds(&mut self) -> usize;
    fn choice(&self) -> serde_json::Value;
    /// Starts another game from this one's continue state, as the Continue menu item would.
    fn continued(&mut self) -> Result<Box<dyn TestGame>, Problem>;
    /// Returns whether music is playing, and the length of its last fade in seconds.
    fn music(&self) -> (bool, f64);
}

struct GameHandle {
    game: Box<dyn TestGame>,
    testbed: Rc<dyn Testbed>,
    helpers: Helpers,
}

/// Runs `work` with the test's watchdog paused, because a game has its own time limits.
fn outside<R>(testbed: &dyn Testbed, work: impl FnOnce() -> Result<R, Problem>) -> mlua::Result<R> {
    testbed.check_time().and_then(|()| watchdog::set_aside(work)).map_err(Error::external)
}

impl GameHandle {
    fn drive<R>(&mut self, work: impl FnOnce(&mut dyn TestGame) -> Result<R, Problem>) -> mlua::Result<R> {
        outside(&*self.testbed, || work(&mut *self.game))
    }

    fn operate(&mut self, control: Value, gesture: Gesture) -> mlua::Result<()> {
        let control = Reader::new(Sources::default()).read(&Ty::Scalar, control);
        let control = control.map_err(|mistake| Error::runtime(mistake.sentence("the control")))?;
        self.drive(|game| game.operate(&control, gesture))
    }

    /// Parses the console's output back into a Lua value. An object stays a string.
    fn value_of(&self, lua: &Lua, text: String) -> mlua::Result<Value> {
        let names = lua.create_table_from([("inf", f64::INFINITY), ("nan", f64::NAN)])?;
        let value = self.helpers.compile(&format!("return {text}"), "console", &names).and_then(|chunk| chunk.call(()));
        value.or_else(|_| lua.pack(text))
    }
}

impl UserData for GameHandle {
    fn add_fields<F: UserDataFields<Self>>(fields: &mut F) {
        fields.add_meta_field(MetaMethod::Type, "game");
    }

    fn add_methods<M: UserDataMethods<Self>>(methods: &mut M) {
        methods.add_meta_method(MetaMethod::ToString, |_, _, ()| Ok("game"));
        methods.add_method_mut("run", |_, this, ticks: f64| {
            for _ in 0..ticks.round() as u64 {
                if !this.drive(|game| game.tick())? {
                    break;
                }
            }
            Ok(())
        });
        methods.add_method_mut("input", |_, this, line: String| this.drive(|game| game.input(&line)));
        methods.add_method_mut("eval", |lua, this, code: String| {
            this.drive(|game| game.evaluate(&code)).and_then(|text| this.value_of(lua, text))
        });
        methods.add_method("texts", |_, this, ()| Ok(this.game.texts()));
        methods
            .add_method_mut("screen", |_, this, name: Option<String>| this.drive(|game| game.screen(name.as_deref())));
        methods.add_method_mut("press", |_, this, control: Value| this.operate(control, Gesture::Press));
        methods.add_method_mut("slide", |_, this, (control, to): (Value, f64)| {
            this.operate(control, Gesture::Slide(to.max(0.0)))
        });
        methods.add_method("showing", |_, this, ()| Ok(this.game.open_screen()));
        methods.add_method("loops", |lua, this, ()| from_json(lua, &this.game.loops()));
        methods.add_method("choice", |lua, this, ()| from_json(lua, &this.game.choice()));
        methods.add_method_mut("continue", |lua, this, ()| {
            lua.gc_collect()?;
            Ok(Self {
                game: this.drive(|game| game.continued())?,
                testbed: this.testbed.clone(),
                helpers: this.helpers.clone(),
            })
        });
        methods.add_method_mut("sounds", |_, this, ()| Ok(this.game.take_sounds()));
        methods.add_method("music", |_, this, ()| Ok(this.game.music()));
    }
}

pub fn start(lua: &Lua, testbed: Rc<dyn Testbed>, helpers: Helpers) -> mlua::Result<mlua::Function> {
    let reader = Reader::new(Sources::default());
    lua.create_function(move |lua, options: Value| {
        let options = reader.read(&OPTIONS, options);
        let options =
            StartOptions::of(options.map_err(|mistake| Error::runtime(mistake.sentence("`start`")))?.record());
        let saved = options.saved.as_ref().map_or(Ok(Default::default()), |saved| to_json(saved.value()));
        let saved = saved.map_err(|unfit| Error::runtime(unfit.sentence("saved")))?;
        // Lua's collector cannot see how much memory an earlier game holds.
        lua.gc_collect()?;
        let game = outside(&*testbed, || testbed.start(&options, saved))?;
        Ok(GameHandle { game, testbed: testbed.clone(), helpers: helpers.clone() })
    })
}
