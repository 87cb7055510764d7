//! This module moves the paddles and the balls that they hold.

use smallvec::SmallVec;

use super::arena::Id;
use super::ball::Ball;
use super::contact::Side;
use super::geometry::{Rect, Vec2, heading_of};
use super::model::World;
use super::paddle::{Paddle, Steering};
use super::units::DT;

impl World {
    /// Returns the paddle that the level's settings create, whether it is present or not.
    pub fn own_paddle(&self) -> &Paddle {
        self.paddles.get(Id::first()).expect("the level's own paddle is never ended")
    }

    pub fn own_paddle_mut(&mut self) -> &mut Paddle {
        self.paddles.living_mut(Id::first()).expect("the level's own paddle is never ended")
    }

    /// Returns a paddle, even one that has ended, until it is reaped.
    pub fn paddle_of(&self, id: Id) -> Option<&Paddle> {
        self.paddles.get(id)
    }

    pub fn paddle_mut(&mut self, id: Id) -> Option<&mut Paddle> {
        self.paddles.living_mut(id)
    }

    /// Returns the paddles in play, oldest first.
    #[inline]
    pub fn paddles(&self) -> impl Iterator<Item = (Id, &Paddle)> {
        self.paddles.iter().filter(|(_, paddle)| paddle.present)
    }

    #[inline]
    pub fn has_paddles(&self) -> bool {
        self.paddles().next().is_some()
    }

    pub fn paddle_ids(&self) -> SmallVec<[Id; 4]> {
        self.paddles().map(|(id, _)| id).collect()
    }

    /// Returns the side that the first paddle guards, or the bottom if there is no paddle.
    #[inline]
    pub fn first_side(&self) -> Side {
        self.paddles().next().map_or(Side::Bottom, |(_, paddle)| paddle.side)
    }

    pub fn paddle_width_factor(&self, paddle: &Paddle) -> f64 {
        self.modifiers.paddle_width * paddle.modifiers.paddle_width
    }

    /// Returns the modifiers' factor on a paddle's speed, which is negative while the controls are reversed.
    pub fn paddle_speed_factor(&self, paddle: &Paddle) -> f64 {
        self.modifiers.paddle_speed * paddle.modifiers.paddle_speed
    }

    pub fn paddle_speed(&self, paddle: &Paddle) -> f64 {
        paddle.speed * self.paddle_speed_factor(paddle)
    }

    pub fn paddle_rect(&self, paddle: &Paddle) -> Rect {
        let (mut size, along) = (paddle.size, paddle.side.along());
        let [low, high] = self.walls.span(along);
        size[along] = (size[along] * self.paddle_width_factor(paddle)).min(high - low);
        Rect::new(paddle.position, size)
    }

    /// Returns the id and box of each paddle that balls and sprites can touch.
    #[inline]
    pub fn solid_paddles(&self) -> impl Iterator<Item = (Id, Rect)> {
        self.paddles().filter(|(_, paddle)| paddle.solid).map(|(id, paddle)| (id, self.paddle_rect(paddle)))
    }

    pub fn steer(&mut self, id: Id, steering: Steering) -> Option<()> {
        let paddle = self.paddle_of(id).filter(|paddle| paddle.present)?;
        let (reach, along) = (self.paddle_speed(paddle) * DT, paddle.side.along());
        let step = match steering {
            Steering::Push(amount) => amount * reach,
            Steering::Follow(place) => {
                let target = if reach < 0.0 { self.size[along] - place } else { place };
                let limit = reach.abs() * paddle.mouse_factor;
                (target - paddle.position[along]).clamp(-limit, limit)
            }
        };
        self.edit_paddle(id, |paddle| paddle.position[along] += step)
    }

    /// Changes a paddle, and keeps it between the walls.
    pub fn edit_paddle(&mut self, id: Id, change: impl FnOnce(&mut Paddle)) -> Option<()> {
        change(self.paddle_mut(id)?);
        let paddle = self.paddle_of(id)?;
        let along = paddle.side.along();
        let place = self.walls.confine(along, paddle.position[along], self.paddle_rect(paddle).half[along]);
        self.paddle_mut(id)?.position[along] = place;
        Some(())
    }

    pub fn confine_paddles(&mut self) {
        self.paddles.ids().into_iter().for_each(|id| _ = self.edit_paddle(id, |_| {}));
    }

    /// Returns the paddle that carries a ball while it is held: the ball's own paddle if that is in play, or else the
    /// first.
    pub fn carrier(&self, ball: &Ball) -> (Id, &Paddle) {
        let known = self.paddles().find(|(id, _)| ball.traits().paddle == Some(*id));
        known.or_else(|| self.paddles().next()).unwrap_or_else(|| (Id::first(), self.own_paddle()))
    }

    /// Returns a ball's position. A held ball is on its paddle, even if the paddle has moved since the ball last did.
    #[inline]
    pub fn ball_position(&self, ball: &Ball) -> Vec2 {
        ball.traits()
            .held
            .and_then(|offset| self.held_position(self.carrier(ball).1, offset, ball.radius(&self.modifiers)))
            .unwrap_or(ball.position)
    }

    fn held_position(&self, paddle: &Paddle, offset: f64, radius: f64) -> Option<Vec2> {
        let (side, rect) = (paddle.side, paddle.side.local_rect(self.paddle_rect(paddle)));
        let along = self.walls.confine(side.along(), rect.center.x + offset.clamp(-rect.half.x, rect.half.x), radius);
        paddle.present.then(|| side.field(Vec2::new(along, rect.min().y - radius)))
    }

    /// Returns the heading with which a ball leaves a paddle's face, or `None` if paddles simply reflect balls.
    pub fn deflection(&self, paddle: &Paddle, at: Vec2) -> Option<Vec2> {
        let offset = (paddle.offset_of(at) / self.paddle_rect(paddle).half[paddle.side.along()]).clamp(-1.0, 1.0);
        self.bounce.paddle_angle.map(|widest| paddle.side.field(heading_of(offset * widest - 90.0)))
    }

    pub fn hold(&mut self, id: Id, held: bool) -> Option<()> {
        let ball = self.balls.living(id)?;
        let (position, (carrier, paddle)) = (self.ball_position(ball), self.carrier(ball));
        let (offset, rides) = (paddle.offset_of(position), paddle.present && (held || ball.is_held()));
        let ball = self.balls.living_mut(id)?;
        let traits = ball.traits_mut();
        (traits.held, traits.paddle) = (held.then_some(offset), rides.then_some(carrier).or(traits.paddle));
        ball.place(position);
        Some(())
    }
}
