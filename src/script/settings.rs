//! The settings of `Game` and `Level`, and what they come to once the layers are merged.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::api::balls::{RADIUS, SPEED};
use super::api::look::IMAGE;
use super::map::Map;
use super::schema::{Field, Fields, NOT_NEGATIVE, NUMBER, Record, SIZE, Ty, Val, field};
use crate::pack::{AssetKind, Role};
use crate::world::{Bounce, Image, MAX_SIDE, Rect, Rgba, Vec2, Walls};

const SIDE: Ty = Ty::Number(1.0, MAX_SIDE);
const RULES: Ty = Ty::List(&Ty::Name(Role::Rule));

static PADDLE: Record = Record {
    name: "hb.PaddleSettings",
    groups: &[&[
        field("x", NUMBER, "Its centre. The default is the middle of the field."),
        field("y", NUMBER, "The default is 40 above the bottom."),
        field("w", SIZE, "Its width."),
        field("h", SIZE, "Its height."),
        field("speed", NOT_NEGATIVE, "Pixels a second under a key or a stick."),
        field(
            "mouse_factor",
            Ty::Number(0.0, 1e6),
            "How many times as fast it may follow the mouse. The default is 6.",
        ),
        field("color", Ty::Color, "Its colour."),
        field("image", IMAGE, "Drawn in place of its shape."),
    ]],
};

static BALL: Record = Record {
    name: "hb.BallSettings",
    groups: &[&[
        field("speed", SPEED, "Pixels a second."),
        field("radius", RADIUS, "Its radius."),
        field("color", Ty::Color, "Its colour."),
        field("image", IMAGE, "Drawn in place of its shape."),
        field("trail", Ty::Bool, "Whether it glows and leaves a trail. The default is true."),
    ]],
};

static BOUNCE: Record = Record {
    name: "hb.BounceSettings",
    groups: &[&[
        field(
            "paddle_angle",
            Ty::OrFalse(&Ty::Number(0.0, 89.0)),
            "The ball leaves the paddle this far from vertical at its ends, in proportion between. `false` is a mirror. The default is 60.",
        ),
        field(
            "min_angle",
            Ty::Number(0.0, 89.0),
            "After a bounce, the ball is at least this far from horizontal. The default is 15.",
        ),
        field(
            "jitter",
            Ty::Number(0.0, 180.0),
            "A bounce off a wall or brick turns by up to this much. The default is 1.",
        ),
    ]],
};

static GRID: Record = Record {
    name: "hb.GridSettings",
    groups: &[&[
        field("left", NUMBER, "The map's left edge. The default centres it."),
        field("top", NUMBER, "The map's top edge."),
        field("w", SIZE, "A brick's width. The default fits the map to the field."),
        field("h", SIZE, "A brick's height."),
        field("gap", NOT_NEGATIVE, "The space between bricks."),
    ]],
};

static WALLS: Record = Record {
    name: "hb.WallSettings",
    groups: &[&[
        field("left", NOT_NEGATIVE, "How far it stands inside the field's edge. The default is 0."),
        field("right", NOT_NEGATIVE, "Likewise."),
        field("top", NOT_NEGATIVE, "Likewise."),
    ]],
};

pub(super) static SETTINGS: &[Field] = &[
    field("width", SIDE, "The field's width. The default is 800."),
    field("height", SIDE, "The field's height. The default is 600."),
    field("background", Ty::Background, "A colour, an image, or a fade `{ top = colour, bottom = colour }`."),
    field("font", Ty::Asset(AssetKind::Font), "A font in `assets/` for the scripts' text."),
    field("paddle", Ty::OrFalse(&Ty::Record(&PADDLE)), "The paddle, or `false` for none."),
    field("ball", Ty::Record(&BALL), "The defaults of new balls."),
    field(
        "walls",
        Ty::Record(&WALLS),
        "Keeps balls and the paddle out of a margin, for a frame or a HUD that you draw.",
    ),
    field("floor", Ty::Bool, "Whether the bottom edge bounces like the other three."),
    field("bounce", Ty::Record(&BOUNCE), "How a bounce departs from a mirror, in degrees."),
    field(
        "key",
        Ty::Key,
        "From a map's character to a kind's name or a table of brick fields. `false` takes a character of a lower layer away.",
    ),
    field("grid", Ty::Record(&GRID), "Where the map's cells lie. What is left out is fitted."),
    field("rules", RULES, "The only rules to run. A rule that a mod adds always runs."),
    field("without", RULES, "Rules to leave out."),
];

#[derive(Clone, Debug)]
pub enum Background {
    Fade(Rgba, Rgba),
    Image(Rc<Image>),
}

/// Where a map's cells lie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub corner: Vec2,
    pub cell: Vec2,
    pub gap: f64,
}

impl Layout {
    /// Rows and columns count from 0 here.
    pub fn rect(&self, row: f64, col: f64) -> Rect {
        Rect::new(self.corner + Vec2::new(col, row) * (self.cell + self.gap) + self.cell / 2.0, self.cell)
    }
}

#[derive(Clone, Debug)]
pub struct Settings {
    pub size: Vec2,
    pub walls: Walls,
    pub floor: bool,
    pub bounce: Bounce,
    pub background: Background,
    pub font: Option<Rc<str>>,
    /// With a place, size and speed, whether or not the scripts gave them.
    pub paddle: Fields,
    pub has_paddle: bool,
    pub ball: Fields,
    pub key: Rc<BTreeMap<String, Val>>,
    grid: Fields,
}

impl Settings {
    /// Takes the layers from the bottom up.
    pub(super) fn merge<'a>(layers: impl Iterator<Item = &'a Fields>) -> (Self, Fields) {
        let (mut all, mut paddle_given) = (Fields::default(), Fields::default());
        for layer in layers {
            all.overlay(layer);
            paddle_given.overlay(layer.get("paddle").record());
        }
        let size = Vec2::new(all.number("width", 800.0), all.number("height", 600.0));
        let defaults = [
            ("x", size.x / 2.0),
            ("y", size.y - 40.0),
            ("w", 100.0),
            ("h", 16.0),
            ("speed", 600.0),
            ("mouse_factor", 6.0),
        ];
        let mut paddle = Fields(defaults.map(|(name, number)| (name, number.into())).into());
        paddle.overlay(&paddle_given);
        let is_brick = |entry: &Val| matches!(entry, Val::Record(_));
        let (given, usual) = (all.get("bounce").record(), Bounce::default());
        let margin = |side, room: f64| all.get("walls").record().number(side, 0.0).min(room - 1.0);
        let left = margin("left", size.x);
        let settings = Self {
            size,
            walls: Walls { left, right: size.x - margin("right", size.x - left), top: margin("top", size.y) },
            floor: all.get("floor").is_true(),
            bounce: Bounce {
                paddle_angle: if given.has("paddle_angle") {
                    given.get("paddle_angle").as_number()
                } else {
                    usual.paddle_angle
                },
                min_angle: given.number("min_angle", usual.min_angle),
                jitter: given.number("jitter", usual.jitter),
            },
            background: match all.get("background") {
                Val::Image(image) => Background::Image(image.clone()),
                Val::Color(color) => Background::Fade(color.rgba(), color.rgba()),
                Val::List(fade) => Background::Fade(fade[0].color().rgba(), fade[1].color().rgba()),
                _ => Background::Fade([0, 0, 0, 255], [0, 0, 0, 255]),
            },
            font: all.get("font").text(),
            paddle,
            has_paddle: *all.get("paddle") != Val::Bool(false),
            ball: all.get("ball").record().clone(),
            key: match all.get("key") {
                Val::Key(key) if key.values().all(is_brick) => key.clone(),
                Val::Key(key) => Rc::new(
                    key.iter()
                        .filter(|(_, entry)| is_brick(entry))
                        .map(|(cell, entry)| (cell.clone(), entry.clone()))
                        .collect(),
                ),
                _ => Rc::default(),
            },
            grid: all.get("grid").record().clone(),
        };
        (settings, all)
    }

    pub fn ball_speed(&self) -> f64 {
        self.ball.number("speed", 360.0)
    }

    pub fn ball_radius(&self) -> f64 {
        self.ball.number("radius", 7.0)
    }

    /// What `grid` leaves open is chosen so that the map is centred and stays in the upper part of the field.
    pub fn layout(&self, map: &Map) -> Layout {
        let (grid, size) = (&self.grid, self.size);
        let columns = if map.rows.is_empty() { 12.0 } else { map.columns() as f64 };
        let top = grid.number("top", (size.y * 0.13).round());
        let margin = grid.number("left", (size.x * 0.03).round());
        let room = Vec2::new(size.x - 2.0 * margin, size.y * 0.7 - top).max(size / 10.0);
        let pitch = room / Vec2::new(columns, map.rows.len().max(1) as f64);
        let gap = grid.number("gap", (pitch.min_element() / 5.0).min(4.0));
        let fit = |room: f64, count: f64, most: f64| ((room + gap) / count - gap).min(most).max(1e-3);
        let w = grid.number("w", fit(room.x, columns, size.x / 10.0));
        let h = grid.number("h", fit(room.y, map.rows.len().max(1) as f64, (size.y / 27.0).round().max(1.0)));
        let left = grid.number("left", (size.x - columns * (w + gap) + gap) / 2.0);
        Layout { corner: Vec2::new(left, top), cell: Vec2::new(w, h), gap }
    }
}
