//! Watches an expression's value, and finds the lines that change it.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use mlua::debug::{Debug, DebugEvent};
use mlua::{Error, Function, HookTriggers, Lua, LuaString, Table, Value, VmState};

use super::bridge::{Bridge, Phase};
use super::explain::explain;
use super::file_locals::console_env;
use super::vm::Vm;
use crate::pack::File;
use crate::problem::Problem;
use crate::sandbox::watchdog;
use crate::world::Object;

/// The time limit of a trace. A tick takes far longer when the expression is evaluated after each line.
const LONGEST_TRACE: Duration = Duration::from_secs(10);
const MOST_FRAMES: usize = 6;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reading {
    /// The value at full precision, for comparisons.
    exact: String,
    pub shown: String,
    pub is_true: bool,
}

/// A value that the expression took. If a script caused that, it comes with the `FILE:LINE` that did, and then with
/// those of its callers.
pub type Change = (Reading, Vec<String>);
/// The chunk and the line of each of a pack's functions on the stack, innermost first.
type Stack = Vec<(String, usize)>;

#[derive(Clone)]
pub struct Watch {
    function: Function,
    /// A copy of the console's globals, so that its variables stay defined in earlier ticks too.
    globals: Table,
}

impl Watch {
    fn try_read(&self, bridge: &Bridge) -> mlua::Result<Reading> {
        self.globals.raw_set("level", &bridge.sim.borrow().stage.actor.data)?;
        let saved_rng = bridge.sim.borrow().rng.clone();
        let value = bridge.in_phase(Phase::Watch, || self.function.call::<Value>(()));
        bridge.sim.borrow_mut().roll(|rng| *rng = saved_rng);
        let (exact, shown): (LuaString, LuaString) = bridge.helpers.call("reading", &value.clone()?)?;
        let is_true = !matches!(value?, Value::Nil | Value::Boolean(false));
        Ok(Reading { exact: exact.to_string_lossy(), shown: shown.to_string_lossy(), is_true })
    }

    /// Evaluates the expression. An error, such as a ball that does not exist yet, reads as nil.
    fn read(&self, bridge: &Bridge) -> Reading {
        self.try_read(bridge).unwrap_or_else(|_| Reading { exact: "nil".into(), shown: "nil".into(), is_true: false })
    }
}

struct Tracer {
    last: Reading,
    /// The chunk and the line that ran since the last reading, or `None` while engine code runs.
    place: Stack,
    changes: Vec<(Reading, Stack)>,
}

/// Returns a stack frame's chunk and line, if the frame is in one of the pack's own files.
fn place_of(frame: &Debug) -> Option<(String, usize)> {
    let chunk = frame
        .source()
        .short_src
        .filter(|chunk| ["levels/", "scripts/", "file "].iter().any(|it| chunk.starts_with(it)));
    Some((chunk?.into(), frame.current_line()?))
}

impl Tracer {
    fn look(&mut self, now: Reading, next_place: Stack) {
        let place = std::mem::replace(&mut self.place, next_place);
        if now != self.last {
            self.last = now.clone();
            self.changes.push((now, place));
        }
    }
}

fn stack_from(lua: &Lua, first_level: usize) -> Stack {
    (first_level..20).map_while(|level| lua.inspect_stack(level, place_of)).flatten().take(MOST_FRAMES).collect()
}

impl Vm {
    /// Compiles a watch expression. The expression refers to `subject` by the name of its type, such as `ball`.
    pub fn watch(&self, expression: &str, subject: Option<Object>) -> Result<Watch, Problem> {
        let make = || {
            let globals = console_env(self.lua(), &self.bridge)?;
            self.console.for_each(|name: Value, value: Value| globals.raw_set(name, value))?;
            globals.raw_set("rules", Value::Nil)?;
            if let Some(object) = subject {
                globals.raw_set(object.type_name(), self.bridge.handle(self.lua(), object)?)?;
            }
            Ok(Watch {
                function: self.bridge.helpers.compile(&format!("return {expression}"), "console", &globals)?,
                globals,
            })
        };
        self.watched(|| make().map_err(|error| self.console_problem(&error, expression)))
    }

    fn console_problem(&self, error: &Error, line: &str) -> Problem {
        explain(&self.bridge, error, &File::new("console".into(), None, Ok(line.to_owned().into()), false), None)
    }

    /// Evaluates a watch expression. It fails only if the expression exceeds the time limit.
    pub fn read(&self, watch: &Watch) -> Result<Reading, Problem> {
        self.watched(|| Some(watch.read(&self.bridge)).filter(|_| !watchdog::expired()))
            .map_or_else(|| self.read_strictly(watch), Ok)
    }

    pub fn read_strictly(&self, watch: &Watch) -> Result<Reading, Problem> {
        self.watched(|| watch.try_read(&self.bridge).map_err(|error| self.console_problem(&error, "")))
    }

    /// Returns a closure that runs some work on this game and records each change of the watched value.
    pub fn tracer<R, W: FnOnce() -> R>(&self, watch: &Watch) -> impl FnOnce(W) -> (R, Vec<Change>) + use<R, W> {
        let (lua, bridge, watch) = (self.lua().clone(), self.bridge.clone(), watch.clone());
        move |work| {
            watchdog::watch(&lua, LONGEST_TRACE, || {
                let tracer =
                    Rc::new(RefCell::new(Tracer { last: watch.read(&bridge), place: Vec::new(), changes: Vec::new() }));
                let hooked = (tracer.clone(), bridge.clone(), watch.clone());
                _ = lua.set_hook(HookTriggers::EVERY_LINE | HookTriggers::ON_RETURNS, move |lua, frame| {
                    let (tracer, bridge, watch) = &hooked;
                    if watchdog::expired() {
                        return Err(Error::runtime("out of time"));
                    } else if place_of(frame).is_some() {
                        let next = stack_from(lua, usize::from(frame.event() != DebugEvent::Line));
                        tracer.borrow_mut().look(watch.read(bridge), next);
                    }
                    Ok(VmState::Continue)
                });
                let result = work();
                lua.remove_hook();
                let mut tracer = tracer.borrow_mut();
                tracer.place.clear();
                tracer.look(watch.read(&bridge), Vec::new());
                let named =
                    |(chunk, line): (String, usize)| Some(format!("{}:{line}", bridge.file_of_chunk(&chunk)?.shown));
                (
                    result,
                    tracer
                        .changes
                        .drain(..)
                        .map(|(value, place)| (value, place.into_iter().filter_map(named).collect()))
                        .collect(),
                )
            })
        }
    }
}
