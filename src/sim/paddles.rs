//! Adds paddles, and applies the input that moves them and launches their balls.

use super::camera::Camera;
use super::event::Event;
use super::fields::paddle;
use super::hook::Hook;
use super::state::{Sim, SimState};
use crate::input::{Device, Hold, Input, InputKind};
use crate::schema::{Access, Fields};
use crate::world::{Ball, Driver, Id, MAX_PADDLES, Origin, Paddle, Steering};

impl Sim {
    pub fn add_paddle(&mut self, given: &Fields, origin: Origin) -> Result<Id, String> {
        if self.world.paddles().count() >= MAX_PADDLES {
            return Err("there would be more paddles than the limit, 64".into());
        }
        let usual = Paddle { present: true, driver: Driver::Player(1), origin, ..self.level().settings.paddle.clone() };
        let world = &mut self.state.world;
        let id = world.paddles.add(usual);
        for field in paddle::FIELDS.iter().filter(|field| given.has(field.name)) {
            if let Access::Paddle(_, set) = field.access {
                set(world, id, given.get(field.name));
            }
        }
        world.edit_paddle(id, |_| {});
        world.edit_paddle(id, |paddle| paddle.previous = paddle.position);
        Ok(id)
    }

    pub fn set_display(&mut self, device: Device, is_upright: bool) {
        self.state.controls.devices.fill(device);
        self.state.controls.is_upright = is_upright;
        self.fit_view();
    }

    /// Gives the camera the view that the level has for the window's shape.
    fn fit_view(&mut self) {
        let view = self.level().settings.view_for(self.controls.is_upright);
        if view != self.camera.view {
            self.move_camera(|camera| camera.view = view);
        }
    }

    pub fn set_online(&mut self, is_online: bool) {
        self.state.controls.is_online = is_online;
    }

    pub fn set_players(&mut self, players: u8) {
        self.state.controls.players = players;
    }

    /// Applies one input. While play is frozen, keys are still tracked, but scripts receive no key events.
    pub fn take_input(&mut self, input: Input) {
        let is_running = !self.is_held();
        let numbered = |serial| self.world.paddle_ids().into_iter().find(|&id| self.paddle_serial(id) == serial);
        match input.kind {
            InputKind::Steer(serial, push) => {
                numbered(serial).and_then(|id| self.state.world.edit_paddle(id, |it| it.push = push.clamp(-1.0, 1.0)));
            }
            InputKind::Upright(_) => {
                self.state.controls.apply(input);
                self.fit_view();
            }
            InputKind::Serve(serial) if is_running => {
                numbered(serial)
                    .map(|id| self.balls_on(id))
                    .into_iter()
                    .flatten()
                    .for_each(|ball| self.launch(ball, None));
            }
            _ => {
                let hook = if matches!(input.kind, InputKind::Release(_)) { Hook::Release } else { Hook::Key };
                if let Some(Hold { key, action, player }) = self.state.controls.apply(input).filter(|_| is_running) {
                    self.post(Event::Key(hook, key.0, action.map(|it| it.0), player));
                }
            }
        }
    }

    /// Returns the serial by which inputs refer to a paddle.
    pub fn paddle_serial(&self, id: Id) -> u64 {
        self.world.paddles.life(id).map_or(0, |life| life.serial)
    }

    pub fn balls_on(&self, paddle: Id) -> Vec<Id> {
        let rides = |(_, ball): &(Id, &Ball)| ball.is_held() && self.world.carrier(ball).0 == paddle;
        self.world.balls.iter().filter(rides).map(|(id, _)| id).collect()
    }

    /// Leaves the paddle where it is until the mouse moves again.
    pub fn release_mouse(&mut self) {
        self.state.controls.release_mouse();
    }

    pub fn steer(&mut self) {
        let SimState { world, controls, .. } = &mut self.state;
        for id in world.paddle_ids() {
            let steering = world.paddle_of(id).and_then(|paddle| match paddle.driver {
                Driver::Player(player) => Some(controls.steering(player, paddle.side.along())),
                Driver::Bot => Some(Steering::Push(paddle.push)),
                Driver::Script => None,
            });
            steering.and_then(|steering| world.steer(id, steering));
        }
    }

    /// Changes the camera, and moves the pointers with it so that they keep their positions on screen.
    pub fn move_camera(&mut self, change: impl FnOnce(&mut Camera)) {
        let SimState { camera, controls, world, .. } = &mut self.state;
        let before = *camera;
        change(camera);
        *camera = camera.inside(world.size());
        if camera.view == before.view && *camera != before {
            controls.move_pointers(|at| camera.center + (at - before.center) * (before.zoom / camera.zoom));
        }
    }
}
