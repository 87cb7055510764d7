//! Draws the frames of a film.

use image::RgbImage;

use crate::app::film::Film;
use crate::desktop::advice::NO_DRIVER;
use crate::desktop::gpu::Gpu;
use crate::problem::Problem;
use crate::render::Painter;
use crate::world::Vec2;

const LARGEST_SIDE: f64 = 4096.0;

/// Returns a video's size for a view. Without a `width`, its longer side is `usual_side`. Both sides are multiples of
/// `step`.
pub fn size_for(view: Vec2, width: Option<u32>, usual_side: f64, step: f64) -> Result<Vec2, Problem> {
    let scale = width.map_or(usual_side / view.max_element(), |width| f64::from(width) / view.x);
    let size = ((view * scale).round() / step).floor().max(Vec2::ONE) * step;
    match size.max_element() <= LARGEST_SIDE {
        true => Ok(size),
        false => Err(Problem::new(
            "--width",
            None,
            format!("the video would be {} pixels high, and the limit is 4096", size.y),
        )),
    }
}

pub struct FrameRenderer {
    gpu: Gpu,
    painter: Painter,
}

impl FrameRenderer {
    pub fn open() -> Result<Self, Problem> {
        let gpu = Gpu::headless().ok_or_else(|| Problem::new("hotbrick", None, NO_DRIVER))?;
        Ok(Self { gpu, painter: Painter::default() })
    }

    pub fn frame(&mut self, film: &Film, size: Vec2) -> std::io::Result<RgbImage> {
        self.painter.frame(size, |painter| film.paint(painter));
        self.gpu.upload(&mut self.painter);
        self.gpu.picture(&self.painter).map_err(std::io::Error::other)
    }
}
