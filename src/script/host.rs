//! What the API's functions share. Borrows of it are short, and none is held while a script runs.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, VecDeque};
use std::rc::Rc;

use mlua::{FromLuaMulti, Function, IntoLuaMulti, Lua, Table, Value};

use super::definition::DEFINITIONS;
use super::dispatch::Listeners;
use super::load::Loading;
use super::output::{Cue, Drawing, Output};
use super::read::{Mistake, Reader};
use super::schema::{Effect, Ty, Val};
use super::{Event, Profile, Program, Sim};
use crate::problem::Problem;
use crate::world::{Object, Origin};

const MOST_CUES: usize = 2_000;
const MOST_WARNINGS: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Load,
    Build,
    Play,
    Draw,
}

pub(super) struct Host {
    pub sim: RefCell<Sim>,
    pub program: RefCell<Rc<Program>>,
    pub loading: RefCell<Option<Loading>>,
    pub phase: Cell<Phase>,
    /// Consequences that wait for the running handler to return.
    pub queue: RefCell<VecDeque<Event>>,
    /// Derived from the actors; `None` after they change.
    pub listeners: RefCell<Option<Rc<Listeners>>>,
    pub output: RefCell<Output>,
    pub drawings: RefCell<Vec<Drawing>>,
    /// The object whose `on_draw` is running.
    pub drawer: Cell<Option<Object>>,
    /// Whether a script has looked bricks up since this was last cleared.
    pub saw_bricks: Cell<bool>,
    pub outdated_timer: Cell<Option<u64>>,
    pub profile: RefCell<Option<Profile>>,
    warned: RefCell<BTreeSet<String>>,

    /// One userdata for each object that a script has seen. In Lua, so that snapshots cover it and mlua's
    /// references do not run out.
    pub handles: Table,
    /// The `state` of each object that has one.
    pub states: Table,
    /// The function of each pending `after`, by serial.
    pub timers: Table,
    /// What every file sees.
    pub globals: Table,
    /// The metatable with which each of the `DEFINITIONS`' constructors marks its result.
    pub markers: Vec<Table>,
    /// The engine's own Lua functions.
    pub helpers: Table,
}

impl Host {
    pub fn new(lua: &Lua, seed: u64) -> mlua::Result<Self> {
        Ok(Self {
            sim: RefCell::new(Sim::new(seed, lua.create_table()?)),
            program: RefCell::new(Rc::new(Program::empty())),
            loading: RefCell::default(),
            phase: Cell::new(Phase::Load),
            queue: RefCell::default(),
            listeners: RefCell::default(),
            output: RefCell::default(),
            drawings: RefCell::default(),
            drawer: Cell::default(),
            saw_bricks: Cell::default(),
            outdated_timer: Cell::default(),
            profile: RefCell::default(),
            warned: RefCell::default(),
            handles: lua.create_table()?,
            states: lua.create_table()?,
            timers: lua.create_table()?,
            globals: lua.create_table()?,
            markers: DEFINITIONS.iter().map(|_| lua.create_table()).collect::<Result<_, _>>()?,
            helpers: lua.create_table()?,
        })
    }

    pub fn program(&self) -> Rc<Program> {
        self.program.borrow().clone()
    }

    pub fn reader(&self) -> Rc<Reader> {
        self.loading
            .borrow()
            .as_ref()
            .map_or_else(|| self.program.borrow().reader.clone(), |loading| loading.reader.clone())
    }

    /// Checks a value against its declared type.
    #[inline]
    pub fn read(&self, ty: &Ty, value: Value) -> Result<Val, Mistake> {
        match (ty, &value) {
            (Ty::Number(low, high), Value::Number(number)) if (low..=high).contains(&number) => {
                Ok(Val::Number(*number))
            }
            _ => self.reader().read(ty, value),
        }
    }

    pub fn helper<R: FromLuaMulti>(&self, name: &str, args: impl IntoLuaMulti) -> mlua::Result<R> {
        self.helpers.raw_get::<Function>(name)?.call(args)
    }

    pub fn origin(&self) -> Origin {
        if self.phase.get() == Phase::Build { Origin::Build } else { Origin::Play }
    }

    /// Refuses what the present phase does not allow. `name` says what was tried.
    #[inline]
    pub fn allow(&self, effect: Effect, name: impl Fn() -> String) -> mlua::Result<()> {
        let reason = match (self.phase.get(), effect) {
            (Phase::Load, _) => {
                "cannot be used while the file loads, since there is no game yet; use it in a handler such as `on_start`"
            }
            (Phase::Draw, Effect::Changes) => {
                "changes the world, which `on_draw` and `on_screen` must not do; move it to `on_tick`"
            }
            (Phase::Play | Phase::Build, Effect::Draws) => "works only in `on_draw` and `on_screen`",
            _ => return Ok(()),
        };
        Err(mlua::Error::runtime(format!("`{}` {reason}", name())))
    }

    pub fn post(&self, event: Event) {
        self.queue.borrow_mut().push_back(event);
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

    /// Warns, once, at the line of the script that is running.
    pub fn warn_here(&self, lua: &Lua, message: &str) {
        if self.warned.borrow().contains(message) {
            return;
        }
        let mut frames = (1..20).map_while(|level| {
            lua.inspect_stack(level, |frame| (frame.source().short_src.map(String::from), frame.current_line()))
        });
        if let Some((file, line)) = frames.find_map(|(chunk, line)| Some((self.file_of_chunk(&chunk?)?, line))) {
            self.warn_once(file.problem(line.map(|line| line as u32), message));
        }
    }

    pub fn actors_changed(&self) {
        self.listeners.take();
    }
}
