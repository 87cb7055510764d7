//! Groups a frame's quads into draw calls.

use std::ops::Range;

use super::painter::{BACKDROP_QUADS, Painter};
use super::passes::{Batch, DrawState, Pass, Shader};
use crate::world::{Blend, Rect, Vec2};

fn in_pixels(clip: Rect, size: Vec2) -> [u32; 4] {
    let [low, high] = [clip.min(), clip.max()].map(|corner| (corner * size).round().clamp(Vec2::ZERO, size));
    [low.x, low.y, high.x - low.x, high.y - low.y].map(|part| part as u32)
}

impl Painter {
    /// Sets the blending of the quads that follow, and their clip in the current view.
    pub fn set_state(&mut self, blend: Blend, clip: Option<Rect>) {
        let share = |clip: Rect| Rect {
            center: self.view.to_window(clip.center) / self.window,
            half: clip.half * self.view.scale / self.window,
        };
        let (state, start) = (DrawState { blend, clip: clip.map(share) }, self.quads.len());
        self.states.pop_if(|(last, _)| *last == start);
        if self.states.last().map_or(DrawState::default(), |(_, last)| *last) != state {
            self.states.push((start, state));
        }
    }

    pub fn reset_state(&mut self) {
        self.set_state(Blend::Alpha, None);
    }

    /// Splits a range of the frame's own quads wherever their state changes.
    pub(super) fn batches(&self, quads: Range<usize>, size: Vec2) -> Vec<Batch> {
        let starts = [(0, DrawState::default())].into_iter().chain(self.states.iter().copied());
        let ends = self.states.iter().map(|(start, _)| *start).chain([usize::MAX]);
        let batch = |((start, DrawState { blend, clip }), end): ((usize, _), usize)| Batch {
            clip: clip.map(|clip| in_pixels(clip, size)),
            ..Batch::new(Shader::Paint, Some(blend), None, start.max(quads.start)..end.min(quads.end))
        };
        let is_seen = |batch: &Batch| !batch.quads.is_empty() && batch.clip.is_none_or(|[.., w, h]| w > 0 && h > 0);
        starts.zip(ends).map(batch).filter(is_seen).collect()
    }

    /// Returns the pass that draws the backdrop, the bricks, and the frame's own quads up to `end`.
    pub(super) fn first_pass(&self, end: usize, size: Vec2) -> Pass {
        let (mut batches, split) = (vec![Batch::new(Shader::Backdrop, None, None, 0..BACKDROP_QUADS)], self.bricks_at);
        batches.extend(self.batches(BACKDROP_QUADS..split.unwrap_or(end), size));
        if let Some(split) = split {
            let bricks = Batch::new(Shader::Paint, Some(Blend::Alpha), None, 0..self.brick_cache.quads.len());
            batches.push(Batch { is_bricks: true, ..bricks });
            batches.extend(self.batches(split..end, size));
        }
        Pass { size, batches }
    }
}
