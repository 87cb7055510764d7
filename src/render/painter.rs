//! Turns shapes into quads. It needs no device, so all that is drawn can be tested without one.

use std::rc::Rc;

use bytemuck::{Pod, Zeroable};

use super::atlas::{Atlas, Patch};
use super::brick_cache::BrickCache;
use super::color::premultiplied;
use super::fonts::Fonts;
use super::offscreen::Offscreen;
use super::passes::{DrawState, Pass};
use super::theme::{Theme, Viewport};
use super::view::View;
use crate::language::Translator;
use crate::pack::Sources;
use crate::world::{Image, Rect, Rgba, Vec2, heading_of};

/// The number of quads at the start of a frame that are drawn without blending.
pub(super) const BACKDROP_QUADS: usize = 1;
pub(super) const MOST_QUADS: usize = 1 << 20;
/// A picture with frames up to this size is pixel art, and is enlarged without blur.
const LARGEST_PIXEL_ART: f64 = 256.0;

#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub struct Vertex {
    pub(super) position: [f32; 2],
    pub(super) local: [f32; 2],
    pub(super) color: Rgba,
    pub(super) shape: [f32; 4],
    pub(super) mode: u32,
}

impl Vertex {
    /// Returns whether the vertex's quad has one colour or a gradient, and no shading.
    pub fn is_flat(&self) -> bool {
        self.mode == Mode::Flat as u32
    }
}

pub type Quad = [Vertex; 4];

/// The way in which a quad is shaded. The values must match the constants in `quads.wgsl`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    Flat,
    Picture,
    Glow,
    Brick,
    /// A triangle of a polygon that is shaded as a brick.
    Facet,
    /// The vertex colour alone, with no shape or shading.
    Plain,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub(super) mode: Mode,
    pub(super) color: Rgba,
    bottom: Rgba,
    radius: f64,
    /// An outline's width, or a brick's pattern.
    pub(super) detail: f64,
    pub(super) turn: Vec2,
}

impl Style {
    pub fn flat(color: Rgba) -> Self {
        Self { mode: Mode::Flat, color, bottom: color, radius: 0.0, detail: 0.0, turn: Vec2::X }
    }

    /// Returns the style of an additive glow that fades toward its edge.
    pub fn glow(color: Rgba) -> Self {
        Self { mode: Mode::Glow, ..Self::flat(color).round() }
    }

    /// Returns the style of a brick that is lit from above. `pattern` is from 1 to 7, or 0 for none.
    pub fn shaded(color: Rgba, pattern: u8) -> Self {
        Self { mode: Mode::Brick, detail: pattern.into(), ..Self::flat(color) }
    }

    pub fn radius(self, radius: f64) -> Self {
        Self { radius, ..self }
    }

    pub fn round(self) -> Self {
        self.radius(f64::INFINITY)
    }

    pub fn outline(self, width: f64) -> Self {
        Self { detail: width, ..self }
    }

    pub fn fade_to(self, bottom: Rgba) -> Self {
        Self { bottom, ..self }
    }

    pub fn angle(self, degrees: f64) -> Self {
        Self { turn: heading_of(degrees), ..self }
    }
}

pub(super) const CORNERS: [Vec2; 4] =
    [Vec2::new(-1.0, -1.0), Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0), Vec2::new(1.0, 1.0)];

pub struct Painter {
    pub view: View,
    pub(super) window: Vec2,
    /// The display's traits. The scene sets them as it paints, and `frame` sets the size.
    pub viewport: Viewport,
    pub theme: Theme,
    pub translator: Rc<Translator>,
    /// Each text of the frame, with its box and its size in the window's pixels.
    #[cfg(test)]
    pub texts: Vec<(String, Rect, f64)>,
    /// The frame's quads, except for the bricks'. Those are drawn just before the index `bricks_at`, if it is set.
    pub quads: Vec<Quad>,
    pub brick_cache: BrickCache,
    pub bricks_at: Option<usize>,
    /// Each change of the state, with the index of the first quad that it applies to.
    pub(super) states: Vec<(usize, DrawState)>,
    /// The game's own picture, if it has one, and the end of the quads that are drawn into it.
    pub(super) offscreen: Option<(Offscreen, usize)>,
    /// The number of quads that were painted. Those of the filters follow them.
    pub(super) painted: usize,
    pub passes: Vec<Pass>,
    /// Whether the frame differs from the last.
    pub is_new: bool,
    /// A counter that increases when the bricks or the quads under them change.
    pub underlay_version: u64,
    last_quads: Vec<Quad>,
    pub atlas: Atlas,
    pub fonts: Fonts,
}

impl Default for Painter {
    fn default() -> Self {
        let view = View { scale: 1.0, origin: Vec2::ZERO };
        let (quads, brick_cache, bricks_at, is_new, underlay_version, last_quads, atlas, fonts) = Default::default();
        Self {
            view,
            window: Vec2::ONE,
            viewport: Viewport::of(Vec2::ONE),
            theme: Theme::DEFAULT,
            translator: Rc::default(),
            states: Vec::new(),
            offscreen: None,
            painted: 0,
            passes: Vec::new(),
            #[cfg(test)]
            texts: Vec::new(),
            quads,
            brick_cache,
            bricks_at,
            is_new,
            underlay_version,
            last_quads,
            atlas,
            fonts,
        }
    }
}

impl Painter {
    /// Paints a frame, and again with a cleared or larger atlas if that runs out of room.
    pub fn frame(&mut self, window: Vec2, mut paint: impl FnMut(&mut Self)) {
        let setting = |it: &Self| (it.window, it.bricks_at, it.brick_cache.version, it.atlas.edition);
        let before = setting(self);
        std::mem::swap(&mut self.quads, &mut self.last_quads);
        (self.window, self.viewport.size) = (window, window);
        for attempt in 0.. {
            (self.bricks_at, self.offscreen) = (None, None);
            self.states.clear();
            self.quads.clear();
            #[cfg(test)]
            self.texts.clear();
            self.quads.resize(BACKDROP_QUADS, Zeroable::zeroed());
            paint(self);
            if !std::mem::take(&mut self.atlas.is_full) || !self.atlas.renew(attempt > 0) {
                break;
            }
        }
        let (under, last_passes) = (..self.bricks_at.unwrap_or(0), std::mem::take(&mut self.passes));
        self.painted = self.quads.len();
        self.plan_passes();
        let [underlay, last_underlay] =
            [&self.passes, &last_passes].map(|all| all.first().map(|it| (it.size, &it.batches[..it.underlay_len()])));
        let has_same_underlay =
            before == setting(self) && underlay == last_underlay && self.quads.get(under) == self.last_quads.get(under);
        self.underlay_version += u64::from(!has_same_underlay);
        self.is_new = !has_same_underlay
            || self.passes != last_passes
            || bytemuck::cast_slice::<_, u8>(&self.quads) != bytemuck::cast_slice::<_, u8>(&self.last_quads);
    }

    /// Returns the quads under the bricks, the bricks' quads, and the quads over them.
    pub fn parts(&self) -> [&[Quad]; 3] {
        let (under, over) = self.quads[..self.painted].split_at(self.bricks_at.unwrap_or(self.painted));
        [under, if self.bricks_at.is_some() { &self.brick_cache.quads } else { &[] }, over]
    }

    /// Returns the visible quads, in drawing order.
    #[cfg(test)]
    pub fn shown(&self) -> Vec<Quad> {
        let is_beyond =
            |quad: &Quad, axis: usize, side: f32| quad.iter().all(|corner| corner.position[axis] * side > 1.0);
        let is_hidden = |quad: &Quad| {
            *quad == Quad::zeroed() || (0..2).any(|axis| is_beyond(quad, axis, 1.0) || is_beyond(quad, axis, -1.0))
        };
        let all = self.parts().concat().into_iter().enumerate();
        all.filter(|(index, quad)| *index < BACKDROP_QUADS || !is_hidden(quad)).map(|(_, quad)| quad).collect()
    }

    /// Describes the frame as text, with a line for each quad and for each run of glyphs.
    #[cfg(test)]
    pub fn described(&self) -> Vec<String> {
        let pixel = |vertex: &Vertex| {
            (Vec2::new(vertex.position[0].into(), -f64::from(vertex.position[1])) + 1.0) * self.window / 2.0
        };
        let is_run = |a: &Quad, b: &Quad| {
            let is_next = (pixel(&a[3]) - pixel(&b[2])).abs().cmplt(Vec2::new(40.0, 9.0)).all();
            [a, b].iter().all(|quad| quad[0].mode == Mode::Picture as u32) && a[0].color == b[0].color && is_next
        };
        let describe = |run: &[Quad]| {
            let (first, last) = (&run[0][0], &run[run.len() - 1][3]);
            let ink: f32 = run
                .iter()
                .map(|quad| (quad[3].local[0] - quad[0].local[0]) * (quad[3].local[1] - quad[0].local[1]))
                .sum();
            let what = match ["flat", "text", "glow", "brick", "facet", "plain"][first.mode as usize] {
                "text" => format!("{} glyphs or pictures of {ink:.0} texels", run.len()),
                name => format!("{name}, radius {:.1}, detail {:.1}", first.shape[2], first.shape[3]),
            };
            let [from, to] = [first, last]
                .map(|vertex| format!("{:.0} #{:08x}", pixel(vertex) + 0.01, u32::from_be_bytes(vertex.color)));
            format!("{from} {to} {what}")
        };
        self.shown().chunk_by(is_run).map(describe).collect()
    }

    pub fn window(&self) -> Vec2 {
        self.window
    }

    /// Returns the messages for the player about pictures and text that could not be drawn.
    pub fn take_notices(&mut self) -> Vec<String> {
        let failures = self.atlas.pictures.failures.drain(..).map(|problem| problem.to_string());
        failures.chain(self.fonts.advice.take().map(String::from)).collect()
    }

    /// Returns the index of the pack's font at `key`, for `TextStyle::font`.
    pub fn pack_font(&mut self, sources: &Sources, key: &str) -> Option<usize> {
        self.fonts.adopt(sources.files.get(key)?)
    }

    pub(super) fn shows(&self, pixel: Vec2, reach: f64) -> bool {
        self.quads.len() < MOST_QUADS && ((pixel - self.window / 2.0).abs() - self.window / 2.0).max_element() < reach
    }

    pub(super) fn position(&self, pixel: Vec2) -> [f32; 2] {
        [(pixel.x / self.window.x * 2.0 - 1.0) as f32, (1.0 - pixel.y / self.window.y * 2.0) as f32]
    }

    /// Fills an area under everything else.
    pub fn backdrop(&mut self, area: Rect, top: Rgba, bottom: Rgba) {
        self.quads[0] = CORNERS.map(|corner| Vertex {
            position: self.position(self.view.to_window(area.center + area.half * corner)),
            color: premultiplied(if corner.y < 0.0 { top } else { bottom }),
            ..Zeroable::zeroed()
        });
    }

    pub fn rect(&mut self, rect: Rect, style: Style) {
        let (mut center, mut half) = (self.view.to_window(rect.center), rect.half * self.view.scale);
        if !self.shows(center, half.x + half.y + 1.0) || half.min_element() <= 0.0 {
            return;
        }
        if style.mode == Mode::Flat && style.turn == Vec2::X && style.radius == 0.0 && half.min_element() >= 2.0 {
            // The edges snap to whole pixels, so that tiles meet without a seam.
            let (low, high) =
                ((center - half).round().max(Vec2::splat(-1e5)), (center + half).round().min(Vec2::splat(1e5)));
            (center, half) = ((low + high) / 2.0, (high - low) / 2.0);
        }
        let detail = if style.mode == Mode::Flat { style.detail * self.view.scale } else { style.detail };
        let shape =
            [half.x, half.y, (style.radius * self.view.scale).min(half.min_element()), detail].map(|part| part as f32);
        let colors = [premultiplied(style.color), premultiplied(style.bottom)];
        let quad = CORNERS.map(|corner| {
            let local = (half + 0.5) * corner;
            let (position, color) =
                (self.position(center + style.turn.rotate(local)), colors[usize::from(corner.y > 0.0)]);
            Vertex { position, local: local.as_vec2().to_array(), color, shape, mode: style.mode as u32 }
        });
        self.quads.push(quad);
    }

    pub fn circle(&mut self, center: Vec2, radius: f64, style: Style) {
        self.rect(Rect::around(center, radius), style.round());
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f64, style: Style) {
        let turn = (to - from).try_normalize().unwrap_or(Vec2::X);
        self.rect(
            Rect::new(from.midpoint(to), Vec2::new(from.distance(to) + width, width)),
            Style { turn, ..style.round() },
        );
    }

    /// Draws a patch of the atlas. `center` and `half` are in window pixels, and a negative half width mirrors the
    /// patch.
    pub(super) fn put_patch(
        &mut self,
        patch: Patch,
        center: Vec2,
        half: Vec2,
        turn: Vec2,
        color: Rgba,
        sharpness: f64,
    ) {
        let (color, shape) = (premultiplied(color), [sharpness as f32, self.atlas.side() as f32, 0.0, 0.0]);
        let quad = CORNERS.map(|corner| {
            let local = (patch.corner + patch.size * (corner + 1.0) / 2.0).as_vec2().to_array();
            Vertex {
                position: self.position(center + turn.rotate(half * corner)),
                local,
                color,
                shape,
                mode: Mode::Picture as u32,
            }
        });
        self.quads.push(quad);
    }

    /// Draws a frame of an image, tinted and turned by `style`. A negative width mirrors it.
    pub fn picture(&mut self, sources: &Sources, image: &Image, frame: u32, rect: Rect, style: Style) -> Option<()> {
        let (file, whole) = sources.image(&image.path)?;
        let (center, half) = (self.view.to_window(rect.center), rect.half * self.view.scale);
        let natural = image.frame_size(whole.map(f64::from).into());
        let zoom = (2.0 * half.abs() / natural).max_element();
        if zoom > 0.0 && self.shows(center, half.length()) {
            let patch = self.atlas.picture(file, whole, image, frame, 1.0 / zoom)?;
            let is_smooth = image.smooth.unwrap_or(natural.max_element() > LARGEST_PIXEL_ART);
            let sharpness = if is_smooth { 1.0 } else { zoom.max(1.0) };
            self.put_patch(patch, center, half, style.turn, style.color, sharpness);
        }
        Some(())
    }
}
