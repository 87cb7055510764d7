//! Defines `Bridge`, the state that the API's functions share. Borrows of it are short, and none is held while a script
//! runs.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

use mlua::{Lua, Table, Value};

use super::listeners::Listeners;
use super::mistake::ValidationError;
use super::objects::ObjectTables;
use super::read::Reader;
use super::screen::ScreenFrame;
use super::units::{Loading, Scripts, chunk_name};
use crate::output::{Cue, Drawing, Output};
use crate::pack::File;
use crate::problem::Problem;
use crate::sandbox::{Helpers, Sandbox};
use crate::schema::{Effect, Fields, Ty, Val};
use crate::sim::fields::object::STATE;
use crate::sim::{Actor, CONSTRUCTORS, Def, Sim};
use crate::world::{Object, Origin};

const MOST_CUES: usize = 2_000;
const MOST_WARNINGS: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Load,
    Build,
    Play,
    Adjust,
    /// A watch expression, such as that of the console's `why`, is being evaluated.
    Watch,
    Draw,
}

pub struct Bridge {
    pub sim: Rc<RefCell<Sim>>,
    pub scripts: RefCell<Rc<Scripts>>,
    pub loading: RefCell<Option<Loading>>,
    pub phase: Cell<Phase>,
    pub output: RefCell<Output>,
    pub drawings: RefCell<Vec<Drawing>>,
    /// The number of this tick's drawings that were not kept, or `None` in a game that somebody may see.
    pub unseen_drawings: Cell<Option<usize>>,
    /// The screen that is being drawn, while `on_screen` runs.
    pub screen: RefCell<Option<ScreenFrame>>,
    /// The object whose `on_draw` is running.
    pub drawing_object: Cell<Option<Object>>,
    /// The power-up that is starting or stopping, and so may not be among the active ones.
    pub transitioning_powerup: RefCell<Option<Actor>>,
    /// Whether a script has looked bricks up since this was last cleared.
    pub saw_bricks: Cell<bool>,
    warned: RefCell<BTreeSet<String>>,
    pub objects: ObjectTables,
    /// The function of each pending `after`, by serial.
    pub timers: Table,
    /// The `on_pick` of each open choice, by serial.
    pub picks: Table,
    /// The tables that tweens animate. It maps each id to its table, each table to its id, and 0 to the last id.
    pub tweened: Table,
    /// The cached listeners, with the `actors_version` at which they were gathered.
    pub known_listeners: RefCell<Option<(u64, Rc<Listeners>)>>,
    /// The globals that every file sees.
    pub globals: Table,
    /// For each of `CONSTRUCTORS`, the metatable with which it marks its result.
    pub markers: Vec<Table>,
    pub helpers: Helpers,
}

impl Bridge {
    pub fn new(sandbox: &Sandbox, sim: Rc<RefCell<Sim>>) -> mlua::Result<Self> {
        let lua = &sandbox.lua;
        Ok(Self {
            sim,
            scripts: RefCell::default(),
            loading: RefCell::default(),
            phase: Cell::new(Phase::Load),
            output: RefCell::default(),
            drawings: RefCell::default(),
            unseen_drawings: Cell::default(),
            screen: RefCell::default(),
            drawing_object: Cell::default(),
            transitioning_powerup: RefCell::default(),
            saw_bricks: Cell::default(),
            warned: RefCell::default(),
            objects: ObjectTables { handles: lua.create_table()?, states: lua.create_table()? },
            timers: lua.create_table()?,
            picks: lua.create_table()?,
            tweened: lua.create_table()?,
            known_listeners: RefCell::default(),
            globals: sandbox.globals.clone(),
            markers: CONSTRUCTORS.iter().map(|_| lua.create_table()).collect::<Result<_, _>>()?,
            helpers: sandbox.helpers.clone(),
        })
    }

    pub fn scripts(&self) -> Rc<Scripts> {
        self.scripts.borrow().clone()
    }

    #[inline(always)]
    pub fn listeners(&self) -> Rc<Listeners> {
        let version = self.sim.borrow().actors_version;
        let known =
            self.known_listeners.borrow().as_ref().filter(|known| known.0 == version).map(|known| known.1.clone());
        known.unwrap_or_else(|| self.gather_listeners())
    }

    #[cold]
    fn gather_listeners(&self) -> Rc<Listeners> {
        let sim = self.sim.borrow();
        self.known_listeners.borrow_mut().insert((sim.actors_version, Rc::new(Listeners::gather(&sim)))).1.clone()
    }

    pub fn in_phase<R>(&self, phase: Phase, work: impl FnOnce() -> R) -> R {
        let before = self.phase.replace(phase);
        let result = work();
        self.phase.set(before);
        result
    }

    /// Returns the reader of the load in progress, or else the reader of the active scripts.
    pub fn reader(&self) -> Rc<Reader> {
        self.with_loading(|loading| loading.reader.clone()).unwrap_or_else(|| self.scripts.borrow().reader.clone())
    }

    pub fn with_loading<R>(&self, work: impl FnOnce(&mut Loading) -> R) -> Option<R> {
        self.loading.borrow_mut().as_mut().map(work)
    }

    pub fn file_of_chunk(&self, chunk: &str) -> Option<Arc<File>> {
        let (reader, scripts) = (self.reader(), self.scripts());
        let retired = scripts.retired.iter().map(|(key, unit)| (key, &unit.file));
        reader
            .sources
            .files
            .iter()
            .chain(retired)
            .find(|(key, _)| chunk_name(key) == chunk)
            .map(|(_, file)| file.clone())
    }

    /// Creates an actor with a fresh copy of its definition's `state`.
    pub fn new_actor(&self, lua: &Lua, def: &Rc<Def>) -> mlua::Result<Actor> {
        let data: Table =
            def.state.as_ref().map_or_else(|| lua.create_table(), |state| self.helpers.call("copy", state))?;
        Ok(self.sim.borrow_mut().new_actor(def, data.into()))
    }

    /// Sets a new object's `state` to its kind's defaults, overlaid with the `state` in `own`. Values from a map are
    /// copied, and values from a script are shared.
    pub fn give_state(&self, object: Object, own: &Fields, origin: Origin) -> mlua::Result<()> {
        let (defaults, own) =
            (self.sim.borrow().kind_of(object).and_then(|kind| kind.state.clone()), own.get(STATE.name).held());
        if defaults.is_none() && own.is_none() {
            return Ok(());
        }
        let state: Table = self.helpers.call("new_state", (defaults.as_ref(), own, origin == Origin::Map))?;
        self.objects.set_state(object, Some(&state.into()))
    }

    /// Checks a value against its declared type.
    #[inline]
    pub fn read(&self, ty: &Ty, value: Value) -> Result<Val, ValidationError> {
        match (ty, &value) {
            (Ty::Number(low, high), Value::Number(number)) if (low..=high).contains(&number) => {
                Ok(Val::Number(*number))
            }
            _ => self.reader().read(ty, value),
        }
    }

    pub fn origin(&self) -> Origin {
        if self.phase.get() == Phase::Build { Origin::Build } else { Origin::Play }
    }

    /// Fails if the current phase does not allow `effect`. `name` gives the API item's name for the error message.
    #[inline]
    pub fn allow(&self, effect: Effect, name: impl Fn() -> String) -> mlua::Result<()> {
        let reason = match (self.phase.get(), effect) {
            (Phase::Load, _) => {
                "cannot be used while the file loads, since there is no game yet; use it in a handler such as `on_start`"
            }
            (Phase::Draw, Effect::Changes) => {
                "changes the world, which `on_draw` and `on_screen` must not do; move it to `on_tick`"
            }
            (Phase::Adjust, Effect::Changes) => {
                "changes the world, which `adjust_score` and `adjust_damage` must not do; move it to a handler such as `on_brick_hit`"
            }
            (Phase::Watch, Effect::Changes) => "changes the world, which a watched expression must not do",
            (Phase::Play | Phase::Build | Phase::Adjust | Phase::Watch, Effect::Draws) => {
                "works only in `on_draw` and `on_screen`"
            }
            (_, Effect::Screens) if self.screen.borrow().is_none() => "works only in `on_screen`",
            _ => return Ok(()),
        };
        Err(mlua::Error::runtime(format!("`{}` {reason}", name())))
    }

    pub fn cue(&self, cue: Cue) {
        let cues = &mut self.output.borrow_mut().cues;
        if cues.len() < MOST_CUES {
            cues.push(cue);
        }
    }

    pub fn warn_once(&self, warning: Problem) {
        let warned = &mut *self.warned.borrow_mut();
        if warned.len() < MOST_WARNINGS && warned.insert(warning.message.clone()) {
            self.output.borrow_mut().warnings.push(warning);
        }
    }

    /// Reports a warning at the running script's current line. Each message is reported only once.
    pub fn warn_here(&self, lua: &Lua, message: &str) {
        if !self.warned.borrow().contains(message)
            && let Some(warning) = self.problem_here(lua, message)
        {
            self.warn_once(warning);
        }
    }

    fn problem_here(&self, lua: &Lua, message: &str) -> Option<Problem> {
        let mut frames = (1..20).map_while(|level| {
            lua.inspect_stack(level, |frame| (frame.source().short_src.map(String::from), frame.current_line()))
        });
        let (file, line) = frames.find_map(|(chunk, line)| Some((self.file_of_chunk(&chunk?)?, line)))?;
        Some(file.problem(line.map(|line| line as u32), message))
    }
}
