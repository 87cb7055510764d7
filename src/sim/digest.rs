//! Hashes all of a game's state except its objects and its Lua tables. As in `world/digest.rs`, no struct is
//! destructured with `..`, so a new field does not compile until it is handled here.

use rand::RngExt;

use super::actor::{ActivePowerup, Actor, Owner, Ticker};
use super::camera::Camera;
use super::choices::{Card, Choice};
use super::clocks::Timer;
use super::sequences::RunningSequence;
use super::stage::{LevelEntry, Stage};
use super::state::{Sim, SimState};
use super::status::Outcome;
use super::tweens::{ChannelKey, Subject, Tween};
use crate::schema::Val;
use crate::world::Digest;

impl Sim {
    pub fn digest(&self, digest: &mut Digest) {
        let &SimState {
            ref world,
            ref rng,
            tick,
            clock,
            held_until,
            speed,
            status,
            outcome,
            ref headline,
            score,
            lives,
            ref controls,
            ref stage,
            camera,
            ref powerups,
            ref tickers,
            ref timers,
            ref tweens,
            ref sequences,
            ref choices,
            // The rules are hashed through `all_actors`.
            rules: _,
            // The caller hashes the scripts' tables.
            saved: _,
            // A recording stores the next fields, and play does not change them.
            program: _,
            seed: _,
            date: _,
            high_score: _,
            difficulty: _,
            options: _,
            // Only the host reads the next fields.
            lives_lost: _,
            last_camera: _,
            music: _,
            loops: _,
            filter_change: _,
            // The next fields are counters that only serve to identify things.
            actors_version: _,
            actors_made: _,
            serials: _,
            reloaded_at: _,
            // The next fields are zero or empty between ticks.
            late: _,
            events: _,
        } = &self.state;
        let index = stage.index as u64;
        let counts = [tick, clock, held_until, status as u64, score as u64, lives as u64, index, rng.clone().random()];
        counts.into_iter().chain(timers.keys().map(|(due, _)| *due)).for_each(|count| digest.whole(count));
        // A power-up has always started by the end of a tick.
        for ActivePowerup { actor, ticks_left, serial: _, started: _ } in powerups {
            digest.texts(&[Some(&actor.def.name)]);
            digest.numbers(&[*ticks_left]);
            if let Some(id) = actor.paddle {
                digest.whole(self.paddle_serial(id));
            }
        }
        // The view follows from the level's settings.
        let (Camera { center, zoom, view: _ }, middle) = (camera, world.size() / 2.0);
        digest.unless_default([center.x, center.y, zoom, controls.players.into()], [middle.x, middle.y, 1.0, 1.0]);
        digest.unless_default([speed], [1.0]);
        tweens.iter().for_each(|tween| self.digest_tween(tween, digest));
        sequences.iter().for_each(|sequence| self.digest_sequence(sequence, digest));
        choices.iter().for_each(|choice| digest_choice(choice, digest));

        digest.since_3("headline", headline.is_some(), |digest| digest.texts(&[headline.as_deref()]));
        digest.since_3("outcome", outcome.is_some(), |digest| match outcome {
            Some(Outcome::GoTo(index)) => digest.whole(index as u64),
            other => digest.flags(&[Outcome::Win, Outcome::Lose, Outcome::NextLevel].map(|it| other == Some(it))),
        });
        controls.digest(digest);
        digest_stage(stage, digest);
        for Timer { owner, late, origin: _ } in timers.values() {
            digest.since_3("timer", owner.is_some() || *late != 0.0, |digest| {
                digest.numbers(&[*late]);
                if let Some(owner) = owner {
                    self.digest_owner(*owner, digest);
                }
            });
        }
        for Actor { def, clock, id: _, data: _, paddle: _ } in self.all_actors() {
            digest.since_3(&def.name, clock.0 != 0.0, |digest| digest.numbers(&[clock.0]));
        }
        for Ticker { object, clock, def: _ } in tickers {
            digest.since_3("interval", clock.0 != 0.0, |digest| {
                world.digest_identity(*object, digest);
                digest.numbers(&[clock.0]);
            });
        }
    }

    fn digest_owner(&self, owner: Owner, digest: &mut Digest) {
        match owner {
            Owner::Object(object) => self.world.digest_identity(object, digest),
            Owner::Actor(id) => digest.texts(&[self.running_actor(id).map(|actor| &*actor.def.name)]),
        }
    }

    fn digest_tween(&self, tween: &Tween, digest: &mut Digest) {
        let &Tween { subject, began, due, late, ease, ref channels, serial: _, origin: _ } = tween;
        [began, due, ease.index().into()].into_iter().for_each(|number| digest.whole(number));
        for end in channels.iter().flat_map(|channel| [channel.at(Some(0.0)), channel.at(None)]) {
            match end {
                Val::Color(color) => digest.bytes(&color.rgba()),
                number => digest.numbers(&[number.number()]),
            }
        }
        digest.since_3("tween", true, |digest| {
            digest.numbers(&[late]);
            match subject {
                Subject::Object(object) => self.world.digest_identity(object, digest),
                Subject::Camera => digest.whole(0),
                Subject::Table(number) => digest.whole(number),
            }
            for channel in channels {
                match channel.key() {
                    ChannelKey::Field(name) => digest.bytes(name.as_bytes()),
                    ChannelKey::Name(name) => digest.bytes(name.as_bytes()),
                    ChannelKey::Index(index) => digest.whole(index as u64),
                }
            }
        });
    }

    fn digest_sequence(&self, sequence: &RunningSequence, digest: &mut Digest) {
        // The definition and its steps follow from the owner and the name.
        let &RunningSequence { owner, ref name, step, since, awaited, def: _, steps: _, turn: _ } = sequence;
        digest.texts(&[name.as_deref()]);
        [step as u64, since.due].into_iter().for_each(|number| digest.whole(number));
        digest.since_3("sequence", true, |digest| {
            self.digest_owner(owner, digest);
            digest.numbers(&[since.late, awaited.map_or(-1.0, |(end, _)| end.due as f64 - end.late)]);
        });
    }
}

fn digest_choice(Choice { title, cards, serial: _, origin: _, wording: _ }: &Choice, digest: &mut Digest) {
    digest.texts(&[Some(&title.template)]);
    // What only fills the texts in is not hashed, like the drawings.
    for Card { label, text, color, image, is_disabled, note: _, fields: _ } in cards.iter() {
        digest.texts(&[Some(&label.template)]);
        digest.since_3("disabled", *is_disabled, |_| {});
        digest.since_3("card", text.is_some() || color.is_some() || image.is_some(), |digest| {
            digest.texts(&[text.as_ref().map(|text| &*text.template), image.as_ref().map(|image| image.path.as_str())]);
            digest.bytes(color.as_ref().map(|color| color.rgba()).as_slice().as_flattened());
            digest.sheet(image.as_deref());
        });
    }
}

fn digest_stage(stage: &Stage, digest: &mut Digest) {
    let &Stage {
        entry,
        emptied,
        // The caller hashes the index and the actor.
        index: _,
        actor: _,
        // The next fields follow from the source files.
        level: _,
        count: _,
        is_orphan: _,
        // Only a hot reload or Continue reads the next fields.
        checkpoint: _,
        cells: _,
        listed: _,
        joints: _,
        continue_state: _,
        built: _,
        built_balls: _,
        build_saw_map: _,
    } = stage;
    // In the first level of a game, these values follow from the game's setup.
    let LevelEntry { tick, clock, score, lives, seed } = entry;
    digest.since_3("level", tick > 0, |digest| {
        [tick, clock, score as u64, lives as u64, seed].into_iter().for_each(|number| digest.whole(number))
    });
    digest.since_3("emptied", emptied, |_| {});
}
