//! Turns the bot's decisions into inputs, for its own paddles and for the players that it stands in for.

use std::collections::BTreeMap;

use super::pilot::{Pilot, stable_random};
use crate::input::{ACTIONS, Controls, Input, InputKind, Key};
use crate::sim::{Advice, Sim};
use crate::world::{Driver, MAX_PADDLES, MAX_PLAYERS, Paddle, Skill, Vec2};

/// The bot waits this many ticks before it answers a choice, so that a spectator can see the choice too.
const TICKS_TO_PICK: u64 = 60;

#[derive(Clone, Default)]
pub struct Bot {
    /// The skill with which the bot plays for each player.
    pub stand_ins: [Option<Skill>; MAX_PLAYERS as usize],
    /// The number of ticks for which the open choice has been shown.
    choice_ticks: u64,
    /// Each paddle's pilot, by the paddle's serial.
    pilots: BTreeMap<u64, Pilot>,
    /// The scripts' latest advice for each player.
    pub advice: Vec<Option<Advice>>,
}

fn follow_advice(controls: &Controls, player: u8, advice: &Advice, inputs: &mut Vec<Input>) {
    let Advice { left, right, up, down, fire, mouse_x, mouse_y } = *advice;
    // The pointer moves before any key is pressed, so that a shot goes where it is aimed.
    let pointer = controls.pointer(player);
    let wanted = Vec2::new(mouse_x.unwrap_or(pointer.x), mouse_y.unwrap_or(pointer.y));
    inputs.extend((player == 1 && wanted != pointer).then_some(InputKind::Point(wanted.x, wanted.y).by(player)));
    for (action, is_wanted) in ACTIONS.map(Key).into_iter().zip([left, right, up, down, fire]) {
        let key = action.first_of(player, controls.players);
        match controls.held().any(|held| (held.key, held.player) == (key, player)) {
            false if is_wanted => inputs.push(InputKind::Press(key, Some(action)).by(player)),
            true if !is_wanted => inputs.push(InputKind::Release(key).by(player)),
            _ => {}
        }
    }
}

impl Bot {
    /// Returns a bot that plays for every player if it is given a skill.
    pub fn new(skill: Option<Skill>) -> Self {
        Self { stand_ins: [skill; _], ..Self::default() }
    }

    pub fn take_stand_ins(&mut self, inputs: &[Input]) {
        for input in inputs {
            if let (InputKind::StandIn(skill), 1..=MAX_PLAYERS) = (input.kind, input.player) {
                self.stand_ins[usize::from(input.player - 1)] = skill;
            }
        }
    }

    pub fn stands_in(&self) -> bool {
        self.stand_ins.iter().any(Option::is_some)
    }

    /// Adds the bot's inputs for the coming tick.
    pub fn play(&mut self, sim: &Sim, inputs: &mut Vec<Input>) {
        for (id, paddle) in sim.world.paddles().filter(|(_, paddle)| paddle.driver == Driver::Bot) {
            let serial = sim.paddle_serial(id);
            let push = self.pilots.entry(serial).or_default().push(sim, paddle, paddle.skill);
            inputs.extend((push != paddle.push).then_some(InputKind::Steer(serial, push).by(Input::BOT)));
            inputs.extend(
                (sim.tick % 120 == 90 && !sim.balls_on(id).is_empty())
                    .then_some(InputKind::Serve(serial).by(Input::BOT)),
            );
        }
        if self.pilots.len() > 2 * MAX_PADDLES {
            self.pilots.retain(|serial, _| sim.world.paddles().any(|(id, _)| sim.paddle_serial(id) == *serial));
        }
        // A choice is left to any person who plays.
        let choice = sim.choice().filter(|_| self.stand_ins[..sim.controls.players.into()].iter().all(Option::is_some));
        self.choice_ticks = if choice.is_some() { self.choice_ticks + 1 } else { 0 };
        if let Some(choice) = choice.filter(|_| self.choice_ticks.is_multiple_of(TICKS_TO_PICK)) {
            let picked = choice.enabled().nth((stable_random(sim, 96) * choice.enabled().count() as f64) as usize);
            inputs.extend(picked.map(|index| InputKind::Choose(index as u8 + 1).by(1)));
        }
        for (player, skill) in (1..=sim.controls.players).zip(self.stand_ins) {
            let Some(skill) = skill else { continue };
            let stick = match self.advice.get(usize::from(player - 1)) {
                Some(Some(advice)) => {
                    follow_advice(&sim.controls, player, advice, inputs);
                    Vec2::ZERO
                }
                unadvised => self.stand_in(sim, player, skill, unadvised.is_some(), inputs),
            };
            let changed = (0..2).filter(|&axis| stick[axis] != sim.controls.stick(player)[axis]);
            inputs.extend(changed.map(|axis| InputKind::Stick(axis as u8, stick[axis]).by(player)));
        }
    }

    /// Plays for one player. It holds the fire key except for a moment in every 60 ticks, and returns the stick
    /// position that steers the player's first paddle on each axis.
    fn stand_in(&mut self, sim: &Sim, player: u8, skill: Skill, may_be_advised: bool, inputs: &mut Vec<Input>) -> Vec2 {
        let fire = Key("fire").first_of(player, sim.controls.players);
        match sim.tick % 60 {
            30 => inputs.push(InputKind::Press(fire, Some(Key("fire"))).by(player)),
            24 if sim.tick > 30 => inputs.push(InputKind::Release(fire).by(player)),
            _ => {}
        }
        let left_held = sim.controls.held().filter(|held| may_be_advised && held.player == player && held.key != fire);
        inputs.extend(left_held.map(|held| InputKind::Release(held.key).by(player)));
        Vec2::from_array([0, 1].map(|axis| {
            let is_own = |paddle: &Paddle| paddle.driver == Driver::Player(player) && paddle.side.along() == axis;
            let own = sim.world.paddles().find(|(_, paddle)| is_own(paddle));
            own.map_or(0.0, |(id, paddle)| {
                self.pilots.entry(sim.paddle_serial(id)).or_default().push(sim, paddle, skill)
            })
        }))
    }
}
