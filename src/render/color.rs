//! Fades, mixes and premultiplies colours.

use crate::world::Rgba;

pub fn faded(color: Rgba, alpha: f64) -> Rgba {
    [color[0], color[1], color[2], (f64::from(color[3]) * alpha.clamp(0.0, 1.0)) as u8]
}

pub fn mixed(from: Rgba, to: Rgba, share: f64) -> Rgba {
    std::array::from_fn(|at| (f64::from(from[at]) * (1.0 - share) + f64::from(to[at]) * share).round() as u8)
}

pub fn premultiplied(color: Rgba) -> Rgba {
    let times_alpha = |channel: u8| (u32::from(channel) * u32::from(color[3]) / 255) as u8;
    [times_alpha(color[0]), times_alpha(color[1]), times_alpha(color[2]), color[3]]
}
