//! Sends a painted frame through ggez's device. ggez's own canvas would need a draw call for each texture and font.

use ggez::graphics::{GraphicsContext, Image, ImageFormat};
use ggez::{GameError, GameResult};
use wgpu::{BufferUsages, TextureUsages};

use crate::render::{BACKDROP_QUADS, Painter, Vertex};

const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
/// The limit that ggez sets on a texture, and so on the window.
pub const LONGEST_SIDE: u32 = 8192;

pub struct Gpu {
    /// For the backdrop, which covers every pixel and so must be cheap, and for all else.
    pipelines: [wgpu::RenderPipeline; 2],
    atlas: Option<(wgpu::Texture, wgpu::BindGroup)>,
    /// What is drawn on, and the copy that ggez shows, which has the same bytes under the surface's colour space.
    target: Option<(wgpu::Texture, Image)>,
    /// Vertices and indices, and the quads that they have room for.
    buffers: Option<(wgpu::Buffer, wgpu::Buffer, usize)>,
    pub draw_calls: u32,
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
        let pipelines =
            [("backdrop", None), ("paint", Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING))].map(pipeline);
        Self { pipelines, atlas: None, target: None, buffers: None, draw_calls: 0 }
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

    fn upload_quads(&mut self, gfx: &GraphicsContext, quads: &[[Vertex; 4]]) {
        let (device, queue) = (&gfx.wgpu().device, &gfx.wgpu().queue);
        self.buffers.take_if(|(.., room)| *room < quads.len());
        let (vertices, ..) = self.buffers.get_or_insert_with(|| {
            let room = quads.len().next_power_of_two().max(1024);
            let buffer = |size: usize, usage| {
                let usage = usage | BufferUsages::COPY_DST;
                device.create_buffer(&wgpu::BufferDescriptor {
                    label: None,
                    size: size as u64,
                    usage,
                    mapped_at_creation: false,
                })
            };
            let order: Vec<u32> =
                (0..room as u32).flat_map(|quad| [0, 1, 2, 2, 1, 3].map(|corner| 4 * quad + corner)).collect();
            let indices = buffer(4 * order.len(), BufferUsages::INDEX);
            queue.write_buffer(&indices, 0, bytemuck::cast_slice(&order));
            (buffer(room * size_of::<[Vertex; 4]>(), BufferUsages::VERTEX), indices, room)
        });
        queue.write_buffer(vertices, 0, bytemuck::cast_slice(quads));
    }

    fn fit_target(&mut self, gfx: &GraphicsContext, painter: &Painter) {
        let [width, height] = painter.window().to_array().map(|side| (side as u32).clamp(1, LONGEST_SIDE));
        self.target.take_if(|(target, _)| (target.width(), target.height()) != (width, height));
        self.target.get_or_insert_with(|| {
            let format = if gfx.surface_format().is_srgb() { ImageFormat::Rgba8UnormSrgb } else { FORMAT };
            let shown = Image::from_pixels(gfx, &vec![0; 4 * width as usize * height as usize], format, width, height);
            (
                texture(
                    &gfx.wgpu().device,
                    [width, height],
                    TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC,
                ),
                shown,
            )
        });
    }

    pub fn render(&mut self, gfx: &GraphicsContext, painter: &mut Painter) {
        self.upload_atlas(gfx, painter);
        self.upload_quads(gfx, &painter.quads);
        self.fit_target(gfx, painter);
        let (Some((_, atlas)), Some((vertices, indices, _)), Some((target, shown))) =
            (&self.atlas, &self.buffers, &self.target)
        else {
            return;
        };
        let mut commands = gfx.wgpu().device.create_command_encoder(&Default::default());
        let view = target.create_view(&Default::default());
        let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(wgpu::Color::BLACK), store: wgpu::StoreOp::Store };
        let color_attachments =
            &[Some(wgpu::RenderPassColorAttachment { view: &view, depth_slice: None, resolve_target: None, ops })];
        let mut pass =
            commands.begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments, ..Default::default() });
        pass.set_vertex_buffer(0, vertices.slice(..));
        pass.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint32);
        pass.set_bind_group(0, atlas, &[]);
        self.draw_calls = 0;
        for (pipeline, quads) in self.pipelines.iter().zip([0..BACKDROP_QUADS, BACKDROP_QUADS..painter.quads.len()]) {
            pass.set_pipeline(pipeline);
            pass.draw_indexed(6 * quads.start as u32..6 * quads.end as u32, 0, 0..1);
            self.draw_calls += 1;
        }
        drop(pass);
        commands.copy_texture_to_texture(target.as_image_copy(), shown.wgpu().texture().as_image_copy(), target.size());
        gfx.wgpu().queue.submit([commands.finish()]);
    }

    pub fn present(&self, gfx: &mut GraphicsContext) -> GameResult {
        self.target.as_ref().map_or(Ok(()), |(_, shown)| gfx.present(shown))
    }

    /// The last frame as a PNG.
    pub fn screenshot(&self, gfx: &GraphicsContext) -> GameResult<Vec<u8>> {
        let (_, shown) = self.target.as_ref().ok_or_else(|| GameError::RenderError("nothing has been drawn".into()))?;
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
