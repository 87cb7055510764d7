//! Declares the settings of `Game` and `Level`, and merges their layers into a level's final settings.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::fields::ball::{GRAVITY, RADIUS, SPEED};
use super::fields::look::IMAGE;
use super::fields::material::{BRAKE, DRAG, FRICTION, MASS};
use super::fields::paddle::{DRIVER, SIDE, SKILL, driver_of};
use super::filter::FILTER;
use super::map::Map;
use crate::pack::{AssetKind, Role};
use crate::schema::{BOUNCINESS, Field, Fields, NOT_NEGATIVE, NUMBER, Preset, Record, SIZE, Ty, Val, fields, of};
use crate::world::{Ball, Bounce, Color, Image, MAX_SIDE, Material, Paddle, Rect, Rgba, Side, Skill, Vec2, Walls};

const LENGTH: Ty = Ty::Number(1.0, MAX_SIDE);
const RULES: Ty = Ty::List(&Ty::Name(Role::Rule));

const MARGIN: Field = of(NOT_NEGATIVE, "The distance from this edge of the field to the wall.").or(0.0);
const COLOR: Field = of(Ty::Color, "The colour of the shape.").or_preset(Preset::White);
const PICTURE: Field = of(IMAGE, "An image drawn in place of the shape.");

fields! {
    pub struct PaddleSettings {
        side: Rc<str> = of(SIDE, "The edge that the paddle guards. An inherited size and position rotate with the side.").or_preset(Preset::Text("bottom")),
        player: Val = of(DRIVER, "Who steers the paddle: a player's number, `\"bot\"`, or `false` for scripts only.").or(1.0),
        skill: Rc<str> = of(SKILL, "How well the bot plays this paddle, if `player` is `\"bot\"`.").or_preset(Preset::Text("perfect")),
        x: Option<f64> = of(NUMBER, "The x of the paddle's centre.").derived("the middle of the field"),
        y: Option<f64> = of(NUMBER, "The y of the paddle's centre.").derived("40 above the bottom"),
        w: f64 = of(SIZE, "The paddle's width.").or(100.0),
        h: f64 = of(SIZE, "The paddle's height.").or(16.0),
        speed: f64 = of(NOT_NEGATIVE, "The paddle's speed when steered by a key or a stick, in pixels per second.").or(600.0),
        mouse_factor: f64 = of(Ty::Number(0.0, 1e6), "The paddle's top speed when it follows the mouse, as a multiple of `speed`.").or(6.0),
        color: Color = COLOR,
        image: Option<Rc<Image>> = PICTURE,
    }

    pub struct BallSettings {
        speed: f64 = of(SPEED, "The ball's speed, in pixels per second.").or(360.0),
        radius: f64 = of(RADIUS, "The ball's radius.").or(7.0),
        color: Color = COLOR,
        image: Option<Rc<Image>> = PICTURE,
        trail: bool = of(Ty::Bool, "Whether the ball glows and leaves a trail.").or_preset(Preset::Bool(true)),
        gravity: f64 = of(GRAVITY, "The downward acceleration, in pixels per second squared.").or(0.0),
        bounciness: f64 = of(BOUNCINESS, "The ball's restitution. Times the brick's, it scales the rebound speed along the normal.").or(1.0),
        free: Option<bool> = of(Ty::Bool, "Whether the ball is a free body, which ignores `bounce` and gains speed from moving surfaces.").derived("true while it has gravity, friction, drag or a brake"),
        collides: bool = of(Ty::Bool, "Whether the ball bounces off other balls that have this.").or_preset(Preset::Bool(false)),
        mass: Option<f64> = MASS,
        friction: f64 = FRICTION.or(0.0),
        drag: f64 = DRAG.or(0.0),
        brake: f64 = BRAKE.or(0.0),
        spin: f64 = of(NUMBER, "The ball's angular velocity, in degrees per second clockwise.").or(0.0),
        rotation: f64 = of(NUMBER, "How far the ball's `image` is turned, in degrees clockwise.").or(0.0),
    }

    struct BounceSettings {
        paddle_angle: Option<f64> = of(
            Ty::OrFalse(&Ty::Number(0.0, 89.0)),
            "The angle from vertical at which a ball leaves the paddle's ends. It is proportional in between. `false` gives a plain reflection.",
        ).or(60.0),
        min_angle: f64 = of(Ty::Number(0.0, 89.0), "The minimum angle between a ball's heading after a bounce and the first paddle's long axis.").or(15.0),
        jitter: f64 = of(Ty::Number(0.0, 180.0), "The largest random angle that is added to a bounce off a wall or a brick.").or(1.0),
    }

    struct GridSettings {
        left: Option<f64> = of(NUMBER, "The map's left edge.").derived("centred in the field"),
        top: Option<f64> = of(NUMBER, "The map's top edge."),
        w: Option<f64> = of(SIZE, "A brick's width.").derived("fitted to the field"),
        h: Option<f64> = of(SIZE, "A brick's height."),
        gap: Option<f64> = of(NOT_NEGATIVE, "The space between bricks."),
    }

    struct WallSettings {
        left: f64 = MARGIN,
        right: f64 = MARGIN,
        top: f64 = MARGIN,
        bottom: f64 = MARGIN,
    }

    /// The settings that both `Game` and `Level` accept.
    pub struct Setting {
        width: f64 = of(LENGTH, "The field's width.").or(800.0),
        height: f64 = of(LENGTH, "The field's height.").or(600.0),
        view: Val = of(Ty::Pair(["w", "h"], &LENGTH), "The size of the area that the `camera` shows.").derived("the whole field"),
        upright_view: Val = of(Ty::Pair(["w", "h"], &LENGTH), "The `view` while the window is higher than it is wide, as on an upright phone.").derived("`view`"),
        background: Val = of(Ty::Background, "The background: a colour, an image, or a gradient `{ top = colour, bottom = colour }`."),
        resolution: Val = of(
            Ty::OrFalse(&Ty::Pair(["w", "h"], &Ty::Integer(1, 2048))),
            "The view is drawn into this many pixels, and enlarged without blur.",
        ).derived("the window's pixels"),
        filter: Fields = of(Ty::Record(&FILTER), "Effects on the whole picture. `fx.filter` changes them in play."),
        font: Option<Rc<str>> = of(Ty::Asset(AssetKind::Font), "A font in `assets/` for the scripts' text."),
        paddle: Val = of(Ty::OrFalse(&Ty::Record(&PADDLE)), "The paddle's settings, or `false` for no paddle."),
        ball: Fields = of(Ty::Record(&BALL), "The default settings of new balls."),
        walls: Fields =
            of(Ty::Record(&WALLS), "Margins that balls and the paddle stay out of, to leave room for a frame or a HUD that you draw."),
        open: Val = of(Ty::List(&SIDE), "The edges through which balls leave the field.").derived("`{ \"bottom\" }`"),
        floor: bool = of(Ty::Bool, "Closes the bottom edge, whatever `open` says.").or_preset(Preset::Bool(false)),
        bounce: Fields = of(Ty::Record(&BOUNCE), "How bounces differ from a plain reflection, in degrees."),
        key: Val = of(
            Ty::Key,
            "Maps each character of a map to a kind's name or a table of brick fields. `false` removes a character that a lower layer defined.",
        ),
        grid: Fields = of(Ty::Record(&GRID), "The position and size of the map's cells. Omitted values are chosen to fit the field."),
        rules: Val = of(RULES, "The only rules to run. A rule that a mod adds always runs."),
        without: Val = of(RULES, "The rules that do not run."),
    }
}

const PADDLE: Record = Record { name: "hb.PaddleSettings", groups: &[PaddleSettings::FIELDS] };
static BALL: Record = Record { name: "hb.BallSettings", groups: &[BallSettings::FIELDS] };
static BOUNCE: Record = Record { name: "hb.BounceSettings", groups: &[BounceSettings::FIELDS] };
static GRID: Record = Record { name: "hb.GridSettings", groups: &[GridSettings::FIELDS] };
static WALLS: Record = Record { name: "hb.WallSettings", groups: &[WallSettings::FIELDS] };

#[derive(Clone, Debug)]
pub enum Background {
    Fade(Rgba, Rgba),
    Image(Rc<Image>),
}

/// The position, size and spacing of a map's cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellLayout {
    pub corner: Vec2,
    pub cell: Vec2,
    pub gap: f64,
}

impl CellLayout {
    /// Returns a cell's rectangle. Rows and columns count from 0 here.
    pub fn rect(&self, row: f64, col: f64) -> Rect {
        Rect::new(self.corner + Vec2::new(col, row) * (self.cell + self.gap) + self.cell / 2.0, self.cell)
    }
}

#[derive(Clone, Debug)]
pub struct LevelSettings {
    pub size: Vec2,
    pub walls: Walls,
    pub view: Vec2,
    pub upright_view: Option<Vec2>,
    pub bounce: Bounce,
    pub background: Background,
    pub resolution: Option<Vec2>,
    pub(super) filter: Fields,
    pub font: Option<Rc<str>>,
    /// The paddle as it is at the start of the level.
    pub paddle: Paddle,
    pub ball: BallSettings,
    pub key: Rc<BTreeMap<String, Val>>,
    grid: GridSettings,
    rules: Val,
    without: Val,
}

impl BallSettings {
    pub fn new_ball(&self) -> Ball {
        let Self {
            speed,
            radius,
            color,
            image,
            trail,
            gravity,
            bounciness,
            free,
            collides,
            mass,
            friction,
            drag,
            brake,
            spin,
            rotation,
        } = self.clone();
        let mut ball = Ball::new(Vec2::ZERO, speed, radius);
        let traits = ball.traits_mut();
        (traits.color, traits.image, traits.trail) = (color, image, trail);
        let body = &mut traits.body;
        (body.gravity, body.bounciness, body.free, body.collides) = (gravity, bounciness, free, collides);
        (body.material, body.spin, body.rotation) = (Material { mass, friction, drag, brake }, spin, rotation);
        ball
    }
}

/// Merges the layers' paddle settings, lowest layer first. A layer with `paddle = false` does not discard the fields
/// set below it.
fn paddle_of(layers: &[Val], field: Vec2) -> Paddle {
    let PaddleSettings { w, h, .. } = PaddleSettings::of(&Fields::default());
    let position = Vec2::new(field.x / 2.0, field.y - 40.0);
    let (mut all, mut paddle) = (Fields::default(), Paddle { position, size: Vec2::new(w, h), ..Paddle::absent() });
    for layer in layers.iter().map(Val::record) {
        all.overlay(layer);
        paddle.turn_to(Side::named(&PaddleSettings::of(&all).side), field);
        let PaddleSettings { x, y, .. } = PaddleSettings::of(layer);
        paddle.position = Vec2::new(x.unwrap_or(paddle.position.x), y.unwrap_or(paddle.position.y));
        let [w, h] = ["w", "h"].map(|name| layer.get(name).as_number());
        paddle.size = Vec2::new(w.unwrap_or(paddle.size.x), h.unwrap_or(paddle.size.y));
    }
    let PaddleSettings { speed, mouse_factor, color, image, player, skill, .. } = PaddleSettings::of(&all);
    let present = layers.iter().rfind(|layer| **layer != Val::Nil) != Some(&Val::Bool(false));
    let (driver, skill) = (driver_of(&player), Skill::named(&skill));
    Paddle { present, previous: paddle.position, speed, mouse_factor, color, image, driver, skill, ..paddle }
}

impl LevelSettings {
    /// Merges layers of settings, which are given lowest layer first.
    pub(super) fn merge<'a>(layers: impl Iterator<Item = &'a Fields>) -> Self {
        let (mut all, mut paddles) = (Fields::default(), Vec::new());
        for layer in layers {
            all.overlay(layer);
            paddles.push(Setting::of(layer).paddle);
        }
        let all = Setting::of(&all);
        let (size, walls) = (Vec2::new(all.width, all.height), WallSettings::of(&all.walls));
        let BounceSettings { paddle_angle, min_angle, jitter } = BounceSettings::of(&all.bounce);
        let (left, top) = (walls.left.min(size.x - 1.0), walls.top.min(size.y - 1.0));
        let is_open = |side: Side| match &all.open {
            _ if all.floor && side == Side::Bottom => false,
            Val::List(sides) => sides.iter().any(|listed| listed.str() == side.name()),
            _ => side == Side::Bottom,
        };
        let is_brick = |entry: &Val| matches!(entry, Val::Record(_));
        Self {
            size,
            walls: Walls {
                left,
                right: size.x - walls.right.min(size.x - left - 1.0),
                top,
                bottom: size.y - walls.bottom.min(size.y - top - 1.0),
                open: Side::ALL.map(is_open),
            },
            view: if all.view == Val::Nil { size } else { all.view.point() },
            upright_view: (all.upright_view != Val::Nil).then(|| all.upright_view.point()),
            bounce: Bounce { paddle_angle, min_angle, jitter },
            background: match all.background {
                Val::Image(image) => Background::Image(image),
                Val::Color(color) => Background::Fade(color.rgba(), color.rgba()),
                Val::List(fade) => Background::Fade(fade[0].color().rgba(), fade[1].color().rgba()),
                _ => Background::Fade([0, 0, 0, 255], [0, 0, 0, 255]),
            },
            resolution: matches!(all.resolution, Val::List(_)).then(|| all.resolution.point()),
            filter: all.filter,
            font: all.font,
            paddle: paddle_of(&paddles, size),
            ball: BallSettings::of(&all.ball),
            key: match all.key {
                Val::Named(key) if key.values().all(is_brick) => key,
                Val::Named(key) => {
                    Rc::new(Rc::unwrap_or_clone(key).into_iter().filter(|(_, entry)| is_brick(entry)).collect())
                }
                _ => Rc::default(),
            },
            grid: GridSettings::of(&all.grid),
            rules: all.rules,
            without: all.without,
        }
    }

    pub fn chooses_rules_like(&self, other: &Self) -> bool {
        self.rules == other.rules && self.without == other.without
    }

    /// Returns whether the `rules` and `without` settings let a rule run.
    pub fn allows_rule(&self, name: &str) -> bool {
        let names = |list: &Val| list.list().iter().any(|listed| listed.str() == name);
        (self.rules == Val::Nil || names(&self.rules)) && !names(&self.without)
    }

    /// Computes a map's layout. Values that `grid` omits are chosen to centre the map in the upper part of the field.
    pub fn layout(&self, map: &Map) -> CellLayout {
        let (grid, size) = (&self.grid, self.size);
        let columns = if map.rows.is_empty() { 12.0 } else { map.columns() as f64 };
        let top = grid.top.unwrap_or((size.y * 0.13).round());
        let margin = grid.left.unwrap_or((size.x * 0.03).round());
        let room = Vec2::new(size.x - 2.0 * margin, size.y * 0.7 - top).max(size / 10.0);
        let pitch = room / Vec2::new(columns, map.rows.len().max(1) as f64);
        let gap = grid.gap.unwrap_or((pitch.min_element() / 5.0).min(4.0));
        let fit = |room: f64, count: f64, most: f64| ((room + gap) / count - gap).min(most).max(1e-3);
        let w = grid.w.unwrap_or(fit(room.x, columns, size.x / 10.0));
        let h = grid.h.unwrap_or(fit(room.y, map.rows.len().max(1) as f64, (size.y / 27.0).round().max(1.0)));
        let left = grid.left.unwrap_or((size.x - columns * (w + gap) + gap) / 2.0);
        CellLayout { corner: Vec2::new(left, top), cell: Vec2::new(w, h), gap }
    }
}
