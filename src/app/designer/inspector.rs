//! The inspector overlays collision shapes and velocities, and lists the fields of the object under the mouse, the
//! active power-ups and the frame's timings.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::app::ui::theme;
use crate::app::ui::theme::{ACCENT, DIM, EDGE, GOOD, TEXT, TOOL_TEXT};
use crate::language::Phrase;
use crate::play::Game;
use crate::problem::shortened;
use crate::render::{Painter, Style, TextStyle, View, Viewport};
use crate::sim::Hook;
use crate::world::{DT, Form, Object, Outline, Rect, Rgba, Vec2, World};

/// Timings are averaged over this many seconds.
const PERIOD: f64 = 0.5;
/// An arrow shows where an object will be in this many seconds.
const ARROW: f64 = 0.15;
const ROW: f64 = 15.0;
const MOST_FILES: usize = 10;

#[derive(Default)]
pub struct Inspector {
    seconds: f64,
    frames: u32,
    pub painting: Duration,
    times: Vec<String>,
    /// The object that was clicked, and the top left corner of its list of fields.
    pinned: Option<(Object, Vec2)>,
    /// The name and the rectangle of each row in the list of fields, as it was last painted.
    rows: Vec<(String, Rect)>,
}

pub enum InspectorClick {
    Missed,
    Pinned,
    Field(Object, String),
}

fn object_at(game: &Game, pointer: Vec2, window: Vec2) -> Option<Object> {
    let sim = game.sim();
    let view = View::through(&sim.camera, window);
    let is_under = |form: &Form| form.hull().nearest(view.locate(pointer)).0 <= 3.0 / view.scale;
    let point = view.locate(pointer);
    let is_on_joint = |[from, to]: [Vec2; 2]| {
        let along = (point - from).dot((to - from).normalize_or_zero()).clamp(0.0, from.distance(to));
        from.move_towards(to, along).distance(point) <= 5.0 / view.scale
    };
    let joint = sim.world.joints().filter(|(_, joint)| is_on_joint(joint.ends(&sim.world.bricks, 0.0))).last();
    let shape = || shapes(&sim.world).filter(|(_, form, _)| is_under(form)).last().map(|(object, ..)| object);
    joint.map(|(id, _)| Object::Joint(id)).or_else(shape)
}

/// Returns each object with its shape and its velocity.
fn shapes(world: &World) -> impl Iterator<Item = (Object, Form, Vec2)> {
    let bricks = world.bricks.arena().iter();
    let bricks = bricks.map(|(id, brick)| (Object::Brick(id), brick.form(), world.bricks.glide(brick).step / DT));
    let paddles = world
        .paddles()
        .map(|(id, paddle)| (Object::Paddle(id), Form::upright(world.paddle_rect(paddle)), paddle.glide() / DT));
    let sprites = world.sprites.iter();
    let sprites = sprites.map(|(id, sprite)| (Object::Sprite(id), Form::upright(sprite.rect()), sprite.velocity()));
    let balls = world.balls.iter().map(|(id, ball)| {
        let rect = Rect::around(world.ball_position(ball), ball.radius(world.modifiers()));
        (Object::Ball(id), Form { outline: Outline::Circle, ..Form::upright(rect) }, ball.velocity(world.modifiers()))
    });
    bricks.chain(paddles).chain(sprites).chain(balls)
}

/// Returns whether an object is a body that has come to rest.
fn is_asleep(world: &World, object: Object) -> bool {
    match object {
        Object::Brick(id) => world.bricks.dynamic(id).is_some_and(|brick| brick.is_resting()),
        Object::Ball(id) => world.balls.get(id).is_some_and(|ball| ball.is_resting()),
        _ => false,
    }
}

/// Paints lines of text in a panel, and returns the rectangle of each line.
fn list(painter: &mut Painter, corner: Vec2, lines: &[(String, Rgba)]) -> Vec<Rect> {
    let (screen, style) = (theme::begin(painter), TextStyle::new(TOOL_TEXT, TEXT).mono());
    let width = lines.iter().map(|(line, _)| painter.width_of(line, style)).fold(0.0, f64::max) + 20.0;
    // A list that is higher than the screen goes on in another column.
    let columns = lines.len().div_ceil(((screen.y - 22.0) / ROW) as usize).max(1);
    let (rows, width) = (lines.len().div_ceil(columns), width.min(screen.x / columns as f64));
    let size = Vec2::new(width * columns as f64, rows as f64 * ROW + 14.0);
    let corner = corner.min(screen - size - 4.0).max(Vec2::ZERO);
    theme::panel(painter, Rect::new(corner + size / 2.0, size), EDGE);
    let mut paint_line = |index: usize, (line, color): &(String, Rgba)| {
        let area = theme::area(
            corner.x + width * (index / rows) as f64,
            corner.y + 7.0 + ROW * (index % rows) as f64,
            width,
            ROW,
        );
        let at = Vec2::new(area.min().x + 10.0, area.center.y);
        theme::label(painter, at, Phrase::verbatim(line), TextStyle { color: *color, ..style }, width - 19.0);
        area
    };
    lines.iter().enumerate().map(|(index, line)| paint_line(index, line)).collect()
}

impl Inspector {
    /// Counts a frame that was played, and updates the timings once every `PERIOD`.
    pub fn measure(&mut self, game: &mut Game, seconds: f64) {
        (self.seconds, self.frames) = (self.seconds + seconds, self.frames + 1);
        if self.seconds < PERIOD && game.motion_time.is_some() {
            return;
        }
        let (profile, motion) = (game.take_costs(true), game.motion_time.replace(Duration::ZERO));
        let (mut files, mut physics) = (BTreeMap::<String, Duration>::new(), motion.unwrap_or_default());
        for ((file, hook), cost) in profile {
            *files.entry(file).or_default() += cost.time;
            if matches!(
                hook,
                Hook::WallHit
                    | Hook::PaddleHit
                    | Hook::BrickHit
                    | Hook::BrickBreak
                    | Hook::BallLost
                    | Hook::BallHit
                    | Hook::BrickImpact
                    | Hook::Impact
                    | Hook::JointBreak
                    | Hook::Hit
                    | Hook::Break
                    | Hook::Touch
            ) {
                physics = physics.saturating_sub(cost.time);
            }
        }
        let mut files: Vec<_> = files.into_iter().collect();
        files.sort_by_key(|(_, time)| std::cmp::Reverse(*time));
        let own = [("frame", Duration::from_secs_f64(self.seconds)), ("physics", physics), ("drawing", self.painting)];
        let short =
            |file: &str| file.rsplit('/').take(2).collect::<Vec<_>>().into_iter().rev().collect::<Vec<_>>().join("/");
        let rows = own
            .into_iter()
            .map(|(name, time)| (name.to_owned(), time))
            .chain(files.iter().take(MOST_FILES).map(|(file, time)| (short(file), *time)));
        let times = rows.map(|(name, time)| {
            format!("{:7.3}  {}", time.as_secs_f64() * 1e3 / f64::from(self.frames), shortened(&name, 28))
        });
        *self = Self {
            times: if motion.is_some() { times.collect() } else { std::mem::take(&mut self.times) },
            pinned: self.pinned,
            ..Self::default()
        };
    }

    pub fn stop(game: &mut Game) {
        game.take_costs(false);
        game.motion_time = None;
    }

    pub fn click(&mut self, game: &Game, pointer: Vec2, viewport: Viewport) -> InspectorClick {
        let point = theme::view(viewport).locate(pointer);
        if let Some(((object, _), (name, _))) =
            self.pinned.zip(self.rows.iter().find(|(_, row)| theme::holds(*row, point)))
        {
            return InspectorClick::Field(object, name.clone());
        }
        self.rows.clear();
        self.pinned = object_at(game, pointer, viewport.size).map(|object| (object, point + 18.0));
        if self.pinned.is_some() { InspectorClick::Pinned } else { InspectorClick::Missed }
    }

    fn paint_fields(&mut self, painter: &mut Painter, game: &Game, object: Object, point: Vec2, is_halted: bool) {
        let fields = game.describe(object);
        let is_pointed = |index: usize| {
            self.pinned.is_some() && self.rows.get(index).is_some_and(|(_, row)| theme::holds(*row, point))
        };
        let colored = fields
            .iter()
            .enumerate()
            .map(|(index, line)| (shortened(line, 60), if is_pointed(index) { ACCENT } else { TEXT }));
        let help = if self.pinned.is_some() { "click a field to ask why" } else { "click to keep this open" };
        let lines: Vec<_> = colored.chain(is_halted.then(|| (help.into(), DIM))).collect();
        let rows = list(painter, self.pinned.map_or(point + 18.0, |(_, corner)| corner), &lines);
        self.rows = fields.iter().map(|line| line.split(' ').next().unwrap_or_default().to_owned()).zip(rows).collect();
    }

    pub fn paint(&mut self, painter: &mut Painter, game: &Game, pointer: Vec2, is_halted: bool) {
        let sim = game.sim();
        let world = &sim.world;
        painter.view = View::through(&sim.camera, painter.window());
        self.pinned.take_if(|(object, _)| !world.is_alive(*object));
        let (hair, pinned) = (1.5 / painter.view.scale, self.pinned.map(|(object, _)| object));
        let pointed = pinned.or_else(|| object_at(game, pointer, painter.window()));
        for (object, form @ Form { rect, .. }, velocity) in shapes(world) {
            let style = if Some(object) == pointed {
                Style::flat(TEXT).outline(2.0 * hair)
            } else {
                Style::flat(if is_asleep(world, object) { DIM } else { GOOD }).outline(hair)
            };
            painter.form(&form, style);
            if velocity != Vec2::ZERO {
                painter.line(rect.center, rect.center + velocity * ARROW, hair, Style::flat(ACCENT));
                painter.circle(rect.center + velocity * ARROW, 2.0 * hair, Style::flat(ACCENT));
            }
        }
        for (id, joint) in world.joints() {
            let color = if Some(Object::Joint(id)) == pointed { TEXT } else { ACCENT };
            painter.joint(&joint.constraint, joint.ends(&world.bricks, 0.0), color);
        }
        let counts = format!(
            "balls {}  bricks {}  sprites {}",
            world.balls.count(),
            world.bricks.arena().count(),
            world.sprites.arena().count()
        );
        let memory = format!("tick {}  Lua {:.1} MiB", sim.tick, game.used_memory() as f64 / f64::from(1 << 20));
        let mut lines = vec![(counts, TEXT), (memory, TEXT), ("ms a frame".into(), DIM)];
        lines.extend(self.times.iter().map(|line| (line.clone(), TEXT)));
        lines.push((format!("power-ups {}  timers {}", sim.powerups.len(), sim.timers.len()), DIM));
        lines.extend(
            sim.powerups
                .iter()
                .take(10)
                .map(|active| (format!("{:6.1}s  {}", active.ticks_left * DT, active.actor.def.name), ACCENT)),
        );
        drop(sim);
        list(painter, Vec2::new(8.0, theme::size(painter.viewport).y - 50.0 - ROW * lines.len() as f64), &lines);
        if let Some(object) = pointed {
            self.paint_fields(painter, game, object, theme::view(painter.viewport).locate(pointer), is_halted);
        }
    }
}
