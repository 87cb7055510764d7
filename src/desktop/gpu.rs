//! Sends a painted frame through ggez's device. ggez's own canvas would need a draw call for each texture and font.

use std::ops::Range;

use ggez::graphics::{GraphicsContext, Image, ImageFormat};
use ggez::{GameError, GameResult};
use wgpu::{BufferUsages, TextureUsages};

use crate::render::{BACKDROP_QUADS, Painter, Quad, Vertex};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
/// The limit that ggez sets on a texture, and so on the window.
pub const LONGEST_SIDE: u32 = 8192;

/// So many flat quads in a row get a draw call with a shader of their own, since software runs every branch of the general one.
const SHORTEST_FLAT_RUN: usize = 256;

pub struct Gpu {
    /// For the backdrop, which covers every pixel and so must be cheap, for any quad, and for flat ones.
    pipelines: [wgpu::RenderPipeline; 3],
    atlas: Option<(wgpu::Texture, wgpu::BindGroup)>,
    targets: Option<Targets>,
    /// Of the frame's own quads, of the bricks', and the indices for both.
    buffers: [Option<wgpu::Buffer>; 3],
    last_underlay: u64,
    pub draw_calls: u32,
}

struct Targets {
    drawn: wgpu::Texture,
    /// The copy that ggez shows, which has the same bytes under the surface's colour space.
    shown: Image,
    /// The bricks and what lies under them. While they are still, a frame begins as a copy of this.
    underlay: wgpu::Texture,
    underlay_version: Option<u64>,
}

/// Makes a buffer anew if it is too small, and returns whether it did.
fn make_room(gfx: &GraphicsContext, buffer: &mut Option<wgpu::Buffer>, bytes: usize, usage: BufferUsages) -> bool {
    let is_short = buffer.as_ref().is_none_or(|buffer| buffer.size() < bytes as u64);
    if is_short {
        *buffer = Some(gfx.wgpu().device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: (bytes + bytes / 4 + 1).next_multiple_of(6 << 12) as u64,
            usage: usage | BufferUsages::COPY_DST,
            mapped_at_creation: false,
        }));
    }
    is_short
}

fn texture(device: &wgpu::Device, [width, height]: [u32; 2], usage: TextureUsages) -> wgpu::Texture {
    device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count: 1,
        dimension: wgpu::TextureDimension::D2,
        format: FORMAT,
        usage,
        view_formats: &[],
    })
}

/// Splits a range of quads into long runs of flat ones and what lies between those, each with whether it is such a run.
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
    pub fn new(gfx: &GraphicsContext) -> Self {
        let device = &gfx.wgpu().device;
        let module = device.create_shader_module(wgpu::include_wgsl!("shader.wgsl"));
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
        Self { pipelines, atlas: None, targets: None, buffers: Default::default(), last_underlay: 0, draw_calls: 0 }
    }

    fn upload_atlas(&mut self, gfx: &GraphicsContext, painter: &mut Painter) {
        let (device, side) = (&gfx.wgpu().device, painter.atlas.side());
        self.atlas.take_if(|(atlas, _)| atlas.width() != side);
        let (atlas, _) = self.atlas.get_or_insert_with(|| {
            let atlas = texture(device, [side; 2], TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST);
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
            gfx.wgpu().queue.write_texture(
                wgpu::TexelCopyTextureInfo { origin: wgpu::Origin3d { x, y, z: 0 }, ..atlas.as_image_copy() },
                &pixels,
                wgpu::TexelCopyBufferLayout { offset: 0, bytes_per_row: Some(4 * width), rows_per_image: None },
                wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            );
        }
    }

    fn upload_quads(&mut self, gfx: &GraphicsContext, painter: &mut Painter) {
        let write = |buffer: &Option<wgpu::Buffer>, at: usize, bytes: &[u8]| {
            buffer.iter().for_each(|buffer| gfx.wgpu().queue.write_buffer(buffer, at as u64, bytes));
        };
        let ([own, bricks, indices], kept) = (&mut self.buffers, &mut painter.kept);
        make_room(gfx, own, size_of_val(&*painter.quads), BufferUsages::VERTEX);
        write(own, 0, bytemuck::cast_slice(&painter.quads));
        if make_room(gfx, bricks, size_of_val(&*kept.quads), BufferUsages::VERTEX) {
            kept.changes.splice(.., Some(0..kept.quads.len()));
        }
        for change in kept.changes.drain(..) {
            write(bricks, change.start * size_of::<Quad>(), bytemuck::cast_slice(&kept.quads[change]));
        }
        let each = size_of::<[u32; 6]>();
        if make_room(gfx, indices, painter.quads.len().max(kept.quads.len()) * each, BufferUsages::INDEX) {
            let quads = 0..indices.as_ref().map_or(0, wgpu::Buffer::size) as u32 / each as u32;
            let order: Vec<_> = quads.map(|quad| [0, 1, 2, 2, 1, 3].map(|corner| 4 * quad + corner)).collect();
            write(indices, 0, bytemuck::cast_slice(&order));
        }
    }

    fn fit_targets(&mut self, gfx: &GraphicsContext, painter: &Painter) {
        let [width, height] = painter.window().to_array().map(|side| (side as u32).clamp(1, LONGEST_SIDE));
        self.targets.take_if(|it| (it.drawn.width(), it.drawn.height()) != (width, height));
        self.targets.get_or_insert_with(|| {
            let format = if gfx.surface_format().is_srgb() { ImageFormat::Rgba8UnormSrgb } else { FORMAT };
            let shown = Image::from_pixels(gfx, &vec![0; 4 * width as usize * height as usize], format, width, height);
            let usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC | TextureUsages::COPY_DST;
            let [drawn, underlay] = [(); 2].map(|()| texture(&gfx.wgpu().device, [width, height], usage));
            Targets { drawn, shown, underlay, underlay_version: None }
        });
    }

    /// Draws some of a frame's four parts: the backdrop, what lies under the bricks, those, and the rest. Returns how many
    /// draw calls that took.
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
        let ([under, kept, over], [opaque, blended, flat]) = (painter.parts().map(<[_]>::len), &self.pipelines);
        let of_own =
            |quads| runs(&painter.quads, quads).map(|(is_flat, run)| (if is_flat { flat } else { blended }, own, run));
        let draws = parts.flat_map(|part| match part {
            0 => vec![(opaque, own, 0..BACKDROP_QUADS)],
            1 => of_own(BACKDROP_QUADS..under).collect(),
            2 => vec![(blended, bricks, 0..kept)],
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

    pub fn render(&mut self, gfx: &GraphicsContext, painter: &mut Painter) {
        self.upload_atlas(gfx, painter);
        self.upload_quads(gfx, painter);
        self.fit_targets(gfx, painter);
        let Some(mut targets) = self.targets.take() else { return };
        let (Targets { drawn, shown, underlay, underlay_version }, version) = (&mut targets, painter.underlay_version);
        let mut commands = gfx.wgpu().device.create_command_encoder(&Default::default());
        let is_still = std::mem::replace(&mut self.last_underlay, version) == version && painter.kept_at.is_some();
        if is_still {
            if underlay_version.replace(version) != Some(version) {
                self.draw(&mut commands, underlay, painter, 0..3);
            }
            commands.copy_texture_to_texture(underlay.as_image_copy(), drawn.as_image_copy(), drawn.size());
        }
        self.draw_calls = self.draw(&mut commands, drawn, painter, if is_still { 3..4 } else { 0..4 });
        commands.copy_texture_to_texture(drawn.as_image_copy(), shown.wgpu().texture().as_image_copy(), drawn.size());
        gfx.wgpu().queue.submit([commands.finish()]);
        self.targets = Some(targets);
    }

    pub fn present(&self, gfx: &mut GraphicsContext) -> GameResult {
        self.targets.as_ref().map_or(Ok(()), |targets| gfx.present(&targets.shown))
    }

    /// The last frame as a PNG.
    pub fn screenshot(&self, gfx: &GraphicsContext) -> GameResult<Vec<u8>> {
        let Targets { shown, .. } =
            self.targets.as_ref().ok_or_else(|| GameError::RenderError("nothing has been drawn".into()))?;
        let colors: Vec<u8> =
            shown.to_pixels(gfx)?.chunks(4).flat_map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
        let mut png = std::io::Cursor::new(Vec::new());
        image::write_buffer_with_format(
            &mut png,
            &colors,
            shown.width(),
            shown.height(),
            image::ColorType::Rgb8,
            image::ImageFormat::Png,
        )?;
        Ok(png.into_inner())
    }
}
