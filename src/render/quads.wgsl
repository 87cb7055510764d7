// This shader draws every quad, on the desktop and in a page. `dev/glsl` translates it for WebGL. Colours are sRGB and
// premultiplied, and blend as such, like those of a web page.

struct Corner {
    @builtin(position) position: vec4<f32>,
    // The position in pixels from the quad's centre, or in texels of the atlas for a picture.
    @location(0) local: vec2<f32>,
    @location(1) color: vec4<f32>,
    // For a box, xy is half its size, z the corners' radius, and w the outline's width or a brick's pattern. For a
    // picture, x is its sharpness and y the atlas's side. For a facet, xy is its edge's normal times half the polygon's
    // height, and z that edge's distance from the centre.
    @location(2) @interpolate(flat) shape: vec4<f32>,
    // The mode is a float, so that a page can do without `flat` interpolation.
    @location(3) @interpolate(flat) mode: f32,
}

@group(0) @binding(0) var atlas: texture_2d<f32>;
@group(0) @binding(1) var smooth_sampler: sampler;

const PICTURE = 1u;
const GLOW = 2u;
const BRICK = 3u;
const FACET = 4u;
const PLAIN = 5u;

@vertex
fn place(
    @location(0) position: vec2<f32>,
    @location(1) local: vec2<f32>,
    @location(2) color: vec4<f32>,
    @location(3) shape: vec4<f32>,
    @location(4) mode: u32,
) -> Corner {
    return Corner(vec4(position, 0.0, 1.0), local, color, shape, f32(mode));
}

@fragment
fn backdrop(corner: Corner) -> @location(0) vec4<f32> {
    // Dithering hides the banding of a dark gradient.
    let noise = fract(dot(corner.position.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    return vec4(corner.color.rgb + noise / 258.0, 1.0);
}

// Returns the coverage of the stripes, dots or checks that tell hues apart.
fn pattern(kind: f32, at: vec2<f32>) -> f32 {
    let wave = abs(fract(vec4(at.x, at.y, (at.x + at.y) * 0.7, (at.x - at.y) * 0.7)) - 0.5);
    var nearness = select(wave.x, wave.y, kind > 1.5);
    nearness = select(nearness, wave.z, kind > 2.5);
    nearness = select(nearness, wave.w, kind > 3.5);
    nearness = select(nearness, length(wave.xy) * 0.65, kind > 4.5);
    nearness = select(nearness, min(wave.z, wave.w) * 1.5, kind > 5.5);
    nearness = select(nearness, min(wave.x, wave.y) * 1.5, kind > 6.5);
    return clamp((0.2 - nearness) * 10.0, 0.0, 1.0);
}

fn distance_from_box(corner: Corner) -> f32 {
    let beyond = abs(corner.local) - corner.shape.xy + corner.shape.z;
    return length(max(beyond, vec2(0.0))) + min(max(beyond.x, beyond.y), 0.0) - corner.shape.z;
}

fn flat_cover(distance: f32, outline: f32) -> f32 {
    return clamp(0.5 - distance, 0.0, 1.0) * select(1.0, clamp(0.5 + distance + outline, 0.0, 1.0), outline > 0.0);
}

@fragment
fn paint_flat(corner: Corner) -> @location(0) vec4<f32> {
    return corner.color * flat_cover(distance_from_box(corner), corner.shape.w);
}

@fragment
fn paint(corner: Corner) -> @location(0) vec4<f32> {
    let mode = u32(corner.mode + 0.5);
    if mode == PICTURE {
        let seam = floor(corner.local + 0.5);
        let texel = seam + clamp((corner.local - seam) * corner.shape.x, vec2(-0.5), vec2(0.5));
        return corner.color * textureSampleLevel(atlas, smooth_sampler, texel / corner.shape.y, 0.0);
    }
    if mode == PLAIN {
        return corner.color;
    }
    var half = corner.shape.xy;
    var distance = distance_from_box(corner);
    if mode == FACET {
        half = vec2(max(length(corner.shape.xy), 1.0));
        distance = dot(corner.local, corner.shape.xy) / half.y - corner.shape.z;
    }
    let color = corner.color;
    if mode == GLOW {
        let depth = clamp(-distance / corner.shape.z, 0.0, 1.0);
        return vec4(color.rgb * depth * depth, 0.0);
    } else if mode == BRICK || mode == FACET {
        let height = corner.local.y / half.y;
        let rim = clamp(1.0 + distance / clamp(half.y * 0.22, 1.0, 5.0), 0.0, 1.0);
        let light = 0.1 * max(-height, 0.0) + 0.5 * rim * max(-height + 0.15, 0.0);
        var shade = 0.2 * max(height + 0.2, 0.0) + 0.3 * rim * max(height, 0.0);
        if corner.shape.w > 0.0 {
            shade += 0.45 * pattern(corner.shape.w, corner.local / max(min(half.y, half.x) * 0.75, 5.0));
        }
        return vec4(mix(color.rgb * (1.0 - shade), vec3(color.a), light), color.a) * flat_cover(distance, 0.0);
    }
    return color * flat_cover(distance, corner.shape.w);
}
