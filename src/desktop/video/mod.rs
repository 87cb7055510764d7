//! Renders a recording as a GIF or an MP4, without a window.

mod clip_saver;
mod frames;
mod gif;
mod mp4;

pub use clip_saver::ClipSaver;
pub use gif::write_gif;
pub use mp4::write_mp4;
