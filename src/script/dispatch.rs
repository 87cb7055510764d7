//! Calls the scripts' handlers. Writes apply at once and their consequences queue, so a chain of events is a loop.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::{Duration, Instant};

use mlua::{Function, Value};

use super::definition::{HANDLERS, Handler};
use super::host::{Host, Phase};
use super::schema::Val;
use super::{Actor, Def, Hook, Ticker, Vm};
use crate::pack::Role;
use crate::problem::Problem;
use crate::world::{DT, Id, Object, Side};

#[derive(Clone, Debug)]
pub enum Event {
    Key(&'static str, Option<&'static str>),
    Hit(Id, Option<Id>),
    Break(Id, Option<Id>),
    Wall(Id, Side),
    /// One of the events that tell only of a ball.
    Ball(Hook, Id),
    LifeLost,
    Touch(Id, Object),
    /// An object's `on_start` or `on_stop`.
    Own(Hook, Object),
    Granted(Rc<str>),
    PowerupStart(Actor, u64),
    PowerupStop(Actor),
}

struct Listener {
    def: Rc<Def>,
    data: Value,
    /// A power-up's serial, since it may stop in the middle of an event.
    powerup: Option<u64>,
}

/// For each hook, the actors that have it.
pub(super) struct Listeners([Vec<Listener>; HANDLERS.len()]);

#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    pub time: Duration,
    pub calls: u64,
    pub line: Option<u32>,
}

/// Time spent in handlers, by file and hook.
pub type Profile = BTreeMap<(String, Hook), Cost>;

fn ball_arg(ball: Option<Id>) -> Val {
    ball.map(Object::Ball).into()
}

impl Host {
    pub fn kind_of(&self, object: Object) -> Option<Rc<Def>> {
        let sim = self.sim.borrow();
        let (role, kind) = match object {
            Object::Brick(id) => (Role::Brick, sim.world.bricks.arena().get(id)?.kind.as_ref()?),
            Object::Sprite(id) => (Role::Sprite, sim.world.sprites.arena().get(id)?.kind.as_ref()?),
            _ => return None,
        };
        self.program.borrow().def(role, kind).cloned()
    }

    /// Sets a new object's kind to work.
    pub fn enlist(&self, object: Object) {
        let Some(def) = self.kind_of(object) else { return };
        if def.has(Hook::Start) {
            self.post(Event::Own(Hook::Start, object));
        }
        self.sim.borrow_mut().tickers.extend(Ticker::new(object, def));
    }

    /// Ends an object without breaking it.
    pub fn remove(&self, object: Object) {
        if self.sim.borrow_mut().world.end(object) {
            self.post_stop(object);
        }
    }

    pub fn post_stop(&self, object: Object) {
        if self.kind_of(object).is_some_and(|def| def.has(Hook::Stop)) {
            self.post(Event::Own(Hook::Stop, object));
        }
    }

    fn listeners(&self) -> Rc<Listeners> {
        let gather = || {
            let sim = self.sim.borrow();
            Rc::new(Listeners(std::array::from_fn(|index| {
                let having = sim.actors().filter(|(actor, _)| actor.def.handlers[index].is_some());
                let mut all: Vec<_> = having
                    .map(|(actor, powerup)| Listener {
                        def: actor.def.clone(),
                        data: Value::Table(actor.data.clone()),
                        powerup,
                    })
                    .collect();
                if index == Hook::Draw as usize {
                    // The rules draw last, so that the HUD is on top.
                    all.sort_by_key(|listener| listener.def.role == Role::Rule);
                }
                all
            })))
        };
        self.listeners.borrow_mut().get_or_insert_with(gather).clone()
    }
}

impl Ticker {
    /// `None` for a kind that has nothing to do each tick.
    pub fn new(object: Object, def: Rc<Def>) -> Option<Self> {
        [Hook::Tick, Hook::Interval, Hook::Draw].iter().any(|&hook| def.has(hook)).then(|| Self {
            object,
            def,
            clock: Default::default(),
        })
    }
}

impl Vm {
    fn call(&self, def: &Def, hook: Hook, this: &Value, args: &[Val]) -> Result<(), Problem> {
        let Some(handler) = &def.handlers[hook as usize] else { return Ok(()) };
        let started = self.host.profile.borrow().is_some().then(Instant::now);
        let result = self.pass(handler, this, args);
        if let (Some(started), Some(profile)) = (started, &mut *self.host.profile.borrow_mut()) {
            let time = started.elapsed();
            let cost = profile.entry((def.file.shown.clone(), hook)).or_default();
            *cost = Cost { time: cost.time + time, calls: cost.calls + 1, line: handler.line };
        }
        result.map_err(|error| {
            let mut problem = self.host.explain(&error, &def.file, handler.line);
            problem.message += &def.forgotten_self(hook).unwrap_or_default();
            problem
        })
    }

    fn pass(&self, handler: &Handler, this: &Value, args: &[Val]) -> mlua::Result<()> {
        let arg = |index: usize| self.host.to_lua(&self.lua, &args[index]);
        match args.len().min(usize::from(handler.params.saturating_sub(1))) {
            0 => handler.function.call(this),
            1 => handler.function.call((this, arg(0)?)),
            _ => handler.function.call((this, arg(0)?, arg(1)?)),
        }
    }

    pub fn call_actor(&self, actor: &Actor, hook: Hook) -> Result<(), Problem> {
        self.call(&actor.def, hook, &Value::Table(actor.data.clone()), &[])
    }

    fn call_kind(&self, def: &Def, hook: Hook, object: Object, args: &[Val]) -> Result<(), Problem> {
        if !def.has(hook) {
            return Ok(());
        }
        let this = self.host.handle(&self.lua, object).map_err(|error| self.host.explain(&error, &def.file, None))?;
        self.call(def, hook, &this, args)
    }

    fn call_object(&self, hook: Hook, object: Object, args: &[Val]) -> Result<(), Problem> {
        self.host.kind_of(object).map_or(Ok(()), |def| self.call_kind(&def, hook, object, args))
    }

    /// Whether the level, a rule or a power-up has a handler.
    pub fn is_heard(&self, hook: Hook) -> bool {
        !self.host.listeners().0[hook as usize].is_empty()
    }

    fn is_listening(&self, listener: &Listener) -> bool {
        listener.powerup.is_none_or(|serial| self.sim().powerups.iter().any(|active| active.serial == serial))
    }

    fn broadcast(&self, hook: Hook, args: &[Val]) -> Result<(), Problem> {
        let listeners = self.host.listeners();
        let mut listening = listeners.0[hook as usize].iter().filter(|listener| self.is_listening(listener));
        listening.try_for_each(|listener| self.call(&listener.def, hook, &listener.data, args))
    }

    /// Calls a hook of each actor, and lets its consequences play out before the next.
    pub fn call_each(&self, hook: Hook, args: &[Val]) -> Result<(), Problem> {
        for listener in self.host.listeners().0[hook as usize].iter().filter(|listener| self.is_listening(listener)) {
            self.call(&listener.def, hook, &listener.data, args)?;
            self.drain()?;
        }
        Ok(())
    }

    /// Delivers an event and all that follows from it.
    pub fn fire(&self, event: Event) -> Result<(), Problem> {
        self.deliver(event)?;
        self.drain()
    }

    pub fn drain(&self) -> Result<(), Problem> {
        let next = || self.host.queue.borrow_mut().pop_front();
        std::iter::from_fn(next).try_for_each(|event| self.deliver(event))
    }

    /// A ball has hit a brick, and `broke` it or not.
    pub fn fire_hit(&self, brick: Id, ball: Id, broke: bool) -> Result<(), Problem> {
        if broke {
            self.host.post_break(brick, Some(ball));
        }
        self.fire(Event::Hit(brick, Some(ball)))
    }

    fn deliver(&self, event: Event) -> Result<(), Problem> {
        let of_brick = |own, all, brick, ball| {
            let args = [Val::Object(Object::Brick(brick)), ball_arg(ball)];
            self.call_object(own, Object::Brick(brick), &args[1..])?;
            self.broadcast(all, &args)
        };
        match event {
            Event::Key(key, action) => self.broadcast(Hook::Key, &[key.into(), action.into()]),
            Event::Hit(brick, ball) => of_brick(Hook::Hit, Hook::BrickHit, brick, ball),
            Event::Break(brick, ball) => of_brick(Hook::Break, Hook::BrickBreak, brick, ball),
            Event::Wall(ball, side) => {
                let name = ["left", "right", "top", "bottom"][side as usize];
                self.broadcast(Hook::WallHit, &[ball_arg(Some(ball)), name.into()])
            }
            Event::Ball(hook, ball) => self.broadcast(hook, &[ball_arg(Some(ball))]),
            Event::LifeLost => self.broadcast(Hook::LifeLost, &[]),
            Event::Touch(sprite, other) => self.call_object(Hook::Touch, Object::Sprite(sprite), &[other.into()]),
            Event::Own(hook, object) => self.call_object(hook, object, &[]),
            Event::Granted(name) => self.broadcast(Hook::Powerup, &[name.into()]),
            Event::PowerupStart(actor, serial) => {
                self.sim_mut()
                    .powerups
                    .iter_mut()
                    .filter(|active| active.serial == serial)
                    .for_each(|active| active.started = true);
                self.host.actors_changed();
                self.call_actor(&actor, Hook::Start)
            }
            Event::PowerupStop(actor) => self.call_actor(&actor, Hook::Stop),
        }
    }

    /// The scripts' part of a tick: timers, then every `on_interval`, then every `on_tick`.
    pub fn run_clocks(&self) -> Result<(), Problem> {
        self.host.expire_powerups();
        self.drain()?;
        self.run_timers()?;
        let mut due: Vec<(Actor, Option<u64>, u32)> = Vec::new();
        let mut objects_due = Vec::new();
        let tickers = {
            let sim = &mut *self.sim_mut();
            let mut advance = |actor: &mut Actor, serial| match actor.clock.advance(&actor.def) {
                0 => {}
                times => due.push((actor.clone(), serial, times)),
            };
            let stage = &mut sim.stage;
            advance(&mut stage.actor, None);
            for rule in stage.level.rules.iter().filter(|rule| rule.interval.is_some()) {
                sim.rules.get_mut(&rule.name).into_iter().for_each(|actor| advance(actor, None));
            }
            sim.powerups.iter_mut().for_each(|active| advance(&mut active.actor, Some(active.serial)));
            for (index, ticker) in sim.tickers.iter_mut().enumerate() {
                objects_due.extend(std::iter::repeat_n(index, ticker.clock.advance(&ticker.def) as usize));
            }
            sim.tickers.len()
        };
        objects_due.into_iter().try_for_each(|index| self.call_ticker(index, Hook::Interval, &[]))?;
        for (actor, powerup, times) in due {
            let listener = Listener { def: actor.def, data: Value::Table(actor.data), powerup };
            for _ in (0..times).take_while(|_| self.is_listening(&listener)) {
                self.call(&listener.def, Hook::Interval, &listener.data, &[])?;
                self.drain()?;
            }
        }
        let dt = [Val::Number(DT)];
        (0..tickers).try_for_each(|index| self.call_ticker(index, Hook::Tick, &dt))?;
        self.call_each(Hook::Tick, &dt)
    }

    fn call_ticker(&self, index: usize, hook: Hook, args: &[Val]) -> Result<(), Problem> {
        let (object, def) = {
            let sim = self.sim();
            let ticker = &sim.tickers[index];
            if !ticker.def.has(hook) || !sim.world.is_alive(ticker.object) {
                return Ok(());
            }
            (ticker.object, ticker.def.clone())
        };
        self.host.drawer.set(Some(object));
        self.call_kind(&def, hook, object, args)?;
        self.drain()
    }

    fn run_timers(&self) -> Result<(), Problem> {
        let next_due = || {
            let sim = &mut *self.sim_mut();
            sim.timers.first_entry().filter(|timer| timer.key().0 <= sim.clock).map(|timer| timer.remove_entry().0.1)
        };
        for serial in std::iter::from_fn(next_due) {
            let function: Function = self.internal(self.host.timers.raw_get(serial))?;
            self.internal(self.host.timers.raw_set(serial, Value::Nil))?;
            function.call::<()>(()).map_err(|error| {
                let saved_at = function.info().short_src.and_then(|chunk| self.sim().reloaded_at.get(&chunk).copied());
                self.host.outdated_timer.set((saved_at >= Some(serial)).then_some(serial));
                self.host.explain_in(&error, &function)
            })?;
            self.drain()?;
        }
        Ok(())
    }

    /// Fills the list of drawings: the level, the objects, the power-ups, the rules.
    pub fn run_draw(&self) -> Result<(), Problem> {
        self.drawing(|| {
            let listeners = self.host.listeners();
            let all = &listeners.0[Hook::Draw as usize];
            let (level, rest) =
                all.split_at(usize::from(all.first().is_some_and(|first| first.def.role == Role::Level)));
            let draw = |listener: &Listener| {
                self.host.drawer.set(None);
                self.call(&listener.def, Hook::Draw, &listener.data, &[])
            };
            level.iter().try_for_each(draw)?;
            let tickers = self.sim().tickers.len();
            (0..tickers).try_for_each(|index| self.call_ticker(index, Hook::Draw, &[]))?;
            rest.iter().try_for_each(draw)
        })
    }

    /// Fills the list of drawings with a pack's own screen.
    pub fn run_screen(&self, name: &str, seconds: f64) -> Result<(), Problem> {
        self.host.drawer.set(None);
        self.drawing(|| self.broadcast(Hook::Screen, &[name.into(), seconds.into()]))
    }

    fn drawing(&self, work: impl FnOnce() -> Result<(), Problem>) -> Result<(), Problem> {
        self.host.drawings.borrow_mut().clear();
        self.in_phase(Phase::Draw, work)
    }
}
