//! Starts tweens and sequences, and advances them in each tick.

use std::rc::Rc;

use super::actor::{Deadline, Owner};
use super::def::Def;
use super::ease::Ease;
use super::program::Program;
use super::state::Sim;
use super::tweens::{Channel, Subject, Tween};
use crate::problem::Problem;
use crate::sandbox::Held;
use crate::schema::{Access, Val};
use crate::world::{Mover, Object, Origin, Vec2};

const MOST_TWEENS: usize = 200_000;
/// The limit on a sequence's jumps in one tick. A sequence that exceeds it is reported as an infinite loop.
const MOST_TURNS: u64 = 1000;

/// The work on Lua tables that `advance_tweens` leaves to the Lua bindings.
#[derive(Default)]
pub struct TableWork {
    /// The pending writes, each as a table's number, a key and a value.
    pub writes: Vec<(u64, Val, Val)>,
    /// The numbers of the tables that have no tweens left.
    pub freed: Vec<u64>,
}

/// A function of a sequence that is to be called now.
pub struct StepCall {
    pub owner: Owner,
    pub def: Rc<Def>,
    pub function: Held,
    pub is_condition: bool,
    turn: u64,
}

pub enum StepEnd {
    Done,
    /// The step returned a timer to wait for. The fields are the timer's due time and serial.
    Awaits(u64, u64),
}

impl Sim {
    /// Adds a tween, and returns its end time on the game clock and its serial.
    pub fn add_tween(
        &mut self,
        subject: Subject,
        channels: Vec<Channel>,
        (seconds, ease): (f64, Ease),
        origin: Origin,
    ) -> Result<(u64, u64), String> {
        if self.tweens.all.len() >= MOST_TWEENS {
            return Err("there would be more tweens than the limit, 200,000".into());
        }
        let (began, Deadline { due, late }, serial) = (self.clock, self.now().after(seconds), self.next_serial());
        let channels = channels.into_iter().collect();
        self.state.tweens.add(Tween { serial, subject, began, due, late, ease, origin, channels });
        Ok((due, serial))
    }

    pub fn advance_tweens(&mut self) -> TableWork {
        let (mut all, mut work) = (std::mem::take(&mut self.state.tweens.all), TableWork::default());
        // Consecutive tweens with the same timing and easing share one evaluation of the curve.
        let mut known = None;
        let mut has_ended = false;
        for tween in &mut all {
            if tween.channels.is_empty() {
                has_ended = true;
                continue;
            }
            let timing = (tween.began, tween.due, tween.ease);
            known.take_if(|(other, _)| *other != timing);
            let eased = || tween.ease.at((self.clock - tween.began) as f64 / (tween.due - tween.began) as f64);
            let share = known.get_or_insert_with(|| (timing, (self.clock < tween.due).then(eased))).1;
            if !self.apply_tween(tween, share, &mut work) || share.is_none() {
                tween.channels.clear();
                has_ended = true;
            }
        }
        self.state.tweens.all = all;
        for subject in if has_ended { self.state.tweens.sweep() } else { Vec::new() } {
            work.freed.extend(if let Subject::Table(table) = subject { Some(table) } else { None });
        }
        work
    }

    /// Writes a tween's current values, and returns whether its subject still exists.
    #[inline]
    fn apply_tween(&mut self, tween: &Tween, share: Option<f64>, work: &mut TableWork) -> bool {
        if let (Subject::Object(Object::Brick(id)), Some([x, y])) = (tween.subject, tween.position_at(share)) {
            let place = |at: Vec2| Vec2::new(x.unwrap_or(at.x), y.unwrap_or(at.y));
            return self.state.world.bricks.slide(id, Mover::Tween, place);
        }
        let values = tween.channels.iter().filter_map(|channel| Some((channel.field()?, channel.at(share))));
        match tween.subject {
            Subject::Object(Object::Brick(id)) => {
                let is_spent = self.state.world.bricks.tween(id, |brick| {
                    for (field, value) in values {
                        if let Access::Brick(_, Some(set)) = field.access {
                            set(brick, &value);
                        }
                    }
                    brick.hp <= 0.0
                });
                if is_spent == Some(true) {
                    self.destroy_brick(id);
                }
                return is_spent.is_some();
            }
            Subject::Object(object) if !self.world.is_alive(object) => return false,
            Subject::Object(object) => values.for_each(|(field, value)| _ = self.set_field(object, field, &value)),
            Subject::Camera => self.move_camera(|camera| {
                values.for_each(|(field, value)| match field.name {
                    "x" => camera.center.x = value.number(),
                    "y" => camera.center.y = value.number(),
                    _ => camera.zoom = value.number(),
                })
            }),
            Subject::Table(table) => {
                for channel in &tween.channels {
                    let Channel::Entry(entry) = channel else { continue };
                    work.writes.push((table, entry.key.clone(), channel.at(share)));
                }
            }
        }
        true
    }

    pub fn is_owner_alive(&self, owner: Owner) -> bool {
        match owner {
            Owner::Object(object) => self.world.is_alive(object),
            Owner::Actor(id) => self.running_actor(id).is_some(),
        }
    }

    /// Returns an owner's definition, or `None` if the owner has ended.
    pub fn def_of(&self, owner: Owner) -> Option<&Rc<Def>> {
        match owner {
            Owner::Object(object) => self.kind_of(object).filter(|_| self.world.is_alive(object)),
            Owner::Actor(id) => self.running_actor(id).map(|actor| &actor.def),
        }
    }

    /// Switches an owner to the named sequence of its definition, or stops its sequence if `name` is `None`.
    pub fn switch_sequence(&mut self, owner: Owner, name: Option<&str>) {
        if let Some(def) = self.def_of(owner).cloned() {
            let now = self.now();
            self.state.sequences.switch(owner, def, name, now);
        }
    }

    /// Begins the owner's `start` sequence, if its definition has one.
    pub fn begin_sequence(&mut self, owner: Owner) {
        if self.def_of(owner).is_some_and(|def| def.sequences.contains_key("start")) {
            self.switch_sequence(owner, Some("start"));
        }
    }

    pub fn sequence_name(&self, owner: Owner) -> Option<Rc<str>> {
        self.sequences.name_of(owner).filter(|_| self.is_owner_alive(owner))
    }

    /// Updates the running sequences after a hot reload, and begins each `start` sequence that the `old` program
    /// lacked.
    pub fn renew_sequences(&mut self, old: &Program) {
        for place in 0..self.sequences.all.len() {
            let (def, now) = (self.def_of(self.sequences.all[place].owner).cloned(), self.now());
            let running = &mut self.state.sequences.all[place];
            match def {
                Some(def) => running.follow(def, now),
                None => running.switch(None, now),
            }
        }
        let has_start = |def: &Rc<Def>| def.sequences.contains_key("start");
        let is_new = |def: &Rc<Def>| has_start(def) && !old.def(def.role, &def.name).is_some_and(has_start);
        let actors = self.actors().map(|(actor, _)| Owner::Actor(actor.id));
        let idle = actors.chain(self.world.objects().map(Owner::Object));
        let due: Vec<_> =
            idle.filter(|&it| self.def_of(it).is_some_and(is_new) && self.sequence_name(it).is_none()).collect();
        due.into_iter().for_each(|owner| self.begin_sequence(owner));
    }

    /// Drops the sequences that have ended. Returns the index and `turn` of each remaining one, for `due_step`.
    pub fn sequence_turns(&mut self) -> Vec<(usize, u64)> {
        self.state.sequences.retain(|running| running.name.is_some());
        self.sequences.all.iter().map(|running| running.turn).enumerate().collect()
    }

    /// Advances a sequence past its elapsed waits and its jumps, and returns the next function to call. Returns `None`
    /// if the sequence is waiting or has ended.
    pub fn due_step(&mut self, (place, first_turn): (usize, u64)) -> Result<Option<StepCall>, Problem> {
        let (running, clock) = (&self.sequences.all[place], self.clock);
        let is_owner_alive = self.is_owner_alive(running.owner);
        if is_owner_alive && running.awaited.is_some_and(|(end, serial)| self.is_timer_alive(end.due, serial)) {
            return Ok(None);
        }
        let it = &mut self.state.sequences.all[place];
        if let Some((end, _)) = it.awaited.take() {
            // Timers run after sequences, so the end of an `after` is noticed a tick late.
            let late = clock.checked_sub(end.due).map_or(0.0, |ticks| ticks as f64 + end.late);
            it.since = Deadline { due: clock, late };
        }
        // A step that has waited for a condition goes on from this tick.
        let now = |since: Deadline| if since.due == clock { since } else { Deadline { due: clock, late: 0.0 } };
        while let Some(name) = &it.name {
            if it.turn - first_turn > MOST_TURNS {
                let message = format!("the sequence `{name}` loops without waiting; give it a step such as `0.5`");
                return Err(it.def.problem(&["sequences", name], message));
            }
            let (function, is_condition) = match it.steps.get(it.step).filter(|_| is_owner_alive) {
                Some(Val::Number(seconds)) if clock < it.since.after(*seconds).due => break,
                Some(Val::Number(seconds)) => {
                    (it.step, it.since) = (it.step + 1, now(it.since.after(*seconds)));
                    continue;
                }
                Some(Val::Held(function)) => (function.clone(), false),
                Some(Val::Record(step)) => (step.get("wait_for").held().cloned().unwrap_or_default(), true),
                jump => {
                    let next = jump.and_then(Val::text);
                    it.switch(next.as_deref(), now(it.since));
                    continue;
                }
            };
            self.state.late = now(it.since).late;
            return Ok(Some(StepCall { owner: it.owner, def: it.def.clone(), function, is_condition, turn: it.turn }));
        }
        Ok(None)
    }

    /// Goes on to the next step, unless the call has replaced the sequence.
    pub fn end_step(&mut self, place: usize, call: &StepCall, end: StepEnd) {
        let awaited = match end {
            StepEnd::Done => None,
            StepEnd::Awaits(due, serial) => {
                let of_tween = || self.tweens.get(serial).map(|tween| tween.late);
                let late = self.timers.get(&(due, serial)).map(|timer| timer.late).or_else(of_tween);
                // A timer that has already ended does not delay the sequence.
                late.map(|late| (Deadline { due, late }, serial))
            }
        };
        let (now, it) = (self.now(), &mut self.state.sequences.all[place]);
        if it.turn == call.turn {
            (it.step, it.since, it.awaited) = (it.step + 1, now, awaited);
        }
    }
}
