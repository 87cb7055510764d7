//! Moves the paddle, and the balls that ride it.

use super::arena::Id;
use super::ball::Ball;
use super::geometry::{Rect, Vec2, heading_of};
use super::model::World;
use super::paddle::Steering;
use super::units::DT;

impl World {
    pub fn paddle_rect(&self) -> Rect {
        let width = (self.paddle.size.x * self.modifiers.paddle_width).min(self.walls.right - self.walls.left);
        Rect::new(self.paddle.position, Vec2::new(width, self.paddle.size.y))
    }

    /// The paddle, if balls and sprites can meet it.
    pub fn solid_paddle(&self) -> Option<Rect> {
        (self.paddle.present && self.paddle.solid).then(|| self.paddle_rect())
    }

    /// Negative while the controls are reversed.
    pub fn paddle_speed(&self) -> f64 {
        self.paddle.speed * self.modifiers.paddle_speed
    }

    pub fn steer(&mut self, steering: Steering) {
        if !self.paddle.present {
            return;
        }
        let reach = self.paddle_speed() * DT;
        self.paddle.position.x += match steering {
            Steering::Push(amount) => amount * reach,
            Steering::Follow(x) => {
                let target = if reach < 0.0 { self.size.x - x } else { x };
                let limit = reach.abs() * self.paddle.mouse_factor;
                (target - self.paddle.position.x).clamp(-limit, limit)
            }
        };
        self.confine_paddle();
    }

    pub fn confine_paddle(&mut self) {
        self.paddle.position.x = self.walls.confine(self.paddle.position.x, self.paddle_rect().half.x);
    }

    /// Where a ball is. A held one is on the paddle, wherever that has gone since the ball last moved.
    pub fn ball_position(&self, ball: &Ball) -> Vec2 {
        let Some(offset) = ball.held.filter(|_| self.paddle.present) else { return ball.position };
        let (paddle, radius) = (self.paddle_rect(), ball.radius(&self.modifiers));
        let x = paddle.center.x + offset.clamp(-paddle.half.x, paddle.half.x);
        Vec2::new(self.walls.confine(x, radius), paddle.min().y - radius)
    }

    /// The heading with which a ball leaves the paddle's top at an x, unless the paddle is a mirror.
    pub fn deflection(&self, x: f64) -> Option<Vec2> {
        let paddle = self.paddle_rect();
        let offset = ((x - paddle.center.x) / paddle.half.x).clamp(-1.0, 1.0);
        self.bounce.paddle_angle.map(|widest| heading_of(offset * widest - 90.0))
    }

    pub fn hold(&mut self, id: Id, held: bool) {
        let Some(position) = self.balls.living(id).map(|ball| self.ball_position(ball)) else { return };
        let offset = position.x - self.paddle.position.x;
        if let Some(ball) = self.balls.living_mut(id) {
            ball.held = held.then_some(offset);
            ball.place(position);
        }
    }
}
