//! Writes a film as a GIF. Each frame holds only the pixels that have changed, and has a palette of its own for them.

use std::collections::BTreeSet;
use std::io;
use std::io::Write;
use std::path::Path;

use color_quant::NeuQuant;
use image::RgbImage;
use rustc_hash::FxHashMap;

use super::frames::{FrameRenderer, size_for};
use crate::app::film::Film;
use crate::files;
use crate::problem::Problem;

/// The length of a frame, in the hundredths of a second in which a GIF counts.
const DELAY: u16 = 4;
const USUAL_SIDE: f64 = 640.0;
/// The last index of a palette stands for a pixel that has not changed.
const COLORS: usize = 255;
/// A palette is trained on about this many pixels.
const SAMPLES: usize = 30_000;

/// Returns a palette for some colours, and each colour's index in it.
fn quantize(colors: &[[u8; 3]]) -> (Vec<u8>, Vec<u8>) {
    let mut distinct = BTreeSet::new();
    if colors.iter().all(|color| !distinct.insert(*color) || distinct.len() <= COLORS) {
        let palette = Vec::from_iter(distinct);
        return (palette.concat(), colors.iter().map(|color| palette.partition_point(|it| it < color) as u8).collect());
    }
    let opaque = |[red, green, blue]: [u8; 3]| [red, green, blue, 255];
    // Few pixels are repeated, since the network does not settle on less. Many are thinned out by the network itself.
    let samples: Vec<u8> =
        colors.iter().cycle().take(colors.len().max(SAMPLES / 3)).flat_map(|it| opaque(*it)).collect();
    let network = NeuQuant::new((colors.len() / SAMPLES).clamp(1, 30) as i32, COLORS, &samples);
    let mut known = FxHashMap::default();
    let index = |color: &[u8; 3]| *known.entry(*color).or_insert_with(|| network.index_of(&opaque(*color)) as u8);
    (network.color_map_rgb(), colors.iter().map(index).collect())
}

fn frame_of(picture: &RgbImage, before: Option<&RgbImage>) -> gif::Frame<'static> {
    let changed =
        picture.enumerate_pixels().filter(|(x, y, pixel)| before.is_none_or(|before| before[(*x, *y)] != **pixel));
    let (places, colors): (Vec<_>, Vec<_>) = changed.map(|(x, y, pixel)| ([x, y], pixel.0)).unzip();
    let [(left, width), (top, height)] = [0, 1].map(|axis| {
        let along = || places.iter().map(|place| place[axis]);
        let (first, last) = (along().min().unwrap_or(0), along().max().unwrap_or(0));
        (first, last - first + 1)
    });
    let ((mut palette, indices), mut buffer) = (quantize(&colors), vec![COLORS as u8; (width * height) as usize]);
    for ([x, y], index) in places.into_iter().zip(indices) {
        buffer[((y - top) * width + x - left) as usize] = index;
    }
    palette.resize(3 * (COLORS + 1), 0);
    let [left, top, width, height] = [left, top, width, height].map(|number| number as u16);
    let (palette, transparent, buffer) = (Some(palette), Some(COLORS as u8), buffer.into());
    gif::Frame { left, top, width, height, delay: DELAY, palette, transparent, buffer, ..gif::Frame::default() }
}

/// Writes the film to `path`. `progress` is told how many of the recording's ticks have been played.
pub fn write_gif(film: &mut Film, path: &Path, width: Option<u32>, progress: &dyn Fn(u64)) -> Result<(), Problem> {
    let (mut renderer, seconds) = (FrameRenderer::open()?, f64::from(DELAY) / 100.0);
    film.skip_to_lead_in()?;
    while film.advance(seconds) && film.played() <= film.ticks.start {}
    let size = size_for(film.view(), width, USUAL_SIDE, 1.0)?;
    let written = files::replace_with(path, |file| {
        let mut encoder =
            gif::Encoder::new(io::BufWriter::new(file), size.x as u16, size.y as u16, &[]).map_err(io::Error::other)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
        let mut before = None;
        while before.is_none() || film.advance(seconds) {
            let picture = renderer.frame(film, size)?;
            encoder.write_frame(&frame_of(&picture, before.as_ref())).map_err(io::Error::other)?;
            before = Some(picture);
            progress(film.played());
        }
        encoder.into_inner().map_err(io::Error::other)?.flush()
    });
    written.map_err(|error| Problem::io(path, "write it", &error))
}
