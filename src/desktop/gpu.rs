//! Draws a painted frame with ggez's device. ggez's `Canvas` would need a draw call for each texture and font.

use std::ops::Range;
use std::sync::mpsc::channel;

use wgpu::{BufferUsages, TextureUsages};

use crate::render::{BACKDROP_QUADS, Painter, Quad, Vertex};
use crate::world::Vec2;

/// Colours blend as they are written, so this is not an sRGB format.
pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Bgra8Unorm;
/// The limit that ggez sets on a texture, and so on the window.
pub const LONGEST_SIDE: u32 = 8192;

/// A run of at least this many flat quads gets its own draw call with a simpler shader, since a software renderer
/// executes every branch of the general shader.
const SHORTEST_FLAT_RUN: usize = 256;

pub struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The pipelines for the backdrop, for any quad, and for flat quads. The backdrop covers every pixel, so its
    /// pipeline must be cheap.
    pipelines: [wgpu::RenderPipeline; 3],
    atlas: Option<(wgpu::Texture, wgpu::BindGroup)>,
    /// The texture on which frames are drawn.
    canvas: Option<wgpu::Texture>,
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
fn runs(quads: &[Quad], range: Range<usize>) -> impl Iterator<Item = (bool, Range<usize>)> + use<> {
    let (mut runs, mut at) = (vec![(false, range.start..range.start)], range.start);
    for run in quads[range].chunk_by(|a, b| a[0].is_flat() == b[0].is_flat()) {
        let is_flat = run[0][0].is_flat() && run.len() >= SHORTEST_FLAT_RUN;
        match runs.last_mut() {
            Some((false, last)) if !is_flat => last.end += run.len(),
            _ => runs.push((is_flat, at..at + run.len())),
        }
        at += run.len();
    }
    runs.into_iter()
}

impl Gpu {
    pub fn new(device: wgpu::Device, queue: wgpu::Queue) -> Self {
        let module = device.create_shader_module(wgpu::include_wgsl!("../render/quads.wgsl"));
        let attributes =
            wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Unorm8x4, 3 => Float32x4, 4 => Uint32];
        let buffers = [wgpu::VertexBufferLayout {
            array_stride: size_of::<Vertex>() as u64,
            step_mode: wgpu::VertexStepMode::Vertex,
            attributes: &attributes,
        }];
        let pipeline = |(entry, blend)| {
            let targets = [Some(wgpu::ColorTargetState { format: FORMAT, blend, write_mask: wgpu::ColorWrites::ALL })];
            device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
                label: None,
                layout: None,
                vertex: wgpu::VertexState {
                    module: &module,
                    entry_point: Some("place"),
                    compilation_options: Default::default(),
                    buffers: &buffers,
                },
                fragment: Some(wgpu::FragmentState {
                    module: &module,
                    entry_point: Some(entry),
                    compilation_options: Default::default(),
                    targets: &targets,
                }),
                primitive: Default::default(),
                depth_stencil: None,
                multisample: Default::default(),
                multiview_mask: None,
                cache: None,
            })
        };
        let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
        let pipelines = [("backdrop", None), ("paint", blend), ("paint_flat", blend)].map(pipeline);
        let (atlas, canvas, underlay, buffers) = Default::default();
        Self { device, queue, pipelines, atlas, canvas, underlay, buffers, last_underlay: 0, draw_calls: 0 }
    }

    fn upload_atlas(&mut self, painter: &mut Painter) {
        let (device, side) = (&self.device, painter.atlas.side());
        self.atlas.take_if(|(atlas, _)| atlas.width() != side);
        let (atlas, _) = self.atlas.get_or_insert_with(|| {
            let usage = TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST;
            let atlas = texture(device, [side; 2], wgpu::TextureFormat::Rgba8Unorm, usage);
            let (view, linear) = (atlas.create_view(&Default::default()), wgpu::FilterMode::Linear);
            let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: linear,
                min_filter: linear,
                ..Default::default()
            });
            let entries = [
                wgpu::BindGroupEntry { binding: 0, resource: wgpu::BindingResource::TextureView(&view) },
                wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::Sampler(&sampler) },
            ];
            let layout = self.pipelines[1].get_bind_group_layout(0);
            (
                atlas,
                device.create_bind_group(&wgpu::BindGroupDescriptor {
                    label: None,
                    layout: &layout,
                    entries: &entries,
                }),
            )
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

    /// Draws a range of the frame's four parts: the backdrop, what lies under the bricks, the bricks, and the rest.
    /// Returns the number of draw calls.
    fn draw(
        &self,
        commands: &mut wgpu::CommandEncoder,
        onto: &wgpu::Texture,
        painter: &Painter,
        parts: Range<usize>,
    ) -> u32 {
        let (Some((_, atlas)), [Some(own), Some(bricks), Some(indices)]) = (&self.atlas, &self.buffers) else {
            return 0;
        };
        let load = if parts.start == 0 { wgpu::LoadOp::Clear(wgpu::Color::BLACK) } else { wgpu::LoadOp::Load };
        let (view, ops) =
            (onto.create_view(&Default::default()), wgpu::Operations { load, store: wgpu::StoreOp::Store });
        let color_attachments =
            &[Some(wgpu::RenderPassColorAttachment { view: &view, depth_slice: None, resolve_target: None, ops })];
        let mut pass =
            commands.begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments, ..Default::default() });
        pass.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint32);
        pass.set_bind_group(0, atlas, &[]);
        let ([under, brick_quads, over], [opaque, blended, flat]) = (painter.parts().map(<[_]>::len), &self.pipelines);
        let of_own =
            |quads| runs(&painter.quads, quads).map(|(is_flat, run)| (if is_flat { flat } else { blended }, own, run));
        let draws = parts.flat_map(|part| match part {
            0 => vec![(opaque, own, 0..BACKDROP_QUADS)],
            1 => of_own(BACKDROP_QUADS..under).collect(),
            2 => vec![(blended, bricks, 0..brick_quads)],
            _ => of_own(under..under + over).collect(),
        });
        let mut calls = 0;
        for (pipeline, vertices, quads) in draws.filter(|(.., quads)| !quads.is_empty()) {
            pass.set_pipeline(pipeline);
            pass.set_vertex_buffer(0, vertices.slice(..));
            pass.draw_indexed(6 * quads.start as u32..6 * quads.end as u32, 0, 0..1);
            calls += 1;
        }
        calls
    }

    /// Uploads what has changed in a painted frame. It must be called for every frame, even one that is not shown.
    pub fn upload(&mut self, painter: &mut Painter) {
        self.upload_atlas(painter);
        self.upload_quads(painter);
    }

    /// Draws the frame that was last uploaded, and returns the texture that it is on.
    fn render(&mut self, commands: &mut wgpu::CommandEncoder, painter: &Painter) -> wgpu::Texture {
        let (size, version) = (pixels_of(painter.window()), painter.underlay_version);
        let known = self.canvas.take().filter(|canvas| [canvas.width(), canvas.height()] == size);
        let target = known.unwrap_or_else(|| self.new_canvas(size));
        let is_still = std::mem::replace(&mut self.last_underlay, version) == version && painter.bricks_at.is_some();
        if is_still {
            let (underlay, shown) = self.underlay.take().filter(|(it, _)| it.size() == target.size()).unzip();
            let underlay = underlay.unwrap_or_else(|| self.new_canvas(size));
            if shown != Some(version) {
                self.draw(commands, &underlay, painter, 0..3);
            }
            commands.copy_texture_to_texture(underlay.as_image_copy(), target.as_image_copy(), target.size());
            self.underlay = Some((underlay, version));
        }
        self.draw_calls = self.draw(commands, &target, painter, if is_still { 3..4 } else { 0..4 });
        self.canvas.insert(target).clone()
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
        texture(&self.device, size, FORMAT, usage)
    }
}
