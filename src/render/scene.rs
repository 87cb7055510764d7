//! Paints a game's field, interpolated between its last two ticks.

use super::brick_cache::BrickCache;
use super::color::faded;
use super::effects::{Effects, MOST_GLOWING};
use super::looks::{Looks, WHITE};
use super::painter::{Painter, Style};
use super::text::TextStyle;
use super::view::View;
use crate::output::{Align, Drawing, Figure};
use crate::sim::{Background, Camera, LevelSettings, Sim};
use crate::world::{DT, Id, Object, Paddle, Rect, Vec2, World, heading_of};

const EFFECTS_LAYER: f64 = 10.0;

pub struct Scene<'a> {
    pub sim: &'a Sim,
    pub looks: Looks<'a>,
    /// The time by which the frame lags behind the last tick, as a fraction of a tick from 0 to 1.
    pub lag: f64,
}

enum Layered<'a> {
    Sprite(Id),
    Drawing(&'a Drawing),
}

/// Returns an object's displacement in the last tick. A teleport gives `None`, because it must not be interpolated.
fn last_step(world: &World, object: Object) -> Option<Vec2> {
    let (step, longest) = match object {
        Object::Paddle(id) => return world.paddle_of(id).map(Paddle::glide),
        Object::Brick(id) => return Some(world.bricks.glide(world.bricks.arena().get(id)?).step),
        Object::Sprite(id) => world
            .sprites
            .get(id)
            .map(|sprite| (world.sprites.displacement(sprite), 12.0 + sprite.velocity().length() * DT))?,
        Object::Joint(_) => return None,
        Object::Ball(id) => match world.balls.get(id)? {
            ball if ball.is_held() => return Some(world.carrier(ball).1.glide()),
            ball => (ball.position() - ball.previous, 8.0 + ball.speed(world.modifiers()) * DT),
        },
    };
    (step.length_squared() <= longest * longest).then_some(step)
}

pub fn background(painter: &mut Painter, settings: &LevelSettings, looks: Looks) {
    let area = Rect::new(settings.size / 2.0, settings.size);
    match &settings.background {
        Background::Fade(top, bottom) => painter.backdrop(area, *top, *bottom),
        Background::Image(image) => {
            _ = painter.picture(looks.sources, image, image.frame_at(None, looks.seconds), area, Style::flat(WHITE))
        }
    }
}

/// Covers what sticks out of the field, and marks its edge.
pub fn mask(painter: &mut Painter, size: Vec2) {
    let bar = painter.view.origin.max_element() / painter.view.scale + 2.0;
    for side in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y]
        .into_iter()
        .filter(|side| side.abs().dot(painter.view.origin) >= 1.0)
        .collect::<Vec<_>>()
    {
        let (across, along) = (side.abs(), side.perp().abs());
        painter.rect(
            Rect::new(size / 2.0 + side * (size + bar) / 2.0, across * bar + along * size),
            Style::flat([0, 0, 0, 255]),
        );
        let hair = 1.0 / painter.view.scale;
        painter.rect(
            Rect::new(size / 2.0 + side * (size + hair) / 2.0, across * hair + along * size),
            Style::flat([60, 58, 90, 255]),
        );
    }
}

impl Scene<'_> {
    fn shift(&self, object: Object) -> Vec2 {
        last_step(&self.sim.world, object).unwrap_or_default() * -self.lag
    }

    fn shifted(&self, object: Object, rect: Rect) -> Rect {
        Rect { center: rect.center + self.shift(object), ..rect }
    }

    pub fn paint<'a>(&'a self, painter: &mut Painter, drawings: impl Iterator<Item = &'a Drawing>, effects: &Effects) {
        let camera = self.camera();
        let steady = View::through(&camera, painter.window());
        painter.view = steady;
        background(painter, &self.sim.level().settings, self.looks);
        painter.view.origin += effects.shake() * steady.scale / camera.zoom;

        let sprites = self.sim.world.sprites.arena().iter().filter(|(_, sprite)| sprite.visible);
        let sprites = sprites.map(|(id, sprite)| (sprite.layer, Layered::Sprite(id)));
        let mut layered: Vec<_> =
            sprites.chain(drawings.map(|drawing| (drawing.layer, Layered::Drawing(drawing)))).collect();
        layered.sort_by(|a, b| (a.0 + 0.0).total_cmp(&(b.0 + 0.0)));
        let (under, rest) = layered.split_at(layered.partition_point(|(layer, _)| *layer < 0.0));
        let (over, top) = rest.split_at(rest.partition_point(|(layer, _)| *layer < EFFECTS_LAYER));
        self.layers(painter, under);
        BrickCache::paint(painter, self.sim, self.looks, self.lag);
        for (_, joint) in self.sim.world.joints() {
            if let Some(color) = &joint.color {
                painter.joint(&joint.constraint, joint.ends(&self.sim.world.bricks, self.lag), color.rgba());
            }
        }
        self.paddles_and_balls(painter, effects);
        self.layers(painter, over);
        effects.paint(painter, self.looks.sources);
        painter.view = steady;
        self.layers(painter, top);
        painter.view = View::in_window(camera.view, painter.window());
        effects.paint_wipe(painter, camera.view);
    }

    fn camera(&self) -> Camera {
        self.sim.camera.back_toward(self.sim.last_camera, self.lag)
    }

    fn layers(&self, painter: &mut Painter, items: &[(f64, Layered)]) {
        for (_, item) in items {
            match item {
                Layered::Sprite(id) => {
                    let Some(sprite) = self.sim.world.sprites.get(*id) else { continue };
                    painter.set_state(sprite.blend, None);
                    self.looks.sprite(painter, sprite, self.shifted(Object::Sprite(*id), sprite.rect()))
                }
                Layered::Drawing(drawing) if drawing.is_fixed => {
                    let of_view = View::in_window(self.sim.camera.view, painter.window());
                    let of_field = std::mem::replace(&mut painter.view, of_view);
                    self.drawing(painter, drawing);
                    painter.view = of_field;
                }
                Layered::Drawing(drawing) => self.drawing(painter, drawing),
            }
        }
        painter.reset_state();
    }

    fn paddles_and_balls(&self, painter: &mut Painter, effects: &Effects) {
        let (world, looks) = (&self.sim.world, &self.looks);

        for (id, paddle) in world.paddles() {
            looks.paddle(painter, paddle, self.shifted(Object::Paddle(id), world.paddle_rect(paddle)));
        }
        for (id, ball) in world.balls.iter() {
            let (at, radius) =
                (world.ball_position(ball) + self.shift(Object::Ball(id)), ball.radius(world.modifiers()));
            let color = ball.traits().color.rgba();
            if ball.traits().trail && world.balls.count() <= MOST_GLOWING {
                effects.paint_trail(painter, id, at, radius, color);
                painter.circle(at, radius * 2.0 + 10.0, Style::glow(faded(color, 0.6)));
            }
            match &ball.traits().image {
                Some(image) => {
                    _ = painter.picture(
                        looks.sources,
                        image,
                        image.frame_at(None, looks.seconds),
                        Rect::around(at, radius),
                        Style::flat(WHITE).angle(ball.body().rotation - ball.body().spin * DT * self.lag),
                    )
                }
                None => painter.circle(at, radius, Style::flat(color)),
            }
        }
    }

    /// Paints a pack's own screen over the field.
    pub fn cover(&self, painter: &mut Painter, drawings: &[Drawing]) {
        let mut layered: Vec<_> =
            drawings.iter().map(|drawing| (drawing.layer + 0.0, Layered::Drawing(drawing))).collect();
        layered.sort_by(|a, b| a.0.total_cmp(&b.0));
        painter.view = View::through(&self.camera(), painter.window());
        self.layers(painter, &layered);
    }

    /// Covers what sticks out of the view.
    pub fn mask(&self, painter: &mut Painter) {
        painter.view = View::in_window(self.sim.camera.view, painter.window());
        mask(painter, self.sim.camera.view);
    }

    /// Returns how wide a text at a point may be before it leaves the view.
    fn room_across(&self, painter: &Painter, at: Vec2, align: Align) -> f64 {
        let margin = View::in_window(self.sim.camera.view, painter.window()).origin.x + 4.0;
        let x = painter.view.to_window(at).x;
        let [left, right] = [x - margin, painter.window().x - margin - x].map(|pixels| pixels / painter.view.scale);
        [right, 2.0 * left.min(right), left][align as usize]
    }

    fn drawing(&self, painter: &mut Painter, drawing: &Drawing) {
        let shift = drawing.follow.map_or(Vec2::ZERO, |object| self.shift(object));
        let (at, color, sources) = (drawing.at + shift, drawing.color, self.looks.sources);
        let flat = Style::flat(color).angle(drawing.angle);
        painter.set_state(
            drawing.blend,
            drawing.clip.as_deref().map(|clip| Rect { center: clip.center + shift, ..*clip }),
        );
        match &drawing.figure {
            Figure::Rect { size, radius, outline, fade_to } => {
                painter.rect(
                    Rect::new(at, *size),
                    flat.radius(*radius).outline(*outline).fade_to(fade_to.unwrap_or(color)),
                );
            }
            Figure::Circle { radius, glow: true, .. } => painter.circle(at, *radius, Style::glow(color)),
            Figure::Circle { radius, outline, .. } => painter.circle(at, *radius, flat.outline(*outline)),
            Figure::Line { to, width } => painter.line(at, *to + shift, *width, flat),
            Figure::Polygon { corners, outline } => {
                let turn = heading_of(drawing.angle);
                let corners: Vec<Vec2> = corners.iter().map(|corner| at + turn.rotate(*corner)).collect();
                painter.polygon(&corners, color, *outline);
            }
            Figure::Control(control) => painter.control(control),
            Figure::Text { text, size, align, font, width, outline, shadow } => {
                let style = TextStyle { align: *align, angle: drawing.angle, ..TextStyle::new(*size, color) };
                let font = font.as_ref().and_then(|key| painter.pack_font(sources, key)).unwrap_or(style.font);
                let room = self.room_across(painter, at, *align);
                let (text, style) = painter.laid_out(text, TextStyle { font, ..style }, *width, room);
                painter.decorated_text(at, &text, style, *outline, *shadow);
            }
            Figure::Image { image, w, h, frame, flip } => {
                let Some(natural) = sources.frame_size(image) else { return };
                let zoom = w.map(|w| w / natural.x).or(h.map(|h| h / natural.y)).unwrap_or(1.0);
                let size = Vec2::new(
                    w.unwrap_or(natural.x * zoom) * if *flip { -1.0 } else { 1.0 },
                    h.unwrap_or(natural.y * zoom),
                );
                painter.picture(sources, image, image.frame_at(*frame, self.looks.seconds), Rect::new(at, size), flat);
            }
        }
    }
}
