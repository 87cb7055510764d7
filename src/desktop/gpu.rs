//! Draws a painted frame with ggez's device. ggez's `Canvas` would need a draw call for each texture and font.

use std::ops::Range;
use std::sync::mpsc::channel;

use wgpu::{BufferUsages, TextureUsages};

use super::pipelines::{FORMAT, Pipelines};
use crate::render::{Batch, Painter, Pass, Quad, Shader};
use crate::world::Vec2;

/// The limit that ggez sets on a texture, and so on the window.
pub const LONGEST_SIDE: u32 = 8192;

/// A run of at least this many flat quads gets its own draw call with a simpler shader, since a software renderer
/// executes every branch of the general shader.
const SHORTEST_FLAT_RUN: usize = 256;

pub struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    pipelines: Pipelines,
    atlas: Option<(wgpu::Texture, wgpu::BindGroup)>,
    /// The picture of each of the frame's passes, and the bind group through which a later pass reads it.
    pictures: Vec<(wgpu::Texture, wgpu::BindGroup)>,
    /// A cached image of the bricks and what lies under them, with its version. While they do not change, each frame
    /// starts as a copy of it.
    underlay: Option<(wgpu::Texture, u64)>,
    /// The vertex buffer of the frame's own quads, the vertex buffer of the bricks, and the index buffer for both.
    buffers: [Option<wgpu::Buffer>; 3],
    last_underlay: u64,
    pub draw_calls: u32,
}

/// Returns the nearest size that a texture can have, in pixels.
pub fn pixels_of(size: Vec2) -> [u32; 2] {
    size.round().to_array().map(|side| (side as u32).clamp(1, LONGEST_SIDE))
}

fn buffer(device: &wgpu::Device, size: u64, usage: BufferUsages) -> wgpu::Buffer {
    let usage = usage | BufferUsages::COPY_DST;
    device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
}

/// Replaces a buffer if it is missing or too small, and returns whether it did.
fn make_room(device: &wgpu::Device, current: &mut Option<wgpu::Buffer>, bytes: usize, usage: BufferUsages) -> bool {
    let is_short = current.as_ref().is_none_or(|current| current.size() < bytes as u64);
    if is_short {
        *current = Some(buffer(device, (bytes + bytes / 4 + 1).next_multiple_of(6 << 12) as u64, usage));
    }
    is_short
}

fn texture(
    device: &wgpu::Device,
    [width, height]: [u32; 2],
    format: wgpu::TextureFormat,
    usage: TextureUsages,
) -> wgpu::Texture {
    device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage,
        view_formats: &[],
    })
}

/// Splits a range of quads into long runs of flat quads and the ranges between them. The flag is true for a flat run.
fn runs(quads: &[Quad], range: Range<usize>) -> Vec<(bool, Range<usize>)> {
    let (mut runs, mut at) = (vec![(false, range.start..range.start)], range.start);
    for run in quads[range].chunk_by(|a, b| a[0].is_flat() == b[0].is_flat()) {
        let is_flat = run[0][0].is_flat() && run.len() >= SHORTEST_FLAT_RUN;
        match runs.last_mut() {
            Some((false, last)) if !is_flat => last.end += run.len(),
            _ => runs.push((is_flat, at..at + run.len())),
        }
        at += run.len();
    }
    runs
}

impl Gpu {
    pub fn new(device: wgpu::Device, queue: wgpu::Queue) -> Self {
        let (pipelines, (atlas, pictures, underlay, buffers)) = (Pipelines::new(device.clone()), Default::default());
        Self { device, queue, pipelines, atlas, pictures, underlay, buffers, last_underlay: 0, draw_calls: 0 }
    }

    /// Opens a device that has no window, or returns `None` if there is no driver.
    pub fn headless() -> Option<Self> {
        let setup = wgpu::InstanceDescriptor::new_without_display_handle();
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends: wgpu::Backends::PRIMARY, ..setup });
        let adapter = pollster::block_on(instance.request_adapter(&Default::default())).ok()?;
        let (device, queue) = pollster::block_on(adapter.request_device(&Default::default())).ok()?;
        Some(Self::new(device, queue))
    }

    fn upload_atlas(&mut self, painter: &mut Painter) {
        let (device, side) = (&self.device, painter.atlas.side());
        self.atlas.take_if(|(atlas, _)| atlas.width() != side);
        let (atlas, _) = self.atlas.get_or_insert_with(|| {
            let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
            let atlas = texture(device, [side; 2], wgpu::TextureFormat::Rgba8Unorm, usage);
            (atlas.clone(), self.pipelines.reading(&atlas))
        });
        for ([x, y], pixels) in painter.atlas.uploads.drain(..) {
            let (width, height) = pixels.dimensions();
            self.queue.write_texture(
                wgpu::TexelCopyTextureInfo { origin: wgpu::Origin3d { x, y, z: 0 }, ..atlas.as_image_copy() },
                &pixels,
                wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(4 * width), rows_per_image: None },
                wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            );
        }
    }

    fn upload_quads(&mut self, painter: &mut Painter) {
        let write = |buffer: &Option<wgpu::Buffer>, at: usize, bytes: &[u8]| {
            if let Some(buffer) = &buffer {
                self.queue.write_buffer(buffer, at as u64, bytes);
            }
        };
        let ([own, bricks, indices], brick_cache) = (&mut self.buffers, &mut painter.brick_cache);
        make_room(&self.device, own, size_of_val(&*painter.quads), BufferUsages::VERTEX);
        write(own, 0, bytemuck::cast_slice(&painter.quads));
        if make_room(&self.device, bricks, size_of_val(&*brick_cache.quads), BufferUsages::VERTEX) {
            brick_cache.changes.splice(.., Some(0..brick_cache.quads.len()));
        }
        for change in brick_cache.changes.drain(..) {
            write(bricks, change.start * size_of::<Quad>(), bytemuck::cast_slice(&brick_cache.quads[change]));
        }
        let each = size_of::<[u32; 6]>();
        if make_room(
            &self.device,
            indices,
            painter.quads.len().max(brick_cache.quads.len()) * each,
            BufferUsages::INDEX,
        ) {
            let quads = 0..indices.as_ref().map_or(0, wgpu::Buffer::size) as u32 / each as u32;
            let order: Vec<_> = quads.map(|quad| [0, 1, 2, 2, 1, 3].map(|corner| 4 * quad + corner)).collect();
            write(indices, 0, bytemuck::cast_slice(&order));
        }
    }

    /// Draws batches onto a texture, after clearing it unless it `has_underlay`. Returns the number of draw calls.
    fn draw(
        &mut self,
        commands: &mut wgpu::CommandEncoder,
        onto: &wgpu::Texture,
        painter: &Painter,
        batches: &[Batch],
        has_underlay: bool,
    ) -> u32 {
        let (Some((_, atlas)), [Some(own), Some(bricks), Some(indices)]) = (&self.atlas, &self.buffers) else {
            return 0;
        };
        let load = if has_underlay { wgpu::LoadOp::Load } else { wgpu::LoadOp::Clear(wgpu::Color::BLACK) };
        let (view, ops) =
            (onto.create_view(&Default::default()), wgpu::Operations { load, store: wgpu::StoreOp::Store });
        let color_attachments =
            &[Some(wgpu::RenderPassColorAttachment { view: &view, depth_slice: None, resolve_target: None, ops })];
        let mut pass =
            commands.begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments, ..Default::default() });
        pass.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint32);
        let mut calls = 0;
        for batch in batches {
            let [x, y, width, height] = batch.clip.unwrap_or([0, 0, onto.width(), onto.height()]);
            pass.set_scissor_rect(x, y, width, height);
            pass.set_bind_group(0, batch.source.map_or(atlas, |source| &self.pictures[source].1), &[]);
            pass.set_vertex_buffer(0, if batch.is_bricks { bricks } else { own }.slice(..));
            let parts = match batch.shader == Shader::Paint && !batch.is_bricks {
                true => runs(&painter.quads, batch.quads.clone()),
                false => vec![(false, batch.quads.clone())],
            };
            for (is_flat, quads) in parts.into_iter().filter(|(_, quads)| !quads.is_empty()) {
                pass.set_pipeline(
                    self.pipelines.get(if is_flat { "paint_flat" } else { batch.shader.name() }, batch.blend),
                );
                pass.draw_indexed(6 * quads.start as u32..6 * quads.end as u32, 0, 0..1);
                calls += 1;
            }
        }
        calls
    }

    /// Uploads what has changed in a painted frame. It must be called for every frame, even one that is not shown.
    pub fn upload(&mut self, painter: &mut Painter) {
        self.upload_atlas(painter);
        self.upload_quads(painter);
    }

    /// Returns the texture for the picture of one of the frame's passes.
    fn picture_for(&mut self, index: usize, pass: &Pass) -> wgpu::Texture {
        let size = pixels_of(pass.size);
        if self.pictures.get(index).is_none_or(|(known, _)| [known.width(), known.height()] != size) {
            let texture = self.new_canvas(size);
            let replaced = index..self.pictures.len().min(index + 1);
            self.pictures.splice(replaced, [(texture.clone(), self.pipelines.reading(&texture))]);
        }
        self.pictures[index].0.clone()
    }

    /// Copies the bricks and what lies under them from the cache, unless they have just changed. Returns how many of
    /// the first pass's batches that replaces.
    fn copy_underlay(
        &mut self,
        commands: &mut wgpu::CommandEncoder,
        target: &wgpu::Texture,
        painter: &Painter,
    ) -> usize {
        let (first, version) = (&painter.passes[0], painter.underlay_version);
        if std::mem::replace(&mut self.last_underlay, version) != version || first.underlay_len() == 0 {
            return 0;
        }
        let (underlay, shown) = self.underlay.take().filter(|(it, _)| it.size() == target.size()).unzip();
        let underlay = underlay.unwrap_or_else(|| self.new_canvas(pixels_of(first.size)));
        if shown != Some(version) {
            self.draw(commands, &underlay, painter, &first.batches[..first.underlay_len()], false);
        }
        commands.copy_texture_to_texture(underlay.as_image_copy(), target.as_image_copy(), target.size());
        self.underlay = Some((underlay, version));
        first.underlay_len()
    }

    /// Draws the frame that was last uploaded, and returns the texture that it is on.
    fn render(&mut self, commands: &mut wgpu::CommandEncoder, painter: &Painter) -> wgpu::Texture {
        self.draw_calls = 0;
        for (index, pass) in painter.passes.iter().enumerate() {
            let target = self.picture_for(index, pass);
            let cached = if index == 0 { self.copy_underlay(commands, &target, painter) } else { 0 };
            self.draw_calls += self.draw(commands, &target, painter, &pass.batches[cached..], cached > 0);
        }
        self.pictures.truncate(painter.passes.len());
        self.pictures
            .last()
            .map(|(last, _)| last.clone())
            .unwrap_or_else(|| self.new_canvas(pixels_of(painter.window())))
    }

    /// Draws the frame that was last uploaded into a texture of its size. Its format may be the sRGB form of `FORMAT`.
    pub fn render_into(&mut self, commands: &mut wgpu::CommandEncoder, painter: &Painter, frame: &wgpu::Texture) {
        let canvas = self.render(commands, painter);
        commands.copy_texture_to_texture(canvas.as_image_copy(), frame.as_image_copy(), canvas.size());
    }

    /// Draws the last uploaded frame again, and reads its pixels back.
    pub fn picture(&mut self, painter: &Painter) -> Result<image::RgbImage, String> {
        let [width, height] = pixels_of(painter.window());
        let row = (4 * width).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer = &buffer(&self.device, u64::from(row * height), BufferUsages::MAP_READ);
        let layout = wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(row), rows_per_image: None };
        let (mut commands, (tell, mapped)) = (self.device.create_command_encoder(&Default::default()), channel());
        let canvas = self.render(&mut commands, painter);
        commands.copy_texture_to_buffer(
            canvas.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer, layout },
            canvas.size(),
        );
        self.queue.submit([commands.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., move |result| _ = tell.send(result));
        self.device.poll(wgpu::PollType::wait_indefinitely()).map_err(|error| error.to_string())?;
        mapped.try_recv().unwrap_or(Err(wgpu::BufferAsyncError)).map_err(|error| error.to_string())?;
        let bytes = buffer.get_mapped_range(..);
        Ok(image::RgbImage::from_fn(width, height, |x, y| {
            [2, 1, 0].map(|channel| bytes[(y * row + 4 * x + channel) as usize]).into()
        }))
    }

    fn new_canvas(&self, size: [u32; 2]) -> wgpu::Texture {
        let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_DST | TextureUsages::COPY_SRC;
        texture(&self.device, size, FORMAT, usage | TextureUsages::TEXTURE_BINDING)
    }
}
