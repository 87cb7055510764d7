//! Paints bricks, paddles and sprites.

use glam::DVec3;
use smallvec::{SmallVec, smallvec};

use super::color::{faded, mixed};
use super::painter::{Painter, Style};
use super::text::TextStyle;
use crate::pack::Sources;
use crate::world::{
    Brick, Column, Form, Outline, Paddle, Rect, Rgba, Shape, Sprite, Vec2, edges_of, heading_of, is_concave, triangles,
    winding,
};

pub const WHITE: Rgba = [255; 4];
const INK: Rgba = [16, 14, 36, 255];

/// Softens the fully saturated colours, such as `"red"` and `"blue"`, so that any mix of names looks like one palette.
pub fn softened(color: Rgba) -> Rgba {
    /// The softened colours for the RGB cube's corners: black, red, green, yellow, blue, magenta, cyan and white.
    const CORNERS: [[u8; 3]; 8] = [
        [0, 0, 0],
        [242, 68, 84],
        [56, 222, 122],
        [255, 212, 56],
        [66, 126, 255],
        [184, 96, 250],
        [53, 214, 226],
        [255; 3],
    ];
    let rgb = DVec3::new(color[0].into(), color[1].into(), color[2].into()) / 255.0;
    let strength = ((1.0 - rgb.min_element() / rgb.max_element().max(1e-3)) * 8.0 - 7.0).clamp(0.0, 1.0);
    if strength == 0.0 || rgb.max_element() < 0.4 {
        return color;
    }
    let bright = rgb * (0.3 + 0.7 / rgb.max_element()).min(1.0 / rgb.max_element());
    let weight = |corner: usize| {
        (0..3).map(|axis| if corner >> axis & 1 == 1 { bright[axis] } else { 1.0 - bright[axis] }).product::<f64>()
    };
    let channel =
        |axis: usize| (0..8).map(|corner| weight(corner) * f64::from(CORNERS[corner][axis])).sum::<f64>() as u8;
    mixed(color, [channel(0), channel(1), channel(2), color[3]], strength)
}

/// Returns the pattern for a colour's family of hues, or 0 (no pattern) for grey.
fn pattern_of(color: Rgba) -> u8 {
    const HUES_END: [f32; 8] = [15.0, 42.0, 80.0, 165.0, 205.0, 250.0, 340.0, 361.0];
    let [hue, saturation, ..] = csscolorparser::Color::from_rgba8(color[0], color[1], color[2], 255).to_hsva();
    if saturation < 0.25 { 0 } else { (HUES_END.iter().position(|end| hue < *end).unwrap_or(0) % 7 + 1) as u8 }
}

fn label(painter: &mut Painter, rect: Rect, angle: f64, text: &str, face: Rgba) {
    let is_light = u32::from(face[0]) * 3 + u32::from(face[1]) * 6 + u32::from(face[2]) > 1150;
    let color = faded(if is_light { INK } else { WHITE }, f64::from(face[3]) / 255.0 * 0.9);
    let style = TextStyle { angle, ..TextStyle::new((rect.half.y * 1.45).min(40.0), color) };
    let translator = painter.translator.clone();
    painter.text_within(rect.center, translator.text(text), style, rect.half.x * 1.6);
}

/// Returns a box that fits inside a shape, relative to the shape's centre. Labels and cracks are drawn in it.
fn face_of(form: &Form) -> Rect {
    let (half, radius) = (form.rect.half, form.rect.half.min_element());
    match form.outline {
        Outline::Rect => Rect { center: Vec2::ZERO, half },
        Outline::Circle => Rect::around(Vec2::ZERO, radius * 0.76),
        Outline::Capsule => Rect { center: Vec2::ZERO, half: half - radius * 0.24 },
        Outline::Polygon(_) => {
            let mut corners = form.core().0;
            if is_concave(&corners) {
                let parts = triangles(&corners).into_iter().map(|part| part.map(|index| corners[index]));
                let room = |part: &[Vec2; 3]| winding(part) / edges_of(part).map(|[a, b]| a.distance(b)).sum::<f64>();
                corners = parts.max_by(|a, b| room(a).total_cmp(&room(b))).into_iter().flatten().collect();
            }
            let center = corners.iter().sum::<Vec2>() / corners.len() as f64;
            let room =
                |(from, to): (&Vec2, &Vec2)| (to - from).perp_dot(center - from) / (to - from).perp().abs().dot(half);
            Rect {
                center,
                half: half * corners.iter().zip(corners.iter().cycle().skip(1)).map(room).fold(1.0, f64::min),
            }
        }
    }
}

/// Paints cracks that spread as `damage` goes from 0 to 1. `seed` gives each brick different cracks.
fn cracks(painter: &mut Painter, form: &Form, damage: f64, seed: u64, alpha: f64) {
    let rect = face_of(form);
    let chance =
        |salt: u64| (xxhash_rust::xxh3::xxh3_64_with_seed(&salt.to_le_bytes(), seed) % 1000) as f64 / 1000.0 - 0.5;
    let (origin, inner) =
        (rect.center + rect.half * Vec2::new(chance(0), chance(1)) * 0.8, (rect.half - 1.5).max(Vec2::ZERO));
    for branch in 0..(2.5 + damage * 4.0) as u64 {
        let (mut from, heading) = (origin, 137.5 * branch as f64 + 360.0 * chance(2));
        for step in 0..3 {
            let reach = heading_of(heading + 80.0 * chance(10 + 3 * branch + step)) * rect.half * (0.2 + 0.2 * damage);
            let to = (from + reach).clamp(rect.center - inner, rect.center + inner);
            painter.line(
                form.to_field(from),
                form.to_field(to),
                1.6 - 0.35 * step as f64,
                Style::flat(faded(INK, 0.7 * alpha)),
            );
            from = to;
        }
    }
}

/// The settings that affect how every object looks.
#[derive(Clone, Copy)]
pub struct Looks<'a> {
    pub sources: &'a Sources,
    pub seconds: f64,
    pub has_patterns: bool,
}

impl Looks<'_> {
    pub fn brick(&self, painter: &mut Painter, brick: &Brick, form: &Form, seed: u64) {
        let rect = form.rect;
        let damage = (1.0 - brick.hp / brick.max_hp).clamp(0.0, 1.0);
        let color = faded(softened(brick.color.rgba()), brick.alpha);
        let is_large = rect.half.min_element() * painter.view.scale >= 4.0;
        if let Some(image) = &brick.image {
            let worn = image.first + (damage * f64::from(image.last - image.first + 1) + 1e-6) as u32;
            let frame = if image.fps > 0.0 { image.frame_at(None, self.seconds) } else { worn.min(image.last) };
            painter.picture_in(self.sources, image, frame, form, faded(WHITE, brick.alpha));
        } else if !brick.solid {
            let radius = rect.half.min_element() * 0.5;
            painter.form(form, Style::flat(faded(color, 0.25)).radius(radius));
            painter.form(form, Style::flat(color).radius(radius).outline(1.5));
        } else {
            let pattern = if self.has_patterns && brick.label.is_none() { pattern_of(color) } else { 0 };
            let radius = (rect.half.min_element() * if brick.breakable { 0.32 } else { 0.12 }).min(6.0);
            painter
                .form(form, Style::shaded(mixed(color, faded(INK, brick.alpha), damage * 0.3), pattern).radius(radius));
            if is_large {
                trim(painter, brick, form);
            }
        }
        if is_large && damage > 0.0 && brick.image.as_ref().is_none_or(|image| image.frames == 1) {
            cracks(painter, form, damage, seed, brick.alpha);
        }
        if let Some(text) = brick.label.as_ref().filter(|_| is_large) {
            let face = face_of(form);
            let face = Rect { center: form.to_field(face.center), ..face };
            label(painter, face, form.angle, text, if brick.solid { color } else { faded(INK, brick.alpha) });
        }
    }

    pub fn paddle(&self, painter: &mut Painter, paddle: &Paddle, rect: Rect) {
        let alpha = if paddle.solid { 1.0 } else { 0.25 };
        match &paddle.image {
            Some(image) => {
                _ = painter.picture(
                    self.sources,
                    image,
                    image.frame_at(None, self.seconds),
                    rect,
                    Style::flat(faded(WHITE, alpha)),
                )
            }
            None => {
                painter.rect(
                    Rect { half: rect.half + 14.0, ..rect },
                    Style::glow(faded(paddle.color.rgba(), 0.45 * alpha)),
                );
                painter.rect(rect, Style::shaded(faded(paddle.color.rgba(), alpha), 0).round());
            }
        }
    }

    pub fn sprite(&self, painter: &mut Painter, sprite: Sprite, rect: Rect) {
        let (color, rect) = (faded(sprite.color.rgba(), sprite.alpha), Rect { half: rect.half * sprite.scale, ..rect });
        let angle = sprite.number(Column::Angle);
        let flat = Style::flat(color).angle(angle);
        match (&sprite.image, sprite.shape) {
            (Some(image), _) => {
                let rect = Rect { half: rect.half * Vec2::new(if sprite.flip { -1.0 } else { 1.0 }, 1.0), ..rect };
                painter.picture(self.sources, image, sprite.current_frame(), rect, flat);
            }
            (None, Shape::Rect) => painter.rect(rect, flat),
            (None, Shape::Circle) => painter.rect(rect, flat.round()),
            (None, Shape::Capsule) => {
                painter.rect(Rect { half: rect.half + 12.0, ..rect }, Style::glow(color).angle(angle));
                painter.rect(rect, Style::shaded(softened(color), 0).round().angle(angle));
                painter.rect(rect, Style::flat(faded(WHITE, 0.7 * sprite.alpha)).round().outline(1.2).angle(angle));
            }
        }
        if let Some(text) = &sprite.label {
            label(painter, rect, 0.0, text, color);
        }
    }
}

/// Paints rivets on a brick that cannot break, and an inner frame on one that takes several hits.
fn trim(painter: &mut Painter, brick: &Brick, form: &Form) {
    let (face, inset) = (face_of(form), (form.rect.half.min_element() * 0.45).min(6.0));
    if brick.solid().is_concave() {
        // Neither a rivet nor a frame has a natural place in such a shape.
    } else if !brick.breakable {
        let corners = [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)];
        let rivets: SmallVec<[Vec2; 4]> = match form.outline {
            Outline::Rect => corners.map(|corner| (face.half - inset) * corner).into(),
            Outline::Circle | Outline::Capsule => form.core().0,
            Outline::Polygon(_) => smallvec![face.center],
        };
        for rivet in rivets.into_iter().filter(|_| form.outline == Outline::Rect || brick.label.is_none()) {
            painter.circle(form.to_field(rivet), inset * 0.3, Style::flat(faded(INK, 0.55 * brick.alpha)));
        }
    } else if brick.hp > 1.0 {
        let mut frame = Form { rect: Rect { half: form.rect.half - inset * 0.7, ..form.rect }, ..form.clone() };
        if let Outline::Polygon(corners) = &mut frame.outline {
            let share = (1.0 - inset * 0.6 / face.half.min_element()).max(0.5);
            *corners = corners.iter().map(|corner| face.center.lerp(*corner, share)).collect();
        }
        painter.form(&frame, Style::flat(faded(WHITE, 0.5 * brick.alpha)).radius(2.0).outline(1.0));
    }
}
