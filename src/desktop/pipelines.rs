//! Makes the render pipeline of each shader and blending when it is first needed.

use wgpu::{BlendComponent, BlendFactor, BlendState};

use crate::render::Vertex;
use crate::world::Blend;

/// Colours blend as they are written, so this is not an sRGB format.
pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Bgra8Unorm;
const SHADERS: &str = concat!(include_str!("../render/quads.wgsl"), include_str!("../render/filters.wgsl"));

pub struct Pipelines {
    device: wgpu::Device,
    module: wgpu::ShaderModule,
    /// Every shader may read one texture through one sampler.
    bindings: wgpu::BindGroupLayout,
    sampler: wgpu::Sampler,
    made: Vec<((&'static str, Option<Blend>), wgpu::RenderPipeline)>,
}

fn blend_state(blend: Blend) -> BlendState {
    let (src_factor, dst_factor) = match blend {
        Blend::Alpha => return BlendState::PREMULTIPLIED_ALPHA_BLENDING,
        Blend::Add => (BlendFactor::One, BlendFactor::One),
        Blend::Multiply => (BlendFactor::Dst, BlendFactor::OneMinusSrcAlpha),
    };
    BlendState { color: BlendComponent { src_factor, dst_factor, ..BlendComponent::OVER }, alpha: BlendComponent::OVER }
}

impl Pipelines {
    pub fn new(device: wgpu::Device) -> Self {
        let source = wgpu::ShaderSource::Wgsl(SHADERS.into());
        let module = device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
        let entry = |binding, ty| wgpu::BindGroupLayoutEntry {
            binding,
            visibility: wgpu::ShaderStages::FRAGMENT,
            ty,
            count: None,
        };
        let texture = wgpu::BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Float { filterable: true },
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let entries = &[entry(0, texture), entry(1, wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering))];
        let bindings = device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries });
        let linear = wgpu::FilterMode::Linear;
        let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
            mag_filter: linear,
            min_filter: linear,
            ..Default::default()
        });
        Self { device, module, bindings, sampler, made: Vec::new() }
    }

    /// Returns the bind group through which a shader reads a texture.
    pub fn reading(&self, texture: &wgpu::Texture) -> wgpu::BindGroup {
        let view = texture.create_view(&Default::default());
        let entries = &[
            wgpu::BindGroupEntry { binding: 0, resource: wgpu::BindingResource::TextureView(&view) },
            wgpu::BindGroupEntry { binding: 1, resource: wgpu::BindingResource::Sampler(&self.sampler) },
        ];
        self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout: &self.bindings, entries })
    }

    pub fn get(&mut self, entry: &'static str, blend: Option<Blend>) -> &wgpu::RenderPipeline {
        let index = self.made.iter().position(|(key, _)| *key == (entry, blend)).unwrap_or(self.made.len());
        if index == self.made.len() {
            self.made.push(((entry, blend), self.make(entry, blend.map(blend_state))));
        }
        &self.made[index].1
    }

    fn make(&self, entry: &str, blend: Option<BlendState>) -> wgpu::RenderPipeline {
        let attributes =
            &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x2, 2 => Unorm8x4, 3 => Float32x4, 4 => Uint32];
        let (module, array_stride) = (&self.module, size_of::<Vertex>() as u64);
        let buffers = &[wgpu::VertexBufferLayout { array_stride, step_mode: wgpu::VertexStepMode::Vertex, attributes }];
        let targets = &[Some(wgpu::ColorTargetState { format: FORMAT, blend, write_mask: wgpu::ColorWrites::ALL })];
        let layout =
            wgpu::PipelineLayoutDescriptor { bind_group_layouts: &[Some(&self.bindings)], ..Default::default() };
        self.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: Some(&self.device.create_pipeline_layout(&layout)),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some("place"),
                compilation_options: Default::default(),
                buffers,
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(entry),
                compilation_options: Default::default(),
                targets,
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }
}
