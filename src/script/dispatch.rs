//! Calls the scripts' handlers. Writes apply at once and the events that they cause are queued, so a chain of events
//! runs as a loop and never recurses.

use std::mem::ManuallyDrop;
use std::rc::Rc;
use std::time::Instant;

use mlua::{Function, Value};

use super::bridge::screen::{ScreenFrame, ScreenInput};
use super::bridge::{Cost, Listener, Phase, ValidationError};
use super::explain::explain;
use super::vm::Vm;
use crate::pack::Role;
use crate::problem::Problem;
use crate::sandbox::watchdog;
use crate::schema::{Ty, Val};
use crate::sim::{ADVICE, Actor, Advice, Def, Event, Handler, Hook};
use crate::world::{DT, Flight, Id, Object};

fn ball_arg(ball: Option<Id>) -> Val {
    ball.map_or_else(|| Val::Nil, |ball| Val::Object(Object::Ball(ball)))
}

impl Vm {
    #[inline(always)]
    fn call(&self, def: &Def, hook: Hook, this: &Value, args: &[Val]) -> Result<(), Problem> {
        let Some(handler) = &def.handlers[hook as usize] else { return Ok(()) };
        let started = self.costs.borrow().is_some().then(Instant::now);
        let result = self.pass(handler, this, args);
        if started.is_none() && result.is_ok() { Ok(()) } else { self.finish_call(def, hook, started, result) }
    }

    /// Records a call's cost for the profiler, and explains the call's error.
    #[cold]
    fn finish_call(
        &self,
        def: &Def,
        hook: Hook,
        started: Option<Instant>,
        result: mlua::Result<()>,
    ) -> Result<(), Problem> {
        let line = def.handlers[hook as usize].as_ref().and_then(|handler| handler.line);
        if let (Some(started), Some(profile)) = (started, &mut *self.costs.borrow_mut()) {
            let time = started.elapsed();
            let cost = profile.entry((def.file.shown.clone(), hook)).or_default();
            *cost = Cost { time: cost.time + time, calls: cost.calls + 1, line };
        }
        result.map_err(|error| {
            let mut problem = explain(&self.bridge, &error, &def.file, line);
            problem.message += &def.forgotten_self(hook).unwrap_or_default();
            problem
        })
    }

    #[inline(always)]
    fn pass(&self, handler: &Handler, this: &Value, args: &[Val]) -> mlua::Result<()> {
        let Some(function) = handler.function.value().as_function() else { return Ok(()) };
        match args[..args.len().min(usize::from(handler.params.saturating_sub(1)))] {
            [] => function.call(this),
            [Val::Number(number)] => function.call((this, number)),
            ref args => self.pass_converted(function, this, args),
        }
    }

    #[inline(never)]
    fn pass_converted(&self, function: &Function, this: &Value, args: &[Val]) -> mlua::Result<()> {
        let arg = |index: usize| self.bridge.to_lua(self.lua(), &args[index]);
        match args.len() {
            1 => function.call((this, arg(0)?)),
            2 => function.call((this, arg(0)?, arg(1)?)),
            _ => function.call((this, arg(0)?, arg(1)?, arg(2)?)),
        }
    }

    pub fn call_actor(&self, actor: &Actor, hook: Hook) -> Result<(), Problem> {
        self.call(&actor.def, hook, actor.data.value(), &[])
    }

    /// Runs a level's `build`, and returns whether it looked any brick up.
    pub fn call_build(&self, actor: &Actor) -> Result<bool, Problem> {
        self.bridge.saw_bricks.set(false);
        self.bridge
            .in_phase(Phase::Build, || self.call_actor(actor, Hook::Build))
            .map(|()| self.bridge.saw_bricks.get())
    }

    #[inline(always)]
    fn call_listener(&self, listener: &Listener, hook: Hook, args: &[Val]) -> Result<(), Problem> {
        self.call(&listener.actor.def, hook, listener.actor.data.value(), args)
    }

    fn call_kind(&self, def: &Def, hook: Hook, object: Object, args: &[Val]) -> Result<(), Problem> {
        if !def.has(hook) {
            return Ok(());
        }
        let this =
            self.bridge.handle(self.lua(), object).map_err(|error| explain(&self.bridge, &error, &def.file, None))?;
        self.call(def, hook, &this, args)
    }

    #[inline]
    fn call_object(&self, hook: Hook, object: Object, args: &[Val]) -> Result<(), Problem> {
        let kind = self.sim().kind_of(object).cloned();
        kind.map_or(Ok(()), |def| self.call_kind(&def, hook, object, args))
    }

    /// Returns whether the level, a rule or a power-up has a handler for `hook`.
    pub fn has_listeners(&self, hook: Hook) -> bool {
        !self.bridge.listeners().of(hook).is_empty()
    }

    fn is_listening(&self, listener: &Listener) -> bool {
        listener.powerup.is_none_or(|serial| self.sim().powerups.iter().any(|active| active.serial == serial))
    }

    #[inline(always)]
    fn broadcast(&self, hook: Hook, args: &[Val]) -> Result<(), Problem> {
        for listener in self.bridge.listeners().of(hook) {
            if self.is_listening(listener) {
                self.call_listener(listener, hook, args)?;
            }
        }
        Ok(())
    }

    /// Calls each actor's handler for `hook`, and delivers the resulting events before calling the next.
    pub fn call_each(&self, hook: Hook, args: &[Val]) -> Result<(), Problem> {
        for listener in self.bridge.listeners().of(hook).iter().filter(|listener| self.is_listening(listener)) {
            self.call_listener(listener, hook, args)?;
            self.drain()?;
        }
        Ok(())
    }

    /// Moves the balls through the tick, and delivers the events of each contact before finding the next.
    pub fn move_balls(&self) -> Result<(), Problem> {
        let (mut flight, alarm) = (Flight::new(&self.sim().world), watchdog::alarm());
        loop {
            let mut sim = self.sim_mut();
            let Some((ball, contact)) = sim.fly_to_contact(&mut flight, &alarm) else { return Ok(()) };
            let (hit, has_impacts) = (sim.take_contact(ball, contact), !sim.world.bodies.events.is_empty());
            drop(sim);
            if let Some(brick) = hit {
                self.dispatch_brick_event(Hook::Hit, Hook::BrickHit, brick, Some(ball))?;
            }
            self.drain()?;
            if has_impacts {
                self.deliver_body_events()?;
            }
        }
    }

    /// Delivers what the rigid-body solver has found, each with the events that its handlers cause.
    #[inline(never)]
    pub fn deliver_body_events(&self) -> Result<(), Problem> {
        while self.sim_mut().take_body_event() {
            self.drain()?;
        }
        Ok(())
    }

    /// Delivers the queued events, including those that their handlers queue.
    #[inline(always)]
    pub fn drain(&self) -> Result<(), Problem> {
        while self.sim().has_events() {
            self.deliver_next()?;
        }
        Ok(())
    }

    #[inline(never)]
    fn deliver_next(&self) -> Result<(), Problem> {
        let Some(event) = self.sim_mut().next_event() else { return Ok(()) };
        match event {
            Event::Key(hook, key, action, player) => {
                self.broadcast(hook, &[key.into(), action.into(), i64::from(player).into()])
            }
            Event::Strike(brick, ball) => self.strike(brick, ball),
            Event::Emitted(name, data) => self.deliver_emitted(&[name.into(), data]),
            Event::Hit(brick, ball) => self.dispatch_brick_event(Hook::Hit, Hook::BrickHit, brick, ball),
            Event::Break(brick, ball) => self.dispatch_brick_event(Hook::Break, Hook::BrickBreak, brick, ball),
            Event::Edge(hook, ball, side) => self.broadcast(hook, &[ball_arg(Some(ball)), side.name().into()]),
            Event::Pair(ball, other) => self.broadcast(Hook::BallHit, &[ball, other].map(|id| ball_arg(Some(id)))),
            Event::Impact(brick, other, speed) => self.deliver_impact(Object::Brick(brick), other, speed),
            Event::JointBreak(joint) => self.broadcast(Hook::JointBreak, &[Object::Joint(joint).into()]),
            Event::Ball(hook, ball) => self.broadcast(hook, &[ball_arg(Some(ball))]),
            Event::LifeLost => self.broadcast(Hook::LifeLost, &[]),
            Event::Touch(sprite, other) => self.call_object(Hook::Touch, Object::Sprite(sprite), &[other.into()]),
            Event::Own(hook, object) => self.call_object(hook, object, &[]),
            Event::Granted(name) => self.broadcast(Hook::Powerup, &[name.into()]),
            Event::PowerupStart(actor, serial) => {
                self.sim_mut().note_started(serial);
                self.call_powerup(&actor, Hook::Start)
            }
            Event::PowerupStop(actor) => self.call_powerup(&actor, Hook::Stop),
        }
    }

    /// Calls the brick's own handler for the hook `own`, and then every actor's handler for the hook `all`.
    #[inline(always)]
    fn dispatch_brick_event(&self, own: Hook, all: Hook, brick: Id, ball: Option<Id>) -> Result<(), Problem> {
        // The arguments own no memory, and dropping them would cost a call each.
        let args = ManuallyDrop::new([Val::Object(Object::Brick(brick)), ball_arg(ball)]);
        if self.sim().world.bricks.hit_data(brick).is_none_or(|hit_data| hit_data.has_kind) {
            self.call_object(own, Object::Brick(brick), &args[1..])?;
        }
        self.broadcast(all, &*args)
    }

    /// Tells the kinds of both bricks of an impact, and then every actor.
    fn deliver_impact(&self, brick: Object, other: Option<Object>, speed: f64) -> Result<(), Problem> {
        for (own, other) in [(Some(brick), other), (other, Some(brick))] {
            if let Some(own @ Object::Brick(_)) = own.filter(|own| self.sim().world.is_alive(*own)) {
                self.call_object(Hook::Impact, own, &[other.into(), speed.into()])?;
            }
        }
        self.broadcast(Hook::BrickImpact, &[brick.into(), other.into(), speed.into()])
    }

    fn strike(&self, brick: Id, ball: Id) -> Result<(), Problem> {
        let amount = self.internal(self.bridge.adjust_damage(self.lua(), 1.0, brick, Some(ball)))?;
        let damage = amount * self.sim().world.modifiers().damage;
        self.sim_mut().hit_brick(brick, Some(ball), damage);
        Ok(())
    }

    fn deliver_emitted(&self, args: &[Val]) -> Result<(), Problem> {
        self.broadcast(Hook::Event, args)?;
        let tickers = if self.sim().program.has_listening_kinds { self.sim().tickers.len() } else { 0 };
        (0..tickers).try_for_each(|index| self.dispatch_to_ticker(index, Hook::Event, args))
    }

    fn call_powerup(&self, actor: &Actor, hook: Hook) -> Result<(), Problem> {
        self.bridge.transitioning_powerup.replace(Some(actor.clone()));
        let called = self.call_actor(actor, hook);
        self.bridge.transitioning_powerup.take();
        called
    }

    /// Returns the first advice that an `advise_bot` handler gives for a player's input. The caller must undo the
    /// handlers' side effects.
    pub fn ask_advice(&self, player: u8) -> Result<Option<Advice>, Problem> {
        for Listener { actor: Actor { def, data, .. }, .. } in self.bridge.listeners().of(Hook::Advise) {
            let Some(handler) = &def.handlers[Hook::Advise as usize] else { continue };
            let answer = handler.function.value().as_function().map_or(Ok(Value::Nil), |it| it.call((data, player)));
            let answer = answer.map_err(|error| explain(&self.bridge, &error, &def.file, handler.line))?;
            let read = self.bridge.read(&Ty::OrNil(&Ty::OrFalse(&Ty::Record(&ADVICE))), answer);
            let blame = |mistake: ValidationError| {
                def.file.problem(handler.line, mistake.sentence("what `advise_bot` returns"))
            };
            if let Val::Record(fields) = read.map_err(blame)? {
                return Ok(Some(Advice::of(&fields)));
            }
        }
        Ok(None)
    }

    /// Calls every `on_interval` that is due, and then every `on_tick`.
    pub(super) fn run_tickers(&self) -> Result<(), Problem> {
        let due = self.sim_mut().advance_intervals();
        let tickers = self.sim().tickers.len();
        due.objects.into_iter().try_for_each(|index| self.call_ticker(index, Hook::Interval, &[]))?;
        let actors = due.actors.into_iter().map(|(actor, powerup)| Listener { actor, powerup });
        for listener in actors.filter(|listener| self.is_listening(listener)) {
            self.call_listener(&listener, Hook::Interval, &[])?;
            self.drain()?;
        }
        let dt = [Val::Number(DT)];
        let mut index = 0;
        while index < tickers {
            self.call_ticker(index, Hook::Tick, &dt)?;
            index += 1;
            if let Some(def) = self.kind_of_run(index) {
                let run = self.tick_run(&def, index, tickers);
                self.finish_call(&def, Hook::Tick, None, run.map(|next| index = next))?;
                self.drain()?;
            }
        }
        self.call_each(Hook::Tick, &dt)
    }

    /// Returns the kind of the tickers from this index on, if enough of them share it for `tick_run` to pay. The profiler
    /// needs each call apart.
    fn kind_of_run(&self, index: usize) -> Option<Rc<Def>> {
        let sim = self.sim();
        let [first, others @ ..] = sim.tickers.get(index..index + 4)? else { return None };
        let is_run = first.def.has(Hook::Tick) && others.iter().all(|other| Rc::ptr_eq(&other.def, &first.def));
        (is_run && self.costs.borrow().is_none()).then(|| first.def.clone())
    }

    fn call_ticker(&self, index: usize, hook: Hook, args: &[Val]) -> Result<(), Problem> {
        self.dispatch_to_ticker(index, hook, args).and_then(|()| self.drain())
    }

    fn dispatch_to_ticker(&self, index: usize, hook: Hook, args: &[Val]) -> Result<(), Problem> {
        let (object, def) = {
            let sim = self.sim();
            let ticker = &sim.tickers[index];
            if !ticker.def.has(hook) || !sim.world.is_alive(ticker.object) {
                return Ok(());
            }
            (ticker.object, ticker.def.clone())
        };
        self.bridge.drawing_object.set(Some(object));
        self.call_kind(&def, hook, object, args)
    }

    /// Fills the draw list by calling `on_draw` of the level, the objects, the power-ups and the rules, in that order.
    pub fn run_draw(&self) -> Result<(), Problem> {
        self.drawing(|| {
            let listeners = self.bridge.listeners();
            let all = listeners.of(Hook::Draw);
            let (level, rest) =
                all.split_at(usize::from(all.first().is_some_and(|first| first.actor.def.role == Role::Level)));
            let draw = |listener: &Listener| {
                self.bridge.drawing_object.set(None);
                self.call_listener(listener, Hook::Draw, &[])
            };
            level.iter().try_for_each(draw)?;
            let tickers = self.sim().tickers.len();
            (0..tickers).try_for_each(|index| self.call_ticker(index, Hook::Draw, &[]))?;
            rest.iter().try_for_each(draw)
        })
    }

    /// Calls `on_screen`, and leaves the game's own drawings as they are.
    pub fn run_screen(&self, name: &str, seconds: f64, input: ScreenInput) -> Result<ScreenFrame, Problem> {
        let of_the_game = self.bridge.drawings.take();
        self.bridge.drawing_object.set(None);
        self.bridge.screen.replace(Some(ScreenFrame { input, ..ScreenFrame::default() }));
        let drawn = self.drawing(|| self.broadcast(Hook::Screen, &[name.into(), seconds.into()]));
        let (drawings, frame) = (self.bridge.drawings.replace(of_the_game), self.bridge.screen.take());
        drawn.map(|()| ScreenFrame { drawings, ..frame.unwrap_or_default() })
    }

    fn drawing(&self, work: impl FnOnce() -> Result<(), Problem>) -> Result<(), Problem> {
        self.bridge.drawings.borrow_mut().clear();
        self.bridge.unseen_drawings.update(|count| count.and(Some(0)));
        self.bridge.in_phase(Phase::Draw, work)
    }
}
