//! Draws a game into a picture of its own, and plans the passes that filter and enlarge that picture.

use super::offscreen::{LONGEST_SIDE, Offscreen};
use super::painter::{CORNERS, Painter, Vertex};
use super::passes::{Batch, Pass, Shader};
use crate::world::{Blend, Rect, Vec2};

/// Blur and bloom work on a picture with this many pixels on its shorter side, so they look alike in any window.
const SMALL_SIDE: f64 = 180.0;
/// From this amount of blur on, nothing of the sharp picture is left.
const FULL_BLUR: f64 = 0.15;
/// The distance between two samples of a blur, in pixels of the small picture.
const BLUR_STEP: f64 = 1.5;

impl Painter {
    /// Paints the first part of a frame, into `offscreen` if there is one.
    pub fn paint_into(&mut self, offscreen: Option<Offscreen>, paint: impl FnOnce(&mut Self)) {
        let Some(offscreen @ Offscreen { size, area, .. }) = offscreen else { return paint(self) };
        // A resolution of another shape than the view's has pixels that are not square.
        let height = size.x * area.half.y / area.half.x;
        let window =
            std::mem::replace(&mut self.window, if (height - size.y).abs() < 1.0 { size } else { size.with_y(height) });
        paint(self);
        (self.window, self.offscreen) = (window, Some((offscreen, self.quads.len())));
    }

    /// Adds a quad whose `local` goes from 0 to 1, and returns the batch that draws an earlier pass's picture on it.
    fn cover(&mut self, area: Rect, shader: Shader, source: usize, like: Vertex) -> Batch {
        let quad = CORNERS.map(|corner| Vertex {
            position: self.position(area.center + area.half * corner),
            local: ((corner + 1.0) / 2.0).as_vec2().to_array(),
            ..like
        });
        self.quads.push(quad);
        Batch::new(shader, None, Some(source), self.quads.len() - 1..self.quads.len())
    }

    /// Adds the passes that blur the first pass's picture, or only its bright parts. Returns the index of the last.
    fn blur(&mut self, shown: Vec2, step: f64, keeps_only_bright: bool) -> usize {
        let size = (shown * SMALL_SIDE / shown.min_element()).round().min(Vec2::splat(LONGEST_SIDE));
        let (whole, pixel) = (Rect::new(self.window / 2.0, self.window), size.recip());
        let steps =
            [(Shader::Shrink, pixel), (Shader::Blur, pixel * Vec2::X * step), (Shader::Blur, pixel * Vec2::Y * step)];
        steps.into_iter().fold(0, |source, (shader, step)| {
            let shape = [step.x as f32, step.y as f32, keeps_only_bright.into(), 0.0];
            let batches = vec![self.cover(whole, shader, source, Vertex { shape, ..bytemuck::Zeroable::zeroed() })];
            self.passes.push(Pass { size, batches });
            self.passes.len() - 1
        })
    }

    /// Plans the passes of the frame that has been painted.
    pub(super) fn plan_passes(&mut self) {
        let Some((Offscreen { size, area, rows, filter }, end)) = self.offscreen else {
            return self.passes.push(self.first_pass(self.painted, self.window));
        };
        self.passes.push(self.first_pass(end, size));
        let blurred = (filter.blur / FULL_BLUR).min(1.0);
        let mut layers = vec![(0, 1.0 - blurred)];
        layers.extend((blurred > 0.0).then(|| (self.blur(area.size(), BLUR_STEP * filter.blur, false), blurred)));
        layers.extend((filter.bloom > 0.0).then(|| (self.blur(area.size(), BLUR_STEP, true), filter.bloom)));

        // The remaining filters are linear in the colour, so each layer passes through them alone and the results add up.
        let shape = [filter.curve, filter.aberration, filter.scanlines, filter.vignette].map(|amount| amount as f32);
        let mut batches = Vec::new();
        for (source, weight) in layers.into_iter().filter(|(_, weight)| *weight > 0.0) {
            let [red, green, blue] = filter.tint.map(|part| part * weight);
            let color = [red, green, blue, filter.saturation].map(|part| (part * 255.0).round() as u8);
            let mode = 2 * rows.round() as u32 + u32::from(source > 0);
            let batch = self.cover(
                area,
                Shader::Present,
                source,
                Vertex { color, shape, mode, ..bytemuck::Zeroable::zeroed() },
            );
            batches.push(Batch { blend: (!batches.is_empty()).then_some(Blend::Add), ..batch });
        }
        batches.extend(self.batches(end..self.painted, self.window));
        self.passes.push(Pass { size: self.window, batches });
    }
}
