// These shaders filter the picture of an earlier pass. They are appended to `quads.wgsl`. `local` goes from 0 to 1.

// `dev/glsl` makes this true, since WebGL stores a picture from its bottom row up.
const IS_BOTTOM_UP = false;

fn read_picture(at: vec2<f32>) -> vec3<f32> {
    return textureSampleLevel(atlas, smooth_sampler, vec2(at.x, select(at.y, 1.0 - at.y, IS_BOTTOM_UP)), 0.0).rgb;
}

// `shape.xy` is the size of a pixel of the result, and `shape.z` is 1 to keep only what is bright.
@fragment
fn shrink(corner: Corner) -> @location(0) vec4<f32> {
    var sum = vec3(0.0);
    for (var index = 0; index < 16; index++) {
        let color = read_picture(corner.local + (vec2(f32(index % 4), f32(index / 4)) - 1.5) * corner.shape.xy / 4.0);
        sum += color * mix(1.0, smoothstep(0.45, 1.0, max(color.r, max(color.g, color.b))), corner.shape.z);
    }
    return vec4(sum / 16.0, 1.0);
}

// This is a Gaussian blur in one direction. `shape.xy` is the step from one sample to the next.
@fragment
fn blur(corner: Corner) -> @location(0) vec4<f32> {
    var sum = vec4(0.0);
    for (var index = -6; index <= 6; index++) {
        let weight = exp(-f32(index * index) / 14.0);
        sum += vec4(read_picture(corner.local + f32(index) * corner.shape.xy), 1.0) * weight;
    }
    return sum / sum.a;
}

// Reads a picture of `size` pixels. The step from one to the next takes `1 / sharpness` of a pixel.
fn read_sharply(at: vec2<f32>, size: vec2<f32>, sharpness: vec2<f32>) -> vec3<f32> {
    // The nudge decides alike on every device where a seam falls exactly on a pixel's centre.
    let texel = at * size + 0.002;
    let seam = floor(texel + 0.5);
    return read_picture((seam + clamp((texel - seam) * sharpness, vec2(-0.5), vec2(0.5))) / size);
}

// `shape` holds the curve, the aberration, the scanlines and the vignette, and `color` the tint and the saturation.
// `mode` is twice the number of scanlines, plus 1 for a picture that is enlarged smoothly.
@fragment
fn present(corner: Corner) -> @location(0) vec4<f32> {
    let mode = u32(corner.mode + 0.5);
    let centered = corner.local * 2.0 - 1.0;
    let bent = centered * (1.0 + 0.08 * corner.shape.x * centered.yx * centered.yx);
    let at = bent * 0.5 + 0.5;
    let pixel = fwidth(corner.local);
    let size = vec2<f32>(textureDimensions(atlas));
    let zoom = 1.0 / (pixel * size);
    // Bent or shrunk pixels would shimmer without a soft edge.
    let is_soft = corner.shape.x > 0.0 || zoom.y < 0.99;
    let sharpness = select(select(vec2(1e4), max(zoom, vec2(1.0)), is_soft), vec2(1.0), mode % 2u == 1u);

    var color = read_sharply(at, size, sharpness);
    if corner.shape.y > 0.0 {
        let drift = bent * 0.008 * corner.shape.y;
        color.r = read_sharply(at + drift, size, sharpness).r;
        color.b = read_sharply(at - drift, size, sharpness).b;
    }
    color = mix(vec3(dot(color, vec3(0.299, 0.587, 0.114))), color, corner.color.a) * corner.color.rgb;

    // Scanlines fade out where the window has too few pixels to show them.
    let rows = f32(mode / 2u);
    let gap = 0.5 + 0.5 * cos(6.2831853 * fract((at.y + 0.5 * pixel.y) * rows));
    let lines = 1.0 - corner.shape.z * gap * clamp(2.0 / (pixel.y * rows) - 3.0, 0.0, 1.0);
    let vignette = 1.0 - corner.shape.w * smoothstep(0.25, 2.0, dot(bent, bent));
    let inside = clamp((1.0 - abs(bent)) / (2.0 * pixel) + 0.51, vec2(0.0), vec2(1.0));
    return vec4(color * lines * vignette * inside.x * inside.y, 1.0);
}
